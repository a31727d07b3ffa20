"""The power of tests about means, and the sample size that reaches a given power.

`delta` is the true mean minus the null value, or the first group's mean minus the second's.
In the "two-sample" design, n is the size of each group, and the groups share one `sigma`.
In the "paired" design, n counts pairs, and `sigma` is the SD of their differences.
A two-sided test's power counts both tails, as R does with `strict = TRUE`.
"""

import math
from bisect import bisect_left
from collections.abc import Callable

from scipy import stats

from coursestats import inputs
from coursestats.distributions import normal_cdf, normal_quantile, t_quantile, tail_area

GROUPS = {"one-sample": 1, "paired": 1, "two-sample": 2}
LARGEST_SAMPLE = 10**12


@inputs.plain_numbers
def z_power(
    n: int,
    delta: float,
    sigma: float,
    alpha: float = 0.05,
    alternative: str = "two-sided",
    design: str = "one-sample",
) -> float:
    """Φ(δ/SE − z_{1 − α/2}) + Φ(−δ/SE − z_{1 − α/2}); one term if one-sided, with z_{1 − α}.

    >>> from coursestats import z_power
    >>> z_power(n=36, delta=5, sigma=15)  # Φ(2 − 1.96) + Φ(−2 − 1.96)
    0.5160...
    """
    shift = _shift(inputs.count(n, "n", least=1), delta, sigma, design)
    c = -normal_quantile(tail_area(alpha, alternative))
    return _rejections(normal_cdf(shift - c), normal_cdf(-shift - c), alternative)


@inputs.plain_numbers
def t_power(
    n: int,
    delta: float,
    sigma: float,
    alpha: float = 0.05,
    alternative: str = "two-sided",
    design: str = "one-sample",
) -> float:
    """The area beyond the critical values of a t distribution with non-centrality δ/SE.

    For two samples this is the power of the pooled t test; Welch's has slightly less.

    >>> from coursestats import t_power
    >>> t_power(n=36, delta=5, sigma=15)  # as R's power.t.test gives it
    0.4940...
    """
    shift = _shift(inputs.count(n, "n", least=2), delta, sigma, design)
    df = GROUPS[design] * (n - 1)
    c = -t_quantile(tail_area(alpha, alternative), df=df)
    # The lower tail is found by symmetry, because SciPy's nct.cdf can give NaN far out.
    return _rejections(stats.nct.sf(c, df, shift), stats.nct.sf(c, df, -shift), alternative)


@inputs.plain_numbers
def z_sample_size(
    delta: float,
    sigma: float,
    power: float = 0.8,
    alpha: float = 0.05,
    alternative: str = "two-sided",
    design: str = "one-sample",
) -> int:
    """The smallest n at which `z_power` reaches `power`.

    >>> from coursestats import z_sample_size
    >>> z_sample_size(delta=5, sigma=15, power=0.8)  # ((1.96 + 0.842) × 15 / 5)² = 70.7
    71
    """
    return _smallest(lambda n: z_power(n, delta, sigma, alpha, alternative, design), power, 1)


@inputs.plain_numbers
def t_sample_size(
    delta: float,
    sigma: float,
    power: float = 0.8,
    alpha: float = 0.05,
    alternative: str = "two-sided",
    design: str = "one-sample",
) -> int:
    """The smallest n at which `t_power` reaches `power`.

    >>> from coursestats import t_sample_size
    >>> t_sample_size(delta=5, sigma=15, power=0.8)  # R's power.t.test gives 72.6
    73
    """
    return _smallest(lambda n: t_power(n, delta, sigma, alpha, alternative, design), power, 2)


def _shift(n: int, delta: float, sigma: float, design: str) -> float:
    """δ/SE: how many standard errors the truth lies from the null value."""
    inputs.finite(delta, "delta")
    inputs.positive(sigma, "sigma")
    inputs.choice(design, "design", list(GROUPS))
    return delta / (sigma * math.sqrt(GROUPS[design] / n))


def _rejections(above: float, below: float, alternative: str) -> float:
    chance = {"greater": above, "less": below, "two-sided": above + below}[alternative]
    return min(float(chance), 1.0)


def _smallest(power_at: Callable[[int], float], power: float, least: int) -> int:
    """Double n until it is enough, then search below it."""
    inputs.level(power, "power")
    enough = least
    while power_at(enough) < power:
        if enough > LARGEST_SAMPLE:
            raise ValueError(
                "no practical sample reaches this power; pass a delta further from 0, "
                "on the side that the alternative names"
            )
        enough *= 2
    return least + bisect_left(range(least, enough), power, key=power_at)
