"""What goes wrong when significance decides when to stop."""

import math

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from coursestats import inputs
from coursestats.distributions import normal_quantile, tail_area
from coursestats.inputs import Array

MOST_LOOKS = 200


@inputs.plain_numbers
def peeking_error_rate(
    sizes: ArrayLike, alpha: float = 0.05, repeats: int = 10_000, *, rng: np.random.Generator
) -> float:
    """The share of simulated studies of a true null in which any look gives |z| ≥ z_{1 − α/2}.

    `sizes` holds the sample sizes at which the growing sample is tested, such as [10, 20, 30].

    >>> import numpy as np
    >>> from coursestats.significance.peeking import peeking_error_rate
    >>> rate = peeking_error_rate([10, 20], repeats=400_000, rng=np.random.default_rng(1))
    >>> round(rate, 2)  # the exact value is 0.083
    0.08
    """
    sizes = inputs.listed(sizes, "sizes")
    batches = np.diff(sizes, prepend=0)
    if (batches <= 0).any() or (sizes % 1).any():
        raise ValueError("sizes must be whole numbers that increase, such as [10, 20, 30]")
    c = -normal_quantile(tail_area(alpha))
    totals = np.zeros(inputs.count(repeats, "repeats", least=1))
    rejected = np.zeros(repeats, dtype=bool)
    for n, batch in zip(sizes, batches, strict=True):
        totals += rng.normal(0, math.sqrt(batch), repeats)  # a sum of standard Normal values
        rejected |= np.abs(totals) / math.sqrt(n) >= c
    return float(rejected.mean())


@inputs.plain_numbers
def peeking_error_curve(looks: int, alpha: float = 0.05) -> Array:
    """The chance that a two-sided z test has rejected a true null by each of its `looks` looks.

    A look follows each batch of data, and the batches are of equal size. Each batch adds a standard
    Normal step to a total. Numerical integration follows the totals that have not yet rejected.

    >>> from coursestats import peeking_error_curve
    >>> print(peeking_error_curve(looks=2).round(4))  # by R's integrate
    [0.05   0.0831]
    """
    if inputs.count(looks, "looks", least=1) > MOST_LOOKS:
        raise ValueError(f"pass looks <= {MOST_LOOKS}, or simulate with peeking_error_rate")
    c = -normal_quantile(tail_area(alpha))
    nodes, weights = np.polynomial.legendre.leggauss(20 + math.ceil(4 * c * math.sqrt(looks)))
    totals, chances, stopped = np.zeros(1), np.ones(1), []
    for limit in c * np.sqrt(np.arange(1, looks + 1)):
        stopped.append(chances @ (stats.norm.sf(limit - totals) + stats.norm.sf(limit + totals)))
        density = stats.norm.pdf(limit * nodes[:, None] - totals) @ chances
        totals, chances = limit * nodes, limit * weights * density
    return np.cumsum(stopped)
