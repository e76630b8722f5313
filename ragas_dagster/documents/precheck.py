"""Can each document's text be read at all? A retriever cannot find what its indexer never saw."""

import hashlib
from pathlib import Path
from typing import Literal

from ragas_dagster.cache import Cache
from ragas_dagster.errors import InputError
from ragas_dagster.files import read_text
from ragas_dagster.progress import progress
from ragas_dagster.records import Record
from ragas_dagster.settings.documents import PrecheckSettings

_TEXT_SUFFIXES = (".md", ".markdown", ".txt")


class Page(Record):
    page: int
    text: str


class Document(Record):
    path: str
    digest: str
    status: Literal["ok", "high_risk", "unreadable"]
    reason: str | None = None
    chars_per_page: float | None = None
    pages: tuple[Page, ...] = ()


class Precheck(Record):
    documents: tuple[Document, ...] = ()


def precheck(root: Path | None, settings: PrecheckSettings, cache: Cache) -> Precheck:
    """Check a file, or every PDF, Markdown and text file under a folder. One bad file does not stop the rest."""
    if root is None:
        return Precheck()
    if not root.exists():
        raise InputError(f"{root} does not exist. Check `documents` in ragas.yaml.")
    folder, paths = (root, sorted(root.rglob("*"))) if root.is_dir() else (root.parent, [root])
    paths = [
        path
        for path in paths
        if path.suffix.lower() in (".pdf", *_TEXT_SUFFIXES)
        and not path.is_dir()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]
    documents = []
    with progress("Checking documents", len(paths)) as advance:
        for path in paths:
            documents.append(_check(path, path.relative_to(folder).as_posix(), settings))
            advance()
    return Precheck(documents=tuple(documents))


def _check(path: Path, name: str, settings: PrecheckSettings) -> Document:
    digest, is_pdf = "", path.suffix.lower() == ".pdf"
    try:
        digest = hashlib.sha256(path.read_bytes()).hexdigest()
        texts = _pdf_pages(path) if is_pdf else [read_text(path)]
    except (InputError, OSError) as error:
        return Document(path=name, digest=digest, status="unreadable", reason=str(error).removeprefix(f"{path}: "))
    density = sum(len(" ".join(text.split())) for text in texts) / len(texts)
    sparse = is_pdf and density < settings.min_chars_per_page
    return Document(
        path=name,
        digest=digest,
        status="high_risk" if sparse else "ok",
        reason=f"only {density:.0f} characters a page: it may be a scan" if sparse else None,
        chars_per_page=density,
        pages=tuple(Page(page=number, text=text) for number, text in enumerate(texts, 1)),
    )


def _pdf_pages(path: Path) -> list[str]:
    import pymupdf

    pymupdf.TOOLS.mupdf_display_errors(False)
    try:
        with pymupdf.open(path, filetype="pdf") as document:
            if document.needs_pass:
                raise InputError("it is locked with a password")
            if not document.page_count:
                raise InputError("it has no pages; it may have been cut short")
            return [page.get_text() for page in document.pages()]
    except (RuntimeError, pymupdf.mupdf.FzErrorBase) as error:
        raise InputError(f"it is broken or is not a PDF ({error})") from error
