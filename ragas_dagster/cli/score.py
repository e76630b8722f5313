"""`score`."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from ragas_dagster.analysis.gate import Outcome, max_failed
from ragas_dagster.analysis.notes import correction_notes
from ragas_dagster.api import read_answers, warn_of_failures, with_options
from ragas_dagster.cli.console import print_json, print_table, say
from ragas_dagster.cli.dry_run import describe_estimate
from ragas_dagster.cli.options import ColumnOption, JsonOption, ProjectOption, named_columns
from ragas_dagster.cli.printing import print_work
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.scores import Scores
from ragas_dagster.project import Project
from ragas_dagster.report.files import check_report_path, write_scores_report
from ragas_dagster.report.summary import metric_table
from ragas_dagster.scoring.judges import make_judge
from ragas_dagster.scoring.loop import estimate, score_samples
from ragas_dagster.storage.cache import Cache
from ragas_dagster.storage.tables import check_writable, columns_taken, to_answers, write_table

log = logging.getLogger(__name__)


def score(
    file: Annotated[Path, typer.Argument(help="A table of questions, answers, contexts and references.")],
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write each row with its scores.")] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the HTML report.")] = None,
    metrics: Annotated[str | None, typer.Option(metavar="A,B", help="By default all whose columns exist.")] = None,
    judge: Annotated[str | None, typer.Option(metavar="TYPE", help="local (the default), openai or tiered.")] = None,
    model: Annotated[str | None, typer.Option(metavar="NAME", help="The judge's model.")] = None,
    column: ColumnOption = None,
    qrels: Annotated[Path | None, typer.Option(metavar="FILE", help="TREC or BEIR judgments, by question id.")] = None,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Neither read nor write the cache.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Estimate requests, tokens and cost; send none.")] = False,
    project: ProjectOption = None,
    as_json: JsonOption = False,
) -> int:
    _check_outputs(file, out, report, qrels)
    found = Project.find(project)
    names = None if metrics is None else metrics.replace(",", " ").replace("，", " ").split()
    settings, cache = with_options(found.settings, names, judge, model), Cache() if no_cache else found.cache
    table = read_answers(file, settings, named_columns(column), qrels)
    work = (to_answers(table), make_judge(settings.judge, cache), cache, settings.metrics, table.name)
    if dry_run:
        needed = estimate(*work)
        if as_json:
            print_json(needed.model_dump())
        else:
            say(f"Judging takes {describe_estimate(needed, settings.judge)}")
        return 0
    scores = score_samples(*work, corrections=settings.corrections)
    if out:
        write_table(out, scores.to_rows())
    if report:
        write_scores_report(report, scores, found, file.name)
    ruling = max_failed(scores, settings.gate.max_failed)
    outcome = Outcome.INCONCLUSIVE if scores.stopped else ruling.outcome or Outcome.PASS
    warn_of_failures(scores)
    if any(settings.gate.checks.values()):
        log.warning("`score` applies no rule of the gate but max_failed. Use `run` or `compare` for the others.")
    if as_json:
        summary = {name: item.model_dump() for name, item in scores.summary.items()}
        counts = scores.model_dump(include={"skipped", "judged", "reused", "usage", "stopped", "judge_fingerprint"})
        counts |= {"notes": scores.notes, "columns": columns_taken(table), "judge_alone": scores.judge_alone}
        print_json({"outcome": outcome, "rows": len(scores.rows), "metrics": summary, "spread": scores.spread} | counts)
    else:
        _print_scores(scores)
        written = " and ".join(str(path) for path in (out, report) if path)
        say(f"Wrote {written}" if written else "Add --out FILE to keep the scores and claims of each row.")
    return outcome.exit_code


def _check_outputs(file: Path, out: Path | None, report: Path | None, qrels: Path | None) -> None:
    """Before any judging is paid for."""
    paths = [path.resolve() for path in (file, out, report, qrels) if path]
    if len(set(paths)) < len(paths):
        raise InputError("--out and --report would replace the input or each other. Name another file.")
    if out:
        check_writable(out)
    if report:
        check_report_path(report)


def _print_scores(scores: Scores) -> None:
    rows = metric_table(scores.summary, {})
    if spread := scores.spread:
        cells = ["Spread", *(f"{spread[name]:.3f}" if name in spread else "–" for name in scores.metrics)]
        rows = [[*row, cell] for row, cell in zip(rows, cells, strict=True)]
    print_table(rows)
    for reason in dict.fromkeys(scores.skipped.values()):
        names = [name for name, own in scores.skipped.items() if own == reason]
        if reason != "not chosen":
            say(f"{', '.join(names)} {'is' if len(names) == 1 else 'are'} skipped: {reason}.", "dim")
    if blind := sum(row.blind_reference for row in scores.rows):
        say(f"answer_correctness is against the judge's own answer where there is no reference ({blind}).", "dim")
    for note in correction_notes(scores):
        say(note.text())
    print_work(scores)
