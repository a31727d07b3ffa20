"""Confidence intervals for a proportion, from k successes in n trials."""

import math

from scipy import special

from coursestats import inputs
from coursestats.distributions import tail_area, z_critical
from coursestats.intervals.estimates import interval_ends
from coursestats.results import Interval

_ANY_PROPORTION = Interval(0.0, 1.0)


@inputs.plain_numbers
def wald_interval(
    k: int, n: int, level: float = 0.95, alternative: str = "two-sided", clip: bool = False
) -> Interval:
    """π̂ ± z_{1 − α/2} √(π̂(1 − π̂) / n). It can pass 0 or 1, unless you `clip` it.

    >>> from coursestats import wald_interval
    >>> wald_interval(k=38, n=100)  # 0.38 ± 1.96 × 0.04854
    Interval(low=0.2848..., high=0.4751...)
    """
    inputs.successes(k, n)
    pi_hat = k / n
    margin = z_critical(level, alternative) * math.sqrt(pi_hat * (1 - pi_hat) / n)
    low, high = pi_hat - margin, pi_hat + margin
    if clip:
        low, high = (min(max(end, 0.0), 1.0) for end in (low, high))
    return interval_ends(low, high, _ANY_PROPORTION, alternative)


@inputs.plain_numbers
def wilson_interval(
    k: int, n: int, level: float = 0.95, alternative: str = "two-sided"
) -> Interval:
    """(k + c²/2 ± c √(k(n − k)/n + c²/4)) / (n + c²), with c = z_{1 − α/2}.

    There is no continuity correction.

    >>> from coursestats import wilson_interval
    >>> wilson_interval(k=38, n=100)  # R: prop.test(38, 100, correct = FALSE)
    Interval(low=0.2909..., high=0.4779...)
    """
    inputs.successes(k, n)
    c = z_critical(level, alternative)
    centre = (k + c**2 / 2) / (n + c**2)
    margin = c * math.sqrt(k * (1 - k / n) + c**2 / 4) / (n + c**2)
    # At k = 0 and k = n the formula gives exactly 0 and 1, which rounding could just miss.
    low = 0.0 if k == 0 and c > 0 else centre - margin
    high = 1.0 if k == n and c > 0 else centre + margin
    return interval_ends(low, high, _ANY_PROPORTION, alternative)


@inputs.plain_numbers
def clopper_pearson_interval(
    k: int, n: int, level: float = 0.95, alternative: str = "two-sided"
) -> Interval:
    """From the α/2 quantile of Beta(k, n − k + 1) to the 1 − α/2 quantile of Beta(k + 1, n − k).

    >>> from coursestats import clopper_pearson_interval
    >>> clopper_pearson_interval(k=38, n=100)  # R: binom.test(38, 100)
    Interval(low=0.2847..., high=0.4825...)
    """
    inputs.successes(k, n)
    tail = tail_area(1 - inputs.level(level), alternative)
    low = 0.0 if k == 0 else special.betaincinv(k, n - k + 1, tail)
    high = 1.0 if k == n else special.betainccinv(k + 1, n - k, tail)
    return interval_ends(low, high, _ANY_PROPORTION, alternative)
