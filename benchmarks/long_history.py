"""The time of the command `history` on 1,000 stored evaluations of 100 questions, beside its time on 10."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from ragas_dagster.analysis.history import Entry, TrackedRun
from ragas_dagster.integrations.tracking import Tracker
from ragas_dagster.project import Project
from ragas_dagster.project.ownership import owner_of
from ragas_dagster.storage.mlflow_store import _LISTING, Listing, _key
from ragas_dagster.storage.store import serialised
from tests.deployment import mlflow_server
from tests.runs import commit, judged, new_project, provenance, run

_METRICS = ("faithfulness", "answer_relevancy", "context_precision", "context_recall", "answer_correctness")
_TRIES = 5


def fill(project: Project, count: int) -> None:
    """In MLflow only the listings are written, which is all that `history` reads. They point to one run."""
    scores = run(**{name: [number / 100 for number in range(100)] for name in _METRICS}, provenance=provenance())
    verdict, tracker, owner = judged(scores, scores), Tracker(project), owner_of(project)
    shared = project.settings.storage.in_mlflow
    run_id = tracker.client.create_run(tracker.experiment_id).info.run_id if shared else ""
    for name in map(str, range(count)):
        own = verdict.model_copy(update={"provenance": provenance(name)})
        tracked = TrackedRun(run_id=run_id, experiment_id="1")
        if shared:
            records = {"drift": Entry.model_validate(own, from_attributes=True), "owner": owner, "mlflow_run": tracked}
            dumped = {key: record.model_dump(mode="json") for key, record in records.items()}
            listing = serialised(Listing(evaluation=name, run_id=run_id, version="1", summaries=dumped))
            tracker.client.set_experiment_tag(tracker.experiment_id, _key(_LISTING, name), listing)
        else:
            project.store.write("drift", own, name)
            project.store.write("mlflow_run", tracked, name)


def seconds(project: Project, count: int) -> list[float]:
    command, times = [sys.executable, "-m", "ragas_dagster", "history", "--json"], []
    for _ in range(_TRIES):
        started = time.perf_counter()
        assert json.loads(subprocess.check_output(command, cwd=project.folder))["total"] == count
        times.append(time.perf_counter() - started)
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, mlflow_server(Path(scratch)) as server:
        in_mlflow = {"storage": {"evaluations": "mlflow"}, "mlflow": {"tracking_uri": server.url}}
        for store, settings in (("folder", {}), ("mlflow", in_mlflow)):
            times = {}
            for count in (10, 1000):
                project = new_project(Path(scratch, f"{store}-{count}"), **settings)
                commit(project.folder, project.name)
                fill(project, count)
                times[count] = seconds(project, count)
            ratios = {"first": times[1000][0] / times[10][0], "later": min(times[1000][1:]) / min(times[10][1:])}
            print(store, {name: round(ratio, 2) for name, ratio in ratios.items()}, flush=True)


if __name__ == "__main__":
    main()
