"""The default baseline, the anchor and acceptances, over a history of commits."""

import shutil

import pytest

from ragas_dagster.analysis.acceptance import accept_run
from ragas_dagster.analysis.baselines import put_to_gate
from ragas_dagster.analysis.history import history
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.scores import Scores
from ragas_dagster.project.ownership import claim
from ragas_dagster.report import summary
from tests.commits import Team, ids, question
from tests.runs import blocking, commit, git, provenance

CREEP = [("creep", "answer_correctness", "fail")]


@pytest.fixture
def team(tmp_path):
    return Team(tmp_path / "shop")


def name(result):
    return result.provenance.evaluation


def test_a_failure_cannot_be_outwaited_and_ends_when_it_is_accepted(team):
    first = team.push()
    team.refused = ids(9)
    failed, again = team.push(), team.push()
    assert (failed.outcome, again.outcome, again.baseline) == ("fail", "fail", name(first))
    assert f"accept {name(again)} --why" in summary.next_steps(again)[-1]
    acceptance, caveats = team.accept(again)
    assert (acceptance.why, caveats) == ("It is meant.", [])
    for after in (team.push(committed=False), team.push(), team.push()):
        assert after.outcome == "pass"
    assert after.anchor == name(again)


def test_the_run_after_an_acceptance_says_who_gave_it_and_why(team, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTOR", "reviewer")
    team.accept(team.push())
    assert any("accepted by reviewer" in note and "It is meant." in note for note in team.push().notes)


def test_accepting_lifts_no_floor_and_says_so(team):
    team.settings["gate"] = {"floor": {"answer_correctness": 0.8}}
    team.wrong = ids(9)
    [caveat] = team.accept(team.push())[1]
    assert ("floor is 0.8" in caveat, team.push().outcome) == (True, "fail")


def test_only_a_whole_run_of_a_commit_can_be_accepted_and_with_a_reason(team):
    with pytest.raises(InputError, match="--why"):
        accept_run(team.project, name(team.push()), " ")
    team.settings["name"] = "edited"
    with pytest.raises(InputError, match="uncommitted"):
        team.accept(team.push(committed=False))
    team.measures = {"error": "down"}
    with pytest.raises(InputError, match="broken"):
        team.accept(team.push())


def test_an_acceptance_on_a_branch_counts_there_and_on_main_once_it_is_merged(team):
    first = team.push()
    git(team.folder, "checkout", "-b", "feature")
    team.wrong = ids(9)
    team.accept(team.push())
    assert team.push().outcome == "pass"
    git(team.folder, "checkout", "main")
    assert team.push().baseline == name(first)
    git(team.folder, "merge", "feature", "--no-edit")
    assert team.push().outcome == "pass"


def test_before_any_run_has_passed_the_first_is_the_baseline(team):
    team.settings["gate"] = {"floor": {"answer_correctness": 1}}
    first = team.push()
    team.wrong = ids(9)
    team.push()
    team.settings["gate"] = {}
    result = team.push()
    assert (first.outcome, result.baseline, result.outcome) == ("fail", name(first), "fail")


@pytest.mark.parametrize("between", ["nothing", "judge", "references", "many commits"])
def test_small_drops_add_up_against_the_anchor(team, between):
    first = team.push()
    team.wrong = ids(4)
    assert team.push().outcome == "pass"
    if between == "judge":
        team.settings["judge"] = "words:Other"
    elif between == "references":
        team.questions = [question(number, ground_truth=f"The fee is {number}.") for number in range(24)]
    for _ in range(5 if between == "many commits" else 0):
        team.push()
    team.wrong = ids(8)
    result = team.push()
    assert (blocking(result), result.anchor) == (CREEP, name(first))
    assert {item.id for item in result.suspects} == ids(8)


def test_the_anchor_outlives_every_question_that_it_began_with(team):
    for start in range(0, 36, 6):
        team.questions = [question(number) for number in range(start, start + 24)]
        assert team.push().outcome == "pass"
    team.wrong = ids(44, 48)
    assert team.push().outcome == "pass"
    team.wrong = ids(40, 48)
    assert blocking(team.push()) == CREEP


def test_latency_is_held_to_its_ratio_against_the_baseline_and_the_anchor(team):
    team.settings["gate"] = {"max_latency": {"ratio": 2}}
    outcomes = []
    for seconds in (0.014, 0.04, 2, 0.06, 0.11):
        team.measures = {"latency_seconds": seconds}
        outcomes.append((result := team.push()).outcome)
    assert outcomes == ["pass", "pass", "fail", "pass", "fail"]
    assert result.reasons()[0].values["against"] == "anchor"


@pytest.mark.parametrize("gate", [{}, {"baseline": "HEAD"}])
def test_a_default_branch_that_git_does_not_name_is_found(team, gate):
    git(team.folder, "checkout", "-b", "develop")
    first = team.push()
    git(team.folder, "checkout", "-b", "feature")
    team.wrong, team.settings["gate"] = ids(24), gate
    result = team.push()
    assert (result.baseline, result.outcome) == (name(first), "fail")
    assert "gate.default_branch" in result.notes[0]


def test_a_misspelt_default_branch_is_refused(team):
    team.settings["gate"] = {"default_branch": "mian"}
    team.push()
    with pytest.raises(InputError, match=r"no branch mian.*: main"):
        team.push()


def test_runs_that_were_never_committed_still_have_a_baseline(team):
    commit(team.folder)
    team.push(committed=False)
    team.wrong = ids(9)
    assert team.push(committed=False).outcome == "fail"


def test_a_damaged_record_costs_only_its_own_evaluation(team):
    first, second = team.push(), team.push()
    damaged = team.project.store.path("drift", name(second))
    damaged.write_text("{")
    team.wrong = ids(9)
    result = team.push()
    assert (result.outcome, result.baseline, str(damaged) in result.notes[0]) == ("fail", name(first), True)
    team.project.store.path("scores", name(first)).write_text("")
    with pytest.raises(InputError, match=r"scores\.json is damaged"):
        team.push()


def test_where_every_record_is_damaged_the_run_is_no_first_run(team):
    team.project.store.path("drift", name(team.push())).write_text("{")
    with pytest.raises(InputError, match="No baseline can be read"):
        team.push()


def test_projects_that_share_a_store_keep_to_their_own_and_clones_are_one_project(tmp_path):
    storage = {"storage": {"evaluations": str(tmp_path / "store")}}
    (tmp_path / "a").mkdir(), (tmp_path / "b").mkdir()
    one, other = Team(tmp_path / "a" / "eval", dict(storage)), Team(tmp_path / "b" / "eval", dict(storage))
    commit(other.folder, "Another history")
    first, others = one.push(), other.push()
    assert (others.baseline, "other projects" in others.notes[0]) == (None, True)
    with pytest.raises(InputError, match="belongs to the project eval"):
        claim(other.project, name(first))
    git(tmp_path, "clone", one.folder, "clone")
    one.folder = tmp_path / "clone"
    assert (one.push().baseline, len(history(other.project))) == (name(first), 1)


@pytest.mark.parametrize("in_git", [True, False])
def test_a_project_that_is_renamed_keeps_its_history(tmp_path, in_git):
    team = Team(tmp_path / "shop", {"name": "shop", "storage": {"evaluations": str(tmp_path / "store")}})
    if not in_git:
        shutil.rmtree(team.folder / ".git")
    first = team.push(committed=in_git)
    team.folder, team.settings["name"] = team.folder.rename(tmp_path / "market"), "market"
    assert team.push(committed=in_git).baseline == name(first)


def test_a_fork_under_another_name_is_another_project(tmp_path):
    team = Team(tmp_path / "shop", {"name": "shop", "storage": {"evaluations": str(tmp_path / "store")}})
    git(team.folder, "remote", "add", "origin", "https://git.invalid/shop.git")
    team.push()
    git(team.folder, "remote", "set-url", "origin", "https://git.invalid/market.git")
    team.settings["name"] = "market"
    assert team.push().baseline is None


@pytest.mark.parametrize(("floor", "outcome"), [({}, "pass"), ({"answer_correctness": 0.7}, "fail")])
def test_an_accepted_evaluation_that_is_run_again_is_held_only_to_its_floors(team, floor, outcome):
    team.settings["gate"] = {"floor": floor}
    first = team.push()
    team.wrong = ids(9)
    failed = team.push()
    scores = team.project.store.read("scores", Scores, name(failed))
    assert put_to_gate(team.project, scores, None).outcome == "fail"
    team.accept(failed)
    again = put_to_gate(team.project, scores, None)
    assert (again.outcome, again.baseline, again.changes) == (outcome, name(first), failed.changes)
    assert "It is meant." in again.notes[0]
    asked_anew = scores.model_copy(update={"provenance": provenance(name(failed), scores.provenance.revision)})
    assert put_to_gate(team.project, asked_anew, None).outcome == "fail"


def test_two_projects_in_one_repository_keep_to_their_own(tmp_path):
    team = Team(tmp_path / "repository", {"storage": {"evaluations": str(tmp_path / "store")}})
    team.push()
    (team.folder / "second").mkdir()
    shutil.copy(team.folder / "words.py", team.folder / "second")
    team.folder /= "second"
    assert team.push().baseline is None


@pytest.mark.parametrize("ref", [None, "main"])
def test_a_pull_request_is_held_to_the_anchor_and_to_good_runs_and_can_be_accepted(team, ref):
    team.push()
    team.wrong = ids(4)
    team.push()
    team.wrong = ids(8)
    assert team.push().outcome == "fail"
    git(team.folder, "checkout", "-b", "feature")
    result = team.push(ref)
    assert blocking(result) == CREEP
    team.accept(result)
    assert team.push(ref, committed=False).outcome == "pass"


def test_a_pass_against_a_run_that_failed_sets_no_standard(team):
    team.push()
    team.wrong = ids(9)
    named = team.push(name(team.push()))
    assert (named.outcome, "did not pass its gate" in named.notes[0]) == ("pass", True)
    assert [ruling.status for ruling in named.rulings if ruling.rule == "creep"] == ["not_checked"]
    assert blocking(team.push())[0] == ("max_drop", "answer_correctness", "fail")


def test_a_failure_on_main_is_not_its_own_baseline_where_only_a_branch_has_passed(team):
    commit(team.folder)
    git(team.folder, "checkout", "-b", "set-up")
    team.push()
    git(team.folder, "checkout", "main")
    git(team.folder, "merge", "--squash", "set-up")
    team.wrong = ids(12)
    assert [team.push().outcome, team.push(committed=False).outcome] == ["fail", "fail"]


def test_a_commit_that_is_run_again_is_held_to_what_it_gained(team):
    team.wrong = ids(12)
    team.push()
    team.wrong = set()
    team.push()
    team.wrong = ids(12)
    assert team.push(committed=False).outcome == "fail"


def test_an_acceptance_survives_a_merge_with_later_work_on_main(team, monkeypatch):
    team.push()
    git(team.folder, "checkout", "-b", "feature")
    team.refused = ids(9)
    team.accept(team.push())
    git(team.folder, "checkout", "main")
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2099-01-01T00:00:00Z")
    team.refused = set()
    team.push()
    git(team.folder, "merge", "--no-ff", "feature", "--no-edit")
    team.refused = ids(9)
    assert team.push(committed=False).outcome == "pass"


def test_the_anchor_of_a_steady_system_does_not_sink_with_it(team):
    team.push()
    team.wrong = ids(4)
    team.push()
    team.wrong = ids(8)
    assert team.push().reasons()[0].values["delta"] == pytest.approx(-0.5 * 8 / 24)


def test_a_damaged_anchor_is_not_checked(team):
    first = team.push()
    team.push()
    team.project.store.path("scores", name(first)).write_text("{")
    [creep] = [ruling for ruling in team.push().rulings if ruling.rule == "creep"]
    assert (creep.status, "scores.json is damaged" in creep.message) == ("not_checked", True)
