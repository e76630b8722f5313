"""A conversation is drawn, added and retired whole."""

import json
import random
from datetime import date
from pathlib import Path

import pytest

from benchmarks.judge_server import _vector
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import digest, question_id
from ragas_dagster.inputs.questions.applying import apply_sheets
from ragas_dagster.inputs.questions.conversations import conversations, in_context
from ragas_dagster.inputs.questions.eval_set import load_eval_set, read_questions
from ragas_dagster.inputs.questions.log import LogQuestions, read_log
from ragas_dagster.inputs.questions.reviews import review_references, review_refresh
from ragas_dagster.language.models.embeddings import LocalEmbedder
from ragas_dagster.project import Project
from ragas_dagster.project.settings.questions import SamplingSettings
from ragas_dagster.storage.tables import read_table, write_table

TODAY = date(2026, 6, 1)
LOGGED = [
    ["Hello", "When does the pool open?", "and on weekends?", "thanks"],
    ["退货运费谁承担？", "那换货呢？", "我的邮箱是 li@example.com，能发给我吗？"],
    ["Where is the nearest depot?"],
]
WHOLE = {
    "When does the pool open?": ("and on weekends?",),
    "退货运费谁承担？": ("那换货呢？", "我的邮箱是 [EMAIL]，能发给我吗？"),
    "Where is the nearest depot?": (),
}
IN_SET = [["How much is parking?", "and on weekends?"], ["How much is parking downtown?", "and on weekends?"]]


def user(texts):
    return [{"role": "user", "content": text} for text in texts]


def turns_of(scripts):
    return [(number, index, said) for number, said in enumerate(scripts) for index in range(len(said))]


FORMS = {
    "ids": lambda scripts: [
        {"conversation_id": f"c{number}", "time": f"2026-05-30 10:0{index}", "question": said[index]}
        for number, index, said in reversed(turns_of(scripts))
    ],
    "history": lambda scripts: [
        {"question": said[index], "history": user(said[:index])} for _, index, said in turns_of(scripts)
    ],
    "messages": lambda scripts: [{"messages": user(said)} for said in scripts],
    "nested": lambda scripts: [
        {"inputs": {"question": said[index], "history": user(said[:index])}} for _, index, said in turns_of(scripts)
    ],
}


def written(name, rows):
    write_table(Path(name), rows)
    return Path(name)


def threads(samples):
    return sorted([turn.question for turn in turns] for turns in conversations(samples))


@pytest.mark.parametrize("form", FORMS)
def test_a_log_offers_openings_with_their_follow_ups_and_no_follow_up_alone(form):
    log = read_log(written("log.jsonl", FORMS[form](LOGGED)), SamplingSettings(), TODAY)
    assert {item.question: item.follow_ups for item in log.questions} == WHOLE
    assert log.dropped == {"follow-up": 4, "chit-chat or vague": 1}


def test_a_follow_up_is_no_opening_because_the_opening_is_too_old():
    rows = [("2025-01-01", "When does the pool open?"), ("2026-05-30", "and on weekends?")]
    path = written("log.csv", [{"session_id": 1, "time": time, "query": text} for time, text in rows])
    assert read_log(path, SamplingSettings(), TODAY).questions == ()


@pytest.mark.parametrize("size", [1, 4, 100])
def test_a_set_is_drawn_from_a_log_in_whole_conversations(size):
    settings = SamplingSettings(size=size)
    log = read_log(written("log.csv", FORMS["ids"](LOGGED)), settings, TODAY)
    drawn = threads(load_eval_set(Path("set.csv"), log, settings).samples)
    assert all(tuple(rest) == WHOLE[first] for first, *rest in drawn)
    assert min(size, 6) <= sum(map(len, drawn)) < size + 3


@pytest.mark.parametrize("seed", range(8))
def test_a_sample_has_whole_conversations_and_all_turns_of_one_that_must_pass(seed):
    lengths = random.Random(seed).choices(range(1, 5), k=12)
    scripts = [[f"What of topic {number}?", *["and then?"] * (length - 1)] for number, length in enumerate(lengths)]
    rows = FORMS["history"](scripts)
    rows[-1]["must_pass"] = True
    part = load_eval_set(written("set.jsonl", rows), LogQuestions(), SamplingSettings(seed=seed), 7)
    assert scripts[-1] in threads(part.samples)
    assert all(thread in scripts for thread in threads(part.samples))
    assert part.partial
    assert 7 <= len(part.samples) < 11


