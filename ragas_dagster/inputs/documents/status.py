"""What the pre-check says of each file and page."""

from enum import StrEnum
from typing import Literal, NamedTuple

from ragas_dagster.core.records import Record, digest

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, as shares of the page as it is shown."""

SPARSE_CHARS = 200
"""A page with fewer characters has at most a header, a footer or a stamp."""


class Problem(StrEnum):
    # Of a page.
    IMAGE_ONLY = "image_only"
    TEXT_IN_IMAGE = "text_in_image"
    TEXT_AS_CURVES = "text_as_curves"
    GARBLED_TEXT = "garbled_text"
    TEXT_LAYER_DIFFERS = "text_layer_differs"
    POOR_SCAN = "poor_scan"
    NO_TEXT_FOUND = "no_text_found"
    ROTATED = "rotated"
    OVERSIZED = "oversized"
    OCR_WAITING = "ocr_waiting"
    # Of a slide, a row or a section.
    TEXT_BOX = "text_box"
    SPEAKER_NOTES = "speaker_notes"
    SIDE_NOTE = "side_note"
    DIAGRAM = "diagram"
    MERGED_HEADER = "merged_header"
    NEEDS_JAVASCRIPT = "needs_javascript"
    UNCALCULATED = "uncalculated"
    UNREAD_OBJECT = "unread_object"
    # Of a page or a file.
    DAMAGED = "damaged"
    # Of a file.
    LOW_TEXT = "low_text"
    CONFLICTING_COPY = "conflicting_copy"
    LOCKED = "locked"
    OLD_FORMAT = "old_format"
    BROKEN = "broken"
    OVER_LIMIT = "over_limit"


SUSPICIONS = (
    Problem.IMAGE_ONLY,
    Problem.GARBLED_TEXT,
    Problem.TEXT_AS_CURVES,
    Problem.TEXT_IN_IMAGE,
    Problem.TEXT_LAYER_DIFFERS,
)
"""The problems that OCR confirms or drops, the riskiest first."""


class UnreadableError(Exception):
    def __init__(self, problem: Problem, reason: str) -> None:
        super().__init__(reason)
        self.problem = problem


Unit = Literal["slide", "heading", "row"]


class Place(Record):
    """Where something is in a file that has no pages."""

    kind: Unit
    name: str = ""
    """The slide's title, the headings that lead to the section, or the row's sheet."""
    number: int | None = None
    """Of the slide or the row."""


class PageText(NamedTuple):
    text: str
    place: Place | None


class Loss(Record):
    """Something that an ordinary loader does not get."""

    problem: Problem
    text: str = ""
    """Empty if it could not be read here either."""


class Page(Record):
    page: int
    """Counted from 1. In a file without pages, its slides, rows or sections are counted."""
    place: Place | None = None
    chars: int
    """Characters in the text layer."""
    problems: tuple[Problem, ...] = ()
    """While `ocr_waiting` is among them, the others are suspicions."""
    regions: tuple[Box, ...] = ()
    """The parts that call for OCR."""
    pictures: int = 0
    """How many of its image files call for OCR."""
    losses: tuple[Loss, ...] = ()
    rotation: int = 0
    """Degrees clockwise by which the text is turned."""
    ocr_text: str | None = None
    """`None` where OCR has not run."""
    missing: tuple[str, ...] = ()
    """The lines of `ocr_text` that the text layer lacks, or has otherwise."""

    @property
    def waiting(self) -> bool:
        return Problem.OCR_WAITING in self.problems

    @property
    def lost_lines(self) -> tuple[str, ...]:
        """All that an indexer does not get: `missing`, and the text of `losses`."""
        return (*self.missing, *(line for loss in self.losses for line in loss.text.splitlines() if line))

    @property
    def for_ocr(self) -> bool:
        return bool(self.regions or self.pictures)

    @property
    def sparse(self) -> bool:
        """A slide or a section may well be short."""
        return self.chars < (1 if self.place else SPARSE_CHARS)

    @property
    def partly_unread(self) -> bool:
        others = set(self.problems) - {Problem.ROTATED, *(loss.problem for loss in self.losses)}
        return any(not loss.text for loss in self.losses) or (bool(others) and not self.for_ocr)

    @property
    def has_usable_text(self) -> bool:
        return not self.sparse and Problem.GARBLED_TEXT not in self.problems


class Document(Record):
    path: str
    """Relative to the folder that was checked."""
    digest: str | None = None
    status: Literal["ok", "high_risk", "unreadable"]
    problems: tuple[Problem, ...] = ()
    """Those of its pages, and its own."""
    reason: str | None = None
    """Why it is not ok, in English."""
    chars: tuple[int, ...] = ()
    """Characters in the text layer of each page."""
    unit: Unit | None = None
    """What it has in place of pages."""
    noted: tuple[Page, ...] = ()
    """The pages that have a problem, or called for OCR."""

    @property
    def chars_per_page(self) -> float | None:
        return sum(self.chars) / len(self.chars) if self.chars else None

    @property
    def partly_unread(self) -> bool:
        """Whether it has text that neither its reader got, nor OCR has read or is going to."""
        if self.status == "unreadable" or Problem.DAMAGED in self.problems or Problem.POOR_SCAN in self.problems:
            return True
        return any(page.partly_unread for page in self.noted)


class Quote(Record):
    path: str
    page: int
    place: Place | None = None
    text: str


class Conflict(Record):
    """Two files that are nearly the same, and give different values."""

    differences: tuple[tuple[Quote, Quote], ...]
    """The same sentence as each file has it, the fullest sentences first."""
    count: int
    """How many such sentences there are. Only the first few are kept."""

    @property
    def paths(self) -> tuple[str, str]:
        return self.differences[0][0].path, self.differences[0][1].path


class Precheck(Record):
    documents: tuple[Document, ...] = ()
    skipped: tuple[str, ...] = ()
    """Files in formats that have no reader, such as .rtf."""
    lock_files: tuple[str, ...] = ()
    """What Office leaves beside a file that is open. They hold no text."""
    conflicts: tuple[Conflict, ...] = ()
    files_read: int = 0
    """Files that were new or changed."""
    pages_recognised: int = 0
    """Pages on which OCR did new work."""

    @property
    def waiting(self) -> list[tuple[str, int]]:
        """The file and page of all that OCR has yet to read."""
        return [(item.path, page.page) for item in self.documents for page in item.noted if page.waiting]

    @property
    def digest(self) -> str | None:
        """Changes when any document does, or its reader; `None` when there are no documents."""
        return digest({item.path: item.digest for item in self.documents})[:16] if self.documents else None


def count_chars(text: str) -> int:
    return len(" ".join(text.split()))


def area(box: Box) -> float:
    return max(0, box[2] - box[0]) * max(0, box[3] - box[1])
