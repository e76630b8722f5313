"""The small differences that turn a claim false while its words stay the same. Each is measured from 0 to 1."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise

import numpy as np

from ragas_dagster.judges.local.evidence import REFERS_BACK, Match, Source
from ragas_dagster.text.parse import Clause, Sentence, Word, covered, weight
from ragas_dagster.text.polarity import opposed
from ragas_dagster.text.terms import fold, stem

_SAME_STATEMENT = 0.6
"""The share of a clause that another must hold to be about the same thing."""
_PASSIVE = frozenset(("by", "被", "由"))
_SYMMETRIC = frozenset(map(stem, "and or with is are was were as of in 和 与 及 或 同 是 为 的 married met".split()))
_ARTICLES = frozenset(map(stem, "a an the has have had been 了".split()))


def counterparts(claim: Sentence, evidence: Sequence[Sentence]) -> Iterator[tuple[Clause, list[Clause], float]]:
    """Each clause of the claim, the clauses of the evidence that are most like it, and the share that they hold."""
    others = [clause for sentence in evidence for clause in sentence.clauses]
    for clause in claim.clauses:
        shares = [covered(clause.words, other.terms) for other in others]
        if (best := max(shares, default=0)) > 0:
            yield clause, [other for other, share in zip(others, shares, strict=True) if share > best - 0.02], best


def negation(claim: Sentence, evidence: Sequence[Sentence]) -> float:
    """One denies what the other says."""

    def denies(one: Clause, other: Clause) -> bool:
        denial, plain = (one, other) if one.negated else (other, one)
        # Clauses are cut roughly, so the same denial may stand in the next one.
        echoed = any(
            covered(denial.denied[:2], found.terms_of(clause.denied)) >= 0.5
            for found in ([claim] if denial is other else evidence)
            for clause in found.clauses
            if plain in found.clauses and covered(denial.words, clause.terms) >= covered(denial.words, plain.terms) / 2
        )
        return denial.negated and not (plain.negated or echoed) and covered(denial.denied[:2], plain.terms) >= 0.5

    def denied_elsewhere(clause: Clause, other: Clause) -> bool:
        """As "not open on Sundays" is by "closed on Sundays", however like "open on weekdays" it looks."""
        rest = tuple(word for word in clause.words if not word.credit(other.terms))
        denials = (c for found in evidence for c in found.clauses if c.negated or opposed(clause.text, c.text))
        return clause.negated and any(covered(rest, denial.terms) >= 0.5 for denial in denials)

    return max(
        (
            share
            for clause, others, share in counterparts(claim, evidence)
            if share >= _SAME_STATEMENT and weight(clause.words) >= min(2, weight(claim.words))
            if all(denies(clause, other) and not opposed(clause.text, other.text) for other in others)
            if not denied_elsewhere(clause, others[0])
        ),
        default=0.0,
    )


def direction(claim: Sentence, evidence: Sequence[Sentence]) -> float:
    """One says "rose" where the other says "fell"."""
    plain = not any(clause.negated for found in (claim, *evidence) for clause in found.clauses)
    for value in (
        word for word in claim.content if word.quantity and word.quantity.dimension not in ("", "year", "date", "clock")
    ):
        beside = [found.phrase(word) for found in evidence for word in found.content if word.term == value.term]
        if plain and beside and all(opposed(claim.phrase(value), phrase) for phrase in beside):
            return 1.0
    return max(
        (
            share
            for clause, others, share in counterparts(claim, evidence)
            if share >= 0.4
            if all(clause.negated == other.negated and opposed(clause.text, other.text) for other in others)
        ),
        default=0.0,
    )


def swapped_roles(claim: Sentence, evidence: Sentence) -> bool:
    """The claim says "A bought B" where the evidence says "B bought A", or "A was bought by B"."""
    ours, theirs = ([word for word in found.words if word.term not in _ARTICLES] for found in (claim, evidence))
    runs = [run for run in _shared_runs(ours, theirs) if weight(tuple(ours[run[0] : run[0] + run[2]]))]
    if covered(claim.content, evidence.terms) < _SAME_STATEMENT:
        return False
    for index, (left, right) in enumerate(pairwise(runs)):
        # What stands between the two parties: a run of its own, or words that differ ("higher", "lower").
        for last in (right, *runs[index + 2 : index + 3]):
            between = ours[left[0] + left[2] : last[0]]
            first, second = sorted((left, last), key=lambda run: run[1])
            opposite = theirs[first[1] + first[2] : second[1]]
            # A Chinese passive puts the verb after both parties.
            verbs = ours[left[0] + left[2] :] if any(word.term == "被" for word in between) else between
            shared = {word.term for word in verbs} & {word.term for word in opposite} - _SYMMETRIC - _PASSIVE
            one_phrase = len({word.phrase for word in ours[left[0] + left[2] - 1 : last[0] + 1]}) == 1
            parties = ours[left[0] : left[0] + left[2]], ours[last[0] : last[0] + last[2]]
            apart = max(weight(tuple(between)), weight(tuple(opposite)))
            links = any(word.term in shared and (word.weight or word.term == "than") for word in opposite)
            if not (links and one_phrase and apart <= 2.3 and _alike(*parties)):
                continue
            turned = any(word.term in _PASSIVE for word in between) != any(word.term in _PASSIVE for word in opposite)
            if (first is last) != turned:
                return True
    return False


def _alike(one: Sequence[Word], other: Sequence[Word]) -> bool:
    """Only things of one kind can take each other's place."""
    return bool(one[-1].quantity) == bool(other[0].quantity) and min(weight(tuple(one)), weight(tuple(other))) >= 1


