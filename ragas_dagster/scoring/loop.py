"""Samples to findings to scores: the loop that the assets and `evaluate()` share."""

import math
import statistics
from collections.abc import Mapping, Sequence

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.findings import (
    Agreement,
    Failed,
    Finding,
    Grounding,
    Request,
    Retrieval,
    RetrievalRequest,
    Score,
)
from ragas_dagster.core.progress import progress
from ragas_dagster.core.ranges import UNIT
from ragas_dagster.core.records import Record, Sample, digest, with_repeats
from ragas_dagster.core.scores import ScoredSample, Scores
from ragas_dagster.project.settings.metrics import MetricSettings
from ragas_dagster.scoring.judges import CostEstimate, Judge
from ragas_dagster.scoring.judges.cached import CachedJudge
from ragas_dagster.scoring.metrics import Metric, check_names, formulas, known_metrics
from ragas_dagster.scoring.metrics.inputs import Judgment, answered, counted_claims
from ragas_dagster.storage.cache import Cache
from ragas_dagster.storage.tables.columns import spellings


def score_samples(
    samples: Sequence[Sample],
    judge: Judge,
    cache: Cache,
    settings: MetricSettings,
    origin: str = "the samples",
    extra: Sequence[Metric] = (),
) -> Scores:
    """Score every sample. `origin` names them in errors, and `extra` are metrics beyond those of the settings."""
    metrics, skipped = choose_metrics(samples, settings, judge, origin, extra)
    cached = CachedJudge(judge, cache)
    batch, fresh = _Batch(samples, metrics, cached, settings), set[Request]()
    while requests := batch.next_requests():
        fresh.update(requests)
        with progress("Judging", len(requests)) as advance:
            for request, finding in cached.find(requests):
                batch.found[request] = finding
                advance()
    used = [_answered_requests(row) for row in batch.rows]
    judged = sum(not fresh.isdisjoint(requests) for requests in used)
    return Scores(
        metrics=tuple(metric.name for metric in metrics),
        rows=tuple(_question(row, metrics, judge.repeats) for row in batch.rows),
        judge_fingerprint=scoring_fingerprint(judge, settings, extra),
        skipped=skipped,
        ranges={metric.name: metric.range for metric in metrics if metric.range != UNIT},
        judged=judged,
        reused=sum(map(bool, used)) - judged,
        usage=judge.usage | _share_sent_on(batch.found),
        stopped=judge.stopped,
    )


def unjudged(samples: Sequence[Sample], judge: Judge, cache: Cache, settings: MetricSettings) -> list[Sample]:
    """The samples for which the cache lacks a finding. Nothing is judged."""
    metrics, _ = choose_metrics(samples, settings, judge, "the samples")
    batch = _Batch(samples, metrics, CachedJudge(judge, cache), settings)
    batch.next_requests()
    waiting = {judgment for judgment, _ in batch.waiting}
    return [sample for sample, row in zip(samples, batch.rows, strict=True) if waiting.intersection(row)]


def estimate(
    samples: Sequence[Sample], judge: Judge, cache: Cache, settings: MetricSettings, origin: str = "the samples"
) -> CostEstimate:
    """What `score_samples` would send to an LLM. Nothing is sent."""
    metrics, _ = choose_metrics(samples, settings, judge, origin)
    if not judge.uses_llm:
        return CostEstimate(cost=0)
    batch, every = _Batch(samples, metrics, CachedJudge(judge, cache), settings), list[Request]()
    while requests := batch.next_requests():
        every += requests
        batch.found.update({request: _stand_in(request) for request in requests})
    return judge.estimate(every)


def scoring_fingerprint(judge: Judge, settings: MetricSettings, extra: Sequence[Metric] = ()) -> str:
    """Scores can be compared only under one fingerprint. Weights, rubrics and code change them as a judge does."""
    own = {name: metric.version for name, metric in known_metrics(settings, extra).items() if metric.version}
    rules = settings.model_dump(exclude={"names", "python"}, exclude_defaults=True)
    if own:
        rules["code"] = own
    if judge.repeats > 1:
        rules["repeats"] = judge.repeats
    return digest(judge.fingerprint, formulas.VERSION, rules)[:16]


