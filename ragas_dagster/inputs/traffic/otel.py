"""OpenTelemetry spans in OTLP JSON, as the Collector's file exporter writes them: by GenAI or by OpenInference."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from ragas_dagster.inputs.traffic.source import Cells
from ragas_dagster.inputs.traffic.span_files import SpanFiles
from ragas_dagster.inputs.traffic.spans import Kind, Span

_KINDS: dict[Any, Kind] = {
    # openinference.span.kind
    **dict.fromkeys(("CHAIN", "AGENT"), "step"),
    "LLM": "llm",
    "RETRIEVER": "retriever",
    "RERANKER": "reranker",
    # gen_ai.operation.name
    **dict.fromkeys(("invoke_agent", "invoke_workflow"), "step"),
    **dict.fromkeys(("chat", "generate_content", "text_completion"), "llm"),
    "retrieval": "retriever",
}
_HIDDEN = "__REDACTED__"
"""What OpenInference writes in the place of a value that it was told to hide."""


class OtelFiles(SpanFiles):
    def spans_in(self, cells: Cells) -> Iterator[Span]:
        if "resourceSpans" not in cells and not cells.keys() & {"resourceMetrics", "resourceLogs"}:
            raise ValueError("it has no resourceSpans. Export the spans as OTLP JSON.")
        for resource in cells.get("resourceSpans", ()):
            shared = _attributes(resource.get("resource", {}).get("attributes"))
            for scope in resource.get("scopeSpans", ()):
                yield from (_span(span, shared) for span in scope.get("spans", ()))


def _span(span: Cells, shared: Cells) -> Span:
    # GenAI lets the messages stand in an event of the span.
    pairs = (pair for holder in (*span.get("events", ()), span) for pair in holder.get("attributes", ()))
    given = shared | _attributes(list(pairs))
    kind = _KINDS.get(given.get("openinference.span.kind") or given.get("gen_ai.operation.name"), "other")
    status = span.get("status", {})
    return Span(
        trace=span["traceId"],
        id=span["spanId"],
        parent=span.get("parentSpanId"),
        start=datetime.fromtimestamp(int(span["startTimeUnixNano"]) / 1e9, UTC),
        kind=kind,
        inputs=_messages(given, "input") or _shown(given, "gen_ai.retrieval.query.text", "input.value"),
        outputs=_documents(given) if kind in ("retriever", "reranker") else _output(given),
        error=(status.get("message") or "error") if status.get("code") in (2, "STATUS_CODE_ERROR") else None,
        conversation=_shown(given, "gen_ai.conversation.id", "session.id"),
        version=given.get("service.version"),
        model=_shown(given, "gen_ai.response.model", "gen_ai.request.model", "llm.model_name"),
        topic=given.get("topic"),
    )


def _output(given: Cells) -> Any:
    return _messages(given, "output") or _shown(given, "output.value")


def _shown(given: Cells, *names: str) -> Any:
    return next((given[name] for name in names if given.get(name, _HIDDEN) != _HIDDEN), None)


def _messages(given: Cells, side: str) -> Any:
    listed = _flattened(given, f"llm.{side}_messages", "message")
    for message in listed:
        parts = _flattened(message, "contents", "message_content")
        message["content"] = _shown(message, "content") or parts
    return given.get(f"gen_ai.{side}.messages") or listed


def _documents(given: Cells) -> Any:
    if "openinference.span.kind" not in given:
        return given.get("gen_ai.retrieval.documents")
    found = _flattened(given, r"(?:retrieval\.|reranker\.output_)documents", "document")
    hidden = _HIDDEN in (given.get("output.value"), *(document.get("content") for document in found))
    return None if hidden else found


def _flattened(given: Cells, name: str, item: str) -> list[Cells]:
    """OpenInference writes a list of objects as `name.0.item.key`."""
    pattern, found = re.compile(rf"{name}\.(\d+)\.{item}\.(.+)"), defaultdict[int, Cells](dict)
    for key, value in given.items():
        if match := pattern.fullmatch(key):
            found[int(match[1])][match[2]] = value
    return [found[index] for index in sorted(found)]


def _attributes(pairs: list[Cells] | None) -> Cells:
    return {pair["key"]: _value(pair.get("value", {})) for pair in pairs or ()}


def _value(value: Cells) -> Any:
    if "arrayValue" in value:
        return [_value(item) for item in value["arrayValue"].get("values", ())]
    if "kvlistValue" in value:
        return _attributes(value["kvlistValue"].get("values"))
    return next(iter(value.values()), None)
