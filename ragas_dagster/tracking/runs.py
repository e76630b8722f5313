"""One MLflow run for each evaluation."""

import json
import re
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.records import Provenance, Record, digest
from ragas_dagster.scores import Scores
from ragas_dagster.tracking.client import Tracker

_LONGEST_PARAMETER = 6000


class TrackedRun(Record):
    run_id: str
    experiment_id: str


def log_evaluation(tracker: Tracker, scores: Scores, comparison: Comparison, files: Sequence[Path]) -> TrackedRun:
    """Logging the same result again changes nothing; a changed result takes the place of the earlier run."""
    with tracker.writing():
        return TrackedRun(run_id=_log(tracker, scores, comparison, files), experiment_id=tracker.experiment_id)


def _log(tracker: Tracker, scores: Scores, comparison: Comparison, files: Sequence[Path]) -> str:
    client, run = tracker.client, scores.provenance
    from mlflow.entities import Metric, Param

    assert run is not None
    key = digest(run.evaluation, run.time)[:24]
    content = digest(scores.judge_fingerprint, comparison.to_json())[:24]
    earlier = client.search_runs([tracker.experiment_id], f"tags.`ragas.key` = '{key}'")
    for old in earlier:
        if old.data.tags.get("ragas.content") == content and old.info.status == "FINISHED":
            return str(old.info.run_id)
    name = f"{run.revision.label} {run.time:%Y-%m-%d %H:%M:%S}"
    tags = _tags(run, comparison) | {"ragas.key": key, "ragas.content": content}
    started, now = int(run.time.timestamp() * 1000), int(time.time() * 1000)
    run_id = str(client.create_run(tracker.experiment_id, started, tags, name).info.run_id)
    client.log_batch(
        run_id,
        metrics=[Metric(name, value, now, 0) for name, value in _metrics(scores, comparison)],
        params=[Param(name, value) for name, value in _parameters(tracker, run, scores).items()],
    )
    client.log_table(run_id, _sample_table(scores), "samples.json")
    for path in files:
        client.log_artifact(run_id, str(path))
    client.set_terminated(run_id)
    for old in earlier:
        client.delete_run(old.info.run_id)
    return run_id


def _tags(run: Provenance, comparison: Comparison) -> dict[str, str]:
    tags = {
        "mlflow.source.git.commit": run.revision.commit,
        "mlflow.source.git.branch": run.revision.branch,
        "ragas.evaluation": run.evaluation,
        "ragas.dirty": str(run.revision.dirty).lower(),
        "ragas.version": "verified" if run.verified else "mismatch" if run.mismatch else "unverified",
        "ragas.gate": comparison.outcome.value,
        "ragas.baseline": comparison.baseline,
    }
    return {name: value for name, value in tags.items() if value}


def _metrics(scores: Scores, comparison: Comparison) -> Iterator[tuple[str, float]]:
    for name, summary in comparison.metrics.items():
        for part, value in summary.model_dump(exclude_none=True).items():
            yield name if part == "mean" else f"detail/{name}.{part}", value
    for name, change in comparison.changes.items():
        yield f"change/{name}", change.delta
    for name, value in scores.usage.items():
        yield f"judge/{name}", value


def _parameters(tracker: Tracker, run: Provenance, scores: Scores) -> dict[str, str]:
    ours = {
        "judge": tracker.project.settings.judge.type,
        "judge_fingerprint": scores.judge_fingerprint,
        "eval_set_digest": run.eval_set_digest,
        "corpus_digest": run.corpus_digest,
        "questions": len(scores.rows),
    }
    return dict(_flattened(run.parameters)) | dict(_flattened({"ragas": {k: v for k, v in ours.items() if v}}))


def _flattened(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in values.items():
        # MLflow refuses other characters in a name, as in "recall@5".
        key = prefix + re.sub(r"[^\w .-]", "_", name)
        if isinstance(value, dict):
            yield from _flattened(value, f"{key}.")
        else:
            yield key, (value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))[:_LONGEST_PARAMETER]


def _sample_table(scores: Scores) -> dict[str, list[Any]]:
    fields = ("id", "question", "question_type", "answer", "ground_truth", "latency_seconds")
    return {
        **{field: [getattr(row.sample, field) for row in scores.rows] for field in fields},
        "contexts": ["\n\n".join(row.sample.context_texts) for row in scores.rows],
        **{name: [row.number(name) for row in scores.rows] for name in scores.metrics},
        "hallucinated": [row.hallucinated for row in scores.rows],
        "failure": [row.failure for row in scores.rows],
    }
