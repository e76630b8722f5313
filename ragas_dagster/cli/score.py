"""`score`."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from ragas_dagster.cli.printing import print_table, print_work, say
from ragas_dagster.cli.running import JsonOption, ProjectOption, print_json
from ragas_dagster.errors import InputError

log = logging.getLogger(__name__)


def score(
    file: Annotated[Path, typer.Argument(help="A table of questions, answers, contexts and references.")],
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write each row with its scores.")] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the HTML report.")] = None,
    metrics: Annotated[str | None, typer.Option(metavar="A,B", help="By default all whose columns exist.")] = None,
    judge: Annotated[str | None, typer.Option(metavar="TYPE", help="The judge; by default local.")] = None,
    model: Annotated[str | None, typer.Option(metavar="NAME", help="The judge's model.")] = None,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Neither read nor write the cache.")] = False,
    project: ProjectOption = None,
    as_json: JsonOption = False,
) -> int:
    """Score recorded answers. Needs no project."""
    from ragas_dagster.analysis.gate import Outcome, max_failed
    from ragas_dagster.api import evaluate
    from ragas_dagster.project import Project
    from ragas_dagster.report.summary import metric_table
    from ragas_dagster.tables import check_writable, write_table

    if out:
        check_writable(out)
        if out.resolve() == file.resolve():
            raise InputError(f"--out {out} would replace the input. Name another file.")
    names = None if metrics is None else metrics.replace(",", " ").replace("，", " ").split()
    scores = evaluate(file, metrics=names, judge=judge, model=model, cache=not no_cache, project=project)
    if out:
        write_table(out, scores.to_rows())
    if report:
        from ragas_dagster.report.files import write_scores_report

        write_scores_report(report, scores, Project.find(project))
    ruling = max_failed(scores, Project.find(project).settings.gate.max_failed)
    if scores.failed_share:
        log.warning("%s", ruling.message)
    if as_json:
        summary = {name: item.model_dump() for name, item in scores.summary.items()}
        counts = scores.model_dump(include={"skipped", "judged", "reused", "usage", "judge_fingerprint"})
        print_json({"outcome": ruling.outcome, "rows": len(scores.rows), "metrics": summary, **counts})
    else:
        print_table(metric_table(scores.summary, {}))
        for name, reason in scores.skipped.items():
            if names is None:
                say(f"{name} is skipped: {reason}.", "dim")
        print_work(scores)
        say(f"Wrote {out}" if out else "Add --out FILE to keep the scores and claims of each row.")
    return (ruling.outcome or Outcome.PASS).exit_code
