"""All that can be told of a claim and its evidence without the NLI model, as named numbers."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise

import numpy as np

from ragas_dagster.judges.local import conflicts
from ragas_dagster.judges.local.calibration import Signals
from ragas_dagster.judges.local.evidence import Floats, Match, Source
from ragas_dagster.judges.local.values import check_values
from ragas_dagster.models.nli import Inference, Pair
from ragas_dagster.text.parse import Sentence, Word, parse, weight
from ragas_dagster.text.phrases import ABOUT_SOURCES
from ragas_dagster.text.polarity import NEGATION
from ragas_dagster.text.quantities import Quantity
from ragas_dagster.text.questions import ASKS, answered
from ragas_dagster.text.terms import is_chinese

_MOST_COMPANY, _FIELDS_OF_A_RECORD = 10, 12
_RENAMED = 0.5

CONFLICTS = ("negation", "direction", "swapped_roles", "value_replaced", "value_misplaced", "flag_wrong")
"""Signals that the evidence says otherwise."""
DIFFERENCES = (
    *CONFLICTS,
    "value_absent",
    "count_absent",
    "flag_unknown",
    "substitution",
    "negation_differs",
    "reordered",
)
"""A claim with any of these is never clearly supported, however many words it shares with its evidence."""


@dataclass(frozen=True)
class Examined:
    signals: Signals
    evidence: list[int]
    missing: tuple[str, ...]
    pair: Pair
    """What the NLI model would be asked."""
    verbatim: bool


def examine(
    text: str, question: str, source: Source, *, fragment: bool = False, among: int = 1, sums_up: bool = False
) -> Examined:
    """A `fragment` is an answer such as "8848.86米", which is read together with its question.

    `among` is the number of claims in the answer.
    """
    claim = source.match(text)
    asked = source.match(question) if fragment else None
    chosen = claim.choose(0.6 * asked.fit + 0.2 * asked.cosines if asked else 0.0)
    restated, best = claim.restated(chosen), source.sentences[chosen[0]]
    evidence = [source.sentences[index] for index in chosen if not source.passages[index].flag]
    values = check_values(claim, chosen[0], asked.words if asked else ())
    wrong, unknown = conflicts.flags(claim.sentence, source)
    # "A is cheaper than B" says the same as "B is dearer than A".
    turned, swapped = conflicts.direction(restated, evidence), conflicts.swapped_roles(restated, best)
    substitutes, copied = conflicts.substitutes(restated, best)
    strangers = np.array([any(word.span == other.span for other in substitutes) for word in claim.words])
    strangeness = float((strangers * claim.weights * claim.unusual) @ (1 - claim.meant[:, chosen[0]]))
    unsaid = claim.said.max(axis=1) < 0.5
    asked_terms = parse(question).terms
    news = np.array([1 - 0.7 * word.credit(asked_terms) for word in claim.words]) * claim.weights
    signals = {
        "said": claim.share(claim.said, chosen),
        "said_anywhere": claim.share(claim.said),
        "meant": claim.share(claim.meant, chosen),
        "meant_anywhere": claim.share(claim.meant),
        "unsaid_words": math.sqrt(news @ (1 - claim.said.max(axis=1))),
        "unmeant_words": math.sqrt(news @ (1 - claim.meant.max(axis=1))),
        "unsaid_rare_words": math.sqrt((news * claim.unusual) @ (1 - claim.said.max(axis=1))),
        "unmeant_rare_words": math.sqrt((news * claim.unusual) @ (1 - claim.meant.max(axis=1))),
        "unmeant_here": math.sqrt(news @ (1 - claim.meant[:, chosen].max(axis=1))),
        "longest_gap": math.sqrt(_longest_run(claim.weights, unsaid)),
        "unsaid_ending": float((news * (1 - claim.said.max(axis=1)))[-3:].sum() / 3),
        "said_together": _said_together(restated, evidence),
        "word_pairs": _word_pairs(restated, source),
        "nearness": claim.share(claim.nearness, chosen),
        "cosine": float(claim.cosines[chosen].max()),
        "length": math.log(1 + claim.weights.sum()),
        "name_absent": min(1, sum(word.name and gone for word, gone in zip(claim.words, unsaid, strict=True)) / 2),
        "value_absent": float(any(not _small_count(value) for value in values.absent)),
        "count_absent": float(any(map(_small_count, values.absent))),
        "value_replaced": values.replaced,
        "value_misplaced": max(values.misplaced, _RENAMED * conflicts.renamed_value(restated, best)),
        "negation": conflicts.negation(restated, evidence),
        "negation_differs": float(
            bool(NEGATION.search(text)) != any(NEGATION.search(found.text) for found in evidence)
        ),
        "direction": 0.0 if swapped else turned,
        "swapped_roles": float(swapped and not turned),
        "substitution": float(bool(substitutes)),
        "substitution_in_a_copy": min(1.0, strangeness) * max(0.0, copied - 0.8) * 5,
        "name_substituted": float(any(word.name and word.term not in source.terms for word in substitutes)),
        "reordered": float(_in_order(restated, best) < claim.share(claim.literal, chosen[:1]) - 0.1),
        "flag_wrong": float(bool(wrong)),
        "flag_unknown": float(bool(unknown)),
        "about_sources": float(bool(ABOUT_SOURCES.search(text))),
        "sums_up": float(sums_up),
        "fields": float(source.passages[chosen[0]].field),
        # Each claim of a long answer is a chance of a false alarm, so each gets more benefit of the doubt.
        "claims_in_answer": math.log(min(among, _MOST_COMPANY)),
        "alone": float(among == 1),
        "records": float(sum(passage.field for passage in source.passages) >= _FIELDS_OF_A_RECORD),
        "chinese": float(is_chinese(text) and is_chinese(best.text)),
    }
    hypothesis = claim.respelled(chosen)
    if asked:
        signals |= _anchoring(asked, claim.sentence, chosen[0])
        # "Gustave Eiffel" is not borne out by the tower's name alone.
        fresh = np.array([1.001 - word.credit(asked_terms) for word in claim.words]) * claim.weights
        signals["said_beyond_question"] = float(fresh @ claim.said[:, chosen].max(axis=1) / fresh.sum())
        signals["lacks_answer"] = float(fresh @ claim.meant[:, chosen].max(axis=1) / fresh.sum() < 0.5)
        hypothesis = answered(question, hypothesis)
    rival = [values.rival] if values.rival is not None and values.rival not in chosen else []
    return Examined(
        signals=signals,
        evidence=list(dict.fromkeys([*wrong, *chosen, *rival, *unknown])),
        missing=_missing(claim, chosen),
        pair=(
            claim.premise([*rival, *chosen[:1]] if rival and signals["value_misplaced"] > 0.2 else chosen),
            hypothesis,
        ),
        verbatim=not fragment and _verbatim(claim.sentence, best),
    )


def inferred(answer: Sequence[tuple[Signals, Inference]], claims: int) -> list[Signals]:
    """The signals of those claims of an answer that the NLI model has read, with what it made of them."""
    # The model accepts 12万 for 1.2M, so it cannot vouch for a claim whose value the rules found wanting.
    answer = [
        (
            signals,
            inference._replace(entailment=min(inference.entailment, 0.05)) if _wrong_value(signals) else inference,
        )
        for signals, inference in answer
    ]
    reworded = [inference.entailment * (1 - signals["said"]) for signals, inference in answer]
    found = []
    for (signals, inference), own in zip(answer, reworded, strict=True):
        entailment, length = min(max(inference.entailment, 0.002), 0.998), math.expm1(signals["length"])
        odds, short = math.log(entailment / (1 - entailment)) / 4, min(1, 5 / length)
        # The model, like the rules, is most often right where the claim is short and differs in one place.
        close = max(0, (signals["meant"] - 0.6) / 0.4) * min(1, 7 / length)
        turned = max(
            signals["negation"], signals["direction"], signals["swapped_roles"], 3 * signals["value_misplaced"]
        )
        # Where the other claims are entailed in other words, new words in this one mean less.
        style = (sum(reworded) - own) / claims
        read = {
            "entailment": entailment,
            "entailment_odds": odds,
            "entailment_odds_if_short": odds * short,
            "entailed_though_unsaid": own,
            "sure_though_reworded": (entailment > 0.9) * (1 - signals["word_pairs"]),
            "contradiction": inference.contradiction,
            "contradiction_if_meant": inference.contradiction * signals["meant"] ** 2,
            "contradiction_if_close": inference.contradiction * close,
            "contradiction_if_substituted": inference.contradiction * signals["substitution"],
            "conflict_if_close": min(1, turned) * close,
            "conflict_if_unentailed": (1 - entailment) * min(1, sum(signals[name] for name in CONFLICTS)),
            "value_if_short": short * max(signals[name] for name in ("value_replaced", "value_absent", "count_absent")),
            "name_if_short": short * signals["name_absent"],
            "answer_rewords": style,
            "answer_rewords_likewise": style * (1 - signals["said"]) * signals["cosine"],
        }
        if "other_subject" in signals:
            doubt = max(signals["other_subject"], signals["lacks_name"], signals["lacks_words"] / 2)
            read["contradiction_if_other_subject"] = inference.contradiction * doubt
            read["other_subject_if_unentailed"] = (1 - entailment) * signals["other_subject"]
            # The model misses much in a long sentence, and little in a short one.
            read["lacks_words_if_unentailed"] = (1 - entailment) * signals["lacks_words"] * signals["brief_passage"]
        found.append(signals | read)
    return found


def _wrong_value(signals: Signals) -> bool:
    return bool(signals["value_replaced"] and (signals["value_absent"] or signals["count_absent"]))


def _small_count(value: Quantity) -> bool:
    """An answer may count for itself: "there are three steps"."""
    return not value.dimension and value.value in range(11)


def _anchoring(question: Match, answer: Sentence, place: int) -> Signals:
    """Whether the passage that holds a short answer is also the one that the question is about."""
    passages = question.source.passages
    around = [
        i
        for i in range(max(0, place - 1), min(len(passages), place + 2))
        if passages[i].context == passages[place].context
    ]
    context = [index for index, passage in enumerate(passages) if passage.context == passages[place].context]
    asking = {place for found in ASKS.finditer(question.sentence.text) for place in range(*found.span())}
    unsaid = np.array([word.weight * (word.span[0] not in asking) for word in question.words])
    unsaid *= question.said[:, context].max(axis=1) < 0.5
    return {
        "question_here": float(question.fit[place]),
        "question_around": question.share(question.meant, around),
        "question_in_context": question.share(question.said, context),
        "question_elsewhere": float(question.fit.max() - question.fit[place]),
        "lacks_question": float(question.share(question.said, context) < 0.12 and question.cosines[place] < 0.45),
        "question_cosine": float(question.cosines[place]),
        "lacks_name": float(any(word.name and gone for word, gone in zip(question.words, unsaid, strict=True))),
        "lacks_words": min(1.0, float(unsaid @ question.unusual)),
        "brief_passage": min(1.0, 6 / (weight(question.source.sentences[place].words) or 1)) ** 2,
        "other_subject": conflicts.other_subject(question, answer, place, context),
    }


def _longest_run(weights: Floats, flags: Floats) -> float:
    runs = groupby(zip(flags, weights, strict=True), lambda item: item[0])
    return max((sum(weight for _, weight in run) for flag, run in runs if flag), default=0.0)


def _said_together(claim: Sentence, evidence: list[Sentence]) -> float:
    """How much of each clause a single clause of the evidence holds."""
    held = sum(weight(clause.words) * share for clause, _, share in conflicts.counterparts(claim, evidence))
    return held / (weight(claim.words) or 1)


def _word_pairs(claim: Sentence, source: Source) -> float:
    """The share of the claim's neighbouring words that are neighbours in the source too."""
    pairs = list(pairwise(word.term for word in claim.content))
    wanted = {first for first, _ in pairs}
    held = {
        pair
        for sentence in source.sentences
        if not wanted.isdisjoint(sentence.terms)
        for pair in pairwise(word.term for word in sentence.content)
    }
    return sum(pair in held for pair in pairs) / len(pairs) if pairs else 0.5


