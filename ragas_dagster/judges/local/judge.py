"""The three findings from embeddings and an NLI model."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from ragas_dagster.cache import Cache
from ragas_dagster.findings import (
    Agreement,
    AgreementRequest,
    Claim,
    Evidence,
    Failed,
    Grounding,
    GroundingRequest,
    Request,
    Retrieval,
    RetrievalRequest,
    Verdict,
)
from ragas_dagster.models.embeddings import LocalEmbedder
from ragas_dagster.models.nli import Nli
from ragas_dagster.records import Record, digest
from ragas_dagster.settings.local_judge import LocalJudgeSettings
from ragas_dagster.text.claims import read_answer
from ragas_dagster.text.passages import split_contexts
from ragas_dagster.text.terms import terms


class LocalJudge:
    writes_blind_answers = False

    def __init__(self, settings: LocalJudgeSettings, cache: Cache) -> None:
        self._embedder = LocalEmbedder(settings.embedding_model, settings.device, cache)
        self._nli = Nli(settings.nli_model, settings.device, cache)
        self._threshold = 0.5 if settings.threshold is None else settings.threshold

    @cached_property
    def fingerprint(self) -> str:
        return digest("local", 0, self._embedder.identity, self._nli.identity, self._threshold)

    @property
    def usage(self) -> dict[str, float]:
        return {}

    def find(self, requests: Sequence[Request]) -> Iterator[tuple[Request, Record]]:
        for request in requests:
            yield request, self._find(request)

    def _find(self, request: Request) -> Record:
        match request:
            case GroundingRequest(question=question, answer=answer, contexts=contexts):
                return Grounding(
                    claims=self._check(question, answer, contexts),
                    refusal=read_answer(answer, question).refusal,
                    directness=self._similarity(question, answer),
                )
            case RetrievalRequest(question=question, contexts=contexts, reference=reference):
                passages = split_contexts(contexts)
                needed = [p for p in passages if self._similarity(f"{question} {reference or ''}", p.text) > 0.6]
                return Retrieval(
                    relevant=tuple(any(p.context == index for p in needed) for index in range(len(contexts))),
                    needed=tuple(Evidence(context=p.context, span=p.span) for p in needed),
                    sentences=len(passages),
                    reference_claims=self._check(question, reference or "", contexts),
                )
            case AgreementRequest(question=question, answer=answer, reference=reference):
                return Agreement(
                    answer_claims=self._check(question, answer, [reference]),
                    reference_claims=self._check(question, reference, [answer]),
                    similarity=self._similarity(answer, reference),
                )
        return Failed(reason="the local judge cannot judge this; it needs an LLM judge")

    def _similarity(self, one: str, other: str) -> float:
        first, second = self._embedder.embed([one, other])
        return min(1.0, max(0.0, float(first @ second)))

    def _check(self, question: str, text: str, contexts: Sequence[str]) -> tuple[Claim, ...]:
        passages, claims = split_contexts(contexts), []
        for statement in read_answer(text, question).statements:
            wanted = set(terms(statement.text))
            best = sorted(passages, key=lambda passage: -len(wanted.intersection(terms(passage.text))))[:2]
            premise = " ".join(passage.text for passage in best)
            support, against = self._nli.infer([(premise, statement.text)])[0] if best else (0.0, 0.0)
            refuted = Verdict.CONTRADICTED if against > 0.5 else Verdict.UNSUPPORTED
            claims.append(
                Claim(
                    text=statement.text,
                    span=statement.span,
                    verdict=Verdict.SUPPORTED if support >= self._threshold else refuted,
                    confidence=max(support, 1 - support),
                    evidence=tuple(Evidence(context=passage.context, span=passage.span) for passage in best),
                    hedged=statement.hedged,
                )
            )
        return tuple(claims)
