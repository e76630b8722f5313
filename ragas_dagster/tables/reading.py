"""From a file or a DataFrame to rows of plain values, each with the number under which the user finds it."""

import csv
import datetime
import io
import json
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, is_dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from ragas_dagster.errors import InputError
from ragas_dagster.files import read_text
from ragas_dagster.tables.columns import our_name, spellings

if TYPE_CHECKING:
    import pandas as pd

TableSource: TypeAlias = "str | Path | pd.DataFrame | Iterable[Mapping[str, Any]] | Mapping[str, Sequence[Any]]"

MAX_BYTES = 1 << 30
_LINES_ABOVE_HEADER = 30
_GUARDED_FORMULA = re.compile(r"'(?='*[=+\-@\t\r])")


class Row(NamedTuple):
    number: int
    cells: dict[str, Any]


@dataclass(frozen=True)
class Table:
    name: str
    rows: list[Row]

    @cached_property
    def headers(self) -> list[str]:
        return list(dict.fromkeys(header for row in self.rows for header in row.cells))

    def column(self, name: str) -> str | None:
        """The header under which this table has our column `name`."""
        found = [header for header in self.headers if our_name(header) == name]
        if len(found) > 1 and name in ("question", "answer", "contexts", "ground_truth"):
            raise InputError(f"{self.name}: columns {' and '.join(found)} both mean {name}. Rename all but one.")
        return name if name in found else next(iter(found), None)

    def require(self, name: str, purpose: str = "") -> str:
        header = self.column(name)
        if header is None:
            raise InputError(
                f"{self.name}: there is no {name} column{purpose}. "
                f"It has {', '.join(self.headers[:20])}; name one of them {spellings(name)}."
            )
        return header

    def fault(self, row: Row, header: str, problem: str) -> InputError:
        return InputError(f"{self.name}, row {row.number}, column {header}: {problem}")


def read_table(source: TableSource, *, need_question: bool = True) -> Table:
    """Read a table. Text stays text: nothing is taken for a number or a null."""
    if isinstance(source, str | Path):
        name, rows = str(source), _read_file(Path(source))
    elif hasattr(source, "to_dict") and hasattr(source, "columns"):
        grid = [list(source.columns), *source.astype(object).where(source.notna(), None).to_numpy().tolist()]  # type: ignore[union-attr]
        name, rows = "the DataFrame", _from_grid("the DataFrame", enumerate(grid))
    else:
        name, rows = "the rows", _from_objects("the rows", enumerate(_unwrap("the rows", source), 1))
    table = Table(name, [row for row in rows if not all(map(is_blank, row.cells.values()))])
    if not table.rows:
        raise InputError(f"{name} has no rows.")
    if need_question:
        table.require("question")
    return table


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _read_file(path: Path) -> Iterable[Row]:
    if not path.is_file():
        raise InputError(f"{path} is a folder, not a file." if path.is_dir() else f"{path} does not exist.")
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is larger than the limit of {MAX_BYTES >> 20} MB. Split it.")
    match path.suffix.lower():
        case ".csv" | ".tsv" | ".txt":
            return _read_delimited(path)
        case ".json" | ".jsonl" | ".ndjson":
            return _from_objects(str(path), _read_json(path))
        case ".xlsx" | ".xlsm" | ".xls" | ".ods":
            return _read_workbook(path)
        case ".parquet":
            return _read_parquet(path)
    raise InputError(f"{path}: unknown kind of file. Use .csv, .tsv, .xlsx, .json, .jsonl or .parquet.")


def _read_delimited(path: Path) -> Iterable[Row]:
    text = read_text(path)
    csv.field_size_limit(MAX_BYTES)

    def records(delimiter: str, *, strict: bool) -> Iterator[list[str]]:
        return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=strict, skipinitialspace=True)

    def header_under(delimiter: str) -> tuple[int, int]:
        return max(map(_header_quality, islice(records(delimiter, strict=False), _LINES_ABOVE_HEADER)), default=(0, 0))

    # The first of equals wins, so a file of one column is read by tabs and its questions may hold commas.
    delimiter = max("\t,;|", key=header_under)
    lines: list[list[str]] = []
    try:
        for line in records(delimiter, strict=True):
            lines.append([cell[1:] if _GUARDED_FORMULA.match(cell) else cell for cell in line])  # noqa: PERF401
    except csv.Error as error:
        raise InputError(
            f'{path}, row {len(lines) + 1}: a quoted cell does not end where it should ({error}). Write a " inside '
            'a quoted cell as "".'
        ) from None
    return _from_grid(str(path), enumerate(lines, 1))


def _read_workbook(path: Path) -> Iterable[Row]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with CalamineWorkbook.from_path(path) as book:
            sheets = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names}
    except CalamineError as error:
        raise InputError(f"{path}: not a readable workbook ({error}). Save it again, with no password.") from None
    ours = [name for name, grid in sheets.items() if any(_header_quality(r)[0] for r in grid[:_LINES_ABOVE_HEADER])]
    if len(ours) > 1:
        raise InputError(f"{path}: sheets {' and '.join(ours)} each have a question column. Keep one in this file.")
    grid = sheets[ours[0]] if ours else next(iter(sheets.values()))
    # A workbook keeps every number as a float.
    whole = ([int(cell) if isinstance(cell, float) and cell.is_integer() else cell for cell in row] for row in grid)
    return _from_grid(str(path), enumerate(whole, 1))


