"""The metrics of a report: means, distributions and the trend."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.analysis.drift import Change, Shift
from ragas_dagster.analysis.gate.rulings import overall
from ragas_dagster.core.means import summarise
from ragas_dagster.core.scores import ScoredSample, Scores
from ragas_dagster.project.settings.metrics import Rubric
from ragas_dagster.report.content import BINS, Mean, MetricView, TrendPoint, TypeMean
from ragas_dagster.report.samples import model_written
from ragas_dagster.scoring.metrics import Metric


def metric_view(
    metric: Metric, scores: Scores, comparison: Comparison | None, baseline: Scores | None, rubric: Rubric | None
) -> MetricView:
    rulings = [r for r in comparison.rulings if r.metric == metric.name and r.outcome] if comparison else []
    added = set(comparison.added.ids if comparison and comparison.added else ())
    new_rows = [row for row in scores.rows if row.sample.id in added]
    before = _histogram(_numbers(metric, baseline.rows if baseline else ()))
    return MetricView(
        **_mean(metric, scores.rows, comparison.changes if comparison else {}),
        name=metric.name,
        criteria=rubric.criteria if rubric else None,
        lower_is_better=metric.lower_is_better,
        spread=scores.spread.get(metric.name),
        outcome=overall(rulings) if rulings else None,
        doubtful=any(ruling.doubtful for ruling in rulings),
        floor=next((ruling.limit for ruling in reversed(rulings) if ruling.rule == "floor"), None),
        histogram=_histogram(_numbers(metric, scores.rows)),
        baseline_histogram=before if any(before) else None,
        by_type=_by_type(metric, scores, comparison),
        new_questions=Mean(**_mean(metric, new_rows, {})) if new_rows else None,
    )


def trend(current: Comparison, history: Iterable[Comparison], most: int) -> tuple[TrendPoint, ...]:
    """The latest complete evaluation of each earlier commit, then this one; the oldest first.

    Only runs under this judge are joined: the baseline, and clean trees on this branch or the baseline's.
    `history` has the latest first.
    """
    now, base = current.provenance, current.baseline_provenance
    if now is None:
        return ()
    branches = {now.revision.branch, (base or now).revision.branch}
    runs, seen = [(now, current)], {now.revision, (base or now).revision}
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
        TypeMean(**_mean(metric, rows, changes.get(name or "", {})), question_type=name, numbers=_numbers(metric, rows))
        for name, rows in sorted(groups.items(), key=lambda group: -len(group[1]))
    )


def _mean(metric: Metric, rows: Sequence[ScoredSample], changes: Mapping[str, Change]) -> dict[str, Any]:
    counted, change = [row for row in rows if row.number(metric.name) is not None], changes.get(metric.name)
    return {
        "summary": summarise(row.values[metric.name] for row in rows),
        "change": Shift(**dict(change)) if change else None,
        "blind": sum(row.blind_reference for row in counted) if metric.name == "answer_correctness" else 0,
        "model_written": sum(map(model_written, counted)) if metric.reads_reference else 0,
    }


def _numbers(metric: Metric, rows: Iterable[ScoredSample]) -> tuple[float, ...]:
    return tuple(value for row in rows if (value := row.number(metric.name)) is not None)


def _histogram(numbers: Iterable[float]) -> tuple[int, ...]:
    # Rounded, so that a score that is 0.3 but for its last digit does not fall into the bin below.
    counts = Counter(min(BINS - 1, int(round(value * BINS, 9))) for value in numbers)
    return tuple(counts[index] for index in range(BINS))
