"""Multiple comparisons with the best, once or in a race.

A row is a question, a column a variant, and a higher value is better. NaN is a value that is not known. The turns
of a conversation count as one cluster, and a race looks only between conversations.

The best variant is ruled out only if one of its rivals seems to beat it at one of the looks. So each such test gets a
share of the 5%, and together they err no more often than that, however the variants and the looks depend on each other.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtri

from ragas_dagster.analysis.paired import ALPHA, Floats, Integers, totals

_FIRST_ROUND, _GROWTH = 25, 1.35
_SHARE_FOR_ROUNDS = 0.8
"""Of the 5%; the last look has the rest. Near these values, the three hardly change what benchmarks/racing.py saves."""
_UNSEEN_WIN = 0.5


def behind(values: Floats, variants: int, alpha: float = ALPHA, clusters: Integers | None = None) -> NDArray[np.bool_]:
    """Which columns another clearly beats. `variants` counts those that have already left the race too.

    The test divides the sum of the paired differences by its spread under random signs, which holds for scores of any
    shape. Each variant is first given one more question that it wins by half: one that loses a little on most
    questions may win much on a few that have not come up yet.
    """
    leads = np.nan_to_num(values[:, :, None] - values[:, None, :])
    if clusters is not None:
        _, leads = totals(leads, clusters)
    clearness = (leads.sum(axis=0) - _UNSEEN_WIN) / np.sqrt((leads**2).sum(axis=0) + _UNSEEN_WIN**2)
    beaten: NDArray[np.bool_] = clearness.max(axis=0) > ndtri(1 - alpha / max(1, variants - 1))
    return beaten


def looks(questions: int, *, race: bool) -> dict[int, float]:
    """After how many questions the variants are compared, and the share of error that each look may spend."""
    early, size = [], float(_FIRST_ROUND)
    # A look just before the end would save too little to pay for its share.
    while race and size * _GROWTH <= questions:
        early.append(round(size))
        size *= _GROWTH
    spent = ALPHA * _SHARE_FOR_ROUNDS if early else 0
    return {size: spent / len(early) for size in early} | {questions: ALPHA - spent}


def dropped_after(values: Floats, schedule: dict[int, float], clusters: Integers | None = None) -> list[int | None]:
    """For each variant, the early look at which it leaves the race, by the questions that `values` has so far."""
    variants = values.shape[1]
    dropped: list[int | None] = [None] * variants
    for size, alpha in list(schedule.items())[:-1]:
        if size <= len(values):
            running = np.flatnonzero([after is None for after in dropped])
            so_far = None if clusters is None else clusters[:size]
            for index in running[behind(values[:size, running], variants, alpha, so_far)]:
                dropped[index] = size
    return dropped
