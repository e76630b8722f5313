"""Whether the latest days score lower than those before, beyond chance and the rhythm of the week.

Everything here works on moments: an array whose `[p, day, topic]` is the sum of the p-th powers of the scores, for p
from 0 to 3. Scores are scaled to lie between 0 and 1, and higher is better.
"""

from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# How far scores may swing with the week, and from day to day for no reason: each size with its prior chance.
_WEEKLY = {0.0: 0.3, 0.012: 0.3, 0.03: 0.25, 0.07: 0.15}
_DAILY = {0.0: 0.85, 0.012: 0.11, 0.03: 0.04}
_SWINGS = np.array(list(product(_WEEKLY, _DAILY)))[:, :, None, None] ** 2
_PRIOR = np.log([weekly * daily for weekly, daily in product(_WEEKLY.values(), _DAILY.values())])
_TINY = 1e-9
_WEEK, _WORTH_A_LOOK = 7, 0.01


@dataclass(frozen=True)
class Falls:
    """For each day as the first of a fall: its size up to the last day, and that size as a normal deviate."""

    size: Floats
    z: Floats


def answer_falls(moments: Floats, weekdays: NDArray[np.intp]) -> tuple[Falls, Falls]:
    """In all topics together, and with a column for each topic. An answer is held only against its own topic's."""
    counts = moments[0]
    means, variances, skews = _central(moments.sum(axis=1))
    deviations = moments[1] - counts * means
    daily = counts.sum(axis=1)
    plain, variance, skew = _contrast(daily, deviations.sum(axis=1), counts @ variances, counts @ skews)
    size, spread = _unexpected(daily, deviations.sum(axis=1), counts @ variances, weekdays)
    # A topic has too few rows to learn its own week from, and takes that of the whole.
    own, own_variance, own_skew = _contrast(counts, deviations, counts * variances, counts * skews)
    own = np.where(own_variance > 0, own + (size - plain)[:, None], 0)
    own_spread = own_variance + np.maximum(spread - variance, 0)[:, None]
    return Falls(size, _deviate(size, spread, skew)), Falls(own, _deviate(own, own_spread, own_skew))


def mix_falls(moments: Floats, weekdays: NDArray[np.intp]) -> Falls:
    """The fall that there would be if each topic always scored its mean, and only their shares moved."""
    counts, daily = moments[0], moments[0].sum(axis=1)
    means = _central(moments.sum(axis=1))[0]
    mean, variance, skew = _central(np.array([counts.sum(axis=0) @ means**power for power in range(4)]))
    deviations = counts @ means - daily * mean
    size, spread, third = _contrast(daily, deviations, daily * variance, daily * skew)
    if size[-_WEEK:].max() > _WORTH_A_LOOK:
        size, spread = _unexpected(daily, deviations, daily * variance, weekdays)
    return Falls(size, _deviate(size, spread, third))


def _central(moments: Floats) -> tuple[Floats, Floats, Floats]:
    """The mean, the variance and the third central moment."""
    mean, second, third = moments[1:] / np.maximum(moments[0], 1)
    variance = np.maximum(second - mean**2, 0) * moments[0] / np.maximum(moments[0] - 1, 1)
    return mean, variance, third - 3 * mean * second + 2 * mean**3


def _onward(values: Floats, axis: int = 0) -> Floats:
    """The sum from each day to the last."""
    return np.flip(np.cumsum(np.flip(values, axis), axis), axis)


def _contrast(counts: Floats, sums: Floats, variances: Floats, skews: Floats) -> tuple[Floats, Floats, Floats]:
    """The mean before each day less the mean from it on, with its variance and its third moment."""
    after = np.array([_onward(part) for part in (counts, sums, variances, skews)])
    before = after[:, :1] - after
    both = (before[0] > 0) & (after[0] > 0)
    old, new = (np.where(both, 1 / np.maximum(side[0], 1), 0) for side in (before, after))
    return (
        before[1] * old - after[1] * new,
        before[2] * old**2 + after[2] * new**2,
        before[3] * old**3 - after[3] * new**3,
    )


def _unexpected(counts: Floats, sums: Floats, variances: Floats, weekdays: NDArray[np.intp]) -> tuple[Floats, Floats]:
    """How far the mean from each day on lies below what the days before it predict, and the variance of that.

    The daily means are a Gaussian process: a level, a weekly pattern, a swing of each day, and sampling error. One
    Cholesky factor holds the prediction from every run of first days, and how well each size of swing fits that run.
    """
    apart = weekdays[:, None] - weekdays
    weekly = 2.0 * np.outer(weekdays > 4, weekdays > 4) + 0.5 * np.cos(apart * 2 * np.pi / 7) + 0.1 * (apart == 0)
    sampling = np.diag(variances / counts**2 + _TINY)
    factors = np.linalg.cholesky(1 + _SWINGS[:, 0] * weekly + _SWINGS[:, 1] * np.eye(len(counts)) + sampling)
    surprises = np.linalg.solve(factors, (sums / counts)[None, :, None])[:, :, 0]
    fits = -(surprises**2) / 2 - np.log(np.diagonal(factors, axis1=1, axis2=2))
    chances = _PRIOR[:, None] + np.cumsum(fits, axis=1) - fits
    chances = np.exp(chances - chances.max(axis=0))
    chances /= chances.sum(axis=0)
    loadings = np.triu(_onward(counts[:, None] * factors, axis=1)) / _onward(counts)[:, None]
    sizes = -(loadings @ surprises[:, :, None])[:, :, 0]
    size = (chances * sizes).sum(axis=0)
    return size, (chances * ((loadings**2).sum(axis=2) + (sizes - size) ** 2)).sum(axis=0)


def _deviate(size: Floats, variance: Floats, third: Floats) -> Floats:
    """By Wilson and Hilferty. Most scores are 1 and a few are 0, so a low mean is likelier than a normal curve says."""
    error = np.sqrt(variance + _TINY)
    skew = np.maximum(third / error**3, 1e-6)
    return np.asarray(6 / skew * (np.cbrt(1 + skew * size / error / 2) - 1) + skew / 6 * (size > 0))
