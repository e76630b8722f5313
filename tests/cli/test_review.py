"""`review` as a real server, in a real browser."""

import json
import re
import sys
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect
from starlette.testclient import TestClient

from ragas_dagster.core.records import Sample
from ragas_dagster.project import Project
from ragas_dagster.report.review import subjects
from ragas_dagster.report.review.desk import Desk
from ragas_dagster.report.review.server import application
from ragas_dagster.storage.tables import read_samples
from tests import monitored
from tests.deployment import free_port, running
from tests.inputs.questions.traffic import cells
from tests.runs import CITIES, commit, configure, write_system
from tests.scripted import server

__all__ = ["server"]

expect.set_options(timeout=60_000)
SYSTEM = """
def answer(question):
    city = question.split()[-2]
    fact = f"The {city} branch does open early."
    said = {"Oslo": "Doors unlock before dawn in Oslo.", "Lima": "Doors unlock before dawn in Lima."}
    return {"answer": said[city] if city in REWORDED else fact, "contexts": ["Parking is free.", fact]}
"""


@pytest.fixture
def run(cli, server):
    """The judge misreads a rewording. The baseline has one, and the commit under test a second."""
    folder = Path.cwd()
    gate = {"floor": {"faithfulness": 0.9}, "metrics": ["faithfulness"]}
    write_system(folder, judge=server.settings(), metrics=["faithfulness"], gate=gate, mlflow={"traces": False})

    def once(code):
        result = cli("run", "--json")
        assert result.exit_code == code, result.output
        return json.loads(result.stdout)

    for reworded, code in ((["Oslo"], 0), (["Oslo", "Lima"], 1)):
        Path("shop.py").write_text(f"{SYSTEM}REWORDED = {reworded}")
        commit(folder)
        once(code)
    return once


@contextmanager
def reviewing(port):
    with running([sys.executable, "-m", "ragas_dagster", "review", "--port", port, "--by", "Mei"], "Press Ctrl-C"):
        yield f"http://127.0.0.1:{port}/"


def test_overturn_a_verdict_restart_run_again_and_see_the_score_and_the_gate_follow(run, cli, browser, serve):
    port, context = free_port(), browser.new_context(viewport={"width": 1280, "height": 800})
    page, other, errors = context.new_page(), context.new_page(), []
    page.on("pageerror", errors.append)
    with reviewing(port) as address:
        page.goto(address), other.goto(address)
        expect(page.locator("#offered")).to_contain_text(re.compile("unsupported.*dawn in Lima.*decides the gate"))
        expect(page.locator("#standing")).to_contain_text("Gate failed")
        page.screenshot(path="review.png")
        page.keyboard.type("2o")
        expect(page.locator("#standing")).to_contain_text(re.compile("Gate passed.*0.833 by the judge alone"))
        expect(page.locator("#offered")).to_contain_text("dawn in Oslo")

        other.keyboard.press("x")
        expect(other.locator("#said")).to_contain_text("Not saved. Mei has meanwhile called this claim supported")
        other.keyboard.type("j2o")
        expect(other.locator("#said")).to_contain_text("Saved")
        other.keyboard.press("e")
        other.get_by_role("textbox", name="Reference").fill("=At <b>five</b>.")
        other.keyboard.press("Enter")
        expect(other.locator("#said")).to_contain_text("The reference is saved")

        class Elsewhere(BaseHTTPRequestHandler):
            def do_GET(self):
                self.send_response(200)
                self.end_headers()

        edit = {"key": httpx.get(f"{address}state").json()["items"][0]["key"], "verdict": "contradicted"}
        other.goto(serve(Elsewhere))
        other.evaluate(
            "([to, body]) => fetch(to, {method: 'POST', mode: 'no-cors', body})",
            [f"{address}verdict", json.dumps(edit)],
        )
    lines = [json.loads(line) for line in Path("ragas-corrections.jsonl").read_text().splitlines()]
    assert [(line["by"], line["verdict"], line["evidence"]) for line in lines] == [
        ("Mei", "supported", [f"The {city} branch does open early."]) for city in ("Lima", "Oslo")
    ]
    [edited] = [sample for sample in read_samples("eval_set.csv") if sample.reference_by]
    assert (edited.ground_truth, edited.reference_by) == ("=At <b>five</b>.", "Mei")

    with reviewing(port) as address:
        page.goto(address)
        expect(page.locator("h1")).to_have_text("Gate passed")
        expect(page.locator("#position")).to_contain_text("2 reviewed")
    commit(Path.cwd())
    result = run(0)
    change = result["changes"]["faithfulness"]
    assert (change["before"], change["after"], result["judge_alone"]) == (
        1,
        1,
        {"faithfulness": pytest.approx(10 / 12)},
    )
    page.goto(Path(result["report"]).as_uri() + f"#sample-{CITIES.index('Lima')}")
    expect(page.locator("#corrections")).to_contain_text("2 in this run, and 1 in the baseline")
    expect(page.locator(".sample[open]")).to_contain_text(re.compile("Mei's verdict.*the judge said: unsupported"))
    assert errors == []

    # An audit draws by the judge's own scores.
    sheet = json.loads(cli("audit", "--json").stdout)["sheet"]
    assert len(cells(sheet)) == 10


