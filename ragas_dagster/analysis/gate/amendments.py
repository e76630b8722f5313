"""What a commit changed in the rules that it is held to, and how it would fare under the earlier ones."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import JsonValue

from ragas_dagster.analysis.gate import apply_rules, rules_in_force
from ragas_dagster.analysis.gate.protocol import Runs
from ragas_dagster.analysis.gate.rulings import Outcome, Reason, Ruling, doubt, overall
from ragas_dagster.analysis.messages import Message, message
from ragas_dagster.analysis.segments import check_segments
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Record, Sample, normalise_question
from ragas_dagster.project.settings.gate import GateSettings
from ragas_dagster.project.settings.reading import validate
from ragas_dagster.scoring.metrics import check_names

_WORST_FIRST = (Outcome.FAIL, Outcome.INCONCLUSIVE, Outcome.PASS)


class Rules(Record):
    """All that a run was held to."""

    gate: dict[str, JsonValue]
    """As it was written."""
    metrics: tuple[str, ...]
    must_pass: dict[str, str]
    """The question of each id, after any earlier turns of the user."""
    segments: tuple[str, ...] = ()

    @classmethod
    def of(cls, runs: Runs) -> "Rules":
        gate = runs.settings.model_dump(mode="json", exclude_unset=True, exclude={"rules_folder"})
        marked = {row.sample.id: _wording(row.sample) for row in runs.scores.rows if row.sample.must_pass}
        return cls(gate=gate, metrics=runs.scores.metrics, must_pass=marked, segments=tuple(runs.segment_columns))

    def settings(self, folder: Path) -> GateSettings:
        return validate(GateSettings, self.gate | {"rules_folder": folder}, "The baseline's rules", Path())


@dataclass(frozen=True)
class Amendments:
    changes: tuple[Message, ...] = ()
    outcome: Outcome | None = None
    """Under the earlier rules, if they differ."""
    binding: tuple[Rules, ...] = ()
    """The stricter earlier rules that count for this run, and for those after it until one is accepted."""
    rulings: tuple[Ruling, ...] = ()
    """What they hold against it."""
    bound_to: Outcome = Outcome.PASS


def amendments(earlier: Sequence[Rules], runs: Runs) -> Amendments:
    """`earlier` ends with the baseline's own rules, after any that still bound the baseline."""
    binds = "baseline" in (runs.settings.rules_from, *(rules.gate.get("rules_from") for rules in earlier))
    changes, outcomes, binding = [], [], []
    for rules in earlier:
        found = [(note, looser) for note, looser in _differences(rules, runs) if looser or rules is earlier[-1]]
        changes += [note for note, _ in found if note not in changes]
        if found:
            rulings = _under(rules, runs)
            outcomes.append(overall(rulings))
            if binds and any(looser for _, looser in found):
                binding.append((rules, rulings))
    objections = {r.message: r.model_copy(update={"earlier": True}) for _, own in binding for r in own if r.blocks}
    return Amendments(
        changes=tuple(changes),
        outcome=worst(outcomes) if outcomes else None,
        binding=tuple({rules.model_dump_json(): rules for rules, _ in binding}.values()),
        rulings=tuple(objections.values()),
        bound_to=worst([overall(rulings) for _, rulings in binding]),
    )


def worst(outcomes: Sequence[Outcome]) -> Outcome:
    return min(outcomes, key=_WORST_FIRST.index, default=Outcome.PASS)


def _differences(rules: Rules, runs: Runs) -> Iterator[tuple[Message, bool]]:
    """Each with whether it loosens the rules."""
    settings = rules.settings(runs.settings.rules_folder)
    earlier = replace(runs, settings=settings, segment_columns=rules.segments)
    before, after = _flattened(earlier), _flattened(runs)
    for name in before | after:
        (old, stricter), (new, _) = before.get(name, (None, 0)), after.get(name, (None, 0))
        if old != new:
            looser = new is None or not stricter or (new - old) * stricter < 0
            looser = name == "baseline" or (old is not None and looser)
            yield message("amendment.setting", name=name, before=_shown(old), after=_shown(new)), looser
    if ungated := [name for name in rules.segments if name not in runs.segment_columns]:
        yield message("amendment.segments_dropped", columns=ungated), bool(settings.by_segment)
    if dropped := [name for name in rules.metrics if name not in runs.scores.metrics]:
        yield message("amendment.metrics_dropped", metrics=dropped), bool(_gated(earlier) & {*dropped})
    if added := [name for name in runs.scores.metrics if name not in rules.metrics]:
        yield message("amendment.metrics_added", metrics=added), False
    marked = _marked(rules, runs)
    if unmarked := [name for name, sample in marked.items() if sample and not sample.must_pass]:
        yield message("note.must_pass_unmarked", ids=unmarked), True
    if gone := [name for name, sample in marked.items() if sample is None]:
        yield message("note.must_pass_gone", ids=gone), True
    if redefined := _redefined(marked, runs):
        yield message("ruling.must_pass_redefined", ids=redefined), True
    if new_marks := Rules.of(runs).must_pass.keys() - {sample.id for sample in marked.values() if sample}:
        yield message("amendment.must_pass_added", ids=sorted(new_marks)), False


