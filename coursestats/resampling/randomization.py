"""Randomization tests: compare the data with the arrangements that chance could have dealt."""

import math
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import stats

from coursestats import inputs
from coursestats.inputs import Array
from coursestats.inputs.batches import batch_sizes, takes_axis, values_of
from coursestats.inputs.counts import two_way
from coursestats.inputs.samples import Samples, by_name, columns
from coursestats.inputs.statistic import (
    Statistic,
    depends_on_rows,
    require_defined,
    tie_width,
    value_of,
)
from coursestats.resampling.arrangements import (
    SHUFFLES,
    drawn_arrangements,
    every_arrangement,
    log_arrangements,
)
from coursestats.results import Significance, Summary

MOST_ARRANGEMENTS = 2**24  # an exact test holds them all in memory
MOST_CALLS = 200_000  # of a statistic that has to be computed afresh for each arrangement
MOST_VALUES = 10**8  # in all of those calls together
SAMPLED = 9999  # arrangements, where there are too many to list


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
    doubled: bool = field(default=False, repr=False)  # then `extreme` counts the smaller tail

    @property
    def arrangements(self) -> int:
        """B: how many arrangements were listed or drawn."""
        return len(self.distribution)

    @property
    def monte_carlo_error(self) -> float:
        """√(p(1 − p) / B) for a sampled test, and 0 for an exact one. Doubling doubles it."""
        tails = 2 if self.doubled else 1
        p = self.p_value / tails
        return 0.0 if self.exact else tails * math.sqrt(p * (1 - p) / self.arrangements)


@inputs.plain_numbers
def permutation_test(
    x: Any,
    y: ArrayLike | None = None,
    alternative: str = "two-sided",
    *,
    statistic: Statistic | None = None,
    shuffle: str = "groups",
    repeats: int | None = None,
    rng: np.random.Generator | None = None,
    shuffles: int | None = None,
) -> Randomization:
    """Test mean(x) − mean(y), or any statistic, against other arrangements of the same values.

    >>> from coursestats import permutation_test
    >>> permutation_test([4, 5, 6], [1, 2, 3]).p_value  # 2 of the 20 splits are this far apart
    0.1

    `statistic` takes one array for each sample. `shuffle` says what chance could have changed:

    - "groups" deals the values into groups of the same sizes. For more than two, x is a list.
    - "one-column" shuffles y against x, which breaks any association. The statistic is the
      correlation, unless you pass another. With your own, a column may hold words.
    - "within-pairs" swaps the two values of a pair.

    >>> def spread(*groups):
    ...     return max(map(max, groups)) - min(map(max, groups))
    >>> test = permutation_test([[1, 2], [3, 4], [5, 6]], statistic=spread, alternative="greater")
    >>> test.extreme, test.arrangements  # 1 and 2 must share a group: 3 × 6 ways
    (18, 90)
    >>> permutation_test([1, 2, 3, 4], [2, 3, 5, 9], "greater", shuffle="one-column").p_value
    0.0416...

    Every arrangement is used, unless you pass `repeats` and `rng`. With `rng` alone, 9999 are
    drawn if there are too many to list. `shuffles` is the name that version 0.1 gave to `repeats`.

    "Two-sided" compares absolute values, as R's coin does, if the statistic only changes sign when
    the effect is reversed: a difference, a slope, a correlation. For any other, such as a ratio,
    it doubles the smaller tail. SciPy always doubles, which can differ for unequal groups.
    F and chi-squared grow with an effect in any direction, so they take "greater".
    """
    if None not in (repeats, shuffles):
        raise ValueError("shuffles is another name for repeats; pass only repeats")
    repeats = shuffles if repeats is None else repeats
    if callable(alternative) or callable(y):
        raise ValueError("pass the statistic by name, as in statistic=my_function")
    inputs.choice(alternative, "alternative", inputs.ALTERNATIVES)
    samples = _samples(x, y, inputs.choice(shuffle, "shuffle", SHUFFLES))
    if statistic is None and (len(samples) > 2 or any(s.dtype.kind != "f" for s in samples)):
        raise ValueError("for words, or more than two groups, pass a statistic, such as F")
    by_sums = statistic is None and shuffle != "one-column"
    if repeats is None and _too_many(samples, shuffle, by_sums, rng):
        repeats = SAMPLED
    if not by_sums:
        chosen = _correlation(*samples) if statistic is None else statistic
        return _any_statistic(samples, chosen, shuffle, alternative, repeats, rng)
    pooled = np.concatenate(samples)
    if shuffle == "within-pairs":
        differences = samples[0] - samples[1]
        observed, means = differences.mean(), _flipped_means(differences, repeats, rng)
    else:
        observed, means = _split_means(pooled, len(samples[0]), repeats, rng)
    return _compare(observed, means, alternative, _rounding(pooled), exact=repeats is None)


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
    if repeats is None and _too_many((d, -d), "within-pairs", True, rng):
        repeats = SAMPLED
    means = _flipped_means(d, repeats, rng)
    return _compare(d.mean(), means, alternative, _rounding(d), exact=repeats is None)


