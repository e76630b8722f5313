"""Which questions of the set a refresh proposes to retire."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from ragas_dagster.core.records import Sample
from ragas_dagster.inputs.questions.conversations import script
from ragas_dagster.inputs.questions.eval_set import is_drafted, is_pinned, type_of
from ragas_dagster.inputs.questions.history import Decision
from ragas_dagster.inputs.questions.neighbours import ALIKE, Neighbours
from ragas_dagster.inputs.questions.proposal import Proposed
from ragas_dagster.inputs.questions.sheets import match_key
from ragas_dagster.storage.tables.columns import fold_header
from ragas_dagster.storage.tables.reading import is_blank

_STILL_NEW = timedelta(days=27)
_LIVE_ROWS = 2
# Chosen on the trials of benchmarks/refresh.py.
_DOUBT = 1.2
_LAST_OF_A_DEAD_TOPIC = "It seems to be the LAST of its topic, which the log hardly asks about."


def retirements(
    near: Neighbours,
    turns: Sequence[Sequence[Sample]],
    added_on: Mapping[int, date | None],
    decisions: Sequence[Decision],
    today: date,
    count: int,
) -> tuple[dict[int, Proposed], list[str]]:
    """Up to `count` of the drafted and then the oldest, by their place in the set, and notes on those passed over.

    `turns` holds the conversation that each question of `near` opens, which goes or stays whole. `added_on` is by row.
    A question with no date is older than any with one, and among equals the file's order decides.
    The additions are not counted on to keep a topic alive, since a reviewer may turn them down.
    """
    topics, traffic = [_topic_of(sample) for sample in near.samples], near.traffic()
    added = [added_on[sample.row or 0] for sample in near.samples]
    retired: dict[int, Proposed] = {}
    notes = []
    candidates = _candidates(turns, added, decisions, today)
    for index in sorted(candidates, key=lambda i: (not is_drafted(near.samples[i]), added[i] or date.min)):
        sample, staying = near.samples[index], [i for i in range(len(topics)) if i != index and i not in retired]
        if len(retired) == count or not staying:
            break
        sibling = float((near.vectors[near.in_set][staying] @ near.vectors[near.in_set][index]).max(initial=0))
        if topics[index]:
            last = topics[index] not in {topics[other] for other in staying}
        else:
            last = _last_of_live_topic(near, index, staying, sibling)
        if last:
            notes.append(f"Old, but kept as the last of its topic: {sample.question}")
            continue
        age = f"added on {added[index]}" if added[index] else f"row {sample.row}, with no date"
        why = (
            "It was drafted, and users' own questions take its place."
            if is_drafted(sample)
            else f"Among the oldest ({age})."
        )
        topic = "Others like it stay." if topics[index] or sibling >= ALIKE else _LAST_OF_A_DEAD_TOPIC
        retired[index] = Proposed(
            id=sample.id,
            question=sample.question,
            follow_ups=tuple(script(turns[index])[1:]),
            question_type=type_of(sample),
            traffic=round(traffic[index]),
            reason=f"{why} {topic}",
        )
    return retired, notes if len(notes) <= 3 else [f"{len(notes)} old questions are kept as the last of a topic."]


def _candidates(
    turns: Sequence[Sequence[Sample]], added: Sequence[date | None], decisions: Sequence[Decision], today: date
) -> list[int]:
    """Not what is pinned, nor what people chose to keep, nor what a sheet added less than a month ago.

    Nor what is unanswerable: a log does not say which questions are, so no addition would take its place.
    """
    kept = {match_key(item.question) for item in decisions if item.action == "retire" and not item.approved}
    by_sheet = {match_key(item.question) for item in decisions if item.action == "add" and item.approved}

    def spared(samples: Sequence[Sample], day: date | None) -> bool:
        key, recent = match_key(script(samples)[0]), day is not None and today - _STILL_NEW <= day <= today
        marked = any(is_pinned(sample) or not sample.answerable for sample in samples)
        return marked or key in kept or (key in by_sheet and recent and not is_drafted(samples[0]))

    return [index for index, samples in enumerate(turns) if not spared(samples, added[index])]


def _topic_of(sample: Sample) -> str:
    """What the user's own column `topic` says, if they keep one."""
    cells = (cell for header, cell in sample.columns.items() if fold_header(header) in ("topic", "主题"))
    return next((str(cell).strip().casefold() for cell in cells if not is_blank(cell)), "")


def _last_of_live_topic(near: Neighbours, member: int, staying: list[int], sibling: float) -> bool:
    """Whether users still ask about what question `member` of the set is about, and none of `staying` would do.

    `sibling` is its cosine with the nearest of those.
    """
    same_topic, cosines = near.same_topic[:, near.in_set], near.cosines[:, near.in_set]
    alone = (same_topic[:, member] - same_topic[:, staying].max(axis=1, initial=0)).clip(0)
    nearest = (cosines[:, member] >= ALIKE) & (cosines[:, member] > cosines[:, staying].max(axis=1, initial=0))
    live = near.weights @ nearest >= _LIVE_ROWS
    # The more like another question of the set it is, the more of its traffic must be its alone.
    return bool(live and near.weights @ alone >= _DOUBT * (sibling - ALIKE) * (near.weights @ same_topic[:, member]))
