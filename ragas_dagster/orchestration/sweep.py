"""A sweep: each variant is a partition of `eval_set`, `replay` and `scores`, and a child run in MLflow.

A Dagster step costs far more than a round of a race does. So the engine asks, a variant's questions and answers
are reported to Dagster once it has them all, and a run materializes its scores. No variant has a `drift` record, which
keeps it out of baselines and history.
"""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import dagster as dg
from filelock import FileLock, Timeout

from ragas_dagster.analysis.messages import Message, message
from ragas_dagster.analysis.sweep.ranking import Entrant, Ranking, rank
from ragas_dagster.analysis.sweep.resuming import Start, begin, finish, starting_point
from ragas_dagster.analysis.sweep.rounds import Rounds, Runner, Spending, check_metric
from ragas_dagster.assets.metadata import Metadata
from ragas_dagster.assets.partitions import add_evaluation, new_evaluation_id
from ragas_dagster.core.errors import InputError, TrackingError
from ragas_dagster.core.records import EvalSet, Provenance, Replay, Revision, digest
from ragas_dagster.core.scores import Scores
from ragas_dagster.inputs.questions.conversations import shuffled
from ragas_dagster.inputs.questions.sampling import draw_order
from ragas_dagster.inputs.targets.variants import variant_projects
from ragas_dagster.integrations.tracking import Tracker
from ragas_dagster.integrations.tracking.sweeps import log_sweep
from ragas_dagster.orchestration.instance import naming_database_faults, open_instance
from ragas_dagster.orchestration.pipeline import run_job
from ragas_dagster.project import Project
from ragas_dagster.report.sweep import ranking_html
from ragas_dagster.resources import ProjectResource
from ragas_dagster.storage.files import write_text

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Sweep:
    id: str
    ranking: Ranking
    spending: Spending
    report: Path
    mlflow_run_id: str | None


def run_sweep(
    project: Project,
    *,
    metric: str | None = None,
    sample: int | None = None,
    race: bool = False,
    fresh: bool = False,
    verbose: bool = False,
) -> Sweep:
    """One that was cut short goes on, unless `fresh` is set."""
    variants, revision = variant_projects(project), project.repository.revision()
    with _one_at_a_time(project):
        start = starting_point(project, variants, f"sweep-{new_evaluation_id()}", fresh=fresh)
        run_job(_resource(project, sample=sample), "evaluate", start.id, ["log_questions", "eval_set"], verbose=verbose)
        eval_set = project.store.read("eval_set", EvalSet, start.id)
        check_metric(metric, eval_set.samples, project)
        begin(project, start)
        seed = project.settings.sampling.seed
        order = shuffled(eval_set.samples, lambda said: digest("race", draw_order(said, seed)))
        questions = [turn for turns in order for turn in turns]
        rounds = Rounds(variants, start, metric)
        alpha = rounds.run(questions, race=race)
        for number, runner in enumerate(rounds.runners, 1):
            if not runner.failure:
                replay = _replay(runner, f"{start.id}-{number}-{_slug(runner.name)}", eval_set, start, revision)
                scores = _materialize(rounds.spending.left_for(runner.project), eval_set, replay, verbose=verbose)
                rounds.keep(runner, scores, len(questions))
        shown = {variant.name: variant.shown for variant in project.settings.variants}
        entrants = [Entrant(r.name, r.scores, shown[r.name], r.failure, r.dropped_after) for r in rounds.runners]
        ranking = rank(entrants, project.settings, rounds.metric, alpha, list(_notes(rounds, len(questions))))
        report = project.store.folder(start.id) / "report.html"
        project.store.write("sweep", ranking, start.id)
        write_text(report, ranking_html(ranking, project, f"{start.id} · {revision.label}"))
        try:
            run_id = log_sweep(Tracker(project), start, revision, ranking, rounds.runners, report)
        except TrackingError as error:
            run_id = None
            log.warning("%s\nThe ranking and its page are kept.", error)
        # If it was the judge that let the sweep down, the answers are worth keeping for another try.
        if ranking.ranked or not any(runner.scores for runner in rounds.runners):
            finish(project)
    return Sweep(start.id, ranking, rounds.spending, report, run_id)


@contextmanager
def _one_at_a_time(project: Project) -> Iterator[None]:
    """A second sweep would take the first for one that was cut short."""
    lock = FileLock(project.state / "sweep.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise InputError("Another sweep is running in this project. Wait for it to end.") from None
    try:
        yield
    except (KeyboardInterrupt, dg.DagsterExecutionInterruptedError):
        log.info("The work done so far is kept. Run the same command to go on.")
        raise KeyboardInterrupt from None
    finally:
        lock.release()


def _resource(project: Project, sample: int | None = None) -> ProjectResource:
    """The project is handed over as it is, and not as configuration, which Dagster would store."""

    class Opened(ProjectResource):
        def open(self) -> Project:
            return project

    return Opened(sample=sample)


def _replay(runner: Runner, evaluation: str, eval_set: EvalSet, start: Start, revision: Revision) -> Replay:
    answers = {sample.id: sample for sample in runner.samples}
    provenance = Provenance(
        evaluation=evaluation,
        time=start.time,
        revision=revision,
        eval_set_digest=eval_set.digest,
        # So that it is no baseline even if someone materializes the rest of its partition.
        partial=True,
        parameters=runner.project.settings.parameters,
    )
    return Replay(
        provenance=provenance, samples=tuple(answers[row.id] for row in eval_set.samples if row.id in answers)
    )


def _materialize(project: Project, eval_set: EvalSet, replay: Replay, *, verbose: bool) -> Scores:
    evaluation, asked = replay.provenance.evaluation, {sample.id for sample in replay.samples}
    own = {"samples": tuple(row for row in eval_set.samples if row.id in asked), "partial": True}
    with naming_database_faults(project), open_instance(project) as instance:
        add_evaluation(instance, evaluation)
        for asset, record in {"eval_set": eval_set.model_copy(update=own), "replay": replay}.items():
            project.store.write(asset, record, evaluation)
            path = dg.MetadataValue.path(str(project.store.path(asset, evaluation)))
            metadata: Metadata = {"questions": len(asked), "parameters": replay.provenance.parameters, "path": path}
            instance.report_runless_asset_event(dg.AssetMaterialization(asset, None, metadata, evaluation))
    run_job(_resource(project), "evaluate", evaluation, ["scores"], verbose=verbose)
    return project.store.read("scores", Scores, evaluation)


def _notes(rounds: Rounds, questions: int) -> Iterator[Message]:
    runners = [runner for runner in rounds.runners if not runner.failure]
    if any(runner.dropped_after for runner in runners):
        yield message("sweep.raced", asked=sum(len(r.samples) for r in runners), total=questions * len(runners))
    if any(runner.code_changed for runner in runners):
        yield message("sweep.code_changed")
    if len(versions := {version for runner in runners for version in runner.versions}) > 1:
        yield message("sweep.versions", versions=sorted(versions))


def _slug(name: str) -> str:
    return re.sub(r"\W+", "_", name)[:30].strip("_")
