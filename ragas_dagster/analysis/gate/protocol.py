"""What a rule of the gate is, and what it may look at."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol

import numpy as np

from ragas_dagster.analysis.drift import Change, Pair, changes, gated_numbers, judges_differ
from ragas_dagster.analysis.gate.rulings import ROUNDING, Outcome, Reason, Ruling, ruling
from ragas_dagster.analysis.paired import FEWEST_PAIRS, Floats
from ragas_dagster.analysis.segments import Members, find_segments
from ragas_dagster.core.scores import ScoredSample, Scores
from ragas_dagster.project.settings.gate import GateSettings
from ragas_dagster.scoring.metrics import Metric
from ragas_dagster.scoring.metrics.citations import is_of_citations
from ragas_dagster.scoring.metrics.ranking import is_by_ids

ANCHOR_RUNS = 4
"""A question's score at the anchor is its mean over this many runs, so that one lucky run does not set the bar."""

_NOT_CHOSEN = "not chosen"
"""What `Scores.skipped` stores for a metric that `metrics.names` leaves out."""


@dataclass(frozen=True)
class Runs:
    """The run under test and its baseline."""

    settings: GateSettings
    metrics: Mapping[str, Metric]
    scores: Scores
    baseline: Scores | None
    pairs: Sequence[Pair]
    """The questions that both runs have. There are none if the runs had different judges."""
    changes: Mapping[str, Change]
    selected: bool = False
    """The baseline was not named, but picked because it passed."""
    anchor: Sequence[Sequence[Pair]] = ()
    """The pairs with each run of the anchor, the oldest first."""
    anchor_name: str | None = None
    no_anchor: Ruling | None = None
    """Why creep cannot be checked."""
    redefined: Sequence[str] = ()
    """The questions whose right answer in the baseline counts as wrong under today's reference or marks."""
    segment_columns: Sequence[str] = ()

    @cached_property
    def tested(self) -> tuple[str, ...]:
        """The metrics that are tested for a drop. By default, those of ids and citations join where a run has them."""
        if "metrics" in self.settings.model_fields_set:
            return self.settings.tested
        names = (*self.scores.metrics, *(self.baseline.metrics if self.baseline else ()))
        present = {name: self.metrics[name] for name in names if name in self.metrics}
        more = [name for name, metric in present.items() if is_by_ids(metric)]
        citing = [name for name, metric in present.items() if is_of_citations(metric)]
        # One stray "[1]" does not make a system one that cites.
        if self.baseline and sum(_cites(row, citing) for row in self.baseline.rows) >= FEWEST_PAIRS:
            more += citing
        return tuple(dict.fromkeys((*self.settings.tested, *more)))

    @cached_property
    def clusters(self) -> list[str]:
        """Of each row of the run under test."""
        paired = {pair.after_index: pair.cluster for pair in self.pairs}
        return [paired.get(index, row.sample.cluster) for index, row in enumerate(self.scores.rows)]

    @cached_property
    def segments(self) -> list[Members]:
        return find_segments([row.sample for row in self.scores.rows], self.segment_columns)

    @cached_property
    def parts(self) -> dict[str, "Runs"]:
        """Each segment alone, by its name."""
        return {members.name: self.narrowed(members.rows) for members in self.segments}

    @cached_property
    def _pairs_by_row(self) -> list[dict[int, Pair]]:
        return [{pair.after_index: pair for pair in pairs} for pairs in (self.pairs, *self.anchor)]

    def narrowed(self, rows: Sequence[int]) -> "Runs":
        """These rows of the run under test, and the baseline's that are paired with them."""
        pairs, *anchor = (
            [replace(own[row], after_index=place) for place, row in enumerate(rows) if row in own]
            for own in self._pairs_by_row
        )
        return replace(
            self,
            scores=self.scores.model_copy(update={"rows": tuple(self.scores.rows[row] for row in rows)}),
            baseline=self.baseline and self.baseline.model_copy(update={"rows": tuple(pair.before for pair in pairs)}),
            pairs=[replace(pair, before_index=place) for place, pair in enumerate(pairs)],
            changes=self.changes_in(pairs),
            anchor=anchor,
            segment_columns=(),
        )

    def changes_in(self, pairs: Sequence[Pair]) -> dict[str, Change]:
        shown = {name: self.metrics[name] for name in self.scores.metrics if name in self.metrics}
        return changes(pairs, shown, len(shown.keys() & self.tested))

    def by_row(self, by_pair: Floats | Sequence[float]) -> Floats:
        """A value for each row of the run under test; NaN for one that has no pair."""
        values = np.full(len(self.scores.rows), np.nan)
        values[[pair.after_index for pair in self.pairs]] = by_pair
        return values

    @property
    def comparable(self) -> bool:
        """Whether there is a baseline that had the same judge and shares enough questions."""
        if self.baseline is None or judges_differ(self.baseline, self.scores):
            return False
        now, before = len(self.scores.rows), len(self.baseline.rows)
        # Only `--sample` excuses leaving most of the baseline's questions out.
        rows = now if self.scores.provenance and self.scores.provenance.partial else max(now, before)
        return len(self.pairs) >= max(min(FEWEST_PAIRS, rows), self.settings.min_shared * rows - ROUNDING)

    def numbers(self, metric: str) -> list[float]:
        """The scores of the run under test that count in the gate."""
        return gated_numbers(self.scores, self.metrics[metric])


class GateRule(Protocol):
    def apply(self, runs: Runs) -> Iterable[Ruling]:
        """A ruling on each thing that the rule checks."""


def _cites(row: ScoredSample, metrics: Sequence[str]) -> bool:
    return any(row.number(name) is not None if name == "citation_precision" else row.number(name) for name in metrics)


def without_scores(runs: Runs, rule: str, metric: str, *, expected: bool = False) -> Ruling:
    """A rule has nothing to measure. That is inconclusive if the user asked for it, or the run lost the metric."""
    in_baseline = runs.baseline is not None and bool(gated_numbers(runs.baseline, runs.metrics[metric]))
    asked_for = expected or runs.settings.checks.get((rule, metric), False)
    required, values = asked_for or in_baseline, {}
    if runs.numbers(metric):
        reason = Reason.NO_COMPARABLE_PAIR if in_baseline else Reason.NOT_IN_BASELINE
    elif metric in runs.scores.metrics:
        reason = Reason.NO_SCORE_COUNTS
    elif why := runs.scores.skipped.get(metric):
        reason, values = Reason.NOT_COMPUTED, {"why": why}
        required = asked_for if why == _NOT_CHOSEN else required
    else:
        reason = Reason.ONLY_IN_BASELINE if in_baseline else Reason.IN_NO_RUN
    values["need"] = "required" if required else "optional"
    return ruling(rule, Outcome.INCONCLUSIVE if required else None, reason, values, metric=metric)
