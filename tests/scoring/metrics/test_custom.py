# ruff: noqa: F401, F811
import math

import numpy as np
import pytest

from ragas_dagster import InputError, Scores, evaluate, metric
from ragas_dagster.analysis.scores_file import read_scores
from ragas_dagster.core.findings import Failed, NotApplicable
from ragas_dagster.storage.tables import write_table
from tests.scripted import ROW, judge, rows, server

SOURCE = """
from ragas_dagster import metric

LIMIT = 100

@metric(lower_is_better=True)
def too_long(answer):
    return len(answer) > LIMIT
"""


def test_a_rubric_costs_one_request_and_keeps_its_reason(judge, server):
    polite = ROW | {"answer": "Please come at 8."}
    scores = judge([ROW, polite], ["politeness"], {"rubrics": {"politeness": "The answer is courteous."}})
    assert [line["politeness"] for line in scores.to_rows()] == [0.25, 1]
    assert scores.to_rows()[0]["rubric_reasons"] == {"politeness": "Scripted."}
    assert len(server.requests) == 2
    assert "courteous" in server.requests[0].prompt
    assert "Parking" not in server.requests[0].prompt


def test_a_rubrics_levels_run_from_0_to_1_and_a_grade_beyond_them_fails(judge, server):
    rubrics = {"tone": {"criteria": "Tone", "levels": ["rude", "neutral", "warm"]}}
    scores = judge([ROW, ROW | {"answer": "please"}], ["tone"], {"rubrics": rubrics})
    assert scores.rows[0].values["tone"] == 0.5
    assert "5 is not among" in scores.rows[1].failure
    assert "Grade 3: warm" in server.requests[0].prompt


def test_the_local_judge_skips_a_rubric_unless_it_is_asked_for():
    settings = {"metrics": {"rubrics": {"polite": "Polite"}}}
    empty = [{"question": "q", "answer": ""}]
    assert evaluate(empty, settings=settings).skipped["polite"] == "a rubric needs an LLM judge"
    with pytest.raises(InputError, match="needs an LLM judge"):
        evaluate(empty, metrics=["polite"], settings=settings)


def test_a_function_gets_what_it_names_and_is_called_once_a_row(judge):
    calls = []

    @metric(name="cited")
    def function(claims, contexts, sample):
        calls.append((len(contexts), sample.columns["answer"]))
        return np.mean([bool(claim.evidence) for claim in claims])

    assert judge(rows(2), ["faithfulness", function]).summary["cited"].mean == 0.5
    assert calls == [(2, ROW["answer"])] * 2


def test_a_function_can_ask_for_findings_and_only_those_are_paid_for(judge, server):
    @metric
    def first_is_relevant(retrieval, agreement):
        if not agreement.answer_claims:
            return NotApplicable(reason="nothing was said")
        return retrieval.relevant[0]

    given = [ROW, ROW | {"answer": ""}, *(row | {"ground_truth": None} for row in rows(1))]
    values = [row.values["first_is_relevant"] for row in judge(given, [first_is_relevant]).rows]
    assert values == [1, *(NotApplicable(reason=why) for why in ("nothing was said", "the question has no reference"))]
    assert [request.kind for request in server.requests] == ["retrieval", "agreement"]


def test_a_function_is_not_called_when_its_finding_failed(judge, server):
    def lenient(grounding):
        return 1

    server.script = lambda _: "junk"
    assert "could not be read" in judge(metrics=[lenient]).rows[0].failure


def test_a_functions_own_defaults_stay_and_it_cannot_change_the_row():
    def own(sample, answer=None, agreement=0.5, settings=None):
        sample.columns["contexts"].clear()
        return agreement if answer and settings is None else 0

    (line,) = evaluate([ROW], metrics=[own]).to_rows()
    assert (line["own"], len(line["contexts"])) == (0.5, 2)


