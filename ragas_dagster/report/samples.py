"""The samples of a report, the worst first."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.analysis.diagnosis import with_usable_ids
from ragas_dagster.analysis.diagnosis.explanations import explain
from ragas_dagster.analysis.diagnosis.taxonomy import Diagnosis, SampleDiagnosis
from ragas_dagster.analysis.drift import pair_rows
from ragas_dagster.analysis.gate.must_pass import must_pass_fault
from ragas_dagster.analysis.segments import find_segments
from ragas_dagster.analysis.symptoms import correctness_checked, find_symptoms, is_flaky
from ragas_dagster.core.findings import Claim
from ragas_dagster.core.records import Sample
from ragas_dagster.core.scores import ScoredSample, Scores
from ragas_dagster.inputs.documents.remedies import where
from ragas_dagster.project.settings import Settings
from ragas_dagster.report.content import Answered, GoldId, SampleView
from ragas_dagster.scoring.metrics import Metric
from ragas_dagster.scoring.metrics.gold import gold_ids, gold_matches

_KINDS = ("must_pass_failed", "turned_wrong", "failing", "failed", "gold_missed", "sound")


def sample_views(
    scores: Scores,
    diagnosis: Diagnosis,
    comparison: Comparison | None,
    baseline: Scores | None,
    metrics: Mapping[str, Metric],
    settings: Settings,
) -> list[SampleView]:
    before = {pair.after_index: pair.before for pair in pair_rows(baseline, scores)} if baseline else {}
    worse: dict[str, list[str]] = defaultdict(list)
    changes = comparison.changes if comparison else {}
    for name, change in changes.items():
        for move in change.worse:
            worse[move.id].append(name)
    gated = [name for name in settings.gate.metrics if name in scores.metrics] or list(scores.metrics)
    groups = {
        "worse": {move.id for name in gated if name in changes for move in changes[name].worse},
        "better": {move.id for name in gated if name in changes for move in changes[name].better},
        "turned_wrong": {item.id for item in comparison.turned_wrong} if comparison else set(),
        "already_wrong": set(comparison.already_wrong if comparison else ()),
        "new": set(comparison.added.ids if comparison and comparison.added else ()),
    }
    segments: dict[str, list[str]] = defaultdict(list)
    for name, ids in segment_ids(scores, comparison, settings.segments).items():
        for member in ids:
            segments[member].append(name)
    views = []
    for index, (row, found) in enumerate(zip(with_usable_ids(scores), diagnosis.samples, strict=True)):
        lost = worse.get(row.sample.id, [])
        tags = (*_tags(row, found), *(name for name, ids in groups.items() if row.sample.id in ids))
        view = _view(index, row, before.get(index), found, tags, lost, settings.report.language)
        views.append(view.model_copy(update={"segments": tuple(segments[row.sample.id])}))

    ends = {name: scores.range_of(name).ends(numbers(metrics[name], scores.rows)) for name in gated}

    def goodness(name: str, value: float) -> float:
        share = (value - ends[name][0]) / (ends[name][1] - ends[name][0])
        return 1 - share if metrics[name].lower_is_better else share

    def severity(view: SampleView) -> tuple[int, bool, float]:
        """New faults before those that the baseline had, then by kind, certainty and the mean of the gated scores."""
        rank = next(rank for rank, tag in enumerate(_KINDS) if tag in view.tags)
        if "sound" in view.tags or ("already_wrong" in view.tags and "must_pass_failed" not in view.tags):
            rank += len(_KINDS)
        good = [goodness(name, value) for name in gated if isinstance(value := view.values[name], float)]
        return rank, "doubtful" in view.tags, fmean(good) if good else 1.0

    return sorted(views, key=severity)


def _tags(row: ScoredSample, found: SampleDiagnosis) -> tuple[str, ...]:
    blocking = row.sample.must_pass and must_pass_fault(row) not in (None, "unchecked")
    gold = _gold(row.sample) if row.sample.contexts is not None else ()
    missed, by_ids_alone = not all(item.contexts for item in gold), bool(gold) and row.sample.answer is None
    faulty = found.cause is not None or row.failure is not None or blocking or (missed and by_ids_alone)
    flags = {
        "must_pass_failed": blocking,
        "failing": found.cause is not None,
        "failed": row.failure is not None,
        "sound": not faulty,
        "doubtful": found.doubtful,
        "gold_missed": missed,
        "miscited": any(map(_miscites, row.grounding.claims if row.grounding else ())),
        "unchecked": row.failure is None and not correctness_checked(row) and not by_ids_alone,
        "flaky": is_flaky(row),
        "hallucinated": row.hallucinated,
        "must_pass": row.sample.must_pass,
        "unanswerable": not row.sample.answerable,
        "model_written": model_written(row),
        "blind": row.blind_reference,
        "reviewed": row.reviewed > 0,
    }
    keys = [found.cause, *dict.fromkeys(warning.flaw for warning in found.warnings)]
    return (*(name for name, is_set in flags.items() if is_set), *(key.value for key in keys if key))


def _miscites(claim: Claim) -> bool:
    return bool(claim.miscited or claim.dangling or (claim.citations and claim.citations_support is False))


def segment_ids(scores: Scores, comparison: Comparison | None, columns: Sequence[str]) -> dict[str, Sequence[str]]:
    """The questions of each segment, in the gate's order if there was a gate."""
    if comparison:
        return {segment.name: segment.ids for segment in comparison.segments}
    samples = [row.sample for row in scores.rows]
    return {found.name: [samples[index].id for index in found.rows] for found in find_segments(samples, columns)}


