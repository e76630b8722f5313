"""What an answer or a reference says beyond its question. Repeating the question makes neither right."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process

from ragas_dagster.text.parse import Sentence, Word


def news(sentence: Sentence, question: Sentence, *, or_all: bool = True) -> tuple[Word, ...]:
    """The words that the question does not have. To "A or B?" the answer is one that it has."""
    news = tuple(word for word in sentence.content if word.credit(question.terms) < 1)
    return news or ((sentence.content or sentence.words) if or_all else ())


def share(words: Sequence[Word], sentences: Sequence[Sentence]) -> float:
    """As `covered`, but a name may be misspelled and a value rounded."""
    terms = frozenset(term for sentence in sentences for term in sentence.terms)

    def credit(word: Word) -> float:
        if word.quantity:
            return float(any(same_value(word, other) for sentence in sentences for other in sentence.words))
        near = len(word.term) >= 5 and process.extractOne(word.term, terms, scorer=fuzz.ratio, score_cutoff=82)
        return word.credit(terms) or float(bool(near))

    weights = [word.weight or 1 for word in words]
    return sum(part * credit(word) for word, part in zip(words, weights, strict=True)) / (sum(weights) or 1)


def same_value(word: Word, other: Word) -> bool:
    one, two = word.quantity, other.quantity
    return bool(one and two and (one.follows_from(two) or two.follows_from(one)))
