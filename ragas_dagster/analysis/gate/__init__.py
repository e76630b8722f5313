"""The gate: the rules in force are listed, each is applied, and their rulings make the outcome."""

from collections.abc import Mapping, Sequence

from ragas_dagster.analysis.gate.changes import MinGain
from ragas_dagster.analysis.gate.floors import EnoughAnswers, Floors
from ragas_dagster.analysis.gate.limits import COST, LATENCY
from ragas_dagster.analysis.gate.must_pass import MustPass
from ragas_dagster.analysis.gate.protocol import GateRule, Runs
from ragas_dagster.analysis.gate.rulings import BUILT_IN_KEYS, Outcome, Reason, Ruling, doubt, ruling
from ragas_dagster.analysis.gate.segments import MaxDrop
from ragas_dagster.analysis.gate.soundness import SoundBaseline, SoundRun, max_failed
from ragas_dagster.project.extensions import ExtensionPoint
from ragas_dagster.project.settings.gate import GateSettings
from ragas_dagster.project.settings.section import redact

__all__ = ["GateRule", "Outcome", "Reason", "Ruling", "Runs", "apply_rules", "max_failed", "rules_in_force"]

RULES: ExtensionPoint[GateRule] = ExtensionPoint(
    GateRule,
    {
        "sound_run": SoundRun,
        "floor": Floors,
        "must_pass": MustPass,
        "sound_baseline": SoundBaseline,
        "max_drop": MaxDrop,
        "min_gain": MinGain,
        "max_latency": lambda: LATENCY,
        "max_cost": lambda: COST,
        "enough_answers": EnoughAnswers,
    },
)
_MEASURING = ("floor", "must_pass", "sound_baseline", "max_drop", "min_gain")
"""Unless one of these comes to an outcome, a pass would rest on no score."""


def rules_in_force(settings: GateSettings) -> dict[str, GateRule]:
    """The built-in rules and then the user's own, by name."""
    return {name: RULES.make(name, settings.rules_folder, "gate.rules") for name in (*RULES.built_in, *settings.rules)}


def apply_rules(rules: Mapping[str, GateRule], runs: Runs) -> tuple[Ruling, ...]:
    by_rule = {
        name: list(rule.apply(runs)) if name in RULES.built_in else _guarded(name, rule, runs)
        for name, rule in rules.items()
    }
    rulings = [item for name in RULES.built_in for item in by_rule[name]]
    rulings += _not_ruled_on(runs, rulings)
    rulings += [item for name in rules if name not in RULES.built_in for item in by_rule[name]]
    first_run_with_scores = runs.baseline is None and any(runs.numbers(name) for name in runs.tested)
    measured = any(item.outcome and not item.segment for name in _MEASURING for item in by_rule[name])
    if not first_run_with_scores and not measured:
        rulings.append(doubt("coverage", Reason.NOTHING_TO_JUDGE))
    return tuple(rulings)


def _not_ruled_on(runs: Runs, rulings: Sequence[Ruling]) -> list[Ruling]:
    """The settings list the checks, so none can drop out. Only a first run is excused from one that was asked for."""
    ruled, missing = {(item.rule, item.metric or item.part) for item in rulings if not item.segment}, []
    for (rule, about), asked_for in runs.settings.checks.items():
        if (rule, about) not in ruled:
            outcome = Outcome.INCONCLUSIVE if asked_for and runs.baseline else None
            reason = Reason.NOT_COMPARABLE if runs.baseline else Reason.NO_BASELINE
            missing.append(ruling(rule, outcome, reason, {}, **{"metric" if about in runs.metrics else "part": about}))
    return missing


def _guarded(name: str, rule: GateRule, runs: Runs) -> list[Ruling]:
    """A user's rule that raises, says nothing or speaks for a built-in one is inconclusive."""
    try:
        given = list(rule.apply(runs))
    except (Exception, SystemExit) as error:
        return [doubt(name, Reason.RULE_RAISED, error=redact(repr(error))[:300])]
    if given and all(isinstance(item, Ruling) and item.rule not in BUILT_IN_KEYS and not item.reason for item in given):
        counted = {"questions": len(runs.scores.rows)}
        return [item.model_copy(update=counted) if item.questions is None else item for item in given]
    return [doubt(name, Reason.RULE_GAVE_NO_RULING, given=redact(repr(given))[:100])]
