"""The statistics that summarise a sample."""

import numpy as np
from numpy.typing import ArrayLike

from coursestats import inputs
from coursestats.inputs import Array


def sample_mean(x: ArrayLike) -> float:
    """x̄ = Σ xᵢ / n."""
    return float(inputs.sample(x).mean())


@inputs.plain_numbers
def sample_proportion(k: int, n: int) -> float:
    """π̂ = k / n."""
    inputs.successes(k, n)
    return k / n


def sample_variance(x: ArrayLike) -> float:
    """s² = Σ (xᵢ − x̄)² / (n − 1)."""
    return float(inputs.sample(x, least=2).var(ddof=1))


def sample_sd(x: ArrayLike) -> float:
    """s, the square root of the sample variance."""
    return float(np.sqrt(sample_variance(x)))


def population_sd(population: ArrayLike) -> float:
    """σ = √(Σ (xᵢ − μ)² / N), from a list of the whole population."""
    return float(inputs.sample(population, "population").std())


def running_mean(x: ArrayLike) -> Array:
    """The mean of the first observation, of the first two, and so on."""
    values = inputs.sample(x)
    return np.cumsum(values) / np.arange(1, len(values) + 1)
