"""From the results of an evaluation to the content of its report."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.analysis.diagnosis.doubt import SURE
from ragas_dagster.analysis.diagnosis.taxonomy import Diagnosis
from ragas_dagster.analysis.gate import Outcome, max_failed
from ragas_dagster.analysis.history import Entry
from ragas_dagster.analysis.messages import Translator
from ragas_dagster.analysis.notes import correction_notes
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import EvalSet
from ragas_dagster.core.scores import Scores
from ragas_dagster.inputs.documents.status import Precheck
from ragas_dagster.project.settings import Settings
from ragas_dagster.report.causes import ranked_causes
from ragas_dagster.report.content import Causes, Content, MetricView
from ragas_dagster.report.means import breakdowns, metric_view, trend
from ragas_dagster.report.risks import document_risks, thumbnails
from ragas_dagster.report.samples import sample_views
from ragas_dagster.report.summary import amendments, remarks
from ragas_dagster.scoring.metrics import Metric, known_metrics

_USUAL = ("faithfulness", "context_recall", "answer_correctness", "retrieval_recall", "ndcg")
_MOST_HEADLINES = 6


@dataclass(frozen=True)
class Results:
    """All that a report draws on. Answers that were only scored have the first two."""

    scores: Scores
    diagnosis: Diagnosis
    comparison: Comparison | None = None
    baseline: Scores | None = None
    history: Sequence[Entry] = ()
    eval_set: EvalSet | None = None
    precheck: Precheck | None = None


def assemble(title: str, results: Results, settings: Settings) -> Content:
    scores, diagnosis, comparison, baseline = results.scores, results.diagnosis, results.comparison, results.baseline
    _check_one_evaluation(results)
    metrics = _metrics(scores, settings)
    samples = sample_views(scores, diagnosis, comparison, baseline, metrics, settings)
    listed = samples[: settings.report.max_samples]
    documents = document_risks(results.precheck, diagnosis, scores.provenance) if results.precheck else None
    whole = max_failed(scores, settings.gate.max_failed)
    ungated, t = whole.outcome if whole.blocks else None, Translator(settings.report.language)
    points = trend(comparison, results.history, settings.report.trend_commits) if comparison else ()
    views = [
        metric_view(metric, scores, comparison, baseline, settings.metrics.rubrics.get(name), points)
        for name, metric in metrics.items()
    ]
    segments, by_depth = breakdowns(metrics, scores, diagnosis, comparison, settings.segments)
    notes = remarks(comparison, t) if comparison else [t.quoted(scores.stopped)] if scores.stopped else []
    corrections = tuple(note.text(t) for note in correction_notes(scores, baseline))
    return Content(
        title=title,
        language=settings.report.language,
        outcome=comparison.outcome if comparison else ungated,
        rulings=comparison.rulings if comparison else (whole,),
        doubtful=bool(comparison and comparison.doubtful),
        amendments=tuple(amendments(comparison, t) if comparison else ()),
        corrections=corrections,
        notes=tuple(note for note in dict.fromkeys([*notes, *map(t.quoted, scores.notes)]) if note not in corrections),
        provenance=scores.provenance,
        judge_fingerprint=scores.judge_fingerprint,
        questions=len(scores.rows),
        answered=any(row.sample.answer is not None for row in scores.rows) or all(row.failure for row in scores.rows),
        counts=Counter(tag for sample in samples for tag in sample.tags),
        traffic_covered=results.eval_set.traffic_covered if results.eval_set else None,
        baseline=comparison.baseline if comparison else None,
        baseline_provenance=comparison.baseline_provenance if comparison else None,
        shared=comparison.shared if comparison else 0,
        retired=comparison.retired if comparison else (),
        moved=comparison.moved if comparison else None,
        metrics=tuple(views),
        headline=_headline(views),
        segments=tuple(segments),
        by_depth=tuple(by_depth),
        skipped_metrics=scores.skipped,
        causes=Causes(
            ranked=tuple(ranked_causes(diagnosis, comparison, settings.report.language)),
            **diagnosis.model_dump(include=set(Causes.model_fields)),
        ),
        sure_from=SURE,
        trend=points,
        documents=documents,
        thumbnails=thumbnails(documents, listed, settings),
        samples=tuple(listed),
    )


def _headline(metrics: Sequence[MetricView]) -> tuple[str, ...]:
    """Those that failed the gate, then the usual ones, then any that it ruled on."""
    scored = [metric for metric in metrics if metric.summary.scored] or metrics
    ranked = sorted(scored, key=lambda m: (m.outcome is not Outcome.FAIL, m.name not in _USUAL, m.outcome is None))
    return tuple(metric.name for metric in ranked[:_MOST_HEADLINES])


def _metrics(scores: Scores, settings: Settings) -> dict[str, Metric]:
    known = known_metrics(settings.metrics)
    if gone := [name for name in scores.metrics if name not in known]:
        raise InputError(f"The scores have {gone[0]}, which the settings no longer define. Materialize `scores` again.")
    return {name: known[name] for name in scores.metrics}


def _check_one_evaluation(results: Results) -> None:
    """Each asset can be materialized alone, and an old verdict must not stand over new scores."""
    scores, comparison = results.scores, results.comparison
    if comparison and (comparison.metrics, comparison.judge_fingerprint) != (scores.summary, scores.judge_fingerprint):
        raise InputError("The scores changed after they were compared. Materialize `drift` and `diagnosis` again.")
    if [found.id for found in results.diagnosis.samples] != [row.sample.id for row in scores.rows]:
        raise InputError("The scores changed after they were diagnosed. Materialize `diagnosis` again.")
