"""A conversation's earlier turns, as the model is shown them."""

from collections.abc import Sequence

from ragas_dagster.core.findings import Grounding, GroundingRequest
from ragas_dagster.core.records import Turn
from ragas_dagster.language.text.passages import Passage, split_contexts
from ragas_dagster.language.text.prose import read_prose

_TURNS_SHOWN, _LONGEST_TURN = 8, 500
_STATED_SENTENCES = 40


def transcript(history: Sequence[Turn]) -> str:
    """A turn a line, so that no text can begin a line and pose as another turn."""
    lines = []
    for turn in history[-_TURNS_SHOWN:]:
        parts = [turn.content] if turn.role == "user" else [item.text for item in read_prose(turn.content).sentences]
        text = " ".join(" ".join(parts).split())
        half = _LONGEST_TURN // 2
        lines.append(f"{turn.role}: {text if len(text) <= _LONGEST_TURN else f'{text[:half]} … {text[-half:]}'}")
    return "\n".join(lines)


def citable(request: GroundingRequest) -> list[Passage]:
    """The contexts' sentences, and then the user's as one more context."""
    said = split_contexts([turn.content for turn in request.history if turn.role == "user"])[-_STATED_SENTENCES:]
    users = (Passage(f"User said: {item.text}", len(request.contexts), item.span) for item in said)
    return [*split_contexts(request.contexts), *users]


def retrieved_only(grounding: Grounding, contexts: int) -> Grounding:
    """Evidence points into the contexts, so a claim that rests on the user's words has none."""
    claims = (
        claim.model_copy(update={"evidence": tuple(item for item in claim.evidence if item.context < contexts)})
        for claim in grounding.claims
    )
    return grounding.model_copy(update={"claims": tuple(claims)})
