"""One MLflow run for each evaluation."""

import json
import logging
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ragas_dagster.analysis.comparison import Acceptance, Comparison
from ragas_dagster.analysis.gate import Outcome
from ragas_dagster.analysis.history import Entry, TrackedRun, acceptance_of, read_history, tracked_runs
from ragas_dagster.core.errors import InconclusiveError, TrackingError
from ragas_dagster.core.records import Provenance, Record, digest
from ragas_dagster.core.scores import Scores
from ragas_dagster.integrations.tracking import fields
from ragas_dagster.integrations.tracking.client import Tracker
from ragas_dagster.integrations.tracking.fields import LONGEST_VALUE, legal_names, sample_table
from ragas_dagster.project import Project
from ragas_dagster.project.ownership import Owner, claim
from ragas_dagster.report.files import Report
from ragas_dagster.storage.mlflow_store import MlflowStore

__all__ = [
    "LONGEST_VALUE",
    "delete_runs",
    "legal_names",
    "log_acceptance",
    "log_evaluation",
    "log_files",
    "log_missing_evaluations",
    "sample_table",
]

_LONGEST_DIGEST = 32

log = logging.getLogger(__name__)


class _Key(Record):
    """What the runs of one evaluation share, however often it is asked again. Its name alone may be another's too."""

    value: str


def log_evaluation(tracker: Tracker, scores: Scores, comparison: Comparison, files: Sequence[Path]) -> TrackedRun:
    """Logging the same result again adds nothing; a changed result takes the place of the earlier run."""
    run, project = scores.provenance, tracker.project
    assert run is not None
    content = digest(comparison.to_json(), project.settings.mlflow.traces)[:24]
    with tracker.writing():
        key = project.store.find("mlflow_key", _Key, run.evaluation) or _Key(
            value=digest(run.evaluation, run.time)[:24]
        )
        project.store.write("mlflow_key", key, run.evaluation)
        earlier = tracker.find_runs("ragas.key", key.value)
        ended = {old.data.tags.get("ragas.content"): old.info.run_id for old in earlier if old.info.end_time}
        marks = {"ragas.key": key.value, "ragas.content": content}
        run_id = ended.get(content) or _new_run(tracker, run, scores, comparison, marks)
        log_files(tracker, run_id, files)
        if acceptance := acceptance_of(project, comparison):
            _tag_accepted(tracker, run_id, acceptance)
        tracked = TrackedRun(run_id=run_id, experiment_id=tracker.experiment_id)
        replaced = {old.info.run_id for old in earlier} - {run_id}
        if isinstance(project.store, MlflowStore):
            _publish(project, project.store, run.evaluation, comparison, tracked, replaced)
        for old in replaced:
            _delete(tracker, old)
        return tracked


def log_missing_evaluations(project: Project) -> None:
    """Log each evaluation that has a report and never reached MLflow, the oldest first."""
    store, tracker, past = project.store, Tracker(project), read_history(project)
    if isinstance(store, MlflowStore):
        missing = store.unpublished()
    else:
        missing = set(store.evaluations("report")) - set(store.evaluations("mlflow_run"))
    for name in filter(missing.__contains__, reversed(past.runs)):
        scores, comparison = store.read("scores", Scores, name), store.read("drift", Comparison, name)
        if scores.provenance != comparison.provenance:  # It is being run again.
            continue
        try:
            tracked = log_evaluation(tracker, scores, comparison, _report_files(project, name))
        except InconclusiveError as error:
            log.warning("%s", error)
            continue
        store.write("mlflow_run", tracked, name)
        log.info("Logged %s as the MLflow run %s.", name, tracked.run_id)


def log_acceptance(project: Project, acceptance: Acceptance) -> None:
    """On the evaluation's run, with its report. If MLflow is down, the acceptance stands."""
    tracker, name = Tracker(project), acceptance.evaluation
    if tracked := project.store.find("mlflow_run", TrackedRun, name):
        try:
            with tracker.writing():
                _tag_accepted(tracker, tracked.run_id, acceptance)
                log_files(tracker, tracked.run_id, _report_files(project, name))
        except TrackingError as error:
            log.warning("%s\nThe acceptance is kept. Run the same command later to record it there.", error)


def log_files(tracker: Tracker, run_id: str, files: Sequence[Path]) -> None:
    """By way of a local folder, since the evaluation's own may be remote."""
    with TemporaryDirectory() as folder:
        for path in files:
            (Path(folder) / path.name).write_bytes(path.read_bytes())
        tracker.client.log_artifacts(run_id, folder)
    # Where MLflow's copy lies in the same `.ragas/`, the two names share one file. Neither side writes in place.
    state = tracker.project.state
    for path in (path for path in files if isinstance(path, Path) and state in path.parents):
        copy = _own_artifacts(tracker, run_id) / "artifacts" / path.name
        with suppress(OSError):
            (link := copy.with_name(f".{path.name}")).hardlink_to(path)
            link.replace(copy)


