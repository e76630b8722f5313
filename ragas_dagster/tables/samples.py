"""From rows to samples."""

import ast
import io
import json
import re
import tokenize
import warnings
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from ragas_dagster.records import Context, Sample, question_id
from ragas_dagster.tables.reading import Table, TableSource, is_blank, plain, read_table

MAX_CHARACTERS = 2_000_000

_TEXT_KEYS = ("text", "page_content", "content", "chunk", "passage")
_SOURCE_KEYS = ("source", "doc_id", "url", "file", "path", "title", "id")
_LIST_OPENING = re.compile(r"""\s*\[\s*(?:["'{“‘]|\]\s*$|np\.str_|Document\(|None\b|null\b)""")
_FLAGS = {
    **dict.fromkeys(("true", "t", "yes", "y", "1", "1.0", "x", "✓", "✔", "√", "是"), True),
    **dict.fromkeys(("false", "f", "no", "n", "0", "0.0", "否"), False),
}


def read_samples(source: TableSource) -> list[Sample]:
    return to_samples(read_table(source))


def to_samples(table: Table, *, need_question: bool = True) -> list[Sample]:
    """A sample a row. A repeated id or question gets `-2`, `-3` and so on after its id."""
    columns = {name: header for name in _PARSERS if (header := table.column(name))}
    seen: Counter[str] = Counter()
    samples = []
    for row in table.rows:
        fields: dict[str, Any] = {} if need_question else {"question": ""}
        for name, header in columns.items():
            try:
                fields[name] = _PARSERS[name](row.cells.get(header))
            except ValueError as error:
                raise table.fault(row, header, str(error)) from None
        fields = {name: value for name, value in fields.items() if value is not None}
        key = fields.pop("id", None) or question_id(fields["question"])
        seen[key] += 1
        unique = key if seen[key] == 1 else f"{key}-{seen[key]}"
        samples.append(Sample(id=unique, row=row.number, columns=row.cells, **fields))
    return samples


def parse_contexts(value: Any) -> tuple[Context, ...]:
    """Contexts from a list of strings or objects, from such a list written as text, or from one plain string."""
    if is_blank(value):
        return ()
    if isinstance(value, str) and _LIST_OPENING.match(value):
        value = plain(_parse_list(value))
    contexts = tuple(map(_context, value if isinstance(value, list) else [value]))
    _within_limit(sum(len(context.text) for context in contexts))
    return contexts


def parse_flag(value: Any) -> bool | None:
    if is_blank(value):
        return None
    if (word := str(value).strip().casefold()) not in _FLAGS:
        raise ValueError(f"{str(value)[:40]!r} is neither true nor false.")
    return _FLAGS[word]


def _parse_list(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        pass
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.literal_eval(_with_commas(text.strip()))
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError, tokenize.TokenError):
        raise ValueError(
            f"this starts like a list but cannot be read as one: {text[:30]!r}…{text[-20:]!r}. Write it as JSON, with "
            "straight quotes. Excel cuts a cell at 32,767 characters."
        ) from None


def _with_commas(text: str) -> str:
    """Pandas writes an array as `['a' 'b']`, which Python would read as the one string "ab"."""
    pieces: list[str] = []
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        if token.string.strip():
            follows_item = pieces and pieces[-1][-1] in "'\"}" and token.string[0] in "'\"{"
            pieces.append("," + token.string if follows_item else token.string)
    return " ".join(pieces)


def _context(item: Any) -> Context:
    if isinstance(item, str):
        return Context(text=item)
    if not isinstance(item, Mapping):
        raise ValueError(f"a context must be text or an object with text, not {json.dumps(item)[:40]}.")
    text = next((item[key] for key in _TEXT_KEYS if isinstance(item.get(key), str)), None)
    if text is None:
        raise ValueError(f"a context has the keys {', '.join(item)}, and no text under {', '.join(_TEXT_KEYS)}.")
    places = [item, item["metadata"]] if isinstance(item.get("metadata"), Mapping) else [item]
    source = next((place[key] for key in _SOURCE_KEYS for place in places if not is_blank(place.get(key))), None)
    return Context(text=text, source=None if source is None else str(source))


def _text(value: Any) -> str:
    if isinstance(value, list | Mapping):
        raise ValueError(f"expected text, found {json.dumps(value, ensure_ascii=False)[:40]}.")
    text = "" if value is None else str(value)
    _within_limit(len(text))
    return text


def _optional_text(value: Any) -> str | None:
    return _text(value).strip() or None


def _question(value: Any) -> str:
    if is_blank(value):
        raise ValueError("the question is empty. Fill it in or delete the row.")
    return _text(value).strip()


def _reference(value: Any) -> str | None:
    """Old ragas keeps a reference as a list of statements."""
    if isinstance(value, str) and re.fullmatch(r"""\s*\[(?:["'].*["'])?\]\s*""", value, re.S):
        value = _parse_list(value)
    return _optional_text("\n".join(map(_text, value)) if isinstance(value, list) else value)


def _label(value: Any) -> str | None:
    whole = isinstance(value, float) and value.is_integer()
    return None if is_blank(value) else str(int(value) if whole else value).strip()


def _within_limit(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise ValueError(f"{characters:,} characters is past the limit of {MAX_CHARACTERS:,} a cell.")


_PARSERS: dict[str, Callable[[Any], Any]] = {
    "id": _label,
    "question": _question,
    "answer": _text,
    "contexts": parse_contexts,
    "ground_truth": _reference,
    "question_type": lambda value: (_label(value) or "").casefold() or None,
    "answerable": parse_flag,
    "must_pass": parse_flag,
    "source": _label,
    "added": _label,
    "reference_by": _label,
}
