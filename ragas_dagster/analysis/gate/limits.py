"""Rules on how long the answers took and what they cost."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ragas_dagster.analysis.drift import Pair
from ragas_dagster.analysis.gate.chance import Check
from ragas_dagster.analysis.gate.protocol import Runs
from ragas_dagster.analysis.gate.rulings import ROUNDING, Outcome, Reason, Ruling, outcome_of, ruling
from ragas_dagster.analysis.messages import Message, message
from ragas_dagster.analysis.paired import Floats
from ragas_dagster.core.records import Sample

_LARGE = 2
_TIMER_NOISE = 0.05
"""Seconds. A quick function's time doubles whenever the machine is busy."""


@dataclass(frozen=True)
class Ratio:
    before: float
    after: float
    statistic: str
    questions: int

    def exceeds(self, limit: float, noise: float) -> bool:
        return self.after > self.before * limit + ROUNDING and self.after - self.before > noise


@dataclass(frozen=True)
class Limit:
    rule: Literal["max_latency", "max_cost"]
    field: str
    """Of a sample."""
    ratio_of: tuple[str, ...]
    noise: float = 0

    def apply(self, runs: Runs) -> Iterator[Ruling]:
        for kind, limit in getattr(runs.settings, self.rule).limits.items():
            if kind != "ratio":
                yield self._absolute(runs, kind, limit)
            elif runs.comparable:
                yield self._relative(runs, limit)

    def margins(self, runs: Runs) -> dict[Check, Floats]:
        """By how much each row stays within each limit. One answer in twenty may be above `p95`."""

        def taken(sample: Sample) -> float:
            return np.nan if sample.error or not (own := self._values([sample])) else float(np.mean(own))

        now = np.array([taken(row.sample) for row in runs.scores.rows])
        before = runs.by_row([taken(pair.before.sample) for pair in runs.pairs])
        found: dict[Check, Floats] = {}
        for kind, limit in getattr(runs.settings, self.rule).limits.items():
            above = np.where(np.isnan(now), np.nan, now > limit)
            found[self.rule, kind] = {"mean": limit - now, "p95": 0.05 - above, "ratio": limit * before - now}[kind]
        return found

    def large_change(self, runs: Runs) -> Iterator[Message]:
        """Where no ratio is set, a doubling or a halving is still worth a note."""
        for ratio in [] if getattr(runs.settings, self.rule).ratio else self._ratios(runs, runs.pairs):
            low, high = sorted((ratio.before, ratio.after))
            if high >= low * _LARGE and high - low > self.noise:
                yield message("note.large_change", rule=self.rule, field=self.field, **vars(ratio))
                return

    def _absolute(self, runs: Runs, statistic: str, limit: float) -> Ruling:
        answered = [row.sample for row in runs.scores.rows if row.sample.error is None]
        measured = [own for sample in answered if (own := self._values([sample]))]
        if not _enough(len(measured), len(answered), runs):
            return self._not_measured(statistic)
        value = _statistic(statistic, np.concatenate(measured).tolist())
        values = {"field": self.field, "statistic": statistic, "value": value}
        outcome, fields = outcome_of(failed=value > limit + ROUNDING), {"limit": limit, "questions": len(measured)}
        return ruling(self.rule, outcome, Reason.LIMIT_MEASURED, values, part=statistic, **fields)

    def _relative(self, runs: Runs, limit: float) -> Ruling:
        """Against the anchor too, so that steps which are each within the limit do not add up."""
        if not (ratios := self._ratios(runs, runs.pairs)):
            return self._not_measured("ratio")
        found = [(ratio, "baseline") for ratio in ratios]
        found += [(ratio, "anchor") for pairs in runs.anchor[:1] for ratio in self._ratios(runs, pairs)]
        over = [item for item in found if item[0].exceeds(limit, self.noise)]
        ratio, against = (over or found)[0]
        values = {"field": self.field, "against": against, **vars(ratio)}
        fields = {"part": "ratio", "limit": limit, "questions": ratio.questions}
        return ruling(self.rule, outcome_of(failed=bool(over)), Reason.RATIO_MEASURED, values, **fields)

    def _ratios(self, runs: Runs, pairs: Iterable[Pair]) -> list[Ratio]:
        asked = [(p.before.sample, p.after.sample) for p in pairs]
        answered = [both for both in asked if not any(sample.error for sample in both)]
        measured = [both for both in answered if all(self._values([sample]) for sample in both)]
        if not _enough(len(measured), len(answered), runs):
            return []
        before, after = map(self._values, zip(*measured, strict=True))
        return [Ratio(_statistic(s, before), _statistic(s, after), s, len(measured)) for s in self.ratio_of]

    def _values(self, samples: Iterable[Sample]) -> list[float]:
        given = (getattr(answer, self.field) for sample in samples for answer in sample.answers)
        return [value for value in given if value is not None]

    def _not_measured(self, part: str) -> Ruling:
        return ruling(self.rule, Outcome.INCONCLUSIVE, Reason.NOT_MEASURED, {"field": self.field}, part=part)


LATENCY = Limit("max_latency", "latency_seconds", ("median", "p95"), _TIMER_NOISE)
COST = Limit("max_cost", "cost", ("mean",))
TOKENS = Limit("max_cost", "tokens", ("mean",))


def large_changes(runs: Runs) -> list[Message]:
    return [*LATENCY.large_change(runs), *(list(COST.large_change(runs)) or TOKENS.large_change(runs))]


def _enough(measured: int, answered: int, runs: Runs) -> bool:
    return measured >= max(1, (1 - runs.settings.max_failed) * answered - ROUNDING)


def _statistic(name: str, values: list[float]) -> float:
    return float(np.mean(values) if name == "mean" else np.quantile(values, {"median": 0.5, "p95": 0.95}[name]))
