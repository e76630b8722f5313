"""Each kind of file as a stream of numbered lines or objects. Limits are checked before anything is kept."""

import csv
import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from ragas_dagster.core.errors import InputError
from ragas_dagster.storage.files import open_text, read_text, text_encoding
from ragas_dagster.storage.tables import limits
from ragas_dagster.storage.tables.columns import header_quality
from ragas_dagster.storage.tables.limits import check_bytes, check_shape

Lines = Iterator[tuple[int, Sequence[Any]]]
Objects = Iterator[tuple[int, Any]]

LINES_ABOVE_HEADER = 30

_HEAD = 1 << 18
_GUARDED_FORMULA = re.compile(r"'+[=+\-@\t\r]")
_FENCE = re.compile(r"```\w*\s*")
_BETWEEN_VALUES = re.compile(r"(?:[\s\ufeff]+|(?:```|//|#).*)*+")
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,3})(\d{1,9})["'][^<>]*(?<!/)>""")
_SHARED_TEXT = re.compile(rb"""\bt=["']s["'][^<>]*>\s*<(?:\w+:)?v>(\d{1,9})""")
_DECODER = json.JSONDecoder(strict=False)


def delimiter_of(text: str) -> str:
    """The separator under which one of the first lines reads best as a header."""
    csv.field_size_limit(max(csv.field_size_limit(), 2 * limits.MAX_CHARACTERS))

    def best_header(delimiter: str) -> tuple[int, ...]:
        lines = csv.reader(io.StringIO(text[:_HEAD], newline=""), delimiter=delimiter, skipinitialspace=True)
        rated = [(header_quality(cells), len(cells)) for cells in islice(lines, LINES_ABOVE_HEADER)]
        return max((quality if quality[0] else (*quality, width) for quality, width in rated), default=())

    # The first of equals wins, so a file of one column is read by tabs and its questions may hold commas.
    return max("\t,;|", key=best_header)


def read_delimited(path: Path) -> Lines:
    encoding = text_encoding(path)
    with open_text(path, encoding) as file:
        head = file.read(_HEAD)
    delimiter = delimiter_of(head)
    # To count rows is to parse the file twice, so it is done only where there are lines enough to pass a limit.
    line_ends = max(map(path.read_bytes().count, b"\r\n"))
    most_cells = line_ends * max(line.count(delimiter) + 1 for line in head.split("\n"))
    if line_ends > limits.MAX_ROWS or most_cells > limits.MAX_CELLS:
        width = 0
        for number, cells in _records(path, encoding, delimiter):
            width = max(width, len(cells))
            check_shape(path, number - 1, number * width)
    return _records(path, encoding, delimiter)


def ends_within_a_line(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 64))
        # The zeros are UTF-16's, and the backticks close a table that was copied from a chat.
        return not file.read().rstrip(b"\0` ").endswith((b"\r", b"\n"))


def _records(path: Path, encoding: str, delimiter: str) -> Lines:
    # The parsers of pandas and pyarrow are quicker, but let a stray quote swallow the rows up to the next one.
    lines, number = _lines(path, encoding, limits.MAX_LINE_BYTES), 0
    try:
        for number, cells in enumerate(csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=True), 1):
            # A table that was copied from a chat stands between two lines of backticks.
            if len(cells) != 1 or not _FENCE.fullmatch(cells[0]):
                yield number, [cell[1:] if "'" in cell and _GUARDED_FORMULA.match(cell) else cell for cell in cells]
    except csv.Error:
        raise InputError(
            f"{path}, row {number + 1}: a quoted cell does not end where it should, or a cell is past the limit of "
            f'{limits.MAX_CHARACTERS:,} characters. Put the whole cell in quotes, and write its own " as "".'
        ) from None


def _lines(path: Path, encoding: str, longest: int) -> Iterator[str]:
    with open_text(path, encoding) as file:
        for number, line in enumerate(iter(partial(file.readline, longest + 1), ""), 1):
            if len(line) > longest:
                check_bytes(path, len(line), longest, f"line {number}")
            yield line


def read_json(path: Path) -> Objects:
    """Each JSON value with its line: one document, or one value after another, whatever the file's ending says."""
    lines = partial(_lines, path, text_encoding(path), limits.MAX_DOCUMENT_BYTES)
    first = next((line for line in lines() if not _BETWEEN_VALUES.fullmatch(line)), "")
    by_line = first.lstrip("\ufeff").startswith("{") and first.rstrip().endswith("}")
    further_lines, *marks = map(path.read_bytes().count, (b"\n{", b",", b"[", b"{"))
    check_shape(path, 1 + further_lines if by_line else 1, sum(marks))
    if by_line:
        for number, line in enumerate(lines(), 1):
            yield from _values(path, line.rstrip(), number)
    else:
        check_bytes(
            path, path.stat().st_size, limits.MAX_DOCUMENT_BYTES, "as one JSON document, and not JSON Lines, it"
        )
        yield from _values(path, "".join(lines()).rstrip(), 1)


