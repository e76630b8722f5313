"""Evaluating each new version of the system under test, and telling people of a run that crashed."""

import json
import math
import re
import time
from collections.abc import Sequence

import dagster as dg

from ragas_dagster.analysis.baselines import history, is_commit
from ragas_dagster.assets.partitions import evaluations
from ragas_dagster.core.records import digest
from ragas_dagster.inputs.questions.eval_set import first_question
from ragas_dagster.inputs.targets import Target, ask_all, make_target, target_settings
from ragas_dagster.integrations.notify import notify_crash
from ragas_dagster.orchestration.jobs import JOB_NAMES, NOT_PASSED, crash_reason
from ragas_dagster.orchestration.prefix import Prefix
from ragas_dagster.project import Project
from ragas_dagster.project.settings.target import TargetSettings
from ragas_dagster.resources import ProjectResource, RagasProject, TargetResource
from ragas_dagster.resources.tags import CAUSE, COMMIT

_SECONDS_BETWEEN_QUESTIONS = 15 * 60
"""Where only an answer tells the version, each look costs the user a call to their model."""
_PAUSES = (0, 15 * 60)
"""The seconds before each further try of a version whose run crashed or was broken."""
_UNFINISHED = [dg.DagsterRunStatus[name] for name in ("QUEUED", "NOT_STARTED", "STARTING", "STARTED")]


def definitions(prefix: Prefix) -> dg.Definitions:
    @dg.sensor(name=prefix.name("new_version"), job_name=prefix.name("evaluate"), minimum_interval_seconds=60)
    def new_version(
        context: dg.SensorEvaluationContext, ragas: RagasProject, target: TargetResource
    ) -> dg.SensorResult | dg.SkipReason:
        """Evaluates each version once: the one that the target reports, or else the head for a Python target."""
        project = target.apply(ragas)
        own = target.create_target(project) or (make_target(project) if target_settings(project).custom else None)
        reports, runs_checkout = _abilities(project, own)
        if not (reports or runs_checkout):
            return dg.SkipReason("The target reports no version. Set target.version_url or target.version.")
        version = _reported(context, project, own or make_target(project)) if reports else _head(project)
        if isinstance(version, dg.SkipReason):
            return version
        # Asking again must not add a partition, and a second try goes on from the first. So the name is fixed.
        evaluation = f"version-{digest(version)[:12]}"
        own_runs = dg.RunsFilter(job_name=prefix.name("evaluate"), tags={"dagster/partition": evaluation})
        tries = context.instance.get_run_records(own_runs)
        if reason := _under_way(context, prefix, version) or _settled(project, version, evaluation, tries):
            return dg.SkipReason(reason)
        key = f"{version} (try {len(tries) + 1})" if tries else version
        # A checkout is not told its commit: if the head moves before the run starts, the run records what it ran.
        config = {"ops": {prefix.name("replay"): {"config": {"commit": version if reports else None}}}}
        return dg.SensorResult(
            [dg.RunRequest(run_key=key, partition_key=evaluation, run_config=config, tags={"version": version})],
            dynamic_partitions_requests=[evaluations.build_add_request([evaluation])],
        )

    # Not a hook, which would die with a run that is killed, as for lack of memory.
    @dg.run_failure_sensor(
        name=prefix.name("crash_notification"),
        description="Sends the notification about a run that failed. Without `notify` in ragas.yaml it does nothing.",
        default_status=dg.DefaultSensorStatus.RUNNING,
        minimum_interval_seconds=15,
    )
    def crash_notification(context: dg.RunFailureSensorContext, project: ProjectResource) -> None:
        run, partition = context.dagster_run, context.partition_key
        # An evaluation can also be launched from the asset graph, or by a job of the user's.
        evaluation = partition if partition in context.instance.get_dynamic_partitions(str(evaluations.name)) else None
        reason = crash_reason(prefix, [*context.get_step_failure_events(), context.failure_event])
        # `evaluate_now` ends as a failure on a verdict too, and that has had its own message.
        if reason and not reason.startswith(NOT_PASSED) and (evaluation or run.job_name in map(prefix.name, JOB_NAMES)):
            notify_crash(project.open(), evaluation, f"{run.job_name}, Dagster run {run.run_id[:8]}: {reason}")

    return dg.Definitions(sensors=[new_version, crash_notification])


