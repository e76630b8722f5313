"""Opening and rendering PDFs."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

import numpy as np
import pymupdf

from ragas_dagster.inputs.documents import pictures
from ragas_dagster.inputs.documents.engines import Image
from ragas_dagster.inputs.documents.listing import locate
from ragas_dagster.inputs.documents.status import Page, Problem, UnreadableError
from ragas_dagster.project.settings import Settings
from ragas_dagster.project.settings.documents import PrecheckSettings

PASSWORD_VARIABLE = "RAGAS_PDF_PASSWORD"
"""Every environment variable whose name begins so is tried."""
PDF_ERRORS = (RuntimeError, IndexError, ValueError, pymupdf.mupdf.FzErrorBase)
"""A page that the page tree counts and does not have is an IndexError or a ValueError."""

_LONGEST_SIDE = 3600
_LOCK = RLock()  # pymupdf is not safe in threads.


@contextmanager
def open_pdf(path: Path) -> Iterator[pymupdf.Document]:
    """The unlocked document. Whatever MuPDF raises while it is open becomes an `UnreadableError`."""
    with _LOCK:
        pymupdf.TOOLS.mupdf_display_errors(False)
        try:
            # MuPDF cannot open a file whose name is not UTF-8.
            source = {"filename": path} if str(path).isprintable() else {"stream": path.read_bytes()}
            with pymupdf.open(**source, filetype="pdf") as document:
                if not document.is_pdf:
                    raise UnreadableError(Problem.BROKEN, "it is not a PDF")
                if document.is_encrypted:
                    _unlock(document)
                if not document.page_count:
                    raise UnreadableError(Problem.BROKEN, "it has no pages; it may have been cut short")
                yield document
        except PDF_ERRORS as error:
            raise UnreadableError(Problem.BROKEN, "it is broken, or is not a PDF") from error
        finally:
            pymupdf.TOOLS.reset_mupdf_warnings()


def _unlock(document: pymupdf.Document) -> None:
    passwords = [value for name, value in os.environ.items() if name.startswith(PASSWORD_VARIABLE)]
    if not any(map(document.authenticate, passwords)):
        tried = f", which is not the one in {PASSWORD_VARIABLE}" if passwords else ""
        raise UnreadableError(Problem.LOCKED, f"it is locked with a password{tried}")


def oversized(page: pymupdf.Page, limits: PrecheckSettings) -> bool:
    """Whether rendering the page could take minutes or gigabytes. No image is decoded to find out."""
    pixels = max((image[2] * image[3] for image in page.get_images()), default=0)
    inches = max(page.rect.width, page.rect.height) / 72
    return bool(inches > limits.max_page_inches or pixels > limits.max_image_megapixels * 1e6)


def render(path: Path, suspect: Page, dpi: int) -> list[Image]:
    """An image of each region of the page, for OCR."""
    images = []
    with open_pdf(path) as document:
        page = document[suspect.page - 1]
        for region in suspect.regions:
            clip = pymupdf.Rect(region) * pymupdf.Matrix(page.rect.width, page.rect.height)
            zoom = min(dpi / 72, _LONGEST_SIDE / max(clip.width, clip.height))
            pixels = page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom), clip=clip)
            images.append(np.frombuffer(pixels.samples, np.uint8).reshape(pixels.height, pixels.width, 3))
    return images


def thumbnail(settings: Settings, path: str, page: int, width: int = 320) -> bytes | None:
    """A JPEG of a page of one of the project's PDFs, or of an image; `None` if there is none to be had."""
    if settings.documents is None or not path.lower().endswith((".pdf", *pictures.SUFFIXES)):
        return None
    try:
        if not path.lower().endswith(".pdf"):
            return pictures.thumbnail(locate(settings.documents, path), width, settings.precheck) if page == 1 else None
        with open_pdf(locate(settings.documents, path)) as document:
            if not 1 <= page <= document.page_count or oversized(shown := document[page - 1], settings.precheck):
                return None
            zoom = min(width / shown.rect.width, 2 * width / shown.rect.height)
            return bytes(shown.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom)).tobytes("jpeg", jpg_quality=70))
    except (UnreadableError, OSError):
        return None
