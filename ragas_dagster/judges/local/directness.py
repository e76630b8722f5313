"""How directly an answer meets its question. These constants are set by judgment, for want of labelled data."""

import math
from collections.abc import Sequence

import numpy as np

from ragas_dagster.findings import Claim
from ragas_dagster.judges.local.reader import Reader
from ragas_dagster.text.claims import Reading
from ragas_dagster.text.parse import covered, parse, weight
from ragas_dagster.text.questions import WANTS_NAME, WANTS_QUANTITY, WANTS_YES_OR_NO, parts

_WORDS_FOR_A_FACT, _WORDS_FOR_AN_EXPLANATION = 10, 60
"""Content words that an answer may have before its length counts against it."""


def directness(answer: Reading, question: str, reader: Reader, claims: Sequence[Claim] = ()) -> float:
    """How well the best claim meets the question, less up to 40% for straying from it and for length."""
    if not answer.statements:
        return 0.0
    asked, sentences = parse(question), [parse(statement.text[:2000]) for statement in answer.statements]
    pieces = parts(question)
    vectors = reader.encode([*pieces, *(sentence.text for sentence in sentences)])
    cosines = np.array(
        [max(vectors[found.text].whole @ vectors[piece].whole for piece in pieces) for found in sentences]
    )
    shared = np.array([max(covered(parse(piece).content, found.terms) for piece in pieces) for found in sentences])
    on_topic = np.maximum(np.clip((cosines - 0.1) / 0.5, 0, 1), np.clip(shared / 0.7, 0, 1))
    words = [word for sentence in sentences for word in sentence.content]
    wants_value, wants_choice = WANTS_QUANTITY.search(question), WANTS_YES_OR_NO.search(question)
    has_value = any(word.quantity and not word.credit(asked.terms) for word in words)
    if answer.polar is not None or answer.statements[0].absent:
        on_topic[0] = max(on_topic[0] * (answer.statements[0].polar is None), 1.0 if wants_choice else 0.2)
    elif answer.fragment:
        # A phrase shares little with its question, so its kind, or its place in the contexts, has to speak for it.
        named = WANTS_NAME.search(question) and any(
            word.name or sentences[0].text[word.span[0]].isupper() for word in words
        )
        fits = (wants_value and has_value) or any(claim.supported for claim in claims)
        on_topic[0] = 1.0 if fits else max(min(1.0, on_topic[0] * 1.5), 0.6 * bool(named))
    best = float(on_topic.max())
    if wants_value and not has_value:
        best *= 0.75
    echoes = not answer.fragment and covered(tuple(words), asked.terms) > 0.95
    if echoes and not (wants_choice or " or " in question or "还是" in question):
        best *= 0.3
    fact = wants_value or WANTS_NAME.search(question) or (weight(asked.words) <= 3 and "what is" in question.lower())
    excess = weight(tuple(words)) / (_WORDS_FOR_A_FACT if fact else _WORDS_FOR_AN_EXPLANATION) / len(pieces)
    focus = float(np.average(on_topic, weights=[weight(sentence.words) or 1 for sentence in sentences])) / (
        on_topic.max() or 1
    )
    brevity = 1 / (1 + math.log(max(1.0, excess)))
    return round(float(best * (0.6 + 0.4 * focus * brevity * 0.9 ** min(3, len(sentences) - 1))), 3)
