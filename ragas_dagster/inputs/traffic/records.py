"""What is kept of a day's traffic. All of its text is masked."""

from datetime import date
from typing import Literal

from ragas_dagster.core.means import Summary
from ragas_dagster.core.ranges import Range
from ragas_dagster.core.records import Record, Sample

Status = Literal["scored", "no_traffic", "down", "failed"]
Gap = Literal["refused", "no_context"]

ERROR_RATE = "failed_requests"
"""Watched as a metric is: 1 for a request that the system failed to answer."""


class Exchange(Record):
    """One request to the system, and its answer."""

    sample: Sample
    origin: str
    """Where the user finds it: a file and a row, or the id of a trace."""
    version: str | None = None
    topic: str | None = None
    disliked: bool = False


class Counts(Record):
    day: date
    requests: int = 0
    disliked: int = 0
    """Requests that got a thumbs down."""
    complaints: tuple[str, ...] = ()
    """The questions of a sample of those."""
    unreadable: int = 0
    """Rows that were left out."""
    fault: str | None = None
    """What is wrong with the first of them."""
    down: str | None = None
    """Why the source could not be read."""


class DaySample(Counts):
    exchanges: tuple[Exchange, ...] = ()
    """In random order, so that the first few are a sample too."""


class Wording(Record):
    """The part of a scored request that expires."""

    question: str
    earlier: str = ""
    """The user's turn before it, without which a follow-up has no topic."""
    answer: str = ""
    doubted: tuple[str, ...] = ()
    """The claims that the contexts do not support."""
    origin: str = ""


class ScoredRequest(Record):
    values: dict[str, float] = {}
    failed: tuple[str, ...] = ()
    """The metrics that should have a value. Any other that has none does not apply."""
    conversation: str | None = None
    version: str | None = None
    topic: str | None = None
    gap: Gap | None = None
    disliked: bool = False
    text: Wording | None = None


class Scale(Record):
    range: Range = Range()
    lower_is_better: bool = False
    watched: bool = True
    """Whether a change in it raises an alert."""


class DayTotals(Counts):
    status: Status
    sampled: int = 0
    scored: int = 0
    """Fewer than were sampled, if a budget ran out."""
    errors: int = 0
    unjudged: int = 0
    """Requests with an answer, on which the judge or a metric failed."""
    without_contexts: int = 0
    failure: str | None = None
    """Why the first of the unjudged failed."""
    metrics: dict[str, Summary] = {}
    judge_fingerprint: str | None = None
    judged: int = 0
    reused: int = 0
    doubtful: bool = False
    """Too much could not be read or judged for its scores to stand for the day."""

    @property
    def checked(self) -> bool:
        return self.status == "scored" and not (self.down or self.doubtful)


class Day(DayTotals):
    scales: dict[str, Scale] = {}
    rows: tuple[ScoredRequest, ...] = ()

    @property
    def weight(self) -> float:
        """The requests that one row stands for."""
        return self.requests / len(self.rows)

    @property
    def totals(self) -> DayTotals:
        return DayTotals(**{name: getattr(self, name) for name in DayTotals.model_fields if name != "complaints"})
