"""Changing some rows of a user's table, and leaving the rest of the file as it was."""

import codecs
import csv
import io
import json
import logging
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from itertools import chain, repeat
from pathlib import Path
from typing import Any

from ragas_dagster.core.errors import InputError
from ragas_dagster.storage.files import read_text, replacing, text_encoding
from ragas_dagster.storage.tables.columns import NAMES, our_name
from ragas_dagster.storage.tables.formats import delimiter_of
from ragas_dagster.storage.tables.reading import Table, is_blank, read_cells
from ragas_dagster.storage.tables.wrappers import is_one_cell
from ragas_dagster.storage.tables.writing import guarded, put_cell
from ragas_dagster.storage.tables.writing_back import written_cells, written_header, written_rows

Cells = Mapping[str, Any]

_STYLE = ("style", "font", "fill", "border", "alignment", "number_format", "protection")
"""The named style comes first, since setting it resets the others."""

log = logging.getLogger(__name__)


@dataclass
class Edits:
    """Rows go by their number in the table, and cells by their header. A header that is new adds a column."""

    remove: set[int] = field(default_factory=set)
    change: dict[int, Cells] = field(default_factory=dict)
    append: list[Cells] = field(default_factory=list)

    def new_headers(self, headers: Sequence[str]) -> list[str]:
        written = (header for cells in (*self.change.values(), *self.append) for header in cells)
        return [header for header in dict.fromkeys(written) if header not in headers]

    def applied(self, rows: Mapping[int, Cells]) -> list[dict[str, Any]]:
        kept = [{**cells, **self.change.get(number, {})} for number, cells in rows.items() if number not in self.remove]
        return kept + [dict(cells) for cells in self.append]


def edit_table(path: Path, table: Table, edits: Edits) -> None:
    """`table` is what `path` holds. The file is replaced only if the result reads back as it should."""
    editor = _EDITORS.get(path.suffix.lower())
    if editor is None:
        raise InputError(f"{path}: this kind of file cannot be changed in place. Save it as .xlsx or .csv.")
    table, edits = _as_written(table, edits)
    expected = [_ours(table, cells) for cells in edits.applied(dict(table.rows))]
    with replacing(path) as scratch:
        try:
            editor(path, scratch, table, edits)
            saved = read_cells(scratch, lambda _: True, table.require("question"))
            same = [_ours(table, row.cells) for row in saved.rows] == expected
        except (ValueError, LookupError, TypeError):
            same = False
        if not same:
            raise InputError(
                f"{path} is unchanged: it cannot be edited without losing something. Save it as a plain table, with "
                "a row for each question and no formulas in the columns that are read."
            )


def _as_written(table: Table, edits: Edits) -> tuple[Table, Edits]:
    """The file's own rows, with the headers that are read, and the edits under those."""
    if table.written is None:
        return table, edits
    rows = dict(table.written.rows)
    change = {number: written_cells(table, cells, rows[number]) for number, cells in edits.change.items()}
    append = written_rows(table, edits.append)
    taken = {name: written_header(table, header) for name in NAMES if (header := table.column(name))}
    return replace(table.written, taken={**taken}), Edits(edits.remove, {**change}, append)


def _ours(table: Table, cells: Cells) -> dict[str, str]:
    """The cells that an evaluation reads. A date may come back with a time of day, and so is left out."""
    names = {header: name for name, header in table.taken.items()}
    read = {h: cell for h, cell in cells.items() if (names.get(h) or our_name(h)) not in (None, "added", "timestamp")}
    return {header: " ".join(str(cell).split()) for header, cell in read.items() if not is_blank(cell)}


def _header_line(lines: Mapping[int, Sequence[Any]], table: Table) -> tuple[int, list[str]]:
    """The number of the line that holds the headers, and the headers by position."""
    stripped = ((number, [str(cell or "").strip() for cell in cells]) for number, cells in lines.items())
    above = [(number, cells) for number, cells in stripped if number < table.rows[0].number]
    return [(number, cells) for number, cells in above if table.require("question") in cells][-1]


