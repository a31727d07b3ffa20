"""Posteriors, decisions and stopping rules, against exact fractions and numerical integration."""

import math
from fractions import Fraction
from statistics import NormalDist

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import integrate, stats

import coursestats as cs
from coursestats import Beta, Normal, Summary

seeded = settings(derandomize=True, deadline=None, max_examples=40)
shapes = st.integers(1, 12)
counts = st.integers(1, 30).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n)))
levels = st.sampled_from([0.5, 0.8, 0.9, 0.95, 0.99])
hundredths = st.integers(1, 99).map(lambda i: Fraction(i, 100))


def beta_function(a, b):
    return Fraction(math.factorial(a - 1) * math.factorial(b - 1), math.factorial(a + b - 1))


def binomial_sum(ks, n, pi):
    return float(sum(math.comb(n, k) * pi**k * (1 - pi) ** (n - k) for k in ks))


def beta_area_below(x, a, b):
    """For whole shapes, a Beta area is a binomial tail."""
    return binomial_sum(range(a, a + b), a + b - 1, x)


def test_bayes_rule_for_a_list_of_candidates():
    assert cs.discrete_posterior([1, 3, 0], [0.6, 0.1, 0.9]) == approx([2 / 3, 1 / 3, 0])


@pytest.mark.parametrize("scale", [1e-200, 1e200])
def test_the_scales_of_prior_and_likelihood_do_not_matter(scale):
    assert cs.discrete_posterior([scale, scale], [scale, 3 * scale]) == approx([1 / 4, 3 / 4])


@pytest.mark.parametrize(
    ("factor", "prior", "expected"),
    [(3, 0.5, 3 / 4), (2, 0.2, 1 / 3), (0, 0.9, 0), (math.inf, 0.1, 1)],
)
def test_posterior_probability(factor, prior, expected):
    assert cs.posterior_probability(factor, prior) == approx(expected)


@seeded
@given(shapes, shapes, counts, hundredths)
def test_the_beta_posterior_is_prior_times_likelihood(a, b, data, pi):
    k, n = data
    posterior = Beta(a, b).update(k, n)
    a, b = a + k, b + n - k
    area = beta_function(a, b)
    mean, square = beta_function(a + 1, b) / area, beta_function(a + 2, b) / area
    assert posterior.density(pi) == approx(float(pi ** (a - 1) * (1 - pi) ** (b - 1) / area))
    assert (posterior.mean, posterior.sd) == approx((float(mean), math.sqrt(square - mean**2)))
    assert posterior.below(pi) == approx(beta_area_below(pi, a, b))
    assert posterior.above(pi) == approx(beta_area_below(1 - pi, b, a))


@seeded
@given(shapes, shapes, levels)
def test_a_credible_interval_leaves_equal_tails(a, b, level):
    tails = [beta_area_below(end, a, b) for end in Beta(a, b).credible_interval(level)]
    assert tails == approx([(1 - level) / 2, (1 + level) / 2])


@pytest.mark.parametrize("level", [0.5, 0.9, 0.99])
@pytest.mark.parametrize(
    ("a", "b"), [(8, 4), (5, 5), (1.01, 30), (300, 1.2), (1, 21), (0.5, 20.5), (6, 1), (1, 0.5)]
)
def test_the_hpd_interval_is_the_shortest(a, b, level):
    below = np.linspace(0, 1 - level, 2001)
    curve = stats.beta(a, b)
    shortest = np.min(curve.isf(1 - level - below) - curve.ppf(below))
    interval = Beta(a, b).hpd_interval(level)
    assert curve.cdf(interval.high) - curve.cdf(interval.low) == approx(level)
    assert interval.width == approx(shortest, rel=1e-4)


