"""The reader of PowerPoint files: a part for each slide."""

from pathlib import Path
from typing import Any

from ragas_dagster.inputs.documents.readers.office import Walk, unpacked
from ragas_dagster.inputs.documents.readers.parts import Part, short_name
from ragas_dagster.inputs.documents.readers.protocol import ExtractedPage, Extraction
from ragas_dagster.inputs.documents.status import Place, Problem, UnreadableError
from ragas_dagster.project.settings.documents import PrecheckSettings


class SlidesReader:
    fingerprint = ""

    def __init__(self, settings: PrecheckSettings) -> None:
        self._limits = settings

    def read(self, path: Path) -> Extraction:
        import pptx

        slides = pptx.Presentation(unpacked(path, self._limits)).slides
        if len(slides) > self._limits.max_pages:
            reason = f"it has {len(slides):,} slides, and precheck.max_pages is {self._limits.max_pages:,}"
            raise UnreadableError(Problem.OVER_LIMIT, reason)
        pages = tuple(_slide(slide, number) for number, slide in enumerate(slides, 1))
        return Extraction(pages=pages or (Part(Place(kind="slide")).page(),))


def _slide(slide: Any, number: int) -> ExtractedPage:
    title = getattr(slide.shapes.title, "text", "")
    part = Part(Place(kind="slide", number=number, name=short_name(title)))
    part.text.append(Walk(slide.part, part).text(slide.element))
    if slide.has_notes_slide:
        notes = slide.notes_slide
        # The other placeholders hold the date, the header and a picture of the slide.
        shapes = [notes.notes_placeholder, *(shape for shape in notes.shapes if not shape.is_placeholder)]
        lines = (Walk(notes.part, part).text(shape.element) for shape in shapes if shape is not None)
        part.lose(Problem.SPEAKER_NOTES, "".join(lines))
    return part.page()