def _read_parquet(path: Path) -> Iterable[Row]:
    import pyarrow.parquet

    try:
        return _from_objects(str(path), enumerate(pyarrow.parquet.read_table(path).to_pylist(), 1))
    except (pyarrow.ArrowException, OSError) as error:
        raise InputError(f"{path}: not a readable Parquet file ({error}).") from None


def _read_json(path: Path) -> Iterable[tuple[int, Any]]:
    """One JSON document, or one value after another, whatever the file's ending says."""
    text, decoder, space = read_text(path), json.JSONDecoder(strict=False), re.compile(r"[\s\ufeff]*")
    values, line, start, end = [], 1, 0, 0
    while (following := space.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        line, start = line + text.count("\n", start, following), following
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            row = line if path.suffix.lower() != ".json" else error.lineno
            raise InputError(f"{path}, line {row}, column {error.colno}: not valid JSON ({error.msg}).") from None
        except RecursionError:
            raise InputError(f"{path}, line {line}: the JSON is nested too deeply.") from None
        values.append((line, value))
    return enumerate(_unwrap(str(path), values[0][1]), 1) if len(values) == 1 else values


def _unwrap(name: str, document: Any) -> Iterable[Any]:
    """The rows of a list, of a mapping of columns, or of a wrapper such as RAGChecker's `{"results": [...]}`."""
    if not isinstance(document, Mapping):
        return document if isinstance(document, Iterable) else [document]
    question = next((value for key, value in document.items() if our_name(str(key)) == "question"), None)
    if question is None:
        lists = [value for value in document.values() if isinstance(value, list) and value]
        tables = [value for value in lists if isinstance(value[0], Mapping) and _header_quality(list(value[0]))[0]]
        return tables[0] if len(tables) == 1 else [document]
    if isinstance(question, str) or not isinstance(question, Iterable):
        return [document]
    try:
        columns = [cells.values() if isinstance(cells, Mapping) else cells for cells in document.values()]
        return [dict(zip(document, cells, strict=True)) for cells in zip(*columns, strict=True)]
    except (TypeError, ValueError):
        raise InputError(f"{name}: its columns are not lists of one length.") from None


def _from_objects(name: str, objects: Iterable[tuple[int, Any]]) -> Iterator[Row]:
    for number, item in objects:
        if not isinstance(item, Mapping):
            raise InputError(f"{name}, row {number}: expected an object with a question, found {str(item)[:40]!r}.")
        try:
            yield Row(number, plain(item))
        except RecursionError:
            raise InputError(f"{name}, row {number}: a value is nested too deeply.") from None


def _header_quality(cells: Sequence[Any]) -> tuple[int, int]:
    """Whether a line names the question column, and how many of our columns it names."""
    names = {our_name(cell) for cell in cells if isinstance(cell, str) and len(cell) < 40} - {None}
    return "question" in names, len(names)


def _from_grid(name: str, grid: Iterable[tuple[int, Sequence[Any]]]) -> Iterator[Row]:
    lines = [(number, cells) for number, cells in grid if not all(map(is_blank, cells))]
    if not lines:
        return
    top = max(range(min(len(lines), _LINES_ABOVE_HEADER)), key=lambda index: _header_quality(lines[index][1]))
    written = list(lines[top][1])
    headers = [str(cell).strip() for cell in written]
    if repeated := [header for header, count in Counter(headers).items() if header and count > 1]:
        raise InputError(f"{name}, row {lines[top][0]}: column {repeated[0]} appears twice. Rename one.")
    body = [(number, cells) for number, cells in lines[top + 1 :] if len(written) == 1 or list(cells) != written]
    kept = {
        index: header or f"column_{index + 1}"
        for index, header in enumerate(headers)
        if header or any(not is_blank(cell) for _, cells in body for cell in cells[index : index + 1])
    }
    for number, cells in body:
        if not all(map(is_blank, cells[len(headers) :])):
            raise InputError(
                f"{name}, row {number}: {len(cells)} cells under {len(headers)} headers. "
                "Put quotes around a cell that holds the separator."
            )
        yield Row(number, {header: plain(cells[index]) if index < len(cells) else "" for index, header in kept.items()})


def plain(value: Any) -> Any:
    """`value` as JSON can hold it."""
    if isinstance(value, str):
        # Half of a surrogate pair, as left by text that was cut inside an emoji, cannot be stored.
        return value if value.isascii() else value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, Mapping):
        return {str(key): plain(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [plain(inner) for inner in value]
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    if hasattr(value, "tolist"):
        return plain(value.tolist())
    if is_dataclass(value) and not isinstance(value, type):
        return plain(asdict(value))
    return plain(value.model_dump()) if hasattr(value, "model_dump") else str(value)
