"""Maximum likelihood, against SciPy's densities, numerical calculus and closed forms."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats
from study import pilot, pilot_visits

from coursestats.datasets import horse_kicks
from coursestats.likelihood.binomial import BinomialSample
from coursestats.likelihood.exponential import ExponentialSample
from coursestats.likelihood.maximum_likelihood import (
    information_se,
    likelihood_cutoff,
    likelihood_interval,
    maximise,
    observed_information,
)
from coursestats.likelihood.normal import NormalSample, normal_mle_sd
from coursestats.likelihood.poisson import PoissonSample, poisson_probability
from coursestats.likelihood.uniform import UniformSample

data = st.lists(st.integers(1, 40), min_size=1, max_size=12)
regular = st.one_of(
    st.tuples(st.integers(1, 30), st.integers(1, 30)).map(lambda c: BinomialSample(c[0], sum(c))),
    data.map(PoissonSample),
    data.map(ExponentialSample),
    data.map(lambda x: NormalSample(x, 3)),
)


def test_the_running_study():
    assert maximise(pilot.log_likelihood, 0, 1) == approx(0.4)
    assert maximise(pilot_visits.log_likelihood, 0, 123) == approx(50)
    assert normal_mle_sd(pilot_visits.x) == approx(math.sqrt(174 / 5))
    assert PoissonSample(horse_kicks()).mle == 0.61


@given(data, st.floats(0.1, 60))
def test_log_likelihoods_agree_with_scipy(x, theta):
    for sample, model in [
        (PoissonSample(x), stats.poisson(theta)),
        (ExponentialSample(x), stats.expon(scale=1 / theta)),
        (UniformSample(x), stats.uniform(0, theta)),
    ]:
        terms = model.logpmf(x) if isinstance(sample, PoissonSample) else model.logpdf(x)
        assert sample.log_likelihood(theta) == approx(terms.sum())
        assert sample.log_likelihood([theta, theta]) == approx([terms.sum()] * 2)
    assert poisson_probability(3, theta) == approx(theta**3 * math.exp(-theta) / 6)


@given(regular)
def test_the_formulas_agree_with_numerical_calculus(sample):
    ell, mle, h = sample.log_likelihood, sample.mle, sample.se / 1000
    assert maximise(ell, 0, 1 if isinstance(sample, BinomialSample) else 50) == approx(mle, 1e-5)
    assert sample.score(mle) == approx(0, abs=1e-9)
    theta = 0.8 * mle
    assert sample.score(theta) == approx((ell(theta + h) - ell(theta - h)) / (2 * h), rel=1e-4)
    assert sample.information(mle) == approx(observed_information(ell, mle, h), rel=1e-4)
    assert sample.se == approx(information_se(sample.information(mle)))


def test_information_is_the_variance_of_the_score():
    scores = np.array([BinomialSample(k, 9).score(0.3) for k in range(10)])
    variance = stats.binom.pmf(range(10), 9, 0.3) @ scores**2
    assert BinomialSample(7, 9).information(0.3) == approx(variance)


@given(regular, st.floats(0.001, 0.9))
def test_intervals_nest_and_end_at_the_cutoff(sample, cutoff):
    inner, outer = (sample.likelihood_interval(cutoff=r) for r in (cutoff, cutoff / 2))
    assert outer.low < inner.low < sample.mle < inner.high < outer.high
    assert sample.relative(inner) == approx([cutoff, cutoff])


@pytest.mark.parametrize("n", [1, 20, 10**9])
@pytest.mark.parametrize("cutoff", [1, 1 / 8, 1e-12])
def test_an_interval_can_end_on_the_boundary(n, cutoff):
    end = -math.expm1(math.log(cutoff) / n)
    assert BinomialSample(0, n).likelihood_interval(cutoff=cutoff) == approx((0, end), abs=1e-15)
    assert BinomialSample(n, n).likelihood_interval(cutoff=cutoff) == approx((1 - end, 1))
    zeros = PoissonSample([0, 0, 0])
    assert zeros.likelihood_interval(cutoff=cutoff) == approx((0, -math.log(cutoff) / 3))


@pytest.mark.parametrize("unit", [1e-12, 1e12])
def test_an_interval_does_not_depend_on_the_units(unit):
    x = np.array([3, 5, 18, 43])
    scaled = np.array(ExponentialSample(x * unit).likelihood_interval())
    assert scaled * unit == approx(ExponentialSample(x).likelihood_interval(), rel=1e-9)


def test_a_normal_likelihood_interval_is_the_z_interval():
    margin = 2.5758293035489 * 15 / math.sqrt(5)
    expected = approx((50 - margin, 50 + margin))
    assert pilot_visits.likelihood_interval(0.99) == expected
    assert likelihood_interval(pilot_visits.log_likelihood, 50, 0.99) == expected
    assert likelihood_cutoff() == approx(math.exp(-3.841458820694124 / 2))


def test_a_likelihood_that_never_falls_far_enough_has_an_unbounded_interval():
    assert likelihood_interval(lambda t: -min(abs(t), 1), 0) == (-math.inf, math.inf)


def test_a_typed_log_likelihood_may_be_nan_at_impossible_values():
    def binomial(pi):
        return 2 * np.log(pi) + 3 * np.log(1 - pi)

    def normal(sigma):  # at 0 this is ∞ − ∞
        return -5 * np.log(sigma) - 174 / (2 * sigma**2)

    for ell, mle, low, high in (binomial, 0.4, -1, 2), (normal, math.sqrt(174 / 5), 0, 30):
        assert maximise(ell, low, high) == approx(mle)
        ends = np.array(likelihood_interval(ell, mle, cutoff=1 / 7))
        assert ends[0] < mle < ends[1]
        assert ell(mle) - ell(ends) == approx([math.log(7)] * 2)


@pytest.mark.parametrize("level", [0.8, 0.95])
def test_coverage_is_near_the_level(level):
    covers = [BinomialSample(k, 200).likelihood_interval(level).contains(0.35) for k in range(201)]
    assert stats.binom.pmf(range(201), 200, 0.35) @ covers == approx(level, abs=0.02)


def test_peaks_that_calculus_misses():
    assert maximise(BinomialSample(0, 5).log_likelihood, 0, 1) == 0
    assert maximise(BinomialSample(5, 5).log_likelihood, 0, 1) == 1
    assert maximise(lambda t: max(-((t - 4) ** 2), 1 - 9 * (t - 9) ** 2), 0, 10) == approx(9)
    sample = UniformSample([0.8, 3.7, 2.1])
    assert sample.mle == 3.7
    assert maximise(sample.log_likelihood, 0.1, 10) == approx(3.7)
    assert sample.likelihood([3.69, 3.7, 5]) == approx([0, 3.7**-3, 0.008])
    assert sample.relative([3, 7.4]) == approx([0, 1 / 8])


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: PoissonSample([1, 2.5]), "whole numbers"),
        (lambda: PoissonSample([]), "empty"),
        (lambda: poisson_probability(-1, 2), "whole numbers"),
        (lambda: PoissonSample([1]).log_likelihood(-1), "0 or more"),
        (lambda: PoissonSample([0]).information(0), "greater than 0"),
        (lambda: ExponentialSample([0, 0]), "not all 0"),
        (lambda: ExponentialSample([3, -1]), "0 or more"),
        (lambda: ExponentialSample([3]).log_likelihood(-1), "0 or more"),
        (lambda: UniformSample([3, -1]), "0 or more"),
        (lambda: UniformSample([3]).likelihood(0), "greater than 0"),
        (lambda: normal_mle_sd([3]), "at least 2"),
        (lambda: pilot.information(0), "0 < pi < 1"),
        (lambda: pilot.score(1), "0 < pi < 1"),
        (lambda: pilot.likelihood_interval(95), "0.95 for 95%"),
        (lambda: pilot.likelihood_interval(cutoff=8), "1/8, not 8"),
        (lambda: pilot.likelihood_interval(0.9, cutoff=0.1), "not both"),
        (lambda: likelihood_interval(pilot.log_kernel, 2, bounds=(0, 1)), "contain the mle"),
        (lambda: likelihood_interval(pilot.log_kernel, 0, bounds=(0, 1)), "finite"),
        (lambda: maximise(pilot.log_kernel, 1, 0), "low < high"),
        (lambda: maximise(UniformSample([3]).log_likelihood, 1, 2), "has a peak"),
        (lambda: observed_information(UniformSample([3]).log_likelihood, 3, 0.1), "a peak"),
        (lambda: information_se(0), "greater than 0"),
    ],
)
def test_impossible_input_is_refused(call, advice):
    with pytest.raises(ValueError, match=advice):
        call()
