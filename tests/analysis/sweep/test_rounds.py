from collections import Counter
from datetime import timedelta
from pathlib import Path

import pytest

from ragas_dagster.analysis.sweep.resuming import begin, finish, starting_point
from ragas_dagster.analysis.sweep.rounds import Rounds, check_metric
from ragas_dagster.core.errors import InconclusiveError, InputError
from ragas_dagster.core.records import Sample
from ragas_dagster.inputs.targets.variants import variant_projects
from ragas_dagster.project import Project
from tests.runs import commit, configure, new_project
from tests.scripted import server  # noqa: F401

SYSTEM = """
def answer(question, quality=1.0, lasts=999, label=""):
    with open("calls.log", "a") as log:
        log.write(f"{quality}{label}\\n")
    if int(question.split()[-1]) >= lasts:
        raise OSError("gone")
    return {"answer": str(quality), "contexts": ["The shop opens at 8."]}
"""
GRADE = "from ragas_dagster import metric\n\n@metric\ndef grade(answer):\n    return float(answer)\n"
QUESTIONS = [Sample(id=str(n), question=f"Question {n}") for n in range(100)]


def project_with(*options, **settings):
    Path("system.py").write_text(SYSTEM)
    Path("grade.py").write_text(GRADE)
    own = {
        "target": {"python": "system:answer", "retries": 0},
        "variants": [{"name": name, "options": given} for name, given in zip("abcd", options, strict=False)],
        "metrics": {"names": ["grade"], "python": "grade.py"},
    }
    return new_project(Path.cwd(), **own | settings)


def swept(project, questions=QUESTIONS, *, race=True, name="new", fresh=False):
    variants = variant_projects(project)
    rounds = Rounds(variants, starting_point(project, variants, name, fresh=fresh))
    begin(project, rounds.start)
    rounds.run(questions, race=race)
    return rounds


def calls():
    """Since the last look."""
    found = Counter(Path("calls.log").read_text().split()) if Path("calls.log").exists() else Counter()
    Path("calls.log").unlink(missing_ok=True)
    return found


def test_a_race_drops_the_poor_and_asks_no_question_twice():
    rounds = swept(project_with({"quality": 0.9}, {"quality": 0.9, "label": "b"}, {"quality": 0.1}, {"lasts": 0}))
    assert calls() == {"0.9": 100, "0.9b": 100, "0.1": 25, "1.0": 25}
    assert [runner.dropped_after for runner in rounds.runners] == [None, None, 25, None]
    assert rounds.runners[3].failure.startswith("25 of 25 questions failed")


def test_a_race_ends_when_one_is_left():
    swept(project_with({"quality": 0.9}, {"quality": 0.1}))
    assert calls() == {"0.9": 25, "0.1": 25}


def test_those_that_a_failed_leader_knocked_out_are_back():
    leaders = ({"lasts": 40}, {"lasts": 40, "label": "b"})
    rounds = swept(project_with(*leaders, {"quality": 0.5}, {"quality": 0.5, "label": "d"}))
    assert [(bool(r.failure), r.dropped_after, len(r.samples)) for r in rounds.runners] == [
        *[(True, None, 46)] * 2,
        *[(False, None, 100)] * 2,
    ]


def test_a_sweep_that_was_cut_short_asks_only_what_is_left_and_a_finished_one_asks_again():
    project = project_with({"quality": 0.9}, {"quality": 0.1})
    swept(project, QUESTIONS[:6], name="first")
    calls()
    assert (swept(project, QUESTIONS[:10]).start.id, calls()) == ("first", {"0.9": 4, "0.1": 4})
    finish(project)
    assert (swept(project, QUESTIONS[:10]).start.id, calls()) == ("new", {"0.9": 10, "0.1": 10})


def _grow_old(project, monkeypatch):
    old = starting_point(project, variant_projects(project), "unused")
    begin(project, old.model_copy(update={"time": old.time - timedelta(days=2)}))


CHANGES = {
    "source": lambda project, patch: Path("system.py").write_text(SYSTEM + "\n"),
    "untracked source": lambda project, patch: Path("helper.py").write_text(""),
    "untracked prompt": lambda project, patch: Path("prompt.txt").write_text(""),
    "tracked data": lambda project, patch: Path("words.txt").write_text("other"),
    "commit": lambda project, patch: commit(project.folder),
    "variant": lambda project, patch: configure(project.folder, variants={"a": {}, "b": {"options.quality": 0.2}}),
    "variable": lambda project, patch: patch.setenv("MODEL", "large"),
    "age": _grow_old,
}


@pytest.mark.parametrize("change", CHANGES)
def test_no_answer_is_kept_from_other_code_or_other_settings(change, monkeypatch):
    monkeypatch.setenv("MODEL", "small")
    project = project_with({}, {"label": "${MODEL}"})
    Path("words.txt").write_text("some")
    commit(project.folder)
    swept(project, QUESTIONS[:3], name="first")
    calls()
    CHANGES[change](project, monkeypatch)
    assert (swept(Project.open(), QUESTIONS[:3]).start.id, calls().total()) == ("new", 6)


def test_fresh_keeps_nothing():
    project = project_with({}, {"quality": 0.5})
    swept(project, QUESTIONS[:3], name="first")
    assert (swept(project, QUESTIONS[:3], fresh=True).start.id, calls().total()) == ("new", 12)


def test_identical_answers_are_judged_once(server):  # noqa: F811
    project = project_with({}, {"label": "b"}, {"label": "c"}, judge=server.settings(), metrics=["context_relevancy"])
    assert (swept(project, QUESTIONS[:34]).spending.judged, len(server.requests)) == (34, 34)


def test_the_budget_holds_for_all_variants_and_rounds_together(server):  # noqa: F811
    """It would cover any one round of any one variant."""
    judge = server.settings(budget={"tokens": 20_000})
    with pytest.raises(InconclusiveError, match="budget"):
        swept(project_with({}, {"quality": 0.5}, judge=judge, metrics=["faithfulness"]))
    assert 15_000 < server.tokens <= 20_000 and len(server.requests) > 25


@pytest.mark.parametrize(
    ("metrics", "chosen", "problem"),
    [({}, "context_recall", "no ground_truth column"), (["faithfulness"], "ragas_score", "not chosen")],
)
def test_a_metric_that_would_not_be_computed_is_refused_first(metrics, chosen, problem):
    with pytest.raises(InputError, match=problem):
        check_metric(chosen, QUESTIONS, project_with({}, metrics=metrics))


def test_a_race_looks_only_between_conversations():
    turns = [question.model_copy(update={"conversation": str(n % 50)}) for n, question in enumerate(QUESTIONS)]
    poor = swept(project_with({"quality": 0.9}, {"quality": 0.1}), turns).runners[1]
    assert (poor.dropped_after, {*Counter(sample.conversation for sample in poor.samples).values()}) == (50, {2})
