"""Which earlier run a run is compared with."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from ragas_dagster.analysis.acceptance import as_accepted
from ragas_dagster.analysis.comparison import Baseline, Comparison, compare
from ragas_dagster.analysis.drift import judges_differ, moved_goalposts, pair_rows
from ragas_dagster.analysis.gate.rulings import Reason, doubt, ruling
from ragas_dagster.analysis.history import History, history, read_history
from ragas_dagster.analysis.lineage import Lineage, find_lineage
from ragas_dagster.analysis.refs import baseline_at, file_or_evaluation, find_run, is_commit, stored
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Provenance, Revision
from ragas_dagster.core.scores import Scores
from ragas_dagster.project import Project
from ragas_dagster.scoring.corrections import Corrections

if TYPE_CHECKING:
    from ragas_dagster.analysis.rescoring import Rescorer

__all__ = ["baseline_of", "check_baseline", "compare_two", "find_run", "history", "is_commit", "put_to_gate"]

log = logging.getLogger(__name__)


def put_to_gate(project: Project, scores: Scores, ref: str | None) -> Comparison:
    """An evaluation against its baseline. One that is run again after it was accepted stays accepted."""
    assert scores.provenance is not None
    past, name = read_history(project), scores.provenance.evaluation
    result = compare(scores, choose_baseline(project, scores, ref, past), project.settings, past.notes())
    acceptance = past.accepted.get(name)
    same_answers = acceptance and acceptance.asked_at == scores.provenance.time
    if acceptance and same_answers and (not ref or result.baseline == past.runs[name].baseline):
        return as_accepted(result, acceptance)
    return result


def compare_two(project: Project, base: str | Scores, new: str | Scores, gate: dict[str, Any] | None) -> Comparison:
    """Two runs that exist. `gate` is laid over that section of the settings."""
    settings = project.settings.changed({"gate": gate}) if gate else project.settings
    baseline, scores = find_two(project, base, new)
    if settings.gate.rules_from == "baseline" and not baseline.rules:
        log.warning(
            "gate.rules_from has no effect: %s holds no rules, so only those of ragas.yaml count.", baseline.name
        )
    return compare(scores, baseline, settings)


def choose_baseline(project: Project, scores: Scores, ref: str | None, past: History | None = None) -> Baseline | None:
    """The baseline that `ref` names, else the pinned one, else the default; scored as `scores` are."""
    assert scores.provenance is not None
    baseline = _find(project, past or read_history(project), ref, scores.provenance.revision, scores.provenance)
    if baseline is None or scores.stopped:
        return baseline
    corrections = Corrections.read(project.settings.corrections)
    if corrections.would_change(scores):
        raise InputError("Verdicts were corrected after this evaluation was scored. Materialize `scores` again.")

    @cache
    def scorer() -> "Rescorer":
        made = _rescorer(project, spent=scores.usage)
        if made.fingerprint != scores.judge_fingerprint:
            raise InputError(
                "The judge's settings changed after this evaluation was scored. Materialize `scores` again."
            )
        return made

    baseline, anchor = _aligned(baseline, scores, scorer, corrections), []
    for run in baseline.anchor:
        # Only the questions that are still asked are worth scoring again.
        if rows := tuple(pair.before for pair in pair_rows(run.scores, scores)):
            shared = replace(run, scores=run.scores.model_copy(update={"rows": rows}))
            anchor.append(baseline if run.name == baseline.name else _aligned(shared, scores, scorer, corrections))
    if not baseline.scores.stopped and (
        why := next((run.scores.stopped for run in anchor if run.scores.stopped), None)
    ):
        return replace(baseline, anchor=(), no_anchor=doubt("creep", Reason.ANCHOR_JUDGE_STOPPED, why=why.rstrip(".")))
    return replace(baseline, anchor=tuple(anchor))


def check_baseline(project: Project, ref: str | None, revision: Revision) -> None:
    """Refuse a baseline that cannot be found or read, before any question is paid for."""
    _find(project, read_history(project), ref, revision)


def baseline_of(project: Project, comparison: Comparison, scores: Scores) -> Scores | None:
    """The scores that `comparison` held `scores` against, if they are still there."""
    # The comparison has paid for what it used. What the cache lacks, it did not have either.
    scorer = cache(partial(_rescorer, project, cache_only=True))
    try:
        found = find_run(project, comparison.baseline) if comparison.baseline else None
        run = found and _aligned(found, scores, scorer, Corrections.read(project.settings.corrections))
    except InputError:
        return None
    if run is None or run.scores.judge_fingerprint not in (None, comparison.judge_fingerprint):
        return None
    return None if run.rescored and run.scores.stopped else run.scores


def find_two(project: Project, base: str | Scores, new: str | Scores) -> tuple[Baseline, Scores]:
    """The runs for `compare`. Stored evaluations are brought under one judge; files are taken as they are."""
    after = Baseline("new", new) if isinstance(new, Scores) else find_run(project, new)
    before = Baseline("base", base) if isinstance(base, Scores) else find_run(project, base, after.scores.provenance)
    if not (before.scores.provenance and after.scores.provenance):
        return before, after.scores
    before = _with_rules(project, before, before.name, read_history(project))
    scorer = cache(partial(_rescorer, project))
    corrections = Corrections.read(project.settings.corrections)
    if judges_differ(before.scores, after.scores) or any(
        corrections.would_change(run.scores) for run in (before, after)
    ):
        after = scorer().rescored(after)
    if _differs(before.scores, after.scores, corrections) and scorer().fingerprint == after.scores.judge_fingerprint:
        before = scorer().aligned(before, after.scores)
    return before, after.scores


def _find(
    project: Project, past: History, ref: str | None, head: Revision, current: Provenance | None = None
) -> Baseline | None:
    ref = ref or project.settings.gate.baseline
    runs = [run.provenance for run in past.runs.values() if run.complete and run.provenance]
    runs = [run for run in runs if current is None or run.evaluation != current.evaluation]
    earlier = [run for run in runs if current is None or run.time < current.time]
    lineage = default = find_lineage(project, past, earlier, head)
    baseline, named = None, file_or_evaluation(project, ref) if ref else None
    if ref and not named and not (lineage := find_lineage(project, past, earlier, head, ref)):
        named = baseline_at(project, ref, [run for run in runs if not run.revision.dirty], head)
    if named:
        failed = named.name in past.runs and not past.is_good(named.name)
        baseline = replace(named, failed=failed, no_anchor=ruling("creep", None, Reason.BASELINE_NAMED, {}))
    elif lineage := lineage or default:
        baseline = _of_lineage(project, lineage)
    elif past.damaged:
        raise InputError(f"No baseline can be read. {past.damaged[0]}")
    # The rules come down the default line whatever is named, so that a pin cannot shed them.
    return baseline and _with_rules(project, baseline, default.baseline if default else baseline.name, past)


def _of_lineage(project: Project, lineage: Lineage) -> Baseline:
    baseline = replace(stored(project, lineage.baseline), notes=lineage.notes, selected=True)
    try:
        return replace(baseline, anchor=tuple(stored(project, name) for name in lineage.anchor))
    except InputError as error:
        return replace(baseline, no_anchor=ruling("creep", None, Reason.ANCHOR_DAMAGED, {"error": str(error)}))


def _with_rules(project: Project, baseline: Baseline, source: str, past: History) -> Baseline:
    run = project.store.read("drift", Comparison, source) if source in past.runs else None
    binding = run.binding_rules if run and source not in past.accepted else ()
    rules = (*binding, run.rules) if run and run.rules else ()
    return replace(baseline, rules=rules, acceptance=past.accepted.get(baseline.name))


def _differs(before: Scores, after: Scores, corrections: Corrections) -> bool:
    """Whether scoring `before` again would let more of it be compared. That takes its answers and a known judge."""
    if None in (before.judge_fingerprint, after.judge_fingerprint):
        return False
    lacks = {*after.metrics} - {*before.metrics} or moved_goalposts(pair_rows(before, after))
    has_answers = any(row.sample.answer for row in before.rows)
    return judges_differ(before, after) or (bool(lacks) and has_answers) or corrections.would_change(before)


def _aligned(run: Baseline, scores: Scores, scorer: Callable[[], "Rescorer"], corrections: Corrections) -> Baseline:
    return scorer().aligned(run, scores) if _differs(run.scores, scores, corrections) else run


def _rescorer(project: Project, **options: Any) -> "Rescorer":
    # The judges are slow to import, and comparing two files needs none.
    from ragas_dagster.analysis.rescoring import Rescorer

    return Rescorer(project, **options)
