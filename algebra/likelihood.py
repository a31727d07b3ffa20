"""Likelihoods, their slopes and their peaks. An argument with no value is tried at several."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import lgamma, log, pi, sqrt

from algebra import Point, Points, chance, either_side
from coursestats import (
    MODERATE_RATIO,
    BinomialSample,
    ExponentialSample,
    NormalSample,
    PoissonSample,
    UniformSample,
    binomial_probability,
    maximise,
    misleading_probability,
    normal_mle_sd,
    poisson_probability,
    sample_mean,
)

COUNTS = BinomialSample(3, 7), BinomialSample(8, 11), BinomialSample(1, 4)
MEASURES = ([52.0, 46.0, 58.0], 15.0), ([1.3, 0.4], 0.7), ([3.0, 9.0, 4.0, 7.5], 2.2)
EVENTS = [1, 4, 2], [3, 1], [2, 7, 1, 1, 5]
CUTOFFS = 0.125, 0.3, 0.04


def _less(function: Callable[[float], float], constant: float) -> Callable[[float], float]:
    return lambda theta: function(theta) - constant


def binomial() -> Points:
    """L is the kernel, and P the probability of the data."""
    for sample in COUNTS:
        yield {
            **{"k": sample.k, "n": sample.n, "theta_hat": sample.mle},
            **{"L": sample.kernel, "ell": sample.log_kernel, "R": sample.relative},
            **{"U": sample.score, "I": sample.information},
            "P": lambda _, theta, sample=sample: binomial_probability(sample.k, sample.n, theta),
        }


def binomial_peak() -> Points:
    for sample in COUNTS:
        yield {"k": sample.k, "n": sample.n, "pi": sample.mle}


def misled() -> Points:
    """With so few trials, only counts that barely reach the ratio mislead: the bound is close."""
    for n, truth, rival in (3, 0.48, 0.98), (1, 0.11, 0.95), (2, 0.33, 0.97):
        ratios = [BinomialSample(k, n).ratio(rival, truth) for k in range(n + 1)]
        counts = [k for k, ratio in enumerate(ratios) if ratio >= MODERATE_RATIO]
        under = {
            "truth": misleading_probability(n, truth, rival),
            "rival": sum(binomial_probability(k, n, rival) for k in counts),
        }
        yield {"P": lambda _, assumed, under=under: under[assumed]}


def near_the_peak() -> Points:
    """The log-likelihood is put at 0.4 at its peak, so that the drop is a large part of it."""
    for k, n, distance in (380, 1000, 1.4), (900, 2000, -1.7), (1300, 2500, 2.0):
        sample = BinomialSample(k, n)
        theta = sample.mle + distance * sample.se
        yield {
            "ell": _less(sample.log_kernel, sample.log_kernel(sample.mle) - 0.4),
            **{"theta_hat": sample.mle, "theta": theta, "theta_0": theta, "SE_hat": sample.se},
        }


def interval_end() -> Points:
    for point, sample, r in zip(binomial(), COUNTS, CUTOFFS, strict=True):
        yield point | {"r": r, "theta": sample.likelihood_interval(cutoff=r).high}


def supported() -> Points:
    """Whether the likelihood interval contains θ."""
    for point, sample, r in zip(binomial(), COUNTS, CUTOFFS, strict=True):
        interval = sample.likelihood_interval(cutoff=r)
        for theta in (*either_side(interval.low), *either_side(interval.high)):
            yield point | {"r": r, "theta": theta, "value": interval.contains(theta)}


def no_successes() -> Points:
    for n, r in zip((20, 3, 7), CUTOFFS, strict=True):
        yield {"n": n, "r": r, "pi": BinomialSample(0, n).likelihood_interval(cutoff=r).high}


def _data(x: list[float] | list[int]) -> Point:
    return {"x": x, "n": len(x), "x_bar": sample_mean(x)}


def normal() -> Points:
    """With σ known, and the density's constant factor dropped."""
    for x, sigma in MEASURES:
        sample = NormalSample(x, sigma)
        ell = _less(sample.log_likelihood, -len(x) * log(sigma * sqrt(2 * pi)))
        yield _data(x) | {
            "mu": 1.3 * x[0],
            "sigma": sigma,
            "SE": sample.se,
            "ell": ell,
            "U": sample.score,
        }


