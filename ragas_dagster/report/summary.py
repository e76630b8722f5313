"""The few lines and the one table that every view of an evaluation starts with."""

from collections.abc import Mapping

from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.analysis.drift import Change
from ragas_dagster.analysis.gate import Outcome
from ragas_dagster.records import Provenance
from ragas_dagster.scores import Summary

VERDICTS = {Outcome.PASS: "Gate passed", Outcome.FAIL: "Gate failed", Outcome.INCONCLUSIVE: "Gate inconclusive"}


def metric_table(metrics: Mapping[str, Summary], changes: Mapping[str, Change]) -> list[list[str]]:
    """Headers, then a row a metric."""
    rows = [["Metric", "Mean", "95% interval", "Scored", "N/A", "Failed", *(["Change"] if changes else [])]]
    for name, item in metrics.items():
        numbers = ["–", "–"] if item.mean is None else [f"{item.mean:.3f}", f"{item.low:.2f}–{item.high:.2f}"]
        change = changes.get(name)
        moved = f"{change.delta:+.3f} ±{(change.high - change.low) / 2:.2f}" if change else "–"
        counts = map(str, (item.scored, item.not_applicable, item.failed))
        rows.append([name, *numbers, *counts, *([moved] if changes else [])])
    return rows


def describe(run: Provenance) -> str:
    unverified = "" if run.verified or run.revision.commit is None else ", unverified"
    return f"{run.evaluation} ({run.revision.label}{unverified})"


def subject(comparison: Comparison) -> str:
    """What was compared with what."""
    current = f"Evaluation {describe(comparison.provenance)}: " if comparison.provenance else ""
    if comparison.baseline is None:
        return f"{current}{comparison.questions} questions, no baseline."
    baseline = describe(comparison.baseline_provenance) if comparison.baseline_provenance else comparison.baseline
    return f"{current}{comparison.questions} questions, {comparison.shared} shared with the baseline {baseline}."


def remarks(comparison: Comparison) -> list[str]:
    """What a reader must know beside the reasons for the verdict."""
    lines = list(dict.fromkeys(ruling.message for ruling in comparison.rulings if ruling.outcome is None))
    if unsure := [r.metric or "" for r in comparison.rulings if r.outcome is Outcome.PASS and r.underpowered]:
        lines.append(f"The set is too small to rule out a drop of 0.05 in {', '.join(unsure)}.")
    if comparison.proposed_floors:
        floors = ", ".join(f"{name}: {floor:g}" for name, floor in comparison.proposed_floors.items())
        lines.append(f"Floors that this run clears, for gate.floor: {{{floors}}}")
    return [*lines, *comparison.notes]


def worst_questions(comparison: Comparison, most: int = 3) -> list[tuple[str, str]]:
    """The questions that lost most in the metrics that failed, each with its loss."""
    failed = {ruling.metric for ruling in comparison.reasons()}
    moves = [(name, move) for name, change in comparison.changes.items() if name in failed for move in change.worse]
    worst: dict[str, str] = {}
    for name, move in sorted(moves, key=lambda item: -abs(item[1].after - item[1].before)):
        worst.setdefault(move.question, f"{name} {move.before:.2f} → {move.after:.2f}")
    return list(worst.items())[:most]
