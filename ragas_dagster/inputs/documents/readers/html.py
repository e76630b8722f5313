"""The reader of web pages: a section for each heading. It runs no script and opens no other file or address."""

import re
from base64 import b64decode
from pathlib import Path
from urllib.parse import unquote

from lxml import etree

from ragas_dagster.inputs.documents.garbling import looks_garbled
from ragas_dagster.inputs.documents.readers.grid import Grid
from ragas_dagster.inputs.documents.readers.office import Element
from ragas_dagster.inputs.documents.readers.parts import Outline, one_line
from ragas_dagster.inputs.documents.readers.protocol import Extraction
from ragas_dagster.inputs.documents.readers.text import decoded
from ragas_dagster.inputs.documents.status import SPARSE_CHARS, Problem
from ragas_dagster.language.text.sentences import size

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = (
    *_HEADINGS,
    *"""address article aside blockquote br button caption dd details div dl dt figcaption figure footer form header hr
    li main nav noscript ol option p pre section summary table td text th title tr ul""".split(),
)
_PICTURE = re.compile(r"data:image/(?!svg)[\w.+-]+;base64,(.*)", re.S)
_SCRIPTS = "//script[not(@type) or @type='module' or contains(@type, 'javascript')]"
_CONTENT = "//body//text()[not(ancestor::noscript or ancestor::nav or ancestor::header or ancestor::footer)]"
_MOUNT_POINTS = "//body//*[(self::div and @id) or self::main or contains(name(), '-')][not(normalize-space())]"
_PLACEHOLDER_SIZE = 30
"""Enough for "Loading, please wait"."""
_WIDEST_CELL = 1000


class HtmlReader:
    fingerprint = ""

    def read(self, path: Path) -> Extraction:
        parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
        # The parser would drop whatever follows an early end tag, which browsers show.
        source = re.sub(r"(?i)</(?:body|html)\s*>", "", decoded(path))
        root, outline = etree.fromstring(source.encode(), parser), Outline()
        if root is None:
            return outline.extraction()
        scripted = bool(root.xpath(_SCRIPTS))
        etree.strip_elements(root, "script", "style", "template", "iframe", "del", with_tail=False)
        if scripted and _is_shell(root):
            outline.parts[0].cannot_read(Problem.NEEDS_JAVASCRIPT)
        _set_lines(root)
        if parser.error_log.filter_from_fatals() or looks_garbled("".join(root.itertext()), prose=False):
            outline.parts[0].cannot_read(Problem.DAMAGED)
        _walk(root, outline)
        return outline.extraction()


def _is_shell(root: Element) -> bool:
    """Whether it has next to no text of its own, or little text and an empty place for a script to fill."""
    shown = size(one_line("".join(root.xpath(_CONTENT))))
    return shown < _PLACEHOLDER_SIZE or (shown < SPARSE_CHARS and bool(root.xpath(_MOUNT_POINTS)))


def _set_lines(root: Element) -> None:
    """Line ends go where a browser shows them: around blocks, and not where the source has them."""
    preformatted = {inner for block in root.iter("pre") for inner in block.iter()}
    for element in root.iter():
        edge = "\n" * (element.tag in _BLOCKS)
        raised = "^" * (element.tag == "sup" and (element.text or "")[:1].isdigit())  # Or 24¹ would read as 241.
        element.text = edge + raised + _spaced(element.text, keep=element in preformatted)
        element.tail = edge + _spaced(element.tail, keep=element.getparent() in preformatted)


def _spaced(text: str | None, *, keep: bool) -> str:
    """lxml reads control characters, and refuses to be given them."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\ufffe\uffff]" if keep else r"[\x00-\x1f\ufffe\uffff]", " ", text or "")


def _walk(root: Element, outline: Outline) -> None:
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if event == "start" and element.tag in _HEADINGS:
            outline.begin(int(element.tag[1]), "".join(element.itertext()).strip().strip("¶#"))
        part = outline.parts[-1]
        if event == "end":
            part.text.append(element.tail or "")
        elif _is_data_table(element):
            walk.skip_subtree()
            part.text += ["".join(caption.itertext()) for caption in element.iter("caption")]
            part.text.append(_grid(element).as_text(part))
            part.pictures += [picture for image in element.iter("img") for picture in _embedded(image)]
        else:
            part.text.append(element.text or "")
            part.pictures += _embedded(element)


def _is_data_table(element: Element) -> bool:
    """One that holds headings or tables, or text outside its cells, only lays out the page."""
    if element.tag != "table" or any(True for _ in element.iterdescendants("table", *_HEADINGS)):
        return False
    cells = element.xpath("caption | tr/td | tr/th | */tr/td | */tr/th")
    return sum(map(_letters, cells)) == _letters(element)


def _letters(element: Element) -> int:
    return len("".join("".join(element.itertext()).split()))


def _embedded(element: Element) -> list[bytes]:
    found = _PICTURE.match(element.get("src", "")) if element.tag == "img" else None
    digits = re.sub(r"[^A-Za-z0-9+/]", "", unquote(found[1])) if found else ""
    return [b64decode(digits + "A" * (-len(digits) % 4))] if digits else []


def _grid(table: Element) -> Grid:
    grid = Grid()
    filled_until: dict[int, int] = {}
    for row, cells in enumerate(table.iter("tr")):
        column = 0
        for cell in cells.iter("td", "th"):
            while filled_until.get(column, 0) > row:
                column += 1
            height, width = _span(cell, "rowspan"), _span(cell, "colspan")
            grid.put(row, column, "".join(cell.itertext()))
            grid.merge(row, column, height, width)
            filled_until |= dict.fromkeys(range(column, column + width), row + height) if height > 1 else {}
            column += width
    return grid


def _span(cell: Element, name: str) -> int:
    written = re.match(r"\s*([1-9][0-9]{0,5})", cell.get(name, ""))
    return min(int(written[1]), _WIDEST_CELL) if written else 1
