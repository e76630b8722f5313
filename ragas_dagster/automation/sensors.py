"""Evaluating each new version of the system under test."""

import dagster as dg

from ragas_dagster.resources import ProjectResource


def definitions(project: ProjectResource) -> dg.Definitions:
    return dg.Definitions()
