"""The metrics of a report: means, distributions and the trend."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ragas_dagster.analysis.comparison import Comparison, Group, Segment
from ragas_dagster.analysis.diagnosis.taxonomy import Diagnosis
from ragas_dagster.analysis.drift import Change, Shift
from ragas_dagster.analysis.gate.rulings import overall
from ragas_dagster.analysis.history import Entry
from ragas_dagster.core.ranges import Range
from ragas_dagster.core.records import Provenance
from ragas_dagster.core.scores import ScoredSample, Scores
from ragas_dagster.project.settings.metrics import Rubric
from ragas_dagster.report.content import BINS, GroupView, Mean, MetricView, TrendPoint, TypeMean
from ragas_dagster.report.samples import model_written, numbers, segment_ids
from ragas_dagster.scoring.metrics import Metric


def metric_view(
    metric: Metric,
    scores: Scores,
    comparison: Comparison | None,
    baseline: Scores | None,
    rubric: Rubric | None,
    points: Sequence[TrendPoint],
) -> MetricView:
    rulings = [r for r in comparison.rulings if r.metric == metric.name and r.outcome] if comparison else []
    rulings = [ruling for ruling in rulings if ruling.segment is None]
    added = set(comparison.added.ids if comparison and comparison.added else ())
    new_rows = [row for row in scores.rows if row.sample.id in added]
    floor = next((ruling.limit for ruling in reversed(rulings) if ruling.rule == "floor"), None)
    now, before = numbers(metric, scores.rows), numbers(metric, baseline.rows if baseline else ())
    earlier = (point.metrics[metric.name].mean for point in points if metric.name in point.metrics)
    scale = _scale(scores.range_of(metric.name), [*now, *before, *(n for n in (floor, *earlier) if n is not None)])
    return MetricView(
        **_mean(metric, scores, scores.rows, comparison.changes if comparison else {}),
        name=metric.name,
        criteria=rubric.criteria if rubric else None,
        lower_is_better=metric.lower_is_better,
        spread=scores.spread.get(metric.name),
        outcome=overall(rulings) if rulings else None,
        doubtful=any(ruling.doubtful for ruling in rulings),
        floor=floor,
        scale=scale,
        histogram=_histogram(now, scale),
        baseline_histogram=_histogram(before, scale) if before else None,
        by_type=_by_type(metric, scores, comparison),
        new_questions=Mean(**_mean(metric, scores, new_rows, {})) if new_rows else None,
    )


def breakdowns(
    metrics: Mapping[str, Metric],
    scores: Scores,
    diagnosis: Diagnosis,
    comparison: Comparison | None,
    columns: Sequence[str],
) -> tuple[list[GroupView], list[GroupView]]:
    """The segments, and the turns if any question is a follow-up."""
    rows, failing = {row.sample.id: row for row in scores.rows}, {item.id for item in diagnosis.samples if item.cause}

    def view(name: str, ids: Sequence[str], group: Group | None) -> GroupView:
        status = group.status if isinstance(group, Segment) else None
        own, changes = [rows[member] for member in ids], group.changes if group else {}
        means = {key: Mean(**_mean(metric, scores, own, changes)) for key, metric in metrics.items()}
        return GroupView(name=name, status=status, questions=len(ids), failing=len(failing & {*ids}), metrics=means)

    depths = defaultdict(list)
    for row in scores.rows:
        depths[row.sample.depth].append(row.sample.id)
    gated = {segment.name: segment for segment in comparison.segments} if comparison else {}
    segments = [view(name, ids, gated.get(name)) for name, ids in segment_ids(scores, comparison, columns).items()]
    compared = comparison.by_depth if comparison else {}
    by_depth = [view(str(depth), depths[depth], compared.get(depth)) for depth in sorted(depths)]
    return segments, by_depth if max(depths) > 1 else []


def trend(current: Comparison, history: Iterable[Entry], most: int) -> tuple[TrendPoint, ...]:
    """The latest complete evaluation of each earlier commit, then this one; the oldest first.

    Only runs under this judge are joined: the baseline, and clean trees on this branch or the baseline's.
    `history` has the latest first.
    """
    now, base = current.provenance, current.baseline_provenance
    if now is None:
        return ()
    branches = {now.revision.branch, (base or now).revision.branch}
    runs: list[tuple[Provenance, Comparison | Entry]] = [(now, current)]
    seen = {now.revision, (base or now).revision}
    for item in history:
        run = item.provenance
        if run is None or run.time >= now.time or item.judge_fingerprint != current.judge_fingerprint:
            continue
        on_line = item.complete and not run.revision.dirty and run.revision.branch in branches
        if run == base or (on_line and (run.revision.commit is None or run.revision not in seen)):
            runs.append((run, item))
            seen.add(run.revision)
    return tuple(
        TrendPoint(
            evaluation=run.evaluation,
            time=run.time,
            revision=run.revision,
            outcome=item.outcome,
            metrics=item.metrics,
            same_questions=run.eval_set_digest == now.eval_set_digest and run.partial == now.partial,
        )
        for run, item in reversed(runs[:most])
    )


def _by_type(metric: Metric, scores: Scores, comparison: Comparison | None) -> tuple[TypeMean, ...]:
    groups: dict[str | None, list[ScoredSample]] = defaultdict(list)
    for row in scores.rows:
        groups[row.sample.question_type].append(row)
    if list(groups) == [None]:
        return ()
    changes = {name: group.changes for name, group in comparison.by_type.items()} if comparison else {}
    return tuple(
        TypeMean(
            **_mean(metric, scores, rows, changes.get(name or "", {})),
            question_type=name,
            numbers=numbers(metric, rows),
        )
        for name, rows in sorted(groups.items(), key=lambda group: -len(group[1]))
    )


def _mean(
    metric: Metric, scores: Scores, rows: Sequence[ScoredSample], changes: Mapping[str, Change]
) -> dict[str, Any]:
    counted, change = [row for row in rows if row.number(metric.name) is not None], changes.get(metric.name)
    return {
        "summary": scores.summary_of(metric.name, rows),
        "change": Shift(**dict(change)) if change else None,
        "blind": sum(row.blind_reference for row in counted) if metric.name == "answer_correctness" else 0,
        "model_written": sum(map(model_written, counted)) if metric.reads_reference else 0,
    }


def _scale(within: Range, values: Sequence[float]) -> tuple[float, float]:
    low, high = within.ends(values)
    step = 10.0 ** math.floor(math.log10(high - low))
    return (
        math.floor(low / step) * step if within.low is None else low,
        math.ceil(high / step) * step if within.high is None else high,
    )


def _histogram(values: Iterable[float], scale: tuple[float, float]) -> tuple[int, ...]:
    # Rounded, so that a score that is 0.3 but for its last digit does not fall into the bin below.
    places = (round((value - scale[0]) / (scale[1] - scale[0]) * BINS, 9) for value in values)
    counts = Counter(min(BINS - 1, max(0, int(place))) for place in places)
    return tuple(counts[index] for index in range(BINS))
