"""The assets of production traffic, with the job `monitor` and its daily schedule."""

import warnings
from collections.abc import Sequence
from datetime import date, timedelta

import dagster as dg

from ragas_dagster.assets.traffic import traffic_assets
from ragas_dagster.core.errors import UserError
from ragas_dagster.inputs.traffic.archive import due_days, today, traffic_zone
from ragas_dagster.orchestration.prefix import Prefix
from ragas_dagster.orchestration.schedules import on_schedule
from ragas_dagster.project.settings.questions import Scheduled
from ragas_dagster.resources import ProjectResource

_DESCRIPTION = "Score a sample of each day's traffic, draw the trend, and alert on a fall."
_DAYS_OFFERED = 90


def definitions(prefix: Prefix, project: ProjectResource, first: date | None = None) -> dg.Definitions:
    """Empty for a project with no traffic. `first` is a day that must be among the partitions."""
    try:
        settings = project.open().settings
    except (UserError, OSError):
        return dg.Definitions()
    if (traffic := settings.traffic) is None:
        return dg.Definitions()
    start, zone = traffic.start or today(settings) - timedelta(days=_DAYS_OFFERED), str(traffic_zone(settings))
    # Today is a partition too, for a look at the day so far.
    days = dg.DailyPartitionsDefinition(str(min(start, first or start)), timezone=zone, end_offset=1)
    with warnings.catch_warnings(action="ignore", category=dg.BetaWarning):  # Of the policy for backfills.
        assets = traffic_assets(prefix.parts, days)
    selection = dg.AssetSelection.assets(*(asset for asset in assets if isinstance(asset, dg.AssetsDefinition)))
    name = prefix.name("monitor")
    job = dg.define_asset_job(name, selection, description=_DESCRIPTION, executor_def=dg.in_process_executor)

    def tick(context: dg.ScheduleEvaluationContext) -> dg.RunRequest | dg.SkipReason:
        due = due_days(settings, context.scheduled_execution_time.date())
        return dg.RunRequest(tags=range_tags(due)) if due else dg.SkipReason("Yesterday is before traffic.start.")

    when = Scheduled(cron=traffic.cron, timezone=zone, scheduled=traffic.scheduled)
    schedule = on_schedule(prefix.name("daily_monitor"), name, _DESCRIPTION, when, tick)
    return dg.Definitions(assets=assets, jobs=[job], schedules=[schedule])


def range_tags(days: Sequence[date]) -> dict[str, str]:
    """What makes one run of several partitions."""
    return {"dagster/asset_partition_range_start": str(days[0]), "dagster/asset_partition_range_end": str(days[-1])}
