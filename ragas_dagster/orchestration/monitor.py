"""Running the job `monitor` in this process."""

import warnings
from collections.abc import Sequence
from datetime import date

import dagster as dg

from ragas_dagster.core.errors import InconclusiveError
from ragas_dagster.integrations.notify import notify_crash
from ragas_dagster.orchestration import daily
from ragas_dagster.orchestration.graph import build_definitions
from ragas_dagster.orchestration.instance import naming_database_faults, new_run
from ragas_dagster.orchestration.prefix import Prefix
from ragas_dagster.resources import ProjectResource


def run_monitor(resource: ProjectResource, days: Sequence[date], *, verbose: bool = False) -> None:
    """`days` follow each other, and may lie before those that the UI offers. What an asset raises is raised here."""
    project, resources = resource.open(), dg.Definitions(resources=build_definitions(resource).resources)
    job = dg.Definitions.merge(daily.definitions(Prefix(), resource, days[0]), resources).resolve_job_def("monitor")
    config = {"loggers": {"console": {"config": {"log_level": "DEBUG" if verbose else "CRITICAL"}}}}
    try:
        with naming_database_faults(project), new_run(project) as (instance, run_id), warnings.catch_warnings():
            warnings.simplefilter("ignore", dg.BetaWarning)
            job.execute_in_process(config, instance, run_id=run_id, tags=daily.range_tags(days))
    except dg.DagsterExecutionInterruptedError:
        raise InconclusiveError("The run was interrupted; the work done so far is kept. Run it again.") from None
    except Exception as error:
        # The sensor that tells of crashes sees only the runs that Dagster itself launched.
        notify_crash(project, None, f"monitor: {type(error).__name__}: {error}")
        raise
