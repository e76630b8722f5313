"""Samples to findings to scores: the loop that the assets and `evaluate()` share."""

import logging
import statistics
from collections.abc import Mapping, Sequence
from pathlib import Path

from ragas_dagster.core.findings import (
    Agreement,
    Claim,
    Failed,
    Finding,
    Grounding,
    GroundingRequest,
    Request,
    Retrieval,
    RetrievalRequest,
    Verdict,
)
from ragas_dagster.core.progress import progress
from ragas_dagster.core.ranges import UNIT
from ragas_dagster.core.records import Record, Sample, digest
from ragas_dagster.core.scores import ScoredSample, Scores
from ragas_dagster.language.text.prose import read_prose
from ragas_dagster.project.settings.metrics import MetricSettings
from ragas_dagster.scoring.corrections import Corrections
from ragas_dagster.scoring.judges import CostEstimate, Judge
from ragas_dagster.scoring.judges.cached import CachedJudge
from ragas_dagster.scoring.metrics import Metric, formulas, known_metrics
from ragas_dagster.scoring.metrics.choosing import choose_metrics as choose_metrics
from ragas_dagster.scoring.metrics.citations import with_citations
from ragas_dagster.scoring.metrics.gold import never_match
from ragas_dagster.scoring.metrics.inputs import Judgment, answered, counted_claims, only_ids
from ragas_dagster.scoring.metrics.ranking import Ranking, is_by_ids, ranking_of
from ragas_dagster.scoring.metrics.resolving import Resolver
from ragas_dagster.scoring.repeats import question_row
from ragas_dagster.storage.cache import Cache
from ragas_dagster.storage.tables.reading import uncollected

log = logging.getLogger(__name__)


def score_samples(
    samples: Sequence[Sample],
    judge: Judge,
    cache: Cache,
    settings: MetricSettings,
    origin: str = "the samples",
    extra: Sequence[Metric] = (),
    *,
    corrections: Path | None = None,
) -> Scores:
    """Score every sample. `origin` names them in errors, and `extra` are metrics beyond those of the settings.

    `corrections` is the file of people's verdicts.
    """
    people = Corrections.read(corrections) if corrections else Corrections()
    resolver = Resolver(samples, settings.citation_numbers)
    metrics, skipped = choose_metrics(samples, settings, judge, origin, extra, resolver)
    by_ids = all(map(is_by_ids, metrics)) and not any(sample.repeats or sample.error is not None for sample in samples)
    cached = CachedJudge(judge, cache)
    batch = _Batch(() if by_ids else samples, metrics, cached, settings, resolver)
    fresh = batch.judge()
    used = [_answered_requests(row) for row in batch.rows]
    judged = sum(not fresh.isdisjoint(requests) for requests in used)
    rows = _all_ranked(samples, metrics) if by_ids else batch.scored()
    if places := [index for index, row in enumerate(batch.rows) if _is_corrected(row, people)]:
        again = _Batch([samples[index] for index in places], metrics, cached, settings, resolver, people)
        again.found = batch.found
        again.judge()
        for index, corrected in zip(places, again.scored(), strict=True):
            rows[index] = _beside_the_judge(corrected, rows[index])
    cites = any(claim.citations or claim.dangling for row in rows if row.grounding for claim in row.grounding.claims)
    notes = [resolver.doubt] if cites and resolver.doubt else []
    if not by_ids and (mismatch := never_match(samples)) in skipped.values():
        notes.append(f"The metrics by ids are skipped: {mismatch}.")
    for note in notes:
        log.warning("%s", note)
    return Scores(
        metrics=tuple(metric.name for metric in metrics),
        rows=tuple(rows),
        judge_fingerprint=scoring_fingerprint(judge, settings, extra),
        skipped=skipped,
        ranges={metric.name: metric.range for metric in metrics if metric.range != UNIT},
        notes=tuple(notes),
        judged=judged,
        reused=sum(map(bool, used)) - judged,
        usage=judge.usage | _share_sent_on(batch.found),
        stopped=judge.stopped,
    )


def unjudged(samples: Sequence[Sample], judge: Judge, cache: Cache, settings: MetricSettings) -> list[Sample]:
    """The samples for which the cache lacks a finding. Nothing is judged."""
    resolver = Resolver(samples, settings.citation_numbers)
    metrics, _ = choose_metrics(samples, settings, judge, "the samples", resolver=resolver)
    batch = _Batch(samples, metrics, CachedJudge(judge, cache), settings, resolver)
    batch.next_requests()
    waiting = {judgment for judgment, _ in batch.waiting}
    return [sample for sample, row in zip(samples, batch.rows, strict=True) if waiting.intersection(row)]


def estimate(
    samples: Sequence[Sample], judge: Judge, cache: Cache, settings: MetricSettings, origin: str = "the samples"
) -> CostEstimate:
    """What `score_samples` would send to an LLM. Nothing is sent."""
    resolver = Resolver(samples, settings.citation_numbers)
    metrics, _ = choose_metrics(samples, settings, judge, origin, resolver=resolver)
    if not judge.uses_llm:
        return CostEstimate(cost=0)
    batch, every = _Batch(samples, metrics, CachedJudge(judge, cache), settings, resolver), list[Request]()
    while requests := batch.next_requests():
        every += requests
        batch.found.update({request: _stand_in(request) for request in requests})
    return judge.estimate(every)


