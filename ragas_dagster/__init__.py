"""RAG evaluation as a Dagster lineage graph. Importing this package loads nothing heavy."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ragas_dagster.api import aevaluate, evaluate
    from ragas_dagster.errors import InputError
    from ragas_dagster.findings import Evidence
    from ragas_dagster.judges.local.verifier import Support, Verifier
    from ragas_dagster.metrics.custom import metric
    from ragas_dagster.scores import Scores
    from ragas_dagster.text.statements import Statement

__all__ = ["Evidence", "InputError", "Scores", "Statement", "Support", "Verifier", "aevaluate", "evaluate", "metric"]

_HOMES = {
    "Evidence": "findings",
    "InputError": "errors",
    "Scores": "scores",
    "Statement": "text.statements",
    "Support": "judges.local.verifier",
    "Verifier": "judges.local.verifier",
    "aevaluate": "api",
    "evaluate": "api",
    "metric": "metrics.custom",
}

# Each of these libraries calls home by default. A value that the user has set wins.
for _name, _value in {
    "DAGSTER_DISABLE_TELEMETRY": "1",
    "GX_ANALYTICS_ENABLED": "false",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "MLFLOW_MODEL_CATALOG_URI": "",
    "ORT_DISABLE_TELEMETRY": "1",
}.items():
    os.environ.setdefault(_name, _value)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
