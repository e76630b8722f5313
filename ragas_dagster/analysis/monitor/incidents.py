"""Incidents: what the detector finds in the scored days, in terms that a person can act on."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean

import numpy as np

from ragas_dagster.analysis.monitor.detector import LOOKBACK, Alarm, Cause, detect
from ragas_dagster.analysis.monitor.falls import Floats
from ragas_dagster.core.records import Record
from ragas_dagster.inputs.traffic.records import ERROR_RATE, Day, Scale, ScoredRequest

_WORST = 3
_SHARE_OF_FAILURES = 0.2
"""Of the false alarms."""
_NEW_BELOW = 0.2
"""A version is new if it served less than this part of its present share of the days before."""


class Answer(Record):
    """A request that scored low."""

    day: date
    value: float
    request: ScoredRequest


class Incident(Record):
    metric: str
    cause: Cause
    """The answers got worse, or the mix of questions moved to topics that score lower."""
    began: date
    found: date
    ended: date | None = None
    """The first day on which the scores were back."""
    open: bool = True
    """Not once it has ended, or has lasted so long that its level counts as the usual one."""
    topics: tuple[str, ...] = ()
    """None, if the answers got worse throughout."""
    before: float
    after: float
    """The metric's mean in those topics; for a change of mix, in all."""
    share_before: float = 1
    share_after: float = 1
    """The topics' share of the traffic."""
    rows: int
    version: str | None = None
    """The one that served the answers which fell short."""
    new_version: bool = False
    worst: tuple[Answer, ...] = ()

    def holds_on(self, day: date) -> bool:
        return self.began <= day and (self.open if self.ended is None else day < self.ended)


@dataclass(frozen=True)
class Series:
    """One metric over the days, scaled from 0 for the worst to 1 for the best."""

    metric: str
    worst: float
    best: float

    @classmethod
    def of(cls, metric: str, scale: Scale, days: Sequence[Day]) -> "Series":
        ends = scale.range.ends(row.values[metric] for day in days for row in day.rows if metric in row.values)
        return cls(metric, *(ends[::-1] if scale.lower_is_better else ends))

    def scored(self, day: Day) -> Iterator[tuple[ScoredRequest, float]]:
        return ((row, self.scaled(row)) for row in day.rows if self.metric in row.values)

    def scaled(self, row: ScoredRequest) -> float:
        return (row.values[self.metric] - self.worst) / (self.best - self.worst)

    def unscaled(self, value: float) -> float:
        return self.worst + value * (self.best - self.worst)


def comparable(days: Sequence[Day]) -> list[Day]:
    """The days with scores that the latest one's judge gave. One on which every request failed has that score."""
    scored = [day for day in days if day.metrics or day.errors]
    return [day for day in scored if day.judge_fingerprint == scored[-1].judge_fingerprint]


def find_incidents(days: Sequence[Day]) -> list[Incident]:
    """The rows must have their topics. Those that have none count as one topic."""
    days = comparable(days)
    topics = {name: index for index, name in enumerate(dict.fromkeys(row.topic for day in days for row in day.rows))}
    scales = {name: scale for day in days for name, scale in day.scales.items()}
    series = {name: Series.of(name, scale, days) for name, scale in scales.items() if scale.watched}
    dates, moments = [day.day for day in days], {name: _moments(own, days, topics) for name, own in series.items()}
    # Requests that fail have no other score, so they make an incident of their own, also during another.
    failing = {ERROR_RATE: moments.pop(ERROR_RATE)} if ERROR_RATE in moments else {}
    share = _SHARE_OF_FAILURES if any(day.errors for day in days) else 0
    alarms = sorted(
        [*detect(dates, moments, 1 - share), *detect(dates, failing, _SHARE_OF_FAILURES)], key=lambda a: a.found
    )
    return [_incident(alarm, series[alarm.metric], days, topics) for alarm in alarms]


def _moments(series: Series, days: Sequence[Day], topics: dict[str | None, int]) -> Floats:
    """The turns of one conversation rise and fall together, and so count as one score."""
    moments = np.zeros((4, len(days), len(topics)))
    for index, day in enumerate(days):
        units = defaultdict(list)
        for number, (row, value) in enumerate(series.scored(day)):
            units[topics[row.topic], row.conversation or number].append(value)
        columns, values = [topic for topic, _ in units], np.array([sum(own) / len(own) for own in units.values()])
        if units:
            moments[:, index] = [np.bincount(columns, values**power, len(topics)) for power in range(4)]
    return moments


def _incident(alarm: Alarm, series: Series, days: Sequence[Day], topics: dict[str | None, int]) -> Incident:
    names = [name for index in alarm.topics for name, own in topics.items() if own == index]
    earlier, during = days[max(0, alarm.began - LOOKBACK) : alarm.began], days[alarm.began : alarm.ended]
    expected = {name: alarm.expected[index] for name, index in topics.items() if not np.isnan(alarm.expected[index])}
    rows = [(day, row, value) for day in during for row, value in series.scored(day) if row.topic in expected]
    shortfalls = Counter[str | None]()
    for _, row, value in rows:
        shortfalls[row.version] += expected[row.topic] - value
    version = shortfalls.most_common(1)[0][0]
    shown = (item for item in rows if item[1].text and (not names or item[1].topic in names))
    # The latest come last, and so stand for a question that was asked more than once.
    worst = {
        row.text.question: (value, day, row) for day, row, value in shown if row.text and value < expected[row.topic]
    }

    def share(among: Sequence[Day], field: str, values: Sequence[str | None]) -> float:
        return fmean(getattr(row, field) in values for day in among for row in day.rows)

    was, now = (share(among, "version", [version]) for among in (earlier, during))
    return Incident(
        metric=alarm.metric,
        cause=alarm.cause,
        began=days[alarm.began].day,
        found=days[alarm.found].day,
        ended=None if alarm.ended is None else days[alarm.ended].day,
        open=alarm.open,
        topics=tuple(name or "" for name in names),
        before=series.unscaled(fmean(expected[row.topic] for _, row, _ in rows)),
        after=series.unscaled(fmean(value for _, _, value in rows)),
        share_before=share(earlier, "topic", names) if names else 1,
        share_after=share(during, "topic", names) if names else 1,
        rows=len(rows),
        version=version,
        new_version=version is not None and was < _NEW_BELOW * now,
        worst=tuple(
            Answer(day=day.day, value=row.values[alarm.metric], request=row)
            for _, day, row in sorted(worst.values(), key=lambda item: item[0])[:_WORST]
        ),
    )
