"""The gate on conversations and on segments: seeded simulations with three gated metrics.

In a chat, a conversation goes well or badly as a whole, and each run draws that anew. In the segments, some answers get
fresh scores in the second run; in a regression, half of one segment's answers then score 0.

The trials call the gate's test directly. The first few of each case are checked against the whole of `compare`.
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

from benchmarks.gate import CHECKED_ELSEWHERE, DRAWS, METRICS, SETTINGS
from ragas_dagster.analysis.comparison import Baseline, Comparison, compare
from ragas_dagster.analysis.paired import ALPHA, Block, drop_p_values, interval, joint_p_values, numbered
from ragas_dagster.core.means import by_cluster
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

    for trial in range(trials):
        owners = np.repeat(np.arange(CONVERSATIONS), random.integers(1, LONGEST + 1, CONVERSATIONS))
        before, after = answers(owners), answers(owners)
        for suffix, clusters in {"": owners, "_without_clusters": np.arange(len(owners))}.items():
            names = list(map(str, clusters))
            failed = bool(drop_p_values((after - before).round(4), clusters=numbered(names)).min() <= ALPHA)
            low, high = interval(np.array(by_cluster((after - before)[:, 0].tolist(), names)))
            counts[f"false_alarms{suffix}"] += failed
            counts[f"covered{suffix}"] += low <= 0 <= high
            if trial < CHECKED_ELSEWHERE:
                samples = [Sample(id=str(n), question=f"Turn {n}", conversation=name) for n, name in enumerate(names)]
                result = compared(before, after, samples, SETTINGS)
                assert (result.outcome != "pass", result.changes[METRICS[0]].low) == (failed, low)
    return {name: count / trials for name, count in counts.items()}


def segments(kind: str, varying: float, trials: int) -> dict[str, float]:
    """A regression counts as caught if the run fails and names that segment."""
    random, counts = np.random.default_rng([12, KINDS.index(kind), round(100 * varying)]), Counter[str]()
    size = SEGMENTS * QUESTIONS
    samples = [Sample(id=f"{n:03}", question=f"Question {n}", columns={"tenant": n // QUESTIONS}) for n in range(size)]
    rows = np.arange(size)

    def verdict(before: np.ndarray, after: np.ndarray, *, check: bool) -> tuple[bool, set[int]]:
        """Whether the run fails, and the segments that it names."""
        gains = (after - before).round(4)
        parts = [Block(gains[own], own) for own in rows.reshape(SEGMENTS, QUESTIONS)]
        whole, by_part, _ = joint_p_values(Block(gains, rows), parts)
        named = {tenant for tenant, p_values in enumerate(by_part) if p_values.min() <= ALPHA}
        failed = bool(named or whole.min() <= ALPHA)
        if check:
            result = compared(before, after, samples, BY_TENANT)
            broken = {int(segment.value) for segment in result.segments if segment.status == "broken"}
            assert (result.outcome != "pass", broken) == (failed, named)
        return failed, named

    for trial in range(trials):
        before = DRAWS[kind](random, size)
        after = np.where(random.random((size, 1)) < varying, DRAWS[kind](random, size), before)
        counts["false_alarms"] += verdict(before, after, check=trial < CHECKED_ELSEWHERE)[0]
        tenant = int(random.integers(SEGMENTS))
        after[tenant * QUESTIONS + random.permutation(QUESTIONS)[: QUESTIONS // 2]] = 0
        _, named = verdict(before, after, check=trial < CHECKED_ELSEWHERE)
        counts["caught"] += tenant in named
        counts["another_named"] += bool(named - {tenant})
        counts["caught_without_segments"] += bool(drop_p_values((after - before).round(4)).min() <= ALPHA)
    return {name: count / trials for name, count in counts.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=1000)
    trials = parser.parse_args().trials
    results = {f"chat, {kind}": chat(kind, trials) for kind in KINDS}
    for kind, varying in ((kind, varying) for varying in VARYING for kind in KINDS):
        results[f"segments, {kind}, {varying:.0%} vary"] = segments(kind, varying, trials)
    for rates in results.values():
        bounds = binomtest(round(rates["false_alarms"] * trials), trials).proportion_ci()
        rates |= {"false_alarms_low": bounds.low, "false_alarms_high": bounds.high}
    print(json.dumps(results, indent=2))
    missed = any(results[f"segments, {kind}, {VARYING[0]:.0%} vary"]["caught"] < 0.9 for kind in KINDS)
    sys.exit(missed or any(rates["false_alarms_low"] > ALPHA for rates in results.values()))


if __name__ == "__main__":
    main()
