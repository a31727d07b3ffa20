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
    """1 − (1 − α)^M: the chance that M independent tests of true nulls reject at least once.

    >>> from coursestats import familywise_error_rate
    >>> familywise_error_rate(tests=20, alpha=0.05)  # 1 − 0.95²⁰
    0.6415...
    """
    inputs.count(tests, "tests", least=1)
    return -math.expm1(tests * math.log1p(-inputs.level(alpha, "alpha")))


def bonferroni(p_values: ArrayLike) -> Array:
    """min(1, M p).

    >>> from coursestats import bonferroni
    >>> print(bonferroni([0.01, 0.04, 0.03]))
    [0.03 0.12 0.09]
    """
    p = _p_values(p_values)
    return np.minimum(1, len(p) * p)


def holm(p_values: ArrayLike) -> Array:
    """min(1, (M − i + 1) p), raised where need be to that of a smaller p-value.

    >>> from coursestats import holm
    >>> print(holm([0.01, 0.04, 0.03]))  # R: p.adjust(p, "holm")
    [0.03 0.06 0.06]
    """
    p = _p_values(p_values)
    order = np.argsort(p)
    adjusted = np.empty_like(p)
    adjusted[order] = np.maximum.accumulate(np.arange(len(p), 0, -1) * p[order])
    return np.minimum(1, adjusted)


def benjamini_hochberg(p_values: ArrayLike) -> Array:
    """M p / i, lowered where need be to that of a larger p-value.

    >>> from coursestats.significance.multiple_comparisons import benjamini_hochberg
    >>> print(benjamini_hochberg([0.01, 0.04, 0.03]))  # R: p.adjust(p, "BH")
    [0.03 0.04 0.04]
    """
    return np.asarray(stats.false_discovery_control(_p_values(p_values)), dtype=float).reshape(-1)


def _p_values(values: ArrayLike) -> Array:
    return inputs.proportion(inputs.listed(values, "p_values"), "p_values")
