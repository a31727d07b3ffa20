"""Confidence intervals for a mean, and for a difference of means."""

import math

from numpy.typing import ArrayLike

from coursestats import inputs
from coursestats.intervals.estimates import estimate_interval
from coursestats.results import Interval, Summary
from coursestats.sampling.mean_estimates import (
    Sample,
    difference_of_means,
    mean_estimate,
    paired_differences,
)


@inputs.plain_numbers
def z_interval(
    x: Sample, sigma: float, level: float = 0.95, alternative: str = "two-sided"
) -> Interval:
    """x̄ ± z_{1 − α/2} σ / √n, for a known σ.

    >>> from coursestats import z_interval
    >>> z_interval([52, 46, 58, 41, 53], sigma=15)  # 50 ± 1.96 × 15 / √5
    Interval(low=36.85..., high=63.14...)
    """
    inputs.positive(sigma, "sigma")
    if isinstance(x, Summary):
        n, mean = x.n, x.mean
    else:  # no spread is estimated, so one observation is enough
        values = inputs.sample(x)
        n, mean = len(values), float(values.mean())
    return estimate_interval(mean, sigma / math.sqrt(n), None, level, alternative)


@inputs.plain_numbers
def t_interval(x: Sample, level: float = 0.95, alternative: str = "two-sided") -> Interval:
    """x̄ ± t_{n − 1, 1 − α/2} s / √n.

    >>> from coursestats import t_interval
    >>> t_interval([52, 46, 58, 41, 53])  # R: t.test(x)
    Interval(low=41.81..., high=58.18...)
    """
    mean, se, df = mean_estimate(x)
    return estimate_interval(mean, se, df, level, alternative)


@inputs.plain_numbers
def paired_interval(
    x: ArrayLike, y: ArrayLike, level: float = 0.95, alternative: str = "two-sided"
) -> Interval:
    """The t interval for the differences x_i − y_i.

    >>> from coursestats import paired_interval
    >>> # R: t.test(x, y, paired = TRUE)
    >>> paired_interval([52, 46, 58, 41, 53], [44, 45, 50, 38, 43])
    Interval(low=1.27..., high=10.72...)
    """
    return t_interval(paired_differences(x, y), level, alternative)


@inputs.plain_numbers
def welch_interval(
    x: Sample, y: Sample, level: float = 0.95, alternative: str = "two-sided"
) -> Interval:
    """x̄₁ − x̄₂ ± t_{ν, 1 − α/2} √(s₁²/n₁ + s₂²/n₂), with Welch's ν.

    >>> from coursestats import welch_interval
    >>> welch_interval([52, 46, 58, 41, 53], [44, 45, 50, 38, 43])  # R: t.test(x, y)
    Interval(low=-2.35..., high=14.35...)
    """
    difference, se, df = difference_of_means(x, y)
    return estimate_interval(difference, se, df, level, alternative)
