"""Standard errors: how far an estimator typically moves from one sample to the next.

The `true_` functions take the population's parameters and give SE. `mean_se` and `proportion_se`
plug in estimates of them and give SE_hat.
"""

import math

from numpy.typing import ArrayLike
from scipy import stats

from coursestats import inputs
from coursestats.inputs import Values
from coursestats.results import Summary


@inputs.plain_numbers
def true_mean_se(sigma: float, n: int) -> float:
    """SE(X̄) = σ / √n.

    >>> from coursestats import true_mean_se
    >>> true_mean_se(sigma=15, n=36)
    2.5
    """
    return float(inputs.positive(sigma, "sigma") / math.sqrt(inputs.count(n, "n", least=1)))


@inputs.plain_numbers
def true_proportion_se(pi: float, n: int) -> float:
    """SE(π̂) = √(π (1 − π) / n).

    >>> from coursestats import true_proportion_se
    >>> round(true_proportion_se(pi=0.2, n=100), 4)  # √0.16 / 10
    0.04
    """
    inputs.proportion(pi)
    return math.sqrt(pi * (1 - pi) / inputs.count(n, "n", least=1))


def mean_se(x: ArrayLike | Summary) -> float:
    """SE_hat(X̄) = s / √n.

    >>> from coursestats import mean_se
    >>> mean_se([52, 46, 58, 41, 53])  # √(43.5 / 5)
    2.9495...
    """
    summary = Summary.of(x)
    return summary.sd / math.sqrt(summary.n)


@inputs.plain_numbers
def se_ratio_density(ratio: ArrayLike, n: int) -> Values:
    """The density of SE_hat / SE, which is S / σ, for the mean of n independent Normal draws.

    >>> from coursestats.sampling.standard_errors import se_ratio_density
    >>> print(se_ratio_density(1, n=3))  # for n = 3 it is 2r exp(−r²)
    0.7357...
    """
    df = inputs.count(n, "n", least=2) - 1
    return stats.chi.pdf(inputs.finite(ratio, "ratio"), df, scale=1 / math.sqrt(df))


@inputs.plain_numbers
def se_ratio_probability(low: float, high: float, n: int) -> float:
    """P(low ≤ SE_hat / SE ≤ high), for the mean of n independent Normal draws.

    >>> from coursestats import se_ratio_probability
    >>> se_ratio_probability(0, 1, n=3)  # for n = 3, P(ratio ≤ r) = 1 − exp(−r²)
    0.6321...
    """
    df = inputs.count(n, "n", least=2) - 1
    below, above = stats.chi.cdf(inputs.finite([low, high], "a limit"), df, scale=1 / math.sqrt(df))
    if low > high:
        raise ValueError(f"pass low <= high; got {low} and {high}")
    return float(above - below)


@inputs.plain_numbers
def proportion_se(k: int, n: int) -> float:
    """SE_hat(π̂) = √(π̂ (1 − π̂) / n), with π̂ = k / n. It is 0, misleadingly, when k is 0 or n.

    >>> from coursestats import proportion_se
    >>> proportion_se(k=38, n=100)  # √(0.38 × 0.62) / 10
    0.0485...
    """
    inputs.successes(k, n)
    return true_proportion_se(k / n, n)


@inputs.plain_numbers
def difference_se(first_se: float, second_se: float) -> float:
    """√(SE₁² + SE₂²), for the difference between two independent estimates.

    >>> from coursestats import difference_se
    >>> difference_se(3, 4)
    5.0
    """
    if (inputs.finite([first_se, second_se], "a standard error") < 0).any():
        raise ValueError(f"pass standard errors of 0 or more; got {first_se} and {second_se}")
    return math.hypot(first_se, second_se)


@inputs.plain_numbers
def finite_population_se(sigma: float, n: int, population_size: int) -> float:
    """(σ / √n) √((N − n) / (N − 1)), for the mean of n drawn from N without replacement.

    Here σ is the population's standard deviation, with divisor N.

    >>> from coursestats import finite_population_se
    >>> round(finite_population_se(sigma=15, n=36, population_size=101), 4)  # 2.5 × √0.65
    2.0156
    """
    se = true_mean_se(sigma, n)
    if n > inputs.count(population_size, "population_size", least=2):
        raise ValueError(f"pass n <= population_size; got {n} and {population_size}")
    return se * math.sqrt((population_size - n) / (population_size - 1))


@inputs.plain_numbers
def design_effect(cluster_size: int, correlation: float) -> float:
    """1 + (g − 1) ρ: the factor by which clusters of size g multiply the variance of a mean.

    >>> from coursestats import design_effect
    >>> design_effect(cluster_size=5, correlation=0.25)
    2.0
    """
    others = inputs.count(cluster_size, "cluster_size", least=1) - 1
    lowest = -1 / max(others, 1)
    if not lowest <= correlation <= 1:
        raise ValueError(f"pass a correlation from {lowest:g} to 1; got {correlation!r}")
    return 1 + others * correlation


@inputs.plain_numbers
def cluster_se(sigma: float, n: int, cluster_size: int, correlation: float) -> float:
    """(σ / √n) √(1 + (g − 1) ρ), for the mean of n observations in independent clusters of g.

    >>> from coursestats import cluster_se
    >>> cluster_se(sigma=15, n=36, cluster_size=4, correlation=1)  # as if n were 9
    5.0
    """
    se, effect = true_mean_se(sigma, n), design_effect(cluster_size, correlation)
    if n % cluster_size:
        raise ValueError(f"pass a cluster_size that divides n; got {cluster_size} and n={n}")
    return se * math.sqrt(effect)


def monte_carlo_error(results: ArrayLike) -> float:
    """s / √B: the standard error of the average of B simulated results.

    For a simulated probability, pass True or False for each simulation.

    >>> from coursestats import monte_carlo_error
    >>> monte_carlo_error([True, False, False, False])  # 0.5 / √4
    0.25
    """
    return mean_se(inputs.sample(results, "results", least=2))
