"""The change detector. It goes through the days in order, so a day's verdict rests on no later day.

An incident is open from the day it is found until the scores are back. Meanwhile what it touches is not tested
against the days before it, and so it is found once.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import NormalDist
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ragas_dagster.analysis.monitor.falls import Falls, Floats, answer_falls, mix_falls

Cause = Literal["answers", "mix"]

BASELINE_DAYS = 3
"""The fewest scored days against which a later one is held."""
LOOKBACK = 49
SETTLED_AFTER = 28
"""After this many days, the level of an open incident is the one that later days are held against."""

# The chance of a false alarm on one day is shared among the tests. They overlap, so the alarms are fewer than this.
# benchmarks/incidents.py measures them.
_FALSE_ALARMS = 1.2 / 91
_OVERALL, _TOPICS, _MIX = 0.7, 0.26, 0.04
_WINDOWS = {1: 0.08, 2: 0.1, 3: 0.68, 7: 0.14}
_SMALLEST, _SMALLEST_IN_TOPIC = 0.02, 0.05
_LATEST_START = 14
_NEARLY_ALL = 0.9
_RECOVERED = 6
"""The log of the odds at which the latest days are taken to be back at the old level."""
_RELAPSE_DAYS = 4


@dataclass
class Alarm:
    """Days and topics are indexes."""

    metric: str
    cause: Cause
    topics: tuple[int, ...]
    """None, if the answers got worse in all."""
    began: int
    found: int
    z: float
    expected: Floats
    """For each topic, the mean that its rows are held against. NaN where they have no part in this."""
    confirmed: int
    ended: int | None = None
    """The first day on which the scores were back."""
    settled: bool = False

    @property
    def open(self) -> bool:
        return self.ended is None and not self.settled


def detect(days: Sequence[date], moments: Mapping[str, Floats], share: float = 1) -> list[Alarm]:
    """`moments` are by metric, as `falls` describes them. They get this `share` of the false alarms."""
    alarms: list[Alarm] = []
    ordinals = np.array([day.toordinal() for day in days])
    for last in range(BASELINE_DAYS, len(days)):
        known = {metric: own[:, : last + 1] for metric, own in moments.items()}
        for alarm in (alarm for alarm in alarms if alarm.open):
            alarm.ended = _recovery(alarm, known[alarm.metric])
            alarm.settled = alarm.open and bool(ordinals[last] - ordinals[alarm.began] >= SETTLED_AFTER)
        varying = {name: own for name, own in known.items() if own[0, -1].any() and _varies(own)}
        tests = (_test(name, own, ordinals[: last + 1], alarms, share / len(varying)) for name, own in varying.items())
        if alarm := max(filter(None, tests), key=lambda alarm: alarm.z, default=None):  # type: ignore[assignment]
            _add(alarm, alarms, known)
    return alarms


def _varies(moments: Floats) -> bool:
    count, total, squares, _ = moments.sum(axis=(1, 2))
    return bool(squares / count - (total / count) ** 2 > 1e-9)


def _add(new: Alarm, alarms: list[Alarm], moments: Mapping[str, Floats]) -> None:
    """A fall is part of an earlier incident if it began before that was found, or soon after that seemed over."""
    for old in reversed(alarms):
        alike = not (old.topics and new.topics) or not set(old.topics).isdisjoint(new.topics)
        if old.open and new.began <= old.found and (alike or new.began <= old.began + 1):
            if old.cause == new.cause:
                old.topics = tuple(dict.fromkeys(old.topics + new.topics)) if old.topics and new.topics else ()
                # The new fall may be in another metric, and the incident keeps its own.
                counts, sums = moments[old.metric][:2, : old.began].sum(axis=1)
                joining = np.isnan(old.expected) & ~np.isnan(new.expected) & (counts > 0)
                old.expected = np.where(joining, sums / np.maximum(counts, 1), old.expected)
            return
        if old.ended is not None and alike and new.began <= old.ended + _RELAPSE_DAYS:
            old.ended, old.confirmed = None, new.found
            return
    alarms.append(new)


def _usual(shape: tuple[int, ...], alarms: Sequence[Alarm], cause: Cause) -> NDArray[np.bool_]:
    """The days and topics that are at the level which holds now, for a test of this cause."""
    usual = np.ones(shape, dtype=bool)
    for alarm in alarms:
        local = alarm.cause == "answers" and bool(alarm.topics)
        if (cause == "mix" and local) or (cause == "answers" and alarm.cause == "mix"):
            continue
        during = alarm.ended is not None or (local and alarm.open)
        days = slice(alarm.began, alarm.ended) if during else slice(alarm.began)
        usual[days, list(alarm.topics) if local else slice(None)] = False
    return usual


def _test(
    metric: str, moments: Floats, ordinals: NDArray[np.intp], alarms: Sequence[Alarm], share: float
) -> Alarm | None:
    found = []
    for cause, test in (("answers", _test_answers), ("mix", _test_mix)):
        kept = moments * _usual(moments.shape[1:], alarms, cause)  # type: ignore[arg-type]
        days = np.flatnonzero(kept[0].any(axis=1) & (ordinals > ordinals[-1] - LOOKBACK))
        if len(days) <= BASELINE_DAYS or days[-1] < len(ordinals) - 1:
            continue
        if fall := test(kept[:, days], (ordinals[days] - 1) % 7, share):
            began, last = int(days[fall.began]), len(ordinals) - 1
            alarm = Alarm(metric, cause, fall.topics, began, last, fall.z, fall.expected, last)  # type: ignore[arg-type]
            found.append((fall.size, alarm))
    return max(found, key=lambda pair: pair[0])[1] if found else None


@dataclass(frozen=True)
class _Fall:
    began: int
    topics: tuple[int, ...]
    z: float
    size: float
    """Of the mean of all topics."""
    expected: Floats


def _test_answers(moments: Floats, weekdays: NDArray[np.intp], share: float) -> _Fall | None:
    overall, by_topic = answer_falls(moments, weekdays)
    count = np.count_nonzero(moments[0].any(axis=0))
    everywhere = _fires(overall, share * _OVERALL, _SMALLEST)
    if not (everywhere or (count > 1 and _fires(by_topic, share * _TOPICS / count, _SMALLEST_IN_TOPIC))):
        return None
    # Twice the log of how much likelier each account is than no change. Naming a topic has the price of choosing it.
    evidence = np.maximum(by_topic.z, 0) ** 2 - 2 * math.log(count) - 1
    named = (evidence > 5) | (evidence == evidence.max(axis=1, keepdims=True))
    local, general = (evidence * named).sum(axis=1), np.maximum(overall.z, 0) ** 2
    first = _start(local)
    shares = by_topic.size[first] * moments[0, first:].sum(axis=0)
    # Where the other topics hardly vary, the test of all is as sharp as that of the one, and tells nothing more.
    alone = evidence[first].max() > 5 and shares[named[first]].sum() > _NEARLY_ALL * shares.sum()
    alone = alone and named[first].sum() < count
    is_local = count > 1 and (not everywhere or alone or local[first] > general[_start(general)])
    began = _start(local if is_local else general)
    counts, sums = moments[:2, :began].sum(axis=1)
    touched = (counts > 0) & (named[began] if is_local else True)
    topics = [int(topic) for topic in np.argsort(-evidence[began]) if is_local and touched[topic]]
    z = by_topic.z[began].max() if is_local else overall.z[began]
    return _Fall(began, tuple(topics), z, overall.size[began], np.where(touched, sums / np.maximum(counts, 1), np.nan))


def _test_mix(moments: Floats, weekdays: NDArray[np.intp], share: float) -> _Fall | None:
    falls = mix_falls(moments, weekdays)
    if not _fires(falls, share * _MIX, _SMALLEST):
        return None
    began = _start(falls.z)
    counts, sums = moments[:2].sum(axis=1)
    before, after = moments[0, :began].sum(axis=0), moments[0, began:].sum(axis=0)
    usual = moments[1, :began].sum() / before.sum()
    pulls = (after / after.sum() - before / before.sum()) * (usual - sums / np.maximum(counts, 1))
    return _Fall(began, (int(pulls.argmax()),), falls.z[began], falls.size[began], np.full(len(counts), usual))


def _fires(falls: Falls, share: float, smallest: float) -> bool:
    for days, part in _WINDOWS.items():
        limit = -NormalDist().inv_cdf(_FALSE_ALARMS * share * part)
        if len(falls.z) - days >= BASELINE_DAYS and np.any((falls.z[-days] > limit) & (falls.size[-days] > smallest)):
            return True
    return False


def _start(evidence: Floats) -> int:
    first = max(BASELINE_DAYS, len(evidence) - _LATEST_START)
    return first + int(evidence[first:].argmax())


def _recovery(alarm: Alarm, moments: Floats) -> int | None:
    """The day since which the old level explains the scores far better than the incident's does, if there is one."""
    touched = ~np.isnan(alarm.expected)
    counts, sums, squares, _ = moments[:, alarm.began :, touched]
    expected = alarm.expected[touched]
    rows, shortfalls = np.cumsum(counts.sum(axis=1)), np.cumsum(counts @ expected - sums.sum(axis=1))
    squared = (squares - 2 * sums * expected + counts * expected**2).sum()
    variance = max(squared / rows[-1] - (shortfalls[-1] / rows[-1]) ** 2, 1e-4)
    # A fall is found on days when chance adds to it, and so its size is taken with caution.
    sizes = np.maximum((shortfalls - np.sqrt(variance * rows) / 2) / np.maximum(rows, 1), 0)
    odds = ((rows[-1] - rows) * sizes / 2 - (shortfalls[-1] - shortfalls)) * sizes / variance
    odds[: alarm.confirmed - alarm.began] = 0
    return alarm.began + int(odds.argmax()) + 1 if odds.max() > _RECOVERED else None
