"""What the reader of a comparison must know of its baseline, its questions and its settings."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ragas_dagster.analysis.drift import Pair
from ragas_dagster.analysis.messages import Message, message
from ragas_dagster.core.records import Sample
from ragas_dagster.core.scores import Scores
from ragas_dagster.project.settings.gate import GateSettings

if TYPE_CHECKING:
    from ragas_dagster.analysis.comparison import Baseline


def baseline_notes(baseline: "Baseline | None") -> Iterator[Message]:
    if baseline is None:
        return
    yield from baseline.notes
    if baseline.failed:
        yield message("note.baseline_failed")
    if baseline.acceptance:
        yield baseline.acceptance.note("note.baseline_accepted")
    if baseline.rescored:
        # One judge scored them all in turn, so the last has the sum.
        usages = [run.scores.usage for run in (baseline, *baseline.anchor) if run.rescored]
        requests, cost = (max(usage.get(name, 0) for usage in usages) for name in ("requests", "cost"))
        key = "note.rescored_at_a_price" if cost else "note.rescored_by_requests" if requests else "note.rescored"
        yield message(key, requests=requests, cost=cost)


def question_notes(pairs: Sequence[Pair], retired: Sequence[Sample]) -> Iterator[Message]:
    shared = [(pair.before.sample, pair.after.sample) for pair in pairs]
    if gone := [sample.id for sample in retired if sample.must_pass]:
        yield message("note.must_pass_gone", ids=gone)
    if unmarked := [new.id for old, new in shared if old.must_pass and not new.must_pass]:
        yield message("note.must_pass_unmarked", ids=unmarked)
    if turned := [new.id for old, new in shared if old.answerable != new.answerable]:
        yield message("note.answerable_changed", ids=turned)
    if reworded := sum(pair.reworded for pair in pairs):
        yield message("note.reworded", n=reworded)


def correction_notes(scores: Scores, baseline: Scores | None = None) -> Iterator[Message]:
    if scores.reviewed or (baseline and baseline.reviewed):
        counts = {"n": scores.reviewed} | ({"before": baseline.reviewed} if baseline else {})
        yield message("note.reviewed_beside_baseline" if baseline else "note.reviewed", **counts)
    for name, raw in scores.judge_alone.items():
        if (mean := scores.summary[name].mean) is not None:
            yield message("note.judge_alone", metric=name, mean=mean, raw=raw)


def preset_notes(gate: GateSettings) -> Iterator[Message]:
    for name, floor in GateSettings(preset=gate.preset).floors.items():
        if gate.preset and gate.floors.get(name, floor) < floor:
            yield message("note.floor_lowered", metric=name, floor=gate.floors[name], preset=floor)
