"""Judging an estimator by its bias, its variance and its mean squared error."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from coursestats import inputs
from coursestats.results import Summary
from coursestats.sampling.standard_errors import true_mean_se

_MOST_TRIALS = 1_000_000


@inputs.plain_numbers
@dataclass(frozen=True)
class Accuracy:
    """How an estimator behaves over repeated samples.

    >>> from coursestats import Accuracy
    >>> rule = Accuracy(bias=3, variance=16)
    >>> rule.se, rule.mse, rule.rmse
    (4.0, 25, 5.0)
    """

    bias: float
    variance: float

    def __post_init__(self) -> None:
        inputs.finite(self.bias, "bias")
        if inputs.finite(self.variance, "variance") < 0:
            raise ValueError(f"variance must be 0 or more; got {self.variance}")

    @property
    def se(self) -> float:
        """√variance."""
        return math.sqrt(self.variance)

    @property
    def mse(self) -> float:
        """variance + bias²."""
        return self.variance + self.bias**2

    @property
    def rmse(self) -> float:
        """√MSE, which is in the parameter's own units."""
        return math.sqrt(self.mse)


@inputs.plain_numbers
def accuracy(estimates: ArrayLike, truth: float) -> Accuracy:
    """From equally likely estimates: those of every possible sample, or of many simulated ones.

    The variance divides by their number, so the MSE is exactly their average squared error.

    >>> from coursestats import accuracy
    >>> accuracy([4, 8], truth=5)
    Accuracy(bias=1.0, variance=4.0)
    """
    values = inputs.sample(estimates, "estimates")
    return Accuracy(float(values.mean() - inputs.finite(truth, "truth")), float(values.var()))


@inputs.plain_numbers
def proportion_accuracy(estimator: Callable[[int, int], float], n: int, pi: float) -> Accuracy:
    """The exact accuracy of a rule such as `lambda k, n: (k + 2) / (n + 4)` for a binomial π.

    >>> from coursestats import proportion_accuracy
    >>> rule = proportion_accuracy(lambda k, n: (k + 2) / (n + 4), n=6, pi=0.2)
    >>> round(rule.bias, 4), round(rule.variance, 4)  # 3.2 / 10 − 0.2, and 0.96 / 10²
    (0.12, 0.0096)
    """
    if inputs.count(n, "n", least=1) > _MOST_TRIALS:
        raise ValueError(f"this sums over every count, so pass n <= {_MOST_TRIALS:,}; got {n}")
    chances = stats.binom.pmf(np.arange(n + 1), n, inputs.proportion(pi))
    estimates = inputs.finite([estimator(k, n) for k in range(n + 1)], "the estimator's result")
    expected = chances @ estimates
    return Accuracy(float(expected - pi), float(chances @ (estimates - expected) ** 2))


@inputs.plain_numbers
def shrunk_mean(x: ArrayLike | Summary, weight: float, target: float = 0) -> float:
    """w x̄ + (1 − w) μ_guess: the sample mean, pulled towards a target chosen in advance.

    >>> from coursestats import shrunk_mean
    >>> shrunk_mean([50, 54], weight=0.75, target=40)  # 0.75 × 52 + 0.25 × 40
    49.0
    """
    mean = x.mean if isinstance(x, Summary) else inputs.sample(x).mean()
    w, guess = inputs.proportion(weight, "weight"), inputs.finite(target, "target")
    return float(w * mean + (1 - w) * guess)


@inputs.plain_numbers
def shrinkage_accuracy(
    mu: float, sigma: float, n: int, weight: float, target: float = 0
) -> Accuracy:
    """Of w X̄ + (1 − w) μ_guess: bias (1 − w)(μ_guess − μ) and variance w² σ² / n.

    The target is μ_guess. A weight of 1 gives X̄.

    >>> from coursestats import shrinkage_accuracy
    >>> shrinkage_accuracy(mu=48, sigma=12, n=9, weight=0.5, target=40)
    Accuracy(bias=-4.0, variance=4.0)
    """
    w, guess = inputs.proportion(weight, "weight"), inputs.finite(target, "target")
    bias = (1 - w) * (guess - inputs.finite(mu, "mu")) + 0.0  # so that no bias prints as -0.0
    return Accuracy(float(bias), float((w * true_mean_se(sigma, n)) ** 2))


@inputs.plain_numbers
def best_shrinkage_weight(mu: float, sigma: float, n: int, target: float = 0) -> float:
    """The w with the least MSE: (μ_guess − μ)² / ((μ_guess − μ)² + σ² / n). It needs the true μ.

    >>> from coursestats import best_shrinkage_weight
    >>> best_shrinkage_weight(mu=48, sigma=12, n=9, target=40)  # 64 / (64 + 16)
    0.8
    """
    gap = inputs.finite(target, "target") - inputs.finite(mu, "mu")
    return float(gap**2 / (gap**2 + true_mean_se(sigma, n) ** 2))


@inputs.plain_numbers
def variance_accuracy(sigma: float, n: int, divisor: float) -> Accuracy:
    """Of Σ (Xᵢ − X̄)² / divisor as an estimator of σ², for independent Normal observations.

    The sum has mean (n − 1) σ², whatever the population, and variance 2 (n − 1) σ⁴ if it is Normal.

    >>> from coursestats import variance_accuracy
    >>> variance_accuracy(sigma=2, n=4, divisor=4)  # 3 × 4 / 4 − 4, and 2 × 3 × 16 / 4²
    Accuracy(bias=-1.0, variance=6.0)
    """
    df = inputs.count(n, "n", least=2) - 1
    variance, by = inputs.positive(sigma, "sigma") ** 2, inputs.positive(divisor, "divisor")
    return Accuracy(float((df - by) / by * variance), float(2 * df * (variance / by) ** 2))
