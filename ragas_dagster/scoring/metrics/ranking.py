"""Metrics of retrieval by ids, as trec_eval defines them. They need no answer and no judge."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ragas_dagster.core.findings import Failed, NotApplicable
from ragas_dagster.core.records import Sample
from ragas_dagster.scoring.metrics.definition import Metric, metric
from ragas_dagster.scoring.metrics.inputs import UNANSWERABLE, UNRECORDED, Input, contexts_unrecorded

_NO_GOLD = NotApplicable(reason="the question has no relevant reference id")
_NO_IDS = Failed(reason="no context has an id or a source to compare with the reference ids")


class Ranking(NamedTuple):
    hits: list[tuple[int, float]]
    """The rank, from 1, and the grade of each relevant document that was retrieved."""
    grades: list[float]
    """Those of all relevant documents, the highest first."""
    cutoff: int | None = None

    def top(self, cutoff: int) -> "Ranking":
        return Ranking([hit for hit in self.hits if hit[0] <= cutoff], self.grades, cutoff)


def ranking_of(sample: Sample) -> Ranking | NotApplicable | Failed:
    """What is ranked is what the reference names: chunks by their ids, or documents, each at its best chunk."""
    graded, contexts = sample.reference_ids or {}, sample.contexts or ()
    grades = sorted([grade for grade in graded.values() if grade > 0], reverse=True)
    if contexts_unrecorded(sample):
        return UNRECORDED
    if not sample.answerable:
        return UNANSWERABLE
    if not grades:
        return _NO_GOLD
    if graded.keys().isdisjoint([context.id for context in contexts]):
        names = [context.source or context.id for context in contexts]
    else:
        names = [c.id if c.id in graded or (c.id and c.source not in graded) else c.source for c in contexts]
    if names and not any(names):
        return _NO_IDS
    # A context with no name still takes up a rank.
    ranked = dict.fromkeys([name or f"\0{place}" for place, name in enumerate(names)])
    return Ranking([(rank, graded[name]) for rank, name in enumerate(ranked, 1) if graded.get(name, 0) > 0], grades)


RANKING = Input(lambda judgment: ranking_of(judgment.sample), ("reference_ids", "contexts"), reads_reference=True)
_by_ids = metric(inputs={"ranking": RANKING})


@_by_ids
def hit_rate(ranking: Ranking) -> float:
    """1 if any relevant document was retrieved."""
    return 1.0 if ranking.hits else 0.0


@_by_ids
def retrieval_recall(ranking: Ranking) -> float:
    """Share of the relevant documents that were retrieved."""
    return len(ranking.hits) / len(ranking.grades)


@_by_ids
def mrr(ranking: Ranking) -> float:
    """1 / the rank of the first relevant document; 0 without one."""
    return 1 / ranking.hits[0][0] if ranking.hits else 0.0


@_by_ids
def ndcg(ranking: Ranking) -> float:
    """Discounted gain, as a share of that of the best order of all relevant documents. The gain is the grade."""
    return min(1.0, _gain(ranking.hits) / _gain(enumerate(ranking.grades[: ranking.cutoff], 1)))


def _gain(hits: Iterable[tuple[int, float]]) -> float:
    return sum([grade / math.log2(rank + 1) for rank, grade in hits])


def is_by_ids(item: Metric) -> bool:
    return item.inputs.get("ranking") is RANKING


def at_cutoff(whole: Metric, cutoff: int) -> Metric:
    return replace(whole, name=f"{whole.name}@{cutoff}", function=lambda ranking: whole.function(ranking.top(cutoff)))
