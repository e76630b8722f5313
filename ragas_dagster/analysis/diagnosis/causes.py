"""The earliest link of the chain, from the documents to the answer, that explains a failure."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ragas_dagster.analysis.diagnosis import upstream
from ragas_dagster.analysis.diagnosis.contexts import buried, claims_by_context, mostly_irrelevant
from ragas_dagster.analysis.diagnosis.doubt import UNFAITHFUL, failure_confidence, in_doubt, least
from ragas_dagster.analysis.diagnosis.follow_ups import Forgetting, forgetting
from ragas_dagster.analysis.diagnosis.taxonomy import UPSTREAM, Attribution, Cause, ContextUse, Limit, Step, Symptom
from ragas_dagster.analysis.diagnosis.tracing import ClaimQuery, ClaimTrace
from ragas_dagster.core.findings import Claim, Verdict
from ragas_dagster.core.records import Sample
from ragas_dagster.core.scores import ScoredSample
from ragas_dagster.inputs.documents.corpus import Corpus
from ragas_dagster.inputs.documents.text_layer import letters_and_digits
from ragas_dagster.language.text.prose import read_prose
from ragas_dagster.scoring.metrics.gold import gold_ids, gold_matches

_DOWNSTREAM = (Cause.RETRIEVAL_NOISE, Cause.GENERATION_INVENTED, Cause.GENERATION_INCOMPLETE)

Traces = Mapping[ClaimQuery, ClaimTrace]


def open_claims(row: ScoredSample) -> dict[ClaimQuery, Claim]:
    """The claims of the reference that the judge did not find in the contexts, or is not sure that it did."""
    sample, reference = row.sample, _reference(row.sample)
    if not reference or sample.contexts is None:
        return {}
    if row.retrieval:
        claims = [
            claim for claim in row.retrieval.reference_claims if in_doubt(claim.confidence) or not claim.supported
        ]
    else:
        statements = read_prose(reference).sentences if _nothing_retrieved(sample) else ()
        claims = [Claim(text=at.text, span=at.span, verdict=Verdict.UNSUPPORTED, confidence=1) for at in statements]
    return {ClaimQuery(sample.question, claim.text, sample.history, tuple(gold_ids(sample))): claim for claim in claims}


def contexts_with_reference(row: ScoredSample, traces: Traces) -> set[int]:
    """By the judge's findings. Where there are none, by the reference ids."""
    if not (claims := _reference_claims(row)):
        return {index for index, match in enumerate(gold_matches(row.sample)) if match}
    lost = _lost(row, traces).values()
    held = [claim for claim in claims if claim.supported and claim not in lost]
    judged = claims_by_context(held, row.sample.context_texts)
    return set(judged).union(*(_overlooked_in(row.sample, traces.get(query)) for query in open_claims(row)))


def missed_ids(sample: Sample) -> list[str]:
    """The reference ids that no context has, the most relevant first."""
    grades, found = gold_ids(sample), set(gold_matches(sample))
    return sorted((name for name in grades if name not in found), key=lambda name: -grades[name])


def attribute(
    row: ScoredSample, symptoms: Sequence[Symptom], uses: Sequence[ContextUse], traces: Traces, corpus: Corpus | None
) -> Attribution:
    """The cause of a row that failed. `traces` has its open claims, if there is a corpus."""
    found = _in_the_chain(row, symptoms, uses, traces, corpus)
    if row.sample.depth > 1 and row.sample.answerable and found.cause not in UPSTREAM[:2]:
        found = _as_follow_up(row, found, uses, traces)
    confidence = least(found.confidence, failure_confidence(row, symptoms, found.cause))
    return replace(found, confidence=confidence, doubtful=found.doubtful or in_doubt(confidence))


