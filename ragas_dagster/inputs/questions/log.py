"""From a query log to the distinct, recent requests for information in it."""

import hashlib
import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta
from itertools import compress
from pathlib import Path
from zoneinfo import ZoneInfo

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Record, normalise_question
from ragas_dagster.inputs.questions.classification import asks_for_information, question_type
from ragas_dagster.inputs.questions.conversations import LOG_COLUMNS, Scripts, follow_ups, openings
from ragas_dagster.inputs.questions.dates import date_column, read_dates
from ragas_dagster.inputs.questions.masking import mask, tidy
from ragas_dagster.project.settings.questions import QuestionType, SamplingSettings
from ragas_dagster.storage.cache import Cache
from ragas_dagster.storage.tables import Table, account, read_table

logger = logging.getLogger(__name__)


class LogQuestion(Record):
    question: str
    """With personal details masked."""
    question_type: QuestionType
    asked: int
    """How many times."""
    weight: float
    """The rows of the log that it stands for: more than `asked` when the log was sampled."""
    row: int
    """Where it first stands in the log."""
    failed: float = 0
    """Its requests in monitored traffic that were refused, had no relevant context or got a thumbs down."""
    follow_ups: tuple[str, ...] = ()
    """What the user went on to ask in a conversation that opened with it."""


class LogQuestions(Record):
    path: str | None = None
    today: date | None = None
    questions: tuple[LogQuestion, ...] = ()
    dropped: dict[str, int] = {}
    """Rows of the log that were left out, by reason. Estimated when the log was sampled."""
    undated: int = 0
    """Rows that have no time, and so count as recent."""
    sampled: bool = False
    stale: bool = False
    """The log has nothing recent, and these are the questions of its own last days."""
    notes: tuple[str, ...] = ()

    @property
    def traffic(self) -> float:
        return sum(item.weight for item in self.questions)

    @property
    def left_out(self) -> str:
        return ", ".join(f"{count} {reason}" for reason, count in self.dropped.items())


def read_log(
    path: Path | None,
    settings: SamplingSettings,
    today: date | None = None,
    cache: Cache | None = None,
    columns: Mapping[str, str] | None = None,
) -> LogQuestions:
    """With a cache, a log that has not changed is read once a day."""
    today = today or datetime.now(ZoneInfo(settings.timezone)).date()
    if path is None:
        return LogQuestions(today=today)
    if cache is None or not path.is_file():
        return _read(path, settings, today, columns)
    with path.open("rb") as file:
        content = hashlib.file_digest(file, "sha256").hexdigest()
    key = Cache.key("log", path, content, settings.model_dump(), today, columns or {})
    if stored := cache.get(key):
        return LogQuestions.model_validate_json(stored)
    found = _read(path, settings, today, columns)
    cache.put(key, found.model_dump_json().encode())
    return found


def require_questions(log: LogQuestions, purpose: str) -> None:
    if log.path is None:
        raise InputError(f"There is no query log for {purpose}. Set query_log in ragas.yaml, or give --log.")
    if not log.questions:
        raise InputError(f"{log.path} has no recent request for information (rows left out: {log.left_out}).")


def _read(path: Path, settings: SamplingSettings, today: date, columns: Mapping[str, str] | None) -> LogQuestions:
    table = read_table(path, only=LOG_COLUMNS, usual=columns)
    logger.info("%s", account(table))
    dates = read_dates(table, date_column(table), settings)
    undated, window, tomorrow = dates.count(None), timedelta(days=settings.days), today + timedelta(days=1)
    ahead = sum(day > tomorrow for day in dates if day)
    # A few mistyped years do not make a log that ended a recent one.
    last = tomorrow if ahead <= (len(dates) - undated) / 10 else date.max
    newest = max((day for day in dates if day and day <= last), default=today)
    stale = newest < today - window
    since = (newest if stale else today) - window
    recent = [day is None or day >= since for day in dates]
    opening, scripts = openings(table, recent)
    asked, first_row = _count(table, opening)
    questions, small_talk, sampled = _sample(asked, first_row, scripts, settings)
    dropped = {
        f"older than {settings.days} days": recent.count(False),
        "follow-up": sum(recent) - asked.total(),
        "chit-chat or vague": small_talk,
        "duplicate": 0 if sampled else asked.total() - small_talk - len(questions),
    }
    notes = {
        f"{path} has no dates, so all of it counts as recent. If a column holds them, name it timestamp.": (
            undated == len(dates)
        ),
        f"{undated:,} rows of {path} have no date, and count as recent.": 0 < undated < len(dates),
        f"{ahead:,} rows of {path} are dated after today, and count as recent. Are day and month swapped?": ahead > 0,
        f"{path} ends on {newest}, so its own last {settings.days} days are used. Export a newer log.": stale,
        f"{path} has {len(asked):,} distinct recent entries; a weighted sample of them stands for the rest.": sampled,
    }
    return LogQuestions(
        path=str(path),
        today=today,
        questions=tuple(questions),
        dropped={reason: count for reason, count in dropped.items() if count},
        undated=undated,
        sampled=sampled,
        stale=stale,
        notes=tuple(note for note, holds in notes.items() if holds),
    )


def _count(table: Table, recent: Sequence[bool]) -> tuple[Counter[str], dict[str, int]]:
    """How often each text stands in the recent rows, and where it first does."""
    header = table.require("question")
    asked: Counter[str] = Counter()
    first_row: dict[str, int] = {}
    for row in compress(table.rows, recent):
        value = row.cells.get(header)
        if isinstance(value, list | dict):
            raise table.fault(row, header, "expected the text of a question, and found a list or an object.")
        text = "" if value is None else " ".join(str(value).split())
        asked[text] += 1
        first_row.setdefault(text, row.number)
    return asked, first_row


def _sample(
    asked: Counter[str], first_row: dict[str, int], scripts: Scripts, settings: SamplingSettings
) -> tuple[list[LogQuestion], int, bool]:
    """The questions, the rows of chit-chat, and whether the questions are a sample.

    This is priority sampling (Duffield, Lund and Thorup): frequent questions are always kept, and the weights of any
    subset add up to an unbiased estimate of its traffic. As a log grows, its sample changes little.
    """
    spellings: dict[str, list[tuple[str, str]]] = {}
    small_talk, threshold = [], 0.0
    priorities = ((count / _uniform(text, settings.seed), text) for text, count in asked.items())
    for priority, text in sorted(priorities, reverse=True):
        if len(spellings) == settings.max_questions:
            threshold = priority
            break
        if asks_for_information(text) and asks_for_information(masked := mask(tidy(text))):
            spellings.setdefault(normalise_question(masked), []).append((text, masked))
        else:
            small_talk.append(text)
    questions = []
    for group in spellings.values():
        _, usual = min(group, key=lambda pair: (-asked[pair[0]], pair[1]))
        questions.append(
            LogQuestion(
                question=usual,
                question_type=question_type(usual),
                asked=sum(asked[text] for text, _ in group),
                weight=sum(max(asked[text], threshold) for text, _ in group),
                row=min(first_row[text] for text, _ in group),
                follow_ups=follow_ups(scripts, (text for text, _ in group)),
            )
        )
    left_out = round(sum(max(asked[text], threshold) for text in small_talk))
    return sorted(questions, key=lambda item: item.row), left_out, threshold > 0


def _uniform(text: str, seed: int) -> float:
    """A random number above 0 and up to 1 that is the same for this text in every log."""
    return (int.from_bytes(hashlib.blake2b(f"{seed}:{text}".encode(), digest_size=6).digest()) + 1) / 2**48
