"""The messages of a conversation in a cell, as OpenAI, ragas, LangChain, deepeval and Azure write them."""

import json
import re
from typing import Any, NamedTuple

from ragas_dagster.core.records import Turn
from ragas_dagster.storage.tables.cells import keyword, parse_list, shown
from ragas_dagster.storage.tables.columns import possible_name
from ragas_dagster.storage.tables.limits import MAX_MESSAGES
from ragas_dagster.storage.tables.reading import is_blank

ROLES = {
    **dict.fromkeys(("user", "human", "customer", "用户", "客户"), "user"),
    **dict.fromkeys(("assistant", "ai", "bot", "gpt", "model", "agent", "助手", "客服", "机器人"), "assistant"),
    **dict.fromkeys(("tool", "function", "function_call_output"), "tool"),
    **dict.fromkeys(("system", "developer", "reasoning", "function_call", "系统"), "system"),
}
_FORM = 'Write a list such as [{"role": "user", "content": "…"}, {"role": "assistant", "content": "…"}].'
_OPENING = re.compile(r"""\s*\[\s*\{\s*["']""")
_OF_A_TURN = ("contexts", "ground_truth", "reference_ids", "retrieved_ids", "cited", "answerable", "must_pass")


class Message(NamedTuple):
    role: str
    content: str
    details: dict[str, Any]
    """The message as it is written."""

    @property
    def cells(self) -> dict[str, Any]:
        """What it says of its turn, under our names."""
        metadata = self.details.get("metadata")
        given = (metadata if isinstance(metadata, dict) else {}) | self.details
        cells = {name: cell for key, cell in given.items() if (name := possible_name(key)) and cell is not None}
        if isinstance(context := cells.get("contexts"), dict) and "citations" in context:
            cells["contexts"] = context["citations"]
        return {name: cell for name, cell in cells.items() if name in _OF_A_TURN}


def is_messages(value: Any) -> bool:
    """Whether a cell is meant as a list of messages, well formed or not."""
    if isinstance(value, str):
        return bool(_OPENING.match(value) and re.search(r"""["'](?:role|type|from)["']\s*:""", value))
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict) and _role(value[0]) is not None


def parse_messages(value: Any) -> list[Message]:
    """Those of the user, the assistant and tools. Text beside a tool call is an answer only if none comes after it."""
    items = parse_list(value) if isinstance(value, str) and value.lstrip().startswith("[") else value
    if not isinstance(items, list):
        raise ValueError(f"expected a list of messages, found {shown(value)}. {_FORM}")
    if len(items) > MAX_MESSAGES:
        raise ValueError(f"{len(items):,} messages is past the limit of {MAX_MESSAGES:,} a conversation.")
    messages = []
    for number, item in enumerate(items, 1):
        try:
            messages += [_message(part) for part in _parts(item)]
        except ValueError as error:
            raise ValueError(f"message {number} {error} {_FORM}") from None
    kept: list[Message] = []
    answered = False
    for message in reversed(messages):
        if message.role != "system" and not (answered and _calls_a_tool(message.details)):
            kept.append(message)
        answered = message.role == "assistant" or (answered and message.role != "user")
    return kept[::-1]


def parse_history(value: Any) -> tuple[Turn, ...]:
    if is_blank(value):
        return ()
    said = (item for item in parse_messages(value) if item.role != "tool" and item.content.strip())
    return tuple(Turn(role="user" if item.role == "user" else "assistant", content=item.content) for item in said)


def _role(item: dict[str, Any]) -> Any:
    return item.get("role") or item.get("from") or item.get("speaker") or item.get("type")


def _parts(item: Any) -> list[Any]:
    """A pair, as Gradio and LangChain keep a history, is a role and its text or else a question and its answer."""
    if isinstance(item, dict) and _role(item) is None:
        said = {ROLES.get(key) or possible_name(key): text for key, text in item.items()}
        pair = [said.get("user") or said.get("question"), said.get("assistant") or said.get("answer")]
        return _exchange(*pair) if pair[0] else [item]
    if isinstance(item, list) and len(item) == 2 and all(text is None or isinstance(text, str) for text in item):
        return [{"role": item[0], "content": item[1]}] if item[0] in ROLES else _exchange(*item)
    return [item]


def _exchange(question: Any, answer: Any) -> list[dict[str, Any]]:
    return [{"role": role, "content": text} for role, text in (("user", question), ("assistant", answer)) if text]


def _message(item: Any) -> Message:
    if not isinstance(item, dict) or (given := _role(item)) is None:
        raise ValueError(f"has no role: {shown(item)}.")
    if (role := ROLES.get(str(given)) or ROLES.get(keyword(given))) is None:
        raise ValueError(f"has the role {shown(given)}, which is none of user, assistant, system and tool.")
    details = item["data"] if isinstance(item.get("data"), dict) else item
    content = next((details[key] for key in ("content", "text", "value", "message", "output") if key in details), None)
    if role == "system" or (_calls_a_tool(details) and not (content and _text(content).strip())):
        return Message("system", "", details)
    if content is None and (content := details.get("refusal")) is None:
        raise ValueError("has no content.")
    if role == "tool":
        return Message(role, content if isinstance(content, str) else json.dumps(content, ensure_ascii=False), details)
    return Message(role, _text(content), details)


def _calls_a_tool(details: dict[str, Any]) -> bool:
    return bool(details.get("tool_calls") or details.get("function_call"))


def _text(content: Any) -> str:
    """Of content in parts, the text is kept and pictures are not."""
    if isinstance(content, list) and all(isinstance(part, (str, dict)) for part in content):
        texts = (part if isinstance(part, str) else part.get("text") for part in content)
        return "\n".join(text for text in texts if isinstance(text, str))
    if isinstance(content, (list, dict, bool)):
        raise ValueError(f"has content that is not text: {shown(content)}.")
    return str(content)
