"""The documents of a report: those at risk, and pictures of their pages."""

import base64
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice

from ragas_dagster.analysis.diagnosis.taxonomy import Cause, Diagnosis
from ragas_dagster.core.records import Provenance
from ragas_dagster.inputs.documents.pdf import thumbnail
from ragas_dagster.inputs.documents.status import Document, Precheck
from ragas_dagster.project.settings import Settings
from ragas_dagster.report.content import Documents, RiskyDocument, RiskyPage, SampleView, Thumbnail

_MOST_DOCUMENTS, _MOST_PAGES = 50, 6
_THUMBNAIL_WIDTH = 480


def document_risks(precheck: Precheck, diagnosis: Diagnosis, run: Provenance | None) -> Documents | None:
    """Files and pages that cost questions come first."""
    if not precheck.documents and not precheck.skipped:
        return None
    lost: dict[str, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for index, found in enumerate(diagnosis.samples):
        if found.cause is Cause.DOCUMENT_UNREADABLE and found.locations:
            lost[found.locations[0].path][found.locations[0].page].append(index)
    risky = [item for item in precheck.documents if item.status != "ok" or item.problems]
    risky.sort(key=lambda item: (-sum(map(len, lost[item.path].values())), item.status == "ok", item.path))
    return Documents(
        statuses=Counter(item.status for item in precheck.documents),
        waiting=len(precheck.waiting),
        skipped=len(precheck.skipped),
        skipped_files=precheck.skipped[:_MOST_DOCUMENTS],
        conflicts=precheck.conflicts[:_MOST_DOCUMENTS],
        changed=run is not None and run.corpus_digest not in (None, precheck.digest),
        risky=tuple(_risky(item, lost[item.path]) for item in risky[:_MOST_DOCUMENTS]),
        not_listed=len(risky[_MOST_DOCUMENTS:]),
    )


def thumbnails(documents: Documents | None, samples: Sequence[SampleView], settings: Settings) -> tuple[Thumbnail, ...]:
    """Within the limit: unreadable pages that cost questions, other pages at risk, then pages that were missed."""
    if documents is None:
        return ()
    pages = [(rank, item.path, page) for item in documents.risky for rank, page in enumerate(item.pages)]
    pages.sort(key=lambda entry: (not entry[2].samples, entry[0]))
    wanted = {(path, page.page): page.regions for _, path, page in pages}
    for sample in samples:
        for place in sample.diagnosis.locations[:1] if sample.diagnosis.cause else ():
            wanted.setdefault((place.path, place.page), ())
    drawn = (
        Thumbnail(
            path=path, page=page, regions=regions, image=f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"
        )
        for (path, page), regions in wanted.items()
        if (jpeg := thumbnail(settings, path, page, _THUMBNAIL_WIDTH))
    )
    return tuple(islice(drawn, settings.report.max_thumbnails))


def _risky(document: Document, lost: dict[int, list[int]]) -> RiskyDocument:
    pages = sorted((page for page in document.noted if page.problems), key=lambda page: -len(lost.get(page.page, ())))
    return RiskyDocument(
        path=document.path,
        status=document.status,
        problems=document.problems,
        reason=document.reason,
        chars_per_page=document.chars_per_page,
        page_count=len(document.chars),
        unit=document.unit,
        pages_at_risk=len(pages),
        pages=tuple(RiskyPage(**dict(page), samples=tuple(lost.get(page.page, ()))) for page in pages[:_MOST_PAGES]),
    )
