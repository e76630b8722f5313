"""Documents, their pre-check and the corpus."""

import logging
from collections import Counter

import dagster as dg

from ragas_dagster.assets.metadata import Metadata, preview
from ragas_dagster.assets.signs import explained
from ragas_dagster.inputs.documents.corpus import CorpusState, open_corpus
from ragas_dagster.inputs.documents.precheck import precheck
from ragas_dagster.inputs.documents.remedies import place_name, remarks, remedy
from ragas_dagster.inputs.documents.status import Precheck
from ragas_dagster.resources import IO_MANAGER, RagasProject

log = logging.getLogger(__name__)

documents = dg.AssetSpec("documents", group_name="documents", description="The files that the system has indexed.")


@dg.asset(deps=[documents], group_name="documents", kinds={"pdf"}, io_manager_key=IO_MANAGER)
@explained
def document_precheck(context: dg.AssetExecutionContext, ragas: RagasProject) -> dg.Output[Precheck]:
    """Which pages have text that an indexer cannot read. In an evaluation, OCR reads only a few pages."""
    settings = ragas.settings
    budget = settings.ocr.max_pages_in_evaluation if context.has_partition_key else settings.ocr.max_pages
    checked = precheck(settings.documents, settings, ragas.cache, budget)
    for line in remarks(checked):
        log.warning("%s", line)
    worst_first = sorted(checked.documents, key=lambda document: document.status == "ok")
    rows = ((item.path, item.status, item.chars_per_page, item.reason, remedy(item)) for item in worst_first)
    metadata: Metadata = {
        "documents": len(checked.documents),
        **Counter(str(item.status) for item in checked.documents),
        **checked.model_dump(include={"files_read", "pages_recognised"}),
        "conflicting_copies": len(checked.conflicts),
        "pages_waiting": len(checked.waiting),
        "preview": preview(("file", "status", "characters a page", "reason", "what to do"), rows),
    }
    return dg.Output(checked, metadata=metadata)


@dg.asset(group_name="documents", kinds={"sqlite"}, io_manager_key=IO_MANAGER)
@explained
def corpus(ragas: RagasProject, document_precheck: Precheck) -> dg.Output[CorpusState]:
    """The text of every page, with what only OCR could read, indexed for search."""
    indexed = open_corpus(ragas, document_precheck)
    pages = sum(len(document.chars) for document in document_precheck.documents)
    state = CorpusState(digest=document_precheck.digest, pages=pages, waiting=len(document_precheck.waiting))
    rows = ((page.path, place_name(page.page, page.place), page.text) for page in (indexed.draw(10) if indexed else ()))
    metadata = {**state.model_dump(), "preview": preview(("file", "place", "text"), rows)}
    return dg.Output(state, metadata=metadata)
