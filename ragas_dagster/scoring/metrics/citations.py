"""Metrics of citations. The judge reads the answer again, with only the contexts that a claim cites."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from rapidfuzz.fuzz import ratio

from ragas_dagster.core.findings import (
    Citation,
    Claim,
    Failed,
    Grounding,
    GroundingRequest,
    NotApplicable,
    Request,
    Score,
    overlap,
)
from ragas_dagster.core.records import Record
from ragas_dagster.scoring.metrics.definition import Metric, metric
from ragas_dagster.scoring.metrics.formulas import no_claims
from ragas_dagster.scoring.metrics.inputs import Input, Judgment, ask_grounding, counted_claims
from ragas_dagster.scoring.metrics.marks import judged_answer
from ragas_dagster.scoring.metrics.resolving import NO_NAMES

Contexts = frozenset[int]
Trial = tuple[Claim, Contexts]
"""A claim against some of the contexts."""

_LOST = Failed(reason="the judge did not find a claim again when it was given only the cited contexts")


class _Cited:
    """What each claim of one answer cites. Where the judge has yet to be asked, a method returns the request."""

    def __init__(self, judgment: Judgment, grounding: Grounding) -> None:
        self._judgment, self._grounding = judgment, grounding
        self.claims = counted_claims(judgment, grounding)
        self.links = {claim: self._links(claim) for claim in grounding.claims}

    def contexts(self, claim: Claim, but: Citation | None = None) -> Contexts:
        return frozenset(place for mark, found in self.links[claim].items() if mark != but for place in found)

    def backed(self) -> list[Claim] | Record:
        """The claims that their citations support."""
        held = self._held((claim, self.contexts(claim)) for claim in self.claims)
        return held if isinstance(held, Record) else [c for c in self.claims if (c, self.contexts(c)) in held]

    def right(self) -> dict[Citation, bool] | Record:
        """For each citation, whether it supports a claim alone, or the others cited there cannot without it."""
        if isinstance(backed := self.backed(), Record):
            return backed
        links = [(claim, mark, found) for claim in backed for mark, found in self.links[claim].items() if found]
        whole = {(claim, self.contexts(claim)) for claim in backed}
        if isinstance(alone := self._held({(claim, found) for claim, _, found in links} - whole), Record):
            return alone
        alone |= whole
        right = {mark for claim, mark, found in links if (claim, found) in alone}
        # Where another suffices alone, or is the only other, it is known how the claim does without this one.
        settled = {claim for claim, _, found in links if (claim, found) in alone}
        rest = [(mark, (claim, self.contexts(claim, mark))) for claim, mark, _ in links if claim not in settled]
        tried = {(claim, found) for claim, _, found in links}
        if isinstance(without := self._held({trial for _, trial in rest} - tried), Record):
            return without
        right |= {mark for mark, trial in rest if trial not in without}
        return {mark: mark in right for claim in self.claims for mark in self.links[claim]}

    def _links(self, claim: Claim) -> dict[Citation, Contexts]:
        """To cite one thing twice is one citation."""
        sample, resolver = self._judgment.sample, self._judgment.resolver
        distinct: dict[object, tuple[Citation, Contexts]] = {}
        for mark in resolver.marks(sample).of(claim, self._grounding.claims):
            found = resolver.contexts(mark, sample)
            distinct.setdefault(found or (mark.number, mark.name), (mark, found))
        return dict(distinct.values())

    def _held(self, trials: Iterable[Trial]) -> set[Trial] | Record:
        """Claims with the same contexts share a request.

        The verdict on all the contexts settles nothing here: one that is not cited may contradict one that is.
        """
        groups: dict[Contexts, list[Claim]] = defaultdict(list)
        for claim, contexts in trials:
            if contexts:
                groups[contexts].append(claim)
        found = {contexts: self._look_up(groups[contexts], contexts) for contexts in sorted(groups, key=sorted)}
        self._judgment.ahead |= dict.fromkeys(item for item in found.values() if isinstance(item, Request))
        held = set()
        for contexts, again in found.items():
            if not isinstance(again, Grounding):
                return again
            for claim in groups[contexts]:
                if not (same := _found_again(claim, self._grounding.claims, again.claims)):
                    return _LOST
                if all(part.supported for part in same):
                    held.add((claim, contexts))
        return held

    def _look_up(self, claims: Sequence[Claim], contexts: Contexts) -> Record:
        sample = self._judgment.sample
        texts = tuple(sample.context_texts[place] for place in sorted(contexts))
        if texts == sample.context_texts:
            return self._grounding
        focus = tuple(sorted({claim.span for claim in claims}))
        request = GroundingRequest(question=sample.question, answer=judged_answer(sample), contexts=texts, focus=focus)
        return self._judgment.look_up(request)


def _found_again(claim: Claim, first: Sequence[Claim], again: Sequence[Claim]) -> list[Claim]:
    """An LLM may cut and word a sentence in another way each time. Each new part goes to the claim most like it."""

    def nearest(one: Claim, among: Sequence[Claim]) -> list[Claim]:
        there = [other for other in among if overlap(one.span, other.span)]
        return sorted(there, key=lambda other: -ratio(one.text, other.text))[:1]

    return [part for part in again if nearest(part, first) == [claim]] or nearest(claim, again)


def with_citations(judgment: Judgment, grounding: Grounding) -> Grounding:
    """Each claim with what it cites, and what the metrics found of that. The judge is not asked."""
    if judgment.sample.contexts is None or _obstacle(judgment):
        return grounding
    cited = _Cited(judgment, grounding)
    backed, right = cited.backed(), cited.right()
    wrong = set() if isinstance(right, Record) else {mark for mark in right if not right[mark]}

    def filled(claim: Claim) -> Claim:
        links = cited.links[claim]
        sound = {place for mark, found in links.items() if mark not in wrong for place in found}
        fields = {
            "marks": tuple(mark for mark in links if mark.span != (0, 0)) if rewritten else claim.marks,
            "citations": tuple(sorted(cited.contexts(claim))),
            "dangling": tuple(mark for mark, found in links.items() if not found),
            "citations_support": None if isinstance(backed, Record) or claim not in cited.claims else claim in backed,
            "miscited": tuple(sorted(cited.contexts(claim) - sound)),
        }
        return claim.model_copy(update=fields)

    rewritten = judged_answer(judgment.sample) != judgment.sample.answer
    return grounding.model_copy(update={"claims": tuple(map(filled, grounding.claims))})


def _obstacle(judgment: Judgment) -> NotApplicable | None:
    return judgment.resolver.obstacle or (NO_NAMES if judgment.resolver.unresolvable(judgment.sample) else None)


def _cited(judgment: Judgment, grounding: Grounding) -> _Cited | NotApplicable:
    cited = _Cited(judgment, grounding)
    return cited if cited.claims else no_claims(grounding)


_INPUTS = {
    "grounding": Input(lambda judgment: _obstacle(judgment) or ask_grounding(judgment)),
    "cited": Input(_cited),
    "right": Input(lambda judgment, cited: cited.right(), ("answer", "contexts")),
    "backed": Input(lambda judgment, cited: cited.backed(), ("answer", "contexts")),
}


@metric(inputs=_INPUTS)
def citation_precision(right: dict[Citation, bool]) -> Score:
    """Share of the citations whose context supports the claim, alone or with the others cited there."""
    return fmean(right.values()) if right else NotApplicable(reason="the answer cites nothing")


@metric(inputs=_INPUTS)
def citation_recall(backed: list[Claim], cited: _Cited) -> Score:
    """Share of the claims that their own citations support."""
    return len(backed) / len(cited.claims)


def is_of_citations(item: Metric) -> bool:
    return item.inputs.get("cited") is _INPUTS["cited"]
