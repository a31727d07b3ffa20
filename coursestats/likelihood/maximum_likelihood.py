"""What any log-likelihood of one parameter gives: its peak, its curvature and its intervals."""

import math
from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from scipy import optimize, special

from coursestats import inputs
from coursestats.results import Interval

LogLikelihood: TypeAlias = Callable[[float], float]


@inputs.plain_numbers
def maximise(log_likelihood: LogLikelihood, low: float, high: float) -> float:
    """The value from `low` to `high`, ends included, at which the log-likelihood is highest.

    A grid finds the highest hill, and a search then climbs it. A hill narrower than the grid's
    spacing can be missed when there are others, so plot the curve too.

    >>> import numpy as np
    >>> from coursestats import maximise
    >>> round(maximise(lambda pi: 2 * np.log(pi) + 3 * np.log(1 - pi), 0, 1), 4)  # 2 in 5
    0.4
    """
    inputs.finite([low, high], "the range")
    if low >= high:
        raise ValueError(f"pass low < high; got {low} and {high}")
    grid = np.linspace(low, high, 201)
    heights = np.array([_height(log_likelihood, theta) for theta in grid])
    best = int(np.argmax(heights))
    if not np.isfinite(heights[best]):
        raise ValueError("pass a range in which the log-likelihood is defined and has a peak")
    left, right = grid[max(best - 1, 0)], grid[min(best + 1, len(grid) - 1)]
    with np.errstate(invalid="ignore"):  # the search may subtract one infinite height from another
        found = optimize.minimize_scalar(
            lambda theta: -_height(log_likelihood, theta),
            bounds=(left, right),
            options={"xatol": 1e-12 * (right - left)},
        )
    return float(found.x if -found.fun > heights[best] else grid[best])


@inputs.plain_numbers
def observed_information(log_likelihood: LogLikelihood, mle: float, step: float) -> float:
    """−ℓ″(θ̂) ≈ (2 ℓ(θ̂) − ℓ(θ̂ − h) − ℓ(θ̂ + h)) / h².

    A good step h is about a hundredth of the standard error.

    >>> from coursestats.likelihood.maximum_likelihood import observed_information
    >>> round(observed_information(lambda mu: -2 * (mu - 3) ** 2, mle=3, step=0.01), 4)
    4.0
    """
    inputs.finite(mle, "mle")
    inputs.positive(step, "step")
    fall = 2 * log_likelihood(mle) - log_likelihood(mle - step) - log_likelihood(mle + step)
    if not 0 < fall < math.inf:
        raise ValueError("pass a peak as mle, and a step that stays among the possible values")
    return float(fall / step**2)


@inputs.plain_numbers
def information_se(information: float) -> float:
    """1 / √I: the approximate standard error of a maximum likelihood estimate.

    >>> from coursestats import information_se
    >>> information_se(25)
    0.2
    """
    return 1 / math.sqrt(inputs.positive(information, "information"))


@inputs.plain_numbers
def likelihood_cutoff(level: float | None = None, cutoff: float | None = None) -> float:
    """The relative likelihood r at the ends of a likelihood interval.

    That is `cutoff` if it is given. Otherwise r = exp(−z² / 2), which in large samples gives
    coverage near `level` (0.95 unless given).

    >>> from coursestats import likelihood_cutoff
    >>> likelihood_cutoff(0.95)  # exp(−1.95996² / 2)
    0.1465...
    """
    if cutoff is None:
        z = -special.ndtri((1 - inputs.level(0.95 if level is None else level)) / 2)
        return math.exp(-(z**2) / 2)
    if level is not None:
        raise ValueError("pass a level or a cutoff, not both")
    if not 0 < cutoff <= 1:
        raise ValueError(f"cutoff must be above 0 and at most 1 (pass 1/8, not 8); got {cutoff!r}")
    return cutoff


@inputs.plain_numbers
def likelihood_interval(
    log_likelihood: LogLikelihood,
    mle: float,
    level: float | None = None,
    *,
    cutoff: float | None = None,
    bounds: tuple[float, float] = (-math.inf, math.inf),
) -> Interval:
    """Every θ within `bounds` that has ℓ(θ) ≥ ℓ(θ̂) + log r, for a likelihood with one peak.

    `likelihood_cutoff` turns `level` or `cutoff` into r.

    >>> from coursestats.likelihood.maximum_likelihood import likelihood_interval
    >>> likelihood_interval(lambda mu: -((mu - 3) ** 2), mle=3, cutoff=1 / 8)  # 3 ± √(log 8)
    Interval(low=1.5579..., high=4.4420...)
    """
    if not bounds[0] <= inputs.finite(mle, "mle") <= bounds[1]:
        raise ValueError(f"pass bounds that contain the mle; got {bounds} and {mle}")
    height = log_likelihood(mle) + math.log(likelihood_cutoff(level, cutoff))
    if not math.isfinite(height):
        raise ValueError(f"pass an mle at which the log-likelihood is finite; got {mle}")

    def excess(theta: float) -> float:
        return max(_height(log_likelihood, theta) - height, -1000)  # a root search cannot use −∞

    return Interval(_end(excess, mle, bounds[0]), _end(excess, mle, bounds[1]))


def _height(log_likelihood: LogLikelihood, theta: float) -> float:
    """ℓ(θ), or −∞ where NumPy makes it NaN, as it does for the log of a negative number."""
    with np.errstate(divide="ignore", invalid="ignore"):
        height = float(log_likelihood(np.float64(theta)))
    return -math.inf if math.isnan(height) else height


def _end(excess: Callable[[float], float], mle: float, bound: float) -> float:
    """Walk from the peak towards a bound in doubling steps, and find where `excess` reaches 0."""
    inside, step = mle, abs(mle) or 1.0
    while inside != bound:
        outside = min(inside + step, bound) if bound > mle else max(inside - step, bound)
        if math.isfinite(outside) and excess(outside) < 0:
            return float(optimize.brentq(excess, inside, outside, xtol=1e-300, maxiter=5000))
        inside, step = outside, 2 * step
    return float(bound)
