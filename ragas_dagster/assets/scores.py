"""The scores of the answers."""

from collections.abc import Iterator
from functools import partial

import dagster as dg

from ragas_dagster.assets.metadata import Metadata, preview, suite_result, suite_spec
from ragas_dagster.assets.partitions import evaluations
from ragas_dagster.assets.signs import explained
from ragas_dagster.core.records import Replay
from ragas_dagster.core.scores import Scores
from ragas_dagster.integrations.validation import validate_scores
from ragas_dagster.report.markdown import table
from ragas_dagster.report.summary import metric_table
from ragas_dagster.resources import IO_MANAGER, RagasProject
from ragas_dagster.resources.cluster import run_shards
from ragas_dagster.scoring.shards import score_evaluation


@dg.asset(
    partitions_def=evaluations,
    group_name="evaluation",
    check_specs=[suite_spec("scores", "the judge failed on no row, and scores lie between 0 and 1.")],
    io_manager_key=IO_MANAGER,
)
@explained
def scores(
    context: dg.AssetExecutionContext, ragas: RagasProject, replay: Replay
) -> Iterator[dg.Output[Scores] | dg.AssetCheckResult]:
    """Every metric for every question, with the claims and evidence behind it."""
    scored = score_evaluation(ragas, context.partition_key, replay.samples, partial(run_shards, context, ragas))
    scored = scored.model_copy(update={"provenance": replay.provenance})
    summary = scored.summary
    rows = ((row.sample.question, *map(row.number, scored.metrics)) for row in scored.rows)
    metadata: Metadata = {
        **{name: item.mean for name, item in summary.items() if item.mean is not None},
        "summary": dg.MetadataValue.md(table(metric_table(summary, {}))),
        "judged_anew": scored.judged,
        "reused": scored.reused,
        "usage": scored.usage,
        "preview": preview(("question", *scored.metrics), rows),
    }
    check = suite_result(validate_scores(scored, ragas.cache), "Scores")
    yield dg.Output(scored, metadata=metadata)
    yield check
