"""Fitting the local judge's threshold to labels, and trying the result on labels that it was not fitted on."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, logit

from ragas_dagster.analysis.calibration import IntervalEstimate
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Record

FEWEST_LABELS, FEWEST_OF_A_KIND = 30, 8
_FOLDS, _ROUNDS, _DRAWS = 5, 10, 2000
_EDGE = 0.005
"""A confidence is stored to three places, so nothing is known of chances nearer to 0 or 1."""


@dataclass(frozen=True)
class Label:
    chance: float
    """The judge's, that the claim is supported. For an answer, that of its weakest claim."""
    supported: bool
    group: str
    """Labels on the same question stay together."""
    blind: bool
    """It is of a random sample. People correct what they think is wrong, so a correction can test nothing."""


class ThresholdFit(Record):
    before: float
    after: float | None
    """`None` if the judge's chances do not rise with the labels."""
    blind_labels: int
    other_labels: int
    accuracy_before: float
    accuracy_after: float
    """Balanced accuracy on the blind labels, each judged by a threshold that was fitted without its question."""
    gain: IntervalEstimate

    @property
    def better(self) -> bool:
        """Beyond chance: otherwise a threshold that is already right would be moved by noise half of the time."""
        return self.after is not None and self.gain.low > 0


def fit_threshold(labels: Sequence[Label], current: float) -> ThresholdFit:
    blind = [label for label in labels if label.blind]
    supported = sum(label.supported for label in blind)
    if len(blind) < FEWEST_LABELS or min(supported, len(blind) - supported) < FEWEST_OF_A_KIND:
        raise InputError(
            f"A new threshold is tried on answers that were drawn at random: at least {FEWEST_LABELS}, of which "
            f"{FEWEST_OF_A_KIND} are grounded and {FEWEST_OF_A_KIND} are not. There are {supported} and "
            f"{len(blind) - supported}. Draw more with `ragas-dagster audit --mode all`, and read the sheet back."
        )
    # Corrections lean towards the judge's mistakes, and so count only if the fit is no worse for them.
    fits = [_tried(own, current) for own in ([labels, blind] if len(blind) < len(labels) else [blind])]
    return max(fits, key=lambda fit: fit.accuracy_after)


def _tried(labels: Sequence[Label], current: float) -> ThresholdFit:
    chances, truth, blind = (np.array([getattr(x, name) for x in labels]) for name in ("chance", "supported", "blind"))
    groups, random = np.unique([label.group for label in labels], return_inverse=True)[1], np.random.default_rng(0)
    before, after = ((chances >= current) == truth).astype(float), np.zeros(len(labels))
    for _ in range(_ROUNDS):
        folds = (random.permutation(groups.max() + 1) % _FOLDS)[groups]
        for held in (folds == fold for fold in range(_FOLDS)):
            threshold = _fitted(chances[~held], truth[~held]) or current
            after[held] += ((chances[held] >= threshold) == truth[held]) / _ROUNDS
    tested = np.unique(groups[blind], return_inverse=True)[1]
    draws = random.multinomial(tested.max() + 1, np.full(tested.max() + 1, 1 / (tested.max() + 1)), _DRAWS)[:, tested]
    truth, before, after, once = truth[blind], before[blind], after[blind], np.ones((1, len(tested)))
    low, high = np.nanquantile(_balanced(after - before, truth, draws), [0.025, 0.975])
    return ThresholdFit(
        before=current,
        after=_fitted(chances, np.array([label.supported for label in labels])),
        blind_labels=len(truth),
        other_labels=len(labels) - len(truth),
        accuracy_before=_balanced(before, truth, once)[0],
        accuracy_after=_balanced(after, truth, once)[0],
        gain=IntervalEstimate(value=_balanced(after - before, truth, once)[0], low=low, high=high),
    )


def _fitted(chances: NDArray[np.float64], truth: NDArray[np.bool_]) -> float | None:
    """Where a logistic fit, with both kinds weighed alike, is even. The best cut itself would follow the noise."""
    from sklearn.linear_model import LogisticRegression

    if truth.all() or not truth.any():
        return None
    model = LogisticRegression(class_weight="balanced").fit(logit(chances.clip(_EDGE, 1 - _EDGE))[:, None], truth)
    slope, intercept = model.coef_[0, 0], model.intercept_[0]
    return round(float(np.clip(expit(-intercept / slope), 0.02, 0.98)), 2) if slope > 0 else None


def _balanced(
    right: NDArray[np.float64], truth: NDArray[np.bool_], weights: NDArray[np.float64] | NDArray[np.int64]
) -> NDArray[np.float64]:
    """The mean over the two kinds, for each row of weights. It is NaN for a row that lacks a kind."""
    with np.errstate(invalid="ignore"):
        means = [weights[:, kind] @ right[kind] / weights[:, kind].sum(axis=1) for kind in (truth, ~truth)]
    return np.asarray(np.mean(means, axis=0))
