"""The citation marks of an answer, and the sentences that they stand for."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from ragas_dagster.core.findings import Citation, Claim, overlap
from ragas_dagster.core.records import Sample, Span
from ragas_dagster.language.text.prose import Sentence, read_prose
from ragas_dagster.language.text.prose.citations import ADDRESS, FILE, SOURCE
from ragas_dagster.language.text.prose.traced import without_code

_BRACKETS = re.compile(r"[\[【]([^\[\]【】\n]{1,200})[\]】](?![(:：])")
_LINK = re.compile(rf"(?<!!)\[([^\[\]\n]{{1,100}})\]({ADDRESS})")
_STATUS = re.compile("no[-_]context", re.I)
"""LightRAG's mark for an answer that has nothing to cite."""


@dataclass(frozen=True)
class Marks:
    """Those of one answer."""

    inline: dict[Span, tuple[Citation, ...]]
    """By the span of each sentence that has any."""
    apart: tuple[Citation, ...] = ()
    """Without those, what the system gave beside its text. They stand for the whole answer."""

    def __iter__(self) -> Iterator[Citation]:
        return iter(dict.fromkeys([*(mark for marks in self.inline.values() for mark in marks), *self.apart]))

    def of(self, claim: Claim, claims: Sequence[Claim]) -> list[Citation]:
        """Those of its sentence. Of a sentence in several claims, each has the marks up to the next, if any."""
        found = list(self.apart)
        for span, marks in self.inline.items():
            if overlap(span, claim.span):
                others = [other.span for other in claims if overlap(span, other.span) and other.span != claim.span]
                start = claim.span[0] if any(end <= claim.span[0] for _, end in others) else 0
                ends = [begin for begin, _ in others if begin >= claim.span[1]]
                found += [m for m in marks if start <= m.span[0] and all(m.span[0] < end for end in ends)] or marks
        return found


def read_marks(sample: Sample) -> Marks:
    ids = dict(_bracketed_ids(sample))
    inline: dict[Span, tuple[Citation, ...]] = {}
    leads: dict[str, tuple[Citation, ...]] = {}
    for sentence in _opened_by_marks(read_prose(judged_answer(sample)).sentences):
        own = [mark for read in sentence.citations for mark in ids.get(read.span) or _each_file(read)]
        # The items of a list rest on what its lead-in cites.
        marks = tuple(mark for mark in own if not _STATUS.fullmatch(mark.name or "")) or leads.get(sentence.lead, ())
        leads[sentence.text] = marks
        if marks:
            inline[sentence.span] = marks
    return Marks(inline, () if inline else tuple(map(_given_apart, sample.cited or ())))


def _opened_by_marks(sentences: Sequence[Sentence]) -> Sequence[Sentence]:
    """Where the first mark stands before the first sentence, each is for the sentence after it, if there is one."""
    marks = [mark for sentence in sentences for mark in sentence.citations]
    if not marks or marks[0].span[1] > sentences[0].span[0]:
        return sentences
    ends = [sentence.span[1] for sentence in sentences[:-1]]
    places = [bisect_left(ends, mark.span[1]) for mark in marks]
    return [
        replace(sentence, citations=tuple(mark for mark, place in zip(marks, places, strict=True) if place == number))
        for number, sentence in enumerate(sentences)
    ]


def judged_answer(sample: Sample) -> str:
    """The answer as a judge is given it.

    Only the sample's ids tell that [kb-17] is a mark, and a judge has none. So it is made a footnote of its own length.
    """
    answer = sample.answer or ""
    for (start, end), _ in _bracketed_ids(sample):
        mark = f"[^{re.sub(r'[][]', '_', answer[start + 2 : end - 1])}]" if end - start > 3 else "【0】"
        answer = answer[:start] + mark + answer[end:]
    return answer


def _bracketed_ids(sample: Sample) -> Iterator[tuple[Span, list[Citation]]]:
    """Brackets that hold the id or source of a context, or what differs from one only in its digits."""
    if "[" not in (answer := sample.answer or "") and "【" not in answer:
        return
    shapes = {_shape(name) for context in sample.contexts or () for name in (context.id, context.source) if name}
    for found in _BRACKETS.finditer(without_code(answer)) if shapes else ():
        names = [found[1]] if _shape(found[1]) in shapes else re.split("[,;，；、]", found[1])
        if any(_shape(name) in shapes for name in names) and not _is_read_as_a_mark(found[0]):
            yield found.span(), [Citation(span=found.span(), name=name.strip()) for name in names if name.strip()]
    # A link whose text says something stays text.
    for link in _LINK.finditer(without_code(answer)) if shapes else ():
        named = _shape(link[1]) in shapes or re.search(FILE, link[1], re.I)
        if (named or re.fullmatch(SOURCE, link[1], re.I)) and len(link[0]) < 200 and not _is_read_as_a_mark(link[0]):
            yield link.span(), [Citation(span=link.span(), name=link[1] if named else link[2][1:-1])]


def _shape(name: str) -> str:
    """The shape of a bare number is its length, but a year in brackets is no citation."""
    name = name.strip().casefold()
    if name.isdigit():
        return name if re.fullmatch(r"\d{1,3}|(?:19|20)\d\d", name) else "\0" * len(name)
    return re.sub(r"\d+", "\0", name)


@lru_cache(maxsize=4096)
def _is_read_as_a_mark(text: str) -> bool:
    return any(sentence.citations for sentence in read_prose(f"It is so. {text}").sentences)


def _each_file(mark: Citation) -> list[Citation]:
    """A comma may part two files, or a file from its page."""
    parts = [part.strip() for part in re.split("[,，、]", mark.name or "")]
    files = [mark.model_copy(update={"name": part}) for part in parts if re.search(FILE, part, re.I)]
    return files if len(files) > 1 and mark.number is None else [mark]


def _given_apart(cited: str) -> Citation:
    number = re.fullmatch(r"\[?([0-9]{1,3})\]?", cited.strip())
    return Citation(span=(0, 0), number=int(number[1])) if number else Citation(span=(0, 0), name=cited)
