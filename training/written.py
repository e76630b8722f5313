"""The model-written rows in `training/data`. In a block of lines, a sign gives each line's label."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).parent / "data"
SIGNS = "+?-x"
"""Supported, unsupported and contradicted, in the order of the model's logits; and either of the last two."""


def files(name: str) -> list[Any]:
    return [yaml.safe_load(path.read_bytes()) for path in sorted((FOLDER / name).glob("*.yaml"))]


def cases(name: str) -> list[Any]:
    return [case for file in files(name) for case in file]


def lines(case: dict[str, Any], key: str) -> Iterator[tuple[str, str, str]]:
    """The sign, question and text of each line. A line may have a question of its own, before ` => `."""
    for line in filter(str.strip, case[key].splitlines()):
        question, _, text = line[2:].rpartition(" => ")
        yield line[0], question or case.get("question", ""), text
