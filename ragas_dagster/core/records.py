"""What is asked and what is answered: the typed records that cross module borders."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from ragas_dagster.core.measures import MEASURES

Span = tuple[int, int]

OUTCOME = ("answer", "contexts", "cited", "error", *MEASURES)
"""The fields of a sample that asking it fills in."""


class Record(BaseModel):
    """An immutable value that is stored as JSON."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Context(Record):
    """One retrieved passage, exactly as the system returned it."""

    text: str
    source: str | None = None
    id: str | None = None


class Turn(Record):
    """One earlier message of a conversation."""

    role: Literal["user", "assistant"]
    content: str


def said_by_user(question: str, history: Iterable[Turn]) -> tuple[str, ...]:
    """All that the user has said, up to the question. The same words after other turns are another question."""
    return (*(turn.content for turn in history if turn.role == "user"), question)


class Sample(Record):
    """A question and whatever is known about its answer. `None` means that the column is absent."""

    id: str
    question: str
    answer: str | None = None
    contexts: tuple[Context, ...] | None = None
    cited: tuple[str, ...] | None = None
    """What the answer cites, where the system gives that apart from its text: numbers, ids or file names."""
    ground_truth: str | None = None
    reference_ids: dict[str, float] | None = None
    """The documents or chunks that answer the question, each with its grade of relevance; 1 where none is given."""
    history: tuple[Turn, ...] = ()
    """The turns before the question."""
    conversation: str | None = None
    """The id that the samples of one conversation share."""
    question_type: str | None = None
    answerable: bool = True
    must_pass: bool = False
    source: str | None = None
    added: str | None = None
    reference_by: str | None = None
    """Who wrote the reference: `model`, or a person."""
    latency_seconds: float | None = None
    first_token_seconds: float | None = None
    tokens: int | None = None
    cost: float | None = None
    """What the system says that this answer cost, in its own currency."""
    error: str | None = None
    """Why the replay of this question failed."""
    row: int | None = None
    """Where the user finds it in their file."""
    columns: dict[str, Any] = {}
    """The row as the user wrote it."""
    repeats: tuple["Sample", ...] = ()
    """With `target.repeats`: the further times that this question was asked."""

    @property
    def said(self) -> tuple[str, ...]:
        return said_by_user(self.question, self.history)

    @property
    def depth(self) -> int:
        """Which of the user's turns the question is, from 1."""
        return 1 + sum(turn.role == "user" for turn in self.history)

    @property
    def cluster(self) -> str:
        """The same for samples that rise and fall together, as the turns of a conversation do."""
        return f"sample:{self.id}" if self.conversation is None else f"conversation:{self.conversation}"

    @property
    def context_texts(self) -> tuple[str, ...]:
        return tuple(context.text for context in self.contexts or ())

    @property
    def answers(self) -> tuple["Sample", ...]:
        """A sample without repeats for each time that the question was asked, this one first.

        All have this one's reference and marks, so that changing those here changes them for every answer.
        """
        if not self.repeats:
            return (self,)
        own = (*OUTCOME, "history", "columns")
        outcomes = ({name: getattr(item, name) for name in own} for item in (self, *self.repeats))
        return tuple(self.model_copy(update=outcome | {"repeats": ()}) for outcome in outcomes)


class EvalSet(Record):
    """The questions of one evaluation, as they stood when it began."""

    path: str
    digest: str
    samples: tuple[Sample, ...]
    partial: bool = False
    """Only a sample of the file was taken."""
    notes: tuple[str, ...] = ()
    traffic_covered: float | None = None
    """The share of recent traffic that has a question like it in the set; `None` without a log."""


class Revision(Record):
    """The version of the system under test."""

    commit: str | None = None
    branch: str | None = None
    dirty: bool = False

    @property
    def label(self) -> str:
        return (self.commit or "no commit")[:9] + ("+dirty" if self.dirty else "")


class Provenance(Record):
    """What an evaluation was run on."""

    evaluation: str
    time: datetime
    revision: Revision
    verified: bool = False
    """The answers are known to come from `revision`."""
    mismatch: str | None = None
    """How the version that the target reported differs from `revision`."""
    eval_set_digest: str
    partial: bool = False
    corpus_digest: str | None = None
    parameters: dict[str, Any] = {}


class Replay(Record):
    """The system's answers to an eval set."""

    provenance: Provenance
    samples: tuple[Sample, ...]


def digest(*parts: Any) -> str:
    """A stable hash of JSON values."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()


def normalise_question(question: str) -> str:
    """The same text for two spellings of a question that differ in case, width, spacing or end marks."""
    text = " ".join(unicodedata.normalize("NFKC", question).casefold().split())
    return re.sub(r" (?![a-z0-9])|(?<![a-z0-9]) ", "", text).rstrip("?!.。~")


def question_id(question: str) -> str:
    """The id of a question that was given none."""
    return "q-" + digest(normalise_question(question))[:10]


def with_repeats(answers: Sequence[Sample]) -> Sample:
    """The sample whose `answers` these are."""
    return answers[0].model_copy(update={"repeats": tuple(answers[1:])})
