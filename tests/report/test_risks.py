import base64

import pymupdf
import pytest

from ragas_dagster.analysis.diagnosis.taxonomy import Cause, Diagnosis, Location, RankedCause, SampleDiagnosis
from ragas_dagster.inputs.documents.status import Conflict, Document, Loss, Page, Place, Precheck, Problem, Quote
from tests.report.made import content, invented, scores

NAME = "手册 <b>&'\".pdf"
SCANNED = (Problem.IMAGE_ONLY,)


@pytest.fixture
def report(tmp_path):
    """Two scanned files of nine pages and a locked one. A question was lost to page 8 of the second."""
    for name in ("a.pdf", NAME):
        with pymupdf.open() as document:
            for number in range(1, 10):
                document.new_page(width=600, height=100 * number)
            document.save(tmp_path / name)
    pages = [Page(page=n, chars=0, problems=SCANNED, regions=[(0, 0, 1, 0.5)], missing=["<i>7"]) for n in range(1, 10)]
    scanned = {"status": "high_risk", "problems": SCANNED, "chars": [0] * 9, "noted": pages}
    documents = [
        Document(path="a.pdf", **scanned),
        Document(path="fine.pdf", status="ok", chars=[900]),
        Document(path="locked.pdf", status="unreadable", problems=[Problem.LOCKED]),
        Document(path=NAME, **scanned),
    ]
    place, cause = Location(path=NAME, page=8, excerpt="7", ocr=True, problems=SCANNED), Cause.DOCUMENT_UNREADABLE
    diagnosis = Diagnosis(
        samples=[SampleDiagnosis(id="q0", cause=cause, locations=[place])],
        causes=[RankedCause(cause=cause, samples=[0], steps=[], pages=[(NAME, 8)])],
    )

    def make(corpus_digest=None, **options):
        now, settings = scores([invented(0)], day=1, corpus_digest=corpus_digest), {"documents": tmp_path}
        precheck = Precheck(documents=documents)
        return content(now, settings=settings | {"report": options}, diagnosis=diagnosis, precheck=precheck)

    return make


def test_the_page_that_cost_a_question_comes_first_and_gets_the_only_thumbnail(report):
    made = report(max_thumbnails=1)
    assert [document.path for document in made.documents.risky] == [NAME, "a.pdf", "locked.pdf"]
    first = made.documents.risky[0]
    assert (first.pages[0].page, first.pages[0].samples, len(first.pages), first.pages_at_risk) == (8, (0,), 6, 9)
    (thumbnail,) = made.thumbnails
    picture = pymupdf.Pixmap(base64.b64decode(thumbnail.image.partition(",")[2]))
    assert (thumbnail.path, picture.height / picture.width) == (NAME, pytest.approx(8 / 6, abs=0.01))


def test_thumbnails_can_be_left_out(report):
    assert report(max_thumbnails=0).thumbnails == ()


def test_a_file_that_is_gone_has_no_thumbnail(report, tmp_path):
    (tmp_path / NAME).unlink()
    assert {thumbnail.path for thumbnail in report().thumbnails} == {"a.pdf"}


def test_it_says_when_the_documents_changed_after_the_answers(report):
    assert (report(corpus_digest="other").documents.changed, report().documents.changed) == (True, False)


def test_the_page_shows_each_risk_with_its_picture(report, show):
    cards = show(report()).locator("#documents .card")
    assert NAME in cards.first.locator("h3").text_content()
    assert cards.first.locator("img").first.get_attribute("alt") == f"{NAME}, page 8"
    assert cards.first.locator("blockquote").first.text_content() == "<i>7"
    assert "RAGAS_PDF_PASSWORD" in cards.last.text_content()


def test_slides_rows_headings_and_files_that_disagree_or_were_skipped_are_named(show):
    slide, notes = Place(kind="slide", number=3), (Problem.SPEAKER_NOTES,)
    page = Page(page=3, place=slide, chars=9, problems=notes, losses=[Loss(problem=notes[0], text="Two years.")])
    deck = Document(path="talk.pptx", status="high_risk", problems=notes, chars=[9] * 4, unit="slide", noted=[page])
    old = Quote(path="old.docx", page=2, place=Place(kind="heading", name="<Fees>"), text="It costs $5.")
    new = Quote(path="new.xlsx", page=7, place=Place(kind="row", name="Fees", number=12), text="It costs $6.")
    precheck = Precheck(documents=[deck], conflicts=[Conflict(differences=[(old, new)], count=1)], skipped=["a.zip"])
    found, cause = Location(path="talk.pptx", page=3, place=slide, excerpt="Two years."), Cause.DOCUMENT_UNREADABLE
    diagnosis = Diagnosis(
        samples=[SampleDiagnosis(id="q0", cause=cause, locations=[found])],
        causes=[RankedCause(cause=cause, samples=[0], steps=[], pages=[("talk.pptx", 3)], places=[slide])],
    )
    shown = show(content(scores([invented(0)], day=1), diagnosis=diagnosis, precheck=precheck))
    shown.locator("#worst a").click()
    for part in ("#top-causes", "#worst", "#diagnosis", ".cause h4"):
        assert "talk.pptx, slide 3" in shown.locator(part).text_content()
    assert shown.locator("#documents blockquote").all_text_contents() == [
        "It costs $5. old.docx, under “<Fees>”",
        "It costs $6. new.xlsx, sheet “Fees”, row 12",
        "Two years.",
    ]
    text = shown.locator("#documents").text_content()
    assert ("4 slides" in text, "a.zip" in text, "page" in text) == (True, True, False)
