from ragas_dagster.analysis.comparison import Baseline, compare
from ragas_dagster.analysis.diagnosis import diagnose
from ragas_dagster.project.settings import Settings
from ragas_dagster.report.causes import advice
from tests.report.made import claim, invented, row, scores


def refused(number):
    made = row(number, "I do not know.", [], values={"refusal_rate": 1.0})
    grounding = made.grounding.model_copy(update={"refusal": True})
    return made.model_copy(update={"grounding": grounding, "retrieval": None})


def test_the_cause_of_one_new_failure_comes_before_that_of_many_old_ones():
    now = scores([*map(invented, range(3)), refused(3)], day=2)
    before = scores([*map(invented, range(3)), row(3)], day=1)
    comparison = compare(now, Baseline("day-1", before), Settings())
    new, old = advice(diagnose(now), comparison)
    assert ": 1 question. " in new
    assert old.startswith("Generation invented or distorted: 3 questions, 3 wrong in the baseline too. ")
    assert advice(diagnose(now), None)[0].startswith("Generation invented or distorted: 3 questions. ")


def test_a_cause_that_rests_on_a_toss_up_is_not_stated_as_fact():
    answer = "It opens at noon."
    unsure = claim(answer, answer, "contradicted").model_copy(update={"confidence": 0.5})
    diagnosis = diagnose(scores([row(0, answer, [unsure])]))
    [english], [chinese] = advice(diagnosis, None), advice(diagnosis, None, "zh")
    assert english.startswith("Possibly: Generation invented or distorted: 1 question. Read the samples first")
    assert chinese.startswith("可能是：")