def _shared_runs(ours: Sequence[Word], theirs: Sequence[Word]) -> list[tuple[int, int, int]]:
    """Runs of words that both have, the longest taken first and in any order: our place, theirs, and the length."""
    left: list[object] = [word.term for word in ours]
    right: list[object] = [word.term for word in theirs]
    runs = []
    while (run := SequenceMatcher(None, left, right, autojunk=False).find_longest_match()).size:
        runs.append((run.a, run.b, run.size))
        left[run.a : run.a + run.size] = [0] * run.size
        right[run.b : run.b + run.size] = [1] * run.size
    return sorted(runs)


def aligned(ours: Sequence[Word], theirs: Sequence[Word]) -> "SequenceMatcher[str]":
    return SequenceMatcher(None, [word.term for word in ours], [word.term for word in theirs], autojunk=False)


def substitutes(claim: Sentence, evidence: Sentence) -> tuple[list[Word], float]:
    """The words that stand in the place of the evidence's, and the share of the rest that is copied."""
    ours, theirs = claim.content, evidence.content
    edits = aligned(ours, theirs).get_opcodes()
    kept = sum(weight(ours[start:end]) for kind, start, end, _, _ in edits if kind == "equal")
    if kept < max(1.6, 0.6 * weight(ours)):
        return [], 0.0
    replaced = (ours[start:end] for kind, start, end, _, _ in edits if kind == "replace")
    found = [word for words in replaced if weight(words) <= 4.5 for word in words]
    return found, kept / (weight(ours) - weight(tuple(found)))


def renamed_value(claim: Sentence, evidence: Sentence) -> bool:
    """The claim is "the Pro plan costs $20", and the evidence says that of the Basic plan."""
    for value in (word for word in claim.words if word.quantity and not word.quantity.incidental):
        for same in (word for word in evidence.words if word.term == value.term):
            ours, theirs = (
                [word for word in found.phrases[place.phrase] if word.weight]
                for found, place in ((claim, value), (evidence, same))
            )
            edits = aligned(ours, theirs)
            for kind, start, end, first, last in edits.get_opcodes():
                own = [word.name and word.term not in evidence.terms for word in ours[start:end]]
                other = [word.name and word.term not in claim.terms for word in theirs[first:last]]
                if kind == "replace" and all(own) and all(other) and edits.ratio() >= _SAME_STATEMENT:
                    return True
    return False


def other_subject(question: Match, answer: Sentence, place: int, context: Sequence[int]) -> float:
    """The question asks about the Oslo store, and the passage at `place` speaks of the Lima store."""
    ours, passage = question.words, question.source.sentences[place]
    theirs = [word for word in passage.content if not (word.quantity or word.credit(answer.terms) == 1)]
    absent = question.said[:, context].max(axis=1) < 0.5
    # Two names of one kind are near in meaning, and still not the same.
    strange = np.where([word.name for word in ours], 1.3, question.unusual * (1 - question.meant[:, place] / 2))
    edits = aligned(ours, theirs).get_opcodes()
    found = [0.0]
    for kind, start, end, first, last in edits[:-1]:
        rivals = [word for word in theirs[first:last] if word.credit(question.sentence.terms) < 1]
        if kind == "replace" and 1 <= weight(tuple(rivals)) <= 2.5 and not REFERS_BACK.match(passage.text):
            rest = np.delete(question.weights, slice(start, end))
            held = rest @ np.delete(question.meant[:, place], slice(start, end)) / rest.sum()
            found.append(min(1.0, (question.weights * strange * absent)[start:end].sum()) * min(1.0, held / 0.6) ** 2)
    return float(max(found))


def flags(claim: Sentence, source: Source) -> tuple[list[int], list[int]]:
    """The JSON fields that the claim gets the wrong way round, and those that it speaks of though they are null."""
    keyed = [(index, passage.flag) for index, passage in enumerate(source.passages) if passage.flag]
    common = Counter(part for key in {flag[0] for _, flag in keyed} for part in key.lower().split()[:1])
    wrong, unknown = [], []
    for clause in claim.clauses if keyed else ():
        letters = re.sub(r"\W", "", fold(clause.text))
        named: dict[str, list[tuple[int, str]]] = {}
        for index, (key, value) in keyed:
            parts = [part for part in fold(key).split() if common[part] < 3 and part not in ("is", "has")]
            whole = "".join(parts)
            if parts and (all(stem(part) in clause.terms for part in parts) or (len(parts) > 1 and whole in letters)):
                named.setdefault(whole, []).append((index, value))
        # Where several records have the key, the claim may be about any of them.
        for fields in named.values():
            values = {value for _, value in fields}
            if values == {"unknown"}:
                unknown.append(fields[0][0])
            elif values == {"yes" if clause.negated else "no"}:
                wrong.append(fields[0][0])
    return wrong, unknown
