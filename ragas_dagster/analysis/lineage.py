"""The earlier runs that a commit is held against when no baseline is named."""

from collections.abc import Sequence
from dataclasses import dataclass

from ragas_dagster.analysis.gate.protocol import ANCHOR_RUNS
from ragas_dagster.analysis.history import History
from ragas_dagster.analysis.messages import Message, message
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Provenance, Revision
from ragas_dagster.project import Project

_USUAL_BRANCHES = ("main", "master")


@dataclass(frozen=True)
class Lineage:
    baseline: str
    anchor: tuple[str, ...]
    """The oldest first. There is none while the baseline is itself the anchor."""
    notes: tuple[Message, ...]


def find_lineage(
    project: Project, past: History, runs: Sequence[Provenance], head: Revision, branch: str | None = None
) -> Lineage | None:
    """`runs` are the complete evaluations, the latest first. If there is any, there is a baseline.

    With `branch`, that takes the place of the default branch, and there is no baseline unless it has a run.
    """
    repository, clean = project.repository, [run for run in runs if not run.revision.dirty]
    ancestors = repository.ancestors(head.commit) if head.commit else []
    known = repository.known([run.revision.commit or "" for run in runs])
    name, on_it = _on_branch(project, clean, known, head, branch)
    if not runs or (branch and not on_it):
        return None
    # A commit that git can place and that is no ancestor is later, or beside this one. Of the rest, time has to tell.
    elsewhere = known - {*ancestors} if ancestors and not repository.shallow else set()

    def earlier(some: Sequence[Provenance]) -> Sequence[Provenance]:
        return [run for run in some if run.revision.commit not in elsewhere] or some

    good = [run for run in runs if past.is_good(run.evaluation)]
    good_and_clean = [run for run in good if not run.revision.dirty]
    on_line = _since_acceptance(project, past, good_and_clean, on_it, head, ancestors)
    pool = earlier(on_line or good_and_clean or good)
    if not pool:
        return Lineage(_first_standard(past, earlier(clean or runs)), (), (message("note.none_passed"),))
    baseline, notes = _latest(pool, past, head, ancestors), []
    if not on_line:
        key = "note.dirty" if baseline.revision.dirty else "note.off_branch" if name else "note.no_default_branch"
        notes.append(message(key, branch=name))
    elif repository.shallow and baseline.revision.commit not in ancestors and baseline.revision.branch != head.branch:
        notes.append(message("note.no_merge_base", ref=name))
    return Lineage(baseline.evaluation, _anchor(pool, baseline, past, ancestors), tuple(notes))


def nearest(runs: Sequence[Provenance], ancestors: Sequence[str]) -> Provenance | None:
    latest = {run.revision.commit: run for run in reversed(runs)}
    return next((latest[commit] for commit in ancestors if commit in latest), None)


def _since_acceptance(
    project: Project, past: History, good: Sequence[Provenance], on_it: set[str], head: Revision, ancestors: list[str]
) -> list[Provenance]:
    """The good runs of the branch. After an acceptance, merged or not, only that run and those that build on it."""
    accepted, repository = [run for run in good if run.evaluation in past.accepted], project.repository
    if repository.shallow:
        own = [run for run in accepted if run.revision.branch == head.branch and run.evaluation not in on_it]
        return own[:1] or [run for run in good if run.evaluation in on_it]
    if (last := nearest(accepted, ancestors)) is None:
        return [run for run in good if run.evaluation in on_it]
    later = {last.revision.commit, *repository.between(last.revision.commit or "", ancestors[0])}
    return [run for run in good if run is last or (run.evaluation in on_it and run.revision.commit in later)]


def _first_standard(past: History, runs: Sequence[Provenance]) -> str:
    """Before any pass: the first run on the latest eval set, among those that were no worse than an earlier one."""
    level = [run for run in runs if not past.runs[run.evaluation].fell] or runs
    return [run for run in level if run.eval_set_digest == level[0].eval_set_digest][-1].evaluation


def _latest(good: Sequence[Provenance], past: History, head: Revision, ancestors: Sequence[str]) -> Provenance:
    """Of an earlier commit, unless a run of this one set a standard of its own, or has uncommitted changes on top."""

    def sets_standard(run: Provenance) -> bool:
        return head.dirty or past.runs[run.evaluation].gained or run.evaluation in past.accepted

    same = [run for run in good if run.revision.commit == head.commit]
    if head.commit and (own := [run for run in same if sets_standard(run)]):
        return own[0]
    others = [run for run in good if run not in same]
    return nearest(others, ancestors) or (others or same)[0]


def _anchor(
    good: Sequence[Provenance], baseline: Provenance, past: History, ancestors: Sequence[str]
) -> tuple[str, ...]:
    """The last accepted run or else the first pass, the few passes after it, and those that brought new questions."""
    age = {commit: place for place, commit in enumerate(ancestors)}
    placed = all(run.revision.commit in age for run in good)
    # An old commit may have been evaluated late, so git orders the runs where it can.
    ordered = sorted(good, key=lambda run: (-age[run.revision.commit or ""] if placed else 0, run.time))
    names = [run.evaluation for run in ordered[: ordered.index(baseline) + 1]]
    names = names[max((place for place, name in enumerate(names) if name in past.accepted), default=0) :]
    later = [name for name in names[ANCHOR_RUNS:-1] if past.runs[name].added]
    return (*names[:ANCHOR_RUNS], *later) if len(names) > 1 else ()


def _on_branch(
    project: Project, runs: Sequence[Provenance], known: set[str], head: Revision, named: str | None
) -> tuple[str | None, set[str]]:
    """The name of the named or the default branch, if that is known, and its evaluations."""
    repository, chosen = project.repository, named or project.settings.gate.default_branch
    default = chosen or repository.default_branch()
    # A version that was given or reported, and that this repository does not know, has no branch to be off.
    loose = {run.evaluation for run in runs if run.revision.branch is None and run.revision.commit not in known}
    for branch in [chosen] if chosen else filter(None, (default, *_USUAL_BRANCHES)):
        tip = repository.branch_tip(branch)
        commits = set(repository.ancestors(tip)) if tip else set()
        own = (r for r in runs if r.revision.branch == branch.removeprefix("origin/") or r.revision.commit in commits)
        if found := {run.evaluation for run in own}:
            return branch, found | loose
    if named:
        return named, set()
    if chosen and known and not (repository.shallow or repository.branch_tip(chosen)):
        evaluated = ", ".join(sorted({run.revision.branch for run in runs if run.revision.branch})) or "none"
        raise InputError(f"gate.default_branch: there is no branch {chosen}. Branches with an evaluation: {evaluated}.")
    if default or any(run.revision.branch not in (None, head.branch) for run in runs):
        return default, loose
    return head.branch, {run.evaluation for run in runs}
