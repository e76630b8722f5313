"""What can be reviewed. Each gives its results under the corrections as they are now, and stores nothing."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from ragas_dagster.analysis.baselines import baseline_of, find_run, history, put_to_gate
from ragas_dagster.analysis.comparison import Baseline, Comparison
from ragas_dagster.analysis.diagnosis import diagnose, judge_after
from ragas_dagster.analysis.rescoring import Rescorer
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import EvalSet, Sample
from ragas_dagster.inputs.documents.corpus import open_corpus
from ragas_dagster.inputs.documents.status import Precheck
from ragas_dagster.inputs.traffic.archive import Archive, traffic_cache
from ragas_dagster.inputs.traffic.records import Day, DaySample
from ragas_dagster.project import Project
from ragas_dagster.report.assembly import Results
from ragas_dagster.scoring.judges import make_judge
from ragas_dagster.scoring.loop import score_samples
from ragas_dagster.scoring.metrics.inputs import only_ids
from ragas_dagster.scoring.traffic import traffic_metrics
from ragas_dagster.storage.cache import Cache

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Subject:
    name: str
    results: Callable[[], Results]


def evaluation(project: Project, ref: str | None) -> Subject:
    """By default the latest."""
    latest = next((run.provenance.evaluation for run in history(project) if run.provenance), None)
    if not (ref := ref or latest):
        raise InputError("There is no evaluation to review. Run one, or name a file of answers.")
    run, store = find_run(project, ref), project.store
    stored = store.read("drift", Comparison, run.name)
    if (scorer := Rescorer(project)).fingerprint != run.scores.judge_fingerprint:
        log.warning("%s had another judge, so today's judge scores it first.", run.name)

    def results() -> Results:
        scores = scorer.rescored(Baseline(run.name, run.scores)).scores
        comparison = put_to_gate(project, scores, None if stored.baseline_selected else stored.baseline)
        precheck = store.find("document_precheck", Precheck)
        judge = judge_after(scores, project.settings.judge, project.cache)
        diagnosis = diagnose(scores, open_corpus(project, precheck), judge)
        baseline, eval_set = baseline_of(project, comparison, scores), store.find("eval_set", EvalSet, run.name)
        return Results(scores, diagnosis, comparison, baseline, history(project), eval_set, precheck)

    return Subject(run.name, results)


def answers(project: Project, path: Path, samples: Sequence[Sample]) -> Subject:
    return _scored(project, path.name, samples, project.cache, project.settings.metrics.names)


def traffic(project: Project, day: date) -> Subject:
    """The requests of that day that `monitor` scored, and that have an answer and contexts."""
    archive, cache = Archive.of(project), traffic_cache(project)
    sample, scored = archive.find("sample", DaySample, str(day)), archive.find("scores", Day, str(day))
    reached = [item.sample for item in sample.exchanges[: scored.scored]] if sample and scored else []
    samples = [item for item in reached if item.answer and item.contexts is not None and not only_ids(item)]
    if not samples:
        raise InputError(
            f"No answers with contexts are kept for {day}. Score the day with `ragas-dagster monitor --day {day}`."
        )
    cache.day, metrics = day, traffic_metrics(project, make_judge(project.settings.judge, cache))
    return _scored(project, str(day), samples, cache, tuple(metric.name for metric in metrics))


def _scored(
    project: Project, name: str, samples: Sequence[Sample], cache: Cache, metrics: tuple[str, ...] | None
) -> Subject:
    settings, judge = project.settings, make_judge(project.settings.judge, cache)
    chosen = settings.metrics.model_copy(update={"names": metrics})

    def results() -> Results:
        scores = score_samples(samples, judge, cache, chosen, name, corrections=settings.corrections)
        return Results(scores, diagnose(scores))

    return Subject(name, results)
