"""Proposing the paths of a target from one reply. They are guesses, by the names and the lengths of its fields."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ragas_dagster.core.measures import amount

_ANSWER = (
    "answer|finalanswer|outputtext|response|reply|回答|答案",
    "content|text|result|output|token|delta|chunk|completion|data",
    "message",
)
_TEXT = ("text|content|pagecontent|chunk|chunktext|passage|body|snippet|excerpt|quote|内容|正文",)
_SOURCE = (
    "source|file|filename|filepath|documentname|docname|sourcename|path|来源|文件名",
    "document|doc|url|title",
    "docid|documentid",
)
_ID = ("chunkid|segmentid", "id", "docid|documentid")
"""Each lists the names that a field may have, the likeliest first. Case, `_` and `-` do not count."""

_NO_TEXT = re.compile(
    r"(.*[_-])?id|.*I[dD]|(?i:model|object|role|status|type|event|version|question|query|.*(reason|think|prompt).*)"
)
_NO_CONTEXTS = re.compile(r"choices|messages|.*(history|suggest|related|follow|question|queries|step|log).*")
_CONTEXTS = re.compile(
    r"context|source|doc|chunk|passage|retriev|reference|hit|result|evidence|cit|quot|node|来源|文档"
)
_STATUS = re.compile(r"(?:ok|success(?:ful)?|succeeded|done|(?:操作|请求)?成功)[.!。]?", re.I)
_CITATIONS = re.compile(r"cit(ation|e)|引用")
_NAME = re.compile(r"[!-~]+|.{1,80}\.[A-Za-z]{2,5}")
"""An id or a file's name, and so no passage."""
_ONE_OF = {"choices": 0, "candidates": 0, "parts": 0, "content": 0, "messages": -1}
"""The lists that hold an answer, and its place in them."""


@dataclass
class _Field:
    path: str
    key: str
    values: list[Any] = field(default_factory=list)
    """One from each event or item that has it."""

    @property
    def name(self) -> str:
        return re.sub(r"[_-]", "", self.key.lower())

    @property
    def length(self) -> int:
        return sum(len(value) for value in self.values if isinstance(value, str))

    @property
    def items(self) -> list[Any]:
        return [item for value in self.values if isinstance(value, list) for item in value]


def propose(documents: Sequence[Any], question: str) -> dict[str, Any]:
    """Settings of a target that read this reply, or these events. `answer` and `contexts` are null if none is found."""
    fields = _fields(list(map(_once, documents)))
    answer = _text([item for item in fields if item.values != [question] and not _is_status(item)], _ANSWER)
    lists = [item for item in fields if isinstance(item.values[0], list) and not _NO_CONTEXTS.fullmatch(item.name)]
    contexts = _contexts(lists, needs_text=answer is not None)
    # "Success" beside a list of hits is no answer.
    if answer and contexts and answer.name in ("message", "msg") and answer.length < 20:
        answer = None
    paths = {"answer": answer and answer.path, "contexts": contexts}
    cited = (item for item in lists if _CITATIONS.search(item.name) and not (contexts or "").startswith(item.path))
    optional = {
        "citations": next(filter(None, map(_citations, cited)), None) if answer and contexts else None,
        "tokens": _amount(fields, "tokens", "totaltokens", "tokens|tokensused|tokencount") or _sum_of_tokens(fields),
        "cost": _amount(fields, "cost", "totalcost|totalprice", "cost|costusd"),
    }
    return paths | {name: path for name, path in optional.items() if path}


def _is_status(item: _Field) -> bool:
    return (
        item.name in ("message", "msg", "result")
        and bool(_STATUS.fullmatch(str(item.values[0])))
        and not item.values[1:]
    )


def conversation_field(documents: Sequence[Any]) -> tuple[str, str] | None:
    """The key under which the reply has the id of a conversation, and the path to it."""
    fields = [item for item in _fields(list(map(_once, documents))) if type(item.values[0]) in (str, int)]
    found = _named(fields, ("conversationid", "sessionid", "threadid"))
    return (found.key, found.path) if found else None


def _once(document: Any) -> Any:
    """An event has its data both under its name and beside it. The name is kept if it tells events apart."""
    if not isinstance(document, dict) or not document:
        return document
    (name, data), *rest = document.items()
    if not (isinstance(data, dict) and data == dict(rest)):
        return document
    return data if name == "message" else {name: data}


