"""A seeded sample of log questions, stratified by type."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from ragas_dagster.core.records import digest, normalise_question
from ragas_dagster.inputs.questions.log import LogQuestion
from ragas_dagster.project.settings.questions import QuestionType, SamplingSettings


def stratified_sample(
    questions: Sequence[LogQuestion], settings: SamplingSettings
) -> tuple[list[LogQuestion], list[str]]:
    """The sample, and a note for each type that ran short. The other types fill the places that it leaves.

    A conversation has the type of its opening question, and takes a place for each of its turns.
    """
    mix = {kind: share for kind, share in settings.mix.items() if share}
    shuffled = sorted(questions, key=lambda item: draw_order(item.question, settings.seed))
    strata = {kind: [item for item in shuffled if item.question_type == kind] for kind in mix}
    room = {kind: len(items) for kind, items in strata.items()}

    def drawn(size: int) -> list[LogQuestion]:
        return [item for kind, count in apportion(size, mix, room).items() for item in strata[kind][:count]]

    size = bisect_left(range(settings.size), settings.size, key=lambda n: sum(1 + len(q.follow_ups) for q in drawn(n)))
    wanted, taken = apportion(size, mix, dict.fromkeys(mix, size)), apportion(size, mix, room)
    notes = [
        f"The log has {len(strata[kind])} {kind} questions, short of the {wanted[kind]} wanted."
        for kind in mix
        if len(strata[kind]) < wanted[kind]
    ]
    return [item for kind in mix for item in strata[kind][: taken[kind]]], notes


def draw_order(question: str, seed: int) -> str:
    """A random order that does not depend on the order of the rows, or on which other rows there are."""
    return digest(seed, normalise_question(question))


def apportion(size: int, mix: dict[QuestionType, float], room: dict[QuestionType, int]) -> Counter[QuestionType]:
    """Each place goes to the type that is furthest below its share (the Sainte-Laguë method)."""
    places: Counter[QuestionType] = Counter()
    for _ in range(min(size, sum(room.values()))):
        open_types = (kind for kind in mix if places[kind] < room[kind])
        places[max(open_types, key=lambda kind: mix[kind] / (2 * places[kind] + 1))] += 1
    return places