def _in_the_chain(
    row: ScoredSample, symptoms: Sequence[Symptom], uses: Sequence[ContextUse], traces: Traces, corpus: Corpus | None
) -> Attribution:
    sample, unfaithful = row.sample, not UNFAITHFUL.isdisjoint(symptoms)
    if not sample.answerable:
        cause = Cause.GENERATION_INVENTED if unfaithful or sample.contexts is None else Cause.GENERATION_INCOMPLETE
        return Attribution(cause, (Step.PROMPT_TO_REFUSE,))
    if sample.contexts is None:
        return Attribution.ambiguous(Cause.UNDETERMINED, UPSTREAM + _DOWNSTREAM, Limit.NO_CONTEXTS)
    lost, judged = _lost(row, traces), _reference_claims(row)
    retrieved = any(use.holds_reference for use in uses)
    # With some of several ids retrieved, only a partial answer points to the rest.
    lacks_ids = not judged and missed_ids(sample) and (not retrieved or Symptom.INCOMPLETE in symptoms)
    if (lost or lacks_ids or sample.answer is None) and not (retrieved and Symptom.CONTRADICTED in symptoms):
        found = _not_retrieved(sample, [traces[query] for query in lost if corpus], corpus)
        then = (Step.PROMPT_TO_REFUSE,) if unfaithful and not retrieved else ()
        found = replace(found, steps=found.steps + then, unretrieved=tuple(claim.span for claim in lost.values()))
        surest = max((claim.confidence for claim in lost.values()), default=None)
        return _resting_on(found, surest, Cause.GENERATION_INVENTED if unfaithful else Cause.GENERATION_INCOMPLETE)
    if not retrieved and not judged:
        return _retrieval_unknown(sample, uses, unfaithful)
    held = least(*(claim.confidence for claim in judged if claim.supported))
    return _resting_on(_downstream(symptoms, uses), held, Cause.NOT_RETRIEVED)


def _resting_on(found: Attribution, confidence: float | None, otherwise: Cause) -> Attribution:
    """`confidence` is in whether the contexts held the answer. If that verdict is wrong, `otherwise` holds."""
    found = replace(found, confidence=least(found.confidence, confidence))
    if not in_doubt(confidence):
        return found
    return found.or_else(otherwise, Limit.JUDGE_UNSURE)


def _not_retrieved(sample: Sample, traces: Sequence[ClaimTrace], corpus: Corpus | None) -> Attribution:
    """A passage says most. Reference ids say that a document exists, where a search by words found none."""
    if corpus and traces:
        found = upstream.traced(sample, traces, corpus)
    else:
        found = Attribution.ambiguous(Cause.NOT_RETRIEVED, UPSTREAM, Limit.NO_DOCUMENTS)
    if missed := missed_ids(sample):
        return replace(found, missed_ids=tuple(missed)) if found.locations else upstream.by_ids(missed, corpus)
    return found


def _downstream(symptoms: Sequence[Symptom], uses: Sequence[ContextUse]) -> Attribution:
    if UNFAITHFUL.intersection(symptoms):
        return Attribution(Cause.GENERATION_INVENTED, (Step.PROMPT_TO_QUOTE,))
    if any(use.holds_reference for use in uses) and _misled_by_noise(uses):
        steps = (Step.LOWER_K, Step.RERANK) if uses[0].holds_reference else (Step.RERANK, Step.LOWER_K)
        then = (Step.DROP_BOILERPLATE,) if any(use.boilerplate for use in uses) else ()
        return Attribution(Cause.RETRIEVAL_NOISE, steps + then)
    step = Step.PROMPT_TO_ANSWER if Symptom.REFUSED in symptoms else Step.PROMPT_TO_COVER
    return Attribution(Cause.GENERATION_INCOMPLETE, (step,))