def _under_way(context: dg.SensorEvaluationContext, prefix: Prefix, version: str) -> str | None:
    """A run that has yet to say which commit it is of may be of this one."""
    for run in context.instance.get_runs(dg.RunsFilter(statuses=_UNFINISHED)):
        steps = {key.to_python_identifier() for key in run.asset_selection or ()}
        evaluates = run.job_name in map(prefix.name, ("evaluate", "evaluate_now")) or prefix.name("replay") in steps
        if evaluates and version.startswith(run.tags.get("version") or run.tags.get(COMMIT, "")):
            return f"{version} is being evaluated, by the run {run.run_id[:8]}."
    return None


def _settled(project: Project, version: str, evaluation: str, tries: Sequence[dg.RunRecord]) -> str | None:
    """Why no further run is started. `tries` are those of `evaluation`, the latest first."""
    last = tries[0].dagster_run if tries else None
    for run in history(project):
        known = run.provenance
        crashed = known and known.evaluation == evaluation and last and last.is_failure
        if run.complete and known and not (crashed or known.revision.dirty) and is_commit(known, version):
            return f"{version} has been evaluated, with the verdict {run.outcome}."
    if last is None:
        return None
    state = f"{version} has no whole evaluation: the run {last.run_id[:8]} ended as {last.status.value.lower()}."
    state += f" {last.tags[CAUSE]}" if CAUSE in last.tags else ""
    if len(tries) > len(_PAUSES) or last.status is dg.DagsterRunStatus.CANCELED:
        return f"{state} It is not tried again; launch evaluate_now once that is mended."
    left = (tries[0].end_time or 0) + _PAUSES[len(tries) - 1] - time.time()
    return f"{state} It is tried again in {math.ceil(left / 60)} minutes." if left > 0 else None


def _abilities(project: Project, own: Target | None) -> tuple[bool, bool]:
    """Whether the target reports its version, and whether it is the checked-out code.

    The settings tell this of a built-in target. Making one would import the user's system every minute.
    """
    if own is not None:
        return hasattr(own, "version"), getattr(own, "runs_checkout", False)
    settings = target_settings(project)
    return bool(settings.version or settings.version_url), not (settings.url or settings.recorded)


def _reported(context: dg.SensorEvaluationContext, project: Project, target: Target) -> str | dg.SkipReason:
    """The deployed version, as a full commit where the repository knows it."""
    settings, question = project.settings.target or TargetSettings.model_construct(), []
    if settings.version and not settings.version_url:
        if context.cursor and time.time() - json.loads(context.cursor)["asked"] < _SECONDS_BETWEEN_QUESTIONS:
            return dg.SkipReason("The version is read from an answer, and one was asked for lately.")
        context.update_cursor(json.dumps({"asked": time.time()}))
        question = [first_question(project.settings)]
    answers = ask_all(target, question, settings.model_copy(update={"retries": 0, "repeats": 1}))
    if len(answers.versions) != 1:
        failure = answers.version_error or next((sample.error for sample in answers.samples if sample.error), None)
        return dg.SkipReason(f"The target reports no single version: {failure or 'a deployment may be under way'}.")
    version = min(answers.versions)
    names = [version, *re.findall(r"[0-9a-f]{7,64}", version.lower())]
    return next(filter(None, map(project.repository.resolve, names)), version)


def _head(project: Project) -> str | dg.SkipReason:
    revision = project.repository.revision()
    if revision.commit is None:
        return dg.SkipReason("The project is in no git repository.")
    if revision.dirty:
        return dg.SkipReason("The checkout has uncommitted changes, so it is not the head that would be evaluated.")
    return revision.commit