def _edit_delimited(path: Path, scratch: Path, table: Table, edits: Edits) -> None:
    """Untouched rows keep their bytes, even when a column is added: they are then a cell short of the header."""
    text = read_text(path)
    delimiter, lines = delimiter_of(text), io.StringIO(text, newline="").readlines()
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    written, parsed, start = {}, {}, 0
    for number, cells in enumerate(reader, 1):
        written[number], parsed[number], start = "".join(lines[start : reader.line_num]), cells, reader.line_num
    top, headers = _header_line(parsed, table)
    newline = _ending(written[top])
    quoting: Any = csv.QUOTE_ALL if written[top].startswith('"') else csv.QUOTE_MINIMAL

    def line(cells: Iterable[str]) -> str:
        out = io.StringIO()
        csv.writer(out, delimiter=delimiter, quoting=quoting).writerow(cells)
        return out.getvalue().removesuffix("\r\n") + newline

    def filled(cells: Cells, old: Sequence[str] = ()) -> str:
        padded = zip(headers, chain(old, repeat("")), strict=False)
        return line(guarded(str(cells[header])) if header in cells else cell for header, cell in padded)

    if added := edits.new_headers(headers):
        headers += added
        written[top] = written[top].removesuffix(newline) + delimiter + line(added)
    written |= {number: filled(cells, parsed[number]) for number, cells in edits.change.items()}
    _save_like(path, scratch, _joined(written, table, edits, filled, newline))


def _edit_json(path: Path, scratch: Path, table: Table, edits: Edits) -> None:
    text = read_text(path)
    lines = dict(enumerate(io.StringIO(text, newline="\n").readlines(), 1))
    newline = _ending(lines[1])
    dump = partial(json.dumps, ensure_ascii=text.isascii() and "\\u" in text)
    one_line = partial(dump, separators=(", ", ": ") if '": ' in text else (",", ":"))
    is_row = partial(_is_row, question=table.require("question"))
    if all(is_row(lines.get(row.number, "")) for row in table.rows):
        for number, cells in edits.change.items():
            lines[number] = one_line({**json.loads(lines[number]), **cells}) + newline
        return _save_like(path, scratch, _joined(lines, table, edits, lambda row: one_line(row) + newline, newline))
    document = json.loads(text, strict=False)
    places = [document] if isinstance(document, list) else document.values()
    [rows] = [place for place in places if isinstance(place, list) and place and is_row(json.dumps(place[0]))]
    rows[:] = edits.applied(dict(enumerate(rows, 1)))
    indent = found[1] if (found := re.search(r"\n([ \t]+)", text)) else ""
    if isinstance(document, list) and is_row(lines.get(2, "").rstrip().removesuffix(",")):
        result = "[\n" + ",\n".join(indent + one_line(row) for row in rows) + "\n]"
    else:
        result = dump(document, indent=indent) if indent else one_line(document)
    return _save_like(path, scratch, result.replace("\n", newline) + text[len(text.rstrip()) :])


def _joined(lines: Mapping[int, str], table: Table, edits: Edits, write: Callable[[Cells], str], newline: str) -> str:
    """The file's text without the removed rows. New rows follow the last one, above any comment or code fence."""
    last = table.rows[-1].number
    kept = "".join(line for number, line in lines.items() if number <= last and number not in edits.remove)
    below = "".join(line for number, line in lines.items() if number > last)
    if kept and not kept.endswith(("\r", "\n")):
        kept += newline
    return kept + "".join(map(write, edits.append)) + below


def _is_row(text: str, question: str) -> bool:
    try:
        value = json.loads(text)
    except ValueError:
        return False
    return isinstance(value, dict) and question in value and is_one_cell(value[question])


