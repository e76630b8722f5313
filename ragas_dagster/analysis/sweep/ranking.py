"""Several runs in order, with those that cannot be told from the best. Every view draws this one record."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, Literal

import numpy as np

from ragas_dagster.analysis.gate.rulings import ROUNDING
from ragas_dagster.analysis.messages import Message, Translator, message, read_catalog
from ragas_dagster.analysis.paired import ALPHA, Floats, interval, numbered
from ragas_dagster.analysis.sweep.merit import Question, aligned, clusters_of, forfeited, merits, ranking_metric, scale
from ragas_dagster.analysis.sweep.selection import behind
from ragas_dagster.core.errors import InconclusiveError
from ragas_dagster.core.means import Summary, by_cluster, summarise
from ragas_dagster.core.records import Record, Sample
from ragas_dagster.core.scores import Scores
from ragas_dagster.project.settings import Settings
from ragas_dagster.project.settings.report import Language
from ragas_dagster.scoring.metrics import Metric, known_metrics

_LEADERS, _DIFFERENCES, _NOTICEABLE = 3, 20, 0.05


@dataclass(frozen=True)
class Entrant:
    name: str
    scores: Scores | None
    """`None` only with a `failure`."""
    parameters: Mapping[str, Any] = field(default_factory=dict)
    failure: str | None = None
    dropped_after: int | None = None


class Gap(Record):
    """A run's score less the best's, on the questions that both have. `low` and `high` bound it at 95%."""

    pairs: int
    delta: float
    low: float
    high: float


class Standing(Record):
    name: str
    status: Literal["ranked", "dropped", "failed"] = "failed"
    rank: int | None = None
    tied_with_best: bool = False
    score: Summary | None = None
    """The ranking metric, in which each of the `forfeited` questions has the worst score."""
    forfeited: int = 0
    gap: Gap | None = None
    metrics: dict[str, Summary] = {}
    """As `run` reports them."""
    latency_p95: float | None = None
    cost: float | None = None
    """The mean for a question."""
    questions: int = 0
    parameters: dict[str, Any] = {}
    evaluation: str | None = None
    error: str | None = None


class Difference(Record):
    """A question on which the leaders differ, with the value, the answer and the contexts of each."""

    id: str
    question: str
    reference: str | None
    values: dict[str, float]
    answers: dict[str, str | None]
    contexts: dict[str, tuple[str, ...]]


class Ranking(Record):
    metric: str | None
    """`None` if every run failed."""
    lower_is_better: bool = False
    questions: int = 0
    """Those on which the runs that stayed to the end were compared."""
    variants: tuple[Standing, ...]
    """The best first, then those that a race dropped, and last those that failed."""
    differences: tuple[Difference, ...] = ()
    """The largest first."""
    notes: tuple[Message, ...] = ()

    @property
    def ranked(self) -> list[Standing]:
        return [standing for standing in self.variants if standing.rank]

    @property
    def exit_code(self) -> int:
        return 0 if len(self.ranked) > 1 else InconclusiveError.exit_code

    def verdict(self, t: Translator) -> str:
        if len(self.ranked) < 2:
            return t("sweep.no_comparison")
        best, *tied = (standing.name for standing in self.variants if standing.tied_with_best)
        return t("sweep.tied" if tied else "sweep.clear", best=best, metric=self.metric, n=len(tied))

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json") | {"notes": [note.text(words("en")) for note in self.notes]}


def words(language: Language) -> Translator:
    return Translator(language, read_catalog("analysis/sweep/messages.yaml"))


def too_many_failed(failures: Sequence[str | None], planned: int, settings: Settings) -> str | None:
    """Why a run cannot be ranked, from the failure of each row so far, out of `planned` rows."""
    failed = [reason for reason in failures if reason is not None]
    if len(failed) < len(failures) and len(failed) / planned <= settings.gate.max_failed + ROUNDING:
        return None
    return words("en")("quoted.too_many_failed", failed=len(failed), total=len(failures), first=failed[0])


def rank(
    entrants: Sequence[Entrant],
    settings: Settings,
    metric_name: str | None = None,
    alpha: float = ALPHA,
    notes: Sequence[Message] = (),
) -> Ranking:
    """`alpha` is what the rounds of a race have left of the 5%."""
    failed = [_standing(item, error=item.failure) for item in entrants if item.failure]
    sound = [item for item in entrants if not item.failure]
    if not (runs := [item.scores for item in sound if item.scores]):
        return Ranking(metric=None, variants=tuple(failed), notes=tuple(notes))
    metric = ranking_metric(runs, known_metrics(settings.metrics), metric_name)
    questions = aligned(runs, metric)
    values, lasted = merits(questions, metric), [item.dropped_after or np.inf for item in sound]
    stayed = [index for index, end in enumerate(lasted) if end == max(lasted)]
    shared = ~np.isnan(values[:, stayed]).any(axis=1)
    values[~shared] = np.nan
    if np.isnan(values).all(axis=0).any():
        raise InconclusiveError(f"No question has a value of {metric.name} in every run. Choose another with --metric.")
    means = np.nanmean(values, axis=0)
    order = sorted(range(len(sound)), key=lambda i: (-lasted[i], -means[i]))
    clusters, (worst, best) = clusters_of(questions), scale(questions, metric)
    beaten = dict(zip(stayed, behind(values[:, stayed], len(sound), alpha, numbered(clusters)), strict=True))
    on_scale, width = worst + values * (best - worst), abs(best - worst)

    def placed(place: int, index: int) -> Standing:
        counted = np.flatnonzero(~np.isnan(values[:, index]))
        return _standing(
            sound[index],
            status="ranked" if index in beaten else "dropped",
            rank=place,
            tied_with_best=not beaten.get(index, True),
            score=summarise(on_scale[counted, index].tolist(), [clusters[n] for n in counted], metric.range),
            forfeited=sum(forfeited(row, metric) for n in counted if (row := questions[n][index])),
            gap=_gap(on_scale[:, index] - on_scale[:, order[0]], clusters, metric, width) if place > 1 else None,
        )

    leaders = {sound[index].name: index for index in order[:_LEADERS]}
    left_out = len(questions) - int(shared.sum())
    return Ranking(
        metric=metric.name,
        lower_is_better=metric.lower_is_better,
        questions=int(shared.sum()),
        variants=(*(placed(place, index) for place, index in enumerate(order, 1)), *failed),
        differences=tuple(_differences(questions, on_scale, leaders, width)),
        notes=(*([message("sweep.left_out", n=left_out, metric=metric.name)] if left_out else []), *notes),
    )


def _standing(entrant: Entrant, **result: Any) -> Standing:
    scores = entrant.scores
    asked = [sample for row in (scores.rows if scores else ()) for sample in row.sample.answers]
    answered = [sample for sample in asked if sample.error is None]
    latencies, costs = _known(answered, "latency_seconds"), _known(answered, "cost")
    return Standing(
        name=entrant.name,
        metrics=scores.summary if scores else {},
        latency_p95=float(np.percentile(latencies, 95)) if latencies else None,
        cost=fmean(costs) if costs else None,
        questions=len(scores.rows) if scores else 0,
        parameters=dict(entrant.parameters),
        evaluation=scores.provenance.evaluation if scores and scores.provenance else None,
        **result,
    )


def _known(samples: Sequence[Sample], name: str) -> list[float]:
    return [value for sample in samples if (value := getattr(sample, name)) is not None]


def _gap(differences: Floats, clusters: Sequence[str], metric: Metric, width: float) -> Gap:
    known = np.flatnonzero(~np.isnan(differences)).tolist()
    units = np.array(by_cluster(differences[known].tolist(), [clusters[n] for n in known]))
    low, high = interval(units, width, bounded=None not in (metric.range.low, metric.range.high))
    return Gap(pairs=len(known), delta=float(differences[known].mean()), low=low, high=high)


def _differences(
    questions: Sequence[Question], values: Floats, leaders: Mapping[str, int], width: float
) -> list[Difference]:
    spreads, found = np.nan_to_num(np.ptp(values[:, list(leaders.values())], axis=1)), []
    for n in np.argsort(-spreads, kind="stable")[: min(_DIFFERENCES, (spreads > _NOTICEABLE * width).sum())]:
        samples = {name: row.sample for name, index in leaders.items() if (row := questions[n][index])}
        first = next(iter(samples.values()))
        difference = Difference(
            id=first.id,
            question=first.question,
            reference=first.ground_truth,
            values={name: values[n, index] for name, index in leaders.items()},
            answers={name: sample.answer for name, sample in samples.items()},
            contexts={name: sample.context_texts for name, sample in samples.items()},
        )
        found.append(difference)
    return found
