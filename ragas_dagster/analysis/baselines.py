"""Which earlier run a run is compared with."""

from collections.abc import Sequence
from pathlib import Path

from ragas_dagster.analysis.comparison import Baseline, Comparison
from ragas_dagster.analysis.scores_file import read_scores
from ragas_dagster.errors import InputError
from ragas_dagster.judges import make_judge
from ragas_dagster.metrics import known_metrics
from ragas_dagster.project import Project
from ragas_dagster.records import Provenance
from ragas_dagster.scores import Scores
from ragas_dagster.scoring import score_samples, scoring_fingerprint


def history(project: Project) -> list[Comparison]:
    """The project's evaluations that reached a verdict, the latest first."""
    found = (project.store.read("drift", Comparison, name) for name in project.store.evaluations("drift"))
    return sorted(found, key=lambda item: item.provenance.time.timestamp() if item.provenance else 0, reverse=True)


def choose_baseline(project: Project, scores: Scores, ref: str | None) -> Baseline | None:
    """The baseline that `ref` names, else the pinned one, else the default; under the judge of `scores`."""
    assert scores.provenance is not None
    if ref := ref or project.settings.gate.baseline:
        baseline = find_run(project, ref, scores.provenance.revision.commit, scores.provenance.evaluation)
    elif default := _default(project, scores.provenance):
        baseline = _stored(project, default.evaluation)
    else:
        return None
    if baseline.scores.judge_fingerprint in (None, scores.judge_fingerprint):
        return baseline
    if scoring_fingerprint(make_judge(project.settings.judge, project.cache), project.settings.metrics) != (
        scores.judge_fingerprint
    ):
        raise InputError("The judge's settings changed after this evaluation was scored. Materialize `scores` again.")
    return rescored(project, baseline)


def rescored(project: Project, run: Baseline) -> Baseline:
    """A run's stored answers under the project's judge of today."""
    judge, samples = make_judge(project.settings.judge, project.cache), [row.sample for row in run.scores.rows]
    if scoring_fingerprint(judge, project.settings.metrics) == run.scores.judge_fingerprint:
        return run
    origin = f"{run.name} had another judge, and cannot be scored again"
    scores = score_samples(samples, judge, project.cache, project.settings.metrics, origin)
    return Baseline(run.name, scores.model_copy(update={"provenance": run.scores.provenance}), rescored=True)


def find_run(project: Project, ref: str, head: str | None = None, exclude: str | None = None) -> Baseline:
    """The run that `ref` names: a scores file, an evaluation id, a commit, or a branch.

    With `head`, a branch stands for the commit at which `head` left it; without, for its tip.
    """
    for path in (Path(ref), project.folder / ref):
        if path.is_file():
            return Baseline(ref, read_scores(path, known_metrics(project.settings.metrics)))
    if project.root is None:
        raise InputError(f"{ref} is not a file, and there is no project here in which to look for an evaluation.")
    if ref in project.store.evaluations("scores"):
        return _stored(project, ref)
    repository, runs = project.repository, [run for run in _candidates(project) if run.evaluation != exclude]
    if tip := repository.branch_tip(ref):
        fork = repository.merge_base(tip, head) if head else None
        wanted = fork or tip
        # A shallow clone cannot tell where two branches parted; the branch's latest evaluation is the next best.
        on_branch = [run for run in runs if run.revision.branch == ref.removeprefix("origin/") and head and not fork]
    else:
        wanted, on_branch = repository.resolve(ref) or ref, []
    named = [run for run in runs if _is_commit(run, wanted)] or on_branch
    if not named:
        raise InputError(
            f"{ref} is not a scores file or an evaluation, and there is no complete evaluation of a clean tree at "
            f"{wanted[:12]}. Check that commit out and run it first; `ragas-dagster history` lists what there is."
        )
    return _stored(project, named[0].evaluation)


def _is_commit(run: Provenance, wanted: str) -> bool:
    commit = run.revision.commit or ""
    return commit == wanted or (min(len(commit), len(wanted)) >= 7 and commit[: len(wanted)] == wanted[: len(commit)])


def _stored(project: Project, evaluation: str) -> Baseline:
    return Baseline(evaluation, project.store.read("scores", Scores, evaluation))


def _candidates(project: Project) -> list[Provenance]:
    complete = (item.provenance for item in history(project) if item.complete)
    return [run for run in complete if run and not run.revision.dirty]


def _default(project: Project, current: Provenance) -> Provenance | None:
    """The latest complete evaluation of a clean tree on the default branch, from an earlier commit if there is one."""
    repository, commit = project.repository, current.revision.commit
    runs = [run for run in _candidates(project) if run.time < current.time]
    if branch := project.settings.gate.default_branch or repository.default_branch():
        tip = repository.branch_tip(branch)
        on_branch = set(repository.ancestors(tip)) if tip else set()
        runs = [
            run
            for run in runs
            if run.revision.branch == branch
            or run.revision.commit in on_branch
            # A version that was given or reported, and that this repository does not know, has no branch to be off.
            or (run.revision.branch is None and not repository.resolve(run.revision.commit or ""))
        ]
    else:
        runs = [run for run in runs if run.revision.branch in (None, "main", "master", current.revision.branch)]
    # Uncommitted changes are later than the commit that they sit on.
    same = [run for run in runs if run.revision.commit == commit]
    if current.revision.dirty and same:
        return same[0]
    others = [run for run in runs if run.revision.commit != commit]
    known = [run for run in others if commit and repository.resolve(commit) and _known(project, run)]
    earlier = _nearest(known, repository.ancestors(commit)) if commit and known else None
    return earlier or next(iter([run for run in others if run not in known] or same or others), None)


def _known(project: Project, run: Provenance) -> bool:
    return project.repository.resolve(run.revision.commit or "") is not None


def _nearest(runs: Sequence[Provenance], ancestors: Sequence[str]) -> Provenance | None:
    latest = {run.revision.commit: run for run in reversed(runs)}
    return next((latest[commit] for commit in ancestors if commit in latest), None)
