"""Which log questions a refresh proposes to add."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ragas_dagster.inputs.questions.classification import without_greeting
from ragas_dagster.inputs.questions.history import Decision
from ragas_dagster.inputs.questions.neighbours import ALIKE, Neighbours
from ragas_dagster.inputs.questions.proposal import Proposed
from ragas_dagster.inputs.questions.references import checksum
from ragas_dagster.inputs.questions.sheets import match_key
from ragas_dagster.project.settings.questions import RefreshSettings

_SAME_QUESTION = 0.92
"""The cosine from which two questions are one question in other words."""


def additions(near: Neighbours, decisions: Sequence[Decision], settings: RefreshSettings) -> dict[int, Proposed]:
    """By their place among the log's questions, the best first."""
    pick = _most_coverage if settings.strategy == "coverage" else _farthest
    allowed = _candidates(near, decisions)
    failed = _most_failed(near, allowed, math.ceil(settings.add / 2))
    allowed &= near.cosines[:, failed].max(axis=1, initial=0) < _SAME_QUESTION
    return {index: _proposed(near, index) for index in (*failed, *pick(near, allowed, settings.add - len(failed)))}


def _candidates(near: Neighbours, decisions: Sequence[Decision]) -> NDArray[np.bool_]:
    """Not what the set has, nor what people turned down or retired, in these or nearly these words."""
    known = near.texts[near.in_set] + [item.question for item in decisions if item.action == "add" or item.approved]
    keys = {match_key(without_greeting(question)) for question in known}
    # A question that a reviewer reworded is known by the checksum in its row's key.
    proposed = {item.key.split("-")[2] for item in decisions if item.action == "add"}
    asked = near.texts[near.in_log]
    new = [match_key(without_greeting(text)) not in keys and checksum(text) not in proposed for text in asked]
    nearest = (near.vectors[near.in_log] @ near.embedder.embed(known).T).max(axis=1)
    return np.asarray(np.array(new) & (nearest < _SAME_QUESTION))


def _most_failed(near: Neighbours, allowed: NDArray[np.bool_], count: int) -> list[int]:
    """Of the questions that failed in production, those that are like the most failures which no earlier pick is."""
    failing = np.flatnonzero(allowed & [item.failed > 0 for item in near.log])
    cosines, left = near.cosines[np.ix_(failing, failing)], np.array([item.failed for item in near.log])[failing]
    picks: list[int] = []
    while len(picks) < count and left.any():
        best = np.where(left > 0, np.where(cosines >= ALIKE, cosines, 0) @ left, 0).argmax()
        picks.append(int(failing[best]))
        # A question that is only like the pick may be another failure, and so may still come later.
        left = left * np.where(cosines[best] >= _SAME_QUESTION, 0, np.where(cosines[best] >= ALIKE, 0.1, 1))
    return picks


def _most_coverage(near: Neighbours, allowed: NDArray[np.bool_], count: int) -> list[int]:
    """Greedy facility location: each pick is the question that most raises how well traffic is represented."""
    asked = np.array([item.asked for item in near.log], dtype=np.float32)
    # Ten people who ask in ten ways say more about a topic than one wording that is sent ten times.
    weights = near.weights / np.sqrt(asked)
    # The cosine decides once every topic is served.
    serves = 0.9 * near.same_topic + 0.1 * near.cosines
    served = serves[:, near.in_set].max(axis=1, initial=0)
    one_off = (asked == 1) & ((near.cosines[:, near.in_log] >= ALIKE).sum(axis=1) <= 1)
    picks: list[int] = []
    while len(picks) < count and allowed.any():
        gains = (serves[:, near.in_log] - served[:, None]).clip(0)
        # Whoever asks a question first is no evidence that others will.
        gain = weights @ gains - gains.diagonal() * near.weights / asked
        eligible = allowed & ~one_off if (allowed & ~one_off).any() else allowed
        picks.append(int(np.where(eligible, gain, -np.inf).argmax()))
        served = np.maximum(served, serves[:, picks[-1]])
        allowed = allowed & (near.cosines[:, picks[-1]] < _SAME_QUESTION)
    return picks


def _farthest(near: Neighbours, allowed: NDArray[np.bool_], count: int) -> list[int]:
    """The questions whose words are least like any in the set; among equals, the most asked."""
    likeness = (near.tf_idf[near.in_log] @ near.tf_idf[near.in_set].T).toarray().max(axis=1, initial=0)
    return [int(index) for index in np.lexsort((-near.weights, likeness)) if allowed[index]][:count]


def _proposed(near: Neighbours, index: int) -> Proposed:
    item, cosines = near.log[index], near.cosines[index, near.in_set]
    traffic, nearest = max(near.traffic(index)[-1], item.asked), near.texts[near.in_set][cosines.argmax()]
    reason = f"Stands for {traffic / near.weights.sum():.1%} of recent traffic. "
    if item.failed:
        reason += f"Refusals, misses of the retriever and thumbs down in production: about {item.failed:,.0f}. "
    reason += f"The nearest in the set (similarity {cosines.max():.2f}) is: {nearest}"
    return Proposed(question=item.question, question_type=item.question_type, traffic=round(traffic), reason=reason)
