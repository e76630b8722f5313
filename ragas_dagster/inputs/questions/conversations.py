"""Keeping a conversation whole wherever questions are drawn, added or retired."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache

from ragas_dagster.core.records import Sample
from ragas_dagster.inputs.questions.classification import asks_for_information, is_small_talk
from ragas_dagster.inputs.questions.masking import mask, tidy
from ragas_dagster.storage.tables import Row, Table
from ragas_dagster.storage.tables.messages import parse_history
from ragas_dagster.storage.tables.threads import threads

LOG_COLUMNS = ("question", "timestamp", "conversation", "history", "messages", "turn")
_MOST_FOLLOW_UPS = 19
"""A longer conversation is drawn from a log only as far as this, so that it cannot fill a set alone."""

Scripts = Mapping[str, Sequence[str]]
"""For a question that opened a conversation, what the user went on to say."""


def conversations(samples: Iterable[Sample]) -> list[list[Sample]]:
    """The turns of each conversation, in order. A sample that is in none is alone."""
    grouped: dict[str, list[Sample]] = defaultdict(list)
    for sample in samples:
        grouped[sample.cluster].append(sample)
    return [sorted(turns, key=lambda turn: turn.depth) for turns in grouped.values()]


def shuffled(samples: Iterable[Sample], order: Callable[[str], str]) -> list[list[Sample]]:
    """The conversations, by the `order` of what the user says in each."""
    return sorted(conversations(samples), key=lambda turns: order(in_context(turns[-1])))


def in_context(sample: Sample) -> str:
    """The question after the user's earlier turns, as a sheet shows it."""
    return " → ".join(sample.said)


def script(turns: Sequence[Sample]) -> list[str]:
    """What the user says in a conversation, from its first request for information."""
    said = list(turns[-1].said)
    return said if len(said) == 1 else said[_opening(said) :]


def openers(samples: Iterable[Sample]) -> list[Sample]:
    """For each conversation, its first sample with its opening question. A follow-up alone names no topic."""
    return [turns[0].model_copy(update={"question": script(turns)[0]}) for turns in conversations(samples)]


def openings(table: Table, recent: Sequence[bool]) -> tuple[Sequence[bool], Scripts]:
    """Which of the `recent` rows of a log are no follow-up, and how the conversations that they open go on."""
    question, history = table.require("question"), table.column("history")
    if not (history or table.column("conversation")):
        return recent, {}
    asks, counts = cache(asks_for_information), dict(zip(map(id, table.rows), recent, strict=True))
    scripts: dict[str, list[str]] = {}
    for rows in threads(table):
        said: list[str] = []
        wanted = counts[id(rows[-1])]
        for row in rows:
            said = _earlier(table, row, history) or said
            if any(map(asks, said)):
                counts[id(row)] = False
            said.append(" ".join(str(row.cells.get(question) or "").split()))
        if wanted and len(said) > 1:
            opener, *rest = said[_opening(said) :]
            # With a history and no id, each turn of a conversation comes as a longer one.
            if rest[: len(known := scripts.get(opener, []))] == known:
                scripts[opener] = rest
    return list(counts.values()), scripts


def follow_ups(scripts: Scripts, spellings: Iterable[str]) -> tuple[str, ...]:
    """Those of one conversation that opened with one of these, masked, and without the thanks at its end."""
    said = next(filter(None, map(scripts.get, spellings)), ())
    texts = [mask(tidy(text)) for text in said[:_MOST_FOLLOW_UPS] if text]
    while texts and is_small_talk(texts[-1]):
        texts.pop()
    return tuple(texts)


def _opening(said: Sequence[str]) -> int:
    return next((index for index, text in enumerate(said) if asks_for_information(text)), 0)


def _earlier(table: Table, row: Row, header: str | None) -> list[str]:
    """What the user said by the row's own history, which may end with the row's question."""
    try:
        turns = parse_history(row.cells.get(header or ""))
    except ValueError as error:
        raise table.fault(row, header or "", str(error)) from None
    if turns and (turns[-1].role, turns[-1].content) == ("user", row.cells.get(table.require("question"))):
        turns = turns[:-1]
    return [" ".join(turn.content.split()) for turn in turns if turn.role == "user"]
