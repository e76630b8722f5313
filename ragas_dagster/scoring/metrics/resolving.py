"""Which contexts a citation mark points at. How a system numbers them shows only in all its answers together."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import PurePosixPath
from urllib.parse import unquote

from ragas_dagster.core.findings import Citation, NotApplicable
from ragas_dagster.core.records import Sample
from ragas_dagster.project.settings.metrics import Numbering
from ragas_dagster.scoring.metrics.marks import Marks, read_marks

NEVER_CITES = NotApplicable(reason="no answer cites a source")
NO_NAMES = NotApplicable(reason="the answer cites by name, and no context has an id or a source")

_PLACE = re.compile(r"#.*|[,，:：\s(（]+(?:(?:pp?\.?|pages?|section|§) ?\d|第).*")
"""Where in a file: manual.pdf#page=2, or manual.pdf, page 12."""
_RAGFLOW = re.compile(r"##|\[ID:")
"""These marks count from 0."""
_WORDING: dict[Numbering, str] = {"from_1": "count from 1", "from_0": "count from 0", "ids": "stand for ids"}


class Resolver:
    """For the answers of one system. Nothing is read until it is asked for."""

    def __init__(self, samples: Sequence[Sample], numbering: Numbering | None = None) -> None:
        self._samples, self._given = samples, numbering
        self._marks: dict[object, Marks] = {}

    def marks(self, sample: Sample) -> Marks:
        key = (sample.answer, sample.cited, *((context.id, context.source) for context in sample.contexts or ()))
        if key not in self._marks:
            self._marks[key] = read_marks(sample)
        return self._marks[key]

    def contexts(self, mark: Citation, sample: Sample) -> frozenset[int]:
        """None for a mark that points at nothing, and every chunk of a document that it names."""
        return _by_name(mark, sample) or _by_number(mark, sample, self._given or self._inferred[0])

    def unresolvable(self, sample: Sample) -> bool:
        """Its marks may well be right, and there is nothing to tell that by."""
        nameless = bool(sample.contexts) and not any(context.id or context.source for context in sample.contexts or ())
        return nameless and {mark.number for mark in self.marks(sample)} == {None}

    @cached_property
    def obstacle(self) -> NotApplicable | None:
        """Why the system's citations cannot be measured at all."""
        found = NEVER_CITES
        for answer in (answer for sample in self._samples for answer in sample.answers):
            if any(self.marks(answer)):
                if not self.unresolvable(answer):
                    return None
                found = NO_NAMES
        return found

    @property
    def doubt(self) -> str | None:
        """What to tell the user if the numbers could be read in another way."""
        if self._given or not self._inferred[1]:
            return None
        taken, rival = self._inferred
        assert rival
        return (
            f"It is ambiguous whether the numbers in citations {_WORDING[taken]} or {_WORDING[rival]}. They were taken "
            f"to {_WORDING[taken]}. Set metrics.citation_numbers to from_1, from_0 or ids."
        )

    @cached_property
    def _inferred(self) -> tuple[Numbering, Numbering | None]:
        """The reading under which the fewest numbers point at nothing, and another that the marks leave open."""
        answers = [answer for sample in self._samples for answer in sample.answers]
        marks = [(mark, answer) for answer in answers for mark in self.marks(answer) if mark.number is not None]
        marks = [(mark, answer) for mark, answer in marks if not _by_name(mark, answer)]
        if any(_labelled(answer, _words(mark, answer).__contains__) for mark, answer in marks):
            return "ids", None
        order: list[Numbering] = ["from_1", "from_0", "ids"]
        if any(_RAGFLOW.match(answer.answer or "", mark.span[0]) for mark, answer in marks):
            order = ["from_0", "from_1", "ids"]
        read = {way: [_by_number(mark, answer, way) for mark, answer in marks] for way in order}
        missed = {way: {place for place, found in enumerate(read[way]) if not found} for way in order}
        taken = min(order, key=lambda way: len(missed[way]))
        rivals = [way for way in order if read[way] != read[taken] and not missed[taken] < missed[way]]
        # The best context is not the one that is cited least. Such a 0 may be a slip of a system that counts from 1.
        counts = Counter(mark.number for mark, _ in marks)
        if taken == "from_0" and 0 < counts.pop(0, 0) < min(counts.values(), default=0):
            rivals.append("from_1")
        return taken, next(iter(rivals), None)


def _by_number(mark: Citation, sample: Sample, numbering: Numbering) -> frozenset[int]:
    if mark.number is None:
        return frozenset()
    if numbering == "ids":
        return _labelled(sample, {str(mark.number), *_words(mark, sample)}.__contains__)
    place = mark.number - (numbering == "from_1")
    return frozenset([place] if 0 <= place < len(sample.contexts or ()) else [])


def _words(mark: Citation, sample: Sample) -> list[str]:
    """In [doc2], the word doc2 may be an id, and not the second context."""
    written = _folded((sample.answer or "")[slice(*mark.span)])
    return re.findall(rf"[^\W\d]+ ?0*{mark.number}(?!\d)", written)


def _by_name(mark: Citation, sample: Sample) -> frozenset[int]:
    """The contexts with that very name; or else with that file name, whatever the folder, page or extension."""
    if not mark.name:
        return frozenset()
    name = _folded(mark.name)
    file = _PLACE.sub("", name).strip("《》\"'“” ")
    return (
        _labelled(sample, name.__eq__)
        or _labelled(sample, lambda label: f"/{label}".endswith(f"/{file}") or file.endswith(f"/{label}"))
        or _labelled(sample, lambda label: file == PurePosixPath(label).stem)
    )


def _labelled(sample: Sample, fits: Callable[[str], bool]) -> frozenset[int]:
    labels = ((place, name) for place, item in enumerate(sample.contexts or ()) for name in (item.id, item.source))
    return frozenset(place for place, name in labels if name and fits(_folded(name)))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", unquote(name)).casefold().replace("\\", "/").strip()
