"""How scores moved from a baseline, question by question."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from ragas_dagster.analysis.paired import Floats, detectable_drop, interval
from ragas_dagster.core.findings import Failed
from ragas_dagster.core.means import by_cluster
from ragas_dagster.core.ranges import UNIT
from ragas_dagster.core.records import Record, Sample, normalise_question, question_id
from ragas_dagster.core.scores import OUTPUT_KEYS, ScoredSample, Scores
from ragas_dagster.scoring.metrics import Metric
from ragas_dagster.scoring.metrics.ranking import is_by_ids
from ragas_dagster.storage.tables.columns import our_name

_NOTICEABLE = 0.05
"""Of a metric's range."""
_MADE_ID = re.compile(r"q-[0-9a-f]{10}(-\d+)?")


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
    """The smallest drop that this many questions would show four times in five; `width` if they could show none."""
    worse: tuple[Move, ...]
    """Questions that lost more than 0.05, the worst first."""
    better: tuple[Move, ...]
    clusters: int | None = None
    """How many conversations the pairs come from, a lone question being one; `None` where each pair is its own."""


@dataclass(frozen=True)
class Pair:
    before: ScoredSample
    after: ScoredSample
    before_index: int
    after_index: int
    """Where each row stands in its run."""
    reference_changed: bool
    ids_changed: bool = False
    """The two have other `reference_ids`."""

    @property
    def cluster(self) -> str:
        """A scores file may lack the conversation that the other run tells."""
        now, before = self.after.sample, self.before.sample
        return (before if now.conversation is None and before.conversation is not None else now).cluster

    @property
    def swapped(self) -> "Pair":
        return Pair(
            self.after, self.before, self.after_index, self.before_index, self.reference_changed, self.ids_changed
        )

    @property
    def reworded(self) -> bool:
        old, new = (normalise_question(row.sample.question) for row in (self.before, self.after))
        return bool(old and new) and old != new

    def comparable(self, metric: Metric) -> bool:
        """Whether the same thing was asked of the system both times. If not, the eval set moved the score."""
        same_kind = self.before.sample.answerable == self.after.sample.answerable
        changed = self.ids_changed if is_by_ids(metric) else metric.reads_reference and self.reference_changed
        return same_kind and not changed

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
    """Rows with the same id; of the rest, rows with the same question, repeats in their order.

    A follow-up is paired only with one that has the same question after the same turns of the user.
    """
    old_texts, new_texts = ([_text(row.sample) for row in run.rows] for run in (before, after))
    nameless = question_id("")
    by_id = {row.sample.id: i for i, row in enumerate(before.rows) if not row.sample.id.startswith(nameless)}
    matched = {new: by_id[row.sample.id] for new, row in enumerate(after.rows) if row.sample.id in by_id}
    # Ids that are row numbers stay when questions move; then they say nothing of which question is which.
    renamed, known = {new for new, old in matched.items() if old_texts[old] != new_texts[new]}, set(old_texts) - {""}
    if any(new_texts[new] in known for new in renamed):
        matched = {new: old for new, old in matched.items() if new not in renamed}
    for new in renamed & matched.keys():
        old = matched[new]
        if old_texts[old] and new_texts[new] and max(before.rows[old].sample.depth, after.rows[new].sample.depth) > 1:
            del matched[new]
    # An id that was made from a repeated question holds only its place among the repeats.
    repeated = {text for texts in (old_texts, new_texts) for text, n in Counter(texts).items() if text and n > 1}
    old_marks, new_marks = _told_apart(before, old_texts, repeated), _told_apart(after, new_texts, repeated)
    alike = {new: old_marks[marks] for marks, new in new_marks.items() if marks in old_marks}
    spoken_for = set(alike.values())
    matched = {new: old for new, old in matched.items() if old not in spoken_for} | alike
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
        old_ids, new_ids = old_row.sample.reference_ids, new_row.sample.reference_ids
        ids_changed = None not in (old_ids, new_ids) and old_ids != new_ids
        pairs.append(Pair(old_row, new_row, old, new, told and _reference(old_row) != _reference(new_row), ids_changed))
    return pairs


