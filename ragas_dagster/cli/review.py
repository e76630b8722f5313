"""`review`."""

from pathlib import Path
from typing import Annotated

import typer

from ragas_dagster.api import read_answers
from ragas_dagster.cli.console import say
from ragas_dagster.cli.options import ColumnOption, ProjectOption, named_columns
from ragas_dagster.core.errors import InputError
from ragas_dagster.inputs.traffic.archive import named_day
from ragas_dagster.project import Project
from ragas_dagster.project.ports import HOST, listen
from ragas_dagster.report.review import subjects
from ragas_dagster.report.review.desk import Desk
from ragas_dagster.report.review.server import serve
from ragas_dagster.storage.tables import to_answers


def review(
    ref: Annotated[
        str | None, typer.Argument(help="An evaluation, a commit or a file of answers; by default the latest run.")
    ] = None,
    day: Annotated[str | None, typer.Option(metavar="DATE", help="Review this day of monitored traffic.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="By default any that is free.")] = 0,
    by: Annotated[str | None, typer.Option(metavar="NAME", help="Who is reviewing; by default git's user.")] = None,
    column: ColumnOption = None,
    project: ProjectOption = None,
) -> None:
    opened, file = Project.open(project), Path(ref) if ref and Path(ref).is_file() else None
    if (ref and day) or (column and not file):
        raise InputError("Give one of REF and --day. --column is for a file of answers.")
    with listen(port, "--port") as listening:
        if file:
            samples = to_answers(read_answers(file, opened.settings, named_columns(column), None))
            subject = subjects.answers(opened, file, samples)
        elif day:
            subject = subjects.traffic(opened, named_day(opened.settings, "--day", day))
        else:
            subject = subjects.evaluation(opened, ref)
        desk = Desk(opened, subject, opened.person(by))
        say(f"Review {subject.name} at http://{HOST}:{listening.getsockname()[1]}/")
        say(f"Each verdict is saved at once in {opened.settings.corrections}. Press Ctrl-C to stop, and commit it.")
        serve(desk, listening)
