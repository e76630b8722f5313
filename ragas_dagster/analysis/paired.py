"""Statistics of paired differences. A row is a question, a column a metric, and NaN a pair that does not exist.

The turns of a conversation rise and fall together, so they are one cluster, and it is clusters that are counted.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

ALPHA = 0.05
FEWEST_PAIRS = 5
"""With fewer, no paired test can reach 5%: all four of four getting worse has a chance of 1 in 16."""

Floats = NDArray[np.float64]
Integers = NDArray[np.intp]

_FLIPS = 9_999
_CELLS_AT_ONCE = 1_000_000
_POWER = 0.8
_LUCK = 0.75
"""In standard errors. Simulated histories like those of benchmarks/history.py chose it, on other seeds."""
_SHARE_WITH_PARTS = 0.8
"""Of the 5%. The rest is kept back, since a test against a limit, unlike one between two runs, is not exact."""


@dataclass(frozen=True)
class Block:
    """Some of the questions."""

    gains: Floats
    clusters: Integers
    """The number of each row's cluster."""
    allowance: Floats | float = 0
    """What is taken off each metric's summed drop."""


@dataclass(frozen=True)
class _Drops:
    """A row for each cluster that moved, in units of each column's spread under random signs."""

    values: Floats
    clusters: Integers
    observed: Floats

    @classmethod
    def of(cls, block: Block) -> "_Drops":
        clusters, gains = totals(block.gains, block.clusters)
        moved, norms = gains.any(axis=1), np.linalg.norm(gains, axis=0)
        norms[norms == 0] = 1
        values = -gains[moved] / norms
        return cls(values, clusters[moved], values.sum(axis=0) - block.allowance / norms)


def numbered(clusters: Sequence[str]) -> Integers:
    """A number for each name, whatever their order."""
    numbers = {name: number for number, name in enumerate(sorted(set(clusters)))}
    return np.array([numbers[name] for name in clusters], dtype=np.intp)


def totals(values: Floats, clusters: Integers) -> tuple[Integers, Floats]:
    """The clusters, and the sum of each one's rows."""
    distinct, places = np.unique(clusters, return_inverse=True)
    sums = np.zeros((len(distinct), *values.shape[1:]))
    np.add.at(sums, places, np.nan_to_num(values))
    # Gains that cancel out must leave no rounding error to be tested.
    return distinct, sums.round(12)


def drop_p_values(gains: Floats, allowance: Floats | float = 0, clusters: Integers | None = None) -> Floats:
    """For each metric, the chance of a drop this clear in any metric if nothing had changed.

    If nothing changed, the two runs could swap places on any cluster. So the signs of whole clusters are flipped at
    random, and each metric is compared with the worst metric of each flip (Westfall and Young's max-T). That assumes
    no distribution, and costs no power where metrics move together. Without `clusters`, each row is one.
    """
    return joint_p_values(Block(gains, np.arange(len(gains)) if clusters is None else clusters, allowance), [])[0]


def joint_p_values(whole: Block, parts: Sequence[Block]) -> tuple[Floats, list[Floats], int]:
    """`drop_p_values` of the whole and of its parts, and the fewest clusters on which a part could fail.

    The same flips serve them all. A drop in the whole is ranked among the flips of the whole, and a drop in a part
    among those of the worst part; each flip then counts by the rarer of its two ranks (min-P). So the whole keeps about
    half of the test however many parts there are, and one 5% holds for everything.
    """
    families = [[_Drops.of(whole)], *([[_Drops.of(part) for part in parts]] if parts else [])]
    if not parts and not (families[0][0].observed > 0).any():
        return np.ones(whole.gains.shape[1]), [], FEWEST_PAIRS
    worst = _worst_of_each_flip(families)
    ordered, share = np.sort(worst, axis=1), _SHARE_WITH_PARTS if parts else 1

    def as_clear(family: int, drops: Floats) -> Integers:
        return _FLIPS - np.searchsorted(ordered[family], drops - 1e-9)

    rarest = np.sort(np.min([as_clear(family, drops) for family, drops in enumerate(worst)], axis=0))

    def p_values(family: int, drops: Floats) -> Floats:
        as_rare = np.searchsorted(rarest, as_clear(family, drops), side="right")
        return np.where(drops > 0, np.minimum(1.0, (1 + as_rare) / (_FLIPS + 1) / share), 1.0)

    # A part is clearest when all its clusters fall alike, which one flip in 2**n matches.
    fewest = next(n for n in count(FEWEST_PAIRS) if p_values(-1, np.sqrt([n]))[0] + 0.5**n / share <= ALPHA)
    return p_values(0, families[0][0].observed), [p_values(1, own.observed) for f in families[1:] for own in f], fewest


def _worst_of_each_flip(families: Sequence[Sequence[_Drops]]) -> Floats:
    """A row for each family. The first family holds the whole."""
    whole, worst = families[0][0], np.zeros((len(families), _FLIPS))
    # Sorted, so that the order of the rows cannot change the verdict.
    first = whole.clusters[np.lexsort(whole.values.T)] if whole.values.size else whole.clusters
    others = np.setdiff1d(np.concatenate([own.clusters for family in families for own in family]), first)
    moved = np.concatenate([first, others])
    places = np.zeros(moved.max(initial=0) + 1, dtype=np.intp)
    places[moved] = np.arange(len(moved))
    random, step = np.random.default_rng(0), min(_FLIPS, max(1, _CELLS_AT_ONCE // max(1, len(moved))))
    for done in range(0, _FLIPS, step):
        bits = random.integers(0, 256, (len(moved), -(-step // 8)), dtype=np.uint8)
        flipped = np.unpackbits(bits, axis=1, count=min(step, _FLIPS - done))
        for so_far, family in zip(worst[:, done : done + step], families, strict=True):
            for own in (own for own in family if own.values.size):
                turned = own.values.T @ flipped[places[own.clusters]].astype(float)
                np.maximum(so_far, (own.values.sum(axis=0)[:, None] - 2 * turned).max(axis=0), out=so_far)
    return worst


def luck(gains: Floats) -> Floats:
    """How much of each metric's sum a run may owe to chance, if it was picked because it passed.

    The noise is measured on the questions that got better, so a system that answers the same each time has none.
    """
    allowance: Floats = _LUCK * np.linalg.norm(np.nan_to_num(gains).clip(min=0), axis=0)
    return allowance


def interval(differences: Floats, width: float = 1.0, *, bounded: bool = True) -> tuple[float, float]:
    """A 95% t interval for the mean of independent differences, on a scale of this `width`.

    It is at least as wide as one of them changing by half the scale would make it: that none of a few questions moved
    does not show that none would.
    """
    size, most = len(differences), width if bounded else np.inf
    if size < 2:
        return -width, width
    half = float(stdtrit(size - 1, 1 - ALPHA / 2)) * _standard_error(differences, width)
    return max(-most, float(differences.mean()) - half), min(most, float(differences.mean()) + half)


def detectable_drop(differences: Floats, metrics: int, width: float = 1.0) -> float:
    """The smallest mean drop that this many questions, with this much noise, would show four times in five."""
    size = len(differences)
    if size < FEWEST_PAIRS:
        return width
    quantiles = stdtrit(size - 1, 1 - ALPHA / max(1, metrics)) + stdtrit(size - 1, _POWER)
    return min(width, float(quantiles) * _standard_error(differences, width))


def _standard_error(differences: Floats, width: float) -> float:
    return max(float(differences.std(ddof=1) / np.sqrt(len(differences))), 0.5 * width / len(differences))
