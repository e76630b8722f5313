"""Keeping the eval set up with users: the monthly proposal, and the quarterly coverage."""

from collections.abc import Iterator
from pathlib import Path

import dagster as dg

from ragas_dagster.assets.metadata import Metadata
from ragas_dagster.assets.signs import SHEETS_LINK, explained, waiting
from ragas_dagster.inputs.questions.applying import Applied, auto_apply
from ragas_dagster.inputs.questions.coverage import Coverage
from ragas_dagster.inputs.questions.log import LogQuestions
from ragas_dagster.inputs.questions.proposal import Proposal
from ragas_dagster.inputs.questions.reviews import review_refresh
from ragas_dagster.report.coverage import write_coverage
from ragas_dagster.report.markdown import table
from ragas_dagster.resources import IO_MANAGER, RagasProject

_NO_LOG = "It needs what users have asked. Set query_log in ragas.yaml."


@dg.asset(group_name="upkeep", output_required=False, io_manager_key=IO_MANAGER)
@explained
def refresh_proposal(
    context: dg.AssetExecutionContext, ragas: RagasProject, log_questions: LogQuestions
) -> Iterator[dg.Output[Proposal] | dg.AssetObservation]:
    """Log questions to add and old questions to retire, on a sheet for review."""
    if not (ragas.settings.query_log or ragas.settings.traffic):
        yield waiting(context, _NO_LOG)
        return
    proposal = review_refresh(ragas, log_questions)
    rows = ([row[name] for name in ("action", "question", "traffic", "reason")] for row in proposal.rows(""))
    metadata: Metadata = {
        **(
            {"review_and_apply": dg.MetadataValue.url(SHEETS_LINK + Path(proposal.sheet).name)}
            if proposal.sheet
            else {}
        ),
        "sheet": dg.MetadataValue.path(proposal.sheet) if proposal.sheet else "There is nothing to review.",
        **proposal.model_dump(include={"covered_before", "covered_after"}),
        "notes": " ".join(proposal.notes),
        "proposal": dg.MetadataValue.md(table([("action", "question", "traffic", "reason"), *rows])),
    }
    if ragas.settings.refresh.auto_apply and proposal.sheet and not log_questions.stale:
        metadata |= applied_metadata(auto_apply(ragas, proposal))
    yield dg.Output(proposal, metadata=metadata)


@dg.asset(
    group_name="upkeep",
    check_specs=[dg.AssetCheckSpec("all_covered", asset="topic_coverage", description="No topic is uncovered.")],
    output_required=False,
    io_manager_key=IO_MANAGER,
)
@explained
def topic_coverage(
    context: dg.AssetExecutionContext, ragas: RagasProject, log_questions: LogQuestions
) -> Iterator[dg.Output[Coverage] | dg.AssetCheckResult | dg.AssetObservation]:
    """The topics of recent traffic, each with its share of traffic and of the eval set."""
    if not ragas.settings.query_log:
        yield waiting(context, _NO_LOG)
        yield dg.AssetCheckResult(
            passed=False, severity=dg.AssetCheckSeverity.WARN, description=f"Not checked. {_NO_LOG}"
        )
        return
    found = write_coverage(ragas, log_questions)
    widest = max(max(topic.traffic_share, topic.set_share) for topic in found.topics)

    def bar(share: float) -> str:
        return f"{'█' * round(10 * share / widest)} {share:.1%}"

    rows = (
        (", ".join(t.keywords), t.examples[0], bar(t.traffic_share), bar(t.set_share), t.status) for t in found.topics
    )
    metadata: Metadata = {
        "traffic_covered": found.traffic_covered,
        "uncovered_topics": len(found.uncovered),
        "page": dg.MetadataValue.url(SHEETS_LINK + Path(str(found.page)).name),
        "chart": dg.MetadataValue.path(str(found.page)),
        "topics": dg.MetadataValue.md(table([("keywords", "example", "traffic", "set", "status"), *rows])),
    }
    lacking = {"uncovered": [", ".join(topic.keywords) for topic in found.uncovered]}
    yield dg.Output(found, metadata=metadata)
    yield dg.AssetCheckResult(passed=not found.uncovered, severity=dg.AssetCheckSeverity.WARN, metadata=lacking)


def applied_metadata(applied: Applied) -> Metadata:
    details = dg.MetadataValue.json(applied.model_dump(mode="json"))
    return {"applied": applied.summary, "sheets": dg.MetadataValue.url(SHEETS_LINK), "details": details}
