"""Log files with a row for each request."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

from ragas_dagster.core.errors import InputError
from ragas_dagster.inputs.questions.dates import read_moment
from ragas_dagster.inputs.traffic.source import Cells, Entry, Period, Place, Source, is_dislike, timed_items
from ragas_dagster.project import Project
from ragas_dagster.storage.tables import renamed
from ragas_dagster.storage.tables.cells import parse_label
from ragas_dagster.storage.tables.columns import fold_header, our_name, possible_name
from ragas_dagster.storage.tables.reading import is_blank

_ALIASES = {
    "id": ("request_id", "trace_id"),
    "version": ("served_version", "app_version", "release", "commit", "版本"),
    "topic": ("主题",),
}
_NAMES = {fold_header(alias): name for name, aliases in _ALIASES.items() for alias in (name, *aliases)}
_SCANNED = ("question", "timestamp", "conversation", "feedback", *_ALIASES)
_ONLY_A_CLOCK = re.compile(r"\d\d?:\d\d(?::[\d.]+)?")
_DATE_IN_PATH = re.compile(r"(?<!\d)(20\d\d)[-_./]?([01]\d)[-_./]?([0-3]\d)(?!\d)")


class LogFiles(Source):
    def __init__(self, project: Project, place: Path) -> None:
        super().__init__(project)
        self._place, self._headers = place, lru_cache(maxsize=1024)(self._find_headers)
        self._met: set[str] = set()

    def scan(self, period: Period) -> Iterator[Entry]:
        seen, path = Counter[int](), None
        for entry in timed_items(self, self._place, period, self._read):
            if entry.item[0] != path:
                seen, path = Counter(), entry.item[0]
            # Rows that are alike in one file are several requests. In two files, they are one that was exported twice.
            seen[hash(entry.key)] += 1
            yield Entry(f"{entry.key} {seen[hash(entry.key)]}", *entry[1:])
        for name, theirs in self.columns.items():
            if self._met and theirs and name not in self._met and name in self.settings.columns and name != "feedback":
                raise InputError(f"traffic.columns: no row has {theirs}, which was given for {name}.")

    def load(self, entries: Sequence[Entry]) -> dict[str, Cells]:
        return {entry.key: self._cells(entry.item[1]) for entry in entries}

    def _cells(self, cells: Cells) -> Cells:
        headers = self._headers(tuple(cells))
        own = {name: cells[headers[name]] for name in ("version", "topic") if name in headers}
        # A path finds nothing in an empty list.
        empty: Cells = {"contexts": []} if "contexts" in self._met and self.columns.get("contexts") else {}
        logged = {header: value for header, value in cells.items() if value is not None}
        if logged.get("error") and "answer" not in map(possible_name, logged):
            logged["answer"] = ""  # It failed, even if it had retrieved something by then.
        return empty | logged | own

    def _read(self, cells: Cells, place: Place) -> Iterator[tuple[datetime, Entry]]:
        if self.columns:
            cells = renamed(cells, self.columns)
            unwanted = {name for name, theirs in self.columns.items() if not theirs}
            cells = {header: value for header, value in cells.items() if possible_name(header) not in unwanted}
            self._met.update(cells)
        found = {name: cells[header] for name, header in self._headers(tuple(cells)).items()}
        if "question" in found and is_blank(found["question"]):
            raise ValueError("the question is empty.")
        time = self._time(found.get("timestamp"), place.path)
        # A row with no time of day cannot be told from its like in the log of another server.
        alone = place.path if "id" not in found and time.time() == datetime.min.time() else ""
        key = f"{found.get('id')} {time.timestamp()} {alone} {found.get('question', cells)}"
        thread = found.get("conversation")
        conversation = parse_label(thread) if isinstance(thread, str | int | float) else None
        disliked = "feedback" in found and is_dislike(found["feedback"])
        yield time, Entry(key, time, place, conversation, disliked, (place.path, cells), place.row)

    def _time(self, value: Any, path: Path) -> datetime:
        if not is_blank(value) and not _ONLY_A_CLOCK.fullmatch(str(value)):
            return read_moment(value, self.zone, self.project.settings.sampling.day_first)
        if day := _date_in(path, self.project.folder):
            return read_moment(f"{day} {value or '00:00'}", self.zone)
        raise ValueError("it has no date. Add the column timestamp, or put the date in the file's name.")

    def _find_headers(self, headers: Sequence[str]) -> dict[str, str]:
        """For each of our columns, the header that surest means it. One that is called "time" may hold a latency."""
        found: dict[str, str] = {}
        for header in sorted(headers, key=lambda own: (own not in _SCANNED, not our_name(own), own.lower() == "time")):
            name = "feedback" if self.is_feedback(header) else _NAMES.get(fold_header(header)) or possible_name(header)
            if name in _SCANNED:
                found.setdefault(name, header)
        return found


@lru_cache(maxsize=64)
def _date_in(path: Path, project: Path) -> str | None:
    found = _DATE_IN_PATH.findall((path.relative_to(project) if path.is_relative_to(project) else path).as_posix())
    return "-".join(found[-1]) if found else None
