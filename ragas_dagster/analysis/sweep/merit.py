"""The number by which runs are ranked, question by question. No run gains by refusing or failing."""

from collections.abc import Mapping, Sequence
from statistics import fmean

import numpy as np

from ragas_dagster.analysis.drift import gated_number, pair_rows, rounded
from ragas_dagster.analysis.paired import Floats
from ragas_dagster.analysis.symptoms import each_answer
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.findings import Failed
from ragas_dagster.core.scores import ScoredSample, Scores
from ragas_dagster.scoring.metrics import Metric, check_names

_PREFERRED = ("answer_correctness", "ragas_score", "faithfulness", "ndcg")

Question = Sequence[ScoredSample | None]
"""Its row in each run that has it."""


def ranking_metric(runs: Sequence[Scores], known: Mapping[str, Metric], chosen: str | None) -> Metric:
    """`chosen`, or else the first in order of preference that applies to at least half of the questions."""
    shared = [name for name in runs[0].metrics if name in known and all(name in run.metrics for run in runs)]
    if chosen:
        check_names([chosen], known, "--metric")
    if not shared or (chosen and chosen not in shared):
        raise InputError(f"Not every run has {chosen or 'the same metric'}. They share: {', '.join(shared) or 'none'}.")

    def rare(name: str) -> bool:
        return all(fmean(gated_number(row, known[name]) is not None for row in run.rows) < 0.5 for run in runs)

    preferred = [*(name for name in _PREFERRED if name in shared), *shared]
    return known[chosen or min(preferred, key=rare)]


def aligned(runs: Sequence[Scores], metric: Metric) -> list[Question]:
    """The questions of the longest run, in its order. One whose reference differs is not the same question."""
    longest = max(runs, key=lambda run: len(run.rows))
    found = [
        {pair.before_index: pair.after for pair in pair_rows(longest, run) if pair.comparable(metric)} for run in runs
    ]
    return [[rows.get(index) for rows in found] for index in range(len(longest.rows))]


def clusters_of(questions: Sequence[Question]) -> list[str]:
    """A scores file may lack the conversation that another run tells."""
    samples = ([row.sample for row in rows if row] for rows in questions)
    return [max(own, key=lambda sample: sample.conversation is not None).cluster for own in samples]


def scale(questions: Sequence[Question], metric: Metric) -> tuple[float, float]:
    """The worst score and the best. Where the range is open, the furthest of any run."""
    answers = (answer for rows in questions for row in rows if row for answer in each_answer(row))
    low, high = metric.range.ends(value for answer in answers if (value := gated_number(answer, metric)) is not None)
    return (high, low) if metric.lower_is_better else (low, high)


def merits(questions: Sequence[Question], metric: Metric) -> Floats:
    """From 0, the worst, to 1. A question to which the metric applies in no run is NaN in all."""
    ends = scale(questions, metric)
    values = np.array([[_merit(row, metric, *ends) if row else np.nan for row in rows] for rows in questions])
    applies = [any(row and gated_number(row, metric) is not None for row in rows) for rows in questions]
    values[~np.array(applies)] = np.nan
    return rounded(values, metric)


def forfeited(row: ScoredSample, metric: Metric) -> bool:
    """Whether it counts as the worst score: the system failed, or gave nothing to score where it should have."""
    if row.sample.error is not None:
        return True
    if not row.sample.answerable or isinstance(row.values[metric.name], Failed):
        return False
    refused = row.number("refusal_rate") == 1 or bool(row.grounding and row.grounding.refusal)
    return gated_number(row, metric) is None or (refused and "answer" in metric.columns)


def _merit(row: ScoredSample, metric: Metric, worst: float, best: float) -> float:
    """NaN where the system is not to blame for a missing number: the judge failed, or refusing was right."""
    if row.repeats:
        return fmean(_merit(repeat, metric, worst, best) for repeat in row.repeats)
    if forfeited(row, metric):
        return 0.0
    value = gated_number(row, metric)
    return np.nan if value is None else abs((value - worst) / (best - worst))
