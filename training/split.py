"""The public sets, each cut once into rows to train on, rows to tune on, and rows that choose nothing."""

import json
from functools import cache
from pathlib import Path
from typing import Any, Literal

# By the names that every release has, so that the benchmarks can measure an earlier one.
from ragas_dagster.records import digest
from ragas_dagster.tables import parse_contexts

Row = dict[str, Any]
Part = Literal["train", "tune", "test"]

_USUAL = (0.7, 0.8)
_CUTS = {
    "modern_qa": (0.45, 0.67),
    "ragtruth_qa": (0.45, 0.67),
    "mtrag": (0.0, 0.33),
    "mtrag_un": (0.0, 0.33),
    "ragchecker_pairs": (0.0, 0.5),
}
"""Where `train` and `tune` end. The two QA sets share 45 contexts, and so do the summary and the data2txt sets."""


def rows(data: Path, name: str, part: Part) -> list[Row]:
    """Rows that share their question and contexts, or their article, fall together."""
    found = _read(next(data.glob(f"*/{name}.jsonl")))
    groups = sorted({_group(name, row) for row in found})
    train, tune = (round(cut * len(groups)) for cut in _CUTS.get(name, _USUAL))
    kept = set({"train": groups[:train], "tune": groups[train:tune], "test": groups[tune:]}[part])
    return [row for row in found if _group(name, row) in kept]


def _group(name: str, row: Row) -> str:
    by_contexts = name.endswith(("summary", "data2txt", "mtrag"))
    return digest(row.get("title") or (row["contexts"] if by_contexts else row["question"]))


@cache
def _read(path: Path) -> list[Row]:
    found = [json.loads(line) for line in path.read_bytes().splitlines()]
    return [row | {"contexts": [context.text for context in parse_contexts(row.get("contexts"))]} for row in found]
