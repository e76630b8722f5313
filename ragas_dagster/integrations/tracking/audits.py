"""One MLflow run for each audit."""

from datetime import UTC, datetime
from typing import Any

from ragas_dagster.analysis.audit import AuditResult
from ragas_dagster.analysis.calibration import Estimate
from ragas_dagster.integrations.tracking.client import Tracker


def log_audit(tracker: Tracker, result: AuditResult) -> str:
    """Reading an audit again, with more verdicts, takes the place of its earlier run. Returns the run's id."""
    audit = result.audit
    tags = {
        "ragas.audit": audit.id,
        "ragas.audit.outcome": "pass" if result.passed else "fail",
        "ragas.audit.of": audit.run,
        "mlflow.source.git.commit": audit.commit,
    }
    design = audit.model_dump(include={"mode", "metric", "above", "judge_fingerprint"}, exclude_none=True)
    parameters = {f"audit.{name}": value for name, value in design.items()}
    metrics = {f"audit/{name}": value for name, value in audit_figures(result).items()}
    with tracker.writing():
        earlier = tracker.find_runs("ragas.audit", audit.id)
        run_id = tracker.create_run(audit.id, datetime.now(UTC), tags, metrics, parameters)
        tracker.client.log_dict(run_id, result.model_dump(mode="json"), "audit.json")
        tracker.client.set_terminated(run_id)
        for old in earlier:
            tracker.client.delete_run(old.info.run_id)
    return run_id


def audit_figures(result: AuditResult) -> dict[str, float]:
    """The numbers of an audit, by flat names."""
    values: dict[str, Any] = dict(result.calibration or ()) | {
        "drawn": len(result.audit.items),
        "judged": result.judged,
        "expert_rate": result.expert_rate,
        "judge_mean": result.judge_mean,
        "gap": result.gap,
    }
    for column, aspect in result.aspects.items():
        values |= {f"{column}_{name}": value for name, value in aspect if name != "metric"}
    figures: dict[str, float] = {}
    for name, value in values.items():
        if isinstance(value, Estimate):
            figures |= {name: value.value, f"{name}_low": value.low, f"{name}_high": value.high}
        elif value is not None:
            figures[name] = value
    return figures
