"""One run against its baseline: the drift, and the gate's verdict."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Literal

from ragas_dagster.analysis.circumstances import Circumstances, circumstances
from ragas_dagster.analysis.drift import Change, Pair, judges_differ, pair_rows
from ragas_dagster.analysis.gate import GateRule, Runs, apply_rules, rules_in_force
from ragas_dagster.analysis.gate.amendments import Amendments, Rules, amendments, worst
from ragas_dagster.analysis.gate.changes import possible_drop
from ragas_dagster.analysis.gate.limits import large_changes
from ragas_dagster.analysis.gate.must_pass import retrieval_alone
from ragas_dagster.analysis.gate.rulings import Outcome, Ruling, is_broken, overall
from ragas_dagster.analysis.gate.suspects import Suspect, already_wrong, flaky, suspects, turned_wrong
from ragas_dagster.analysis.messages import Message, message
from ragas_dagster.analysis.notes import baseline_notes, correction_notes, preset_notes, question_notes
from ragas_dagster.analysis.scores_file import gaps_as_failures
from ragas_dagster.analysis.segments import check_segments
from ragas_dagster.analysis.symptoms import correctness_checked
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.means import Summary
from ragas_dagster.core.ranges import UNIT
from ragas_dagster.core.records import Provenance, Record, Sample
from ragas_dagster.core.scores import ScoredSample, Scores
from ragas_dagster.project.settings import Settings
from ragas_dagster.project.settings.gate import GateSettings
from ragas_dagster.scoring.metrics import Metric, check_names, known_metrics

_FLOOR_STEPS = 20


class Acceptance(Record):
    """A person's word that an evaluation is the new standard."""

    evaluation: str
    asked_at: datetime
    """When the answers that were accepted were given."""
    by: str
    why: str
    time: datetime

    def note(self, key: str = "note.accepted") -> Message:
        return message(key, by=self.by, why=self.why, day=f"{self.time:%Y-%m-%d}")


@dataclass(frozen=True)
class Baseline:
    name: str
    scores: Scores
    rescored: bool = False
    notes: tuple[Message, ...] = ()
    """What a reader must know of how it was found or scored."""
    edits: tuple[Message, ...] = ()
    """The changes to the eval set under which its answers were scored again."""
    selected: bool = False
    """It was not named, but picked because it passed."""
    anchor: tuple["Baseline", ...] = ()
    no_anchor: Ruling | None = None
    failed: bool = False
    """It was named, and neither passed nor was accepted."""
    redefined: tuple[str, ...] = ()
    acceptance: Acceptance | None = None
    rules: tuple[Rules, ...] = ()
    """What it was held to: any earlier rules that still bound it, and then its own."""


class Group(Record):
    """Some of a run's questions."""

    ids: tuple[str, ...]
    metrics: dict[str, Summary]
    changes: dict[str, Change]


class Segment(Group):
    """The questions that have one value in a column of `segments`."""

    column: str
    value: str
    """Empty for blank cells."""
    name: str
    """As in `Ruling.segment`."""
    status: Literal["held", "broken", "not_checked"]


class Comparison(Record):
    outcome: Outcome
    rulings: tuple[Ruling, ...]
    metrics: dict[str, Summary]
    changes: dict[str, Change]
    provenance: Provenance | None
    complete: bool
    """The run is whole and sound enough to be a baseline, whether or not it passed."""
    baseline: str | None
    baseline_provenance: Provenance | None
    questions: int
    shared: int
    proposed_floors: dict[str, float]
    notes: tuple[str, ...]
    """The `typed_notes` in English. Earlier releases stored only these."""
    typed_notes: tuple[Message, ...] = ()
    judge_fingerprint: str | None = None
    judge_alone: dict[str, float] = {}
    """The mean with no person's verdict, of each metric that those have changed."""
    by_type: dict[str, Group] = {}
    by_depth: dict[int, Group] = {}
    """By the user's turn in the conversation, from 1. Empty where no question is a follow-up."""
    segments: tuple[Segment, ...] = ()
    """Those that stand in the way of a pass come first, and then the ones that fell most."""
    added: Group | None = None
    """The questions that the baseline does not have."""
    retired: tuple[str, ...] = ()
    """The baseline's questions that this run does not have."""
    moved: Circumstances | None = None
    suspects: tuple[Suspect, ...] = ()
    turned_wrong: tuple[Suspect, ...] = ()
    already_wrong: tuple[str, ...] = ()
    """The ids of the wrong answers and failed rows that the baseline had too."""
    flaky: tuple[Suspect, ...] = ()
    anchor: str | None = None
    baseline_failed: bool = False
    baseline_selected: bool = False
    """It was not named, but picked because it passed."""
    rules: Rules | None = None
    """`None` in what the first release stored."""
    amendments: tuple[Message, ...] = ()
    """How the rules, the metrics and the questions differ from the baseline's."""
    outcome_under_baseline_rules: Outcome | None = None
    """`None` where those rules are the same."""
    binding_rules: tuple[Rules, ...] = ()

    @property
    def doubtful(self) -> bool:
        """A pass that must not be shown in green."""
        loosened = self.outcome_under_baseline_rules not in (None, Outcome.PASS)
        return self.outcome is Outcome.PASS and (loosened or any(ruling.doubtful for ruling in self.rulings))

    @property
    def fell(self) -> bool:
        """It failed for being worse than an earlier run."""
        return any(ruling.relative and ruling.outcome is Outcome.FAIL for ruling in self.rulings)

    @property
    def gained(self) -> bool:
        """It has questions that the baseline lacks, or did better on one."""
        return bool(self.added) or any(change.better for change in self.changes.values())

    def reasons(self) -> list[Ruling]:
        """The rulings that stand in the way of a pass; those that decide the outcome first."""
        blocking = (ruling for ruling in self.rulings if ruling.blocks)
        return sorted(blocking, key=lambda ruling: ruling.outcome is not self.outcome)

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


