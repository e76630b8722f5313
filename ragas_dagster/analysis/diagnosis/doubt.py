"""How sure the judge is of the verdicts that a cause rests on."""

from collections.abc import Iterable, Sequence

from ragas_dagster.analysis.diagnosis.taxonomy import Cause, Symptom
from ragas_dagster.core.findings import Claim
from ragas_dagster.core.scores import ScoredSample

SURE = 0.8
"""A verdict with less confidence is in doubt. By default a tiered judge sends the same verdicts on."""

UNFAITHFUL = frozenset({Symptom.CONTRADICTED, Symptom.UNSUPPORTED})


def failure_confidence(row: ScoredSample, symptoms: Sequence[Symptom], cause: Cause | None) -> float | None:
    """That the answer failed as the cause says. One sure fault is enough. `None` if that rests on no verdict."""
    invented = _faults(row.grounding.claims) if row.grounding and UNFAITHFUL.intersection(symptoms) else []
    if invented and cause is Cause.GENERATION_INVENTED:
        return max(invented)
    if {Symptom.REFUSED, Symptom.NOT_REFUSED, Symptom.OFF_TOPIC}.intersection(symptoms):
        return None
    agreement = row.agreement if {Symptom.WRONG, Symptom.INCOMPLETE}.intersection(symptoms) else None
    wrong = _faults(agreement.reference_claims) or _faults(agreement.answer_claims) if agreement else []
    return max(invented + wrong, default=None)


def least(*confidences: float | None) -> float | None:
    return min((confidence for confidence in confidences if confidence is not None), default=None)


def in_doubt(confidence: float | None) -> bool:
    return confidence is not None and confidence < SURE


def _faults(claims: Iterable[Claim]) -> list[float]:
    return [claim.confidence for claim in claims if not claim.supported]
