"""Randomization tests: compare the data with the arrangements that chance could have dealt."""

import math
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import stats

from coursestats import inputs
from coursestats.inputs import Array
from coursestats.results import Significance, Summary

MOST_ARRANGEMENTS = 2**24  # an exact test holds them all in memory


@dataclass(frozen=True, kw_only=True)
class Randomization(Significance):
    """A test, with its statistic in each arrangement and how many are at least as extreme.

    >>> from coursestats import sign_flip_test
    >>> test = sign_flip_test([1, 2, 3])  # of 8 patterns of signs, 2 have a mean as far from 0
    >>> test.arrangements, test.extreme, test.p_value, test.monte_carlo_error
    (8, 2, 0.25, 0.0)
    """

    extreme: int
    exact: bool
    distribution: Array = field(repr=False, compare=False)

    @property
    def arrangements(self) -> int:
        """B: how many arrangements were listed or drawn."""
        return len(self.distribution)

    @property
    def monte_carlo_error(self) -> float:
        """√(p(1 − p) / B) for a sampled test, and 0 for an exact one."""
        p = self.p_value
        return 0.0 if self.exact else math.sqrt(p * (1 - p) / self.arrangements)


@inputs.plain_numbers
def permutation_test(
    x: ArrayLike,
    y: ArrayLike,
    alternative: str = "two-sided",
    *,
    repeats: int | None = None,
    rng: np.random.Generator | None = None,
    shuffles: int | None = None,
) -> Randomization:
    """Test mean(x) − mean(y) against other splits of the same values into groups of these sizes.

    Every split is used, unless you pass `repeats` and `rng`. "Two-sided" compares absolute
    values, as R's coin does; SciPy doubles the smaller tail, which can differ for unequal groups.
    `shuffles` is the name that version 0.1 gave to `repeats`.

    >>> from coursestats import permutation_test
    >>> permutation_test([4, 5, 6], [1, 2, 3]).p_value  # 2 of the 20 splits are this far apart
    0.1
    """
    if None not in (repeats, shuffles):
        raise ValueError("shuffles is another name for repeats; pass only repeats")
    repeats = shuffles if repeats is None else repeats
    inputs.choice(alternative, "alternative", inputs.ALTERNATIVES)
    x, y = _observations(x, "x"), _observations(y, "y")
    pooled = np.concatenate([x, y])
    centred = pooled - pooled.mean()  # changes no difference, and keeps the sums accurate
    total, smaller = centred.sum(), min(len(x), len(y))
    if repeats is None:
        _require_few(math.comb(len(pooled), min(smaller, 30)))  # 30 a group is already too many
        sums = _subset_sums(centred, smaller)
        sums = sums if smaller == len(x) else total - sums
    else:
        rng = _generator(repeats, rng)
        sums = np.array([rng.permutation(centred)[: len(x)].sum() for _ in range(repeats)])
    differences = sums / len(x) - (total - sums) / len(y)
    observed = centred[: len(x)].mean() - centred[len(x) :].mean()
    return _compare(observed, differences, alternative, pooled, exact=repeats is None)


@inputs.plain_numbers
def sign_flip_test(
    differences: ArrayLike,
    alternative: str = "two-sided",
    *,
    repeats: int | None = None,
    rng: np.random.Generator | None = None,
) -> Randomization:
    """Test the mean of paired differences against the means that other signs would give.

    All 2ⁿ patterns of signs are used, unless you pass `repeats` and `rng`.

    >>> from coursestats import sign_flip_test
    >>> sign_flip_test([1, 2, 3], "greater").p_value  # 1 of the 8 patterns has no minus
    0.125
    """
    inputs.choice(alternative, "alternative", inputs.ALTERNATIVES)
    d = _observations(differences, "differences")
    if repeats is None:
        _require_few(2 ** len(d))
        sums = np.zeros(1)
        for value in d:
            sums = np.concatenate([sums + value, sums - value])
    else:
        rng = _generator(repeats, rng)
        sums = np.array([np.where(rng.random(len(d)) < 0.5, d, -d).sum() for _ in range(repeats)])
    return _compare(d.mean(), sums / len(d), alternative, d, exact=repeats is None)


