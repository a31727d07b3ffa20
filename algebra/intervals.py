"""Confidence intervals, and the pivots behind them."""

from algebra import Points, either_side
from algebra.sampling import SAMPLES
from coursestats import (
    estimate_test,
    margin_of_error,
    normal_mle_sd,
    normal_quantile,
    sample_mean,
    sample_sd,
    t_test,
    wald_interval,
    wilson_interval,
    z_critical,
    z_interval,
)

LEVELS = 0.95, 0.8, 0.99


def critical_value() -> Points:
    for level in LEVELS:
        yield {"alpha": 1 - level, "c": z_critical(level), "z": normal_quantile}


def z_catches() -> Points:
    """Whether the z interval contains μ."""
    for x, level, sigma in zip(SAMPLES, LEVELS, (15, 0.7, 2.2), strict=True):
        interval = z_interval(x, sigma, level)
        known = {"X_bar": sample_mean(x), "sigma": sigma, "n": len(x), "c": z_critical(level)}
        for mu in (*either_side(interval.low), *either_side(interval.high)):
            yield known | {"mu": mu, "value": interval.contains(mu)}


def t_pivot() -> Points:
    for x, mu in zip(SAMPLES, (48, -0.3, 2), strict=True):
        summaries = {"X_bar": sample_mean(x), "S": sample_sd(x), "n": len(x)}
        yield summaries | {"mu": mu, "value": t_test(x, mu).statistic}


def any_pivot() -> Points:
    """In symbols, and in words."""
    for estimate, se, null in (49.8, 2.5, 45), (0.38, 0.05, 0.5), (-7.3, 3.2, 1):
        yield {
            **{"theta_hat": estimate, "SE_hat": se, "theta": null},
            **{"estimate": estimate, "standard_error": se, "null_value": null},
            "value": estimate_test(estimate, se, null=null).statistic,
        }


def wald() -> Points:
    for (k, n), level in zip([(38, 100), (7, 11), (4, 13)], LEVELS, strict=True):
        yield {"pi_hat": k / n, "n": n, "c": z_critical(level), "CI": wald_interval(k, n, level)}


def wilson_ends() -> Points:
    for (k, n), level in zip([(38, 100), (7, 11), (4, 13)], LEVELS, strict=True):
        known = {"k": k, "n": n, "alpha": 1 - level, "z": normal_quantile}
        yield from (known | {"pi": end} for end in wilson_interval(k, n, level))


def zeros_and_ones() -> Points:
    """A whole population, so that σ has divisor N."""
    for ones, zeros in (2, 5), (8, 3), (1, 9):
        members = [1] * ones + [0] * zeros
        yield {"pi": sample_mean(members), "sigma": normal_mle_sd(members)}


def margin_is_met() -> Points:
    for n, sigma, level in zip((36, 5, 200), (15, 0.7, 2.2), LEVELS, strict=True):
        margin = margin_of_error(n, sigma, level)
        known = {"n": n, "sigma": sigma, "alpha": 1 - level, "z": normal_quantile}
        yield from (known | {"ME": ME, "value": margin <= ME} for ME in either_side(margin))
