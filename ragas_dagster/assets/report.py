"""The report."""

import dagster as dg

from ragas_dagster.analysis.baselines import baseline_of, history
from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.analysis.diagnosis import Diagnosis
from ragas_dagster.assets.partitions import evaluations
from ragas_dagster.assets.signs import explained
from ragas_dagster.core.records import EvalSet
from ragas_dagster.core.scores import Scores
from ragas_dagster.inputs.documents.status import Precheck
from ragas_dagster.report.assembly import Results
from ragas_dagster.report.causes import advice
from ragas_dagster.report.files import Report, write_report
from ragas_dagster.report.markdown import summary_markdown
from ragas_dagster.report.summary import next_steps, report_link
from ragas_dagster.resources import IO_MANAGER, RagasProject


@dg.asset(partitions_def=evaluations, group_name="results", kinds={"html"}, io_manager_key=IO_MANAGER)
@explained
def report(
    context: dg.AssetExecutionContext,
    ragas: RagasProject,
    scores: Scores,
    drift: Comparison,
    diagnosis: Diagnosis,
    eval_set: EvalSet,
    document_precheck: Precheck,
) -> dg.Output[Report]:
    """The evaluation as one HTML page, and as JSON, Markdown and JUnit."""
    evaluation = context.partition_key
    baseline, earlier = baseline_of(ragas, drift, scores), history(ragas)
    results = Results(scores, diagnosis, drift, baseline, earlier, eval_set, document_precheck)
    summary = summary_markdown(drift, next_steps(drift, advice(diagnosis, drift)))
    written = write_report(ragas, evaluation, results)
    folder = ragas.store.folder(evaluation)
    metadata = {
        "report": dg.MetadataValue.url(report_link(evaluation)),
        "summary": dg.MetadataValue.md(summary),
        **{name: dg.MetadataValue.path(str(folder / name)) for name in written.files},
    }
    return dg.Output(written, metadata=metadata)
