"""Why each answer failed: a document, the retriever or the generator."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from ragas_dagster.analysis.diagnosis.boilerplate import find_boilerplate
from ragas_dagster.analysis.diagnosis.causes import attribute, contexts_with_reference, open_claims
from ragas_dagster.analysis.diagnosis.contexts import check_claims, context_uses, context_warnings
from ragas_dagster.analysis.diagnosis.taxonomy import (
    UPSTREAM,
    Attribution,
    Cause,
    Diagnosis,
    Limit,
    RankedCause,
    SampleDiagnosis,
    Step,
)
from ragas_dagster.analysis.diagnosis.tracing import trace
from ragas_dagster.analysis.symptoms import find_symptoms
from ragas_dagster.core.scores import ScoredSample, Scores
from ragas_dagster.inputs.documents.corpus import Corpus
from ragas_dagster.project.settings.judge import BudgetSettings, JudgeSettings
from ragas_dagster.scoring.judges import make_judge
from ragas_dagster.scoring.judges.cached import CachedJudge
from ragas_dagster.scoring.metrics.gold import gold_ids, gold_matches, never_match
from ragas_dagster.storage.cache import Cache

__all__ = ["Diagnosis", "diagnose", "judge_after"]


def diagnose(scores: Scores, corpus: Corpus | None = None, judge: CachedJudge | None = None) -> Diagnosis:
    """Give each failing sample its cause. The judge is asked only about excerpts that words cannot settle."""
    examined = [(row, () if row.sample.answer is None else find_symptoms(row)) for row in with_usable_ids(scores)]
    queries = (query for row, symptoms in examined if symptoms or _retriever_failed(row) for query in open_claims(row))
    traces = trace(queries, corpus, judge) if corpus else {}
    boilerplate, with_boilerplate = find_boilerplate(scores.rows)
    corpus_changed = corpus and scores.provenance and scores.provenance.corpus_digest not in (None, corpus.digest)
    samples = []
    for row, symptoms in examined:
        uses = context_uses(row, contexts_with_reference(row, traces), with_boilerplate)
        failed = symptoms or _retriever_failed(row)
        attribution = attribute(row, symptoms, uses, traces, corpus) if failed else Attribution()
        if corpus_changed and attribution.cause in UPSTREAM:
            attribution = replace(attribution, limits=(*attribution.limits, Limit.CORPUS_CHANGED))
        samples.append(
            SampleDiagnosis(
                id=row.sample.id,
                symptoms=symptoms,
                claims=check_claims(row),
                contexts=uses,
                warnings=context_warnings(row, uses),
                **vars(attribution),
            )
        )
    all_uses = [use for sample in samples for use in sample.contexts]
    return Diagnosis(
        samples=tuple(samples),
        causes=_ranked(samples),
        limits=tuple(limit for limit in Limit if any(limit in sample.limits for sample in samples)),
        warnings=dict(Counter(item.flaw for sample in samples for item in sample.warnings).most_common()),
        boilerplate=boilerplate,
        boilerplate_share=fmean(use.boilerplate for use in all_uses) if all_uses else 0.0,
        ignored_share=_ignored_share(scores.rows, samples),
        unscored=sum(row.failure is not None for row in scores.rows),
    )


def judge_after(scores: Scores, settings: JudgeSettings, cache: Cache) -> CachedJudge:
    """The judge of these scores, with what they left of its budget."""
    tokens = sum(count for name, count in scores.usage.items() if name.endswith(("input_tokens", "output_tokens")))
    spent = {"tokens": round(tokens), "cost": scores.usage.get("cost", 0)}
    left = {name: max(0, limit - spent[name]) for name, limit in settings.budget.model_dump(exclude_none=True).items()}
    return CachedJudge(make_judge(settings.model_copy(update={"budget": BudgetSettings(**left)}), cache), cache)


def _ignored_share(rows: Sequence[ScoredSample], samples: Sequence[SampleDiagnosis]) -> float | None:
    """Under a judge that gives no evidence, only answers that drew on nothing are known, and they are not the run."""
    checked = (sample for row, sample in zip(rows, samples, strict=True) if row.hallucinated is not None)
    shares = [use.contribution for sample in checked for use in sample.contexts]
    if not shares or (None in shares and not any(shares)):
        return None
    return fmean(share == 0 for share in shares if share is not None)


def with_usable_ids(scores: Scores) -> Sequence[ScoredSample]:
    """Reference ids that match no context of the whole run are spelled differently, and were not all missed."""
    if not never_match([row.sample for row in scores.rows]):
        return scores.rows
    return [
        row.model_copy(update={"sample": row.sample.model_copy(update={"reference_ids": None})}) for row in scores.rows
    ]


def _retriever_failed(row: ScoredSample) -> bool:
    """A retriever that is tested alone gives no answer. It fails a question by returning none of its reference ids."""
    sample = row.sample
    alone = sample.answer is None and sample.contexts is not None and sample.answerable and row.failure is None
    return alone and bool(gold_ids(sample)) and not any(gold_matches(sample))


def _ranked(samples: Sequence[SampleDiagnosis]) -> tuple[RankedCause, ...]:
    ranked = []
    for cause in Cause:
        if own := {index: sample for index, sample in enumerate(samples) if sample.cause is cause}:
            steps: Counter[Step] = Counter()
            for sample in own.values():
                # The first step of a sample is the one that its own evidence points to.
                steps.update({step: 1 if place else len(own) for place, step in enumerate(sample.steps)})
            pages = Counter((at.path, at.page, at.place) for sample in own.values() for at in sample.locations[:1])
            ranked.append(
                RankedCause(
                    cause=cause,
                    samples=tuple(own),
                    steps=tuple(step for step, _ in steps.most_common()),
                    pages=tuple((path, page) for (path, page, _), _ in pages.most_common()),
                    places=tuple(place for (_, _, place), _ in pages.most_common()),
                    doubtful=sum(sample.doubtful for sample in own.values()),
                )
            )
    return tuple(sorted(ranked, key=lambda item: -len(item.samples)))
