"""Putting the parts of a file together as a reader walks it: slides, rows, and sections under their headings."""

from dataclasses import dataclass, field

from ragas_dagster.inputs.documents.readers.protocol import ExtractedPage, Extraction
from ragas_dagster.inputs.documents.status import Loss, Place, Problem

_LONGEST_NAME = 100


@dataclass
class Part:
    place: Place
    text: list[str] = field(default_factory=list)
    losses: list[Loss] = field(default_factory=list)
    pictures: list[bytes] = field(default_factory=list)

    def lose(self, problem: Problem, text: str) -> None:
        """Notes text that an ordinary loader does not get. An empty text box is no loss."""
        if text.strip():
            self.losses.append(Loss(problem=problem, text=_paragraphs(text)))

    def cannot_read(self, problem: Problem = Problem.UNREAD_OBJECT) -> None:
        self.losses.append(Loss(problem=problem))

    def page(self) -> ExtractedPage:
        text, losses = _paragraphs("".join(self.text)), tuple(dict.fromkeys(self.losses))
        return ExtractedPage(text=text, place=self.place, losses=losses, pictures=tuple(self.pictures))


class Outline:
    """A part for each heading, named by the headings that lead to it."""

    def __init__(self) -> None:
        self.parts = [Part(Place(kind="heading"))]
        self._trail: dict[int, str] = {}

    def begin(self, level: int, heading: str) -> None:
        if name := short_name(heading):
            self._trail = {above: text for above, text in self._trail.items() if above < level} | {level: name}
            self.parts.append(Part(Place(kind="heading", name=" > ".join(self._trail.values()))))

    def extraction(self) -> Extraction:
        first, *rest = (part.page() for part in self.parts)
        kept = first.text or first.losses or first.pictures or not rest
        return Extraction(pages=(first, *rest) if kept else tuple(rest))


def one_line(text: str) -> str:
    return " ".join(text.split())


def short_name(text: str) -> str:
    return one_line(text)[:_LONGEST_NAME]


def _paragraphs(text: str) -> str:
    """With an empty line between them, so that none is taken for the wrapped end of the one before."""
    return "\n\n".join(filter(None, map(one_line, text.split("\n"))))
