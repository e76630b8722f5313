"""Scoring the sample of a day's traffic, with the metrics that need no reference."""

import math
import time
from collections.abc import Iterator, Sequence

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.findings import Failed, NotApplicable
from ragas_dagster.core.means import summarise
from ragas_dagster.core.records import Sample
from ragas_dagster.core.scores import ScoredSample, Scores
from ragas_dagster.inputs.questions.classification import asks_for_information
from ragas_dagster.inputs.questions.masking import mask
from ragas_dagster.inputs.traffic.archive import Archive, traffic_cache, traffic_settings
from ragas_dagster.inputs.traffic.records import (
    ERROR_RATE,
    Day,
    DaySample,
    Exchange,
    Gap,
    Scale,
    ScoredRequest,
    Wording,
)
from ragas_dagster.project import Project
from ragas_dagster.scoring.judges import Judge, make_judge
from ragas_dagster.scoring.loop import score_samples, scoring_fingerprint
from ragas_dagster.scoring.metrics import BUILT_IN, Metric, check_names, known_metrics
from ragas_dagster.scoring.metrics.citations import is_of_citations
from ragas_dagster.scoring.metrics.inputs import only_ids
from ragas_dagster.storage.cache import Cache

_WATCHED = ("faithfulness", "answer_relevancy", "context_relevancy")
"""The other built-in metrics move with these, and each that is watched takes power from the rest."""
_ROWS_BETWEEN_LOOKS = 10
_LONGEST_TEXT = 1000
_ABSENT = NotApplicable(reason="the traffic lacks what it reads")


def score_days(project: Project, samples: Sequence[DaySample]) -> Iterator[tuple[Day, list[ScoredSample]]]:
    """Store and yield each day, with its scored samples. A judge's budget holds for each day by itself."""
    archive, cache = Archive.of(project), traffic_cache(project)
    for sample in samples:
        cache.day, earlier = sample.day, archive.find("scores", Day, str(sample.day))
        day, scored = _score(project, sample, make_judge(project.settings.judge, cache), cache)
        # A source that is down, or has dropped its old logs, does not take away what a day was found to be.
        if earlier and earlier.metrics and (sample.requests < earlier.requests or not sample.exchanges):
            day = earlier.model_copy(update={"down": sample.down, "judged": 0, "reused": 0})
        archive.write("scores", day, str(day.day))
        yield day, scored


def traffic_metrics(project: Project, judge: Judge) -> list[Metric]:
    known, named = known_metrics(project.settings.metrics), traffic_settings(project.settings).metrics
    check_names(named or (), known, "traffic.metrics")
    free = {name: item for name, item in known.items() if set(item.columns) <= {"answer", "contexts", "cited"}}
    if needy := [name for name in named or () if name not in free]:
        raise InputError(f"traffic.metrics: {needy[0]} needs a reference, and traffic has none.")
    own = [name for name in project.settings.metrics.names or () if name in free]
    chosen = named or (own and dict.fromkeys([*own, *_WATCHED]))
    usual = [item for item in free.values() if not is_of_citations(item) and (judge.uses_llm or not item.needs_llm)]
    return [free[name] for name in chosen] or usual


