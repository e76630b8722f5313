"""Text that is retrieved for many unrelated questions: disclaimers, footers, tables of contents."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ragas_dagster.analysis.diagnosis.taxonomy import Boilerplate
from ragas_dagster.core.findings import Evidence
from ragas_dagster.core.records import Context, normalise_question
from ragas_dagster.core.scores import ScoredSample
from ragas_dagster.language.text.sentences import sentences, size
from ragas_dagster.language.text.terms import terms

_LEAST_QUESTIONS, _LEAST_SHARE = 5, 0.1
_LEAST_SIZE = 20
_UNRELATED = 0.1
"""A TF-IDF cosine. Questions on one subject share its name, and so come out above it."""
_STRAY_FLAGS = 0.02
"""In a large run, a judge marks even a footer as needed now and then."""
_LISTED = 10


class _Hit(NamedTuple):
    """One retrieval of a context."""

    question: str
    context: Context
    needed: set[str]
    """Its sentences that the question needed, by the judge's flags."""
    answers: str
    """What it holds of the reference."""


class _Suspect(NamedTuple):
    text: str
    questions: list[str]
    hits: list[_Hit]


def find_boilerplate(rows: Sequence[ScoredSample]) -> tuple[tuple[Boilerplate, ...], set[str]]:
    """The most widespread pieces of boilerplate, and the texts of all contexts that hold any.

    Without a finding on what each question needed, nothing can be called useless.
    """
    rows = [row for row in rows if row.retrieval]
    hits = [hit for row in rows for hit in _hits(row)]
    questions = sorted({normalise_question(row.sample.question) for row in rows})
    least = max(_LEAST_QUESTIONS, _LEAST_SHARE * len(questions))
    suspects = []
    for places, parts in _repeated(hits, least).items():
        own, text = [hits[place] for place in places], " ".join(parts)
        asked = sorted({hit.question for hit in own})
        if len(asked) >= least and size(text) >= _LEAST_SIZE and _useless(parts, own):
            suspects.append(_Suspect(text, asked, own))
    found = sorted(_unrelated(suspects, questions), key=lambda suspect: -len(suspect.hits))
    listed = tuple(
        Boilerplate(text=text, source=own[0].context.source, questions=len(asked), share=len(own) / len(hits))
        for text, asked, own in found[:_LISTED]
    )
    return listed, {hit.context.text for suspect in found for hit in suspect.hits}


def _useless(parts: Sequence[str], hits: Sequence[_Hit]) -> bool:
    """Text that holds the reference of even one question is content, however often it is retrieved in vain."""
    if any(part in hit.answers for hit in hits if hit.answers for part in parts):
        return False
    return sum(not hit.needed.isdisjoint(parts) for hit in hits) <= _STRAY_FLAGS * len(hits)


def _hits(row: ScoredSample) -> list[_Hit]:
    question, needed = normalise_question(row.sample.question), row.retrieval.needed if row.retrieval else ()
    claims = row.retrieval.reference_claims if row.retrieval else ()
    held = [evidence for claim in claims if claim.supported for evidence in claim.evidence]
    return [
        _Hit(question, context, _quoted(needed, index, context), " ".join(_quoted(held, index, context)))
        for index, context in enumerate(row.sample.contexts or ())
    ]


def _quoted(evidence: Sequence[Evidence], index: int, context: Context) -> set[str]:
    return {" ".join(context.text[slice(*item.span)].split()) for item in evidence if item.context == index}


def _repeated(hits: Sequence[_Hit], least: float) -> dict[tuple[int, ...], list[str]]:
    """The sentences that are in `least` hits or more, by those hits' places. What always comes together is one."""
    split = {text: dict.fromkeys(sentences(text)) for text in {hit.context.text for hit in hits}}
    places: defaultdict[str, list[int]] = defaultdict(list)
    for place, hit in enumerate(hits):
        for sentence in split[hit.context.text]:
            places[" ".join(sentence.split())].append(place)
    pieces: defaultdict[tuple[int, ...], list[str]] = defaultdict(list)
    for sentence, at in places.items():
        if len(at) >= least:
            pieces[tuple(at)].append(sentence)
    return pieces


def _unrelated(suspects: Sequence[_Suspect], questions: Sequence[str]) -> list[_Suspect]:
    """Those whose questions have little in common with the text, and with each other."""
    if not suspects or not any(map(terms, questions)):
        return []
    from sklearn.feature_extraction.text import TfidfVectorizer

    vectors = TfidfVectorizer(analyzer=terms).fit_transform([*questions, *(suspect.text for suspect in suspects)])
    rows, unrelated = {question: row for row, question in enumerate(questions)}, []
    for row, suspect in enumerate(suspects, len(questions)):
        asked, count = vectors[[rows[question] for question in suspect.questions]], len(suspect.questions)
        # The mean cosine of all pairs, without a matrix of them.
        total = asked.sum(axis=0)
        mutual = ((total @ total.T).item() - asked.multiply(asked).sum()) / (count * (count - 1))
        if mutual < 2 * _UNRELATED and (asked @ vectors[row].T).mean() < _UNRELATED:
            unrelated.append(suspect)
    return unrelated
