"""Finding the run that a person names: by a scores file, an evaluation id, an MLflow run id, a commit or a branch."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ragas_dagster.analysis.comparison import Baseline
from ragas_dagster.analysis.conditions import parse_condition
from ragas_dagster.analysis.history import Entry, history, tracked_runs
from ragas_dagster.analysis.lineage import nearest
from ragas_dagster.analysis.messages import message
from ragas_dagster.analysis.scores_file import read_scores
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Provenance, Revision
from ragas_dagster.core.scores import Scores
from ragas_dagster.project import Project
from ragas_dagster.scoring.metrics import known_metrics

_HASH = re.compile("[0-9a-f]{7,}")
_RUN_ID = re.compile("[0-9a-f]{32}")


def find_run(project: Project, ref: str, against: Provenance | None = None) -> Baseline:
    """The run that `ref` names: a scores file, an evaluation id, a commit or a branch.

    As the baseline of `against`, a branch stands for the commit at which that run left it; otherwise for its tip.
    """
    found = file_or_evaluation(project, ref)
    if found is None:
        # Asked for by name, a broken or partial run is shown for what it is. A baseline has to be whole.
        runs = _candidates(project) if against else _candidates(project, complete=False)
        found = _at_revision(project, ref, runs, against.revision if against else None)
    if found is None:
        raise _not_found(project, ref)
    return found


def find_evaluations(project: Project, runs: Sequence[Entry], where: Sequence[str], commit: str | None) -> list[Entry]:
    """Those of `commit` that meet every condition, such as "faithfulness > 0.85"."""
    metrics = dict.fromkeys(name for run in runs for name in run.metrics) | known_metrics(project.settings.metrics)
    conditions = [parse_condition(text, metrics) for text in where]
    if commit:
        wanted = project.repository.resolve(commit) or commit
        runs = [run for run in runs if run.provenance and is_commit(run.provenance, wanted)]
    return [run for run in runs if all(meets(run) for meets in conditions)]


def baseline_at(project: Project, ref: str, runs: Sequence[Provenance], head: Revision) -> Baseline | None:
    """`None` only for the first evaluation of the very commit that `ref` names: a pin has to start somewhere."""
    found = _at_revision(project, ref, runs, head)
    if found is None and (head.dirty or head.commit not in (ref, project.repository.resolve(ref) or ref)):
        raise _not_found(project, ref)
    return found


def is_commit(run: Provenance, wanted: str) -> bool:
    """Either may be a short hash."""
    shorter, longer = sorted((run.revision.commit or "", wanted), key=len)
    return shorter == longer or (longer.startswith(shorter) and all(map(_HASH.fullmatch, (shorter, longer))))


def named_evaluation(project: Project, ref: str) -> str | None:
    """The evaluation that has this id, or whose MLflow run has."""
    if ref in project.store.evaluations("scores"):
        return ref
    runs = tracked_runs(project) if _RUN_ID.fullmatch(ref) else {}
    return next((evaluation for evaluation, run_id in runs.items() if run_id == ref), None)


def stored(project: Project, evaluation: str) -> Baseline:
    return Baseline(evaluation, project.store.read("scores", Scores, evaluation))


def file_or_evaluation(project: Project, ref: str) -> Baseline | None:
    for path in (Path(ref), project.folder / ref):
        if path.is_file():
            return Baseline(ref, read_scores(path, known_metrics(project.settings.metrics)))
    if project.root is None:
        raise InputError(f"{ref} is not a file, and there is no project here in which to look for an evaluation.")
    return stored(project, evaluation) if (evaluation := named_evaluation(project, ref)) else None


def _at_revision(project: Project, ref: str, runs: Sequence[Provenance], head: Revision | None) -> Baseline | None:
    repository, note = project.repository, None
    tip = repository.branch_tip(ref)
    commit = tip or repository.resolve(ref)
    if tip and head and head.commit:
        commit = repository.merge_base(tip, head.commit)
    if tip and head and commit:
        # On the branch itself the merge base is the commit under test, and the commit before it is what is meant.
        on_it = head.branch == ref.removeprefix("origin/") and not head.dirty
        own = [run for run in runs if on_it and run.revision.commit == head.commit]
        run = nearest([run for run in runs if run not in own], repository.ancestors(commit)) or next(iter(own), None)
        if run and commit not in (run.revision.commit, head.commit):
            note = message("note.nearest_to_merge_base", ref=ref, commit=commit[:9])
    else:
        run = next((run for run in runs if is_commit(run, commit or ref)), None)
    if run is None and (commit is None or (tip and repository.shallow)):
        run = next((run for run in runs if run.revision.branch == ref.removeprefix("origin/")), None)
        note = message("note.no_merge_base", ref=ref)
    return replace(stored(project, run.evaluation), notes=(note,) if note and head else ()) if run else None


def _not_found(project: Project, ref: str) -> InputError:
    if commit := project.repository.branch_tip(ref) or project.repository.resolve(ref):
        return InputError(
            f"{ref} ({commit[:9]}) has no complete evaluation of a clean tree. Check it out and run it first; "
            "`ragas-dagster history` lists what there is."
        )
    return InputError(
        f"{ref} is not a scores file, an evaluation, or a commit or branch that is known here. "
        "`ragas-dagster history` lists what there is."
    )


def _candidates(project: Project, *, complete: bool = True) -> list[Provenance]:
    """Evaluations of a clean tree: the complete ones, the latest first, and then the others if they are wanted."""
    runs = sorted(history(project), key=lambda item: not item.complete)
    wanted = (item.provenance for item in runs if item.complete or not complete)
    return [run for run in wanted if run and not run.revision.dirty]
