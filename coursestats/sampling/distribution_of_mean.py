"""The distribution of the mean of independent draws, computed without listing or simulating."""

import math

import numpy as np
from numpy.typing import ArrayLike
from scipy import fft, stats

from coursestats import inputs
from coursestats.inputs import Array, Values
from coursestats.sampling.standard_errors import true_mean_se

_GRID_POINTS = 2**14


@inputs.plain_numbers
def clt_probability(x: ArrayLike, mu: float, sigma: float, n: int) -> Values:
    """The central limit theorem's approximation to P(X̄ ≤ x): Φ((x − μ) / (σ / √n)).

    >>> from coursestats import clt_probability
    >>> print(clt_probability(53, mu=48, sigma=15, n=36))  # Φ(5 / 2.5)
    0.9772...
    """
    se = true_mean_se(sigma, n)
    return stats.norm.cdf(inputs.finite(x, "x"), inputs.finite(mu, "mu"), se)


@inputs.plain_numbers
def sample_mean_cdf(x: ArrayLike, population: ArrayLike, n: int) -> Values:
    """P(X̄ ≤ x), for the mean of n independent draws from a list of whole numbers.

    It is exact while n (x − the smallest member) is at most 16,384 for every x. Beyond that the
    totals lie on a coarser grid, with each member shared between its two nearest grid points so as
    to keep the mean. That suits a population with many different values, but not one with a few.

    >>> from coursestats import sample_mean_cdf
    >>> # two dice total 4 or less: 6 / 36
    >>> print(sample_mean_cdf(2, population=[1, 2, 3, 4, 5, 6], n=2))
    0.1666...
    """
    members = inputs.sample(population, "population")
    if (members % 1).any():
        raise ValueError("pass a population of whole numbers; change the unit if need be")
    least = members.min()
    totals = np.round(inputs.count(n, "n", least=1) * (inputs.finite(x, "x") - least), 9)
    totals = np.clip(totals, -1, n * (members.max() - least))
    step = max(1, math.ceil(totals.max() / _GRID_POINTS))
    size = max(0, int(totals.max() // step)) + 1

    whole, part = np.divmod((members - least) / step, 1)
    places = np.minimum(np.concatenate([whole, whole + 1]), size).astype(int)
    one_draw = np.bincount(places, np.concatenate([1 - part, part]), size)[:size] / len(members)

    at_most = np.cumsum(_total(one_draw, n)).clip(0, 1)
    return np.append(0, at_most)[(totals // step).astype(int) + 1]


def _total(one_draw: Array, n: int) -> Array:
    """The probabilities of the totals 0, 1, 2, … of n draws, as far as `one_draw` reaches."""
    if n == 1:
        return one_draw
    half = _total(one_draw, n // 2)
    even = _add(half, half)
    return _add(even, one_draw) if n % 2 else even


def _add(first: Array, second: Array) -> Array:
    """The distribution of a sum of two independent counts: the convolution of theirs."""
    length = fft.next_fast_len(2 * len(first), real=True)
    product = fft.rfft(first, length) * fft.rfft(second, length)
    return np.asarray(fft.irfft(product, length)[: len(first)])
