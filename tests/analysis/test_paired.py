import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import stats

from ragas_dagster.analysis.paired import ALPHA, detectable_drop, drop_p_values, interval

gains = arrays(float, st.tuples(st.integers(1, 30), st.integers(1, 3)), elements=st.sampled_from([-1, -0.25, 0, 0.5]))


def test_one_metric_gives_the_exact_permutation_p_value():
    differences = np.array([-0.5, -0.3, 0.2, -0.4, -0.1, 0.1, -0.6, -0.2, 0.3, -0.5])
    exact = stats.permutation_test([differences], np.mean, permutation_type="samples", alternative="less").pvalue
    assert drop_p_values(differences[:, None])[0] == pytest.approx(exact, abs=0.006)


def test_it_takes_five_questions_to_show_a_drop():
    assert drop_p_values(-np.ones((4, 1)))[0] > ALPHA >= drop_p_values(-np.ones((5, 1)))[0]


def test_a_metric_that_repeats_another_costs_no_power():
    column = np.random.default_rng(1).normal(-0.05, 0.2, (40, 1))
    assert set(drop_p_values(np.tile(column, 3))) == set(drop_p_values(column))


def test_three_noisy_metrics_together_raise_about_one_false_alarm_in_twenty():
    random = np.random.default_rng(2)
    alarms = sum(drop_p_values(random.normal(0, 0.2, (30, 3))).min() <= ALPHA for _ in range(400))
    assert 8 <= alarms <= 32


@given(gains)
def test_the_order_of_questions_and_unchanged_ones_do_not_matter(values):
    padded = np.vstack([values[::-1], np.zeros_like(values), np.full_like(values, np.nan)])
    assert drop_p_values(padded).tolist() == drop_p_values(values).tolist()


@given(gains)
def test_gains_alone_are_never_a_drop(values):
    assert (drop_p_values(np.abs(values)) == 1).all()


def test_the_interval_is_the_paired_t_interval_and_never_claims_certainty():
    differences = np.random.default_rng(3).normal(0, 0.2, 50)
    assert interval(differences) == pytest.approx(tuple(stats.ttest_1samp(differences, 0).confidence_interval()))
    assert interval(np.zeros(10))[1] > 0.1


def test_the_detectable_drop_is_caught_about_four_times_in_five():
    random = np.random.default_rng(4)
    drop = np.mean([detectable_drop(random.normal(0, 0.2, 60), 1) for _ in range(50)])
    caught = sum(drop_p_values(random.normal(-drop, 0.2, (60, 1)))[0] <= ALPHA for _ in range(200))
    assert 145 <= caught <= 175
