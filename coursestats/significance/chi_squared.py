"""Pearson's chi-squared tests for counts. None uses a continuity correction."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import special, stats

from coursestats import inputs
from coursestats.distributions import chi_squared_quantile, chi_squared_tail
from coursestats.inputs import Array
from coursestats.inputs.batches import batch_sizes
from coursestats.inputs.counts import two_way, with_probabilities
from coursestats.results import Significance

_MOST_TABLES = 10**8


@dataclass(frozen=True, kw_only=True)
class ChiSquared(Significance):
    """A test, with its observed and expected counts. Trust p if those expected are 5 or more.

    >>> from coursestats import goodness_of_fit
    >>> test = goodness_of_fit([30, 20])
    >>> print(test.expected, test.residuals)  # ±5 / √25
    [25. 25.] [ 1. -1.]
    >>> test.likelihood_ratio.statistic  # 2 (30 log 1.2 + 20 log 0.8)
    2.0135...
    """

    df: int = field()
    observed: Array = field(repr=False, compare=False)
    expected: Array = field(repr=False, compare=False)

    @property
    def residuals(self) -> Array:
        """Pearson's residuals, (O − E) / √E. Their squares add up to the statistic."""
        return _residuals(self.observed, self.expected)

    @property
    def likelihood_ratio(self) -> Significance:
        """The G test of the same hypothesis: G = 2 Σ O log(O / E), taking 0 log 0 as 0."""
        g = max(0.0, 2 * float(special.rel_entr(self.observed, self.expected).sum()))
        return Significance(g, chi_squared_tail(g, df=self.df), self.df)


@inputs.plain_numbers
def goodness_of_fit(
    observed: ArrayLike | Mapping[Any, int],
    probabilities: ArrayLike | Mapping[Any, float] | None = None,
    estimated: int = 0,
    *,
    check_totals: bool = True,
) -> ChiSquared:
    """χ² = Σ (O − E)² / E, with E = n × probability; by default the categories are equally likely.

    The degrees of freedom are the categories, less 1, less the number of parameters `estimated`
    from these data. Dicts and pandas columns are matched by their labels.

    >>> from coursestats import goodness_of_fit
    >>> goodness_of_fit([30, 30, 40], [0.25, 0.25, 0.5])  # 1 + 1 + 2, and p = e⁻²
    ChiSquared(statistic=4.0, p_value=0.1353..., df=2)
    """
    counts, chances = with_probabilities(observed, probabilities, check_totals)
    if not counts.any():
        raise ValueError("observed holds no observations; pass at least one count above 0")
    if counts[chances == 0].any():
        raise ValueError(
            "observed has a count where probabilities has 0, so the model is false without a test"
        )
    categories = int(np.count_nonzero(chances))
    if categories < (least := 2 + inputs.count(estimated, "estimated")):
        raise ValueError(
            f"with estimated={estimated}, observed needs at least {least} possible categories; "
            f"got {categories}"
        )
    return _test(counts, counts.sum() * chances, categories - 1 - estimated)


def independence_test(table: ArrayLike, *, check_totals: bool = True) -> ChiSquared:
    """χ² = Σ (O − E)² / E, with E = row total × column total / n, on (rows − 1)(columns − 1) df.

    An empty row or column does not count towards df. One that pandas labels as a total is left
    out, and one that only looks like a total is refused, unless `check_totals` is False.
    For two rows and two columns, SciPy and R apply Yates's correction by default; this does not.

    >>> from coursestats import independence_test
    >>> independence_test([[30, 20], [20, 30]])  # four times 5² / 25
    ChiSquared(statistic=4.0, p_value=0.0455..., df=1)
    """
    counts = two_way(table, check_totals)
    rows, columns = (int(counts.any(axis=axis).sum()) for axis in (1, 0))
    if min(rows, columns) < 2:
        raise ValueError(
            "table needs at least two rows and two columns that are not all 0; "
            f"got {rows} and {columns}"
        )
    return _test(counts, _expected(counts), (rows - 1) * (columns - 1))


@inputs.plain_numbers
def independence_error_rate(n1: int, n2: int, pi: float, alpha: float = 0.05) -> float:
    """The exact chance that `independence_test` rejects, for two groups with the same proportion.

    A table with no successes, or no failures, cannot be tested, and counts as not rejected.

    >>> from coursestats.significance.chi_squared import independence_error_rate
    >>> independence_error_rate(n1=2, n2=2, pi=0.5)  # only 2 against 0, or 0 against 2: 2 / 16
    0.12...
    """
    inputs.proportion(pi)
    if inputs.count(n1, "n1", 1) * inputs.count(n2, "n2", 1) > _MOST_TABLES:
        raise ValueError(f"this tests every table, so pass n1 × n2 <= {_MOST_TABLES:,}")
    cutoff = chi_squared_quantile(1 - inputs.level(alpha, "alpha"), df=1)
    second = np.arange(n2 + 1)
    rejections = np.zeros(n2 + 1)  # the chance of rejecting, for each count in the second group
    for first in np.split(np.arange(n1 + 1), np.cumsum(list(batch_sizes(n1 + 1, n2 + 1)))[:-1]):
        k1, k2 = np.meshgrid(first, second, indexing="ij")
        tables = (
            np.stack([k1, n1 - k1, k2, n2 - k2], axis=-1).reshape(*k1.shape, 2, 2).astype(float)
        )
        statistics = (_residuals(tables, _expected(tables)) ** 2).sum(axis=(-2, -1))
        rejections += stats.binom.pmf(first, n1, pi) @ (statistics >= cutoff)
    return float(rejections @ stats.binom.pmf(second, n2, pi))


def _expected(tables: Array) -> Array:
    rows, columns = tables.sum(axis=-1, keepdims=True), tables.sum(axis=-2, keepdims=True)
    return np.asarray(rows * columns / rows.sum(axis=-2, keepdims=True))


def _residuals(observed: Array, expected: Array) -> Array:
    return (observed - expected) / np.sqrt(np.where(expected > 0, expected, 1))


def _test(observed: Array, expected: Array, df: int) -> ChiSquared:
    used = expected > 0
    statistic = float(((observed - expected)[used] ** 2 / expected[used]).sum())
    p_value = chi_squared_tail(statistic, df=df)
    return ChiSquared(statistic, p_value, df=df, observed=observed, expected=expected)
