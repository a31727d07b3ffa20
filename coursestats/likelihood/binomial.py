"""The binomial model, read in both directions: as a probability and as a likelihood."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy import special, stats

from coursestats import inputs
from coursestats.inputs import Array, Values
from coursestats.likelihood.maximum_likelihood import likelihood_interval
from coursestats.results import Interval
from coursestats.sampling.standard_errors import proportion_se


@inputs.plain_numbers
def binomial_probability(k: int, n: int, pi: ArrayLike) -> Values:
    """P(K = k | π) = C(n, k) π^k (1 − π)^(n − k)."""
    inputs.successes(k, n)
    return stats.binom.pmf(k, n, inputs.proportion(pi))


@inputs.plain_numbers
@dataclass(frozen=True)
class BinomialSample:
    """The observation of k successes in n independent trials with a common probability π."""

    k: int
    n: int

    def __post_init__(self) -> None:
        inputs.successes(self.k, self.n)

    @property
    def coefficient(self) -> int:
        """C(n, k): how many sequences have this count."""
        return math.comb(self.n, self.k)

    @property
    def mle(self) -> float:
        """k / n: the value of π at which the likelihood peaks."""
        return self.k / self.n

    def kernel(self, pi: ArrayLike) -> Values:
        """π^k (1 − π)^(n − k): the likelihood without its coefficient."""
        k, n, pi = self.k, self.n, inputs.proportion(pi)
        return pi**k * (1 - pi) ** (n - k)

    def likelihood(self, pi: ArrayLike) -> Values:
        """The full likelihood: the probability of the observed count, as a function of π."""
        return binomial_probability(self.k, self.n, pi)

    def log_kernel(self, pi: ArrayLike) -> Values:
        """k log π + (n − k) log(1 − π), taking 0 log 0 as 0."""
        k, n, pi = self.k, self.n, inputs.proportion(pi)
        return special.xlogy(k, pi) + special.xlog1py(n - k, -pi)

    def log_likelihood(self, pi: ArrayLike) -> Values:
        """The logarithm of the full likelihood."""
        return stats.binom.logpmf(self.k, self.n, inputs.proportion(pi))

    def ratio(self, first: ArrayLike, second: ArrayLike) -> Values:
        """L(first) / L(second). Taken through logarithms, so that large samples work."""
        first, second = inputs.proportion(first, "first"), inputs.proportion(second, "second")
        above, below = self.log_kernel(first), self.log_kernel(second)
        if np.any(np.isinf(above) & np.isinf(below)):
            raise ValueError("both candidates make the data impossible; pass one that does not")
        with np.errstate(over="ignore"):  # a ratio too large for a float is infinite
            return np.exp(above - below)

    def relative(self, pi: ArrayLike) -> Values:
        """L(π) / L(k / n): the likelihood as a fraction of its peak."""
        return self.ratio(inputs.proportion(pi), self.mle)

    @property
    def area(self) -> float:
        """The area under the kernel from 0 to 1, which is a beta function."""
        return float(special.beta(self.k + 1, self.n - self.k + 1))

    @property
    def full_area(self) -> float:
        """The area under the full likelihood: 1 / (n + 1), whatever k is."""
        return 1 / (self.n + 1)

    def score(self, pi: ArrayLike) -> Values:
        """U(π) = k / π − (n − k) / (1 − π): the slope of the log-likelihood."""
        pi = _interior(pi)
        return self.k / pi - (self.n - self.k) / (1 - pi)

    def information(self, pi: ArrayLike) -> Values:
        """I(π) = n / (π (1 − π)), for the whole sample."""
        pi = _interior(pi)
        return self.n / (pi * (1 - pi))

    @property
    def se(self) -> float:
        """1 / √I(π̂) = √(π̂ (1 − π̂) / n). It is 0, misleadingly, when k is 0 or n."""
        return proportion_se(self.k, self.n)

    @inputs.plain_numbers
    def likelihood_interval(
        self, level: float | None = None, *, cutoff: float | None = None
    ) -> Interval:
        """Every π with relative likelihood at least `cutoff`, or the one set by `level` (0.95)."""
        return likelihood_interval(self.log_kernel, self.mle, level, cutoff=cutoff, bounds=(0, 1))


def _interior(pi: ArrayLike) -> Array:
    values = inputs.proportion(pi)
    if ((values == 0) | (values == 1)).any():
        raise ValueError("score and information need an interior point; pass 0 < pi < 1")
    return values
