"""Options that several commands share."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from ragas_dagster.core.errors import InputError
from ragas_dagster.project import Project
from ragas_dagster.storage.tables import check_columns

ProjectOption = Annotated[
    Path | None, typer.Option("--project", metavar="DIR", help="The folder of ragas.yaml; by default the nearest.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
VerboseOption = Annotated[bool, typer.Option("--verbose", "-v", help="Show Dagster's log.")]
JunitOption = Annotated[Path | None, typer.Option(metavar="FILE.xml", help="Write the gate's rulings as JUnit XML.")]
MarkdownOption = Annotated[Path | None, typer.Option(metavar="FILE.md", help="Write a summary for a pull request.")]
LogOption = Annotated[Path | None, typer.Option("--log", metavar="FILE", help="The query log.")]
EvalSetOption = Annotated[Path | None, typer.Option(metavar="FILE", help="The eval set.")]
DaysOption = Annotated[int | None, typer.Option(metavar="N", min=1, help="Days of the log that count; by default 90.")]
DayFirstOption = Annotated[
    bool | None, typer.Option("--day-first/--month-first", help="How to read a date such as 01/02/2026.")
]
SheetOption = Annotated[Path | None, typer.Option(metavar="FILE", help="The sheet to write, .xlsx or .csv.")]
ColumnOption = Annotated[
    list[str] | None,
    typer.Option("--column", metavar="OURS=THEIRS", help="Name a column, or a path such as question=inputs.text."),
]


def named_columns(options: list[str] | None) -> dict[str, str]:
    columns: dict[str, str] = {}
    for option in options or ():
        ours, sign, theirs = option.partition("=")
        if not sign or ours in columns:
            raise InputError(f"--column {option}: write OURS=THEIRS, such as question=prompt, once for each of ours.")
        columns[ours] = theirs
    return check_columns(columns)


def project_with(folder: Path | None, column: list[str] | None = None, **options: Any) -> Project:
    """The project, if there is one, with the options that were given laid over its settings."""
    project = Project.find(folder)
    columns = {"columns": project.settings.columns | named_columns(column)}
    return replace(project, settings=project.settings.changed(_given(options) | columns))


def _given(options: dict[str, Any]) -> dict[str, Any]:
    return {name: _given(v) if isinstance(v, dict) else v for name, v in options.items() if v is not None}
