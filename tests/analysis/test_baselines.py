import re
import shutil

import pytest

from benchmarks.judge_server import JudgeServer
from ragas_dagster.analysis.baselines import baseline_of, choose_baseline, find_two
from ragas_dagster.analysis.comparison import compare
from ragas_dagster.analysis.messages import Translator
from ragas_dagster.analysis.rescoring import Rescorer
from ragas_dagster.core.errors import InputError
from ragas_dagster.project import Project
from tests.runs import FAILED, commit, configure, git, judged, keep, new_project, provenance, run, write_lines


@pytest.fixture
def project(tmp_path):
    return new_project(tmp_path / "project")


def evaluate(project, name, ref=None, value=1.0, given=None, **fields):
    """Store an evaluation of the checkout, and return the name of its baseline."""
    scores = run(faithfulness=[value] * 10, provenance=provenance(name, project.repository.revision(given), **fields))
    baseline = choose_baseline(project, scores, ref)
    keep(project, scores)
    return baseline and baseline.name


def advance(project, name, **options):
    commit(project.folder, name)
    return evaluate(project, name, **options)


def clone(project, folder, *options):
    git(project.folder, "clone", *options, project.folder.as_uri(), folder)
    shutil.copytree(project.state, folder / ".ragas")
    return Project.open(folder)


def test_the_default_is_the_latest_evaluation_of_an_earlier_commit(project):
    assert advance(project, "one") is None
    assert evaluate(project, "one again") == "one"
    assert advance(project, "two") == "one again"
    assert evaluate(project, "two again") == "one again"
    git(project.folder, "checkout", "--detach", "HEAD~1")
    assert evaluate(project, "one at last") == "one again"


def test_dirty_broken_and_sampled_runs_are_never_the_default(project):
    advance(project, "sound")
    advance(project, "broken", value=FAILED)
    evaluate(project, "sampled", partial=True)
    evaluate(project, "another version", mismatch="the target runs 1.0")
    (project.folder / "ragas.yaml").write_text("name: edited")
    assert project.repository.revision().label.endswith("+dirty")
    evaluate(project, "dirty")
    assert advance(project, "next") == "sound"


def test_uncommitted_changes_are_compared_with_their_own_commit(project):
    advance(project, "one"), advance(project, "two")
    (project.folder / "ragas.yaml").write_text("name: edited")
    assert evaluate(project, "dirty") == "two"


def test_a_feature_branch_is_compared_with_where_it_left_main_and_never_with_itself(project):
    advance(project, "fork")
    git(project.folder, "branch", "feature")
    advance(project, "later on main")
    git(project.folder, "checkout", "feature")
    assert [advance(project, "first"), advance(project, "second")] == ["fork", "fork"]
    assert evaluate(project, "named", "main") == "fork"
    assert [side.name for side in find_two(project, "main", "feature")[:1]] == ["fork"]
    git(project.folder, "checkout", "main")
    assert advance(project, "main again") == "later on main"


def test_a_merge_base_that_was_never_evaluated_gives_way_to_the_nearest_and_says_so(project):
    advance(project, "old")
    commit(project.folder)
    git(project.folder, "checkout", "-b", "feature")
    advance(project, "new")
    assert "not evaluated at the merge base" in find_two(project, "main", "new")[0].notes[0].text()


def test_a_baseline_is_named_by_hash_tag_evaluation_or_file(project):
    first = commit(project.folder)
    evaluate(project, "one")
    git(project.folder, "tag", "-a", "v1", "-m", "v1")
    advance(project, "two"), commit(project.folder)
    for number, ref in enumerate((first, first[:7], "v1", "HEAD~2", "one")):
        assert evaluate(project, f"by {number}", ref) == "one"
    file = write_lines("base.jsonl", [{"id": "q1", "faithfulness": 1}])
    assert evaluate(project, "by file", file) == file


@pytest.mark.parametrize(("ref", "message"), [("mian", "not a scores file"), ("HEAD~1", "no complete evaluation")])
def test_a_baseline_that_cannot_be_found_is_an_error(project, ref, message):
    commit(project.folder)
    advance(project, "one")
    with pytest.raises(InputError, match=message):
        evaluate(project, "two", ref)


def test_a_pin_starts_at_its_own_commit_and_shows_small_drops_adding_up(project):
    project = configure(project.folder, gate={"baseline": "v1"})
    commit(project.folder)
    git(project.folder, "tag", "v1")
    assert [evaluate(project, "pinned"), advance(project, "two"), advance(project, "three")] == [
        None,
        "pinned",
        "pinned",
    ]
    assert evaluate(project, "overridden", "two") == "two"
    assert configure(project.folder, gate={"baseline": 4815162}).settings.gate.baseline == "4815162"


def test_a_branch_that_is_pinned_does_not_compare_its_tip_with_itself(project):
    assert [advance(project, "one", ref="main"), advance(project, "two", ref="main")] == [None, "one"]
    assert evaluate(project, "two again", "main") == "one"


