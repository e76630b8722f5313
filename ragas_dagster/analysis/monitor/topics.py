"""The topic of each scored request: the one that the traffic names, or else a cluster of like questions."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ragas_dagster.core.records import digest
from ragas_dagster.inputs.questions.keywords import keywords, words
from ragas_dagster.inputs.traffic.archive import traffic_cache
from ragas_dagster.inputs.traffic.records import Day, ScoredRequest, Wording
from ragas_dagster.language.models.embeddings import LocalEmbedder, Vectors
from ragas_dagster.project import Project

_MOST_TOPICS, _FEWEST_QUESTIONS = 20, 4
_NEWEST, _OLDER = 600, 1200
"""So many distinct questions are clustered. The newest get more than their share, so that a new topic shows."""
_KEYWORDS = 3


def subject(text: Wording) -> str:
    return f"{text.earlier} {text.question}".strip()


def embedded(project: Project, by_day: Sequence[tuple[Day, Sequence[str]]]) -> dict[str, Vectors]:
    """Day by day, so that each vector is forgotten with its text."""
    cache, judge, vectors = traffic_cache(project), project.settings.judge, dict[str, Vectors]()
    embedder = LocalEmbedder(judge.embedding_model, judge.device, cache)
    for day, texts in by_day:
        if texts:
            cache.day = day.day
            vectors |= zip(texts, embedder.embed(texts), strict=True)
    return vectors


def with_topics(project: Project, days: Sequence[Day], count: int | None) -> list[Day]:
    """Where most requests name a topic, the others have none. Topics are otherwise found anew each time.

    A day whose text has expired is then left out: with no topics, it would make every later day a change of mix.
    """
    rows = [row for day in days for row in day.rows]
    if 2 * sum(row.topic is not None for row in rows) >= len(rows):
        return list(days)
    if not (readable := [day for day in days if any(row.text for row in day.rows)]):
        return list(days)
    days = readable
    vectors = embedded(project, [(day, [subject(row.text) for row in day.rows if row.text]) for day in days[::-1]])
    texts = list(vectors)
    labels = cluster(texts, np.array(list(vectors.values())), count)
    names = dict(zip(texts, name_clusters(texts, labels), strict=True))

    def placed(row: ScoredRequest) -> ScoredRequest:
        return row.model_copy(update={"topic": names[subject(row.text)] if row.text else None})

    return [day.model_copy(update={"rows": tuple(map(placed, day.rows))}) for day in days]


def cluster(texts: Sequence[str], vectors: Vectors, count: int | None = None) -> list[int]:
    """Ward's clusters of distinct texts, the newest first. With no `count`, as many as give the best silhouette."""
    from scipy.cluster.hierarchy import fcluster, linkage
    from scipy.spatial.distance import squareform
    from sklearn.metrics import silhouette_score

    counts = [count] if count else range(2, min(_MOST_TOPICS, len(texts) // _FEWEST_QUESTIONS) + 1)
    if not counts or len(texts) < 2:
        return [0] * len(texts)
    older = sorted(range(_NEWEST, len(texts)), key=lambda index: digest(texts[index]))[:_OLDER]
    drawn = np.vstack([vectors[:_NEWEST], vectors[older]])
    distances = np.sqrt(np.maximum(2 - 2 * drawn @ drawn.T, 0))
    np.fill_diagonal(distances, 0)
    tree = linkage(squareform(distances, checks=False), "ward")

    def fit(labels: NDArray[np.int32]) -> float:
        return float(silhouette_score(distances, labels, metric="precomputed")) if 1 < labels.max() < len(labels) else 0

    labels = max((fcluster(tree, size, "maxclust") for size in counts), key=fit)
    centres = np.array([drawn[labels == label].mean(axis=0) for label in np.unique(labels)])
    return list((vectors @ centres.T - (centres**2).sum(axis=1) / 2).argmax(axis=1).tolist())


def name_clusters(texts: Sequence[str], labels: Sequence[int]) -> list[str]:
    """For each text, the keywords of its cluster. No two clusters get one name."""
    found = list(map(words, texts))
    everywhere, names = Counter(word for own in found for word in own), dict[int, str]()
    for label in sorted(set(labels)):
        members = [own for own, other in zip(found, labels, strict=True) if other == label]
        name = ", ".join(keywords(members, everywhere)[:_KEYWORDS])
        names[label] = name if name and name not in names.values() else f"{name} #{len(names) + 1}".strip()
    return [names[label] for label in labels]
