"""The three findings, from models that run here."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING

from ragas_dagster.core.findings import (
    AgreementRequest,
    Claim,
    Failed,
    Grounding,
    GroundingRequest,
    Request,
    Retrieval,
    RetrievalRequest,
)
from ragas_dagster.core.records import Record, Span, Turn, digest
from ragas_dagster.language.models.embeddings import Embedder, LocalEmbedder
from ragas_dagster.language.models.loading import LOCK, choose_precision, model_identity
from ragas_dagster.language.text.passages import split_contexts
from ragas_dagster.language.text.questions import parts
from ragas_dagster.language.text.statements import Statement
from ragas_dagster.project.settings.local_judge import NLI_MODEL, LocalJudgeSettings
from ragas_dagster.scoring.judges.local import trained
from ragas_dagster.scoring.judges.local.agreement import Comparer
from ragas_dagster.scoring.judges.local.directness import directness
from ragas_dagster.scoring.judges.local.follow_ups import needed_by, stand_alone, told
from ragas_dagster.scoring.judges.local.kinds import Answer, read_answer
from ragas_dagster.scoring.judges.local.likeness import Encodings
from ragas_dagster.scoring.judges.local.relevance import Need, relevance
from ragas_dagster.scoring.judges.local.verdicts import Verdicts, VerifierError, make_verifier
from ragas_dagster.scoring.judges.local.verifier import Verifier
from ragas_dagster.storage.cache import Cache

if TYPE_CHECKING:
    from ragas_dagster.scoring.judges.local.classifier import Classifier

_Model = tuple[str | None, str, str]
"""The device, the precision and the name."""

METHOD = 4
"""Raise it when a change to the code alters what is found, so that no finding of the old code is used again."""

_TRAINED = (
    "kinds.safetensors",
    "relevancy.safetensors",
    "follow_ups.safetensors",
    "retrieval.json",
    "agreement.json",
    "quoted.json",
)
_LONGEST_QUESTION = 2000


class LocalJudge:
    """`embedder` only measures an answer's similarity to its reference. All else is fitted to the local model."""

    writes_blind_answers = False

    def __init__(
        self,
        settings: LocalJudgeSettings,
        cache: Cache,
        embedder: Embedder | None = None,
        verifier: Verifier | None = None,
    ) -> None:
        self._settings, self._model = settings, (settings.device, settings.precision, settings.nli_model)
        self._local = LocalEmbedder(settings.embedding_model, settings.device, cache)
        self._embedder, self._encodings = embedder or self._local, Encodings(self._local)
        self.verdicts = Verdicts(verifier or make_verifier(settings, self._local, cache), settings.support)
        self._grounding = Verdicts(self.verdicts.verifier, settings.support_in_contexts)

    @cached_property
    def fingerprint(self) -> str:
        precision = choose_precision(self._settings.precision)
        models = (model_identity(NLI_MODEL), self._local.identity, self._embedder.identity, precision)
        verdicts = (self.verdicts.verifier.fingerprint, self.verdicts.threshold, self._grounding.threshold)
        return digest("local", METHOD, models, [trained.identity(file) for file in _TRAINED], verdicts)

    @property
    def usage(self) -> dict[str, float]:
        return {}

    def find(self, requests: Sequence[Request]) -> Iterator[tuple[Request, Record]]:
        # Requests with the same contexts go together, so that each context is encoded once.
        for request in sorted(requests, key=lambda request: getattr(request, "contexts", ())):
            try:
                yield request, self._find(request, self._whole(request.question, request.history))
            except VerifierError as error:
                yield request, Failed(reason=str(error))

    def read(self, text: str, question: str, *, reference: bool = False) -> Answer:
        return read_answer(text, question, partial(self._classify, "kinds"), reference=reference)

    def _whole(self, question: str, history: Sequence[Turn]) -> str:
        return stand_alone(question, history, partial(_tags, self._model))[-_LONGEST_QUESTION:]

    def _find(self, request: Request, question: str) -> Record:
        match request:
            case GroundingRequest():
                # The checker is lenient with the question's words, so none of them may come from the assistant.
                users = [turn for turn in request.history if turn.role == "user"]
                answer = self.read(request.answer, self._whole(request.question, users))
                wanted = [needed_by(item, request.question) for item in answer.claims if request.wants(item.span)]
                return Grounding(
                    claims=self._grounded(wanted, request),
                    refusal=answer.refusal,
                    directness=directness(answer.claims, question, partial(self._classify, "relevancy")),
                    set_aside=answer.set_aside,
                )
            case RetrievalRequest():
                reference = self.read(request.reference or "", question, reference=True)
                return self._retrieval(question, reference, request.contexts)
            case AgreementRequest():
                reference = self.read(request.reference, question, reference=True)
                comparer = Comparer(self.verdicts, self._embedder, question)
                return comparer.agreement(self.read(request.answer, question), reference)
        return Failed(reason="the local judge cannot judge this; it needs an LLM judge")

    def _grounded(self, statements: Sequence[Statement], request: GroundingRequest) -> tuple[Claim, ...]:
        """What the contexts do not support may repeat what the user has stated. The assistant's turns prove nothing."""
        claims = list(self._grounding.of(statements, request.contexts))
        open_ones = [index for index, claim in enumerate(claims) if not claim.supported]
        if open_ones and (stated := told(request.history, partial(self._classify, "follow_ups"))):
            again = self._grounding.of([statements[index] for index in open_ones], [*request.contexts, stated])
            for index, claim in zip(open_ones, again, strict=True):
                retrieved = tuple(item for item in claim.evidence if item.context < len(request.contexts))
                if claim.supported and (retrieved != claim.evidence or not retrieved):
                    claims[index] = claim.model_copy(update={"evidence": retrieved})
        return tuple(claims)

    def _retrieval(self, question: str, reference: Answer, contexts: Sequence[str]) -> Retrieval:
        passages, claims = split_contexts(contexts), self.verdicts.of(reference.claims, contexts)
        told = [item.text for item in reference.claims if item.polar is None]
        asked = [question] if told else parts(question)
        laid = self._encodings.likenesses([*asked, *told], passages) if passages else []
        chances, needed = relevance([Need(part, laid[len(asked) :]) for part in laid[: len(asked)]])
        found = {laid[0].source.passages[index].evidence for index in needed}
        relevant = {evidence.context for evidence in found}
        # What bears out the reference is needed, so recall and relevancy never tell different stories.
        for held in (claim.evidence for claim in claims if claim.supported and claim.evidence):
            if relevant.isdisjoint(evidence.context for evidence in held):
                found.add(held[0])
        return Retrieval(
            relevant=tuple(any(evidence.context == place for evidence in found) for place in range(len(contexts))),
            needed=tuple(sorted(found, key=lambda evidence: (evidence.context, evidence.span))),
            sentences=len(passages),
            reference_claims=claims,
            confidence=round(min((max(chance, 1 - chance) for chance in chances.values()), default=1.0), 3),
        )

    def _classify(self, name: str, pairs: Sequence[tuple[str, str]]) -> list[list[float]]:
        return _chances(self._model, name, tuple(pairs))


@lru_cache(maxsize=4096)
def _chances(model: _Model, name: str, pairs: tuple[tuple[str, str], ...]) -> list[list[float]]:
    """An answer and a reference are each read for two findings."""
    with LOCK:
        return _classifier(model, name).chances(pairs)


@lru_cache(maxsize=1024)
def _tags(model: _Model, question: str, earlier: str) -> list[tuple[Span, float]]:
    with LOCK:
        return _classifier(model, "follow_ups").token_chances(question, earlier)


def _classifier(model: _Model, name: str) -> "Classifier":
    from ragas_dagster.language.models.encoder import encoder
    from ragas_dagster.scoring.judges.local.classifier import Classifier

    base = encoder(*model)
    return Classifier(base, trained.adapter(name, base.device))
