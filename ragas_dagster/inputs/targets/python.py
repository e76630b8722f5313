"""A system that is a Python function, sync or async."""

import inspect
import time
from functools import partial
from pathlib import Path
from typing import Any

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Sample
from ragas_dagster.inputs.targets import threads
from ragas_dagster.inputs.targets.picking import pick_reply, storable
from ragas_dagster.inputs.targets.protocol import Reply, TargetError
from ragas_dagster.inputs.targets.templates import history_of, with_variables
from ragas_dagster.project.settings.target import TargetSettings
from ragas_dagster.project.user_code import import_object

_HISTORY = ("history", "chat_history")
_CONVERSATION = ("conversation_id", "session_id")


class PythonTarget:
    """The function returns a dict or an object with such attributes, or a pair of answer and contexts."""

    runs_checkout = True
    methods: tuple[str, ...] = ("__call__",)
    expected = "a function"

    def __init__(self, settings: TargetSettings, folder: Path) -> None:
        spec = getattr(settings, settings.kind)
        self._settings, self._system = settings, import_object(spec, folder, f"target.{settings.kind}")
        if not any(hasattr(self._system, method) for method in self.methods):
            raise InputError(
                f"target.{settings.kind}: {spec} is a {type(self._system).__name__}, not {self.expected}. Name a "
                "function under python, a runnable under langchain, and a query engine under llamaindex."
            )
        named = [name for name in _keywords(self._system) if name not in settings.options] if settings.python else []
        self._history = [name for name in named if name in _HISTORY]
        self._conversation = [name for name in named if name in _CONVERSATION]
        self.takes_history, self.stateful = bool(self._history), bool(self._conversation)
        if settings.conversation and not self.stateful:
            raise InputError(f"target.conversation: {spec} has no argument conversation_id by which to get that id.")
        if settings.options:
            ours = dict.fromkeys([*self._history, *self._conversation])
            try:
                inspect.signature(self._system).bind("question", **ours, **settings.options)
            except (TypeError, ValueError) as error:
                raise InputError(f"target.options: {spec} cannot be called with them: {error}.") from None
            self._system = partial(self._system, **with_variables(settings.options))

    async def ask(self, sample: Sample) -> Reply:
        if self._settings.conversation and not sample.history:
            sample = sample.model_copy(update={"conversation": None})
        started = time.perf_counter()
        result = await self._call(sample)
        seconds = time.perf_counter() - started
        reply = pick_reply(storable(result), self._settings)
        if self._settings.conversation and not (reply.conversation or sample.conversation):
            raise TargetError(f"target.conversation: `{self._settings.conversation}` gives no id in the result")
        return reply.model_copy(update={"latency_seconds": seconds})

    async def _call(self, sample: Sample) -> Any:
        earlier = dict.fromkeys(self._history, history_of(sample))
        conversation = dict.fromkeys(self._conversation, sample.conversation)
        result = await threads.call(partial(self._system, **earlier, **conversation), sample.question)
        if isinstance(result, str):
            return {"answer": result}
        if hasattr(result, "_asdict"):
            return result._asdict()
        if self._settings.answer is None and isinstance(result, list | tuple):
            result = {"contexts": result}
        elif isinstance(result, tuple) and len(result) == 2:
            result = {"answer": result[0], "contexts": result[1]}
        return _unwrapped(result)


def _keywords(function: Any) -> list[str]:
    """The names of its arguments after the question."""
    try:
        return list(inspect.signature(function).parameters)[1:]
    except (TypeError, ValueError):
        return []


def _unwrapped(value: Any, depth: int = 3) -> Any:
    """An object of the user's own class as its attributes. As text it would be `<app.Chunk object at 0x7f…>`."""
    if not depth or hasattr(value, "model_dump"):
        return value
    if isinstance(value, list | tuple):
        return [_unwrapped(item, depth - 1) for item in value]
    if inspect.isgenerator(value) or inspect.isasyncgen(value):
        raise TargetError("the function returned a generator. Return the whole answer, and the contexts as a list")
    if not isinstance(value, dict) and (isinstance(value, str) or not hasattr(value, "__dict__")):
        return value
    fields = value if isinstance(value, dict) else {k: v for k, v in vars(value).items() if not k.startswith("_")}
    return {name: _unwrapped(item, depth - 1) for name, item in fields.items()}
