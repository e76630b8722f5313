"""A project's own metrics: rubrics that an LLM judge grades, and files of Python functions."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.findings import NotApplicable, Rating, RatingRequest
from ragas_dagster.core.records import digest
from ragas_dagster.project.settings.metrics import Rubric
from ragas_dagster.project.user_code import import_object
from ragas_dagster.scoring.metrics.definition import Metric, define, metrics_in
from ragas_dagster.scoring.metrics.definition import metric as metric
from ragas_dagster.scoring.metrics.inputs import NO_REFERENCE, Input, Judgment


def rubric_metric(name: str, rubric: Rubric) -> Metric:
    reads = rubric.reads

    def ask_rating(judgment: Judgment) -> RatingRequest | NotApplicable:
        sample = judgment.sample
        if "ground_truth" in reads and sample.ground_truth is None:
            return NO_REFERENCE
        return RatingRequest(
            criteria=rubric.criteria,
            levels=rubric.levels or (),
            question=sample.question,
            answer=(sample.answer or "") if "answer" in reads else None,
            contexts=sample.context_texts if "contexts" in reads else None,
            reference=sample.ground_truth if "ground_truth" in reads else None,
        )

    def grade(rating: Rating) -> tuple[float, str]:
        return rating.value, rating.reason

    inputs = {"rating": Input(ask_rating, reads, reads_reference="ground_truth" in reads)}
    # It needs no version, since the rubric itself is in the fingerprint.
    return replace(define(grade, name, rubric.lower_is_better, inputs), version="", needs_llm=True)


def file_metrics(path: Path) -> list[Metric]:
    if path.suffix != ".py" or not path.is_file():
        raise InputError(f"metrics.python: {path} is not a Python file.")
    return _file_metrics(path.resolve(), digest(path.read_bytes().splitlines()))


@lru_cache(maxsize=32)
def _file_metrics(path: Path, content: str) -> list[Metric]:
    """Cached, since the file may load a model of its own."""
    metrics = metrics_in(import_object(f"{path.name}:", path.parent, "metrics.python"))
    if not metrics:
        raise InputError(f"metrics.python: {path} has no function marked with @metric.")
    # The whole file counts, since a function's value can rest on a constant beside it.
    return [replace(item, version=digest(item.version, content)) for item in metrics]
