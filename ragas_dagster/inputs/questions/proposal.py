"""Proposed changes to an eval set, and the sheet on which people review them."""

import re
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any, get_args

from ragas_dagster.core.records import Record
from ragas_dagster.inputs.questions.history import Action
from ragas_dagster.inputs.questions.references import MODEL, PERSON, Reference, agreed, checksum
from ragas_dagster.inputs.questions.sheets import SheetRow, read_rows
from ragas_dagster.storage.tables import to_samples
from ragas_dagster.storage.tables.columns import fold_header, our_name
from ragas_dagster.storage.tables.samples import parse_flag
from ragas_dagster.storage.tables.writing import write_form

# A row's key holds checksums of its question and of a model's draft, which tell on reading what a person changed.
_KEY = re.compile(r"r-[0-9a-f]{8}-(?P<question>[0-9a-f]{6})(?:-(?P<draft>[0-9a-f]{6}))?")
_FURTHER_REFERENCE = re.compile(r"(?:reference|标准答案|参考答案)(?:[\s_:：(（-]+|(?=\d))(.+?)[)）]?", re.I)
_NOT_A_NAME = re.compile(r"(?:note|comment|source|url|link|page|file|date|check|status)s?|来源|出处|备注", re.I)
_LOST_CHARACTERS = re.compile(r"\?{3}|\ufffd")
_OF_THE_SHEET = {"action", "approve", "type", "traffic", "reason", "key", "evalset", "disputed", "followups"}
_READ_BY_NAME = {"question", "ground_truth", "source", "reference_by"}
_OF_THE_SET = "set: "
"""Stands before a header of the eval set that would mean something else on a sheet."""
_WIDTHS = {"action": 10, "approve": 9, "question": 46, "reference": 46, "source": 22, "traffic": 8, "reason": 56}
_WIDTHS |= {"disputed": 56, "follow_ups": 36}
_GUIDE = """Under approve, write yes or no. A row that is left empty changes nothing, and may be proposed again.
No to an addition means that it is never proposed again; no to a retirement keeps the question for good.
Traffic is the number of recent requests in the log that a question stands for.
A conversation is added or retired whole. Its later turns stand under follow_ups, one on each line.
Write the right answer under reference, where it stands under source, and your name under reference_by.
Other columns of the eval set are copied to it too. You can add must_pass, answerable or pinned, with yes or no.
A reference by "model" is a draft: check it. It stays marked as model-written unless you change it.
For a second opinion, add a column such as "reference Mei", or fill in a copy of this sheet.
Leave key and eval_set as they are. To apply: ragas-dagster refresh --apply SHEET"""


class Proposed(Record):
    question: str
    question_type: str
    reason: str
    id: str | None = None
    """Of a question that is in the set."""
    traffic: int | None = None
    """The recent rows of the log that it stands for."""
    draft: Reference | None = None
    follow_ups: tuple[str, ...] = ()
    """The later turns of the conversation that it opens."""
    cells: dict[str, str] = {}
    """For other columns of the eval set."""

    def row(self, action: Action, eval_set: str, extra: Mapping[str, str], **after_question: str) -> dict[str, Any]:
        """`extra` holds cells for other columns of the eval set."""
        draft = self.draft or Reference(text="", by="")
        key = f"r-{secrets.token_hex(4)}-{checksum(self.question)}"
        return {
            "action": action,
            "approve": "",
            "question": self.question,
            **after_question,
            **({"follow_ups": "\n".join(self.follow_ups)} if self.follow_ups else {}),
            "reference": draft.text,
            "source": draft.source,
            "reference_by": draft.by,
            **{
                header if _is_extra(header) else _OF_THE_SET + header: cell
                for header, cell in {**extra, **self.cells}.items()
            },
            "type": self.question_type,
            "traffic": self.traffic,
            "reason": self.reason,
            "key": f"{key}-{checksum(draft.text)}" if draft.by == MODEL else key,
            "eval_set": eval_set,
        }


class Proposal(Record):
    eval_set: str
    today: date
    size: int
    """Questions in the set."""
    add: tuple[Proposed, ...] = ()
    retire: tuple[Proposed, ...] = ()
    reference: tuple[Proposed, ...] = ()
    """Questions of the set that need a reference."""
    covered_before: float | None = None
    covered_after: float | None = None
    """The share of recent traffic that the set would cover with every row approved."""
    notes: tuple[str, ...] = ()
    sheet: str | None = None

    def rows(self, eval_set: str, extra_columns: Sequence[str] = ()) -> list[dict[str, Any]]:
        filled = {name for item in self.add for name in item.cells}
        empty = dict.fromkeys((header for header in extra_columns if our_name(header) not in filled), "")
        items = [(action, item) for action in get_args(Action) for item in getattr(self, action)]
        column = {"follow_ups": ""} if any(item.follow_ups for _, item in items) else {}
        return [item.row(action, eval_set, empty, **column) for action, item in items]


