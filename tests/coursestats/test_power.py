"""Power is how often the test itself rejects; and what selecting on significance does."""

import math
from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import integrate, stats

import coursestats as cs
from coursestats.significance.peeking import peeking_error_rate

SIDES = ("two-sided", "greater", "less")
RUNS = 1500
seeded = settings(derandomize=True, deadline=None, max_examples=30)

sides = st.sampled_from(SIDES)
designs = st.sampled_from(["one-sample", "paired", "two-sample"])
alphas = st.sampled_from([0.001, 0.01, 0.05, 0.1, 0.3])
shares = st.integers(0, 20).map(lambda twentieths: twentieths / 20)
effects = st.integers(1, 40).map(lambda tenths: tenths / 10)


def simulated(chance, runs=RUNS):
    """Within three and a half Monte Carlo errors of `chance`."""
    return approx(chance, abs=3.5 * math.sqrt(chance * (1 - chance) / runs))


@pytest.mark.parametrize(("side", "delta"), [("two-sided", -2), ("greater", 2), ("less", -2)])
@pytest.mark.parametrize("design", ["known sigma", "one-sample", "paired", "two-sample"])
def test_power_is_how_often_the_test_rejects(design, side, delta):
    rng, n, sigma, alpha = np.random.default_rng(9), 4, 3, 0.1

    def run():
        x, y = rng.normal(delta, sigma, n), rng.normal(0, sigma, n)
        if design == "known sigma":
            return cs.z_test(x, 0, sigma, side).p_value
        if design == "one-sample":
            return cs.t_test(x, 0, side).p_value
        return cs.paired_t_test(x + y, y, 0, side).p_value

    if design == "two-sample":  # the pooled test
        x, y = rng.normal(0, sigma, (2, n, RUNS))
        p = stats.ttest_ind(x + delta, y, alternative=side).pvalue
    else:
        p = np.array([run() for _ in range(RUNS)])
    power = cs.z_power if design == "known sigma" else partial(cs.t_power, design=design)
    assert np.mean(p <= alpha) == simulated(power(n, delta, sigma, alpha, side))


def test_the_two_sample_power_serves_for_welchs_test_of_the_workshop():
    x, y = np.random.default_rng(9).normal(0, 10, (2, RUNS, 20))
    rate = np.mean([cs.welch_t_test(a + 7, b).rejects() for a, b in zip(x, y, strict=True)])
    assert rate == simulated(cs.t_power(20, 7, 10, design="two-sample"))


@seeded
@given(st.integers(2, 500), alphas, sides, designs)
def test_with_no_effect_power_is_alpha(n, alpha, side, design):
    for power in cs.z_power, cs.t_power:
        assert power(n, 0, 3, alpha, side, design) == approx(alpha)


@seeded
@given(st.integers(2, 60), effects, alphas, designs)
def test_power_grows_with_the_sample_the_effect_and_a_known_sigma(n, delta, alpha, design):
    t, z = (partial(f, sigma=9, alpha=alpha, design=design) for f in (cs.t_power, cs.z_power))
    assert alpha < t(n, delta) < min(t(n + 1, delta), t(n, 1.1 * delta), z(n, delta))


@seeded
@given(effects, st.sampled_from([0.5, 0.8, 0.99]), alphas, sides, designs)
def test_the_sample_size_is_the_smallest_that_is_enough(delta, target, alpha, side, design):
    delta = -delta if side == "less" else delta
    for size, power, least in (cs.z_sample_size, cs.z_power, 1), (cs.t_sample_size, cs.t_power, 2):
        n = size(delta, 2, target, alpha, side, design)
        assert power(n, delta, 2, alpha, side, design) >= target
        assert n == least or power(n - 1, delta, 2, alpha, side, design) < target


@seeded
@given(effects, st.sampled_from([0.5, 0.8, 0.99]), alphas)
def test_the_one_sided_sample_size_matches_its_closed_form(delta, power, alpha):
    n = (stats.norm.ppf([1 - alpha, power]).sum() * 7 / delta) ** 2
    assert cs.z_sample_size(delta, 7, power, alpha, "greater") == math.ceil(n)
    assert cs.z_sample_size(delta, 7, power, alpha, "greater", "two-sample") == math.ceil(2 * n)


@seeded
@given(st.integers(1, 25), shares, shares, alphas, sides)
def test_exact_power_adds_up_the_counts_that_the_test_rejects(n, pi0, pi, alpha, side):
    p = [cs.binomial_test(k, n, pi0, side).p_value for k in range(n + 1)]
    region = [k for k in range(n + 1) if round(p[k], 12) <= alpha]
    assert cs.rejection_region(n, pi0, alpha, side) == region
    power = sum(math.comb(n, k) * pi**k * (1 - pi) ** (n - k) for k in region)
    assert cs.binomial_test_power(n, pi0, pi, alpha, side) == approx(power)
    assert cs.binomial_test_power(n, pi0, pi0, alpha, side) <= alpha * (1 + 1e-9)


