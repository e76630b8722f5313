"""Word, PowerPoint, Excel, CSV, HTML and image files. The text is model-written."""

import csv
import io
import struct
import zipfile
from datetime import date

import pytest
import xlsxwriter
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from PIL import Image, ImageOps
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

from benchmarks.office_files import add_slide, add_text_box, deck, img, png, word
from ragas_dagster.inputs.documents.pdf import thumbnail
from ragas_dagster.inputs.documents.pictures import as_shown, for_ocr
from ragas_dagster.inputs.documents.readers import make_readers
from ragas_dagster.inputs.documents.remedies import place_name
from ragas_dagster.project.settings import Settings
from ragas_dagster.project.settings.documents import PrecheckSettings
from ragas_dagster.storage.cache import Cache
from tests.inputs.documents.made import PROSE, WARRANTY, check

TABLE = [["Product", "2025", ""], ["", "Price", "Stock"], ["Kettle", "30", "7"], ["", "35", "2"]]
ROWS = ["Product: Kettle, 2025 Price: 30, 2025 Stock: 7", "Product: Kettle, 2025 Price: 35, 2025 Stock: 2"]
MERGES = [(0, 0, 1, 0), (0, 1, 0, 2), (2, 0, 3, 0)]


def read(path, **limits):
    return make_readers(PrecheckSettings(**limits))[path.suffix].read(path).pages


def texts(path):
    return [(place_name(number, page.place), page.text) for number, page in enumerate(read(path), 1)]


def losses(path):
    return [(place_name(1, page.place), loss.problem, loss.text) for page in read(path) for loss in page.losses]


def saved(document, path):
    document.save(path)
    return path


