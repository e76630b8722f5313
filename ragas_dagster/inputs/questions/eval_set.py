"""The eval set: the user's file or, until there is one, a sample of their log."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from pathlib import Path

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import OUTCOME, EvalSet, Sample, Turn, digest
from ragas_dagster.inputs.questions.classification import question_type
from ragas_dagster.inputs.questions.conversations import conversations, shuffled
from ragas_dagster.inputs.questions.log import LogQuestions, read_log
from ragas_dagster.inputs.questions.sampling import draw_order, stratified_sample
from ragas_dagster.project.settings import Settings
from ragas_dagster.project.settings.questions import SamplingSettings
from ragas_dagster.storage.files import state_beside
from ragas_dagster.storage.tables import (
    Table,
    account,
    columns_taken,
    read_table,
    to_samples,
    with_history,
    write_table,
)
from ragas_dagster.storage.tables.columns import our_name
from ragas_dagster.storage.tables.reading import is_blank
from ragas_dagster.storage.tables.samples import parse_flag
from ragas_dagster.storage.tables.threads import turn_id
from ragas_dagster.storage.tables.turns import UNRECORDED

_COLUMNS = ("id", "question", "ground_truth", "question_type", "source", "reference_by", "added")
_OF_TRAFFIC = (*OUTCOME, "retrieved_ids", "latency_ms", "first_token_ms", "timestamp", "version", "feedback")

logger = logging.getLogger(__name__)


def load_eval_set(
    path: Path,
    log: LogQuestions,
    settings: SamplingSettings,
    sample: int | None = None,
    *,
    columns: Mapping[str, str] | None = None,
    qrels: Path | None = None,
) -> EvalSet:
    """Read the eval set, after drawing it from the log if the file does not exist. `sample` takes a part of it.

    The part holds every must-pass question and only whole conversations, even if that makes it larger.
    """
    notes = []
    if not path.exists():
        rows, shortages = _draw(path, log, settings)
        write_new_set(path, rows)
        drew = f"Drew {len(rows)} questions from {log.path} into {path}. Add references there, and commit it."
        notes = [drew, *shortages, *log.notes]
    table = with_history(read_set(path, columns or {}, qrels))
    logger.info("%s", account(table))
    samples = _questions(table)
    if (answers := columns_taken(table).get("answer")) and not (
        table.column("ground_truth") or table.column("history")
    ):
        logger.info("If %s holds the right answers, set `columns: {ground_truth: %s}`.", answers, answers)
    drawn = _part(samples, sample, settings.seed) if sample else samples
    if partial := len(drawn) < len(samples):
        notes.append(f"Only {len(drawn)} of {len(samples)} questions are asked, so this is never a default baseline.")
    contents = digest(sorted(map(_content, drawn)))[:16]
    return EvalSet(path=str(path), digest=contents, samples=tuple(drawn), partial=partial, notes=tuple(notes))


def read_set(path: Path, columns: Mapping[str, str], qrels: Path | None = None) -> Table:
    """`columns` are the project's, and so may name what only recorded answers or a log have."""
    return read_table(path, usual={n: theirs for n, theirs in columns.items() if n not in _OF_TRAFFIC}, qrels=qrels)


def read_questions(settings: Settings) -> list[Sample]:
    return _questions(read_set(settings.eval_set, settings.columns, settings.qrels))


def first_question(settings: Settings) -> Sample:
    """One question to try the target with. Nothing is written."""
    if settings.eval_set.exists():
        return conversations(read_questions(settings))[0][0]
    log = read_log(settings.query_log, settings.sampling, columns=settings.columns)
    rows, _ = _draw(settings.eval_set, log, settings.sampling)
    return Sample(id=rows[0]["id"], question=rows[0]["question"])


def write_new_set(path: Path, rows: Iterable[dict[str, str]]) -> None:
    state_beside(path)  # It takes the file while that is being written.
    write_table(path, [dict.fromkeys(_COLUMNS, "") | row for row in rows])


def new_turns(said: Sequence[str]) -> list[dict[str, str]]:
    """The id, question and type for each turn of a conversation, and the id that they share if there are several."""
    turns = [Turn(role="user", content=text) for text in said]
    ids = [turn_id(text, turns[:index]) for index, text in enumerate(said)]
    shared = {"conversation": "c" + ids[-1].removeprefix("q")} if len(said) > 1 else {}
    return [
        {"id": name, "question": text, "question_type": question_type(text), **shared}
        for name, text in zip(ids, said, strict=True)
    ]


def type_of(sample: Sample) -> str:
    return sample.question_type or question_type(sample.question)


def is_pinned(sample: Sample) -> bool:
    """A pinned question is never retired. One that must pass is pinned."""
    header = next((header for header in sample.columns if our_name(header) == "pinned"), "")
    try:
        return bool(header and parse_flag(sample.columns[header])) or sample.must_pass
    except ValueError as error:
        raise InputError(f"The eval set, row {sample.row}, column {header}: {error}") from None


def is_drafted(sample: Sample) -> bool:
    """It was made from the documents, and no user has asked it."""
    return any(our_name(header) == "drafted_by" and not is_blank(cell) for header, cell in sample.columns.items())


def _questions(table: Table) -> list[Sample]:
    """Answers that a file happens to hold are not the system's answers today."""
    stale = (table.column("retrieved_ids"), UNRECORDED)

    def question(row: Sample) -> Sample:
        columns = {header: cell for header, cell in row.columns.items() if header not in stale}
        return row.model_copy(update=dict.fromkeys(OUTCOME) | {"question_type": type_of(row), "columns": columns})

    return list(map(question, to_samples(table)))


def _part(samples: Sequence[Sample], size: int, seed: int) -> list[Sample]:
    drawn: set[str] = set()
    order = shuffled(samples, lambda said: draw_order(said, seed))
    for turns in sorted(order, key=lambda turns: not any(turn.must_pass for turn in turns)):
        if len(drawn) < size or any(turn.must_pass for turn in turns):
            drawn.update(turn.id for turn in turns)
    return [sample for sample in samples if sample.id in drawn]


def _content(row: Sample) -> tuple[object, ...]:
    """What earlier releases did not have counts only where it is there, so that their digests hold."""
    earlier = [turn.content for turn in row.history if turn.role == "user"]
    further = (earlier, row.reference_ids) if earlier or row.reference_ids else ()
    return (row.id, row.question, row.ground_truth or "", row.answerable, row.must_pass, *further)


def _draw(path: Path, log: LogQuestions, settings: SamplingSettings) -> tuple[list[dict[str, str]], list[str]]:
    """The rows of a new set, and a note for each type that ran short."""
    if log.path is None:
        raise InputError(
            f"The eval set {path} does not exist. Write it, `draft` it, or set query_log to have it drawn from a log."
        )
    drawn, shortages = stratified_sample(log.questions, settings)
    if not drawn:
        why = log.left_out or "none of the types wanted"
        raise InputError(f"{log.path} has no question to draw ({why}). Check sampling.days and sampling.mix.")
    added = (log.today or date.today()).isoformat()
    rows = [turn | {"added": added} for item in drawn for turn in new_turns((item.question, *item.follow_ups))]
    return rows, shortages
