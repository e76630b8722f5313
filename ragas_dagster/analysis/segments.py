"""Which questions belong to which segment: a value in one of the columns that `segments` names."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Sample
from ragas_dagster.project.settings.reading import suggest
from ragas_dagster.storage.tables.columns import fold_header, our_name
from ragas_dagster.storage.tables.reading import is_blank

MOST_VALUES = 1000
_FIELDS = ("question_type", "answerable", "must_pass", "source", "added", "reference_by")
"""Our own columns, which count as they were read and not as they were typed."""


@dataclass(frozen=True)
class Members:
    """One segment of a run."""

    column: str
    value: str
    rows: list[int]

    @property
    def key(self) -> tuple[str, str]:
        return self.column, self.value.casefold()

    @property
    def name(self) -> str:
        return f"{self.column}=" + (self.value or '""')


def find_segments(samples: Sequence[Sample], columns: Sequence[str]) -> list[Members]:
    """By column and value. Blank cells make a segment too. A column that no sample has a value in makes none."""
    found: list[Members] = []
    for column in {_folded(column): column for column in columns}.values():
        by_value: dict[str, Members] = {}
        for index, sample in enumerate(samples):
            for key, value in {value.casefold(): value for value in _values(sample, column)}.items():
                by_value.setdefault(key, Members(column, value, [])).rows.append(index)
        if by_value.keys() - {""}:
            found += [by_value[key] for key in sorted(by_value)]
    return found


def check_segments(samples: Sequence[Sample], columns: Sequence[str], origin: str) -> None:
    """Refuse a column by which nothing could be broken down."""
    for column in columns:
        values = len(find_segments(samples, [column]))
        if values > MOST_VALUES:
            raise InputError(
                f"segments: {column} has {values:,} values in {origin}, and the limit is {MOST_VALUES:,}. "
                "Name a column that groups the questions more coarsely."
            )
        if not values:
            headers = dict.fromkeys(header for sample in samples for header in sample.columns)
            if _folded(column) in map(_folded, headers):
                raise InputError(f"segments: the column {column} is empty in {origin}. Fill it in, or leave it out.")
            raise InputError(f"segments: {origin} has no column {column}. {suggest(column, headers)}")


def _values(sample: Sample, column: str) -> Iterator[str]:
    """A list, as of tags, puts a question in several segments."""
    name = _folded(column)
    cell = getattr(sample, name) if name in _FIELDS else _cell(sample.columns, column)
    for item in (cell or [None]) if isinstance(cell, list) else [cell]:
        text = "" if is_blank(item) else " ".join(unicodedata.normalize("NFKC", str(item)).split())
        # A column of whole numbers with a gap in it comes from pandas as 12.0.
        yield re.sub(r"^(-?\d+)\.0+$", r"\1", text)


def _cell(cells: Mapping[str, Any], column: str) -> Any:
    """`column` may be a path, such as `metadata.tenant`."""
    by_header = {_folded(str(header)): cell for header, cell in cells.items() if not is_blank(cell)}
    if _folded(column) in by_header:
        return by_header[_folded(column)]
    outer, _, rest = column.partition(".")
    inner = by_header.get(_folded(outer))
    return _cell(inner, rest) if rest and isinstance(inner, Mapping) else None


@lru_cache(maxsize=1024)
def _folded(header: str) -> str:
    return our_name(header) or fold_header(header)
