"""Metrics count what a judge found."""

from collections.abc import Iterable

from ragas_dagster.errors import InputError
from ragas_dagster.metrics import formulas
from ragas_dagster.metrics.registry import BUILT_IN, Findings, Metric, UnjudgedError
from ragas_dagster.settings.metrics import MetricSettings
from ragas_dagster.settings.reading import suggest

__all__ = ["BUILT_IN", "Findings", "Metric", "UnjudgedError", "check_names", "formulas", "known_metrics"]


def known_metrics(settings: MetricSettings) -> dict[str, Metric]:
    """Every metric that these settings can name."""
    return dict(BUILT_IN)


def check_names(names: Iterable[str], known: Iterable[str], origin: str) -> None:
    known = list(known)
    for name in names:
        if name not in known:
            raise InputError(f"{origin}: unknown metric {name}. {suggest(name, known)}")
