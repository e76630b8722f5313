"""The project as a Dagster resource. The judge, the target and the tracker are all made from its settings."""

from pathlib import Path

import dagster as dg
from pydantic import Field, PrivateAttr

from ragas_dagster.project import Project


class ProjectResource(dg.ConfigurableResource):  # type: ignore[type-arg]
    """A ragas-dagster project, and the options of one run. None of them is required."""

    folder: str | None = Field(
        default=None, description="The folder of ragas.yaml. By default RAGAS_PROJECT, or the nearest."
    )
    commit: str | None = Field(
        default=None, description="The commit under test. By default RAGAS_COMMIT, or the checkout's."
    )
    baseline: str | None = Field(
        default=None, description="A commit, branch, evaluation id or scores file to compare with."
    )
    sample: int | None = Field(default=None, description="Ask only this many questions of the eval set.", ge=1)

    _project: Project | None = PrivateAttr(None)

    def open(self) -> Project:
        """The settings are read once for a run."""
        if self._project is None:
            self._project = Project.open(Path(self.folder) if self.folder else None)
        return self._project
