"""The project as a Dagster resource."""

from pathlib import Path

import dagster as dg
from pydantic import Field

from ragas_dagster.core.errors import UserError
from ragas_dagster.project import Project
from ragas_dagster.resources.options import RunOptions
from ragas_dagster.resources.tags import CAUSE, tag_run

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
        # Dagster tells of a resource's error only under two of its own.
        if context.log and context.instance and context.run:
            context.log.error(str(error))
            tag_run(context.instance, context.run.run_id, {CAUSE: str(error)})
        raise
