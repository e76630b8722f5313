"""The sentences about a day or an incident, which the console, the page and the alerts share."""

from ragas_dagster.analysis.messages import Translator, read_catalog
from ragas_dagster.analysis.monitor.incidents import Incident
from ragas_dagster.inputs.traffic.records import DayTotals
from ragas_dagster.project.settings.report import Language

_NOTES = ("down", "unreadable", "fault", "errors", "unjudged", "failure", "without_contexts")


def words(language: Language = "en") -> Translator:
    return Translator(language, read_catalog("analysis/monitor/messages.yaml"))


def headline(incident: Incident, t: Translator) -> str:
    topics = [t("topic_name", name=name or t("no_topic")) for name in incident.topics]
    return t(f"headline.{incident.cause}" + ".topics" * bool(topics), topics=topics, began=incident.began)


def explanation(incident: Incident, t: Translator) -> str:
    version = "none" if incident.version is None else "new" if incident.new_version else "old"
    keys = ["change", f"cause.{incident.cause}", f"version.{version}"]
    if not incident.open:
        keys.append("ended" if incident.ended else "settled")
    return t("space").join(t(key, **dict(incident)) for key in keys)


def day_line(day: DayTotals, t: Translator) -> str:
    return t(f"day.{day.status}", **dict(day))


def day_notes(day: DayTotals, t: Translator) -> list[str]:
    keys = [name for name in _NOTES if getattr(day, name) and not (name == "fault" and day.fault == day.down)]
    return [t(f"note.{key}", **dict(day)) for key in keys + ["cut"] * (day.scored < day.sampled)]
