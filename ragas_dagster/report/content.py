"""What a report holds. The JSON file is this record, and the page is drawn from nothing else."""

from datetime import datetime

from ragas_dagster.analysis.circumstances import Circumstances
from ragas_dagster.analysis.comparison import Acceptance
from ragas_dagster.analysis.diagnosis.taxonomy import Boilerplate, Flaw, Limit, RankedCause, SampleDiagnosis
from ragas_dagster.analysis.drift import Shift
from ragas_dagster.analysis.gate import Outcome, Ruling
from ragas_dagster.core.findings import Agreement, Claim, Score, SetAside
from ragas_dagster.core.means import Summary
from ragas_dagster.core.records import Context, Provenance, Record, Revision, Turn
from ragas_dagster.inputs.documents.status import Box, Conflict, Page, Problem, Unit
from ragas_dagster.project.settings.report import Language

BINS = 10


class Mean(Record):
    summary: Summary
    change: Shift | None = None
    blind: int = 0
    """Scores in the mean that were measured against a blind reference."""
    model_written: int = 0
    """Scores in the mean that were measured against a model-written reference."""


class TypeMean(Mean):
    question_type: str | None
    numbers: tuple[float, ...]


class MetricView(Mean):
    name: str
    criteria: str | None
    """What the judge graded, if it is a rubric."""
    lower_is_better: bool
    spread: float | None
    """With repeats: the standard deviation of one judgment."""
    outcome: Outcome | None
    """What the gate says of it; `None` if no rule did."""
    doubtful: bool = False
    floor: float | None
    histogram: tuple[int, ...]
    """Counts in ten bins over `scale`. A bin holds its lower edge, and the last holds its upper edge too."""
    scale: tuple[float, float] = (0.0, 1.0)
    """The ends of its range. For an open end, a round number beyond all that is drawn."""
    baseline_histogram: tuple[int, ...] | None
    by_type: tuple[TypeMean, ...]
    new_questions: Mean | None


class GroupView(Record):
    """A segment, or the questions at one turn of their conversations."""

    name: str
    """As in `tenant=acme`, or the number of the turn."""
    status: str | None = None
    """For a segment under a gate: `held`, `broken` or `not_checked`."""
    questions: int
    failing: int
    metrics: dict[str, Mean]


class TrendPoint(Record):
    evaluation: str
    time: datetime
    revision: Revision
    outcome: Outcome
    metrics: dict[str, Summary]
    same_questions: bool
    """It used this evaluation's eval set."""


class GoldId(Record):
    id: str
    grade: float
    contexts: tuple[int, ...]
    """The contexts that have this id or source, from 0."""


class Answered(Record):
    """Spans count code points."""

    answer: str | None
    claims: tuple[Claim, ...]
    set_aside: tuple[SetAside, ...] = ()
    contexts: tuple[Context, ...] | None
    values: dict[str, Score]
    judge_alone: dict[str, float] = {}
    blind_reference: bool
    gold: tuple[GoldId, ...] = ()
    """The relevant reference ids, the highest grade first."""


class SampleView(Answered):
    index: int
    """Its place in the input, from 0."""
    id: str
    row: int | None
    question: str
    history: tuple[Turn, ...] = ()
    conversation: str | None = None
    depth: int = 1
    segments: tuple[str, ...] = ()
    question_type: str | None
    source: str | None
    latency_seconds: float | None
    reference: str | None
    """With `blind_reference`, the judge's own answer."""
    reference_by: str | None
    reference_claims: tuple[Claim, ...]
    agreement: Agreement | None
    rubric_reasons: dict[str, str]
    failure: str | None
    diagnosis: SampleDiagnosis
    explanation: str
    places: tuple[str, ...] = ()
    """The diagnosis's locations in words."""
    tags: tuple[str, ...]
    """The filters under which it is listed."""
    worse: tuple[str, ...]
    """The metrics in which it lost more than 0.05."""
    answers: tuple[tuple[str | None, bool], ...] = ()
    """With repeats: each answer, and whether it is wrong."""
    baseline: Answered | None
    """Its contexts are kept only where they differ and the sample got worse."""


class CauseView(RankedCause):
    named_places: tuple[str, ...] = ()
    """`pages` in words."""
    already_wrong: int = 0
    """How many of its samples went wrong in the baseline too."""

    @property
    def all_doubtful(self) -> bool:
        return self.doubtful == len(self.samples)


class Causes(Record):
    """The diagnosis of the whole run."""

    ranked: tuple[CauseView, ...]
    limits: tuple[Limit, ...]
    warnings: dict[Flaw, int]
    boilerplate: tuple[Boilerplate, ...]
    boilerplate_share: float
    ignored_share: float | None


class RiskyPage(Page):
    samples: tuple[int, ...]
    """The samples that failed because this page is unreadable, by `index`."""


class RiskyDocument(Record):
    path: str
    status: str
    problems: tuple[Problem, ...]
    reason: str | None
    chars_per_page: float | None
    page_count: int
    unit: Unit | None = None
    """What `page_count` counts, if not pages."""
    pages_at_risk: int
    pages: tuple[RiskyPage, ...]


class Documents(Record):
    statuses: dict[str, int]
    waiting: int
    """Pages that OCR has yet to read."""
    skipped: int
    """Files in formats that are not read."""
    skipped_files: tuple[str, ...] = ()
    """The first of them."""
    conflicts: tuple[Conflict, ...] = ()
    """The first of the near-duplicates that disagree."""
    changed: bool
    """The documents are no longer those that were there when the answers were given."""
    risky: tuple[RiskyDocument, ...]
    not_listed: int


class Thumbnail(Record):
    path: str
    page: int
    image: str
    """A data URL."""
    regions: tuple[Box, ...]


class Content(Record):
    format: int = 1
    title: str
    language: Language
    outcome: Outcome | None
    """`None` when answers were only scored, and no gate was applied."""
    rulings: tuple[Ruling, ...]
    doubtful: bool = False
    acceptance: Acceptance | None = None
    amendments: tuple[str, ...] = ()
    corrections: tuple[str, ...] = ()
    """What people's verdicts have changed."""
    notes: tuple[str, ...]
    """In `language`, as each sample's `explanation` is."""
    provenance: Provenance | None
    judge_fingerprint: str | None
    questions: int
    answered: bool = True
    """`False` for a retriever alone."""
    counts: dict[str, int]
    """How many samples have each tag, listed or not."""
    traffic_covered: float | None
    baseline: str | None
    baseline_provenance: Provenance | None
    shared: int
    retired: tuple[str, ...]
    moved: Circumstances | None
    metrics: tuple[MetricView, ...]
    headline: tuple[str, ...] = ()
    """The metrics to show where there is room for only a few."""
    segments: tuple[GroupView, ...] = ()
    by_depth: tuple[GroupView, ...] = ()
    skipped_metrics: dict[str, str]
    causes: Causes
    sure_from: float = 0.0
    """The confidence below which a verdict is shown as in doubt."""
    trend: tuple[TrendPoint, ...]
    documents: Documents | None
    thumbnails: tuple[Thumbnail, ...]
    samples: tuple[SampleView, ...]
    """The worst first."""
