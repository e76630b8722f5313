"""Logistic regression on labelled bags: one claim, or an answer that is sound if all its claims are."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from ragas_dagster.judges.local.calibration import term


@dataclass(frozen=True)
class Bag:
    signals: Sequence[Mapping[str, float]]
    sound: bool
    weight: float = 1.0
    fold: int = 0


def balanced(bags: Sequence[Bag], total: float, sound_share: float = 0.5) -> list[Bag]:
    """The bags, weighted so that together they count as `total`, and the sound ones as `sound_share` of that."""
    sums = {label: sum(bag.weight for bag in bags if bag.sound == label) for label in {bag.sound for bag in bags}}
    shares = {True: sound_share, False: 1 - sound_share}
    return [
        Bag(bag.signals, bag.sound, bag.weight * total * shares[bag.sound] / sums[bag.sound], bag.fold) for bag in bags
    ]


def fit(bags: Sequence[Bag], signs: Mapping[str, int], penalty: float) -> dict[str, float]:
    """`signs` names the signals, each with the only direction in which it may count; 0 for either."""
    bags = [bag for bag in bags if bag.signals]
    table = np.array([[1.0, *(term(name, signals) for name in signs)] for bag in bags for signals in bag.signals])
    owner = np.repeat(np.arange(len(bags)), [len(bag.signals) for bag in bags])
    starts = np.flatnonzero(np.diff(owner, prepend=-1))
    labels, weights = np.array([bag.sound for bag in bags], float), np.array([bag.weight for bag in bags])
    free = np.array([0.0, *[1.0] * len(signs)])

    def loss(coefficients: np.ndarray) -> tuple[float, np.ndarray]:
        odds = table @ coefficients
        # A smooth minimum: an answer is as sound as its weakest claim.
        lowest = np.minimum.reduceat(odds, starts)
        pull = np.exp(-3 * (odds - lowest[owner]))
        total = np.add.reduceat(pull, starts)
        weakest = lowest - np.log(total) / 3
        value = weights @ (np.logaddexp(0, weakest) - labels * weakest) + penalty * free @ coefficients**2 / 2
        slope = (weights * (expit(weakest) - labels) / total)[owner] * pull
        return value, slope @ table + penalty * free * coefficients

    bounds = [(None, None), *({1: (0, None), -1: (None, 0), 0: (None, None)}[sign] for sign in signs.values())]
    best = minimize(
        loss,
        np.zeros(len(bounds)),
        jac=True,
        method="L-BFGS-B",
        bounds=bounds,
        options={"ftol": 1e-13, "maxiter": 3000},
    ).x
    return {
        name: round(float(value), 3) for name, value in zip(("intercept", *signs), best, strict=True) if round(value, 3)
    }
