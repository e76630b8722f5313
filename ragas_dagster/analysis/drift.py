"""How scores moved from a baseline, question by question."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from ragas_dagster.analysis.paired import Floats, detectable_drop, interval
from ragas_dagster.findings import Failed
from ragas_dagster.metrics import Metric
from ragas_dagster.records import Record, normalise_question, question_id
from ragas_dagster.scores import ScoredSample, Scores

_NOTICEABLE = 0.05


class Move(Record):
    id: str
    question: str
    before: float
    after: float


class Change(Record):
    """One metric on the questions that have a number in both runs. `low` and `high` bound `delta` at 95%."""

    pairs: int
    before: float
    after: float
    delta: float
    low: float
    high: float
    detectable: float
    worse: tuple[Move, ...]
    """Questions that lost more than 0.05, the worst first."""
    better: tuple[Move, ...]


@dataclass(frozen=True)
class Pair:
    before: ScoredSample
    after: ScoredSample

    @property
    def reference_changed(self) -> bool:
        old, new = self.before.sample, self.after.sample
        return (old.ground_truth or "").split() != (new.ground_truth or "").split()

    def values(self, metric: Metric, *, worst_case: bool = False) -> tuple[float, float] | None:
        """Before and after, where they can be compared. `worst_case` counts a new failure as the worst score."""
        if self.before.sample.answerable != self.after.sample.answerable:
            return None
        if metric.reads_reference and self.reference_changed:
            return None
        before, after = gated_number(self.before, metric), gated_number(self.after, metric)
        if worst_case and isinstance(self.after.values.get(metric.name), Failed):
            after = float(metric.lower_is_better)
        return None if before is None or after is None else (before, after)


def gated_number(row: ScoredSample, metric: Metric) -> float | None:
    """Correctness against a blind answer comes from the retrieval that it would have to catch, so it never counts."""
    return None if row.blind_reference and metric.name == "answer_correctness" else row.number(metric.name)


def pair_rows(before: Scores, after: Scores) -> list[Pair]:
    """Rows with the same id; of the rest, rows with the same question, repeats in their order."""
    by_id = {row.sample.id: row for row in before.rows if _has_own_id(row)}
    matched = {index: by_id[row.sample.id] for index, row in enumerate(after.rows) if row.sample.id in by_id}
    # Ids that are row numbers stay when questions move; then they say nothing of which question is which.
    same_text = sum(_text(old) == _text(after.rows[index]) for index, old in matched.items())
    if same_text < len(matched):
        known = {_text(row) for row in before.rows} - {""}
        moved = {
            i for i, old in matched.items() if _text(old) != _text(after.rows[i]) and _text(after.rows[i]) in known
        }
        matched = {i: old for i, old in matched.items() if not moved or _text(old) == _text(after.rows[i])}
    taken = {id(row) for row in matched.values()}
    by_text: dict[str, deque[ScoredSample]] = defaultdict(deque)
    for row in before.rows:
        if id(row) not in taken and _text(row):
            by_text[_text(row)].append(row)
    for index, row in enumerate(after.rows):
        if index not in matched and by_text[_text(row)]:
            matched[index] = by_text[_text(row)].popleft()
    return [Pair(matched[index], after.rows[index]) for index in sorted(matched)]


def gains(pairs: Sequence[Pair], metric: Metric, *, worst_case: bool = False) -> Floats:
    """For each pair, how much better it got; NaN where it cannot be compared."""
    values = np.array([pair.values(metric, worst_case=worst_case) or (np.nan, np.nan) for pair in pairs]).reshape(-1, 2)
    # Rounded, so that the last digits of a model's arithmetic on another processor are no change.
    gained: Floats = (values[:, 1] - values[:, 0]) * (-1 if metric.lower_is_better else 1)
    return gained.round(4)


def changes(pairs: Sequence[Pair], metrics: Mapping[str, Metric], tested: int) -> dict[str, Change]:
    """The change in each metric that has any pair. `tested` is the number of metrics that share the 5%."""
    found = {}
    for name, metric in metrics.items():
        moves = [
            Move(id=pair.after.sample.id, question=pair.after.sample.question, before=values[0], after=values[1])
            for pair in pairs
            if (values := pair.values(metric))
        ]
        if moves:
            found[name] = _change(moves, -1 if metric.lower_is_better else 1, tested)
    return found


def _change(moves: list[Move], better: int, tested: int) -> Change:
    def gain(move: Move) -> float:
        return (move.after - move.before) * better

    differences = np.array([move.after - move.before for move in moves])
    low, high = interval(differences)
    ranked = sorted(moves, key=gain)
    return Change(
        pairs=len(moves),
        before=fmean(move.before for move in moves),
        after=fmean(move.after for move in moves),
        delta=float(differences.mean()),
        low=low,
        high=high,
        detectable=detectable_drop(differences, tested),
        worse=tuple(move for move in ranked if gain(move) < -_NOTICEABLE),
        better=tuple(move for move in reversed(ranked) if gain(move) > _NOTICEABLE),
    )


def _text(row: ScoredSample) -> str:
    return normalise_question(row.sample.question)


def _has_own_id(row: ScoredSample) -> bool:
    return not row.sample.id.startswith(question_id(row.sample.question))
