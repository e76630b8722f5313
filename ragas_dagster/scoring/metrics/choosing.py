"""Which metrics a set of samples allows."""

from collections.abc import Sequence

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Sample
from ragas_dagster.project.settings.metrics import MetricSettings
from ragas_dagster.scoring.judges import Judge
from ragas_dagster.scoring.metrics import Metric, check_names, known_metrics
from ragas_dagster.scoring.metrics.citations import is_of_citations
from ragas_dagster.scoring.metrics.gold import never_match
from ragas_dagster.scoring.metrics.inputs import only_ids
from ragas_dagster.scoring.metrics.ranking import is_by_ids
from ragas_dagster.scoring.metrics.resolving import Resolver
from ragas_dagster.storage.tables import column_advice
from ragas_dagster.storage.tables.columns import spellings

_COLUMNS = ("answer", "contexts", "ground_truth", "reference_ids")
_NO_TEXT = "the contexts are ids with no text"


def choose_metrics(
    samples: Sequence[Sample],
    settings: MetricSettings,
    judge: Judge,
    origin: str,
    extra: Sequence[Metric] = (),
    resolver: Resolver | None = None,
) -> tuple[list[Metric], dict[str, str]]:
    """The metrics to compute, and the reason for each that is left out."""
    known, resolver = known_metrics(settings, extra), resolver or Resolver(samples)
    check_names(settings.names or (), known, "metrics")
    answers = [answer for sample in samples for answer in sample.answers]
    present = {name for name in _COLUMNS if any(getattr(answer, name) is not None for answer in answers)}
    if all(answer.error is not None for answer in answers):
        present |= {"answer", "contexts"}  # What the system would have returned: these rows fail, and are not skipped.
    textless = any(map(only_ids, answers)) and all(only_ids(answer) for answer in answers if answer.contexts)
    mismatch = never_match(answers)
    chosen, skipped = [], {}
    for name, metric in known.items():
        absent = [column for column in metric.columns if column not in present]
        if name == "answer_correctness" and judge.writes_blind_answers and "contexts" in present and not textless:
            absent = [column for column in absent if column != "ground_truth"]
        unfit = mismatch if is_by_ids(metric) else _NO_TEXT if textless and "contexts" in metric.columns else None
        if settings.names and not settings.chooses(name):
            skipped[name] = "not chosen"
        elif metric.needs_llm and not judge.uses_llm:
            if settings.names:
                raise InputError(f"The rubric {name} needs an LLM judge. Set judge.type to openai or tiered.")
            skipped[name] = "a rubric needs an LLM judge"
        elif absent:
            if settings.names:
                raise _missing(samples, origin, absent[0], f"{name} needs")
            skipped[name] = f"no {absent[0]} column{column_advice(samples, absent[0])}"
        elif unfit:
            # Without answers, the ids are what the file is there for.
            if settings.names or (is_by_ids(metric) and "answer" not in present):
                raise InputError(f"{origin}: {name} cannot be computed: {unfit}.")
            skipped[name] = unfit
        elif not settings.names and is_of_citations(metric) and resolver.obstacle:
            skipped[name] = resolver.obstacle.reason
        else:
            chosen.append(metric)
    if not chosen:
        raise _missing(samples, origin, "reference_ids" if textless else "answer", "there is nothing to score without")
    return chosen, skipped


def _missing(samples: Sequence[Sample], origin: str, column: str, why: str) -> InputError:
    absent = f"which is absent or empty{column_advice(samples, column)}"
    return InputError(f"{origin}: {why} the column {column}, {absent}. Name it {spellings(column)}.")
