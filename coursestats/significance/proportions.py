"""Tests about proportions. None uses a continuity correction."""

import math

from scipy import special, stats

from coursestats import inputs
from coursestats.distributions import z_p_value
from coursestats.results import Significance
from coursestats.significance.estimates import estimate_test


@inputs.plain_numbers
def binomial_test(k: int, n: int, pi0: float = 0.5, alternative: str = "two-sided") -> Significance:
    """The exact test: P(K ≥ k | π₀) for "greater", and P(K ≤ k | π₀) for "less".

    The two-sided p-value adds up every count that is no more probable than k, as R does.

    >>> from coursestats import binomial_test
    >>> binomial_test(k=9, n=10, pi0=0.5, alternative="greater").p_value  # (10 + 1) / 1024
    0.0107...
    """
    inputs.successes(k, n)
    inputs.proportion(pi0, "pi0")
    inputs.choice(alternative, "alternative", inputs.ALTERNATIVES)
    return Significance(k, float(stats.binomtest(k, n, pi0, alternative).pvalue))


@inputs.plain_numbers
def proportion_z_test(
    k: int, n: int, pi0: float = 0.5, alternative: str = "two-sided"
) -> Significance:
    """z = (π̂ − π₀) / √(π₀(1 − π₀) / n). The standard error uses the null value.

    >>> from coursestats import proportion_z_test
    >>> proportion_z_test(k=60, n=100, pi0=0.5).p_value  # z = 0.1 / 0.05
    0.0455...
    """
    inputs.successes(k, n)
    _require_interior(pi0)
    return estimate_test(k / n, math.sqrt(pi0 * (1 - pi0) / n), None, pi0, alternative)


@inputs.plain_numbers
def two_proportion_z_test(
    k1: int, n1: int, k2: int, n2: int, alternative: str = "two-sided"
) -> Significance:
    """z = (π̂₁ − π̂₂) / √(π̂_pool(1 − π̂_pool)(1/n₁ + 1/n₂)); π̂_pool is for both groups.

    >>> from coursestats import two_proportion_z_test
    >>> two_proportion_z_test(k1=30, n1=50, k2=20, n2=50).p_value  # z = 0.2 / 0.1
    0.0455...
    """
    inputs.successes(k1, n1, "1")
    inputs.successes(k2, n2, "2")
    pooled = (k1 + k2) / (n1 + n2)
    if pooled in (0, 1):
        raise ValueError("the standard error is 0; pass at least one success and one failure")
    se = math.sqrt(pooled * (1 - pooled) * (1 / n1 + 1 / n2))
    return estimate_test(k1 / n1 - k2 / n2, se, alternative=alternative)


@inputs.plain_numbers
def likelihood_ratio_test(
    k: int, n: int, pi0: float = 0.5, alternative: str = "two-sided"
) -> Significance:
    """G = 2(ℓ(π̂) − ℓ(π₀)), against the chi-squared distribution with 1 degree of freedom.

    That is the distribution of a squared standard Normal, so ±√G serves as a z statistic.

    >>> from coursestats import likelihood_ratio_test
    >>> likelihood_ratio_test(k=60, n=100, pi0=0.5)  # G = 2 (60 log 1.2 + 40 log 0.8)
    Significance(statistic=4.0271..., p_value=0.0447..., df=1)
    """
    inputs.successes(k, n)
    _require_interior(pi0)
    # rel_entr(observed, expected) is observed × log(observed / expected), taking 0 log 0 as 0.
    gain = special.rel_entr(k, n * pi0) + special.rel_entr(n - k, n * (1 - pi0))
    g = 0.0 if k / n == pi0 else max(0.0, 2 * float(gain))
    return Significance(g, z_p_value(math.copysign(math.sqrt(g), k / n - pi0), alternative), df=1)


def _require_interior(pi0: float) -> None:
    if inputs.proportion(pi0, "pi0") in (0, 1):
        raise ValueError("pass a pi0 strictly between 0 and 1, or use binomial_test")
