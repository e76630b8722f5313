"""The rules as they apply to each segment. A segment has its objections, or else one ruling on how it ended."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.special import bdtrc

from ragas_dagster.analysis.gate.chance import Chances, Check, chances
from ragas_dagster.analysis.gate.changes import DROP_THAT_MATTERS, MinGain, drops, possible_drop, tested_changes
from ragas_dagster.analysis.gate.floors import Floors
from ragas_dagster.analysis.gate.limits import COST, LATENCY, Limit
from ragas_dagster.analysis.gate.protocol import Runs
from ragas_dagster.analysis.gate.rulings import Outcome, Reason, Ruling, doubt, ruling
from ragas_dagster.analysis.gate.soundness import max_failed
from ragas_dagster.analysis.messages import ENGLISH
from ragas_dagster.analysis.paired import ALPHA, FEWEST_PAIRS
from ragas_dagster.analysis.segments import find_segments

_LIMITS: dict[str, Floors | MinGain | Limit] = {
    "floor": Floors(),
    "min_gain": MinGain(),
    "max_latency": LATENCY,
    "max_cost": COST,
}
_FAILURES_BY_CHANCE = 0.001
"""How often rows that fail at random may seem to gather in any one segment."""


class MaxDrop:
    """All that rests on the gate's one test: drops in the whole run, and the rules that apply to each segment."""

    def apply(self, runs: Runs) -> Iterator[Ruling]:
        limits = [rule for name, rule in _LIMITS.items() if name in runs.settings.by_segment and runs.segments]
        found = chances(runs, {check: own for rule in limits for check, own in rule.margins(runs).items()})
        if runs.comparable:
            yield from drops(runs, found.whole)
        if runs.settings.by_segment:
            yield from _each_segment(runs, limits, found)
        yield from _vanished(runs)


def _each_segment(runs: Runs, limits: Sequence[Floors | MinGain | Limit], found: Chances) -> Iterator[Ruling]:
    failing, _ = _failing(runs)
    rate = failing / len(set(runs.clusters))
    for members in runs.segments:
        part, p_values = runs.parts[members.name], found.segments.get(members.name, {})
        said = [*_failed_rows(part, rate, len(runs.segments))]
        if runs.comparable and "max_drop" in runs.settings.by_segment:
            said += [
                item
                for item in tested_changes(part, p_values)
                if item.outcome is Outcome.FAIL or item.rule == "coverage"
            ]
            said += [] if said else _unconfirmed_drops(part)
        said += [item for rule in limits for item in _beyond_chance(list(rule.apply(part)), p_values)]
        for item in said or [_ending(runs, part, small=members.name in found.too_small)]:
            yield _of_segment(item, members.name)


def _ending(runs: Runs, part: Runs, *, small: bool) -> Ruling:
    questions = len(part.pairs if runs.settings.by_segment == ("max_drop",) else part.scores.rows)
    if not small:
        return ruling("segment", Outcome.PASS, Reason.SEGMENT_HELD, {"n": questions}, questions=questions)
    if not runs.comparable and "max_drop" in runs.settings.by_segment:
        return ruling("segment", None, Reason.NOT_COMPARABLE if runs.baseline else Reason.NO_BASELINE, {})
    return ruling("segment", _unchecked(runs), Reason.SEGMENT_TOO_SMALL, {}, questions=questions)


def _unchecked(runs: Runs) -> Outcome | None:
    return Outcome.INCONCLUSIVE if runs.settings.require_power else None


def _unconfirmed_drops(part: Runs) -> Iterator[Ruling]:
    """Among many small segments some fall by chance, so only a drop that is large by its whole interval is named."""
    for name in (name for name in part.tested if name in part.changes):
        change = part.changes[name]
        least, _, _ = possible_drop(change, part.metrics[name])
        if least > part.settings.tolerated_drop(name) + DROP_THAT_MATTERS * change.width:
            values = change.model_dump(include={"before", "after", "pairs"})
            fields = {"metric": name, "questions": change.pairs, "underpowered": True}
            yield ruling("max_drop", _unchecked(part), Reason.SEGMENT_DROP_UNCONFIRMED, values, **fields)


def _beyond_chance(rulings: Sequence[Ruling], p_values: dict[Check, float]) -> Iterator[Ruling]:
    """A mean of a few questions strays, so a limit is broken only where the test confirms the miss.

    A limit that cannot be applied to a segment, such as faithfulness to unanswerable questions, is only not checked.
    """
    for item in rulings:
        if item.outcome is Outcome.FAIL:
            confirmed = p_values.get((item.rule, item.metric or item.part or ""), 1) <= ALPHA
            yield item if confirmed else item.model_copy(update={"outcome": None, "unconfirmed": True})
        elif item.blocks:
            yield item.model_copy(update={"outcome": None})


def _failing(runs: Runs) -> tuple[int, int]:
    """How many clusters have a row that failed, and how many there are."""
    failed = np.array([row.failure is not None for row in runs.scores.rows])
    return len(set(np.array(runs.clusters)[failed])), len(set(runs.clusters))


def _failed_rows(part: Runs, rate: float, segments: int) -> Iterator[Ruling]:
    """A small tenant whose requests all fail stays under the whole run's `max_failed`."""
    failing, clusters = _failing(part)
    gathered = failing and bdtrc(failing - 1, clusters, rate) * segments < _FAILURES_BY_CHANCE
    if gathered and (found := max_failed(part.scores, part.settings.max_failed)).blocks:
        yield found


def _vanished(runs: Runs) -> Iterator[Ruling]:
    """A segment whose questions are still asked has only been renamed."""
    if runs.baseline is None or not runs.comparable or (runs.scores.provenance and runs.scores.provenance.partial):
        return
    present, paired = {members.key for members in runs.segments}, {pair.before_index for pair in runs.pairs}
    for members in find_segments([row.sample for row in runs.baseline.rows], runs.segment_columns):
        if members.key not in present and paired.isdisjoint(members.rows):
            gone = doubt("coverage", Reason.SEGMENT_GONE, n=len(members.rows))
            gated = runs.settings.by_segment and len(members.rows) >= FEWEST_PAIRS
            yield _of_segment(gone if gated else gone.model_copy(update={"outcome": None}), members.name)


def _of_segment(item: Ruling, name: str) -> Ruling:
    named = item.model_copy(update={"segment": name})
    return named.model_copy(update={"message": named.text(ENGLISH)})
