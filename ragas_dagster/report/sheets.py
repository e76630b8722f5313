"""Review sheets as web pages: a list of them, and a form for each."""

import hashlib
from collections.abc import Mapping
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any

from ragas_dagster.analysis.audit import read_audit
from ragas_dagster.analysis.messages import Translator, read_catalog
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import digest
from ragas_dagster.inputs.questions.applying import Applied
from ragas_dagster.inputs.questions.history import EvalSetHistory
from ragas_dagster.inputs.questions.proposal import fillable, write_sheet
from ragas_dagster.inputs.questions.sheets import (
    SheetRow,
    UnansweredError,
    new_sheet,
    parse_yes_no,
    read_rows,
    review_folder,
)
from ragas_dagster.project import Project
from ragas_dagster.report.templates import templates

_KINDS = ("refresh", "references", "draft", "disagreements", "audit", "coverage")
_MOST_LISTED = 40


def kind_of(path: Path) -> str:
    return path.stem.partition("-")[0]


def named(project: Project, name: str) -> Path:
    if path := next((path for path in _sheets(project) if path.name == name), None):
        return path
    raise InputError(f"There is no sheet named {name[:80]}.")


def list_page(project: Project) -> str:
    decided, listed = _decided(project), []
    for path in _sheets(project)[:_MOST_LISTED]:
        keys = None
        if kind_of(path) not in ("audit", "coverage"):
            try:
                keys = [row.text("key") for row in read_rows(path, "a review sheet", ("key",))]
            except InputError:
                keys = None
        counts = keys and {"done": sum(key in decided for key in keys), "total": len(keys)}
        saved = datetime.fromtimestamp(path.stat().st_mtime, UTC)
        listed.append({"name": path.name, "kind": kind_of(path), "counts": counts, "saved": saved})
    return _render(project, listed=listed)


def sheet_page(project: Project, path: Path, applied: Applied | None = None, fault: str | None = None) -> str:
    shown = {"name": path.name, "kind": kind_of(path), "applied": applied, "fault": fault}
    if kind_of(path) == "audit":
        try:
            return _render(project, **shown, audit=read_audit(project, [path], keep=False))
        except UnansweredError:
            return _render(project, **shown)
    rows, decided = read_rows(path, "a review sheet", ("action", "approve", "key")), _decided(project)
    told = ("action", "question", "follow_ups", "reason", "traffic", "disputed", "reference_by")
    lines = [
        {name: row.text(name) for name in told}
        | {"name": _name(row)}
        | {"approve": parse_yes_no(row.text("approve")), "decided": decided.get(row.text("key"))}
        | {"cells": {header: str(row.row.cells.get(header) or "") for header in fillable(row.table.headers)}}
        for row in rows
    ]
    return _render(project, **shown, rows=lines, version=_version(path))


def fill_in(project: Project, path: Path, form: Mapping[str, Any]) -> Path:
    """Write a form's answers into its sheet. If someone else has saved that since, they go into a copy."""
    rows, lines = read_rows(path, "a review sheet", ("action", "approve", "key")), []
    for row in rows:
        cells = {header: row.row.cells.get(header) for header in row.table.headers}
        fields = {row.header("approve"): "approve"} | {header: header for header in fillable(row.table.headers)}
        typed = {header: form[key] for header, name in fields.items() if (key := f"{_name(row)}.{name}") in form}
        lines.append(cells | {header: text.replace("\r\n", "\n") for header, text in typed.items() if header})
    if form.get("version") != _version(path):
        path = new_sheet(project, f"{kind_of(path)}-filled", date.today())
    write_sheet(path, lines)
    return path


def _name(row: SheetRow) -> str:
    """Not its place, since rows may have been sorted or deleted after the form was drawn."""
    return row.text("key") or digest(row.text("action"), row.text("question"))[:12]


def _sheets(project: Project) -> list[Path]:
    """The latest first."""
    found = (path for path in review_folder(project).iterdir() if path.suffix in (".xlsx", ".csv", ".html"))
    ours = (
        path for path in found if kind_of(path) in _KINDS and (path.suffix == ".html") == (kind_of(path) == "coverage")
    )
    return sorted(ours, key=lambda path: path.stat().st_mtime, reverse=True)


def _decided(project: Project) -> dict[str, bool]:
    return {item.key: item.approved for item in EvalSetHistory.of(project.settings).change_log.decisions}


def _version(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16]


def _render(project: Project, **values: Any) -> str:
    t = Translator(project.settings.report.language, read_catalog("report/page/sheets.yaml"))
    blank = dict.fromkeys(("listed", "name", "applied", "fault", "audit", "rows"))
    return templates(t).get_template("sheets.html").render(blank | values, eval_set=project.settings.eval_set.name)
