"""Production traffic: each day's sample and scores, the trend, and the alerts.

The partitions depend on the project's time zone, so these assets are made by a function.
"""

from collections.abc import Sequence
from datetime import date

import dagster as dg

from ragas_dagster.analysis.monitor import wording
from ragas_dagster.analysis.monitor.trend import Trend, read_trend
from ragas_dagster.assets.metadata import Metadata
from ragas_dagster.assets.signs import explained
from ragas_dagster.inputs.traffic.archive import Archive
from ragas_dagster.integrations.notify.incidents import alert
from ragas_dagster.integrations.traffic import sample_traffic, score_traffic
from ragas_dagster.report.monitor import MONITOR_LINK, write_monitor_page
from ragas_dagster.resources import RagasProject

_WARN = dg.AssetCheckSeverity.WARN


def traffic_assets(
    prefix: Sequence[str], days: dg.DailyPartitionsDefinition
) -> list[dg.AssetsDefinition | dg.AssetSpec]:
    """Their metadata quotes no request, since Dagster's log has no retention."""
    source = dg.AssetSpec(
        [*prefix, "traffic"], group_name="traffic", description="The requests that the system served."
    )
    shared: Metadata = {"key_prefix": list(prefix) or None, "group_name": "traffic"}
    # A backfill is one run, which reads the source and loads the judge once.
    daily: Metadata = shared | {"partitions_def": days, "backfill_policy": dg.BackfillPolicy.single_run()}

    def check(asset: str, name: str, description: str) -> list[dg.AssetCheckSpec]:
        return [dg.AssetCheckSpec(name, asset=dg.AssetKey([*prefix, asset]), description=description)]

    @dg.asset(deps=[source], **daily)
    @explained
    def traffic_sample(context: dg.AssetExecutionContext, ragas: RagasProject) -> None:
        """A random sample of the day's requests, with personal details masked."""
        for sample in sample_traffic(ragas, [*map(date.fromisoformat, context.partition_keys)]):
            counts = {"sampled": len(sample.exchanges), "unreadable": sample.unreadable, "requests": sample.requests}
            context.add_asset_metadata({"source": "down"} if sample.down else counts, partition_key=str(sample.day))

    @dg.asset(deps=[traffic_sample], check_specs=check("traffic_scores", "scored", "Each day has scores."), **daily)
    @explained
    def traffic_scores(context: dg.AssetExecutionContext, ragas: RagasProject) -> dg.MaterializeResult:  # type: ignore[type-arg]
        """The metrics that need no reference. A day with no traffic, or whose source is down, has none."""
        scored = score_traffic(ragas, [*map(date.fromisoformat, context.partition_keys)])
        for day in scored:
            means = {name: item.mean for name, item in day.metrics.items() if item.mean is not None}
            counts = day.model_dump(include={"status", "scored", "errors", "unjudged", "judged", "reused"})
            context.add_asset_metadata(means | counts, partition_key=str(day.day))
        lacking: Metadata = {str(day.day): "down" if day.down else day.status for day in scored if not day.checked}
        return dg.MaterializeResult(
            check_results=[dg.AssetCheckResult(passed=not lacking, severity=_WARN, metadata=lacking)]
        )

    @dg.asset(deps=[traffic_scores], check_specs=check("traffic_trend", "steady", "No incident is open."), **shared)
    @explained
    def traffic_trend(ragas: RagasProject) -> dg.MaterializeResult:  # type: ignore[type-arg]
        """The page: the trend by topic, incidents, gaps in the knowledge base, and the worst answers."""
        trend = read_trend(ragas)
        page = write_monitor_page(ragas, trend)
        problems = [wording.headline(incident, wording.words()) for incident in trend.incidents if incident.open]
        problems += [] if trend.state == "steady" else [wording.words()(trend.state)]
        return dg.MaterializeResult(
            metadata={"page": dg.MetadataValue.url(MONITOR_LINK), "path": dg.MetadataValue.path(str(page))},
            check_results=[dg.AssetCheckResult(passed=not problems, severity=_WARN, description=". ".join(problems))],
        )

    @dg.asset(deps=[traffic_trend], **shared)
    @explained
    def traffic_alerts(ragas: RagasProject) -> dg.MaterializeResult:  # type: ignore[type-arg]
        """One message for each incident, on the channels of `notify`."""
        alerts = alert(ragas, Archive.of(ragas).read("trend", Trend))
        return dg.MaterializeResult(metadata={"new_incidents": len(alerts.new), "failed": alerts.failed})

    return [source, traffic_sample, traffic_scores, traffic_trend, traffic_alerts]
