"""`audit`."""

import logging
from datetime import date
from pathlib import Path
from shlex import quote
from typing import Annotated

import typer

from ragas_dagster.analysis.audit import AuditResult, draw_audit, read_audit
from ragas_dagster.cli.console import print_json, say, shortened
from ragas_dagster.cli.options import JsonOption, ProjectOption, SheetOption, project_with
from ragas_dagster.core.errors import InputError, TrackingError
from ragas_dagster.integrations.tracking import Tracker
from ragas_dagster.integrations.tracking.audits import audit_figures, log_audit
from ragas_dagster.project import Project

log = logging.getLogger(__name__)


def audit(
    sheets: Annotated[
        list[Path] | None, typer.Argument(metavar="[SHEET]...", help="Filled sheets to read back.")
    ] = None,
    ref: Annotated[
        str | None, typer.Option("--from", metavar="REF", help="An evaluation, commit or scores file; else the latest.")
    ] = None,
    mode: Annotated[
        str | None, typer.Option(metavar="high|all", help="Draw from high scores, or from all to calibrate the judge.")
    ] = None,
    size: Annotated[int | None, typer.Option(metavar="N", min=1, help="Samples to draw; by default 50.")] = None,
    out: SheetOption = None,
    project: ProjectOption = None,
    as_json: JsonOption = False,
) -> int:
    opened = project_with(project, audit={"mode": mode, "size": size})
    if sheets:
        if ref or mode or size or out:
            raise InputError("--from, --mode, --size and --out are for drawing a sheet. Give them, or a SHEET to read.")
        return _read(opened, sheets, as_json)
    drawn = draw_audit(opened, date.today(), ref, out)
    for note in drawn.notes:
        log.warning("%s", note)
    if as_json:
        print_json(drawn.model_dump(include={"id", "sheet", "run", "mode", "notes"}) | {"drawn": len(drawn.items)})
    else:
        say(f"Drew {len(drawn.items)} samples of {drawn.run} into {drawn.sheet}")
        say(f"Have experts fill in {', '.join(drawn.asks)}, then run: ragas-dagster audit {quote(drawn.sheet)}")
    return 0


def _read(project: Project, sheets: list[Path], as_json: bool) -> int:
    result, tracker, run_id = read_audit(project, sheets), Tracker(project), None
    if project.root or tracker.configured_uri:
        try:
            run_id = log_audit(tracker, result)
        except TrackingError as error:
            log.warning("%s\nRead the sheet again to log it.", error)
    if as_json:
        facts = {"outcome": "pass" if result.passed else "fail", "message": result.message, "mode": result.audit.mode}
        lists = result.model_dump(include={"disputed", "notes", "column", "comments"})
        print_json(facts | audit_figures(result) | lists | {"mlflow_run_id": run_id})
    else:
        _print(result)
        if run_id:
            say(f"MLflow run: {run_id}")
    return 0 if result.passed else 1


def _print(result: AuditResult) -> None:
    drawn = result.audit
    say(f"{result.judged} of the {len(drawn.items)} samples from {drawn.run} have a verdict.")
    say(f"  Experts said yes under {result.column}: {result.expert_rate}")
    say(f"  The judge's {drawn.metric} on the same samples: {result.judge_mean:.2f}")
    if found := result.calibration:
        kappa = "undefined, since every verdict is the same" if found.kappa is None else f"{found.kappa:.2f}"
        say(f"  Kappa, with yes taken as above {drawn.above:g}: {kappa}")
        if found.suggested_threshold is not None:
            say(f"  Suggested threshold: {found.suggested_threshold:.3g} (kappa {found.suggested_kappa:.2f})")
        say(f"  The judge's mean over all {len(drawn.population)} samples: {found.uncorrected_mean:.2f}")
        say(f"  Corrected mean: {found.corrected_mean}")
        say(f"  Bias: {found.bias}")
    say(result.message, "bold green" if result.passed else "bold red")
    for column, aspect in result.aspects.items():
        judge = "" if aspect.judge_mean is None else f"; the judge's {aspect.metric} is {aspect.judge_mean:.2f}"
        say(f"  Under {column}, of {aspect.judged} samples: {aspect.expert_rate}{judge}")
    for question in result.disputed:
        say(f"  scored high, found wrong: {question}")
    for comment in result.comments:
        say(f"  on “{shortened(comment.question, 60)}”: {comment.text}")
    for note in result.notes:
        say(f"  {note}", "dim")
