"""The distribution of a mean, against enumeration, the binomial and whole-number arithmetic."""

import itertools
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import signal, stats

from coursestats import sample_mean_cdf
from coursestats.datasets import ontario


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.integers(-20, 20), min_size=1, max_size=5), st.integers(1, 4), st.integers(-90, 90)
)
def test_it_agrees_with_listing_every_sample(population, n, total):
    listed = [sum(sample) <= total for sample in itertools.product(population, repeat=n)]
    assert sample_mean_cdf(total / n, population, n) == approx(np.mean(listed), abs=1e-12)


def test_ones_and_zeros_give_the_binomial():
    counts = np.arange(101)
    found = sample_mean_cdf(counts / 100, [1] * 7 + [0] * 13, 100)
    assert found == approx(stats.binom.cdf(counts, 100, 0.35), abs=1e-12)


def test_the_coarse_grid_agrees_with_counting_every_person():
    people, n, cutoff = ontario().astype(int), 8, 30_000
    size = n * cutoff + 1
    one = total = np.bincount(people)[:size] / len(people)
    for _ in range(n - 1):
        total = signal.fftconvolve(total, one)[:size]
    assert sample_mean_cdf(cutoff, people, n) == approx(total.sum(), abs=1e-4)


@pytest.mark.parametrize(
    ("x", "population", "n", "message"),
    [
        (1, [0.5, 2], 2, "whole numbers"),
        (1, [], 2, "empty"),
        (1, [1, 2], 0, "n must be"),
        (math.nan, [1, 2], 2, "NaN"),
    ],
)
def test_impossible_input_is_refused(x, population, n, message):
    with pytest.raises(ValueError, match=message):
        sample_mean_cdf(x, population, n)
