"""What the contexts did for an answer, and what is amiss with them."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from ragas_dagster.analysis.diagnosis.omissions import missing_names, missing_values, missing_words
from ragas_dagster.analysis.diagnosis.taxonomy import ClaimCheck, ContextUse, ContextWarning, Flaw
from ragas_dagster.core.findings import Claim, Verdict
from ragas_dagster.core.scores import ScoredSample
from ragas_dagster.language.text.sentences import size
from ragas_dagster.language.text.terms import HAN, terms
from ragas_dagster.scoring.metrics.gold import gold_ids, gold_matches

_BURIED_BEHIND = 3
"""A needed context that follows this many others, most of them irrelevant, is buried."""

_MARKUP = re.compile(
    r"""</?[A-Za-z][\w:-]*(?:\s[^<>]{0,400})?/?> | &\#?\w{2,8}; | \{[^{}]{0,200}:[^{}]{0,200};\s*\}
      | \\[a-zA-Z]{2,}\{ | !?\]\([^)\s]{1,400}\) | [A-Za-z0-9+/]{80,}=* | \(cid:\d+\) | \ufffd""",
    re.X,
)
_BEGINS_MIDWAY = re.compile(r"[a-z]+[ ,.]|[,;.，。、；）)]")
_ENDS_MIDWAY = re.compile(rf"[a-z,，、{HAN}-]$")
_SCRAP_SIZE = 40


def check_claims(row: ScoredSample) -> tuple[ClaimCheck, ...]:
    texts, checks = row.sample.context_texts, []
    for claim in _checked_claims(row):
        evidence = tuple(texts[item.context][slice(*item.span)] for item in claim.evidence)
        own = () if claim.supported else tuple(missing_words(claim.text, "\n".join(evidence or texts)))
        score = claim.confidence if claim.supported else 1 - claim.confidence
        checks.append(ClaimCheck(score=score, evidence=evidence, missing=claim.missing or own))
    return tuple(checks)


def _checked_claims(row: ScoredSample) -> Sequence[Claim]:
    return row.grounding.claims if row.grounding and row.hallucinated is not None else ()


def claims_by_context(claims: Sequence[Claim], texts: Sequence[str]) -> Counter[int]:
    """How many of the claims rest on each context. A claim is shared out by the words that each context gives it."""
    total: Counter[int] = Counter()
    for claim in claims:
        wanted = set(terms(claim.text))
        offers = [(item.context, set(terms(texts[item.context][slice(*item.span)]))) for item in claim.evidence]
        given: Counter[int] = Counter()
        while offers and claim.verdict is not Verdict.UNSUPPORTED:
            context, offered = offers.pop(max(range(len(offers)), key=lambda at: len(offers[at][1] & wanted)))
            given[context] += len(offered & wanted) or not given
            wanted -= offered
        total.update({context: count / given.total() for context, count in given.items() if count})
    return total


def context_uses(row: ScoredSample, holding: Collection[int], boilerplate: Collection[str]) -> tuple[ContextUse, ...]:
    """`holding` are the contexts that hold some of the reference, and `boilerplate` the texts that have some."""
    texts, claims = row.sample.context_texts, _checked_claims(row)
    claim_counts, gold = claims_by_context(claims, texts), gold_matches(row.sample)
    # A verifier need not say where it found a claim.
    known = row.hallucinated is not None and all(
        item.evidence or item.verdict is Verdict.UNSUPPORTED for item in claims
    )
    judged = row.retrieval.relevant if row.retrieval else [False if gold_ids(row.sample) else None] * len(texts)
    return tuple(
        ContextUse(
            contribution=claim_counts[index] / max(1, len(claims)) if known else None,
            relevant=index in holding or bool(gold[index]) or judged[index],
            holds_reference=index in holding,
            boilerplate=text in boilerplate,
        )
        for index, text in enumerate(texts)
    )


def mostly_irrelevant(uses: Sequence[ContextUse]) -> bool:
    return sum(use.relevant is False for use in uses) > len(uses) / 2


def buried(uses: Sequence[ContextUse]) -> int | None:
    """The first context that holds the reference, if it is buried."""
    first = next((index for index, use in enumerate(uses) if use.holds_reference), 0)
    return first if first >= _BURIED_BEHIND and mostly_irrelevant(uses[:first]) else None


def context_warnings(row: ScoredSample, uses: Sequence[ContextUse]) -> tuple[ContextWarning, ...]:
    sample = row.sample
    only_ids = all((context.id or context.source) and not context.text for context in sample.contexts or ())
    texts = () if only_ids else sample.context_texts
    warnings = [
        ContextWarning(flaw=flaw, contexts=found)
        for flaw, test in ((Flaw.FRAGMENT, _is_fragment), (Flaw.MARKUP, _is_markup))
        if (found := tuple(index for index, text in enumerate(texts) if test(text.strip())))
    ]
    if texts and sample.answerable and (reference := sample.ground_truth):
        available = "\n".join([*texts, sample.question])
        if values := (*missing_values(reference, available), *missing_names(reference, available)):
            warnings.append(ContextWarning(flaw=Flaw.LACKS_VALUES, values=tuple(dict.fromkeys(values))))
    if (index := buried(uses)) is not None:
        warnings.append(ContextWarning(flaw=Flaw.BURIED, contexts=(index,)))
    return tuple(warnings)


def _is_fragment(text: str) -> bool:
    """Cut at both ends, or a scrap, or a word or two to a line."""
    cut_off, lines = bool(_ENDS_MIDWAY.search(text[-1:])), text.splitlines()
    shredded = len(lines) >= 8 and size(text) < 8 * len(lines)
    return not text or shredded or (cut_off and (size(text) < _SCRAP_SIZE or bool(_BEGINS_MIDWAY.match(text))))


def _is_markup(text: str) -> bool:
    return sum(map(len, _MARKUP.findall(text))) > 0.25 * len(text)
