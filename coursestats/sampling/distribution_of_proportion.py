"""The exact distribution of a sample proportion, and how far it falls from the truth."""

import numpy as np
from scipy import stats

from coursestats import inputs
from coursestats.inputs import Array

_MOST_TRIALS = 200_000


@inputs.plain_numbers
def proportion_distribution(n: int, pi: float) -> tuple[Array, Array]:
    """Every value that the sample proportion of n independent trials can take, and its chance."""
    if inputs.count(n, "n", least=1) > _MOST_TRIALS:
        raise ValueError(f"this lists every count, so pass n <= {_MOST_TRIALS:,}; got {n}")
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


def _misses(n: int, pi: float, share: float | None) -> tuple[Array, Array]:
    truth = float(inputs.proportion(pi))
    yes = truth if share is None else float(inputs.proportion(share, "share"))
    values, chances = proportion_distribution(n, yes)
    return np.abs(values - truth), chances
