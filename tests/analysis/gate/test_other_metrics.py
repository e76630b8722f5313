"""The gate on metrics of other ranges, of ids and of citations."""

from pathlib import Path

import pytest
from scipy import stats

from ragas_dagster.analysis.comparison import Baseline, compare
from ragas_dagster.analysis.sweep.ranking import Entrant, rank
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.findings import NotApplicable
from ragas_dagster.project.settings import Settings
from ragas_dagster.scoring.metrics import known_metrics
from tests.runs import FAILED, blocking, judged, run

OWN = """
from ragas_dagster import metric

@metric(range=(0, 100))
def percent(answer): ...

@metric(range=(1, 5))
def stars(answer): ...

@metric(range=(0, None), lower_is_better=True)
def dollars(answer): ...
"""
UNCITED = NotApplicable(reason="the answer cites nothing")


def own_settings(**gate):
    Path("own.py").write_text(OWN)
    return Settings().changed({"metrics": {"python": ["own.py"]}, "gate": gate})


def ranged(**columns):
    known = known_metrics(own_settings().metrics)
    return run(**columns).model_copy(update={"ranges": {name: known[name].range for name in columns}})


def gated(after, before=None, **gate):
    return compare(after, before and Baseline("base", before), own_settings(metrics=after.metrics, **gate))


@pytest.mark.parametrize("drop", [0, 0.03, 0.12, 0.5])
def test_a_metric_out_of_100_is_judged_as_its_share_is(drop):
    before, after = [0.6, 0.9, 0.7] * 4, [0.9 - drop, 0.6 - drop, 0.7 - drop] * 4
    share = gated(ranged(context_recall=after), ranged(context_recall=before), max_drop={"context_recall": 0.02})
    scaled = gated(*(ranged(percent=[100 * v for v in own]) for own in (after, before)), max_drop={"percent": 2})

    def figures(result, name):
        mean, change = result.metrics[name], result.changes[name]
        return [mean.low, mean.high, change.low, change.high, change.detectable]

    assert figures(scaled, "percent") == pytest.approx([100 * v for v in figures(share, "context_recall")])
    assert len(scaled.changes["percent"].worse) == len(share.changes["context_recall"].worse)
    assert [(r.outcome, r.reason) for r in scaled.rulings] == [(r.outcome, r.reason) for r in share.rulings]


def test_a_tiny_metric_with_an_open_end_is_not_rounded_away():
    before, after = [1e-6, 2e-6, 3e-6] * 10, [2e-6, 6e-6, 4e-6] * 10
    result = gated(ranged(dollars=after), ranged(dollars=before))
    change, wanted = result.changes["dollars"], stats.ttest_rel(after, before).confidence_interval()
    assert blocking(result) == [("max_drop", "dollars", "fail")]
    assert (change.low, change.high) == pytest.approx(tuple(wanted))


def test_a_floor_is_in_the_metrics_units_and_a_failed_row_stands_for_its_worst():
    assert gated(ranged(stars=[4.0] * 20), floor={"stars": 4.1}).outcome == "fail"
    outcomes = [gated(ranged(stars=[4.0] * 19 + [FAILED]), floor={"stars": floor}).outcome for floor in (3.84, 3.86)]
    assert outcomes == ["pass", "inconclusive"]


@pytest.mark.parametrize(
    ("gate", "refusal"),
    [
        ({"floor": {"faithfulness": 85}}, "85 is out of reach, since faithfulness is a number from 0 to 1"),
        ({"floor": {"stars": 0.8}}, "0.8 is out of reach, since stars is a number from 1 to 5"),
        ({"max_drop": {"stars": 5}}, "max_drop.stars: 5 is out of reach"),
        ({"floor": {"percent": "80%"}}, "Give its limits without %"),
    ],
)
def test_a_limit_that_does_not_fit_the_range_is_refused(gate, refusal):
    with pytest.raises(InputError, match=refusal):
        gated(ranged(stars=[4.0]), **gate)


def test_a_ranking_is_in_the_metrics_units():
    runs = {"dear": ranged(dollars=[30.0, 50.0] * 10), "cheap": ranged(dollars=[10.0, 20.0] * 10)}
    cheap, dear = rank([Entrant(*item) for item in runs.items()], own_settings(), "dollars").variants
    assert (cheap.name, dear.tied_with_best) == ("cheap", False)
    assert (cheap.score.mean, dear.score.mean, dear.gap.delta) == pytest.approx((15, 40, 25))


def retrieved(hits, gold="d", must_pass=()):
    def sample(number):
        return {"reference_ids": {gold: 1}, "must_pass": number in must_pass}

    return run(0, sample, **{"hit_rate": hits, "ndcg@5": hits, "context_relevancy": [0.2] * len(hits)})


def test_a_retriever_is_gated_alone_with_no_settings():
    sound, broken = retrieved([1.0] * 20), retrieved([0.0] * 8 + [1.0] * 12)
    first = judged(sound)
    assert (first.outcome, judged(sound, sound).outcome, first.notes) == ("pass", "pass", ())
    assert blocking(judged(broken, sound)) == [("max_drop", "hit_rate", "fail"), ("max_drop", "ndcg@5", "fail")]
    assert len(judged(broken, sound).turned_wrong) == 8


def test_a_retrievers_must_pass_question_has_to_find_a_reference_document():
    outcomes = [judged(retrieved([1.0, 0.0] * 5, must_pass=[number])).outcome for number in (0, 1)]
    assert outcomes == ["pass", "fail"]


def test_scores_against_other_reference_ids_are_not_compared():
    result = judged(retrieved([1.0] * 20, gold="easier"), retrieved([0.5] * 20))
    assert ([*result.changes], result.outcome) == (["context_relevancy"], "inconclusive")


@pytest.mark.parametrize(("size", "stopped"), [(20, 20), (20, 8), (4, 3)])
@pytest.mark.parametrize("gate", [{"metrics": ["citation_precision"]}, {"floor": {"citation_precision": 0.5}}])
def test_a_system_that_stops_citing_in_part_cannot_pass(gate, size, stopped):
    before = run(citation_precision=[1.0] * size, faithfulness=[1.0] * size)
    after = run(citation_precision=[UNCITED] * stopped + [1.0] * (size - stopped), faithfulness=[1.0] * size)
    assert [judged(own, before, **{"metrics": ["faithfulness"]} | gate).outcome for own in (before, after)] == [
        "pass",
        "inconclusive",
    ]


def test_new_failures_come_before_those_that_the_baseline_had():
    def marked(number):
        return {"must_pass": number == 0}

    before, after = run(0, marked, faithfulness=[0.0] + [1.0] * 9), run(0, marked, faithfulness=[0.0] + [0.5] * 9)
    result = judged(after, before)
    assert (result.already_wrong, result.suspects[-1].id, result.suspects[-1].already_wrong) == (("q0",), "q0", True)
    assert result.suspects[-1].problem.endswith("wrong in the baseline too")
