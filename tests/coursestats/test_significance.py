"""Hypothesis tests, against SciPy, exact fractions, their intervals and their claimed size."""

import math
from fractions import Fraction
from functools import partial

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

import coursestats as cs
from coursestats.significance.multiple_comparisons import benjamini_hochberg

SIDES = ("two-sided", "greater", "less")
seeded = settings(derandomize=True, deadline=None, max_examples=50)
close = partial(approx, rel=1e-8, abs=0)

sides = st.sampled_from(SIDES)
numbers = st.integers(-50, 50)
samples = st.lists(numbers, min_size=2, max_size=12).filter(lambda x: len(set(x)) > 1)
pairs = st.lists(st.tuples(numbers, numbers), min_size=2, max_size=12).filter(
    lambda rows: len({x - y for x, y in rows}) > 1
)
counts = st.integers(1, 60).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n)))
shares = st.integers(1, 99).map(lambda percent: percent / 100)
alphas = st.sampled_from([0.001, 0.01, 0.05, 0.1, 0.3])
families = st.lists(st.integers(0, 200).map(lambda i: i / 200), min_size=1, max_size=7)


def assert_same(ours, theirs):
    assert ours.statistic == approx(theirs.statistic)
    assert ours.p_value == close(theirs.pvalue)
    assert ours.df == close(theirs.df)


def test_the_z_test_of_a_case_worked_by_hand():
    test = cs.z_test([1, 3, 5, 7], mu0=1, sigma=3)  # (4 − 1) / (3 / 2)
    assert (test.statistic, test.df) == (2, None)
    assert test.p_value == close(math.erfc(math.sqrt(2)))


def test_a_known_sigma_lets_one_observation_be_tested():
    assert cs.z_test([7], mu0=1, sigma=3).statistic == 2


@seeded
@given(samples, samples, numbers, sides)
def test_t_tests_match_scipy(x, y, mu0, side):
    assert_same(cs.t_test(x, mu0, side), stats.ttest_1samp(x, mu0, alternative=side))
    welch = stats.ttest_ind(np.subtract(x, mu0), y, equal_var=False, alternative=side)
    assert_same(cs.welch_t_test(x, y, mu0, side), welch)


@seeded
@given(pairs, numbers, sides)
def test_the_paired_test_matches_scipy(rows, mu0, side):
    x, y = np.transpose(rows)
    assert_same(cs.paired_t_test(x, y, mu0, side), stats.ttest_rel(x - mu0, y, alternative=side))


@seeded
@given(counts, st.integers(0, 20), sides)
def test_the_binomial_test_matches_exact_fractions(count, twentieths, side):
    (k, n), pi0 = count, Fraction(twentieths, 20)
    chances = [math.comb(n, j) * pi0**j * (1 - pi0) ** (n - j) for j in range(n + 1)]
    extreme = {
        "greater": chances[k:],
        "less": chances[: k + 1],
        "two-sided": [chance for chance in chances if chance <= chances[k]],
    }
    assert cs.binomial_test(k, n, float(pi0), side).p_value == close(float(sum(extreme[side])))


@seeded
@given(counts, shares)
def test_one_proportion_matches_the_chi_squared_tests(count, pi0):
    k, n = count
    observed, expected = [k, n - k], [n * pi0, n * (1 - pi0)]
    pearson = stats.chisquare(observed, expected)
    assert cs.proportion_z_test(k, n, pi0).p_value == close(pearson.pvalue)
    g = 2 * (stats.binom.logpmf(k, n, k / n) - stats.binom.logpmf(k, n, pi0))
    test = cs.likelihood_ratio_test(k, n, pi0)
    assert test.statistic == approx(g, abs=1e-10)
    assert test.p_value == close(stats.chi2.sf(test.statistic, 1))


@seeded
@given(counts, counts)
def test_two_proportions_match_the_uncorrected_chi_squared_test(first, second):
    table = np.array([[k, n - k] for k, n in (first, second)])
    assume(table.sum(axis=0).all())
    pearson = stats.chi2_contingency(table, correction=False)
    assert cs.two_proportion_z_test(*first, *second).p_value == close(pearson.pvalue)


@pytest.mark.parametrize(
    "test",
    [
        partial(cs.z_test, [4, 6], 3, 2),
        partial(cs.proportion_z_test, 8, 20, 0.3),
        partial(cs.likelihood_ratio_test, 8, 20, 0.3),
        partial(cs.two_proportion_z_test, 8, 20, 9, 30),
    ],
)
def test_an_estimate_above_the_null_value_favours_greater(test):
    both, greater, less = (test(side).p_value for side in SIDES)
    assert (greater, less) == approx((both / 2, 1 - both / 2))


@seeded
@given(samples, samples, pairs, alphas, sides)
def test_p_is_alpha_at_each_end_of_an_interval_for_means(x, y, rows, alpha, side):
    before, after = np.transpose(rows)
    for interval, test in [
        (partial(cs.z_interval, x, 7), partial(cs.z_test, x, sigma=7)),
        (partial(cs.t_interval, x), partial(cs.t_test, x)),
        (partial(cs.welch_interval, x, y), partial(cs.welch_t_test, x, y)),
        (partial(cs.paired_interval, before, after), partial(cs.paired_t_test, before, after)),
    ]:
        ends = list(filter(math.isfinite, interval(level=1 - alpha, alternative=side)))
        found = [test(mu0=end, alternative=side).p_value for end in ends]
        assert found == approx([alpha] * (2 if side == "two-sided" else 1))


