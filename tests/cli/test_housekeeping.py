"""`history --question`, `forget` and `prune`."""

import json
import os
import random
import shutil
from pathlib import Path

import pytest

from ragas_dagster.analysis.history import read_history
from ragas_dagster.core.records import EvalSet
from ragas_dagster.integrations.tracking import Tracker
from ragas_dagster.orchestration.instance import open_instance
from tests.commits import Team, ids, question
from tests.runs import commit, copy_of_evaluated, evaluated, git


@pytest.fixture
def team(tmp_path):
    return Team(tmp_path, questions=[question(number) for number in range(12)])


@pytest.fixture
def printed(cli):
    def run(*arguments):
        result = cli(*arguments, "--json")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    return run


def push(team):
    return team.push().provenance.evaluation


def stored(team):
    return set(read_history(team.project).runs)


def test_a_question_is_followed_to_the_commit_that_broke_it_past_other_branches(team, cli, printed):
    team.settings["parameters"] = {"k": 5}
    sound = [push(team), push(team)]
    team.wrong, team.settings["parameters"] = {"q1"}, {"k": 1}
    broken = push(team)
    git(team.folder, "checkout", "-b", "mend")
    team.wrong = set()
    mended = push(team)
    git(team.folder, "checkout", "main")
    team.wrong = {"q1"}
    still = push(team)
    found = printed("history", "--question", "q1")
    shown = [(item["provenance"]["evaluation"], item["answer"], item["fault"]) for item in found["answers"]]
    assert shown[:3] == [(still, "It is 999.", "wrong"), (mended, "It is 1.", None), (broken, "It is 999.", "wrong")]
    broke = found["broke"]
    assert [broke[side]["provenance"]["evaluation"] for side in ("before", "after")] == [sound[1], broken]
    assert (broke["changed"], broke["parameters"]) == (["answer"], {"k": [5, 1]})
    assert printed("history", "--question", "what is fee 1", "--limit", 1)["broke"] == broke
    assert printed("history", "--question", "q2")["broke"] is None
    assert "What changed between them: the answer, k from 5 to 1." in cli("history", "--question", "q1").stdout
    unknown = cli("history", "--question", "q11x")
    assert (unknown.exit_code, "Did you mean q11?" in unknown.stderr) == (2, True)


def test_a_forgotten_run_is_no_baseline_and_a_commit_with_two_is_refused(team, cli, printed):
    first, bad = push(team), push(team)
    again = team.push(committed=False).provenance.evaluation
    for ref, told in (("HEAD", f"{again}, {bad}"), ("mian", "no evaluation"), ("..", "no evaluation"), ("", "no eval")):
        result = cli("forget", ref)
        assert (result.exit_code, told in result.stderr, len(stored(team))) == (2, True, 3)
    team.project.store.path("drift", again).write_text("{")
    assert printed("forget", again) == {"evaluation": again, "was_in_use": None}
    assert printed("forget", "HEAD") == {"evaluation": bad, "was_in_use": "the baseline of main"}
    assert (team.push().baseline, team.project.store.folder(bad).exists()) == (first, False)


def test_pruning_keeps_the_stated_number_the_baseline_a_pin_and_what_was_accepted(team, printed):
    old, pinned = push(team), push(team)
    team.wrong = ids(6)
    accepted = team.push()
    team.accept(accepted)
    team.wrong = ids(12)
    failed = [push(team) for _ in range(4)]
    team.settings["gate"] = {"baseline": git(team.folder, "rev-parse", "HEAD~5")}
    last = push(team)
    planned = printed("prune", "--keep", 2, "--dry-run")
    assert (planned["removed"], len(stored(team))) == ([*failed[2::-1], old], 8)
    assert printed("prune", "--keep", 2)["removed"] == planned["removed"]
    assert stored(team) == {pinned, accepted.provenance.evaluation, failed[3], last}


def test_pruning_changes_no_next_verdict_on_any_branch(tmp_path, printed):
    def next_verdicts(folder):
        team.folder, found = folder, []
        for branch in ("main", "feature", "unevaluated"):
            git(folder, "checkout", branch)
            result = team.push()
            found.append((result.baseline, result.anchor, result.rulings))
            team.project.store.remove(result.provenance.evaluation)
        return found

    chance, team = random.Random(0), Team(tmp_path / "shop", questions=[question(number) for number in range(12)])
    for number in range(11):
        team.wrong = ids(chance.choice([0, 0, 0, 1, 9])) if number else set()
        team.push()
        if number in (5, 7):
            git(team.folder, "branch", "feature" if number == 5 else "unevaluated")
    shutil.copytree(team.folder, tmp_path / "whole")
    assert printed("prune", "--keep", 1, "--project", team.folder)["removed"]
    assert next_verdicts(tmp_path / "shop") == next_verdicts(tmp_path / "whole")


def test_pruning_takes_an_abandoned_run_and_leaves_one_that_is_under_way(team, printed):
    push(team)
    for name in ("abandoned", "under way"):
        team.project.store.write("eval_set", EvalSet(path="", digest="", samples=()), name)
    os.utime(team.project.store.path("eval_set", "abandoned"), (0, 0))
    assert printed("prune", "--keep", 1)["removed"] == ["abandoned"]


def test_neither_command_touches_another_project_of_the_store(tmp_path, cli, printed):
    storage = {"storage": {"evaluations": str(tmp_path / "store")}}
    ours, theirs = Team(tmp_path / "ours", dict(storage)), Team(tmp_path / "theirs", dict(storage))
    commit(theirs.folder, "Another history")
    name, _ = push(theirs), push(ours)
    assert cli("forget", name, "--project", ours.folder).exit_code == 2
    assert (printed("prune", "--keep", 1, "--project", ours.folder)["removed"], stored(theirs)) == ([], {name})


def test_a_forgotten_run_leaves_mlflow_and_dagster_with_its_files(tmp_path_factory, tmp_path, printed):
    project = copy_of_evaluated(tmp_path_factory, tmp_path)
    original, (kept, gone) = evaluated(tmp_path_factory)
    assert Path(kept["report"]).samefile(original / f".ragas/mlruns/{kept['mlflow_run_id']}/artifacts/report.html")
    assert printed("forget", gone["mlflow_run_id"])["evaluation"] == gone["evaluation"]
    tracker = Tracker(project)
    assert [run.info.run_id for run in tracker.client.search_runs([tracker.experiment_id])] == [kept["mlflow_run_id"]]
    assert [path.parent.name for path in project.state.glob("mlruns/*/artifacts")] == [kept["mlflow_run_id"]]
    with open_instance(project) as instance:
        [run] = instance.get_runs()
        assert instance.get_dynamic_partitions("evaluation") == [kept["evaluation"]]
    assert {path.stem for path in project.state.glob("dagster/history/runs/*.db")} == {"index", run.run_id}
