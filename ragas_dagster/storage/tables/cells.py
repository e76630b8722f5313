"""Text, flags, lists and objects in a cell. What cannot be read raises `ValueError`."""

import ast
import io
import json
import re
import tokenize
import unicodedata
import warnings
from contextlib import suppress
from typing import Any

from ragas_dagster.storage.tables.limits import check_length
from ragas_dagster.storage.tables.reading import is_blank, plain

_STRUCTURE = re.compile(r"""\s*(?:\[\s*[\[{"'\]]|\{\s*["'}])""")
FLAGS = {
    **dict.fromkeys(("true", "t", "yes", "y", "1", "1.0", "x", "✓", "✔", "√", "是"), True),
    **dict.fromkeys(("false", "f", "no", "n", "0", "0.0", "否"), False),
}


def parse_flag(value: Any) -> bool | None:
    if is_blank(value):
        return None
    if (word := keyword(value)) not in FLAGS:
        raise ValueError(f"{str(value)[:40]!r} is neither true nor false.")
    return FLAGS[word]


def keyword(value: Any) -> str:
    """A word of ours, whatever its case and width, and with no full stop."""
    return unicodedata.normalize("NFKC", parse_label(value) or "").rstrip(".。").casefold()


def parse_text(value: Any) -> str:
    if isinstance(value, (list, dict)):
        raise ValueError(f"expected text, found {shown(value)}.")
    return "" if value is None else str(value)


def parse_question(value: Any) -> str:
    if is_blank(value):
        raise ValueError("the question is empty. Fill it in or delete the row.")
    return parse_text(value).strip()


def parse_reference(value: Any) -> str | None:
    """Old ragas keeps a reference as a list of statements."""
    if isinstance(value, str) and re.fullmatch(r"""\s*\[(?:["'].*["'])?\]\s*""", value, re.S):
        value = parse_list(value)
    statements = value if isinstance(value, list) else [value]
    return "\n".join(map(parse_text, statements)).strip() or None


def parse_label(value: Any) -> str | None:
    """A column of whole numbers with a gap in it comes from pandas as 12.0."""
    return None if is_blank(value) else _whole(str(value).strip())


def _whole(text: str) -> str:
    return text[:-2] if text.endswith(".0") and text[:-2].isdecimal() else text


def parse_list(text: str) -> Any:
    check_length(len(text))
    with suppress(json.JSONDecodeError, RecursionError):
        return plain(json.loads(text, strict=False))
    try:
        with warnings.catch_warnings(action="ignore"):
            return plain(ast.literal_eval(_with_commas(text.strip())))
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError, tokenize.TokenError):
        raise ValueError(
            f"this starts like a list but cannot be read as one: {text[:30]!r}…{text[-20:]!r}. Write it as JSON, with "
            "straight quotes. Excel cuts a cell at 32,767 characters."
        ) from None


def _with_commas(text: str) -> str:
    """Pandas writes an array as `['a' 'b']`, which Python would read as the one string "ab"."""
    pieces: list[str] = []
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        if token.string == "..." or token.type == tokenize.COMMENT:
            raise ValueError("part of the list is left out")
        if token.string.strip() and token.string not in ("np", ".", "str_"):
            follows_item = pieces and pieces[-1][-1] in "'\"}" and token.string[0] in "'\"{"
            pieces.append("," + token.string if follows_item else token.string)
    return " ".join(pieces)


def structured(value: Any) -> Any:
    """The list or object that a cell holds as JSON or as Python prints it; any other cell as it is."""
    if isinstance(value, str) and _STRUCTURE.match(value):
        with suppress(ValueError):
            return parse_list(value)
    return value


def shown(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)[:40]
