"""The system's answers."""

import logging
from collections.abc import Iterable, Iterator
from statistics import fmean

import dagster as dg

from ragas_dagster.assets.launch import check_later_steps
from ragas_dagster.assets.metadata import Metadata, preview, suite_result, suite_spec
from ragas_dagster.assets.partitions import evaluations
from ragas_dagster.assets.signs import explained
from ragas_dagster.core.measures import MEASURES
from ragas_dagster.core.records import EvalSet, Replay
from ragas_dagster.inputs.documents.corpus import CorpusState
from ragas_dagster.inputs.targets import replay_once
from ragas_dagster.integrations.validation import validate_replay
from ragas_dagster.resources import IO_MANAGER, ProjectResource, RagasProject, TargetResource
from ragas_dagster.resources.options import CommitOption
from ragas_dagster.resources.tags import COMMIT, tag_run

log = logging.getLogger(__name__)


@dg.asset(
    partitions_def=evaluations,
    group_name="evaluation",
    check_specs=[suite_spec("replay", "each question has an answer and contexts.")],
    io_manager_key=IO_MANAGER,
)
@explained
def replay(
    context: dg.AssetExecutionContext,
    config: CommitOption,
    project: ProjectResource,
    ragas: RagasProject,
    target: TargetResource,
    eval_set: EvalSet,
    corpus: CorpusState | None,
) -> Iterator[dg.Output[Replay] | dg.AssetCheckResult]:
    """Each question's answer, contexts and latency from the system under test. Run again, it asks only what failed."""
    revision = ragas.repository.revision(config.commit or project.commit)
    tag_run(context.instance, context.run.run_id, {COMMIT: revision.label})
    check_later_steps(context, ragas, project.baseline, config.commit or project.commit)
    if revision.dirty and (untracked := ragas.repository.untracked_code()):
        log.warning(
            "Git does not track %s%s, so the tree is not clean and this run is no baseline. Commit or ignore it.",
            ", ".join(untracked[:3]),
            " and more" if untracked[3:] else "",
        )
    ragas, digest = target.apply(ragas), corpus.digest if corpus else None
    answers = replay_once(ragas, eval_set, context.partition_key, revision, digest, target=target.create_target(ragas))
    asked = [answer for row in answers.samples for answer in row.answers]
    rows = ((row.question, row.answer, len(row.context_texts), row.error) for row in answers.samples)
    metadata: Metadata = {
        "commit": answers.provenance.revision.label,
        "verified": answers.provenance.verified,
        "asked_at": answers.provenance.time.isoformat(timespec="seconds"),
        "questions": len(answers.samples),
        "failed": sum(any(answer.error is not None for answer in row.answers) for row in answers.samples),
        **{f"mean_{name}": _mean(getattr(answer, name) for answer in asked) for name in MEASURES},
        "preview": preview(("question", "answer", "contexts", "error"), rows),
    }
    yield dg.Output(answers, metadata=metadata)
    yield suite_result(validate_replay(answers, ragas.cache), "Replay")


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None