def _fields(documents: Sequence[Any]) -> list[_Field]:
    """Where events of several types have a field, as a status and a token may, it is one field for each type."""
    found: dict[tuple[str, str], dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for document in documents:
        for path, key, value in _leaves(document):
            found[path, key][_type_of(document)].append(value)
    fields = []
    for (path, key), by_type in found.items():
        if len(by_type) == 1 or "" in by_type or _NO_TEXT.fullmatch(key):
            fields.append(_Field(path, key, [value for values in by_type.values() for value in values]))
            continue
        for test, values in sorted(by_type.items(), key=lambda item: -len(item[1])):
            fields.append(_Field(f"[@][?{test}] | [0].{path}", key, values))
    return fields


def _type_of(event: Any) -> str:
    keys = (
        key for key in ("type", "event") if isinstance(event, dict) and re.fullmatch(r"[\w.-]+", str(event.get(key)))
    )
    return next((f"{key} == '{event[key]}'" for key in keys if isinstance(event.get(key), str)), "")


def _leaves(value: Any, path: str = "", key: str = "results") -> Iterator[tuple[str, str, Any]]:
    if isinstance(value, dict):
        for name, item in value.items():
            step = name if re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII) else json.dumps(name, ensure_ascii=False)
            yield from _leaves(item, f"{path}.{step}" if path else step, name)
    elif isinstance(value, list) and value and key in _ONE_OF and not _is_passage(value[0]):
        yield from _leaves(value[_ONE_OF[key]], f"{path}[{_ONE_OF[key]}]", key)
    elif value is not None:
        yield path or "@", key, value


def _is_passage(item: Any) -> bool:
    return not isinstance(item, dict) or bool(_named(_fields([item]), _SOURCE))


def _named(fields: Sequence[_Field], names: Sequence[str]) -> _Field | None:
    """Of those with the likeliest name, the one in most events, and then the longest."""
    for pattern in names:
        if matching := [item for item in fields if re.fullmatch(pattern, item.name)]:
            return max(matching, key=lambda item: (len(item.values), item.length))
    return None


def _text(fields: Sequence[_Field], names: Sequence[str]) -> _Field | None:
    texts = [item for item in fields if item.length and not _NO_TEXT.fullmatch(item.key)]
    prose = [item for item in texts if not all(_NAME.fullmatch(str(value)) for value in item.values)]
    return _named(texts, names) or max(prose, key=lambda item: item.length, default=None)


def _contexts(lists: Sequence[_Field], *, needs_text: bool) -> str | None:
    """The list with the most text. An empty one counts by its name alone."""
    lengths = Counter[str]()
    for found in lists:
        items, named = found.items, _CONTEXTS.search(found.name)
        if items and all(isinstance(item, dict) for item in items):
            inner = [item for item in _fields(items) if type(item.values[0]) in (str, int)]
            source, chunk = _named(inner, _SOURCE), _named(inner, _ID)
            text = _text([item for item in inner if not _named([item], _SOURCE)], _TEXT)
            picked = {name: item.path for name, item in {"text": text, "source": source, "id": chunk}.items() if item}
            if (text and (named or source or chunk)) or (picked and not needs_text):
                keys = ", ".join(f"{name}: {path}" for name, path in picked.items())
                lengths[f"{found.path}[].{{{keys}}}"] = text.length if text else 1
        elif (
            named and all(isinstance(item, str) for item in items) and not (items and all(map(_NAME.fullmatch, items)))
        ):
            lengths[found.path] = sum(map(len, items)) - bool(_CITATIONS.search(found.name))
        elif named and not needs_text and all(type(item) in (str, int) for item in items):
            lengths[f"{found.path}[].{{id: @}}"] = 1
    return next((path for path, _ in lengths.most_common(1)), None)


def _citations(found: _Field) -> str | None:
    if all(type(item) in (str, int) for item in found.items):
        return found.path
    name = _named(_fields(found.items), (*_ID, *_SOURCE))
    return f"{found.path}[].{name.path}" if name else None


def _amount(fields: Sequence[_Field], measure: str, *names: str) -> str | None:
    found = _named([item for item in fields if amount(measure, item.values[-1]) is not None], names)
    return found.path if found else None


def _sum_of_tokens(fields: Sequence[_Field]) -> str | None:
    parts = [_amount(fields, "tokens", names) for names in ("(input|prompt)tokens", "(output|completion)tokens")]
    return f"sum([{parts[0]}, {parts[1]}])" if all(parts) else None
