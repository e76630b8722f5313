"""The values that a metric can take."""

import math
from collections.abc import Iterable

from ragas_dagster.core.records import Record


class Range(Record):
    """Both ends belong to it. `None` is an open end, since JSON has no infinity."""

    low: float | None = 0.0
    high: float | None = 1.0

    def __contains__(self, value: float) -> bool:
        above, below = self.low is None or self.low <= value, self.high is None or value <= self.high
        return above and below and math.isfinite(value)

    def __str__(self) -> str:
        """As in "a number from 0 to 1"."""
        if self.low is None:
            return "of any size" if self.high is None else f"of at most {self.high:g}"
        return f"of at least {self.low:g}" if self.high is None else f"from {self.low:g} to {self.high:g}"

    def ends(self, numbers: Iterable[float] = ()) -> tuple[float, float]:
        """Two different finite ends, to scale by. The furthest of `numbers` stands in for an open one."""
        if self.low is not None and self.high is not None:
            return self.low, self.high
        seen = [*numbers, *(end for end in (self.low, self.high) if end is not None)]
        low, high = min(seen, default=0.0), max(seen, default=0.0)
        if low < high:
            return low, high
        return (low, low + 1) if self.high is None else (high - 1, high)


UNIT = Range()
"""That of every built-in metric."""