def written(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def only(path, **options):
    (document,) = check(path, **options).documents
    return document


def test_word_is_cut_at_its_headings_and_read_as_it_is_shown(tmp_path):
    document = word(("Kettle", "It boils."))
    document.styles.add_style("章节", 1).base_style = document.styles["Heading 2"]
    document.add_paragraph("Warranty", "章节")
    tracked = "<w:del><w:r><w:delText>24</w:delText></w:r></w:del><w:ins><w:r><w:t>36 months</w:t></w:r></w:ins>"
    control = f"<w:sdt {nsdecls('w')}><w:sdtContent><w:p>{tracked}</w:p></w:sdtContent></w:sdt>"
    document.element.body[-1].addprevious(parse_xml(control))
    add_text_box(document, "Keep the receipt.")
    document.add_heading("Toaster")
    document.add_comment(document.add_paragraph("It browns.").runs, "Only bread.")
    document.sections[0].footer.paragraphs[0].text = "Call 555 0100."
    path = saved(document, tmp_path / "a.docx")
    assert texts(path) == [
        ("", "Call 555 0100."),
        ("under “Kettle”", "Kettle\n\nIt boils."),
        ("under “Kettle > Warranty”", "Warranty\n\n36 months"),
        ("under “Toaster”", "Toaster\n\nIt browns."),
    ]
    assert losses(path) == [
        ("under “Kettle > Warranty”", "text_box", "Keep the receipt."),
        ("under “Toaster”", "side_note", "Only bread."),
    ]


def test_bold_lines_are_the_headings_of_a_document_without_styles(tmp_path):
    document = word()
    for line, bold in (("退货", True), ("七天内可退。", False), ("Never after that.", True)):
        document.add_paragraph().add_run(line).bold = bold
    assert [place for place, _ in texts(saved(document, tmp_path / "a.docx"))] == ["under “退货”"]


def test_slides_give_their_groups_and_lose_their_notes_and_charts(tmp_path):
    presentation = deck(("Welcome", "Hello."))
    slide = add_slide(presentation, "Sales", notes="Mention the recall.")
    slide.shapes.add_group_shape().shapes.add_textbox(0, 0, 9, 9).text = "Up again"
    data = CategoryChartData()
    data.categories = ["North", "South"]
    data.add_series("Kettles", [120, 80])
    slide.shapes.add_chart(XL_CHART_TYPE.PIE, 0, 0, 9, 9, data)
    path = saved(presentation, tmp_path / "a.pptx")
    assert texts(path) == [("slide 1", "Welcome\n\nHello."), ("slide 2", "Sales\n\nUp again")]
    assert losses(path) == [
        ("slide 2", "diagram", "Kettles North: 120\n\nKettles South: 80"),
        ("slide 2", "speaker_notes", "Mention the recall."),
    ]
    assert only(path).reason == "slide 2: text in the speaker notes; slide 2: text in a chart or a diagram"
    told = {"loader_reads": ["speaker_notes", "diagram"]}
    assert (only(path, precheck=told).status, "recall" in read(path, **told)[1].text) == ("ok", True)


def _office_table(path):
    document = word() if path.suffix == ".docx" else deck(("", ""))
    table = document.add_table(4, 3) if path.suffix == ".docx" else None
    table = table or document.slides[0].shapes.add_table(4, 3, 0, 0, 90, 90).table
    for top, left, bottom, right in MERGES:
        table.cell(top, left).merge(table.cell(bottom, right))
    for row, column, text in ((r, c, text) for r, cells in enumerate(TABLE) for c, text in enumerate(cells) if text):
        table.cell(row, column).text = text
    document.save(path)


def _excel_table(path):
    book = Workbook()
    for cells in TABLE:
        book.active.append(cells)
    for top, left, bottom, right in MERGES:
        book.active.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    book.save(path)


def _html_table(path):
    rows = "<th rowspan=2>Product<th colspan=2>2025<tr><th>Price<th>Stock<tr><td rowspan=2>Kettle<td>30<td>7"
    path.write_text(f"<table><tr>{rows}<tr><td>35<td>2</table>")


@pytest.mark.parametrize(
    ("name", "write"),
    [("a.docx", _office_table), ("a.pptx", _office_table), ("a.xlsx", _excel_table), ("a.html", _html_table)],
)
def test_merged_headers_are_spelled_out_and_reported_in_every_format(tmp_path, name, write):
    write(path := tmp_path / name)
    assert [line for _, text in texts(path) for line in text.split("\n\n")][-2:] == ROWS
    assert (only(path).status, only(path).problems) == ("high_risk", ("merged_header",))


def test_struck_and_raised_digits_do_not_join_a_number(tmp_path):
    page = written(tmp_path / "a.html", "<p>It lasts <del>12</del>24<sup>1</sup> months.</p>")
    assert texts(page) == [("", "It lasts 24^1 months.")]


def test_excel_rows_have_their_sheet_their_number_and_their_signs(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "a.xlsx") as book:
        book.add_worksheet("Empty")
        sheet = book.add_worksheet("价格")
        sheet.merge_range("B2:E2", "Price list")
        sheet.write_row("B4", ["Product", "Price", "Discount", "From"])
        for column, (value, form) in enumerate([("Kettle", "@"), (30, '"$"0.00'), (0.07, "0%")], 1):
            sheet.write(4, column, value, book.add_format({"num_format": form}))
        sheet.write("E5", date(2025, 3, 1), book.add_format({"num_format": "d mmm yy"}))
        sheet.write_comment("B5", "Sold out.")
        sheet.insert_textbox("B9", "Prices include tax.")
        sheet.write_row("B12", ["Shop", "Staff"])
        sheet.write_row("B13", ["Leeds", 4])
    found = dict(texts(path))
    assert found["sheet “价格”, row 5"] == "Product: Kettle, Price: $30, Discount: 7%, From: 2025-03-01"
    assert found["sheet “价格”, row 13"] == "Shop: Leeds, Staff: 4"
    assert losses(path) == [
        ("sheet “价格”, row 5", "side_note", "Sold out."),
        ("sheet “价格”, row 9", "text_box", "Prices include tax."),
    ]


def test_a_formula_without_its_result_is_a_gap(tmp_path):
    book = Workbook()
    book.active.append(["Total", "=1+2"])
    document = only(saved(book, tmp_path / "a.xlsx"))
    assert (document.status, document.problems, document.partly_unread) == ("high_risk", ("uncalculated",), True)


@pytest.mark.parametrize(
    ("delimiter", "encoding", "start"),
    [(",", "utf-8", ""), (";", "utf-8-sig", ""), ("\t", "utf-16", ""), (",", "gbk", ""), (":", "utf-8", "sep=:\r\n")],
)
def test_a_csv_file_reads_the_same_however_it_was_saved(tmp_path, delimiter, encoding, start):
    rows = [["产品", "说明"], ["台灯", "质保期为三年,\n自购买之日起计算"], [], ["水壶", "a, b, c"]]
    csv.writer(content := io.StringIO(), delimiter=delimiter).writerows(rows)
    assert texts(written(tmp_path / "a.csv", (start + content.getvalue()).encode(encoding)))[1:] == [
        ("row 2", "产品: 台灯, 说明: 质保期为三年, 自购买之日起计算"),
        ("row 4", "产品: 水壶, 说明: a, b, c"),
    ]


def test_a_row_of_values_is_not_taken_for_a_header(tmp_path):
    path = written(tmp_path / "a.csv", "Warranty,36 months\nColour,red\nWeight,2 kg\n")
    assert [text for _, text in texts(path)] == ["Warranty, 36 months", "Colour, red", "Weight, 2 kg"]


def test_a_web_page_is_read_as_a_browser_shows_it(tmp_path):
    page = """<?xml version="1.0" encoding="utf-8"?><title>Shop</title><style>p {color: red}</style>
    <table><tr><td><h1>Kettle<a href="#k">¶</a></h1><p>It <b>bo</b>ils
    fast &amp; <!-- not -->well.<script>track()</script><br>Truly.<h2>Care</h2><ul><li>Rinse<li>Dry</ul></table>
    </html><pre>a\nb</pre>"""
    assert texts(written(tmp_path / "a.html", page)) == [
        ("", "Shop"),
        ("under “Kettle”", "Kettle¶\n\nIt boils fast & well.\n\nTruly."),
        ("under “Kettle > Care”", "Care\n\nRinse\n\nDry\n\na\n\nb"),
    ]


@pytest.mark.parametrize(
    ("body", "problems"),
    [
        (
            "<noscript>You need to enable JavaScript to run this app.</noscript><div id=root></div>",
            ["needs_javascript"],
        ),
        ("<h1>The help centre of the kettle shop</h1><app-root></app-root>", ["needs_javascript"]),
        ("<p>Loading…</p>", ["needs_javascript"]),
        (f"<p>{WARRANTY}</p>", []),
        (f"<p>{PROSE}</p><div id=chat></div>", []),
    ],
)
def test_a_page_that_is_empty_without_javascript_is_named(tmp_path, body, problems):
    document = only(written(tmp_path / "a.html", f"<body>{body}<script src=app.js></script></body>"))
    assert ([*document.problems], document.partly_unread) == (problems, bool(problems))


PIECES = ["<table>", "</table>", "<tr>", "<td colspan=2>", "<td rowspan=x>", "<td rowspan=3>", "<th>", "<h2>", "</h2>"]
PIECES += ["<p>", "<pre>", "</body>", "<caption>", "<img src='data:image/png;base64,A'>", "\x0c", None, None, None]


@settings(max_examples=60)
@example(["<table>", "<tr>", "<th>", None, "</th>", None])
@given(st.lists(st.sampled_from(PIECES), max_size=25))
def test_no_word_of_a_web_page_is_dropped(tmp_path_factory, pieces):
    page = "".join(piece or f" word{at}x " for at, piece in enumerate(pieces))
    found = " ".join(text for _, text in texts(written(tmp_path_factory.getbasetemp() / "any.html", page)))
    assert [at for at, piece in enumerate(pieces) if not piece and f"word{at}x" not in found] == []


def test_text_in_a_picture_is_found_in_every_format(tmp_path):
    picture = png(WARRANTY)
    document = word(("Terms", PROSE))
    document.add_picture(io.BytesIO(picture))
    document.save(tmp_path / "a.docx")
    add_slide(presentation := deck(("Welcome", "")), "Terms", picture=picture)
    presentation.save(tmp_path / "a.pptx")
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        book.add_worksheet("Terms").insert_image("A3", "a.png", {"image_data": io.BytesIO(picture)})
    written(tmp_path / "a.html", f"<h1>Terms</h1>{img(picture)}")
    written(tmp_path / "a.png", picture)
    page = Image.open(io.BytesIO(picture))
    Image.new("L", page.size, "white").save(tmp_path / "a.tiff", save_all=True, append_images=[page])
    cache = Cache()
    assert len(check(tmp_path, cache, ocr_pages=0).waiting) == 7
    checked = check(tmp_path, cache)
    in_image, image_only = "an image holds text that the text layer lacks", "an image with no text layer"
    assert {item.path: item.reason for item in checked.documents} == {
        "a.docx": f"under “Terms”: {in_image}",
        "a.html": f"under “Terms”: {in_image}",
        "a.png": f"page 1: {image_only}",
        "a.pptx": f"slide 2: {in_image}",
        "a.tiff": f"page 2: {image_only}",
        "a.xlsx": f"sheet “Terms”, row 3: {image_only}",
    }
    assert {item.noted[-1].missing for item in checked.documents} == {(WARRANTY,)}


def encoded(image, form="PNG", **options):
    image.save(content := io.BytesIO(), form, **options)
    return content.getvalue()


def test_logos_and_icons_wait_for_no_ocr_and_an_unreadable_picture_is_a_gap(tmp_path):
    logo, icon = png("ACME, makers of kettles"), encoded(Image.new("L", (32, 32)))
    sections = "".join(f"<h1>{name}</h1>{img(logo)}" for name in "abc")
    document = only(written(tmp_path / "a.html", sections + img(icon) + img(b"a metafile")), ocr_pages=0)
    assert (document.status, document.problems, document.partly_unread) == ("ok", ("unread_object",), True)


def test_a_picture_is_read_as_it_is_shown():
    plain = Image.open(io.BytesIO(png(WARRANTY)))
    ink = Image.merge("LA", (Image.new("L", plain.size), ImageOps.invert(plain)))
    (exif := Image.Exif())[274] = 6
    turned = encoded(plain.rotate(90, expand=True), exif=exif)
    assert as_shown(encoded(ink)).tobytes() == as_shown(turned).tobytes() == plain.convert("RGB").tobytes()
    assert [piece.shape[:2] for piece in for_ocr(encoded(Image.new("L", (200, 5000))))] == [(3600, 200), (1500, 200)]


def test_each_file_that_cannot_be_read_has_its_reason(tmp_path):
    compound = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)
    whole = saved(word(("A", PROSE)), tmp_path / "whole.docx").read_bytes()
    expected = {
        "old.doc": (compound, "old_format", "Office 97-2003"),
        "renamed.xlsx": (compound, "old_format", "under a newer name"),
        "secret.pptx": (compound + "EncryptedPackage".encode("utf-16-le"), "locked", "password"),
        "cut.docx": (whole[:5000], "broken", "cut short"),
        "empty.xlsx": (b"", "broken", "not an Office file"),
        "word.pptx": (whole, "broken", "not a PowerPoint file"),
        "quote.csv": (b'a,b\n1,"2\n3,4\n', "broken", "row 2"),
        "page.png": (b"<html>", "broken", "not an image"),
    }
    for name, (content, _, _) in expected.items():
        written(tmp_path / name, content)
    for name in ("~$whole.docx", "plan.vsdx", "style.css"):
        (tmp_path / name).touch()
    checked = check(tmp_path)
    unreadable = {item.path: item for item in checked.documents if item.status == "unreadable"}
    for name, (_, problem, reason) in expected.items():
        assert unreadable[name].problems == (problem,)
        assert reason in unreadable[name].reason
    assert (checked.skipped, checked.lock_files) == (("plan.vsdx",), ("~$whole.docx",))


