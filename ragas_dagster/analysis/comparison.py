"""One run against its baseline: the drift, and the gate's verdict."""

import math
from dataclasses import dataclass
from typing import Any

from ragas_dagster.analysis.drift import Change, changes, pair_rows
from ragas_dagster.analysis.gate import Gate, Outcome, Ruling, overall
from ragas_dagster.metrics import Metric, check_names, known_metrics
from ragas_dagster.records import Provenance, Record
from ragas_dagster.scores import Scores, Summary
from ragas_dagster.settings import Settings

_FLOOR_STEP = 0.05


@dataclass(frozen=True)
class Baseline:
    name: str
    scores: Scores
    rescored: bool = False


class Comparison(Record):
    outcome: Outcome
    rulings: tuple[Ruling, ...]
    metrics: dict[str, Summary]
    changes: dict[str, Change]
    provenance: Provenance | None
    complete: bool
    """The run is whole and sound enough to be a baseline, whether or not it passed."""
    baseline: str | None
    baseline_provenance: Provenance | None
    questions: int
    shared: int
    proposed_floors: dict[str, float]
    notes: tuple[str, ...]

    def reasons(self) -> list[Ruling]:
        """The rulings that stand in the way of a pass."""
        return [ruling for ruling in self.rulings if ruling.outcome in (Outcome.FAIL, Outcome.INCONCLUSIVE)]

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


def gate_metrics(settings: Settings) -> dict[str, Metric]:
    """Every known metric, once it is sure that the settings name no other."""
    known, gate = known_metrics(settings.metrics), settings.gate
    check_names(settings.metrics.names or (), known, "metrics")
    for setting in ("metrics", "floor", "min_gain", "max_drop"):
        names = getattr(gate, setting)
        check_names(() if isinstance(names, float) else names, known, f"gate.{setting}")
    return known


def compare(scores: Scores, baseline: Baseline | None, settings: Settings) -> Comparison:
    metrics, before = gate_metrics(settings), baseline.scores if baseline else None
    pairs = pair_rows(before, scores) if before else []
    tested = sum(name in scores.metrics for name in settings.gate.metrics)
    moved = changes(pairs, metrics, tested)
    rulings = Gate(settings.gate, metrics, scores, before, pairs, moved).rulings()
    unsound = any(ruling.rule in ("max_failed", "version") and ruling.outcome is not Outcome.PASS for ruling in rulings)
    notes = []
    if baseline and baseline.rescored:
        notes.append("The baseline had another judge, so its stored answers were scored again.")
    if rewritten := sum(pair.reference_changed for pair in pairs):
        notes.append(f"{rewritten} references changed; metrics that read the reference leave those questions out.")
    summary = scores.summary
    return Comparison(
        outcome=overall(rulings),
        rulings=tuple(rulings),
        metrics=summary,
        changes=moved,
        provenance=scores.provenance,
        complete=not unsound and not (scores.provenance and scores.provenance.partial),
        baseline=baseline.name if baseline else None,
        baseline_provenance=before.provenance if before else None,
        questions=len(scores.rows),
        shared=len(pairs),
        proposed_floors={} if baseline or unsound else _propose_floors(summary, metrics, settings),
        notes=tuple(notes),
    )


def _propose_floors(summary: dict[str, Summary], metrics: dict[str, Metric], settings: Settings) -> dict[str, float]:
    """Just under each interval, so that chance alone does not trip them."""
    return {
        name: round(math.floor(item.low / _FLOOR_STEP) * _FLOOR_STEP, 2)
        for name, item in summary.items()
        if name in settings.gate.metrics and name not in settings.gate.floors
        if item.low and not metrics[name].lower_is_better
    }
