"""A system that is a LlamaIndex query engine, chat engine or retriever."""

import asyncio
import threading
from pathlib import Path
from typing import Any

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Sample
from ragas_dagster.inputs.targets.python import PythonTarget
from ragas_dagster.project.settings.target import TargetSettings


class LlamaIndexTarget(PythonTarget):
    methods, expected = ("query", "chat", "retrieve"), "a LlamaIndex query engine, chat engine or retriever"

    def __init__(self, settings: TargetSettings, folder: Path) -> None:
        super().__init__(settings, folder)
        methods = self.methods if settings.answer is None else self.methods[:-1]
        self._method = next((method for method in methods if hasattr(self._system, method)), None)
        if self._method is None:
            raise InputError(f"target.llamaindex: {settings.llamaindex} only retrieves. Set target.answer to null.")
        # A chat engine has one memory for all its calls. The lock also holds back those after one that timed out.
        self.takes_history = self.one_at_a_time = self._method == "chat"
        self._memory = threading.Lock()

    async def _call(self, sample: Sample) -> Any:
        # Not `aquery`, which a custom engine need not have.
        return await asyncio.to_thread(self._query, sample)

    def _query(self, sample: Sample) -> dict[str, Any]:
        if self._method == "retrieve":
            return {"contexts": [_context(item.node) for item in self._system.retrieve(sample.question)]}
        response = self._chat(sample) if self._method == "chat" else self._system.query(sample.question)
        if hasattr(response, "get_response"):
            response = response.get_response()
        answer = "" if response.response is None else str(response)
        metadata = (
            response.metadata if self._settings.tokens or self._settings.cost or self._settings.citations else None
        )
        contexts = [_context(item.node) for item in response.source_nodes]
        return {"answer": answer, "contexts": contexts, "metadata": metadata}

    def _chat(self, sample: Sample) -> Any:
        from llama_index.core.llms import ChatMessage

        history = [ChatMessage(role=turn.role, content=turn.content) for turn in sample.history]
        with self._memory:
            self._system.reset()  # Some engines take an empty history to mean the one that they remember.
            return self._system.chat(sample.question, chat_history=history)


def _context(node: Any) -> dict[str, Any]:
    """A node as the engine's model read it, which is with the metadata that was not excluded from the prompt."""
    from llama_index.core.schema import MetadataMode

    places = (*map(node.metadata.get, ("file_name", "source", "url")), node.ref_doc_id)
    text = node.get_content(metadata_mode=MetadataMode.LLM)
    return {"text": text, "source": next(filter(None, places), None), "id": node.node_id}
