# ruff: noqa: F401, F811
import itertools
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragas_dagster import InputError
from ragas_dagster.core.findings import Failed, NotApplicable
from ragas_dagster.core.means import summarise
from ragas_dagster.project.settings.judge import JudgeSettings
from ragas_dagster.project.settings.metrics import MetricSettings
from ragas_dagster.scoring.judges import make_judge
from ragas_dagster.scoring.loop import estimate, score_samples, unjudged
from ragas_dagster.storage.cache import Cache
from ragas_dagster.storage.tables import read_samples
from tests.scripted import ROW, judge, rows, server

ONE = ["faithfulness"]


def without(*columns):
    return {name: cell for name, cell in ROW.items() if name not in columns}


def test_only_the_findings_that_a_metric_reads_are_paid_for(judge, server):
    judge([ROW, ROW], ["context_precision", "context_recall"])
    assert [request.kind for request in server.requests] == ["retrieval"]


def test_a_row_holds_only_the_findings_that_its_own_metrics_asked_for(judge):
    def own(claims, ground_truth):
        return 1

    scores = judge([ROW, ROW | {"ground_truth": None}], [own])
    assert [row.hallucinated for row in scores.rows] == [True, None]


def test_metrics_without_their_columns_are_skipped_unless_asked_for(judge):
    scores = judge([without("contexts")])
    assert scores.metrics == ("answer_relevancy", "answer_correctness", "refusal_rate")
    assert scores.skipped["faithfulness"] == "no contexts column"
    assert (scores.to_rows()[0]["hallucinated"], scores.to_rows()[0]["claims"]) == (None, [])
    with pytest.raises(InputError, match="faithfulness needs the column contexts"):
        judge([without("contexts")], ONE)
    with pytest.raises(InputError, match="Did you mean faithfulness"):
        judge(metrics=["faithfullness"])


def test_a_users_column_cannot_pass_for_a_result(judge, server):
    server.script = lambda _: "junk"
    (line,) = judge([ROW | {"faithfulness": 1.0, "spread": "butter"}], ONE).to_rows()
    assert (line["faithfulness"], line["input_faithfulness"], line["spread"]) == (None, 1.0, "butter")
    assert line["unscored"]["faithfulness"]["status"] == "failed"


def test_a_failed_replay_fails_every_metric_without_a_request(server):
    samples = [sample.model_copy(update={"error": "HTTP 500"}) for sample in read_samples([{"question": "q"}])]
    made = make_judge(JudgeSettings(**server.settings()), Cache())
    (row,) = score_samples(samples, made, Cache(), MetricSettings()).rows
    assert set(row.values.values()) == {Failed(reason="replay failed: HTTP 500")}
    assert "faithfulness" in row.values
    assert not server.requests


def wavering(*verdicts):
    """The second claim gets each of these verdicts in turn."""
    turns = itertools.cycle(verdicts)

    def script(request):
        reply = request.verdicts()
        reply["answer"]["A2"]["claims"][0].update(verdict=next(turns), evidence=[1])
        return reply

    return script


def test_repeats_are_asked_apart_averaged_and_their_spread_reported(judge, server):
    server.script = wavering("unsupported", "supported", "supported")
    once = judge(metrics=ONE)
    scores = judge(metrics=ONE, repeats=3)
    assert len(server.requests) == 3
    assert scores.rows[0].number("faithfulness") == pytest.approx(2.5 / 3)
    assert scores.spread == scores.to_rows()[0]["spread"] == pytest.approx({"faithfulness": (1 / 12) ** 0.5})
    assert scores.rows[0].hallucinated is False
    assert all(claim.supported for claim in scores.rows[0].grounding.claims)
    assert scores.judge_fingerprint != once.judge_fingerprint
    assert judge(metrics=ONE, repeats=3).rows == scores.rows


def test_one_failed_repeat_fails_the_row(judge, server):
    judge(metrics=ONE, repeats=2)
    server.script = lambda _: "junk"
    assert judge(metrics=ONE, repeats=3).failed_share == 1


@pytest.mark.parametrize("reference", ["The shop opens at 8.", None])
def test_the_estimate_sends_nothing_and_matches_the_run_less_the_cache(server, reference):
    samples = read_samples([row | {"ground_truth": reference} for row in rows(6)])
    settings, cache = JudgeSettings(**server.settings(input_price=1, output_price=4, repeats=2)), Cache()
    work = (make_judge(settings, cache), cache, MetricSettings(rubrics={"polite": "Polite"}))
    assert estimate(samples, *work).requests == 6 * 4 * 2
    assert not server.requests
    score_samples(samples[:2], *work)
    needed = estimate(samples, *work)
    assert unjudged(samples, *work) == samples[2:]
    server.requests.clear()
    score_samples(samples, *work)
    assert estimate(samples, *work).requests == 0
    sent = fmean(request.characters for request in server.requests)
    assert needed.input_tokens / needed.requests == pytest.approx(sent / 4, rel=0.2)
    assert len(server.requests) <= needed.requests == 4 * 4 * 2
    assert needed.cost == pytest.approx((needed.input_tokens + 4 * needed.output_tokens) / 1e6)


@given(st.lists(st.floats(0, 1) | st.sampled_from([Failed(reason=""), NotApplicable(reason="")])))
def test_a_summary_counts_every_value_and_its_interval_holds_its_mean(values):
    summary = summarise(values)
    assert summary.scored + summary.failed + summary.not_applicable == len(values)
    assert 0 <= summary.low <= summary.mean <= summary.high <= 1 if summary.scored else summary.mean is None


def test_a_few_perfect_scores_do_not_claim_certainty():
    assert summarise([1.0] * 10).low < 0.8 < 0.97 < summarise([1.0] * 200).low
