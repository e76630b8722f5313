"""`refresh`."""

import logging
from datetime import date
from pathlib import Path
from shlex import quote
from typing import Annotated

import typer

from ragas_dagster.cli.console import print_json, print_table, say
from ragas_dagster.cli.options import (
    ColumnOption,
    DayFirstOption,
    DaysOption,
    EvalSetOption,
    JsonOption,
    LogOption,
    ProjectOption,
    SheetOption,
    project_with,
)
from ragas_dagster.core.errors import InputError
from ragas_dagster.inputs.questions.applying import Applied, apply_sheets
from ragas_dagster.inputs.questions.history import History
from ragas_dagster.inputs.questions.log import read_log
from ragas_dagster.inputs.questions.proposal import Proposal
from ragas_dagster.inputs.questions.reviews import review_refresh
from ragas_dagster.inputs.questions.sheets import check_new_sheet
from ragas_dagster.project import Project

log = logging.getLogger(__name__)


def refresh(
    query_log: LogOption = None,
    eval_set: EvalSetOption = None,
    strategy: Annotated[
        str | None, typer.Option(metavar="coverage|farthest", help="How to pick; by default coverage.")
    ] = None,
    days: DaysOption = None,
    day_first: DayFirstOption = None,
    column: ColumnOption = None,
    out: SheetOption = None,
    apply: Annotated[
        list[Path] | None, typer.Option(metavar="SHEET", help="Apply the approved rows. Repeat it for each copy.")
    ] = None,
    versions: Annotated[bool, typer.Option("--versions", help="List the versions of the eval set.")] = False,
    restore: Annotated[str | None, typer.Option(metavar="VERSION", help="Bring back a version.")] = None,
    project: ProjectOption = None,
    as_json: JsonOption = False,
) -> None:
    if sum(map(bool, (apply, versions, restore, strategy or out))) > 1:
        raise InputError("Give one of --apply, --versions and --restore, or the options of a proposal.")
    sampling, picking = {"days": days, "day_first": day_first}, {"strategy": strategy}
    opened = project_with(project, column, query_log=query_log, eval_set=eval_set, sampling=sampling, refresh=picking)
    if apply:
        print_applied(apply_sheets(opened, apply, date.today(), eval_set), as_json)
    elif versions or restore:
        _versions(opened, restore, as_json)
    else:
        check_new_sheet(out)
        settings = opened.settings
        questions = read_log(settings.query_log, settings.sampling, cache=opened.cache, columns=settings.columns)
        print_proposal(review_refresh(opened, questions, out), as_json)


def print_proposal(proposal: Proposal, as_json: bool, command: str = "refresh") -> None:
    if as_json:
        for note in proposal.notes:
            log.info("%s", note)
        print_json(proposal.model_dump(mode="json"))
        return
    parts = {"Add": proposal.add, "Retire": proposal.retire, "Needs a reference": proposal.reference}
    for title, items in parts.items():
        if items:
            say(f"{title} ({len(items)}):", "bold")
        for item in items:
            facts = (
                item.question_type,
                item.traffic is not None and f"traffic {item.traffic}",
                item.draft and "drafted",
            )
            say(f"  {item.question}  [{', '.join(str(fact) for fact in facts if fact)}]")
            for text in item.follow_ups:
                say(f"    → {text}")
    for note in proposal.notes:
        say(note, "dim")
    if proposal.covered_before is not None:
        before, after = proposal.covered_before, proposal.covered_after
        say(f"The set covers {before:.0%} of recent traffic; with every row approved, {after:.0%}.")
    if proposal.sheet:
        say(f"Fill in the column approve, then run: ragas-dagster {command} --apply {quote(proposal.sheet)}")
    else:
        say("There is nothing to review.")


def print_applied(applied: Applied, as_json: bool) -> None:
    if as_json:
        print_json(applied.model_dump(mode="json"))
        return
    say(applied.summary)
    for note in applied.notes:
        say(f"  {note}")
    for item in applied.disagreements:
        say(f"To settle: {item.question} {item.problem}", "bold yellow")
        for reference in item.references:
            say(f"  {reference.by}: {reference.text}")
    if applied.disagreement_sheet:
        say(f"Have one person fill in {applied.disagreement_sheet}, and apply it.")
    if applied.previous_version:
        undo = f"ragas-dagster refresh --restore {applied.previous_version} --eval-set {quote(applied.eval_set)}"
        say(f"Commit the change, or undo it with: {undo}")


def _versions(project: Project, restore: str | None, as_json: bool) -> None:
    history = History.of(project.settings)
    if restore:
        history.restore(restore)
    known = history.ledger.versions
    if as_json:
        print_json({"versions": [v.model_dump(mode="json") | {"file": str(history.copy_of(v.id))} for v in known]})
    elif restore:
        say(f"{history.eval_set} is now version {restore}.")
    elif known:
        print_table([("Version", "Kept (UTC)", "Note"), *((v.id, f"{v.time:%F %R}", v.note) for v in known)], left=3)
    else:
        say(f"No sheet has been applied to {history.eval_set}.")
