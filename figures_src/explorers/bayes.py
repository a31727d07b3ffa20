"""Week 12's explorer: from prior to posterior as the sample grows."""

from functools import cache

import numpy as np
from matplotlib.figure import Figure

from coursestats import Beta, BinomialSample, Interval
from coursestats.inputs import Array
from figures_src import style
from figures_src.explorers.explorer import Control, Explorer
from figures_src.explorers.shapes import Area, Axes, Curve, Label, Segments, Shape

SHAPES = (1, 2, 3, 7, 12, 20)
SIZES = (0, 5, 10, 20, 50, 100, 200, 500)
TOP = 21  # the tallest curve reaches 20


def _heights(belief: Beta) -> tuple[Array, Array]:
    """The density within five SDs of the mean, so that a narrow curve needs no more points."""
    reach = 5 * belief.sd
    grid = np.linspace(max(0, belief.mean - reach), min(1, belief.mean + reach), 61)
    return grid, np.asarray(belief.density(grid))


def prior_to_posterior(start: Beta, sample: BinomialSample, level: float) -> Figure:
    """Starts at this prior and sample. Other sizes keep its proportion, to the nearest count."""

    def count(n: int) -> int:
        return round(n * sample.mle)

    @cache
    def updated(a: float, b: float, n: int) -> tuple[Beta, Interval]:
        belief = Beta(a, b).update(count(n), n) if n else Beta(a, b)
        return belief, belief.credible_interval(level)

    def frame() -> list[Shape]:
        key = TOP - 1.3
        return [
            Axes("Proportion π", (0, 1), "Density", (0, TOP), y_ticks=(0, 5, 10, 15, 20)),
            Segments(0.6, key, 0.67, key, style.BELIEF, dashed=True, thickness=2.2),
            Label("prior", 0.67, key - 1.2, "right"),
            Segments(0.61, key - 2.4, 0.66, key - 2.4, style.LIKELIHOOD_FILL, thickness=8),
            Label("likelihood", 0.67, key - 3.6, "right"),
            Segments(0.6, key - 4.8, 0.67, key - 4.8, style.BELIEF, thickness=2.2),
            Label("posterior", 0.67, key - 6, "right"),
        ]

    def likelihood(n: int) -> list[Shape]:
        rescaled = _heights(updated(1, 1, n)[0])  # a flat prior only rescales it
        return [Area(*rescaled, style.LIKELIHOOD_FILL)]

    def prior(a: float, b: float) -> list[Shape]:
        return [Curve(*_heights(Beta(a, b)), style.BELIEF, dashed=True)]

    def posterior(a: float, b: float, n: int) -> list[Shape]:
        return [Curve(*_heights(updated(a, b, n)[0]), style.BELIEF)]

    def update(a: float, b: float, n: int) -> str:
        if not n:
            return f"With no data, the posterior is the prior, Beta({a:g}, {b:g})."
        after = updated(a, b, n)[0]
        return (
            f"With {count(n)} users in {n}, Beta({a:g}, {b:g}) becomes "
            f"Beta({after.a:g}, {after.b:g}); the data's weight is {n / (a + b + n):.3f}."
        )

    def summary(a: float, b: float, n: int) -> str:
        after, (low, high) = updated(a, b, n)
        return (
            f"The mean goes from {Beta(a, b).mean:.3f} to {after.mean:.3f}, "
            f"with {level:.0%} credible interval ({low:.3f}, {high:.3f})."
        )

    return Explorer(
        controls=[
            Control("n", "Sample size n", SIZES, sample.n),
            Control("a", "Prior shape a", SHAPES, start.a),
            Control("b", "Prior shape b", SHAPES, start.b),
        ],
        panels=[[frame, likelihood, prior, posterior]],
        readout=[update, summary],
        height=3.4,
    ).figure()
