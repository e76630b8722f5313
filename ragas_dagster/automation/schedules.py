"""The monthly and quarterly jobs, and their schedules."""

import dagster as dg

from ragas_dagster.resources import ProjectResource


def definitions(project: ProjectResource) -> dg.Definitions:
    return dg.Definitions()
