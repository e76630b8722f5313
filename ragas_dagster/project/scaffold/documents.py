"""Where a new project's documents are."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from ragas_dagster.core.errors import InputError

_DOCUMENT = re.compile(r".+\.(pdf|md|markdown|txt|docx?|pptx?|xlsx?|html?|csv|png|jpe?g|tiff?)", re.I)
_CODE = re.compile(r".+\.(py|[jt]sx?|go|java|rs|cs|rb|php)")
_OF_THE_PROJECT = re.compile(
    r"(readme|licen[cs]e|changelog|contributing|requirements)([.-][\w-]+)?\.(md|txt)|eval_set.*|node_modules", re.I
)
_WRITTEN_LATER = ("eval_set*", "*.yaml", "*.json", "*.xml")
"""What the product puts beside `ragas.yaml`."""


@dataclass(frozen=True)
class Documents:
    folder: Path
    """As `ragas.yaml` names it."""
    files: tuple[Path, ...]
    ignore: tuple[str, ...] = ()
    """If the folder is the project's own: what else is in it."""


def find_documents(project: Path, given: Path | None) -> Documents | None:
    """Those in `given`, or else all that lie in the project, apart from folders of code."""
    if given and not given.exists():
        raise InputError(f"--documents: {given} does not exist.")
    if given and given.resolve() != project.resolve():
        return Documents(Path(os.path.relpath(given, project)), tuple(filter(_is_document, _files(given))))
    found, others = list[Path](), list[str]()
    for entry in sorted(project.glob("[!.]*")):
        if _OF_THE_PROJECT.fullmatch(entry.name) or _is_code(entry):
            others += [entry.name] if entry.is_dir() or _is_document(entry) else []
        else:
            found += filter(_is_document, _files(entry))
    if not found:
        return None
    folder = Path() if given else Path(os.path.commonpath([path.relative_to(project).parent for path in found]))
    return Documents(folder, tuple(found), (*_WRITTEN_LATER, *others) if folder == Path() else ())


def _is_code(entry: Path) -> bool:
    """A page that was saved from a browser comes with scripts, so a folder is code only if most of its files are."""
    if (entry / "pyvenv.cfg").exists():
        return True
    names = [path.name for path in _files(entry) if not path.parent.name.endswith("_files")]
    return sum(bool(_CODE.fullmatch(name)) for name in names) > sum(bool(_DOCUMENT.fullmatch(name)) for name in names)


def _is_document(path: Path) -> bool:
    return bool(_DOCUMENT.fullmatch(path.name)) and not path.name.startswith((".", "~$"))


def _files(entry: Path) -> list[Path]:
    return sorted(path for path in entry.rglob("*") if path.is_file()) if entry.is_dir() else [entry]
