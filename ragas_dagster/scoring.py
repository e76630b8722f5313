"""Samples to findings to scores: the loop that the assets and `evaluate()` share."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from ragas_dagster.cache import Cache
from ragas_dagster.errors import InputError
from ragas_dagster.findings import Agreement, Failed, Grounding, Request, Retrieval, Score
from ragas_dagster.judges import Judge
from ragas_dagster.judges.cached import CachedJudge
from ragas_dagster.metrics import Findings, Metric, UnjudgedError, check_names, known_metrics
from ragas_dagster.progress import progress
from ragas_dagster.records import Record, Sample, digest
from ragas_dagster.scores import ScoredSample, Scores
from ragas_dagster.settings.metrics import MetricSettings
from ragas_dagster.tables.columns import spellings

F = TypeVar("F", bound=Record)


def score_samples(
    samples: Sequence[Sample], judge: Judge, cache: Cache, settings: MetricSettings, origin: str = "the samples"
) -> Scores:
    """Score every sample. `origin` names them in errors."""
    metrics, skipped = choose_metrics(samples, settings, judge.writes_blind_answers, origin)
    cached = CachedJudge(judge, cache)
    found: dict[Request, Record] = {}
    fresh: set[Request] = set()
    views = [Findings(sample, found, settings, judge.writes_blind_answers) for sample in samples]
    # One finding can call for another, as a blind answer calls for its agreement with the answer.
    while wanted := wanted_requests(views, metrics):
        found.update(cached.recall(wanted))
        unknown = [request for request in wanted if request not in found]
        fresh.update(unknown)
        found.update(dict.fromkeys(unknown, Failed(reason="the judge returned no finding")))
        with progress("Judging", len(unknown)) as advance:
            for request, finding in cached.find(unknown):
                found[request] = finding
                advance()
    rows = tuple(_score(view, metrics) for view in views)
    judged = sum(not fresh.isdisjoint(view.used) for view in views)
    return Scores(
        metrics=tuple(metric.name for metric in metrics),
        rows=rows,
        judge_fingerprint=scoring_fingerprint(judge, settings),
        skipped=skipped,
        judged=judged,
        reused=sum(bool(view.used) for view in views) - judged,
        usage=judge.usage,
    )


def scoring_fingerprint(judge: Judge, settings: MetricSettings) -> str:
    """Scores can be compared only under one fingerprint. The weights of metrics change them as a judge does."""
    return digest(judge.fingerprint, settings.model_dump(exclude={"names"}, exclude_defaults=True))[:16]


def choose_metrics(
    samples: Sequence[Sample], settings: MetricSettings, blind_answers: bool, origin: str
) -> tuple[list[Metric], dict[str, str]]:
    """The metrics to compute, and the reason for each that is left out."""
    known = known_metrics(settings)
    check_names(settings.names or (), known, "metrics")
    columns = ("answer", "contexts", "ground_truth")
    present = {name for name in columns if any(getattr(sample, name) is not None for sample in samples)}
    if all(sample.error is not None for sample in samples):
        present |= {"answer", "contexts"}  # What the system would have returned: these rows fail, and are not skipped.
    chosen, skipped = [], {}
    for name, metric in known.items():
        absent = [column for column in metric.columns if column not in present]
        if name == "answer_correctness" and blind_answers and "contexts" in present:
            absent = [column for column in absent if column != "ground_truth"]
        if settings.names and name not in settings.names:
            skipped[name] = "not chosen"
        elif not absent:
            chosen.append(metric)
        elif settings.names:
            raise _missing(origin, absent[0], f"{name} needs")
        else:
            skipped[name] = f"no {absent[0]} column"
    if not chosen:
        raise _missing(origin, "answer", "there is nothing to score without")
    return chosen, skipped


def wanted_requests(views: Sequence[Findings], metrics: Sequence[Metric]) -> list[Request]:
    """What the metrics reach for and the judge has not been asked yet."""
    wanted: dict[Request, None] = {}
    for view in views:
        for metric in metrics if view.sample.error is None else ():
            try:
                metric.formula(view)
            except UnjudgedError as unjudged:
                if unjudged.failure is None:
                    wanted[unjudged.request] = None
    return list(wanted)


def _missing(origin: str, column: str, why: str) -> InputError:
    return InputError(f"{origin}: {why} the column {column}, which is absent or empty. Name it {spellings(column)}.")


def _score(view: Findings, metrics: Sequence[Metric]) -> ScoredSample:
    sample = view.sample
    if sample.error is not None:
        failure = Failed(reason=f"replay failed: {sample.error}")
        return ScoredSample(sample=sample, values={metric.name: failure for metric in metrics})
    values = {metric.name: _value(metric, view) for metric in metrics}
    grounding, agreement = _used(view.used, Grounding), _used(view.used, Agreement)
    checked = sample.contexts is not None and sample.answer is not None and (grounding or not view.answered)
    return ScoredSample(
        sample=sample,
        values=values,
        grounding=grounding,
        retrieval=_used(view.used, Retrieval),
        agreement=agreement,
        hallucinated=not all(claim.supported for claim in view.claims) if checked else None,
        blind_reference=sample.ground_truth is None and sample.answerable
        and isinstance(values.get("answer_correctness"), float),
    )  # fmt: skip


def _value(metric: Metric, view: Findings) -> Score:
    try:
        return metric.formula(view)
    except UnjudgedError as unjudged:
        assert unjudged.failure is not None
        return unjudged.failure


def _used(used: Mapping[Request, Record], kind: type[F]) -> F | None:
    return next((finding for finding in used.values() if isinstance(finding, kind)), None)
