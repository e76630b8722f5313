"""The settings of the pre-check and its OCR."""

import sys
from functools import cache
from pathlib import Path
from unittest.mock import MagicMock

from benchmarks.office_files import add_slide, deck
from ragas_dagster.inputs.documents.precheck import precheck
from ragas_dagster.project import Project
from ragas_dagster.storage.cache import Cache
from tests.inputs.documents.made import picture, problems, text, write_pdf
from tests.project.settings.probes import ignores, shows, under, write

DOCUMENTS = {"documents": "documents"}
READER = """
from ragas_dagster.inputs.documents.readers.protocol import ExtractedPage, Extraction

class Own:
    fingerprint = "1"

    def read(self, path):
        return Extraction(pages=[ExtractedPage(text="{text}")])
"""


@cache
def _pdfs():
    pages = {"plain.pdf": [text(), text()], "pictured.pdf": [[text(), picture()]]}
    return {name: write_pdf(Path(name), *steps).read_bytes() for name, steps in pages.items()}


def _checked(ocr_pages=None):
    for name in ("documents/notes.md", "documents/notes.rst", "others/notes.md"):
        write(name, "Descale the boiler with vinegar.")
    for name, content in _pdfs().items():
        Path("documents", name).write_bytes(content)
    settings = Project.open().settings
    return precheck(settings.documents, settings, Cache(), ocr_pages)


@shows(under("precheck", min_chars_per_page=5000, ignore=["*.md"], readers={".rst": "text"}), DOCUMENTS)
@shows(under("precheck", min_image_share=0.9, max_file_megabytes=0.001, max_pages=1), DOCUMENTS)
@shows(under("precheck", max_page_inches=5, max_image_megapixels=0.1) | {"documents": "others"}, DOCUMENTS)
@shows({"precheck.reader_folder": "readers"}, DOCUMENTS | {"precheck.readers": {".rst": "own:Own"}})
def what_is_found_in_each_file(patch):
    write("own.py", READER.format(text="Short."))
    write("readers/own.py", READER.format(text="Somewhat longer."))
    return [(item.path, item.status, item.chars, problems(item)) for item in _checked(ocr_pages=0).documents]


@shows(under("precheck", loader_reads=["speaker_notes"], max_unpacked_megabytes=0.001, max_rows=1), DOCUMENTS)
def what_is_found_in_slides_and_rows(patch):
    write("documents/prices.csv", "Product,Price\nKettle,30\n")
    add_slide(presentation := deck(), "Welcome", notes="Smile.")
    presentation.save("documents/talk.pptx")
    settings = Project.open().settings
    return [item.problems for item in precheck(settings.documents, settings, Cache()).documents]


@shows(under("ocr", engine="easyocr", dpi=72, max_pages=0), DOCUMENTS)
@shows(under("ocr", languages=["ja"], model_folder="others"), DOCUMENTS | {"ocr.engine": "easyocr"})
@ignores(under("ocr", languages=["ja"], model_folder="others"), DOCUMENTS)
def what_the_ocr_libraries_are_given(patch):
    rapidocr, easyocr = MagicMock(), MagicMock()
    rapidocr.RapidOCR.return_value.return_value.boxes = None
    easyocr.Reader.return_value.detect.return_value = [[]], [[]]
    patch.setitem(sys.modules, "rapidocr", rapidocr)
    patch.setitem(sys.modules, "easyocr", easyocr)
    _checked()
    return [call.args[0].shape for call in rapidocr.RapidOCR.return_value.call_args_list], easyocr.Reader.call_args
