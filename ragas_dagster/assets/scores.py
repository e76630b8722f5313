"""The scores of the answers."""

import dagster as dg

from ragas_dagster.assets.metadata import Metadata, preview, suite_result, suite_spec
from ragas_dagster.assets.partitions import evaluations
from ragas_dagster.judges import make_judge
from ragas_dagster.records import Replay
from ragas_dagster.report.markdown import table
from ragas_dagster.report.summary import metric_table
from ragas_dagster.resources import ProjectResource
from ragas_dagster.scores import Scores
from ragas_dagster.scoring import score_samples
from ragas_dagster.validation import validate_scores


@dg.asset(
    partitions_def=evaluations,
    group_name="evaluation",
    check_specs=[suite_spec("scores", "the judge failed on no row, and scores lie between 0 and 1.")],
)
def scores(project: ProjectResource, replay: Replay) -> tuple[dg.Output[Scores], dg.AssetCheckResult]:
    """Every metric for every question, with the claims and evidence behind it."""
    opened = project.open()
    judge = make_judge(opened.settings.judge, opened.cache)
    scored = score_samples(replay.samples, judge, opened.cache, opened.settings.metrics, "The replay")
    summary = scored.summary
    rows = ((row.sample.question, *map(row.number, scored.metrics)) for row in scored.rows)
    metadata: Metadata = {
        **{name: item.mean for name, item in summary.items() if item.mean is not None},
        "summary": dg.MetadataValue.md(table(metric_table(summary, {}))),
        "judged_anew": scored.judged,
        "reused": scored.reused,
        "preview": preview(("question", *scored.metrics), rows),
    }
    check = suite_result(validate_scores(scored, opened.cache), "Scores")
    return dg.Output(scored.model_copy(update={"provenance": replay.provenance}), metadata=metadata), check
