"""Rows to a file, in the format that its ending names. A file is replaced whole or not at all."""

import csv
import json
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from ragas_dagster.errors import InputError
from ragas_dagster.files import replacing

Rows = Sequence[Mapping[str, Any]]

_EXCEL_CELL = 32_767
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def write_table(path: Path, rows: Rows) -> None:
    check_writable(path)
    with replacing(path) as scratch:
        _WRITERS[path.suffix.lower()](scratch, rows)


def check_writable(path: Path) -> None:
    """Call this before long work whose result goes to `path`."""
    if path.suffix.lower() not in _WRITERS or path.is_dir():
        raise InputError(f"{path}: cannot write a table there. Name a file that ends in {', '.join(_WRITERS)}.")


def _grid(rows: Rows) -> list[list[Any]]:
    """Headers and cells, with lists and objects as JSON text."""
    headers = list(dict.fromkeys(header for row in rows for header in row))
    cells = ([row.get(header) for header in headers] for row in rows)
    return [headers, *([_json(cell) if isinstance(cell, list | dict) else cell for cell in line] for line in cells)]


def _json(value: Any, indent: int | None = None) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False, indent=indent)


def _write_delimited(path: Path, rows: Rows, delimiter: str) -> None:
    # Excel needs the byte order mark to see UTF-8, and a leading apostrophe to not run a cell. The reader undoes both.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_MINIMAL).writerows(
            [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in line]
            for line in _grid(rows)
        )


def _write_workbook(path: Path, rows: Rows) -> None:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    book, grid = Workbook(), _grid(rows)
    for number, line in enumerate(grid, 1):
        for column, value in enumerate(line, 1):
            cell = book.worksheets[0].cell(number, column)
            if not isinstance(value, str):
                cell.value = value
            elif len(value) > _EXCEL_CELL:
                raise InputError(
                    f"Row {number}, column {grid[0][column - 1]} is longer than an Excel cell can be. Write .jsonl."
                )
            else:
                cell.value = ILLEGAL_CHARACTERS_RE.sub(lambda match: f"_x{ord(match[0]):04X}_", value)
                cell.data_type = "s"
    book.save(path)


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
    ".xlsx": _write_workbook,
    ".parquet": _write_parquet,
}