def test_the_eval_set_is_no_document_though_it_lies_among_them(tmp_path):
    questions = written(tmp_path / "eval_set.csv", "question,ground_truth\nWhy?,Because.\n")
    written(tmp_path / "a.md", PROSE)
    assert only(tmp_path, eval_set=questions).path == "a.md"


def test_an_image_has_a_thumbnail(tmp_path):
    written(tmp_path / "a.png", png(WARRANTY))
    assert Image.open(io.BytesIO(thumbnail(Settings(documents=tmp_path), "a.png", 1))).width == 320


def test_a_file_without_any_text_is_not_ok(tmp_path):
    word().save(tmp_path / "a.docx")
    deck().save(tmp_path / "a.pptx")
    Workbook().save(tmp_path / "a.xlsx")
    (tmp_path / "a.csv").touch()
    (tmp_path / "a.html").touch()
    assert [item.reason for item in check(tmp_path).documents] == ["it holds no text"] * 5


@pytest.mark.parametrize("suffix", [".docx", ".pptx", ".xlsx"])
def test_an_archive_that_expands_past_the_limit_is_refused_even_if_it_lies(tmp_path, suffix):
    with zipfile.ZipFile(path := tmp_path / f"a{suffix}", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("[Content_Types].xml", bytes(2_000_000))
    limit = {"max_unpacked_megabytes": 1}
    assert only(path, precheck=limit).reason == "it expands to 2.0 MB or more, and precheck.max_unpacked_megabytes is 1"
    written(path, path.read_bytes().replace(struct.pack("<I", 2_000_000), struct.pack("<I", 100)))
    assert "damaged" in only(path, precheck=limit).reason


def test_a_workbook_cannot_expand_by_repeating_a_text_or_by_a_vast_range(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column("A1", ["long " * 4000] * 100)
        sheet.write("XFD2000", "far")
        sheet.merge.append([0, 1, 1_048_575, 16_000])
    assert only(path, precheck={"max_unpacked_megabytes": 1}).problems == ("over_limit",)
    assert "precheck.max_rows" in only(path, precheck={"max_rows": 100}).reason
    assert texts(path)[-1] == ("sheet “Sheet1”, row 2000", "far")
