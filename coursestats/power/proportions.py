"""The power of tests about proportions."""

import math

import numpy as np
from scipy import stats

from coursestats import inputs
from coursestats.distributions import normal_cdf, normal_quantile, tail_area

MOST_TRIALS = 1_000_000


@inputs.plain_numbers
def two_proportion_power(
    n: int, pi1: float, pi2: float, alpha: float = 0.05, alternative: str = "two-sided"
) -> float:
    """The Normal approximation to the power of the pooled z test, with n in each group.

    Φ((δ − z_{1 − α/2} SE₀) / SE₁) + Φ((−δ − z_{1 − α/2} SE₀) / SE₁), where δ = π₁ − π₂.
    SE₀ uses the average of π₁ and π₂, and SE₁ uses each group's own.

    >>> from coursestats import two_proportion_power
    >>> two_proportion_power(n=50, pi1=0.5, pi2=0.75)  # as R's power.prop.test gives it
    0.7401...
    """
    inputs.count(n, "n", least=1)
    inputs.proportion(pi1, "pi1")
    inputs.proportion(pi2, "pi2")
    delta, pooled = pi1 - pi2, (pi1 + pi2) / 2
    null_se = math.sqrt(2 * pooled * (1 - pooled) / n)
    true_se = math.sqrt((pi1 * (1 - pi1) + pi2 * (1 - pi2)) / n)
    if true_se == 0:
        raise ValueError("neither group can vary; pass a pi1 or pi2 strictly between 0 and 1")
    cutoff = -normal_quantile(tail_area(alpha, alternative)) * null_se
    above, below = normal_cdf((delta - cutoff) / true_se), normal_cdf((-delta - cutoff) / true_se)
    return {"greater": above, "less": below, "two-sided": above + below}[alternative]


@inputs.plain_numbers
def rejection_region(
    n: int, pi0: float, alpha: float = 0.05, alternative: str = "two-sided"
) -> list[int]:
    """The counts at which the exact binomial test has p ≤ α.

    >>> from coursestats import rejection_region
    >>> # these have probability 22 / 1024; with 2 and 8, 112 / 1024
    >>> rejection_region(n=10, pi0=0.5)
    [0, 1, 9, 10]
    """
    if inputs.count(n, "n", least=1) > MOST_TRIALS:
        raise ValueError(f"this tests every count, so pass n <= {MOST_TRIALS:,}")
    inputs.proportion(pi0, "pi0")
    inputs.level(alpha, "alpha")
    inputs.choice(alternative, "alternative", inputs.ALTERNATIVES)
    k = np.arange(n + 1)
    if alternative == "greater":
        p = stats.binom.sf(k - 1, n, pi0)
    elif alternative == "less":
        p = stats.binom.cdf(k, n, pi0)
    else:  # add up the counts no more probable than k, allowing for rounding in ties
        chances = stats.binom.pmf(k, n, pi0)
        rising = np.sort(chances)
        p = rising.cumsum()[rising.searchsorted(chances * (1 + 1e-7), side="right") - 1]
    return list(k[p <= alpha * (1 + 1e-12)].tolist())


@inputs.plain_numbers
def binomial_test_power(
    n: int, pi0: float, pi: float, alpha: float = 0.05, alternative: str = "two-sided"
) -> float:
    """Σ P(K = k | π) over the rejection region. At π = π₀ it is the test's true size.

    >>> from coursestats import binomial_test_power
    >>> binomial_test_power(n=10, pi0=0.5, pi=0.9)  # R: sum(dbinom(c(0, 1, 9, 10), 10, 0.9))
    0.7360...
    """
    inputs.proportion(pi)
    region = rejection_region(n, pi0, alpha, alternative)
    return min(float(stats.binom.pmf(region, n, pi).sum()), 1.0)