def fisher_exact_test(table: ArrayLike, alternative: str = "two-sided") -> Significance:
    """The permutation test for a table [[k₁, n₁ − k₁], [k₂, n₂ − k₂]]. Its statistic is k₁.

    With the margins fixed, P(K₁ = i) = C(n₁, i) C(n₂, k − i) / C(n₁ + n₂, k), for k = k₁ + k₂.
    "Greater" adds these for i ≥ k₁; "two-sided" adds all that are no larger than P(K₁ = k₁).

    >>> from coursestats import fisher_exact_test
    >>> fisher_exact_test([[3, 1], [1, 3]], "greater").p_value  # (16 + 1) / 70
    0.2428...
    """
    inputs.choice(alternative, "alternative", inputs.ALTERNATIVES)
    cells = two_way(table)
    if cells.shape != (2, 2) or not cells.any():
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
    observed: float, values: Array, alternative: str, rounding: float, exact: bool
) -> Randomization:
    """p = extreme / B if exact. A sample adds the observed arrangement: (1 + extreme) / (1 + B)."""
    orient = {"two-sided": np.abs, "greater": np.positive, "less": np.negative}[alternative]
    extreme = int(np.count_nonzero(orient(values) >= orient(observed) - rounding))
    p_value = extreme / len(values) if exact else sampled_p_value(extreme, len(values))
    return Randomization(
        float(observed), p_value, extreme=extreme, exact=exact, distribution=values
    )


def _rounding(data: Array) -> float:
    """Ties count, and 0.1 + 0.2 must tie with 0.3 although the two floats differ."""
    return float(1e-11 * np.ptp(data) + 1e-14 * np.abs(data).max())


def _any_statistic(
    samples: Samples,
    statistic: Statistic,
    shuffle: str,
    alternative: str,
    repeats: int | None,
    rng: np.random.Generator | None,
) -> Randomization:
    observed = value_of(statistic, samples)
    if math.isnan(observed):
        raise ValueError("the statistic is not a number for the data themselves")
    if repeats is None:
        batches = every_arrangement(samples, shuffle)
    else:
        batches = drawn_arrangements(samples, shuffle, repeats, rng=_generator(repeats, rng))
    at_once = takes_axis(statistic, samples)
    parts, least, most = [], (math.inf, samples), (-math.inf, samples)
    for batch in batches:
        part = values_of(statistic, tuple(rows.copy() for rows in batch), at_once)
        parts.append(part)
        if part.min() < least[0]:
            least = part.min(), tuple(rows[part.argmin()] for rows in batch)
        if part.max() > most[0]:
            most = part.max(), tuple(rows[part.argmax()] for rows in batch)
    values = np.concatenate(parts)
    require_defined(np.isnan(values), "arrangements")
    if shuffle == "groups" and depends_on_rows(statistic, samples, values):
        raise ValueError(
            'this statistic depends on which x goes with which y; pass shuffle="one-column" to '
            'test an association, or shuffle="within-pairs" to test a difference within pairs'
        )
    rounding, exact = tie_width(observed, values, samples), repeats is None
    if alternative != "two-sided":
        return _compare(observed, values, alternative, rounding, exact)

    probes = samples, least[1], most[1]  # the data, and the two most extreme arrangements
    as_given = np.array([observed, least[0], most[0]])
    turned = np.array([value_of(statistic, _reversed(probe, shuffle)) for probe in probes])
    if np.allclose(turned, -as_given, rtol=1e-6, atol=1000 * rounding):
        return _compare(observed, values, alternative, rounding, exact)
    varies = values.max() > values.min() + rounding
    if varies and values.min() >= -rounding and np.allclose(turned, as_given, 1e-6, rounding):
        raise ValueError(
            "like F or chi-squared, this statistic is the same for an effect in either direction; "
            'pass alternative="greater" if large values count against the null hypothesis'
        )
    tails = [_compare(observed, values, side, rounding, exact) for side in ("less", "greater")]
    smaller = min(tails, key=lambda tail: tail.p_value)
    return replace(smaller, p_value=min(1.0, 2 * smaller.p_value), doubled=True)