@seeded
@given(shapes, shapes, counts, hundredths)
def test_predictions_and_bayes_factors_in_exact_fractions(a, b, data, pi0):
    k, n = data
    sequence = beta_function(a + k, b + n - k) / beta_function(a, b)
    assert Beta(a, b).predictive(k, n) == approx(float(math.comb(n, k) * sequence))
    factor = sequence / (pi0**k * (1 - pi0) ** (n - k))
    assert cs.binomial_bayes_factor(k, n, float(pi0), Beta(a, b)) == approx(float(factor))


@seeded
@given(shapes, shapes, st.integers(1, 30), levels)
def test_a_predictive_interval_leaves_out_as_much_as_each_tail_allows(a, b, n, level):
    chances = [
        math.comb(n, k) * beta_function(a + k, b + n - k) / beta_function(a, b)
        for k in range(n + 1)
    ]
    tail = (1 - Fraction(str(level))) / 2
    low, high = Beta(a, b).predictive_interval(n, level)
    assert sum(chances[:low]) <= tail < sum(chances[: low + 1])
    assert sum(chances[high + 1 :]) <= tail < sum(chances[high:])


def test_a_flat_prior_predicts_every_count_alike():
    assert Beta(1, 1).predictive_interval(19, 0.9) == (1, 18)  # each tail is exactly 1/20


def test_bayes_factors_at_the_extremes():
    flat = Beta(1, 1)
    assert cs.binomial_bayes_factor(0, 9, 0, flat) == approx(1 / 10)
    assert cs.binomial_bayes_factor(1, 9, 0, flat) == math.inf
    assert cs.binomial_bayes_factor(0, 5000, 0.5, flat) == math.inf


@pytest.mark.parametrize("x", [[52], [52, 46, 58, 41, 53]])
def test_the_normal_posterior_against_integration(x):
    def height(mu):
        return NormalDist(45, 5).pdf(mu) * math.prod(NormalDist(mu, 15).pdf(value) for value in x)

    def area(weight=lambda mu: 1, high=100):
        return integrate.quad(lambda mu: weight(mu) * height(mu), 0, high, epsabs=0)[0]

    posterior, total = Normal(45, 5).update(x, sigma=15), area()
    mean = area(lambda mu: mu) / total
    assert posterior.mean == approx(mean)
    assert posterior.sd**2 == approx(area(lambda mu: (mu - mean) ** 2) / total)
    assert posterior.density(50) == approx(height(50) / total)
    assert posterior.below(50) == approx(area(high=50) / total)
    assert posterior.above(50) == approx(1 - area(high=50) / total)
    assert [area(high=end) / total for end in posterior.credible_interval(0.8)] == approx(
        [0.1, 0.9]
    )
    new = area(lambda mu: NormalDist(mu, 15).pdf(70)) / total
    assert posterior.predictive(15).density(70) == approx(new)


def test_a_summary_updates_a_normal_prior():
    posterior = Normal(45, 5).update(Summary(36, 49.8, 15.2), sigma=15)
    assert (posterior.mean, posterior.sd**2) == approx((0.2 * 45 + 0.8 * 49.8, 5))


def test_the_best_action_changes_at_the_threshold():
    losses = {"act": [2, 0], "wait": [0, 6]}
    assert cs.expected_loss([2, 0, 10], [0.5, 0.3, 0.2]) == approx(3)
    assert cs.action_threshold(2, 6) == 1 / 4
    chosen = [cs.best_action(losses, [1 - need, need]) for need in (0.24, 0.25, 0.26)]
    assert chosen == ["wait", "act", "act"]


def test_rounding_does_not_break_a_tie_between_actions():
    losses = {"first": [1, 1, 0, 0], "second": [0, 0, 1, 0]}
    assert cs.best_action(losses, [0.1, 0.2, 0.3, 0.4]) == "first"


def test_the_expected_squared_loss_is_an_integral():
    # The Beta(2, 1) density is 2π, and ∫ (π − 1/2)² 2π dπ = 1/12.
    assert cs.expected_squared_loss(Beta(2, 1), 0.5) == approx(1 / 12)


