"""Gaps in the knowledge base: clusters of questions that were refused or had no relevant context, by volume."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from ragas_dagster.analysis.monitor.topics import embedded, subject
from ragas_dagster.core.records import Record
from ragas_dagster.inputs.questions.keywords import keywords, words
from ragas_dagster.inputs.traffic.records import Day, ScoredRequest
from ragas_dagster.language.models.embeddings import Vectors
from ragas_dagster.language.text.terms import terms
from ragas_dagster.project import Project

_MOST_GAPS, _MOST_QUESTIONS = 10, 2000
# Chosen on every other article of benchmarks/gaps.py, in English and Chinese at once.
_WORDING_SHARE = 0.25
_ONE_GAP = 0.15


class KnowledgeGap(Record):
    keywords: tuple[str, ...]
    requests: int
    """An estimate, from the sampled rows."""
    share: float
    """Of the traffic of those days."""
    refused: int
    no_context: int
    """Sampled rows. One that is both counts here."""
    questions: tuple[str, ...]
    """The most asked first."""


def find_gaps(project: Project, days: Sequence[Day]) -> list[KnowledgeGap]:
    """The largest first."""
    failed: dict[str, list[tuple[ScoredRequest, float]]] = defaultdict(list)
    for day in days:
        for row in day.rows:
            if row.gap and row.text:
                failed[subject(row.text)].append((row, day.weight))
    if not failed:
        return []
    volume = {text: sum(weight for _, weight in own) for text, own in failed.items()}
    texts = sorted(volume, key=lambda text: -volume[text])[:_MOST_QUESTIONS]
    vectors = embedded(project, [(day, [subject(row.text) for row in day.rows if row.text]) for day in days])
    clusters = defaultdict(list)
    for text, label in zip(texts, _clusters(texts, vectors), strict=True):
        clusters[label].append(text)
    everywhere, total = Counter(word for text in vectors for word in words(text)), sum(day.requests for day in days)
    gaps = []
    for members in sorted(clusters.values(), key=lambda own: -sum(map(volume.__getitem__, own)))[:_MOST_GAPS]:
        rows, requests = [row for text in members for row, _ in failed[text]], sum(volume[text] for text in members)
        gaps.append(
            KnowledgeGap(
                keywords=keywords([*map(words, members)], everywhere),
                requests=round(requests),
                share=requests / total,
                refused=sum(row.gap == "refused" for row in rows),
                no_context=sum(row.gap == "no_context" for row in rows),
                questions=tuple(dict.fromkeys(row.text.question for row in rows if row.text)),
            )
        )
    return gaps


def _clusters(texts: Sequence[str], traffic: dict[str, Vectors]) -> list[int]:
    """By average linkage. What all of the traffic has in common, as a bank's questions do, makes no two alike."""
    from scipy.cluster.hierarchy import fcluster, linkage
    from scipy.spatial.distance import squareform
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.preprocessing import normalize

    if len(texts) < 2:
        return [0]
    # A few questions say little of what is common.
    common = np.sum(list(traffic.values()), axis=0) / (len(traffic) + 10)
    meaning = normalize(np.array([traffic[text] for text in texts]) - common)
    wording = TfidfVectorizer(analyzer=lambda text: terms(text) or [text]).fit(traffic).transform(texts)
    alike = (1 - _WORDING_SHARE) * meaning @ meaning.T + _WORDING_SHARE * (wording @ wording.T).toarray()
    tree = linkage(squareform(np.maximum(1 - alike, 0), checks=False), "average")
    return list(fcluster(tree, 1 - _ONE_GAP, "distance").tolist())
