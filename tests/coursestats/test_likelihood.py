"""Expected values come from exact arithmetic, R, or an identity."""

import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.integrate import quad

from coursestats import (
    BinomialSample,
    NormalSample,
    binomial_probability,
    compare,
    misleading_probability,
    normal_density,
    rank,
    strength,
)
from coursestats.datasets import christenings

samples = st.integers(1, 40).flatmap(
    lambda n: st.builds(BinomialSample, st.integers(0, n), st.just(n))
)
fractions = st.integers(1, 99).map(lambda percent: Fraction(percent, 100))


def sequence_probability(sample, pi):
    return math.prod([pi] * sample.k + [1 - pi] * (sample.n - sample.k))


@given(samples, fractions, fractions)
def test_likelihoods_agree_with_exact_arithmetic(sample, pi, other):
    exact, p = sequence_probability(sample, pi), float(pi)
    orders = (
        math.factorial(sample.n) // math.factorial(sample.k) // math.factorial(sample.n - sample.k)
    )
    assert sample.coefficient == orders
    assert sample.kernel(p) == pytest.approx(float(exact), rel=1e-11, abs=0)
    assert sample.likelihood(p) == pytest.approx(float(orders * exact), rel=1e-11, abs=0)
    assert sample.log_kernel(p) == pytest.approx(math.log(exact))
    assert sample.log_likelihood(p) == pytest.approx(math.log(orders * exact))
    ratio = exact / sequence_probability(sample, other)
    assert sample.ratio(p, float(other)) == pytest.approx(float(ratio), rel=1e-10, abs=0)


@given(samples)
def test_the_peak_is_the_highest_point_and_areas_are_integrals(sample):
    assert sample.relative(np.linspace(0, 1, 201)).max() <= 1 + 1e-12
    assert sample.relative(sample.mle) == 1
    assert sample.area == pytest.approx(quad(sample.kernel, 0, 1, epsabs=0)[0], rel=1e-8, abs=0)
    assert sample.full_area == pytest.approx(quad(sample.likelihood, 0, 1)[0])


def test_ratios_survive_where_the_kernel_underflows():
    sample = BinomialSample(5218, 9901)
    exact = Fraction(52, 50) ** 5218 * Fraction(48, 50) ** 4683
    assert sample.kernel(0.5) == 0
    assert sample.ratio(0.52, 0.5) == pytest.approx(float(exact))


def test_normal_likelihood_is_the_textbook_formula():
    x, sigma = [52, 46, 58, 41, 53], 15  # squared distances from 50 add to 174; from 35, to 1299
    sample = NormalSample(x, sigma)
    expected = (2 * math.pi * 225) ** -2.5 * np.exp(np.array([-174, -1299]) / 450)
    assert sample.mle == 50
    assert sample.likelihood([50, 35]) == pytest.approx(expected, rel=1e-12, abs=0)
    assert sample.log_likelihood(50) == pytest.approx(math.log(expected[0]))
    assert sample.ratio(50, 35) == pytest.approx(math.exp(2.5))


def test_misleading_probability_by_hand():
    # Only three heads in three favours a two-headed coin, and by exactly 8.
    assert misleading_probability(3, truth=0.5, rival=1) == pytest.approx(1 / 8)
    assert misleading_probability(3, truth=0.5, rival=1, cluster_size=3) == pytest.approx(1 / 2)


@pytest.mark.parametrize("size", [1, 2, 5, 10])
def test_misleading_probability_matches_a_simulation(size):
    k = size * np.random.default_rng(1).binomial(100 // size, 0.35, 400_000)
    share = np.mean((0.5 / 0.35) ** k * (0.5 / 0.65) ** (100 - k) >= 8)
    assert misleading_probability(100, 0.35, 0.5, cluster_size=size) == pytest.approx(
        share, abs=0.003
    )


@given(st.integers(1, 30), fractions, fractions)
def test_a_correct_model_misleads_at_most_one_time_in_eight(n, truth, rival):
    assert misleading_probability(n, float(truth), float(rival)) <= 1 / 8


@pytest.mark.parametrize(
    ("ratio", "words"),
    [
        (1, "weak"),
        (7.99, "weak"),
        (8, "moderately strong"),
        (1 / 8, "moderately strong"),
        (31.9, "moderately strong"),
        (32, "strong"),
        (0, "strong"),
        (math.inf, "strong"),
    ],
)
def test_strength(ratio, words):
    assert strength(ratio) == words


def test_verdicts():
    assert [compare(2, 1), compare(1, 2), compare(0.1 + 0.2, 0.3)] == ["larger", "smaller", "equal"]
    assert rank(abs, -3, [-3, 1, 2]) == "largest"
    assert rank(abs, 1, [-3, 1, 2]) == "smallest"
    assert rank(abs, 2, [-3, 1, 2]) == "neither largest nor smallest"
    assert rank(abs, 3, [-3, 3, 2]) == "neither largest nor smallest"  # a tie is no win


def test_boys_outnumber_girls_in_all_of_arbuthnots_years():
    assert all(christenings(year).mle > 0.5 for year in range(1629, 1711))


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: BinomialSample(6, 5), "k <= n"),
        (lambda: BinomialSample(-1, 5), "0 or more"),
        (lambda: BinomialSample(2.5, 5), "whole number"),
        (lambda: BinomialSample(0, 0), "1 or more"),
        (lambda: BinomialSample(2, 5).kernel(40), "0.4 for 40%"),
        (lambda: BinomialSample(2, 5).ratio(0, 1), "impossible"),
        (lambda: binomial_probability(2, 5, math.nan), "NaN"),
        (lambda: NormalSample([], 1), "empty"),
        (lambda: normal_density(1, 0, 0), "greater than 0"),
        (lambda: strength(-2), "not its log"),
        (lambda: misleading_probability(10, 0.3, 0.5, cluster_size=3), "divides n"),
        (lambda: rank(abs, 1, [1]), "other candidate"),
        (lambda: christenings(1800), "1629 to 1710"),
    ],
)
def test_impossible_input_says_what_to_pass(call, says):
    with pytest.raises(ValueError, match=says):
        call()
