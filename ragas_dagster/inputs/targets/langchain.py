"""A system that is a LangChain runnable."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from uuid import UUID

from ragas_dagster.core.records import Sample
from ragas_dagster.inputs.targets.python import PythonTarget
from ragas_dagster.inputs.targets.templates import fill_body, sends_history, with_variables
from ragas_dagster.project.settings.target import TargetSettings

_ANSWER_KEYS = ("answer", "result", "output")
_CONTEXT_KEYS = ("contexts", "context", "source_documents")


class LangChainTarget(PythonTarget):
    """The contexts are those in the chain's output or, as most chains return text alone, what its retrievers found."""

    methods, expected = ("ainvoke",), "a LangChain runnable"

    def __init__(self, settings: TargetSettings, folder: Path) -> None:
        super().__init__(settings, folder)
        self._input = with_variables(settings.body) if "body" in settings.model_fields_set else "{{question}}"
        self._watcher = _watcher_class()
        self._memory_keys = _memory_keys(self._system)
        self.takes_history = sends_history(settings)
        self.stateful = bool(self._memory_keys) or "conversation" in settings.placeholders

    async def _call(self, sample: Sample) -> Any:
        watcher = self._watcher()
        config = {"callbacks": [watcher], "configurable": dict.fromkeys(self._memory_keys, sample.conversation)}
        output = await self._system.ainvoke(fill_body(self._input, sample), config)
        retrieved = self._settings.answer is None and isinstance(output, list)
        document: dict[str, Any] = {"contexts": output} if retrieved else _document(output)
        document["usage_metadata"] = document.get("usage_metadata") or dict(watcher.usage)
        answers = [*(document.get(key) for key in _ANSWER_KEYS), *(document.get("messages") or ())[-1:]]
        if (answer := next((item for item in answers if item is not None), None)) is not None:
            document["answer"] = _text(answer)
        lists = [document[key] for key in _CONTEXT_KEYS if isinstance(document.get(key), list)]
        found = [*lists, watcher.documents, *map(document.get, _CONTEXT_KEYS)]
        if (contexts := next((item for item in found if item is not None), None)) is not None:
            document["contexts"] = contexts
        return document


def _memory_keys(runnable: Any) -> list[str]:
    """What names a conversation to a `RunnableWithMessageHistory`, or to a LangGraph graph with a checkpointer."""
    if getattr(runnable, "checkpointer", None):
        return ["thread_id"]
    return [spec.id for spec in getattr(runnable, "config_specs", ()) if spec.id in ("session_id", "conversation_id")]


def _document(output: Any) -> dict[str, Any]:
    """An object, as `with_structured_output` gives, is read like a dict. Without a field for it, it is the answer."""
    from langchain_core.messages import BaseMessage

    if isinstance(output, Mapping):
        return dict(output)
    if isinstance(output, BaseMessage):
        return {"answer": output, "response_metadata": output.response_metadata}
    fields = {} if isinstance(output, str) else getattr(output, "__dict__", {})
    return fields.copy() if fields.keys() & _ANSWER_KEYS else {"answer": output} | fields


def _text(answer: Any) -> Any:
    """A chat message's text, which is a method before LangChain 1.0 and a callable string since."""
    text = getattr(answer, "text", answer) if hasattr(answer, "content") else answer
    return text() if callable(text) and not isinstance(text, str) else text


def _watcher_class() -> Any:
    from langchain_core.callbacks import BaseCallbackHandler

    class Watcher(BaseCallbackHandler):
        """Keeps the tokens of all model calls, and what the outermost retrievers return.

        That is a reranker's choice, and not the candidates inside it.
        """

        run_inline = True

        def __init__(self) -> None:
            self.documents: list[Any] | None = None
            self.usage = Counter[str]()
            self._inside: dict[UUID | None, bool] = {}

        def on_chain_start(self, *_: Any, run_id: UUID, parent_run_id: UUID | None = None, **__: Any) -> None:
            self._inside[run_id] = self._inside.get(parent_run_id, False)

        def on_retriever_start(self, *_: Any, run_id: UUID, **__: Any) -> None:
            self._inside[run_id] = True

        def on_retriever_end(self, documents: Any, *, parent_run_id: UUID | None = None, **_: Any) -> None:
            if not self._inside.get(parent_run_id):
                self.documents = [*(self.documents or ()), *documents]

        def on_llm_end(self, response: Any, **_: Any) -> None:
            for first, *_others in filter(None, response.generations):
                usage = getattr(getattr(first, "message", None), "usage_metadata", None) or {}
                self.usage.update({name: count for name, count in usage.items() if isinstance(count, int)})

    return Watcher
