"""A sample laid out for the model, in numbered sentences, and the model's reply read back as a finding."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from ragas_dagster.core.findings import (
    Agreement,
    Claim,
    Evidence,
    Grounding,
    Rating,
    RatingRequest,
    Retrieval,
    SetAside,
    Verdict,
)
from ragas_dagster.language.models.chat import Prompt
from ragas_dagster.language.text.passages import Passage
from ragas_dagster.language.text.prose import Sentence, read_prose
from ragas_dagster.language.text.terms import is_chinese
from ragas_dagster.scoring.judges.llm import forms
from ragas_dagster.scoring.judges.llm.prompts import Prompts

_DEFAULT_LEVELS = 5


@dataclass(frozen=True)
class Text:
    """An answer or a reference, in the sentences of its prose."""

    whole: str
    sentences: tuple[Sentence, ...]
    set_aside: tuple[SetAside, ...] = ()

    @classmethod
    def of(cls, text: str) -> "Text":
        prose = read_prose(text)
        return cls(text, prose.sentences, prose.set_aside)

    @classmethod
    def of_claims(cls, claims: Sequence[Claim]) -> "Text":
        """Claims that were already found, to be checked against more contexts."""
        return cls("", tuple(Sentence(claim.text, claim.span) for claim in claims))


@dataclass(frozen=True)
class Questionnaires:
    """The prompts about one sample. Each one's `check` turns its reply into the finding."""

    prompts: Prompts
    question: str
    repeat: int
    history: str = ""

    def grounding(self, answer: Text, passages: Sequence[Passage]) -> Prompt[Any]:
        def read(reply: Any) -> Grounding:
            claims = self._claims(reply.answer, answer, passages)
            return Grounding(
                claims=claims,
                refusal=not claims and _declines(reply.answer),
                directness=forms.DIRECTNESS[reply.directness],
                set_aside=_set_aside(reply.answer, answer),
            )

        form = forms.grounding_form(len(answer.sentences), len(passages))
        values = {"answer": _numbered("A", answer.sentences), "contexts": _contexts(passages)}
        return self._prompt("grounding", form, read, answer.whole, values)

    def retrieval(self, reference: Text, passages: Sequence[Passage], contexts: int) -> Prompt[Any]:
        def read(reply: Any) -> Retrieval:
            claims = self._claims(reply.reference, reference, passages, reply.confidence) if reference.sentences else ()
            held = (evidence for claim in claims if claim.supported for evidence in claim.evidence)
            needed = tuple(dict.fromkeys([*_cited(reply.needed, passages), *held]))
            # An answer that rests on no sentence came from the model's memory.
            blind = reply.answer.strip() if needed and not reference.sentences else None
            return Retrieval(
                relevant=tuple(any(item.context == index for item in needed) for index in range(contexts)),
                needed=needed,
                sentences=len(passages),
                reference_claims=claims,
                blind_answer=blind or None,
                confidence=forms.CONFIDENCE[reply.confidence],
            )

        form = forms.retrieval_form(len(reference.sentences), len(passages))
        values = {"reference": _numbered("R", reference.sentences), "contexts": _contexts(passages)}
        return self._prompt("retrieval", form, read, reference.whole, values)

    def agreement(self, answer: Text, reference: Text) -> Prompt[Any]:
        def read(reply: Any) -> Agreement:
            return Agreement(
                answer_claims=self._claims(reply.answer, answer, (), reply.confidence),
                reference_claims=self._claims(reply.reference, reference, (), reply.confidence),
                similarity=0,  # The judge fills it in, from embeddings.
            )

        form = forms.agreement_form(len(answer.sentences), len(reference.sentences))
        values = {"answer": _numbered("A", answer.sentences), "reference": _numbered("R", reference.sentences)}
        return self._prompt("agreement", form, read, reference.whole, values)

    def rating(self, request: RatingRequest) -> Prompt[Any]:
        levels = len(request.levels) or _DEFAULT_LEVELS

        def read(reply: Any) -> Rating:
            value = (reply.grade - 1) / (levels - 1)
            return Rating(value=value, reason=reply.reason, confidence=forms.CONFIDENCE[reply.confidence])

        values = request.model_dump(exclude={"question", "history", "repeat"})
        return self._prompt("rating", forms.rating_form(levels), read, request.answer or "", values)

    def _prompt(self, kind: str, form: Any, read: Any, judged: str, values: dict[str, Any]) -> Prompt[Any]:
        language = "zh" if is_chinese(self.question) or is_chinese(judged) else "en"
        instructions, data = self.prompts.render(kind, language, question=" ".join(self.question.split()), **values)
        if self.history:
            advice, turns = self.prompts.render("history", language, history=self.history)
            instructions, data = f"{advice}\n\n{instructions}", f"{turns}\n{data}"
        return Prompt(instructions, data, form, read, shows_shape=True, repeat=self.repeat)

    def _claims(self, reply: Any, text: Text, cited: Sequence[Passage], confidence: str = "") -> tuple[Claim, ...]:
        claims = []
        for sentence, (label, entry) in zip(text.sentences, reply, strict=True):
            if not text.whole and not entry.claims:
                raise ValueError(f"{label} is a statement and must have a claim")
            for claim in entry.claims:
                wording = claim.text.strip() or sentence.text
                start = text.whole.find(wording, *sentence.span)
                claims.append(
                    Claim(
                        text=wording,
                        span=sentence.span if start < 0 else (start, start + len(wording)),
                        verdict=Verdict(claim.verdict),
                        confidence=forms.CONFIDENCE[confidence or claim.confidence],
                        evidence=_cited(getattr(claim, "evidence", ()), cited),
                        hedged=getattr(claim, "hedged", False),
                        marks=sentence.citations,
                    )
                )
        # Such a reply would take the row out of the mean, and nobody would see that it was never checked.
        if text.sentences and not claims and not _declines(reply):
            raise ValueError("every sentence is marked as filler; a text either makes a statement or is a refusal")
        return tuple(dict.fromkeys(claims))


def _declines(reply: Any) -> bool:
    return any(entry.kind == "refusal" for _, entry in reply)


def _set_aside(reply: Any, text: Text) -> tuple[SetAside, ...]:
    unchecked = (
        SetAside(kind="refusal" if entry.kind == "refusal" else "remark", span=sentence.span)
        for sentence, (_, entry) in zip(text.sentences, reply, strict=True)
        if not entry.claims
    )
    return tuple(sorted([*text.set_aside, *unchecked], key=lambda part: part.span))


def _cited(numbers: Sequence[int], passages: Sequence[Passage]) -> tuple[Evidence, ...]:
    return tuple(passages[number - 1].evidence for number in dict.fromkeys(numbers))


def _numbered(label: str, passages: Sequence[Passage | Sentence], first: int = 1) -> str:
    """A sentence a line, so that no text can begin a line and pose as another sentence."""
    return "\n".join(f"{label}{number}: {' '.join(item.text.split())}" for number, item in enumerate(passages, first))


def _contexts(passages: Sequence[Passage]) -> list[str]:
    groups = (list(group) for _, group in groupby(enumerate(passages, 1), lambda item: item[1].context))
    return [_numbered("C", [passage for _, passage in group], group[0][0]) for group in groups]
