"""The evaluation's run in MLflow."""

import dagster as dg

from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.assets.metadata import Metadata
from ragas_dagster.assets.partitions import evaluations
from ragas_dagster.assets.signs import explained
from ragas_dagster.core.scores import Scores
from ragas_dagster.integrations.tracking import TrackedRun
from ragas_dagster.report.files import Report
from ragas_dagster.resources import IO_MANAGER, RagasProject, TrackingResource


@dg.asset(partitions_def=evaluations, group_name="results", kinds={"mlflow"}, io_manager_key=IO_MANAGER)
@explained
def mlflow_run(
    context: dg.AssetExecutionContext,
    ragas: RagasProject,
    tracking: TrackingResource,
    scores: Scores,
    drift: Comparison,
    report: Report,
) -> dg.Output[TrackedRun]:
    """The evaluation in MLflow, tagged with the commit of the system under test."""
    folder = ragas.store.folder(context.partition_key)
    tracked = tracking.log_evaluation(ragas, scores, drift, [folder / name for name in report.files])
    metadata: Metadata = {"run_id": tracked.run_id, "experiment_id": tracked.experiment_id}
    if link := tracking.link(ragas, tracked):
        metadata["mlflow"] = dg.MetadataValue.url(link)
    return dg.Output(tracked, metadata=metadata)
