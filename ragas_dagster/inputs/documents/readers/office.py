"""What Word, PowerPoint and Excel files share: the zip archive, and the XML of paragraphs, tables and drawings."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lxml import etree

from ragas_dagster.inputs.documents.readers.grid import Grid
from ragas_dagster.inputs.documents.readers.parts import Part
from ragas_dagster.inputs.documents.readers.protocol import Extraction
from ragas_dagster.inputs.documents.status import Problem, UnreadableError
from ragas_dagster.project.settings.documents import PrecheckSettings

Element = Any
"""An lxml element."""

RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
"""How a file of Office 97-2003 begins, and the wrapper around an encrypted file of later versions."""
_OLD_FORMAT = "it is in a format of Office 97-2003 or WPS"
_SIGNS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOT_SHOWN = ("Fallback", "del", "moveFrom", "pPr", "rt", "extLst")
"""A second copy for old programs, tracked deletions, tab stops and bullets, phonetic guides, and picture effects."""


class OldOfficeReader:
    """Gives the files that no kept library reads their reason."""

    fingerprint = ""

    def read(self, path: Path) -> Extraction:
        raise UnreadableError(Problem.OLD_FORMAT, _OLD_FORMAT)


def unpacked(path: Path, limits: PrecheckSettings) -> io.BytesIO:
    """The same archive without compression, so that no library expands it past the sizes that were checked here."""
    with path.open("rb") as file:
        if file.read(len(_COMPOUND_FILE)) == _COMPOUND_FILE:
            if "EncryptedPackage".encode("utf-16-le") in file.read():
                raise UnreadableError(Problem.LOCKED, "it is locked with a password")
            raise UnreadableError(Problem.OLD_FORMAT, f"{_OLD_FORMAT}, under a newer name")
    plain = io.BytesIO()
    try:
        with zipfile.ZipFile(path) as archive, zipfile.ZipFile(plain, "w") as copy:
            members = {member.filename: member for member in archive.infolist()}
            check_unpacked(sum(member.file_size for member in members.values()), limits)
            if "[Content_Types].xml" not in members or any(
                member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members.values()
            ):
                raise UnreadableError(Problem.BROKEN, "it is an archive, and not an Office file")
            for name, member in members.items():
                copy.writestr(name, archive.open(member).read(member.file_size + 1))
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise UnreadableError(Problem.BROKEN, "it was cut short, is damaged, or is not an Office file") from error
    return plain


def check_unpacked(size: int, limits: PrecheckSettings) -> None:
    if size > limits.max_unpacked_megabytes * 1e6:
        limit = f"precheck.max_unpacked_megabytes is {limits.max_unpacked_megabytes:g}"
        raise UnreadableError(Problem.OVER_LIMIT, f"it expands to {size / 1e6:,.1f} MB or more, and {limit}")


def parse(xml: bytes) -> Element:
    return etree.fromstring(xml, etree.XMLParser(resolve_entities=False))


def name_of(element: Element) -> str:
    """Without its namespace: Word and the drawings of all three programs use the same names."""
    return str(element.tag).rpartition("}")[2]


def attribute(element: Element | None, name: str) -> str | None:
    pairs = () if element is None else element.items()
    return next((value for key, value in pairs if key.rpartition("}")[2] == name), None)


def children(element: Element, *names: str) -> Iterator[Element]:
    """Also those that a content control wraps."""
    for child in element:
        if name_of(child) in names:
            yield child
        elif name_of(child) in ("sdt", "sdtContent", "customXml"):
            yield from children(child, *names)


def related(member: Any, kind: str) -> list[Any]:
    """The members of the archive that `member` refers to as `kind`, such as "footnotes"."""
    links = (link for link in member.rels.values() if not link.is_external)
    return [link.target_part for link in links if link.reltype.endswith(f"/{kind}")]


class Walk:
    """Reads the XML of one member of the archive. What a loader would skip goes to `part`, and not into the text."""

    def __init__(self, member: Any, part: Part, notes: dict[tuple[str, str | None], Element] | None = None) -> None:
        """`notes` are footnotes and comments, by the name of their mark and their id."""
        self._member, self._part, self._notes = member, part, notes or {}

    def text(self, element: Element) -> str:
        match name := name_of(element):
            case "t":
                return element.text or ""
            case "p":
                return self._within(element) + "\n"
            case "tbl":
                return self._table(element).as_text(self._part)
            case "fld" if element.get("type") == "slidenum":
                pass
            case "txbxContent":
                self._part.lose(Problem.TEXT_BOX, self._within(element))
            case "footnoteReference" | "endnoteReference" | "commentReference":
                note = self._notes.pop((name, attribute(element, "id")), ())
                self._part.lose(Problem.SIDE_NOTE, "\n".join(_plain(paragraph) for paragraph in note))
            case "blip" | "imagedata":
                self._part.pictures += self._linked(element, "embed", "id")
            case "chart" | "relIds":
                for xml in self._linked(element, "id", "dm"):
                    self._part.lose(Problem.DIAGRAM, "\n".join(_diagram_lines(parse(xml))))
            case "oleObj" | "OLEObject" | "altChunk":
                self._part.cannot_read()
            case _ if name not in _NOT_SHOWN:
                return _SIGNS.get(name) or self._within(element)
        return ""

    def _within(self, element: Element) -> str:
        return "".join(map(self.text, element))

    def _linked(self, element: Element, *attributes: str) -> list[bytes]:
        """Nothing outside the file is opened."""
        links = (self._member.rels.get(element.get(RELATION + name, "")) for name in attributes)
        return [link.target_part.blob for link in links if link and not link.is_external]

    def _table(self, table: Element) -> Grid:
        """Word leaves out the cells that a wide one covers. PowerPoint keeps them, empty."""
        grid = Grid()
        tops: dict[int, int] = {}
        for row, cells in enumerate(children(table, "tr")):
            column = int(attribute(cells.find("{*}trPr/{*}gridBefore"), "val") or 0)
            for cell in children(cells, "tc"):
                width = int(attribute(cell.find("{*}tcPr/{*}gridSpan"), "val") or 1)
                down = cell.find("{*}tcPr/{*}vMerge")
                if down is None or attribute(down, "val") == "restart":
                    tops[column] = row
                top = tops.get(column, row)
                grid.put(row, column, self._within(cell))
                grid.merge(top, column, int(cell.get("rowSpan", row - top + 1)), int(cell.get("gridSpan", width)))
                column += width
        return grid


def _plain(element: Element) -> str:
    return "".join(text.text or "" for text in element.iter("{*}t"))


def _diagram_lines(root: Element) -> Iterator[str]:
    """The labels of a chart or of SmartArt, and each value of a chart with its series and category."""
    yield from map(_plain, root.iter("{*}p"))
    for series in root.iter("{*}ser"):
        name = series.findtext("{*}tx//{*}v", "")
        categories = {point.get("idx"): point.findtext("{*}v") for point in series.iterfind("{*}cat//{*}pt")}
        for point in (*series.iterfind("{*}val//{*}pt"), *series.iterfind("{*}yVal//{*}pt")):
            yield f"{name} {categories.get(point.get('idx'), '')}: {point.findtext('{*}v')}"
