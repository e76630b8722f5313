"""From a table as it is written to one that has our columns, wherever the user or another tool put them."""

import logging
import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import jmespath
from jmespath.exceptions import JMESPathError
from rapidfuzz import fuzz, process

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.measures import MEASURES, measure_column
from ragas_dagster.storage.tables.cells import parse_label, structured
from ragas_dagster.storage.tables.columns import FALLBACKS, NAMES, NESTS, fold_header, our_name, possible_name, root_of
from ragas_dagster.storage.tables.fields import fits
from ragas_dagster.storage.tables.nested import Column, leaves, nested_columns
from ragas_dagster.storage.tables.qrels import read_qrels
from ragas_dagster.storage.tables.reading import Row, Table, TableSource, is_blank, read_cells, uncollected
from ragas_dagster.storage.tables.threads import order_column
from ragas_dagster.storage.tables.turns import by_turn

_NAMEABLE = (*NAMES, *MEASURES, "latency_ms", "first_token_ms", "error", "version", "topic", "feedback")
_NEVER_WITHOUT = ("question", "answer", "contexts", "ground_truth", "reference_ids", "must_pass")
_EMPTY_IS_ABSENT = ("history", "conversation", "reference_ids", "retrieved_ids", "ground_truth", "id")
_BESIDE_QRELS = (("question", "text"), ("id", "question_id"), ("id", "qid"))
"""Elsewhere `text` may be a passage, and taking the others would change the ids of earlier runs."""
_STEP = re.compile(r"([\w -]+)((?:\[[-\d*]*\])*)")
_OF_MESSAGES = ("messages", "role", "content")

log = logging.getLogger(__name__)


@uncollected()
def read_table(
    source: TableSource,
    *,
    need_question: bool = True,
    only: Collection[str] | None = None,
    columns: Mapping[str, str] | None = None,
    usual: Mapping[str, str] | None = None,
    qrels: Path | None = None,
) -> Table:
    """Read a table, with a row for each question. Text stays text: nothing is taken for a number or a null.

    Args:
        only: Those of our columns that are kept, so that a wide log takes little memory.
        columns: For our names, a header or a JMESPath into the row. An empty one says that there is no such column.
        usual: The same, from the project's settings. These give way in a table that has the column by another name.
        qrels: A TREC or BEIR file that gives `reference_ids`, by the id of each row.
    """
    columns = check_columns(columns or {})
    named = {name: path for name, path in (usual or {}).items() if only is None or name in only} | columns
    roots = {fold_header(text) for path in named.values() for text in (path, root_of(path))}

    kept = {*(only or ()), *_OF_MESSAGES}

    def keep(header: str) -> bool:
        nest = NESTS.get(fold_header(root_of(header)))
        inside = nest == "asked" or (nest and kept & {"answer", "ground_truth"})
        return only is None or possible_name(header) in kept or fold_header(header) in roots or bool(inside)

    table = written = read_cells(source, keep, named.get("question") or named.get("messages"))
    found = _all_named(written, named)
    table = _without(_with_columns(table, found), [name for name, path in named.items() if not path])
    table = _with_fallbacks(_with_columns(table, _beside(table, nested_columns(table))))
    if qrels:
        guessed = {name: header for name, header in _BESIDE_QRELS if not table.column(name) and header in table.headers}
        table = _with_columns(table, _all_named(table, guessed))
    for name, path in named.items():
        if path and name not in found and (name in columns or not table.column(name)):
            if name in columns or name in _NEVER_WITHOUT:
                raise _no_such(written, name, path)
            log.warning("%s has nothing under %s, and is read with no %s.", table.name, path, name)
    if table.rows and need_question:
        table = by_turn(table)
    if need_question and (table.headers or table.left_out):
        table.require("question")
    if not table.rows:
        raise InputError(f"{table.name} has no rows.")
    if qrels:
        table = _with_columns(table, {"reference_ids": _judged(table, qrels)})
    return table if table.rows is written.rows else replace(table, written=written)


def check_columns(columns: Mapping[str, str]) -> dict[str, str]:
    """`columns` under our own spelling of each name."""
    checked = {}
    for given, path in columns.items():
        name = our_name(str(given)) or next((n for n in _NAMEABLE if fold_header(n) == fold_header(str(given))), None)
        if name is None:
            raise InputError(
                f"columns: {given} is none of ours. Write OURS=THEIRS, with one of {', '.join(_NAMEABLE)}."
            )
        if name in checked or not isinstance(path, str):
            raise InputError(f"columns: give {name} once, with the name of one column as text.")
        checked[name] = path.strip()
    return checked


def renamed(cells: Mapping[str, Any], columns: Mapping[str, str]) -> dict[str, Any]:
    """One row, with what `columns` names under our names too. What the row lacks is left out."""
    table = Table("the row", [Row(1, dict(cells))], list(cells), [])
    return _with_columns(table, _all_named(table, columns)).rows[0].cells


def _all_named(table: Table, columns: Mapping[str, str]) -> dict[str, Column]:
    return {name: column for name, path in columns.items() if path and (column := _named(table, path))}


def _named(table: Table, path: str) -> Column | None:
    """A header counts before a path, since Azure and LangSmith put dots in theirs."""
    alike = [header for header in table.headers if fold_header(header) == fold_header(path)]
    if alike:
        header = path if path in alike else alike[0]
        return Column(header, [row.cells.get(header) for row in table.rows])
    root, expression, cells = root_of(path), _quoted(path), []
    for row in table.rows:
        try:
            cells.append(jmespath.search(expression, row.cells | {root: structured(row.cells.get(root))}))
        except JMESPathError:
            cells.append(None)
    return Column(path, cells) if any(cell not in (None, []) for cell in cells) else None


