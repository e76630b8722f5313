"""Rules on how the scores changed from the baseline's, and from the anchor's."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from ragas_dagster.analysis.drift import Change, gains, gated_number, scores_gained
from ragas_dagster.analysis.gate.chance import Check, since_anchor
from ragas_dagster.analysis.gate.protocol import Runs, without_scores
from ragas_dagster.analysis.gate.rulings import ROUNDING, Reason, Ruling, digits_to_tell, doubt, outcome_of, ruling
from ragas_dagster.analysis.paired import ALPHA, FEWEST_PAIRS, Floats, drop_p_values, numbered
from ragas_dagster.scoring.metrics import Metric
from ragas_dagster.scoring.metrics.citations import is_of_citations

DROP_THAT_MATTERS = 0.05
"""Of a metric's range."""


def drops(runs: Runs, p_values: Mapping[Check, float]) -> Iterator[Ruling]:
    """The rulings on the whole run."""
    stopped = {(rule, name): 0.0 for rule, name in p_values if rule == "coverage" and _mostly_uncited(runs, name)}
    found = list(tested_changes(runs, {**p_values, **stopped}))
    by_metric = {item.metric: item for item in found if item.rule == "max_drop"}
    for name in runs.tested:
        yield by_metric.get(name) or without_scores(runs, "max_drop", name)
    for name in filter(None, by_metric):
        yield from _rewritten(runs, name)
    yield from (item for item in found if item.rule != "max_drop")


def tested_changes(runs: Runs, p_values: Mapping[Check, float]) -> Iterator[Ruling]:
    """Of each gated metric against the baseline and the anchor, and of its lost questions."""
    for (rule, name), p_value in p_values.items():
        if rule == "max_drop":
            yield _drop(runs, name, p_value)
        elif rule == "creep":
            yield _creep(runs, name, since_anchor(runs, name), p_value)
        # Where the refusal rate itself has risen, that already says why the other metrics lost questions.
        elif rule == "coverage" and p_values.get(("max_drop", "refusal_rate"), 1) > ALPHA:
            yield from _lost(runs, name, p_value)


def possible_drop(change: Change, metric: Metric) -> list[float]:
    """The least that its interval allows, the one seen, and the most."""
    return sorted((1 if metric.lower_is_better else -1) * value for value in (change.low, change.delta, change.high))


class MinGain:
    def apply(self, runs: Runs) -> Iterator[Ruling]:
        if not runs.comparable:
            return
        for name, wanted in runs.settings.gains.items():
            if name in runs.changes:
                gain = float(np.nanmean(gains(runs.pairs, runs.metrics[name])))
                values = {"gain": gain, "digits": digits_to_tell(gain, wanted)}
                outcome = outcome_of(failed=gain < wanted - ROUNDING)
                fields = {"metric": name, "limit": wanted, "questions": runs.changes[name].pairs}
                yield ruling("min_gain", outcome, Reason.GAIN_MEASURED, values, **fields)
            else:
                yield without_scores(runs, "min_gain", name)

    def margins(self, runs: Runs) -> dict[Check, Floats]:
        """By how much each row clears the gain that is required."""
        wanted = runs.settings.gains.items() if runs.comparable else ()
        return {("min_gain", name): runs.by_row(gains(runs.pairs, runs.metrics[name]) - gain) for name, gain in wanted}


def _lost(runs: Runs, name: str, p_value: float) -> Iterator[Ruling]:
    if p_value <= ALPHA:
        lost = int((scores_gained(runs.pairs, runs.metrics[name]) < 0).sum())
        reason = Reason.NO_LONGER_CITES if is_of_citations(runs.metrics[name]) else Reason.NO_LONGER_APPLIES
        yield doubt("coverage", reason, name, lost=lost)


def _mostly_uncited(runs: Runs, name: str) -> bool:
    """A few questions cannot confirm anything, so it is enough that most of those that cited have stopped."""
    metric = runs.metrics[name]
    return is_of_citations(metric) and -scores_gained(runs.pairs, metric).sum() > runs.changes[name].pairs


def _drop(runs: Runs, name: str, p_value: float) -> Ruling:
    change, tolerated, dropped = runs.changes[name], runs.settings.tolerated_drop(name), p_value <= ALPHA
    least, seen, possible = possible_drop(change, runs.metrics[name])
    matters = DROP_THAT_MATTERS * change.width
    underpowered = not dropped and possible >= max(matters, tolerated)
    # On so few questions the test cannot fail whatever happens, so a drop that the interval shows is no pass.
    untestable = underpowered and (change.clusters or change.pairs) < FEWEST_PAIRS and least > tolerated
    reasons = {
        Reason.TOO_FEW_CONVERSATIONS: untestable and change.clusters is not None,
        Reason.TOO_FEW_TO_TEST: untestable,
        Reason.DROP_UNCONFIRMED: underpowered and seen - tolerated > matters - ROUNDING,
        Reason.TOO_FEW_TO_TELL: underpowered,
        Reason.CHANGE_TESTED: True,
    }
    values = change.model_dump(include={"before", "after", "pairs"})
    values |= {"worse": len(change.worse), "better": len(change.better), "p": p_value, "possible": possible}
    return ruling(
        "max_drop",
        outcome_of(failed=dropped, doubtful=untestable or (underpowered and runs.settings.require_power)),
        next(reason for reason, holds in reasons.items() if holds),
        values,
        metric=name,
        limit=tolerated,
        underpowered=underpowered,
        questions=change.pairs,
    )


def _creep(runs: Runs, name: str, gained: Floats, p_value: float) -> Ruling:
    if not (known := gained[~np.isnan(gained)]).size:
        return ruling("creep", None, Reason.NOT_IN_ANCHOR, {}, metric=name)
    delta = float(known.mean()) * (-1 if runs.metrics[name].lower_is_better else 1)
    values = {"delta": delta, "pairs": known.size, "anchor": runs.anchor_name, "p": p_value}
    fields = {"metric": name, "limit": runs.settings.tolerated_drop(name), "questions": known.size}
    return ruling("creep", outcome_of(failed=p_value <= ALPHA), Reason.CREEP_TESTED, values, **fields)


def _rewritten(runs: Runs, name: str) -> Iterator[Ruling]:
    """A question that changed, and could not be scored again, leaves the test. It must not take a drop with it."""
    metric, compared = runs.metrics[name], runs.changes[name].pairs
    scored = compared + sum(gated_number(p.before, metric) is not None and not p.comparable(metric) for p in runs.pairs)
    left_out = [
        replace(pair, reference_changed=False, ids_changed=False) for pair in runs.pairs if not pair.comparable(metric)
    ]
    gained = gains(left_out, metric)[:, None] + runs.settings.tolerated_drop(name)
    fell = drop_p_values(gained, clusters=numbered([pair.cluster for pair in left_out]))[0] <= ALPHA
    if fell or compared < runs.settings.min_shared * scored - ROUNDING:
        yield doubt("coverage", Reason.REFERENCES_CHANGED, name, compared=compared, total=scored)
