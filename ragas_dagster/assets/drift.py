"""Drift from the baseline, and the quality gate."""

from collections.abc import Iterator

import dagster as dg

from ragas_dagster.analysis.baselines import put_to_gate
from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.analysis.gate import Outcome
from ragas_dagster.assets.metadata import Metadata
from ragas_dagster.assets.partitions import evaluations
from ragas_dagster.assets.signs import explained
from ragas_dagster.core.scores import Scores
from ragas_dagster.report import summary
from ragas_dagster.report.markdown import summary_markdown
from ragas_dagster.resources import IO_MANAGER, ProjectResource, RagasProject
from ragas_dagster.resources.options import BaselineOption
from ragas_dagster.resources.tags import CAUSE, VERDICT, tag_run

# Not blocking: the report and the MLflow run of a bad evaluation are the ones that people need.
_GATE = dg.AssetCheckSpec("quality_gate", asset="drift", description="Floors, drops from the baseline and must-pass.")


@dg.asset(partitions_def=evaluations, group_name="evaluation", check_specs=[_GATE], io_manager_key=IO_MANAGER)
@explained
def drift(
    context: dg.AssetExecutionContext,
    config: BaselineOption,
    project: ProjectResource,
    ragas: RagasProject,
    scores: Scores,
) -> Iterator[dg.Output[Comparison] | dg.AssetCheckResult]:
    """How each metric moved from the baseline, on the questions that both runs share."""
    comparison = put_to_gate(ragas, scores, config.baseline or project.baseline)
    tags = verdict_tags(comparison)
    tag_run(context.instance, context.run.run_id, tags)
    if CAUSE in tags:
        context.log.warning(f"{summary.verdict(comparison)}. {tags[CAUSE]}")
    verdict: Metadata = {
        "outcome": comparison.outcome.value,
        "report": dg.MetadataValue.url(summary.report_link(context.partition_key)),
        "summary": dg.MetadataValue.md(summary_markdown(comparison)),
    }
    gate = dg.AssetCheckResult(
        passed=comparison.outcome is Outcome.PASS,
        severity=dg.AssetCheckSeverity.ERROR if comparison.outcome is Outcome.FAIL else dg.AssetCheckSeverity.WARN,
        description=" ".join(summary.objections(comparison)) or None,
        metadata=verdict,
    )
    deltas = {f"{name}_change": change.delta for name, change in comparison.changes.items()}
    metadata = {**verdict, "baseline": comparison.baseline, "shared_questions": comparison.shared, **deltas}
    yield dg.Output(comparison, metadata=metadata)
    yield gate


def verdict_tags(comparison: Comparison) -> dict[str, str]:
    """A run that reaches a verdict succeeds, whatever that is. So its tags have to tell."""
    cause = " ".join(ruling.message for ruling in comparison.reasons())
    verdict = "pass with doubts" if comparison.doubtful else comparison.outcome.value
    return {VERDICT: verdict} | ({CAUSE: cause} if cause else {})
