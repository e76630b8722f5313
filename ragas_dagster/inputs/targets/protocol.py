"""What every target offers."""

from abc import abstractmethod
from collections.abc import Awaitable
from typing import Any, Protocol

from pydantic import ConfigDict, NonNegativeFloat, NonNegativeInt, field_validator

from ragas_dagster.core.records import Context, Record, Sample


class TargetError(Exception):
    """One question could not be answered. `retry` says that another attempt might go better, after `wait` seconds.

    `heard=False` says that the system cannot have added the question to its conversation.
    """

    def __init__(self, message: str, *, retry: bool = False, wait: float | None = None, heard: bool = True) -> None:
        super().__init__(message)
        self.retry, self.wait, self.heard = retry, wait, heard


class Reply(Record):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    answer: str | None = None
    """A retriever alone leaves it out."""
    contexts: tuple[Context, ...] | None
    """In the retriever's order, each a `Context` or its text. `None` for a system that does not show them."""
    cited: tuple[str, ...] | None = None
    """What the answer cites, where the system gives that apart from its text: numbers, ids or file names."""
    conversation: str | None = None
    """From a stateful target: the id under which to send the next turn, if that is not the one that it was given."""
    version: str | None = None
    latency_seconds: NonNegativeFloat | None = None
    """If it is left out, the replay measures it."""
    first_token_seconds: NonNegativeFloat | None = None
    tokens: NonNegativeInt | None = None
    cost: NonNegativeFloat | None = None

    @field_validator("contexts", mode="before")
    @classmethod
    def _from_text(cls, given: Any) -> Any:
        if not isinstance(given, list | tuple):
            return given
        return [Context(text=item) if isinstance(item, str) else item for item in given]


class Target(Protocol):
    """A way to ask the system under test. It needs only `ask`, and may also have:

    - `version()`, which gives the deployed commit, and is called before and after the questions;
    - `close()`, which is called at the end;
    - `runs_checkout = True`, if the answers come from the checked-out code itself, and so need no version;
    - `live = False`, if the answers are only looked up, and so are neither timed nor cached;
    - `stateful = True`, if the system remembers earlier turns. It is then asked the user's turns in order, with an id
      in `sample.conversation` that is new where `sample.history` is empty;
    - `takes_history`, to say whether `ask` passes `sample.history` on. Without it, a follow-up counts only if `ask`
      has read that;
    - `one_at_a_time = True`, if it cannot take several questions at once.

    Each method may be async. A plain one is called in a thread.
    """

    @abstractmethod
    def ask(self, sample: Sample) -> Reply | Awaitable[Reply]:
        """Answer one question. An exception fails the attempt."""
