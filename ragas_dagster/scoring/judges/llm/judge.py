"""Findings from a chat model."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from ragas_dagster.core.findings import (
    Agreement,
    AgreementRequest,
    Failed,
    Grounding,
    GroundingRequest,
    RatingRequest,
    Request,
    RetrievalRequest,
)
from ragas_dagster.core.records import Record, digest
from ragas_dagster.language.models.chat import Chat, Prompt, TooLong
from ragas_dagster.language.models.embeddings import Embedder
from ragas_dagster.language.models.endpoint import estimate_tokens
from ragas_dagster.language.models.limits import price
from ragas_dagster.language.models.remote_embeddings import EmbeddingError
from ragas_dagster.language.text.passages import split_contexts
from ragas_dagster.scoring.judges.llm.history import citable, retrieved_only, transcript
from ragas_dagster.scoring.judges.llm.prompts import Prompts
from ragas_dagster.scoring.judges.llm.questionnaires import Questionnaires, Text
from ragas_dagster.scoring.judges.llm.windows import in_windows
from ragas_dagster.scoring.judges.protocol import CostEstimate, Judge

_RULES = 2
"""Raise it when a change to the code alters what a reply is taken to mean."""
_TOKENS_AROUND_A_SENTENCE = 50
"""What a reply adds to each sentence that it restates: the keys and verdicts of one or two claims."""


class LlmJudge(Judge):
    uses_llm = True
    writes_blind_answers = True

    def __init__(self, chat: Chat, prompts: Prompts, embedder: Embedder, repeats: int = 1) -> None:
        self._chat, self._prompts, self._embedder = chat, prompts, embedder
        self.repeats = repeats

    @cached_property
    def fingerprint(self) -> str:
        return digest("llm", _RULES, self._chat.identity, self._prompts.fingerprint, self._embedder.identity)

    @property
    def usage(self) -> dict[str, float]:
        return {"requests": 0} | self._chat.meter.usage

    @property
    def stopped(self) -> str | None:
        return self._chat.meter.stopped

    def find(self, requests: Sequence[Request]) -> Iterator[tuple[Request, Record]]:
        pairs = [request for request in requests if isinstance(request, AgreementRequest)]
        # Embeddings may draw on the same budget. Left until it is spent, they would fail every agreement paid for.
        similarities = self._similarities(pairs) if pairs and self._chat.meter.has_budget else None
        for request, finding in self._chat.each(self._find, requests):
            if isinstance(finding, Agreement):
                # In one batch, while the other requests are under way, and only once the server is known to work.
                similarities = similarities or self._similarities(pairs)
                if isinstance(similarities, Failed):
                    finding = similarities
                else:
                    finding = finding.model_copy(update={"similarity": similarities[request]})
            yield request, Failed(reason=finding.reason) if isinstance(finding, TooLong) else finding

    def estimate(self, requests: Sequence[Request]) -> CostEstimate:
        prompts = {request: self._prompt(request) for request in requests}
        unpaid = {request: prompt for request, prompt in prompts.items() if self._chat.recall(prompt) is None}
        settings = self._chat.settings
        tokens_in = sum(prompt.tokens for prompt in unpaid.values())
        tokens_out = sum(min(settings.max_tokens, _reply_tokens(request)) for request in unpaid)
        cost = None if settings.input_price is None else price(settings, tokens_in, tokens_out)
        return CostEstimate(requests=len(unpaid), input_tokens=tokens_in, output_tokens=tokens_out, cost=cost)

    def _find(self, request: Request) -> Record:
        match request:
            case GroundingRequest():
                questionnaires = self._questionnaires(request)
                found = in_windows(
                    lambda text, part: self._ask(questionnaires.grounding(text, part)),
                    request.question,
                    _wanted(request),
                    citable(request),
                )
                return retrieved_only(found, len(request.contexts)) if isinstance(found, Grounding) else found
            case RetrievalRequest():
                questionnaires, contexts = self._questionnaires(request), len(request.contexts)
                return in_windows(
                    lambda text, part: self._ask(questionnaires.retrieval(text, part, contexts)),
                    request.question,
                    Text.of(request.reference or ""),
                    split_contexts(request.contexts),
                )
        finding: Record = self._ask(self._prompt(request))
        return finding

    def _prompt(self, request: Request) -> Prompt[Any]:
        questionnaires = self._questionnaires(request)
        match request:
            case GroundingRequest():
                return questionnaires.grounding(_wanted(request), citable(request))
            case RetrievalRequest(reference=reference, contexts=contexts):
                return questionnaires.retrieval(Text.of(reference or ""), split_contexts(contexts), len(contexts))
            case AgreementRequest(answer=answer, reference=reference):
                return questionnaires.agreement(Text.of(answer), Text.of(reference))
        assert isinstance(request, RatingRequest)
        return questionnaires.rating(request)

    def _questionnaires(self, request: Request) -> Questionnaires:
        return Questionnaires(self._prompts, request.question, request.repeat, transcript(request.history))

    def _ask(self, prompt: Prompt[Any]) -> Any:
        reply = self._chat.ask(prompt)
        assert prompt.check
        return reply if isinstance(reply, Failed) else prompt.check(reply)

    def _similarities(self, pairs: Sequence[AgreementRequest]) -> dict[Request, float] | Failed:
        try:
            vectors = self._embedder.embed([_prose(text) for pair in pairs for text in (pair.answer, pair.reference)])
        except EmbeddingError as error:
            return Failed(reason=str(error))
        return dict(zip(pairs, (vectors[::2] * vectors[1::2]).sum(axis=1).clip(0, 1).tolist(), strict=True))


def _wanted(request: GroundingRequest) -> Text:
    """The sentences in focus, with the first and the one before each, which say what a pronoun stands for."""
    text = Text.of(request.answer)
    wanted = [place for place, sentence in enumerate(text.sentences) if request.wants(sentence.span)]
    kept = {0, *wanted, *(place - 1 for place in wanted)}
    return replace(text, sentences=tuple(item for place, item in enumerate(text.sentences) if place in kept))


def _prose(text: str) -> str:
    return " ".join(sentence.text for sentence in Text.of(text).sentences) or text


def _reply_tokens(request: Request) -> int:
    texts = () if isinstance(request, RatingRequest) else (getattr(request, n, None) for n in ("answer", "reference"))
    sentences = [sentence for text in texts for sentence in Text.of(text or "").sentences]
    return sum(estimate_tokens(item.text) + _TOKENS_AROUND_A_SENTENCE for item in sentences) + _TOKENS_AROUND_A_SENTENCE
