"""What a diagnosis holds. Every key has its English and Chinese in `explanations`."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import zip_longest
from typing import Self

from ragas_dagster.analysis.symptoms import Symptom as Symptom
from ragas_dagster.core.records import Record, Span
from ragas_dagster.inputs.documents.status import Place, Problem


class Cause(StrEnum):
    """In the order of the chain, from the documents to the answer."""

    DOCUMENT_UNREADABLE = "document_unreadable"
    NOT_IN_CORPUS = "not_in_corpus"
    RETRIEVAL_MISSED = "retrieval_missed"
    RETRIEVAL_NOISE = "retrieval_noise"
    GENERATION_INVENTED = "generation_invented"
    GENERATION_INCOMPLETE = "generation_incomplete"
    FOLLOW_UP_MISUNDERSTOOD = "follow_up_misunderstood"
    """In a conversation, this link comes before retrieval."""
    NOT_RETRIEVED = "not_retrieved"
    """The contexts lack the answer, for one of the first three causes."""
    UNDETERMINED = "undetermined"


UPSTREAM = (Cause.DOCUMENT_UNREADABLE, Cause.NOT_IN_CORPUS, Cause.RETRIEVAL_MISSED)
"""The reasons for which the contexts may lack the answer."""


class Limit(StrEnum):
    """Why some causes cannot be told apart."""

    NO_DOCUMENTS = "no_documents"
    NO_REFERENCE = "no_reference"
    NO_CONTEXTS = "no_contexts"
    OCR_INCOMPLETE = "ocr_incomplete"
    UNREAD_DOCUMENTS = "unread_documents"
    OTHER_LANGUAGE = "other_language"
    CORPUS_CHANGED = "corpus_changed"
    UNJUDGED = "unjudged"
    JUDGE_UNSURE = "judge_unsure"
    PARTLY_INDEXED = "partly_indexed"
    MAY_STAND_ALONE = "may_stand_alone"


class Step(StrEnum):
    OCR_BEFORE_INDEXING = "ocr_before_indexing"
    RESCAN = "rescan"
    RE_EXPORT = "re_export"
    LOAD_ALL_TEXT = "load_all_text"
    UNMERGE = "unmerge"
    REMOVE_OLD_VERSION = "remove_old_version"
    REWRITE_FOLLOW_UPS = "rewrite_follow_ups"
    PASS_HISTORY = "pass_history"
    CHECK_IDS_INDEXED = "check_ids_indexed"
    ADD_DOCUMENTS = "add_documents"
    CHECK_CHUNKING = "check_chunking"
    RAISE_K = "raise_k"
    HYBRID_SEARCH = "hybrid_search"
    REWRITE_QUERIES = "rewrite_queries"
    RERANK = "rerank"
    LOWER_K = "lower_k"
    DROP_BOILERPLATE = "drop_boilerplate"
    PROMPT_TO_QUOTE = "prompt_to_quote"
    PROMPT_TO_REFUSE = "prompt_to_refuse"
    PROMPT_TO_ANSWER = "prompt_to_answer"
    PROMPT_TO_COVER = "prompt_to_cover"
    SET_DOCUMENTS = "set_documents"
    FINISH_CORPUS = "finish_corpus"
    MEND_FILES = "mend_files"
    ADD_REFERENCES = "add_references"
    RECORD_CONTEXTS = "record_contexts"
    READ_SAMPLES = "read_samples"


_STEP_FOR_LIMIT = {
    Limit.NO_DOCUMENTS: Step.SET_DOCUMENTS,
    Limit.NO_REFERENCE: Step.ADD_REFERENCES,
    Limit.NO_CONTEXTS: Step.RECORD_CONTEXTS,
    Limit.OCR_INCOMPLETE: Step.FINISH_CORPUS,
    Limit.UNREAD_DOCUMENTS: Step.MEND_FILES,
}


class Flaw(StrEnum):
    """What is amiss with contexts, whether or not the answer failed."""

    FRAGMENT = "fragment"
    MARKUP = "markup"
    LACKS_VALUES = "lacks_values"
    BURIED = "buried"


class ContextWarning(Record):
    flaw: Flaw
    contexts: tuple[int, ...] = ()
    """Which contexts, counted from 0."""
    values: tuple[str, ...] = ()
    """For `lacks_values`: the numbers and names of the reference that no context has."""


class Location(Record):
    """Where the documents hold the reference."""

    path: str
    page: int
    place: Place | None = None
    """The slide, heading or row, in a file that has no pages."""
    excerpt: str
    ocr: bool = False
    """The excerpt is OCR text that the text layer lacks."""
    problems: tuple[Problem, ...] = ()
    """The pre-check's findings on this page."""


