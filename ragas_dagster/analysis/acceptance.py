"""Accepting an evaluation: a person makes it the baseline and the anchor of the commits after it."""

from datetime import UTC, datetime

from ragas_dagster.analysis.comparison import Acceptance, Comparison
from ragas_dagster.analysis.gate.rulings import overall
from ragas_dagster.analysis.history import acceptance_of, read_history
from ragas_dagster.analysis.refs import find_run
from ragas_dagster.core.errors import InputError
from ragas_dagster.project import Project


def accept_run(project: Project, ref: str, why: str, by: str | None = None) -> tuple[Acceptance, list[str]]:
    """The record, and what will still stop the next commit."""
    if not why.strip():
        raise InputError("--why: say why this result is acceptable. The reason is kept with the evaluation.")
    evaluation = find_run(project, ref).name
    run = project.store.read("drift", Comparison, evaluation) if evaluation in read_history(project).runs else None
    if run is None or run.provenance is None:
        raise InputError(f"{ref} is no evaluation of this project that reached a verdict. See `ragas-dagster history`.")
    if not run.complete:
        raise InputError(f"{evaluation} is broken or was only a sample, so it cannot be a baseline. Run it again.")
    if run.provenance.revision.dirty:
        raise InputError(f"{evaluation} was run on uncommitted changes. Commit them, run again, and accept that run.")
    if earlier := acceptance_of(project, run):
        return earlier, [f"It was accepted already, and that reason is kept: {earlier.why}", *_caveats(project, run)]
    acceptance = Acceptance(
        evaluation=evaluation,
        asked_at=run.provenance.time,
        by=project.person(by),
        why=why.strip(),
        time=datetime.now(UTC),
    )
    project.store.write("acceptance", acceptance, evaluation)
    return acceptance, _caveats(project, run)


def as_accepted(run: Comparison, acceptance: Acceptance) -> Comparison:
    """What the acceptance ended is still told, and no longer stands in the way."""
    if not run.complete:
        return run
    rulings = tuple(r.model_copy(update={"outcome": None}) if r.blocks and r.relative else r for r in run.rulings)
    note = acceptance.note()
    changes = {
        "outcome": overall(rulings),
        "rulings": rulings,
        "outcome_under_baseline_rules": None,
        "binding_rules": (),
        "typed_notes": (note, *run.typed_notes),
        "notes": (note.text(), *run.notes),
    }
    return run.model_copy(update=changes)


def _caveats(project: Project, run: Comparison) -> list[str]:
    fixed = (ruling for ruling in run.reasons() if not ruling.relative)
    caveats = [f"Accepting does not lift this rule: {r.message}" for r in fixed]
    if pin := project.settings.gate.baseline:
        caveats.append(f"gate.baseline pins the baseline to {pin}. Move or remove the pin to compare with this run.")
    return caveats
