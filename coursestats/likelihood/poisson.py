"""The Poisson model for counts of events."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike
from scipy import special, stats

from coursestats import inputs
from coursestats.inputs import Array, Values
from coursestats.likelihood.maximum_likelihood import likelihood_interval
from coursestats.results import Interval


def poisson_probability(x: ArrayLike, rate: ArrayLike) -> Values:
    """P(X = x | λ) = λ^x e^(−λ) / x!.

    >>> from coursestats import poisson_probability
    >>> print(poisson_probability(3, rate=2))  # 8 exp(−2) / 6
    0.1804...
    """
    return stats.poisson.pmf(_counts(x), _rates(rate))


@dataclass(frozen=True)
class PoissonSample:
    """Independent counts x from periods of equal length, with a mean of λ events per period.

    >>> from coursestats import PoissonSample
    >>> sample = PoissonSample([2, 0, 3, 3])
    >>> sample.n, sample.total, sample.mle, sample.se  # the SE is √(2 / 4)
    (4, 8.0, 2.0, 0.7071...)
    """

    x: ArrayLike

    def __post_init__(self) -> None:
        object.__setattr__(self, "x", inputs.kept_sample(self.x))
        _counts(inputs.sample(self.x))

    @property
    def n(self) -> int:
        return int(np.size(self.x))

    @property
    def total(self) -> float:
        return float(np.asarray(self.x, dtype=float).sum())

    @property
    def mle(self) -> float:
        """λ̂ = x̄."""
        return self.total / self.n

    @property
    def se(self) -> float:
        """1 / √I(λ̂) = √(λ̂ / n). It is 0, misleadingly, when every count is 0."""
        return math.sqrt(self.mle / self.n)

    def log_kernel(self, rate: ArrayLike) -> Values:
        """(Σ xᵢ) log λ − n λ, taking 0 log 0 as 0.

        >>> from coursestats import PoissonSample
        >>> print(PoissonSample([2, 0, 3, 3]).log_kernel(2))  # 8 log 2 − 8
        -2.4548...
        """
        rate = _rates(rate)
        return special.xlogy(self.total, rate) - self.n * rate

    def log_likelihood(self, rate: ArrayLike) -> Values:
        """The log kernel minus Σ log xᵢ!.

        >>> from coursestats import PoissonSample
        >>> print(PoissonSample([2, 0, 3, 3]).log_likelihood(1))  # −4 − log(2 × 6 × 6)
        -8.2766...
        """
        return self.log_kernel(rate) - special.gammaln(_counts(self.x) + 1).sum()

    def relative(self, rate: ArrayLike) -> Values:
        """L(λ) / L(λ̂): the likelihood as a fraction of its peak.

        >>> from coursestats import PoissonSample
        >>> print(PoissonSample([2, 0, 3, 3]).relative(1))  # exp(4) / 2⁸
        0.2132...
        """
        return np.exp(self.log_kernel(rate) - self.log_kernel(self.mle))

    def score(self, rate: ArrayLike) -> Values:
        """U(λ) = Σ xᵢ / λ − n.

        >>> from coursestats import PoissonSample
        >>> print(PoissonSample([2, 0, 3, 3]).score(1))  # 8 − 4
        4.0
        """
        return self.total / inputs.positive(rate, "rate") - self.n

    def information(self, rate: ArrayLike) -> Values:
        """I(λ) = n / λ.

        >>> from coursestats import PoissonSample
        >>> print(PoissonSample([2, 0, 3, 3]).information(2))
        2.0
        """
        return self.n / inputs.positive(rate, "rate")

    @inputs.plain_numbers
    def likelihood_interval(
        self, level: float | None = None, *, cutoff: float | None = None
    ) -> Interval:
        """Every λ with relative likelihood at least `cutoff`, or the one set by `level` (0.95).

        >>> from coursestats import PoissonSample
        >>> PoissonSample([0, 0]).likelihood_interval(cutoff=1 / 8)  # exp(−2λ) ≥ 1/8
        Interval(low=0.0, high=1.0397...)
        """
        quick = replace(self, x=np.asarray(self.x))  # or each step of the search converts a list
        return likelihood_interval(
            quick.log_kernel, quick.mle, level, cutoff=cutoff, bounds=(0, math.inf)
        )


def _counts(x: ArrayLike) -> Array:
    counts = inputs.finite(x, "x")
    if ((counts < 0) | (counts % 1 != 0)).any():
        raise ValueError("x holds counts, so pass whole numbers, 0 or more")
    return counts


def _rates(rate: ArrayLike) -> Array:
    rates = inputs.finite(rate, "rate")
    if (rates < 0).any():
        raise ValueError(f"rate must be 0 or more; got {rates.min():g}")
    return rates
