"""A scripted server shows what is done with a model's replies, and says nothing of how good they are."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from benchmarks.judge_server import JudgeServer
from ragas_dagster.storage.tables import read_samples
from tests.inputs.questions.traffic import cells, fill_in
from tests.monitored import hashed_words
from tests.runs import CITIES, configure

__all__ = ["hashed_words"]

pytestmark = pytest.mark.usefixtures("hashed_words")
GOOD = {"own_answer": "", "agrees": True, "stands_alone": True}


@pytest.fixture
def draft(cli):
    for number, city in enumerate(CITIES):
        path = Path("docs", "north" if number % 2 else "", f"{city}, shop.md")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"The {city} branch seats {number + 20} guests on its terrace.")
    Path("ragas.yaml").write_text("documents: docs")

    def run(*options, script=None, code=0):
        with JudgeServer(script) as server:
            configure(Path.cwd(), judge=server.settings() if script else "local")
            result = cli("draft", "--json", *options)
        assert result.exit_code == code, result.output
        return json.loads(result.stdout)

    return run


def model(written=None, checked=None):
    def reply(request):
        if asked := re.search(r"<question>(.*)</question>\n<proposed>(.*)</proposed>", request.prompt):
            pages = re.findall(r'<page number="(\d+)">\n.*\nThe (\w+)', request.prompt)
            found = [int(number) for number, city in pages if city in asked[1] and asked[2]]
            return GOOD | {"pages": found} | (checked or {})
        quote, city, seats = re.search(r"(The (\w+) branch seats (\d+))", request.prompt).groups()
        if "neither gives nor implies" in request.prompt:
            return {"quote": "", "question": f"Who manages {city}?", "answer": ""}
        return {"quote": quote, "question": f"How many sit in {city}?", "answer": f"{seats} guests."} | (written or {})

    return reply


def test_a_proposal_has_each_type_a_reference_and_its_file_and_changes_nothing_until_it_is_applied(draft, cli):
    sheet = Path(draft("--size", 10, script=model())["sheet"])
    assert not Path("eval_set.csv").exists()
    assert cli("draft", "--apply", fill_in(sheet, lambda row: {"approve": "yes"})).exit_code == 0
    samples = read_samples("eval_set.csv")
    [unanswerable] = [sample for sample in samples if not sample.answerable]
    assert (unanswerable.ground_truth, unanswerable.reference_ids) == (None, None)
    answerable = [sample for sample in samples if sample.answerable]
    assert Counter(s.question_type for s in answerable) == {
        "factoid": 4,
        "comparative": 2,
        "inferential": 2,
        "negative": 1,
    }
    for sample in answerable:
        [path] = sample.reference_ids
        assert sample.ground_truth.rstrip(".") in Path("docs", path).read_text()
    assert (
        {sample.reference_by for sample in answerable}
        == {row["drafted_by"] for row in cells("eval_set.csv")}
        == {"model"}
    )
    assert len({sample.question.split()[-1] for sample in samples}) == 10


@pytest.mark.parametrize(
    ("written", "checked", "why"),
    [
        ({"question": "What does the passage say about seats?"}, {}, "spoke of the text"),
        ({"question": "根据文本，有多少座位？"}, {}, "spoke of the text"),
        ({"question": "Does the terrace seat guests?", "answer": "The terrace seats guests."}, {}, "gave away"),
        ({"quote": "Seats are free."}, {}, "requests failed"),
        ({}, {"agrees": False}, "do not bear out"),
        ({}, {"pages": []}, "do not bear out"),
        ({}, {"stands_alone": False}, "made no sense"),
    ],
)
def test_a_draft_that_fails_a_check_is_dropped_with_the_reason(draft, written, checked, why):
    configure(Path.cwd(), sampling={"mix": {"factoid": 1}})
    assert why in draft("--size", 2, "--apply", script=model(written, checked), code=3)["error"]
    assert not Path("eval_set.csv").exists()


def test_a_question_is_not_drafted_twice_and_an_unanswerable_one_must_have_no_answer(draft):
    first = draft("--size", 30, "--apply", script=model())
    asked = [item["question"] for item in first["add"]]
    assert len(asked) == len(set(asked)) == len(CITIES) + 3 and "repeated another" in first["notes"][0]
    assert "had one" in draft("--size", 10, script=model(checked={"pages": [1]}), code=3)["error"]


def test_without_an_llm_there_are_probes_for_short_and_chinese_documents(draft):
    Path("docs/会员.txt").write_text("会员每消费十元可以得到一个积分。", encoding="utf-8")
    Path("docs/empty.txt").write_text("Hi.")
    proposal = draft("--apply")
    assert (
        "cannot show whether an answer is right" in proposal["notes"][0]
        and "13 of 14 documents" in proposal["notes"][1]
    )
    probes = {next(iter(sample.reference_ids)): sample for sample in read_samples("eval_set.csv")}
    assert (probes["会员.txt"].question, probes["north/Lima, shop.md"].question) == (
        "会员 消费 得到 积分",
        "lima branch seats guests terrace",
    )
    assert {(row["ground_truth"], row["drafted_by"]) for row in cells("eval_set.csv")} == {("", "probe")}


def test_a_small_topic_is_not_crowded_out_by_a_large_one(draft):
    for pet in ("Dogs", "Cats", "Birds"):
        Path(f"docs/pets-{pet}.md").write_text(f"{pet} drink fresh water beside a kennel door.")
    assert sum("pets-" in item["reason"] for item in draft("--size", 4)["add"]) == 1


@pytest.mark.parametrize(
    ("naming", "expected"),
    [
        ("path.name", "Lima, shop.md"),
        ("path.stem", "Lima, shop"),
        ("'/srv/' + path.as_posix()", "/srv/docs/north/Lima, shop.md"),
        ("'chunk-17'", "north/Lima, shop.md"),
    ],
)
def test_the_ids_are_written_as_the_system_names_its_sources(draft, naming, expected):
    Path("shop.py").write_text(
        "from pathlib import Path\ndef answer(question):\n"
        f"    found = [{{'text': 'So.', 'source': {naming}}} for path in Path('docs').rglob('*.md')]\n"
        "    return {'answer': 'So.', 'contexts': found}"
    )
    configure(Path.cwd(), target={"python": "shop:answer"})
    proposal = draft("--apply")
    assert {expected: 1} in [sample.reference_ids for sample in read_samples("eval_set.csv")]
    assert ("may not match" in proposal["notes"][-1]) == (naming == "'chunk-17'")


def test_the_refresh_retires_drafted_questions_first_and_at_once(draft, cli):
    Path("eval_set.csv").write_text("question,added\nIs parking free on Sundays?,2020-01-01\n")
    draft("--apply")
    Path("log.csv").write_text("query\nHow long does a refund take?\nWhere is my parcel today?\n")
    retired = json.loads(cli("refresh", "--json", "--log", "log.csv").stdout)["retire"]
    assert [item["reason"].startswith("It was drafted") for item in retired] == [True, True]


def test_what_is_missing_is_said(draft, cli):
    assert "--apply" in draft("sheet.xlsx", code=2)["error"]
    Path("ragas.yaml").write_text("{}")
    assert "no documents" in draft(code=2)["error"]