def _values(path: Path, text: str, first_line: int) -> Objects:
    line, start, end = first_line, 0, 0
    while (following := _BETWEEN_VALUES.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        line, start = line + text.count("\n", start, following), following
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            trailing_comma = re.search(r",\s*[]}]\Z", text[: error.pos + 1])
            problem = "a comma before the closing bracket" if trailing_comma else error.msg
            place = f"line {first_line + error.lineno - 1}, column {error.colno}"
            raise InputError(f"{path}, {place}: not valid JSON ({problem}).") from None
        except RecursionError:
            raise InputError(
                f"{path}, line {line}: nested deeper than the limit of {limits.MAX_DEPTH} levels."
            ) from None
        except ValueError:
            raise InputError(f"{path}, line {line}: a number has too many digits. Put it in quotes.") from None
        yield line, value


def read_yaml(path: Path) -> Any:
    """Every value is text. An alias is refused, since a few of them can stand for gigabytes."""
    check_bytes(path, path.stat().st_size, limits.MAX_YAML_BYTES, "as YAML, it")
    text = read_text(path)
    try:
        for event in yaml.parse(text, yaml.BaseLoader):
            if isinstance(event, yaml.AliasEvent):
                raise InputError(f"{path}: the alias *{event.anchor} is not read. Write it out, or save this as JSON.")
        return yaml.load(text, yaml.BaseLoader) or []
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{path}: not valid YAML ({' '.join(str(error).split())[:200]}).") from None


def read_workbook(path: Path, question: str | None = None) -> Lines:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if zipfile.is_zipfile(path):
            _check_unpacked(path)
        with CalamineWorkbook.from_path(path) as book:
            sheets = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names}
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, UnicodeError) as error:
        raise InputError(f"{path}: not a readable workbook ({error}). Save it again, with no password.") from None
    tops = {name: grid[:LINES_ABOVE_HEADER] for name, grid in sheets.items()}
    sure = {name: max((header_quality(line, question)[0] for line in top), default=0) for name, top in tops.items()}
    ours = [name for name in sheets if 0 < sure[name] == max(sure.values())]
    if len(ours) > 1:
        raise InputError(f"{path}: sheets {' and '.join(ours)} each have a question column. Keep one in this file.")
    for number, cells in enumerate(sheets[ours[0]] if ours else next(filter(None, sheets.values()), []), 1):
        # A workbook keeps every number as a float.
        yield number, [int(cell) if isinstance(cell, float) and cell.is_integer() else cell for cell in cells]


def _check_unpacked(path: Path) -> None:
    """A small file can unpack to a large one, stretch to a far cell, or repeat one long text in every cell."""
    from openpyxl.utils import column_index_from_string

    with zipfile.ZipFile(path) as archive:
        parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
        check_bytes(path, sum(part.file_size for part in parts), limits.MAX_DOCUMENT_BYTES, "unpacked, it")
        contents = {part.filename: archive.open(part).read(part.file_size + 1) for part in parts}
    shared = b"".join(content for name, content in contents.items() if name.lower().endswith("sharedstrings.xml"))
    lengths = dict(enumerate(map(len, re.split(rb"</(?:\w+:)?si>", shared))))
    cells = size = 0
    for content in contents.values():
        columns, height = set(), 0
        for cell in _FILLED_CELL.finditer(content):
            columns.add(cell[1])
            height = max(height, int(cell[2]))
        cells += height * max((column_index_from_string(column.decode()) for column in columns), default=0)
        check_shape(path, height - 1, cells, "Clear what stands far below or beside the table")
        size += sum(lengths.get(int(cell[1]), 0) for cell in _SHARED_TEXT.finditer(content))
        check_bytes(path, size, what="unpacked, its text")


def read_parquet(path: Path, wanted: Callable[[str], object]) -> Objects:
    """Columns that are not `wanted` are not read."""
    import pyarrow.parquet

    try:
        with pyarrow.parquet.ParquetFile(path) as file:
            names, rows = file.schema_arrow.names, file.metadata.num_rows
            columns, size = [name for name in names if wanted(name)], 0
            if len(set(names)) < len(names):
                raise InputError(f"{path}: column {max(names, key=names.count)} appears twice. Rename one.")
            check_shape(path, rows, rows * len(columns))
            # Small batches, since a value that is stored once can fill every row.
            batches = partial(file.iter_batches, batch_size=128, columns=columns, use_threads=False)
            for batch in batches():
                check_bytes(path, size := size + batch.nbytes, what="unpacked, it")
            yield from enumerate((row for batch in batches() for row in batch.to_pylist()), 1)
    except (pyarrow.ArrowException, OSError, UnicodeError, OverflowError) as error:
        raise InputError(f"{path}: not a readable Parquet file ({error}).") from None
