"""The mean of a metric. It never travels without its counts and its interval."""

import math
import statistics
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

from ragas_dagster.core.findings import Failed, NotApplicable, Score
from ragas_dagster.core.ranges import UNIT, Range
from ragas_dagster.core.records import Record


class Summary(Record):
    """One metric over many samples. `low` and `high` bound a 95% interval for the mean."""

    mean: float | None
    low: float | None
    high: float | None
    scored: int
    not_applicable: int
    failed: int


def summarise(values: Iterable[Score], clusters: Iterable[str] | None = None, within: Range = UNIT) -> Summary:
    """`clusters` holds the `Sample.cluster` of each value. Without it, the values are taken to be independent."""
    values = list(values)
    numbers = [value for value in values if isinstance(value, float)]
    named = zip(values, range(len(values)) if clusters is None else clusters, strict=True)
    units = by_cluster(numbers, [cluster for value, cluster in named if isinstance(value, float)])
    low, high = _interval(units, within.ends(numbers), within) if numbers else (None, None)
    return Summary(
        mean=statistics.fmean(numbers) if numbers else None,
        low=low,
        high=high,
        scored=len(numbers),
        not_applicable=sum(isinstance(value, NotApplicable) for value in values),
        failed=sum(isinstance(value, Failed) for value in values),
    )


def by_cluster(numbers: Sequence[float], clusters: Sequence[Hashable]) -> Sequence[float]:
    """One number for each cluster. They have the mean of `numbers`, and their spread tells how sure that mean is.

    They are the jackknife's pseudo-values, from leaving out one cluster at a time, so a long conversation weighs more
    than a short one. Where each number is a cluster, they are the numbers themselves.
    """
    if len(set(clusters)) == len(numbers):
        return numbers
    mean, deviations = statistics.fmean(numbers), defaultdict(list)
    for number, cluster in zip(numbers, clusters, strict=True):
        deviations[cluster].append(number - mean)
    if len(deviations) == 1:
        return [mean]
    pulls = [(len(deviations) - 1) * math.fsum(own) / (len(numbers) - len(own)) for own in deviations.values()]
    centre = mean - statistics.fmean(pulls)
    return [centre + pull for pull in pulls]


def _interval(numbers: Sequence[float], ends: tuple[float, float], within: Range) -> tuple[float, float]:
    """A t interval after adding the lowest and the highest score, so that ten perfect ones do not claim certainty."""
    from scipy.special import stdtrit

    padded = [*numbers, *ends]
    centre, mean = statistics.fmean(padded), statistics.fmean(numbers)
    half = float(stdtrit(len(padded) - 1, 0.975)) * statistics.stdev(padded) / math.sqrt(len(padded))
    low, high = min(mean, centre - half), max(mean, centre + half)
    return low if within.low is None else max(within.low, low), high if within.high is None else min(within.high, high)
