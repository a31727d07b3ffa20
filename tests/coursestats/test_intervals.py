"""Confidence intervals, against SciPy's own routines, closed forms and their claimed coverage."""

import math
from fractions import Fraction
from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats
from study import SEED

from coursestats.distributions import (
    normal_quantile,
    t_cdf,
    t_critical,
    t_density,
    t_quantile,
    z_critical,
)
from coursestats.intervals.coverage import exact_coverage, plug_in_coverage
from coursestats.intervals.estimates import estimate_interval
from coursestats.intervals.means import paired_interval, t_interval, welch_interval, z_interval
from coursestats.intervals.proportions import (
    clopper_pearson_interval,
    wald_interval,
    wilson_interval,
)
from coursestats.intervals.sample_size import (
    margin_of_error,
    sample_size_for_mean,
    sample_size_for_proportion,
)
from coursestats.results import Summary

levels = st.floats(0.5, 0.999)
alternatives = st.sampled_from(["two-sided", "greater", "less"])
counts = st.integers(1, 200).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n)))
samples = st.lists(st.integers(-50, 50), min_size=2, max_size=15).filter(lambda x: len(set(x)) > 1)
FOR_PROPORTIONS = wald_interval, wilson_interval, clopper_pearson_interval
Z_975 = 1.959963984540054


@given(counts, samples, samples, levels)
def test_intervals_nest_and_contain_their_estimate(count, x, y, level):
    k, n = count
    for method, estimate in [
        *((partial(method, k, n), k / n) for method in FOR_PROPORTIONS),
        (partial(z_interval, x, 3), np.mean(x)),
        (partial(t_interval, x), np.mean(x)),
        (partial(welch_interval, x, y), np.mean(x) - np.mean(y)),
    ]:
        inner, outer = method(level), method((1 + level) / 2)
        assert outer.low <= inner.low <= estimate <= inner.high <= outer.high
        assert outer.width > inner.width or (method.func is wald_interval and k in (0, n))


@given(samples, samples, levels, alternatives)
def test_intervals_for_means_agree_with_scipy(x, y, level, alternative):
    before = np.arange(len(x)) * 3.5
    after = before + x
    for ours, theirs in [
        (partial(t_interval, x), partial(stats.ttest_1samp, x, 0)),
        (partial(paired_interval, after, before), partial(stats.ttest_rel, after, before)),
        (partial(welch_interval, x, y), partial(stats.ttest_ind, x, y, equal_var=False)),
    ]:
        expected = theirs(alternative=alternative).confidence_interval(level)
        assert ours(level, alternative) == approx(tuple(expected), rel=1e-9, abs=1e-9)


@given(counts, levels, alternatives)
def test_intervals_for_proportions_agree_with_scipy(count, level, alternative):
    result = stats.binomtest(*count, alternative=alternative)
    for ours, method in (wilson_interval, "wilson"), (clopper_pearson_interval, "exact"):
        expected = tuple(result.proportion_ci(level, method))
        assert ours(*count, level, alternative) == approx(expected, abs=1e-10)


@given(counts, levels)
def test_swapping_success_and_failure_mirrors_the_interval(count, level):
    k, n = count
    for method in FOR_PROPORTIONS:
        low, high = method(k, n, level)
        assert method(n - k, n, level) == approx((1 - high, 1 - low))


@pytest.mark.parametrize("n", [1, 20, 10**9])
def test_no_successes(n):
    assert wald_interval(0, n) == (0, 0)
    assert wilson_interval(0, n) == approx((0, Z_975**2 / (n + Z_975**2)), rel=1e-10, abs=0)
    high = -math.expm1(math.log(0.025) / n)
    assert clopper_pearson_interval(0, n) == approx((0, high), rel=1e-10, abs=0)


def test_a_wald_interval_leaves_the_range_unless_clipped():
    margin = Z_975 * 0.3 / math.sqrt(10)
    assert wald_interval(1, 10) == approx((0.1 - margin, 0.1 + margin))
    assert wald_interval(1, 10, clip=True) == approx((0, 0.1 + margin))
    assert wald_interval(9, 10, 0.975, "greater") == approx((0.9 - margin, 1))
    assert wald_interval(9, 10, 0.025, "greater", clip=True) == (1, 1)


