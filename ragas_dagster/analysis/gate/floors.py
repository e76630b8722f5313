"""Rules on the means of the run under test."""

from collections.abc import Iterator
from statistics import fmean

import numpy as np

from ragas_dagster.analysis.drift import gated_number, rounded
from ragas_dagster.analysis.gate.chance import Check
from ragas_dagster.analysis.gate.protocol import Runs, without_scores
from ragas_dagster.analysis.gate.rulings import ROUNDING, Reason, Ruling, digits_to_tell, doubt, outcome_of, ruling
from ragas_dagster.analysis.paired import Floats
from ragas_dagster.core.findings import Failed
from ragas_dagster.scoring.metrics import Metric

_MOSTLY = 0.5


class Floors:
    def apply(self, runs: Runs) -> Iterator[Ruling]:
        for name, floor in runs.settings.floors.items():
            if numbers := runs.numbers(name):
                yield _floor(runs, runs.metrics[name], numbers, floor)
            else:
                yield without_scores(runs, "floor", name, expected=name in runs.scores.metrics)

    def margins(self, runs: Runs) -> dict[Check, Floats]:
        """By how much each row clears each floor."""
        found = {}
        for name, floor in runs.settings.floors.items():
            metric = runs.metrics[name]
            values = np.array([gated_number(row, metric) for row in runs.scores.rows], dtype=float)
            found["floor", name] = rounded(floor - values if metric.lower_is_better else values - floor, metric)
        return found


class EnoughAnswers:
    """Floors look at the answers that were given. A system must not clear them by giving hardly any."""

    def apply(self, runs: Runs) -> Iterator[Ruling]:
        refusals = runs.numbers("refusal_rate")
        if not refusals and "faithfulness" in runs.scores.metrics:
            asked = [row for row in runs.scores.rows if row.sample.answerable and row.failure is None]
            refusals = [float(row.number("faithfulness") is None) for row in asked]
        if refusals and fmean(refusals) > _MOSTLY and "refusal_rate" not in runs.settings.floors:
            yield doubt(
                "coverage", Reason.MOSTLY_REFUSED, "refusal_rate", refused=round(sum(refusals)), total=len(refusals)
            )


def shortfall(value: float, floor: float, metric: Metric) -> float:
    """How far a value is on the wrong side of its floor, or of its ceiling where lower is better."""
    return value - floor if metric.lower_is_better else floor - value


def _floor(runs: Runs, metric: Metric, numbers: list[float], floor: float) -> Ruling:
    mean, stand_ins = fmean(numbers), _stand_ins(runs, metric)
    missed = shortfall(mean, floor, metric) > ROUNDING
    doubtful = not missed and shortfall(fmean(numbers + stand_ins), floor, metric) > ROUNDING
    bound = "ceiling" if metric.lower_is_better else "floor"
    return ruling(
        "floor",
        outcome_of(failed=missed, doubtful=doubtful),
        Reason.MEAN_RESTS_ON_FAILED_ROWS if doubtful else Reason.MEAN_MEASURED,
        {"mean": mean, "digits": digits_to_tell(mean, floor), "bound": bound, "failed": len(stand_ins)},
        metric=metric.name,
        limit=floor,
        questions=len(numbers),
    )


def _stand_ins(runs: Runs, metric: Metric) -> list[float]:
    """For each row that failed, its score in the baseline or else the worst: failing on hard ones must not pay."""
    before = {pair.after_index: gated_number(pair.before, metric) for pair in runs.pairs}
    failed = (before.get(i) for i, row in enumerate(runs.scores.rows) if isinstance(row.values[metric.name], Failed))
    worst = metric.range.ends(runs.numbers(metric.name))[metric.lower_is_better]
    return [worst if value is None else value for value in failed]
