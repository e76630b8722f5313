"""Filling a question and its columns into a request."""

import json
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from ragas_dagster.core.records import Sample
from ragas_dagster.inputs.targets.protocol import TargetError
from ragas_dagster.project.settings.section import expand
from ragas_dagster.project.settings.target import PLACEHOLDER, TargetSettings
from ragas_dagster.storage.tables.columns import possible_name

CONVERSATION = re.compile(r"\{\{\s*conversation\s*\}\}")


def with_variables(body: dict[str, Any]) -> Any:
    """Do this before the question is filled in, so that a question that says ${API_KEY} stays that text."""
    return map_text(body, expand)


def sends_history(settings: TargetSettings) -> bool:
    return any(name in ("history", "messages") or possible_name(name) == "history" for name in settings.placeholders)


def history_of(sample: Sample) -> list[dict[str, str]]:
    return [turn.model_dump() for turn in sample.history]


def fill_headers(headers: dict[str, str], sample: Sample) -> dict[bytes, bytes]:
    """Those that carry the conversation's id. They are left out while the system has yet to give one."""
    if sample.conversation is None:
        return {}
    parts = {name: CONVERSATION.split(expand(value)) for name, value in headers.items() if CONVERSATION.search(value)}
    return {name.encode(): sample.conversation.join(around).encode() for name, around in parts.items()}


def fill_url(url: str, sample: Sample) -> str:
    return PLACEHOLDER.sub(lambda match: quote(_text(_value(match[1], sample)), safe=""), url)


def fill_body(body: Any, sample: Sample) -> Any:
    """A placeholder that stands alone keeps its column's type, so a list of earlier turns stays a list.

    The key for a conversation's id is left out while the system has yet to give one.
    """
    body = body if sample.conversation is not None else _without_conversation(body)

    def fill(text: str) -> Any:
        if alone := PLACEHOLDER.fullmatch(text):
            return _value(alone[1], sample)
        return PLACEHOLDER.sub(lambda match: _text(_value(match[1], sample)), text)

    return map_text(body, fill)


def _value(name: str, sample: Sample) -> Any:
    history = history_of(sample)
    ours = {"question": sample.question, "id": sample.id, "conversation": sample.conversation}
    values = {"history": history, **sample.columns, **ours}
    values["messages"] = [*history, {"role": "user", "content": sample.question}]
    # Earlier turns that were written as a list are sent as they were written, which may be as pairs.
    cell = values.get(name)
    if possible_name(name) == "history" and not isinstance(cell, list) and (history or cell in (None, "", "[]")):
        return history
    if name not in values:
        raise TargetError(f"the request uses {{{{{name}}}}}, and the eval set has no such column")
    return values[name]


def _text(value: Any) -> str:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False)
    return "" if value is None else str(value)


def _without_conversation(body: Any) -> Any:
    if not isinstance(body, dict):
        return body
    return {key: _without_conversation(item) for key, item in body.items() if not CONVERSATION.fullmatch(str(item))}


def map_text(value: Any, change: Callable[[str], Any]) -> Any:
    if isinstance(value, dict):
        return {key: map_text(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [map_text(item, change) for item in value]
    return change(value) if isinstance(value, str) else value
