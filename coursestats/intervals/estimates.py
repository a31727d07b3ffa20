"""The interval for any estimate with a standard error. Throughout this folder, level = 1 − α.

`alternative="greater"` gives only a lower bound and `"less"` only an upper bound, to match the
one-sided tests. The whole of α then goes in one tail.
"""

import math

from coursestats import inputs
from coursestats.distributions import t_critical, z_critical
from coursestats.results import Interval

_ANY_MEAN = Interval(-math.inf, math.inf)


@inputs.plain_numbers
def estimate_interval(
    estimate: float,
    se: float,
    df: float | None = None,
    level: float = 0.95,
    alternative: str = "two-sided",
) -> Interval:
    """estimate ± c × SE, where c is a t quantile if `df` is given, and otherwise a Normal one.

    >>> from coursestats import estimate_interval
    >>> estimate_interval(50, se=2)  # 50 ± 1.96 × 2
    Interval(low=46.08..., high=53.91...)
    """
    inputs.finite(estimate, "estimate")
    if inputs.finite(se, "se") < 0:
        raise ValueError(f"se must be 0 or more; got {se}")
    c = z_critical(level, alternative) if df is None else t_critical(level, alternative, df=df)
    return interval_ends(estimate - c * se, estimate + c * se, _ANY_MEAN, alternative)


def interval_ends(low: float, high: float, possible: Interval, alternative: str) -> Interval:
    """Both ends; or, if one-sided, just one, with the other as far out as is `possible`.

    >>> from coursestats import Interval
    >>> from coursestats.intervals.estimates import interval_ends
    >>> interval_ends(0.3, 0.5, possible=Interval(0, 1), alternative="greater")
    Interval(low=0.3, high=1)
    """
    return Interval(
        possible.low if alternative == "less" else float(low),
        possible.high if alternative == "greater" else float(high),
    )
