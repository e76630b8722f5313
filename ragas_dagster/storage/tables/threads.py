"""Which rows are one conversation, and in what order."""

import logging
from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC
from functools import lru_cache
from itertools import pairwise

from ragas_dagster.core.records import Sample, Turn, digest, normalise_question, question_id, said_by_user
from ragas_dagster.storage.tables.cells import parse_label
from ragas_dagster.storage.tables.columns import our_name
from ragas_dagster.storage.tables.limits import MAX_MESSAGES
from ragas_dagster.storage.tables.reading import Row, Table, is_blank
from ragas_dagster.storage.tables.times import DAY_AND_MONTH, parse_time, time_text

_normalised = lru_cache(maxsize=4096)(normalise_question)
"""Each turn repeats those before it."""

log = logging.getLogger(__name__)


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
        own = ([time for index in indexes if (time := places[index]) is not None] for indexes in grouped.values())
        steps = Counter((two > one) - (two < one) for times in own for one, two in pairwise(times))
        if steps[1] != steps[-1]:
            backwards = steps[-1] > steps[1]
        elif backwards and steps[0]:
            log.warning(
                "%s runs from new to old, and the turns of a conversation share a time. They are taken to run "
                "backwards too. If they do not, number them in a column turn.",
                table.name,
            )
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
    return table.column("turn") or time_column(table)


def time_column(table: Table) -> str | None:
    """The first column that holds dates. One that is called just "time" may hold a latency."""
    times = [header for header in table.headers if our_name(header) == "timestamp"]
    for header in sorted(times, key=lambda header: header.lower() == "time"):
        first = next(filter(None, (time_text(row.cells.get(header)) for row in table.rows)), "")
        if _seconds(first, ".") is not None:
            return header
    return None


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
    return tuple(map(_normalised, said_by_user(question, history)))


def with_conversations(samples: list[Sample]) -> list[Sample]:
    """Where samples have a history and no conversation id, those that share a part of a conversation get one.

    They share it if they have two of the user's turns in common. One is too few, since many open with "Hello".
    """
    if not any(sample.history and sample.conversation is None for sample in samples):
        return samples
    paths = [user_turns(sample.question, sample.history) for sample in samples]
    threaded: dict[object, list[int]] = defaultdict(list)
    for index, (sample, path) in enumerate(zip(samples, paths, strict=True)):
        if sample.history and sample.conversation is None:
            threaded[(path[:2], _first_reply(sample)) if len(path) > 1 else index].append(index)
    groups = list(threaded.values())
    _join_openings(groups, samples, paths)
    names = {index: f"c-{samples[min(group, key=lambda i: len(paths[i]))].id}" for group in groups for index in group}
    return [
        sample.model_copy(update={"conversation": names[index]}) if index in names else sample
        for index, sample in enumerate(samples)
    ]


def _join_openings(groups: list[list[int]], samples: Sequence[Sample], paths: Sequence[tuple[str, ...]]) -> None:
    """Add to each group the first turn whose answer or reference it quotes.

    Where no history quotes any, the histories were written apart from the answers, and the question alone decides.
    """
    firsts: dict[tuple[str, str | None], deque[int]] = defaultdict(deque)
    for index, sample in enumerate(samples):
        if not sample.history and sample.conversation is None:
            for reply in {(text or "").strip() or None for text in (sample.answer, sample.ground_truth)} | {None}:
                firsts[paths[index][0], reply].append(index)
    keys = [(paths[group[0]][0], _first_reply(samples[group[0]])) for group in groups]
    quoting = any(key[1] and key in firsts for key in keys)
    joined: dict[int, list[int]] = {}
    for group, key in sorted(zip(groups, keys, strict=True), key=lambda pair: pair[1] not in firsts):
        waiting = firsts.get(key) or firsts.get((key[0], None), deque())
        first = waiting[0] if waiting else None
        waiting.rotate(-1)
        if first is None or (key not in firsts and quoting and (samples[first].answer or first in joined)):
            continue
        # Two branches of one first turn are one conversation.
        if (owner := joined.setdefault(first, group)) is group:
            group.append(first)
        else:
            owner += group
            group.clear()


def _first_reply(sample: Sample) -> str | None:
    """What the assistant said to the user's first turn."""
    pairs = pairwise(sample.history)
    return next((two.content.strip() for one, two in pairs if (one.role, two.role) == ("user", "assistant")), None)
