"""Many tests at once. Reject where the adjusted p-value is at most α.

Adjusted p-values come back in the order given. M counts the tests, and i ranks their p-values
from the smallest.
"""

import math

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from coursestats import inputs
from coursestats.inputs import Array


@inputs.plain_numbers
def familywise_error_rate(tests: int, alpha: float = 0.05) -> float:
    """1 − (1 − α)^M: the chance that M independent tests of true nulls reject at least once."""
    inputs.count(tests, "tests", least=1)
    return -math.expm1(tests * math.log1p(-inputs.level(alpha, "alpha")))


def bonferroni(p_values: ArrayLike) -> Array:
    """min(1, M p)."""
    p = _p_values(p_values)
    return np.minimum(1, len(p) * p)


def holm(p_values: ArrayLike) -> Array:
    """min(1, (M − i + 1) p), raised where need be to that of a smaller p-value."""
    p = _p_values(p_values)
    order = np.argsort(p)
    adjusted = np.empty_like(p)
    adjusted[order] = np.maximum.accumulate(np.arange(len(p), 0, -1) * p[order])
    return np.minimum(1, adjusted)


def benjamini_hochberg(p_values: ArrayLike) -> Array:
    """M p / i, lowered where need be to that of a larger p-value."""
    return np.asarray(stats.false_discovery_control(_p_values(p_values)), dtype=float).reshape(-1)


def _p_values(values: ArrayLike) -> Array:
    return inputs.proportion(inputs.listed(values, "p_values"), "p_values")
