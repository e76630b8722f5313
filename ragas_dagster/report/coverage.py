"""The coverage page: the topics of recent traffic, and what the eval set lacks."""

from pathlib import Path

from ragas_dagster.analysis.messages import Translator, read_catalog
from ragas_dagster.inputs.questions.coverage import Coverage, measure_coverage
from ragas_dagster.inputs.questions.log import LogQuestions
from ragas_dagster.inputs.questions.sheets import review_folder
from ragas_dagster.project import Project
from ragas_dagster.project.settings.report import Language
from ragas_dagster.report.templates import templates
from ragas_dagster.storage.files import write_text


def write_coverage(project: Project, log: LogQuestions, out: Path | None = None) -> Coverage:
    """Measure it, and write the page."""
    found = measure_coverage(project, log)
    page = out or review_folder(project) / f"coverage-{found.today}.html"
    write_text(page, coverage_html(found, project.name, project.settings.report.language))
    return found.model_copy(update={"page": str(page)})


def coverage_html(coverage: Coverage, title: str, language: Language) -> str:
    t = Translator(language, read_catalog("report/page/coverage.yaml"))
    return templates(t).get_template("coverage.html").render(coverage=coverage, title=title)