def _score(project: Project, sample: DaySample, judge: Judge, cache: Cache) -> tuple[Day, list[ScoredSample]]:
    counts, metrics = sample.model_dump(exclude={"exchanges"}), traffic_metrics(project, judge)
    if not sample.exchanges:
        return Day(**counts, status="down" if sample.down else "no_traffic"), []
    answers = any(item.sample.answer is not None for item in sample.exchanges)
    minutes, samples = (
        traffic_settings(project.settings).minutes,
        [_readable(x.sample, answers) for x in sample.exchanges],
    )
    deadline, step = time.monotonic() + 60 * (minutes or math.inf), _ROWS_BETWEEN_LOOKS if minutes else len(samples)
    parts: list[Scores] = []
    for first in range(0, len(samples), step):
        parts += _score_alike(project, samples[first : first + step], metrics, judge, cache)
        if time.monotonic() > deadline or judge.stopped:
            break
    found = {row.sample.id: row for part in parts for row in part.rows}
    reached = samples[: first + step]
    scored = [found.get(item.id) or ScoredSample(sample=item, values={}) for item in reached]
    used = [metric for metric in metrics if any(metric.name in row.values for row in scored)]
    if not used and not all(item.error for item in reached):
        raise InputError("The traffic has nothing to score: no answers or contexts that its metrics can read.")
    clusters = [item.cluster for item in reached]
    summaries = {
        item.name: summarise((row.values.get(item.name, _ABSENT) for row in scored), clusters, item.range)
        for item in used
    }
    failures = [row.failure for row in scored if row.failure and not row.sample.error]
    has_scores = any(summary.scored for summary in summaries.values())
    day = Day(
        **counts,
        status="scored" if has_scores else "failed",
        sampled=len(samples),
        scored=len(scored),
        errors=sum(item.error is not None for item in reached),
        unjudged=len(failures),
        without_contexts=sum(item.contexts is None and not item.error for item in reached),
        failure=mask(judge.stopped or failures[0])[:_LONGEST_TEXT] if failures else None,
        metrics=summaries if has_scores else {},
        judge_fingerprint=scoring_fingerprint(judge, project.settings.metrics),
        judged=sum(part.judged for part in parts),
        reused=sum(part.reused for part in parts),
        doubtful=len(failures) > project.settings.gate.max_failed * len(scored) or sample.unreadable > sample.requests,
        scales=_scales(used, every=bool(traffic_settings(project.settings).metrics)),
        rows=tuple(map(_request, sample.exchanges, scored)),
    )
    return day, scored


def _readable(sample: Sample, answers: bool) -> Sample:
    """Where the traffic has `answers`, a request with none has failed."""
    if answers and sample.answer is None and sample.error is None:
        return sample.model_copy(update={"error": "no answer is logged"})
    return sample.model_copy(update={"contexts": None}) if only_ids(sample) else sample


def _score_alike(
    project: Project, samples: Sequence[Sample], metrics: Sequence[Metric], judge: Judge, cache: Cache
) -> Iterator[Scores]:
    """A request whose contexts were not logged is not one that had none. So those that lack a part go by themselves."""
    groups: dict[tuple[str, ...], list[Sample]] = {}
    for sample in samples:
        logged = (m for m in metrics if sample.error or all(getattr(sample, c) is not None for c in m.columns))
        groups.setdefault(tuple(metric.name for metric in logged), []).append(sample)
    for names, group in groups.items():
        if names:
            settings = project.settings.metrics.model_copy(update={"names": names})
            yield score_samples(group, judge, cache, settings, "The traffic", corrections=project.settings.corrections)


def _scales(metrics: Sequence[Metric], *, every: bool) -> dict[str, Scale]:
    watched = [item for item in metrics if every or item.name in _WATCHED or item.name not in BUILT_IN] or metrics
    return {
        item.name: Scale(range=item.range, lower_is_better=item.lower_is_better, watched=item in watched)
        for item in metrics
    } | {ERROR_RATE: Scale(lower_is_better=True)}


def _request(exchange: Exchange, row: ScoredSample) -> ScoredRequest:
    sample = row.sample
    claims = row.grounding.claims if row.grounding and row.hallucinated else ()
    earlier = [turn.content for turn in sample.history if turn.role == "user"]
    return ScoredRequest(
        values={name: value for name, value in row.values.items() if isinstance(value, float)}
        | {ERROR_RATE: float(sample.error is not None)},
        failed=tuple(name for name, value in row.values.items() if isinstance(value, Failed)),
        conversation=sample.conversation,
        version=exchange.version,
        topic=exchange.topic,
        gap=_gap(row),
        disliked=exchange.disliked,
        text=Wording(
            question=sample.question[:_LONGEST_TEXT],
            earlier=earlier[-1][:_LONGEST_TEXT] if earlier else "",
            answer=(sample.answer or sample.error or "")[:_LONGEST_TEXT],
            doubted=tuple(claim.text[:_LONGEST_TEXT] for claim in claims if not claim.supported),
            origin=exchange.origin,
        ),
    )


def _gap(row: ScoredSample) -> Gap | None:
    """No document is missing for a "thanks"."""
    if not asks_for_information(row.sample.question):
        return None
    if row.retrieval and not any(row.retrieval.relevant):
        return "no_context"
    return "refused" if row.grounding and row.grounding.refusal else None
