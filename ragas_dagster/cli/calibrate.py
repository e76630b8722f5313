"""`calibrate`."""

from pathlib import Path
from typing import Annotated

import typer

from ragas_dagster.analysis.labels import marked_in_project, marked_in_table, with_chances
from ragas_dagster.analysis.threshold import ThresholdFit, fit_threshold
from ragas_dagster.api import read_answers
from ragas_dagster.cli.console import print_json, say
from ragas_dagster.cli.options import ColumnOption, JsonOption, ProjectOption, named_columns
from ragas_dagster.core.errors import InputError
from ragas_dagster.project import SETTINGS_FILE, Project
from ragas_dagster.project.settings.writing import set_judge_setting


def calibrate(
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="[FILE]...", help="Further labelled answers, drawn at random.")
    ] = None,
    grounded: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="Where yes marks a grounded answer; by default grounded.")
    ] = None,
    hallucinated: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="Where yes marks an answer that is not grounded.")
    ] = None,
    column: ColumnOption = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the result, and change nothing.")] = False,
    project: ProjectOption = None,
    as_json: JsonOption = False,
) -> None:
    opened = Project.open(project)
    judge = opened.settings.judge
    if (grounded and hallucinated) or ((grounded or hallucinated or column) and not files):
        raise InputError("--grounded, --hallucinated and --column are about a FILE. Give only one of the first two.")
    if judge.type not in ("local", "tiered") or (judge.type == "tiered" and judge.first):
        raise InputError("Only the local judge has a threshold to fit. Measure another with `audit --mode all`.")
    marked = list(marked_in_project(opened))
    for file in files or ():
        table = read_answers(file, opened.settings, named_columns(column), None)
        marked += marked_in_table(table, hallucinated or grounded or "grounded", yes_is_grounded=not hallucinated)
    fit = fit_threshold(with_chances(opened, marked, judge.support_in_contexts), judge.support_in_contexts)
    adopted = fit.better and not dry_run
    if adopted and fit.after:
        set_judge_setting(opened.folder / SETTINGS_FILE, "faithfulness_threshold", fit.after)
    if as_json:
        print_json(fit.model_dump() | {"better": fit.better, "adopted": adopted})
    else:
        _print(fit, adopted=adopted)


def _print(fit: ThresholdFit, *, adopted: bool) -> None:
    say(f"Fitted on {fit.blind_labels} answers that were drawn at random, and {fit.other_labels} other labels.")
    say("Balanced accuracy on those answers, each left out of the fit in turn:")
    say(f"  {fit.accuracy_before:.2f} with today's threshold, {fit.before:g}")
    say(f"  {fit.accuracy_after:.2f} with a fitted one" + (f", {fit.after:g}" if fit.after else ""))
    say(f"  The gain is {fit.gain}.")
    if adopted:
        say(f"{SETTINGS_FILE} now has judge.faithfulness_threshold: {fit.after:g}. Commit it.", "bold green")
        say("The judge's fingerprint changes with it, so the next run scores its baseline again.")
    elif fit.better:
        say("The fitted threshold is better. Run this without --dry-run to adopt it.", "bold green")
    else:
        say("The fitted threshold is not clearly better, so the judge stays as it is.", "bold")
