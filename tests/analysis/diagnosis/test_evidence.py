"""Places in each format, follow-ups, reference ids and doubt, on findings that are written out. Model-written text."""

import pytest

from benchmarks.office_files import add_slide, add_text_box, deck, word
from ragas_dagster.analysis.diagnosis import diagnose
from ragas_dagster.analysis.diagnosis.explanations import explain
from ragas_dagster.core.findings import Evidence
from ragas_dagster.core.records import Context, Sample, Turn
from ragas_dagster.core.scores import ScoredSample
from ragas_dagster.inputs.documents.corpus import open_corpus
from ragas_dagster.project import Project
from ragas_dagster.project.settings import Settings
from ragas_dagster.report.causes import advice
from tests.analysis.diagnosis.test_diagnose import ASIDE, DESCALE, REFUSAL, one, row, scores
from tests.inputs.documents.made import PROSE

MUSEUM, LIBRARY = "The museum opens at noon on weekends.", "The library opens at dawn on weekends."
MUSEUM_ZH, LIBRARY_ZH = "博物馆周末中午开门。", "图书馆周末清晨开门。"
OLD, NEW = "A locker costs 2 euros a day.", "A locker costs 5 euros a day."


class Silent:
    """A judge that notes what it is asked."""

    def recall(self, requests):
        self.asked = requests
        return {}

    def find(self, requests):
        return ()


def opened(folder, **precheck):
    settings = Settings(documents=folder / "documents", precheck=precheck)
    return open_corpus(Project(folder, settings), fresh=True)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    (documents := tmp_path_factory.mktemp("project") / "documents").mkdir()
    manual = word(("Toaster", "The cord is white rubber."), ("Kettle", "The cord is braided copper."))
    add_text_box(manual, "The kettle switches off by a bimetal strip.")
    manual.save(documents / "manual.docx")
    add_slide(talk := deck(("Welcome", "Hello.")), "Recall", notes="The blender was recalled for its brittle blades.")
    talk.save(documents / "talk.pptx")
    files = {
        "shops.csv": "Shop,Manager\nLeeds,Ada Okafor\nYork,Bruno Lindqvist\n",
        "hours.html": f"<h1>Library</h1>{LIBRARY}<h1>Museum</h1>{MUSEUM}",
        "hours-zh.html": f"<h1>图书馆</h1>{LIBRARY_ZH}<h1>博物馆</h1>{MUSEUM_ZH}",
        "rates.html": "<table><tr><td>Van<td colspan=2>Depot<tr><td>Electric<td>Harbour lane<td>gate 4</table>",
        "lockers-old.md": f"{PROSE}\n\n{OLD}",
        "lockers.md": f"{PROSE}\n\n{NEW}",
        "boiler.md": DESCALE,
        "bridge.md": f"The old bridge was bought by Greta Holm. {PROSE} It now joins an island to Port Ellen.",
        "copy-of-boiler.md": f"{DESCALE} How often? Ask us.",
    }
    for name, text in files.items():
        (documents / name).write_text(text, encoding="utf-8")
    return documents.parent


@pytest.fixture(scope="module")
def corpus(folder):
    return opened(folder)


RECALL = ("Why was the blender recalled?", "brittle blades")


@pytest.mark.parametrize(
    ("asked", "step", "english", "chinese"),
    [
        (("What is the kettle's cord?", "braided copper"), "hybrid_search", "docx, under “Kettle”", "“Kettle”一节"),
        (("How does the kettle switch off?", "bimetal strip"), "load_all_text", "(text in a text box)", "文本框"),
        (RECALL, "load_all_text", "talk.pptx, slide 2", "talk.pptx 第 2 张幻灯片"),
        (("Who is the manager in York?", "Bruno Lindqvist"), "hybrid_search", "shops.csv, row 3", "第 3 行"),
        (("Where is the electric van's depot?", "Harbour lane"), "unmerge", "in rates.html, and", "rates.html"),
    ],
)
def test_the_place_is_named_as_people_name_it(corpus, asked, step, english, chinese):
    found = one(row(REFUSAL, ASIDE[:1], *asked), corpus)
    assert (found.cause, found.steps[0]) == ("document_unreadable" if "load" in step else "retrieval_missed", step)
    assert english in explain(found)
    assert chinese in explain(found, "zh")


def test_notes_that_the_loader_reads_were_missed_by_retrieval(folder):
    found = diagnose(scores(row(REFUSAL, ASIDE, *RECALL)), opened(folder, loader_reads=["speaker_notes"]))
    assert advice(found, None)[0].startswith("Retrieval missed it: 1 question (talk.pptx, slide 2).")


