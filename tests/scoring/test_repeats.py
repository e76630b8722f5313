# ruff: noqa: F401, F811
"""A question that was asked several times is one row."""

import random
from collections import Counter
from pathlib import Path
from statistics import fmean

import pytest

from ragas_dagster.analysis.scores_file import read_scores
from ragas_dagster.core.findings import Failed, NotApplicable
from ragas_dagster.core.records import Context, Sample, with_repeats
from ragas_dagster.core.scores import Scores
from ragas_dagster.inputs.targets import Reply, ask_all
from ragas_dagster.project.settings.judge import JudgeSettings
from ragas_dagster.project.settings.metrics import MetricSettings
from ragas_dagster.project.settings.target import TargetSettings
from ragas_dagster.scoring.judges import make_judge
from ragas_dagster.scoring.loop import estimate, score_samples, unjudged
from ragas_dagster.scoring.metrics import BUILT_IN
from ragas_dagster.storage.cache import Cache
from ragas_dagster.storage.tables import write_table
from tests.scripted import server

RIGHT, INVENTED, REFUSAL = "The shop opens at 8.", "The shop opens at 8. It sells kittens.", "I don't know."
NAMES = ("faithfulness", "answer_correctness", "refusal_rate")


def asked(*answers, name="q"):
    """`None` is a request that failed."""
    sample = Sample(id=name, question=f"When does {name} open?", ground_truth=RIGHT)
    outcomes = (
        {"answer": text, "contexts": (Context(text=RIGHT),), "tokens": turn} if text else {"error": "HTTP 500"}
        for turn, text in enumerate(answers)
    )
    columns = {"id": name, "question": sample.question}
    return with_repeats(
        [sample.model_copy(update=item | {"columns": columns | {"answer": item.get("answer")}}) for item in outcomes]
    )


@pytest.fixture
def work(server):
    cache = Cache()
    return make_judge(JudgeSettings(**server.settings()), cache), cache, MetricSettings(names=NAMES)


def test_each_question_is_asked_in_rounds_and_more_repeats_ask_only_the_rest():
    calls = []

    class Counting:
        def ask(self, sample):
            calls.append(sample.id)
            return Reply(answer=f"{sample.id}{Counter(calls)[sample.id]}", contexts=[])

    samples, cache = [Sample(id=name, question=name) for name in "ab"], Cache()
    for repeats in (2, 3):
        answers = ask_all(Counting(), samples, TargetSettings(custom="a:B", repeats=repeats, concurrency=1), cache)
    assert "".join(calls) == "ababab"
    assert [(item.answer, item.columns["answer"]) for item in answers.samples[1].answers] == [
        (text, text) for text in ("b1", "b2", "b3")
    ]


def test_values_are_means_and_the_same_answer_is_judged_once(work, server):
    (row,) = score_samples([asked(INVENTED, RIGHT, RIGHT)], *work).rows
    assert row.number("faithfulness") == pytest.approx(2.5 / 3)
    assert (row.sample.answer, row.hallucinated, len(row.grounding.claims)) == (RIGHT, False, 1)
    assert [(item.sample.answer, item.hallucinated) for item in row.repeats] == [
        (RIGHT, False),
        (INVENTED, True),
        (RIGHT, False),
    ]
    assert Counter(request.kind for request in server.requests)["grounding"] == 2


@pytest.mark.parametrize("worse", [INVENTED, REFUSAL])
def test_of_two_answers_the_worse_is_shown(work, worse):
    assert score_samples([asked(RIGHT, worse)], *work).rows[0].sample.answer == worse


def test_a_metric_is_the_mean_over_the_answers_that_it_applies_to(work):
    some, none = score_samples([asked(REFUSAL, REFUSAL, INVENTED), asked(REFUSAL, REFUSAL)], *work).rows
    assert (some.number("faithfulness"), some.number("refusal_rate")) == (0.5, pytest.approx(2 / 3))
    assert isinstance(none.values["faithfulness"], NotApplicable)


@pytest.mark.parametrize("answers", [(RIGHT, None), (None, RIGHT)])
def test_one_failed_answer_fails_the_question_and_the_others_keep_their_scores(work, answers):
    (row,) = score_samples([asked(*answers)], *work).rows
    assert row.values == dict.fromkeys(NAMES, Failed(reason="replay failed: HTTP 500"))
    assert (row.sample.error, row.repeats[1].number("faithfulness")) == ("HTTP 500", 1)


def test_a_new_reference_counts_for_every_answer(work):
    changed = asked(RIGHT, RIGHT).model_copy(update={"ground_truth": "Dogs must wait outside."})
    first, second = score_samples([changed], *work).rows[0].repeats
    assert first.number("answer_correctness") == second.number("answer_correctness") < 0.5


def test_estimates_and_shards_see_every_answer(work):
    sample = asked(RIGHT, INVENTED)
    score_samples([asked(RIGHT)], *work)
    assert (unjudged([sample], *work), estimate([sample], *work).requests) == ([sample], 2)


def test_the_judges_own_repeats_stay_apart_from_the_targets(server):
    judge = make_judge(JudgeSettings(**server.settings(repeats=2)), Cache())
    (row,) = score_samples([asked(RIGHT, INVENTED, RIGHT)], judge, Cache(), MetricSettings(names=NAMES[:1])).rows
    assert (len(row.repeats), row.spread, len(server.requests)) == (3, {"faithfulness": 0}, 4)


@pytest.mark.parametrize("name", ["scores.jsonl", "scores.csv"])
def test_any_stored_run_scores_the_same_again_and_its_file_holds_every_answer(work, name):
    draw, kinds = random.Random(name), [RIGHT, INVENTED, REFUSAL, "Kittens are sold."] * 3 + [None]
    samples = [asked(*draw.choices(kinds, k=draw.randint(2, 5)), name=f"q{number}") for number in range(20)]
    scores = Scores.model_validate_json(score_samples(samples, *work).model_dump_json())
    assert score_samples([row.sample for row in scores.rows], *work).rows == scores.rows
    write_table(Path(name), scores.to_rows())
    for sample, row, read in zip(samples, scores.rows, read_scores(Path(name), BUILT_IN).rows, strict=True):
        assert Counter(item.answer for item in row.sample.answers) == Counter(item.answer for item in sample.answers)
        assert row.sample.answers == tuple(item.sample for item in row.repeats)
        assert all(
            row.sample.answer[slice(*claim.span)] in claim.text for claim in getattr(row.grounding, "claims", ())
        )
        assert row.failure or row.number(NAMES[1]) == pytest.approx(fmean(i.number(NAMES[1]) for i in row.repeats))
        assert [(item.values, item.hallucinated) for item in (read, *read.repeats)] == [
            (item.values, item.hallucinated) for item in (row, *row.repeats)
        ]
        assert [item.tokens for item in read.sample.answers] == [item.tokens for item in row.sample.answers]
