"""From a file or a DataFrame to rows of plain values, each with the number under which the user finds it."""

import datetime
import gc
import logging
import math
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Iterator, KeysView, Mapping, Sequence, ValuesView
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, is_dataclass
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from ragas_dagster.core.errors import InputError
from ragas_dagster.storage.tables import formats
from ragas_dagster.storage.tables.columns import header_quality, our_name, possible_name, spellings
from ragas_dagster.storage.tables.limits import MAX_DEPTH, check_bytes, check_length, check_shape
from ragas_dagster.storage.tables.wrappers import unwrap

if TYPE_CHECKING:
    import pandas as pd

TableSource: TypeAlias = "str | Path | pd.DataFrame | Iterable[Mapping[str, Any]] | Mapping[str, Sequence[Any]]"
_RawRows = Iterator[tuple[int, Iterable[tuple[Any, Any]]]]
"""Each row's number, and its pairs of header and cell as the source gave them."""

log = logging.getLogger(__name__)


class Row(NamedTuple):
    number: int
    cells: dict[str, Any]


@dataclass(frozen=True)
class Table:
    name: str
    rows: list[Row]
    headers: list[str]
    left_out: list[str]
    """Headers whose cells were not kept."""
    taken: dict[str, str | None] = field(default_factory=dict)
    """Headers for our columns that their names alone would not give. `None` says that the table has no such column."""
    origins: dict[str, str] = field(default_factory=dict)
    """For each header that the file lacks: what its cells were made from."""
    written: "Table | None" = None
    """The rows as the file has them, where these were rearranged."""

    def column(self, name: str) -> str | None:
        """The header under which this table has our column `name`."""
        if name in self.taken:
            return self.taken[name]
        found = [header for header in self.headers if our_name(header) == name]
        if len(found) > 1 and name in ("question", "answer", "contexts", "ground_truth"):
            raise InputError(
                f"{self.name}: columns {' and '.join(found)} both mean {name}. Rename all but one, or choose with "
                f"--column {name}={found[0]}."
            )
        return name if name in found else next(iter(found), None)

    def require(self, name: str, purpose: str = "") -> str:
        header = self.column(name)
        if header is None:
            present = ", ".join(written[:40] for written in [*self.headers, *self.left_out][:20])
            raise InputError(
                f"{self.name}: there is no {name} column{purpose}. "
                f"It has {present}; name one of them {spellings(name)}, or say which it is with --column {name}=NAME "
                "or `columns:` in ragas.yaml."
            )
        return header

    def fault(self, row: Row, header: str, problem: str) -> InputError:
        return InputError(f"{self.name}, row {row.number}, column {self.origins.get(header, header)}: {problem}")


