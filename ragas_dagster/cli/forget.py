"""`forget`."""

from typing import Annotated

import typer

from ragas_dagster.analysis.history import read_history
from ragas_dagster.analysis.housekeeping import in_use, to_forget
from ragas_dagster.cli.console import print_json, say
from ragas_dagster.cli.options import JsonOption, ProjectOption
from ragas_dagster.orchestration.removal import remove_evaluations
from ragas_dagster.project import Project


def forget(
    ref: Annotated[str, typer.Argument(help="An evaluation id, an MLflow run id, or a commit with one evaluation.")],
    project: ProjectOption = None,
    as_json: JsonOption = False,
) -> None:
    opened = Project.open(project)
    name = to_forget(opened, ref)
    use = in_use(opened, read_history(opened)).get(name)
    remove_evaluations(opened, [name], from_mlflow=True)
    if as_json:
        print_json({"evaluation": name, "was_in_use": use})
        return
    say(f"{name} is forgotten.")
    if use:
        say(f"It was in use ({use}), so the next run may be compared with another, or with none.", "yellow")
