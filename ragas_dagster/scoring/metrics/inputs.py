"""What a metric can read. It names each input as a parameter, and the judge is asked for those that are findings."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from ragas_dagster.core.findings import (
    Agreement,
    AgreementRequest,
    Claim,
    Failed,
    Finding,
    Grounding,
    GroundingRequest,
    NotApplicable,
    Request,
    Retrieval,
    RetrievalRequest,
)
from ragas_dagster.core.records import Record, Sample
from ragas_dagster.project.settings.metrics import MetricSettings
from ragas_dagster.scoring.metrics.marks import judged_answer
from ragas_dagster.scoring.metrics.resolving import Resolver

F = TypeVar("F", bound=Finding)

Obstacle = NotApplicable | Request | Failed
"""Why a metric cannot be computed: it does not apply, the judge has yet to be asked, or the judge failed."""

UNANSWERABLE = NotApplicable(reason="the question is marked unanswerable")
UNRECORDED = NotApplicable(reason="the contexts of this turn were not recorded")
NO_REFERENCE = NotApplicable(reason="the question has no reference")


@dataclass(eq=False)
class Judgment:
    """One sample under one repeat."""

    sample: Sample
    settings: MetricSettings
    blind_answers: bool = False
    repeat: int = 0
    resolver: Resolver = field(default_factory=lambda: Resolver(()))
    """Shared by all the samples that are scored together."""
    results: dict[Request, Record] = field(default_factory=dict)
    """The finding, or the failure, for each request that its metrics have made."""
    ahead: dict[Request, None] = field(default_factory=dict)
    """Requests that a metric will make next, which may as well go to the judge with the one that it waits for."""
    reasons: dict[str, str] = field(default_factory=dict)
    """The reason that each metric gave for its value."""

    def look_up(self, request: Request) -> Record:
        """The finding or the failure; while there is neither, the request to put to the judge."""
        if self.repeat or self.sample.history:
            request = request.model_copy(update={"repeat": self.repeat, "history": self.sample.history})
        return self.results.get(request, request)

    def finding(self, kind: type[F]) -> F | None:
        """The finding of this kind, if some metric has asked for one."""
        return next((result for result in self.results.values() if isinstance(result, kind)), None)


@dataclass(frozen=True)
class Input:
    source: Callable[..., Any]
    """Takes the judgment, and then other inputs by name. Where it returns a request, the input is its finding."""
    columns: tuple[str, ...] = ()
    """The columns without which a metric that reads it is skipped."""
    reads_reference: bool = False

    @cached_property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.source).parameters)[1:]

    def read(self, judgment: Judgment, inputs: Mapping[str, "Input"]) -> Any:
        arguments = gather(self.parameters, judgment, inputs) if self.parameters else {}
        value = self.source(judgment, **arguments) if isinstance(arguments, dict) else arguments
        return judgment.look_up(value) if isinstance(value, Request) else value


def gather(names: Iterable[str], judgment: Judgment, inputs: Mapping[str, Input]) -> dict[str, Any] | Obstacle:
    """The inputs by name, or what stands in their way. Nothing is asked for a metric that does not apply."""
    values = {name: inputs[name].read(judgment, inputs) for name in names}
    for kind in (NotApplicable, Request, Failed):
        for value in values.values():
            if isinstance(value, kind):
                return value
    return values


def answered(sample: Sample) -> bool:
    return bool((sample.answer or "").strip())


def retrieved(sample: Sample) -> bool:
    return any(text.strip() for text in sample.context_texts)


def contexts_unrecorded(sample: Sample) -> bool:
    """A conversation may give the contexts of only some turns. That is not to say that the others retrieved nothing."""
    return sample.contexts is None and (sample.conversation is not None or bool(sample.history))


def only_ids(sample: Sample) -> bool:
    """The system said which contexts it retrieved, and not what they hold."""
    return bool(sample.contexts) and all(context.id and not context.text for context in sample.contexts or ())


def ask_grounding(judgment: Judgment) -> GroundingRequest | Grounding:
    """Here and below, it takes no judge to tell what there is to find in an empty text."""
    sample = judgment.sample
    if not answered(sample):
        return Grounding(claims=(), refusal=False, directness=0)
    return GroundingRequest(question=sample.question, answer=judged_answer(sample), contexts=sample.context_texts)


def ask_retrieval(judgment: Judgment) -> RetrievalRequest | Retrieval | NotApplicable:
    sample = judgment.sample
    if not sample.answerable:
        return UNANSWERABLE
    if not retrieved(sample):
        return Retrieval(relevant=(False,) * len(sample.context_texts), needed=(), sentences=0)
    return RetrievalRequest(question=sample.question, contexts=sample.context_texts, reference=sample.ground_truth)


def ask_agreement(judgment: Judgment, ground_truth: str | None) -> AgreementRequest | Agreement | NotApplicable:
    sample = judgment.sample
    if not ground_truth:
        return NO_REFERENCE
    if not answered(sample):
        return Agreement(answer_claims=(), reference_claims=(), similarity=0)
    return AgreementRequest(question=sample.question, answer=judged_answer(sample), reference=ground_truth)


def counted_claims(judgment: Judgment, grounding: Grounding) -> list[Claim]:
    return [claim for claim in grounding.claims if not (claim.hedged and judgment.settings.skip_hedged)]


def _ground_truth(judgment: Judgment) -> str | NotApplicable:
    return NO_REFERENCE if judgment.sample.ground_truth is None else judgment.sample.ground_truth


INPUTS = {
    "question": Input(lambda judgment: judgment.sample.question),
    "answer": Input(lambda judgment: judgment.sample.answer or "", ("answer",)),
    "contexts": Input(lambda judgment: list(judgment.sample.context_texts), ("contexts",)),
    "ground_truth": Input(_ground_truth, ("ground_truth",), reads_reference=True),
    "sample": Input(lambda judgment: judgment.sample),
    "settings": Input(lambda judgment: judgment.settings),
    "claims": Input(counted_claims, ("answer", "contexts")),
    "grounding": Input(ask_grounding, ("answer",)),
    "retrieval": Input(ask_retrieval, ("contexts",), reads_reference=True),
    "agreement": Input(ask_agreement, ("answer", "ground_truth"), reads_reference=True),
}