@seeded
@given(shapes, shapes, shapes, shapes)
def test_efficacy_is_one_minus_the_ratio_of_rates(vaccine, placebo, vaccine_time, placebo_time):
    efficacy = 1 - (vaccine / vaccine_time) / (placebo / placebo_time)
    share, ratio = vaccine / (vaccine + placebo), placebo_time / vaccine_time
    assert cs.vaccine_efficacy(share, ratio) == approx(efficacy)


@pytest.mark.parametrize("level", [0.8, 0.99])
def test_efficacy_intervals_when_one_arm_has_every_case(level):
    tail = (1 - level) / 2
    root = tail ** (1 / 18)
    assert cs.vaccine_efficacy_confidence_interval(0, 18, 2, level) == approx((3 - 2 / root, 1))
    every = cs.vaccine_efficacy_confidence_interval(18, 18, 1, level)
    assert every == approx((-math.inf, 1 - root / (1 - root)))
    credible = cs.vaccine_efficacy_credible_interval(0, 17, Beta(1, 1), 2, level)
    assert credible == approx((3 - 2 / root, 3 - 2 / (1 - tail) ** (1 / 18)))


@seeded
@given(shapes, st.integers(0, 20), hundredths)
def test_waiting_times_are_binomial_tails(k, failures, pi0):
    n = k + failures
    less, greater = (cs.negative_binomial_test(k, n, float(pi0), s) for s in ("less", "greater"))
    assert less.p_value == approx(binomial_sum(range(k), n - 1, pi0))
    assert greater.p_value == approx(binomial_sum(range(k, n + 1), n, pi0))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cs.discrete_posterior([], []), "empty"),
        (lambda: cs.discrete_posterior([1, 1], [1]), "for each candidate"),
        (lambda: cs.discrete_posterior([1, -1], [1, 1]), "0 or more"),
        (lambda: cs.discrete_posterior([1, 0], [0, 1]), "both above 0"),
        (lambda: cs.discrete_posterior([0, 0], [1, 1]), "both above 0"),
        (lambda: cs.posterior_probability(math.nan), "bayes_factor is missing or NaN"),
        (lambda: cs.posterior_probability(2, 50), "between 0 and 1"),
        (lambda: Beta(0, 1), "greater than 0"),
        (lambda: Beta(1, math.nan), "finite"),
        (lambda: Beta(1, 1).update(6, 5), "k <= n"),
        (lambda: Beta(1, 1).predictive(6, 5), "k <= n"),
        (lambda: Beta(1, 1).predictive_interval(5, 95), "level"),
        (lambda: Beta(1, 1).predictive_interval(0), "n"),
        (lambda: Beta(1, 1).credible_interval(95), "pass 0.95"),
        (lambda: Beta(1, 1).above(40), "pass 0.4"),
        (lambda: Beta(1, 1).hpd_interval(), "credible_interval"),
        (lambda: Beta(0.5, 0.7).hpd_interval(), "credible_interval"),
        (lambda: cs.binomial_bayes_factor(2, 5, 50, Beta(1, 1)), "from 0 to 1"),
        (lambda: Normal(0, 0), "greater than 0"),
        (lambda: Normal(0, 1).update([], 1), "empty"),
        (lambda: Normal(0, 1).update([1], -1), "greater than 0"),
        (lambda: Normal(0, 1).credible_interval(95), "pass 0.95"),
        (lambda: cs.expected_loss([1, 2], [0.5, 0.4]), "add up to 1"),
        (lambda: cs.best_action({}, [1]), "each action"),
        (lambda: cs.action_threshold(0, 1), "greater than 0"),
        (lambda: cs.vaccine_efficacy(8), "from 0 to 1"),
        (lambda: cs.negative_binomial_test(0, 5, 0.5, "less"), "1 or more"),
        (lambda: cs.negative_binomial_test(3, 12, 0.5, "two-sided"), "'less', 'greater'"),
    ],
)
def test_impossible_input_says_what_to_pass(call, message):
    with pytest.raises(ValueError, match=message):
        call()
