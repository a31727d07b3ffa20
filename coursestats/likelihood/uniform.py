"""The Uniform(0, θ) model, whose likelihood peaks at a jump, where calculus cannot find it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from coursestats import inputs
from coursestats.inputs import Values


@dataclass(frozen=True)
class UniformSample:
    """Independent measurements x, spread evenly from 0 to an unknown θ, both ends included.

    >>> from coursestats import UniformSample
    >>> UniformSample([2, 7, 5]).mle
    7.0
    """

    x: ArrayLike

    def __post_init__(self) -> None:
        object.__setattr__(self, "x", inputs.kept_sample(self.x))
        if inputs.sample(self.x).min() < 0 or self.mle == 0:
            raise ValueError("x lies from 0 to theta, so pass numbers of 0 or more, not all 0")

    @property
    def mle(self) -> float:
        """The largest observation: the smallest θ that could have produced the data."""
        return float(inputs.sample(self.x).max())

    def log_likelihood(self, theta: ArrayLike) -> Values:
        """−n log θ if θ is at least the largest observation, and otherwise −∞.

        >>> from coursestats import UniformSample
        >>> print(UniformSample([2, 7, 5]).log_likelihood(10))  # −3 log 10
        -6.9077...
        """
        theta = inputs.positive(theta, "theta")
        return -np.size(self.x) * np.log(theta) + np.where(theta >= self.mle, 0, -np.inf)

    def likelihood(self, theta: ArrayLike) -> Values:
        """1 / θⁿ if θ is at least the largest observation, and otherwise 0.

        >>> from coursestats import UniformSample
        >>> print(UniformSample([2, 7, 5]).likelihood([6, 10]))
        [0.    0.001]
        """
        with np.errstate(over="ignore"):  # a density too large for a float is infinite
            return np.exp(self.log_likelihood(theta))

    def relative(self, theta: ArrayLike) -> Values:
        """L(θ) / L(θ̂): the likelihood as a fraction of its peak.

        >>> from coursestats import UniformSample
        >>> print(round(UniformSample([2, 7, 5]).relative(10), 4))  # 0.7³
        0.343
        """
        return np.exp(self.log_likelihood(theta) - self.log_likelihood(self.mle))
