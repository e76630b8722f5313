"""An answer against its reference. Each is a context for the other's claims."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ragas_dagster.core.findings import Agreement, Claim, Evidence
from ragas_dagster.language.models.embeddings import Embedder
from ragas_dagster.language.text.lexicon import NEGATION
from ragas_dagster.language.text.parse import Word, covered, parse, weight
from ragas_dagster.language.text.quantities import quantities
from ragas_dagster.language.text.questions import answered, as_context, options
from ragas_dagster.language.text.statements import Statement
from ragas_dagster.language.text.terms import fold
from ragas_dagster.scoring.judges.local.checker import Checker
from ragas_dagster.scoring.judges.local.kinds import Answer
from ragas_dagster.scoring.judges.local.trained import coefficients, logistic
from ragas_dagster.scoring.judges.local.verdicts import Verdicts, claim
from ragas_dagster.scoring.judges.local.verifier import Support

_ONE_FACT = 8
"""Content words that a short reference may have beside those of the question."""
_SAME, _OTHER = Support(0.99), Support(0.01, contradiction=0.99)
_ALTERNATIVE = re.compile(
    r" or (?!(?:less|more|fewer|\w+er|above|below|so)\b)| aka |(?<=[^\W\d]{3}) / |或(?!者?以[上下])者?"
)
_JOINT = re.compile(r" and |, (?=.* and )(?:and )?|[、，；和及]| to (?=\W?\d)|[到至](?=[\d上下晚])")


@dataclass(frozen=True)
class Comparer:
    verdicts: Verdicts
    embedder: Embedder
    question: str

    def agreement(self, answer: Answer, reference: Answer) -> Agreement:
        given, wanted = answer.claims, reference.claims
        if not (given and wanted):
            ours, theirs = (tuple(claim(item, Support(0.0)) for item in side) for side in (given, wanted))
            return Agreement(answer_claims=ours, reference_claims=theirs, similarity=0)
        if exact := self._exact(answer, reference):
            return self._one_fact(given[0], [(wanted[0], exact)], 1.0 if exact is _SAME else 0.0)
        if len(given) == 1 and given[0].polar is not None:
            if wanted[0].polar is not None:  # They agree, and the reference goes on to its grounds or conditions.
                rest = zip(wanted[1:], self.supports(wanted[1:], answer), strict=True)
                return self._one_fact(given[0], [(wanted[0], _SAME), *rest], 1.0)
            [support] = self.supports(given, reference)
            return self._one_fact(given[0], [(wanted[0], support)])
        if len(wanted) == 1 and weight(self._news(wanted[0].text)) <= _ONE_FACT:
            return self._short_reference(answer, wanted[0])
        ours, theirs = self._gists(given, reference), self._gists(wanted, answer)
        similarity = self._similarity([(answer.text, reference.text)])
        if len(given) == 1 and ours[0].supported and ours[0].evidence and weight(parse(given[0].text).words) <= 3:
            # "Paris" is all that was asked for of the sentence that names it.
            named = ours[0].evidence[0].span
            theirs = tuple(c.model_copy(update={"verdict": ours[0].verdict}) if c.span == named else c for c in theirs)
        return Agreement(answer_claims=ours, reference_claims=theirs, similarity=similarity)

    def supports(self, claims: Sequence[Statement], other: Answer) -> list[Support]:
        """With evidence that points at the other text's claims."""
        whole = as_context(self.question, other.text)
        starts = [len(whole) - len(other.text)]
        for item in other.claims:
            starts.append(starts[-1] + len(item.text) + 1)

        def moved(evidence: Evidence) -> Evidence:
            place = max(0, sum(start < evidence.span[1] for start in starts[:-1]) - 1)
            return Evidence(context=0, span=other.claims[place].span)

        found = self.verdicts.supports(claims, [whole])
        return [replace(item, evidence=tuple(dict.fromkeys(map(moved, item.evidence)))) for item in found]

    def signals(self, statement: Statement, support: Support, other: Answer) -> dict[str, float]:
        shared = covered(self._news(statement.text) or parse(statement.text).content, parse(other.text).terms)
        return {"support": support.chance, "contradiction": support.contradiction or 0.0, "shared": shared}

    def _exact(self, answer: Answer, reference: Answer) -> Support | None:
        """Where it takes no model: the same text, a choice against a choice, and a yes or no against another."""
        given, wanted = answer.claims[0], reference.claims[0]
        if len(answer.claims) == 1 and fold(answer.text).rstrip(".。") == fold(reference.text).rstrip(".。"):
            return _SAME
        if (
            answer.letters
            and reference.letters
            and (options(self.question)[1] or len(reference.text.strip("().。")) == 1)
        ):
            return _SAME if answer.letters == reference.letters else _OTHER
        if given.polar is None or wanted.polar is None:
            return None
        if given.polar != wanted.polar:
            return _OTHER
        return _SAME if len(reference.claims) == 1 else None

    def _short_reference(self, answer: Answer, wanted: Statement) -> Agreement:
        """One fact, which the answer gives or not. Whatever else the answer says is neither right nor wrong."""
        # "No guns or knives" and "a bill or a receipt, and the box" offer no choice of answers.
        either = not (NEGATION.search(wanted.text) or _cut(wanted, _JOINT))
        choices = [wanted, *(_cut(wanted, _ALTERNATIVE) if either else ())]
        found = [(wanted, max(self._given(choices, answer), key=lambda support: support.chance))]
        if len(choices) == 1 and found[0][1].chance < self.verdicts.threshold and (parts := _cut(wanted, _JOINT)):
            # Half of a list is right as far as it goes, and covers half of the reference.
            each = self._given(parts, answer)
            held = [support.chance >= self.verdicts.threshold for support in each]
            if any(held) and not all(held) and self._adds_nothing(answer, wanted):
                found = list(zip(parts, each, strict=True))
        best = max((support for _, support in found), key=lambda support: support.chance)
        spans = [evidence.span for evidence in best.evidence]
        return self._one_fact(
            next((item for item in answer.claims if [item.span] == spans[:1]), answer.claims[0]), found
        )

    def _given(self, facts: Sequence[Statement], answer: Answer) -> list[Support]:
        """The checker often leaves a bare phrase open although the answer quotes it, and seldom contradicts it then."""
        return [
            replace(support, chance=logistic(coefficients("quoted"), odds_of(support)))
            if isinstance(self.verdicts.verifier, Checker) and quotes(answer.text, fact.text)
            else support
            for fact, support in zip(facts, self.supports(facts, answer), strict=True)
        ]

    def _adds_nothing(self, answer: Answer, wanted: Statement) -> bool:
        """An answer that has something else for the missing part is wrong, and not half right."""
        if covered(self._news(answer.text), parse(wanted.text).terms) == 1:
            return True
        found = self.supports(answer.claims, Answer((wanted,), ()))
        return all((support.contradiction or 0) < 0.5 for support in found)

    def _one_fact(
        self, given: Statement, wanted: Sequence[tuple[Statement, Support]], similarity: float | None = None
    ) -> Agreement:
        threshold, (nearest, best) = self.verdicts.threshold, max(wanted, key=lambda item: item[1].chance)
        ours = claim(given, replace(best, evidence=(Evidence(context=0, span=nearest.span),), missing=()), threshold)
        here = (Evidence(context=0, span=given.span),)
        theirs = tuple(claim(item, replace(support, evidence=here), threshold) for item, support in wanted)
        if similarity is None:
            # "Paris" is little like "The capital of France is Paris" until it is read with its question.
            texts = (given.text, " ".join(item.text for item, _ in wanted))
            one, other = ((text, answered(self.question, text)) if ours.supported else (text,) for text in texts)
            similarity = self._similarity([(first, second) for first in one for second in other])
        return Agreement(answer_claims=(ours,), reference_claims=theirs, similarity=similarity)

    def _gists(self, claims: Sequence[Statement], other: Answer) -> tuple[Claim, ...]:
        """Two long answers to one question seldom entail each other. A claim agrees if the other has its gist."""
        weights = coefficients("agreement")
        return tuple(
            claim(
                item,
                replace(support, chance=logistic(weights, self.signals(item, support, other))),
                self.verdicts.threshold,
            )
            for item, support in zip(claims, self.supports(claims, other), strict=True)
        )

    def _news(self, text: str) -> tuple[Word, ...]:
        """Repeating the question makes no answer right."""
        return tuple(word for word in parse(text).content if word.credit(parse(self.question).terms) < 1)

    def _similarity(self, pairs: Sequence[tuple[str, str]]) -> float:
        vectors = self.embedder.embed([text for pair in pairs for text in pair])
        return round(min(1.0, max(0.0, float((vectors[::2] * vectors[1::2]).sum(axis=1).max()))), 4)


def quotes(text: str, phrase: str) -> bool:
    """Whether the text holds the phrase word for word, and not within another word or number."""
    wanted = re.escape(fold(phrase).strip(" .。"))
    return bool(re.search(rf"(?<![a-z\d])(?<!\d[.,]){wanted}(?![a-z\d]|[.,]\d)", fold(text)))


def odds_of(support: Support) -> dict[str, float]:
    chances = {"support": support.chance, "contradiction": support.contradiction or 0.0}
    return {name: math.log((chance + 0.01) / (1.01 - chance)) for name, chance in chances.items()}


def _cut(statement: Statement, joint: re.Pattern[str]) -> list[Statement]:
    """Its parts, if it has several. A value such as "two and a half" is not cut."""
    text, values = statement.text, [value.span for value in quantities(statement.text)]
    joints = [
        found.span()
        for found in joint.finditer(text)
        if not any(a < found.end() and found.start() < b for a, b in values)
    ]
    edges = [0, *(place for span in joints for place in span), len(text)]
    parts = [text[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=True)]
    return [replace(statement, text=part) for part in parts] if len(parts) > 1 and all(parts) else []