@pytest.mark.parametrize("detached", [False, True])
@pytest.mark.parametrize("ref", [None, "main", "origin/main"])
def test_a_shallow_clone_of_a_feature_branch_finds_mains_evaluation(project, tmp_path, ref, detached):
    advance(project, "old"), advance(project, "main's")
    git(project.folder, "checkout", "-b", "feature")
    advance(project, "feature's"), commit(project.folder)
    shallow = clone(project, tmp_path / "shallow", "--depth", 1)
    if detached:
        git(shallow.folder, "checkout", "--detach")
    assert shallow.repository.revision().branch == "feature"
    assert evaluate(shallow, "new", ref) == "main's"


def test_a_detached_head_in_ci_takes_its_branch_from_the_environment(project, tmp_path, monkeypatch):
    commit(project.folder)
    git(project.folder, "checkout", "--detach")
    git(project.folder, "branch", "-D", "main")
    monkeypatch.setenv("CI_DEFAULT_BRANCH", "trunk")
    for branch, name, baseline in (("trunk", "one", None), ("fix", "two", "one"), ("fix", "three", "one")):
        monkeypatch.setenv("CI_COMMIT_REF_NAME", branch)
        assert advance(project, name) == baseline


def test_without_git_or_with_reported_versions_time_decides(tmp_path):
    (tmp_path / "ragas.yaml").write_text("")
    project = Project.open(tmp_path)
    assert [evaluate(project, "one"), evaluate(project, "two")] == [None, "one"]
    assert evaluate(project, "three", given="release-1") == "two"
    assert evaluate(project, "four", given="release-10") == "three"
    assert evaluate(project, "five", "release-1", given="release-11") == "three"


def test_the_scores_behind_a_comparison_can_be_had_again(project):
    advance(project, "one", value=0.9)
    comparison = judged(run(faithfulness=[1.0])).model_copy(update={"baseline": "one"})
    assert baseline_of(project, comparison, run(faithfulness=[1.0])).summary["faithfulness"].mean == pytest.approx(0.9)
    shutil.rmtree(project.store.folder("one"))
    assert baseline_of(project, comparison, run(faithfulness=[1.0])) is None


@pytest.mark.parametrize(("value", "noted"), [(1.0, False), (0.5, True)])
def test_a_default_baseline_that_failed_its_own_gate_is_pointed_out(project, value, noted):
    advance(project, "one", value=value)
    commit(project.folder)
    scores = run(faithfulness=[1.0] * 10, provenance=provenance("two", project.repository.revision()))
    notes = compare(scores, choose_baseline(project, scores, None), project.settings).notes
    assert ("failed its gate" in " ".join(notes)) is noted


def answered(number):
    return {"answer": f"It opens at {number}.", "contexts": [{"text": "It opens at 8."}]}


@pytest.mark.parametrize("budget", [{"tokens": 12_000}, {"cost": 0.012}], ids=str)
def test_a_baseline_that_is_scored_again_gets_only_what_the_run_left_of_the_budget(project, budget):
    commit(project.folder)
    revision = project.repository.revision()
    keep(project, run(samples=answered, faithfulness=[1.0] * 30, provenance=provenance("old", revision), judge="old"))
    with JudgeServer() as server:
        embeddings = {"model": "hashed", "input_price": 0}
        judge = server.settings(budget=budget, input_price=1, output_price=1, embeddings=embeddings)
        project = configure(project.folder, judge=judge, metrics=["faithfulness"])
        scores = run(faithfulness=[1.0], provenance=provenance("new", revision), judge=Rescorer(project).fingerprint)
        usage = {"input_tokens": 7000, "first_input_tokens": 1000, "output_tokens": 1000, "cost": 0.009}
        baseline = choose_baseline(project, scores.model_copy(update={"usage": usage}), None).scores
    assert 0 < baseline.usage["input_tokens"] + baseline.usage["output_tokens"] <= 3000
    assert not re.search("[a-z]", Translator("zh").quoted(baseline.stopped).replace("judge.budget", ""))


def test_scoring_a_baseline_again_is_paid_for_once_and_not_after_the_budget_is_spent(project):
    commit(project.folder)
    revision = project.repository.revision()
    keep(project, run(samples=answered, faithfulness=[1.0] * 30, provenance=provenance("old", revision), judge="old"))
    with JudgeServer() as server:
        project = configure(project.folder, judge=server.settings(budget={"tokens": 6000}), metrics=["faithfulness"])
        scores = run(
            faithfulness=[1.0] * 30, provenance=provenance("new", revision), judge=Rescorer(project).fingerprint
        )
        assert not choose_baseline(project, scores.model_copy(update={"stopped": "spent"}), None).rescored
        assert not server.requests
        comparison = compare(scores, choose_baseline(project, scores, None), project.settings)
        paid = len(server.requests)
        assert (comparison.outcome, f"(requests {paid})" in comparison.notes[0]) == ("inconclusive", True)
        assert (baseline_of(project, comparison, scores), len(server.requests)) == (None, paid)
        project = configure(project.folder, judge=server.settings())
        comparison = compare(scores, choose_baseline(project, scores, None), project.settings)
        assert (baseline_of(project, comparison, scores).failed_share, len(server.requests)) == (0, 30)
