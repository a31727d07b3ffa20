"""Samples, the statistics that summarise them, and how those vary from sample to sample."""

import itertools
from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike
from scipy import special, stats

from coursestats import inputs
from coursestats.inputs import Array, Values
from coursestats.sampling.standard_errors import true_mean_se

Statistic: TypeAlias = Callable[[Array], float]
Model: TypeAlias = Callable[[Generator, int], ArrayLike]
"""Draws n observations, as `lambda rng, n: rng.normal(48, 15, n)` does."""

_MOST_SAMPLES = 200_000
_LARGEST_LISTED_SAMPLE = 100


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


@inputs.plain_numbers
def random_sample(population: ArrayLike, n: int, rng: Generator, replace: bool = False) -> Array:
    """A simple random sample of n members; with `replace`, n independent draws."""
    return rng.choice(_members(population, n, replace), n, replace=replace)


@inputs.plain_numbers
def random_assignment(units: ArrayLike, n: int, rng: Generator) -> tuple[Array, Array]:
    """Split the units by lot: n for the first group, and the rest for the second."""
    values = inputs.sample(units, "units", least=2)
    if inputs.count(n, "n", least=1) >= len(values):
        raise ValueError(f"both groups need a unit, so pass n < {len(values)}; got {n}")
    shuffled = rng.permutation(values)
    return shuffled[:n], shuffled[n:]


@inputs.plain_numbers
def share_among_respondents(pi: float, yes_response: float, no_response: float) -> float:
    """The share of yeses that a survey settles on when the two sides reply at different rates.

    It is π · yes_response / (π · yes_response + (1 − π) · no_response).
    """
    yes = inputs.proportion(pi) * inputs.proportion(yes_response, "yes_response")
    no = (1 - pi) * inputs.proportion(no_response, "no_response")
    if yes + no == 0:
        raise ValueError("nobody replies; pass a response rate above 0 for a side that exists")
    return float(yes / (yes + no))


@inputs.plain_numbers
def proportion_chances(n: int, pi: float) -> tuple[Array, Array]:
    """Every value that the sample proportion of n independent trials can take, and its chance."""
    if inputs.count(n, "n", least=1) > _MOST_SAMPLES:
        raise ValueError(f"this lists every count, so pass n <= {_MOST_SAMPLES:,}; got {n}")
    counts = np.arange(n + 1)
    return counts / n, stats.binom.pmf(counts, n, inputs.proportion(pi))


@inputs.plain_numbers
def average_miss(n: int, pi: float, share: float | None = None) -> float:
    """E|π̂ − π|, when each of n independent answers is a yes with probability `share` (or π)."""
    misses, chances = _misses(n, pi, share)
    return float(chances @ misses)


@inputs.plain_numbers
def chance_within(distance: float, n: int, pi: float, share: float | None = None) -> float:
    """P(|π̂ − π| ≤ distance), for the same answers as in `average_miss`."""
    misses, chances = _misses(n, pi, share)
    reach = inputs.proportion(distance, "distance") + 1e-12  # in floats, 0.4 − 0.35 > 0.05
    return float(chances[misses <= reach].sum())


@inputs.plain_numbers
def assignment_probability(k: int, n: int, marked: int, units: int) -> float:
    """The chance that a group of n, picked by lot from `units`, gets k of the `marked` ones."""
    inputs.successes(k, n)
    if max(n, inputs.count(marked, "marked")) > inputs.count(units, "units"):
        raise ValueError(f"pass n and marked of at most {units}, the number of units")
    return float(stats.hypergeom.pmf(k, units, marked, n))


@inputs.plain_numbers
def sampling_distribution(
    population: ArrayLike | Model,
    n: int,
    rng: Generator,
    statistic: Statistic = sample_mean,
    simulations: int = 10_000,
    replace: bool = False,
) -> Array:
    """The statistic in each of many random samples of size n.

    The population is a list of its members, to which `replace` applies, or a model to draw from.
    """
    repeats = range(inputs.count(simulations, "simulations", least=1))
    if callable(population):
        samples = (_draw(population, n, rng) for _ in repeats)
    else:
        members = _members(population, n, replace)
        samples = (rng.choice(members, n, replace=replace) for _ in repeats)
    return np.array([statistic(sample) for sample in samples], dtype=float)


@inputs.plain_numbers
def exact_sampling_distribution(
    population: ArrayLike, n: int, statistic: Statistic = sample_mean, replace: bool = False
) -> Array:
    """The statistic in every possible sample of size n. The samples are equally likely."""
    members = _members(population, n, replace)
    size = len(members)
    if n > _LARGEST_LISTED_SAMPLE or (
        (size ** int(n) if replace else special.comb(size, n)) > _MOST_SAMPLES
    ):
        raise ValueError("that is too much to list; pass a smaller n, or use sampling_distribution")
    samples = (
        itertools.product(members, repeat=n) if replace else itertools.combinations(members, n)
    )
    return np.array([statistic(np.array(sample)) for sample in samples], dtype=float)


@inputs.plain_numbers
def clt_probability(x: ArrayLike, mu: float, sigma: float, n: int) -> Values:
    """The central limit theorem's approximation to P(X̄ ≤ x): Φ((x − μ) / (σ / √n))."""
    se = true_mean_se(sigma, n)
    return stats.norm.cdf(inputs.finite(x, "x"), inputs.finite(mu, "mu"), se)


def _misses(n: int, pi: float, share: float | None) -> tuple[Array, Array]:
    truth = float(inputs.proportion(pi))
    yes = truth if share is None else float(inputs.proportion(share, "share"))
    values, chances = proportion_chances(n, yes)
    return np.abs(values - truth), chances


def _draw(model: Model, n: int, rng: Generator) -> Array:
    sample = inputs.sample(model(rng, inputs.count(n, "n", least=1)), "the model's sample")
    if len(sample) != n:
        raise ValueError(f"pass a model that draws n observations; it drew {len(sample)}, not {n}")
    return sample


def _members(population: ArrayLike, n: int, replace: bool) -> Array:
    members = inputs.sample(population, "population")
    if inputs.count(n, "n", least=1) > len(members) and not replace:
        raise ValueError(f"pass n <= {len(members)}, the population's size, or replace=True")
    return members
