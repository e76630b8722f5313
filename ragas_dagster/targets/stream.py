"""One reply from a stream of server-sent events."""

import json
from typing import Any

import httpx
from httpx_sse import EventSource, ServerSentEvent

from ragas_dagster.records import Context
from ragas_dagster.settings.target import TargetSettings
from ragas_dagster.tables.reading import plain
from ragas_dagster.targets.protocol import Reply, TargetError, pick_contexts, search, shape


def read_events(text: str) -> list[Any]:
    """Each event as paths see it: its JSON data, which a named event also offers under its name."""
    response = httpx.Response(200, headers={"content-type": "text/event-stream"}, text=text + "\n\n")
    return [_document(event) for event in EventSource(response).iter_sse() if event.data not in ("", "[DONE]")]


def join_events(events: list[Any], settings: TargetSettings) -> Reply:
    """The pieces of the answer are joined, and the contexts are gathered from the events that have any."""
    for event in events:
        if error := event.get("error") or ("error" in (event.get("type"), event.get("event")) and event):
            raise TargetError(f"the stream reported an error: {error}", retry=True)
    pieces = [piece for event in events if isinstance(piece := search(event, settings.answer), str)]
    if not pieces:
        raise _no_match(events, settings.answer, "answer")
    contexts = _gather_contexts(events, settings.contexts) if settings.contexts else None
    versions = [search(event, settings.version) for event in events if settings.version and not settings.version_url]
    return Reply(_joined(pieces), contexts, next((str(version) for version in versions if version), None))


def _document(event: ServerSentEvent) -> dict[str, Any]:
    try:
        data = plain(json.loads(event.data))
    except (ValueError, RecursionError):
        data = event.data
    if not isinstance(data, dict | list | str):
        data = event.data  # The token "7" is text.
    return {event.event: data} | (data if isinstance(data, dict) else {})


def _joined(pieces: list[str]) -> str:
    """Some servers send the whole answer so far in each event, and some repeat it whole at the end."""
    pieces = [piece for piece in pieces if piece] or [""]
    *earlier, last = pieces
    growing = earlier and len(last) > len(earlier[0]) and all(map(str.startswith, pieces[1:], earlier))
    repeated = len(last) > 3 and "".join(earlier).strip() == last.strip()
    return last if (growing and len(pieces) > 2) or repeated else "".join(pieces)


def _gather_contexts(events: list[Any], path: str) -> tuple[Context, ...]:
    batches = [pick_contexts(event, path) for event in events if search(event, path) is not None]
    if not batches:
        raise _no_match(events, path, "contexts")
    return tuple(context for batch in dict.fromkeys(batches) for context in batch)


def _no_match(events: list[Any], path: str, setting: str) -> TargetError:
    bare = (
        event["message"] if isinstance(event.get("message"), dict) and len(event) > 1 else event for event in events
    )
    shapes = " and ".join(list(dict.fromkeys(map(shape, bare)))[:5]) or "nothing"
    return TargetError(f"target.{setting}: `{path}` matches nothing in a stream whose events hold {shapes}")
