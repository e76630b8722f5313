"""The fitted logistic models. `benchmarks/fit_judge.py` writes their coefficients."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

COEFFICIENTS = Path(__file__).with_name("coefficients.json")

Signals = dict[str, float]


@dataclass(frozen=True)
class Calibration:
    models: Mapping[str, Mapping[str, float]]
    """For each model, its `intercept` and the weight of each signal that it reads."""

    def chance(self, model: str, signals: Signals) -> float:
        odds = sum(
            weight * (1 if name == "intercept" else signals[name]) for name, weight in self.models[model].items()
        )
        return 1 / (1 + math.exp(-max(-30.0, min(30.0, odds))))


@cache
def shipped() -> Calibration:
    return Calibration(json.loads(COEFFICIENTS.read_bytes()))
