"""Each expectation is shown failing on what the product's own readers, replay and scoring give."""

from datetime import date
from pathlib import Path

import pytest

from benchmarks.judge_server import JudgeServer, completion
from ragas_dagster import evaluate
from ragas_dagster.assets.metadata import suite_result
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.findings import NotApplicable
from ragas_dagster.core.records import EvalSet, Replay, Revision, Sample
from ragas_dagster.core.scores import ScoredSample, Scores
from ragas_dagster.inputs.questions.log import read_log
from ragas_dagster.inputs.targets import replay_once
from ragas_dagster.integrations import validation
from ragas_dagster.integrations.validation import validate_eval_set, validate_log, validate_replay, validate_scores
from ragas_dagster.project.settings.questions import SamplingSettings
from ragas_dagster.storage.cache import Cache
from ragas_dagster.storage.tables import read_samples
from tests.runs import FAILED, new_project, write_lines

SYSTEM = """
REPLIES = {"sound": ("A", ["c"]), "blank": (" ", ["c"]), "none": ("A", []), "spaces": ("A", [" "]), "odd": ("A", [])}

def answer(question):
    text, contexts = REPLIES[question]
    return {"answer": text, "contexts": contexts}
"""


def faults(validate, table):
    return {violation.problem: violation.rows for violation in validate(table, Cache()).violations}


def all_faults(validate, *tables):
    """Between them, the tables must fail every expectation of the suite."""
    results = [validate(table, Cache()) for table in tables]
    found = {violation.problem: violation.rows for result in results for violation in result.violations}
    assert len(found) == results[0].expectations
    return found


def query_log(*questions, day="2026-03-01"):
    path = Path(write_lines("log.jsonl", [{"question": text, "timestamp": day} for text in questions]))
    return read_log(path, SamplingSettings(), date(2026, 3, 2))


def eval_set(*rows):
    return EvalSet(path="set.csv", digest="", samples=read_samples(rows))


def scores(**values):
    rows = [ScoredSample(sample=Sample(id=key, question="Q"), values={"m": value}) for key, value in values.items()]
    return Scores(metrics=("m",), rows=rows)


def test_the_log_suite_names_damaged_questions_and_a_log_that_is_old_or_asks_nothing():
    damaged = query_log("How do refunds work?", "Is the caf\ufffd open on Sunday?", '{"query": "Where is my parcel?"}')
    assert all_faults(validate_log, damaged, query_log("hello", "thanks", "", day="2024-01-01")) == {
        "characters were lost to a wrong encoding": ("row 2",),
        "the question is a JSON object, and not what a user typed": ("row 3",),
        "only small talk or blanks were found, and no request for information": ("all rows",),
        "nothing is as recent as sampling.days asks": ("all rows",),
    }


def test_a_sound_log_passes_and_so_does_a_project_with_none():
    sound = query_log("How do refunds work?", "how do refunds work", "[VIP] 退款要多久？", "hi")
    assert faults(validate_log, sound) == faults(validate_log, read_log(None, SamplingSettings())) == {}


def test_the_eval_set_suite_names_repeats_and_gaps():
    rows = eval_set(
        {"question": "A?", "reference": "a"},
        {"question": "a", "reference": "a"},
        {"question": "B", "reference": ""},
        {"question": "C", "answerable": False},
    )
    assert list(faults(validate_eval_set, rows).values()) == [("row 1", "row 2"), ("row 3",)]
    assert not suite_result(validate_eval_set(rows, Cache()), "set.csv").passed
    same_id = eval_set({"id": "a", "question": "A"}, {"id": "a", "question": "B"})
    assert all_faults(validate_eval_set, rows, same_id)["the id is used more than once"] == ("row 1", "row 2")


def test_a_set_with_no_references_at_all_is_sound():
    assert suite_result(validate_eval_set(eval_set({"question": "A"}, {"question": "B"}), Cache()), "").passed


@pytest.mark.parametrize("ids", [("7", "7"), (7, "7.0"), (0, 0), (" a", "a ")])
def test_a_repeated_id_stops_the_run_and_names_both_rows(ids):
    rows = eval_set({"id": ids[0], "question": "A"}, {"question": "B"}, {"id": ids[1], "question": "C"})
    with pytest.raises(InputError, match=r"set\.csv: the id is used more than once: row 1, row 3"):
        suite_result(validate_eval_set(rows, Cache()), "set.csv")


def test_the_replay_suite_names_failures_blank_answers_and_blank_contexts(tmp_path):
    project = new_project(tmp_path, target={"python": "patchy_system:answer", "retries": 0})
    (tmp_path / "patchy_system.py").write_text(SYSTEM)
    names = ("sound", "blank", "none", "spaces", "down", "odd")
    questions = eval_set(*({"id": name, "question": name, "answerable": name != "odd"} for name in names))
    assert all_faults(validate_replay, replay_once(project, questions, "e", Revision(), None)) == {
        "the system did not answer": ("down",),
        "the answer is empty": ("blank",),
        "no context was retrieved": ("none", "spaces"),
    }


def test_contexts_that_are_only_ids_were_retrieved():
    rows = eval_set({"id": "ids", "question": "A", "retrieved_ids": "d1"}, {"id": "none", "question": "B"})
    [violation] = validate_replay(Replay.model_construct(samples=rows.samples), Cache()).violations
    assert violation.rows == ("none",)


def test_a_follow_up_is_no_repeat_of_one_in_another_conversation():
    rows = [{"question": "And then?", "history": [{"role": "user", "content": text}]} for text in "ABB"]
    [violation] = validate_eval_set(eval_set(*rows), Cache()).violations
    assert violation.rows == ("row 2", "row 3")


def test_the_scores_suite_names_a_failure_of_the_judge_and_a_number_out_of_range():
    def percent(question):
        return 150 if question == "Bern" else None

    cities = ("Oslo", "Lima", "Bern")
    rows = [{"id": city, "question": city, "answer": f"{city} is.", "contexts": ["It is."]} for city in cities]
    with JudgeServer(lambda request: completion("No idea.") if "Lima" in request.prompt else None) as server:
        scored = evaluate(rows, metrics=["faithfulness", percent], settings={"judge": server.settings()}, cache=False)
    assert all_faults(validate_scores, scored) == {"the judge or a metric failed": ("Lima", "Bern")}
    assert faults(validate_scores, scores(a=1.0, d=NotApplicable(reason="x"), e=0.0)) == {}


def test_many_rows_at_fault_are_all_kept_and_a_few_are_shown():
    (violation,) = validate_scores(scores(**{f"q{number}": FAILED for number in range(300)}), Cache()).violations
    assert len(violation.rows) == 300
    assert str(violation).endswith("q9 and 290 more")


def test_a_table_that_was_checked_is_not_checked_again(monkeypatch):
    cache = Cache()
    first = validate_scores(scores(a=FAILED), cache)
    monkeypatch.delattr(validation, "_violations")
    assert validate_scores(scores(a=FAILED), cache) == first
