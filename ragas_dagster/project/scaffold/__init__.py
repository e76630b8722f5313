"""The files of a new project."""

import re
from collections.abc import Mapping, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml

from ragas_dagster.storage.files import write_text

FILES = ("ragas.yaml", "workspace.yaml", "dagster.yaml", "eval_set.csv")


def template(name: str) -> str:
    return (files(__name__) / name).read_text(encoding="utf-8")


def write_project(folder: Path, settings: Mapping[str, Any] | None = None, notes: Sequence[str] = ()) -> list[str]:
    """Write each file that is not there yet, and return their names.

    With `settings` the project is a real one. It gets no example questions, and examples that nobody edited give way.
    """
    texts = {name: template(name) for name in FILES}
    if settings:
        for name in ("ragas.yaml", "eval_set.csv"):
            if (folder / name).is_file() and (folder / name).read_bytes() == texts[name].encode():
                (folder / name).unlink()
        del texts["eval_set.csv"]
        texts["ragas.yaml"] = _filled(texts["ragas.yaml"], settings, notes)
    missing = [name for name in texts if not (folder / name).exists()]
    for name in missing:
        write_text(folder / name, texts[name])
    return missing


def as_yaml(settings: Mapping[str, Any]) -> str:
    return yaml.safe_dump(dict(settings), sort_keys=False, allow_unicode=True, width=1000)


def _filled(text: str, settings: Mapping[str, Any], notes: Sequence[str]) -> str:
    """Each setting takes the place of its example, or else goes to the end."""
    for name, value in settings.items():
        section = "".join(f"# {note}\n" for note in notes if name == "target") + as_yaml({name: value})
        example = re.search(rf"^(?:# )?{name}:.*\n(?:  .*\n)*", text, re.M)
        text = text[: example.start()] + section + text[example.end() :] if example else f"{text}\n{section}"
    return text