def _quoted(path: str) -> str:
    """JMESPath wants quotes around a key that is Chinese, or has a space or a hyphen."""
    steps = [_STEP.fullmatch(step) for step in path.split(".")]
    return ".".join(f'"{step[1]}"{step[2]}' for step in steps if step) if all(steps) else path


def _no_such(table: Table, name: str, path: str) -> InputError:
    paths = list(dict.fromkeys((*(leaves(table.rows[0].cells) if table.rows else ()), *table.headers, *table.left_out)))
    nearest = process.extractOne(path, paths, scorer=fuzz.ratio, score_cutoff=75)
    advice = f"Did you mean {nearest[0]}?" if nearest else f"It has {', '.join(text[:40] for text in paths[:20])}."
    return InputError(
        f"{table.name} has nothing under {path}, which was given for {name}. {advice} "
        f"To read it with no such column, give --column {name}="
    )


def _beside(table: Table, nested: dict[str, Column]) -> dict[str, Column]:
    """Those for which the table has neither the user's choice nor a plain column."""
    opened = {root_of(path) for column in nested.values() for path in column.origin.split(" or ")}
    plain = {our_name(header) for header in table.headers if header not in opened}
    return {name: column for name, column in nested.items() if name not in plain and name not in table.taken}


def _with_columns(table: Table, columns: Mapping[str, Column]) -> Table:
    """Each is added under our name, so that a scores file needs no `--column` to be read again.

    A header of ours that would then mislead gets `original_` before it. An id can serve twice.
    """
    sure = {name: [header for header in table.headers if our_name(header) == name] for name in columns}
    columns = {name: column for name, column in columns.items() if sure[name] != [column.origin]}
    if not columns:
        return table
    used = {root_of(path) for column in columns.values() for path in column.origin.split(" or ")}
    measured = {measure[0] for name in columns if (measure := measure_column(name))}

    def misleads(header: str) -> bool:
        rival = header in columns or our_name(header) in columns or (measure_column(header) or ("",))[0] in measured
        return rival or (header in used and our_name(header) not in (None, "id") and header not in table.origins)

    same = {column.origin for name, column in columns.items() if column.origin == name}
    names = {header: f"original_{header}" for header in table.headers if misleads(header) and header not in same}
    rows = [
        Row(row.number, {names.get(h, h): cell for h, cell in row.cells.items()} | dict(zip(columns, new, strict=True)))
        for row, *new in zip(table.rows, *(column.cells for column in columns.values()), strict=True)
    ]
    headers = list(dict.fromkeys((*(names.get(header, header) for header in table.headers), *columns)))
    origins = table.origins | {name: column.origin for name, column in columns.items()}
    return replace(table, rows=rows, headers=headers, taken=table.taken | {n: n for n in columns}, origins=origins)


def _without(table: Table, names: Collection[str]) -> Table:
    """An empty column keeps a scores file from being read with the one that the user turned down."""
    present = set(map(possible_name, table.headers))
    emptied = [name for name in names if name in present and name in _EMPTY_IS_ABSENT]
    table = _with_columns(table, dict.fromkeys(emptied, Column("", [None] * len(table.rows))))
    return replace(table, taken=table.taken | dict.fromkeys(names))


def _with_fallbacks(table: Table) -> Table:
    """Azure's `conversation` holds the messages, and not an id."""
    if (own := table.column("conversation")) and fits("messages", _first_cell(table, own)):
        table = _with_columns(table, {"messages": Column(own, [row.cells.get(own) for row in table.rows])})
    free = {fold_header(header): header for header in table.headers if header not in table.origins.values()}
    settled, found = {*table.taken, *map(our_name, table.headers)}, {}
    for name, aliases in FALLBACKS.items():
        headers = (free[folded] for folded in map(fold_header, aliases) if folded in free and name not in settled)
        if header := next((header for header in headers if fits(name, _first_cell(table, header))), None):
            found[name] = header
    for name in _out_of_place(replace(table, taken=table.taken | found)):
        found.pop(name, None)
    return replace(table, taken=table.taken | found)


def _out_of_place(table: Table) -> list[str]:
    """A session is a conversation only where its rows have an order, and a role tells of a message only in one."""
    asked, conversation = table.column("question"), table.column("conversation")
    ordered = table.column("history") or table.column("messages") or not asked
    loose = not conversation or (fold_header(conversation) == "sessionid" and not (ordered or order_column(table)))
    return [*(("role", "content") if asked else ()), *(("conversation", "turn") if loose else ())]


def _first_cell(table: Table, header: str) -> Any:
    """The first that holds something; failing that, an empty list if there is one."""
    cells = [cell for row in table.rows if not is_blank(cell := row.cells.get(header))]
    return next((cell for cell in cells if cell not in ([], "[]")), [] if cells else None)


def _judged(table: Table, qrels: Path) -> Column:
    header, grades = table.require("id", f", by which {qrels.name} names the questions"), read_qrels(qrels)
    ids = [parse_label(row.cells.get(header)) or "" for row in table.rows]
    if (unjudged := sum(name not in grades for name in ids)) == len(ids):
        ours, theirs = (", ".join(name[:40] for name in list(names)[:3]) for names in (ids, grades))
        raise InputError(
            f"{qrels} judges no question of {table.name}: its ids are such as {theirs}, and the table's such as "
            f"{ours}. If another column holds them, give --column id=NAME."
        )
    if unjudged:
        log.warning("%s has no judgment for %d of the %d questions of %s.", qrels, unjudged, len(ids), table.name)
    own = table.column("reference_ids") or ""
    return Column(
        qrels.name, [grades.get(name) or row.cells.get(own) for name, row in zip(ids, table.rows, strict=True)]
    )
