"""What a judge is asked, and what it finds. A request holds only the inputs that its finding reads."""

from datetime import datetime
from enum import StrEnum
from typing import ClassVar, Literal

from ragas_dagster.core.records import Record, Span, Turn


class NotApplicable(Record):
    """The metric has no meaning for this sample."""

    status: Literal["not_applicable"] = "not_applicable"
    reason: str


class Failed(Record):
    """There should have been a value, and it could not be had."""

    status: Literal["failed"] = "failed"
    reason: str


Score = float | NotApplicable | Failed


def overlap(one: Span, other: Span) -> bool:
    return one == other or (one[0] < other[1] and other[0] < one[1])


class Verdict(StrEnum):
    SUPPORTED = "supported"
    CONTRADICTED = "contradicted"
    UNSUPPORTED = "unsupported"


class Evidence(Record):
    """A stretch of one context."""

    context: int
    span: Span


class Citation(Record):
    """What a citation mark points at, as the answer wrote it. A mark such as [1, 2] makes two."""

    span: Span
    number: int | None = None
    """Platforms differ in whether the first context is 0 or 1."""
    name: str | None = None
    """A file name, an id or an address."""


class SetAside(Record):
    """A part of an answer that is not checked, and what it was taken for."""

    kind: Literal["reasoning", "references", "citation", "metadata", "markup", "refusal", "courtesy", "remark"]
    span: Span


class Reviewed(Record):
    """Who gave the verdict on a claim, and what the judge had said."""

    by: str
    time: datetime
    judged: Verdict
    judged_confidence: float
    judged_evidence: tuple[Evidence, ...] = ()


class Claim(Record):
    """One statement, where it stands in its text, and what the evidence says of it."""

    text: str
    span: Span
    verdict: Verdict
    confidence: float
    """How sure the judge is of the verdict, from 0.5 (a toss-up) to 1."""
    evidence: tuple[Evidence, ...] = ()
    missing: tuple[str, ...] = ()
    """Words and values of the claim that the evidence lacks."""
    hedged: bool = False
    marks: tuple[Citation, ...] = ()
    """The citation marks of its sentence."""
    citations: tuple[int, ...] = ()
    """The contexts that it cites, from 0. Scoring fills in this field and the next three; a judge does not."""
    dangling: tuple[Citation, ...] = ()
    """What it cites that is no context."""
    citations_support: bool | None = None
    """Whether the contexts that it cites support it; `None` where that was not checked."""
    miscited: tuple[int, ...] = ()
    """Those of `citations` that citation precision counts as wrong."""
    reviewed: Reviewed | None = None
    """Set where the verdict is a person's."""

    @property
    def supported(self) -> bool:
        return self.verdict is Verdict.SUPPORTED

    @property
    def judged(self) -> Verdict:
        """The judge's verdict, whatever a person has said since."""
        return self.reviewed.judged if self.reviewed else self.verdict


class Finding(Record):
    sent_on: bool | None = None
    """Under a tiered judge: whether the first judge was in doubt, so that this is the strong one's finding."""

    @property
    def least_confidence(self) -> float:
        """That of its least sure part, by which a tiered judge sends it on."""
        raise NotImplementedError

    @property
    def all_claims(self) -> tuple[Claim, ...]:
        return ()


class Grounding(Finding):
    """The answer's claims against the contexts, and how it meets the question."""

    claims: tuple[Claim, ...]
    refusal: bool
    directness: float
    set_aside: tuple[SetAside, ...] = ()

    @property
    def least_confidence(self) -> float:
        return min((claim.confidence for claim in self.claims), default=1.0 if self.refusal else 0.5)

    @property
    def all_claims(self) -> tuple[Claim, ...]:
        return self.claims


class Retrieval(Finding):
    """What the contexts hold of what the question needs."""

    relevant: tuple[bool, ...]
    """One flag a context, in rank order."""
    needed: tuple[Evidence, ...]
    """The sentences that an answer needs."""
    sentences: int
    reference_claims: tuple[Claim, ...] = ()
    blind_answer: str | None = None
    """With no reference, an LLM judge's own answer from the contexts."""
    confidence: float = 1.0
    """How sure the judge is of its least sure flag in `relevant`, from 0.5 to 1."""

    @property
    def least_confidence(self) -> float:
        return min([self.confidence, *(claim.confidence for claim in self.reference_claims)])

    @property
    def all_claims(self) -> tuple[Claim, ...]:
        return self.reference_claims


class Agreement(Finding):
    """The answer's claims against the reference, and the reference's against the answer."""

    answer_claims: tuple[Claim, ...]
    reference_claims: tuple[Claim, ...]
    similarity: float

    @property
    def least_confidence(self) -> float:
        return min((claim.confidence for claim in self.all_claims), default=0.5)

    @property
    def all_claims(self) -> tuple[Claim, ...]:
        return (*self.answer_claims, *self.reference_claims)


class Rating(Finding):
    """How well a sample meets a rubric, from 0 to 1."""

    value: float
    reason: str
    confidence: float

    @property
    def least_confidence(self) -> float:
        return self.confidence


class Request(Record):
    """A question to a judge. `finds` is the type of its answer."""

    finds: ClassVar[type[Finding]]
    question: str
    history: tuple[Turn, ...] = ()
    """The turns before the question."""
    repeat: int = 0
    """Which of several independent judgments this is."""


class GroundingRequest(Request):
    finds = Grounding
    answer: str
    contexts: tuple[str, ...]
    focus: tuple[Span, ...] = ()
    """If given, only the claims in these parts of the answer are wanted. A judge may leave out the others."""

    def wants(self, span: Span) -> bool:
        return not self.focus or any(overlap(span, part) for part in self.focus)


class RetrievalRequest(Request):
    finds = Retrieval
    contexts: tuple[str, ...]
    reference: str | None


class AgreementRequest(Request):
    finds = Agreement
    answer: str
    reference: str


class RatingRequest(Request):
    """What the rubric does not read is `None`."""

    finds = Rating
    criteria: str
    levels: tuple[str, ...]
    answer: str | None
    contexts: tuple[str, ...] | None
    reference: str | None
