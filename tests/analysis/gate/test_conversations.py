import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.groups import chat
from ragas_dagster.analysis.comparison import Baseline, compare
from ragas_dagster.analysis.drift import pair_rows
from ragas_dagster.analysis.sweep.ranking import Entrant, rank
from ragas_dagster.core.means import by_cluster, summarise
from ragas_dagster.core.records import Turn
from ragas_dagster.project.settings import Settings
from tests.runs import blocking, judged, run

shares = st.lists(st.sampled_from([0.0, 0.25, 0.7, 1.0]), min_size=1, max_size=12)


def turns(length):
    def sample(number):
        said = [Turn(role="user", content=f"Question {n}?") for n in range(number - number % length, number)]
        return {"conversation": str(number // length), "history": said}

    return sample


def chats(values, length=5):
    return run(0, turns(length), context_recall=values)


@settings(max_examples=25)
@given(shares, st.integers(2, 5))
def test_turns_that_repeat_their_conversation_add_no_certainty(values, length):
    repeated = [value for value in values for _ in range(length)]
    once, often = summarise(values), chats(repeated, length).summary["context_recall"]
    assert (often.mean, often.low, often.high) == pytest.approx((once.mean, once.low, once.high))
    one, other = (
        judged(run(context_recall=values), run(context_recall=values[::-1])),
        judged(chats(repeated, length), chats(repeated[::-1], length)),
    )
    bounds = [(c.low, c.high, c.detectable) for c in (r.changes["context_recall"] for r in (one, other))]
    assert (bounds[1], other.outcome) == (pytest.approx(bounds[0]), one.outcome)


def test_the_spread_of_unequal_clusters_is_the_jackknifes():
    random = np.random.default_rng(1)
    values, clusters = random.random(40), random.integers(0, 7, 40)
    left_out = np.array([values[clusters != cluster].mean() for cluster in range(7)])
    units = np.array(by_cluster(values.tolist(), clusters.tolist()))
    assert (units.mean(), units.var(ddof=1) / 7) == pytest.approx((values.mean(), 6 * left_out.var()))


def test_one_conversation_that_goes_wrong_is_one_event():
    before, after = [1.0] * 100, [0.0] * 10 + [1.0] * 90
    assert judged(run(context_recall=after), run(context_recall=before)).outcome == "fail"
    assert judged(chats(after, 10), chats(before, 10)).outcome == "pass"
    assert judged(chats(after, 2), chats(before, 2)).outcome == "fail"


def test_the_anchor_counts_conversations_too():
    def creep(length):
        before, after = chats([1.0] * 100, length), chats([0.0] * 10 + [1.0] * 90, length)
        return blocking(compare(after, Baseline("base", after, anchor=(Baseline("first", before),)), Settings()))

    assert (creep(10), creep(2)) == ([], [("creep", "context_recall", "fail")])


def test_a_few_long_conversations_that_all_fall_are_no_pass():
    result = judged(chats([0.0] * 40, 10), chats([1.0] * 40, 10))
    assert (result.outcome, result.reasons()[0].reason) == ("inconclusive", "too_few_conversations")


def test_an_unchanged_chat_raises_few_false_alarms_and_many_without_clusters():
    rates = chat("right or wrong", 100)
    assert rates["false_alarms"] <= 0.08 < 0.25 < rates["false_alarms_without_clusters"]


def test_a_follow_up_is_paired_only_after_the_same_turns_of_the_user():
    def asking(*samples):
        def sample(number):
            name, opening, reply = samples[number]
            said = [Turn(role="user", content=opening), Turn(role="assistant", content=reply)] if opening else []
            return {"id": name, "question": "And on weekends?", "history": said}

        return run(0, sample, context_recall=[1.0] * len(samples))

    def paired(*samples):
        before = asking(("a", "When does Oslo open?", "At 8."), ("b", "When does Lima open?", "At 9."))
        return [(pair.before.sample.id, pair.after.sample.id) for pair in pair_rows(before, asking(*samples))]

    assert paired(("a", "when does Oslo open", "At noon.")) == [("a", "a")]
    assert paired(("x", "When does Lima open?", "At 9.")) == [("b", "x")]
    assert paired(("a", "When does Lima open?", ""), ("b", "When does Oslo open?", "")) == [("b", "a"), ("a", "b")]
    assert paired(("a", "When does Bern open?", "At 8."), ("b", "", "")) == []


def test_means_and_changes_are_given_by_turn_depth():
    result = judged(chats([1.0, 0.5, 0.0] * 6, 3), chats([1.0] * 18, 3))
    seen = {
        n: (len(g.ids), g.metrics["context_recall"].mean, g.changes["context_recall"].delta)
        for n, g in result.by_depth.items()
    }
    assert seen == {1: (6, 1, 0), 2: (6, 0.5, -0.5), 3: (6, 0, -1)}
    assert judged(run(context_recall=[1.0] * 6)).by_depth == {}


def test_a_ranking_counts_conversations():
    def second(length):
        runs = {"best": chats([1.0] * 100, length), "other": chats([0.0] * 20 + [1.0] * 80, length)}
        return rank([Entrant(*item) for item in runs.items()], Settings()).variants[1]

    long, short = second(10), second(2)
    assert (long.tied_with_best, short.tied_with_best) == (True, False)
    assert long.gap.low < short.gap.low
    assert long.score.low < short.score.low
