"""Stretches of the documents to ask about, in an order that reaches every topic early."""

import random
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import zip_longest

import numpy as np

from ragas_dagster.inputs.documents.corpus import Corpus, CorpusPage
from ragas_dagster.language.models.embeddings import Embedder
from ragas_dagster.language.text.sentences import sentence_spans

_LONGEST, _SHORTEST = 1500, 12
_CANDIDATES_A_QUESTION = 8


def spread(corpus: Corpus, size: int, seed: int, embedder: Embedder) -> list[CorpusPage]:
    """First one excerpt from each of `size` clusters by meaning, then a second from each, and so on."""
    most, chance = _CANDIDATES_A_QUESTION * size, random.Random(seed)
    pieces = [list(_cut(page)) for page in corpus.draw(most, seed, _SHORTEST)]
    excerpts = _in_turn([chance.sample(own, len(own)) for own in pieces])[:most]
    if len(excerpts) <= size:
        return excerpts
    from sklearn.cluster import KMeans
    from sklearn.exceptions import ConvergenceWarning

    vectors = embedder.embed([excerpt.text for excerpt in excerpts])
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # Copies make fewer clusters.
        distances = KMeans(size, random_state=seed % 2**32).fit_transform(vectors)
    topics = defaultdict(list)
    for index in np.argsort(distances.min(axis=1), kind="stable"):
        topics[distances[index].argmin()].append(excerpts[index])
    drawn, ordered = Counter[str](), []
    for members in sorted(topics.values(), key=len):
        members.sort(key=lambda excerpt: drawn[excerpt.path])
        drawn[members[0].path] += 1
        ordered.append(members)
    return _in_turn(ordered[::-1])


def with_neighbours(corpus: Corpus, excerpt: CorpusPage) -> list[CorpusPage]:
    """A row or a slide says little alone, so it comes with those around it."""
    pages = corpus.pages(excerpt.path) if len(excerpt.text) < _LONGEST / 3 else []
    if excerpt not in pages:
        return [excerpt]
    place = pages.index(excerpt)
    chosen, room = [], _LONGEST
    for index in sorted(range(len(pages)), key=lambda index: abs(index - place)):
        if (room := room - len(pages[index].text)) < 0:
            break
        chosen.append(index)
    return [pages[index] for index in sorted(chosen)]


def _cut(page: CorpusPage) -> Iterator[CorpusPage]:
    """Between sentences, into parts of about equal length."""
    text, start = page.text, 0
    wanted = len(text) / -(-len(text) // _LONGEST)
    for _, end in sentence_spans(text)[:-1]:
        if end - start >= wanted:
            yield page.model_copy(update={"text": text[start:end].strip()})
            start = end
    yield page.model_copy(update={"text": text[start:].strip()}) if start else page


def _in_turn(piles: Sequence[Sequence[CorpusPage]]) -> list[CorpusPage]:
    return [page for turn in zip_longest(*piles) for page in turn if page]
