"""The options that a run was launched with, checked before any question is paid for."""

from typing import Any

import dagster as dg

from ragas_dagster.analysis.baselines import check_baseline
from ragas_dagster.analysis.readiness import check_ready
from ragas_dagster.assets.audit import Sheets
from ragas_dagster.assets.questions import AsOf
from ragas_dagster.project import Project


def check_before_asking(project: Project, baseline: str | None, commit: str | None) -> None:
    """Refuse a gate or a baseline that would end the run only after every question was paid for."""
    check_ready(project.settings)
    check_baseline(project, baseline, project.repository.revision(commit))


def check_later_steps(
    context: dg.AssetExecutionContext, project: Project, baseline: str | None, commit: str | None
) -> None:
    """Dagster gives a step its config only when it starts. `baseline` counts if that of `drift` names none."""

    def config(asset: str) -> dict[str, Any]:
        step = dg.AssetKey([*context.asset_key.path[:-1], asset]).to_python_identifier()
        steps: Any = context.run.run_config.get("ops") or {}
        return dict(steps.get(step, {}).get("config") or {})

    AsOf(**config("audit_sheet")).day()
    Sheets(**config("judge_calibration")).named(project)
    check_before_asking(project, config("drift").get("baseline") or baseline, commit)