def _as_follow_up(row: ScoredSample, found: Attribution, uses: Sequence[ContextUse], traces: Traces) -> Attribution:
    """Retrieval and generation come after understanding the question."""
    sample, cause = row.sample, Cause.FOLLOW_UP_MISUNDERSTOOD
    if sample.contexts is None:
        return found.or_else(cause, Limit.NO_CONTEXTS)
    sources = [trace.source for query in open_claims(row) if (trace := traces.get(query)) and trace.source]
    passages = [f"{source.title} {source.sentence}" for source in sources]
    held = (item for claim in _reference_claims(row) if claim.supported for item in claim.evidence)
    passages += [sample.context_texts[item.context][slice(*item.span)] for item in held]
    steps = (Step.REWRITE_FOLLOW_UPS, Step.PASS_HISTORY)
    match forgetting(sample, uses, passages):
        case Forgetting.PLAIN:
            return replace(found, cause=cause, steps=steps, candidates=(), limits=())
        case Forgetting.LIKELY:
            return replace(found.or_else(cause, Limit.MAY_STAND_ALONE), cause=cause, steps=steps, doubtful=True)
        case Forgetting.UNKNOWN if found.candidates:
            return found.or_else(cause, Limit.MAY_STAND_ALONE)
    return found


def _reference(sample: Sample) -> str | None:
    return sample.ground_truth if sample.answerable else None


def _reference_claims(row: ScoredSample) -> Sequence[Claim]:
    return row.retrieval.reference_claims if row.retrieval and _reference(row.sample) else ()


def _nothing_retrieved(sample: Sample) -> bool:
    """A context may be only an id."""
    return not any(context.text.strip() or context.id or context.source for context in sample.contexts or ())


def _lost(row: ScoredSample, traces: Traces) -> dict[ClaimQuery, Claim]:
    """The claims that the contexts lack. A doubtful find gives way to a surer one in a sentence that they lack."""
    lost = {}
    for query, claim in open_claims(row).items():
        trace = traces.get(query) or ClaimTrace()
        surer = trace.source and (trace.confidence or 1) > claim.confidence and not _having(row.sample, trace)
        if surer or not (claim.supported or _overlooked_in(row.sample, trace)):
            lost[query] = claim
    return lost


def _overlooked_in(sample: Sample, trace: ClaimTrace | None) -> list[int]:
    """The contexts that have the very sentence that a claim was traced to, though the judge did not find it there."""
    return _having(sample, trace) if trace and trace.source and trace.source.verbatim else []


def _having(sample: Sample, trace: ClaimTrace) -> list[int]:
    sentence = letters_and_digits(trace.source.sentence) if trace.source else ""
    if len(sentence) <= 10:
        return []
    return [index for index, text in enumerate(sample.context_texts) if sentence in letters_and_digits(text)]


def _misled_by_noise(uses: Sequence[ContextUse]) -> bool:
    used = [use for use in uses if use.contribution]
    if not used:
        return buried(uses) is not None and mostly_irrelevant(uses)
    if any(use.holds_reference for use in used):
        return False
    return mostly_irrelevant(uses) or all(use.relevant is False for use in used)


def _retrieval_unknown(sample: Sample, uses: Sequence[ContextUse], unfaithful: bool) -> Attribution:
    """It is not known whether the contexts held the answer."""
    limit = Limit.UNJUDGED if sample.ground_truth else Limit.NO_REFERENCE
    nothing_relevant = all(use.relevant is False for use in uses) or _nothing_retrieved(sample)
    if unfaithful and nothing_relevant:
        candidates = (Cause.NOT_RETRIEVED, Cause.GENERATION_INVENTED)
        return Attribution(Cause.GENERATION_INVENTED, (Step.PROMPT_TO_REFUSE,), candidates, (limit,))
    if unfaithful:
        return Attribution(Cause.GENERATION_INVENTED, (Step.PROMPT_TO_QUOTE,))
    if nothing_relevant:
        return Attribution.ambiguous(Cause.NOT_RETRIEVED, UPSTREAM, limit)
    return Attribution.ambiguous(Cause.UNDETERMINED, (Cause.NOT_RETRIEVED, Cause.GENERATION_INCOMPLETE), limit)
