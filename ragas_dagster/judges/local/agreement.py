"""An answer against its reference."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from ragas_dagster.findings import Agreement, Claim, Verdict
from ragas_dagster.judges.local.gist import news, share
from ragas_dagster.judges.local.short_reference import Giving, giving, is_short, parts_given, with_inferences
from ragas_dagster.judges.local.verifier import CERTAIN, Check, Draft, Inferences, Verifier, claim
from ragas_dagster.models.embeddings import Embedder
from ragas_dagster.text.claims import Reading, Statement, read_answer
from ragas_dagster.text.parse import parse
from ragas_dagster.text.passages import Passage
from ragas_dagster.text.questions import affirmed, answered

_CLEARLY_GIVEN, _CLEARLY_NOT_GIVEN = 0.95, 0.04
_GIST_OF_ANSWER, _GIST_OF_REFERENCE = 0.35, 0.45
"""The share of a claim's words that the other text must have: the middle of a plateau on the RAGChecker pairs."""
_ALIKE, _MOSTLY_HELD = 0.7, 0.6


def is_clear(found: Giving, support: float) -> bool:
    return support <= _CLEARLY_NOT_GIVEN or (support >= _CLEARLY_GIVEN and bool(found.signals["recall_whole"]))


def _with_gist(check: Check, gist: float, threshold: float) -> Claim:
    if check.examined and check.statement.polar is None and not (check.contradicted and check.support < threshold):
        # A sentence that is entailed in all but the one word that was asked for is not given.
        parrots = gist < 0.2 and check.examined.signals["said"] > 0.7
        return claim(replace(check, support=gist if parrots else max(gist, check.support)), 0.5)
    return claim(check, threshold)


def _in_parts(agreement: Agreement, parts: Mapping[str, bool]) -> Agreement:
    """Half of a list is right as far as it goes, and covers half of the reference."""
    [whole] = agreement.reference_claims
    if not (parts and whole.supported):
        return agreement
    lacking = {"verdict": Verdict.UNSUPPORTED, "evidence": ()}
    claims = tuple(whole.model_copy(update={"text": text} | ({} if held else lacking)) for text, held in parts.items())
    return agreement.model_copy(update={"reference_claims": claims})


@dataclass(frozen=True)
class Comparer:
    verifier: Verifier
    embedder: Embedder
    question: str

    def draft(self, answer: str, reference: str) -> Draft:
        given, wanted = read_answer(answer, self.question), read_answer(reference, self.question)
        both_polar = given.statements and wanted.statements and None not in (given.polar, wanted.polar)
        if both_polar and (
            given.polar != wanted.polar or given.fragment or wanted.fragment or wanted.statements[0].absent
        ):
            support = CERTAIN if given.polar == wanted.polar else 1 - CERTAIN
            return Draft([], lambda _: self._agreement(given.statements[0], wanted.statements[0], support, True))
        if given.statements and type(self.verifier) is Verifier and is_short(wanted, self.question):
            return self._one_fact(given, wanted)
        return self._many_facts(given, wanted, self._similarity([(answer, reference)]))

    def _many_facts(self, given: Reading, wanted: Reading, similarity: float) -> Draft:
        """Two texts on one question seldom entail each other. A claim agrees if the other text has its gist."""
        sides = [self._side(given, wanted, _GIST_OF_ANSWER), self._side(wanted, given, _GIST_OF_REFERENCE)]

        def finish(inferences: Inferences) -> Agreement:
            ours, theirs = (
                [
                    _with_gist(check, gist, self.verifier.threshold)
                    for check, gist in zip(self.verifier.settle(checks, inferences), gists, strict=True)
                ]
                for checks, gists in sides
            )
            if given.fragment and ours[0].supported and ours[0].evidence:
                # "Paris" is all that was asked for of the sentence that names it.
                named = ours[0].evidence[0].span
                theirs = [c.model_copy(update={"verdict": Verdict.SUPPORTED}) if c.span == named else c for c in theirs]
            return Agreement(answer_claims=tuple(ours), reference_claims=tuple(theirs), similarity=similarity)

        return Draft([check.pair for checks, _ in sides for check in checks if check.pair], finish)

    def _side(self, one: Reading, other: Reading, needed: float) -> tuple[list[Check], list[float]]:
        """The checks of one text, and for each claim the chance, going by its gist alone, that the other has it."""
        checks, asked = self.verifier.begin(one, self.question, self._passages(other)), parse(self.question)
        theirs, needed = [parse(item.text[:2000]) for item in other.statements], 0.7 if one.fragment else needed
        shares = [share(news(parse(item.text[:2000]), asked), theirs) for item in one.statements]
        for index, (check, held) in enumerate(zip(checks, shares, strict=True)):
            # The NLI model can only matter where the two sentences are alike.
            unlike = check.examined and check.examined.signals["cosine"] < _ALIKE and held < _MOSTLY_HELD
            if unlike and check.statement.polar is None:
                checks[index] = replace(check, pair=None, support=min(check.support, held))
        chances = np.interp(shares, [0, needed, 1], [1 - CERTAIN, 0.5, CERTAIN]).tolist()
        return checks, chances

    def _one_fact(self, given: Reading, wanted: Reading) -> Draft:
        found, calibration = giving(given, wanted, self.question, self.verifier.reader), self.verifier.calibration
        support = 1 - CERTAIN if found.refuted else calibration.chance("fact", found.signals)
        clear = is_clear(found, support)

        def finish(inferences: Inferences) -> Agreement:
            read = with_inferences(found.signals, *(inferences[pair] for pair in found.pairs)) if not clear else None
            chance = calibration.chance("fact_read", read) if read else support
            agreement = self._agreement(found.statement, wanted.statements[0], chance, found.refuted)
            return _in_parts(agreement, parts_given(given, wanted.statements[0], self.question))

        return Draft([] if clear else found.pairs, finish)

    def _agreement(self, given: Statement, wanted: Statement, support: float, contradicted: bool) -> Agreement:
        """Where the whole matter is one statement on each side."""
        ours, theirs = (
            claim(Check(one, support, [Passage(other.text, 0, other.span)], contradicted), 0.5)
            for one, other in ((given, wanted), (wanted, given))
        )
        # "Paris" is little like "The capital of France is Paris" until it is read with its question.
        spelled = (self._spelled(given), self._spelled(wanted))
        similarity = self._similarity([(given.text, wanted.text), *([spelled] if ours.supported else [])])
        return Agreement(answer_claims=(ours,), reference_claims=(theirs,), similarity=similarity)

    def _passages(self, reading: Reading) -> list[Passage]:
        return [
            Passage(self._spelled(item) if len(reading.statements) == 1 else item.text[:2000], 0, item.span)
            for item in reading.statements
        ]

    def _spelled(self, statement: Statement) -> str:
        if statement.polar is False or statement.absent:
            return answered(self.question, "no")
        if statement.polar:
            return affirmed(self.question)
        return answered(self.question, statement.text) if statement.is_phrase else statement.text[:2000]

    def _similarity(self, pairs: list[tuple[str, str]]) -> float:
        vectors = self.embedder.embed([text for pair in pairs for text in pair])
        return round(min(1.0, max(0.0, float((vectors[::2] * vectors[1::2]).sum(axis=1).max()))), 4)
