"""Follow-ups, by the real model. None of these conversations was trained on."""

import pytest

from ragas_dagster.core.findings import GroundingRequest, RetrievalRequest
from ragas_dagster.core.records import Turn
from ragas_dagster.project.settings.local_judge import LocalJudgeSettings
from ragas_dagster.scoring.judges.local import LocalJudge
from ragas_dagster.scoring.judges.local.follow_ups import stand_alone
from ragas_dagster.storage.cache import Cache

JUDGE = LocalJudge(LocalJudgeSettings(), Cache())


def turns(*texts):
    return tuple(Turn(role=("user", "assistant")[number % 2], content=text) for number, text in enumerate(texts))


def find(request):
    [(_, finding)] = JUDGE.find([request])
    return finding


def grounding(history, question, answer, *contexts):
    return find(GroundingRequest(question=question, history=turns(*history), answer=answer, contexts=contexts))


@pytest.mark.parametrize(
    ("history", "question", "own", "other"),
    [
        (
            ["When does the bakery open on weekdays?", "It opens at 6 am."],
            "and on weekends?",
            "On weekends the bakery opens at 8 am.",
            "On weekends, parking in the old town is free.",
        ),
        (
            ["牙科门诊工作日几点上班？", "早上八点半。"],
            "那周末呢？",
            "牙科门诊周末上午九点上班。",
            "周末地铁票价不变。",
        ),
    ],
)
def test_a_follow_up_is_met_only_by_an_answer_on_its_subject(history, question, own, other):
    assert grounding(history, question, own).directness > 0.7
    assert grounding(history, question, other).directness < 0.5


def test_the_context_that_a_follow_up_needs_is_on_the_subject_of_its_history():
    contexts = ("The gym membership costs 30 euros a month.", "The cello course costs 90 euros a month.")
    for subject, wanted in (("gym membership", (True, False)), ("cello course", (False, True))):
        history = turns(f"Tell me about the {subject}.", "It is open to everyone.")
        request = RetrievalRequest(
            question="How much does it cost?", history=history, contexts=contexts, reference=None
        )
        assert find(request).relevant == wanted


@pytest.mark.parametrize(
    ("stated", "asked", "answer", "context"),
    [
        (
            "I have the Gold tariff.",
            "do I have the Gold tariff",
            "You have the Gold tariff.",
            "Calls are billed daily.",
        ),
        ("我买的是黑色款。", "我买的是黑色款吗", "您买的是黑色款。", "订单一般三天内发货。"),
    ],
)
def test_what_the_user_stated_may_be_repeated_but_not_what_they_asked_or_were_told(stated, asked, answer, context):
    def claim(*history):
        [found] = grounding(
            history, "When will it arrive?" if answer.isascii() else "什么时候发货？", answer, context
        ).claims
        return found

    assert claim(stated, "OK.").supported
    assert all(evidence.context == 0 for evidence in claim(stated, "OK.").evidence)
    assert not claim(asked, "OK.").supported
    assert not claim("Hello", answer).supported


def test_a_question_without_history_is_not_read_at_all():
    assert stand_alone("and on weekends?", (), tag=None) == "and on weekends?"


def test_an_earlier_word_is_carried_whole_and_through_a_chain():
    def first_three_letters(question, earlier):
        return [((0, 3), 1.0), ((3, len(earlier)), 0.0)]

    assert stand_alone("Price?", turns("Kayaks?", "Yes.", "Red?", "No."), first_three_letters) == "Kayaks Price?"
