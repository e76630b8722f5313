"""`benchmarks/ci_examples.py` runs the examples' commands. These are the quick checks."""

import json
import os
import re
import subprocess
import sysconfig
from pathlib import Path

import pytest
import yaml

from ragas_dagster.project import Project
from ragas_dagster.project.scaffold import write_project

EXAMPLES = Path(__file__).parent.parent / "examples" / "ci"
# It lists the comments in comments.json as the real one would, and otherwise prints what it was asked to do.
GH = """#!/bin/sh
if [ "$2" = --paginate ]; then jq "$5" comments.json; else echo "$3 $4"; fi
"""
OURS, BOT = "<!-- ragas-dagster -->\nGate passed", "github-actions[bot]"


def github_script(name, file="github-actions.yml"):
    steps = yaml.safe_load((EXAMPLES / file).read_text())["jobs"]["gate"]["steps"]
    return next(step["run"] for step in steps if step.get("name") == name)


def bash(script, **variables):
    return subprocess.run(["bash", "-e", "-c", script], env=os.environ | variables, capture_output=True, text=True)


def test_the_github_examples_pass_actionlint(program):
    done = subprocess.run([program("actionlint"), *EXAMPLES.glob("github-*.yml")], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.parametrize("name", sorted(path.name for path in EXAMPLES.glob("*.yml")))
@pytest.mark.parametrize(("command", "needed"), [("run", "--junit"), ("accept", "--why")])
def test_the_examples_use_options_that_the_commands_have(cli, name, command, needed):
    lines = "".join(re.findall(rf"ragas-dagster {command} .*", (EXAMPLES / name).read_text().replace("\\\n", "")))
    used = set(re.findall(r"--[a-z]+", lines))
    assert {needed} <= used <= set(re.findall(r"--[a-z]+", cli(command, "--help").stdout))


def test_the_example_and_a_new_project_hold_a_commit_to_the_baseline_s_rules(tmp_path):
    write_project(tmp_path)
    assert {Project.open(folder).settings.gate.rules_from for folder in (tmp_path, EXAMPLES / "app")} == {"baseline"}


@pytest.mark.parametrize("kind", ["", "-mlflow"])
def test_a_pull_request_does_not_pass_for_want_of_a_baseline(kind):
    Path("ragas.yaml").write_text("{}")
    gitlab = yaml.safe_load((EXAMPLES / f"gitlab-ci{kind}.yml").read_text())["rag-quality-gate"]
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    for script in (github_script("Evaluate", f"github-actions{kind}.yml"), gitlab["before_script"][-1]):
        done = bash(script, GITHUB_BASE_REF="main", CI_MERGE_REQUEST_IID="7", PATH=path)
        assert (done.returncode, "holds no baseline" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("comments", "action"),
    [
        ([(BOT, OURS), (BOT, "Coverage is 91%"), ("mei", OURS)], "PATCH repos/a/b/issues/comments/1"),
        ([(BOT, "Coverage is 91%"), ("mei", OURS)], "POST repos/a/b/issues/7/comments"),
    ],
)
def test_the_workflow_edits_no_comment_but_its_own(program, tmp_path, comments, action):
    program("jq")
    Path("gh").write_text(GH)
    Path("gh").chmod(0o755)
    listed = [{"id": number, "user": {"login": who}, "body": body} for number, (who, body) in enumerate(comments, 1)]
    Path("comments.json").write_text(json.dumps(listed))
    Path("results").mkdir()
    Path("results/summary.md").write_text("Gate passed")
    variables = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}", "GITHUB_REPOSITORY": "a/b", "NUMBER": "7"}
    assert bash(github_script("Comment on the pull request"), **variables).stdout == f"{action}\n"
    assert Path("results/comment.md").read_text() == OURS
