"""Where the documents hold a claim of a reference.

The corpus is searched by the question and the claim together. Words settle the plain cases; the judge settles the rest.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from ragas_dagster.analysis.diagnosis.contexts import claims_by_context
from ragas_dagster.analysis.diagnosis.follow_ups import earlier_questions
from ragas_dagster.analysis.diagnosis.omissions import missing_values
from ragas_dagster.analysis.diagnosis.taxonomy import Location
from ragas_dagster.core.findings import Request, Retrieval, RetrievalRequest
from ragas_dagster.core.progress import progress
from ragas_dagster.core.records import Record, Turn
from ragas_dagster.inputs.documents.corpus import Corpus, CorpusPage
from ragas_dagster.inputs.documents.text_layer import letters_and_digits
from ragas_dagster.language.text.passages import split_contexts
from ragas_dagster.language.text.quantities import quantities
from ragas_dagster.language.text.questions import is_yes_or_no
from ragas_dagster.language.text.sentences import size
from ragas_dagster.language.text.terms import terms
from ragas_dagster.scoring.judges.cached import CachedJudge

_PAGES_SEARCHED, _EXCERPTS_JUDGED, _EXCERPT_SIZE = 8, 3, 500
_NEARLY_ALL, _MOST = 0.9, 0.6
_LONG_CLAIM_TERMS, _SENTENCES_ADDED = 8, 3
_PHRASE_LETTERS = 14
"""Two or three English words, or four Chinese characters."""
_ON_TOPIC, _NEAR_TOPIC = 0.3, 0.15
"""Shares of the question's weight. Fitted on XQuAD, with each question's paragraph in the corpus and out of it."""
_HIDDEN_PENALTY = 0.1
"""A text layer that holds a claim about as well as OCR text or speaker notes do was there for the retriever to find."""


class ClaimQuery(NamedTuple):
    """A question, and one claim of its reference."""

    question: str
    claim: str
    history: tuple[Turn, ...] = ()
    reference_ids: tuple[str, ...] = ()


@dataclass(frozen=True)
class Excerpt:
    """The part of a page that best matches a claim and its question."""

    page: CorpusPage
    text: str
    claim_share: float
    question_share: float
    sentence: str
    """The part of the excerpt that holds most of the claim."""
    verbatim: bool
    """That sentence has all of it."""
    quoted: bool
    """The claim is a phrase of several telling words, and stands there word for word."""
    value_only: bool
    """All that the claim adds to its question is a value."""

    @property
    def title(self) -> str:
        return _title(self.page)

    @property
    def titled(self) -> str:
        return f"{self.title}\n{self.text}".strip()

    @property
    def score(self) -> float:
        return self.claim_share + self.question_share

    @property
    def matches(self) -> bool:
        return self.claim_share >= _NEARLY_ALL and self.question_share >= (_NEAR_TOPIC if self.quoted else _ON_TOPIC)

    @property
    def certain(self) -> bool:
        """The same value may be that of another thing: the kettle's warranty, where the blender's was asked for."""
        return self.matches and not (self.value_only and self.question_share < _NEARLY_ALL)

    def location(self, corpus: Corpus) -> Location:
        where = self.page.model_dump(include={"path", "page", "place", "ocr"})
        return Location(**where, excerpt=self.text, problems=corpus.problems(self.page))


@dataclass(frozen=True)
class ClaimTrace:
    source: Excerpt | None = None
    unjudged: bool = False
    """Something like the claim was found, and no judge said whether it is the same."""
    confidence: float | None = None
    """The judge's, if it settled the search."""


def trace(queries: Iterable[ClaimQuery], corpus: Corpus, judge: CachedJudge | None) -> dict[ClaimQuery, ClaimTrace]:
    found = _search(dict.fromkeys(queries), corpus)
    requests = {
        query: RetrievalRequest(
            question=query.question,
            history=query.history,
            contexts=tuple(item.titled for item in excerpts),
            reference=query.claim,
        )
        for query, excerpts in found.items()
        if excerpts and not excerpts[0].certain
    }
    findings = _ask(judge, list(requests.values())) if judge else {}
    by_query = {query: findings.get(request) for query, request in requests.items()}
    return {query: _conclude(excerpts, by_query.get(query)) for query, excerpts in found.items()}


