"""How often does the audit's corrected 95% interval cover the true mean, under judges that are biased?"""

import argparse
import json
from collections.abc import Callable
from itertools import product

import numpy as np

from ragas_dagster.analysis.calibration import corrected_mean, wilson

Judge = Callable[[np.ndarray, np.random.Generator], np.ndarray]

JUDGES: dict[str, Judge] = {
    "lenient: passes 40% of wrong answers": lambda right, draw: draw.random(len(right)) < np.where(right, 0.95, 0.4),
    "keen: passes 15% of wrong answers": lambda right, draw: draw.random(len(right)) < np.where(right, 0.99, 0.15),
    "harsh: fails 30% of right answers": lambda right, draw: draw.random(len(right)) < np.where(right, 0.7, 0.05),
    "graded: 0.55 if wrong, 0.9 if right": lambda right, draw: draw.normal(0.55 + 0.35 * right, 0.15).clip(0, 1),
    "blind: about 0.9 whatever it reads": lambda right, draw: draw.beta(8, 1, len(right)),
}


def simulate(judge: Judge, truth: float, samples: int, verdicts: int, trials: int, seed: int = 0) -> dict[str, float]:
    draw, results = np.random.default_rng(seed), []
    for _ in range(trials):
        right = draw.random(samples) < truth
        scores = judge(right, draw).astype(float)
        corrected, alone = (
            corrected_mean(scores[:verdicts], right[:verdicts], scores),
            wilson(right[:verdicts].mean(), verdicts),
        )
        width = (corrected.high - corrected.low) / (alone.high - alone.low)
        results.append(
            (corrected.low <= truth <= corrected.high, scores.mean() - truth, corrected.value - truth, width)
        )
    names = ("covered", "judge_bias", "corrected_bias", "width_against_verdicts_alone")
    return dict(zip(names, np.mean(results, axis=0).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=5000)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    results = [
        {"judge": name, "true_mean": truth, "samples": samples, "verdicts": verdicts}
        | simulate(JUDGES[name], truth, samples, verdicts, options.trials)
        for name, truth, (samples, verdicts) in product(JUDGES, (0.6, 0.8), ((100, 50), (1000, 50), (1000, 200)))
    ]
    if options.json:
        print(json.dumps(results, indent=2))
        return
    for row in results:
        print(
            "{judge:<38} mean {true_mean}, {verdicts:>3} of {samples:>4}: covered {covered:.1%}, bias {judge_bias:+.3f}"
            " corrected to {corrected_bias:+.3f}, width {width_against_verdicts_alone:.2f}".format(**row)
        )


if __name__ == "__main__":
    main()