def choose_metrics(
    samples: Sequence[Sample], settings: MetricSettings, judge: Judge, origin: str, extra: Sequence[Metric] = ()
) -> tuple[list[Metric], dict[str, str]]:
    """The metrics to compute, and the reason for each that is left out."""
    known = known_metrics(settings, extra)
    check_names(settings.names or (), known, "metrics")
    columns = ("answer", "contexts", "ground_truth")
    answers = [answer for sample in samples for answer in sample.answers]
    present = {name for name in columns if any(getattr(answer, name) is not None for answer in answers)}
    if all(answer.error is not None for answer in answers):
        present |= {"answer", "contexts"}  # What the system would have returned: these rows fail, and are not skipped.
    chosen, skipped = [], {}
    for name, metric in known.items():
        absent = [column for column in metric.columns if column not in present]
        if name == "answer_correctness" and judge.writes_blind_answers and "contexts" in present:
            absent = [column for column in absent if column != "ground_truth"]
        if settings.names and name not in settings.names:
            skipped[name] = "not chosen"
        elif metric.needs_llm and not judge.uses_llm:
            if settings.names:
                raise InputError(f"The rubric {name} needs an LLM judge. Set judge.type to openai or tiered.")
            skipped[name] = "a rubric needs an LLM judge"
        elif not absent:
            chosen.append(metric)
        elif settings.names:
            raise _missing(origin, absent[0], f"{name} needs")
        else:
            skipped[name] = f"no {absent[0]} column"
    if not chosen:
        raise _missing(origin, "answer", "there is nothing to score without")
    return chosen, skipped


class _Batch:
    """Samples on their way to scores: a row of judgments for each, and the findings that all of them share."""

    def __init__(
        self, samples: Sequence[Sample], metrics: Sequence[Metric], cached: CachedJudge, settings: MetricSettings
    ) -> None:
        self._cached, judge = cached, cached.judge
        self.found: dict[Request, Record] = {}
        self.rows = [
            [
                Judgment(answer, settings, judge.writes_blind_answers, repeat)
                for answer in sample.answers
                for repeat in range(judge.repeats)
            ]
            for sample in samples
        ]
        replayed = [judgment for row in self.rows for judgment in row if judgment.sample.error is None]
        self.waiting = {
            (judgment, metric): request
            for judgment in replayed
            for metric in metrics
            if (request := metric.waits_for(judgment))
        }

    def next_requests(self) -> list[Request]:
        """Get as far as `found` and the cache allow, and return what only the judge can add, sample by sample."""
        while True:
            self._hand_out()
            requests = list(dict.fromkeys(self.waiting.values()))
            if not (known := self._cached.recall(requests)):
                return requests
            self.found.update(known)

    def _hand_out(self) -> None:
        """One finding can call for another, as a blind answer calls for its agreement with the answer."""
        still_waiting = {}
        for (judgment, metric), first in self.waiting.items():
            request: Request | None = first
            while request and (result := self.found.get(request)):
                judgment.results[request] = result
                request = metric.waits_for(judgment)
            if request:
                still_waiting[judgment, metric] = request
        self.waiting = still_waiting


def _scored(judgment: Judgment, metrics: Sequence[Metric]) -> ScoredSample:
    sample = judgment.sample
    if sample.error is not None:
        failure = Failed(reason=f"replay failed: {sample.error}")
        return ScoredSample(sample=sample, values={metric.name: failure for metric in metrics})
    values = {metric.name: metric.score(judgment) for metric in metrics}
    grounding = judgment.finding(Grounding)
    checked = sample.contexts is not None and sample.answer is not None and (grounding or not answered(sample))
    claims = counted_claims(judgment, grounding) if grounding else []
    blind = sample.ground_truth is None and sample.answerable
    return ScoredSample(
        sample=sample,
        values=values,
        grounding=grounding,
        retrieval=judgment.finding(Retrieval),
        agreement=judgment.finding(Agreement),
        hallucinated=not all(claim.supported for claim in claims) if checked else None,
        blind_reference=blind and isinstance(values.get("answer_correctness"), float),
        rubric_reasons=judgment.reasons,
    )


