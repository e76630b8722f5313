"""Dagster resources."""

from ragas_dagster.resources.project import ProjectResource
from ragas_dagster.resources.storage import RecordIOManager

__all__ = ["ProjectResource", "RecordIOManager"]