def scoring_fingerprint(judge: Judge, settings: MetricSettings, extra: Sequence[Metric] = ()) -> str:
    """Scores can be compared only under one fingerprint. Weights, rubrics and code change them as a judge does."""
    own = {name: metric.version for name, metric in known_metrics(settings, extra).items() if metric.version}
    rules = settings.model_dump(exclude={"names", "python", "cutoffs"}, exclude_defaults=True)
    if own:
        rules["code"] = own
    if judge.repeats > 1:
        rules["repeats"] = judge.repeats
    return digest(judge.fingerprint, formulas.VERSION, rules)[:16]


class _Batch:
    """Samples on their way to scores: a row of judgments for each, and the findings that all of them share."""

    def __init__(
        self,
        samples: Sequence[Sample],
        metrics: Sequence[Metric],
        cached: CachedJudge,
        settings: MetricSettings,
        resolver: Resolver,
        corrections: Corrections | None = None,
    ) -> None:
        self._cached, self._metrics, judge = cached, metrics, cached.judge
        self._corrections = corrections or Corrections()
        self.found: dict[Request, Record] = {}
        self.rows = [
            [
                Judgment(answer, settings, judge.writes_blind_answers, repeat, resolver)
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

    def judge(self) -> set[Request]:
        """Get every finding. Returns the requests for which the judge did new work."""
        fresh = set[Request]()
        while requests := self.next_requests():
            fresh.update(requests)
            with progress("Judging", len(requests)) as advance:
                for request, finding in self._cached.find(requests):
                    self.found[request] = finding
                    advance()
        return fresh

    def scored(self) -> list[ScoredSample]:
        metrics, repeats = self._metrics, self._cached.judge.repeats
        return [question_row([_scored(item, metrics) for item in row], metrics, repeats) for row in self.rows]

    def next_requests(self) -> list[Request]:
        """Get as far as `found` and the cache allow, and return what only the judge can add, sample by sample."""
        while True:
            self._hand_out()
            wanted = (item for (judgment, _), first in self.waiting.items() for item in (first, *judgment.ahead))
            requests = [request for request in dict.fromkeys(wanted) if request not in self.found]
            if not (known := self._cached.recall(requests)):
                return requests
            self.found.update(known)

    def _hand_out(self) -> None:
        """One finding can call for another, as a blind answer calls for its agreement with the answer."""
        still_waiting = {}
        for (judgment, metric), first in self.waiting.items():
            request: Request | None = first
            while request and (result := self.found.get(request)):
                judgment.results[request] = self._corrections.applied(request, result)
                request = metric.waits_for(judgment)
            if request:
                still_waiting[judgment, metric] = request
        self.waiting = still_waiting


@uncollected()
def _all_ranked(samples: Sequence[Sample], metrics: Sequence[Metric]) -> list[ScoredSample]:
    """The short way for metrics by ids alone, where the loop would take ten times as long as the arithmetic."""
    return [_ranked(sample, metrics) for sample in samples]


def _ranked(sample: Sample, metrics: Sequence[Metric]) -> ScoredSample:
    ranking = ranking_of(sample)
    if isinstance(ranking, Ranking):
        return ScoredSample(sample=sample, values={metric.name: metric.function(ranking) for metric in metrics})
    return ScoredSample(sample=sample, values={metric.name: ranking for metric in metrics})


def _scored(judgment: Judgment, metrics: Sequence[Metric]) -> ScoredSample:
    sample = judgment.sample
    if sample.error is not None:
        failure = Failed(reason=f"replay failed: {sample.error}")
        return ScoredSample(sample=sample, values={metric.name: failure for metric in metrics})
    values = {metric.name: metric.score(judgment) for metric in metrics}
    grounding = judgment.finding(Grounding)
    checked = sample.contexts is not None and sample.answer is not None and (grounding or not answered(sample))
    checked = checked and not only_ids(sample)
    claims = counted_claims(judgment, grounding) if grounding else []
    blind = sample.ground_truth is None and sample.answerable
    return ScoredSample(
        sample=sample,
        values=values,
        grounding=with_citations(judgment, grounding) if grounding and checked else grounding,
        retrieval=judgment.finding(Retrieval),
        agreement=judgment.finding(Agreement),
        hallucinated=not all(claim.supported for claim in claims) if checked else None,
        blind_reference=blind and isinstance(values.get("answer_correctness"), float),
        rubric_reasons=judgment.reasons,
    )


def _is_corrected(row: Sequence[Judgment], corrections: Corrections) -> bool:
    found = (item for judgment in row for item in judgment.results.items())
    return any(corrections.applied(request, result) is not result for request, result in found)


def _beside_the_judge(corrected: ScoredSample, raw: ScoredSample) -> ScoredSample:
    own = {name: value for name, value in raw.values.items() if isinstance(value, float)}
    changed = {name: value for name, value in own.items() if value != corrected.values[name]}
    # The answer that stands for them all may now be another.
    before = {(answer.sample.answer, answer.sample.contexts): answer for answer in raw.repeats}
    repeats = (_beside_the_judge(own, before[own.sample.answer, own.sample.contexts]) for own in corrected.repeats)
    return corrected.model_copy(update={"judge_alone": changed, "repeats": tuple(repeats)})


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
    if isinstance(request, GroundingRequest):
        sentences = read_prose(request.answer).sentences
        claims = (Claim(text=item.text, span=item.span, verdict=Verdict.SUPPORTED, confidence=1) for item in sentences)
        return Grounding(claims=tuple(claims), refusal=False, directness=1)
    return Failed(reason="unasked")
