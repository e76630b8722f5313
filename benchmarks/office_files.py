"""Writes Word, PowerPoint, Excel and HTML files with text in the places that loaders miss, for tests and benchmarks."""

import base64
import html
import io
from typing import Any

import docx
import pptx
import pymupdf
from docx.oxml import parse_xml
from pptx.util import Inches

_TEXT_BOX = """
<w:r xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:v="urn:schemas-microsoft-com:vml"
     xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"
     xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"><mc:AlternateContent>
  <mc:Choice Requires="wps"><w:drawing><wps:wsp><wps:txbx>{content}</wps:txbx></wps:wsp></w:drawing></mc:Choice>
  <mc:Fallback><w:pict><v:shape><v:textbox>{content}</v:textbox></v:shape></w:pict></mc:Fallback>
</mc:AlternateContent></w:r>"""


def png(text: str) -> bytes:
    """A picture of the text."""
    page = pymupdf.open().new_page(width=460, height=800)
    spare, _ = page.insert_htmlbox((8, 8, 452, 792), html.escape(text), css="* {font: 12pt sans-serif}")
    return page.get_pixmap(dpi=130, clip=(0, 0, 460, 800 - spare), colorspace=pymupdf.csGRAY).tobytes("png")


def img(picture: bytes) -> str:
    return f'<img src="data:image/png;base64,{base64.b64encode(picture).decode()}">'


def word(*sections: tuple[str, str]) -> Any:
    """A document with a heading and a paragraph for each section."""
    document = docx.Document()
    for heading, text in sections:
        document.add_heading(heading)
        document.add_paragraph(text)
    return document


def add_text_box(document: Any, text: str) -> None:
    """Twice, as Word writes it: once for itself, and once for older programs."""
    content = f"<w:txbxContent><w:p><w:r><w:t>{html.escape(text)}</w:t></w:r></w:p></w:txbxContent>"
    document.add_paragraph()._p.append(parse_xml(_TEXT_BOX.format(content=content)))


def deck(*slides: tuple[str, str]) -> Any:
    presentation = pptx.Presentation()
    for title, text in slides:
        add_slide(presentation, title, text)
    return presentation


def add_slide(presentation: Any, title: str, text: str = "", notes: str = "", picture: bytes = b"") -> Any:
    slide = presentation.slides.add_slide(presentation.slide_layouts[1])
    slide.shapes.title.text, slide.placeholders[1].text = title, text
    if notes:
        slide.notes_slide.notes_text_frame.text = notes
    if picture:
        slide.shapes.add_picture(io.BytesIO(picture), Inches(1), Inches(3))
    return slide
