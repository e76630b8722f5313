"""Whether a claim's quantities are the evidence's, and belong to the things that the claim attaches them to."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations

import numpy as np

from ragas_dagster.judges.local.evidence import Floats, Match, Source
from ragas_dagster.text.parse import Word, weight
from ragas_dagster.text.quantities import Quantity
from ragas_dagster.text.terms import is_chinese

_LEAST_LEAD, _SAME_SUBJECT = 0.1, 0.5
_IN_TURN = re.compile("respectively|分别|依次")
_COMPUTES = re.compile(
    r"\b(?:more|less|fewer|than|differen|total|together|combined|sum|extra|by \W?\d)|[多少差共比贵]|合计|便宜", re.I
)


@dataclass
class Values:
    absent: list[Quantity] = field(default_factory=list)
    """Nowhere in the source."""
    replaced: float = 0.0
    """How clearly the source gives another value for the same thing, from 0 to 1."""
    misplaced: float = 0.0
    """As `replaced`, for a value that the source has, but for something else."""
    rival: int | None = None
    """The passage that holds that other value."""


def check_values(claim: Match, best: int, asked: Sequence[Word] = ()) -> Values:
    """`asked` holds the words of the question, for an answer too short to say what its value is of."""
    found, source = Values(), claim.source
    foreign = is_chinese(claim.sentence.text) != is_chinese(source.passages[best].text)
    own = [word.quantity for word in claim.words if word.quantity]
    for word in claim.words:
        if (quantity := word.quantity) is None:
            continue
        same = [(index, other) for index, other, value in source.values if quantity.follows_from(value)]
        if not same and _computed(quantity, claim):
            continue
        if not same and not quantity.incidental:
            found.absent.append(quantity)
        cues = _cues(claim, word, asked)
        if same and (_IN_TURN.search(claim.sentence.text) or any(_restates(source, *found, cues) for found in same)):
            continue
        shares = np.array([share for _, share in cues])
        ours = [_nearness(source, index, other, cues) for index, other in same] or [np.zeros(len(cues))]
        for index, other, value in source.values:
            # A value that the claim also gives is spoken for, unless the two have changed places.
            taken = not same and any(mine.follows_from(value) for mine in own)
            if taken or quantity.follows_from(value) or not quantity.competes_with(value):
                continue
            theirs = _nearness(source, index, other, cues)
            # "Adults take two, children one": a word that only our value has outweighs several that it leaves unsaid.
            lead = min(float(shares @ np.where(theirs > near, theirs - near, 3 * (theirs - near))) for near in ours)
            if not same and index == best and foreign and claim.cosines[index] > _SAME_SUBJECT:
                lead = max(lead, 0.35)  # In the other language, no cue is found as written.
            if lead > max(found.replaced, found.misplaced, _LEAST_LEAD):
                found.rival = index
            if lead > _LEAST_LEAD and same:
                found.misplaced = max(found.misplaced, lead)
            elif lead > _LEAST_LEAD:
                found.replaced = max(found.replaced, lead)
    return found


def _cues(claim: Match, value: Word, asked: Sequence[Word]) -> list[tuple[Word, float]]:
    """The words that say what the value is of, with weights that add up to 1."""
    rivals = {word.phrase for word in claim.words if _alike(word, value)}
    near = [(word, 1.0) for word in asked]
    for word in claim.words:
        if word.phrase == value.phrase and not _alike(word, value):
            # "After 10 years, 20 days" labels a value; "500 mg every 8 hours" only goes on.
            near.append((word, 0.1 if word.quantity and word.span > value.span else 1.0))
        elif word.phrase not in rivals:
            near.append((word, 0.5))
    cues = [(word, share * word.weight * claim.source.rarity(word)) for word, share in near]
    total = sum(share for _, share in cues) or 1
    return [(word, share / total) for word, share in cues]


def _restates(source: Source, index: int, theirs: Word, cues: Sequence[tuple[Word, float]]) -> bool:
    """Whether the claim says all that the source says beside the value, and that is enough to name a thing."""
    sentence = source.sentences[index]
    beside = tuple(word for word in sentence.phrases[theirs.phrase] if word.weight and word is not theirs)
    said = frozenset(term for word, _ in cues for term in (word.term, *word.pairs))
    rivals = sum(_alike(word, theirs) for word in sentence.words)
    named = weight(beside) >= 2 and not source.passages[index].field and rivals > 1
    return named and all(word.term in said for word in beside)


def _alike(word: Word, value: Word) -> bool:
    one, other = word.quantity, value.quantity
    return bool(one and other and one.competes_with(other) and one.size == other.size)


def _nearness(source: Source, index: int, value: Word, cues: Sequence[tuple[Word, float]]) -> Floats:
    """How near each cue stands to a value of the source. A word beside a rival value speaks for that one."""
    sentence, passage = source.sentences[index], source.passages[index]
    rivals = {word.phrase for word in sentence.words if _alike(word, value)}
    free = tuple(word for word in sentence.words if word.phrase not in rivals or passage.field)
    places = [(sentence.terms_of(sentence.phrases[value.phrase]), 1.0), (sentence.terms_of(free), 0.8)]
    places.append((sentence.terms, 0.4))
    if index and source.passages[index - 1].context == passage.context and not passage.field:
        places.append((source.sentences[index - 1].terms, 0.3))
    return np.array([max(word.credit(terms) * nearness for terms, nearness in places) for word, _ in cues])


def _computed(quantity: Quantity, claim: Match) -> bool:
    """The sum or difference of two values of the evidence, in a claim that says it is one."""
    if quantity.dimension in ("date", "clock", "year") or not _COMPUTES.search(claim.sentence.text):
        return False
    bearing = [(index, value) for index, _, value in claim.source.values if quantity.competes_with(value)]
    values = [value.value for index, value in sorted(bearing, key=lambda item: -claim.fit[item[0]])]
    results = (result for one, other in combinations(values[:4], 2) for result in (one + other, abs(one - other)))
    return any(math.isclose(result, quantity.value) for result in results)