@seeded
@given(counts, shares, alphas, sides)
def test_the_z_test_rejects_what_the_wilson_interval_leaves_out(count, pi0, alpha, side):
    inside = cs.wilson_interval(*count, 1 - alpha, side).contains(pi0)
    assert cs.proportion_z_test(*count, pi0, side).rejects(alpha) != inside


@seeded
@given(counts, shares, alphas)
def test_clopper_pearson_matches_the_doubled_smaller_tail(count, pi0, alpha):
    doubled = 2 * min(cs.binomial_test(*count, pi0, side).p_value for side in SIDES[1:])
    assume(doubled != approx(alpha))
    assert cs.clopper_pearson_interval(*count, 1 - alpha).contains(pi0) == (doubled > alpha)


@pytest.mark.parametrize(
    "test",
    [
        lambda rng: cs.z_test(rng.normal(45, 15, 4), 45, 15),
        lambda rng: cs.t_test(rng.normal(45, 15, 4), 45),
        lambda rng: cs.paired_t_test(*rng.normal(0, 1, (2, 4)) + rng.normal(0, 9, 4)),
        lambda rng: cs.welch_t_test(rng.normal(0, 5, 8), rng.normal(0, 1, 30)),
        lambda rng: cs.proportion_z_test(rng.binomial(900, 0.3), 900, 0.3),
        lambda rng: cs.likelihood_ratio_test(rng.binomial(900, 0.3), 900, 0.3),
    ],
    ids=["z", "t", "paired", "welch", "proportion", "likelihood ratio"],
)
def test_a_true_null_is_rejected_as_often_as_claimed(test):
    rng, runs, alpha = np.random.default_rng(8), 2000, 0.1
    rate = np.mean([test(rng).rejects(alpha) for _ in range(runs)])
    assert rate == approx(alpha, abs=3.5 * math.sqrt(alpha * (1 - alpha) / runs))


@seeded
@given(st.integers(1, 40), alphas)
def test_the_familywise_rate_is_the_binomial_chance_of_any_rejection(tests, alpha):
    assert cs.familywise_error_rate(tests, alpha) == close(stats.binom.sf(0, tests, alpha))


def test_adjusted_p_values_of_a_case_worked_by_hand():
    p = [0.03, 0.4, 0.004, 0.025]
    assert cs.bonferroni(p) == approx([0.12, 1, 0.016, 0.1])
    assert cs.holm(p) == approx([0.075, 0.4, 0.016, 0.075])
    assert benjamini_hochberg(p) == approx([0.04, 0.4, 0.016, 0.04])


@seeded
@given(families, st.sampled_from([0.0501, 0.2003, 0.7001]))
def test_adjusted_p_values_reject_as_the_stepwise_procedures_do(p, alpha):
    rising, tests = sorted(p), len(p)
    stop = next((v for i, v in enumerate(rising) if v > alpha / (tests - i)), math.inf)
    assert list(cs.holm(p) <= alpha) == [v < stop for v in p]
    last = max((v for i, v in enumerate(rising, 1) if v <= i * alpha / tests), default=-1)
    assert list(benjamini_hochberg(p) <= alpha) == [v <= last for v in p]


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: cs.z_test([], 0, 1), "pass at least one"),
        (lambda: cs.z_test([1, 2], 0, 0), "sigma must be greater than 0"),
        (lambda: cs.t_test([1, math.nan]), "pass finite"),
        (lambda: cs.t_test([1, 2], math.nan), "pass finite"),
        (lambda: cs.t_test([1]), "at least 2"),
        (lambda: cs.t_test([0.1, 0.1, 0.1]), "not all equal"),
        (lambda: cs.t_test([1, 2], 0, "both"), "one of 'two-sided'"),
        (lambda: cs.t_test([1, 2]).rejects(5), "between 0 and 1"),
        (lambda: cs.paired_t_test([1, 2, 3], [1, 2]), "one x and one y"),
        (lambda: cs.binomial_test(6, 5), "pass k <= n"),
        (lambda: cs.binomial_test(2, 5, 30), "from 0 to 1"),
        (lambda: cs.proportion_z_test(2, 5, 0), "strictly between"),
        (lambda: cs.likelihood_ratio_test(2, 5, 1), "strictly between"),
        (lambda: cs.two_proportion_z_test(0, 5, 0, 7), "one success and one failure"),
        (lambda: cs.familywise_error_rate(0), "1 or more"),
        (lambda: cs.bonferroni([]), "pass at least one"),
        (lambda: cs.holm([0.2, 5]), "from 0 to 1"),
        (lambda: benjamini_hochberg([0.2, math.nan]), "pass finite"),
    ],
)
def test_impossible_input_says_what_to_pass(call, advice):
    with pytest.raises(ValueError, match=advice):
        call()
