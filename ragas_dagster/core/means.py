"""The mean of a metric. It never travels without its counts and its interval."""

import math
import statistics
from collections.abc import Iterable, Sequence

from ragas_dagster.core.findings import Failed, NotApplicable, Score
from ragas_dagster.core.records import Record


class Summary(Record):
    """One metric over many samples. `low` and `high` bound a 95% interval for the mean."""

    mean: float | None
    low: float | None
    high: float | None
    scored: int
    not_applicable: int
    failed: int


def summarise(values: Iterable[Score]) -> Summary:
    values = list(values)
    numbers = [value for value in values if isinstance(value, float)]
    low, high = _interval(numbers) if numbers else (None, None)
    return Summary(
        mean=statistics.fmean(numbers) if numbers else None,
        low=low,
        high=high,
        scored=len(numbers),
        not_applicable=sum(isinstance(value, NotApplicable) for value in values),
        failed=sum(isinstance(value, Failed) for value in values),
    )


def _interval(numbers: Sequence[float]) -> tuple[float, float]:
    """A t interval after adding one 0 and one 1, so that ten perfect scores do not claim certainty."""
    from scipy.special import stdtrit

    padded = [*numbers, 0.0, 1.0]
    centre, mean = statistics.fmean(padded), statistics.fmean(numbers)
    half = float(stdtrit(len(padded) - 1, 0.975)) * statistics.stdev(padded) / math.sqrt(len(padded))
    return max(0.0, min(mean, centre - half)), min(1.0, max(mean, centre + half))