def _question(judgments: Sequence[Judgment], metrics: Sequence[Metric], times_judged: int) -> ScoredSample:
    """The row of one question: the means over its answers, and the findings of the answer that stands for them."""
    scored = [_scored(judgment, metrics) for judgment in judgments]
    answers = [_averaged(scored[first : first + times_judged]) for first in range(0, len(scored), times_judged)]
    if len(answers) == 1:
        return answers[0]
    shown = _typical(answers, metrics)
    answers = [shown, *(answer for answer in answers if answer is not shown)]
    spreads = {name: [answer.spread[name] ** 2 for answer in answers if name in answer.spread] for name in shown.values}
    return _with_means(shown, answers).model_copy(
        update={
            "sample": with_repeats([answer.sample for answer in answers]),
            "repeats": tuple(answers),
            "spread": {name: math.sqrt(statistics.fmean(squares)) for name, squares in spreads.items() if squares},
        }
    )


def _typical(answers: Sequence[ScoredSample], metrics: Sequence[Metric]) -> ScoredSample:
    """An answer that failed, if any did. Else the median of those that the majority agree with; of two, the worse."""
    if failed := [answer for answer in answers if answer.failure is not None]:
        return min(failed, key=lambda answer: answer.sample.error is None)

    def quality(answer: ScoredSample) -> float:
        return sum((answer.number(metric.name) or 0) * (-1 if metric.lower_is_better else 1) for metric in metrics)

    agreeing = _majority(answers)
    median = statistics.median_low(map(quality, agreeing))
    return next(answer for answer in agreeing if quality(answer) == median)


def _averaged(judged: Sequence[ScoredSample]) -> ScoredSample:
    """One answer that was judged several times: the means, with the findings of a judgment of the majority."""
    if len(judged) == 1:
        return judged[0]
    shown = _majority(judged)[0]
    numbers = {name: _numbers(judged, name) for name in shown.values}
    row = _with_means(shown, judged)
    spread = {name: statistics.stdev(own) for name, own in numbers.items() if own[1:] and row.number(name) is not None}
    return row.model_copy(update={"spread": spread})


def _majority(rows: Sequence[ScoredSample]) -> list[ScoredSample]:
    """The rows that agree with most on whether there is a hallucination. In a tie, there is one."""
    votes = [row.hallucinated for row in rows]
    verdict = max(votes, key=lambda vote: (votes.count(vote), bool(vote)))
    return [row for row in rows if row.hallucinated is verdict]


def _with_means(shown: ScoredSample, rows: Sequence[ScoredSample]) -> ScoredSample:
    """Each metric's mean over the rows that it applies to. One failure fails it: the hard cases fail most often."""
    values: dict[str, Score] = dict(shown.values)
    for name in values:
        if failure := next((row.values[name] for row in rows if isinstance(row.values[name], Failed)), None):
            values[name] = failure
        elif numbers := _numbers(rows, name):
            values[name] = statistics.mean(numbers)
    blind = any(row.blind_reference for row in rows) and isinstance(values["answer_correctness"], float)
    return shown.model_copy(update={"values": values, "blind_reference": blind})


def _numbers(rows: Sequence[ScoredSample], metric: str) -> list[float]:
    return [number for row in rows if (number := row.number(metric)) is not None]


def _answered_requests(row: Sequence[Judgment]) -> list[Request]:
    return [request for judgment in row for request, result in judgment.results.items() if isinstance(result, Finding)]


def _share_sent_on(found: Mapping[Request, Record]) -> dict[str, float]:
    tiered = [item.sent_on for item in found.values() if isinstance(item, Finding) and item.sent_on is not None]
    failed = [True for item in found.values() if isinstance(item, Failed)]  # Only the strong judge fails a finding.
    return {"share_sent_on": statistics.fmean(tiered + failed)} if tiered else {}


def _stand_in(request: Request) -> Record:
    """The finding that calls for the most further requests."""
    if isinstance(request, RetrievalRequest):
        guess = f"What the contexts say on: {request.question}"
        return Retrieval(relevant=(True,) * len(request.contexts), needed=(), sentences=1, blind_answer=guess)
    return Grounding(claims=(), refusal=False, directness=1) if request.finds is Grounding else Failed(reason="unasked")


def _missing(origin: str, column: str, why: str) -> InputError:
    return InputError(f"{origin}: {why} the column {column}, which is absent or empty. Name it {spellings(column)}.")
