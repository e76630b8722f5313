"""Rows to a file, in the format that its ending names. A file is replaced whole or not at all."""

import csv
import json
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from ragas_dagster.core.errors import InputError
from ragas_dagster.storage.files import replacing

Rows = Sequence[Mapping[str, Any]]

EXCEL_CELL = 32_767
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_UNSTORABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def write_table(path: Path, rows: Rows) -> None:
    check_writable(path)
    with replacing(path) as scratch:
        _WRITERS[path.suffix.lower()](scratch, rows)


def check_writable(path: Path) -> None:
    """Call this before long work whose result goes to `path`."""
    if path.suffix.lower() not in _WRITERS or path.is_dir():
        raise InputError(f"{path}: cannot write a table there. Name a file that ends in {', '.join(_WRITERS)}.")


def write_form(
    path: Path, rows: Rows, *, widths: Mapping[str, int], fill_in: Sequence[str], guide: str, choices: int = 1
) -> None:
    """A table for people to fill in. A workbook marks the columns `fill_in`; the first `choices` offer yes or no."""
    if path.suffix.lower() != ".xlsx":
        write_table(path, rows)
        return
    from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
    from openpyxl.worksheet.datavalidation import DataValidation

    book = _workbook(rows)
    sheet, choice = book.worksheets[0], DataValidation(type="list", formula1='"yes,no"', allow_blank=True)
    for head, *cells in sheet.iter_cols():
        sheet.column_dimensions[head.column_letter].width = widths.get(head.value, 14)
        head.font = Font(bold=True)
        for cell in cells:
            cell.alignment, cell.border = Alignment(wrap_text=True, vertical="top"), Border(bottom=Side("hair"))
            if head.value in fill_in:
                # Formatted as text, so that what is typed there becomes neither a formula nor a date.
                cell.fill, cell.number_format = PatternFill("solid", fgColor="FFF8DC"), "@"
            if head.value in fill_in[:choices]:
                choice.add(cell)
    sheet.add_data_validation(choice)
    sheet.freeze_panes = "A2"
    how_to = book.create_sheet("How to")
    for line in guide.splitlines():
        how_to.append([line])
    with replacing(path) as scratch:
        book.save(scratch)


def guarded(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running a cell of a CSV file. The reader takes it off."""
    return f"'{text}" if _FORMULA.match(text) else text


def put_cell(cell: Any, value: Any) -> None:
    """Text stays text in a workbook's cell, also after a person has edited it."""
    if isinstance(value, str):
        from openpyxl.cell.rich_text import CellRichText

        escaped = _UNSTORABLE.sub(lambda match: f"_x{ord(match[0]):04X}_", value)
        # Excel counts an escape as one character. openpyxl counts all seven, and cuts any text but rich text.
        cell.value = CellRichText(escaped) if len(escaped) > EXCEL_CELL else escaped
        cell.data_type = "s"
        if _FORMULA.match(value):
            cell.quotePrefix = True
    else:
        cell.value = value


def _grid(rows: Rows) -> list[list[Any]]:
    """Headers and cells, with lists and objects as JSON text."""
    headers = list(dict.fromkeys(header for row in rows for header in row))
    cells = ([row.get(header) for header in headers] for row in rows)
    return [headers, *([_json(cell) if isinstance(cell, list | dict) else cell for cell in line] for line in cells)]


def _json(value: Any, indent: int | None = None) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False, indent=indent)


def _write_delimited(path: Path, rows: Rows, delimiter: str) -> None:
    # Excel needs the byte order mark to see UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(
            [guarded(cell) if isinstance(cell, str) else cell for cell in line] for line in _grid(rows)
        )


def _workbook(rows: Rows) -> Any:
    from openpyxl import Workbook

    book, grid = Workbook(), _grid(rows)
    for number, line in enumerate(grid, 1):
        for column, value in enumerate(line, 1):
            if isinstance(value, str) and len(value.encode("utf-16-le")) > 2 * EXCEL_CELL:
                raise InputError(
                    f"Row {number}, column {grid[0][column - 1]} is longer than an Excel cell can be. "
                    "Write .csv or .jsonl."
                )
            put_cell(book.worksheets[0].cell(number, column), value)
    return book


def _write_parquet(path: Path, rows: Rows) -> None:
    import pyarrow.parquet

    def column(cells: Sequence[Any]) -> Any:
        try:
            return pyarrow.array(cells)
        except (pyarrow.ArrowException, OverflowError):
            return pyarrow.array([None if cell is None else str(cell) for cell in cells])

    columns = {header: column(cells) for header, *cells in zip(*_grid(rows), strict=True)}
    pyarrow.parquet.write_table(pyarrow.table(columns), path)


_WRITERS: dict[str, Callable[[Path, Rows], object]] = {
    ".jsonl": lambda path, rows: path.write_bytes("".join(_json(row) + "\n" for row in rows).encode()),
    ".json": lambda path, rows: path.write_bytes((_json(rows, indent=2) + "\n").encode()),
    ".csv": partial(_write_delimited, delimiter=","),
    ".tsv": partial(_write_delimited, delimiter="\t"),
    ".xlsx": lambda path, rows: _workbook(rows).save(path),
    ".parquet": _write_parquet,
}