def numbers(metric: Metric, rows: Iterable[ScoredSample]) -> tuple[float, ...]:
    return tuple(value for row in rows if (value := row.number(metric.name)) is not None)


def model_written(row: ScoredSample) -> bool:
    return bool(row.sample.ground_truth) and row.sample.reference_by == "model"


def _view(
    index: int,
    row: ScoredSample,
    before: ScoredSample | None,
    found: SampleDiagnosis,
    tags: tuple[str, ...],
    worse: list[str],
    language: str,
) -> SampleView:
    sample, retrieval = row.sample, row.retrieval
    other_contexts = before is not None and "worse" in tags and before.sample.contexts != sample.contexts
    return SampleView(
        **dict(_answered(row, with_contexts=True)),
        index=index,
        id=sample.id,
        row=sample.row,
        question=sample.question,
        history=sample.history,
        conversation=sample.conversation,
        depth=sample.depth,
        question_type=sample.question_type,
        source=sample.source,
        latency_seconds=sample.latency_seconds,
        reference=retrieval.blind_answer if row.blind_reference and retrieval else sample.ground_truth,
        reference_by=sample.reference_by,
        reference_claims=retrieval.reference_claims if retrieval and sample.ground_truth else (),
        agreement=row.agreement,
        rubric_reasons=row.rubric_reasons,
        failure=row.failure,
        diagnosis=found,
        explanation=explain(found, language),
        places=tuple(where(item.path, item.page, item.place, language) for item in found.locations),
        tags=tags,
        worse=tuple(worse),
        answers=tuple((answer.sample.answer, bool(find_symptoms(answer))) for answer in row.repeats),
        baseline=_answered(before, with_contexts=other_contexts) if before else None,
    )


def _answered(row: ScoredSample, *, with_contexts: bool) -> Answered:
    # Where no contexts were recorded the judge calls every claim unsupported, which is no verdict on it.
    checked = row.grounding is not None and row.hallucinated is not None
    return Answered(
        answer=row.sample.answer,
        claims=row.grounding.claims if row.grounding and checked else (),
        set_aside=row.grounding.set_aside if row.grounding else (),
        contexts=row.sample.contexts if with_contexts else None,
        values=row.values,
        judge_alone=row.judge_alone,
        blind_reference=row.blind_reference,
        gold=_gold(row.sample),
    )


def _gold(sample: Sample) -> tuple[GoldId, ...]:
    matches = gold_matches(sample)
    return tuple(
        GoldId(id=name, grade=grade, contexts=tuple(index for index, match in enumerate(matches) if match == name))
        for name, grade in sorted(gold_ids(sample).items(), key=lambda item: -item[1])
    )
