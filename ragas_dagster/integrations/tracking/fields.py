"""What MLflow shows of an evaluation: the name, description, tags, metrics, parameters and tables of its run."""

import json
import re
from collections.abc import Iterator, Mapping
from textwrap import shorten
from typing import Any
from urllib.parse import quote

from ragas_dagster.analysis.circumstances import flattened
from ragas_dagster.analysis.comparison import Comparison, Group
from ragas_dagster.analysis.gate import Outcome
from ragas_dagster.analysis.messages import ENGLISH
from ragas_dagster.core.records import Provenance, digest
from ragas_dagster.core.scores import Scores
from ragas_dagster.report import summary
from ragas_dagster.report.markdown import escape, summary_markdown

_LONGEST_NAME, LONGEST_VALUE = 200, 6000
_LONGEST_PART = 70
"""Of a column or a value, in a name that also holds the other and a metric."""
_LONGEST_CAUSE = 90
_MOST_SEGMENTS = 100


def run_name(run: Provenance, comparison: Comparison) -> str:
    """It is all that MLflow's lists show by default, so it tells the verdict and its first cause."""
    verdict = "pass with doubts" if comparison.doubtful else comparison.outcome.value
    if reasons := comparison.reasons():
        cause = reasons[0].message.partition(" (")[0]
        verdict += f": {shorten(cause, _LONGEST_CAUSE, placeholder='…').rstrip('.')},"
    return f"{run.revision.label[:40]} {verdict} {run.time:%Y-%m-%d %H:%M:%S}"


def description(comparison: Comparison, experiment_id: str, run_id: str, baseline_run: str | None) -> str:
    """MLflow takes the run that was ticked first for the base. The links put the baseline there."""
    heading, _, rest = summary_markdown(comparison).partition("\n\n")
    parts = [heading]
    if baseline_run:
        runs, experiments = (
            quote(json.dumps(ids, separators=(",", ":"))) for ids in ([baseline_run, run_id], [experiment_id])
        )
        base = f"#/experiments/{experiment_id}/evaluation-runs/{baseline_run}/details"
        by_question = f"{base}?compare=true&compareRuns={run_id}"
        by_parameter = f"#/compare-runs?runs={runs}&experiments={experiments}"
        parts.append(f"Compare with the baseline: [scores]({by_question}) · [parameters]({by_parameter})")
    if changed := _changed(comparison):
        parts.append(f"**What changed:** {escape(changed[: LONGEST_VALUE // 4])}")
    return "\n\n".join([*parts, rest])[:LONGEST_VALUE].rpartition("\n")[0]


def _changed(comparison: Comparison) -> str:
    return " ".join(summary.what_else_moved(comparison))


def tags(run: Provenance, comparison: Comparison) -> dict[str, str | None]:
    states = {
        ".".join(filter(None, (r.rule, r.metric, r.part))): f"{ENGLISH(f'state.{r.status}')} ({r.questions} questions)"
        for r in comparison.rulings
        if not r.segment
    }
    broken = ", ".join(segment.name for segment in comparison.segments if segment.status == "broken")
    return {
        "mlflow.source.git.commit": run.revision.commit,
        "mlflow.source.git.branch": run.revision.branch,
        "mlflow.source.name": "ragas-dagster",
        "ragas.evaluation": run.evaluation,
        "ragas.dirty": str(run.revision.dirty).lower(),
        "ragas.complete": str(comparison.complete).lower(),
        "ragas.version": "verified" if run.verified else "mismatch" if run.mismatch else "unverified",
        "ragas.gate": comparison.outcome.value,
        "ragas.cause": " ".join(summary.objections(comparison))[:LONGEST_VALUE],
        "ragas.changed": _changed(comparison)[:LONGEST_VALUE],
        "ragas.broken_segments": broken[:LONGEST_VALUE],
        "ragas.baseline": comparison.baseline,
        "ragas.gate.doubtful": str(comparison.doubtful).lower(),
        "ragas.anchor": comparison.anchor,
        "ragas.gate.under_baseline_rules": comparison.outcome_under_baseline_rules,
        **{f"ragas.rule.{legal}": states[name] for name, legal in legal_names(states).items()},
    }


