"""Week 13's explorer: four intervals for the same count."""

from collections.abc import Mapping
from functools import cache

import numpy as np
from matplotlib.figure import Figure

from coursestats import Beta, BinomialSample, Interval, interval_methods
from figures_src import style
from figures_src.explorers.explorer import Control, Explorer
from figures_src.explorers.shapes import Axes, Dots, Label, Segments, Shape
from figures_src.frameworks import interval_colour, prior_name

SIZES = (5, 10, 20, 50, 100)
ROWS = {"Wilson": 5, "Likelihood": 4, "Bootstrap": 3, "Credible": 2, "Prior": 1}


def _row(name: str, ends: Interval) -> list[Shape]:
    """An interval, with its ends written above it."""
    y, colour = ROWS[name], interval_colour(name)
    return [
        Segments(ends.low, y, ends.high, y, colour, thickness=2.6),
        Dots(ends, [y, y], colour, size=5),
        Label(f"{ends.low:.3f} to {ends.high:.3f}", np.clip(np.mean(ends), 0.2, 0.8), y),
    ]


def four_answers(
    sample: BinomialSample, priors: Mapping[str, Beta], start: str, level: float
) -> Figure:
    """Starts at this sample, with the prior named `start`."""
    named = {prior_name(name, prior): prior for name, prior in priors.items()}
    methods = interval_methods(priors[start])

    @cache
    def without_prior(k: int, n: int) -> dict[str, Interval]:
        return {name: method(k, n, level) for name, method in methods.items() if name != "Credible"}

    @cache
    def credible(k: int, n: int, prior: str) -> Interval:
        posterior = named[prior].update(k, n)
        if min(posterior.a, posterior.b) <= 1:  # equal tails would cut off a peak at 0 or 1
            return posterior.hpd_interval(level)
        return posterior.credible_interval(level)

    def frame() -> list[Shape]:
        rows = {float(y): name for name, y in ROWS.items()}
        ticks = [i / 5 for i in range(6)]
        return [Axes("Proportion π", (-0.03, 1.03), "", (0.4, 5.8), "", ticks, rows)]

    def data_rows(k: int, n: int) -> list[Shape]:
        return [shape for name, ends in without_prior(k, n).items() for shape in _row(name, ends)]

    def credible_row(k: int, n: int, prior: str) -> list[Shape]:
        return _row("Credible", credible(k, n, prior))

    def prior_row(prior: str) -> list[Shape]:
        low, high = named[prior].credible_interval(level)
        y = ROWS["Prior"]
        return [Segments(low, y, high, y, style.BELIEF, dashed=True, thickness=2)]

    def estimates(k: int, n: int) -> list[Shape]:
        rows = [y for name, y in ROWS.items() if name != "Prior"]
        return [Dots([k / n] * len(rows), rows, hollow=True)]

    def share(k: int, n: int) -> str:
        return f"The sample proportion is {k / n:g}."

    def gaps(k: int, n: int, prior: str) -> str:
        low, high = np.ptp([*without_prior(k, n).values(), credible(k, n, prior)], axis=0)
        return f"The four lower ends differ by up to {low:.3f}, and the upper ends by {high:.3f}."

    sizes = sorted({*SIZES, sample.n})
    return Explorer(
        controls=[
            Control("k", "Count k", range(max(sizes) + 1), sample.k, at_most="n"),
            Control("n", "Sample size n", sizes, sample.n),
            Control("prior", "Prior", list(named), prior_name(start, priors[start])),
        ],
        panels=[[frame, prior_row, data_rows, credible_row, estimates]],
        readout=[share, gaps],
        height=3.4,
    ).figure()
