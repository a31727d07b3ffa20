"""Bayesian inference for a mean: a Normal prior and Normal data give a Normal posterior."""

import math
from dataclasses import dataclass

from numpy.typing import ArrayLike
from scipy import stats

from coursestats import inputs
from coursestats.inputs import Values
from coursestats.results import Interval, Summary


@inputs.plain_numbers
@dataclass(frozen=True)
class Normal:
    """A prior or a posterior for μ, or a prediction, with mean m and standard deviation τ.

    >>> from coursestats import Normal
    >>> Normal(mean=50, sd=10).sd
    10
    """

    mean: float
    sd: float

    def __post_init__(self) -> None:
        inputs.finite(self.mean, "mean")
        inputs.positive(self.sd, "sd")

    @inputs.plain_numbers
    def update(self, x: ArrayLike | Summary, sigma: float) -> "Normal":
        """The posterior after observations x with a known σ.

        Precisions add, 1/τ₁² = 1/τ₀² + n/σ², and they weight the two means:
        m₁ = τ₁² (m₀/τ₀² + n x̄/σ²).

        >>> from coursestats import Normal
        >>> posterior = Normal(40, 5).update([46, 48, 52, 54], sigma=10)  # both precisions are 1/25
        >>> round(posterior.mean, 4), round(posterior.sd**2, 4)
        (45.0, 12.5)
        """
        inputs.positive(sigma, "sigma")
        if isinstance(x, Summary):
            n, x_bar = x.n, x.mean
        else:
            values = inputs.sample(x)
            n, x_bar = len(values), float(values.mean())
        from_prior, from_data = 1 / self.sd**2, n / sigma**2
        precision = from_prior + from_data
        mean = (from_prior * self.mean + from_data * x_bar) / precision
        return Normal(mean, 1 / math.sqrt(precision))

    def density(self, mu: ArrayLike) -> Values:
        """The height of the curve at μ.

        >>> from coursestats import Normal
        >>> print(Normal(50, 10).density(50))  # 0.3989 / 10
        0.03989...
        """
        return stats.norm.pdf(inputs.finite(mu, "mu"), self.mean, self.sd)

    def above(self, threshold: ArrayLike) -> Values:
        """P(μ > threshold).

        >>> from coursestats import Normal
        >>> print(Normal(50, 10).above(70))  # Φ(−2)
        0.0227...
        """
        return stats.norm.sf(inputs.finite(threshold, "threshold"), self.mean, self.sd)

    def below(self, threshold: ArrayLike) -> Values:
        """P(μ < threshold).

        >>> from coursestats import Normal
        >>> print(Normal(50, 10).below(70))  # Φ(2)
        0.9772...
        """
        return stats.norm.cdf(inputs.finite(threshold, "threshold"), self.mean, self.sd)

    @inputs.plain_numbers
    def quantile(self, q: float) -> float:
        """Q(q): the value with probability q below it.

        >>> from coursestats import Normal
        >>> Normal(50, 10).quantile(0.95)  # 50 + 1.645 × 10
        66.44...
        """
        return float(stats.norm.ppf(inputs.proportion(q, "q"), self.mean, self.sd))

    @inputs.plain_numbers
    def credible_interval(self, level: float = 0.95) -> Interval:
        """m ± z τ, where z is the Normal quantile at 1 − α/2.

        >>> from coursestats import Normal
        >>> Normal(50, 2).credible_interval(0.95)  # 50 ± 1.96 × 2
        Interval(low=46.08..., high=53.91...)
        """
        return Interval(*map(float, stats.norm.interval(inputs.level(level), self.mean, self.sd)))

    @inputs.plain_numbers
    def predictive(self, sigma: float) -> "Normal":
        """The distribution of one new observation: mean m, standard deviation √(τ² + σ²).

        >>> from coursestats import Normal
        >>> Normal(50, 3).predictive(sigma=4)
        Normal(mean=50, sd=5.0)
        """
        inputs.positive(sigma, "sigma")
        return Normal(self.mean, math.hypot(self.sd, sigma))
