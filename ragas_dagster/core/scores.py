"""Scored samples."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ragas_dagster.core.findings import Agreement, Failed, Grounding, Retrieval, Score
from ragas_dagster.core.means import Summary, summarise
from ragas_dagster.core.measures import MEASURES, measure_column, measures_in
from ragas_dagster.core.ranges import UNIT, Range
from ragas_dagster.core.records import Provenance, Record, Sample

if TYPE_CHECKING:
    import pandas as pd

ANSWERS_KEY = "repeated_answers"
OUTPUT_KEYS = ("unscored", "claims", "set_aside", "hallucinated", "blind_reference", "judge_fingerprint", ANSWERS_KEY)
OPTIONAL_KEYS = ("spread", "rubric_reasons", "judge_alone")


class ScoredSample(Record):
    sample: Sample
    values: dict[str, Score]
    grounding: Grounding | None = None
    retrieval: Retrieval | None = None
    agreement: Agreement | None = None
    hallucinated: bool | None = None
    """Whether any claim is not supported; `None` when the claims were not checked against contexts."""
    blind_reference: bool = False
    """Correctness was measured against the judge's own answer, since there is no reference."""
    spread: dict[str, float] = {}
    """With repeats: each metric's standard deviation over them."""
    rubric_reasons: dict[str, str] = {}
    """The reason that a rubric, or a function of the user's, gave for its value."""
    judge_alone: dict[str, float] = {}
    """The judge's own value of each metric that people's verdicts have changed."""
    repeats: tuple["ScoredSample", ...] = ()
    """With `target.repeats`: every answer to this question, each with its own scores. `values` are their means.

    They are in the order of `sample.answers`. The first stands for them all: `sample` and the findings are its own.
    """

    @property
    def failure(self) -> str | None:
        """Why this sample could not be replayed or scored in full."""
        return next((value.reason for value in self.values.values() if isinstance(value, Failed)), None)

    def number(self, metric: str) -> float | None:
        value = self.values.get(metric)
        return value if isinstance(value, float) else None

    def raw_number(self, metric: str) -> float | None:
        """As it would be with no person's verdict."""
        return self.judge_alone.get(metric, self.number(metric))

    @property
    def reviewed(self) -> int:
        """How many of its verdicts are a person's."""
        findings = (found for row in self.repeats or (self,) for found in (row.grounding, row.retrieval, row.agreement))
        return sum(claim.reviewed is not None for found in findings if found for claim in found.all_claims)


@dataclass(frozen=True)
class _Labels:
    """The index of a DataFrame, which has no part in whether two results are equal."""

    index: Any = field(default=None, compare=False)


