"""One row for a question that was asked, or judged, several times."""

import math
import statistics
from collections.abc import Sequence

from ragas_dagster.core.findings import Failed, Score
from ragas_dagster.core.records import with_repeats
from ragas_dagster.core.scores import ScoredSample
from ragas_dagster.scoring.metrics import Metric


def question_row(scored: Sequence[ScoredSample], metrics: Sequence[Metric], times_judged: int) -> ScoredSample:
    """The row of one question: the means over its answers, and the findings of the answer that stands for them."""
    answers = [_averaged(scored[first : first + times_judged]) for first in range(0, len(scored), times_judged)]
    if len(answers) == 1:
        return answers[0]
    shown = _typical(answers, metrics)
    answers = [shown, *(answer for answer in answers if answer is not shown)]
    spreads = {name: [answer.spread[name] ** 2 for answer in answers if name in answer.spread] for name in shown.values}
    return _with_means(shown, answers).model_copy(
        update={
            "sample": with_repeats([answer.sample for answer in answers]),
            "repeats": tuple(answers),
            "spread": {name: math.sqrt(statistics.fmean(squares)) for name, squares in spreads.items() if squares},
        }
    )


def _typical(answers: Sequence[ScoredSample], metrics: Sequence[Metric]) -> ScoredSample:
    """An answer that failed, if any did. Else the median of those that the majority agree with; of two, the worse."""
    if failed := [answer for answer in answers if answer.failure is not None]:
        return min(failed, key=lambda answer: answer.sample.error is None)

    weights = {}
    for metric in metrics:
        low, high = metric.range.ends(_numbers(answers, metric.name))
        weights[metric.name] = (-1 if metric.lower_is_better else 1) / (high - low)

    def quality(answer: ScoredSample) -> float:
        return sum((answer.number(name) or 0) * weight for name, weight in weights.items())

    agreeing = _majority(answers)
    median = statistics.median_low(map(quality, agreeing))
    return next(answer for answer in agreeing if quality(answer) == median)


def _averaged(judged: Sequence[ScoredSample]) -> ScoredSample:
    """One answer that was judged several times: the means, with the findings of a judgment of the majority."""
    if len(judged) == 1:
        return judged[0]
    shown = _majority(judged)[0]
    numbers = {name: _numbers(judged, name) for name in shown.values}
    row = _with_means(shown, judged)
    spread = {name: statistics.stdev(own) for name, own in numbers.items() if own[1:] and row.number(name) is not None}
    return row.model_copy(update={"spread": spread})


def _majority(rows: Sequence[ScoredSample]) -> list[ScoredSample]:
    """The rows that agree with most on whether there is a hallucination. In a tie, there is one."""
    votes = [row.hallucinated for row in rows]
    verdict = max(votes, key=lambda vote: (votes.count(vote), bool(vote)))
    return [row for row in rows if row.hallucinated is verdict]


def _with_means(shown: ScoredSample, rows: Sequence[ScoredSample]) -> ScoredSample:
    """Each metric's mean over the rows that it applies to. One failure fails it: the hard cases fail most often."""
    values: dict[str, Score] = dict(shown.values)
    for name in values:
        if failure := next((row.values[name] for row in rows if isinstance(row.values[name], Failed)), None):
            values[name] = failure
        elif numbers := _numbers(rows, name):
            values[name] = statistics.mean(numbers)
    blind = any(row.blind_reference for row in rows) and isinstance(values["answer_correctness"], float)
    return shown.model_copy(update={"values": values, "blind_reference": blind})


def _numbers(rows: Sequence[ScoredSample], metric: str) -> list[float]:
    return [number for row in rows if (number := row.number(metric)) is not None]