@pytest.mark.parametrize(
    ("k", "n", "pi0", "alpha"), [(2, 2, 0.1, 0.01), (3, 3, 0.1, 0.001), (1, 1, 0.05, 0.05)]
)
def test_a_p_value_equal_to_alpha_is_in_the_region_despite_rounding(k, n, pi0, alpha):
    assert cs.rejection_region(n, pi0, alpha, "greater") == [k]
    assert cs.binomial_test(k, n, pi0, "greater").rejects(alpha)


@pytest.mark.parametrize(
    ("pi1", "pi2", "side"),
    [(0.3, 0.38, "two-sided"), (0.2, 0.14, "greater"), (0.5, 0.55, "less"), (0.4, 0.4, SIDES[0])],
)
def test_two_proportion_power_is_how_often_the_test_rejects(pi1, pi2, side):
    n = 300
    counts = np.random.default_rng(9).binomial(n, [pi1, pi2], (RUNS, 2))
    rate = np.mean([cs.two_proportion_z_test(a, n, b, n, side).rejects(0.1) for a, b in counts])
    assert rate == simulated(cs.two_proportion_power(n, pi1, pi2, 0.1, side))


def test_one_look_keeps_alpha():
    rate = peeking_error_rate([30], 0.1, repeats=50_000, rng=np.random.default_rng(9))
    assert rate == simulated(0.1, 50_000)


def test_two_looks_match_the_bivariate_normal():
    c, rho = stats.norm.isf(0.025), math.sqrt(10 / 50)

    def both_inside(z):
        second = stats.norm(rho * z, math.sqrt(1 - rho**2))
        return stats.norm.pdf(z) * (second.cdf(c) - second.cdf(-c))

    rate = peeking_error_rate([10, 50], repeats=400_000, rng=np.random.default_rng(9))
    assert rate == simulated(1 - integrate.quad(both_inside, -c, c)[0], 400_000)


@pytest.mark.parametrize("alpha", [0.01, 0.05, 0.3])
def test_the_peeking_curve_matches_the_multivariate_normal(alpha):
    c, expected = stats.norm.isf(alpha / 2), [alpha]
    for looks in 2, 3, 5:
        i = np.arange(1, looks + 1)
        correlation = np.sqrt(np.minimum.outer(i, i) / np.maximum.outer(i, i))
        z = stats.multivariate_normal(cov=correlation, seed=9)
        expected.append(1 - z.cdf([c] * looks, lower_limit=[-c] * looks))
    assert cs.peeking_error_curve(5, alpha)[[0, 1, 2, 4]] == approx(expected, abs=5e-5)


def test_the_longest_peeking_curve_matches_a_simulation():
    steps = np.random.default_rng(9).normal(size=(40_000, 200))
    z = steps.cumsum(axis=1) / np.sqrt(np.arange(1, 201))
    rate = np.mean((np.abs(z) >= stats.norm.isf(0.025)).any(axis=1))
    assert rate == simulated(cs.peeking_error_curve(200)[-1], 40_000)


@pytest.mark.parametrize(("delta", "se", "alpha"), [(3, 2.5, 0.05), (-1, 4, 0.1), (9, 2, 0.01)])
def test_exaggeration_is_the_mean_size_of_the_significant_estimates(delta, se, alpha):
    estimates = np.abs(np.random.default_rng(9).normal(delta, se, 400_000))
    reported = estimates[estimates >= se * stats.norm.isf(alpha / 2)]
    expected = approx(reported.mean() / abs(delta), rel=0.005)
    assert cs.exaggeration_ratio(delta, se, alpha) == expected


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: cs.z_power(0, 1, 1), "1 or more"),
        (lambda: cs.t_power(1, 1, 1), "2 or more"),
        (lambda: cs.z_power(9, math.nan, 1), "pass finite"),
        (lambda: cs.z_power(9, 1, -1), "greater than 0"),
        (lambda: cs.t_power(9, 1, 1, alpha=5), "between 0 and 1"),
        (lambda: cs.t_power(9, 1, 1, design="welch"), "one of 'one-sample'"),
        (lambda: cs.z_sample_size(1, 1, power=80), "between 0 and 1"),
        (lambda: cs.z_sample_size(0, 1), "further from 0"),
        (lambda: cs.t_sample_size(-1, 1, alternative="greater"), "on the side"),
        (lambda: cs.two_proportion_power(9, 0, 1), "strictly between"),
        (lambda: cs.binomial_test_power(9, 0.5, 70), "from 0 to 1"),
        (lambda: cs.rejection_region(10**7, 0.5), "pass n <="),
        (lambda: peeking_error_rate([20, 10], rng=np.random.default_rng(9)), "that increase"),
        (lambda: cs.peeking_error_curve(0), "1 or more"),
        (lambda: cs.peeking_error_curve(201), "pass looks <="),
        (lambda: cs.exaggeration_ratio(0, 1), "other than 0"),
    ],
)
def test_impossible_input_says_what_to_pass(call, advice):
    with pytest.raises(ValueError, match=advice):
        call()
