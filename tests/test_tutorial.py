"""The tutorial's own system and commands, with a scripted judge in place of the local one."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from benchmarks.judge_server import JudgeServer
from docs import sample_system
from ragas_dagster.analysis.diagnosis.taxonomy import Cause, Diagnosis
from tests.runs import commit, configure, git, write_lines

PAGE = Path(__file__).parents[1] / "docs" / "tutorial.md"


@pytest.fixture
def shop(serve, monkeypatch):
    """The address of the sample system, whose folder is the working directory."""
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "Test")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "test@example.com")
    return serve(sample_system.handler(Path.cwd()))


@pytest.fixture
def judge():
    with JudgeServer() as server:
        yield server.settings()


def test_three_commands_lead_to_a_report_and_the_tutorial_ends_with_a_failed_gate(cli, shop, judge):
    blocks = re.findall(r"```sh\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)
    results = []
    for command in "".join(blocks).replace("http://127.0.0.1:8000", shop).splitlines():
        name, *arguments = shlex.split(command)
        if name != "ragas-dagster":
            subprocess.run(command.replace("~/shop", "."), shell=True, check=True)
        else:
            if arguments[0] == "run":
                configure(Path.cwd(), judge=judge)
            results.append(cli(*arguments))
    init, *_, first, baseline, broken = results
    assert "Documents: 20 in documents" in init.stdout
    assert [result.exit_code for result in (first, baseline, broken)] == [0, 0, 1], results[-1].output
    assert Path(re.search(r"Report: (.*)", first.stdout)[1]).is_file() and "hit_rate" in first.stdout


def test_a_commit_that_forgets_the_history_fails_the_gate_with_that_cause(cli, shop, judge):
    priced = [name for name in sample_system.DOCUMENTS if "euros" in sample_system.DOCUMENTS[name]]
    rows = []
    for name in priced:
        questions = (f"Tell me about {Path(name).stem}.", "And what does it cost?")
        for question, reference in zip(questions, sample_system.sentences(name), strict=True):
            rows.append({"conversation": name, "question": question, "answer": reference, "ground_truth": reference})
    git(Path.cwd(), "init", "--initial-branch", "main")
    assert cli("init", "--url", f"{shop}/ask").exit_code == 0
    project = configure(Path.cwd(), judge=judge, eval_set=write_lines("conversations.jsonl", rows))
    commit(Path.cwd())
    assert cli("run").exit_code == 0
    Path("shop.toml").write_text("remember = false")
    commit(Path.cwd())
    result = cli("run", "--json")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["outcome"]) == (1, "fail")
    diagnosis = project.store.read("diagnosis", Diagnosis, found["evaluation"])
    # Asked bare, every follow-up gets the first price, which is right for one of them.
    causes = [item.cause for item in diagnosis.samples if item.cause]
    assert causes == [Cause.FOLLOW_UP_MISUNDERSTOOD] * (len(priced) - 1)
    assert "The follow-up was not understood" in Path(found["report"]).read_text(encoding="utf-8")
