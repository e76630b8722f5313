"""The sample knowledge base as PDFs. A table becomes a picture on a page of its own, as in a careless export."""

import html
import re
import shutil
from pathlib import Path

import pymupdf

_STYLE = """
* {font-family: sans-serif} body {font-size: 11pt} h1 {font-size: 20pt} h2 {font-size: 13pt; margin-top: 14pt}
table {border-collapse: collapse; font-size: 14pt} td {border: 1px solid black; padding: 6pt 14pt}
"""
_MARGINS = (60, 60, -60, -60)
_TABLE = re.compile(r"(?:^\|.*\n)+", re.M)


def write_documents(sources: Path, folder: Path) -> None:
    folder.mkdir()
    for source in sorted(sources.glob("*.md")):
        if source.stem == "gift-cards":
            shutil.copy(source, folder)
        else:
            _write_pdf(source.read_text(encoding="utf-8"), folder / f"{source.stem}.pdf")


def _write_pdf(markdown: str, path: Path) -> None:
    with pymupdf.open() as document:
        blocks = map(html.escape, _TABLE.sub("", markdown).strip().split("\n\n"))
        _add_page(document, "".join(map(_block, blocks)))
        for table in _TABLE.findall(markdown):
            rows = ("".join(f"<td>{cell}</td>" for cell in line.strip("|").split("|")) for line in table.splitlines())
            with pymupdf.open() as scratch:
                drawn = _add_page(scratch, f"<table>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>")
                picture = drawn.get_pixmap(dpi=150, colorspace=pymupdf.csGRAY, clip=(0, 0, drawn.rect.width, 300))
            page = document.new_page()
            page.insert_image((0, 0, page.rect.width, 300), pixmap=picture)
        document.subset_fonts()
        document.save(path, garbage=4, deflate=True, no_new_id=True)


def _block(text: str) -> str:
    marks, _, title = text.partition(" ")
    return f"<h{len(marks)}>{title}</h{len(marks)}>" if set(marks) == {"#"} else f"<p>{text}</p>"


def _add_page(document: pymupdf.Document, body: str) -> pymupdf.Page:
    page: pymupdf.Page = document.new_page()
    page.insert_htmlbox(page.rect + _MARGINS, body, css=_STYLE)
    return page
