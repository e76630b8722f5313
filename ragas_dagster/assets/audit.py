"""The expert audit, and what it says of the judge."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

import dagster as dg
from pydantic import Field

from ragas_dagster.analysis.audit import Audit, AuditResult, NothingToAuditError, draw_audit, read_audit
from ragas_dagster.assets.metadata import Metadata, preview
from ragas_dagster.assets.questions import AsOf
from ragas_dagster.assets.signs import SHEETS_LINK, explained, waiting
from ragas_dagster.core.errors import InputError
from ragas_dagster.inputs.questions.sheets import UnansweredError, latest_sheet
from ragas_dagster.integrations.tracking.audits import audit_figures
from ragas_dagster.project import Project
from ragas_dagster.resources import IO_MANAGER, RagasProject, TrackingResource

_AGREE = dg.AssetCheckSpec("experts_agree", asset="judge_calibration", description="The gap is within audit.max_gap.")


class Sheets(dg.Config):
    sheets: list[str] = Field(
        default=[], description="Filled sheets, from the project's folder. By default the last saved that is filled in."
    )

    def paths(self, project: Project, *kinds: str) -> list[Path]:
        return self.named(project) or [latest_sheet(project, *kinds)]

    def named(self, project: Project) -> list[Path]:
        if missing := [sheet for sheet in self.sheets if not (project.folder / sheet).is_file()]:
            raise InputError(f"sheets: there is no {missing[0]} in {project.folder}. Leave it out for the latest.")
        return [project.folder / sheet for sheet in self.sheets]


@dg.asset(deps=["scores", "drift"], group_name="upkeep", output_required=False, io_manager_key=IO_MANAGER)
@explained
def audit_sheet(
    context: dg.AssetExecutionContext, config: AsOf, ragas: RagasProject
) -> Iterator[dg.Output[Audit] | dg.AssetObservation]:
    """A blind sheet of answers from the latest complete evaluation, for experts to mark."""
    try:
        drawn = draw_audit(ragas, config.day() or date.today())
    except NothingToAuditError as error:
        yield waiting(context, str(error))
        return
    metadata: Metadata = {
        "sheet": dg.MetadataValue.path(drawn.sheet),
        "fill_in": dg.MetadataValue.url(SHEETS_LINK + Path(drawn.sheet).name),
        "samples": len(drawn.items),
        "evaluation": drawn.run,
        "notes": " ".join(drawn.notes),
    }
    yield dg.Output(drawn, metadata=metadata)


@dg.asset(
    deps=[audit_sheet],
    group_name="upkeep",
    kinds={"mlflow"},
    check_specs=[_AGREE],
    output_required=False,
    io_manager_key=IO_MANAGER,
)
@explained
def judge_calibration(
    context: dg.AssetExecutionContext, config: Sheets, ragas: RagasProject, tracking: TrackingResource
) -> Iterator[dg.Output[AuditResult] | dg.AssetCheckResult | dg.AssetObservation]:
    """What experts said of the audit's answers, against the judge's scores. It waits until a sheet is filled in."""
    try:
        result = read_audit(ragas, config.paths(ragas, "audit"))
    except UnansweredError:
        if config.sheets:
            raise
        needed = "A person has to fill in an audit sheet. Then launch the job read_audit."
        yield waiting(context, needed, SHEETS_LINK)
        yield dg.AssetCheckResult(
            passed=False, severity=dg.AssetCheckSeverity.WARN, description=f"Not checked. {needed}"
        )
        return
    metadata: Metadata = {
        **audit_figures(result),
        "mlflow_run_id": tracking.log_audit(ragas, result),
        "notes": " ".join(result.notes),
        "disputed": preview(("scored high, found wrong",), ((question,) for question in result.disputed)),
        "comments": preview(("question", "comment"), ((item.question, item.text) for item in result.comments)),
    }
    yield dg.Output(result, metadata=metadata)
    yield dg.AssetCheckResult(passed=result.passed, description=result.message, metadata={"gap": result.gap})
