"""Running the asset graph in this process, on the project's own Dagster instance."""

import logging
import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import dagster as dg

from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.assets.launch import check_before_asking
from ragas_dagster.assets.partitions import add_evaluation, new_evaluation_id
from ragas_dagster.core.errors import InconclusiveError, InputError, TrackingError, UserError
from ragas_dagster.core.scores import Scores
from ragas_dagster.integrations.notify import notify_crash
from ragas_dagster.integrations.tracking import TrackedRun, Tracker, log_missing_evaluations
from ragas_dagster.orchestration.graph import build_definitions
from ragas_dagster.orchestration.instance import naming_database_faults, new_run
from ragas_dagster.project import Project
from ragas_dagster.report.files import Report
from ragas_dagster.report.summary import stored_advice
from ragas_dagster.resources import ProjectResource
from ragas_dagster.storage.store import Store

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Evaluation:
    id: str
    scores: Scores
    comparison: Comparison
    advice: list[str]
    report: Path
    tracked: TrackedRun | None


def run_job(
    resource: ProjectResource,
    job: str,
    evaluation: str | None = None,
    only: Sequence[str] | None = None,
    *,
    verbose: bool = False,
) -> None:
    """Run a job, or `only` some of its assets. What an asset raises is raised here."""
    project, selection = resource.open(), [dg.AssetKey(name) for name in only] if only else None
    with naming_database_faults(project), new_run(project) as (instance, run_id), warnings.catch_warnings():
        warnings.simplefilter("ignore", dg.BetaWarning)
        if evaluation:
            add_evaluation(instance, evaluation)
        build_definitions(resource).resolve_job_def(job).execute_in_process(
            instance=instance,
            run_id=run_id,
            partition_key=evaluation,
            asset_selection=selection,
            run_config={"loggers": {"console": {"config": {"log_level": "DEBUG" if verbose else "CRITICAL"}}}},
        )


def run_evaluation(resource: ProjectResource, evaluation: str | None = None, *, verbose: bool = False) -> Evaluation:
    """The whole chain, as a new evaluation. One that is named and was cut short goes on from where it stopped."""
    project, evaluation = resource.open(), evaluation or new_evaluation_id()
    if not re.fullmatch(r"\w[\w ./+-]{0,63}", evaluation) or ".." in evaluation:
        raise InputError(f"--evaluation: {evaluation[:40]!r} is no name. Use up to 64 letters, digits and _ . / + -.")
    check_before_asking(project, resource.baseline, resource.commit)
    if damage := Tracker(project).damage():
        log.warning("%s The evaluation goes on without MLflow.", damage)
    log.info("Evaluation %s", evaluation)
    try:
        run_job(resource, "evaluate", evaluation, verbose=verbose)
    except TrackingError as error:
        if project.settings.storage.in_mlflow:
            raise InconclusiveError(f"{error}\n{_when_mlflow_is_back(project, evaluation)}") from None
        log.warning("%s\nThe evaluation is kept. Log it later with `ragas-dagster history --log-missing`.", error)
    except dg.DagsterExecutionInterruptedError:
        raise InconclusiveError(
            "The run was interrupted; the work done so far is kept. "
            f"Go on with `ragas-dagster run --evaluation {evaluation}`."
        ) from None
    except Exception as error:
        # The sensor that tells of crashes sees only the runs that Dagster itself launched.
        notify_crash(project, evaluation, f"{type(error).__name__}: {error}")
        raise
    store = project.store
    if project.settings.storage.in_mlflow:
        _send_what_was_left(project)
    return Evaluation(
        id=evaluation,
        scores=store.read("scores", Scores, evaluation),
        comparison=store.read("drift", Comparison, evaluation),
        advice=stored_advice(store, evaluation),
        report=store.folder(evaluation) / store.read("report", Report, evaluation).files[0],
        tracked=store.find("mlflow_run", TrackedRun, evaluation),
    )


def _when_mlflow_is_back(project: Project, evaluation: str) -> str:
    if Store(project.state).path("report", evaluation).exists():
        return "The evaluation is kept here. The next run sends it, and so does `ragas-dagster history --log-missing`."
    return f"The work done so far is kept. Go on later with `ragas-dagster run --evaluation {evaluation}`."


def _send_what_was_left(project: Project) -> None:
    """What was made before evaluations were kept in MLflow, or while it was down."""
    try:
        log_missing_evaluations(project)
    except UserError as error:
        log.warning("Earlier evaluations are still only on this machine: %s", error)
