"""Labelled rows for measuring a judge, from the data folder and from `benchmarks/data`. None was trained on."""

import json
import random
from itertools import zip_longest
from pathlib import Path
from typing import Any

import yaml

from training.split import Part, Row, rows

OWN = Path(__file__).parent / "data"
LABELS = {
    "modern_qa": "model_hallucinated",
    "ragtruth_qa": "human_hallucinated",
    "citecheck_zh": "human_hallucinated",
    "mtrag": "human_faithfulness",
    "lfqa": "human_hallucinated",
    "wice": "human_hallucinated",
    "expertqa": "human_hallucinated",
    "modern_summary": "model_hallucinated",
    "modern_data2txt": "model_hallucinated",
    "ragchecker_pairs": "human_preference",
    "evouna_tq": "human_correct",
    "answer_shapes": "expect",
    "shapes": "expect",
    "hard_claims": "expect_hallucinated",
    "subjects": "expect_hallucinated",
    "rewording": "style",
}
"""Each set, with the column of its labels."""


def read(data: Path, name: str, part: Part) -> list[Row]:
    match name:
        case "answer_shapes":
            return _lines(data / "answer_shapes.jsonl")
        case "shapes":
            return _lines(OWN / f"shapes_{part}.jsonl")
        case "hard_claims":
            return [
                case | {"answer": line.split(" | ", 1)[1], "expect_hallucinated": label == "broken"}
                for case in _yaml(name)
                for label in ("sound", "broken")
                for line in case[label]
            ]
        case "subjects":
            return [
                {"question": question, "answer": answer, "contexts": [text], "expect_hallucinated": text == other}
                for question, answer, same, other in (line.split(" | ") for line in _yaml(name))
                for text in (same, other)
            ]
        case "rewording":
            return [
                case | {"answer": case[style], "style": style}
                for case in _yaml(name)
                for style in ("verbatim", "reworded")
            ]
    return rows(data, name, part)


def some(found: list[Row], label: str, count: int | None) -> list[Row]:
    """A seeded sample, as far as can be half hallucinated and half sound. A larger one holds every smaller one."""
    if count is None or not label.endswith("_hallucinated"):
        return found[:count]
    shuffled = random.Random(0).sample(found, len(found))
    sides = ([row for row in shuffled if row[label] == side] for side in (True, False))
    return [row for pair in zip_longest(*sides) for row in pair if row][:count]


def _lines(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def _yaml(name: str) -> Any:
    return yaml.safe_load((OWN / f"{name}.yaml").read_bytes())