def _edit_workbook(path: Path, scratch: Path, table: Table, edits: Edits) -> None:
    from openpyxl import load_workbook

    book, question = load_workbook(path, keep_vba=path.suffix.lower() == ".xlsm"), table.require("question")
    above = table.rows[0].number - 1
    tops = {sheet: dict(enumerate(sheet.iter_rows(max_row=above, values_only=True), 1)) for sheet in book.worksheets}
    [sheet] = [s for s, top in tops.items() if any(str(c).strip() == question for line in top.values() for c in line)]
    top, headers = _header_line(tops[sheet], table)
    for header in edits.new_headers(headers):
        headers.append(header)
        put_cell(sheet.cell(top, len(headers)), header)
    last = table.rows[-1].number
    for number, cells in (edits.change | dict(enumerate(edits.append, last + 1))).items():
        for column, header in enumerate(headers, 1):
            cell, model = sheet.cell(number, column), sheet.cell(last, column)
            if number > last:
                for part in _STYLE:
                    setattr(cell, part, copy(getattr(model, part)))
            if header in cells:
                dated = our_name(header) == "added" and isinstance(model.value, datetime)
                put_cell(cell, _date(cells[header]) if dated else cells[header])
    # Moving rows up, unlike deleting one, lets a formula go on naming the cells of its own row.
    end, corner = max(sheet.max_row, last + len(edits.append)) + 1, sheet.cell(top, len(headers)).column_letter
    for number in sorted(edits.remove, reverse=True):
        sheet.move_range(f"A{number + 1}:{corner}{end}", rows=-1, translate=True)
    for cell in (cell for line in sheet.iter_rows() for cell in line if cell.hyperlink):
        cell.hyperlink.ref = cell.coordinate
    for area in (*sheet.tables.values(), sheet.auto_filter):
        if area.ref:
            area.ref = re.sub(r"\d+$", str(last + len(edits.append) - len(edits.remove)), area.ref)
    book.save(scratch)


def _edit_parquet(path: Path, scratch: Path, table: Table, edits: Edits) -> None:
    import pyarrow.parquet

    old = pyarrow.parquet.read_table(path)
    indexes = (old.schema.pandas_metadata or {}).get("index_columns", ())
    if named := [index["name"] for index in indexes if isinstance(index, dict) and index["name"]]:
        raise ValueError(f"pandas keeps the index {named[0]} as a range and not as a column, so it would be lost.")
    rows = edits.applied(dict(enumerate(old.to_pylist(), 1)))
    columns = {}
    for header in (*old.column_names, *edits.new_headers(old.column_names)):
        cells = [row.get(header) for row in rows]
        # The type of a column that is new, or that pandas found empty, comes from what is put in it.
        settled = header in old.column_names and (old[header].null_count < len(old) or not any(cells))
        kind = old[header].type if settled else None
        if kind is not None and pyarrow.types.is_temporal(kind):
            cells = list(map(_date, cells))
        columns[header] = pyarrow.array(cells, kind)
    pyarrow.parquet.write_table(pyarrow.table(columns), scratch)


def _date(cell: Any) -> Any:
    return datetime.fromisoformat(cell) if isinstance(cell, str) else cell


def _ending(line: str) -> str:
    return line[len(line.rstrip("\r\n")) :] or "\n"


def _save_like(path: Path, scratch: Path, text: str) -> None:
    """In the encoding of `path`, with its byte order mark."""
    encoding = text_encoding(path)
    if encoding == "utf-16" and path.read_bytes().startswith(codecs.BOM_UTF16_BE):
        encoding, text = "utf-16-be", "\ufeff" + text
    try:
        scratch.write_bytes(text.encode("utf-8" if encoding == "ascii" else encoding))
    except UnicodeEncodeError:
        log.warning("%s is saved as UTF-8, since %s cannot hold the new text.", path, encoding)
        scratch.write_bytes(text.encode("utf-8-sig"))


_EDITORS: dict[str, Callable[[Path, Path, Table, Edits], None]] = {
    **dict.fromkeys((".csv", ".tsv", ".txt"), _edit_delimited),
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), _edit_json),
    **dict.fromkeys((".xlsx", ".xlsm"), _edit_workbook),
    ".parquet": _edit_parquet,
}
