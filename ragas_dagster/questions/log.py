"""From a query log to the distinct, recent requests for information in it."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from pathlib import Path

from ragas_dagster.questions.kinds import asks_for_information, question_type
from ragas_dagster.questions.times import read_times
from ragas_dagster.records import Record, normalise_question
from ragas_dagster.settings.questions import QuestionType, SamplingSettings
from ragas_dagster.tables import read_table


class LogQuestion(Record):
    question: str
    question_type: QuestionType
    asked: int
    """How many times."""
    row: int
    """Where it first stands in the log."""


class LogQuestions(Record):
    path: str | None = None
    questions: tuple[LogQuestion, ...] = ()
    dropped: dict[str, int] = {}
    """Rows of the log that were left out, by reason."""
    undated: int = 0
    """Rows that have no time, and so count as recent."""


def read_log(path: Path | None, settings: SamplingSettings, now: datetime | None = None) -> LogQuestions:
    if path is None:
        return LogQuestions()
    table = read_table(path)
    header, times = table.require("question"), read_times(table, settings.day_first)
    since = (now or datetime.now(UTC)) - timedelta(days=settings.days)
    first: dict[str, tuple[str, int]] = {}
    asked: Counter[str] = Counter()
    dropped: Counter[str] = Counter()
    for row, time in zip(table.rows, times, strict=True):
        text = " ".join(str(row.cells.get(header) or "").split())
        if time is not None and time.date() < since.date():
            dropped[f"older than {settings.days} days"] += 1
        elif (key := normalise_question(text)) in first:
            asked[key] += 1
            dropped["duplicate"] += 1
        elif asks_for_information(text):
            first[key], asked[key] = (text, row.number), 1
        else:
            dropped["chit-chat or vague"] += 1
    questions = (
        LogQuestion(question=text, question_type=question_type(text), asked=asked[key], row=row)
        for key, (text, row) in first.items()
    )
    return LogQuestions(path=str(path), questions=tuple(questions), dropped=dict(dropped), undated=times.count(None))
