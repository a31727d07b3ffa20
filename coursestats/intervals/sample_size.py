"""Plan a sample so that its confidence interval is narrow enough."""

import math

from coursestats import inputs
from coursestats.distributions import z_critical


@inputs.plain_numbers
def margin_of_error(n: int, sigma: float, level: float = 0.95) -> float:
    """ME = z_{1 − α/2} σ / √n: half the width of the z interval.

    >>> from coursestats import margin_of_error
    >>> margin_of_error(n=100, sigma=15)  # 1.95996 × 1.5
    2.9399...
    """
    inputs.count(n, "n", least=1)
    inputs.positive(sigma, "sigma")
    return z_critical(level) * sigma / math.sqrt(n)


@inputs.plain_numbers
def sample_size_for_mean(margin: float, sigma: float, level: float = 0.95) -> int:
    """⌈(z_{1 − α/2} σ / ME)²⌉: the smallest n whose z interval has at most this margin.

    >>> from coursestats import sample_size_for_mean
    >>> sample_size_for_mean(margin=3, sigma=15)  # (1.96 × 5)² = 96.04
    97
    """
    inputs.positive(margin, "margin")
    inputs.positive(sigma, "sigma")
    n = (z_critical(level) * sigma / margin) ** 2
    return math.ceil(n * (1 - 1e-14))  # so that rounding error cannot turn 36 into 37


@inputs.plain_numbers
def sample_size_for_proportion(margin: float, pi: float = 0.5, level: float = 0.95) -> int:
    """⌈π(1 − π)(z_{1 − α/2} / ME)²⌉, for a guess at π. The guess 0.5 asks for the most.

    >>> from coursestats import sample_size_for_proportion
    >>> sample_size_for_proportion(margin=0.03)  # 0.25 × (1.96 / 0.03)² = 1067.1
    1068
    """
    if inputs.positive(margin, "margin") >= 1:
        raise ValueError(f"margin must be below 1 (pass 0.03 for 3 points); got {margin!r}")
    if inputs.proportion(pi) in (0, 1):
        raise ValueError("pi must be strictly between 0 and 1; pass 0.5 if you have no guess")
    return sample_size_for_mean(margin, math.sqrt(pi * (1 - pi)), level)
