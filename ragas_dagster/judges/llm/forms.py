"""The replies that the judge asks for.

Each form is made to measure: it has a key for every sentence and admits only the numbers that can be cited. A server
that enforces schemas then cannot skip a sentence or cite one that is not there, and any other server is held to the
same form when its reply is read. The classes have no docstrings, since those would be sent with the schema.
"""

import re
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, create_model, model_validator

CONFIDENCE = {"high": 0.95, "medium": 0.75, "low": 0.55}
DIRECTNESS = {"direct": 1.0, "padded": 0.75, "partial": 0.5, "tangential": 0.25, "unrelated": 0.0}

_LONGEST_ENUM = 200
"""Providers limit the values in a schema's enums, OpenAI to 1,000 in all."""

_Word = BeforeValidator(lambda given: given.strip().lower() if isinstance(given, str) else given)
Confidence = Annotated[Literal["high", "medium", "low"], _Word]
Directness = Annotated[Literal["direct", "padded", "partial", "tangential", "unrelated"], _Word]


class ClaimForm(BaseModel):
    text: str
    evidence: list[int]
    verdict: Annotated[Literal["supported", "contradicted", "unsupported"], _Word]
    hedged: bool = False
    confidence: Confidence

    @model_validator(mode="after")
    def _cites_its_grounds(self) -> Self:
        if self.verdict != "unsupported" and not self.evidence:
            raise ValueError(f"a {self.verdict} claim must cite a sentence as evidence")
        return self


class SentenceForm(BaseModel):
    kind: Annotated[Literal["statement", "refusal", "filler"], _Word]
    claims: list[ClaimForm]

    @model_validator(mode="after")
    def _is_accounted_for(self) -> Self:
        if self.kind == "statement" and not self.claims:
            raise ValueError("a statement must have a claim")
        return self


@lru_cache(maxsize=1024)
def grounding_form(answer: int, contexts: int) -> type[BaseModel]:
    """Here and below, the arguments are counts of sentences."""
    return create_model("Reply", answer=_sentences("A", answer, "C", contexts), directness=Directness)


@lru_cache(maxsize=1024)
def retrieval_form(reference: int, contexts: int) -> type[BaseModel]:
    last: dict[str, Any] = {"reference": _sentences("R", reference, "C", contexts)} if reference else {"answer": str}
    return create_model("Reply", needed=_citations("C", contexts), confidence=Confidence, **last)


@lru_cache(maxsize=1024)
def agreement_form(answer: int, reference: int) -> type[BaseModel]:
    return create_model(
        "Reply", answer=_sentences("A", answer, "R", reference), reference=_sentences("R", reference, "A", answer)
    )


@lru_cache
def rating_form(levels: int) -> type[BaseModel]:
    return create_model("Reply", reason=str, grade=_number("", levels), confidence=Confidence)


def _sentences(label: str, count: int, cited_label: str, cited: int) -> type[BaseModel]:
    keys: dict[str, Any] = {f"{label}{number}": _sentence(cited_label, cited) for number in range(1, count + 1)}
    return create_model(label, __config__=ConfigDict(extra="forbid"), **keys)


@lru_cache(maxsize=1024)
def _sentence(label: str, cited: int) -> type[BaseModel]:
    fields: dict[str, Any] = {"evidence": _citations(label, cited)}
    if not cited:
        # With nothing to cite there is one possible verdict, whatever the model says.
        fields = {
            "evidence": Annotated[list[int], BeforeValidator(lambda _: [])],
            "verdict": Annotated[Literal["unsupported"], BeforeValidator(lambda _: "unsupported")],
        }
    claim: Any = create_model(f"{label}Claim", __base__=ClaimForm, **fields)
    return create_model(f"{label}Sentence", __base__=SentenceForm, claims=list[claim])


def _citations(label: str, count: int) -> Any:
    return list[_number(label, count)]  # type: ignore[misc]


def _number(label: str, count: int) -> Any:
    def unlabelled(given: Any) -> Any:
        written = re.fullmatch(rf"\[?(?:{label})?(\d+)\]?", given.strip()) if isinstance(given, str) else None
        return int(written[1]) if written else given

    def exists(number: int) -> int:
        if not 1 <= number <= count:
            raise ValueError(f"{number} is not among the numbers 1 to {count}")
        return number

    listed: dict[str, Any] = {"enum": list(range(1, count + 1))} if count <= _LONGEST_ENUM else {}
    return Annotated[
        int, Field(strict=True, json_schema_extra=listed), BeforeValidator(unlabelled), AfterValidator(exists)
    ]
