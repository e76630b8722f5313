"""How scores moved from a baseline, question by question."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from ragas_dagster.analysis.paired import Floats, detectable_drop, interval
from ragas_dagster.core.findings import Failed
from ragas_dagster.core.records import Record, normalise_question, question_id
from ragas_dagster.core.scores import ScoredSample, Scores
from ragas_dagster.scoring.metrics import Metric

_NOTICEABLE = 0.05


class Move(Record):
    id: str
    question: str
    before: float
    after: float


class Shift(Record):
    """One metric on the questions that have a number in both runs. `low` and `high` bound `delta` at 95%."""

    pairs: int
    before: float
    after: float
    delta: float
    low: float
    high: float
    width: float = 1.0
    """Of the metric's range; where that is open, of the values seen."""


class Change(Shift):
    detectable: float
    """The smallest drop that this many questions would show four times in five; 1 if they could show none."""
    worse: tuple[Move, ...]
    """Questions that lost more than 0.05, the worst first."""
    better: tuple[Move, ...]


@dataclass(frozen=True)
class Pair:
    before: ScoredSample
    after: ScoredSample
    before_index: int
    after_index: int
    """Where each row stands in its run."""
    reference_changed: bool

    @property
    def swapped(self) -> "Pair":
        return Pair(self.after, self.before, self.after_index, self.before_index, self.reference_changed)

    @property
    def reworded(self) -> bool:
        old, new = (normalise_question(row.sample.question) for row in (self.before, self.after))
        return bool(old and new) and old != new

    def comparable(self, metric: Metric) -> bool:
        """Whether the same thing was asked of the system both times. If not, the eval set moved the score."""
        same_kind = self.before.sample.answerable == self.after.sample.answerable
        return same_kind and not (metric.reads_reference and self.reference_changed)

    def values(self, metric: Metric) -> tuple[float, float] | None:
        """Before and after, where they can be compared."""
        before, after = gated_number(self.before, metric), gated_number(self.after, metric)
        return None if before is None or after is None or not self.comparable(metric) else (before, after)


def gated_number(row: ScoredSample, metric: Metric) -> float | None:
    """Correctness against a blind answer comes from the retrieval that it would have to catch, so it never counts."""
    return None if row.blind_reference and metric.name == "answer_correctness" else row.number(metric.name)


def gated_numbers(scores: Scores, metric: Metric) -> list[float]:
    return [value for row in scores.rows if (value := gated_number(row, metric)) is not None]


def judges_differ(one: Scores, other: Scores) -> bool:
    return len({one.judge_fingerprint, other.judge_fingerprint} - {None}) > 1


def pair_rows(before: Scores, after: Scores) -> list[Pair]:
    """Rows with the same id; of the rest, rows with the same question, repeats in their order."""
    old_texts, new_texts = ([normalise_question(row.sample.question) for row in run.rows] for run in (before, after))
    nameless = question_id("")
    by_id = {row.sample.id: i for i, row in enumerate(before.rows) if not row.sample.id.startswith(nameless)}
    matched = {new: by_id[row.sample.id] for new, row in enumerate(after.rows) if row.sample.id in by_id}
    # Ids that are row numbers stay when questions move; then they say nothing of which question is which.
    renamed, known = {new for new, old in matched.items() if old_texts[old] != new_texts[new]}, set(old_texts) - {""}
    if any(new_texts[new] in known for new in renamed):
        matched = {new: old for new, old in matched.items() if new not in renamed}
    taken = set(matched.values())
    by_text: dict[str, deque[int]] = defaultdict(deque)
    for old, text in enumerate(old_texts):
        if text and old not in taken:
            by_text[text].append(old)
    for new, text in enumerate(new_texts):
        if new not in matched and by_text[text]:
            matched[new] = by_text[text].popleft()
    told = _tells_references(before) and _tells_references(after)
    pairs = []
    for new, old in sorted(matched.items()):
        old_row, new_row = before.rows[old], after.rows[new]
        pairs.append(Pair(old_row, new_row, old, new, told and _reference(old_row) != _reference(new_row)))
    return pairs


def moved_goalposts(pairs: Sequence[Pair]) -> list[Pair]:
    """Those whose question is the same, while another answer counts as right. A reference that is gone is no such."""

    def expected(row: ScoredSample) -> tuple[list[str], bool]:
        return (row.sample.ground_truth or "").split(), row.sample.answerable

    moved = (pair for pair in pairs if expected(pair.before) != expected(pair.after) and not pair.reworded)
    return [pair for pair in moved if expected(pair.after) != ([], True) or not pair.before.sample.answerable]


def gains(pairs: Sequence[Pair], metric: Metric) -> Floats:
    """For each pair, how much better it got; NaN where it cannot be compared."""
    values = np.array([pair.values(metric) or (np.nan, np.nan) for pair in pairs]).reshape(-1, 2)
    gained: Floats = (values[:, 1] - values[:, 0]) * (-1 if metric.lower_is_better else 1)
    # Rounded, so that the last digits of a model's arithmetic on another processor are no change.
    return gained.round(4)


def scores_gained(pairs: Sequence[Pair], metric: Metric) -> Floats:
    """For each pair, −1 if the metric has ceased to apply, as when an answer became a refusal; 1 if it has begun to."""

    def gained(pair: Pair) -> int:
        rows = (pair.before, pair.after)
        if not pair.comparable(metric) or any(isinstance(row.values.get(metric.name), Failed) for row in rows):
            return 0
        return (gated_number(pair.after, metric) is not None) - (gated_number(pair.before, metric) is not None)

    return np.array([gained(pair) for pair in pairs], dtype=float)


def changes(pairs: Sequence[Pair], metrics: Mapping[str, Metric], tested: int) -> dict[str, Change]:
    """The change in each metric that has any pair. `tested` is the number of metrics that share the 5%."""
    found = {}
    for name, metric in metrics.items():
        if compared := [(pair.after, *values) for pair in pairs if (values := pair.values(metric))]:
            found[name] = _change(compared, -1 if metric.lower_is_better else 1, tested)
    return found


def _change(compared: list[tuple[ScoredSample, float, float]], better: int, tested: int) -> Change:
    def moves(direction: int) -> tuple[Move, ...]:
        sizes = differences * direction
        moved = (compared[i] for i in np.argsort(-sizes, kind="stable")[: (sizes.round(4) > _NOTICEABLE).sum()])
        return tuple(Move(id=row.sample.id, question=row.sample.question, before=b, after=a) for row, b, a in moved)

    differences = np.array([after - before for _, before, after in compared])
    low, high = interval(differences)
    return Change(
        pairs=len(compared),
        before=fmean(before for _, before, _ in compared),
        after=fmean(after for _, _, after in compared),
        delta=float(differences.mean()),
        low=low,
        high=high,
        detectable=detectable_drop(differences, tested),
        worse=moves(-better),
        better=moves(better),
    )


def _tells_references(run: Scores) -> bool:
    """A file with nothing but ids and numbers does not say what the references were."""
    return run.judge_fingerprint is not None or any(row.sample.ground_truth for row in run.rows)


def _reference(row: ScoredSample) -> str:
    """Case, spacing and a final full stop make no other reference."""
    return normalise_question(row.sample.ground_truth or "")
