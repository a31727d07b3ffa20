"""When tests reject, and how often."""

from algebra import Point, Points, either_side
from algebra.sampling import SAMPLES
from coursestats import (
    BinomialSample,
    bonferroni,
    likelihood_ratio_test,
    normal_quantile,
    sample_mean,
    sample_sd,
    t_critical,
    t_interval,
    t_test,
    true_mean_se,
    z_critical,
    z_power,
    z_sample_size,
    z_test,
)

ALPHAS = 0.05, 0.2, 0.01


def rejects() -> Points:
    for x in SAMPLES:
        test = t_test(x)
        for alpha in (*either_side(test.p_value), test.p_value):
            yield {"p": test.p_value, "alpha": alpha, "value": test.rejects(alpha)}


def adjusted_rejects() -> Points:
    """Whether the first of M tests rejects, after Bonferroni's adjustment."""
    for p, M in (0.004, 4), (0.03, 7), (0.011, 20):
        adjusted = bonferroni([p] * M)[0]
        for alpha in either_side(adjusted):
            yield {"p": p, "M": M, "alpha": alpha, "value": bool(adjusted <= alpha)}


def large_sample_ratio() -> Points:
    for k, n, null in (380, 1000, 0.4), (900, 2000, 0.43), (1300, 2500, 0.545):
        sample, G = BinomialSample(k, n), likelihood_ratio_test(k, n, null).statistic
        yield {"G": G, "I": sample.information, "theta_hat": sample.mle, "theta_0": null}


def t_does_not_reject() -> Points:
    for x, alpha in zip(SAMPLES, ALPHAS, strict=True):
        low, high = t_interval(x, 1 - alpha)
        known = {"x_bar": sample_mean(x), "s": sample_sd(x), "n": len(x)}
        known["c"] = t_critical(1 - alpha, df=len(x) - 1)
        for mu_0 in (*either_side(low), *either_side(high)):
            yield known | {"mu_0": mu_0, "value": not t_test(x, mu_0).rejects(alpha)}


def z_statistic() -> Points:
    for x, mu_0, mu, sigma in zip(SAMPLES, (45, 1, -2), (50, 0.2, 3), (15, 0.7, 2.2), strict=True):
        yield {
            **{"X_bar": sample_mean(x), "mu_0": mu_0, "mu": mu, "delta": mu - mu_0},
            **{"SE": true_mean_se(sigma, len(x)), "Z": z_test(x, mu_0, sigma).statistic},
        }


def _z_rule(sides: tuple[str, ...], share: float) -> Points:
    """Whether a one-sided test on any of these sides rejects, with this share of α."""
    for alpha in ALPHAS:
        edge = z_critical(1 - share * alpha, "greater")
        for Z in (*either_side(edge), *either_side(-edge)):
            value = any(z_test([Z], 0, 1, side).rejects(share * alpha) for side in sides)
            yield {"Z": Z, "alpha": alpha, "z": normal_quantile, "value": value}


def rejects_high() -> Points:
    """The upper half of a two-sided test."""
    return _z_rule(("greater",), 1 / 2)


def rejects_one_sided() -> Points:
    return _z_rule(("greater",), 1)


def side_picked_late() -> Points:
    return _z_rule(("greater", "less"), 1)


def _plans() -> Points:
    for alpha, power, delta, sigma in zip(
        ALPHAS, (0.8, 0.95, 0.6), (2, 0.1, -0.5), (15, 0.7, 3), strict=True
    ):
        needed = z_sample_size(
            abs(delta), sigma, power, alpha / 2, "greater"
        )  # the far tail is left out
        point: Point = {"alpha": alpha, "beta": 1 - power, "delta": delta, "sigma": sigma}
        yield point | {"z": normal_quantile, "n": needed}


def nearer_tail() -> Points:
    """1 − β is the chance of rejecting on the effect's own side."""
    for point in _plans():
        power = z_power(
            point["n"], abs(point["delta"]), point["sigma"], point["alpha"] / 2, "greater"
        )
        yield point | {"beta": 1 - power}


def large_enough() -> Points:
    for point in _plans():
        yield point | {"value": True}
        yield point | {"n": point["n"] - 1, "value": False}
