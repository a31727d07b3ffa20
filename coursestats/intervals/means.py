"""Confidence intervals for means and proportions. Throughout, level = 1 − α.

`alternative="greater"` gives only a lower bound and `"less"` only an upper bound, to match the
one-sided tests. The whole of α then goes in one tail.
"""

import math

from numpy.typing import ArrayLike
from scipy import special

from coursestats import inputs
from coursestats.distributions import t_critical, tail_area, z_critical
from coursestats.results import Interval, Summary
from coursestats.sampling.mean_estimates import (
    Sample,
    difference_of_means,
    one_mean,
    paired_differences,
)

_ANY_MEAN = Interval(-math.inf, math.inf)
_ANY_PROPORTION = Interval(0.0, 1.0)


@inputs.plain_numbers
def estimate_interval(
    estimate: float,
    se: float,
    df: float | None = None,
    level: float = 0.95,
    alternative: str = "two-sided",
) -> Interval:
    """estimate ± c × SE, where c is a t quantile if `df` is given, and otherwise a Normal one."""
    inputs.finite(estimate, "estimate")
    if inputs.finite(se, "se") < 0:
        raise ValueError(f"se must be 0 or more; got {se}")
    c = z_critical(level, alternative) if df is None else t_critical(df, level, alternative)
    return _ends(estimate - c * se, estimate + c * se, alternative, _ANY_MEAN)


@inputs.plain_numbers
def z_interval(
    x: Sample, sigma: float, level: float = 0.95, alternative: str = "two-sided"
) -> Interval:
    """x̄ ± z_{1 − α/2} σ / √n, for a known σ."""
    inputs.positive(sigma, "sigma")
    if isinstance(x, Summary):
        n, mean = x.n, x.mean
    else:  # no spread is estimated, so one observation is enough
        values = inputs.sample(x)
        n, mean = len(values), float(values.mean())
    return estimate_interval(mean, sigma / math.sqrt(n), None, level, alternative)


@inputs.plain_numbers
def t_interval(x: Sample, level: float = 0.95, alternative: str = "two-sided") -> Interval:
    """x̄ ± t_{n − 1, 1 − α/2} s / √n."""
    mean, se, df = one_mean(x)
    return estimate_interval(mean, se, df, level, alternative)


@inputs.plain_numbers
def paired_interval(
    x: ArrayLike, y: ArrayLike, level: float = 0.95, alternative: str = "two-sided"
) -> Interval:
    """The t interval for the differences x_i − y_i."""
    return t_interval(paired_differences(x, y), level, alternative)


@inputs.plain_numbers
def welch_interval(
    x: Sample, y: Sample, level: float = 0.95, alternative: str = "two-sided"
) -> Interval:
    """x̄₁ − x̄₂ ± t_{ν, 1 − α/2} √(s₁²/n₁ + s₂²/n₂), with Welch's ν."""
    difference, se, df = difference_of_means(x, y)
    return estimate_interval(difference, se, df, level, alternative)


@inputs.plain_numbers
def wald_interval(
    k: int, n: int, level: float = 0.95, alternative: str = "two-sided", clip: bool = False
) -> Interval:
    """π̂ ± z_{1 − α/2} √(π̂(1 − π̂) / n). It can pass 0 or 1, unless you `clip` it."""
    inputs.successes(k, n)
    pi_hat = k / n
    margin = z_critical(level, alternative) * math.sqrt(pi_hat * (1 - pi_hat) / n)
    low, high = pi_hat - margin, pi_hat + margin
    if clip:
        low, high = (min(max(end, 0.0), 1.0) for end in (low, high))
    return _ends(low, high, alternative, _ANY_PROPORTION)


@inputs.plain_numbers
def wilson_interval(
    k: int, n: int, level: float = 0.95, alternative: str = "two-sided"
) -> Interval:
    """(k + c²/2 ± c √(k(n − k)/n + c²/4)) / (n + c²), with c = z_{1 − α/2}.

    There is no continuity correction.
    """
    inputs.successes(k, n)
    c = z_critical(level, alternative)
    centre = (k + c**2 / 2) / (n + c**2)
    margin = c * math.sqrt(k * (1 - k / n) + c**2 / 4) / (n + c**2)
    # At k = 0 and k = n the formula gives exactly 0 and 1, which rounding could just miss.
    low = 0.0 if k == 0 and c > 0 else centre - margin
    high = 1.0 if k == n and c > 0 else centre + margin
    return _ends(low, high, alternative, _ANY_PROPORTION)


@inputs.plain_numbers
def clopper_pearson_interval(
    k: int, n: int, level: float = 0.95, alternative: str = "two-sided"
) -> Interval:
    """From the α/2 quantile of Beta(k, n − k + 1) to the 1 − α/2 quantile of Beta(k + 1, n − k)."""
    inputs.successes(k, n)
    tail = tail_area(1 - inputs.level(level), alternative)
    low = 0.0 if k == 0 else special.betaincinv(k, n - k + 1, tail)
    high = 1.0 if k == n else special.betainccinv(k + 1, n - k, tail)
    return _ends(low, high, alternative, _ANY_PROPORTION)


def _ends(low: float, high: float, alternative: str, possible: Interval) -> Interval:
    return Interval(
        possible.low if alternative == "less" else float(low),
        possible.high if alternative == "greater" else float(high),
    )
