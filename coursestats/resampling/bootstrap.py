"""The bootstrap: treat the sample as the population, and sample from it again."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from coursestats import inputs
from coursestats.inputs import Array
from coursestats.inputs.batches import TURN, batch_sizes, takes_axis, values_of
from coursestats.inputs.samples import Samples, by_name, columns
from coursestats.inputs.statistic import Statistic, depends_on_rows, require_defined, value_of
from coursestats.results import Interval, Summary

MOST_LEFT_OUT = 100_000  # BCa computes the statistic n times, each time from n − 1 observations


@dataclass(frozen=True, eq=False)
class Bootstrap:
    """One sample x or several, a statistic, and its replicates θ*: its value in B resamples.

    >>> import numpy as np
    >>> from coursestats.resampling.bootstrap import Bootstrap
    >>> result = Bootstrap(np.array([1, 3]), np.mean, replicates=np.array([1, 2, 2, 3]))
    >>> result.estimate, result.bias, result.se  # all four resamples; the SE is √(2 / 3)
    (2.0, 0.0, 0.8164...)
    >>> result.monte_carlo_error  # 0.5 / (2 × 0.8165 × √4)
    0.1530...
    >>> result.bias_correction, result.acceleration  # nothing is lopsided
    (0.0, 0.0)
    """

    x: Any  # an array, or a tuple of them
    statistic: Statistic
    replicates: Array
    paired: bool = False

    @property
    def _samples(self) -> Samples:
        return self.x if isinstance(self.x, tuple) else (np.asarray(self.x),)

    @property
    def estimate(self) -> float:
        """θ̂: the statistic in the original sample."""
        return value_of(self.statistic, self._samples)

    @property
    def se(self) -> float:
        """The standard deviation of the replicates, with divisor B − 1."""
        return float(self.replicates.std(ddof=1))

    @property
    def bias(self) -> float:
        """The mean of the replicates, minus θ̂."""
        return float(self.replicates.mean()) - self.estimate

    @property
    def monte_carlo_error(self) -> float:
        """About how far `se` moves from run to run: SD((θ* − mean θ*)²) / (2 SE √B).

        That is close to SE / √(2B) when the replicates look Normal.
        """
        squares = (self.replicates - self.replicates.mean()) ** 2
        return float(squares.std()) / (2 * self.se * math.sqrt(len(squares))) if self.se else 0.0

    @inputs.plain_numbers
    def percentile_interval(self, level: float = 0.95) -> Interval:
        """The α/2 and 1 − α/2 quantiles of the replicates, as np.quantile gives them.

        >>> import numpy as np
        >>> from coursestats.resampling.bootstrap import Bootstrap
        >>> result = Bootstrap(np.array([30, 70]), np.mean, replicates=np.arange(101))
        >>> result.percentile_interval(0.5)  # the quartiles of 0, 1, …, 100
        Interval(low=25.0, high=75.0)
        """
        alpha = 1 - inputs.level(level)
        return self._between(alpha / 2, 1 - alpha / 2)

    @inputs.plain_numbers
    def bca_interval(self, level: float = 0.95) -> Interval:
        """The quantiles of the replicates at `bca_levels`.

        >>> import numpy as np
        >>> from coursestats.resampling.bootstrap import Bootstrap
        >>> result = Bootstrap(np.array([40, 52, 88]), np.mean, np.linspace(0, 100, 100_001))
        >>> result.bca_interval(0.9)  # ẑ₀ = Φ⁻¹(0.6) and â = 0.0508
        Interval(low=14.77..., high=99.07...)
        """
        return self._between(*self.bca_levels(level))

    @inputs.plain_numbers
    def bca_levels(self, level: float = 0.95) -> tuple[float, float]:
        """q₁ and q₂: the `bca_levels` for this sample's ẑ₀ and â.

        >>> import numpy as np
        >>> from coursestats.resampling.bootstrap import Bootstrap
        >>> result = Bootstrap(np.array([40, 52, 88]), np.mean, np.linspace(0, 100, 100_001))
        >>> result.bca_levels(0.9)  # ẑ₀ = Φ⁻¹(0.6) and â = 0.0508
        (0.1477..., 0.9907...)
        """
        a_hat = self.acceleration
        low, high = bca_levels(self.bias_correction, a_hat, level)
        return float(low), float(high)

    @inputs.plain_numbers
    def bias_corrected_interval(self, level: float = 0.95) -> Interval:
        """BCa's first correction alone: the interval with â set to 0.

        >>> import numpy as np
        >>> from coursestats.resampling.bootstrap import Bootstrap
        >>> result = Bootstrap(np.array([40, 52, 88]), np.mean, np.linspace(0, 100, 100_001))
        >>> result.bias_corrected_interval(0.9)  # 100 Φ(2 × 0.2533 ± 1.6449)
        Interval(low=12.7..., high=98.4...)
        """
        return self._between(*bca_levels(self.bias_correction, 0, level))

    @property
    def bias_correction(self) -> float:
        """ẑ₀ = Φ⁻¹(the share of replicates below θ̂). As in SciPy, a tie counts as a half."""
        rounding = 1e-13 * abs(self.estimate) + 1e-7 * self.se  # 0.1 + 0.2 must tie with 0.3
        below = np.mean(self.replicates < self.estimate - rounding)
        above = np.mean(self.replicates > self.estimate + rounding)
        if below == 0 or above == 0:
            raise ValueError(
                "BCa needs some replicates below the estimate and some above; "
                "pass more repeats, or use percentile_interval"
            )
        return float(stats.norm.ppf((1 + below - above) / 2))

    @property
    def acceleration(self) -> float:
        """â = ΣJ³ / (6 (ΣJ²)^(3/2)); Jᵢ is the mean leave-one-out estimate minus the ith.

        A pair is left out whole. Independent samples each have their own J, times (n − 1) / n.
        """
        places = range(len(self._samples))
        parts = [self._left_out(places)] if self.paired else [self._left_out([j]) for j in places]
        if not any(np.ptp(part) for part in parts):
            raise ValueError(
                "BCa needs a statistic that changes when an observation is left out; "
                "use percentile_interval"
            )
        weights = np.array([1 - 1 / len(part) for part in parts])
        weighted = zip(weights / weights.max(), parts, strict=True)
        jackknife = np.concatenate([weight * (part.mean() - part) for weight, part in weighted])
        return float(np.sum(jackknife**3) / (6 * np.sum(jackknife**2) ** 1.5))

    def _left_out(self, places: Sequence[int]) -> Array:
        """The estimates without each row in turn of the samples at these places."""
        samples, n = self._samples, len(self._samples[places[0]])
        if n > MOST_LEFT_OUT:
            if self.statistic is np.mean:
                return np.asarray((samples[0].sum() - samples[0]) / (n - 1))
            raise ValueError(
                f"BCa leaves out each observation in turn, so except for np.mean it takes at most "
                f"{MOST_LEFT_OUT:,}; got {n:,}. Use percentile_interval"
            )
        at_once, done, estimates = takes_axis(self.statistic, samples), 0, []
        for count in batch_sizes(n, sum(map(len, samples))):
            batch = tuple(
                _without_each(x, done, count) if j in places else np.tile(x, (count, 1))
                for j, x in enumerate(samples)
            )
            estimates.append(values_of(self.statistic, batch, at_once))
            done += count
        return inputs.finite(
            np.concatenate(estimates), "the statistic with one observation left out"
        )

    def _between(self, low: float, high: float) -> Interval:
        return Interval(*map(float, np.quantile(self.replicates, [low, high])))


def _without_each(x: Array, first: int, count: int) -> Array:
    """Rows that are x without x[first], x without x[first + 1], and so on."""
    rows = np.empty((count, len(x) - 1), x.dtype)
    for i, row in enumerate(rows, first):
        row[:i], row[i:] = x[:i], x[i + 1 :]
    return rows


@inputs.plain_numbers
def bca_levels(z_hat: ArrayLike, a_hat: ArrayLike, level: float = 0.95) -> Array:
    """Φ(ẑ₀ + (ẑ₀ ± z) / (1 − â(ẑ₀ ± z))), for the Normal quantile z at 1 − α/2; lower first.

    >>> from coursestats.resampling.bootstrap import bca_levels
    >>> print(bca_levels(z_hat=0.1, a_hat=0).round(3))  # Φ(0.2 ± 1.96)
    [0.039 0.985]
    """
    z = stats.norm.ppf((1 + inputs.level(level)) / 2)
    z_hat, a_hat = np.broadcast_arrays(inputs.finite(z_hat, "z_hat"), inputs.finite(a_hat, "a_hat"))
    shifted = np.array([z_hat - z, z_hat + z])
    if (a_hat * shifted >= 1).any():
        raise ValueError("these data are too skewed for BCa at this level; pass a lower level")
    return np.asarray(stats.norm.cdf(z_hat + shifted / (1 - a_hat * shifted)))


@inputs.plain_numbers
def bootstrap(
    x: Any,
    statistic: Statistic = np.mean,
    repeats: int = 10_000,
    *,
    paired: bool | None = None,
    rng: np.random.Generator,
) -> Bootstrap:
    """Draw n of the n observations with replacement, compute the statistic, and repeat.

    >>> import numpy as np
    >>> from coursestats import bootstrap
    >>> rng = np.random.default_rng(1)
    >>> result = bootstrap([2, 4, 6, 8], np.mean, repeats=10_000, rng=rng)
    >>> round(result.se, 1)  # with every resample it is √(5 / 4) = 1.118
    1.1

    For several samples, pass them together, with a statistic that takes one array for each.
    `paired=True` resamples whole rows of two columns, as a slope or a correlation needs.
    `paired=False` resamples each of two or more independent groups on its own.

    >>> def gap(x, y):
    ...     return np.mean(x) - np.mean(y)
    >>> before, after = [2, 4, 6, 8], [3, 5, 7, 9]
    >>> bootstrap((after, before), gap, paired=True, rng=rng).se  # every pair differs by 1
    0.0
    >>> round(bootstrap((after, before), gap, paired=False, rng=rng).se, 1)  # √(5/4 + 5/4)
    1.6
    """
    samples = _samples(x, paired)
    inputs.count(repeats, "repeats", least=2)
    if not isinstance(rng, np.random.Generator):
        raise ValueError("resampling is random; pass rng=np.random.default_rng(seed)")
    if not math.isfinite(value_of(statistic, samples)):
        raise ValueError("the statistic is not a finite number for the data themselves")

    def resamples(count: int) -> Samples:
        if paired:
            rows = rng.integers(len(samples[0]), size=(count, len(samples[0])))
            return tuple(column.take(rows) for column in samples)
        return tuple(s.take(rng.integers(len(s), size=(count, len(s)))) for s in samples)

    at_once = takes_axis(statistic, samples)
    # Groups take turns with the rng: so many resamples of x, then of y. So may a random statistic.
    in_turns = (len(samples) > 1 and not paired) or not at_once
    counts = batch_sizes(repeats, sum(map(len, samples)), TURN if in_turns else None)
    replicates = np.concatenate([values_of(statistic, resamples(n), at_once) for n in counts])
    require_defined(~np.isfinite(replicates), "resamples")
    if len(samples) == 1:
        return Bootstrap(samples[0], statistic, replicates)
    if not paired and depends_on_rows(statistic, samples, replicates):
        raise ValueError("this statistic depends on which x goes with which y; pass paired=True")
    return Bootstrap(samples, statistic, replicates, bool(paired))


def _samples(x: Any, paired: bool | None) -> Samples:
    if Summary in map(type, x if isinstance(x, list | tuple) else [x]):
        raise ValueError("a summary cannot be resampled; pass the observations themselves")
    named = by_name(x)
    if paired not in (True, False) and (paired is not None or len(named) > 1):
        raise ValueError(
            "with several samples, pass paired=True if each row is one unit measured twice, "
            "or paired=False if the samples are independent groups"
        )
    if not paired:
        return tuple(inputs.sample(values, name, least=2) for name, values in named.items())
    if len(named) != 2:
        raise ValueError(f"paired=True takes two columns, as (x, y); got {len(named)}")
    samples = columns(*named.values())
    inputs.count(len(samples[0]), "the number of pairs", least=2)
    return samples


def ideal_bootstrap_se_mean(x: ArrayLike | Summary) -> float:
    """√((n − 1) / n) × s / √n: the bootstrap SE of a mean, were every resample used.

    >>> from coursestats import ideal_bootstrap_se_mean
    >>> ideal_bootstrap_se_mean([2, 4, 6, 8])  # √(5 / 4)
    1.1180...
    """
    sample = Summary.of(x)
    return math.sqrt((sample.n - 1) / sample.n) * sample.sd / math.sqrt(sample.n)


@inputs.plain_numbers
def resample_inclusion_probability(n: int) -> float:
    """1 − (1 − 1/n)ⁿ: the chance that a given observation appears in a resample.

    >>> from coursestats import resample_inclusion_probability
    >>> resample_inclusion_probability(n=3)  # 1 − 8/27
    0.7037...
    """
    return float(stats.binom.sf(0, inputs.count(n, "n", least=1), 1 / n))


def resampled_maximum_distribution(x: ArrayLike) -> tuple[Array, Array]:
    """Every value that a resample's maximum can take, in increasing order, and its exact chance.

    The maximum is at most a value when all n draws are: (the share of x at or below it)ⁿ.

    >>> from coursestats import resampled_maximum_distribution
    >>> values, chances = resampled_maximum_distribution([7, 9])
    >>> print(values, chances)  # only the resample 7, 7 lacks the 9
    [7. 9.] [0.25 0.75]
    """
    sample = inputs.sample(x)
    values, counts = np.unique(sample, return_counts=True)
    return values, np.diff((counts.cumsum() / len(sample)) ** len(sample), prepend=0)


def running_se(replicates: ArrayLike) -> Array:
    """The bootstrap SE from the first two replicates, from the first three, and so on.

    >>> from coursestats.resampling.bootstrap import running_se
    >>> print(running_se([2, 4, 6]).round(3))  # √2, then 2
    [1.414 2.   ]
    """
    values = inputs.sample(replicates, "replicates", least=2)
    gaps, used = values - values[0], np.arange(1, len(values) + 1)
    squares = np.cumsum(gaps**2) - np.cumsum(gaps) ** 2 / used
    return np.asarray(np.sqrt(squares[1:] / used[:-1]))