def normal_relative() -> Points:
    for point, (x, sigma) in zip(normal(), MEASURES, strict=True):
        yield point | {"R": NormalSample(x, sigma).relative}


def normal_end() -> Points:
    """μ is an end of the likelihood interval."""
    for point, (x, sigma), r in zip(normal(), MEASURES, CUTOFFS, strict=True):
        yield point | {"r": r, "mu": NormalSample(x, sigma).likelihood_interval(cutoff=r).low}


def _with_spread(x: list[float], mu: float, sigma: float) -> float:
    return float(NormalSample(x, sigma).log_likelihood(mu)) + len(x) * log(sqrt(2 * pi))


def unknown_spread() -> Points:
    for x, sigma in MEASURES:
        yield _data(x) | {"sigma": sigma, "ell": partial(_with_spread, x)}


def spread_slope() -> Points:
    """The slope in σ, at μ = x̄."""
    for point in unknown_spread():
        step = 1e-5 * point["sigma"]
        low, high = (point["ell"](point["x_bar"], point["sigma"] + h) for h in (-step, step))
        yield point | {"value": (high - low) / (2 * step)}


def spread_peak() -> Points:
    for x, _ in MEASURES:
        yield _data(x) | {"sigma": normal_mle_sd(x)}


def poisson() -> Points:
    for x in EVENTS:
        sample = PoissonSample(x)
        yield _data(x) | {"ell": sample.log_kernel, "U": sample.score, "I": sample.information}


def exponential() -> Points:
    for x, _ in MEASURES:
        sample = ExponentialSample(x)
        functions = {"ell": sample.log_likelihood, "U": sample.score, "I": sample.information}
        yield _data(x) | functions


def mean_wait() -> Points:
    for x, _ in MEASURES:
        yield {"mu": sample_mean(x), "lambda_": ExponentialSample(x).mle}


def _given_reported(x: list[int], rate: float) -> float:
    seen = 1 - poisson_probability(0, rate)
    return sum(log(poisson_probability(count, rate) / seen) + lgamma(count + 1) for count in x)


def _slope(function: Callable[[float], float], at: float) -> float:
    return (function(at * (1 + 1e-5)) - function(at * (1 - 1e-5))) / (2e-5 * at)


def zeros_unreported() -> Points:
    """Poisson counts, of which only those above zero are seen."""
    for x in EVENTS:
        ell = partial(_given_reported, x)
        yield _data(x) | {"ell": ell, "U": partial(_slope, ell)}


def zeros_unreported_peak() -> Points:
    for point in zeros_unreported():
        yield point | {"lambda_": maximise(point["ell"], 0.01, 20)}


def maximum() -> Points:
    """The largest of n uniform waits, on a fine grid of its values."""
    for n, theta in (2, 7.0), (5, 0.6), (3, 12.0):
        edges = [theta * i / 2000 for i in range(2001)]
        # n waits are all below x with probability (x/θ)ⁿ, which is the likelihood ratio of θ to x.
        below = [UniformSample([x] * n).relative(theta) if x else 0 for x in edges]
        middles = [{"theta_hat": (a + b) / 2} for a, b in pairwise(edges)]
        weights = [b - a for a, b in pairwise(below)]
        yield chance.chances(middles, weights) | {"n": n, "theta": theta}


def maximum_tail() -> Points:
    """x is the value that the largest wait falls below with probability α."""
    for n, x, theta in (2, 3.0, 7.0), (5, 0.4, 0.6), (20, 9.6, 12.0):
        yield {"n": n, "x": x, "theta": theta, "alpha": UniformSample([x] * n).relative(theta)}
