"""How often a method's intervals contain the true value."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from coursestats import inputs
from coursestats.distributions import t_cdf, z_critical
from coursestats.inputs import Values
from coursestats.results import Interval

MOST_TRIALS = 100_000


@inputs.plain_numbers
def exact_coverage(
    interval: Callable[[int, int, float], Interval], n: int, pi: ArrayLike, level: float = 0.95
) -> Values:
    """Σ P(K = k | π) over the counts k whose `interval(k, n, level)` contains π.

    >>> from coursestats import exact_coverage, wilson_interval
    >>> print(exact_coverage(wilson_interval, n=10, pi=0.5))  # the counts 2 to 8: 1002 / 1024
    0.9785...
    """
    if inputs.count(n, "n", least=1) > MOST_TRIALS:
        raise ValueError(f"this may need an interval for each count, so pass n <= {MOST_TRIALS:,}")
    pi = inputs.proportion(pi)
    counts = np.arange(n + 1)
    reach = 5 * n**0.5  # by Hoeffding's inequality, counts further out have under 10⁻²¹ in all
    counts = counts[(n * np.min(pi) - reach <= counts) & (counts <= n * np.max(pi) + reach)]
    low, high = np.array([interval(k, n, level) for k in counts.tolist()]).T

    def coverage(truth: float) -> float:
        covering = counts[(low <= truth) & (truth <= high)]
        return min(1.0, float(stats.binom.pmf(covering, n, truth).sum()))

    return np.vectorize(coverage)(pi)[()]


@inputs.plain_numbers
def plug_in_coverage(n: int, level: float = 0.95) -> float:
    """Of x̄ ± z_{1 − α/2} s / √n, the z interval with s in place of σ, for Normal data.

    >>> from coursestats import plug_in_coverage
    >>> plug_in_coverage(n=5)  # R: 1 - 2 * pt(-qnorm(0.975), 4)
    0.8784...
    """
    return 1 - 2 * t_cdf(-z_critical(level), df=inputs.count(n, "n", least=2) - 1)