@dataclass(frozen=True)
class Attribution:
    """The fields of a `SampleDiagnosis` that concern its cause."""

    cause: Cause | None = None
    steps: tuple[Step, ...] = ()
    candidates: tuple[Cause, ...] = ()
    limits: tuple[Limit, ...] = ()
    locations: tuple[Location, ...] = ()
    unretrieved: tuple[Span, ...] = ()
    missed_ids: tuple[str, ...] = ()
    confidence: float | None = None
    doubtful: bool = False

    @classmethod
    def ambiguous(cls, cause: Cause, candidates: tuple[Cause, ...], *limits: Limit) -> Self:
        """Its steps are those that would lift the limits."""
        steps = dict.fromkeys(_STEP_FOR_LIMIT.get(limit, Step.READ_SAMPLES) for limit in limits)
        return cls(cause, tuple(steps), candidates, limits)

    def or_else(self, other: Cause, limit: Limit) -> Self:
        """With one more cause that `limit` leaves open."""
        candidates = tuple(cause for cause in Cause if cause in {*(self.candidates or [self.cause]), other})
        return replace(self, candidates=candidates, limits=tuple(dict.fromkeys([*self.limits, limit])))


class ClaimCheck(Record):
    """Goes with the claim at the same place in `ScoredSample.grounding.claims`."""

    score: float
    """How far the contexts support the claim, from 0 to 1."""
    evidence: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    """Words and values of the claim that its evidence lacks."""


class ContextUse(Record):
    """Goes with the context at the same place in `Sample.contexts`."""

    contribution: float | None
    """The share of the answer's claims that rest on it. 0: it was ignored; `None`: that is not known."""
    relevant: bool | None = None
    holds_reference: bool = False
    boilerplate: bool = False


class SampleDiagnosis(Record):
    id: str
    symptoms: tuple[Symptom, ...] = ()
    cause: Cause | None = None
    """`None` when the answer did not fail, or could not be scored."""
    confidence: float | None = None
    """That of the least sure verdict that the cause rests on; `None` if it rests on none."""
    doubtful: bool = False
    """The cause is only the likeliest, and must not be stated as a fact."""
    candidates: tuple[Cause, ...] = ()
    """The causes that cannot be told apart, for the reasons in `limits`. Empty when the cause is settled."""
    limits: tuple[Limit, ...] = ()
    locations: tuple[Location, ...] = ()
    """The first is the evidence for the cause."""
    unretrieved: tuple[Span, ...] = ()
    """The parts of the reference that the contexts lack."""
    missed_ids: tuple[str, ...] = ()
    """The reference ids that no context has, where that bears on the cause."""
    steps: tuple[Step, ...] = ()
    claims: tuple[ClaimCheck, ...] = ()
    contexts: tuple[ContextUse, ...] = ()
    warnings: tuple[ContextWarning, ...] = ()


class RankedCause(Record):
    cause: Cause
    samples: tuple[int, ...]
    """The questions that it cost, as places in `Diagnosis.samples`."""
    steps: tuple[Step, ...]
    """What to do, the most widely useful first."""
    pages: tuple[tuple[str, int], ...] = ()
    """The files and pages that hold the lost answers, the most costly first."""
    places: tuple[Place | None, ...] = ()
    """What each of `pages` is called, in a file that has no pages."""
    doubtful: int = 0
    """For how many of the questions the cause is in doubt."""

    @property
    def placed_pages(self) -> list[tuple[str, int, Place | None]]:
        """Earlier releases stored no places."""
        return [(path, page, place) for (path, page), place in zip_longest(self.pages, self.places)]


class Boilerplate(Record):
    """A text that is retrieved for many unrelated questions."""

    text: str
    source: str | None = None
    questions: int
    share: float
    """Of all retrieved contexts."""


class Diagnosis(Record):
    samples: tuple[SampleDiagnosis, ...]
    """One for each row of the scores, in their order."""
    causes: tuple[RankedCause, ...] = ()
    """The most costly first."""
    limits: tuple[Limit, ...] = ()
    """All that limited the diagnosis of some sample."""
    warnings: dict[Flaw, int] = {}
    """How many samples have each warning."""
    boilerplate: tuple[Boilerplate, ...] = ()
    boilerplate_share: float = 0.0
    ignored_share: float | None = None
    """The share of the contexts on which no claim of an answer rests."""
    unscored: int = 0
    """Samples whose replay or judging failed. They have no cause, and did not pass either."""

    @property
    def failing(self) -> int:
        return sum(sample.cause is not None for sample in self.samples)
