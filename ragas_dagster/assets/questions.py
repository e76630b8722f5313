"""The query log, its questions and the eval set."""

import logging
from collections import Counter
from collections.abc import Iterator
from datetime import date

import dagster as dg
from pydantic import Field

from ragas_dagster.assets.metadata import Metadata, preview, suite_result, suite_spec
from ragas_dagster.assets.partitions import evaluations
from ragas_dagster.assets.signs import explained
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import EvalSet
from ragas_dagster.inputs.questions.coverage import with_traffic_covered
from ragas_dagster.inputs.questions.eval_set import load_eval_set
from ragas_dagster.inputs.questions.log import LogQuestions, read_log
from ragas_dagster.integrations.validation import validate_eval_set, validate_log
from ragas_dagster.project.ownership import claim
from ragas_dagster.resources import IO_MANAGER, ProjectResource, RagasProject
from ragas_dagster.resources.options import SampleOption

log = logging.getLogger(__name__)

query_log = dg.AssetSpec("query_log", group_name="questions", description="What users asked the system.")


class AsOf(dg.Config):
    today: str | None = Field(default=None, description="The day to take for today, as 2026-03-31. A schedule sets it.")

    def day(self) -> date | None:
        try:
            return date.fromisoformat(self.today) if self.today else None
        except ValueError:
            raise InputError(f"today: {self.today!r:.40} is no date. Write it as 2026-03-31.") from None


@dg.asset(
    deps=[query_log],
    group_name="questions",
    check_specs=[suite_spec("log_questions", "it holds recent requests for information, as users typed them.")],
    io_manager_key=IO_MANAGER,
)
@explained
def log_questions(config: AsOf, ragas: RagasProject) -> Iterator[dg.Output[LogQuestions] | dg.AssetCheckResult]:
    """The distinct, recent requests for information in the log, each with its type and with personal details masked."""
    settings = ragas.settings
    found = read_log(settings.query_log, settings.sampling, config.day(), ragas.cache, settings.columns)
    rows = ((item.question, item.question_type, item.asked) for item in found.questions)
    metadata: Metadata = {
        "questions": len(found.questions),
        "types": dict(Counter(item.question_type for item in found.questions)),
        "dropped": found.dropped,
        "undated": found.undated,
        "notes": " ".join(found.notes),
        "preview": preview(("question", "type", "times asked"), rows),
    }
    check = suite_result(validate_log(found, ragas.cache), found.path or "The log")
    yield dg.Output(found, metadata=metadata)
    yield check


@dg.asset(
    partitions_def=evaluations,
    group_name="questions",
    check_specs=[suite_spec("eval_set", "ids and questions are distinct, and references are not patchy.")],
    io_manager_key=IO_MANAGER,
)
@explained
def eval_set(
    context: dg.AssetExecutionContext,
    config: SampleOption,
    project: ProjectResource,
    ragas: RagasProject,
    log_questions: LogQuestions,
) -> Iterator[dg.Output[EvalSet] | dg.AssetCheckResult]:
    """The questions of this evaluation: the user's file, or a seeded sample of the log that becomes that file."""
    claim(ragas, context.partition_key)
    # An evaluation that has its answers keeps the questions that they answer.
    if ragas.store.path("replay", context.partition_key).exists():
        questions = ragas.store.read("eval_set", EvalSet, context.partition_key)
    else:
        sample, settings = config.sample or project.sample, ragas.settings
        questions = load_eval_set(
            settings.eval_set, log_questions, settings.sampling, sample, columns=settings.columns, qrels=settings.qrels
        )
        questions = with_traffic_covered(questions, log_questions, ragas)
    for note in questions.notes:
        log.info("%s", note)
    rows = ((row.id, row.question, row.question_type, row.ground_truth) for row in questions.samples)
    metadata: Metadata = {
        "questions": len(questions.samples),
        "with_reference": sum(row.ground_truth is not None for row in questions.samples),
        "types": dict(Counter(row.question_type for row in questions.samples)),
        "digest": questions.digest,
        "traffic_covered": questions.traffic_covered,
        "notes": " ".join(questions.notes),
        "preview": preview(("id", "question", "type", "reference"), rows),
    }
    check = suite_result(validate_eval_set(questions, ragas.cache), questions.path)
    yield dg.Output(questions, metadata=metadata)
    yield check