def test_the_digest_counts_earlier_turns_and_ids_and_is_as_it_was_without_them():
    def digest_of(**cells):
        path = written("set.jsonl", [{"id": "a", "question": "Q", **cells}])
        return load_eval_set(path, LogQuestions(), SamplingSettings()).digest

    assert digest_of() == digest_of(history=[]) == digest([("a", "Q", "", True, False)])[:16]
    others = [{"history": user("x")}, {"history": user("y")}, {"reference_ids": "d1"}, {"reference_ids": "d1:2"}]
    assert len({digest_of(), *(digest_of(**cells) for cells in others)}) == 5


@pytest.fixture
def opened(monkeypatch):
    monkeypatch.setattr(LocalEmbedder, "_compute", lambda self, texts: [*map(_vector, texts)])

    def project(name, rows, more=""):
        written(name, rows)
        Path("ragas.yaml").write_text(f"eval_set: {name}\nrefresh: {{format: csv, retire: 1}}\n{more}")
        return Project.open()

    return project


def proposed(project):
    return review_refresh(project, read_log(written("log.csv", FORMS["ids"](LOGGED)), SamplingSettings(), TODAY))


def approve(project, proposal, **cells):
    sheet = Path(proposal.sheet)
    write_table(sheet, [row.cells | {"approve": "yes"} | cells for row in read_table(sheet).rows])
    return apply_sheets(project, [sheet], TODAY)


@pytest.mark.parametrize("ending", ["csv", "jsonl"])
@pytest.mark.parametrize("form", FORMS)
def test_a_refresh_adds_and_retires_whole_conversations(opened, form, ending):
    project = opened(f"set.{ending}", FORMS[form](IN_SET))
    proposal = proposed(project)
    assert {item.question: item.follow_ups for item in proposal.add} == WHOLE
    [retired] = [[item.question, *item.follow_ups] for item in proposal.retire]
    applied = approve(project, proposal)
    expected = [*(said for said in IN_SET if said != retired), *([first, *rest] for first, rest in WHOLE.items())]
    samples = read_questions(project.settings)
    assert threads(samples) == sorted(expected)
    assert "When does the pool open? → and on weekends?" in map(in_context, samples)
    assert (applied.size, applied.retired) == (8, retired)


def test_a_set_of_single_questions_takes_a_conversation_and_keeps_its_ids(opened):
    project = opened("set.csv", [{"Frage": "How much is parking?", "tenant": "a"}], "columns: {question: Frage}")
    approve(project, proposed(project), tenant="b")
    first, *added = read_questions(project.settings)
    assert (first.id, first.conversation) == (question_id("How much is parking?"), None)
    assert threads(added) == sorted([opening, *rest] for opening, rest in WHOLE.items())
    assert {sample.columns["tenant"] for sample in added} == {"b"}
    assert "question" not in Path("set.csv").read_text().splitlines()[0]


def test_a_column_that_the_request_needs_is_asked_for_whatever_else_its_name_may_mean(opened):
    target = "target: {url: 'http://localhost/ask', body: {q: '{{question}}', c: '{{context}}', r: '{{role}}'}}"
    project = opened("set.csv", [{"question": "How much is parking?", "context": "shop", "role": "customer"}], target)
    for cells, missing in (({"role": "customer"}, "context"), ({"context": "shop"}, "role")):
        with pytest.raises(InputError, match=f"{missing} is empty"):
            approve(project, proposed(project), **cells)


def test_one_pinned_turn_keeps_its_conversation(opened):
    rows = [row | {"pinned": bool(row["history"])} for row in FORMS["history"](IN_SET)]
    assert proposed(opened("set.jsonl", rows)).retire == ()


def test_a_reference_goes_to_the_follow_up_of_its_own_conversation(opened):
    rows = [row | {"expectations": {"expected_response": "R", "tone": "dry"}} for row in FORMS["nested"](IN_SET)]
    rows[3]["expectations"]["expected_response"] = ""
    project = opened("set.jsonl", rows)
    proposal = review_references(project, TODAY)
    assert [item.question for item in proposal.reference] == ["How much is parking downtown? → and on weekends?"]
    approve(project, proposal, reference="Free")
    assert [sample.ground_truth for sample in read_questions(project.settings)] == ["R", "R", "R", "Free"]
    last = json.loads(Path("set.jsonl").read_text().splitlines()[-1])
    assert last["expectations"] == {"expected_response": "Free", "tone": "dry"}


def test_a_change_that_the_file_has_no_place_for_is_refused_and_loses_nothing(opened):
    project = opened("set.jsonl", FORMS["messages"](IN_SET))
    before = Path("set.jsonl").read_bytes()
    with pytest.raises(InputError, match="unchanged: a turn inside a list of messages"):
        approve(project, review_references(project, TODAY), reference="Free")
    assert Path("set.jsonl").read_bytes() == before