def moved_goalposts(pairs: Sequence[Pair]) -> list[Pair]:
    """Those whose question is the same, while another answer counts as right. A reference that is gone is no such."""

    def expected(row: ScoredSample) -> tuple[list[str], bool]:
        return (row.sample.ground_truth or "").split(), row.sample.answerable

    def moved(pair: Pair) -> bool:
        gone = expected(pair.after) == ([], True) and pair.before.sample.answerable
        return pair.ids_changed or (expected(pair.before) != expected(pair.after) and not gone)

    return [pair for pair in pairs if moved(pair) and not pair.reworded]


def gains(pairs: Sequence[Pair], metric: Metric) -> Floats:
    """For each pair, how much better it got; NaN where it cannot be compared."""
    values = np.array([pair.values(metric) or (np.nan, np.nan) for pair in pairs]).reshape(-1, 2)
    return rounded((values[:, 1] - values[:, 0]) * (-1 if metric.lower_is_better else 1), metric)


def rounded(values: Floats, metric: Metric) -> Floats:
    """The last digits of a model's arithmetic on another processor are no change. Other ranges may be tiny."""
    return values.round(4 if metric.range == UNIT else 12)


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
        if compared := [(pair, *values) for pair in pairs if (values := pair.values(metric))]:
            found[name] = _change(compared, metric, tested)
    return found


def _change(compared: list[tuple[Pair, float, float]], metric: Metric, tested: int) -> Change:
    def moves(direction: int) -> tuple[Move, ...]:
        sizes = differences * direction / width
        moved = (compared[i] for i in np.argsort(-sizes, kind="stable")[: (sizes.round(4) > _NOTICEABLE).sum()])
        return tuple(
            Move(id=p.after.sample.id, question=p.after.sample.question, before=b, after=a) for p, b, a in moved
        )

    differences = np.array([after - before for _, before, after in compared])
    least, most = metric.range.ends(value for _, *values in compared for value in values)
    width, better = most - least, -1 if metric.lower_is_better else 1
    units = np.array(by_cluster(differences.tolist(), [pair.cluster for pair, _, _ in compared]))
    low, high = interval(units, width, bounded=None not in (metric.range.low, metric.range.high))
    return Change(
        pairs=len(compared),
        before=fmean(before for _, before, _ in compared),
        after=fmean(after for _, _, after in compared),
        delta=float(differences.mean()),
        low=low,
        high=high,
        width=width,
        detectable=detectable_drop(units, tested, width),
        worse=moves(-better),
        better=moves(better),
        clusters=len(units) if len(units) < len(compared) else None,
    )


def _text(sample: Sample) -> str:
    return "\n".join(map(normalise_question, sample.said)) if sample.question else ""


def _told_apart(run: Scores, texts: Sequence[str], repeated: set[str]) -> dict[tuple[str, ...], int]:
    """The rows with a repeated question and no id of their own that the user's columns, such as `tenant`, identify."""
    found, ours = defaultdict(list), {*run.metrics, *OUTPUT_KEYS, *Sample.model_fields}
    for index, (row, text) in enumerate(zip(run.rows, texts, strict=True)):
        if text in repeated and _MADE_ID.fullmatch(row.sample.id):
            cells = row.sample.columns.items()
            marks = sorted(f"{name}={cell}" for name, cell in cells if name not in ours and not our_name(name))
            found[text, *marks].append(index)
    return {marks: rows[0] for marks, rows in found.items() if len(rows) == 1 and marks[1:]}


def _tells_references(run: Scores) -> bool:
    """A file with nothing but ids and numbers does not say what the references were."""
    return run.judge_fingerprint is not None or any(row.sample.ground_truth for row in run.rows)


def _reference(row: ScoredSample) -> str:
    """Case, spacing and a final full stop make no other reference."""
    return normalise_question(row.sample.ground_truth or "")
