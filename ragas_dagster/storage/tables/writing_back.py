"""From cells under our names back to the places that a rearranged table took them from."""

import json
import re
from collections.abc import Mapping, Sequence
from copy import deepcopy
from itertools import groupby
from typing import Any

from ragas_dagster.core.errors import InputError
from ragas_dagster.storage.tables.cells import structured
from ragas_dagster.storage.tables.columns import root_of
from ragas_dagster.storage.tables.messages import is_messages
from ragas_dagster.storage.tables.reading import Table

_KEYS = re.compile(r"\w+(?:\.\w+)+")
_OF_A_TURN = ("question", "history", "ground_truth", "reference_ids", "answerable", "must_pass")


def written_header(table: Table, header: str) -> str:
    origin = _origin(table, header)
    return origin if table.written and origin in table.written.headers else root_of(origin)


def written_cells(table: Table, cells: Mapping[str, Any], old: Mapping[str, Any]) -> dict[str, Any]:
    """`cells` as the file would have them, in the row that holds `old`."""
    if _holds_messages(table):
        raise _refusal(table, "a turn inside a list of messages")
    return _placed(table, cells, old)


def written_rows(table: Table, rows: Sequence[Mapping[str, Any]]) -> list[Mapping[str, Any]]:
    """New rows as the file would have them. Where it has a row for each conversation, so do they."""
    if not _holds_messages(table):
        return [_placed(table, cells, {}) for cells in rows]
    written: list[Mapping[str, Any]] = []
    for _, group in groupby(rows, lambda cells: cells.get("conversation") or id(cells)):
        turns = list(group)
        messages = [
            {"role": "user", "content": turn["question"]}
            | {name: turn[name] for name in _OF_A_TURN[2:] if name in turn}
            for turn in turns
        ]
        shared = {header: cell for header, cell in turns[0].items() if header not in (*_OF_A_TURN, "conversation")}
        written.append(_placed(table, shared | {"question": messages}, {}))
    return written


def _origin(table: Table, header: str) -> str:
    return table.origins.get(header, header).split(" or ")[0]


def _holds_messages(table: Table) -> bool:
    if _origin(table, "question") != _origin(table, "history"):
        return False
    header, rows = written_header(table, "question"), table.written.rows if table.written else []
    if header == _origin(table, "question") and not any(is_messages(row.cells.get(header)) for row in rows):
        raise _refusal(table, "a table with a row for each message")
    return True


def _placed(table: Table, cells: Mapping[str, Any], old: Mapping[str, Any]) -> dict[str, Any]:
    file, placed = table.written or table, dict[str, Any]()
    for header, cell in cells.items():
        origin, top = _origin(table, header), written_header(table, header)
        if header not in table.origins or (origin == top and not origin.startswith(("assert", "testCase"))):
            placed[origin] = cell
        elif _KEYS.fullmatch(origin):
            place = placed.setdefault(top, deepcopy(structured(old.get(top)) or {}))
            *steps, key = origin.split(".")[1:]
            for step in steps:
                place = place.setdefault(step, {})
            place[key] = cell
        else:
            raise _refusal(table, origin)
    texts = {header for header in placed if any(isinstance(row.cells.get(header), str) for row in file.rows)}
    return {
        header: json.dumps(cell, ensure_ascii=False) if header in texts and isinstance(cell, list | dict) else cell
        for header, cell in placed.items()
    }


def _refusal(table: Table, what: str) -> InputError:
    return InputError(
        f"{table.name} is unchanged: {what} cannot be edited in place. Make the change by hand, or save the set as a "
        "plain table with a row for each question."
    )
