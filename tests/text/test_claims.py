import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragas_dagster.text.claims import read_answer
from ragas_dagster.text.passages import split_contexts
from ragas_dagster.text.sentences import MAX_SENTENCE, sentence_spans, sentences

PIECES = [
    *'。，！？.,:;|\n\t#*-[]()`"{} ',
    "Dr. ",
    "1. ",
    "3.5",
    "the plan ",
    "It is ",
    "退款需要三天",
    "but ",
    "```",
    "[1]",
    "😀",
]
TEXTS = st.one_of(st.text(max_size=80), st.lists(st.sampled_from(PIECES), max_size=40).map("".join))


def claims(answer, question=""):
    return [statement.text for statement in read_answer(answer, question).statements]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Dr. Lee paid $3.50 on Jan. 4. She left.", ["Dr. Lee paid $3.50 on Jan. 4.", "She left."]),
        ("退款需要三天。运费不退！", ["退款需要三天。", "运费不退！"]),
        (
            "Sure! Here is what I found:\n1. **Water** is covered [1].\n\nLet me know if you need more.",
            ["Water is covered."],
        ),
        ("According to the passages, the fee is $5.", ["the fee is $5."]),
        ("I couldn't find the details, but it is transferable.", ["it is transferable."]),
        ("| Plan | Seats |\n|---|---|\n| Team | 50 |", ["Plan: Team, Seats: 50"]),
        ("Run this:\n```sh\nmake test. Now\n```", ["make test. Now"]),
        (
            "The plan covers water damage, but it does not cover theft.",
            ["The plan covers water damage", "it does not cover theft."],
        ),
        ("007", ["007"]),
        ("1. Age 2. Diet 3. Sleep", ["Age", "Diet", "Sleep"]),
    ],
)
def test_an_answer_is_split_into_its_claims(answer, expected):
    assert claims(answer) == expected


@pytest.mark.parametrize(
    "answer",
    [
        "I don't know.",
        "Sorry, the documents do not mention that. Please contact support.",
        "抱歉，资料中没有找到相关信息。",
        "无法回答这个问题。",
    ],
)
def test_a_refusal_has_no_claims(answer):
    assert read_answer(answer).refusal


@pytest.mark.parametrize(
    "answer", ["The plan does not cover theft.", "You cannot return opened bags.", "生鲜商品不支持退货。"]
)
def test_a_negative_answer_is_no_refusal(answer):
    assert claims(answer) == [answer]


def test_a_hedge_is_stripped_and_remembered():
    (statement,) = read_answer("It probably covers theft.").statements
    assert (statement.text, statement.hedged) == ("It covers theft.", True)


def test_to_a_question_about_absence_it_does_not_is_a_claim():
    (statement,) = read_answer("The manual does not mention it.", "Does the manual mention theft?").statements
    assert statement.absent == "theft"


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("8848.86米。", True),
        ("Within 5 working days.", True),
        ("Tokens never expire.", False),
        ("试用期是半年。", False),
    ],
)
def test_a_phrase_is_told_from_a_sentence(answer, expected):
    assert read_answer(answer).fragment == expected


def test_fields_are_read_with_their_keys():
    context = '{"name": "Hall", "amenities": {"freeWifi": false}}'
    passage = split_contexts([context])[-1]
    assert (passage.text, passage.flag) == ("amenities free Wifi: no", ("free Wifi", "no"))
    assert context[slice(*passage.span)] == "false"


def test_a_text_without_stops_is_read_in_pieces_and_not_cut():
    pieces = sentences("word " * 1000)
    assert max(map(len, pieces)) <= MAX_SENTENCE and " ".join(pieces) == ("word " * 1000).strip()


@given(TEXTS)
def test_every_letter_lies_in_exactly_one_sentence(text):
    places = [place for start, end in sentence_spans(text) for place in range(start, end)]
    assert places == sorted(set(places))
    assert {place for place, character in enumerate(text) if character.isalnum()} <= set(places)


@given(TEXTS)
def test_claims_stand_in_order_inside_the_answer_and_do_not_overlap(text):
    end = 0
    for statement in read_answer(text, "What is it?").statements:
        assert end <= statement.span[0] < statement.span[1] <= len(text)
        end = statement.span[1]


@given(TEXTS)
def test_passages_stand_inside_their_context(text):
    assert all(0 <= start <= end <= len(text) for start, end in (passage.span for passage in split_contexts([text])))
