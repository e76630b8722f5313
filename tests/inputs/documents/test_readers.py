"""A project's own readers, from `ragas.yaml` to the diagnosis. The text is model-written."""

import json

import pytest

from ragas_dagster.analysis.diagnosis import diagnose
from ragas_dagster.analysis.diagnosis.explanations import explain
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Sample
from ragas_dagster.core.scores import ScoredSample, Scores
from ragas_dagster.inputs.documents import file_cache
from ragas_dagster.inputs.documents.corpus import open_corpus
from ragas_dagster.project import Project
from tests.inputs.documents.made import WARRANTY, text, write_pdf

READER = """
import json, os, sys
from ragas_dagster.inputs.documents.readers.protocol import ExtractedPage, Extraction

class Slides:
    fingerprint = os.environ.get("SLIDES_VERSION", "1")

    def read(self, path):
        slides = json.loads(path.read_text())
        return {returned}
"""
EACH_SLIDE = "Extraction(pages=[ExtractedPage(text=slide) for slide in slides])"


@pytest.fixture
def corpus(tmp_path, monkeypatch):
    """Made anew on each call, over one cache, for a project that is not in the working directory."""
    monkeypatch.setattr(file_cache, "_SETTLED_NS", 0)
    folder = tmp_path / "project"
    (folder / "documents").mkdir(parents=True)
    (folder / "documents" / "talk.Deck").write_text(json.dumps(["Welcome, all.", WARRANTY]))
    (folder / "documents" / "notes.md").write_text("Descale the boiler with vinegar.")

    def make(returned=EACH_SLIDE, readers="{.deck: 'slides:Slides'}"):
        (folder / "slides.py").write_text(READER.format(returned=returned))
        (folder / "ragas.yaml").write_text(f"documents: documents\nprecheck:\n  readers: {readers}\n")
        return open_corpus(Project.open(folder), fresh=True)

    return make


def cause(corpus):
    asked = {"question": "How long is the warranty on the kettle?", "ground_truth": "36 months"}
    row = ScoredSample(sample=Sample(id="1", answer="", contexts=[], **asked), values={})
    return diagnose(Scores(metrics=(), rows=[row]), corpus).samples[0]


def test_a_reader_feeds_the_precheck_the_corpus_and_the_diagnosis(corpus):
    made = corpus()
    _, talk = made.checked.documents
    assert (talk.path, talk.status, talk.chars) == ("talk.Deck", "ok", (13, len(WARRANTY)))
    assert [(page.path, page.page) for page in made.search("kettle")] == [("talk.Deck", 2)]
    assert explain(cause(made)) == "The reference is in talk.Deck, page 2, and not in the contexts."


def test_a_change_of_reader_is_not_hidden_by_the_cache(corpus, monkeypatch):
    first = corpus()
    assert (corpus().checked.files_read, corpus().digest) == (0, first.digest)
    edited = corpus(EACH_SLIDE.replace("text=slide", "text=slide.replace('kettle', 'toaster')"))
    assert (edited.checked.files_read, edited.search("kettle"), len(edited.search("toaster"))) == (1, [], 1)
    as_text = corpus(readers="{.deck: text}")
    assert [page.page for page in as_text.search("kettle")] == [1]
    monkeypatch.setenv("SLIDES_VERSION", "2")
    raised = corpus()
    assert raised.checked.files_read == 1
    assert len({made.digest for made in (first, edited, as_text, raised)}) == 4
    assert corpus(readers="{}").search("kettle") == []


def test_a_built_in_reader_can_be_replaced_or_given_another_format(corpus, tmp_path):
    write_pdf(tmp_path / "project" / "documents" / "poster.ai", text(WARRANTY))
    assert corpus(readers="{}").search("vinegar")
    replaced = corpus(readers="{.md: 'slides:Slides', .ai: pdf}")
    assert (replaced.gaps, replaced.search("vinegar")) == (["notes.md", "talk.Deck"], [])
    assert [page.path for page in replaced.search("kettle")] == ["poster.ai"]


@pytest.mark.parametrize(
    ("returned", "reason"),
    [
        ("1 / 0", "failed: ZeroDivisionError"),
        ("sys.exit(0)", "failed: SystemExit"),
        ("open('absent.model')", "failed: FileNotFoundError"),
        ("{}[os.environ['PARSER_KEY']]", "failed: KeyError('${PARSER_KEY}')"),
        ("slides", "returned a list, not an Extraction"),
        ("Extraction(pages=[])", "at least 1 item"),
        ("Extraction(pages=[ExtractedPage(text=' ')])", "found no text"),
        ("Extraction(pages=[ExtractedPage(text='a', problems=['damaged'])])", "Extra inputs"),
        ("Extraction(pages=[ExtractedPage(text='a', regions=[(0, 0, 1, 1)])])", "a page with regions needs"),
    ],
)
def test_a_reader_that_fails_costs_its_file_and_proves_nothing_absent(corpus, monkeypatch, returned, reason):
    monkeypatch.setenv("PARSER_KEY", "a-secret-value")
    made = corpus(returned)
    notes, talk = made.checked.documents
    assert (notes.status, talk.status) == ("ok", "unreadable")
    assert talk.reason.startswith("its reader slides:Slides ")
    assert reason in talk.reason
    assert cause(made).limits == ("unread_documents",)


def test_text_that_a_reader_says_it_lost_is_a_risk_and_a_gap(corpus):
    made = corpus("Extraction(pages=[ExtractedPage(text='', problem='image_only'), ExtractedPage(text='Bye \\ud800')])")
    talk = made.checked.documents[1]
    assert (talk.status, talk.reason) == ("high_risk", "page 1: an image with no text layer")
    assert cause(made).limits == ("unread_documents",)


@pytest.mark.parametrize(
    ("readers", "message"),
    [
        ("{deck: text}", "with its dot"),
        ("{.tar.gz: text}", "last suffix"),
        ("{.deck: word}", "none of pdf, text"),
        ("{.unused: 'slides:Absent'}", "could not be imported"),
        ("{.deck: 'slides:json'}", "is no DocumentReader"),
    ],
)
def test_a_wrong_registration_is_refused(corpus, readers, message):
    with pytest.raises(InputError, match=rf"precheck\.readers.*{message}"):
        corpus(readers=readers)