def test_a_z_interval_needs_only_a_mean_and_a_size():
    assert z_interval([52], 15) == approx((52 - 15 * Z_975, 52 + 15 * Z_975))
    assert z_interval(Summary(36, 49.8, 99), 15) == approx((49.8 - 2.5 * Z_975, 49.8 + 2.5 * Z_975))


@pytest.mark.parametrize("q", [1e-9, 0.025, 0.6, 0.9995])
def test_t_quantiles_agree_with_closed_forms(q):
    assert t_quantile(q, df=1) == approx(-1 / math.tan(math.pi * q), rel=1e-9)
    assert t_quantile(q, df=2) == approx((2 * q - 1) / math.sqrt(2 * q * (1 - q)), rel=1e-9)
    assert t_quantile(q, df=1e9) == approx(normal_quantile(q))
    assert t_cdf(t_quantile(q, df=7.3), df=7.3) == approx(q, rel=1e-9, abs=0)


@given(st.integers(1, 60), levels, alternatives)
def test_clopper_pearson_never_covers_less_than_it_claims(n, level, alternative):
    method = partial(clopper_pearson_interval, alternative=alternative)
    ends = np.ravel([method(k, n, level) for k in range(n + 1)])
    worst = np.clip([ends - 1e-9, ends + 1e-9], 0, 1)  # coverage drops just outside an end
    assert exact_coverage(method, n, worst, level).min() >= level - 1e-12


@given(st.integers(1, 40), st.integers(1, 96))
def test_exact_coverage_agrees_with_a_sum_of_fractions(n, numerator):
    pi = Fraction(numerator, 97)
    for method, variance in [
        (wald_interval, lambda pi_hat: pi_hat * (1 - pi_hat) / n),
        (wilson_interval, lambda _: pi * (1 - pi) / n),
    ]:
        expected = sum(
            math.comb(n, k) * pi**k * (1 - pi) ** (n - k)
            for k in range(n + 1)
            if (Fraction(k, n) - pi) ** 2 <= Z_975**2 * variance(Fraction(k, n))
        )
        assert exact_coverage(method, n, float(pi)) == approx(float(expected))


@pytest.mark.parametrize("pi", [[0.00002], [0.5], [0.3, 0.32], [0.99999]])
def test_exact_coverage_of_a_large_sample_is_the_sum_over_all_its_counts(pi):
    n, pi = 100_000, np.array(pi)
    counts = np.arange(n + 1)[:, None]
    covers = (counts / n - pi) ** 2 <= Z_975**2 * pi * (1 - pi) / n
    expected = (stats.binom.pmf(counts, n, pi) * covers).sum(axis=0)
    assert exact_coverage(wilson_interval, n, pi) == approx(expected, abs=1e-12)


def test_wilson_covers_near_its_level_on_average_and_wald_falls_short():
    pi = np.linspace(0.005, 0.995, 199)
    assert exact_coverage(wilson_interval, 30, pi).mean() == approx(0.95, abs=0.005)
    assert exact_coverage(wald_interval, 30, pi).mean() < 0.9


def _coverage(interval, draw, truth):
    rng = np.random.default_rng(SEED)
    return np.mean([interval(draw(rng)).contains(truth) for _ in range(4000)])


def _near(probability):
    return approx(probability, abs=3.5 * math.sqrt(probability * (1 - probability) / 4000))


@pytest.mark.parametrize(
    ("n", "level", "alternative"), [(2, 0.95, "two-sided"), (5, 0.8, "less"), (36, 0.9, "greater")]
)
def test_the_t_interval_covers_normal_data_as_claimed(n, level, alternative):
    interval = partial(t_interval, level=level, alternative=alternative)
    assert _coverage(interval, lambda rng: rng.normal(48, 15, n), 48) == _near(level)


