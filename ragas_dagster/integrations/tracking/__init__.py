"""Evaluations as MLflow runs."""

from ragas_dagster.analysis.history import TrackedRun
from ragas_dagster.integrations.tracking.client import Tracker
from ragas_dagster.integrations.tracking.runs import log_evaluation, log_missing_evaluations

__all__ = ["TrackedRun", "Tracker", "log_evaluation", "log_missing_evaluations"]