@pytest.mark.parametrize(
    ("returned", "expected"),
    [
        *((good, float) for good in (True, np.True_, 0, np.float32(0.5))),
        (None, NotApplicable),
        *((bad, Failed) for bad in (float("nan"), 4, -0.1, "1", [1])),
    ],
)
def test_only_a_number_from_0_to_1_is_a_score(returned, expected):
    def own(answer):
        return returned

    assert type(evaluate([ROW], metrics=[own]).rows[0].values["own"]) is expected


def test_an_exception_fails_its_row_alone():
    def inverse(answer):
        return 1 / len(answer)

    scores = evaluate([ROW | {"answer": ""}, ROW | {"answer": "ab"}], metrics=inverse)
    assert "ZeroDivisionError" in scores.rows[0].failure
    assert scores.rows[1].values == {"inverse": 0.5}


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: metric(lambda anwser: 1), "Did you mean answer"),
        (lambda: lambda answer: 1, "cannot name a metric"),
        (lambda: metric(name="faithfulness")(lambda answer: 1), "already the name"),
        (lambda: metric(name="response")(lambda answer: 1), "already the name"),
        (lambda: 3, "neither a name nor a function"),
    ],
)
def test_a_faulty_metric_is_refused(make, message):
    with pytest.raises(InputError, match=message):
        evaluate([ROW], metrics=[make()])


def test_a_files_code_is_part_of_the_fingerprint_and_its_place_is_not(tmp_path):
    def scored(folder, source):
        (tmp_path / folder).mkdir(exist_ok=True)
        (tmp_path / folder / "ragas.yaml").write_text("metrics: {names: [too_long], python: own_metrics.py}\n")
        (tmp_path / folder / "own_metrics.py").write_text(source)
        return evaluate([ROW], project=tmp_path / folder)

    here, there, stricter = scored("a", SOURCE), scored("b", SOURCE), scored("a", SOURCE.replace("100", "10"))
    assert here.judge_fingerprint == there.judge_fingerprint != stricter.judge_fingerprint
    assert (here.summary["too_long"].mean, stricter.summary["too_long"].mean) == (0, 1)
    with pytest.raises(InputError, match="no function marked"):
        scored("a", "x = 1")


@pytest.mark.parametrize(
    ("limits", "returned", "expected"),
    [
        ((1, 5), 5, 5),
        ((1, 5), 0.5, Failed),
        ((0, None), 1e6, 1e6),
        ((0, math.inf), math.inf, Failed),
        ((None, None), (-3, "Why."), -3),
        ((None, None), math.nan, Failed),
        ((0, 1), (7, "Why."), Failed),
        ((0, 1), (None, "Why."), NotApplicable(reason="Why.")),
    ],
)
def test_a_value_must_lie_in_the_declared_range(limits, returned, expected):
    value = evaluate([ROW], metrics=[metric(name="own", range=limits)(lambda answer: returned)]).rows[0].values["own"]
    assert type(value) is Failed if expected is Failed else value == expected


@pytest.mark.parametrize("limits", [(5, 1), (1, 1), 5, ("0", "5"), (0, math.nan), (math.inf, None)])
def test_a_range_that_cannot_be_is_refused(limits):
    with pytest.raises(InputError, match="LOW, HIGH"):
        metric(range=limits)(lambda answer: 1)


def test_a_reason_and_a_value_past_1_go_through_a_scores_file(tmp_path):
    @metric(range=(0, None), lower_is_better=True)
    def words(answer):
        return len(answer.split()), f"It begins with {answer.split()[0]}."

    scores = evaluate([ROW, ROW | {"answer": "At 8."}], metrics=[words])
    assert scores.to_rows()[1]["rubric_reasons"] == {"words": "It begins with At."}
    write_table(tmp_path / "scores.jsonl", scores.to_rows())
    read = read_scores(tmp_path / "scores.jsonl", {"words": words.as_metric})
    summary = Scores.model_validate_json(read.model_dump_json()).summary["words"]
    assert summary == scores.summary["words"]
    assert 0 <= summary.low < summary.mean == 5 < summary.high
