"""Comparing every pair of several means, by way of the studentized range.

That is the largest of k means minus the smallest, in units of one mean's estimated standard error.
"""

import itertools
import math
from collections.abc import Hashable
from functools import cache

from scipy import stats

from coursestats import inputs
from coursestats.distributions import t_critical
from coursestats.results import Interval
from coursestats.sampling.groups import Groups, summarise_groups

_FAR = 300  # a t critical value up to which SciPy's studentized range is accurate


class _Differences(dict[tuple[Hashable, Hashable], Interval]):
    """Lists each pair once, and gives it in either order."""

    def __missing__(self, pair: tuple[Hashable, Hashable]) -> Interval:
        if not isinstance(pair, tuple) or pair[::-1] not in self:
            raise KeyError(f"ask for two different groups, as in {next(iter(self))}; got {pair!r}")
        low, high = self[pair[::-1]]
        return Interval(-high, -low)


@inputs.plain_numbers
def tukey_intervals(
    groups: Groups, level: float = 0.95
) -> dict[tuple[Hashable, Hashable], Interval]:
    """x̄_i − x̄_j ± (q / √2) s_pool √(1/n_i + 1/n_j), for every pair: the Tukey–Kramer intervals.

    `level` is the chance that all of them contain their differences, if the spreads are equal.
    The result's [i, j] is for group i minus group j. Use a dictionary's names, or a list's places.

    >>> from coursestats import tukey_intervals
    >>> found = tukey_intervals({"a": [1, 2, 3], "b": [4, 5, 6], "c": [7, 8, 9]})
    >>> found["b", "a"]  # 3 ± 4.339 / √3
    Interval(low=0.49..., high=5.50...)
    """
    names, n, means, squares = summarise_groups(groups)
    df = int(n.sum()) - len(n)
    c = studentized_range_quantile(inputs.level(level), means=len(n), df=df) / math.sqrt(2)
    found, variance = _Differences(), squares.sum() / df
    for j, i in itertools.combinations(range(len(n)), 2):
        gap = float(means[i] - means[j])
        margin = c * math.sqrt(variance * (1 / n[i] + 1 / n[j]))
        found[names[i], names[j]] = Interval(gap - margin, gap + margin)
    return found


@inputs.plain_numbers
def studentized_range_quantile(q: float, *, means: int, df: float) -> float:
    """The value with area q to its left, for the range of this many means.

    >>> from coursestats import studentized_range_quantile
    >>> studentized_range_quantile(0.95, means=2, df=4)  # √2 × 2.7764, a t quantile
    3.926...
    """
    inputs.positive(df, "df")
    return _quantile(inputs.level(q, "q"), inputs.count(means, "means", least=2), df)


@inputs.plain_numbers
def any_pair_error_rate(means: int, df: float, alpha: float = 0.05) -> float:
    """The chance that a t test of some pair rejects, when all the population means are equal.

    The groups are Normal, of one size and spread. Each test is two-sided, and uses the SD pooled
    from all the groups, which has `df` degrees of freedom.

    >>> from coursestats.intervals.tukey import any_pair_error_rate
    >>> round(any_pair_error_rate(means=2, df=10), 6)  # there is only one pair
    0.05
    """
    inputs.count(means, "means", least=2)
    cutoff = math.sqrt(2) * t_critical(1 - inputs.level(alpha, "alpha"), df=df)
    return float(stats.studentized_range.sf(cutoff, means, df))


@cache  # SciPy searches over a double integral
def _quantile(q: float, means: int, df: float) -> float:
    # With very few degrees of freedom, SciPy's integral loses the far tail. Out there, the
    # quantile is proportional to the t quantile, to about five digits.
    stretch = max(1.0, t_critical(q, df=df) / _FAR)
    nearer = q if stretch == 1 else 1 - 2 * stats.t.sf(_FAR, df)
    return stretch * float(stats.studentized_range.ppf(nearer, means, df))
