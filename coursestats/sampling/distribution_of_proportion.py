"""The exact distribution of a sample proportion, and how far it falls from the truth."""

import numpy as np
from scipy import stats

from coursestats import inputs
from coursestats.inputs import Array

_MOST_TRIALS = 200_000


@inputs.plain_numbers
def proportion_distribution(n: int, pi: float) -> tuple[Array, Array]:
    """Every value that the sample proportion of n independent trials can take, and its chance.

    >>> from coursestats.sampling.distribution_of_proportion import proportion_distribution
    >>> values, chances = proportion_distribution(n=2, pi=0.3)
    >>> print(values, chances)  # 0.7², 2 × 0.3 × 0.7 and 0.3²
    [0.  0.5 1. ] [0.49 0.42 0.09]
    """
    if inputs.count(n, "n", least=1) > _MOST_TRIALS:
        raise ValueError(f"this lists every count, so pass n <= {_MOST_TRIALS:,}; got {n}")
    counts = np.arange(n + 1)
    return counts / n, stats.binom.pmf(counts, n, inputs.proportion(pi))


@inputs.plain_numbers
def average_miss(n: int, pi: float, share: float | None = None) -> float:
    """E|π̂ − π|, when each of n independent answers is a yes with probability `share` (or π).

    >>> from coursestats import average_miss
    >>> round(average_miss(n=2, pi=0.5), 4)  # it misses by 0.5 half of the time
    0.25
    """
    misses, chances = _misses(n, pi, share)
    return float(chances @ misses)


@inputs.plain_numbers
def chance_within(distance: float, n: int, pi: float, share: float | None = None) -> float:
    """P(|π̂ − π| ≤ distance), for the same answers as in `average_miss`.

    >>> from coursestats import chance_within
    >>> round(chance_within(0.25, n=4, pi=0.5), 4)  # 1, 2 or 3 yeses: (4 + 6 + 4) / 16
    0.875
    """
    misses, chances = _misses(n, pi, share)
    reach = inputs.proportion(distance, "distance") + 1e-12  # in floats, 0.4 − 0.35 > 0.05
    return float(chances[misses <= reach].sum())


def _misses(n: int, pi: float, share: float | None) -> tuple[Array, Array]:
    truth = float(inputs.proportion(pi))
    yes = truth if share is None else float(inputs.proportion(share, "share"))
    values, chances = proportion_distribution(n, yes)
    return np.abs(values - truth), chances
