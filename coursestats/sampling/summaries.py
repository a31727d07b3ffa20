"""The statistics that summarise a sample."""

import numpy as np
from numpy.typing import ArrayLike

from coursestats import inputs
from coursestats.inputs import Array


def sample_mean(x: ArrayLike) -> float:
    """x̄ = Σ xᵢ / n.

    >>> from coursestats import sample_mean
    >>> sample_mean([52, 46, 58, 41, 53])  # 250 / 5
    50.0
    """
    return float(inputs.sample(x).mean())


@inputs.plain_numbers
def sample_proportion(k: int, n: int) -> float:
    """π̂ = k / n.

    >>> from coursestats import sample_proportion
    >>> sample_proportion(k=38, n=100)
    0.38
    """
    inputs.successes(k, n)
    return k / n


def sample_variance(x: ArrayLike) -> float:
    """s² = Σ (xᵢ − x̄)² / (n − 1).

    >>> from coursestats import sample_variance
    >>> sample_variance([2, 4, 6])  # (4 + 0 + 4) / 2
    4.0
    """
    return float(inputs.sample(x, least=2).var(ddof=1))


def sample_sd(x: ArrayLike) -> float:
    """s, the square root of the sample variance.

    >>> from coursestats import sample_sd
    >>> sample_sd([2, 4, 6])  # √((4 + 0 + 4) / 2)
    2.0
    """
    return float(np.sqrt(sample_variance(x)))


def population_sd(population: ArrayLike) -> float:
    """σ = √(Σ (xᵢ − μ)² / N), from a list of the whole population.

    >>> from coursestats import population_sd
    >>> population_sd([2, 4, 6])  # √((4 + 0 + 4) / 3)
    1.6329...
    """
    return float(inputs.sample(population, "population").std())


def running_mean(x: ArrayLike) -> Array:
    """The mean of the first observation, of the first two, and so on.

    >>> from coursestats.sampling.summaries import running_mean
    >>> print(running_mean([2, 4, 9]))
    [2. 3. 5.]
    """
    values = inputs.sample(x)
    return np.cumsum(values) / np.arange(1, len(values) + 1)
