"""A drafted question."""

from dataclasses import dataclass

from ragas_dagster.inputs.documents.corpus import CorpusPage

UNANSWERABLE = "unanswerable"


@dataclass(frozen=True)
class Draft:
    question: str
    kind: str
    """A question type, or `UNANSWERABLE`."""
    page: CorpusPage
    quote: str = ""
    answer: str = ""
    files: tuple[str, ...] = ()
    """The paths of all that answer it."""
