"""The rules that decide whether a run passes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean

import numpy as np

from ragas_dagster.analysis.drift import Change, Pair, gains, gated_number
from ragas_dagster.analysis.paired import ALPHA, drop_p_values
from ragas_dagster.findings import Failed
from ragas_dagster.metrics import Metric
from ragas_dagster.records import Record
from ragas_dagster.scores import ScoredSample, Scores
from ragas_dagster.settings.gate import GateSettings

_DROP_THAT_MATTERS = 0.05
_FEWEST_PAIRS = 5
"""With fewer, no paired test can reach 5%: all four of four getting worse has a chance of 1 in 16."""
_CORRECT = 0.5
_ROUNDING = 1e-9


class Outcome(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    INCONCLUSIVE = "inconclusive"

    @property
    def exit_code(self) -> int:
        return {"pass": 0, "fail": 1, "inconclusive": 3}[self]


class Ruling(Record):
    """What one rule says, of one metric or of the whole run. A rule that was skipped has no outcome."""

    rule: str
    metric: str | None = None
    outcome: Outcome | None
    message: str
    underpowered: bool = False
    """No drop was found, and the interval still includes one that matters."""


def overall(rulings: Sequence[Ruling]) -> Outcome:
    """A run that is broken is inconclusive whatever its numbers say; a sound run fails if any rule does."""
    if any(r.outcome is Outcome.INCONCLUSIVE and r.rule in ("max_failed", "version", "judge") for r in rulings):
        return Outcome.INCONCLUSIVE
    outcomes = {ruling.outcome for ruling in rulings}
    return next((outcome for outcome in (Outcome.FAIL, Outcome.INCONCLUSIVE) if outcome in outcomes), Outcome.PASS)


def max_failed(scores: Scores, allowed: float) -> Ruling:
    failures = [row.failure for row in scores.rows if row.failure is not None]
    message = f"{len(failures)} of {len(scores.rows)} rows failed to replay or score; {allowed:.0%} may."
    broken = scores.failed_share > allowed + _ROUNDING or len(failures) == len(scores.rows)
    return Ruling(
        rule="max_failed",
        outcome=Outcome.INCONCLUSIVE if broken else Outcome.PASS,
        message=f"{message} The first: {failures[0]}" if failures else message,
    )


@dataclass(frozen=True)
class Gate:
    settings: GateSettings
    metrics: Mapping[str, Metric]
    scores: Scores
    baseline: Scores | None
    pairs: Sequence[Pair]
    changes: Mapping[str, Change]

    def rulings(self) -> list[Ruling]:
        found = [*self._floors(), *self._must_pass(), *self._against_baseline()]
        if not any(ruling.outcome for ruling in found) and (self.baseline or not self._scored_anything()):
            found.append(_ruling("coverage", None, Outcome.INCONCLUSIVE, "No gated metric has any row to judge."))
        if self.scores.provenance and (mismatch := self.scores.provenance.mismatch):
            found.append(
                _ruling("version", None, Outcome.INCONCLUSIVE, f"The answers are not this commit's: {mismatch}.")
            )
        return [max_failed(self.scores, self.settings.max_failed), *found]

    def _scored_anything(self) -> bool:
        return any(self._numbers(self.scores, name) for name in self.settings.metrics)

    def _numbers(self, scores: Scores | None, name: str) -> list[float]:
        values = (gated_number(row, self.metrics[name]) for row in scores.rows) if scores else ()
        return [value for value in values if value is not None]

    def _floors(self) -> Iterator[Ruling]:
        for name, floor in self.settings.floors.items():
            numbers, lower = self._numbers(self.scores, name), self.metrics[name].lower_is_better
            if not numbers:
                blind = any(row.number(name) is not None for row in self.scores.rows)
                expected = name in self.settings.floor or (name in self.scores.metrics and not blind)
                yield self._without_rows("floor", name, expected=expected)
                continue
            failures = sum(isinstance(row.values[name], Failed) for row in self.scores.rows)
            mean, worst = fmean(numbers), fmean([*numbers, *[float(lower)] * failures])
            short, short_at_worst = ((value - floor) * (1 if lower else -1) > _ROUNDING for value in (mean, worst))
            message = f"{name} is {mean:.3f}; its {'ceiling' if lower else 'floor'} is {floor:g}."
            if short_at_worst and not short:
                message += f" The {failures} rows that failed could take it past that."
            yield _ruling("floor", name, _outcome(short, short_at_worst), message)

    def _must_pass(self) -> Iterator[Ruling]:
        if marked := [row for row in self.scores.rows if row.sample.must_pass]:
            broken = [f"{row.sample.id} ({row.sample.question}) {fault}" for row in marked if (fault := _fault(row))]
            message = f"{len(marked) - len(broken)} of {len(marked)} must-pass questions passed."
            yield _ruling("must_pass", None, _outcome(bool(broken)), " ".join([message, *(f"{b}." for b in broken)]))

    def _against_baseline(self) -> Iterator[Ruling]:
        if self.baseline is None:
            yield _ruling("max_drop", None, None, "There is no baseline, so this run is judged on floors alone.")
            return
        rows = len(self.scores.rows)
        if len(self.pairs) < max(min(_FEWEST_PAIRS, rows), self.settings.min_shared * rows):
            message = (
                f"Only {len(self.pairs)} of {rows} questions are in the baseline too. Evaluate it on this eval set."
            )
            yield _ruling("max_drop", None, Outcome.INCONCLUSIVE, message)
            return
        yield from self._drops()
        for name, wanted in self.settings.gains.items():
            if name not in self.changes:
                yield self._without_rows("min_gain", name, expected=name in self.settings.min_gain)
                continue
            gain = float(np.nanmean(gains(self.pairs, self.metrics[name])))
            message = f"{name} gained {gain:+.3f}; {wanted:g} is required."
            yield _ruling("min_gain", name, _outcome(gain < wanted - _ROUNDING), message)

    def _drops(self) -> Iterator[Ruling]:
        tested = [name for name in self.settings.metrics if name in self.changes]
        chances, chances_at_worst = (self._p_values(tested, worst_case=worst) for worst in (False, True))
        for name in self.settings.metrics:
            if name not in tested:
                yield self._without_rows("max_drop", name, expected=False)
                continue
            change, tolerated = self.changes[name], self.settings.tolerated_drop(name)
            dropped, doubtful = chances[name] <= ALPHA, chances_at_worst[name] <= ALPHA
            message = (
                f"{name} went from {change.before:.3f} to {change.after:.3f} on {change.pairs} shared questions "
                f"({len(change.worse)} worse, {len(change.better)} better; p = {chances[name]:.2g})."
            )
            worst_drop = change.high if self.metrics[name].lower_is_better else -change.low
            underpowered = not dropped and worst_drop >= max(_DROP_THAT_MATTERS, tolerated)
            if doubtful and not dropped:
                message += " Counting the questions that now fail, it dropped."
            elif underpowered:
                message += f" The set is too small to tell: a drop of up to {worst_drop:.2f} is possible."
                doubtful = self.settings.require_power
            outcome = _outcome(dropped, doubtful)
            yield Ruling(rule="max_drop", metric=name, outcome=outcome, message=message, underpowered=underpowered)

    def _p_values(self, names: Sequence[str], *, worst_case: bool) -> dict[str, float]:
        margins = [
            gains(self.pairs, self.metrics[name], worst_case=worst_case) + self.settings.tolerated_drop(name)
            for name in names
        ]
        return dict(zip(names, drop_p_values(np.column_stack(margins)).tolist(), strict=True)) if names else {}

    def _without_rows(self, rule: str, name: str, *, expected: bool) -> Ruling:
        before, now = self._numbers(self.baseline, name), self._numbers(self.scores, name)
        if now:
            why = "no question has a comparable score in both runs" if before else "the baseline does not have it"
            return _ruling(rule, name, None, f"{name} is skipped: {why}.")
        why = self.scores.skipped.get(name, "no row has a score that counts")
        if expected or (before and why != "not chosen"):
            return _ruling(rule, name, Outcome.INCONCLUSIVE, f"{name} is gated and cannot be judged: {why}.")
        return _ruling(rule, name, None, f"{name} is skipped: {why}.")


def _ruling(rule: str, metric: str | None, outcome: Outcome | None, message: str) -> Ruling:
    return Ruling(rule=rule, metric=metric, outcome=outcome, message=message)


def _outcome(failed: bool, doubtful: bool = False) -> Outcome:
    return Outcome.FAIL if failed else Outcome.INCONCLUSIVE if doubtful else Outcome.PASS


def _fault(row: ScoredSample) -> str | None:
    correctness = None if row.blind_reference else row.number("answer_correctness")
    if row.failure is not None or all(row.number(name) is None for name in row.values):
        return "is unscored"
    if row.hallucinated:
        return "is hallucinated"
    if row.number("refusal_rate") == 1:
        return "is refused"
    return "is wrong" if correctness is not None and correctness < _CORRECT else None
