"""RAG evaluation as a Dagster lineage graph. Importing this package loads nothing heavy."""

import os
import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

from ragas_dagster.core.moved import MovedModule

if TYPE_CHECKING:
    from ragas_dagster.analysis.gate import GateRule, Outcome, Ruling, Runs
    from ragas_dagster.api import aevaluate, evaluate
    from ragas_dagster.core.errors import InputError
    from ragas_dagster.core.findings import Claim, Evidence, Failed, Grounding, NotApplicable, Verdict
    from ragas_dagster.core.records import Context, Sample
    from ragas_dagster.core.scores import Scores
    from ragas_dagster.gating import GateResult, compare, run
    from ragas_dagster.inputs.documents.readers.protocol import DocumentReader, ExtractedPage, Extraction
    from ragas_dagster.inputs.documents.status import Loss, Place
    from ragas_dagster.inputs.targets.protocol import Reply, Target, TargetError
    from ragas_dagster.language.text.statements import Statement
    from ragas_dagster.scoring.judges.local.verifier import Support, Verifier
    from ragas_dagster.scoring.judges.protocol import Judge
    from ragas_dagster.scoring.metrics.definition import metric

__all__ = [
    "Claim",
    "Context",
    "DocumentReader",
    "Evidence",
    "ExtractedPage",
    "Extraction",
    "Failed",
    "GateResult",
    "GateRule",
    "Grounding",
    "InputError",
    "Judge",
    "Loss",
    "NotApplicable",
    "Outcome",
    "Place",
    "Reply",
    "Ruling",
    "Runs",
    "Sample",
    "Scores",
    "Statement",
    "Support",
    "Target",
    "TargetError",
    "Verdict",
    "Verifier",
    "aevaluate",
    "compare",
    "evaluate",
    "metric",
    "run",
]

_HOMES = {
    "analysis.gate": ("GateRule", "Outcome", "Ruling", "Runs"),
    "api": ("aevaluate", "evaluate"),
    "core.errors": ("InputError",),
    "core.findings": ("Claim", "Evidence", "Failed", "Grounding", "NotApplicable", "Verdict"),
    "core.records": ("Context", "Sample"),
    "core.scores": ("Scores",),
    "gating": ("GateResult", "compare", "run"),
    "inputs.documents.readers.protocol": ("DocumentReader", "ExtractedPage", "Extraction"),
    "inputs.documents.status": ("Loss", "Place"),
    "inputs.targets.protocol": ("Reply", "Target", "TargetError"),
    "language.text.statements": ("Statement",),
    "scoring.judges.local.verifier": ("Support", "Verifier"),
    "scoring.judges.protocol": ("Judge",),
    "scoring.metrics.definition": ("metric",),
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

sys.meta_path.insert(0, MovedModule)


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
