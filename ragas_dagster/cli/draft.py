"""`draft`."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from ragas_dagster.cli.console import print_json, say
from ragas_dagster.cli.options import EvalSetOption, JsonOption, ProjectOption, SheetOption, project_with
from ragas_dagster.cli.refresh import print_applied, print_proposal
from ragas_dagster.core.errors import InputError
from ragas_dagster.inputs.questions.applying import apply_sheets, apply_whole
from ragas_dagster.inputs.questions.reviews import review_draft
from ragas_dagster.inputs.questions.sheets import check_new_sheet


def draft(
    sheet: Annotated[Path | None, typer.Argument(help="With --apply: a proposal that has been reviewed.")] = None,
    size: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=2000, help="Questions to draft; by default sampling.size.")
    ] = None,
    apply: Annotated[bool, typer.Option("--apply", help="Without SHEET, take every draft with no review.")] = False,
    documents: Annotated[Path | None, typer.Option(metavar="DIR", help="The folder to draft from.")] = None,
    eval_set: EvalSetOption = None,
    out: SheetOption = None,
    project: ProjectOption = None,
    as_json: JsonOption = False,
) -> None:
    opened = project_with(project, documents=documents, eval_set=eval_set)
    if sheet:
        if not apply or size or documents or out:
            raise InputError("A SHEET is a reviewed proposal: give it with --apply, and with no option for drafting.")
        print_applied(apply_sheets(opened, [sheet], date.today(), eval_set), as_json)
        return
    check_new_sheet(out)
    proposal = review_draft(opened, size or opened.settings.sampling.size, date.today(), out)
    if not apply:
        print_proposal(proposal, as_json, "draft")
        return
    applied = apply_whole(opened, proposal)
    if as_json:
        print_json(proposal.model_dump(mode="json") | {"applied": applied.model_dump(mode="json")})
        return
    for note in proposal.notes:
        say(note)
    print_applied(applied, as_json=False)
    say("Nobody has reviewed these questions. Read them, commit the file, and go on with `ragas-dagster run`.")
