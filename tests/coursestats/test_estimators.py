"""Bias, variance and MSE, against their definitions and the chi-squared distribution."""

import itertools
import math
import statistics

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import optimize, stats
from study import visits

from coursestats.sampling.estimators import (
    Accuracy,
    accuracy,
    best_shrinkage_weight,
    proportion_accuracy,
    shrinkage_accuracy,
    shrunk_mean,
    variance_accuracy,
)

numbers = st.integers(-50, 50)
shares = st.integers(0, 100).map(lambda percent: percent / 100)


@given(st.lists(numbers, min_size=1, max_size=20), numbers)
def test_accuracy_follows_the_definitions(estimates, truth):
    found, errors = accuracy(estimates, truth), [estimate - truth for estimate in estimates]
    assert found.bias == approx(statistics.mean(errors))
    assert found.se == approx(statistics.pstdev(estimates))
    assert found.mse == approx(statistics.mean(error**2 for error in errors))
    assert found.rmse == approx(math.hypot(*errors) / math.sqrt(len(errors)))


def test_the_running_study():
    assert shrinkage_accuracy(48, 15, 36, weight=0.9).mse == approx(28.1025)
    assert shrinkage_accuracy(48, 15, 36, weight=1).mse == approx(6.25)
    assert shrinkage_accuracy(48, 15, 36, weight=0.9, target=45).mse == approx(5.1525)
    assert shrunk_mean(visits, 0.9, target=45) == approx(49.32)
    assert [round(variance_accuracy(15, 36, d).mse) for d in (36, 35)] == [2773, 2893]


@given(st.lists(numbers, min_size=2, max_size=4, unique=True), st.integers(1, 3), shares, numbers)
def test_shrinkage_agrees_with_every_possible_sample(population, n, weight, target):
    mu, sigma = statistics.mean(population), statistics.pstdev(population)
    estimates = [shrunk_mean(x, weight, target) for x in itertools.product(population, repeat=n)]
    found = shrinkage_accuracy(mu, sigma, n, weight, target)
    assert found.bias == approx(statistics.mean(estimates) - mu)
    assert found.variance == approx(statistics.pvariance(estimates))


def test_the_sample_means_bias_prints_without_a_minus_sign():
    assert str(shrinkage_accuracy(48, 15, 36, weight=1).bias) == "0.0"


@given(st.integers(1, 60), shares)
def test_adding_two_successes_and_two_failures(n, pi):
    found = proportion_accuracy(lambda k, n: (k + 2) / (n + 4), n, pi)
    assert found.bias == approx((2 - 4 * pi) / (n + 4))
    assert found.variance == approx(n * pi * (1 - pi) / (n + 4) ** 2)


def test_the_best_weight_by_hand():
    assert best_shrinkage_weight(48, 15, 36, target=45) == approx(36 / 61)
    assert best_shrinkage_weight(48, 15, 36, target=48) == 0


@pytest.mark.parametrize("setting", [(48, 15, 36, 0), (0.7, 1.3, 11, 2), (6.2, 9, 2, -1.5)])
def test_a_numerical_search_finds_the_best_weight(setting):
    mu, sigma, n, target = setting
    search = optimize.minimize_scalar(
        lambda w: shrinkage_accuracy(mu, sigma, n, w, target).mse, bounds=(0, 1)
    )
    assert best_shrinkage_weight(*setting) == approx(search.x, abs=1e-4)


@pytest.mark.parametrize(("sigma", "n", "divisor"), [(15, 36, 35), (0.3, 2, 2), (4, 9, 10)])
def test_a_sum_of_squares_is_a_scaled_chi_squared(sigma, n, divisor):
    mean, variance = stats.chi2.stats(n - 1, scale=sigma**2 / divisor)
    found = variance_accuracy(sigma, n, divisor)
    assert (found.bias, found.variance) == approx((mean - sigma**2, variance))


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: Accuracy(1, -2), "0 or more"),
        (lambda: Accuracy(math.nan, 2), "NaN"),
        (lambda: accuracy([], 1), "empty"),
        (lambda: accuracy([1], math.nan), "NaN"),
        (lambda: shrunk_mean([1, 2], 90), "from 0 to 1"),
        (lambda: shrinkage_accuracy(0, -1, 5, 0.5), "greater than 0"),
        (lambda: best_shrinkage_weight(math.nan, 1, 5), "NaN"),
        (lambda: variance_accuracy(1, 1, 1), "2 or more"),
        (lambda: variance_accuracy(1, 5, 0), "greater than 0"),
        (lambda: proportion_accuracy(lambda k, n: k / n, 10**9, 0.5), "pass n <="),
    ],
)
def test_impossible_input_is_refused(call, advice):
    with pytest.raises(ValueError, match=advice):
        call()
