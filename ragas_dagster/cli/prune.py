"""`prune`."""

from dataclasses import asdict
from typing import Annotated

import typer

from ragas_dagster.analysis.housekeeping import to_prune
from ragas_dagster.cli.console import print_json, say
from ragas_dagster.cli.options import JsonOption, ProjectOption
from ragas_dagster.integrations.tracking import Tracker
from ragas_dagster.orchestration.removal import remove_evaluations
from ragas_dagster.project import Project


def prune(
    keep: Annotated[int, typer.Option(metavar="N", min=1, help="Keep the latest N, and every baseline in use.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would go, and remove nothing.")] = False,
    project: ProjectOption = None,
    as_json: JsonOption = False,
) -> None:
    opened = Project.open(project)
    plan = to_prune(opened, keep)
    if plan.removed and not dry_run:
        # A tracking server that is only logged to keeps its record of old runs.
        ours = opened.settings.storage.in_mlflow or not Tracker(opened).configured_uri
        remove_evaluations(opened, plan.removed, from_mlflow=ours)
    if as_json:
        print_json(asdict(plan) | {"dry_run": dry_run})
        return
    removed, kept = ("Would remove", "Would keep") if dry_run else ("Removed", "Kept")
    for name in plan.removed:
        say(f"{removed} {name}")
    for name, why in plan.in_use.items():
        say(f"{kept} {name}: {why}")
    say(f"{removed} {len(plan.removed)}. {kept} the latest {len(plan.latest)}, and {len(plan.in_use)} in use.", "bold")
