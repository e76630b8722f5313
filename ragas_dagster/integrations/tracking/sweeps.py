"""One MLflow run for each sweep, with a child run for each variant."""

import json
from collections.abc import Sequence
from pathlib import Path

from ragas_dagster.analysis.sweep.ranking import Ranking, Standing, words
from ragas_dagster.analysis.sweep.resuming import Start
from ragas_dagster.analysis.sweep.rounds import Runner
from ragas_dagster.core.records import Revision
from ragas_dagster.integrations.tracking.client import Tracker
from ragas_dagster.integrations.tracking.fields import LONGEST_VALUE, legal_names, sample_table
from ragas_dagster.integrations.tracking.runs import log_files


def log_sweep(
    tracker: Tracker, start: Start, revision: Revision, ranking: Ranking, runners: Sequence[Runner], report: Path
) -> str:
    """Returns the id of the parent run. A sweep that is logged again takes the place of its earlier runs."""
    tags = {
        "mlflow.source.git.commit": revision.commit,
        "mlflow.source.git.branch": revision.branch,
        "mlflow.source.name": "ragas-dagster",
        "ragas.sweep": start.id,
    }
    by_name, verdict = {runner.name: runner for runner in runners}, ranking.verdict(words("en"))
    with tracker.writing():
        earlier = tracker.find_runs("ragas.sweep", start.id)
        design = {"sweep.metric": ranking.metric, "sweep.variants": len(runners)}
        parent = tracker.create_run(start.id, start.time, tags | {"mlflow.note.content": verdict}, {}, design)
        log_files(tracker, parent, [report])
        for standing in ranking.variants:
            runner = by_name[standing.name]
            own = tags | _tags(standing) | {"mlflow.parentRunId": parent}
            child = tracker.create_run(standing.name, start.time, own, _metrics(standing), _parameters(runner))
            if runner.scores:
                tracker.client.log_table(child, sample_table(runner.scores), "samples.json")
            tracker.client.set_terminated(child, "FINISHED" if standing.rank else "FAILED")
        tracker.client.set_terminated(parent)
        for old in earlier:
            tracker.client.delete_run(old.info.run_id)
    return parent


def _tags(standing: Standing) -> dict[str, str | None]:
    return {
        "ragas.variant": standing.name,
        "ragas.variant.status": standing.status,
        "ragas.variant.evaluation": standing.evaluation,
        "mlflow.note.content": standing.error,
    }


def _metrics(standing: Standing) -> dict[str, float]:
    if standing.score is None:
        return {}
    names = legal_names(standing.metrics)
    values = {
        "sweep/score": standing.score.mean,
        **{names[name]: summary.mean for name, summary in standing.metrics.items()},
        "latency_p95": standing.latency_p95,
        "cost": standing.cost,
        "sweep/score.low": standing.score.low,
        "sweep/score.high": standing.score.high,
        "sweep/rank": standing.rank,
        "sweep/tied_with_best": float(standing.tied_with_best),
        "sweep/questions": standing.questions,
    }
    return {name: value for name, value in values.items() if value is not None}


def _parameters(runner: Runner) -> dict[str, str]:
    given = runner.project.settings.parameters
    texts = {name: v if isinstance(v, str) else json.dumps(v, ensure_ascii=False) for name, v in given.items()}
    return {legal: texts[name][:LONGEST_VALUE] for name, legal in legal_names(texts).items()}
