import numpy as np
import pytest

from benchmarks.incidents import simulate
from ragas_dagster.analysis.monitor.falls import answer_falls
from ragas_dagster.analysis.monitor.incidents import find_incidents
from ragas_dagster.core.means import summarise
from ragas_dagster.core.ranges import Range
from ragas_dagster.inputs.traffic.records import Day, Scale, ScoredRequest
from tests.monitored import day

TOPICS = ("a", "b", "c", "d")


def days(count, mean, *, shares=lambda number: (1, 1, 1, 1), scale=Scale(), **fields):  # noqa: B008
    """Scores of 0 and 1 with no noise in their means. `mean` and `fields` are functions of the day and the topic."""
    low, high = scale.range.ends()
    made = []
    for number in range(count):
        rows = [
            ScoredRequest(
                values={"m": high if index < round(size * mean(number, topic)) else low},
                topic=topic,
                **{name: field(number, topic) for name, field in fields.items()},
            )
            for topic, size in zip(TOPICS, (20 * share for share in shares(number)), strict=True)
            for index in range(size)
        ]
        scores = {"metrics": {"m": summarise([1.0])}, "scales": {"m": scale}}
        made.append(Day(day=day(number), status="scored", requests=len(rows), rows=rows, **scores))
    return made


def told(incidents):
    return [(item.cause, item.topics, item.began, item.ended) for item in incidents]


def test_each_incident_is_found_once_with_its_start_its_end_its_topic_and_its_version():
    def mean(number, topic):
        return 0.4 if (topic == "b" and 10 <= number < 18) or (topic == "c" and number >= 14) else 0.9

    found = find_incidents(
        days(26, mean, version=lambda number, topic: "v2" if number >= 14 and topic == "c" else "v1")
    )
    assert told(found) == [("answers", ("b",), day(10), day(18)), ("answers", ("c",), day(14), None)]
    assert [(item.version, item.new_version, item.open) for item in found] == [("v1", False, False), ("v2", True, True)]
    assert (found[0].before, found[0].after) == pytest.approx((0.9, 0.4))


def test_a_topic_is_named_where_all_others_are_perfect():
    found = find_incidents(days(5, lambda number, topic: 0 if (number, topic) == (4, "b") else 1))
    assert told(found) == [("answers", ("b",), day(4), None)]


def test_an_incident_that_shows_in_two_metrics_is_told_in_the_figures_of_one():
    one = days(10, lambda number, topic: 0.3 if number >= 7 and topic in "ab" else 0.9)
    other = days(10, lambda number, topic: 0 if number >= 7 and topic == "c" else 0.5)
    both = [
        own.model_copy(
            update={
                "rows": [
                    a.model_copy(update={"values": a.values | {"n": b.values["m"]}})
                    for a, b in zip(own.rows, more.rows, strict=True)
                ],
                "scales": {"m": Scale(), "n": Scale()},
            }
        )
        for own, more in zip(one, other, strict=True)
    ]
    [found] = find_incidents(both)
    assert (found.metric, set(found.topics), found.before) == ("m", {"a", "b", "c"}, pytest.approx(0.9))


def test_a_fall_that_comes_again_or_goes_further_is_another_incident():
    levels = [0.9] * 8 + [0.7] * 4 + [0.9] * 8 + [0.7] * 6 + [0.4] * 3
    found = find_incidents(days(len(levels), lambda number, _: levels[number]))
    assert [(item.topics, item.began) for item in found] == [((), day(8)), ((), day(20)), ((), day(26))]


def test_a_fall_that_lasts_becomes_the_usual_level_with_no_second_alert():
    [found] = find_incidents(days(50, lambda number, topic: 0.5 if number >= 8 and topic == "a" else 0.9))
    assert (found.open, found.ended) == (False, None)


def test_more_hard_questions_are_a_change_of_mix_and_not_of_the_answers():
    [found] = find_incidents(days(16, lambda _, t: 0.2 if t == "d" else 0.9, shares=lambda n: (2, 2, 2, 4 * (n >= 12))))
    assert told([found]) == [("mix", ("d",), day(12), None)]
    assert (found.share_before, found.share_after) == (0, 0.4)


def test_weekends_that_are_always_worse_and_scores_that_rise_are_no_incident():
    weekly = days(
        35, lambda n, t: (0.9 if t != "d" else 0.7) - 0.05 * (n % 7 > 4), shares=lambda n: (2, 2, 2, 2 + (n % 7 > 4))
    )
    assert find_incidents(weekly) == find_incidents(days(12, lambda number, _: 0.6 if number < 8 else 0.9)) == []


def test_one_bad_answer_after_perfect_days_or_one_bad_conversation_is_no_incident():
    assert find_incidents(days(12, lambda number, topic: 0.95 if (number, topic) == (11, "a") else 1)) == []
    last = lambda number, topic: (number, topic) == (11, "a")  # noqa: E731
    mean = lambda *where: 0 if last(*where) else 0.9  # noqa: E731
    assert find_incidents(days(12, mean))
    assert find_incidents(days(12, mean, conversation=lambda *where: "one" if last(*where) else None)) == []


def test_a_metric_is_watched_in_its_own_direction_and_units():
    scale = Scale(range=Range(low=1, high=5), lower_is_better=True)
    [found] = find_incidents(days(10, lambda number, _: 0.5 if number >= 8 else 0.1, scale=scale))
    assert (found.before, found.after) == pytest.approx((1.4, 3))


def test_another_judge_is_no_incident():
    stricter = days(10, lambda number, _: 0.5 if number >= 8 else 0.9)
    stricter[8:] = [item.model_copy(update={"judge_fingerprint": "other"}) for item in stricter[8:]]
    assert find_incidents(stricter) == []


def test_with_no_change_a_fall_is_a_standard_normal_deviate_or_less():
    draw, deviates = np.random.default_rng(0), []
    for _ in range(300):
        counts = draw.poisson(20, (14, 10))
        ones = draw.binomial(counts, np.linspace(0.7, 0.98, 10))
        overall, by_topic = answer_falls(np.array([counts, ones, ones, ones], dtype=float), np.arange(14) % 7)
        deviates += [overall.z[-3], *by_topic.z[-3]]
    assert 0.01 < np.mean(np.array(deviates) > 1.96) < 0.03


@pytest.mark.parametrize("change", ["none", "overall", "topic", "mix"])
def test_sixty_simulated_days(change):
    """One trial of those that benchmarks/incidents.py counts."""
    simulated, began, topic = simulate(2, change, claims=4, metrics=1)
    expected = {"none": [], "overall": [("answers", ())], "topic": [("answers", (topic,))], "mix": [("mix", (topic,))]}
    found = find_incidents(simulated)
    assert [(item.cause, item.topics) for item in found] == expected[change]
    assert all(0 <= (item.found - began).days < 3 for item in found)
