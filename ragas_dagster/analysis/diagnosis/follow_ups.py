"""Whether a system answered a follow-up as if nothing had been said before it.

The shares and counts here were chosen with benchmarks/follow_up_causes.py.
"""

from collections.abc import Sequence
from enum import Enum, auto

from ragas_dagster.analysis.diagnosis.taxonomy import ContextUse
from ragas_dagster.core.records import Sample, Turn
from ragas_dagster.language.text.terms import is_chinese, is_han, terms

_TURNS_READ = 3
_DROPPED_SHARE = 1 / 3
_SHORT_TERMS = 3


class Forgetting(Enum):
    NO_SIGN = auto()
    UNKNOWN = auto()
    LIKELY = auto()
    PLAIN = auto()


def earlier_questions(history: Sequence[Turn]) -> str:
    return " ".join([turn.content for turn in history if turn.role == "user"][-_TURNS_READ:])


def forgetting(sample: Sample, uses: Sequence[ContextUse], passages: Sequence[str]) -> Forgetting:
    """`passages` answer the question. What they share with earlier questions alone is what it left unsaid."""
    asked, basis = _telling(sample.question), _basis(sample, uses)
    earlier = _telling(earlier_questions(sample.history)) - asked
    needed = _telling("\n".join([sample.ground_truth or "", *passages]))
    # Chinese is matched by overlapping pairs of characters, of which there are about two to a word.
    short = len(asked) <= _SHORT_TERMS * (2 if is_chinese(sample.question) else 1)
    if not (unsaid := earlier & needed):
        if passages:
            return Forgetting.NO_SIGN
        return Forgetting.LIKELY if short and earlier and earlier.isdisjoint(basis) else Forgetting.UNKNOWN
    dropped = len(unsaid - basis) >= _DROPPED_SHARE * len(unsaid)
    # Had the question's own words pointed to the right passage, this would be an ordinary miss.
    taken_bare = len(asked & basis) >= len(asked & needed) or asked.isdisjoint(basis)
    if not (dropped and taken_bare):
        return Forgetting.NO_SIGN
    if short:
        return Forgetting.PLAIN
    return Forgetting.LIKELY if len(unsaid) >= len(asked & needed) else Forgetting.UNKNOWN


def _basis(sample: Sample, uses: Sequence[ContextUse]) -> set[str]:
    """The words of the answer and of the contexts that it rests on; for a refusal, of the best-ranked context."""
    used = [text for text, use in zip(sample.context_texts, uses, strict=True) if use.contribution]
    return _telling("\n".join([sample.answer or "", *(used or sample.context_texts[:1])]))


def _telling(text: str) -> set[str]:
    """A single Chinese character says too little."""
    return {term for term in terms(text) if len(term) > 1 or not is_han(term)}
