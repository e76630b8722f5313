"""Picking the answer, the contexts and the rest from a reply, by the JMESPath expressions of the settings."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import jmespath
from jmespath.exceptions import JMESPathError
from jmespath.functions import Functions, signature

from ragas_dagster.core.measures import amount
from ragas_dagster.core.records import Context, Turn
from ragas_dagster.inputs.targets.protocol import Reply, TargetError
from ragas_dagster.project.settings.target import StreamKind, TargetSettings
from ragas_dagster.storage.tables import parse_contexts
from ragas_dagster.storage.tables.reading import is_blank, plain

_STEP = re.compile(r'\.\s*(?:\w+|"[^"]*")|\[-?\d+\]')
"""A step into a key or an index."""
_CITATION_KEYS = ("id", "chunk_id", "doc_id", "file_id", "source", "filename", "url")


class Picked(Reply):
    """The reply of a built-in target, with what only the whole replay can settle."""

    gaps: tuple[str, ...] = ()
    """For each of `target.tokens` and `target.cost` that gave no number: why."""
    readings: dict[StreamKind, str] = {}
    """Of a stream: the answer, for each kind that it may be."""
    looks: StreamKind | None = None
    """The kind that this stream looks like, if it tells."""
    history: tuple[Turn, ...] | None = None
    """The turns that really came before, where those are not the eval set's."""


class _Functions(Functions):
    @signature({"types": ["array-number"]})
    def _func_sum(self, numbers: list[float]) -> float | None:
        """Not 0, which `sum(steps[].tokens)` would give where no step has that key."""
        return sum(numbers) if numbers else None


_OPTIONS = jmespath.Options(custom_functions=_Functions())


def storable(reply: Any) -> Any:
    """`reply` as JSON can hold it."""
    try:
        return plain(reply)
    except ValueError as error:
        raise TargetError(f"the reply cannot be kept: {error}") from None


def pick_reply(document: Any, settings: TargetSettings) -> Picked:
    """A path that matches nothing is a failure: empty contexts would pass for a retriever that found nothing."""
    # Some systems report a failure with HTTP 200 and an empty answer, which would pass for a refusal.
    if (error := reported_error(document)) and _is_empty(search(document, settings.answer or settings.contexts)):
        raise TargetError(f"the reply has no answer, and reports an error: {error}", retry=True)
    answer = pick(document, settings.answer, "answer") if settings.answer else None
    if isinstance(answer, list | dict | bool):
        raise TargetError(f"target.answer: `{settings.answer}` gives {shape(answer)}, which is not text")
    version = search(document, settings.version) if settings.version and not settings.version_url else None
    contexts = pick_contexts(document, settings.contexts) if settings.contexts else None
    amounts = pick_amounts([document], settings, lambda: f"a reply of the shape {shape(document)}")
    return Picked(
        answer=None if answer is None else str(answer),
        contexts=contexts,
        cited=pick_cited([document], settings.citations),
        conversation=None if settings.conversation_url else pick_conversation([document], settings.conversation),
        version=None if version is None else str(version),
        **amounts,
    )


def reported_error(document: Any) -> Any:
    """RAGFlow and many Chinese services tell an error by a `code` that is not 0 or 200, beside a `message`."""
    return search(document, "error || (type(code) == 'number' && !contains(`[0, 200]`, code) && (message || msg))")


def pick_cited(documents: Sequence[Any], path: str | None) -> tuple[str, ...] | None:
    """`None` if the path matches nothing, since a system may leave the field out when it cites nothing."""
    found = [value for document in documents if (value := search(document, path)) is not None]
    marks = [item for value in found for item in (value if isinstance(value, list) else [value])]
    return tuple(dict.fromkeys(map(_citation, marks))) if found else None


def pick_conversation(documents: Sequence[Any], path: str | None) -> str | None:
    ids = (search(document, path) for document in documents)
    return next((str(found) for found in ids if type(found) in (str, int) and found != ""), None)


def _citation(item: Any) -> str:
    names = [item.get(key) for key in _CITATION_KEYS] if isinstance(item, Mapping) else [item]
    if (name := next((name for name in names if type(name) in (str, int)), None)) is None:
        raise TargetError(f"target.citations: {shape(item)} is not a number, an id or a file name. Pick one of those")
    return str(name)


def _is_empty(value: Any) -> bool:
    return value == [] or is_blank(value)


def pick_amounts(documents: Sequence[Any], settings: TargetSettings, place: Callable[[], str]) -> dict[str, Any]:
    """Tokens and cost, from the last document that has them. An answer is worth keeping without, so that is a gap."""
    found: dict[str, Any] = {"gaps": ()}
    for name in ("tokens", "cost"):
        if path := getattr(settings, name):
            numbers = (amount(name, search(document, path)) for document in reversed(documents))
            found[name] = next((number for number in numbers if number is not None), None)
            if found[name] is None:
                found["gaps"] += (f"target.{name}: `{path}` gives no number in {place()}",)
    return found


def pick_contexts(document: Any, path: str) -> tuple[Context, ...]:
    found = pick(document, path, "contexts")
    try:
        return parse_contexts(found)
    except ValueError as error:
        raise TargetError(f"target.contexts: {error} The reply is {shape(document)}") from None


def pick(document: Any, path: str, setting: str) -> Any:
    found = search(document, path)
    if found is None or (found == [] and _misses_every_item(document, path)):
        raise TargetError(f"target.{setting}: `{path}` matches nothing in a reply of the shape {shape(document)}")
    return found


def search(document: Any, path: str | None) -> Any:
    try:
        return jmespath.search(path, document, _OPTIONS) if path else None
    except JMESPathError:
        return None


def shape(value: Any, depth: int = 4) -> str:
    """The keys and types of a value, without its content."""
    if isinstance(value, Mapping):
        inner = (f"{key}: {shape(item, depth - 1)}" for key, item in list(value.items())[:15])
        return "{" + (", ".join(inner) if depth else "…") + "}"
    if isinstance(value, list):
        return f"[{shape(value[0], depth - 1) if depth else '…'}]" if value else "[]"
    return {str: "text", bool: "flag", type(None): "null"}.get(type(value), "number")


def _misses_every_item(document: Any, path: str) -> bool:
    """JMESPath gives [] for `docs[].txet` as it does for no docs, since it drops nulls from a list.

    It keeps them inside an object, so each step is tried as `docs[].{found: @.txet}`.
    """
    for step in _STEP.finditer(path):
        before = path[: step.start()]
        closing = ")" * (before.count("(") - before.count(")"))
        items = search(document, f"{before}.{{found: @{step[0]}}}{closing} | [][][]")
        if items and all(item == {"found": None} for item in items):
            return True
    return False