def test_a_claim_that_joins_distant_sentences_is_judged_against_both(corpus):
    reference = "Greta Holm bought the old bridge, which today joins a small green island to Port Ellen."
    one(row(REFUSAL, ASIDE[:1], "Who bought the old bridge?", reference), corpus, judge := Silent())
    assert all(name in judge.asked[0].contexts[0] for name in ("Greta Holm", "Port Ellen"))


def test_an_answer_from_an_old_version_says_to_remove_it(corpus):
    found = one(row(OLD, [OLD], "What does a locker cost a day?", "5 euros"), corpus)
    assert (found.locations[0].path, found.steps[0]) == ("lockers.md", "remove_old_version")


def after(question):
    return {"history": [Turn(role="user", content=question), Turn(role="assistant", content="At nine.")]}


WEEKENDS = {"question": "And on weekends?", "reference": "at noon", **after("When does the museum open?")}
WEEKENDS_ZH = {"question": "那周末呢？", "reference": "中午开门", **after("博物馆几点开门？")}
NEW_SUBJECT = {"question": "How often is the boiler descaled?", **after("When does the museum open?")}


@pytest.mark.parametrize(
    ("scored", "cause"),
    [
        (row(LIBRARY, [LIBRARY], **WEEKENDS), "follow_up_misunderstood"),
        (row(LIBRARY, [LIBRARY, MUSEUM], **WEEKENDS), "follow_up_misunderstood"),
        (row(REFUSAL, [], **WEEKENDS), "follow_up_misunderstood"),
        (row(LIBRARY_ZH, [LIBRARY_ZH], **WEEKENDS_ZH), "follow_up_misunderstood"),
        (row(REFUSAL, ["The museum opens at nine on weekdays."], **WEEKENDS), "retrieval_missed"),
        (row(REFUSAL, [MUSEUM], **WEEKENDS), "generation_incomplete"),
        (row("The museum opens at six.", [MUSEUM], **WEEKENDS), "generation_invented"),
        (row(REFUSAL, ASIDE, **NEW_SUBJECT), "retrieval_missed"),
        (
            row(REFUSAL, ASIDE, "And why?", "brittle blades", **after("Was the blender recalled?")),
            "document_unreadable",
        ),
        (row(MUSEUM, [MUSEUM], **WEEKENDS), None),
    ],
)
def test_a_follow_up_is_blamed_only_if_the_reply_drops_what_it_leans_on(corpus, scored, cause):
    found = one(scored, corpus)
    assert (found.cause, found.doubtful, found.candidates) == (cause, False, ())


def test_without_documents_the_reference_shows_what_a_follow_up_leans_on():
    full = one(row(LIBRARY, [LIBRARY], **WEEKENDS | {"reference": MUSEUM}))
    assert (full.cause, full.doubtful) == ("follow_up_misunderstood", False)
    short = one(row(REFUSAL, ASIDE, **WEEKENDS))
    assert (short.cause, short.doubtful, "retrieval_missed" in short.candidates) == (full.cause, True, True)
    assert full.cause in one(row(LIBRARY, [LIBRARY], **WEEKENDS)).candidates


def test_a_long_follow_up_is_blamed_only_with_doubt_and_not_if_its_own_words_would_do(corpus):
    wordy = WEEKENDS | {"question": "Thanks, and could you please tell me the same for weekends?"}
    found = one(row(LIBRARY, [LIBRARY], **wordy), corpus)
    assert (found.cause, found.doubtful, found.limits) == ("follow_up_misunderstood", True, ("may_stand_alone",))
    own = after("Do you sell white vinegar?") | {"question": "How often is the boiler descaled?"}
    assert one(row(REFUSAL, ["The boiler is blue."], **own), corpus).cause == "retrieval_missed"


def test_the_judge_is_given_the_history_with_what_was_found(corpus):
    one(row(REFUSAL, [], **WEEKENDS | {"reference": "around midday"}), corpus, judge := Silent())
    (request,) = judge.asked
    assert (request.history[0].content, MUSEUM in request.contexts[0]) == ("When does the museum open?", True)


def by_ids(wanted, retrieved, answer=""):
    contexts = [Context(text="", id=name) for name in retrieved]
    sample = Sample(id="1", question="Why?", answer=answer, contexts=contexts, reference_ids=dict.fromkeys(wanted, 1))
    return ScoredSample(sample=sample, values={})


FOUND = by_ids(["a"], ["a"], answer=None)


