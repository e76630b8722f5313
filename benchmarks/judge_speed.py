"""The local judge, with a cold cache, against its NLI model on every sentence × context pair.

Each side runs in a process of its own, and its time includes its imports and the loading of its models.
"""

import argparse
import json
import resource
import subprocess
import sys
import time
from pathlib import Path

from labelled import read

from ragas_dagster.settings.local_judge import LocalJudgeSettings
from ragas_dagster.text.sentences import sentences


def judge(rows: list[dict], every: int) -> float:
    from ragas_dagster import evaluate

    evaluate(rows, metrics=["faithfulness"], judge="local", cache=False)
    return 0.0


def all_pairs(rows: list[dict], every: int) -> float:
    """Returns the seconds that the pairs which were left out would have taken."""
    import torch
    from sentence_transformers import CrossEncoder

    pairs = [
        (context, sentence) for row in rows for sentence in sentences(row["answer"]) for context in row["contexts"]
    ]
    model = CrossEncoder(LocalJudgeSettings().nli_model, device="cpu", model_kwargs={"dtype": torch.float32})
    # Sorted by length, so that the baseline spends little on padding either.
    taken, started = sorted(pairs, key=lambda pair: len("".join(pair)))[every // 2 :: every], time.perf_counter()
    model.predict(taken, batch_size=16, show_progress_bar=False)
    return (time.perf_counter() - started) * (len(pairs) / len(taken) - 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--rows", type=int, default=100)
    parser.add_argument("--every", type=int, default=1, help="time only every Nth pair of the baseline, and scale up")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--side", help=argparse.SUPPRESS)
    options = parser.parse_args()
    sides = {"judge": judge, "all_pairs": all_pairs}
    if options.side:
        rows, started = read(options.data / "faithfulness" / "ragtruth_qa.jsonl")[: options.rows], time.perf_counter()
        left_out = sides[options.side](rows, options.every)
        print(
            json.dumps([time.perf_counter() - started + left_out, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss])
        )
        return
    (ours, peak), (theirs, _) = (
        json.loads(subprocess.check_output([sys.executable, *sys.argv, "--side", side])) for side in sides
    )
    figures = {
        "times_faster": theirs / ours,
        "judge_seconds": ours,
        "all_pairs_seconds": theirs,
        "judge_gb": peak * 1024 / 1e9,
    }
    figures = {name: round(value, 2) for name, value in figures.items()}
    print(json.dumps(figures) if options.json else "\n".join(f"{name:20}{value}" for name, value in figures.items()))


if __name__ == "__main__":
    main()
