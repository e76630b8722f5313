"""Which files under a folder are documents."""

import os
from collections.abc import Collection, Sequence
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from ragas_dagster.core.errors import InputError

FORMATS = "PDF, Word, PowerPoint, Excel, CSV, HTML, image, Markdown or text"

_NO_DOCUMENTS = tuple(".css .js .map .woff .woff2 .ttf .otf .eot .ico .pyc thumbs.db desktop.ini".split())
"""How the names end of what browsers and systems leave among documents. Any other file without a reader is listed."""


class Listing(NamedTuple):
    files: dict[str, Path]
    """Those that have a reader, by name."""
    skipped: list[str]
    lock_files: list[str]


def list_files(root: Path, readable: Collection[str], ignore: Sequence[str]) -> Listing:
    if not root.exists():
        raise InputError(f"{root} does not exist. Correct the path, or `documents` in ragas.yaml.")
    if not root.is_dir():
        if root.suffix.lower() not in readable:
            advice = "Export it as one of those, or name a reader for it in `precheck.readers`."
            raise InputError(f"{root} is not a {FORMATS} file. {advice}")
        return Listing({root.name: root}, [], [])
    patterns = [pattern.replace("\\", "/").removeprefix("./").rstrip("/") for pattern in ignore]
    found = Listing({}, [], [])
    for name, path in sorted(_walk(root).items()):
        if any(fnmatch(name, pattern) or fnmatch(name, f"{pattern}/*") for pattern in patterns):
            continue
        if path.name.startswith("~$"):
            found.lock_files.append(name)
        elif path.suffix.lower() in readable:
            found.files[name] = path
        elif not name.lower().endswith(_NO_DOCUMENTS):
            found.skipped.append(name)
    return found


def locate(root: Path, name: str) -> Path:
    """The file of a `Document.path`, where `root` is the folder or the one file that was checked."""
    return root / name if root.is_dir() else root


def _walk(root: Path) -> dict[str, Path]:
    """All files but hidden ones. Links are followed, to each folder once."""

    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename} cannot be listed: {error.strerror}.")

    found: dict[str, Path] = {}
    seen = {root.resolve()}
    for folder, subfolders, names in os.walk(root, onerror=refuse, followlinks=True):
        here = Path(folder)
        visible = (name for name in sorted(subfolders) if not name.startswith((".", "__MACOSX")))
        subfolders[:] = [name for name in visible if (here / name).resolve() not in seen]
        seen.update((here / name).resolve() for name in subfolders)
        prefix = "".join(f"{part}/" for part in here.relative_to(root).parts)
        found |= {_printable(prefix + name): here / name for name in names if not name.startswith(".")}
    return found


def _printable(name: str) -> str:
    """A file name that is not UTF-8, as from a zip made on Windows, cannot be stored as it is."""
    return os.fsencode(name).decode(errors="backslashreplace")
