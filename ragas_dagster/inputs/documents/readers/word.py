"""The reader of Word files: a section for each heading."""

import re
from pathlib import Path
from typing import Any

from ragas_dagster.inputs.documents.readers.office import Element, Walk, attribute, children, parse, related, unpacked
from ragas_dagster.inputs.documents.readers.parts import Outline, Part
from ragas_dagster.inputs.documents.readers.protocol import Extraction
from ragas_dagster.inputs.documents.status import Place
from ragas_dagster.project.settings.documents import PrecheckSettings

_BODY_LEVEL = 9
"""Word's outline level for text that is no heading."""
_TYPED_HEADING = re.compile(r".{0,60}[^.。!！,，;；\s]\s*")


class WordReader:
    fingerprint = ""

    def __init__(self, settings: PrecheckSettings) -> None:
        self._limits = settings

    def read(self, path: Path) -> Extraction:
        import docx

        document = docx.Document(unpacked(path, self._limits))
        member, outline = document.part, Outline()
        blocks = list(children(document.element.body, "p", "tbl", "altChunk"))
        styles = {attribute(style, "styleId"): style for style in document.styles.element}
        levels = [_level(block, styles) for block in blocks]
        if all(level in (0, None) for level in levels):
            levels = [1 if level is None and _is_bold(at) else level for at, level in zip(blocks, levels, strict=True)]
        notes = _notes(member)
        for block, level in zip(blocks, levels, strict=True):
            if level is not None:
                outline.begin(level, Walk(member, Part(Place(kind="heading"))).text(block))
            outline.parts[-1].text.append(Walk(member, outline.parts[-1], notes).text(block))
        # Pictures in the margins are logos and watermarks, so only the text is taken.
        margins = (*related(member, "header"), *related(member, "footer"))
        lines = (Walk(margin, Part(Place(kind="heading"))).text(margin.element) for margin in margins)
        outline.parts[0].text += dict.fromkeys(lines)
        return outline.extraction()


def _level(block: Element, styles: dict[str | None, Element]) -> int | None:
    """0 for the title. Whatever the language of Word, the file has the English names of its own styles."""
    source, parent = block, attribute(block.find("{*}pPr/{*}pStyle"), "val")
    for _ in range(len(styles) + 1):  # Styles may be based on each other in a circle.
        if (level := attribute(source.find("{*}pPr/{*}outlineLvl"), "val")) is not None:
            return int(level) + 1 if int(level) < _BODY_LEVEL else None
        if named := re.fullmatch(r"title|heading (\d)", attribute(source.find("{*}name"), "val") or "", re.I):
            return int(named[1] or 0)
        if parent is None or parent not in styles:
            break
        source, parent = styles[parent], attribute(styles[parent].find("{*}basedOn"), "val")
    return None


def _is_bold(block: Element) -> bool:
    """Whether it is a short line all in bold, which is a heading to those who use no styles."""
    runs = [run for run in block.iterfind("{*}r") if run.text.strip()]
    marks = [run.find("{*}rPr/{*}b") for run in runs]
    bold = all(mark is not None and attribute(mark, "val") not in ("0", "false") for mark in marks)
    return bold and bool(_TYPED_HEADING.fullmatch("".join(run.text for run in runs)))


def _notes(member: Any) -> dict[tuple[str, str | None], Element]:
    return {
        (f"{kind}Reference", attribute(note, "id")): note
        for kind in ("footnote", "endnote", "comment")
        for notes in related(member, f"{kind}s")
        for note in parse(notes.blob)
    }