def _in_order(claim: Sentence, evidence: Sentence) -> float:
    blocks = conflicts.aligned(claim.content, evidence.content).get_matching_blocks()
    return sum(weight(claim.content[block.a : block.a + block.size]) for block in blocks) / (weight(claim.content) or 1)


def _verbatim(claim: Sentence, evidence: Sentence) -> bool:
    """The claim is whole clauses of the evidence, or a long stretch that leaves no negation behind, word for word."""

    def spelled(words: Iterable[Word]) -> str:
        return "".join(f"{word.term}\0" for word in words)

    ours, clauses = spelled(claim.words), [spelled(clause.words) for clause in evidence.clauses]
    start = f"\0{''.join(clauses)}".find(f"\0{ours}")
    if start < 0:
        return False
    edges = [0, *accumulate(map(len, clauses))]
    touched = [
        c for c, (a, b) in zip(evidence.clauses, pairwise(edges), strict=True) if a < start + len(ours) and start < b
    ]
    whole = start in edges and start + len(ours) in edges
    same_denials = sum(len(NEGATION.findall(clause.text)) for clause in touched) == len(NEGATION.findall(claim.text))
    return whole or (weight(claim.words) >= 4 and same_denials and not claim.words[-1].quantity)


def _missing(claim: Match, chosen: list[int]) -> tuple[str, ...]:
    """As written. Chinese characters in a row make one entry."""
    spans: list[tuple[int, int]] = []
    for word, found in zip(claim.words, claim.said[:, chosen].max(axis=1), strict=True):
        if found < 0.5:
            joins = spans and spans[-1][1] == word.span[0] and not word.quantity
            spans.append((spans.pop()[0] if joins else word.span[0], word.span[1]))
    return tuple(dict.fromkeys(claim.sentence.text[start:end] for start, end in spans))
