"""The reader of images. They have no text until OCR has read them."""

import io
from collections.abc import Iterator
from pathlib import Path

from PIL import ImageSequence

from ragas_dagster.inputs.documents.pictures import check_pixels, open_picture
from ragas_dagster.inputs.documents.readers.office import check_unpacked
from ragas_dagster.inputs.documents.readers.protocol import ExtractedPage, Extraction
from ragas_dagster.inputs.documents.status import Problem, UnreadableError
from ragas_dagster.project.settings.documents import PrecheckSettings


class ImageReader:
    fingerprint = ""

    def __init__(self, settings: PrecheckSettings) -> None:
        self._limits = settings

    def read(self, path: Path) -> Extraction:
        pages = self._pages(path.read_bytes())
        return Extraction(pages=tuple(ExtractedPage(text="", pictures=(page,)) for page in pages))

    def _pages(self, content: bytes) -> Iterator[bytes]:
        """Scanners put several pages in one TIFF. Of an animation, the first frame is read."""
        with open_picture(content) as image:
            check_pixels(image, self._limits)
            if image.format != "TIFF":
                yield content
                return
            size = 0
            for number, frame in enumerate(ImageSequence.Iterator(image), 1):
                if number > (most := self._limits.max_pages):
                    raise UnreadableError(Problem.OVER_LIMIT, f"it has more pages than precheck.max_pages, {most:,}")
                check_pixels(frame, self._limits)
                frame.copy().save(page := io.BytesIO(), "TIFF", compression="tiff_lzw")
                check_unpacked(size := size + len(page.getvalue()), self._limits)
                yield page.getvalue()
