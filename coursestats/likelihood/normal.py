"""The Normal model for measurements."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from coursestats import inputs
from coursestats.inputs import Values
from coursestats.likelihood.maximum_likelihood import likelihood_cutoff
from coursestats.results import Interval
from coursestats.sampling.standard_errors import true_mean_se


@inputs.plain_numbers
def normal_density(x: ArrayLike, mu: ArrayLike, sigma: float) -> Values:
    """f(x | μ, σ), in probability per unit of x.

    >>> from coursestats import normal_density
    >>> print(normal_density(50, mu=50, sigma=10))  # 0.3989 / 10
    0.03989...
    """
    return stats.norm.pdf(
        inputs.finite(x, "x"), inputs.finite(mu, "mu"), inputs.positive(sigma, "sigma")
    )


def normal_mle_sd(x: ArrayLike) -> float:
    """σ̂ = √(Σ (xᵢ − x̄)² / n), when μ and σ are both unknown.

    If the values are all equal it is 0, towards which the likelihood grows without limit.

    >>> from coursestats import normal_mle_sd
    >>> normal_mle_sd([2, 4, 6])  # √((4 + 0 + 4) / 3)
    1.6329...
    """
    return float(inputs.sample(x, least=2).std())


@inputs.plain_numbers
@dataclass(frozen=True)
class NormalSample:
    """Independent Normal measurements x, with an unknown mean μ and a known σ.

    >>> from coursestats import NormalSample
    >>> sample = NormalSample([46, 48, 52, 54], sigma=10)
    >>> sample.mle, sample.se
    (50.0, 5.0)
    """

    x: Sequence[float]
    sigma: float

    def __post_init__(self) -> None:
        object.__setattr__(self, "x", inputs.kept_sample(self.x))
        inputs.positive(self.sigma, "sigma")

    @property
    def mle(self) -> float:
        """The sample mean: the value of μ at which the likelihood peaks."""
        return float(np.mean(self.x))

    def likelihood(self, mu: ArrayLike) -> Values:
        """The product of the densities. It underflows to 0 in a large sample.

        >>> from coursestats import NormalSample
        >>> print(NormalSample([1, 3], sigma=1).likelihood(2))  # 0.24197²
        0.0585...
        """
        return np.exp(self.log_likelihood(mu))

    def log_likelihood(self, mu: ArrayLike) -> Values:
        """The sum of the log densities, by way of Σ (xᵢ − μ)² = Σ (xᵢ − x̄)² + n (x̄ − μ)².

        >>> from coursestats import NormalSample
        >>> print(NormalSample([1, 3], sigma=1).log_likelihood(2))  # 2 log 0.24197
        -2.8378...
        """
        x = np.asarray(self.x, dtype=float)
        gaps = x - x[0]  # measured from one value, so that data with a large mean keep their digits
        mean_square = gaps.var() + (gaps.mean() - (inputs.finite(mu, "mu") - x[0])) ** 2
        log_peak = -math.log(self.sigma * math.sqrt(2 * math.pi))
        return len(x) * (log_peak - mean_square / (2 * self.sigma**2))

    def ratio(self, first: ArrayLike, second: ArrayLike) -> Values:
        """L(first) / L(second).

        >>> from coursestats import NormalSample
        >>> print(NormalSample([1, 3], sigma=1).ratio(2, 3))  # exp(−1) / exp(−2)
        2.7182...
        """
        first, second = inputs.finite(first, "first"), inputs.finite(second, "second")
        return np.exp(self.log_likelihood(first) - self.log_likelihood(second))

    def relative(self, mu: ArrayLike) -> Values:
        """L(μ) / L(x̄): the likelihood as a fraction of its peak.

        >>> from coursestats import NormalSample
        >>> print(NormalSample([1, 3], sigma=1).relative(3))  # exp(−2) / exp(−1)
        0.3678...
        """
        return self.ratio(inputs.finite(mu, "mu"), self.mle)

    def score(self, mu: ArrayLike) -> Values:
        """U(μ) = n (x̄ − μ) / σ².

        >>> from coursestats import NormalSample
        >>> print(NormalSample([1, 3], sigma=1).score(3))  # 2 × (2 − 3)
        -2.0
        """
        return len(self.x) * (self.mle - inputs.finite(mu, "mu")) / self.sigma**2

    def information(self, mu: ArrayLike) -> Values:
        """I(μ) = n / σ², the same at every μ.

        >>> from coursestats import NormalSample
        >>> print(NormalSample([1, 3], sigma=2).information(3))
        0.5
        """
        return np.ones_like(inputs.finite(mu, "mu")) * len(self.x) / self.sigma**2

    @property
    def se(self) -> float:
        """1 / √I = σ / √n."""
        return true_mean_se(self.sigma, len(self.x))

    @inputs.plain_numbers
    def likelihood_interval(
        self, level: float | None = None, *, cutoff: float | None = None
    ) -> Interval:
        """x̄ ± SE √(−2 log r), where r is `cutoff`, or the one set by `level` (0.95).

        >>> from coursestats import NormalSample
        >>> NormalSample([46, 48, 52, 54], sigma=10).likelihood_interval(0.95)  # 50 ± 1.96 × 5
        Interval(low=40.20..., high=59.79...)
        """
        margin = self.se * math.sqrt(-2 * math.log(likelihood_cutoff(level, cutoff)))
        return Interval(self.mle - margin, self.mle + margin)
