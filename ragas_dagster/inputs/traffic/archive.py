"""Where the days of traffic are kept, and for how long."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from ragas_dagster.core.errors import InputError
from ragas_dagster.inputs.traffic.records import Day
from ragas_dagster.project import Project
from ragas_dagster.project.settings import Settings
from ragas_dagster.project.settings.traffic import TrafficSettings
from ragas_dagster.storage.expiring import ExpiringCache
from ragas_dagster.storage.store import Store


@dataclass(frozen=True)
class Archive(Store):
    """Has a folder for each day, where a `Store` has one for each evaluation. It is never shared."""

    @classmethod
    def of(cls, project: Project) -> "Archive":
        return cls(project.state / "traffic")

    def _folder(self, evaluation: str | None) -> Path:
        return self.root / evaluation if evaluation else self.root

    @property
    def page(self) -> Path:
        return self.root / "monitor.html"

    def dates(self, having: str = "scores") -> list[date]:
        paths = (path for suffix in ("json", "json.gz") for path in self.root.glob(f"????-??-??/{having}.{suffix}"))
        return sorted({date.fromisoformat(path.parent.name) for path in paths})

    def latest(self, days: int) -> list[Day]:
        """Those that are stored of so many days up to the newest, in order."""
        dates = self.dates()
        return [self.read("scores", Day, str(day)) for day in dates if (dates[-1] - day).days < days]


def traffic_settings(settings: Settings) -> TrafficSettings:
    if settings.traffic is None:
        raise InputError("ragas.yaml names no traffic. Add `traffic:` with one of files, mlflow, otel and langfuse.")
    return settings.traffic


def traffic_zone(settings: Settings) -> ZoneInfo:
    return ZoneInfo((settings.traffic and settings.traffic.timezone) or settings.sampling.timezone)


def today(settings: Settings) -> date:
    return datetime.now(traffic_zone(settings)).date()


def named_day(settings: Settings, option: str, text: str) -> date:
    now = today(settings)
    try:
        day = {"today": now, "yesterday": now - timedelta(days=1)}.get(text) or date.fromisoformat(text)
    except ValueError:
        raise InputError(f"{option} {text[:40]}: write the day as 2026-03-31, or as today or yesterday.") from None
    if day > now:
        raise InputError(f"{option} {day} has not begun: it is {now} in {traffic_zone(settings)}.")
    return day


def due_days(settings: Settings, now: date) -> list[date]:
    """Yesterday, and the days before it that may have got late rows."""
    traffic = traffic_settings(settings)
    days = (now - timedelta(days=back) for back in range(traffic.late_days + 1, 0, -1))
    return [day for day in days if day >= (traffic.start or day)]


def traffic_cache(project: Project) -> ExpiringCache:
    """Findings quote the answers, and so must not outlive them in the project's own cache."""
    return ExpiringCache(project.state / "cache" / "traffic.db", project.cache)


def expire(project: Project) -> None:
    """Delete the text of the days that are `keep_days` or more before the newest."""
    archive = Archive.of(project)
    sampled = archive.dates("sample")
    if not sampled:
        return
    first_kept = sampled[-1] - timedelta(days=traffic_settings(project.settings).keep_days - 1)
    for name in (str(day) for day in sampled if day < first_kept):
        if day := archive.find("scores", Day, name):
            rows = tuple(row.model_copy(update={"text": None}) for row in day.rows)
            bare = {"rows": rows, "complaints": (), "fault": None, "failure": None}
            archive.write("scores", day.model_copy(update=bare), name)
        # Last, since it marks the day as one that still has text.
        archive.path("sample", name).unlink()
    traffic_cache(project).forget(first_kept)
