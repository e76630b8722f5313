"""The report files of an evaluation."""

import logging
from pathlib import Path

from pydantic import ValidationError

from ragas_dagster.analysis.comparison import Acceptance
from ragas_dagster.analysis.diagnosis import diagnose
from ragas_dagster.analysis.history import acceptance_of
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Record
from ragas_dagster.core.scores import Scores
from ragas_dagster.project import Project
from ragas_dagster.report.assembly import Results, assemble
from ragas_dagster.report.causes import advice
from ragas_dagster.report.content import Content
from ragas_dagster.report.html import report_html
from ragas_dagster.report.junit import junit_xml
from ragas_dagster.report.labels import labels
from ragas_dagster.report.markdown import summary_markdown
from ragas_dagster.report.summary import next_steps
from ragas_dagster.storage.files import write_text
from ragas_dagster.storage.tables import write_table

log = logging.getLogger(__name__)


class Report(Record):
    files: tuple[str, ...]
    """Names in the evaluation's folder; the first is the one to read."""


def write_report(project: Project, evaluation: str, results: Results) -> Report:
    comparison, t = results.comparison, labels(project.settings.report.language)
    assert comparison is not None
    content, folder = assemble(project.name, results, project.settings), project.store.folder(evaluation)
    content = content.model_copy(update={"acceptance": acceptance_of(project, comparison)})
    steps = next_steps(comparison, advice(results.diagnosis, comparison, content.language), t)
    texts = {
        "report.html": report_html(content),
        # The store keeps the asset's own record as report.json.
        "report-data.json": content.model_dump_json() + "\n",
        "summary.md": summary_markdown(comparison, steps, t),
        "junit.xml": junit_xml(comparison),
    }
    for name, text in texts.items():
        write_text(folder / name, text)
    write_table(folder / "scores.jsonl", results.scores.to_rows())
    return Report(files=(*texts, "scores.jsonl"))


def show_acceptance(project: Project, acceptance: Acceptance) -> None:
    """Draw the stored report again, as it was but for the acceptance."""
    data = project.store.folder(acceptance.evaluation) / "report-data.json"
    try:
        content = Content.model_validate_json(data.read_bytes()).model_copy(update={"acceptance": acceptance})
    except (OSError, ValidationError):
        log.warning("%s cannot be read, so the report does not show the acceptance.", data)
        return
    write_text(data.with_name("report.html"), report_html(content))
    write_text(data, content.model_dump_json() + "\n")


def check_report_path(path: Path) -> None:
    """Refuse a name that cannot be written, before any judging is paid for."""
    if path.suffix.lower() not in (".html", ".htm", ".json"):
        raise InputError(f"--report {path}: end the name in .html, or in .json for the same content as JSON.")
    if path.is_dir():
        raise InputError(f"--report {path} is a folder. Name a file.")


def write_scores_report(path: Path, scores: Scores, project: Project, source: str | None = None) -> None:
    """The report of answers that were only scored: no gate, no baseline and no documents. `source` is its title."""
    check_report_path(path)
    content = assemble(source or project.name, Results(scores, diagnose(scores)), project.settings)
    write_text(path, content.model_dump_json() + "\n" if path.suffix.lower() == ".json" else report_html(content))
