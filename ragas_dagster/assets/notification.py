"""The message about a gate that did not pass."""

import dagster as dg

from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.analysis.diagnosis import Diagnosis
from ragas_dagster.assets.metadata import Metadata
from ragas_dagster.assets.partitions import evaluations
from ragas_dagster.assets.signs import explained
from ragas_dagster.integrations.notify import Notification, notify
from ragas_dagster.report.causes import advice
from ragas_dagster.resources import IO_MANAGER, RagasProject


# Ahead of `mlflow_run`, so that people are told even when MLflow is down.
@dg.asset(
    partitions_def=evaluations,
    group_name="results",
    deps=["report"],
    op_tags={"dagster/priority": "1"},
    io_manager_key=IO_MANAGER,
)
@explained
def notification(
    context: dg.AssetExecutionContext, ragas: RagasProject, drift: Comparison, diagnosis: Diagnosis | None
) -> dg.Output[Notification]:
    """An e-mail or a webhook call that names the metric, the worst samples and the next step."""
    told = notify(ragas, drift, advice(diagnosis, drift) if diagnosis else [])
    for channel, reason in told.failed.items():
        context.log.warning(f"The {channel} was not sent: {reason}")
    metadata: Metadata = {"sent": ", ".join(told.sent) or "nothing", "failed": told.failed}
    return dg.Output(told, metadata=metadata)
