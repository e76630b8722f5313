"""The metrics of answers and contexts. A user's file of metrics is written and read as this one is."""

from collections.abc import Sequence
from itertools import accumulate
from statistics import fmean, harmonic_mean

from ragas_dagster.core.findings import Agreement, Claim, Failed, Grounding, NotApplicable, Retrieval, Score, Verdict
from ragas_dagster.core.records import Record, Sample
from ragas_dagster.project.settings.metrics import MetricSettings
from ragas_dagster.scoring.metrics.definition import metric, metric_of
from ragas_dagster.scoring.metrics.inputs import (
    UNANSWERABLE,
    Input,
    Judgment,
    answered,
    ask_agreement,
    ask_grounding,
    ask_retrieval,
    retrieved,
)

VERSION = 1
"""Part of the fingerprint. Raise it when a formula's value changes, so that stored baselines are scored again."""


def _supported_share(claims: Sequence[Claim]) -> float:
    return fmean(claim.supported for claim in claims)


def no_claims(grounding: Grounding) -> NotApplicable:
    return NotApplicable(reason="the answer is a refusal" if grounding.refusal else "the answer makes no claims")


@metric
def faithfulness(claims: list[Claim], grounding: Grounding) -> Score:
    """Share of the answer's claims that the contexts support. Not applicable without claims."""
    return _supported_share(claims) if claims else no_claims(grounding)


@metric
def faithfulness_with_context(claims: list[Claim], grounding: Grounding, sample: Sample) -> Score:
    """Supported claims among those that the contexts support or contradict: distortion apart from invention."""
    if not claims:
        return no_claims(grounding)
    if not retrieved(sample):
        return 0.0
    addressed = [claim for claim in claims if claim.verdict is not Verdict.UNSUPPORTED]
    return _supported_share(addressed) if addressed else NotApplicable(reason="the contexts say nothing on any claim")


@metric
def answer_relevancy(grounding: Grounding, sample: Sample) -> Score:
    """How directly and concisely the answer meets the question. A refusal is 0, or 1 if it is unanswerable."""
    return float(not sample.answerable) if grounding.refusal else grounding.directness


@metric
def context_relevancy(retrieval: Retrieval) -> Score:
    """Share of the contexts that are relevant."""
    return fmean(retrieval.relevant) if retrieval.relevant else 0.0


@metric
def context_density(retrieval: Retrieval) -> Score:
    """Share of the contexts' sentences that an answer needs."""
    return len(retrieval.needed) / max(1, retrieval.sentences)


@metric
def context_precision(retrieval: Retrieval) -> Score:
    """Mean of the precision at the rank of each relevant context; 0 when none is relevant."""
    relevant = retrieval.relevant
    precisions = [hits / rank for rank, hits in enumerate(accumulate(map(int, relevant)), 1) if relevant[rank - 1]]
    return fmean(precisions) if precisions else 0.0


@metric
def context_recall(retrieval: Retrieval, ground_truth: str, sample: Sample) -> Score:
    """Share of the reference's claims that the contexts support. It names `ground_truth` since it needs one."""
    if not retrieved(sample):
        return 0.0
    claims = retrieval.reference_claims
    return _supported_share(claims) if claims else NotApplicable(reason="the reference makes no claims")


def _grounding_if_unanswerable(judgment: Judgment) -> Record | None:
    return None if judgment.sample.answerable else ask_grounding(judgment)


def _retrieval_for_a_blind_answer(judgment: Judgment) -> Record | None:
    sample = judgment.sample
    wanted = judgment.blind_answers and sample.answerable and sample.ground_truth is None
    return ask_retrieval(judgment) if wanted else None


def _agreement_if_compared(
    judgment: Judgment, grounding: Grounding | None, retrieval: Retrieval | None
) -> Record | None:
    """With the reference or the blind answer. `None` for an unanswerable question where refusing is all that counts."""
    sample = judgment.sample
    if grounding and (grounding.refusal or not answered(sample) or sample.ground_truth is None):
        return None
    return ask_agreement(judgment, retrieval.blind_answer if retrieval else sample.ground_truth)


@metric(
    inputs={
        "grounding": Input(_grounding_if_unanswerable),
        "retrieval": Input(_retrieval_for_a_blind_answer),
        "agreement": Input(_agreement_if_compared, ("answer", "ground_truth"), reads_reference=True),
    }
)
def answer_correctness(
    agreement: Agreement | None, grounding: Grounding, sample: Sample, settings: MetricSettings
) -> Score:
    """w × similarity to the reference + (1 − w) × F1 of agreeing claims. A refusal is right if unanswerable."""
    if agreement is None:
        return float(grounding.refusal)
    if not answered(sample):
        return 0.0
    if not agreement.answer_claims or not agreement.reference_claims:
        # A refusal is wrong however much of the question it repeats, unless the reference is one too.
        return float(not agreement.answer_claims and not agreement.reference_claims)
    f1 = harmonic_mean([_supported_share(agreement.answer_claims), _supported_share(agreement.reference_claims)])
    weight = settings.similarity_weight
    return weight * min(1.0, max(0.0, agreement.similarity)) + (1 - weight) * f1


def _parts(judgment: Judgment) -> dict[str, Score] | Record:
    """The value of each part of `ragas_score` that has a weight; or what one of them waits for, or its failure."""
    every = map(metric_of, (faithfulness, answer_relevancy, context_relevancy, context_recall))
    parts = [part for part in every if judgment.settings.weight(part.name)]
    values = {}
    for part in parts:
        if request := part.waits_for(judgment):
            return request
        values[part.name] = part.score(judgment)
        if isinstance(failure := values[part.name], Failed):
            return failure
    return values


@metric(inputs={"parts": Input(_parts, ("answer", "contexts"), reads_reference=True)})
def ragas_score(parts: dict[str, Score], settings: MetricSettings) -> Score:
    """Weighted mean of faithfulness, answer relevancy, context relevancy and context recall, where they apply."""
    numbers = {name: value for name, value in parts.items() if isinstance(value, float)}
    if not numbers:
        return NotApplicable(reason="none of its parts applies")
    return min(1.0, fmean(list(numbers.values()), [settings.weight(name) for name in numbers]))


def _grounding_if_answerable(judgment: Judgment) -> Record:
    return ask_grounding(judgment) if judgment.sample.answerable else UNANSWERABLE


@metric(lower_is_better=True, inputs={"grounding": Input(_grounding_if_answerable)})
def refusal_rate(answer: str, grounding: Grounding) -> Score:
    """1 for a refusal or an empty answer. Not applicable where refusing is the right answer."""
    return float(not answer.strip() or grounding.refusal)
