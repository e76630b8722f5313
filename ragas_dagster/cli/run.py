"""`run`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ragas_dagster.analysis.dry_run import try_project
from ragas_dagster.cli.console import print_json, say
from ragas_dagster.cli.dry_run import print_dry_run
from ragas_dagster.cli.options import JsonOption, JunitOption, MarkdownOption, ProjectOption, VerboseOption
from ragas_dagster.cli.printing import check_views, print_comparison, print_work, write_views
from ragas_dagster.core.errors import InputError
from ragas_dagster.project import Project
from ragas_dagster.report.files import check_report_path
from ragas_dagster.storage.files import replacing

if TYPE_CHECKING:
    from ragas_dagster.orchestration.pipeline import Evaluation


def run(
    baseline: Annotated[
        str | None, typer.Option(metavar="REF", help="A commit, branch, evaluation, MLflow run id or scores file.")
    ] = None,
    sample: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Ask only N questions, and every must-pass one.")
    ] = None,
    commit: Annotated[
        str | None, typer.Option(metavar="HASH", help="The commit under test; by default RAGAS_COMMIT or HEAD.")
    ] = None,
    name: Annotated[
        str | None, typer.Option("--evaluation", metavar="NAME", help="Name the evaluation, or resume one by its id.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Ask one question and show what was picked.")] = False,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the report here, as .html or .json.")
    ] = None,
    junit: JunitOption = None,
    markdown: MarkdownOption = None,
    project: ProjectOption = None,
    as_json: JsonOption = False,
    verbose: VerboseOption = False,
) -> int:
    opened = Project.open(project)
    if dry_run and report:
        raise InputError("--dry-run makes no report. Leave out one of the two options.")
    if dry_run:
        print_dry_run(try_project(opened), opened.settings.judge, as_json)
        return 0
    check_views(junit, markdown)
    if report:
        check_report_path(report)

    from ragas_dagster.orchestration.pipeline import run_evaluation
    from ragas_dagster.resources import ProjectResource

    resource = ProjectResource(folder=str(opened.folder), commit=commit, baseline=baseline, sample=sample)
    evaluation = run_evaluation(resource, name, verbose=verbose)
    write_views(evaluation.comparison, junit, markdown, evaluation.advice)
    if report:
        stored = (
            evaluation.report.with_name("report-data.json") if report.suffix.lower() == ".json" else evaluation.report
        )
        with replacing(report) as scratch:
            scratch.write_bytes(stored.read_bytes())
        evaluation = replace(evaluation, report=report.resolve())
    if as_json:
        work = evaluation.scores.model_dump(include={"judged", "reused", "usage", "judge_fingerprint"})
        run_id = evaluation.tracked.run_id if evaluation.tracked else None
        places = {"evaluation": evaluation.id, "report": str(evaluation.report), "mlflow_run_id": run_id}
        print_json(evaluation.comparison.to_json() | work | places | {"advice": evaluation.advice})
    else:
        print_evaluation(evaluation)
    return evaluation.comparison.outcome.exit_code


def print_evaluation(evaluation: "Evaluation") -> None:
    print_comparison(evaluation.comparison, evaluation.advice)
    print_work(evaluation.scores)
    say(f"Report: {evaluation.report}")
    if evaluation.tracked:
        say(f"MLflow run: {evaluation.tracked.run_id}")
