"""Changing one setting in `ragas.yaml`, with the comments and the order of the file kept."""

import io
from pathlib import Path

from ruamel.yaml import YAML

from ragas_dagster.core.errors import InputError
from ragas_dagster.project.settings.reading import read_yaml
from ragas_dagster.storage.files import read_text, replacing


def set_judge_setting(path: Path, name: str, value: float) -> None:
    text, yaml, out = read_text(path), YAML(), io.StringIO()
    yaml.preserve_quotes, yaml.width = True, 4096
    yaml.indent(mapping=2, sequence=4, offset=2)
    settings, before = yaml.load(text), read_yaml(path) or {}
    if "judge" in before:
        settings["judge"] = _section(settings["judge"])
        settings["judge"][name] = value
        yaml.dump(settings, out)
    else:
        out.write(f"{text.rstrip()}\n\n" if settings or text.strip() != "{}" else "")
        yaml.dump({"judge": {name: value}}, out)
    with replacing(path) as scratch:
        written = out.getvalue().replace("\r\n", "\n")
        scratch.write_text(written, encoding="utf-8", newline="\r\n" if "\r\n" in text else "\n")
        try:
            same = read_yaml(scratch) == before | {"judge": _section(before.get("judge")) | {name: value}}
        except InputError:
            same = False
        if not same:
            raise InputError(f"{path} cannot be changed safely. Write `{name}: {value}` under judge yourself.")


def _section(given: object) -> dict[str, object]:
    return given if isinstance(given, dict) else {"type": given} if given else {}
