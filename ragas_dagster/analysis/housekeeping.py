"""Which evaluations `forget` and `prune` take out."""

import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from ragas_dagster.analysis.history import History, read_history
from ragas_dagster.analysis.lineage import find_lineage
from ragas_dagster.analysis.refs import baseline_at, is_commit, named_evaluation
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Provenance, Revision
from ragas_dagster.project import Project
from ragas_dagster.project.ownership import other_owners
from ragas_dagster.storage.mlflow_store import MlflowStore
from ragas_dagster.storage.store import Store

_ABANDONED = timedelta(days=1)
_OPEN_BRANCH = timedelta(days=30)
"""In a shared store, a branch that this clone lacks counts for so long after its last evaluation."""


@dataclass(frozen=True)
class Pruning:
    removed: list[str]
    latest: list[str]
    in_use: dict[str, str]
    """The older evaluations that stay, each with the reason."""


def to_forget(project: Project, ref: str) -> str:
    """The one evaluation that `ref` names. It need not be finished, or readable."""
    past, store = read_history(project), project.store
    unfinished = ref in store.evaluations("eval_set") or ref in store.evaluations("drift")
    if name := ref if unfinished else named_evaluation(project, ref):
        if owner := other_owners(project).get(name):
            raise InputError(f"{name} belongs to the project {owner}, which shares storage.evaluations.")
        return name
    commit = project.repository.branch_tip(ref) or project.repository.resolve(ref) or ref
    names = [name for name, run in past.runs.items() if run.provenance and is_commit(run.provenance, commit)]
    if len(names) > 1:
        raise InputError(f"{ref} has {len(names)} evaluations. Name one by its id: {', '.join(names[:10])}.")
    if not names:
        raise InputError(f"{ref} is no evaluation, nor a commit that has one. `ragas-dagster history` lists them.")
    return names[0]


def to_prune(project: Project, keep: int) -> Pruning:
    past = read_history(project)
    names = list(past.runs)
    used = in_use(project, past)
    for name in names[:keep]:
        used.setdefault(past.runs[name].baseline or "", f"the baseline of {name}")
    oldest_kept = past.runs[names[keep - 1]].provenance if len(names) >= keep else None
    stale = _without_verdict(project, oldest_kept) if oldest_kept else []
    removed = [name for name in (*names[keep:], *stale) if name not in used]
    return Pruning(removed, names[:keep], {name: used[name] for name in names[keep:] if name in used})


def in_use(project: Project, past: History) -> dict[str, str]:
    """The evaluations on which the verdict of a next run could rest, each with the reason."""
    runs = [run.provenance for run in past.runs.values() if run.complete and run.provenance]
    clean = [run for run in runs if not run.revision.dirty]
    used, pin = {}, project.settings.gate.baseline
    if pin and (pinned := named_evaluation(project, pin)):
        used[pinned] = "gate.baseline pins it"
    for head in _heads(project, runs):
        where = head.branch or head.label
        on_pinned_branch = find_lineage(project, past, runs, head, pin) if pin else None
        for lineage in filter(None, (find_lineage(project, past, runs, head), on_pinned_branch)):
            used.setdefault(lineage.baseline, f"the baseline of {where}")
            for name in lineage.anchor:
                used.setdefault(name, f"in the anchor of {where}")
        with suppress(InputError):  # The pin may be a file, or an evaluation.
            if pin and not on_pinned_branch and (named := baseline_at(project, pin, clean, head)):
                used.setdefault(named.name, "gate.baseline pins it")
    return dict.fromkeys(past.accepted, "it was accepted") | used


def _heads(project: Project, runs: list[Provenance]) -> list[Revision]:
    """Where the next run may be made: on each branch, at its tip and just after it."""
    repository = project.repository
    tips = repository.branches()
    # Others may have evaluated commits that this clone has not fetched. A shallow clone knows few branches.
    known = {branch for branch, _ in tips}
    if project.settings.storage.evaluations:
        known |= {run.revision.branch or "" for run in runs if datetime.now(UTC) - run.time < _OPEN_BRANCH}
    latest = {run.revision.branch: run.revision.commit for run in reversed(runs) if not run.revision.dirty}
    others = [
        (branch, commit) for branch, commit in latest.items() if branch in known or repository.shallow or not tips
    ]
    here = repository.revision()
    places = dict.fromkeys([(here.branch, here.commit), *tips, *others])
    return [Revision(branch=branch, commit=commit, dirty=dirty) for branch, commit in places for dirty in (True, False)]


def _without_verdict(project: Project, before: Provenance) -> list[str]:
    """Sweeps, and runs that were cut short, which nobody has touched since before that run."""
    store = Store(project.state) if isinstance(project.store, MlflowStore) else project.store
    names = set(store.evaluations("eval_set")) - {*store.evaluations("drift"), *other_owners(project)}
    until = min(before.time.timestamp(), time.time() - _ABANDONED.total_seconds())
    return [name for name in sorted(names) if all(p.stat().st_mtime < until for p in store.folder(name).glob("*"))]
