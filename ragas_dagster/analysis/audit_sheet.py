"""The sheet of an audit: what it asks, what it shows, and the marks that people leave on it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Record, Sample
from ragas_dagster.inputs.questions.sheets import SheetRow, match_key, parse_yes_no, read_rows
from ragas_dagster.project.settings.metrics import MetricSettings
from ragas_dagster.storage.tables.writing import EXCEL_CELL, write_form

if TYPE_CHECKING:
    from ragas_dagster.analysis.audit import Audit

GROUNDED, CORRECT = "grounded", "correct"

Votes = dict[str, dict[str, list[bool]]]
"""By column and then by item, what every expert said."""

_ALWAYS = {GROUNDED: "faithfulness", "relevant": "answer_relevancy", CORRECT: "answer_correctness"}
_COLUMN_OF = {metric: column for column, metric in _ALWAYS.items()} | {
    "faithfulness_with_context": "consistent",
    "context_recall": "covered",
    "citation_precision": "attributed",
    "citation_recall": "attributed",
}
_QUESTIONS = {
    GROUNDED: "the contexts bear out all that the answer says, even if it is off the point or false",
    "relevant": "the answer is about what was asked, even if it is wrong",
    CORRECT: "the answer is right, by the reference or by what you know",
    "consistent": "the contexts contradict nothing that the answer says",
    "covered": "the contexts hold all that the reference says",
    "attributed": "each statement of the answer cites contexts that bear it out, and no others",
}
_WIDTHS = {"history": 36, "question": 36, "answer": 50, "reference": 36, "contexts": 90, "comment": 30, "item": 20}
_GUIDE = """Read each question, its answer, and the contexts that the system had. Answer each column by itself.
{questions}
What you write under comment is kept with the result.
The rows are in random order. If you cannot do them all, work from the top, and do not skip the hard ones.
Leave the column item as it is. To read the sheet back: ragas-dagster audit SHEET"""
_ITEM = re.compile(r"(audit-[0-9a-f]{8})-\d+")


class Comment(Record):
    item: str
    question: str
    text: str


def asked_for(metric: str, settings: MetricSettings) -> dict[str, str]:
    """The columns of a sheet, each with the metric that measures it. That of `metric` comes first."""
    column = "meets" if metric in settings.rubrics else _COLUMN_OF.get(metric, CORRECT)
    return {column: metric} | {name: own for name, own in _ALWAYS.items() if name != column}


def write_audit_sheet(path: Path, audit: "Audit", settings: MetricSettings) -> None:
    rubric = settings.rubrics.get(audit.metric)
    questions = _QUESTIONS | ({"meets": f"it meets this: {rubric.criteria.rstrip('.')}"} if rubric else {})
    guide = "\n".join(f"Under {column}, write yes if {questions[column]}; otherwise no." for column in audit.asks)
    lines = [_line(name, item.shown, audit.asks) for name, item in audit.items.items() if item.shown]
    empty = [column for column in ("history", "reference") if not any(line[column] for line in lines)]
    rows = [{column: text for column, text in line.items() if column not in empty} for line in lines]
    fill_in, widths = (*audit.asks, "comment"), dict.fromkeys(audit.asks, 10) | _WIDTHS
    write_form(
        path, rows, widths=widths, fill_in=fill_in, choices=len(audit.asks), guide=_GUIDE.format(questions=guide)
    )


def read_marks(sheets: Sequence[Path], find: Callable[[str], "Audit | None"]) -> tuple["Audit", Votes, list[Comment]]:
    """The audit that the sheets belong to, which `find` gives by its id, and what people wrote."""
    audit: Audit | None = None
    votes: Votes = defaultdict(lambda: defaultdict(list))
    comments: dict[Comment, None] = {}
    for path in {path.resolve(): path for path in sheets}.values():
        rows, cast = read_rows(path, "an audit sheet", required=("item",)), set()
        experts = {header: column for column in (*_QUESTIONS, "meets") for header in _experts(rows, column)}
        remarks = [header for header in rows[0].table.headers if re.match(r"comment|备注", header, re.I)]
        for row in rows:
            item = row.text("item").lower()
            said = {(item, header, vote) for header in experts if (vote := row.yes_or_no(header)) is not None}
            if not item and not said:
                continue
            if audit is None and (match := _ITEM.fullmatch(item)):
                audit = find(match[1])
            if audit is None or item not in audit.items:
                problem = "is not of an audit drawn in this project" if audit is None else f"is not of {audit.id}"
                raise row.fault("item", f"{item[:40]!r} {problem}. Read one audit where it was drawn.")
            if match_key(row.text("question")) != match_key(question := audit.items[item].question):
                problem = "it belongs to another question. Was a column sorted alone, or the file saved as ANSI?"
                raise row.fault("item", problem)
            cast |= {mark for mark in said if experts[mark[1]] in (audit.asks or (CORRECT,))}
            comments |= {Comment(item=item, question=question, text=t): None for t in map(row.text, remarks) if t}
        for item, header, vote in sorted(cast):
            votes[experts[header]][item].append(vote)
    if audit is None:
        raise InputError(f"{sheets[0]}: the column item is empty. Keep it as it was written.")
    return audit, dict(votes), list(comments)


def _experts(rows: Sequence[SheetRow], column: str) -> list[str]:
    """A column such as "correct Mei" is a further expert's, unless it holds no yes or no."""
    named = (header for header in rows[0].table.headers if re.fullmatch(rf"{column}[\W_\d].*", header, re.I))
    own = [header for header in rows[0].table.headers if header.lower() == column]
    return [*own, *(header for header in named if any(parse_yes_no(row.text(header)) is not None for row in rows))]


def _line(item: str, sample: Sample, asks: Iterable[str]) -> Mapping[str, str]:
    contexts = "\n\n".join(
        f"[{number}] {context.text}" + (f" ({context.source})" if context.source else "")
        for number, context in enumerate(sample.contexts or (), 1)
    )
    texts = {
        "history": "\n".join(f"{turn.role}: {turn.content}" for turn in sample.history),
        "answer": sample.answer or "",
        "reference": sample.ground_truth or "",
        "contexts": contexts,
    }
    line = dict.fromkeys(("history", "question", *texts, *asks, "comment"), "")
    line |= {"question": sample.question, "item": item}
    # Text that is too long for a cell goes on in further columns.
    for name, text in texts.items():
        for part, start in enumerate(range(0, len(text), EXCEL_CELL // 2), 1):
            line[name if part == 1 else f"{name} (part {part})"] = text[start : start + EXCEL_CELL // 2]
    return line
