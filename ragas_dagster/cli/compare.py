"""`compare`."""

from pathlib import Path
from typing import Annotated

import typer

from ragas_dagster.analysis.baselines import compare_two
from ragas_dagster.analysis.sweep.existing import rank_existing
from ragas_dagster.cli.console import print_json, say
from ragas_dagster.cli.options import JsonOption, JunitOption, MarkdownOption, ProjectOption
from ragas_dagster.cli.printing import check_views, print_comparison, write_views
from ragas_dagster.cli.sweep import MetricOption, print_ranking
from ragas_dagster.core.errors import InputError
from ragas_dagster.project import Project
from ragas_dagster.report.sweep import ranking_html
from ragas_dagster.storage.files import write_text


def compare(
    base: Annotated[str, typer.Argument(help="The baseline: a scores file, an evaluation, a commit or a branch.")],
    new: Annotated[str, typer.Argument(help="The run to judge, named in the same way.")],
    more: Annotated[list[str] | None, typer.Argument(help="Further runs. Then all are ranked, with no gate.")] = None,
    metric: MetricOption = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write the ranking as a page.")] = None,
    preset: Annotated[str | None, typer.Option(metavar="NAME", help="The gate's preset: ci or release.")] = None,
    junit: JunitOption = None,
    markdown: MarkdownOption = None,
    project: ProjectOption = None,
    as_json: JsonOption = False,
) -> int:
    opened = Project.find(project)
    if more:
        if preset or junit or markdown:
            raise InputError("--preset, --junit and --markdown are for the gate, which compares two runs.")
        return _rank(opened, [base, new, *more], metric, report, as_json=as_json)
    if metric or report:
        raise InputError("--metric and --report are for a ranking, which takes three runs or more.")
    check_views(junit, markdown)
    result = compare_two(opened, base, new, {"preset": preset} if preset else None)
    write_views(result, junit, markdown)
    if as_json:
        print_json(result.to_json())
    else:
        print_comparison(result, by_type=True)
    return result.outcome.exit_code


def _rank(project: Project, refs: list[str], metric: str | None, report: Path | None, *, as_json: bool) -> int:
    if report and (report.suffix.lower() not in (".html", ".htm") or report.is_dir()):
        raise InputError(f"--report {report}: name a file that ends in .html.")
    ranking = rank_existing(project, refs, metric)
    if report:
        write_text(report, ranking_html(ranking, project))
    if as_json:
        print_json(ranking.to_json() | {"report": str(report) if report else None})
    else:
        print_ranking(ranking)
        if report:
            say(f"Report: {report}")
    return ranking.exit_code
