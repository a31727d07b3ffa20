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

_MOST_TRIALS = 10**7


@inputs.plain_numbers
@dataclass(frozen=True)
class Beta:
    """A prior or a posterior for π, with density π^(a − 1) (1 − π)^(b − 1) / B(a, b).

    >>> from coursestats import Beta
    >>> Beta(3, 7).mean, Beta(3, 7).sd  # the SD is √(0.21 / 11)
    (0.3, 0.1381...)
    """

    a: float
    b: float

    def __post_init__(self) -> None:
        inputs.positive(self.a, "a")
        inputs.positive(self.b, "b")

    @inputs.plain_numbers
    def update(self, k: int, n: int) -> "Beta":
        """The posterior after k successes in n trials: Beta(a + k, b + n − k).

        >>> from coursestats import Beta
        >>> Beta(3, 7).update(k=38, n=100)
        Beta(a=41, b=69)
        """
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
        """The height of the curve at π.

        >>> from coursestats import Beta
        >>> print(round(Beta(2, 1).density(0.3), 4))  # the density of Beta(2, 1) is 2π
        0.6
        """
        return np.exp(stats.beta.logpdf(inputs.proportion(pi), self.a, self.b))

    def above(self, threshold: ArrayLike) -> Values:
        """P(π > threshold).

        >>> from coursestats import Beta
        >>> print(round(Beta(2, 1).above(0.3), 4))  # 1 − 0.3²
        0.91
        """
        return stats.beta.sf(inputs.proportion(threshold, "threshold"), self.a, self.b)

    def below(self, threshold: ArrayLike) -> Values:
        """P(π < threshold).

        >>> from coursestats import Beta
        >>> print(round(Beta(2, 1).below(0.3), 4))  # 0.3²
        0.09
        """
        return stats.beta.cdf(inputs.proportion(threshold, "threshold"), self.a, self.b)

    @inputs.plain_numbers
    def quantile(self, q: float) -> float:
        """Q(q): the value with probability q below it.

        >>> from coursestats import Beta
        >>> Beta(2, 1).quantile(0.5)  # √0.5
        0.7071...
        """
        return float(stats.beta.ppf(inputs.proportion(q, "q"), self.a, self.b))

    @inputs.plain_numbers
    def credible_interval(self, level: float = 0.95) -> Interval:
        """(Q(α/2), Q(1 − α/2)): the interval that leaves equal probability in each tail.

        >>> from coursestats import Beta
        >>> Beta(41, 69).credible_interval(0.95)  # R: qbeta(c(0.025, 0.975), 41, 69)
        Interval(low=0.2851..., high=0.4646...)
        """
        alpha = 1 - inputs.level(level)
        return Interval(self.quantile(alpha / 2), self.quantile(1 - alpha / 2))

    @inputs.plain_numbers
    def hpd_interval(self, level: float = 0.95) -> Interval:
        """The shortest credible interval: the density is higher inside it than outside.

        >>> from coursestats import Beta
        >>> Beta(2, 1).hpd_interval(0.95)  # the density rises, so from √0.05 to 1
        Interval(low=0.2236..., high=1.0)
        """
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

        >>> from coursestats import Beta
        >>> # a flat prior makes the 5 counts equally likely
        >>> round(Beta(1, 1).predictive(k=2, n=4), 4)
        0.2
        """
        inputs.successes(k, n)
        return float(stats.betabinom.pmf(k, n, self.a, self.b))

    @inputs.plain_numbers
    def predictive_interval(self, n: int, level: float = 0.95) -> Interval:
        """Counts that hold the successes in n new trials with probability `level` or more.

        Both ends are included, and at most α/2 of the probability lies beyond each.

        >>> from coursestats import Beta
        >>> Beta(1, 1).predictive_interval(n=19, level=0.9)  # each of the 20 counts has 0.05
        Interval(low=1, high=18)
        """
        tail = (1 - inputs.level(level)) / 2 * (1 + 1e-12)  # a tail of exactly α/2 is left out
        if inputs.count(n, "n", 1) > _MOST_TRIALS:
            raise ValueError(f"this lists every count, so pass n <= {_MOST_TRIALS:,}; got {n}")
        chances = stats.betabinom.pmf(np.arange(n + 1), n, self.a, self.b)
        below, above = (int(np.sum(np.cumsum(c) <= tail)) for c in (chances, chances[::-1]))
        return Interval(below, n - above)


@inputs.plain_numbers
def binomial_bayes_factor(k: int, n: int, pi0: float, prior: Beta) -> float:
    """B(a + k, b + n − k) / (B(a, b) π₀^k (1 − π₀)^(n − k)), taken through logarithms.

    Above 1 it favours the alternative, under which π has this prior; below 1, the null π = π₀.

    >>> from coursestats import Beta, binomial_bayes_factor
    >>> round(binomial_bayes_factor(k=4, n=4, pi0=0.5, prior=Beta(1, 1)), 4)  # (1/5) / (1/16)
    3.2
    """
    posterior = prior.update(k, n)
    alternative = special.betaln(posterior.a, posterior.b) - special.betaln(prior.a, prior.b)
    null = BinomialSample(k, n).log_kernel(inputs.proportion(pi0, "pi0"))
    try:
        return math.exp(alternative - null)
    except OverflowError:
        return math.inf
