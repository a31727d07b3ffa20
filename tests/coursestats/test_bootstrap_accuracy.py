"""Where the bootstrap errs, against enumeration, hand calculation and SciPy's bootstrap."""

import math
import statistics
from collections import Counter
from itertools import product

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from coursestats import mean_interval_coverage, resampled_maximum_distribution
from coursestats.resampling.bootstrap import Bootstrap, running_se


def rng(seed=1):
    return np.random.default_rng(seed)


@pytest.mark.parametrize("x", [[4], [2, 7, 4], [5, 1, 5, 3]])
def test_the_maximum_has_its_share_of_every_resample(x):
    tally = Counter(map(max, product(x, repeat=len(x))))
    values, chances = resampled_maximum_distribution(x)
    assert list(values) == sorted(tally)
    assert chances == approx([tally[value] / tally.total() for value in values])


@pytest.mark.parametrize("offset", [0, 1e9])
def test_the_running_se_is_the_sd_so_far(offset):
    values = [offset + value for value in (3, 3, 8, 1, 12)]
    assert running_se(values) == approx([statistics.stdev(values[:i]) for i in range(2, 6)])


def test_the_bias_correction_alone_moves_both_levels_by_twice_z_hat():
    result = Bootstrap(np.array([0.5, 0.7]), np.mean, np.linspace(0, 1, 100_001))
    normal = statistics.NormalDist()
    expected = [normal.cdf(2 * normal.inv_cdf(0.6) + normal.inv_cdf(q)) for q in (0.05, 0.95)]
    assert result.bias_corrected_interval(0.9) == approx(expected, abs=1e-4)


def test_two_observations_cover_only_when_they_straddle_the_mean():
    found = mean_interval_coverage([[-1, 2], [1, 2], [-3, -1], [5, 5.1]], 0, rng=rng())
    assert (found["percentile"], found["t"]) == (1 / 4, 3 / 4)


def test_coverage_does_not_depend_on_how_answers_are_coded():
    answers = rng().permuted(np.arange(20) < rng(1).integers(2, 12, size=(200, 1)), axis=1)
    coded = mean_interval_coverage(answers, 0.3, rng=rng())
    assert mean_interval_coverage(0.1 * ~answers, 0.07, rng=rng()) == coded


@pytest.mark.parametrize(("level", "mu"), [(0.8, 1), (0.9, 1.6)])
def test_coverage_agrees_with_scipy_on_the_same_samples(level, mu):
    samples = rng().exponential(size=(500, 10))
    ours = mean_interval_coverage(samples, mu, level, 4000, rng=rng(2))
    theirs = {"t": stats.ttest_1samp(samples, mu, axis=1).confidence_interval(level)}
    for method in "percentile", "BCa":
        settings = {"confidence_level": level, "method": method, "n_resamples": 2000, "batch": 200}
        found = stats.bootstrap((samples,), np.mean, axis=1, rng=rng(3), **settings)
        theirs[method] = found.confidence_interval
    expected = {name: np.mean((low <= mu) & (mu <= high)) for name, (low, high) in theirs.items()}
    assert ours == approx(expected, abs=0.015)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: resampled_maximum_distribution([]), "empty"),
        (lambda: running_se([1]), "at least 2"),
        (lambda: mean_interval_coverage([1, 2], 0, rng=rng()), "to a row"),
        (lambda: mean_interval_coverage([[1, 1]], 0, rng=rng()), "different values"),
        (lambda: mean_interval_coverage([[1, 2]], math.nan, rng=rng()), "finite"),
        (lambda: mean_interval_coverage([[1, 2]], 0, 95, rng=rng()), "pass 0.95"),
        (lambda: mean_interval_coverage([[1, 2]], 0, repeats=9, rng=rng()), "100 or more"),
    ],
)
def test_impossible_input_says_what_to_pass(call, message):
    with pytest.raises(ValueError, match=message):
        call()
