"""The jobs: an evaluation, and the upkeep of the corpus, the eval set and the judge."""

from collections.abc import Iterable, Sequence
from datetime import date

import dagster as dg

from ragas_dagster.analysis.gate import Outcome
from ragas_dagster.assets.audit import Sheets
from ragas_dagster.assets.launch import check_before_asking
from ragas_dagster.assets.metadata import Metadata
from ragas_dagster.assets.partitions import add_evaluation, new_evaluation_id
from ragas_dagster.assets.refresh import applied_metadata
from ragas_dagster.assets.signs import explained
from ragas_dagster.inputs.questions.applying import apply_sheets
from ragas_dagster.orchestration.prefix import Asset, Prefix
from ragas_dagster.resources import IO_MANAGER, ProjectResource, RagasProject, TargetResource, TrackingResource
from ragas_dagster.resources.options import RunOptions
from ragas_dagster.resources.storage import record_io_manager
from ragas_dagster.resources.tags import CAUSE, COMMIT, VERDICT, WAITING, tag_run

ASSET_JOBS = {
    "evaluate": (
        "One evaluation, from documents to MLflow. Add a partition to name it.",
        "document_precheck corpus log_questions eval_set replay scores drift diagnosis report notification mlflow_run",
    ),
    "update_corpus": ("Read new and changed documents.", "document_precheck corpus"),
    "propose_refresh": ("Write the sheet of questions to review.", "log_questions refresh_proposal"),
    "measure_coverage": ("Find the topics that the eval set lacks.", "log_questions topic_coverage"),
    "draw_audit": ("Write a blind sheet for experts.", "audit_sheet"),
    "read_audit": ("Read a filled audit sheet.", "judge_calibration"),
}
"""The description and the assets of each."""
JOB_NAMES = ("evaluate_now", *ASSET_JOBS, "apply_refresh")
NOT_PASSED = "The verdict is"

# A step takes a fraction of a second in process, and several in a process of its own.
_EXECUTOR = dg.in_process_executor


def definitions(prefix: Prefix, assets: Sequence[Asset]) -> dg.Definitions:
    asset_jobs = [
        dg.define_asset_job(prefix.name(job), prefix.select(*names.split()), description=text, executor_def=_EXECUTOR)
        for job, (text, names) in ASSET_JOBS.items()
    ]
    chain = dg.Definitions(assets=assets, jobs=asset_jobs)
    return dg.Definitions(jobs=[_evaluate_now(prefix, chain), *asset_jobs, _apply_refresh(prefix)])


def crash_reason(prefix: Prefix, events: Iterable[dg.DagsterEvent]) -> str | None:
    """The first failure of a run. That of `mlflow_run` is no crash: it comes last, and the verdict stands."""
    failure = next((event for event in events if event.is_failure), None)
    if failure is None or failure.step_key == prefix.name("mlflow_run"):
        return None
    if told := getattr(failure.event_specific_data, "user_failure_data", None):
        return str(told.description)
    error = getattr(failure.event_specific_data, "error", None)
    return (error.cause or error).message.strip() if error else failure.message


def _evaluate_now(prefix: Prefix, chain: dg.Definitions) -> dg.JobDefinition:
    """Dagster's UI asks for a partition before it runs partitioned assets. This job makes one, and runs them."""

    @dg.op(name=prefix.name("evaluation"), out=dg.Out(dg.Nothing))
    @explained
    def evaluation(
        context: dg.OpExecutionContext,
        config: RunOptions,
        project: ProjectResource,
        ragas: RagasProject,
        target: TargetResource,
        tracking: TrackingResource,
    ) -> None:
        check_before_asking(ragas, config.baseline or project.baseline, config.commit or project.commit)
        name, commit = new_evaluation_id(), ragas.repository.revision(config.commit or project.commit)
        tag_run(context.instance, context.run_id, {COMMIT: commit.label})
        add_evaluation(context.instance, name)
        context.log.info(f"Evaluation {name} has started. Its steps are a run of {prefix.name('evaluate')}.")
        # This run's own resources, with whatever was swapped or configured at launch.
        given = {"project": project, "ragas": ragas, "target": target, "tracking": tracking}
        resources = {key: dg.ResourceDefinition.hardcoded_resource(value) for key, value in given.items()}
        bound = dg.Definitions.merge(chain, dg.Definitions(resources=resources | {IO_MANAGER: record_io_manager}))
        steps = {
            prefix.name("eval_set"): {"config": {"sample": config.sample}},
            prefix.name("replay"): {"config": {"commit": config.commit}},
            prefix.name("drift"): {"config": {"baseline": config.baseline}},
        }
        result = bound.resolve_job_def(prefix.name("evaluate")).execute_in_process(
            {"ops": steps}, context.instance, name, raise_on_error=False
        )
        links: Metadata = {"evaluation": name, "steps": dg.MetadataValue.dagster_run(result.run_id)}
        inner = context.instance.get_run_by_id(result.run_id)
        told = {key: text for key, text in (inner.tags if inner else {}).items() if key in (VERDICT, CAUSE)}
        tag_run(context.instance, context.run_id, told)
        if reason := crash_reason(prefix, result.all_events):
            raise dg.Failure(f"Evaluation {name}: {reason}", links)
        if not result.success:
            context.log.warning("MLflow was not written to. The evaluation is kept: materialize `mlflow_run` later.")
        shown = _shown(prefix, result) | links
        if not told[VERDICT].startswith(Outcome.PASS):
            raise dg.Failure(f"{NOT_PASSED} {told[VERDICT]}. {told[CAUSE]}", shown, allow_retries=False)
        context.add_output_metadata(shown)

    @dg.job(name=prefix.name("evaluate_now"), executor_def=_EXECUTOR)
    def evaluate_now() -> None:
        """Evaluate the current commit. There is nothing to fill in. The run succeeds if the gate passes."""
        evaluation()

    return evaluate_now


def _shown(prefix: Prefix, result: dg.ExecuteInProcessResult) -> Metadata:
    """The verdict and the links, from the metadata of the assets that have them."""
    wanted = {"drift": ["outcome"], "report": ["report", "summary"], "mlflow_run": ["mlflow"], "replay": ["commit"]}
    return {
        key: value
        for asset, keys in wanted.items()
        for materialization in result.asset_materializations_for_node(prefix.name(asset))
        for key, value in materialization.metadata.items()
        if key in keys
    }


def _apply_refresh(prefix: Prefix) -> dg.JobDefinition:
    @dg.op(name=prefix.name("apply_review"), out=dg.Out(dg.Nothing))
    @explained
    def apply_review(context: dg.OpExecutionContext, config: Sheets, ragas: RagasProject) -> None:
        applied = apply_sheets(
            ragas, config.paths(ragas, "refresh", "references", "draft", "disagreements"), date.today()
        )
        context.log.info(" ".join([applied.summary, *applied.notes]))
        tag_run(
            context.instance,
            context.run_id,
            {"applied": applied.counts} | ({WAITING: "rows to approve"} if applied.undecided else {}),
        )
        context.log_event(dg.AssetObservation(prefix.key("refresh_proposal"), metadata=applied_metadata(applied)))

    @dg.job(name=prefix.name("apply_refresh"), executor_def=_EXECUTOR)
    def apply_refresh() -> None:
        """Apply the approved rows of a review sheet: by default, the last saved that is filled in."""
        apply_review()

    return apply_refresh
