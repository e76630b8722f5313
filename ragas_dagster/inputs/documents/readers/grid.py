"""A table as text, a row to a line, with each value under its header: "Product: Kettle, Warranty: 36 months"."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ragas_dagster.inputs.documents.readers.parts import Part, one_line, short_name
from ragas_dagster.inputs.documents.status import Problem

_LONGEST_HEADER, _MOST_HEADER_ROWS = 80, 3
_VALUE = re.compile(r"[^\w\s]?(?!(?:19|20)\d\d(?![\d.,/-]))\d")
"""How a cell begins that holds a value. A year is more often a header."""

Cells = dict[int, str]


class Row(NamedTuple):
    number: int
    text: str
    merged: str = ""
    """The labels that it has only by a merged cell. Under a merged header, only the header's own row has them."""


@dataclass
class Grid:
    """Only the filled cells are held, so a cell far from the rest costs nothing."""

    cells: dict[int, Cells] = field(default_factory=dict)
    merges: dict[tuple[int, int], tuple[range, range]] = field(default_factory=dict)
    """The rows and columns that a cell covers, by its own row and column."""

    def put(self, row: int, column: int, text: str) -> None:
        if text := one_line(text):
            self.cells.setdefault(row, {})[column] = text

    def merge(self, row: int, column: int, height: int, width: int) -> None:
        if height > 1 or width > 1:
            self.merges[row, column] = range(row, row + height), range(column, column + width)

    def as_text(self, part: Part) -> str:
        """For a table among other text."""
        rows = list(self.rows())
        part.lose(Problem.MERGED_HEADER, "\n".join(dict.fromkeys(row.merged for row in rows)))
        return "".join(f"\n{row.text}\n" for row in rows)

    def rows(self) -> Iterator[Row]:
        numbers = sorted(self.cells)
        columns = sorted({column for cells in self.cells.values() for column in cells})
        inherited = self._inherited(numbers)
        header: Cells = {}
        header_rows: list[int] = []
        labels_noted = False
        for at, number in enumerate(numbers):
            own = self.cells[number]
            if number not in header_rows and self._begins_table(numbers, at, columns[0], first=not header_rows):
                header_rows = self._header_rows(number)
                header = self._header(header_rows, columns)
                merged = any((number, column) in self.merges for column in own)
                yield Row(number, ", ".join(own.values()), ", ".join(header.values()) if merged else "")
            elif number in header_rows or own.keys() | inherited.get(number, {}).keys() == {columns[0]}:
                yield Row(number, ", ".join(own.values()))
            else:
                labels = inherited.get(number, {})
                cells = sorted((labels | own).items())
                text = ", ".join(f"{header[column]}: {cell}" if column in header else cell for column, cell in cells)
                yield Row(number, text, "" if labels_noted else ", ".join(labels.values()))
                labels_noted = labels_noted or bool(labels)

    def _begins_table(self, numbers: list[int], at: int, first_column: int, *, first: bool) -> bool:
        """Whether the row is a header: the first that is no title, or one between an empty row and a row of values."""
        own = self.cells[numbers[at]]
        if own.keys() == {first_column} or at + 1 == len(numbers) or any(map(_is_data, own.values())):
            return False
        if first and all(len(self.cells[above]) == 1 for above in numbers[: min(at, 30)]):
            return True
        return numbers[at] - numbers[at - 1] > 1 and any(map(_VALUE.match, self.cells[numbers[at + 1]].values()))

    def _header_rows(self, top: int) -> list[int]:
        """A header goes on below a merged cell, unless values stand there."""
        rows = [top]
        while len(rows) < _MOST_HEADER_ROWS and any((rows[-1], at) in self.merges for at in self.cells[rows[-1]]):
            below = self.cells.get(rows[-1] + 1)
            if not below or any(map(_is_data, below.values())):
                break
            rows.append(rows[-1] + 1)
        return rows

    def _header(self, rows: list[int], columns: list[int]) -> Cells:
        names: dict[int, list[str]] = {}
        for row in rows:
            for column, text in self.cells[row].items():
                covered = _within(columns, self.merges[row, column][1]) if (row, column) in self.merges else [column]
                for under in covered:
                    names.setdefault(under, []).append(text)
        return {column: " ".join(parts) for column, parts in sorted(names.items())}

    def _inherited(self, numbers: list[int]) -> dict[int, Cells]:
        """What each row has from cells that are merged down into it."""
        inherited: dict[int, Cells] = {}
        for (top, column), (rows, _) in self.merges.items():
            if label := short_name(self.cells.get(top, {}).get(column, "")):
                for number in _within(numbers, rows[1:]):
                    inherited.setdefault(number, {})[column] = label
        return inherited


def _is_data(cell: str) -> bool:
    return len(cell) > _LONGEST_HEADER or bool(_VALUE.match(cell))


def _within(numbers: list[int], span: range) -> list[int]:
    return numbers[bisect_left(numbers, span.start) : bisect_left(numbers, span.stop)]
