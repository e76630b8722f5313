"""Whether an answer gives a reference that is one fact. Whatever else the answer says is neither right nor wrong."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from ragas_dagster.judges.local.calibration import Signals
from ragas_dagster.judges.local.gist import news, same_value, share
from ragas_dagster.judges.local.reader import Reader
from ragas_dagster.judges.local.signals import examine
from ragas_dagster.models.nli import Inference, Pair
from ragas_dagster.text.claims import Reading, Statement
from ragas_dagster.text.parse import Sentence, Word, parse, weight
from ragas_dagster.text.passages import Passage
from ragas_dagster.text.polarity import NEGATION, opposed
from ragas_dagster.text.questions import answered
from ragas_dagster.text.terms import fold

_LONGEST = 8
"""Content words, beside those of the question."""
_ALTERNATIVE = re.compile(r"[()（）]| or | aka | / |或者?|,? (?:who|which|accept)\b", re.I)
_JOINT = re.compile(r" and |[、，；和及]| to (?=\W?\d)|[到至](?=[\d上下晚])")
_JOINT_OF_A_LIST = re.compile(rf", (?:and )?|{_JOINT.pattern}")


@dataclass(frozen=True)
class Giving:
    statement: Statement
    """The claim of the answer that comes nearest to the reference."""
    signals: Signals
    pairs: tuple[Pair, Pair]
    """That claim and the reference as statements, each way round."""
    refuted: bool
    """It has another value, a negation or an opposite where the reference has its own."""


def is_short(reference: Reading, question: str) -> bool:
    statements = reference.statements
    plain = len(statements) == 1 and not (statements[0].code or statements[0].absent) and statements[0].polar is None
    return plain and weight(news(parse(statements[0].text), parse(question))) <= _LONGEST


def giving(answer: Reading, reference: Reading, question: str, reader: Reader) -> Giving:
    asked, wanted = parse(question), parse(reference.statements[0].text)
    claims = [parse(statement.text[:2000]) for statement in answer.statements]
    passages = [
        Passage(found.text, 0, statement.span) for found, statement in zip(claims, answer.statements, strict=True)
    ]
    place = max(range(len(claims)), key=lambda index: share(news(wanted, asked), [claims[index]]) - 0.05 * bool(index))
    given, ours, theirs = claims[place], news(claims[place], asked), news(wanted, asked)
    source = reader.source(passages[place : place + 1], [wanted.text])
    match, seen = source.match(wanted.text), examine(wanted.text, question, source, fragment=False).signals
    choices = [
        words
        for text in (wanted.text, *_ALTERNATIVE.split(wanted.text))
        if (words := news(parse(text), asked, or_all=False))
    ]
    recall, precision = max(share(words, claims) for words in choices or [theirs]), share(ours, [wanted])
    brief = float(len(claims) == 1 and weight(ours) <= 5)
    letters = [
        "".join(filter(str.isalnum, fold(text))) for text in (wanted.text, " ".join(found.text for found in claims))
    ]
    signals = {
        "recall": recall,
        "recall_whole": float(recall > 0.99),
        "recall_any": float(recall > 0.1),
        "precision": precision * brief,
        "precision_whole": float(precision > 0.99) * brief,
        "last_word": share((choices or [theirs])[min(1, len(choices) - 1)][-1:], claims),
        "letters": max(0.0, fuzz.partial_ratio(*letters) / 50 - 1)
        if min(map(len, letters)) >= 4 and not any(word.quantity for word in theirs)
        else recall,
        "meant": match.share(match.meant),
        "nearness": match.share(match.nearness),
        "cosine": float(match.cosines[0]) * brief,
        "brief": brief,
        "both_have_more": float(recall < 0.99 and precision < 0.99) * brief,
        "names": sum(word.weight for word in theirs if word.name or word.quantity)
        / (weight(theirs) or 1)
        * (1 - recall),
    }
    hypothesis = answered(question, wanted.text) if reference.fragment else wanted.text
    premise = answered(question, given.text) if answer.statements[place].is_phrase else given.text
    turned = seen["negation"] or seen["swapped_roles"] or seen["direction"] >= 0.6 or seen["value_misplaced"] >= 0.3
    refuted = (
        _other_value(theirs, ours, claims)
        or _denies(theirs, wanted, given)
        or (bool(brief) and _denies(ours, given, wanted))
        or (turned and not reference.fragment)
    )
    refuted = refuted or (
        bool(brief) and opposed(wanted.text, given.text) and not NEGATION.search(wanted.text + given.text)
    )
    return Giving(answer.statements[place], signals, ((premise, hypothesis), (hypothesis, premise)), bool(refuted))


def parts_given(answer: Reading, reference: Statement, question: str) -> dict[str, bool]:
    """For a reference such as "red and blue" of which the answer plainly leaves some out, whether it has each part."""
    asked, wanted = parse(question), parse(reference.text)
    claims = [parse(statement.text[:2000]) for statement in answer.statements]
    if _ALTERNATIVE.search(wanted.text):
        return {}
    # Without an "and", a comma only adds detail, as in "Paris, France".
    joints = (_JOINT_OF_A_LIST if " and " in wanted.text else _JOINT).finditer(wanted.text)
    values = [word.span for word in wanted.words if word.quantity]
    cuts = [
        place
        for joint in joints
        if not any(a < joint.end() and joint.start() < b for a, b in values)
        for place in joint.span()
    ]
    edges, theirs = [0, *cuts, len(wanted.text)], news(wanted, asked)
    # An answer with new words of its own may have put a part in those. A value or a name has no other words.
    rewords = share([word for claim in claims for word in news(claim, asked)], [wanted]) < 0.5
    given = {}
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        if words := [word for word in theirs if start <= word.span[0] < end]:
            exact = [word for word in words if word.quantity] or [word for word in words if word.name]
            given[wanted.text[start:end]] = share(exact or words, claims) >= 0.3 or (rewords and not exact)
    return given if len(set(given.values())) == 2 else {}


def with_inferences(signals: Signals, forward: Inference, backward: Inference) -> Signals:
    return signals | {
        "entails": forward.entailment,
        "entailed": backward.entailment,
        "contradicts": forward.contradiction,
        "contradicted": backward.contradiction,
    }


def _other_value(theirs: Sequence[Word], ours: Sequence[Word], claims: Sequence[Sentence]) -> bool:
    """The answer lacks a value of the reference, and has one of its own in that place."""
    lacking = [word.quantity for word in theirs if word.quantity and not share([word], claims)]
    extra = [word.quantity for word in ours if word.quantity and not any(same_value(word, other) for other in theirs)]
    bare = len(theirs) == len(ours) == 1
    return any(
        bare or one.competes_with(other) or one.value / one.size == other.value / other.size
        for one in lacking
        for other in extra
    )


def _denies(theirs: Sequence[Word], wanted: Sentence, given: Sentence) -> bool:
    """ "It is not Paris" holds the reference, and is wrong."""
    holding = [clause for clause in given.clauses if any(word.credit(clause.terms) == 1 for word in theirs)]
    denials = [
        clause.negated and any(word.credit(given.terms_of(clause.denied)) == 1 for word in theirs) for clause in holding
    ]
    return bool(denials) and all(denials) and not NEGATION.search(wanted.text) and not opposed(wanted.text, given.text)
