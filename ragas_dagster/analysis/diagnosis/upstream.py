"""Why the contexts lack an answer: the documents do not have it, no indexer can read it, or retrieval missed it."""

from collections.abc import Sequence

from ragas_dagster.analysis.diagnosis.doubt import least
from ragas_dagster.analysis.diagnosis.taxonomy import UPSTREAM, Attribution, Cause, Limit, Step
from ragas_dagster.analysis.diagnosis.tracing import ClaimTrace, Excerpt
from ragas_dagster.core.records import Sample
from ragas_dagster.inputs.documents.corpus import Corpus
from ragas_dagster.inputs.documents.readers import DEFAULT_READERS
from ragas_dagster.inputs.documents.status import Problem
from ragas_dagster.inputs.documents.text_layer import letters_and_digits
from ragas_dagster.language.text.sentences import size
from ragas_dagster.language.text.terms import is_chinese

_NEARBY_LETTERS, _SHORT_CHUNK = 400, 100
_STEP_FOR_PROBLEM = {
    Problem.POOR_SCAN: Step.RESCAN,
    Problem.GARBLED_TEXT: Step.RE_EXPORT,
    Problem.TEXT_AS_CURVES: Step.RE_EXPORT,
}


def traced(sample: Sample, traces: Sequence[ClaimTrace], corpus: Corpus) -> Attribution:
    """The cause that lost the most claims; of equals, one that names a page."""
    sources = [trace.source for trace in traces if trace.source]
    if len(sources) < len(traces) / 2:
        return _not_found(sample, corpus, [trace for trace in traces if not trace.source])
    hidden = sum(source.page.hidden for source in sources) >= len(sources) / 2
    sources.sort(key=lambda source: source.page.hidden != hidden)
    places = tuple(dict.fromkeys(source.location(corpus) for source in sources))
    confidence = next(trace.confidence for trace in traces if trace.source is sources[0])
    if not hidden:
        first = [Step.REMOVE_OLD_VERSION] * _old_version_retrieved(sample, places[0].path, corpus)
        first += [Step.UNMERGE] * (Problem.MERGED_HEADER in places[0].problems)
        steps = (*first, _retrieval_step(sample, sources[0], corpus), Step.RAISE_K)
        return Attribution(Cause.RETRIEVAL_MISSED, steps, locations=places, confidence=confidence)
    repairs = [step for problem, step in _STEP_FOR_PROBLEM.items() if problem in places[0].problems]
    steps = (*repairs[:1], Step.OCR_BEFORE_INDEXING) if places[0].ocr else (Step.LOAD_ALL_TEXT,)
    return Attribution(Cause.DOCUMENT_UNREADABLE, steps, locations=places, confidence=confidence)


def by_ids(missed: Sequence[str], corpus: Corpus | None) -> Attribution:
    """From the reference ids that no context has, where no passage was found."""
    ids, retrieval = tuple(missed), (Step.CHECK_IDS_INDEXED, Step.RAISE_K)
    files = [file for name in missed if corpus and (file := corpus.file_named(name))]
    if len(files) == len(ids) and not any(sum(file.chars) for file in files):
        step = Step.MEND_FILES if files[0].partly_unread else Step.OCR_BEFORE_INDEXING
        return Attribution(Cause.DOCUMENT_UNREADABLE, (step,), missed_ids=ids)
    if corpus and not files and all(map(_is_file_name, ids)):
        return Attribution(Cause.NOT_IN_CORPUS, (Step.ADD_DOCUMENTS,), missed_ids=ids)
    if any(page.lost_lines or page.partly_unread or page.waiting for file in files for page in file.noted):
        candidates = (Cause.DOCUMENT_UNREADABLE, Cause.RETRIEVAL_MISSED)
        return Attribution(Cause.RETRIEVAL_MISSED, retrieval, candidates, (Limit.PARTLY_INDEXED,), missed_ids=ids)
    return Attribution(Cause.RETRIEVAL_MISSED, retrieval, missed_ids=ids)


def _is_file_name(name: str) -> bool:
    return "://" not in name and name.partition("#")[0].lower().endswith(tuple(DEFAULT_READERS))


def _not_found(sample: Sample, corpus: Corpus, traces: Sequence[ClaimTrace]) -> Attribution:
    """The reference is called absent only if the search could have found it."""
    languages = {is_chinese(text) for text in sample.context_texts if text.strip()}
    other_language = languages == {not is_chinese(f"{sample.question} {sample.ground_truth}")}
    unjudged = any(trace.unjudged for trace in traces)
    doubts = {
        Limit.OCR_INCOMPLETE: corpus.checked.waiting,
        Limit.UNREAD_DOCUMENTS: corpus.unread,
        Limit.OTHER_LANGUAGE: other_language,
        Limit.UNJUDGED: unjudged,
    }
    if not (limits := [limit for limit, holds in doubts.items() if holds]):
        confidence = least(*(trace.confidence for trace in traces))
        return Attribution(Cause.NOT_IN_CORPUS, (Step.ADD_DOCUMENTS,), confidence=confidence)
    # A system may read a format that has no reader here.
    foreign = corpus.checked.skipped or any(Problem.OLD_FORMAT in item.problems for item in corpus.checked.documents)
    candidates = UPSTREAM if other_language or unjudged or foreign else (Cause.DOCUMENT_UNREADABLE, Cause.NOT_IN_CORPUS)
    return Attribution.ambiguous(Cause.NOT_RETRIEVED, candidates, *limits)


def _old_version_retrieved(sample: Sample, path: str, corpus: Corpus) -> bool:
    """Whether the contexts have a sentence as a near-duplicate of the file gives it, with another value."""
    pairs = (pair for conflict in corpus.checked.conflicts if path in conflict.paths for pair in conflict.differences)
    rivals = [letters_and_digits(quote.text) for pair in pairs for quote in pair if quote.path != path]
    return any(rival in letters_and_digits(text) for rival in rivals for text in sample.context_texts)


def _retrieval_step(sample: Sample, source: Excerpt, corpus: Corpus) -> Step:
    """Chunking, if the contexts are scraps or stop beside the answer; else it depends on whether keywords find it."""
    page = letters_and_digits(source.page.text)
    at = page.find(letters_and_digits(source.sentence))
    nearby = page[max(0, at - _NEARBY_LETTERS // 2) : at + _NEARBY_LETTERS] if at >= 0 else ""
    ends = (end for text in map(letters_and_digits, sample.context_texts) for end in (text[:30], text[-30:]))
    scraps = sample.contexts and max(map(size, sample.context_texts)) < _SHORT_CHUNK
    if scraps or any(len(end) > 8 and end in nearby for end in ends):
        return Step.CHECK_CHUNKING
    by_keywords = corpus.search(sample.question, max(3, len(sample.context_texts)))
    return Step.HYBRID_SEARCH if any(hit.text == source.page.text for hit in by_keywords) else Step.REWRITE_QUERIES
