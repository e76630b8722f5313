"""How much of recent traffic the eval set covers, and topic by topic."""

import math
import warnings
from collections import Counter
from collections.abc import Iterator
from datetime import date
from typing import Literal, get_args

import numpy as np

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import EvalSet, Record
from ragas_dagster.inputs.questions.conversations import openers
from ragas_dagster.inputs.questions.eval_set import read_questions
from ragas_dagster.inputs.questions.keywords import keywords, words
from ragas_dagster.inputs.questions.log import LogQuestions, require_questions
from ragas_dagster.inputs.questions.neighbours import Neighbours, question_embedder
from ragas_dagster.project import Project
from ragas_dagster.project.settings import Settings

Status = Literal["uncovered", "thin", "covered", "no traffic"]

_FEW_TOPICS, _MOST_TOPICS, _EXAMPLES = 20, 50, 3


class Topic(Record):
    keywords: tuple[str, ...]
    examples: tuple[str, ...]
    """The most typical first. For a gap, these and the keywords come from the requests that are not covered."""
    traffic_share: float
    set_share: float
    set_questions: int
    covered: float | None
    """Of this topic's traffic, the share with a question like it in the set; `None` when it has no traffic."""
    status: Status
    to_add: int = 0
    """For a gap: how many more questions would match its share of traffic, and at least one."""


class Coverage(Record):
    today: date
    requests: int
    set_questions: int
    similarity: float
    traffic_covered: float
    topics: tuple[Topic, ...]
    """The worst gaps first."""
    notes: tuple[str, ...]
    page: str | None = None

    @property
    def uncovered(self) -> list[Topic]:
        return [topic for topic in self.topics if topic.status == "uncovered"]


def with_traffic_covered(eval_set: EvalSet, log: LogQuestions, project: Project) -> EvalSet:
    """An evaluation does not depend on this figure, so a model that cannot be loaded only leaves it out."""
    if not log.questions or not project.settings.coverage.in_report:
        return eval_set
    if log.stale:
        return eval_set.model_copy(update={"notes": tuple(dict.fromkeys((*eval_set.notes, *log.notes)))})
    try:
        near = Neighbours(log.questions, openers(eval_set.samples), question_embedder(project))
    except InputError as error:
        return eval_set.model_copy(update={"notes": (*eval_set.notes, f"Traffic coverage is not measured. {error}")})
    covered = near.covered(project.settings.coverage.similarity)
    return eval_set.model_copy(update={"traffic_covered": near.share(covered)})


def measure_coverage(project: Project, log: LogQuestions) -> Coverage:
    require_questions(log, "coverage")
    settings, today = project.settings, log.today or date.today()
    near = Neighbours(log.questions, openers(read_questions(settings)), question_embedder(project))
    return Coverage(
        today=today,
        requests=round(log.traffic),
        set_questions=len(near.samples),
        similarity=settings.coverage.similarity,
        traffic_covered=near.share(near.covered(settings.coverage.similarity)),
        topics=tuple(sorted(_topics(near, settings), key=_urgency)),
        notes=log.notes,
    )


def _urgency(topic: Topic) -> tuple[int, float, float]:
    missed = topic.traffic_share * (1 - (topic.covered or 0))
    return get_args(Status).index(topic.status), -missed, -topic.traffic_share


def _topics(near: Neighbours, settings: Settings) -> Iterator[Topic]:
    """K-means over the log and the set together, so that a topic that only the set has shows too."""
    from sklearn.cluster import KMeans

    covered, total = near.covered(settings.coverage.similarity), len(near.texts)
    usual = min(_MOST_TOPICS, max(round(math.sqrt(total)), min(total // 4, _FEW_TOPICS)))
    count = min(total, settings.coverage.topics or usual)
    with warnings.catch_warnings(action="ignore"):  # It warns when there are fewer distinct points than clusters.
        means = KMeans(count, n_init=4, random_state=settings.sampling.seed % 2**32).fit(near.vectors)
    worded = [words(text) for text in near.texts]
    everywhere = Counter(word for found in worded for word in found)
    for label in np.unique(means.labels_):
        members = np.flatnonzero(means.labels_ == label)
        members = members[np.argsort(-near.vectors[members] @ means.cluster_centers_[label])]
        asked = members[members < len(near.log)]
        held = len(members) - len(asked)
        traffic, share = float(near.weights[asked].sum() / near.weights.sum()), held / len(near.samples)
        reached = near.share(covered, asked) if len(asked) else None
        status = _status(traffic, share, reached)
        is_gap = status in ("uncovered", "thin")
        missed = asked[~covered[asked]] if is_gap else asked[:0]
        typical = next(some for some in (missed, asked, members) if len(some))
        yield Topic(
            keywords=keywords([worded[index] for index in (missed if len(missed) else members)], everywhere),
            examples=tuple(near.texts[index] for index in typical[:_EXAMPLES]),
            traffic_share=traffic,
            set_share=share,
            set_questions=held,
            covered=reached,
            status=status,
            to_add=max(1, round(traffic * len(near.samples)) - held) if is_gap else 0,
        )


def _status(traffic: float, share: float, covered: float | None) -> Status:
    """K-means may cut one topic in two; the half without a question of the set is then still mostly covered."""
    if covered is None:
        return "no traffic"
    if covered < (0.1 if share else 0.5):
        return "uncovered"
    return "thin" if covered < 0.5 or share < traffic / 3 else "covered"
