"""The gate's one statistical test, and so its one 5%: of the whole run and of every segment."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ragas_dagster.analysis.drift import gains, rounded, scores_gained
from ragas_dagster.analysis.gate.protocol import ANCHOR_RUNS, Runs
from ragas_dagster.analysis.paired import FEWEST_PAIRS, Block, Floats, joint_p_values, luck, numbered, totals
from ragas_dagster.scoring.metrics.citations import is_of_citations

Check = tuple[str, str]
"""A rule, and the metric or the limit that it is about."""


@dataclass(frozen=True)
class Chances:
    """The p-value of each check."""

    whole: dict[Check, float]
    segments: dict[str, dict[Check, float]]
    """By name. A check on fewer than `FEWEST_PAIRS` clusters is not made."""
    too_small: set[str]
    """The segments that would pass even if every answer in them got worse."""


def chances(runs: Runs, margins: Mapping[Check, Floats]) -> Chances:
    """`margins` say how far each row is on the right side of a limit that each segment is held to."""
    changed, clusters = _changes(runs) if runs.comparable else {}, numbered(runs.clusters)
    checks = [*changed, *margins]
    if not checks:
        return Chances({}, {}, {members.name for members in runs.segments})
    gained = np.column_stack([*changed.values(), *margins.values()])
    lucky = luck(totals(gained, clusters)[1]) * [runs.selected and check in changed for check in checks]
    tolerated = [runs.settings.tolerated_drop("refusal_rate" if rule == "coverage" else name) for rule, name in changed]
    gained[:, : len(changed)] += tolerated
    known = ~np.isnan(gained)
    wanted = np.array([check in margins or "max_drop" in runs.settings.by_segment for check in checks])
    # Whether a score was lost is known of any pair, so that alone does not make a segment large enough.
    measured = wanted & [rule != "coverage" for rule, _ in checks]
    blocks, made, sizes = [], {}, {}
    for members in runs.segments if wanted.any() else ():
        rows = members.rows
        counts = (totals(known[rows].astype(float), clusters[rows])[1] > 0).sum(axis=0)
        own = np.flatnonzero(wanted & (counts >= FEWEST_PAIRS))
        made[members.name], sizes[members.name] = [checks[i] for i in own], counts[measured].max(initial=0)
        share = known[rows].sum(axis=0) / known.sum(axis=0).clip(min=1)
        blocks.append(Block(gained[rows][:, own], clusters[rows], (lucky * share)[own]))
    whole, parts, fewest = joint_p_values(Block(gained[:, : len(changed)], clusters, lucky[: len(changed)]), blocks)
    return Chances(
        whole=dict(zip(changed, whole.tolist(), strict=True)),
        segments={name: dict(zip(made[name], p.tolist(), strict=True)) for name, p in zip(made, parts, strict=True)},
        too_small={members.name for members in runs.segments if sizes.get(members.name, 0) < fewest},
    )


def since_anchor(runs: Runs, name: str) -> Floats:
    """For each pair, the gain over the question's mean score in the first runs of the anchor that scored it."""
    gained: dict[int, list[float]] = {pair.after_index: [] for pair in runs.pairs}
    for pairs in runs.anchor:
        found = zip((pair.after_index for pair in pairs), gains(pairs, runs.metrics[name]), strict=True)
        own = {index: gain for index, gain in found if index in gained and not np.isnan(gain)}
        # A run that is nowhere better than the first shows no noise. To average it in would only lower the bar.
        noisy = any(gained[index] and gain < gained[index][0] for index, gain in own.items())
        for index, gain in own.items():
            if noisy or not gained[index]:
                gained[index].append(gain)
    means = np.array([np.mean(own[:ANCHOR_RUNS]) if own else np.nan for own in gained.values()])
    return rounded(means, runs.metrics[name])


def _changes(runs: Runs) -> dict[Check, Floats]:
    """Each gated metric against the baseline and the anchor, and its lost questions."""
    tested = [name for name in runs.tested if name in runs.changes]
    # A floor on what is still cited must not hide that most answers have stopped citing.
    limited = [name for name in runs.settings.floors | runs.settings.gains if is_of_citations(runs.metrics[name])]
    watched = [*tested, *(name for name in limited if name in runs.changes)]
    columns = {("max_drop", name): gains(runs.pairs, runs.metrics[name]) for name in tested}
    columns |= {("coverage", name): scores_gained(runs.pairs, runs.metrics[name]) for name in watched}
    columns |= {("creep", name): since_anchor(runs, name) for name in tested if runs.anchor}
    return {check: runs.by_row(column) for check, column in columns.items()}
