"""Lists of document ids in a cell: those that are relevant, retrieved or cited."""

import math
import re
from typing import Any

from ragas_dagster.storage.tables.cells import parse_label, parse_list, shown
from ragas_dagster.storage.tables.limits import MAX_CONTEXTS
from ragas_dagster.storage.tables.reading import is_blank

CHUNK_KEYS = ("id", "chunk_id", "node_id", "id_", "_id")
DOCUMENT_KEYS = ("doc_id", "document_id", "doc_uri")

_ID_KEYS = (*CHUNK_KEYS, *DOCUMENT_KEYS, "source", "url", "file", "path", "title")
_GRADE_KEYS = ("grade", "relevance", "query_relevance_label", "rel", "score")
_QUOTED_LIST = re.compile(r"""\s*[\[({]\s*(?:["'{\[(]|np\.str_)""")
_BRACKETS = re.compile(r"[\[【{](.*)[\]】}]|\(([^()]*)\)", re.S)
_SEPARATOR = re.compile(r"[,;|\n\r\t，；、]|[\]】]\s*[\[【]")
_GRADED = re.compile(r"(.+)[:=：]\s*+(\d(?:\.\d+)?)")
_FILE = re.compile(r"\.[A-Za-z]{2,4}$")
_NONE = ("-", "n/a", "none", "null", "nan", "无")


def parse_ids(value: Any) -> tuple[str, ...]:
    """Ids in their order, from a list or from text such as `d1, d2`. An object gives its id, or else its source."""
    items = _items(value)
    if isinstance(items, dict):
        raise ValueError(f"expected a list of ids, found {shown(items)}.")
    return tuple(map(_id, items))


def parse_reference_ids(value: Any) -> dict[str, float] | None:
    """Each id with its grade, from `d1, d2`, `d1: 2, d2: 1`, a list, an object of grades, or a list of objects."""
    items = _items(value)
    if isinstance(items, dict):
        pairs = [_graded(items)] if items.keys() & _ID_KEYS else list(items.items())
    elif isinstance(value, str) and not _QUOTED_LIST.match(value) and (typed := _typed_grades(items)):
        pairs = typed
    else:
        pairs = list(map(_graded, items))
    return {_id(item): _grade(grade) for item, grade in pairs} or None


def _items(value: Any) -> list[Any] | dict[str, Any]:
    if isinstance(value, str):
        value = parse_list(value) if _QUOTED_LIST.match(value) else _typed(value.strip())
    items = value if isinstance(value, (list, dict)) else [] if value is None else [value]
    if len(items) > MAX_CONTEXTS:
        raise ValueError(f"{len(items):,} ids is past the limit of {MAX_CONTEXTS:,} a row.")
    return items


def _typed(text: str) -> list[str]:
    """A space is no separator, since file names hold them, except between the numbers that NumPy prints."""
    if inside := _BRACKETS.fullmatch(text):
        text = inside[1] or inside[2] or ""
    if re.fullmatch(r"[\d\s]+", text):
        return text.split()
    pieces = (re.sub(r"^[-*•] ", "", piece.strip()).strip("\"'“”‘’ ") for piece in _SEPARATOR.split(text))
    return [] if text.casefold() in _NONE else list(filter(None, pieces))


def _typed_grades(items: list[str]) -> list[tuple[Any, Any]]:
    """`a.pdf:3, a.pdf:4` names two places in one file, and so is not two grades."""
    found = {match[1].strip("\"'“”‘’ "): match[2] for item in items if (match := _GRADED.fullmatch(item))}
    if len(found) < len(items) or any("://" in name for name in found):
        return []
    if any(_FILE.search(name) for name in found):
        ways = f'Write ["{items[0]}"] for a place in a file, or {{"{next(iter(found))}": 2}} for a grade.'
        raise ValueError(f"{shown(items[0])} may be an id, or an id with a grade. {ways}")
    return list(found.items())


def _graded(item: Any) -> tuple[Any, Any]:
    if isinstance(item, dict):
        return item, next((item[key] for key in _GRADE_KEYS if item.get(key) is not None), 1)
    return (item[0], item[1]) if isinstance(item, list) and len(item) == 2 else (item, 1)


def _id(item: Any) -> str:
    if isinstance(item, str) and (name := item.strip()) and not name.endswith(".0"):
        return name
    given = next((item[key] for key in _ID_KEYS if not is_blank(item.get(key))), None) if type(item) is dict else item
    if isinstance(given, (list, dict, bool)) or (label := parse_label(given)) is None:
        raise ValueError(f"an id must be text, a number or an object with an id, not {shown(item)}.")
    return label


def _grade(value: Any) -> float:
    """TREC marks spam with a grade below 0, which counts as not relevant."""
    try:
        if math.isfinite(grade := float(value)):
            return max(grade, 0.0)
    except (TypeError, ValueError, OverflowError):
        pass
    raise ValueError(f"a grade of relevance must be a number, not {shown(value)}.")
