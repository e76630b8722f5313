import json
from pathlib import Path

import pytest

from ragas_dagster.analysis.audit import stored_audits
from ragas_dagster.project import Project
from ragas_dagster.storage.tables import write_table
from tests.inputs.questions.traffic import cells, fill_in


def score_of(question):
    number = int(question.split()[1])
    return (1.0, 1.0, 0.9, 0.25)[number % 4]


@pytest.fixture
def audit(cli):
    rows = [{"question": f"Question {n} 吗?", "answer": "=A", "contexts": ["One.", "Two."]} for n in range(200)]
    scored = [row | {"faithfulness": score_of(row["question"])} for row in rows]
    write_table(Path("scores.jsonl"), [*scored, {"question": "Refused?", "answer": "No idea.", "faithfulness": None}])

    def run(*options, code=0):
        result = cli("audit", "--json", *options)
        assert result.exit_code == code, result.output
        return json.loads(result.stdout)

    return run


def drawn(audit, *options):
    return Path(audit("--from", "scores.jsonl", *options)["sheet"])


def marked(sheet, verdicts, to=None):
    remaining = iter(verdicts)
    return fill_in(sheet, lambda row: {"grounded": next(remaining, "")}, to)


def test_the_sheet_has_fifty_high_scores_and_shows_none(audit):
    rows = cells(drawn(audit))
    assert len({row["question"] for row in rows}) == 50
    assert {score_of(row["question"]) for row in rows} == {1.0}
    assert list(rows[0]) == ["question", "answer", "contexts", "grounded", "relevant", "correct", "comment", "item"]
    assert (rows[0]["answer"], rows[0]["contexts"]) == ("=A", "[1] One.\n\n[2] Two.")


@pytest.mark.parametrize(("wrong", "code"), [(3, 0), (4, 1)])
def test_a_gap_above_15_points_fails_and_empty_rows_do_not_count(audit, wrong, code):
    result = audit(marked(drawn(audit), ["错"] * wrong + ["Yes"] * (20 - wrong)), code=code)
    assert (result["judged"], result["drawn"], len(result["disputed"])) == (20, 50, wrong)
    assert (result["expert_rate"], result["gap"]) == pytest.approx((1 - wrong / 20, wrong / 20))
    assert result["expert_rate_low"] < result["expert_rate"] < result["expert_rate_high"]
    assert ("Review" in result["message"], "corrected_mean" in result) == (bool(code), False)


def test_the_second_mode_calibrates_the_judge_from_a_sheet_that_was_sorted_and_cut(audit):
    sheet = fill_in(drawn(audit, "--mode", "all"), lambda row: {"grounded": score_of(row["question"]) > 0.5})
    write_table(sheet, sorted(cells(sheet), key=lambda row: row["question"])[:40])
    result = audit(sheet)
    assert (result["suggested_threshold"], result["suggested_kappa"]) == pytest.approx((0.575, 1))
    assert result["kappa"] < 0.8
    assert result["uncorrected_mean"] == pytest.approx(0.7875)
    assert result["corrected_mean_low"] < 0.75 < result["corrected_mean_high"]


def test_several_experts_are_one_verdict_and_a_tie_is_left_out(audit):
    sheet = drawn(audit)
    result = audit(marked(sheet, ["yes", "yes"], Path("a.csv")), marked(sheet, ["yes", "no", "yes"], Path("b.csv")))
    assert (result["judged"], result["expert_rate"]) == (2, 1)
    assert "evenly split" in result["notes"][0]


def test_a_sheet_that_is_named_twice_votes_once_and_a_further_column_is_another_expert(audit):
    sheet = drawn(audit)
    yes, no = marked(sheet, ["yes", "yes"], Path("a.csv")), marked(sheet, ["yes", "no"], Path("b.csv"))
    assert audit(yes, yes.resolve(), no)["judged"] == 1
    fill_in(yes, lambda row: {"grounded Mei": "no", "Grounded (Bo)": "错", "correct answer": "Paris"})
    assert audit(yes, code=1)["expert_rate"] == 0


