"""The dates in a column, however each is spelled."""

import re
from collections.abc import Sequence
from datetime import date, datetime, tzinfo
from zoneinfo import ZoneInfo

from ragas_dagster.project.settings.questions import SamplingSettings
from ragas_dagster.storage.tables import Row, Table
from ragas_dagster.storage.tables.columns import our_name
from ragas_dagster.storage.tables.reading import is_blank
from ragas_dagster.storage.tables.times import CLOCK, DAY_AND_MONTH, parse_time, time_text

_SHORT_YEAR = "may start with the year or the day. Write four-digit years"


def date_column(table: Table) -> str | None:
    """Of the columns that mean a time, the first that holds more than a time of day."""
    headers = [header for header in table.headers if our_name(header) == "timestamp"]
    # A column that is called just "time" may hold a latency.
    for header in sorted(headers, key=lambda header: header.lower() == "time"):
        first = next((str(row.cells[header]) for row in table.rows if not is_blank(row.cells.get(header))), None)
        if first and CLOCK.sub("", first).strip():
            return header
    return None


def read_dates(
    table: Table, header: str | None, settings: SamplingSettings, *, months: bool = False
) -> list[date | None]:
    """Each row's date in `settings.timezone`, or `None` where it has none. With `months`, 2026-03 is 1 March."""
    if header is None:
        return [None] * len(table.rows)
    texts = [time_text(row.cells.get(header)) for row in table.rows]
    zone, day_first = ZoneInfo(settings.timezone), _day_comes_first(table, header, texts, settings.day_first)
    dates: list[date | None] = []
    for row, text in zip(table.rows, texts, strict=True):
        month = re.fullmatch(r"(\d{4})[/.年-](\d\d?)月?", text) if months else None
        try:
            moment = parse_time(f"{month[1]}-{month[2]}-01" if month else text, day_first) if text else None
            dates.append(moment and (moment.astimezone(zone) if moment.tzinfo else moment).date())
        except (ValueError, OverflowError, OSError, KeyError):
            raise table.fault(row, header, f"{text[:40]!r} is not a full date. Write it as 2026-03-31.") from None
    return dates


def _day_comes_first(table: Table, header: str, texts: Sequence[str], given: bool | None) -> str:
    """The separators whose dates have the day first. 31.03.2026 and 03/31/2026 can stand in one log."""
    # By separator, the first row in which the day must lead, the month must, either may, and so on. A two-digit year
    # is "short" where a recent year could stand first too, as in 25/03/26, and "dated" where none could.
    first_seen: dict[tuple[str, str], Row] = {}
    year = date.today().year % 100
    for row, text in zip(table.rows, texts, strict=True):
        if match := DAY_AND_MONTH.search(text):
            one, two, three = int(match[1]), int(match[3]), int(match[4])
            if len(match[4]) == 2:
                could_lead = 0 <= year - one <= 2
                if could_lead and not -1 <= year - three <= 10:
                    raise table.fault(row, header, f"{text[:40]} {_SHORT_YEAR}.")
                first_seen.setdefault((match[2], "short" if could_lead else "dated"), row)
            order = "day" if one > 12 else "month" if two > 12 else "either" if one != two else "same"
            first_seen.setdefault((match[2], order), row)
    if given is not None:
        return "/.-" if given else "."
    for (separator, order), row in first_seen.items():
        written = str(row.cells[header])[:40]
        if order == "short" and (separator, "dated") not in first_seen:
            raise table.fault(row, header, f"{written} {_SHORT_YEAR}, or if it is the day, set sampling.day_first.")
        settled = ((separator, "day") in first_seen) != ((separator, "month") in first_seen)
        if order == "either" and not settled and (separator != "." or (".", "month") in first_seen):
            problem = f"{written} may be day/month or month/day. Give --day-first or --month-first"
            raise table.fault(row, header, f"{problem}, or set sampling.day_first.")
    return "".join(separator for separator in "/.-" if (separator, "month") not in first_seen)


def read_moment(value: object, zone: tzinfo, day_first: bool | None = None) -> datetime:
    """One time by itself, for a log that is read as a stream. Raises `ValueError` with the reason."""
    try:
        # The usual case, which is several times as quick this way. Digits alone may be epoch seconds.
        moment = datetime.fromisoformat(value if isinstance(value, str) and value[4:5] == "-" else "")
    except ValueError:
        moment = _spelled_moment(time_text(value), day_first)
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)


def _spelled_moment(text: str, day_first: bool | None) -> datetime:
    parts = DAY_AND_MONTH.search(text)
    if parts and day_first is None and parts[2] != "." and 12 >= int(parts[1]) != int(parts[3]) <= 12:
        raise ValueError(f"{text[:40]} may be day/month or month/day. Set sampling.day_first.")
    try:
        return parse_time(text, "/.-" if day_first else ".")
    except (ValueError, OverflowError, OSError, KeyError):
        raise ValueError(f"{text[:40]!r} is not a full date. Write it as 2026-03-31T09:30:00+08:00.") from None
