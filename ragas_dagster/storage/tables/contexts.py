"""The retrieved passages in a cell."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from typing import Any

from ragas_dagster.core.records import Context
from ragas_dagster.storage.tables.cells import parse_label, parse_list, shown
from ragas_dagster.storage.tables.ids import CHUNK_KEYS, DOCUMENT_KEYS
from ragas_dagster.storage.tables.limits import MAX_CONTEXTS, check_length
from ragas_dagster.storage.tables.reading import is_blank

_TEXT_KEYS = ("text", "page_content", "content", "chunk", "passage")
_SOURCE_KEYS = ("source", "doc_id", "url", "file", "path", "title", "doc_uri", "document_id", "file_name", "id")
_NAME_KEYS = {*_SOURCE_KEYS, *CHUNK_KEYS, "metadata"}
_LIST_OPENING = re.compile(
    r"""\s*\[\s*(?:["'{“‘]|\[\s*["']|\(\s*["']|\]\s*$|np\.str_|Document\(|\w+\(\w+=|<[\w.]+ object|None\b|null\b)"""
)
_TUPLE = re.compile(r"""\s*\((?:["'{].*["'}],?)?\)\s*""", re.S)
_DEEPEVAL_SOURCE = re.compile(r"deepeval_source=(.*?),deepeval_context=(.*)", re.S)
_PIPE = re.compile(r"(?<!\\)\|")
_RULE = re.compile(r"[ \t]*+\|?(?:[ \t]*+:?-++:?[ \t]*+\|?)++\s*+")
_SPACED = re.compile(r"\|(?: [^|\n]* \|){2,}|(?<=[ \t])\|\|?(?=[ \t])")


def parse_contexts(value: Any, *, joined: bool = False) -> tuple[Context, ...]:
    """Contexts from a list of strings or objects, from such a list written as text, or from one plain string.

    `joined` says that a plain string may be several, with `|` between them, as deepeval writes a list.
    """
    if is_blank(value):
        return ()
    if isinstance(value, str) and _LIST_OPENING.match(value):
        value = parse_list(value)
    elif isinstance(value, str) and _TUPLE.fullmatch(value) and ("," in value or value.strip() == "()"):
        with suppress(ValueError):  # Prose can stand in brackets too.
            value = items if isinstance(items := parse_list(value), list) else value
    items = value if isinstance(value, list) else _split(value) if joined and isinstance(value, str) else [value]
    if len(items) > MAX_CONTEXTS:
        raise ValueError(f"{len(items):,} contexts is past the limit of {MAX_CONTEXTS:,} a row.")
    contexts = tuple(map(_context, items))
    check_length(sum(len(context.text) for context in contexts))
    return contexts


def with_ids(contexts: Sequence[Context] | None, ids: Sequence[str]) -> tuple[Context, ...]:
    """`contexts` under the ids that another column gives them. With no contexts, each id is one that has no text."""
    if not contexts:
        return tuple(map(_only_id, ids))
    if ids and len(ids) != len(contexts):
        raise ValueError(f"there are {len(ids)} ids for {len(contexts)} contexts. Give each context its id, in order.")
    named = (Context(text=item.text, source=item.source, id=name) for item, name in zip(contexts, ids, strict=False))
    return tuple(named) or tuple(contexts)


@lru_cache(maxsize=1 << 17)
def _only_id(name: str) -> Context:
    return Context(text="", id=name)


def _context(item: Any) -> Context:
    if isinstance(item, str):
        marked = _DEEPEVAL_SOURCE.fullmatch(item)
        return Context(text=marked[2], source=marked[1]) if marked else Context(text=item)
    if not isinstance(item, (dict, Mapping)):
        raise ValueError(
            f"a context must be text or an object with text, not {shown(item)}. Ids go in a column retrieved_ids."
        )
    if isinstance(item.get("node"), dict):
        item = item["node"]
    places = [item, item["metadata"]] if isinstance(item.get("metadata"), dict) else [item]
    source, name = _first(places, _SOURCE_KEYS), _first(places, (*CHUNK_KEYS, *DOCUMENT_KEYS))
    text = next((item[key] for key in _TEXT_KEYS if isinstance(item.get(key), str)), None)
    # Text under a key that is not known must not pass for a context that is only an id.
    if text is None and ((source, name) == (None, None) or _has_other_text(item)):
        raise ValueError(f"a context has the keys {', '.join(item)}, and no text under {', '.join(_TEXT_KEYS)}.")
    if text is not None and name == source and _first(places, CHUNK_KEYS) is None:
        name = None  # It names the document, and not this passage.
    return Context(text=text or "", source=None if source is None else str(source), id=parse_label(name))


def _first(places: Sequence[Mapping[str, Any]], keys: Sequence[str]) -> Any:
    return next((place[key] for key in keys for place in places if key in place and not is_blank(place[key])), None)


def _has_other_text(item: Mapping[str, Any]) -> bool:
    return any(isinstance(value, (str, list, dict)) for key, value in item.items() if key not in _NAME_KEYS)


def _split(text: str) -> list[str]:
    """deepeval puts no spaces around its `|`, so one that has them is text, as are those of a Markdown table."""
    kept = {*_table_pipes(text), *(place for match in _SPACED.finditer(text) for place in range(*match.span()))}
    cuts = [-1, *(pipe.start() for pipe in _PIPE.finditer(text) if pipe.start() not in kept), len(text)]
    pieces = (text[start + 1 : end] for start, end in pairwise(cuts))
    return [piece.strip() for piece in pieces if piece.strip()] if len(cuts) > 2 else [text]


def _table_pipes(text: str) -> Iterator[int]:
    """A table's rule says how many pipes each of its lines has. Any more are before its first row or after its last."""
    above: list[int] = []
    width = 0
    for line in re.finditer(r".+", text):
        pipes = [pipe.start() for pipe in _PIPE.finditer(text, *line.span())]
        if not width and pipes and len(above) >= len(pipes) and _RULE.fullmatch(line[0]):
            width = len(pipes)
            yield from above[-width:]
        if len(pipes) >= width:
            yield from pipes[:width]
        above = pipes[width:] if len(pipes) >= width else pipes
        if len(pipes) != width or text.startswith(("\n\n", "\n\r\n"), line.end()):
            width = 0
