"""Bayesian inference for a proportion: a Beta prior and a binomial count give a Beta posterior."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy import optimize, special, stats

from coursestats import inputs
from coursestats.inputs import Values
from coursestats.likelihood.binomial import BinomialSample
from coursestats.results import Interval


@inputs.plain_numbers
@dataclass(frozen=True)
class Beta:
    """A prior or a posterior for π, with density π^(a − 1) (1 − π)^(b − 1) / B(a, b)."""

    a: float
    b: float

    def __post_init__(self) -> None:
        inputs.positive(self.a, "a")
        inputs.positive(self.b, "b")

    @inputs.plain_numbers
    def update(self, k: int, n: int) -> "Beta":
        """The posterior after k successes in n trials: Beta(a + k, b + n − k)."""
        inputs.successes(k, n)
        return Beta(self.a + k, self.b + (n - k))

    @property
    def mean(self) -> float:
        """a / (a + b)."""
        return self.a / (self.a + self.b)

    @property
    def sd(self) -> float:
        """√(mean × (1 − mean) / (a + b + 1))."""
        return float(stats.beta.std(self.a, self.b))

    def density(self, pi: ArrayLike) -> Values:
        """The height of the curve at π."""
        return np.exp(stats.beta.logpdf(inputs.proportion(pi), self.a, self.b))

    def above(self, threshold: ArrayLike) -> Values:
        """P(π > threshold)."""
        return stats.beta.sf(inputs.proportion(threshold, "threshold"), self.a, self.b)

    def below(self, threshold: ArrayLike) -> Values:
        """P(π < threshold)."""
        return stats.beta.cdf(inputs.proportion(threshold, "threshold"), self.a, self.b)

    @inputs.plain_numbers
    def quantile(self, q: float) -> float:
        """Q(q): the value with probability q below it."""
        return float(stats.beta.ppf(inputs.proportion(q, "q"), self.a, self.b))

    @inputs.plain_numbers
    def credible_interval(self, level: float = 0.95) -> Interval:
        """(Q(α/2), Q(1 − α/2)): the interval that leaves equal probability in each tail."""
        alpha = 1 - inputs.level(level)
        return Interval(self.quantile(alpha / 2), self.quantile(1 - alpha / 2))

    @inputs.plain_numbers
    def hpd_interval(self, level: float = 0.95) -> Interval:
        """The shortest credible interval: the density is higher inside it than outside."""
        alpha = 1 - inputs.level(level)

        def leaving(below: float) -> Interval:
            return Interval(self.quantile(below), self.quantile(1 - (alpha - below)))

        def tilt(below: float) -> float:
            low, high = self.density(leaving(below))
            return float(high - low)

        if self.a > 1 and self.b > 1:  # a peak inside, so the ends have equal density
            return leaving(optimize.brentq(tilt, 0, alpha, xtol=1e-15))
        if self.a != self.b and max(self.a, self.b) >= 1:  # a peak at 0 or at 1
            return leaving(0 if self.a < self.b else alpha)
        raise ValueError("a flat or U-shaped density has no single peak; use credible_interval")

    @inputs.plain_numbers
    def predictive(self, k: int, n: int) -> float:
        """The probability of k successes in n new trials: C(n, k) B(a + k, b + n − k) / B(a, b).

        Asked of the prior about the observed count, this is the marginal likelihood.
        """
        inputs.successes(k, n)
        return float(stats.betabinom.pmf(k, n, self.a, self.b))

    @inputs.plain_numbers
    def predictive_interval(self, n: int, level: float = 0.95) -> Interval:
        """Counts that hold the successes in n new trials with probability `level` or more.

        Both ends are included, and at most α/2 of the probability lies beyond each.
        """
        tail = (1 - inputs.level(level)) / 2 * (1 + 1e-12)  # a tail of exactly α/2 is left out
        chances = stats.betabinom.pmf(np.arange(inputs.count(n, "n", 1) + 1), n, self.a, self.b)
        below, above = (int(np.sum(np.cumsum(c) <= tail)) for c in (chances, chances[::-1]))
        return Interval(below, n - above)


@inputs.plain_numbers
def binomial_bayes_factor(k: int, n: int, pi0: float, prior: Beta) -> float:
    """B(a + k, b + n − k) / (B(a, b) π₀^k (1 − π₀)^(n − k)), taken through logarithms.

    Above 1 it favours the alternative, under which π has this prior; below 1, the null π = π₀.
    """
    posterior = prior.update(k, n)
    alternative = special.betaln(posterior.a, posterior.b) - special.betaln(prior.a, prior.b)
    null = BinomialSample(k, n).log_kernel(inputs.proportion(pi0, "pi0"))
    try:
        return math.exp(alternative - null)
    except OverflowError:
        return math.inf
