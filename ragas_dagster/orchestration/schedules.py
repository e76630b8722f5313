"""The monthly and quarterly schedules."""

import logging
from collections.abc import Callable
from typing import Any

import dagster as dg

from ragas_dagster.core.errors import UserError
from ragas_dagster.orchestration.jobs import ASSET_JOBS
from ragas_dagster.orchestration.prefix import Prefix
from ragas_dagster.project.settings import Settings
from ragas_dagster.project.settings.questions import Scheduled
from ragas_dagster.resources import ProjectResource, RagasProject

log = logging.getLogger(__name__)


def definitions(prefix: Prefix, project: ProjectResource) -> dg.Definitions:
    """With no project or faulty settings the schedules have their defaults, and a tick names the fault."""
    try:
        settings = project.open().settings
    except (UserError, OSError):
        settings = Settings()
    schedules = [
        _schedule(prefix, "monthly_refresh", "propose_refresh", "log_questions", settings.refresh),
        _schedule(prefix, "quarterly_coverage", "measure_coverage", "log_questions", settings.coverage),
        _schedule(prefix, "monthly_audit", "draw_audit", "audit_sheet", settings.audit),
    ]
    return dg.Definitions(schedules=schedules)


def _schedule(prefix: Prefix, name: str, job: str, dated: str, when: Scheduled) -> dg.ScheduleDefinition:
    """`dated` is the asset that is told the day of the tick."""

    def tick(context: dg.ScheduleEvaluationContext, ragas: RagasProject) -> dg.RunRequest | dg.SkipReason:
        has_questions = ragas.settings.query_log or (ragas.settings.traffic and job == "propose_refresh")
        if dated == "log_questions" and not has_questions:
            return dg.SkipReason("ragas.yaml names no query_log.")
        if dated == "audit_sheet" and not ragas.store.evaluations("drift"):
            return dg.SkipReason("There is no evaluation to audit yet.")
        today = context.scheduled_execution_time.date().isoformat()
        return dg.RunRequest(run_config={"ops": {prefix.name(dated): {"config": {"today": today}}}})

    return on_schedule(prefix.name(name), prefix.name(job), ASSET_JOBS[job][0], when, tick)


def on_schedule(
    name: str, job: str, description: str, when: Scheduled, tick: Callable[..., Any]
) -> dg.ScheduleDefinition:
    def at(cron: str, *, running: bool) -> dg.ScheduleDefinition:
        return dg.schedule(
            cron,
            name=name,
            job_name=job,
            execution_timezone=when.timezone,
            default_status=dg.DefaultScheduleStatus.RUNNING if running else dg.DefaultScheduleStatus.STOPPED,
            description=description,
        )(tick)

    try:
        return at(when.cron, running=when.scheduled)
    except dg.DagsterInvalidDefinitionError:
        log.warning("The schedule %s is off: Dagster cannot read its cron, %r.", name, when.cron)
        return at(type(when)().cron, running=False)