class Scores(Record):
    """The result of scoring: one `ScoredSample` for each input row, in input order."""

    metrics: tuple[str, ...]
    rows: tuple[ScoredSample, ...]
    judge_fingerprint: str | None = None
    skipped: dict[str, str] = {}
    """Metrics that were left out, and why."""
    ranges: dict[str, Range] = {}
    """Of the metrics whose values need not lie between 0 and 1."""
    notes: tuple[str, ...] = ()
    """What a reader must know of how the samples were read."""
    judged: int = 0
    """Samples for which the judge did new work."""
    reused: int = 0
    """Samples whose findings all came from the cache."""
    usage: dict[str, float] = {}
    """What the judge spent, by its own measures."""
    stopped: str | None = None
    """Why the judge stopped before it was done, as when its budget ran out."""
    provenance: Provenance | None = None
    _labels: _Labels = _Labels()

    @property
    def summary(self) -> dict[str, Summary]:
        """Each metric's mean, interval and counts."""
        return {name: self.summary_of(name, self.rows) for name in self.metrics}

    def summary_of(self, metric: str, rows: Sequence[ScoredSample]) -> Summary:
        """One metric over some of the rows. In its interval, a conversation is one cluster."""
        values, clusters = (row.values[metric] for row in rows), (row.sample.cluster for row in rows)
        return summarise(values, clusters, self.range_of(metric))

    def range_of(self, metric: str) -> Range:
        return self.ranges.get(metric, UNIT)

    @property
    def spread(self) -> dict[str, float]:
        """With repeats: how far one judgment of a sample strays, as each metric's pooled standard deviation."""
        rows = {name: [row.spread[name] for row in self.rows if name in row.spread] for name in self.metrics}
        return {name: math.sqrt(statistics.fmean(s * s for s in spreads)) for name, spreads in rows.items() if spreads}

    @property
    def reviewed(self) -> int:
        return sum(row.reviewed for row in self.rows)

    @property
    def judge_alone(self) -> dict[str, float]:
        """The mean with no person's verdict, of each metric that those have changed."""
        changed = (name for name in self.metrics if any(name in row.judge_alone for row in self.rows))
        numbers = {name: [row.raw_number(name) for row in self.rows] for name in changed}
        return {name: statistics.fmean(n for n in own if n is not None) for name, own in numbers.items()}

    @property
    def failed_share(self) -> float:
        return sum(row.failure is not None for row in self.rows) / len(self.rows)

    def to_rows(self) -> list[dict[str, Any]]:
        """The lines of a scores file."""
        extras = {name for name in OPTIONAL_KEYS if any(getattr(row, name) for row in self.rows)}
        # Measures that were read from the row's own columns are there already.
        read = [(row.sample, measures_in(row.sample.columns)) for row in self.rows]
        measures = [name for name in MEASURES if any(getattr(sample, name) != own.get(name) for sample, own in read)]
        return [self._line(row, extras, measures) for row in self.rows]

    def to_pandas(self) -> "pd.DataFrame":
        """A row a sample, under the index of the DataFrame that was scored. `unscored` says why a number is missing."""
        import pandas as pd

        frame = pd.DataFrame(self.to_rows(), index=self._labels.index).astype(dict.fromkeys(self.metrics, "Float64"))
        # A named index was read as a column too, and pandas cannot sort or merge by a name that is both.
        frame.index = frame.index.set_names([None if name in frame.columns else name for name in frame.index.names])
        return frame

    def labelled(self, index: "pd.Index[Any]") -> "Scores":
        """These scores, with a label for each row in `to_pandas`."""
        scores = self.model_copy()
        scores._labels = _Labels(index)
        return scores

    def __repr__(self) -> str:
        means = {name: None if item.mean is None else round(item.mean, 3) for name, item in self.summary.items()}
        return f"Scores({len(self.rows)} rows, {self.failed_share:.0%} failed, {means})"

    __str__ = __repr__

    def _line(self, row: ScoredSample, extras: set[str], measures: Sequence[str]) -> dict[str, Any]:
        # A column of the user's that bears one of our names is kept, and cannot pass for a result of this run.
        taken = {*self.metrics, *self.skipped, *OUTPUT_KEYS, *extras}
        taken |= {name for name in row.sample.columns if (column := measure_column(name)) and column[0] in measures}
        own = {f"input_{name}" if name in taken else name: value for name, value in row.sample.columns.items()}
        claims = row.grounding.claims if row.grounding and row.hallucinated is not None else ()
        answers = [
            {"answer": answer.sample.answer, **self._numbers(answer, MEASURES), "hallucinated": answer.hallucinated}
            | answer.model_dump(include={"judge_alone"}, exclude_defaults=True)
            for answer in row.repeats
        ]
        return {
            **own,
            **self._numbers(row, measures),
            "claims": [claim.model_dump(mode="json") for claim in claims],
            "set_aside": [part.model_dump(mode="json") for part in (row.grounding.set_aside if row.grounding else ())],
            "hallucinated": row.hallucinated,
            "blind_reference": row.blind_reference,
            "judge_fingerprint": self.judge_fingerprint,
            **row.model_dump(include=extras),
            **({ANSWERS_KEY: answers} if answers else {}),
        }

    def _numbers(self, row: ScoredSample, measures: Sequence[str]) -> dict[str, Any]:
        return {
            **{name: getattr(row.sample, name) for name in measures},
            **{name: row.number(name) for name in self.metrics},
            "unscored": {name: value.model_dump() for name, value in row.values.items() if isinstance(value, Record)},
        }
