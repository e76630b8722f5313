import numpy as np
import pytest
from scipy.special import expit

from ragas_dagster.analysis.threshold import Label, fit_threshold
from ragas_dagster.core.errors import InputError


def labels(seed, shift, count=100, apart=1.5):
    """The judge's odds are `shift` too high, so the best threshold is `expit(shift)`."""
    random = np.random.default_rng(seed)
    truth = random.random(count) < 0.7
    chances = expit(random.normal(np.where(truth, apart, -apart) + shift, 1.3))
    return [
        Label(chance, bool(sound), str(n), True) for n, (chance, sound) in enumerate(zip(chances, truth, strict=True))
    ]


@pytest.mark.parametrize("shift", [-2.5, 2.5])
def test_a_judge_that_is_too_strict_or_too_kind_gets_a_threshold_near_the_best(shift):
    fit = fit_threshold(labels(0, shift), 0.5)
    assert fit.better and fit.after == pytest.approx(expit(shift), abs=0.05)


@pytest.mark.parametrize("apart", [1.5, 0])
def test_a_threshold_that_is_right_or_of_no_use_is_left_alone(apart):
    assert [fit_threshold(labels(seed, 0, apart=apart), 0.5).better for seed in range(8)] == [False] * 8


def test_corrections_alone_test_nothing_and_cannot_drag_a_right_threshold():
    overturned = [Label(chance, True, f"c{n}", False) for n, chance in enumerate(np.linspace(0.01, 0.49, 200))]
    with pytest.raises(InputError, match="audit --mode all"):
        fit_threshold([*overturned, Label(0.9, False, "x", False)], 0.5)
    assert not fit_threshold(labels(0, 0) + overturned, 0.5).better