def test_a_grounded_answer_off_the_point_does_not_count_against_faithfulness_and_comments_are_kept(audit):
    row = {"answer": "Parking is free.", "ground_truth": "At nine.", "faithfulness": 1, "answer_relevancy": 0.1}
    write_table(Path("scores.jsonl"), [row | {"question": f"When does shop {n} open?"} for n in range(12)])
    sheet = drawn(audit)
    assert {row["reference"] for row in cells(sheet)} == {"At nine."}
    said = {"grounded": "yes", "relevant": "no", "correct": "no", "comment": "答非所问"}
    result = audit(fill_in(sheet, lambda row: said))
    assert (result["gap"], result["relevant_expert_rate"], result["relevant_judge_mean"]) == pytest.approx((0, 0, 0.1))
    assert (result["correct_expert_rate"], "correct_judge_mean" in result) == (0, False)
    assert [comment["text"] for comment in result["comments"]] == ["答非所问"] * 12


def test_a_sheet_with_only_correct_is_read_as_the_first_release_did_and_says_what_that_means(audit):
    result = audit(fill_in(drawn(audit), lambda row: {"correct": "yes"}))
    assert (result["judged"], result["column"]) == (50, "correct") and "grounded is empty" in result["notes"][0]


def test_a_metric_that_is_better_when_low_is_not_audited(audit):
    write_table(Path("scores.jsonl"), [{"question": "q", "answer": "a", "refusal_rate": 1}])
    Path("ragas.yaml").write_text("audit: {metric: refusal_rate}")
    assert "audit.metric" in audit("--from", "scores.jsonl", code=2)["error"]


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ({}, "has no verdict"),
        ({"correct": "mostly"}, "row 2, column correct: 'mostly' is neither yes nor no"),
        ({"correct": "yes", "item": "audit-00000000-1"}, "not of an audit drawn in this project"),
        ({"correct": "yes", "question": "Another?"}, "belongs to another question"),
    ],
)
def test_a_sheet_that_cannot_be_read_gives_no_figure(audit, written, message):
    assert message in audit(fill_in(drawn(audit), lambda row: written), code=2)["error"]


def test_a_question_that_an_editor_respelled_is_still_its_row_s(audit):
    write_table(Path("scores.jsonl"), [{"question": "Isn't it a café?", "answer": "a", "faithfulness": 1}])
    assert (
        audit(fill_in(drawn(audit), lambda row: {"correct": "y", "question": "Isn’t it a cafe\u0301?"}))["judged"] == 1
    )


def test_too_few_samples_are_said_and_none_is_an_error(audit):
    assert "only 100 samples" in audit("--from", "scores.jsonl", "--size", 500)["notes"][0]
    write_table(Path("scores.jsonl"), [{"question": "q", "answer": "a", "faithfulness": 0.9}])
    assert "no sample with faithfulness above 0.9" in audit("--from", "scores.jsonl", code=2)["error"]
    assert "no complete evaluation" in audit(code=2)["error"]


def test_contexts_too_long_for_a_cell_are_all_shown(audit):
    write_table(Path("scores.jsonl"), [{"question": "q", "answer": "a", "contexts": ["x" * 40_000], "faithfulness": 1}])
    [row] = cells(drawn(audit))
    assert "".join(text for name, text in row.items() if name.startswith("contexts")) == "[1] " + "x" * 40_000


def test_a_second_sheet_adds_to_the_labels_of_the_first(audit):
    Path("ragas.yaml").write_text("name: shop")
    sheet = drawn(audit)
    audit(marked(sheet, ["yes"] * 30, Path("ann.csv")))
    audit(marked(sheet, [""] * 30 + ["yes"] * 20, Path("bo.csv")))
    assert len(stored_audits(Project.open())[0].grounded) == 50
