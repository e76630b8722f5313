"""Where the documents hold a claim of a reference.

The corpus is searched by the question and the claim together. Words settle the plain cases; the judge settles the rest.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ragas_dagster.analysis.diagnosis.records import Location
from ragas_dagster.analysis.diagnosis.wanting import values_lacking
from ragas_dagster.documents.comparison import squeezed
from ragas_dagster.documents.corpus import Corpus, CorpusPage, coverage, windows
from ragas_dagster.documents.records import Problem
from ragas_dagster.findings import Request, Retrieval, RetrievalRequest
from ragas_dagster.judges.cached import CachedJudge
from ragas_dagster.progress import progress
from ragas_dagster.text.phrases import polarity
from ragas_dagster.text.quantities import quantities
from ragas_dagster.text.terms import terms

_PAGES, _JUDGED = 8, 3
_VERBATIM = 0.9
_ON_TOPIC, _NEAR_TOPIC = 0.35, 0.15
"""Shares of the question's weight. Fitted on XQuAD, with each question's paragraph in the corpus and out of it."""
_AS_GOOD = 0.1

Query = tuple[str, str]
"""A question, and one claim of its reference."""


@dataclass(frozen=True)
class Candidate:
    page: CorpusPage
    excerpt: str
    claim: float
    """How much of the claim the excerpt holds."""
    question: float

    @property
    def score(self) -> float:
        return self.claim + self.question

    @property
    def plain(self) -> bool:
        return self.claim >= _VERBATIM and self.question >= _ON_TOPIC


@dataclass(frozen=True)
class Trace:
    location: Location | None = None
    page_text: str = ""
    sentence: str = ""
    """The part of the excerpt that holds most of the claim."""
    unsure: bool = False
    """Something like it was found, and no judge said whether it is the same."""


def trace(queries: Iterable[Query], corpus: Corpus, judge: CachedJudge | None) -> dict[Query, Trace]:
    queries = list(dict.fromkeys(queries))
    found: dict[Query, list[Candidate]] = {}
    with progress("Searching the documents", len(queries)) as advance:
        for query in queries:
            found[query] = candidates(*query, corpus)
            advance()
    requests = {
        query: RetrievalRequest(question=query[0], contexts=tuple(item.excerpt for item in items), reference=query[1])
        for query, items in found.items()
        if items and not items[0].plain
    }
    findings = _ask(judge, requests.values()) if judge else {}
    traces = {}
    for query, items in found.items():
        holding = [item for item in items if item.plain]
        finding = findings.get(requests[query]) if query in requests else None
        if isinstance(finding, Retrieval) and all(claim.supported for claim in finding.reference_claims):
            cited = sorted({item.context for claim in finding.reference_claims for item in claim.evidence})
            holding = [items[index] for index in cited] or holding
        unsure = query in requests and not isinstance(finding, Retrieval)
        traces[query] = _located(holding, query[1], corpus) if holding else Trace(unsure=unsure)
    return traces


def candidates(question: str, claim: str, corpus: Corpus) -> list[Candidate]:
    """The excerpts that may hold the claim, best first, one from a page."""
    asked, stated = corpus.weights(question), corpus.weights(claim)
    # What a claim repeats of its question says nothing of the answer. Values are compared apart from their spelling.
    spelled = {term for quantity in quantities(claim) if not quantity.incidental for term in terms(quantity.text)}
    own = {term: weight for term, weight in stated.items() if term not in asked} or stated
    worded = {term: weight for term, weight in own.items() if term not in spelled}
    both, bare = f"{question} {claim}", polarity(claim) is not None or not own
    pages = dict.fromkeys([*corpus.search(both, _PAGES), *corpus.search(both, _PAGES // 2, holding=claim)])

    def measure(page: CorpusPage, excerpt: str) -> Candidate:
        held = 0.0 if bare else coverage(own, excerpt)
        if spelled and values_lacking(claim, excerpt):
            held = held if squeezed(claim) in squeezed(excerpt) and held >= _VERBATIM else min(held, 0.5)
        elif spelled:
            held = max(held, (1 + coverage(worded, excerpt)) / 2 if worded else 1.0)
        return Candidate(page, excerpt, held, coverage(asked, excerpt))

    best = []
    for page in pages:
        likely = sorted(windows(page.text), key=lambda part: -coverage(own, part) - coverage(asked, part))[:4]
        best.append(max((measure(page, excerpt) for excerpt in likely), key=lambda item: item.score))
    near = (
        item
        for item in best
        if item.question >= (_NEAR_TOPIC if item.claim >= 0.6 else _ON_TOPIC) or _quotes(item, own)
    )
    return sorted(near, key=lambda item: (not item.plain, -item.score))[:_JUDGED]


def _quotes(item: Candidate, own: dict[str, float]) -> bool:
    """A long claim is telling without its question."""
    return item.claim >= 0.6 and len(own) >= 5


def _ask(judge: CachedJudge, requests: Iterable[Request]) -> dict[Request, object]:
    wanted = list(dict.fromkeys(requests))
    findings: dict[Request, object] = dict(judge.recall(wanted))
    unknown = [request for request in wanted if request not in findings]
    with progress("Judging what was found", len(unknown)) as advance:
        for request, finding in judge.find(unknown):
            findings[request] = finding
            advance()
    return findings


def _located(holding: Sequence[Candidate], claim: str, corpus: Corpus) -> Trace:
    """A text layer that holds it as well as OCR does was there for the retriever to find."""
    best = max(holding, key=lambda item: item.score - _AS_GOOD * item.page.ocr)
    page, weights = best.page, corpus.weights(claim)
    noted = corpus.noted(page.path, page.page)
    problems = (noted.problems if noted else ()) or (Problem.TEXT_IN_IMAGE,) * page.ocr
    location = Location(path=page.path, page=page.page, excerpt=best.excerpt, ocr=page.ocr, problems=problems)
    return Trace(location, page.text, max(best.excerpt.split("\n"), key=lambda part: coverage(weights, part)))
