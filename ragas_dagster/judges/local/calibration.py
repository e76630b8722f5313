"""The fitted logistic models. `benchmarks/fit_judge.py` writes their coefficients."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

COEFFICIENTS = Path(__file__).with_name("coefficients.json")

Signals = dict[str, float]


def term(name: str, signals: Mapping[str, float]) -> float:
    """A signal, or a product of signals such as `chinese*cosine`."""
    return 1.0 if name == "intercept" else math.prod(signals[factor] for factor in name.split("*"))


@dataclass(frozen=True)
class Calibration:
    models: Mapping[str, Mapping[str, float]]
    """For each model, its `intercept` and the weight of each term that it reads."""

    def chance(self, model: str, signals: Signals) -> float:
        odds = sum(weight * term(name, signals) for name, weight in self.models[model].items())
        return 1 / (1 + math.exp(-max(-30.0, min(30.0, odds))))


@cache
def shipped() -> Calibration:
    return Calibration(json.loads(COEFFICIENTS.read_bytes()))
