"""`demo`."""

import shlex
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from ragas_dagster.cli.console import say
from ragas_dagster.cli.monitor import print_monitored
from ragas_dagster.cli.options import VerboseOption
from ragas_dagster.cli.run import print_evaluation
from ragas_dagster.cli.sweep import print_sweep
from ragas_dagster.demo import DEFAULT_FOLDER, commit_regression, own_environment, write_demo
from ragas_dagster.demo.traffic import demo_week
from ragas_dagster.project import Project


def demo(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Where to write the project.")] = DEFAULT_FOLDER,
    verbose: VerboseOption = False,
) -> None:
    from ragas_dagster.orchestration.monitor import run_monitor
    from ragas_dagster.orchestration.pipeline import run_evaluation
    from ragas_dagster.orchestration.sweep import run_sweep
    from ragas_dagster.resources import ProjectResource

    with own_environment():
        for step in (write_demo, commit_regression):
            say(f'\nCommit "{step(folder)}"', "bold")
            print_evaluation(run_evaluation(ProjectResource(folder=str(folder.resolve())), verbose=verbose))
        say("\nA sweep over chunk size and top-k", "bold")
        project = Project.open(folder)
        # With this metric alone, the two evaluations have already paid for nearly every finding.
        settings = project.settings.changed({"metrics": {"names": ["answer_correctness"]}})
        print_sweep(run_sweep(replace(project, settings=settings), verbose=verbose))
        say("\nA week of production traffic, in which the index lost its sections on delivery", "bold")
        week = demo_week()
        run_monitor(ProjectResource(folder=str(folder.resolve())), week, verbose=verbose)
        print_monitored(project, week)
    program = sys.argv[0] if Path(sys.argv[0]).name == "ragas-dagster" else "ragas-dagster"
    say(f"\nSee them all in Dagster and MLflow: {shlex.join([program, 'ui', '--project', str(folder)])}")