def fisher_exact_test(table: ArrayLike, alternative: str = "two-sided") -> Significance:
    """The permutation test for a table [[k₁, n₁ − k₁], [k₂, n₂ − k₂]]. Its statistic is k₁.

    With the margins fixed, P(K₁ = i) = C(n₁, i) C(n₂, k − i) / C(n₁ + n₂, k), for k = k₁ + k₂.
    "Greater" adds these for i ≥ k₁; "two-sided" adds all that are no larger than P(K₁ = k₁).

    >>> from coursestats import fisher_exact_test
    >>> fisher_exact_test([[3, 1], [1, 3]], "greater").p_value  # (16 + 1) / 70
    0.2428...
    """
    inputs.choice(alternative, "alternative", inputs.ALTERNATIVES)
    cells = inputs.finite(table, "table")
    if cells.shape != (2, 2) or (cells < 0).any() or (cells % 1).any() or not cells.any():
        raise ValueError("pass two rows of two counts, not all 0, such as [[3, 1], [1, 3]]")
    p_value = stats.fisher_exact(cells.astype(np.int64), alternative).pvalue
    return Significance(int(cells[0, 0]), float(p_value))


@inputs.plain_numbers
def as_extreme(replicates: ArrayLike, observed: float) -> NDArray[np.bool_]:
    """Which replicates are at least as far from zero as the observed value, ties included.

    >>> from coursestats import as_extreme
    >>> print(as_extreme([-3, -1, 0, 2], observed=2))
    [ True False False  True]
    """
    sizes = np.abs(inputs.finite(replicates, "replicates"))
    cutoff = abs(float(inputs.finite(observed, "observed")))
    return sizes >= cutoff - 1e-11 * float(sizes.max())


@inputs.plain_numbers
def sampled_p_value(extreme: int, repeats: int) -> float:
    """(1 + extreme) / (1 + B): the observed arrangement counts as one more shuffle.

    >>> from coursestats import sampled_p_value
    >>> sampled_p_value(extreme=11, repeats=499)  # 12 / 500
    0.024
    """
    if inputs.count(extreme, "extreme") > inputs.count(repeats, "repeats"):
        raise ValueError(
            f"extreme counts some of the repeats, so pass at most {repeats}; got {extreme}"
        )
    return (1 + extreme) / (1 + repeats)


def _compare(
    observed: float, values: Array, alternative: str, data: Array, exact: bool
) -> Randomization:
    """p = extreme / B if exact. A sample adds the observed arrangement: (1 + extreme) / (1 + B)."""
    # Ties count, and 0.1 + 0.2 must tie with 0.3 although the two floats differ.
    rounding = 1e-11 * np.ptp(data) + 1e-14 * np.abs(data).max()
    orient = {"two-sided": np.abs, "greater": np.positive, "less": np.negative}[alternative]
    extreme = int(np.count_nonzero(orient(values) >= orient(observed) - rounding))
    p_value = extreme / len(values) if exact else sampled_p_value(extreme, len(values))
    return Randomization(
        float(observed), p_value, extreme=extreme, exact=exact, distribution=values
    )


def _subset_sums(values: Array, size: int) -> Array:
    """The sum of every subset of this size, built up one member at a time.

    Sums stay in order of their last member, so the first C(i, j) use only values before the ith.
    """
    sums = np.zeros(1)
    for j in range(size):
        last = range(j, len(values) - size + j + 1)
        sums = np.concatenate([sums[: math.comb(i, j)] + values[i] for i in last])
    return sums


def _observations(values: ArrayLike, name: str) -> Array:
    if isinstance(values, Summary):
        raise ValueError(f"a summary cannot be rearranged; pass the observations as {name}")
    return inputs.sample(values, name)


def _require_few(arrangements: int) -> None:
    if arrangements > MOST_ARRANGEMENTS:
        raise ValueError(
            f"there are over {MOST_ARRANGEMENTS:,} arrangements, too many to list; "
            "pass repeats=9999 and an rng to sample them"
        )


def _generator(repeats: int, rng: np.random.Generator | None) -> np.random.Generator:
    inputs.count(repeats, "repeats", least=1)
    if not isinstance(rng, np.random.Generator):
        raise ValueError("a sampled test is random; pass rng=np.random.default_rng(seed)")
    return rng
