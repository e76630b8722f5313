"""The gate on conversations and on segments: seeded simulations with three gated metrics, through all of `compare`.

In a chat, a conversation goes well or badly as a whole, and each run draws that anew. In the segments, some answers get
fresh scores in the second run; in a regression, half of one segment's answers then score 0.
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.stats import binomtest

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.gate import DRAWS, METRICS, SETTINGS
from ragas_dagster.analysis.comparison import Baseline, Comparison, compare
from ragas_dagster.analysis.paired import ALPHA
from ragas_dagster.core.records import Sample
from ragas_dagster.core.scores import ScoredSample, Scores
from ragas_dagster.project.settings import Settings

CONVERSATIONS, LONGEST = 30, 8
SEGMENTS, QUESTIONS = 10, 20
KINDS = ("right or wrong", "smooth")
VARYING = (0.3, 1.0)
BY_TENANT = SETTINGS.changed({"segments": ["tenant"]})


def compared(before: np.ndarray, after: np.ndarray, samples: Sequence[Sample], settings: Settings) -> Comparison:
    def scores(values: np.ndarray) -> Scores:
        rows = zip(samples, values.tolist(), strict=True)
        scored = (ScoredSample(sample=sample, values=dict(zip(METRICS, row, strict=True))) for sample, row in rows)
        return Scores(metrics=METRICS, rows=tuple(scored))

    return compare(scores(after), Baseline("before", scores(before)), settings)


def chat(kind: str, trials: int) -> dict[str, float]:
    """How often an unchanged system fails, and how often the interval of its change holds 0."""
    random, counts = np.random.default_rng([11, KINDS.index(kind)]), Counter[str]()

    def answers(owners: np.ndarray) -> np.ndarray:
        """Four turns in five get their conversation's scores, and the others their own."""
        shared, own = DRAWS[kind](random, CONVERSATIONS)[owners], DRAWS[kind](random, len(owners))
        return np.where(random.random((len(owners), 1)) < 0.8, shared, own)

    for _ in range(trials):
        owners = np.repeat(np.arange(CONVERSATIONS), random.integers(1, LONGEST + 1, CONVERSATIONS))
        before, after = answers(owners), answers(owners)
        for suffix, named in {"": True, "_without_clusters": False}.items():
            samples = [
                Sample(id=str(n), question=f"Question {n}", conversation=str(owner) if named else None)
                for n, owner in enumerate(owners)
            ]
            result = compared(before, after, samples, SETTINGS)
            change = result.changes[METRICS[0]]
            counts[f"false_alarms{suffix}"] += result.outcome != "pass"
            counts[f"covered{suffix}"] += change.low <= 0 <= change.high
    return {name: count / trials for name, count in counts.items()}


def segments(kind: str, varying: float, trials: int) -> dict[str, float]:
    """A regression counts as caught if the run fails and names that segment."""
    random, counts = np.random.default_rng([12, KINDS.index(kind), round(100 * varying)]), Counter[str]()
    size = SEGMENTS * QUESTIONS
    samples = [Sample(id=str(n), question=f"Question {n}", columns={"tenant": n // QUESTIONS}) for n in range(size)]
    for _ in range(trials):
        before = DRAWS[kind](random, size)
        after = np.where(random.random((size, 1)) < varying, DRAWS[kind](random, size), before)
        counts["false_alarms"] += compared(before, after, samples, BY_TENANT).outcome != "pass"
        tenant = random.integers(SEGMENTS)
        after[tenant * QUESTIONS + random.permutation(QUESTIONS)[: QUESTIONS // 2]] = 0
        result = compared(before, after, samples, BY_TENANT)
        named = {item.segment for item in result.reasons() if item.segment}
        counts["caught"] += result.outcome == "fail" and f"tenant={tenant}" in named
        counts["another_named"] += bool(named - {f"tenant={tenant}"})
        counts["caught_without_segments"] += compared(before, after, samples, SETTINGS).outcome == "fail"
    return {name: count / trials for name, count in counts.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=300)
    trials = parser.parse_args().trials
    results = {f"chat, {kind}": chat(kind, trials) for kind in KINDS}
    for kind, varying in ((kind, varying) for varying in VARYING for kind in KINDS):
        results[f"segments, {kind}, {varying:.0%} vary"] = segments(kind, varying, trials)
    for rates in results.values():
        interval = binomtest(round(rates["false_alarms"] * trials), trials).proportion_ci()
        rates |= {"false_alarms_low": interval.low, "false_alarms_high": interval.high}
    print(json.dumps(results, indent=2))
    missed = any(results[f"segments, {kind}, {VARYING[0]:.0%} vary"]["caught"] < 0.9 for kind in KINDS)
    sys.exit(missed or any(rates["false_alarms_low"] > ALPHA for rates in results.values()))


if __name__ == "__main__":
    main()
