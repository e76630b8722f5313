"""What every source of traffic offers, and what those that are files share."""

import json
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from ragas_dagster.core.errors import InputError
from ragas_dagster.inputs.traffic.archive import traffic_settings, traffic_zone
from ragas_dagster.inputs.traffic.streams import log_files, read_rows
from ragas_dagster.project import Project
from ragas_dagster.storage.cache import Cache
from ragas_dagster.storage.tables.columns import fold_header

Cells = dict[str, Any]
T = TypeVar("T")

_FEEDBACK = ("feedback", "user_feedback", "thumbs", "thumbs_up", "反馈", "用户反馈")
_DISLIKE = {"false", "no", "down", "thumbsdown", "dislike", "bad", "negative", "unhelpful", "👎", "踩", "点踩", "差评"}


class Period(NamedTuple):
    start: datetime
    end: datetime


class Entry(NamedTuple):
    """As much of a request as it takes to choose a sample. One request may be met several times."""

    key: str
    time: datetime
    origin: object
    """As text, where the user finds it."""
    conversation: str | None = None
    disliked: bool = False
    item: Any = None
    """What the source needs to load it."""
    row: int = 0

    @property
    def order(self) -> tuple[datetime, int]:
        return self.time, self.row


class Skipped(NamedTuple):
    """The rows of one file that could not be read."""

    rows: int
    fault: str
    """What is wrong with the first."""
    first: float = -math.inf
    last: float = math.inf
    """The times of the file's other rows, which tell what days are short of these."""


class Source(ABC):
    """Its methods raise `OSError` when it is down."""

    def __init__(self, project: Project) -> None:
        self.project, self.zone = project, traffic_zone(project.settings)
        self.settings = traffic_settings(project.settings)
        self._feedback = set(map(fold_header, [self.settings.feedback] if self.settings.feedback else _FEEDBACK))
        self.columns = project.settings.columns | self.settings.columns
        self.skipped: list[Skipped] = []
        self.understood = False
        """Whether any request was found, on whatever day."""

    @abstractmethod
    def scan(self, period: Period) -> Iterator[Entry]: ...

    @abstractmethod
    def load(self, entries: Sequence[Entry]) -> dict[str, Cells]:
        """By key, a row with the columns of a table, and with `version` and `topic`."""

    def is_feedback(self, name: object) -> bool:
        return fold_header(str(name)) in self._feedback


def is_dislike(value: object) -> bool:
    """False, a number up to 0, or a word for thumbs down."""
    try:
        return float(value) <= 0  # type: ignore[arg-type]
    except (TypeError, ValueError):
        return fold_header(str(value)) in _DISLIKE


class Place(NamedTuple):
    path: Path
    row: int

    def __str__(self) -> str:
        return f"{self.path.name}, row {self.row}"


def timed_items(
    source: Source, place: Path, period: Period, read: Callable[[Cells, Place], Iterator[tuple[datetime, T]]]
) -> Iterator[T]:
    """What `read` finds in the rows of the files, as far as it lies in the period. It raises `ValueError` at a bad row.

    A name says nothing sure of the times in a file. So each is read once, and then only if its times meet the period.
    """
    project, start, end = source.project, period.start.timestamp(), period.end.timestamp()
    reading = (type(source).__name__, source.zone, project.settings.sampling.day_first, source.columns)
    for path in log_files(place):
        status = path.stat()
        key = Cache.key("times", path, status.st_size, status.st_mtime_ns, reading)
        if known := project.cache.get(key):
            source.understood = True
            first, last = json.loads(known)
            if last < start or first >= end:
                continue
        first, last, bad, fault = math.inf, -math.inf, 0, ""
        for found in _file_items(path, read):
            if isinstance(found, str):
                bad, fault = bad + 1, fault or found
                continue
            seconds, item = found[0].timestamp(), found[1]
            first, last = min(first, seconds), max(last, seconds)
            if start <= seconds < end:
                yield item
        if bad:  # A file with no good row may be no log of requests at all.
            source.skipped.append(Skipped(bad, fault, first, last) if first <= last else Skipped(1, fault))
        if first <= last:
            source.understood = True
            project.cache.put(key, json.dumps([first, last]).encode())


def _file_items(path: Path, read: Callable[[Cells, Place], Iterator[T]]) -> Iterator[T | str]:
    """For a bad row, what is wrong with it."""
    try:
        for number, cells in read_rows(path):
            try:
                if not isinstance(cells, dict):
                    raise ValueError("it is not a whole row, or not a JSON object.")
                yield from read(cells, Place(path, number))
            except ValueError as error:
                yield f"{path}, row {number}: {error}"
            except (LookupError, TypeError, AttributeError) as error:
                yield f"{path}, row {number}: it does not have the form of this kind of traffic ({error!r})."
    except InputError as error:
        yield str(error)