@pytest.mark.parametrize(
    ("scored", "cause", "limits"),
    [
        (by_ids(["d7"], ["d1"]), "retrieval_missed", ()),
        (by_ids(["d7"], ["d1"], answer=None), "retrieval_missed", ()),
        (by_ids(["d7"], ["d7", "d1"]), "generation_incomplete", ()),
        (by_ids(["d7"], ["d1", "d2", "d3", "d7"]), "retrieval_noise", ()),
        (by_ids(["/srv/kb/shops.csv"], ["d1"]), "retrieval_missed", ()),
        (by_ids(["talk"], ["d1"]), "retrieval_missed", ("partly_indexed",)),
        (by_ids(["gone.pdf#page=2"], ["d1"]), "not_in_corpus", ()),
    ],
)
def test_reference_ids_settle_a_cause_without_a_reference(corpus, scored, cause, limits):
    found, passed = diagnose(scores(scored, FOUND), corpus).samples
    assert (found.cause, found.limits, passed.cause) == (cause, limits, None)
    assert "fragment" not in [warning.flaw for warning in found.warnings]
    assert all(name in explain(found, "zh") for name in found.missed_ids)


def test_an_id_of_a_file_that_cannot_be_read_blames_the_file(tmp_path):
    (tmp_path / "documents").mkdir()
    (tmp_path / "documents" / "terms.doc").touch()
    found = diagnose(scores(by_ids(["terms.doc"], ["d1"]), FOUND), opened(tmp_path)).samples[0]
    assert (found.cause, found.steps) == ("document_unreadable", ("mend_files",))


def test_ids_that_never_match_are_not_taken_for_misses():
    assert one(by_ids(["d7"], ["chunk-1"])).cause == "undetermined"


@pytest.mark.parametrize("name", ["boiler.md", "copy-of-boiler.md"])
def test_of_two_files_with_the_answer_the_ids_say_which(corpus, name):
    found = diagnose(scores(row(REFUSAL, ASIDE, reference_ids={name: 1}), FOUND), corpus).samples[0]
    assert (found.locations[0].path, found.missed_ids) == (name, (name,))


def unsure(scored, finding, claims, confidence=0.55):
    record = getattr(scored, finding)
    changed = [claim.model_copy(update={"confidence": confidence}) for claim in getattr(record, claims)]
    return scored.model_copy(update={finding: record.model_copy(update={claims: changed})})


def test_a_cause_that_rests_on_a_toss_up_is_not_stated_as_a_fact():
    invented = row("Use acid every 3 months.", [DESCALE])
    assert (one(invented).confidence, one(invented).doubtful) == (0.9, False)
    found = diagnose(scores(unsure(invented, "grounding", "claims", 0.5)))
    assert explain(found.samples[0]).startswith("This is in doubt: the judge's confidence is 0.50.")
    assert found.causes[0].doubtful == 1
    refused = one(unsure(row(REFUSAL, [DESCALE]), "retrieval", "reference_claims"))
    assert (refused.doubtful, refused.candidates) == (True, ("generation_incomplete", "not_retrieved"))


def test_a_doubtful_find_in_the_contexts_gives_way_to_the_sentence_in_the_documents(corpus):
    causes = [one(unsure(row(REFUSAL, [text]), "retrieval", "reference_claims"), corpus).cause for text in
              (DESCALE, "We send a catalogue every 3 months.")]  # fmt: skip
    assert causes == ["generation_incomplete", "retrieval_missed"]


def test_a_verifier_that_gives_no_evidence_leaves_contributions_unknown():
    scored = row(DESCALE, [DESCALE])
    bare = [claim.model_copy(update={"evidence": ()}) for claim in scored.grounding.claims]
    scored = scored.model_copy(update={"grounding": scored.grounding.model_copy(update={"claims": bare})})
    found = diagnose(scores(scored, row(REFUSAL, [DESCALE], "Is there a catalogue?")))
    assert (found.samples[0].contexts[0].contribution, found.ignored_share) == (None, None)


def test_a_passage_that_answers_one_question_is_not_boilerplate_however_often_it_is_retrieved():
    policy = "A refund reaches your card within 5 working days."
    rows = [row(REFUSAL, [policy], f"What about topic{letter}?") for letter in "abcdefghijklmnopqrstuvwxyz"]
    assert [item.text for item in diagnose(scores(*rows)).boilerplate] == [policy]
    assert diagnose(scores(*rows, row(policy, [policy], "When is my money back?", "5 working days"))).boilerplate == ()
    needed = rows[0].retrieval.model_copy(update={"needed": [Evidence(context=0, span=(0, len(policy)))]})
    assert diagnose(scores(*rows, rows[0].model_copy(update={"retrieval": needed}))).boilerplate == ()
    assert diagnose(scores(*(item.model_copy(update={"retrieval": None}) for item in rows))).boilerplate == ()
