"""Which rows are one conversation, and in what order."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC
from itertools import pairwise
from typing import Any

from ragas_dagster.core.records import Sample, Turn, digest, normalise_question, question_id
from ragas_dagster.storage.tables.cells import parse_label
from ragas_dagster.storage.tables.columns import our_name
from ragas_dagster.storage.tables.limits import MAX_MESSAGES
from ragas_dagster.storage.tables.reading import Row, Table, is_blank
from ragas_dagster.storage.tables.times import DAY_AND_MONTH, parse_time, time_text


def threads(table: Table) -> list[list[Row]]:
    """The rows of each conversation, by their turn, else their time, else as the file has them.

    A row with no conversation id is alone.
    """
    header = table.column("conversation") or ""
    grouped: dict[str | int, list[int]] = defaultdict(list)
    for index, row in enumerate(table.rows):
        grouped[parse_label(row.cells.get(header)) or index].append(index)
    if len(grouped) < len(table.rows):
        places = _places(table)
        known = [place for place in places if place is not None]
        # Times can be as coarse as a day, so a log that runs from new to old is turned around first.
        backwards = bool(known) and known[0] > known[-1] and all(one >= two for one, two in pairwise(known))
        for indexes in grouped.values():
            if all(places[index] is not None for index in indexes):
                indexes.sort(key=lambda index: (places[index], -index if backwards else index))
    return [[table.rows[index] for index in indexes] for indexes in grouped.values()]


def with_history(table: Table) -> Table:
    """Where rows have a conversation id and no history, it is made from the earlier rows.

    A table without answers is an eval set, and there each reference stands for what the assistant said.
    """
    conversation, question = table.column("conversation"), table.column("question")
    if not (conversation and question) or table.column("history") or "history" in table.taken:
        return table
    answer = table.column("answer") or table.column("ground_truth") or ""
    histories: dict[int, list[dict[str, str]]] = {}
    for rows in threads(table):
        if 2 * len(rows) > MAX_MESSAGES:
            problem = f"{len(rows):,} turns share this id, past the limit of {MAX_MESSAGES // 2} a conversation."
            raise table.fault(rows[0], conversation, f"{problem} If it is no such id, give --column conversation=")
        said: list[dict[str, str]] = []
        for row in rows:
            histories[id(row)] = said
            cells = {"user": row.cells.get(question), "assistant": row.cells.get(answer)}
            texts = {
                role: "\n".join(map(str, cell)) if isinstance(cell, list) else cell for role, cell in cells.items()
            }
            said = said + [{"role": role, "content": str(text)} for role, text in texts.items() if not is_blank(text)]
    rows = [Row(row.number, row.cells | {"history": histories[id(row)]}) for row in table.rows]
    origins = table.origins | {"history": f"the earlier rows, by {order_column(table) or 'their order'}"}
    return replace(table, rows=rows, headers=[*table.headers, "history"], origins=origins)


def order_column(table: Table) -> str | None:
    """The turn, or the first column of times. One that is called just "time" may hold a latency."""
    times = [header for header in table.headers if our_name(header) == "timestamp"]
    for header in sorted(times, key=lambda header: header.lower() == "time"):
        first = next(filter(None, (time_text(row.cells.get(header)) for row in table.rows)), "")
        if not table.column("turn") and _seconds(first, ".") is not None:
            return header
    return table.column("turn")


def _places(table: Table) -> list[float | None]:
    if (header := order_column(table)) is None:
        return [None] * len(table.rows)
    texts = [time_text(row.cells.get(header)) for row in table.rows]
    if header == table.column("turn"):
        labels = [parse_label(row.cells.get(header)) for row in table.rows]
        places = [float(label) if label and label.isdecimal() else None for label in labels]
        problem = "is not the number of a turn."
    else:
        # Where no date settles it, day first and month first give a conversation the same order.
        day_first = any(int(match[1]) > 12 for text in texts if (match := DAY_AND_MONTH.search(text)))
        places = [_seconds(text, "/.-" if day_first else "") if text else None for text in texts]
        problem = "is not a full date. Write it as 2026-03-31 09:30:00."
    for row, text, place in zip(table.rows, texts, places, strict=True):
        if text and place is None:
            raise table.fault(row, header, f"{text[:40]!r} {problem}")
    return places


def _seconds(text: str, day_first: str) -> float | None:
    try:
        moment = parse_time(text, day_first)
    except (ValueError, OverflowError, OSError, KeyError):
        return None
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()


def turn_id(question: str, history: Sequence[Turn]) -> str:
    """The id of a question that was given none. The assistant's words have no part in it, since they vary by run."""
    path = user_turns(question, history) if history else ()
    return "q-" + digest(*path)[:10] if len(path) > 1 else question_id(question)


def user_turns(question: str, history: Sequence[Turn]) -> tuple[str, ...]:
    """What the user has said up to and with `question`: the same for two spellings of one turn of one conversation."""
    return tuple(map(normalise_question, (*(turn.content for turn in history if turn.role == "user"), question)))


def with_conversations(samples: list[Sample]) -> list[Sample]:
    """Where samples have a history and no conversation id, each joins the sample that it continues.

    Samples that continue none are together if they share two of the user's turns, since many open with "Hello".
    """
    if not any(sample.history and sample.conversation is None for sample in samples):
        return samples
    paths = [user_turns(sample.question, sample.history) for sample in samples]
    waiting: dict[tuple[str, ...], list[int]] = defaultdict(list)
    names: dict[int, str] = {}
    openings: dict[Any, str] = {}
    for index in sorted(range(len(samples)), key=lambda index: len(paths[index])):
        sample, path = samples[index], paths[index]
        earlier = next(filter(None, (waiting.get(path[:end]) for end in range(len(path) - 1, 0, -1))), None)
        if sample.conversation is not None:
            names[index] = sample.conversation
        elif earlier:
            # Of several that ask the same, the one whose answer this history quotes; else each in turn.
            said = {turn.content.strip() for turn in sample.history}
            parent = next((other for other in earlier if _reply(samples[other]) in said), earlier[0])
            earlier.append(earlier.pop(earlier.index(parent)))
            names[index] = names.setdefault(parent, f"c-{samples[parent].id}")
        elif sample.history:
            opening = (path[:2], sample.history[:2]) if len(path) > 1 else index
            names[index] = openings.setdefault(opening, f"c-{sample.id}")
        waiting[path].append(index)
    return [
        sample.model_copy(update={"conversation": names[index]}) if index in names else sample
        for index, sample in enumerate(samples)
    ]


def _reply(sample: Sample) -> str:
    return (sample.answer or sample.ground_truth or "").strip()
