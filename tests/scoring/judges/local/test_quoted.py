"""A short reference that the answer holds word for word, by the real model. These rows were not trained on."""

import pytest

from ragas_dagster import evaluate
from ragas_dagster.scoring.judges.local.agreement import quotes


@pytest.mark.parametrize(
    ("text", "phrase", "expected"),
    [
        ("It is in Lyon.", "lyon.", True),
        ("总部在杭州市。", "杭州", True),
        ("Ask Lyons.", "Lyon", False),
        *((f"It weighs {number} kg.", "5", False) for number in ("15", "1.5", "5.5", "5,000")),
    ],
)
def test_a_quote_is_whole_words_and_whole_numbers(text, phrase, expected):
    assert quotes(text, phrase) is expected


@pytest.mark.parametrize(
    ("question", "reference", "right", "wrong"),
    [
        (
            "Why was the task force set up?",
            "a shortage of nurses",
            "A shortage of nurses kept two wards shut that winter, and the task force followed.",
            "The cause was a flood, and not a shortage of nurses.",
        ),
        (
            "公司何时在海外建厂？",
            "2004年",
            "受2004年关税的影响，公司在海外建了厂，并推出了新品牌。",
            "公司不是在2004年，而是在2007年在海外建厂的。",
        ),
    ],
)
def test_a_quoted_reference_is_given_unless_the_answer_denies_it(question, reference, right, wrong):
    rows = [{"question": question, "ground_truth": reference, "answer": answer} for answer in (right, wrong)]
    found = evaluate(rows, metrics=["answer_correctness"], judge="local").rows
    assert [row.agreement.reference_claims[0].supported for row in found] == [True, False]
