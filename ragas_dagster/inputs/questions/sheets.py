"""What review sheets and audit sheets share: where they go, and how a filled one is read."""

import logging
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import count
from pathlib import Path

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import normalise_question
from ragas_dagster.inputs.questions.masking import tidy
from ragas_dagster.project import Project
from ragas_dagster.storage.files import write_text
from ragas_dagster.storage.tables import Row, Table, read_table
from ragas_dagster.storage.tables.columns import fold_header
from ragas_dagster.storage.tables.reading import is_blank

_ENDINGS = (".xlsx", ".csv")
_ASKED = ("approve", "grounded", "relevant", "correct", "consistent", "covered", "attributed", "meets")
# Not "x": it is a tick to some people and a cross to others.
_YES = "yes y true t 1 1.0 ok approve approved accept correct right ✓ ✔ √ ✅ 是 对 正确 同意 通过 批准"
_NO = "no n false f 0 0.0 reject rejected incorrect wrong ✗ ✘ × ❌ 否 不 错 错误 不对 不正确 不同意 不通过 拒绝"
_ANSWERS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)

log = logging.getLogger(__name__)


class UnansweredError(InputError):
    """A sheet waits for a person."""


def review_folder(project: Project) -> Path:
    """Sheets hold what users asked, so a folder that is made for them is hidden from git."""
    folder = project.folder / project.settings.refresh.folder
    if not folder.exists():
        write_text(folder / ".gitignore", "*\n")
    return folder


def new_sheet(project: Project, name: str, today: date, ending: str | None = None) -> Path:
    """A path that is free: an earlier sheet may hold someone's work."""
    folder, ending = review_folder(project), ending or project.settings.refresh.format
    paths = (folder / f"{name}-{today}{f'-{number}' if number > 1 else ''}.{ending}" for number in count(1))
    return next(path for path in paths if not path.exists())


def check_new_sheet(path: Path | None) -> None:
    """Call this before the work whose result goes to `path`."""
    if path and path.suffix.lower() not in _ENDINGS:
        raise InputError(f"{path}: a sheet is .xlsx or .csv.")
    if path and path.exists():
        raise InputError(f"{path} exists, and may hold someone's work. Name another file, or remove it.")


def latest_sheet(project: Project, *names: str) -> Path:
    """The one that was saved last, of those in which someone has answered."""
    folder = review_folder(project)
    sheets = [path for name in names for path in folder.glob(f"{name}-*") if path.suffix in _ENDINGS]
    if not sheets:
        raise UnansweredError(f"There is no {names[0]} sheet in {folder}. Name the sheet, or put it there.")
    sheets.sort(key=lambda path: path.stat().st_mtime, reverse=True)
    chosen = next(filter(_is_answered, sheets), sheets[0])
    if chosen != sheets[0]:
        log.warning("%s is not filled in, so the older %s is read.", sheets[0].name, chosen.name)
    return chosen


def _is_answered(path: Path) -> bool:
    cells = (cell for row in read_table(path).rows for cell in row.cells.items())
    return any(fold_header(header).startswith(_ASKED) and not is_blank(cell) for header, cell in cells)


@dataclass(frozen=True)
class SheetRow:
    """A row of a filled sheet. A column is found under any of its spellings, and one that is missing reads as empty."""

    table: Table
    row: Row

    def header(self, column: str) -> str | None:
        alike = [header for header in self.table.headers if fold_header(header) == fold_header(column)]
        return self.table.column(column) or (column if column in alike else next(iter(alike), None))

    def text(self, column: str) -> str:
        value = self.row.cells.get(self.header(column) or column)
        return "" if value is None else str(value).replace("\r\n", "\n").strip()

    def yes_or_no(self, column: str) -> bool | None:
        """`None` for a cell that was left empty."""
        written = self.text(column)
        if written and parse_yes_no(written) is None:
            raise self.fault(column, f"{written[:40]!r} is neither yes nor no. Write one, or leave the cell empty.")
        return parse_yes_no(written)

    def fault(self, column: str, problem: str) -> InputError:
        return self.table.fault(self.row, self.header(column) or column, problem)


def read_rows(path: Path, kind: str, required: Iterable[str]) -> list[SheetRow]:
    table = read_table(path)
    rows = [SheetRow(table, row) for row in table.rows]
    if missing := [column for column in required if not rows[0].header(column)]:
        raise InputError(f"{table.name} is not {kind}: it has no column {missing[0]}. Keep its columns as they were.")
    return rows


def match_key(text: str) -> str:
    """The same for two texts that differ only in case, width, spacing, the style of quotes or the end mark."""
    return re.sub("['\"‘’“”]", "", normalise_question(tidy(text)))


def parse_yes_no(text: str) -> bool | None:
    return _ANSWERS.get(match_key(text).removesuffix("\ufe0f"))
