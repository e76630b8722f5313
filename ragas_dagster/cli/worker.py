"""`worker`."""

from typing import Annotated

import typer

from ragas_dagster.cli.running import ProjectOption


def worker(
    concurrency: Annotated[int, typer.Option(metavar="N", min=1, help="How many shards to judge at once.")] = 1,
    project: ProjectOption = None,
) -> None:
    """Judge shards of large evaluations, as a Celery worker."""
    from ragas_dagster.project import Project
    from ragas_dagster.resources.workers import work

    work(Project.open(project), concurrency)
