"""Taking evaluations out of the store, MLflow and Dagster."""

import logging
import os
import shutil
from collections.abc import Sequence

import dagster as dg

from ragas_dagster.analysis.history import tracked_runs
from ragas_dagster.assets.partitions import evaluations
from ragas_dagster.core.errors import TrackingError
from ragas_dagster.integrations.tracking.runs import delete_runs
from ragas_dagster.orchestration.instance import dagster_home, naming_database_faults, open_instance
from ragas_dagster.project import Project

log = logging.getLogger(__name__)


def remove_evaluations(project: Project, names: Sequence[str], *, from_mlflow: bool) -> None:
    tracked = tracked_runs(project)
    run_ids = [tracked[name] for name in names if name in tracked]
    for name in names:
        project.store.remove(name)
    if from_mlflow and run_ids:
        try:
            delete_runs(project, run_ids)
        except TrackingError as error:
            log.warning("%s\nThese runs count no longer. Delete them in MLflow: %s.", error, ", ".join(run_ids))
    # An instance in DAGSTER_HOME is shared with other work, and has a retention of its own.
    if not os.environ.get("DAGSTER_HOME") and (project.state / "dagster").exists():
        with naming_database_faults(project), open_instance(project) as instance:
            for name in names:
                _remove_partition(project, instance, name)


def _remove_partition(project: Project, instance: dg.DagsterInstance, name: str) -> None:
    home = dagster_home(project)
    for run in instance.get_runs(dg.RunsFilter(tags={"dagster/partition": name})):
        instance.delete_run(run.run_id)
        # Dagster empties a run's event log, and leaves its files.
        for path in home.glob(f"history/runs/{run.run_id}.db*"):
            path.unlink(missing_ok=True)
        shutil.rmtree(home / "storage" / run.run_id, ignore_errors=True)
    instance.delete_dynamic_partition(str(evaluations.name), name)
