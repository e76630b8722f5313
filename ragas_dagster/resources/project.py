"""The project as a Dagster resource."""

from pathlib import Path
from typing import NoReturn, cast

import dagster as dg
from pydantic import Field

from ragas_dagster.core.errors import UserError
from ragas_dagster.project import Project
from ragas_dagster.resources.options import RunOptions

RagasProject = dg.ResourceParam[Project]
"""The type of the parameter `ragas`, by which an asset gets the project."""


class ProjectResource(dg.ConfigurableResource, RunOptions):  # type: ignore[type-arg]
    """Where the project is, and the options of a run that does not set its own."""

    folder: str | None = Field(
        default=None, description="The folder of ragas.yaml. By default RAGAS_PROJECT, or the nearest."
    )

    def open(self) -> Project:
        return Project.open(Path(self.folder) if self.folder else None)


@dg.resource(required_resource_keys={"project", "judge", "storage", "tracking"})
def ragas_project(context: dg.InitResourceContext) -> Project:
    """The project, read once for a run. Its judge and storage are set here, so that all assets have the same."""
    resources = context.resources
    try:
        project: Project = resources.judge.apply(resources.storage.apply(resources.project.open()))
        return resources.tracking.apply(project) if project.settings.storage.in_mlflow else project
    except UserError as error:
        if context.run is None:  # A tick of a schedule or a sensor.
            raise
        return cast(Project, _Unopened(error))


class _Unopened:
    """Dagster buries the error of a resource under two of its own. So it is kept for the first step to raise."""

    def __init__(self, error: UserError) -> None:
        self._error = error

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(name) if name.startswith("_") else self._error
