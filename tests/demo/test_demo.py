"""The real graph with the real models."""

import subprocess

import pytest

from ragas_dagster.analysis.baselines import history
from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.analysis.sweep.ranking import Ranking
from ragas_dagster.core.errors import InputError
from ragas_dagster.demo import commit_regression, write_demo
from ragas_dagster.integrations.tracking import Tracker
from ragas_dagster.project import Project


def git(folder, *arguments):
    return subprocess.check_output(["git", *arguments], cwd=folder, text=True).split()


def test_the_sound_commit_passes_and_the_regressed_one_fails(demo):
    regressed, sound = history(Project.open(demo.folder))
    assert (sound.outcome, regressed.outcome) == ("pass", "fail")
    assert regressed.baseline == sound.provenance.evaluation
    reasons = Project.open(demo.folder).store.read("drift", Comparison, regressed.provenance.evaluation).reasons()
    assert "context_recall" in [ruling.metric for ruling in reasons if ruling.rule == "max_drop"]
    assert demo.stdout.index("Gate passed") < demo.stdout.index("Gate failed")


def test_mlflow_holds_both_runs_with_their_commits(demo):
    tracker = Tracker(Project.open(demo.folder))
    runs = [run for run in tracker.client.search_runs([tracker.experiment_id]) if "ragas.sweep" not in run.data.tags]
    assert [run.data.tags["mlflow.source.git.commit"] for run in runs] == git(demo.folder, "rev-list", "HEAD")
    assert runs[0].data.metrics["context_recall"] < runs[1].data.metrics["context_recall"]


def test_the_sweep_prefers_whole_sections_and_has_a_child_run_for_each_variant(demo):
    project = Project.open(demo.folder)
    [sweep] = project.store.evaluations("sweep")
    ranking = project.store.read("sweep", Ranking, sweep)
    assert [item.parameters["options.chunk_sentences"] for item in ranking.ranked] == [12, 12, 3, 3]
    assert [item.tied_with_best for item in ranking.ranked] == [True, True, False, False]
    children = Tracker(project).find_runs("ragas.variant.status", "ranked")
    assert {run.info.run_name for run in children} == {item.name for item in ranking.variants}


def test_a_second_demo_keeps_the_cache_out_of_git(tmp_path):
    write_demo(tmp_path)
    Project.open(tmp_path).cache.put("key", b"paid for")
    commit_regression(tmp_path)
    write_demo(tmp_path)
    assert Project.open(tmp_path).cache.get("key") == b"paid for"
    assert not [path for path in git(tmp_path, "ls-files") if path.startswith(".ragas")]


def test_a_demo_that_the_user_changed_is_not_replaced(tmp_path):
    write_demo(tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(InputError, match="not an untouched demo"):
        write_demo(tmp_path)
    assert (tmp_path / "notes.txt").read_text() == "mine"