def check_gate(settings: Settings) -> tuple[dict[str, Metric], dict[str, GateRule]]:
    """Every known metric and the rules in force. A name that stands for neither is refused here."""
    known, gate = known_metrics(settings.metrics), settings.gate
    check_names(settings.metrics.names or (), known, "metrics")
    for setting in ("metrics", "floor", "min_gain", "max_drop"):
        names = getattr(gate, setting)
        check_names(() if isinstance(names, float) else names, known, f"gate.{setting}")
    _check_limits(gate, known)
    if gate.by_segment and "by_segment" in gate.model_fields_set and not settings.segments:
        raise InputError("gate.by_segment needs segments. Name columns of the eval set, as in `segments: [tenant]`.")
    return known, rules_in_force(gate)


def _check_limits(gate: GateSettings, known: Mapping[str, Metric]) -> None:
    """A limit outside its metric's range would always hold, or never."""
    for setting in ("floor", "min_gain", "max_drop"):
        limits = getattr(gate, setting)
        for name, limit in () if isinstance(limits, float) else limits.items():
            within = known[name].range
            width = math.inf if within.low is None or within.high is None else within.high - within.low
            if gate.in_percent(name) and within != UNIT:
                raise InputError(f"gate.{setting}.{name}: {name} is a number {within}. Give its limits without %.")
            if limit is not None and not (limit in within if setting == "floor" else limit <= width):
                raise InputError(
                    f"gate.{setting}.{name}: {limit:g} is out of reach, since {name} is a number {within}."
                )


def compare(scores: Scores, baseline: Baseline | None, settings: Settings, notes: Sequence[Message] = ()) -> Comparison:
    metrics, rules = check_gate(settings)
    partial = bool(scores.provenance and scores.provenance.partial)
    # A sample may hold no value of a column that the whole set has.
    if not partial:
        check_segments([row.sample for row in scores.rows], settings.segments, "the run under test")
    runs, pairs = _paired(scores, baseline, settings, metrics)
    scores, before, rows = runs.scores, runs.baseline, runs.scores.rows
    own = apply_rules(rules, runs)
    amended = amendments(baseline.rules, runs) if baseline else Amendments()
    rulings = (*own, *(item for item in amended.rulings if item.message not in {r.message for r in own if r.blocks}))

    def group(indexes: Sequence[int]) -> Group:
        return _group(runs.narrowed(indexes))

    complete = not is_broken(own) and not partial
    added = sorted({*range(len(rows))} - {pair.after_index for pair in pairs}) if before else []
    retired = _retired(before, pairs) if before and not partial else []
    types = sorted({row.sample.question_type for row in rows if row.sample.question_type})
    depths = defaultdict(list)
    for index, row in enumerate(rows):
        depths[row.sample.depth].append(index)
    edits = [*(baseline.edits if baseline else ()), *question_notes(pairs, retired)]
    notes = (*notes, *baseline_notes(baseline), *edits, *preset_notes(settings.gate), *large_changes(runs))
    notes = (*notes, *correction_notes(scores, before))
    if unchecked := sum(
        not (row.failure is not None or correctness_checked(row) or retrieval_alone(row)) for row in rows
    ):
        notes = (*notes, message("note.correctness_unchecked", n=unchecked, total=len(rows)))
    return Comparison(
        outcome=overall(own) if is_broken(own) else worst([overall(own), amended.bound_to]),
        rulings=rulings,
        metrics=scores.summary,
        judge_alone=scores.judge_alone,
        changes=dict(runs.changes),
        provenance=scores.provenance,
        complete=complete,
        baseline=baseline.name if baseline else None,
        baseline_provenance=before.provenance if before else None,
        questions=len(rows),
        shared=len(pairs),
        proposed_floors=_propose_floors(runs) if complete and not baseline else {},
        notes=tuple(note.text() for note in notes),
        typed_notes=notes,
        judge_fingerprint=scores.judge_fingerprint,
        by_type={kind: group([i for i, row in enumerate(rows) if row.sample.question_type == kind]) for kind in types},
        by_depth={depth: group(depths[depth]) for depth in sorted(depths)} if depths.keys() - {1} else {},
        segments=_segments(runs, rulings),
        added=group(added) if added else None,
        retired=tuple(sample.question or sample.id for sample in retired),
        moved=circumstances(pairs, before.provenance, scores.provenance) if before else None,
        suspects=tuple(suspects(runs, rulings)),
        turned_wrong=tuple(turned_wrong(runs)),
        already_wrong=tuple(already_wrong(runs)),
        flaky=tuple(flaky(runs)),
        anchor=runs.anchor_name,
        baseline_failed=bool(baseline and baseline.failed),
        baseline_selected=bool(baseline and baseline.selected),
        rules=Rules.of(runs),
        amendments=(*amended.changes, *(note for note in edits if note not in amended.changes)),
        outcome_under_baseline_rules=amended.outcome,
        binding_rules=amended.binding,
    )