def metrics(scores: Scores, comparison: Comparison) -> Iterator[tuple[str, float]]:
    names = legal_names(comparison.metrics)
    # MLflow charts the first few that it is given, so the gated means lead.
    gated = {ruling.metric for ruling in comparison.rulings}
    for name in sorted(names, key=lambda name: name not in gated):
        if (mean := comparison.metrics[name].mean) is not None:
            yield names[name], mean
    for name, item in comparison.metrics.items():
        for part, value in item.model_dump(exclude={"mean"}, exclude_none=True).items():
            yield f"detail/{names[name]}.{part}", value
    for name, change in comparison.changes.items():
        for suffix, value in (("", change.delta), (".low", change.low), (".high", change.high)):
            yield f"drift/{names[name]}{suffix}", value
    yield from _group_metrics("type", comparison.by_type, names)
    yield from _group_metrics("turn", {str(depth): group for depth, group in comparison.by_depth.items()}, names)
    # The worst segments, and only the gated metrics. A table holds the rest.
    worst, shown = comparison.segments[:_MOST_SEGMENTS], {name: names[name] for name in names if name in gated} or names
    for column, legal in legal_names(dict.fromkeys(item.column for item in worst), _LONGEST_PART).items():
        yield from _group_metrics(f"segment/{legal}", {s.value: s for s in worst if s.column == column}, shown)
    yield from ((f"detail/{names[name]}.spread", value) for name, value in scores.spread.items())
    yield from ((f"detail/{names[name]}.judge_alone", value) for name, value in comparison.judge_alone.items())
    yield "gate/passed", float(comparison.outcome is Outcome.PASS)
    yield "rows/turned_wrong", len(comparison.turned_wrong)
    yield "rows/failed", sum(row.failure is not None for row in scores.rows)
    spent = {"judged": scores.judged, "reused": scores.reused, **scores.usage}
    yield from ((f"judge/{legal}", spent[name]) for name, legal in legal_names(spent).items())


def _group_metrics(kind: str, groups: Mapping[str, Group], names: Mapping[str, str]) -> Iterator[tuple[str, float]]:
    for key, legal in legal_names(groups, _LONGEST_PART).items():
        group = groups[key]
        yield f"{kind}/{legal}/questions", len(group.ids)
        for name in names.keys() & group.metrics.keys():
            if (mean := group.metrics[name].mean) is not None:
                yield f"{kind}/{legal}/{names[name]}", mean
            if name in group.changes:
                yield f"{kind}/{legal}/{names[name]}.drift", group.changes[name].delta


def parameters(judge: str, run: Provenance, scores: Scores) -> Iterator[tuple[str, str]]:
    ours = {
        "judge": judge,
        "judge_fingerprint": scores.judge_fingerprint,
        "eval_set_digest": run.eval_set_digest,
        "corpus_digest": run.corpus_digest,
        "questions": len(scores.rows),
    }
    values = dict(flattened(run.parameters)) | {f"ragas.{name}": value for name, value in ours.items() if value}
    for name, legal in legal_names(values).items():
        value = values[name]
        yield legal, (value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))[:LONGEST_VALUE]


def legal_names(named: Mapping[str, Any], longest: int = _LONGEST_NAME) -> dict[str, str]:
    """For each key, a name that MLflow takes (it refuses "recall@5") and that no other key has."""
    legal: dict[str, str] = {}
    for name in named:
        plain = re.sub(r"[^\w .-]|^\.|^$", "_", name)[:longest]
        taken = plain != name and (plain in named or plain in legal.values())
        legal[name] = f"{plain}_{digest(name)[:6]}" if taken else plain
    return legal


def sample_table(scores: Scores) -> dict[str, list[Any]]:
    fields = ("id", "question", "question_type", "answer", "ground_truth", "reference_by", "latency_seconds")
    return {
        **{field: [getattr(row.sample, field) for row in scores.rows] for field in fields},
        "contexts": ["\n\n".join(row.sample.context_texts) for row in scores.rows],
        **{name: [row.number(name) for row in scores.rows] for name in scores.metrics},
        "hallucinated": [row.hallucinated for row in scores.rows],
        "failure": [row.failure for row in scores.rows],
    }


def segment_table(comparison: Comparison) -> dict[str, list[Any]]:
    rows = [
        {"column": item.column, "value": item.value, "status": item.status, "questions": len(item.ids)}
        | {name: item.metrics[name].mean for name in comparison.metrics}
        | {f"drift/{name}": item.changes[name].delta if name in item.changes else None for name in comparison.changes}
        for item in comparison.segments
    ]
    return {header: [row[header] for row in rows] for header in rows[0]}
