"""How a follow-up reaches a system: with its history, or after the user's earlier turns, played in order."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, TypeVar
from uuid import uuid4

from pydantic import PrivateAttr

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Sample, Turn
from ragas_dagster.inputs.targets.picking import Picked
from ragas_dagster.inputs.targets.protocol import Target, TargetError
from ragas_dagster.project.settings.target import TargetSettings
from ragas_dagster.storage.tables.columns import possible_name

K = TypeVar("K")

_REMEDIES = {
    "url": 'Put "{{history}}" or "{{messages}}" into target.body, or "{{conversation}}" if the system keeps the turns',
    "python": "Give the function an argument named history, or conversation_id if the system keeps the turns",
    "langchain": 'Put "{{history}}" or "{{messages}}" into target.body, or name a runnable that has a memory',
    "llamaindex": "Name a chat engine, such as index.as_chat_engine()",
}


def check_follow_ups(target: Target, samples: Sequence[Sample], settings: TargetSettings) -> None:
    """Asked bare, a follow-up would get a poor answer that is no fault of the system."""
    follow_ups = [sample for sample in samples if sample.depth > 1]
    if follow_ups and not getattr(target, "stateful", False) and not getattr(target, "takes_history", True):
        remedy = next((text for kind, text in _REMEDIES.items() if getattr(settings, kind)), "Pass sample.history on")
        raise InputError(
            f"The eval set has follow-ups ({len(follow_ups)}, such as {follow_ups[0].question[:60]!r}), and the target "
            f"has no way to take the turns before them. {remedy}. If the rows are questions of their own, set "
            "`columns: {conversation: '', history: ''}`."
        )


class Watched(Sample):
    """A follow-up for a class that does not say whether it takes a history, as none did in the first release."""

    _read: set[str] = PrivateAttr(default_factory=set)

    def __getattribute__(self, name: str) -> Any:
        if name in ("history", "columns", "model_dump", "model_dump_json", "model_copy"):
            self._read.add(name)
        return super().__getattribute__(name)

    def check(self) -> None:
        read = self._read.copy()
        if read - {"columns"} or (read and "history" in map(possible_name, self.columns)):
            return
        raise TargetError(
            "this is a follow-up, and the target's `ask` did not read sample.history. Pass that on to the system, or "
            "give the class `stateful = True` if the system keeps the turns, or `takes_history = True` if this is meant"
        )


def threads_of(samples: Mapping[K, Sample]) -> list[list[K]]:
    """Those that one conversation with a stateful system can answer in turn, each list in the order of asking."""
    threads: dict[str, list[dict[int, K]]] = defaultdict(list)
    for key, sample in sorted(samples.items(), key=lambda item: -item[1].depth):
        turns, known = sample.said, threads[sample.cluster]
        fitting = (
            thread
            for thread in known
            if sample.depth not in thread and samples[thread[max(thread)]].said[: sample.depth] == turns
        )
        if thread := next(fitting, None):
            thread[sample.depth] = key
        else:
            known.append({sample.depth: key})
    return [[thread[depth] for depth in sorted(thread)] for known in threads.values() for thread in known]


class Conversation:
    """One conversation with a stateful system."""

    def __init__(self, ask: Callable[[Sample], Awaitable[Picked]]) -> None:
        self._ask = ask
        self._begin()

    async def reach(self, sample: Sample) -> Picked:
        """The reply to `sample`, after those of its earlier turns that this conversation has not had yet."""
        turns = sample.said
        try:
            for question in turns[len(self._history) // 2 : -1]:
                await self._say(sample, question)
            return await self._say(sample, sample.question)
        except TargetError as error:
            # The system may remember a turn whose reply was lost, and would then hear it twice.
            if error.heard:
                self._begin()
            raise

    def _begin(self) -> None:
        self._id = str(uuid4())
        self._history: tuple[Turn, ...] = ()

    async def _say(self, sample: Sample, question: str) -> Picked:
        before = self._history
        columns = {name: cell for name, cell in sample.columns.items() if possible_name(name) != "history"}
        changes = {"question": question, "history": before, "conversation": self._id, "columns": columns}
        reply = await self._ask(sample.model_copy(update=changes))
        self._id = reply.conversation or self._id
        self._history += (Turn(role="user", content=question), Turn(role="assistant", content=reply.answer or ""))
        return reply.model_copy(update={"history": before})
