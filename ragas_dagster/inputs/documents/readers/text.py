"""The reader of Markdown and plain text."""

from pathlib import Path

from ragas_dagster.core.errors import InputError
from ragas_dagster.inputs.documents.garbling import looks_garbled
from ragas_dagster.inputs.documents.readers.protocol import ExtractedPage, Extraction
from ragas_dagster.inputs.documents.status import Problem, UnreadableError
from ragas_dagster.storage.files import read_text


class TextReader:
    fingerprint = ""

    def read(self, path: Path) -> Extraction:
        text = decoded(path)
        # Garbled text was read in the wrong encoding, here or before it was saved.
        problem = Problem.DAMAGED if looks_garbled(text, prose=False) else None
        return Extraction(pages=(ExtractedPage(text=text, problem=problem),))


def decoded(path: Path) -> str:
    try:
        return read_text(path)
    except InputError as error:
        raise UnreadableError(Problem.BROKEN, "it is not text in UTF-8, UTF-16, GBK or Windows-1252") from error
