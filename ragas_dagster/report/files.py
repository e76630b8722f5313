"""The report files of an evaluation."""

from pathlib import Path

from ragas_dagster.analysis.baselines import baseline_of, history
from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.analysis.diagnosis import Diagnosis, diagnose
from ragas_dagster.documents.records import Precheck
from ragas_dagster.errors import InputError
from ragas_dagster.files import write_text
from ragas_dagster.project import Project
from ragas_dagster.records import EvalSet, Record
from ragas_dagster.report.assembly import Results, assemble
from ragas_dagster.report.html import report_html
from ragas_dagster.report.junit import junit_xml
from ragas_dagster.report.labels import Labels
from ragas_dagster.report.markdown import summary_markdown
from ragas_dagster.report.summary import next_steps
from ragas_dagster.scores import Scores
from ragas_dagster.tables import write_table


class Report(Record):
    files: tuple[str, ...]
    """Names in the evaluation's folder; the first is the one to read."""


def write_report(
    project: Project,
    evaluation: str,
    scores: Scores,
    comparison: Comparison,
    diagnosis: Diagnosis,
    eval_set: EvalSet,
    precheck: Precheck,
) -> Report:
    baseline = baseline_of(project, comparison)
    results = Results(scores, diagnosis, comparison, baseline, history(project), eval_set, precheck)
    content, folder = assemble(project.name, results, project.settings), project.store.folder(evaluation)
    texts = {
        "report.html": report_html(content),
        # The store keeps this asset's own record as report.json.
        "report-data.json": content.model_dump_json() + "\n",
        "summary.md": advised_summary(comparison, diagnosis),
        "junit.xml": junit_xml(comparison),
    }
    for name, text in texts.items():
        write_text(folder / name, text)
    write_table(folder / "scores.jsonl", scores.to_rows())
    return Report(files=(*texts, "scores.jsonl"))


def advised_summary(comparison: Comparison, diagnosis: Diagnosis) -> str:
    """The summary, with a next step for each of the costliest causes."""
    words = Labels("en")
    advice = [
        f"{words(f'cause.{item.cause}')} ({words('questions', n=len(item.samples))}): {words(f'step.{item.steps[0]}')}"
        for item in diagnosis.causes
        if item.steps
    ]
    return summary_markdown(comparison, next_steps(comparison, advice))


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
