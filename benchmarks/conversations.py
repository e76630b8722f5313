"""The local judge on conversations: whether it tells a follow-up's own answer from another's, and finds refusals.

The answers are MTRAG-UN's references. No row of that set was trained on; `--part tune` takes the third that may choose.
"""

import argparse
import json
import random
from pathlib import Path
from statistics import fmean
from typing import Any

from sklearn.metrics import roc_auc_score

from ragas_dagster import evaluate
from ragas_dagster.core.findings import Grounding
from training.split import rows


def findings(asked: list[dict[str, Any]], answers: list[str], *, history: bool) -> list[Grounding]:
    samples = [
        {"id": str(number), "question": row["question"], "answer": answer, "history": row["history"] * history}
        for number, (row, answer) in enumerate(zip(asked, answers, strict=True))
    ]
    return [row.grounding for row in evaluate(samples, metrics=["answer_relevancy"], judge="local").rows]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--part", choices=("tune", "test"), default="test")
    options = parser.parse_args()
    found = rows(options.data, "mtrag_un", options.part)

    refused: dict[str, list[bool]] = {}
    for row, finding in zip(found, findings(found, [r["ground_truth"] for r in found], history=True), strict=True):
        refused.setdefault(row["human_answerability"], []).append(finding.refusal)
    print(json.dumps({label: {"rows": len(own), "refusals": sum(own)} for label, own in refused.items()}), flush=True)

    # A refusal is no more relevant to its own question than to another.
    asked = [row for row in found if row["history"] and row["human_answerability"] == "answerable"]
    draw, true = random.Random(0), [row["ground_truth"] for row in asked]
    swapped = [draw.choice([r for r in asked if r["history"][0] != row["history"][0]])["ground_truth"] for row in asked]
    for history in (True, False):
        own, other = ([f.directness for f in findings(asked, texts, history=history)] for texts in (true, swapped))
        auc = roc_auc_score([1] * len(own) + [0] * len(other), own + other)
        figures = {"auc": auc, "true": fmean(own), "swapped": fmean(other)}
        print(json.dumps({"history": history, "rows": len(asked)} | {k: round(v, 3) for k, v in figures.items()}))


if __name__ == "__main__":
    main()