def _search(queries: Collection[ClaimQuery], corpus: Corpus) -> dict[ClaimQuery, list[Excerpt]]:
    """First in the files that the reference ids name, then in all, and last beside the reference's other claims."""
    found: dict[ClaimQuery, list[Excerpt]] = {}
    beside: dict[object, list[CorpusPage]] = defaultdict(list)
    with progress("Searching the documents", len(queries)) as advance:
        for query in queries:
            search = _ClaimSearch(query, corpus)
            gold = [file.path for name in query.reference_ids if (file := corpus.file_named(name))]
            found[query] = (search.excerpts(gold) if gold else []) or search.excerpts()
            beside[query.question, query.history] += [excerpt.page for excerpt in found[query][:1]]
            advance()
    return {
        query: excerpts or _ClaimSearch(query, corpus).on(beside[query.question, query.history])
        for query, excerpts in found.items()
    }


def _ask(judge: CachedJudge, requests: Sequence[Request]) -> dict[Request, Record]:
    findings = judge.recall(requests)
    unknown = [request for request in requests if request not in findings]
    with progress("Judging what was found", len(unknown)) as advance:
        for request, finding in judge.find(unknown):
            findings[request] = finding
            advance()
    return findings


def _conclude(excerpts: Sequence[Excerpt], finding: Record | None) -> ClaimTrace:
    claims = finding.reference_claims if isinstance(finding, Retrieval) else ()
    if not claims:
        sources = [excerpt for excerpt in excerpts if excerpt.matches]
    elif all(claim.supported for claim in claims):
        cited = claims_by_context(claims, [excerpt.titled for excerpt in excerpts])
        sources = [excerpts[index] for index in cited] or list(excerpts)
    else:
        sources = [excerpt for excerpt in excerpts if excerpt.certain]
    confidence = min((claim.confidence for claim in claims), default=None)
    if not sources:
        return ClaimTrace(unjudged=bool(excerpts) and not isinstance(finding, Retrieval), confidence=confidence)
    best = max(sources, key=lambda excerpt: excerpt.score - _HIDDEN_PENALTY * excerpt.page.hidden)
    return ClaimTrace(best, confidence=None if best.certain else confidence)