def delete_runs(project: Project, run_ids: Sequence[str]) -> None:
    """They move to MLflow's deleted runs. The files that it keeps of them in `.ragas/` are removed."""
    tracker = Tracker(project)
    with tracker.writing():
        for run_id in filter(tracker.has_run, run_ids):
            _delete(tracker, run_id)
            shutil.rmtree(_own_artifacts(tracker, run_id), ignore_errors=True)


def _new_run(tracker: Tracker, run: Provenance, scores: Scores, comparison: Comparison, marks: dict[str, str]) -> str:
    from ragas_dagster.integrations.tracking.traces import log_traces

    settings, client = tracker.project.settings, tracker.client
    metrics, parameters = fields.metrics(scores, comparison), fields.parameters(settings.judge.type, run, scores)
    tags = fields.tags(run, comparison) | marks
    run_id = tracker.create_run(fields.run_name(run, comparison), run.time, tags, dict(metrics), dict(parameters))
    baseline = tracked_runs(tracker.project).get(comparison.baseline or "")
    baseline = baseline if baseline and tracker.has_run(baseline) else None
    client.set_tag(
        run_id, "mlflow.note.content", fields.description(comparison, tracker.experiment_id, run_id, baseline)
    )
    _log_dataset(tracker, run_id, run, scores)
    client.log_table(run_id, sample_table(scores), "samples.json")
    if comparison.segments:
        client.log_table(run_id, fields.segment_table(comparison), "segments.json")
    if settings.mlflow.traces:
        log_traces(tracker, run_id, scores)
    # MLflow gives every finished run a green tick.
    client.set_terminated(run_id, "FINISHED" if comparison.outcome is Outcome.PASS else "FAILED")
    return run_id


def _publish(
    project: Project, store: MlflowStore, name: str, comparison: Comparison, tracked: TrackedRun, replaced: set[str]
) -> None:
    store.refresh()
    if store.listed_run(name) not in (None, tracked.run_id, *replaced):
        raise InconclusiveError(
            f"Another machine has meanwhile stored an evaluation named {name}. This one is kept here and as the "
            f"MLflow run {tracked.run_id}, but others cannot use it as a baseline. Run again under another name."
        )
    claim(project, name)
    store.write("mlflow_run", tracked, name)
    entry, owner = Entry.model_validate(comparison, from_attributes=True), store.read("owner", Owner, name)
    store.publish(name, tracked.run_id, {"drift": entry, "owner": owner, "mlflow_run": tracked})


def _delete(tracker: Tracker, run_id: str) -> None:
    from ragas_dagster.integrations.tracking.traces import delete_traces

    delete_traces(tracker, run_id)
    tracker.client.delete_run(run_id)


def _own_artifacts(tracker: Tracker, run_id: str) -> Path:
    return tracker.project.state / "mlruns" / run_id


def _report_files(project: Project, evaluation: str) -> list[Path]:
    folder = project.store.folder(evaluation)
    return [folder / name for name in project.store.read("report", Report, evaluation).files]


def _tag_accepted(tracker: Tracker, run_id: str, acceptance: Acceptance) -> None:
    for name, value in acceptance.model_dump(mode="json", include={"by", "why", "time"}).items():
        tracker.client.set_tag(run_id, f"ragas.accepted.{name}", value[:LONGEST_VALUE])


def _log_dataset(tracker: Tracker, run_id: str, run: Provenance, scores: Scores) -> None:
    """With our digest: MLflow's own reads only some columns and rows, so it misses edits."""
    from mlflow.entities import Dataset, DatasetInput, InputTag

    path, samples = tracker.project.settings.eval_set, [row.sample for row in scores.rows]
    columns = [{"type": "string", "name": name} for name in ("id", "question", "ground_truth", "question_type")]
    dataset = Dataset(
        name=path.name,
        digest=run.eval_set_digest[:_LONGEST_DIGEST],
        source_type="local",
        source=json.dumps({"uri": str(path)}),
        schema=json.dumps({"mlflow_colspec": columns}),
        profile=json.dumps({"num_rows": len(samples), "with_reference": sum(bool(s.ground_truth) for s in samples)}),
    )
    tracker.client.log_inputs(run_id, [DatasetInput(dataset, [InputTag("mlflow.data.context", "evaluation")])])
