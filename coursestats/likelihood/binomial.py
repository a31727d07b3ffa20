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
    """P(K = k | π) = C(n, k) π^k (1 − π)^(n − k).

    >>> from coursestats import binomial_probability
    >>> print(round(binomial_probability(k=2, n=5, pi=0.4), 4))  # 10 × 0.4² × 0.6³
    0.3456
    """
    inputs.successes(k, n)
    return stats.binom.pmf(k, n, inputs.proportion(pi))


@inputs.plain_numbers
@dataclass(frozen=True)
class BinomialSample:
    """The observation of k successes in n independent trials with a common probability π.

    >>> from coursestats import BinomialSample
    >>> sample = BinomialSample(k=2, n=5)
    >>> sample.mle, sample.coefficient, sample.se  # the SE is √(0.4 × 0.6 / 5)
    (0.4, 10, 0.2190...)
    >>> sample.area, sample.full_area  # 1/60 and 1/6
    (0.01666..., 0.1666...)
    """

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
        """π^k (1 − π)^(n − k): the likelihood without its coefficient.

        >>> from coursestats import BinomialSample
        >>> print(BinomialSample(k=2, n=5).kernel(0.5))  # 1/32
        0.03125
        """
        k, n, pi = self.k, self.n, inputs.proportion(pi)
        return pi**k * (1 - pi) ** (n - k)

    def likelihood(self, pi: ArrayLike) -> Values:
        """The full likelihood: the probability of the observed count, as a function of π.

        >>> from coursestats import BinomialSample
        >>> print(BinomialSample(k=2, n=5).likelihood([0.4, 0.5]))  # 10 times the kernel
        [0.3456 0.3125]
        """
        return binomial_probability(self.k, self.n, pi)

    def log_kernel(self, pi: ArrayLike) -> Values:
        """k log π + (n − k) log(1 − π), taking 0 log 0 as 0.

        >>> from coursestats import BinomialSample
        >>> print(BinomialSample(k=2, n=5).log_kernel(0.5))  # 5 log 0.5
        -3.4657...
        """
        k, n, pi = self.k, self.n, inputs.proportion(pi)
        return special.xlogy(k, pi) + special.xlog1py(n - k, -pi)

    def log_likelihood(self, pi: ArrayLike) -> Values:
        """The logarithm of the full likelihood.

        >>> from coursestats import BinomialSample
        >>> print(BinomialSample(k=2, n=5).log_likelihood(0.5))  # log(10/32)
        -1.1631...
        """
        return stats.binom.logpmf(self.k, self.n, inputs.proportion(pi))

    def ratio(self, first: ArrayLike, second: ArrayLike) -> Values:
        """L(first) / L(second). Taken through logarithms, so that large samples work.

        >>> from coursestats import BinomialSample
        >>> print(BinomialSample(k=2, n=5).ratio(0.4, 0.5))  # 0.3456 / 0.3125
        1.1059...
        """
        first, second = inputs.proportion(first, "first"), inputs.proportion(second, "second")
        above, below = self.log_kernel(first), self.log_kernel(second)
        if np.any(np.isinf(above) & np.isinf(below)):
            raise ValueError("both candidates make the data impossible; pass one that does not")
        with np.errstate(over="ignore"):  # a ratio too large for a float is infinite
            return np.exp(above - below)

    def relative(self, pi: ArrayLike) -> Values:
        """L(π) / L(k / n): the likelihood as a fraction of its peak.

        >>> from coursestats import BinomialSample
        >>> print(BinomialSample(k=2, n=5).relative(0.5))  # 0.3125 / 0.3456
        0.9042...
        """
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
        """U(π) = k / π − (n − k) / (1 − π): the slope of the log-likelihood.

        >>> from coursestats import BinomialSample
        >>> print(BinomialSample(k=2, n=5).score(0.5))  # 4 − 6
        -2.0
        """
        pi = _interior(pi)
        return self.k / pi - (self.n - self.k) / (1 - pi)

    def information(self, pi: ArrayLike) -> Values:
        """I(π) = n / (π (1 − π)), for the whole sample.

        >>> from coursestats import BinomialSample
        >>> print(BinomialSample(k=2, n=5).information(0.5))
        20.0
        """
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
        """Every π with relative likelihood at least `cutoff`, or the one set by `level` (0.95).

        >>> from coursestats import BinomialSample
        >>> BinomialSample(k=1, n=2).likelihood_interval(cutoff=0.5)  # 4π(1 − π) ≥ 0.5
        Interval(low=0.1464..., high=0.8535...)
        """
        return likelihood_interval(self.log_kernel, self.mle, level, cutoff=cutoff, bounds=(0, 1))


def _interior(pi: ArrayLike) -> Array:
    values = inputs.proportion(pi)
    if ((values == 0) | (values == 1)).any():
        raise ValueError("score and information need an interior point; pass 0 < pi < 1")
    return values