def client_for(project, subject):
    client = TestClient(application(Desk(project, subject, "Mei")), base_url="http://127.0.0.1:8123")
    client.headers["origin"] = "http://127.0.0.1:8123"
    return client


@pytest.fixture
def client(server):
    project = write_system(Path.cwd(), judge=server.settings())
    asked = {"answer": "Doors unlock before dawn.", "contexts": [{"text": "It opens early."}]}
    samples = [
        Sample(
            id="new",
            question="And for bo@example.com?",
            history=[{"role": "user", "content": "When is the sale?"}],
            **asked,
        ),
        Sample(id="old", question="when does the Oslo open", **asked),
    ]
    return client_for(project, subjects.answers(project, Path("answers.csv"), samples))


def test_a_question_is_added_once_with_its_turns_and_without_personal_details(client):
    edit = {"sample": "new", "reference": "In May."}
    assert client.post("/eval-set", json=edit).json()["references"]["new"] == "In May."
    first, second = read_samples("eval_set.csv")[-2:]
    assert (first.question, first.ground_truth, second.reference_by) == ("When is the sale?", None, "Mei")
    assert "bo@" not in second.question and second.conversation == first.conversation is not None
    assert "has this question already" in client.post("/eval-set", json=edit).text


def test_a_reference_that_was_changed_meanwhile_is_not_lost(client):
    edit = {"sample": "old", "reference": "At five.", "replaces": "The Oslo branch does open early."}
    assert client.post("/eval-set", json=edit).status_code == 200
    assert "meanwhile become “At five.”" in client.post("/eval-set", json=edit | {"reference": "At six."}).text
    assert read_samples("eval_set.csv")[0].ground_truth == "At five."


@pytest.mark.parametrize(
    ("headers", "changes", "status"),
    [
        ({"origin": "https://example.com"}, {}, 403),
        ({"origin": "null"}, {}, 403),
        ({"origin": "http://rebound.example:8123", "host": "rebound.example:8123"}, {}, 400),
        ({}, {"key": "of another run"}, 409),
        ({}, {"resting_on": [7]}, 409),
        ({}, {"verdict": "perhaps"}, 400),
        ({}, {"key": "x" * 300_000}, 413),
    ],
)
def test_an_edit_that_is_not_the_pages_own_saves_nothing(client, headers, changes, status):
    edit = {"key": client.get("/state").json()["items"][0]["key"], "verdict": "supported"} | changes
    assert client.post("/verdict", json=edit, headers=headers).status_code == status
    assert not Path("ragas-corrections.jsonl").exists()


def test_a_day_of_traffic_can_be_reviewed_and_is_then_scored_with_the_verdict(monkeypatch):
    monitored.hash_words(monkeypatch)
    project = monitored.project()
    monitored.write("day.jsonl", [monitored.request(0, answer="It is 2."), monitored.request(1)])
    assert monitored.scored(project).metrics["faithfulness"].mean == 0.5
    client = client_for(project, subjects.traffic(project, monitored.DAY))
    client.post("/verdict", json={"key": client.get("/state").json()["items"][0]["key"], "verdict": "supported"})
    assert monitored.scored(project).metrics["faithfulness"].mean == 1


def test_what_cannot_be_reviewed_is_said(cli):
    configure(write_system(Path.cwd()).folder, traffic="logs")
    assert Project.open().settings.corrections == Path.cwd() / "ragas-corrections.jsonl"
    for options, message in (((), "no evaluation to review"), (("--day", "2026-03-02"), "monitor --day 2026-03-02")):
        result = cli("review", *options)
        assert (result.exit_code, message in result.stderr) == (2, True), result.output


def test_another_tenant_s_question_is_not_given_the_reference(server):
    project = write_system(Path.cwd(), judge=server.settings(), segments=["tenant"])
    Path("eval_set.csv").write_text("question,tenant,ground_truth\nWhat is the fee?,acme,5 dollars\n")
    asked = Sample(id="x", question="What is the fee?", answer="9.", contexts=[], columns={"tenant": "bolt"})
    client = client_for(project, subjects.answers(project, Path("answers.csv"), [asked]))
    assert client.post("/eval-set", json={"sample": "x", "reference": "9 dollars"}).status_code == 200
    found = [(sample.columns["tenant"], sample.ground_truth) for sample in read_samples("eval_set.csv")]
    assert found == [("acme", "5 dollars"), ("bolt", "9 dollars")]
