"""The system under test, and the replay of an eval set against it."""

import inspect
import logging

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import EvalSet, Provenance, Replay, Revision
from ragas_dagster.inputs.targets.http import HttpTarget
from ragas_dagster.inputs.targets.langchain import LangChainTarget
from ragas_dagster.inputs.targets.llamaindex import LlamaIndexTarget
from ragas_dagster.inputs.targets.protocol import Reply, Target
from ragas_dagster.inputs.targets.python import PythonTarget
from ragas_dagster.inputs.targets.recorded import RecordedTarget
from ragas_dagster.inputs.targets.replay import ask_all
from ragas_dagster.inputs.targets.resuming import Earlier
from ragas_dagster.inputs.targets.templates import with_variables
from ragas_dagster.project import Project
from ragas_dagster.project.extensions import ExtensionPoint
from ragas_dagster.project.settings.target import KINDS, TargetSettings

__all__ = ["Reply", "Target", "ask_all", "make_target", "replay_once", "target_settings"]

TARGETS = ExtensionPoint[Target](
    Target,
    {
        "url": HttpTarget,
        "python": PythonTarget,
        "langchain": LangChainTarget,
        "llamaindex": LlamaIndexTarget,
        "recorded": RecordedTarget,
    },
)
"""Each built-in goes by the setting that chooses it."""

log = logging.getLogger(__name__)


def target_settings(project: Project) -> TargetSettings:
    if project.settings.target is None:
        raise InputError(f"ragas.yaml has no target. Give target.url, or one of {', '.join(KINDS[1:])}.")
    return project.settings.target


def make_target(project: Project) -> Target:
    settings = target_settings(project)
    options = with_variables(settings.options) if settings.custom else {}
    columns = {"columns": project.settings.columns} if settings.recorded else {}
    arguments = {"settings": settings, "folder": project.folder, **columns} | options
    target = TARGETS.make(settings.custom or settings.kind, project.folder, f"target.{settings.kind}", **arguments)
    for name in options:
        if name not in inspect.signature(type(target)).parameters:
            raise InputError(f"target.options: {settings.custom} takes no argument named {name}.")
    return target


def replay_once(
    project: Project,
    eval_set: EvalSet,
    evaluation: str,
    revision: Revision,
    corpus_digest: str | None,
    *,
    target: Target | None = None,
) -> Replay:
    """Ask `target`, by default that of `ragas.yaml`, every question, and record what the answers came from.

    An evaluation that is run again asks what failed, or everything if the system may have changed. One that has its
    verdict is not written over.
    """
    settings = project.settings.target or TargetSettings.model_construct()
    earlier = Earlier(project.store, evaluation, revision, settings, corpus_digest)
    earlier.check()
    if earlier.replay and not earlier.doubt and not earlier.has_failures:
        log.warning("%s was replayed before, and keeps those answers. A new evaluation asks again.", evaluation)
        return earlier.replay
    target = make_target(project) if target is None else target
    runs_checkout = getattr(target, "runs_checkout", False)
    started, kept = earlier.resume(runs_checkout)
    if kept:
        log.warning("%s keeps the answers that it has, and asks only what failed.", evaluation)
        revision = kept.provenance.revision
    scope = f"{evaluation} {started}"
    answers = ask_all(target, eval_set.samples, settings, project.cache, scope, kept=kept.samples if kept else ())
    mismatch = answers.mismatch(revision, project.repository.resolve)
    checked_out = runs_checkout and revision.commit == project.repository.resolve("HEAD")
    if revision.commit is None and len(answers.versions) == 1:
        revision = Revision(commit=min(answers.versions))
    shown = checked_out or bool(answers.versions) or bool(kept and kept.provenance.verified)
    provenance = Provenance(
        evaluation=evaluation,
        time=started,
        revision=revision,
        verified=revision.commit is not None and mismatch is None and shown,
        mismatch=mismatch,
        eval_set_digest=eval_set.digest,
        partial=eval_set.partial,
        corpus_digest=corpus_digest,
        parameters=project.settings.parameters,
    )
    return Replay(provenance=provenance, samples=answers.samples)
