"""Telling people of an incident in production traffic, or of a source that is down. Each is told once."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from filelock import FileLock

from ragas_dagster.analysis.monitor import wording
from ragas_dagster.analysis.monitor.incidents import Incident
from ragas_dagster.analysis.monitor.trend import RECENT_DAYS, Trend
from ragas_dagster.core.records import Record
from ragas_dagster.inputs.traffic.archive import Archive
from ragas_dagster.inputs.traffic.records import DayTotals
from ragas_dagster.integrations.notify import one_line, send_message
from ragas_dagster.integrations.notify.channels import Message
from ragas_dagster.project import Project
from ragas_dagster.project.settings.section import expand
from ragas_dagster.report.monitor import MONITOR_LINK

_DOUBT = timedelta(days=3)
"""With more days, late rows or other topics, the start of an incident can move by about this much."""


class Told(Record):
    began: date
    until: date
    """The last day that it was known to last."""
    sent: tuple[str, ...] = ()


class Alerts(Record):
    incidents: tuple[Told, ...] = ()
    down: tuple[str, ...] = ()
    """The channels that know of the present outage."""
    new: tuple[Incident, ...] = ()
    """The incidents that the latest run was the first to see."""
    failed: dict[str, str] = {}
    """The channels that failed in the latest run, which the next one tries again."""


def alert(project: Project, trend: Trend) -> Alerts:
    archive = Archive.of(project)
    with FileLock(project.state / "alerts.lock"):
        alerts = _alert(project, trend, archive.find("alerts", Alerts) or Alerts())
        archive.write("alerts", alerts)
    return alerts


def _alert(project: Project, trend: Trend, before: Alerts) -> Alerts:
    latest, when = trend.days[-1], project.settings.notify.when
    unclaimed, told, new, failed = list(before.incidents), [], [], dict[str, str]()
    for incident in trend.incidents:
        earlier = _same(incident, unclaimed)
        # A backfill wakes nobody for what is long over.
        current = incident.open or (latest.day - incident.found).days < RECENT_DAYS
        sent = earlier.sent if earlier else ()
        if earlier:
            unclaimed.remove(earlier)
        elif current:
            new.append(incident.model_copy(update={"worst": ()}))
        if current and "fail" in when:
            result = send_message(project, "incident", partial(_about_incident, project, incident), sent)
            sent, failed = result.sent, failed | result.failed
        until = incident.ended or (latest.day if incident.open else earlier.until if earlier else incident.found)
        told.append(Told(began=incident.began, until=until, sent=sent))
    down: tuple[str, ...] = ()
    alerted = any(incident.holds_on(latest.day) for incident in trend.incidents)
    unchecked = latest.down or not (latest.checked or alerted or latest.status == "no_traffic")
    if unchecked and "inconclusive" in when:
        result = send_message(project, "down", partial(_about_outage, project, latest), before.down)
        down, failed = result.sent, failed | result.failed
    return Alerts(incidents=(*unclaimed, *told), down=down, new=tuple(new), failed=failed)


def _same(incident: Incident, told: Sequence[Told]) -> Told | None:
    near = (item for item in told if item.began - _DOUBT <= incident.began <= item.until)
    return min(near, key=lambda item: abs(item.began - incident.began), default=None)


def _page(project: Project) -> str:
    address = project.settings.notify.ui_url
    return expand(address).rstrip("/") + MONITOR_LINK if address else str(Archive.of(project).page)


def _about_incident(project: Project, incident: Incident) -> Message:
    t, page = wording.words(project.settings.report.language), _page(project)
    worst = [item.request.text for item in incident.worst if item.request.text]
    lines = [f"- {one_line(item.question)}\n  {t('answer')}: {one_line(item.answer)}" for item in worst]
    blocks = [
        wording.explanation(incident, t),
        t("page", page=page),
        "\n".join([t("section.worst"), *lines] * bool(lines)),
    ]
    facts = incident.model_dump(mode="json", exclude={"worst"})
    facts["worst_samples"] = [item.model_dump(include={"question", "answer", "origin"}) for item in worst]
    return Message(
        title=one_line(f"{project.name}: {wording.headline(incident, t)}"),
        body="\n\n".join(filter(None, blocks)),
        parts={"project": project.name, "outcome": "incident", **facts, "report": page},
    )


def _about_outage(project: Project, day: DayTotals) -> Message:
    t = wording.words(project.settings.report.language)
    notes = "\n".join(wording.day_notes(day, t))
    return Message(
        title=one_line(f"{project.name} {day.day}: {t('status.down' if day.down else 'status.failed')}"),
        body=notes,
        parts={"project": project.name, "outcome": "down", "day": str(day.day), "error": day.down or notes},
    )
