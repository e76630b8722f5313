"""What `calibrate` gains from 100 labels of MTRAG, on which the checker was not trained, on the rest of that set.

An answer counts as grounded if people rated its faithfulness 4 of 4. Each trial draws the labels anew, by question.
"""

import argparse
import json
import random
from pathlib import Path
from statistics import fmean

from sklearn.metrics import balanced_accuracy_score

from ragas_dagster.analysis.labels import Marked, with_chances
from ragas_dagster.analysis.threshold import Label, fit_threshold
from ragas_dagster.core.records import Context, Sample
from ragas_dagster.project import Project
from ragas_dagster.project.settings import Settings
from training.split import rows

_LABELS, _USUAL = 100, 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--trials", type=int, default=100)
    options = parser.parse_args()
    marked = [
        Marked(
            Sample(
                id="",
                question=row["question"],
                answer=row["answer"],
                contexts=[Context(text=t) for t in row["contexts"]],
            ),
            row["human_faithfulness"] == 4,
            blind=True,
        )
        for part in ("tune", "test")
        for row in rows(options.data, "mtrag", part)
    ]
    labels = with_chances(Project(None, Settings()), marked, _USUAL)
    for start in (_USUAL, 0.05, 0.95):
        trials = [_trial(labels, start, seed) for seed in range(options.trials)]
        gains = [after - before for before, after, _ in trials]
        figures = {
            "threshold": start,
            "answers": len(labels),
            "adopted": sum(adopted for *_, adopted in trials),
            "lowered": sum(gain < 0 for gain in gains),
            "before": round(fmean(before for before, *_ in trials), 3),
            "gain": round(fmean(gains), 3),
            "worst": round(min(gains), 3),
        }
        print(json.dumps(figures), flush=True)


def _trial(labels: list[Label], start: float, seed: int) -> tuple[float, float, bool]:
    """Balanced accuracy on the rest, before and after, and whether a new threshold was adopted."""
    groups = sorted({label.group for label in labels})
    random.Random(seed).shuffle(groups)
    given = sorted(labels, key=lambda label: groups.index(label.group))[:_LABELS]
    rest, fit = (
        [label for label in labels if label.group not in {own.group for own in given}],
        fit_threshold(given, start),
    )
    before, after = (
        balanced_accuracy_score([label.supported for label in rest], [label.chance >= cut for label in rest])
        for cut in (start, fit.after if fit.better else start)
    )
    return before, after, fit.better


if __name__ == "__main__":
    main()