def _flattened(runs: Runs) -> dict[str, tuple[Any, int]]:
    """Each limit, with 1 if a higher one is stricter, −1 if a lower one is, and 0 if no other is as strict."""
    gate, ceilings = runs.settings, {name for name, metric in runs.metrics.items() if metric.lower_is_better}
    switches: dict[str, Any] = {
        "require_power": gate.require_power,
        "rules_from": gate.rules_from == "baseline" and "baseline",
    }
    switches |= {"baseline": gate.baseline, "default_branch": gate.default_branch}
    return {
        **{f"floor.{name}": (value, -1 if name in ceilings else 1) for name, value in gate.floors.items()},
        **{f"max_drop.{name}": (gate.tolerated_drop(name), -1) for name in runs.tested},
        **{f"min_gain.{name}": (value, 1) for name, value in gate.gains.items()},
        **{f"max_latency.{name}": (value, -1) for name, value in gate.max_latency.limits.items()},
        **{f"max_cost.{name}": (value, -1) for name, value in gate.max_cost.limits.items()},
        "max_failed": (gate.max_failed, -1),
        "min_shared": (gate.min_shared, 1),
        **{f"by_segment.{name}": (True, 0) for name in gate.by_segment},
        **{f"rules.{name}": (True, 0) for name in gate.rules},
        **{name: (value, 0) for name, value in switches.items() if value},
    }


def _shown(value: Any) -> str:
    return "unset" if value is None else "on" if value is True else f"{value:g}" if isinstance(value, float) else value


def _gated(runs: Runs) -> set[str]:
    return {*runs.tested, *runs.settings.floors, *runs.settings.gains}


def _wording(sample: Sample) -> str:
    return "\n".join(sample.said)


def _marked(rules: Rules, runs: Runs) -> dict[str, Sample | None]:
    """Today's sample for each earlier must-pass question: by its text, since ids may be row numbers, or by its id."""
    by_id = {row.sample.id: row.sample for row in runs.scores.rows}
    # Where a question repeats, as it does across tenants and conversations, the marked one is meant.
    worded = sorted((sample for sample in by_id.values() if sample.question), key=lambda sample: sample.must_pass)
    by_text = {normalise_question(_wording(sample)): sample for sample in worded}
    same = {
        name
        for name, text in rules.must_pass.items()
        if name in by_id and by_id[name].must_pass and _wording(by_id[name]) == text
    }
    found = {name: by_text.get(normalise_question(text)) or by_id.get(name) for name, text in rules.must_pass.items()}
    found |= {name: by_id[name] for name in same}
    sampled = runs.scores.provenance and runs.scores.provenance.partial
    return {name: sample for name, sample in found.items() if sample or not sampled}


def _redefined(marked: Mapping[str, Sample | None], runs: Runs) -> list[str]:
    return [sample.id for sample in marked.values() if sample and sample.id in runs.redefined]


def _under(rules: Rules, runs: Runs) -> list[Ruling]:
    settings, marked = rules.settings(runs.settings.rules_folder), _marked(rules, runs)
    ids = {sample.id for sample in marked.values() if sample}
    rows = [
        row.model_copy(update={"sample": row.sample.model_copy(update={"must_pass": row.sample.id in ids})})
        for row in runs.scores.rows
    ]
    scores = runs.scores.model_copy(update={"rows": tuple(rows)})
    earlier = replace(runs, settings=settings, scores=scores, segment_columns=rules.segments)
    try:
        check_names(_gated(earlier), runs.metrics, "gate")
        if settings.by_segment and not (scores.provenance and scores.provenance.partial):
            check_segments([row.sample for row in rows], rules.segments, "this run")
        rulings = list(apply_rules(rules_in_force(settings), earlier))
    except InputError as error:
        return [doubt("coverage", Reason.RULES_UNUSABLE, error=str(error))]
    lost = sorted((_gated(earlier) & {*rules.metrics}) - {*runs.scores.metrics})
    rulings += [doubt("max_drop", Reason.ONLY_IN_BASELINE, name, need="required") for name in lost]
    if gone := [name for name, sample in marked.items() if sample is None]:
        rulings.append(doubt("must_pass", Reason.MUST_PASS_GONE, ids=gone))
    if redefined := _redefined(marked, runs):
        rulings.append(doubt("must_pass", Reason.MUST_PASS_REDEFINED, ids=redefined))
    if settings.baseline != runs.settings.baseline:
        rulings.append(doubt("baseline", Reason.PIN_CHANGED))
    return rulings
