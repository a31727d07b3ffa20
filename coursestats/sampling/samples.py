"""Drawing samples: at random, in every possible way, and when not everyone replies."""

import itertools
import math
from collections.abc import Callable
from typing import Protocol, TypeAlias, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike
from scipy import special, stats

from coursestats import inputs
from coursestats.inputs import Array
from coursestats.inputs.batches import (
    TRUSTED,
    TURN,
    batch_sizes,
    takes_axis,
    values_of,
    with_default_axis,
)
from coursestats.sampling.summaries import sample_mean

Statistic: TypeAlias = Callable[[Array], float]


@runtime_checkable
class _Distribution(Protocol):
    def rvs(self, size: tuple[int, int], random_state: np.random.Generator) -> Array: ...


_MOST_SAMPLES = 200_000
_LARGEST_LISTED_SAMPLE = 100


@inputs.plain_numbers
def random_sample(
    population: ArrayLike, n: int, rng: np.random.Generator, replace: bool = False
) -> Array:
    """A simple random sample of n members; with `replace`, n independent draws.

    >>> import numpy as np
    >>> from coursestats import random_sample
    >>> drawn = random_sample([1, 2, 3, 4, 5], n=3, rng=np.random.default_rng(1))
    >>> len(set(drawn))  # no member is drawn twice
    3
    """
    return rng.choice(_members(population, n, replace), n, replace=replace)


@inputs.plain_numbers
def share_among_respondents(pi: float, yes_response: float, no_response: float) -> float:
    """The share of yeses that a survey settles on when the two sides reply at different rates.

    It is π · yes_response / (π · yes_response + (1 − π) · no_response).

    >>> from coursestats import share_among_respondents
    >>> share_among_respondents(0.35, yes_response=0.6, no_response=0.2)  # 0.21 / (0.21 + 0.13)
    0.6176...
    """
    yes = inputs.proportion(pi) * inputs.proportion(yes_response, "yes_response")
    no = (1 - pi) * inputs.proportion(no_response, "no_response")
    if yes + no == 0:
        raise ValueError("nobody replies; pass a response rate above 0 for a side that exists")
    return float(yes / (yes + no))


@inputs.plain_numbers
def assignment_probability(k: int, n: int, successes: int, population_size: int) -> float:
    """The chance that a group of n, picked by lot, gets k of the population's `successes`.

    >>> from coursestats import assignment_probability
    >>> assignment_probability(k=2, n=2, successes=2, population_size=4)  # 1 of the 6 pairs
    0.1666...
    """
    inputs.successes(k, n)
    if max(n, inputs.count(successes, "successes")) > inputs.count(
        population_size, "population_size"
    ):
        raise ValueError(f"pass n and successes of at most {population_size}, the population_size")
    return float(stats.hypergeom.pmf(k, population_size, successes, n))


@inputs.plain_numbers
def exact_sampling_distribution(
    population: ArrayLike, n: int, statistic: Statistic = sample_mean, replace: bool = False
) -> Array:
    """The statistic in every possible sample of size n. The samples are equally likely.

    >>> from coursestats import exact_sampling_distribution
    >>> print(exact_sampling_distribution([2, 4, 8], n=2))  # the means of 2 and 4, 2 and 8, 4 and 8
    [3. 5. 6.]
    """
    members = _members(population, n, replace)
    size = len(members)
    if n > _LARGEST_LISTED_SAMPLE or (
        (size ** int(n) if replace else special.comb(size, n)) > _MOST_SAMPLES
    ):
        raise ValueError("that is too much to list; pass a smaller n, or use simulated_statistics")
    samples = (
        itertools.product(members, repeat=n) if replace else itertools.combinations(members, n)
    )
    statistic = np.mean if statistic is sample_mean else statistic  # the same, but takes an axis
    at_once = statistic in TRUSTED
    counts = batch_sizes(size**n if replace else math.comb(size, n), n)
    batches = (np.array(list(itertools.islice(samples, count))) for count in counts)
    return np.concatenate([values_of(statistic, (rows,), at_once) for rows in batches])


@inputs.plain_numbers
def simulated_statistics(
    population: ArrayLike | _Distribution,
    n: int,
    statistic: Callable[..., inputs.Values] = np.mean,
    repeats: int = 10_000,
    *,
    rng: np.random.Generator,
) -> Array:
    """The statistic in each of `repeats` simulated samples of n independent draws.

    The population is a list of values, or a SciPy distribution such as `stats.norm(48, 15)`.

    >>> import numpy as np
    >>> from coursestats.sampling.samples import simulated_statistics
    >>> means = simulated_statistics([2, 4, 6, 8], n=5, rng=np.random.default_rng(1))
    >>> print(round(means.mean(), 1), round(means.std(), 1))  # 5, and √(5 / 5)
    5.0 1.0
    """
    inputs.count(repeats, "repeats", least=1)
    inputs.count(n, "n", least=1)
    if not isinstance(rng, np.random.Generator):
        raise ValueError("sampling is random; pass rng=np.random.default_rng(seed)")
    if isinstance(population, _Distribution):
        counts = batch_sizes(repeats, n, TURN)
        batches = (population.rvs(size=(count, n), random_state=rng) for count in counts)
    else:
        members = inputs.sample(population, "population")
        counts = batch_sizes(repeats, n, None if statistic in TRUSTED else TURN)
        batches = (rng.choice(members, (count, n)) for count in counts)
    statistic, first = with_default_axis(statistic), next(batches)
    at_once = takes_axis(statistic, (first[0],))
    values = [values_of(statistic, (rows,), at_once) for rows in itertools.chain([first], batches)]
    return inputs.finite(np.concatenate(values), "the statistic")


def _members(population: ArrayLike, n: int, replace: bool) -> Array:
    members = inputs.sample(population, "population")
    if inputs.count(n, "n", least=1) > len(members) and not replace:
        raise ValueError(f"pass n <= {len(members)}, the population's size, or replace=True")
    return members