@contextmanager
def uncollected() -> Iterator[None]:
    """Rows hold no cycles, and looking for some among them takes two fifths of the time to read a large file."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def read_cells(source: TableSource, keep: Callable[[str], bool], question: str | None = None) -> Table:
    """The table as it is written. Text stays text: nothing is taken for a number or a null.

    `keep` chooses among the headers. `question` is the user's name for that column, by which the header is found.
    """
    name = str(source) if isinstance(source, str | Path) else "the DataFrame" if _is_frame(source) else "the rows"
    table = Table(name, rows=[], headers=[], left_out=[])

    @cache
    def kept(key: object) -> str | None:
        """One string for a header, however many rows repeat it."""
        header: str = plain(str(key))
        wanted = keep(header)
        (table.headers if wanted else table.left_out).append(header)
        return header if wanted else None

    for number, given in _open(name, source, kept, question):
        row, blank = Row(number, {}), True
        for key, value in given:
            if (header := kept(key)) is not None:
                try:
                    row.cells[header] = value = plain(value)
                except ValueError as error:
                    raise table.fault(row, header, str(error)) from None
                blank = blank and is_blank(value)
        if not blank:
            table.rows.append(row)
            check_shape(name, len(table.rows))
    return table


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _is_frame(source: object) -> bool:
    """Told without importing pandas, which takes a second."""
    return hasattr(source, "notna") and hasattr(source, "columns")


def _open(name: str, source: Any, wanted: Callable[[str], object], question: str | None) -> _RawRows:
    if isinstance(source, str | Path):
        return _read_file(Path(source), wanted, question)
    if not _is_frame(source):
        return _from_objects(name, enumerate(unwrap(name, source, question), 1))
    named = [index for index in source.index.names if index is not None and index not in source.columns]
    frame = source.reset_index(named) if named else source
    grid = [list(frame.columns), *frame.astype(object).where(frame.notna(), None).to_numpy().tolist()]
    return _from_grid(name, enumerate(grid), question)


def _read_file(path: Path, wanted: Callable[[str], object], question: str | None) -> _RawRows:
    if not path.is_file():
        raise InputError(f"{path} is a folder, not a file." if path.is_dir() else f"{path} does not exist.")
    check_bytes(path, path.stat().st_size)
    name = str(path)
    match path.suffix.lower():
        case ".csv" | ".tsv" | ".txt":
            return _from_grid(name, formats.read_delimited(path), question, unended=formats.ends_within_a_line(path))
        case ".json" | ".jsonl" | ".ndjson":
            values = formats.read_json(path)
            first = list(islice(values, 2))
            objects = enumerate(unwrap(name, first[0][1], question), 1) if len(first) == 1 else chain(first, values)
            return _from_objects(name, objects)
        case ".xlsx" | ".xlsm" | ".xls" | ".ods":
            return _from_grid(name, formats.read_workbook(path, question), question)
        case ".yaml" | ".yml":
            return _from_objects(name, enumerate(unwrap(name, formats.read_yaml(path), question), 1))
        case ".parquet":
            return _from_objects(name, formats.read_parquet(path, wanted))
    raise InputError(f"{path}: unknown kind of file. Use .csv, .tsv, .xlsx, .json, .jsonl or .parquet.")


def _from_objects(name: str, objects: formats.Objects) -> _RawRows:
    for number, item in objects:
        if not isinstance(item, (dict, Mapping)):
            raise InputError(f"{name}, row {number}: expected an object with a question, found {str(item)[:40]!r}.")
        yield number, item.items()


def _from_grid(name: str, grid: formats.Lines, question: str | None, *, unended: bool = False) -> _RawRows:
    """`unended` says that no line break follows the last row."""
    head = list(islice((line for line in grid if not all(map(is_blank, line[1]))), formats.LINES_ABOVE_HEADER))
    if not head:
        return
    top = max(range(len(head)), key=lambda index: header_quality(head[index][1], question))
    written = _as_headers(head[top][1])
    if repeated := [header for header, count in Counter(written).items() if header and count > 1]:
        raise InputError(f"{name}, row {head[top][0]}: column {repeated[0][:40]} appears twice. Rename one.")
    headers = [header or f"column_{index}" for index, header in enumerate(written, 1)]
    unnamed, width = set(headers) - set(written), len(headers)
    number, given = head[top]
    for number, given in chain(head[top + 1 :], grid):
        cells = given
        if len(cells) != width:
            if not all(map(is_blank, cells[width:])):
                raise InputError(
                    f"{name}, row {number}: {len(cells)} cells under {width} headers. "
                    "Put quotes around a cell that holds the separator."
                )
            cells = [*cells, *[""] * width][:width]
        # Files that were joined repeat their header.
        if width > 1 and str(cells[-1]).strip() == written[-1] and _as_headers(cells) == written:
            continue
        pairs = zip(headers, cells)  # noqa: B905 (The keyword makes a large log a tenth slower to read.)
        yield number, [pair for pair in pairs if pair[0] not in unnamed or not is_blank(pair[1])] if unnamed else pairs
    if unended and not all(map(is_blank, given)):
        _check_last_row(f"{name}, row {number}", written, given)


def _check_last_row(place: str, headers: Sequence[str], cells: Sequence[Any]) -> None:
    """A file that was cut short must not read as a row with no answer or no contexts."""
    advice = "It may have been cut short. If it is whole, end it with a line break."
    for header in headers[len(cells) :]:
        if possible_name(header) in ("answer", "contexts"):
            raise InputError(f"{place}: the file ends before the column {header}. {advice}")
    # An empty last cell is usual in a file that was typed, unless it is what a system returned.
    empty = cells[-1].strip() in ("", "[") and possible_name(headers[-1]) in ("answer", "contexts")
    if empty or len(cells) < len(headers):
        log.warning("%s: the file ends with nothing under %s. %s", place, headers[-1], advice)


def _as_headers(cells: Sequence[Any]) -> list[str]:
    return ["" if cell is None else str(cell).lstrip("\ufeff").strip() for cell in cells]


def plain(value: Any, depth: int = 0) -> Any:
    """`value` as JSON can hold it. Raises `ValueError` past the limits on length and nesting."""
    if isinstance(value, str):
        check_length(len(value))
        # Half of a surrogate pair, as left by text that was cut inside an emoji, cannot be stored.
        return value if value.isascii() else value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None
    if depth >= MAX_DEPTH:
        raise ValueError(f"nested deeper than the limit of {MAX_DEPTH} levels.")
    if isinstance(value, (list, tuple)):
        return [plain(inner, depth + 1) for inner in value]
    if isinstance(value, (dict, Mapping)):
        return {plain(str(key)): plain(inner, depth + 1) for key, inner in value.items()}
    return plain(_simpler(value), depth + 1)


def _simpler(value: Any) -> Any:
    if type(value).__name__ in ("NAType", "NaTType"):
        return None
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if hasattr(value, "tolist"):
        return value.tolist()
    if is_dataclass(value) and not isinstance(value, type):
        return asdict(value)
    if hasattr(value, "model_dump"):
        return value.model_dump()
    if isinstance(value, set | frozenset):
        return sorted(value, key=str)
    if isinstance(value, KeysView | ValuesView | deque | Generator | map | filter):
        return list(value)
    # As text, an object of the user's own class would be `<app.Chunk object at 0x7f…>`, and be judged as that.
    if not any("__str__" in vars(kind) for kind in type(value).__mro__[:-1]) and hasattr(value, "__dict__"):
        fields = vars(value).items()
        return {name: item for name, item in fields if name[0] != "_" and isinstance(item, str | int | float | dict)}
    return str(value)
