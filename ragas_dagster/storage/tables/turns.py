"""From a row for each conversation, or for each message, to a row for each turn."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from ragas_dagster.core.measures import measure_column
from ragas_dagster.core.records import digest
from ragas_dagster.storage.tables.cells import keyword, parse_label
from ragas_dagster.storage.tables.contexts import parse_contexts
from ragas_dagster.storage.tables.messages import ROLES, Message, is_messages, parse_messages
from ragas_dagster.storage.tables.reading import Row, Table, is_blank
from ragas_dagster.storage.tables.threads import threads

UNRECORDED = "unrecorded"
"""The column that names what a turn has no record of, since an empty cell would say that nothing was returned."""

_RETURNED = ("answer", "contexts", "retrieved_ids", "cited")
_OF_THE_LAST_TURN = (*_RETURNED, "ground_truth", "reference_ids", "answerable", "must_pass", "question_type", "source")
_Cells = dict[str, Any]


def by_turn(table: Table) -> Table:
    """The table itself, unless it holds messages. A turn keeps the number and the other columns of its row."""
    question, listed = table.column("question"), table.column("messages")
    if not (question or listed) and table.column("role") and table.column("content"):
        return _with_turns(table, list(_from_message_rows(table)), table.require("content"))
    if question and any(is_messages(row.cells.get(question)) for row in table.rows):
        listed = question
    if listed is None or (question and all(_has_question(row, question) for row in table.rows)):
        return table
    return _with_turns(table, list(_from_lists(table, listed)), listed)


def _has_question(row: Row, header: str) -> bool:
    return not (is_blank(cell := row.cells.get(header)) or is_messages(cell))


def _with_turns(table: Table, rows: list[Row], origin: str) -> Table:
    present = [name for name in _RETURNED if any(name in row.cells for row in rows)]
    for row in rows:
        retrieved = ("contexts", "retrieved_ids") if row.cells.keys() & {"contexts", "retrieved_ids"} else ()
        if lacking := [name for name in present if name not in row.cells and name not in retrieved]:
            row.cells[UNRECORDED] = " ".join(lacking)
    headers = list(dict.fromkeys(header for row in rows for header in row.cells))
    origins = {
        name: table.origins.get(header, header)
        for name in ("question", "history", "conversation", *_OF_THE_LAST_TURN)
        if name in headers and (header := (name != "question" and table.column(name)) or origin)
    }
    taken = {name: header for name, header in table.taken.items() if header in headers and name not in origins}
    return replace(table, rows=rows, headers=headers, taken={**taken}, origins=table.origins | origins)


def _from_lists(table: Table, listed: str) -> Iterator[Row]:
    named = {
        header: name
        for name in ("question", "id", "conversation", *_OF_THE_LAST_TURN)
        if (header := table.column(name))
    }
    uses: Counter[str] = Counter()
    seen: set[tuple[str, str]] = set()
    for row in table.rows:
        cells = {named.get(header, header): cell for header, cell in row.cells.items()}
        if _has_question(row, table.column("question") or ""):
            yield Row(row.number, cells)
            continue
        cells.pop(named.get(listed, listed), None)
        last = {key: cells.pop(key) for key in list(cells) if key in _OF_THE_LAST_TURN or _tells_of_reply(key)}
        try:
            turns = _turns_of_row(
                row.cells.get(listed), {key: cell for key, cell in last.items() if not is_blank(cell)}
            )
        except ValueError as error:
            raise table.fault(row, listed, str(error)) from None
        name, given = parse_label(cells.get("id")), parse_label(cells.get("conversation"))
        conversation = given or name or "c-" + digest([turn["question"] for turn in turns])[:10]
        uses[conversation] += 1
        if not given and uses[conversation] > 1:
            conversation += f"-{uses[conversation]}"
        for number, turn in enumerate(turns, 1):
            # A log of requests repeats the earlier messages of a conversation in each row.
            key = (conversation, digest(turn["history"], turn["question"]))
            if key not in seen or number == len(turns):
                ids = {"id": f"{name}#{number}"} if name and number > 1 else {}
                yield Row(row.number, cells | ids | {"conversation": conversation} | turn)
            seen.add(key)


def _tells_of_reply(header: str) -> bool:
    return header.casefold() == "error" or measure_column(header) is not None


def _turns_of_row(cell: Any, last: _Cells) -> list[_Cells]:
    """With an answer beside them, the messages are a request, and only its last turn is on record."""
    messages = parse_messages(cell)
    if is_messages(last.get("answer")):
        messages += parse_messages(last.pop("answer"))
    turns = [turn for _, turn in _turns(messages)]
    if not turns:
        raise ValueError("there is no message from the user. Add one, or delete the row.")
    is_request = "answer" in last and "answer" not in turns[-1]
    return [*([] if is_request else turns[:-1]), last | turns[-1]]


def _from_message_rows(table: Table) -> Iterator[Row]:
    role, content = table.require("role"), table.require("content")
    conversation = table.require("conversation", ", which a row for each message needs")
    named = {header: name for name in _OF_THE_LAST_TURN if (header := table.column(name))}
    for rows in threads(table):
        messages = []
        for row in rows:
            if (who := ROLES.get(keyword(row.cells.get(role)))) is None:
                raise table.fault(row, role, "the role is none of user, assistant, system and tool.")
            cells = {named.get(header, header): cell for header, cell in row.cells.items() if not is_blank(cell)}
            if who != "system":
                messages.append((row, Message(who, str(cells.get(content, "")), cells)))
        for (start, end), turn in _turns([message for _, message in messages]):
            own: _Cells = {}
            for _, message in reversed(messages[start:end]):
                own |= {header: cell for header, cell in message.details.items() if header not in (role, content)}
            yield Row(messages[start][0].number, {**own, "conversation": own.get(conversation)} | turn)


def _turns(messages: Sequence[Message]) -> Iterator[tuple[tuple[int, int], _Cells]]:
    """The cells of each turn, and where its messages start and end.

    Messages that the user sends in a row are one question, unless the assistant says nothing at all: that is a script.
    """
    script = all(message.role == "user" for message in messages)
    runs = groupby(range(len(messages)), lambda index: (messages[index].role == "user", script and index))
    starts = [next(indexes) for (by_user, _), indexes in runs if by_user]
    history = _said(messages[: starts[0]], "assistant") if starts else []
    for start, end in zip(starts, [*starts[1:], len(messages)], strict=False):
        turn = messages[start:end]
        asked, answered = _said(turn, "user"), _said(turn, "assistant")
        cells: _Cells = {"question": asked[0]["content"], "history": history}
        if answered:
            cells["answer"] = answered[0]["content"]
        if results := [message.content for message in turn if message.role == "tool"]:
            cells["contexts"] = [context for result in results for context in _retrieved(result)]
        for message in turn:
            cells |= message.cells if message.role != "tool" else {}
        yield (start, end), cells
        history = [*history, *asked, *answered]


def _said(messages: Sequence[Message], role: str) -> list[dict[str, str]]:
    """What `role` says in these, as one message of a history or none."""
    texts = [message.content for message in messages if message.role == role]
    return [{"role": role, "content": "\n".join(filter(None, texts))}] if texts else []


def _retrieved(result: str) -> list[Any]:
    """A tool's result is a list of passages, or else one context as it stands."""
    try:
        contexts = parse_contexts(result)
    except ValueError:
        return [result]
    return [item.model_dump(exclude_none=True) for item in contexts] if all(c.text for c in contexts) else [result]
