"""The text of the documents, page by page."""

from ragas_dagster.documents.precheck import Precheck
from ragas_dagster.records import Record, digest
from ragas_dagster.store import Store


class CorpusPage(Record):
    path: str
    page: int
    text: str


class Corpus(Record):
    digest: str | None
    """Changes when any document does; `None` when there are no documents."""
    pages: tuple[CorpusPage, ...]


def build_corpus(checked: Precheck) -> Corpus:
    contents = {document.path: document.digest for document in checked.documents}
    return Corpus(
        digest=digest(contents)[:16] if contents else None,
        pages=tuple(
            CorpusPage(path=document.path, page=page.page, text=page.text)
            for document in checked.documents
            for page in document.pages
            if page.text.strip()
        ),
    )


def corpus_digest(store: Store) -> str | None:
    """The digest of the corpus as it stands, if one was built."""
    stored = store.find("corpus", Corpus)
    return stored.digest if stored else None
