"""From the spans of one trace to a row: its question, answer and contexts. All kinds of trace are read this way."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from ragas_dagster.core.records import Turn
from ragas_dagster.inputs.traffic.source import Cells

Role = Literal["user", "assistant"]
Kind = Literal["step", "llm", "retriever", "reranker", "other"]
"""A step is a part of the application: a chain, an agent or the whole request. Tools and embeddings are other."""

_QUESTION_KEYS = """question query query_str user_input user_query input messages message prompt str_or_query_bundle
    request kwargs args text""".split()
_ANSWER_KEYS = "answer response output result choices messages message generations content text".split()
_DOCUMENT_KEYS = ("contexts", "context", "documents", "source_documents", "source_nodes", "nodes")
_TEXT_KEYS = ("text", "page_content", "content")
_ROLES: dict[str | None, Role] = {"user": "user", "human": "user", "assistant": "assistant", "ai": "assistant"}


@dataclass(frozen=True)
class Span:
    trace: str
    id: str
    parent: str | None
    start: datetime
    kind: Kind
    inputs: Any = None
    outputs: Any = None
    """Those of a retriever or a reranker are its documents."""
    error: str | None = None
    conversation: str | None = None
    version: str | None = None
    model: str | None = None
    topic: str | None = None


def trace_cells(spans: Iterable[Span]) -> Cells:
    """The outermost step has what the user asked and got. A model's own prompt is the last resort."""
    by_id = {span.id: span for span in spans}
    depths = {span.id: _depth(span, by_id) for span in by_id.values()}
    outer_first = sorted(by_id.values(), key=lambda span: (depths[span.id], span.start))
    steps, retrievers, models = ([s for s in outer_first if s.kind == kind] for kind in ("step", "retriever", "llm"))
    models.sort(key=lambda span: span.start)
    asked = _first(_turns(span.inputs, _QUESTION_KEYS, "user") for span in (*steps, *retrievers, *models)) or []
    # Inner steps hold prompts and parts of the answer, so the last model comes before them.
    outermost = [span for span in steps if depths[span.id] == depths[steps[0].id]]
    answering = (*reversed(outermost), *reversed(models))
    answered = _first(_turns(span.outputs, _ANSWER_KEYS, "assistant") for span in answering) or []
    error = outer_first[0].error or (None if answered else _first(span.error for span in outer_first))
    cells = {
        "question": asked[-1].content if asked else None,
        "history": [turn.model_dump() for turn in asked[:-1]] or None,
        "answer": answered[-1].content if answered and not error else None,
        "contexts": None if error else _contexts(outer_first),
        "error": error,
        "conversation": _first(span.conversation for span in outer_first),
        "version": _first(span.version for span in outer_first) or _first(span.model for span in reversed(models)),
        "topic": _first(span.topic for span in outer_first),
    }
    return {name: value for name, value in cells.items() if value is not None}


def decoded(value: Any) -> Any:
    """Traces hold structured values as they are, or as JSON text."""
    if isinstance(value, str) and value.lstrip()[:1] in ("{", "[", '"'):
        with suppress(ValueError, RecursionError):
            return json.loads(value)
    return value


def _first(values: Iterable[Any]) -> Any:
    return next(filter(None, values), None)


def _depth(span: Span, by_id: dict[str, Span]) -> int:
    depth = 0
    while span.parent in by_id and depth < len(by_id):
        span, depth = by_id[span.parent], depth + 1
    return depth


def _turns(value: Any, keys: Sequence[str], role: Role) -> list[Turn]:
    """The turns in a text, a list of messages or an object around either, up to the last that has this role."""
    value = decoded(value)
    if isinstance(value, str):
        return [Turn(role=role, content=value)] if value.strip() else []
    items = value if isinstance(value, list) else [value]
    if any(map(_speaker, items)):
        turns = [Turn(role=_ROLES[who], content=_said(item)) for item in items if (who := _speaker(item)) in _ROLES]
        turns = [turn for turn in turns if turn.content.strip()]
        return turns[: max((place for place, turn in enumerate(turns, 1) if turn.role == role), default=0)]
    if isinstance(value, dict):
        items = [value[key] for key in keys if key in value] or (list(value.values()) if len(value) == 1 else [])
    elif not isinstance(value, list):
        return []
    return _first(_turns(item, keys, role) for item in items) or []


def _speaker(item: Any) -> str | None:
    """Of a message by OpenAI's, GenAI's, LangChain's or LlamaIndex's form."""
    if not isinstance(item, dict):
        return None
    return str(item["role"]) if "role" in item else item["type"] if item.get("type") in ("human", "ai") else None


def _said(part: Any) -> str:
    if isinstance(part, list):
        return "\n".join(filter(None, map(_said, part)))
    if not isinstance(part, dict):
        return part if isinstance(part, str) else ""
    if not _speaker(part) and not str(part.get("type", "text")).endswith("text"):
        return ""  # Reasoning, a call of a tool or a picture.
    return _said(_first(part.get(key) for key in ("content", "parts", "blocks", "text", "data")))


def _contexts(outer_first: Sequence[Span]) -> list[Cells] | None:
    """What the last reranker kept, or else what the outermost retrievers found. `None` if the trace does not say."""
    retrievers = [span for span in outer_first if span.kind == "retriever"]
    rerankers = sorted((span for span in outer_first if span.kind == "reranker"), key=lambda span: span.start)
    by_id = {span.id: span for span in retrievers}
    for spans in (rerankers[-1:], [span for span in retrievers if span.parent not in by_id]):
        found = [documents for span in spans if (documents := _documents(span.outputs)) is not None]
        if found:
            return list({document["text"]: document for documents in found for document in documents}.values())
    outputs = decoded(outer_first[0].outputs)
    return _documents(outputs) if isinstance(outputs, dict) else None


def _documents(value: Any) -> list[Cells] | None:
    """`None` where there are only ids."""
    value = decoded(value)
    if isinstance(value, dict):
        value = next((value[key] for key in _DOCUMENT_KEYS if key in value), None)
    if not isinstance(value, list):
        return None
    documents = [document for document in map(_document, value) if document["text"]]
    return documents if documents or not value else None


def _document(item: Any) -> Cells:
    if not isinstance(item, dict):
        return {"text": item if isinstance(item, str) else None}
    item = _first(item[key] for key in ("node", "kwargs") if isinstance(item.get(key), dict)) or item
    metadata = decoded(item.get("metadata"))
    places = (item, metadata) if isinstance(metadata, dict) else (item,)
    return {
        "text": _first(item[key] for key in _TEXT_KEYS if isinstance(item.get(key), str)),
        "source": _first(place.get(key) for key in ("doc_uri", "source", "file_name") for place in places),
        "id": item.get("id"),
    }
