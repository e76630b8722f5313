"""The three findings, from words, embeddings and an NLI model."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path

from ragas_dagster import text
from ragas_dagster.cache import Cache
from ragas_dagster.findings import (
    AgreementRequest,
    Claim,
    Evidence,
    Failed,
    Grounding,
    GroundingRequest,
    Request,
    Retrieval,
    RetrievalRequest,
)
from ragas_dagster.judges.local.agreement import Comparer
from ragas_dagster.judges.local.calibration import Calibration, shipped
from ragas_dagster.judges.local.directness import directness
from ragas_dagster.judges.local.reader import Reader
from ragas_dagster.judges.local.relevance import Bearing, relevance
from ragas_dagster.judges.local.verifier import Draft, SimilarityVerifier, Verifier
from ragas_dagster.models.embeddings import Embedder, LocalEmbedder
from ragas_dagster.models.nli import Nli
from ragas_dagster.records import Record, digest
from ragas_dagster.settings.local_judge import LocalJudgeSettings
from ragas_dagster.text.claims import read_answer
from ragas_dagster.text.passages import split_contexts
from ragas_dagster.text.questions import parts

_PAIRS_AT_ONCE = 64
"""Enough to sort into batches of like length, and few enough that a run that is killed loses little."""
_LONGEST_QUESTION = 2000


class LocalJudge:
    """`embedder` only measures an answer's similarity to its reference. All else is fitted to the local model."""

    writes_blind_answers = False

    def __init__(
        self,
        settings: LocalJudgeSettings,
        cache: Cache,
        embedder: Embedder | None = None,
        calibration: Calibration | None = None,
    ) -> None:
        self._local = LocalEmbedder(settings.embedding_model, settings.device, cache)
        self._embedder = embedder or self._local
        self.nli = Nli(settings.nli_model, settings.device, cache)
        kind, threshold = (SimilarityVerifier, 0.6) if settings.verifier == "similarity" else (Verifier, 0.5)
        threshold = threshold if settings.threshold is None else settings.threshold
        self.verifier = kind(Reader(self._local), calibration or shipped(), threshold)

    @cached_property
    def fingerprint(self) -> str:
        models = (self._local.identity, self._embedder.identity, self.nli.identity, self.verifier.calibration.models)
        return digest("local", _rules(), models, type(self.verifier).__name__, self.verifier.threshold)

    @property
    def usage(self) -> dict[str, float]:
        return {}

    def find(self, requests: Sequence[Request]) -> Iterator[tuple[Request, Record]]:
        waiting: list[tuple[Request, Draft]] = []
        # Requests with the same contexts go together, so that each sentence is encoded once.
        ordered = sorted(requests, key=lambda request: getattr(request, "contexts", ()))
        for request in ordered:
            draft = self._draft(request)
            if draft.pairs:
                waiting.append((request, draft))
            else:
                yield request, draft.finish({})
            pairs = [pair for _, pending in waiting for pair in pending.pairs]
            if len(pairs) >= _PAIRS_AT_ONCE or request is ordered[-1]:
                inferences = dict(zip(pairs, self.nli.infer(pairs), strict=True))
                yield from ((asked, pending.finish(inferences)) for asked, pending in waiting)
                waiting = []

    def _draft(self, request: Request) -> Draft:
        match request:
            case GroundingRequest():
                return self._grounding(request.question[-_LONGEST_QUESTION:], request.answer, request.contexts)
            case RetrievalRequest():
                return self._retrieval(request.question[-_LONGEST_QUESTION:], request.reference or "", request.contexts)
            case AgreementRequest():
                comparer = Comparer(self.verifier, self._embedder, request.question[-_LONGEST_QUESTION:])
                return comparer.draft(request.answer, request.reference)
        return Draft([], lambda _: Failed(reason="the local judge cannot judge this; it needs an LLM judge"))

    def _grounding(self, question: str, answer: str, contexts: Sequence[str]) -> Draft:
        reading = read_answer(answer, question)

        def finding(claims: tuple[Claim, ...]) -> Grounding:
            direct = directness(reading, question, self.verifier.reader, claims)
            return Grounding(claims=claims, refusal=reading.refusal, directness=direct)

        return self.verifier.draft(finding, self.verifier.begin(reading, question, split_contexts(contexts)))

    def _retrieval(self, question: str, reference: str, contexts: Sequence[str]) -> Draft:
        reading, passages = read_answer(reference, question), split_contexts(contexts)
        told = [item.text[:2000] for item in reading.statements if item.polar is None and not item.absent]
        asked = [question] if told else parts(question)
        source = self.verifier.reader.source(passages, [*asked, *told])
        bearings = [Bearing(source, part, told) for part in asked if passages]
        chances, needed = relevance(bearings, self.verifier.calibration)

        def finding(claims: tuple[Claim, ...]) -> Retrieval:
            found = {Evidence(context=source.passages[i].context, span=source.passages[i].span) for i in needed}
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

        return self.verifier.draft(finding, self.verifier.begin(reading, question, passages))


@cache
def _rules() -> str:
    """The rules are code, so a release that changes them must not be served the findings of the one before."""
    paths = sorted([*Path(__file__).parent.glob("*.py"), *Path(text.__file__).parent.glob("*.py")])
    return digest([path.read_text(encoding="utf-8") for path in paths])
