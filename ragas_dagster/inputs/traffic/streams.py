"""The rows of log files, one at a time. Unlike a table, a log has no limit on its size, and may hold bad lines."""

import csv
import glob
import gzip
import io
import json
import zlib
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from ragas_dagster.core.errors import InputError
from ragas_dagster.storage.files import encoding_of
from ragas_dagster.storage.tables import formats, limits
from ragas_dagster.storage.tables.columns import header_quality
from ragas_dagster.storage.tables.reading import is_blank

Rows = Iterator[tuple[int, Any]]
"""Each row's number, and its cells by header. Anything but a dict stands for a row that could not be read."""

_HEAD = 1 << 18
_JSON, _DELIMITED = {".json", ".jsonl", ".ndjson", ".log"}, {".csv", ".tsv"}
_KINDS = {*_JSON, *_DELIMITED, ".parquet", ".xlsx"}


def log_files(place: Path) -> list[Path]:
    """The files in a folder, or those that match a glob. Raises `OSError` where there are none."""
    matches = [place] if place.exists() else map(Path, glob.glob(str(place), recursive=True))  # noqa: PTH207
    found = (file for match in matches for file in (_inside(match) if match.is_dir() else [match]))
    if files := sorted(set(found)):
        return files
    raise FileNotFoundError(f"there is no log file at {place}")


def _inside(folder: Path) -> Iterator[Path]:
    for path in folder.rglob("*"):
        hidden = any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        if _kind(path) and path.is_file() and not hidden:
            yield path


def _kind(path: Path) -> str | None:
    """Also of `app.jsonl.gz` and of `app.jsonl.1`."""
    return next((suffix for suffix in map(str.lower, reversed(path.suffixes)) if suffix in _KINDS), None)


def read_rows(path: Path) -> Rows:
    """Raises `InputError` where the rest of the file cannot be read."""
    kind = _kind(path)
    try:
        if kind == ".parquet":
            yield from _parquet(path)
        elif kind == ".xlsx":
            yield from _under_header(formats.read_workbook(path))
        else:
            with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as raw, _text(raw) as text:
                yield from _delimited(text) if kind in _DELIMITED else _json(path, text)
    except (EOFError, zlib.error, gzip.BadGzipFile, csv.Error) as error:
        raise InputError(f"{path} is damaged, or was cut short ({error}).") from None


def _text(raw: IO[bytes] | gzip.GzipFile) -> IO[str]:
    head = raw.read(_HEAD)
    raw.seek(0)
    encoding = encoding_of(head[: head.rfind(b"\n") + 1] or head)
    return io.TextIOWrapper(raw, "utf-8" if encoding == "ascii" else encoding, errors="replace", newline="")


def _delimited(text: IO[str]) -> Rows:
    delimiter = formats.delimiter_of(text.read(_HEAD))
    text.seek(0)
    return _under_header(enumerate(csv.reader(text, delimiter=delimiter, skipinitialspace=True), 1))


def _under_header(lines: formats.Lines) -> Rows:
    filled = (line for line in lines if not all(map(is_blank, line[1])))
    head = list(islice(filled, formats.LINES_ABOVE_HEADER))
    if not head:
        return
    top = max(range(len(head)), key=lambda index: header_quality(head[index][1]))
    headers = [str(cell).strip() for cell in head[top][1]]
    for number, cells in chain(head[top + 1 :], filled):
        if cells != headers:
            if len(cells) == len(headers):
                yield number, dict(zip(headers, cells, strict=True))
            else:  # A quote that is not closed swallows the rows after it.
                yield from [(number, None)] * max(1, sum(str(cell).count("\n") for cell in cells))


def _json(path: Path, text: IO[str]) -> Rows:
    """JSON Lines, or else one document."""
    start = text.read(_HEAD).lstrip()
    text.seek(0)
    first, second, *_ = (line.strip() for line in f"{start}\n".split("\n", 2))
    cut_short = first != "[" and isinstance(_parsed(second), dict) and "\n{" in start
    if first.startswith(("[{", "[]")) or (first.endswith(("[", "{")) and not cut_short):
        whole = text.read(limits.MAX_DOCUMENT_BYTES + 1)
        limits.check_bytes(path, len(whole), limits.MAX_DOCUMENT_BYTES, "as one JSON document, and not JSON Lines, it")
        document = _parsed(whole)
        yield from enumerate(document if isinstance(document, list) else [document], 1)
    else:
        yield from ((number, _parsed(line)) for number, line in enumerate(text, 1) if not line.isspace())


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _parquet(path: Path) -> Rows:
    import pyarrow.parquet

    try:
        with pyarrow.parquet.ParquetFile(path, buffer_size=1 << 20, pre_buffer=False) as file:
            batches = file.iter_batches(batch_size=256, use_threads=False)
            yield from enumerate((row for batch in batches for row in batch.to_pylist()), 1)
    except pyarrow.ArrowException as error:
        raise InputError(f"{path}: not a readable Parquet file ({error}).") from None
