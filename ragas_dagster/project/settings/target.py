"""Settings: how to reach the system under test."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

import jmespath
from pydantic import AfterValidator, Field, field_validator, model_validator

from ragas_dagster.project.settings.section import VARIABLE, ProjectPath, Section, Unused, Url

KINDS = ("url", "python", "langchain", "llamaindex", "recorded", "custom")
"""The settings that name the system. A project gives one of them."""
PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")

READ_BY = {
    **dict.fromkeys(("method", "headers", "stream", "version_url", "conversation_url"), ("url",)),
    **dict.fromkeys(("answer", "contexts", "citations", "version", "tokens", "cost"), tuple(set(KINDS) - {"custom"})),
    "conversation": ("url", "python"),
    "body": ("url", "langchain"),
    "options": ("python", "custom"),
    "repeats": tuple(set(KINDS) - {"recorded"}),
}
"""The settings that only some kinds of target make use of."""
_ADDED_SINCE = ("custom", "options", "stream", "tokens", "cost", "citations", "conversation", "conversation_url")
"""Left out of a digest while they are not set, so that those of earlier releases stay the same."""
_SECRET_NAME = re.compile(r"authorization|cookie|api[-_]?key|token$|secret|password", re.I)


def _compiles(path: str) -> str:
    try:
        jmespath.compile(path)
    except ValueError:
        raise ValueError(
            f"{path[:60]!r} is not JMESPath. A key with more than ASCII letters, digits and _ needs double quotes, as "
            """in 'data."回答"'"""
        ) from None
    return path


def _names_an_object(spec: str) -> str:
    if not re.fullmatch(r".+:[\w.]+", spec):
        raise ValueError("write it as module:name or path/to/file.py:name")
    return spec


def without_secrets(given: dict[str, Any]) -> dict[str, Any]:
    for name, value in given.items():
        if isinstance(value, dict):
            without_secrets(value)
        elif _SECRET_NAME.search(name) and isinstance(value, str) and not VARIABLE.search(value):
            raise ValueError(f"{name} looks like a secret. Write ${{NAME}} and set that environment variable")
    return given


JmesPath = Annotated[str, AfterValidator(_compiles)]
Importable = Annotated[str, AfterValidator(_names_an_object)]
StreamKind = Literal["delta", "cumulative"]


class TargetSettings(Section):
    url: Url | None = None
    """An HTTP endpoint."""
    python: Importable | None = None
    """A function, as `module:name` or `path/to/file.py:name`, that takes the question. It may be async."""
    langchain: Importable | None = None
    """A LangChain runnable, named in the same way. It is given the question, or `body` if that is set."""
    llamaindex: Importable | None = None
    """A LlamaIndex query engine, chat engine or retriever, named in the same way."""
    recorded: ProjectPath | None = None
    """A table of recorded or shadow traffic."""
    custom: Importable | None = None
    """A target of your own: a class, as `module:Name`, whose method `ask` returns a `Reply`."""
    options: dict[str, Any] = {}
    """Keyword arguments for the `python` function or the `custom` class. `${NAME}` is read from the environment."""
    method: Literal["POST", "GET"] = "POST"
    """With GET, `body` is sent as the query string."""
    body: dict[str, Any] = {"question": "{{question}}"}
    """The JSON request. `{{question}}`, `{{history}}`, `{{messages}}`, `{{id}}` and `{{any_column}}` are filled in."""
    headers: dict[str, str] = {}
    """Request headers. `${NAME}` is read from the environment."""
    answer: JmesPath | None = "answer"
    """JMESPath to the answer; null for a retriever alone. In an event stream, the pieces from all events are joined."""
    contexts: JmesPath | None = "contexts"
    """JMESPath to the retrieved contexts; null for a system that returns none."""
    citations: JmesPath | None = None
    """JMESPath to what the answer cites, where the reply lists that apart: numbers, ids or file names."""
    conversation: JmesPath | None = None
    """JMESPath to the id that the system gives a conversation. By default `{{conversation}}` is a new random id."""
    conversation_url: Url | None = None
    """An address at which a POST opens a conversation. `conversation` is then applied to its reply."""
    stream: StreamKind | None = None
    """Whether an event holds a piece of the answer, or all of it so far. By default, what most replies look like."""
    tokens: JmesPath | None = None
    """JMESPath to the number of tokens that the answer took. In an event stream, the last one counts."""
    cost: JmesPath | None = None
    """JMESPath to what the answer cost, in any one currency."""
    version: JmesPath | None = None
    """JMESPath to the commit that the system reports, in each reply or in the reply of `version_url`."""
    version_url: Url | None = None
    """An address that reports the deployed commit."""
    repeats: Annotated[int, Field(ge=1, le=100)] = 1
    """How many times each question is asked. Its scores are the means over its answers."""
    concurrency: Annotated[int, Field(ge=1, le=1000)] = 4
    """Questions in flight at once."""
    timeout: Annotated[float, Field(gt=0)] = 60
    """Seconds for one attempt, from request to last byte."""
    retries: Annotated[int, Field(ge=0, le=10)] = 2
    """Further attempts after a timeout, a lost connection, an exception, or HTTP 408, 429 or 5xx."""

    _secrets_stay_out = field_validator("headers", "body", "options")(without_secrets)

    @model_validator(mode="after")
    def _one_system(self) -> Self:
        if sum(bool(getattr(self, kind)) for kind in KINDS) != 1:
            raise ValueError(f"give exactly one of {', '.join(KINDS)}")
        given = self.model_dump(include=set(READ_BY), exclude_defaults=True)
        if unused := [name for name in given if self.kind not in READ_BY[name]]:
            advice = "Give it what it needs in options" if self.custom else "Remove that"
            raise ValueError(f"target.{self.kind} makes no use of {', '.join(unused)}. {advice}")
        if (self.url or self.langchain) and not self.placeholders & {"question", "messages"}:
            raise ValueError('neither body nor url holds "{{question}}", so the question would never be sent')
        if self.answer is None and (self.contexts is None or self.citations or self.stream):
            raise ValueError("answer: null is for a retriever alone, which has contexts, and no citations or stream")
        return self

    @model_validator(mode="after")
    def _conversation_goes_round(self) -> Self:
        if self.conversation_url and not self.conversation:
            raise ValueError("conversation_url needs conversation, the path to the id in its reply")
        if self.url and self.conversation and "conversation" not in self.placeholders:
            raise ValueError('none of body, url and headers holds "{{conversation}}", so the id would never be sent')
        return self

    def unused(self) -> Iterator[Unused]:
        if self.recorded:
            paths = ["contexts", "citations"] if self.answer is None else ["answer", "contexts", "citations"]
            yield paths, "on target.recorded, whose columns are found by their headers"
            yield ["concurrency", "timeout", "retries"], "on target.recorded, which sends no request"

    @property
    def kind(self) -> str:
        return next(kind for kind in KINDS if getattr(self, kind))

    @property
    def placeholders(self) -> set[str]:
        """The names that the request uses. A header can hold only the conversation's id."""
        in_headers = {"conversation"}.intersection(PLACEHOLDER.findall(str(self.headers)))
        return {*PLACEHOLDER.findall(f"{self.url} {self.body}"), *in_headers}

    def request(self) -> dict[str, Any]:
        """The settings that can change a reply."""
        unused = [name for name in _ADDED_SINCE if not getattr(self, name)]
        return self.model_dump(exclude={"concurrency", "timeout", "retries", "repeats", *unused})
