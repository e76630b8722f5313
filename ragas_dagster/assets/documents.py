"""Documents, their pre-check and the corpus."""

import logging
from collections import Counter

import dagster as dg

from ragas_dagster.assets.metadata import preview
from ragas_dagster.documents.corpus import Corpus, build_corpus
from ragas_dagster.documents.precheck import Precheck, precheck
from ragas_dagster.resources import ProjectResource

log = logging.getLogger(__name__)

documents = dg.AssetSpec("documents", group_name="documents", description="The files that the system has indexed.")


@dg.asset(deps=[documents], group_name="documents", kinds={"pdf"})
def document_precheck(project: ProjectResource) -> dg.Output[Precheck]:
    """Which documents have text that an indexer can read."""
    opened = project.open()
    checked = precheck(opened.settings.documents, opened.settings.precheck, opened.cache)
    statuses: Counter[str] = Counter(document.status for document in checked.documents)
    worst_first = sorted(checked.documents, key=lambda document: document.status == "ok")
    for document in worst_first[:5]:
        if document.status != "ok":
            log.warning("%s is %s: %s.", document.path, document.status.replace("_", " "), document.reason)
    rows = ((item.path, item.status, item.chars_per_page, item.reason) for item in worst_first)
    table = preview(("file", "status", "characters a page", "reason"), rows)
    return dg.Output(checked, metadata={"documents": len(checked.documents), **statuses, "preview": table})


@dg.asset(group_name="documents")
def corpus(document_precheck: Precheck) -> dg.Output[Corpus]:
    """The text of every readable page."""
    built = build_corpus(document_precheck)
    table = preview(("file", "page", "text"), ((page.path, page.page, page.text) for page in built.pages))
    return dg.Output(built, metadata={"pages": len(built.pages), "digest": built.digest, "preview": table})
