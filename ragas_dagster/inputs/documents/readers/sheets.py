"""The readers of Excel and CSV files: a part for each row, by the number that a spreadsheet shows beside it."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any

from ragas_dagster.inputs.documents.garbling import looks_garbled
from ragas_dagster.inputs.documents.readers.grid import Grid
from ragas_dagster.inputs.documents.readers.office import RELATION, Walk, check_unpacked, parse, related, unpacked
from ragas_dagster.inputs.documents.readers.parts import Part
from ragas_dagster.inputs.documents.readers.protocol import Extraction
from ragas_dagster.inputs.documents.readers.text import decoded
from ragas_dagster.inputs.documents.status import Place, Problem, UnreadableError
from ragas_dagster.project.settings.documents import PrecheckSettings

_LAST_ROW = 1 << 20
_ROW = re.compile(rb"<(?:\w+:)?row\b[^<>]*(?<!/)>")
_MERGE = re.compile(rb"""mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)""")
_UNCALCULATED = re.compile(rb"""<c r="[A-Z]+(\d+)"(?![^<>]*t="str")[^<>]*><f\b[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>""")
_CURRENCY = re.compile(r"[€£¥￥]|(?<!\[)\$")
_DELIMITERS = "\t;,|"


class _RowReader:
    fingerprint = ""

    def __init__(self, settings: PrecheckSettings) -> None:
        self._limits = settings

    def _check_rows(self, count: int) -> None:
        if count > self._limits.max_rows:
            reason = f"it has {count:,} rows or more, and precheck.max_rows is {self._limits.max_rows:,}"
            raise UnreadableError(Problem.OVER_LIMIT, reason)


class _Rows(dict[int, Part]):
    """The parts of one sheet, by row."""

    def __init__(self, sheet: str, grid: Grid) -> None:
        self._sheet = sheet
        for row in grid.rows():
            self[row.number].text.append(row.text)
            self[row.number].lose(Problem.MERGED_HEADER, row.merged)

    def __missing__(self, row: int) -> Part:
        return self.setdefault(row, Part(Place(kind="row", name=self._sheet, number=row)))


def _extraction(*sheets: _Rows) -> Extraction:
    parts = [rows[number] for rows in sheets for number in sorted(rows)] or [Part(Place(kind="row"))]
    return Extraction(pages=tuple(part.page() for part in parts))


class CsvReader(_RowReader):
    def read(self, path: Path) -> Extraction:
        text, grid, number = decoded(path), Grid(), 0
        # Excel takes the delimiter from such a first line, and does not show it.
        if declared := re.match(r"sep=(.)\r?\n", text):
            text = text[declared.end() :]
        csv.field_size_limit(max(csv.field_size_limit(), len(text)))
        delimiter = declared[1] if declared else max(_DELIMITERS, key=lambda mark: _regularity(text, mark))
        try:
            for number, cells in enumerate(_records(text, delimiter, strict=True), 1):
                for column, cell in enumerate(cells):
                    grid.put(number, column, cell)
                self._check_rows(len(grid.cells))
        except csv.Error as error:
            reason = f"a quoted cell in row {number + 1} does not end where it should"
            raise UnreadableError(Problem.BROKEN, reason) from error
        rows = _Rows("", grid)
        if looks_garbled(text, prose=False):
            rows[1].cannot_read(Problem.DAMAGED)
        return _extraction(rows)


def _records(text: str, delimiter: str, *, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=strict, skipinitialspace=True)


def _regularity(text: str, delimiter: str) -> int:
    """How many of the first rows it cuts into one and the same number of cells."""
    widths = Counter(len(cells) for cells in islice(_records(text[:100_000], delimiter), 50) if len(cells) > 1)
    return max(widths.values(), default=0)


class ExcelReader(_RowReader):
    def read(self, path: Path) -> Extraction:
        # openpyxl's streaming mode gives only cells. Its other mode makes an object for each cell of a merged range,
        # however vast, and drops text boxes. python-docx opens the rest of any Office archive.
        from docx.opc.package import OpcPackage
        from openpyxl import load_workbook

        archive = unpacked(path, self._limits)
        book = OpcPackage.open(archive).main_document_part
        listed = parse(book.blob).iter("{*}sheet")
        members = {sheet.get("name"): book.rels[sheet.get(f"{RELATION}id")].target_part for sheet in listed}
        self._check_rows(sum(len(_ROW.findall(member.blob)) for member in members.values()))
        with warnings.catch_warnings(action="ignore"):
            with closing(load_workbook(archive, read_only=True, data_only=True)) as workbook:
                grids = dict(self._grids(workbook.worksheets))
            return _extraction(*(_sheet(name, grids.get(name, Grid()), member) for name, member in members.items()))

    def _grids(self, sheets: list[Any]) -> Iterator[tuple[str, Grid]]:
        size = 0
        for sheet in sheets:
            sheet.reset_dimensions()  # Some programs state a size that is too small, and the rest would be cut off.
            grid = Grid()
            for cells in islice(sheet.iter_rows(), _LAST_ROW):
                shown = [(cell, _shown(cell.value, cell.number_format)) for cell in cells if cell.value is not None]
                # One long text can be stored once and stand in every cell.
                check_unpacked(size := size + len(cells) + sum(len(text) for _, text in shown), self._limits)
                for cell, text in shown:
                    grid.put(cell.row, cell.column, text)
            yield sheet.title, grid


def _shown(value: object, number_format: str) -> str:
    """With its per cent or currency sign, and a date without the midnight that Excel keeps with it."""
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    if "%" in re.sub(r'"[^"]*"|\\.', "", number_format):
        return f"{value * 100:.15g}%"
    currency = _CURRENCY.search(number_format)
    return f"{currency[0] if currency else ''}{value:.15g}"


def _sheet(name: str, grid: Grid, member: Any) -> _Rows:
    """Its cells, and what floats above them, at the row where that begins."""
    from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

    for merged in _MERGE.findall(member.blob):
        left, top, right, bottom = range_boundaries(merged.decode())
        grid.merge(top, left, bottom - top + 1, right - left + 1)
    rows = _Rows(name, grid)
    if formula := _UNCALCULATED.search(member.blob):
        rows[int(formula[1])].cannot_read(Problem.UNCALCULATED)
    for drawing in related(member, "drawing"):
        for anchor in parse(drawing.blob):
            part = rows[int(anchor.findtext(".//{*}from/{*}row", "0")) + 1]
            part.lose(Problem.TEXT_BOX, Walk(drawing, part).text(anchor))
    for comments in related(member, "comments"):
        for comment in parse(comments.blob).iter("{*}comment"):
            part = rows[coordinate_to_tuple(comment.get("ref"))[0]]
            part.lose(Problem.SIDE_NOTE, Walk(comments, part).text(comment))
    return rows
