"""One reply from a stream of server-sent events."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from rapidfuzz import fuzz

from ragas_dagster.core.records import Context
from ragas_dagster.inputs.targets.events import Event
from ragas_dagster.inputs.targets.picking import (
    Picked,
    pick_amounts,
    pick_cited,
    pick_contexts,
    pick_conversation,
    search,
    shape,
)
from ragas_dagster.inputs.targets.protocol import TargetError
from ragas_dagster.project.settings.target import StreamKind, TargetSettings

_DECORATION = re.compile(r"\s+|</?think>|##\d+\$\$|[\[(【]\s*(?:[A-Za-z]{1,8}[: ]*)?\d[\d, ]{0,20}[\])】]")
"""What a server may add or mend when it sends the answer again, as RAGFlow does: citation marks above all."""
_SHORT = 3
"""A piece of so few characters can start the next one, or be repeated, by chance."""
_LONGEST_DOUBT = 10_000
"""Pieces that have repeated each other for so many characters are cumulative, whatever other replies look like."""


def join_events(events: Sequence[Event], settings: TargetSettings) -> Picked:
    """The answer from its pieces, and the contexts from the events that have any."""
    documents = [event.document for event in events]
    for document in documents:
        if error := document.get("error") or (_is_error(document) and document):
            raise TargetError(f"the stream reported an error: {error}", retry=True)
    versions = [search(item, settings.version) for item in documents if not settings.version_url]
    return Picked(
        **(_answer(events, settings) if settings.answer else {}),
        contexts=_gather_contexts(documents, settings.contexts) if settings.contexts else None,
        cited=pick_cited(documents, settings.citations),
        conversation=None if settings.conversation_url else pick_conversation(documents, settings.conversation),
        version=next(map(str, filter(None, versions)), None),
        **pick_amounts(documents, settings, lambda: _described(documents)),
    )


def _answer(events: Sequence[Event], settings: TargetSettings) -> dict[str, Any]:
    # Dify's moderation takes back what was sent, by an event with the text that stands in its place.
    replaced = [place for place, event in enumerate(events) if event.document.get("event") == "message_replace"]
    events = events[max(replaced, default=0) :]
    found = ((search(event.document, settings.answer), event.seconds) for event in events)
    timed = [(str(piece), seconds) for piece, seconds in found if type(piece) in (str, int, float)]
    if not timed:
        documents = [event.document for event in events]
        raise TargetError(f"target.answer: `{settings.answer}` matches nothing in {_described(documents)}")
    pieces = [piece for piece, _ in timed if piece] or [""]
    looks, joined = _looks(pieces), _joined(pieces)
    readings: dict[StreamKind, str] = {"cumulative": pieces[-1]}
    if looks != "cumulative" or len(joined) <= _LONGEST_DOUBT or settings.stream == "delta":
        readings["delta"] = joined
    return {
        "answer": readings[settings.stream or looks or "delta"],
        "readings": readings,
        "looks": looks,
        "first_token_seconds": next((seconds for piece, seconds in timed if piece), None),
    }


def _is_error(document: dict[str, Any]) -> bool:
    """RAGFlow sends its error as a piece of the answer, and tells it only by the code 500."""
    return "error" in (document.get("type"), document.get("event")) or document.get("code") in range(400, 600)


def _joined(pieces: list[str]) -> str:
    """A last piece that is the whole answer again takes the place of the others."""
    earlier, last = "".join(pieces[:-1]), pieces[-1]
    before, again = _bare(earlier), _bare(last)
    same = again == before and len(last) > _SHORT and _has_words(again)
    # Two pieces can be alike by chance. Many pieces and one that is nearly all of them cannot.
    edited = len(pieces) > 3 and len(before) > 30 and fuzz.ratio(before, again, score_cutoff=85)
    return last if same or edited else earlier + last


def _looks(pieces: list[str]) -> StreamKind | None:
    """Whether most pieces start with the one before. Digits tell nothing: 1, 10 and 100 may be either."""
    texts = list(filter(_has_words, map(_bare, pieces)))
    steps = [(old, new) for old, new in pairwise(texts) if new != old]
    growing = [old for old, new in steps if new.startswith(old)]
    if len(growing) * 2 <= len(steps):
        return "delta" if steps else None
    return "cumulative" if len(growing) > 1 or len(growing[0]) > _SHORT else None


def _bare(text: str) -> str:
    return _DECORATION.sub("", text)


def _has_words(text: str) -> bool:
    return any(map(str.isalpha, text))


def _gather_contexts(documents: list[Any], path: str) -> tuple[Context, ...]:
    batches = [pick_contexts(document, path) for document in documents if search(document, path) is not None]
    if not batches:
        raise TargetError(f"target.contexts: `{path}` matches nothing in {_described(documents)}")
    return tuple(context for batch in dict.fromkeys(batches) for context in batch)


def _described(documents: list[Any]) -> str:
    bare = (item["message"] if isinstance(item.get("message"), dict) and len(item) > 1 else item for item in documents)
    return "a stream whose events hold " + (" and ".join(list(dict.fromkeys(map(shape, bare)))[:5]) or "nothing")
