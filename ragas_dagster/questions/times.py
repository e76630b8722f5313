"""The times in a query log."""

import re
import warnings
from datetime import UTC, datetime, timedelta

from dateutil import parser

from ragas_dagster.tables import Table
from ragas_dagster.tables.reading import is_blank

_DAY_AND_MONTH = re.compile(r"\s*(\d{1,2})[/.-](\d{1,2})[/.-]\d{2,4}\b")
_EXCEL_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)


def read_times(table: Table, day_first: bool | None) -> list[datetime | None]:
    """The time of each row, or `None` where it has none. A time without a zone is taken as UTC."""
    header = table.column("timestamp")
    if header is None:
        return [None] * len(table.rows)
    if day_first is None:
        day_first = _day_comes_first(table, header)
    times = []
    for row in table.rows:
        value = row.cells.get(header)
        try:
            times.append(None if is_blank(value) else _parse(str(value).strip(), day_first))
        except (ValueError, OverflowError, OSError, Warning):
            raise table.fault(row, header, f"{str(value)[:40]!r} is not a date. Write it as 2026-03-31.") from None
    return times


def _day_comes_first(table: Table, header: str) -> bool:
    dates = [(row, match) for row in table.rows if (match := _DAY_AND_MONTH.match(str(row.cells.get(header))))]
    day_first, month_first = (any(int(match[group]) > 12 for _, match in dates) for group in (1, 2))
    unclear = [(row, match) for row, match in dates if 12 >= int(match[1]) != int(match[2]) <= 12]
    if day_first == month_first and unclear:
        row, match = unclear[0]
        problem = f"{match[0].strip()} may be day/month or month/day. Set sampling.day_first to true or false."
        raise table.fault(row, header, problem)
    return day_first


def _parse(text: str, day_first: bool) -> datetime:
    if re.fullmatch(r"\d{5}(?:\.\d+)?", text):
        return _EXCEL_EPOCH + timedelta(days=float(text))
    if epoch := re.fullmatch(r"(\d{10})(\d{3}|\d{6}|\d{9})?(?:\.\d+)?", text):
        return datetime.fromtimestamp(int(epoch[1]), UTC)
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        spelled = re.sub(r"(\d{4})年(\d+)月(\d+)[日号]", r"\1-\2-\3 ", text)
        if not re.search(r"\d{4}|\d+[/.-]\w+[/.-]\d+", spelled):
            raise
        with warnings.catch_warnings(action="error"):
            time = parser.parse(spelled, dayfirst=day_first and bool(_DAY_AND_MONTH.match(text)))
    return time if time.tzinfo else time.replace(tzinfo=UTC)
