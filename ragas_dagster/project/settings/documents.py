"""Settings: the document pre-check and its OCR."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, field_validator

from ragas_dagster.project.settings.section import ProjectPath, Section, Share, Unused


class PrecheckSettings(Section):
    min_chars_per_page: NonNegativeInt = 500
    """A PDF with less text a page than this is high risk. A sparse cover does not count."""
    ignore: tuple[str, ...] = ()
    """Patterns such as `images/*` or `*.json`: files under `documents` that the system has not indexed."""
    readers: dict[str, str] = {}
    """The reader of each further format, by suffix, as in `.rst: text`: a built-in, or your own as `module:Name`."""
    reader_folder: ProjectPath = Path()
    """Where your own readers' modules are looked for first."""
    loader_reads: tuple[Literal["text_box", "speaker_notes", "side_note", "diagram", "merged_header"], ...] = ()
    """What your indexer does read, though an ordinary loader loses it. It then counts as ordinary text."""
    min_image_share: Share = 0.025
    """An image that covers less of a PDF's page than this is taken for a logo or an icon, and is not read."""
    max_file_megabytes: PositiveFloat = 500
    """A larger file is refused unread."""
    max_unpacked_megabytes: PositiveFloat = 200
    """A Word, PowerPoint or Excel file that expands to more is refused before it is unpacked."""
    max_pages: PositiveInt = 10_000
    """A file with more pages or slides is refused unread."""
    max_rows: PositiveInt = 200_000
    """An Excel or CSV file with more rows is refused."""
    max_page_inches: PositiveFloat = 100
    """A page with a longer side is never rendered."""
    max_image_megapixels: PositiveFloat = 150
    """A larger image is never decoded, nor its page rendered."""

    @field_validator("readers")
    @classmethod
    def _by_suffix(cls, readers: dict[str, str]) -> dict[str, str]:
        for suffix in readers:
            if not re.fullmatch(r"\.[a-z0-9_-]+", suffix):
                raise ValueError(f"{suffix} must be a file's last suffix, in lower case and with its dot, such as .rst")
        return readers


class OcrSettings(Section):
    engine: Literal["rapidocr", "easyocr"] = "rapidocr"
    """rapidocr ships with English and Chinese models; easyocr downloads its own."""
    languages: Annotated[tuple[str, ...], Field(min_length=1)] = ("ch_sim", "en")
    """easyocr's language codes."""
    model_folder: ProjectPath | None = None
    """A folder of easyocr's weights. With it, nothing is downloaded."""
    dpi: Annotated[int, Field(ge=72, le=600)] = 150
    """The resolution at which pages are read."""
    max_pages: NonNegativeInt = 200
    """The most pages that one `precheck` or `update_corpus` reads by OCR. The next goes on from there."""
    max_pages_in_evaluation: NonNegativeInt = 10
    """The most pages of OCR that an evaluation waits for."""

    def unused(self) -> Iterator[Unused]:
        if self.engine != "easyocr":
            yield ["languages", "model_folder"], "unless ocr.engine is easyocr: rapidocr reads English and Chinese"
