"""Whether a system answered a follow-up as if nothing had been said before it."""

from collections.abc import Sequence

from ragas_dagster.analysis.diagnosis.taxonomy import ContextUse
from ragas_dagster.core.records import Sample, Turn
from ragas_dagster.language.text.terms import is_han, terms

_TURNS_READ = 3
_DROPPED_SHARE = 1 / 3
_BARE_TERMS = 3


def earlier_questions(history: Sequence[Turn]) -> str:
    return " ".join([turn.content for turn in history if turn.role == "user"][-_TURNS_READ:])


def left_unsaid(sample: Sample, passage: str) -> set[str]:
    """The words of `passage`, which answers the question, that the user said earlier and did not say again."""
    return (_telling(earlier_questions(sample.history)) & _telling(passage)) - _telling(sample.question)


def drops(sample: Sample, uses: Sequence[ContextUse], unsaid: set[str]) -> bool:
    """Whether the reply went without a good part of what the follow-up left unsaid."""
    return bool(unsaid) and len(unsaid - _basis(sample, uses)) >= _DROPPED_SHARE * len(unsaid)


def starts_afresh(sample: Sample, uses: Sequence[ContextUse]) -> bool:
    """Whether a question of a few words got a reply that has nothing of the earlier ones. It may be a new subject."""
    asked = _telling(sample.question)
    earlier = _telling(earlier_questions(sample.history)) - asked
    return len(asked) <= _BARE_TERMS and bool(earlier) and earlier.isdisjoint(_basis(sample, uses))


def _basis(sample: Sample, uses: Sequence[ContextUse]) -> set[str]:
    """The words of the answer and of the contexts that it rests on; for a refusal, of the best-ranked context."""
    used = [text for text, use in zip(sample.context_texts, uses, strict=True) if use.contribution]
    return _telling("\n".join([sample.answer or "", *(used or sample.context_texts[:1])]))


def _telling(text: str) -> set[str]:
    """A single Chinese character says too little."""
    return {term for term in terms(text) if len(term) > 1 or not is_han(term)}
