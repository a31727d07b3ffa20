"""What each t interval shares with its t test: an estimate, its standard error and ν."""

import math
import sys
from typing import NamedTuple

from numpy.typing import ArrayLike

from coursestats import inputs
from coursestats.inputs import Array
from coursestats.results import Summary

Sample = ArrayLike | Summary
"""Raw data, or their summary."""


class MeanEstimate(NamedTuple):
    """An estimate, with its standard error and degrees of freedom.

    >>> from coursestats import estimate_interval
    >>> from coursestats.sampling.mean_estimates import MeanEstimate
    >>> estimate_interval(*MeanEstimate(value=50, se=1, df=4))  # 50 ± 2.776
    Interval(low=47.22..., high=52.77...)
    """

    value: float
    se: float
    df: float


def mean_estimate(x: Sample) -> MeanEstimate:
    """x̄, with standard error s / √n and ν = n − 1.

    >>> from coursestats.sampling.mean_estimates import mean_estimate
    >>> mean_estimate([52, 46, 58, 41, 53])  # s² = 43.5
    MeanEstimate(value=50.0, se=2.9495..., df=4)
    """
    x = Summary.of(x)
    _require_spread(x)
    return MeanEstimate(x.mean, x.sd / math.sqrt(x.n), x.n - 1)


def difference_of_means(x: Sample, y: Sample) -> MeanEstimate:
    """x̄₁ − x̄₂ for independent samples, with standard error √(v₁ + v₂), where v = s² / n.

    Welch's degrees of freedom are ν = (v₁ + v₂)² / (v₁² / (n₁ − 1) + v₂² / (n₂ − 1)).

    >>> from coursestats import difference_of_means
    >>> difference_of_means([52, 46, 58, 41, 53], [44, 45, 50, 38, 43])  # R: t.test(x, y)
    MeanEstimate(value=6.0, se=3.5213..., df=6.8811...)
    """
    x, y = Summary.of(x), Summary.of(y, "y")
    _require_spread(x, y)
    v1, v2 = x.sd**2 / x.n, y.sd**2 / y.n
    df = (v1 + v2) ** 2 / (v1**2 / (x.n - 1) + v2**2 / (y.n - 1))
    return MeanEstimate(x.mean - y.mean, math.sqrt(v1 + v2), df)


def paired_differences(x: ArrayLike, y: ArrayLike) -> Array:
    """d_i = x_i − y_i.

    >>> from coursestats import paired_differences
    >>> print(paired_differences([52, 46, 58], [44, 45, 60]))
    [ 8.  1. -2.]
    """
    if isinstance(x, Summary) or isinstance(y, Summary):
        raise ValueError("two summaries do not show the pairing; pass the raw values, in order")
    first, second = inputs.pairs(x, y)
    return first - second


def standardized_effect(x: Sample, y: Sample) -> float:
    """(x̄₁ − x̄₂) / s_pool, where s_pool² averages the variances with weights n − 1.

    >>> from coursestats import standardized_effect
    >>> standardized_effect([5, 7, 9], [2, 4, 6])  # (7 − 4) / 2
    1.5
    """
    x, y = Summary.of(x), Summary.of(y, "y")
    _require_spread(x, y)
    variance = ((x.n - 1) * x.sd**2 + (y.n - 1) * y.sd**2) / (x.n + y.n - 2)
    return (x.mean - y.mean) / math.sqrt(variance)


def _require_spread(*samples: Summary) -> None:
    rounding = 10 * sys.float_info.epsilon  # equal values such as 0.1 can leave an SD just above 0
    if all(x.sd <= rounding * abs(x.mean) for x in samples):
        raise ValueError("the standard deviation is 0; pass values that are not all equal")
