"""Clones that share nothing but a real MLflow server, and that server's pages in a browser."""

import json
import re
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path
from threading import Barrier
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from ragas_dagster.analysis.history import read_history
from ragas_dagster.core.errors import InconclusiveError
from ragas_dagster.core.scores import Scores
from ragas_dagster.inputs.traffic.archive import today
from ragas_dagster.integrations.tracking import Tracker, log_evaluation
from ragas_dagster.integrations.traffic import sample_traffic, score_traffic
from ragas_dagster.project import Project
from tests import monitored
from tests.commits import Team, question
from tests.deployment import mlflow_server
from tests.runs import break_system, commit, configure, git, keep, new_project, provenance, run, write_system

IN_MLFLOW = {"storage": {"evaluations": "mlflow"}}
PATIENCE = 120_000


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with mlflow_server(tmp_path_factory.mktemp("server")) as started, pytest.MonkeyPatch.context() as patch:
        patch.setenv("MLFLOW_TRACKING_URI", started.url)
        patch.setenv("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "0")
        yield started


@pytest.fixture(scope="module")
def printed(cli, server):
    def run(folder, *arguments, code=0):
        result = cli(*arguments, "--project", folder, "--json")
        assert result.exit_code == code, result.output
        return json.loads(result.stdout)

    return run


@pytest.fixture(scope="module")
def story(tmp_path_factory, printed):
    """Mei's commit passes, Omar's pull request fails, Mei accepts it, and Omar's next commit passes."""
    mei, omar = (tmp_path_factory.mktemp("team") / name for name in ("mei", "omar"))
    write_system(mei, gate={"floor": {"faithfulness": None}}, **IN_MLFLOW)
    configure(mei, name=None, judge="words:Judge")
    (mei / "words.py").write_text(JUDGE)
    commit(mei)
    git(mei, "clone", mei, omar)
    passed = printed(mei, "run")
    git(omar, "checkout", "-b", "smaller-index")
    break_system(omar)
    failed = printed(omar, "run", "--report", omar / "results/report.html", code=1)
    accepted = printed(mei, "accept", failed["mlflow_run_id"], "--why", "索引变小了。", "--by", "Mei")
    commit(omar)
    return SimpleNamespace(
        mei=mei, omar=omar, passed=passed, failed=failed, accepted=accepted, again=printed(omar, "run")
    )


JUDGE = """
from ragas_dagster.core.findings import Retrieval
from tests.commits import Numbers

class Judge(Numbers):
    def find(self, requests):
        for request, found in super().find(requests):
            if request.finds is Retrieval:
                found = Retrieval(relevant=["branch" in request.contexts[0]], needed=[], sentences=1)
            yield request, found
"""


def clone(team, name):
    git(team.folder.parent, "clone", team.folder, name)
    return Project.open(team.folder.parent / name)


def send(project, name, value=1.0, **fields):
    """Store and log an evaluation as the assets do, but for its report."""
    scores = run(faithfulness=[value] * 3, provenance=provenance(name, project.repository.revision(), **fields))
    return log_evaluation(Tracker(project), scores, keep(project, scores), []).run_id


@pytest.fixture
def team(server, tmp_path, request):
    made = Team(tmp_path / "origin", questions=[question(number) for number in range(3)])
    configure(made.folder, mlflow={"traces": False}, **IN_MLFLOW)
    commit(made.folder, request.node.name)
    return made


def test_two_clones_go_through_a_pass_a_failed_pull_request_an_acceptance_and_a_pass(story, printed):
    names = [result["evaluation"] for result in (story.again, story.failed, story.passed)]
    assert [result["baseline"] for result in (story.again, story.failed, story.passed)] == [*names[1:], None]
    listed = printed(story.mei, "history")
    assert listed == printed(story.omar, "history")
    shown = [
        (item["evaluation"], item["outcome"], (item["accepted"] or {}).get("why")) for item in listed["evaluations"]
    ]
    assert shown == list(zip(names, ("pass", "fail", "pass"), (None, "索引变小了。", None), strict=True))
    assert story.failed["report"] == str(story.omar / "results/report.html")
    assert "When does the Oslo open?" in Path(story.failed["report"]).read_text()


def test_an_empty_checkout_compares_by_commit_and_by_run_id_and_finds_the_report(story, printed, tmp_path):
    git(tmp_path, "clone", "--depth", 1, story.mei.as_uri(), "mei")
    git(tmp_path, "clone", story.mei, "job")
    commits = [result["provenance"]["revision"]["commit"][:9] for result in (story.passed, story.failed)]
    for refs in (commits, [story.passed["mlflow_run_id"], story.failed["mlflow_run_id"]]):
        assert printed(tmp_path / "job", "compare", *refs, code=1)["changes"] == story.failed["changes"]
    assert printed(tmp_path / "mei", "history")["total"] == 3
    report = Project.open(tmp_path / "job").store.folder(story.failed["evaluation"]) / "report.html"
    assert "索引变小了。" in report.read_text()


def test_writers_at_once_lose_nothing_though_each_would_make_the_experiment(team):
    def write(project):
        together.wait()
        return {f"{project.folder.name}/{n}": send(project, f"{project.folder.name}/{n}") for n in range(2)}

    projects, together = [clone(team, name) for name in ("left", "right")], Barrier(2)
    with ThreadPoolExecutor() as pool:
        left, right = pool.map(write, projects)
    reader = clone(team, "reader")
    assert read_history(reader).runs.keys() == (left | right).keys()
    assert {name: reader.store.read("scores", Scores, name).provenance.evaluation for name in left | right} == {
        name: name for name in left | right
    }


def test_two_evaluations_of_one_name_replace_neither_the_other(team):
    first, second = clone(team, "first"), clone(team, "second")
    late = run(faithfulness=[0.5], provenance=provenance("it's"))
    result, run_id = keep(second, late), send(first, "it's")
    with pytest.raises(InconclusiveError, match="Another machine has meanwhile"):
        log_evaluation(Tracker(second), late, result, [])
    assert read_history(clone(team, "reader")).runs["it's"].outcome == "pass"
    assert Tracker(first).has_run(run_id) and second.store.read("scores", Scores, "it's") == late


def test_what_one_replaces_forgets_or_deletes_in_mlflow_changes_for_all(team, printed):
    def means():
        reader = Project.open(other.folder)
        return {
            name: reader.store.read("scores", Scores, name).rows[0].number("faithfulness") for name in names(reader)
        }

    def names(project):
        return read_history(project).runs

    one, other = clone(team, "one"), clone(team, "other")
    runs = {
        name: send(one, name, parameters={"prompt": "长" * size}) for name, size in (("a", 1), ("b", 1), ("c", 9000))
    }
    assert means() == {"a": 1, "b": 1, "c": 1}
    send(one, "c", 0.9)
    printed(one.folder, "forget", "a")
    Tracker(one).client.delete_run(runs["b"])
    assert (means(), [Tracker(one).has_run(run_id) for run_id in runs.values()]) == ({"c": 0.9}, [False] * 3)
    Tracker(one).client.restore_run(runs["b"])
    assert means() == {"b": 1, "c": 0.9}


def test_with_mlflow_down_the_run_is_inconclusive_and_loses_nothing(story, printed, tmp_path, monkeypatch, server):
    git(tmp_path, "clone", story.mei, "job")
    job = configure(tmp_path / "job", mlflow={"experiment": "outage", "traces": False}).folder
    commit(job)
    with socket.socket() as unanswered, monkeypatch.context() as patch:
        unanswered.bind(("127.0.0.1", 0))
        down = f"http://me:hunter2@127.0.0.1:{unanswered.getsockname()[1]}"
        patch.setenv("MLFLOW_TRACKING_URI", down)
        for command in (["run"], ["history"], ["accept", "HEAD", "--why", "It is meant."]):
            told = printed(job, *command, code=3)
            assert (told["outcome"], "MLflow" in told["error"], "hunter2" in told["error"]) == ("inconclusive", 1, 0)
        assert not list(job.glob(".ragas/evaluations/*"))
        # It goes down once the verdict is made.
        patch.setenv("MLFLOW_TRACKING_URI", server.url)
        patch.setattr(Tracker, "uri", down)
        assert "history --log-missing" in printed(job, "run", "--evaluation", "cut", code=3)["error"]
    assert printed(job, "history")["evaluations"][0]["mlflow_run_id"] is None
    printed(job, "history", "--log-missing")
    shutil.rmtree(job / ".ragas")
    assert [item["evaluation"] for item in printed(job, "history")["evaluations"]] == ["cut"]


def test_without_a_server_the_setting_is_refused(tmp_path, cli, monkeypatch):
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    new_project(tmp_path, **IN_MLFLOW)
    result = cli("history")
    assert (result.exit_code, "no server is named" in result.stderr) == (2, True)


APP = """
import mlflow

mlflow.set_experiment("shop in production")

@mlflow.trace(span_type="RETRIEVER")
def retrieve(query):
    return [{"page_content": "The fee is 5.", "metadata": {"doc_uri": "fees.md"}}]

@mlflow.trace
def answer(question):
    mlflow.update_current_trace(tags={"version": "v7"})
    retrieve(question)
    return "The fee is 9." if "late" in question else "The fee is 5."

for question in ("What is the late fee?", "What is the fee? I am bo@example.com"):
    answer(question)
mlflow.flush_trace_async_logging()
mlflow.log_feedback(trace_id=mlflow.get_last_active_trace_id(), name="user_feedback", value=False)
"""


def open_page(browser, server, address):
    page = browser.new_page(viewport={"width": 1900, "height": 900})
    page.context.set_default_timeout(PATIENCE)
    page.context.route(lambda url: not url.startswith(server.url), lambda route: route.abort())
    page.goto(f"{server.url}/#{address}")
    return page


def test_an_instrumented_app_s_traces_are_scored_and_mlflow_shows_the_scores(server, browser, monkeypatch):
    subprocess.run([sys.executable, "-c", APP], check=True, capture_output=True)
    monkeypatch.delenv("MLFLOW_TRACKING_URI")
    monitored.hash_words(monkeypatch)
    project = monitored.project({"mlflow": "shop in production", "tracking_uri": server.url})
    days = [today(project.settings) - timedelta(days=back) for back in (1, 0)]  # It may have been midnight.
    for _ in range(2):
        sample_traffic(project, days)
        rows = [row for day in score_traffic(project, days) for row in day.rows]
    seen = sorted((row.values["faithfulness"], row.version, row.disliked, "@" in row.text.question) for row in rows)
    assert seen == [(0, "v7", False, False), (1, "v7", True, False)]
    client = Tracker(configure(Path.cwd(), mlflow={"tracking_uri": server.url})).client
    experiment = client.get_experiment_by_name("shop in production").experiment_id
    traces = client.search_traces(locations=[experiment], order_by=["timestamp_ms ASC"])
    assert [[item.value for item in t.info.assessments if item.name == "faithfulness"] for t in traces] == [[0], [1]]
    page = open_page(browser, server, f"/experiments/{experiment}/traces")
    page.get_by_role("button", name="Got it").click()
    page.get_by_text("faithfulness").first.scroll_into_view_if_needed()
    page.screenshot(path="traces.png")


def test_mlflow_lists_the_verdict_and_its_link_compares_the_right_way_round(story, server, browser):
    tracker = Tracker(Project.open(story.mei))
    page = open_page(browser, server, f"/experiments/{tracker.experiment_id}/runs")
    page.get_by_text(re.compile(r"^\w{9} fail: ")).first.wait_for()
    page.screenshot(path="runs.png")
    page.goto(f"{server.url}/#/experiments/{tracker.experiment_id}/runs/{story.failed['mlflow_run_id']}")
    page.get_by_text("Parameter k: 5 → 1").first.wait_for()
    for link, shown in {"parameters": r"\bk\s*5\s*1", "scores": r"context_precision\s*-100"}.items():
        with page.expect_popup() as opened:
            page.get_by_role("link", name=link, exact=True).click()
        expect(opened.value.locator("body")).to_contain_text(re.compile(shown), timeout=PATIENCE, use_inner_text=True)
        opened.value.screenshot(path=f"{link}.png")
