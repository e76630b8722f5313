"""The report."""

import dagster as dg

from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.assets.partitions import evaluations
from ragas_dagster.report.files import Report, write_report
from ragas_dagster.report.markdown import summary_markdown
from ragas_dagster.resources import ProjectResource
from ragas_dagster.scores import Scores


@dg.asset(partitions_def=evaluations, group_name="results")
def report(
    context: dg.AssetExecutionContext, project: ProjectResource, scores: Scores, drift: Comparison
) -> dg.Output[Report]:
    """The evaluation as files for people to read."""
    folder = project.open().store.folder(context.partition_key)
    written = write_report(folder, scores, drift)
    metadata = {name: dg.MetadataValue.path(folder / name) for name in written.files}
    return dg.Output(written, metadata={**metadata, "summary": dg.MetadataValue.md(summary_markdown(drift))})
