"""The exponential model for waiting times, with density λ e^(−λx) and mean 1 / λ."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from coursestats import inputs
from coursestats.inputs import Values
from coursestats.likelihood.maximum_likelihood import likelihood_interval
from coursestats.results import Interval


@dataclass(frozen=True)
class ExponentialSample:
    """Independent waiting times x, for events that come at a rate of λ per unit of time.

    >>> from coursestats import ExponentialSample
    >>> sample = ExponentialSample([1, 2, 4, 9])
    >>> sample.n, sample.total, sample.mle, sample.se
    (4, 16.0, 0.25, 0.125)
    """

    x: ArrayLike

    def __post_init__(self) -> None:
        object.__setattr__(self, "x", inputs.kept_sample(self.x))
        if inputs.sample(self.x).min() < 0 or self.total == 0:
            raise ValueError("x holds waiting times, so pass numbers of 0 or more, not all 0")

    @property
    def n(self) -> int:
        return int(np.size(self.x))

    @property
    def total(self) -> float:
        return float(np.asarray(self.x, dtype=float).sum())

    @property
    def mle(self) -> float:
        """λ̂ = 1 / x̄."""
        return self.n / self.total

    @property
    def se(self) -> float:
        """1 / √I(λ̂) = λ̂ / √n."""
        return self.mle / math.sqrt(self.n)

    def log_likelihood(self, rate: ArrayLike) -> Values:
        """n log λ − λ Σ xᵢ. At λ = 0 it takes its limit, −∞.

        >>> from coursestats import ExponentialSample
        >>> print(ExponentialSample([1, 2, 4, 9]).log_likelihood(0.5))  # 4 log 0.5 − 8
        -10.7725...
        """
        rate = inputs.finite(rate, "rate")
        if (rate < 0).any():
            raise ValueError(f"rate must be 0 or more; got {rate.min():g}")
        return special.xlogy(self.n, rate) - rate * self.total

    def relative(self, rate: ArrayLike) -> Values:
        """L(λ) / L(λ̂): the likelihood as a fraction of its peak.

        >>> from coursestats import ExponentialSample
        >>> print(ExponentialSample([1, 2, 4, 9]).relative(0.5))  # 2⁴ exp(−4)
        0.2930...
        """
        return np.exp(self.log_likelihood(rate) - self.log_likelihood(self.mle))

    def score(self, rate: ArrayLike) -> Values:
        """U(λ) = n / λ − Σ xᵢ.

        >>> from coursestats import ExponentialSample
        >>> print(ExponentialSample([1, 2, 4, 9]).score(0.5))  # 8 − 16
        -8.0
        """
        return self.n / inputs.positive(rate, "rate") - self.total

    def information(self, rate: ArrayLike) -> Values:
        """I(λ) = n / λ².

        >>> from coursestats import ExponentialSample
        >>> print(ExponentialSample([1, 2, 4, 9]).information(0.5))
        16.0
        """
        return self.n / inputs.positive(rate, "rate") ** 2

    @inputs.plain_numbers
    def likelihood_interval(
        self, level: float | None = None, *, cutoff: float | None = None
    ) -> Interval:
        """Every λ with relative likelihood at least `cutoff`, or the one set by `level` (0.95).

        >>> from coursestats import ExponentialSample
        >>> ExponentialSample([1, 2, 4, 9]).likelihood_interval(0.95)  # by R's uniroot
        Interval(low=0.0776..., high=0.5807...)
        """
        quick = replace(self, x=np.asarray(self.x))  # or each step of the search converts a list
        return likelihood_interval(
            quick.log_likelihood, quick.mle, level, cutoff=cutoff, bounds=(0, math.inf)
        )