class _ClaimSearch:
    def __init__(self, query: ClaimQuery, corpus: Corpus) -> None:
        earlier, claim = earlier_questions(query.history), query.claim
        self._question, self._claim, self._corpus = f"{query.question} {earlier}", claim, corpus
        self._asked = _with_earlier(corpus.weights(query.question), corpus.weights(earlier))
        stated = corpus.weights(claim)
        # What a claim repeats of its question says nothing of the answer.
        self._new_terms = {term: weight for term, weight in stated.items() if term not in self._asked} or stated
        self._values = {term for value in quantities(claim) if not value.incidental for term in terms(value.text)}
        self._new_words = {term: weight for term, weight in self._new_terms.items() if term not in self._values}

    def excerpts(self, files: Sequence[str] = ()) -> list[Excerpt]:
        """Those that may hold the claim, best first, one from a page. By default, of all files."""
        both = f"{self._question} {self._claim}"
        pages = self._corpus.search(both, _PAGES_SEARCHED, files=files)
        pages += self._corpus.search(both, _PAGES_SEARCHED // 2, holding=self._claim, files=files)
        best = map(self._best_excerpt, dict.fromkeys(pages))
        # A long claim is telling without its question; "3 years" is not.
        least = 0.0 if len(self._new_terms) >= _LONG_CLAIM_TERMS else _NEAR_TOPIC
        near = (item for item in best if item.question_share >= (least if item.claim_share >= _MOST else _ON_TOPIC))
        return sorted(near, key=lambda item: (not item.matches, -item.score))[:_EXCERPTS_JUDGED]

    def on(self, pages: Sequence[CorpusPage]) -> list[Excerpt]:
        """Those of pages that are known to bear on the question."""
        near = (item for item in map(self._best_excerpt, dict.fromkeys(pages)) if item.claim_share >= _MOST)
        return sorted(near, key=lambda item: -item.score)[:_EXCERPTS_JUDGED]

    def _best_excerpt(self, page: CorpusPage) -> Excerpt:
        title, passages = _title(page), [passage.text for passage in split_contexts([page.text])] or [page.text]
        scored = [
            (self._claim_share(part), _share(self._asked, f"{title} {part}"), part) for part in _windows(passages)
        ]
        # Of equals the last, which begins nearest to what it holds.
        claim_share, question_share, text = max(reversed(scored), key=lambda item: item[0] + item[1])
        sentence = max(text.split("\n"), key=lambda part: 2 * self._claim_share(part) + _share(self._asked, part))
        letters = sum(size(term) for term in self._new_words if len(term) > 1)
        quoted = len(self._new_terms) > 1 and letters >= _PHRASE_LETTERS and self._stands_in(sentence)
        verbatim, value_only = self._claim_share(sentence) >= _NEARLY_ALL, not self._new_words
        text = self._completed(text, passages)
        return Excerpt(page, text, claim_share, question_share, sentence, verbatim, quoted, value_only)

    def _completed(self, window: str, passages: Sequence[str]) -> str:
        """A long claim may join what stands far apart on its page, so the sentences with the rest of it are added."""
        if len(self._new_terms) < _LONG_CLAIM_TERMS:
            return window
        chosen = set(window.split("\n"))
        for _ in range(_SENTENCES_ADDED):
            present = set(terms("\n".join(chosen)))
            lacking = {term: weight for term, weight in self._new_terms.items() if term not in present}
            if _share(lacking, best := max(passages, key=partial(_share, lacking))):
                chosen.add(best)
        return "\n".join(passage for passage in dict.fromkeys(passages) if passage in chosen) or window

    def _claim_share(self, text: str) -> float:
        """Values count however they are spelled, and no wording makes up for another value."""
        if is_yes_or_no(self._claim):
            return 0.0
        share = _share(self._new_terms, text)
        if not self._values or (share >= _NEARLY_ALL and self._stands_in(text)):
            return share
        if missing_values(self._claim, text, strict=True):
            return min(share, 0.5)
        return max(share, (1 + _share(self._new_words, text)) / 2 if self._new_words else 1.0)

    def _stands_in(self, text: str) -> bool:
        return letters_and_digits(self._claim) in letters_and_digits(text)


def _title(page: CorpusPage) -> str:
    """The headings, slide title or sheet name above it, which say what it is about."""
    return page.place.name if page.place else ""


def _with_earlier(asked: dict[str, float], earlier: dict[str, float]) -> dict[str, float]:
    """Earlier questions together weigh no more than the follow-up, which may have changed the subject."""
    added = {term: weight for term, weight in earlier.items() if term not in asked}
    scale = min(1, sum(asked.values()) / sum(added.values())) if asked and added else 1
    return asked | {term: weight * scale for term, weight in added.items()}


def _share(weights: Mapping[str, float], text: str) -> float:
    """The share of the weight of some terms that `text` holds."""
    present = set(terms(text))
    return sum(weight for term, weight in weights.items() if term in present) / (sum(weights.values()) or 1)


def _windows(passages: Sequence[str]) -> Iterator[str]:
    """From each sentence or table row on, about a paragraph of text."""
    for start in range(len(passages)):
        end, length = start + 1, size(passages[start])
        while end < len(passages) and (length := length + size(passages[end])) <= _EXCERPT_SIZE:
            end += 1
        yield "\n".join(passages[start:end])