def _paired(
    scores: Scores, baseline: Baseline | None, settings: Settings, metrics: Mapping[str, Metric]
) -> tuple[Runs, list[Pair]]:
    """What the rules look at, and all pairs, whether or not one judge scored both sides."""
    runs = Runs(settings.gate, metrics, scores, None, (), {}, segment_columns=settings.segments)
    if baseline is None:
        return runs, []
    pairs = [gaps_as_failures(pair, metrics) for pair in pair_rows(baseline.scores, scores)]
    pairs = [gaps_as_failures(pair.swapped, metrics).swapped for pair in pairs]
    before = _with_rows(baseline.scores, {pair.before_index: pair.before for pair in pairs})
    scores = _with_rows(scores, {pair.after_index: pair.after for pair in pairs})
    comparable = [] if judges_differ(before, scores) else pairs
    anchor = [run for run in baseline.anchor if not judges_differ(run.scores, scores)]
    return replace(
        runs,
        scores=scores,
        baseline=before,
        pairs=comparable,
        changes=replace(runs, baseline=before).changes_in(comparable),
        selected=baseline.selected,
        anchor=[[pair for pair in pair_rows(run.scores, scores) if not pair.reworded] for run in anchor],
        anchor_name=anchor[0].name if anchor else None,
        no_anchor=baseline.no_anchor,
        redefined=baseline.redefined,
    ), pairs


def _with_rows(scores: Scores, rows: Mapping[int, ScoredSample]) -> Scores:
    return scores.model_copy(update={"rows": tuple(rows.get(index, row) for index, row in enumerate(scores.rows))})


def _group(part: Runs) -> Group:
    ids = tuple(row.sample.id for row in part.scores.rows)
    return Group(ids=ids, metrics=part.scores.summary, changes=dict(part.changes))


def _segments(runs: Runs, rulings: Sequence[Ruling]) -> tuple[Segment, ...]:
    said = defaultdict(list)
    for ruling in rulings:
        said[ruling.segment].append(ruling)

    def status(name: str) -> Literal["held", "broken", "not_checked"]:
        states = {ruling.status for ruling in said[name]}
        return "broken" if "broken" in states else "held" if states == {"held"} else "not_checked"

    def concern(segment: Segment) -> tuple[bool, bool, float]:
        gated = ((runs.metrics[name], change) for name, change in segment.changes.items() if name in runs.tested)
        fall = max((possible_drop(change, metric)[1] / change.width for metric, change in gated), default=0)
        return segment.status == "broken", any(ruling.blocks or ruling.doubtful for ruling in said[segment.name]), fall

    segments = (
        Segment(**dict(_group(runs.parts[s.name])), column=s.column, value=s.value, name=s.name, status=status(s.name))
        for s in runs.segments
    )
    return tuple(sorted(segments, key=concern, reverse=True))


def _retired(before: Scores, pairs: Sequence[Pair]) -> list[Sample]:
    kept = {pair.before_index for pair in pairs}
    return [row.sample for index, row in enumerate(before.rows) if index not in kept]


def _propose_floors(runs: Runs) -> dict[str, float]:
    """Just under each interval, so that chance alone does not trip them."""
    blind = {"answer_correctness"} if any(row.blind_reference for row in runs.scores.rows) else set()
    wanted = {*runs.tested} - {*runs.settings.floors} - blind
    floors = {
        name: math.floor((item.low or 0) * _FLOOR_STEPS) / _FLOOR_STEPS
        for name, item in runs.scores.summary.items()
        if name in wanted and not runs.metrics[name].lower_is_better and runs.metrics[name].range == UNIT
    }
    return {name: floor for name, floor in floors.items() if floor}
