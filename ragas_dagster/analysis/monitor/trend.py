"""All that the monitor's page shows, from the stored days."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from statistics import fmean
from typing import Literal

from ragas_dagster.analysis.monitor.detector import BASELINE_DAYS
from ragas_dagster.analysis.monitor.gaps import KnowledgeGap, find_gaps
from ragas_dagster.analysis.monitor.incidents import Answer, Incident, Series, comparable, find_incidents
from ragas_dagster.analysis.monitor.topics import with_topics
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.findings import Failed, NotApplicable
from ragas_dagster.core.means import Summary, summarise
from ragas_dagster.core.records import Record
from ragas_dagster.inputs.traffic.archive import Archive, traffic_settings, traffic_zone
from ragas_dagster.inputs.traffic.records import ERROR_RATE, Day, DayTotals, Scale, ScoredRequest
from ragas_dagster.project import Project

DAYS_SHOWN, RECENT_DAYS = 90, 7
_MOST_TOPICS, _WORST = 30, 10
_FAILED, _ABSENT = Failed(reason=""), NotApplicable(reason="")

log = logging.getLogger(__name__)


class Topic(Record):
    name: str
    share: float
    """Of the recent traffic."""
    metrics: dict[str, Summary]
    """Over the recent days."""
    daily: dict[date, Summary]
    """Of `Trend.metric`."""


class Trend(Record):
    zone: str
    days: tuple[DayTotals, ...]
    scales: dict[str, Scale] = {}
    metric: str | None = None
    """The one that is drawn for each topic: that of the latest incident, or else the first that is watched."""
    comparable_days: int = 0
    judge_since: date | None = None
    """If the judge has changed: the first day that the present one scored."""
    incidents: tuple[Incident, ...] = ()
    topics: tuple[Topic, ...] = ()
    gaps: tuple[KnowledgeGap, ...] = ()
    worst: tuple[Answer, ...] = ()
    ungrouped: str | None = None
    """Why questions could not be clustered."""

    @property
    def watching(self) -> bool:
        """Whether there are days enough to see a change."""
        return self.comparable_days > BASELINE_DAYS

    @property
    def state(self) -> Literal["steady", "young", "unknown"]:
        """What can be said of the latest day, incidents aside."""
        return "unknown" if not self.days[-1].checked else "steady" if self.watching else "young"


def read_trend(project: Project) -> Trend:
    stored, ungrouped = Archive.of(project).latest(DAYS_SHOWN), None
    if not stored:
        raise InputError("No day of traffic has been scored yet. Run `ragas-dagster monitor`.")
    trend = Trend(zone=str(traffic_zone(project.settings)), days=tuple(day.totals for day in stored))
    if not (days := comparable(stored)):
        return trend
    judge_since = days[0].day if len(days) < sum(bool(day.metrics or day.errors) for day in stored) else None
    try:
        days = with_topics(project, days, traffic_settings(project.settings).topics)
        gaps = find_gaps(project, _recent(days))
    except InputError as error:  # The model cannot be loaded. The detector can do without it.
        log.warning("Questions are not grouped into topics and gaps. %s", error)
        gaps, ungrouped = [], str(error)
    incidents = find_incidents(days)
    scales = {name: scale for day in days for name, scale in day.scales.items() if name != ERROR_RATE}
    watched = {name: scale for name, scale in scales.items() if scale.watched}
    metric = next((item.metric for item in incidents[::-1] if item.metric in watched), next(iter(watched)))
    return trend.model_copy(
        update={
            "scales": scales,
            "metric": metric,
            "comparable_days": len(days),
            "judge_since": judge_since,
            "incidents": tuple(incidents),
            "topics": tuple(_topics(days, watched, metric)),
            "gaps": tuple(gaps),
            "worst": tuple(_worst(_recent(days), watched)),
            "ungrouped": ungrouped,
        }
    )


def _recent(days: Sequence[Day]) -> list[Day]:
    return [day for day in days if (days[-1].day - day.day).days < RECENT_DAYS]


def _topics(days: Sequence[Day], scales: dict[str, Scale], metric: str) -> Iterable[Topic]:
    rows: dict[str | None, dict[date, list[ScoredRequest]]] = defaultdict(lambda: defaultdict(list))
    for day in days:
        for row in day.rows:
            rows[row.topic][day.day].append(row)
    recent = _recent(days)
    volumes = Counter({name: sum(len(own.get(d.day, ())) * d.weight for d in recent) for name, own in rows.items()})
    for name, volume in (+volumes).most_common(_MOST_TOPICS) if set(rows) != {None} else ():
        latest = [row for day in recent for row in rows[name].get(day.day, ())]
        yield Topic(
            name=name or "",
            share=volume / volumes.total(),
            metrics={own: _summary(latest, own, scale) for own, scale in scales.items()},
            daily={day: _summary(own, metric, scales[metric]) for day, own in rows[name].items()},
        )


def _summary(rows: Sequence[ScoredRequest], metric: str, scale: Scale) -> Summary:
    values = (row.values.get(metric, _FAILED if metric in row.failed else _ABSENT) for row in rows)
    return summarise(values, [row.conversation or str(index) for index, row in enumerate(rows)], scale.range)


def _worst(days: Sequence[Day], scales: dict[str, Scale]) -> list[Answer]:
    """By the mean of the watched metrics, and each question once."""
    series = [Series.of(name, scale, days) for name, scale in scales.items()]
    answers = [
        (row.text.question, Answer(day=day.day, value=fmean(own), request=row))
        for day in days[::-1]
        for row in day.rows
        if row.text and (own := [item.scaled(row) for item in series if item.metric in row.values])
    ]
    distinct: dict[str, Answer] = {}
    for question, answer in sorted(answers, key=lambda pair: pair[1].value):
        distinct.setdefault(question, answer)
    return [answer for answer in distinct.values() if answer.value < 1][:_WORST]