def _reversed(samples: Samples, shuffle: str) -> Samples:
    """The same data with the effect the other way: the groups change places, or y turns over."""
    if shuffle != "one-column":
        return samples[::-1]
    x, y = samples
    if y.dtype.kind == "f":
        return x, y.min() + (y.max() - y)
    words, places = np.unique(y, return_inverse=True)
    return x, words[::-1][places]


def _correlation(x: Array, y: Array) -> Statistic:
    """r, the mean product of the z-scores. Only y is shuffled, so those of x are found once."""
    if not (np.ptp(x) and np.ptp(y)):
        raise ValueError("a correlation needs x and y each to have two different values or more")
    z = _z_scores(x)
    return lambda _, shuffled, axis=-1: np.mean(z * _z_scores(shuffled), axis)


def _z_scores(rows: Array) -> Array:
    gaps = rows - rows.mean(-1, keepdims=True)
    return np.asarray(gaps / np.sqrt(np.mean(gaps**2, -1, keepdims=True)))


def _split_means(
    pooled: Array, n: int, repeats: int | None, rng: np.random.Generator | None
) -> tuple[float, Array]:
    """The mean of the first n values minus that of the rest: as observed, and in other splits."""
    centred = pooled - pooled.mean()  # changes no difference, and keeps the sums accurate
    total, rest = centred.sum(), len(pooled) - n
    if repeats is None:
        sums = _subset_sums(centred, n) if n <= rest else total - _subset_sums(centred, rest)
    else:
        groups, rng = (centred[:n], centred[n:]), _generator(repeats, rng)
        splits = drawn_arrangements(groups, "groups", repeats, rng=rng)
        sums = np.concatenate([first.sum(axis=1) for first, _ in splits])
    return centred[:n].mean() - centred[n:].mean(), sums / n - (total - sums) / rest


def _flipped_means(d: Array, repeats: int | None, rng: np.random.Generator | None) -> Array:
    if repeats is None:
        sums = np.zeros(1)
        for value in d:
            sums = np.concatenate([sums + value, sums - value])
    else:
        rng = _generator(repeats, rng)
        plus = (rng.random((count, len(d))) < 0.5 for count in batch_sizes(repeats, len(d)))
        sums = np.concatenate([((2.0 * rows - 1) * d).sum(axis=1) for rows in plus])
    return sums / len(d)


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


def _samples(x: Any, y: ArrayLike | None, shuffle: str) -> Samples:
    named = by_name(x) if y is None else {"x": x, "y": y}
    if isinstance(y, str) and len(by_name(x)) > 1:
        raise ValueError(f"after a list of samples, pass it by name: alternative={y!r}")
    if len(named) < 2 or (shuffle != "groups" and len(named) > 2):
        raise ValueError("pass two samples, x and y; or, to shuffle groups, a list of them as x")
    if shuffle == "groups":
        return tuple(_observations(values, name) for name, values in named.items())
    return columns(*named.values()) if shuffle == "one-column" else inputs.pairs(*named.values())


def _too_many(samples: Samples, shuffle: str, by_sums: bool, rng: object) -> bool:
    """Whether there are too many arrangements to list. If so, there must be an rng."""
    most = MOST_ARRANGEMENTS if by_sums else min(MOST_CALLS, MOST_VALUES // sum(map(len, samples)))
    too_many = log_arrangements(samples, shuffle) > math.log(most + 0.5)
    if too_many and rng is None:
        raise ValueError(
            f"there are over {most:,} arrangements, too many to list; "
            "pass repeats=9999 and an rng to sample them"
        )
    return too_many


def _generator(repeats: int, rng: np.random.Generator | None) -> np.random.Generator:
    inputs.count(repeats, "repeats", least=1)
    if not isinstance(rng, np.random.Generator):
        raise ValueError("a sampled test is random; pass rng=np.random.default_rng(seed)")
    return rng
