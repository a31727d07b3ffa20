"""How often bootstrap intervals for a mean catch the truth, for thousands of samples at once."""

import math

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from coursestats import inputs
from coursestats.distributions import t_critical
from coursestats.inputs import Array
from coursestats.inputs.batches import TURN, batch_sizes
from coursestats.resampling.bootstrap import bca_levels

_BATCH = 200  # samples that share one set of resampled positions


@inputs.plain_numbers
def mean_interval_coverage(
    samples: ArrayLike,
    mu: float,
    level: float = 0.95,
    repeats: int = 1000,
    *,
    rng: np.random.Generator,
) -> dict[str, float]:
    """The share of the samples, one to a row, whose "percentile", "BCa" and "t" intervals hold μ.

    An interval from Q(q₁) to Q(q₂) holds μ when the share of replicates below μ is between q₁ and
    q₂, so nothing needs sorting. That differs from `bootstrap` only in not interpolating.

    >>> import numpy as np
    >>> from coursestats import mean_interval_coverage
    >>> samples = [[4, 5, 6], [3, 5, 7], [14, 15, 16], [24, 25, 26]]  # two are far from 5
    >>> mean_interval_coverage(samples, mu=5, rng=np.random.default_rng(1))
    {'percentile': 0.5, 'BCa': 0.5, 't': 0.5}
    """
    rows = inputs.finite(samples, "samples")
    if rows.ndim != 2 or rows.size == 0 or (np.ptp(rows, axis=1) == 0).any():
        raise ValueError("pass one sample to a row, each with at least two different values")
    inputs.finite(mu, "mu")
    inputs.count(repeats, "repeats", least=100)
    n, means = rows.shape[1], rows.mean(axis=1)
    batches = [rows[start : start + _BATCH] for start in range(0, len(rows), _BATCH)]
    turns = list(batch_sizes(repeats, max(n, _BATCH), TURN))
    counts = [np.sum([_counts_below(part, mu, k, rng) for k in turns], axis=0) for part in batches]
    below_mu, up_to_mu, below_mean, up_to_mean = np.hstack(counts) / repeats
    z_hat = stats.norm.ppf((below_mean + up_to_mean) / 2)  # a tie counts as a half

    def coverage(low: ArrayLike, high: ArrayLike) -> float:
        return float(np.mean((up_to_mu > low) & (below_mu < high)))

    acceleration = stats.skew(rows, axis=1) / (6 * math.sqrt(n))  # the jackknife's, for a mean
    margins = t_critical(level, df=n - 1) * rows.std(axis=1, ddof=1) / math.sqrt(n)
    return {
        "percentile": coverage(*bca_levels(0, 0, level)),
        "BCa": coverage(*bca_levels(z_hat, acceleration, level)),
        "t": float(np.mean(np.abs(means - mu) <= margins)),
    }


def _counts_below(rows: Array, mu: float, repeats: int, rng: np.random.Generator) -> Array:
    """For each sample, how many resampled means are below and up to μ, and then its own mean."""
    n, means = rows.shape[1], rows.mean(axis=1, keepdims=True)
    picks = rng.integers(n, size=(repeats, n)) + n * np.arange(repeats)[:, None]
    times_drawn = np.bincount(picks.ravel(), minlength=picks.size).reshape(picks.shape)
    weights = np.ascontiguousarray((times_drawn.T - 1) / n)  # all 0 for a mere reordering
    errors = np.einsum("si,ib->sb", rows, weights)  # θ* − θ̂; `@` wastes time on threads here
    tie = 1e-13 * np.abs(rows).max(axis=1, keepdims=True)  # floating-point error
    limits = [limit + side for limit in (mu - means, 0) for side in (-tie, tie)]
    return np.array([np.count_nonzero(errors < limit, axis=1) for limit in limits])
