"""`run`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ragas_dagster.cli.printing import print_comparison, print_work, say
from ragas_dagster.cli.running import JsonOption, ProjectOption, VerboseOption, print_json
from ragas_dagster.errors import InputError

if TYPE_CHECKING:
    from ragas_dagster.pipeline import Evaluation

_SHOWN_CHARACTERS = 200


def run(
    baseline: Annotated[
        str | None, typer.Option(metavar="REF", help="A commit, branch, evaluation id or scores file.")
    ] = None,
    sample: Annotated[int | None, typer.Option(metavar="N", min=1, help="Ask only N questions.")] = None,
    commit: Annotated[
        str | None, typer.Option(metavar="HASH", help="The commit under test; by default RAGAS_COMMIT or HEAD.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Ask one question and show what was picked.")] = False,
    project: ProjectOption = None,
    as_json: JsonOption = False,
    verbose: VerboseOption = False,
) -> int:
    """Evaluate the system under test: replay, score, compare with the baseline, record in MLflow."""
    if dry_run:
        return _dry_run(project, as_json)
    from ragas_dagster.project import Project

    folder = Project.open(project).folder

    from ragas_dagster.pipeline import run_evaluation
    from ragas_dagster.resources import ProjectResource

    resource = ProjectResource(folder=str(folder), commit=commit, baseline=baseline, sample=sample)
    evaluation = run_evaluation(resource, verbose=verbose)
    if as_json:
        work = evaluation.scores.model_dump(include={"judged", "reused", "usage", "judge_fingerprint"})
        run_id = evaluation.tracked.run_id if evaluation.tracked else None
        places = {"evaluation": evaluation.id, "report": str(evaluation.report), "mlflow_run_id": run_id}
        print_json(evaluation.comparison.to_json() | work | places)
    else:
        print_evaluation(evaluation)
    return evaluation.comparison.outcome.exit_code


def print_evaluation(evaluation: "Evaluation") -> None:
    print_comparison(evaluation.comparison)
    print_work(evaluation.scores)
    say(f"Report: {evaluation.report}")
    if evaluation.tracked:
        say(f"MLflow run: {evaluation.tracked.run_id}")


def _dry_run(folder: Path | None, as_json: bool) -> int:
    from ragas_dagster.analysis.comparison import gate_metrics
    from ragas_dagster.project import Project
    from ragas_dagster.questions.eval_set import first_question
    from ragas_dagster.targets import ask_all, make_target, target_settings

    project = Project.open(folder)
    gate_metrics(project.settings)
    answers = ask_all(make_target(project), [first_question(project.settings)], target_settings(project))
    (sample,) = answers.samples
    if problem := sample.error or answers.version_error:
        raise InputError(f"Asked: {sample.question}\n{problem}")
    version = ", ".join(sorted(answers.versions)) or None
    if as_json:
        print_json(
            sample.model_dump(include={"question", "answer", "contexts", "latency_seconds"}) | {"version": version}
        )
        return 0
    say(f"Question: {sample.question}\nAnswer:   {sample.answer}\nVersion:  {version or 'not reported'}")
    if sample.latency_seconds is not None:
        say(f"Latency:  {sample.latency_seconds:.2f} s")
    say(f"Contexts: {'not asked for' if sample.contexts is None else len(sample.contexts)}")
    for rank, context in enumerate(sample.contexts or (), 1):
        text = " ".join(context.text.split())
        more = "…" if len(text) > _SHOWN_CHARACTERS else ""
        say(f"  {rank}. [{context.source or 'no source'}] {text[:_SHOWN_CHARACTERS]}{more}")
    return 0
