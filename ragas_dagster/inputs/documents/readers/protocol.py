"""What every document reader offers."""

from pathlib import Path
from typing import Annotated, Protocol, Self

from pydantic import Field, field_validator, model_validator

from ragas_dagster.core.records import Record
from ragas_dagster.inputs.documents.status import SUSPICIONS, Box, Loss, Place, Problem


class ExtractedPage(Record, extra="forbid"):
    """A page, or whatever the format has in its place: a slide, a row, the text under a heading, or the whole file."""

    text: str
    """What an indexer gets from it."""
    problem: Problem | None = None
    """Why an indexer may lose text here."""
    regions: tuple[Box, ...] = ()
    """Of a PDF page: the parts that OCR is to read, which confirms or drops `problem`."""
    rotation: int = 0
    """Degrees clockwise by which the text is turned."""
    place: Place | None = None
    """What people call it, if not a page."""
    losses: tuple[Loss, ...] = ()
    """What it holds beside `text`, and an ordinary loader does not get."""
    pictures: tuple[bytes, ...] = ()
    """The image files in it, which OCR is to read."""

    @field_validator("text")
    @classmethod
    def _can_be_stored(cls, text: str) -> str:
        """A lone surrogate has no UTF-8."""
        return text.encode(errors="replace").decode()

    @model_validator(mode="after")
    def _regions_have_a_reason(self) -> Self:
        if self.regions and self.problem not in SUSPICIONS:
            raise ValueError(f"a page with regions needs one of the problems {', '.join(SUSPICIONS)}")
        return self


class Extraction(Record, extra="forbid"):
    pages: Annotated[tuple[ExtractedPage, ...], Field(min_length=1)]
    cut_short: bool = False
    """The file lost its end, and this is what could be saved."""
    encrypted_pdf: bool = False
    """Its password is tried on every check, even when its text is in the cache."""


class DocumentReader(Protocol):
    @property
    def fingerprint(self) -> str:
        """Stands for all that can change the text, such as a parser's version. When it changes, files are read anew."""

    def read(self, path: Path) -> Extraction:
        """Whatever this raises marks the one file as unreadable."""