class Disagreement(Record):
    action: Action
    question: str
    question_type: str
    problem: str
    references: tuple[Reference, ...]
    extra: dict[str, str] = {}
    follow_ups: tuple[str, ...] = ()

    def row(self, eval_set: str) -> dict[str, Any]:
        """A row of the sheet on which one person settles it."""
        reason, draft = f"{self.problem} Have the last word.", agreed(self.references)
        about = self.model_dump(include={"question", "question_type", "follow_ups"})
        item = Proposed(**about, reason=reason, draft=draft)
        lines = (f"{r.by}: {r.text}" + (f" ({r.source})" if r.source else "") for r in self.references)
        return item.row(self.action, eval_set, self.extra, disputed="\n".join(lines))


class ReviewedRow(Record):
    """A row of a sheet, as a person left it."""

    key: str
    action: Action
    approved: bool | None
    question: str
    question_type: str
    references: tuple[Reference, ...]
    source: str
    """What a person wrote there, with a reference or without."""
    extra: dict[str, str]
    """What they wrote in any other column."""
    settles: bool
    """The row is from a list of disagreements, and its reference is the last word."""
    eval_set: str
    place: str
    follow_ups: tuple[str, ...] = ()


def write_sheet(path: Path, rows: Sequence[dict[str, Any]]) -> None:
    write_form(path, rows, widths=_WIDTHS, fill_in=("approve", "reference", "source", "reference_by"), guide=_GUIDE)


def fillable(headers: Sequence[str]) -> list[str]:
    """The columns of a sheet in which a reviewer writes, beside approve."""
    return [header for header in headers if our_name(header) in _READ_BY_NAME - {"question"} or _is_extra(header)]


def read_sheet(path: Path) -> list[ReviewedRow]:
    rows = read_rows(path, "a review sheet", required=("action", "approve", "key"))
    return [_reviewed(row) for row in rows if row.text("approve") or (row.text("action") and row.text("question"))]


def _reviewed(row: SheetRow) -> ReviewedRow:
    approved, action, question = row.yes_or_no("approve"), row.text("action").lower(), row.text("question")
    if action not in get_args(Action):
        raise row.fault("action", f"{action[:40]!r} is not add, retire or reference.")
    if not question:
        raise row.fault("question", "the question is empty. Put it back, or delete the row.")
    key = _KEY.fullmatch(row.text("key").lower())
    if row.text("key") and not key:
        raise row.fault("key", "this is not the key that was written. Put it back, or clear the cell.")
    reworded, draft = key and key["question"] != checksum(question), key["draft"] if key else None
    for header, cell in row.row.cells.items():
        # A user may well have typed "???", so a question that is as it was proposed is not suspect.
        suspect = reworded if header == row.header("question") else our_name(header)
        if suspect and _LOST_CHARACTERS.search(str(cell)):
            raise row.fault(header, "characters were lost when the sheet was saved. Save it as UTF-8 or .xlsx.")
    if reworded and action != "add":
        raise row.fault("question", "only a question to add can be reworded here. Put it back.")
    return ReviewedRow(
        key=key[0] if key else f"own-{action}-{checksum(question)}",
        action=action,  # type: ignore[arg-type]
        approved=approved,
        question=question,
        question_type=row.text("type").lower(),
        references=_references(row, draft),
        source="" if draft else row.text("source"),
        extra=_extra(row),
        settles=row.header("disputed") is not None,
        eval_set=row.text("eval_set"),
        place=f"{row.table.name}, row {row.row.number}",
        follow_ups=tuple(filter(None, map(str.strip, row.text("follow_ups").splitlines()))),
    )


def _references(row: SheetRow, draft: str | None) -> tuple[Reference, ...]:
    """The column reference, and any such as "reference Mei". `draft` is the checksum of what a model wrote there."""
    text, by = row.text("ground_truth"), row.text("reference_by")
    if draft == checksum(text):
        by = MODEL
    elif not by or (draft and by.lower() == MODEL):
        by = PERSON
    written = [(text, by), *((row.text(header), name) for header in row.table.headers if (name := _writer(header)))]
    return tuple(Reference(text=text, source=row.text("source"), by=by) for text, by in written if text)


def _writer(header: str) -> str | None:
    """Whose column a header such as "reference Mei" is."""
    further = _FURTHER_REFERENCE.fullmatch(header)
    if not further or our_name(header) or _NOT_A_NAME.fullmatch(further[1]):
        return None
    return PERSON if further[1].isdigit() else further[1]


def _is_extra(header: str) -> bool:
    return not (fold_header(header) in _OF_THE_SHEET or our_name(header) in _READ_BY_NAME or _writer(header))


def _extra(row: SheetRow) -> dict[str, str]:
    """The filled cells. One that would make the eval set unreadable is refused here, where it can be corrected."""
    cells = {header: text for header in filter(_is_extra, row.table.headers) if (text := row.text(header))}
    if cells:
        to_samples(replace(row.table, rows=[row.row]))
    try:
        parse_flag(row.text("pinned"))
    except ValueError as error:
        raise row.fault("pinned", str(error)) from None
    return {header.removeprefix(_OF_THE_SET): text for header, text in cells.items()}
