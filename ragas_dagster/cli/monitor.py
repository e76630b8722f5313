"""`monitor`."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Annotated

import typer

from ragas_dagster.analysis.monitor import wording
from ragas_dagster.analysis.monitor.trend import Trend
from ragas_dagster.cli.console import print_json, print_table, say, shortened
from ragas_dagster.cli.options import JsonOption, ProjectOption, VerboseOption
from ragas_dagster.core.errors import InputError
from ragas_dagster.inputs.traffic.archive import Archive, due_days, named_day, today, traffic_settings
from ragas_dagster.inputs.traffic.records import Day
from ragas_dagster.integrations.notify.incidents import Alerts
from ragas_dagster.project import Project
from ragas_dagster.report.summary import metric_table

_LONGEST_BACKFILL = 366
_GAPS = 3


def monitor(
    day: Annotated[
        str | None, typer.Option(metavar="DATE", help="By default yesterday, and the days that may have late rows.")
    ] = None,
    since: Annotated[str | None, typer.Option(metavar="DATE", help="Also score every day from this one on.")] = None,
    project: ProjectOption = None,
    as_json: JsonOption = False,
    verbose: VerboseOption = False,
) -> int:
    opened = Project.open(project)
    traffic_settings(opened.settings)
    days = _days(opened, day, since)

    from ragas_dagster.orchestration.monitor import run_monitor
    from ragas_dagster.resources import ProjectResource

    run_monitor(ProjectResource(folder=str(opened.folder)), days, verbose=verbose)
    return print_monitored(opened, days, as_json=as_json)


def _days(project: Project, day: str | None, since: str | None) -> list[date]:
    now = today(project.settings)
    last = named_day(project.settings, "--day", day) if day else now - timedelta(days=1)
    first = (
        named_day(project.settings, "--since", since)
        if since
        else last
        if day
        else min(due_days(project.settings, now) or [last])
    )
    if not 0 <= (last - first).days < _LONGEST_BACKFILL:
        raise InputError(f"--since {first}: give a day on or before {last}, and less than a year before it.")
    return [first + timedelta(days=number) for number in range((last - first).days + 1)]


def print_monitored(project: Project, dates: Sequence[date], *, as_json: bool = False) -> int:
    """Returns the exit code, which is that of the last day."""
    archive, t = Archive.of(project), wording.words()
    days = [archive.read("scores", Day, str(day)).totals for day in dates]
    trend, last = archive.read("trend", Trend), days[-1]
    incidents = [incident for incident in trend.incidents if incident.holds_on(last.day)]
    code = 1 if incidents and last.scored else 0 if last.checked else 3
    work = {name: sum(getattr(day, name) for day in days) for name in ("judged", "reused")}
    if as_json:
        alerts = archive.read("alerts", Alerts)
        print_json(
            last.model_dump(mode="json", exclude={"complaints"})
            | work
            | {"outcome": {0: "pass", 1: "fail", 3: "inconclusive"}[code], "watching": trend.watching}
            | {"days": [day.model_dump(mode="json", exclude={"complaints"}) for day in days]}
            | trend.model_dump(mode="json", include={"incidents", "topics", "gaps", "worst"})
            | {"alerts": alerts.model_dump(mode="json")["new"], "not_sent": alerts.failed, "page": str(archive.page)}
        )
        return code
    for day in days:
        say(wording.day_line(day, t), None if day.checked else "bold yellow")
        for note in wording.day_notes(day, t):
            say(f"  {note}")
    if last.metrics:
        print_table(metric_table(last.metrics, {}))
    for incident in incidents:
        say(wording.headline(incident, t), "bold red")
        say(f"  {wording.explanation(incident, t)}")
    if code == 0:
        say(t("steady" if trend.watching else "young"), "bold green" if trend.watching else "bold yellow")
    if trend.judge_since:
        say(t("judge_since", day=trend.judge_since))
    if trend.gaps:
        say(t("section.gaps"), "bold")
    for gap in trend.gaps[:_GAPS]:
        say(f"  {t('gap.volume', n=gap.requests)}: {shortened(' / '.join(gap.questions[:3]), 100)}")
    say(f"Judged {work['judged']} requests anew and reused {work['reused']}.")
    say(t("page", page=archive.page))
    return code
