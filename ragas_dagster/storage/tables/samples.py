"""From rows to samples."""

import logging
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from ragas_dagster.core.measures import measure_column, measures_in
from ragas_dagster.core.records import Sample
from ragas_dagster.storage.tables.accounts import account
from ragas_dagster.storage.tables.arranging import read_table
from ragas_dagster.storage.tables.cells import FLAGS, keyword, parse_flag, parse_label
from ragas_dagster.storage.tables.columns import fold_header, misspelt
from ragas_dagster.storage.tables.contexts import parse_contexts, with_ids
from ragas_dagster.storage.tables.fields import PARSERS
from ragas_dagster.storage.tables.reading import Row, Table, TableSource, is_blank, uncollected
from ragas_dagster.storage.tables.threads import turn_id, with_conversations, with_history
from ragas_dagster.storage.tables.turns import UNRECORDED

__all__ = ["parse_flag", "parse_label", "read_samples", "to_answers", "to_samples"]

_Readers = dict[str, tuple[str, Callable[[Any], Any]]]
"""For each of our columns that a table has: its header and its parser."""

log = logging.getLogger(__name__)


def read_samples(source: TableSource) -> list[Sample]:
    return to_samples(read_table(source))


@uncollected()
def to_samples(table: Table, *, need_question: bool = True, gated: bool = True) -> list[Sample]:
    """A sample a row. A repeated id or question gets `-2`, `-3` and so on after its id.

    `gated` says that a gate may rest on these samples.
    """
    _check_spelling(table, gated)
    table = with_history(table)
    readers = _readers(table)
    repeats: Counter[str] = Counter()
    taken: set[str] = set()
    samples = []
    for row in table.rows:
        fields: dict[str, Any] = {} if need_question else {"question": ""}
        fields |= _fields(table, row, readers)
        unique = key = fields.pop("id", None) or turn_id(fields["question"], fields.get("history", ()))
        while unique in taken:
            repeats[key] += 1
            unique = f"{key}-{repeats[key] + 1}"
        taken.add(unique)
        samples.append(Sample(id=unique, row=row.number, columns=row.cells, **fields))
    return with_conversations(samples)


@uncollected()
def to_answers(table: Table) -> list[Sample]:
    """Samples to score. A row with an `error` and no answer is a request that failed, not an empty answer.

    A user's last message that has no reply yet is left out.
    """
    table = with_history(table)
    log.info("%s", account(table))
    header = next((header for header in table.headers if fold_header(header) == "error"), "")

    def marked(sample: Sample) -> Sample:
        error = sample.columns.get(header)
        unanswered = not sample.contexts if sample.answer is None else is_blank(sample.answer)
        if not (header and unanswered and error) or is_blank(error) or FLAGS.get(keyword(error)) is False:
            return sample
        return sample.model_copy(update={"error": str(error), "answer": None, "contexts": None, "cited": None})

    samples = list(map(marked, to_samples(table, gated=False)))
    if any(map(measure_column, table.headers)):
        samples = [sample.model_copy(update=measures_in(sample.columns)) for sample in samples]
    answered = [sample for sample in samples if sample.error or "answer" not in _unrecorded(sample.columns)]
    if len(answered) < len(samples):
        log.warning("%s: questions with no reply are left out (%d).", table.name, len(samples) - len(answered))
    return answered or samples


def _readers(table: Table) -> _Readers:
    readers = {name: (header, parse) for name, parse in PARSERS.items() if (header := table.column(name))}
    # deepeval joins a list with `|`. Others have a column `context` too, and none of them has `actual_output`.
    headers, contexts = set(map(fold_header, table.headers)), table.column("contexts") or ""
    theirs = fold_header(table.origins.get(contexts, contexts))
    if theirs == "retrievalcontext" or (theirs == "context" and "actualoutput" in headers):
        readers["contexts"] = (contexts, partial(parse_contexts, joined=True))
    return readers


def _fields(table: Table, row: Row, readers: _Readers) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    unrecorded = _unrecorded(row.cells)
    for name, (header, parse) in readers.items():
        cell = row.cells.get(header)
        try:
            value = None if name in unrecorded and is_blank(cell) else parse(cell)
            if name == "retrieved_ids" and value is not None:
                name, value = "contexts", with_ids(fields.get("contexts"), value)
        except ValueError as error:
            raise table.fault(row, header, str(error)) from None
        if value is not None:
            fields[name] = value
    # Some systems log the history with the new question already at its end, and the answer has not come between.
    history = fields.get("history")
    if history and (history[-1].role, history[-1].content.strip()) == ("user", fields.get("question")):
        fields["history"] = history[:-1]
    return fields


def _unrecorded(cells: dict[str, Any]) -> list[str]:
    return str(cells[UNRECORDED]).split() if UNRECORDED in cells else []


def _check_spelling(table: Table, gated: bool) -> None:
    """In JSON a key can be misspelt in one row alone, so it is the rows without the right key that count."""
    headers = (header for header in table.headers if header not in table.origins.values())
    for header, name in ((header, name) for header in headers if (name := misspelt(header))):
        right = table.column(name)
        rows = [row for row in table.rows if right not in row.cells and not is_blank(row.cells.get(header))]
        marked = (row for row in rows if FLAGS.get(keyword(row.cells[header])))
        if gated and name == "must_pass" and (row := next(marked, None)):
            raise table.fault(row, header, "did you mean must_pass? If not, give the column a name less like that.")
        if rows:
            log.warning("%s: the column %s is not one that is read. Did you mean %s?", table.name, header, name)