def test_welch_covers_when_the_smaller_group_has_the_larger_spread():
    def draw(rng):
        return rng.normal(7, 20, 8), rng.normal(0, 4, 25)

    assert _coverage(lambda groups: welch_interval(*groups), draw, 7) == _near(0.95)


def test_the_t_density_has_its_closed_forms():
    t = np.array([-3, 0, 0.4, 7])
    assert t_density(t, df=1) == approx(1 / (math.pi * (1 + t**2)))
    assert t_density(t, df=2) == approx((2 + t**2) ** -1.5)


def test_plug_in_coverage_has_its_closed_forms():
    assert plug_in_coverage(2) == approx(2 / math.pi * math.atan(Z_975))
    z = stats.norm.ppf(0.9)
    assert plug_in_coverage(3, 0.8) == approx(z / math.sqrt(2 + z**2))


def test_broken_conditions_lower_the_coverage():
    plug_in = _coverage(lambda x: z_interval(x, x.std(ddof=1)), lambda rng: rng.normal(size=2), 0)
    assert plug_in == _near(2 / math.pi * math.atan(Z_975))  # t with ν = 1 is Cauchy
    assert _coverage(t_interval, lambda rng: rng.exponential(size=5), 1) < 0.91


@given(st.floats(0.01, 0.3), st.floats(0.05, 0.95), levels)
def test_a_planned_sample_is_the_smallest_that_meets_the_margin(margin, pi, level):
    reach = stats.norm.interval(level)[1]
    for n, sigma in [
        (sample_size_for_mean(margin, 2.5, level), 2.5),
        (sample_size_for_proportion(margin, pi, level), math.sqrt(pi * (1 - pi))),
    ]:
        assert margin * math.sqrt(n - 1) < reach * sigma <= margin * math.sqrt(n)
        assert margin_of_error(n, sigma, level) == approx(reach * sigma / math.sqrt(n))


def test_rounding_error_adds_no_observation():
    sizes = list(range(1, 300))
    assert [sample_size_for_mean(margin_of_error(n, 15), 15) for n in sizes] == sizes


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        *((partial(method, 6, 5), "k <= n") for method in FOR_PROPORTIONS),
        *((partial(method, 0.4, 5), "whole number") for method in FOR_PROPORTIONS),
        *((partial(method, 2, 5, 95), "0.95 for 95%") for method in FOR_PROPORTIONS),
        *((partial(method, 2, 5, 0.9, "both"), "'two-sided'") for method in FOR_PROPORTIONS),
        (lambda: z_interval([], 15), "empty"),
        (lambda: z_interval([1, 2], 0), "greater than 0"),
        (lambda: t_interval([1]), "at least 2"),
        (lambda: t_interval([1, math.nan]), "finite"),
        (lambda: t_interval([0.1] * 3), "not all equal"),
        (lambda: t_interval([1, 2], math.nan), "level is missing or NaN"),
        (lambda: welch_interval([1, 1], [2, 2]), "not all equal"),
        (lambda: paired_interval([1, 2, 3], [1, 2]), "each pair"),
        (lambda: paired_interval(Summary(3, 1, 1), Summary(3, 2, 1)), "raw values"),
        (lambda: estimate_interval(1, -1), "0 or more"),
        (lambda: z_critical(1), "between 0 and 1"),
        (lambda: t_critical(df=0), "greater than 0"),
        (lambda: exact_coverage(wald_interval, 10, 35), "0.4 for 40%"),
        (lambda: exact_coverage(wald_interval, 10**6, 0.5), "n <= 100,000"),
        (lambda: t_density(1, df=0), "greater than 0"),
        (lambda: plug_in_coverage(1), "2 or more"),
        (lambda: margin_of_error(0, 15), "1 or more"),
        (lambda: sample_size_for_mean(0, 15), "greater than 0"),
        (lambda: sample_size_for_proportion(1), "0.03 for 3 points"),
        (lambda: sample_size_for_proportion(0.03, 0), "pass 0.5"),
    ],
)
def test_impossible_input_is_refused(call, advice):
    with pytest.raises(ValueError, match=advice):
        call()
