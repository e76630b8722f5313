"""A date and time in a cell, however it is spelled."""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from decimal import Decimal
from functools import lru_cache
from zoneinfo import ZoneInfo

from dateutil import parser, tz

_NO_DATE = {"-", "n/a", "na", "nan", "nat", "none", "null", "\\n", "0", "0000-00-00", "0000-00-00 00:00:00"}
_EXCEL_EPOCH = datetime(1899, 12, 30)
_NUMBER = re.compile(r"\d+(?:\.\d+)?|1\.\d{5,}[eE]\+?\d\d?")
DAY_AND_MONTH = re.compile(r"(?<![\d/.:-])(\d{1,2}) ?([/.-]) ?(\d{1,2}) ?\2 ?(\d{4}|\d\d)(?![\d/.-])")
_COLONLESS_CLOCK = re.compile(r"(\d{4}[/.-]\d\d?[/.-]\d\d?)[ _T](\d\d?)[.-](\d\d)[.-](\d\d)(.*)")
_PLACE = re.compile(r"(?<=[\d )M])\[?([A-Z][a-z]+/[A-Z][A-Za-z_/-]+|[EP]T|北京时间)\]?$")
CLOCK = re.compile(
    r"(?:T|:|at )?(?P<period>凌晨|早上|上午|中午|下午|晚上)? ?"
    r"(?<!\d)(?P<hour>\d{1,2})[:时点](?P<minute>\d{1,2})(?:[:分](?P<second>\d{1,2})(?:[.,]\d+)?)?[分秒]?"
    r" ?(?:(?P<half>[AaPp])\.?[Mm]\b\.?)? ?(?P<utc>GMT|UTC)?"
    r"(?:(?P<offset>[+-]\d{1,2}(?::?\d\d)?):?(?: ?\(.*\)| [A-Z]{3,4})?|(?P<zone>\b[A-Z]{3,4}\b|Z))?"
)
# CST, IST and BST each stand for several zones, and so are read in `sampling.timezone`.
_ZONES = {"EDT": -4, "EST": -5, "CDT": -5, "MDT": -6, "MST": -7, "PDT": -7, "PST": -8, "CET": 1, "CEST": 2, "EET": 2}
_ZONES |= {"EEST": 3, "HKT": 8, "SGT": 8, "JST": 9, "KST": 9, "AEST": 10, "AEDT": 11, "GMT": 0, "UTC": 0, "Z": 0}
_PLACES = {"ET": "America/New_York", "PT": "America/Los_Angeles", "北京时间": "Asia/Shanghai"}


def time_text(value: object) -> str:
    """Empty for no date. A time written as 10.30.00 gets its colons, or it would be taken for a day."""
    text = unicodedata.normalize("NFKC", str(value)).strip()
    clock = _COLONLESS_CLOCK.match(text)
    return "" if text.lower() in _NO_DATE else clock.expand(r"\1 \2:\3:\4\5") if clock else text


def parse_time(text: str, day_first: str) -> datetime:
    """dateutil gets only the day: it is slow, knows no Chinese, and takes "7:00 UTC+8" for eight hours behind."""
    if _NUMBER.fullmatch(text):
        return _from_number(Decimal(text))
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    if place := _PLACE.search(text):
        moment = parse_time(text[: place.start()].strip(), day_first)
        return moment if moment.tzinfo else moment.replace(tzinfo=ZoneInfo(_PLACES.get(place[1], place[1])))
    clock = CLOCK.search(text, 4 if text[:4].isdigit() else 0)
    if clock is None:
        return datetime.combine(_day(text, day_first), time())
    period, hour, half = clock["period"], int(clock["hour"]), clock["half"]
    if period or half:
        afternoon = period in ("下午", "晚上") or (period == "中午" and hour != 11) or half in ("p", "P")
        hour = hour % 12 + (12 if afternoon else 0)
    day = _day(f"{text[: clock.start()]} {text[clock.end() :]}", day_first)
    zone = _zone(clock["offset"], clock["zone"] or clock["utc"])
    return datetime.combine(day, time(hour, int(clock["minute"]), int(clock["second"] or 0)), zone)


def _from_number(number: Decimal) -> datetime:
    """Excel's count of days, digits such as 20260331, or epoch seconds to nanoseconds. The length tells which."""
    digits = str(int(number))
    if len(digits) == 5:
        return _EXCEL_EPOCH + timedelta(days=float(number))
    if len(digits) in (8, 12, 14):
        return datetime.fromisoformat(f"{digits[:8]}T{digits[8:] or '00'}")
    if len(digits) in (10, 13, 16, 19) and digits[0] == "1":
        return datetime.fromtimestamp(int(digits[:10]), UTC)
    raise ValueError(number)


@lru_cache
def _zone(offset: str | None, name: str | None) -> tzinfo | None:
    if offset:
        return tz.tzstr(f"UTC{offset}")
    return timezone(timedelta(hours=_ZONES[name])) if name in _ZONES else None


@lru_cache(maxsize=10_000)
def _day(text: str, day_first: str) -> date:
    """A log has few days, and so the slow general parser runs once for each."""
    text = re.sub(r"(?<!\d)(?=\d\d ?年)", "20", text)
    text = re.sub(r"(\d+) ?年 ?(\d+) ?月 ?(\d+) ?[日号]?", r"\1-\2-\3 ", text)
    text = re.sub(r"[\[\]()]|(?:星期|周)[一二三四五六日天]", " ", text).strip(" ,")
    if match := DAY_AND_MONTH.search(text):
        one, two, year = int(match[1]), int(match[3]), int(match[4])
        day, month = (one, two) if one > 12 or (two <= 12 and match[2] in day_first) else (two, one)
        return date(year if year > 99 else 2000 + year, month, day)
    if not re.search(r"^\W*\d{4}|[A-Za-z]{3}", text):
        raise ValueError(text)  # With no year first and no month's name, the order of its numbers would be a guess.
    # A part that the text lacks comes from the default, and so differs between these two.
    days = {parser.parse(text, default=day, ignoretz=True) for day in (datetime(2000, 1, 1), datetime(2004, 3, 3))}
    if len(days) > 1:
        raise ValueError(text)
    return days.pop().date()
