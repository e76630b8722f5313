"""The monitor's page: one HTML file that needs nothing else, and has no script."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby
from pathlib import Path

from ragas_dagster.analysis.monitor import wording
from ragas_dagster.analysis.monitor.trend import RECENT_DAYS, Trend
from ragas_dagster.core.means import Summary
from ragas_dagster.core.ranges import Range
from ragas_dagster.inputs.traffic.archive import Archive
from ragas_dagster.project import Project
from ragas_dagster.project.settings.report import Language
from ragas_dagster.report.templates import templates
from ragas_dagster.storage.files import write_text

MONITOR_LINK = "/reports/monitor.html"
"""Where `ragas-dagster ui` serves it."""


@dataclass(frozen=True)
class _Plot:
    """A metric's days, in percent of the drawing. The report's charting library can draw no band and shade no day."""

    dates: Sequence[date]
    means: Mapping[date, Summary]
    low: float
    high: float

    def x(self, day: date) -> float:
        return round(100 * ((day - self.dates[0]).days + 0.5) / len(self.dates), 2)

    def y(self, value: float | None) -> float:
        return round(100 * (self.high - (value or 0)) / (self.high - self.low), 2)

    def runs(self) -> list[list[date]]:
        """A day with no score breaks the line."""
        return [list(run) for scored, run in groupby(self.dates, self.means.__contains__) if scored]

    def points(self, days: Sequence[date], part: str) -> str:
        return " ".join(f"{self.x(day)},{self.y(getattr(self.means[day], part))}" for day in days)


def write_monitor_page(project: Project, trend: Trend) -> Path:
    """With the record that it shows."""
    archive = Archive.of(project)
    archive.write("trend", trend)
    write_text(archive.page, monitor_html(trend, project.name, project.settings.report.language))
    return archive.page


def monitor_html(trend: Trend, title: str, language: Language) -> str:
    first, last = trend.days[0].day, trend.days[-1].day
    dates = [first + timedelta(days=number) for number in range((last - first).days + 1)]

    def plot(summaries: Mapping[date, Summary | None], within: Range, *, zoomed: bool) -> _Plot:
        means = {day: item for day, item in summaries.items() if item and item.mean is not None}
        bounds = [bound or 0 for item in means.values() for bound in (item.low, item.high)]
        low, high = within.ends(bounds)
        if zoomed and bounds:  # To whole tenths of the range.
            step = (high - low) / 10
            low, high = low + (min(bounds) - low) // step * step, high - (high - max(bounds)) // step * step
        return _Plot(dates, means, low, high)

    page = templates(wording.words(language)).get_template("monitor.html")
    return page.render(
        trend=trend,
        title=title,
        wording=wording,
        plot=plot,
        dates=dates,
        days={day.day: day for day in trend.days},
        daily=lambda metric: {day.day: day.metrics.get(metric) for day in trend.days},
        recent_days=RECENT_DAYS,
    )
