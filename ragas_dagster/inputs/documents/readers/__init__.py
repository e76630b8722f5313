"""Which reader reads which kind of file. A project adds or replaces one in `precheck.readers`."""

import inspect
from collections.abc import Callable
from pathlib import Path

from ragas_dagster.core.records import digest
from ragas_dagster.inputs.documents import pictures
from ragas_dagster.inputs.documents.readers.html import HtmlReader
from ragas_dagster.inputs.documents.readers.image import ImageReader
from ragas_dagster.inputs.documents.readers.office import OldOfficeReader
from ragas_dagster.inputs.documents.readers.pdf import PdfReader
from ragas_dagster.inputs.documents.readers.protocol import DocumentReader, ExtractedPage, Extraction
from ragas_dagster.inputs.documents.readers.sheets import CsvReader, ExcelReader
from ragas_dagster.inputs.documents.readers.slides import SlidesReader
from ragas_dagster.inputs.documents.readers.text import TextReader
from ragas_dagster.inputs.documents.readers.word import WordReader
from ragas_dagster.inputs.documents.status import Loss, Problem, UnreadableError
from ragas_dagster.project.extensions import ExtensionPoint
from ragas_dagster.project.settings.documents import PrecheckSettings
from ragas_dagster.project.settings.section import redact

_BUILT_IN: dict[str, tuple[Callable[..., DocumentReader], tuple[str, ...]]] = {
    "pdf": (PdfReader, (".pdf",)),
    "text": (TextReader, (".md", ".markdown", ".txt")),
    "docx": (WordReader, (".docx",)),
    "pptx": (SlidesReader, (".pptx", ".pptm")),
    "xlsx": (ExcelReader, (".xlsx", ".xlsm")),
    "csv": (CsvReader, (".csv", ".tsv")),
    "html": (HtmlReader, (".html", ".htm", ".xhtml")),
    "image": (ImageReader, pictures.SUFFIXES),
    "old_office": (OldOfficeReader, (".doc", ".xls", ".ppt", ".wps", ".et", ".dps")),
}
READERS = ExtensionPoint(DocumentReader, {name: reader for name, (reader, _) in _BUILT_IN.items()})
DEFAULT_READERS = {suffix: name for name, (_, suffixes) in _BUILT_IN.items() for suffix in suffixes}


class FormatReader:
    """The reader in force for one suffix. Whatever goes wrong in it costs one file, and is never taken for text."""

    def __init__(self, suffix: str, name: str, settings: PrecheckSettings) -> None:
        self._name, self._settings = name, settings
        self._reader = READERS.make(name, settings.reader_folder, f"precheck.readers ({suffix})", settings=settings)
        self.identity = str(self._reader.fingerprint)
        """Goes into each file's digest, by which its text is cached and indexed. Empty for the default readers."""
        if name != DEFAULT_READERS.get(suffix):
            self.identity = digest(name, self.identity, None if name in READERS.built_in else _source(self._reader))

    def read(self, path: Path) -> Extraction:
        try:
            extraction = self._reader.read(path)
        except UnreadableError:
            raise
        except (Exception, SystemExit) as error:
            if isinstance(error, OSError) and error.filename == str(path):
                raise
            raise self._failure(f"failed: {redact(repr(error)):.300}") from error
        if not isinstance(extraction, Extraction):
            raise self._failure(f"returned a {type(extraction).__name__}, not an Extraction")
        found = (page.text.strip() or page.problem or page.losses or page.pictures for page in extraction.pages)
        if self._name not in READERS.built_in and not any(found):
            raise self._failure("found no text in it")
        logos = pictures.repeated([page.pictures for page in extraction.pages])
        pages = tuple(self._settled(page, logos) if page.losses or page.pictures else page for page in extraction.pages)
        return extraction.model_copy(update={"pages": pages})

    def _settled(self, page: ExtractedPage, logos: set[bytes]) -> ExtractedPage:
        """With only the pictures that are worth OCR, and only the losses of this project's loader."""
        own = [] if page.problem else [picture for picture in dict.fromkeys(page.pictures) if picture not in logos]
        kept, unread = pictures.screen(own, self._settings)
        loaded = [loss for loss in page.losses if loss.problem in self._settings.loader_reads]
        extra = (loss.text for loss in loaded if loss.problem is not Problem.MERGED_HEADER)
        text = "\n\n".join(filter(None, [page.text, *extra]))
        losses = [loss for loss in page.losses if loss not in loaded] + [Loss(problem=problem) for problem in unread]
        suspicion = Problem.TEXT_IN_IMAGE if text else Problem.IMAGE_ONLY
        update = {"text": text, "losses": tuple(dict.fromkeys(losses)), "pictures": tuple(kept)}
        return page.model_copy(update=update | {"problem": suspicion if kept else page.problem})

    def _failure(self, what: str) -> UnreadableError:
        return UnreadableError(Problem.BROKEN, f"its reader {self._name} {what}")


def make_readers(settings: PrecheckSettings) -> dict[str, FormatReader]:
    """By lower-case suffix."""
    names = DEFAULT_READERS | settings.readers
    return {suffix: FormatReader(suffix, name, settings) for suffix, name in names.items()}


def _source(reader: DocumentReader) -> bytes | None:
    """The file that defines a user's reader, so that an edit takes effect even if the fingerprint was forgotten."""
    file = getattr(inspect.getmodule(reader), "__file__", None)
    return Path(file).read_bytes() if file else None
