"""Week 5's explorer: probability bars and the likelihood curve, linked."""

from functools import cache

import numpy as np
from matplotlib.figure import Figure

from coursestats import BinomialSample, binomial_probability, strength
from figures_src import style
from figures_src.explorers.explorer import Control, Explorer
from figures_src.explorers.shapes import Axes, Bars, Curve, Dots, Label, Segments, Shape

GRID = np.linspace(0, 1, 101)
SCALE = (0, 1.05)


@cache
def _chance(k: int, n: int, pi: float) -> float:
    return float(binomial_probability(k, n, pi))


def _written(chance: float) -> str:
    return "below 0.0001" if chance < 0.0001 else f"{chance:.4f}"


def two_directions(sample: BinomialSample, first: float, second: float) -> Figure:
    """Starts at this sample, with `first` as π and `second` as its rival."""

    def bars(pi: float, n: int) -> list[Shape]:
        counts = range(n + 1)
        ticks = counts if n < 8 else counts[:: n // 2]
        return [
            Axes("Count k", (-0.7, n + 0.7), "P(K = k | π)", SCALE, "Probability", ticks),
            Bars(counts, [_chance(k, n, pi) for k in counts], width=0.72),
        ]

    def observed_bar(pi: float, k: int, n: int) -> list[Shape]:
        height = _chance(k, n, pi)
        return [
            Segments(k, height, n + 1, height, dashed=True),
            Bars(k, height, width=0.72, outlined=True),
        ]

    def curve(k: int, n: int) -> list[Shape]:
        return [
            Axes("Proportion π", (0, 1), "", SCALE, "Full likelihood", x_ticks=(0, 0.5, 1)),
            Curve(GRID, BinomialSample(k, n).likelihood(GRID), style.LIKELIHOOD),
        ]

    def rival_dot(rival: float, k: int, n: int) -> list[Shape]:
        return [Dots(rival, _chance(k, n, rival), hollow=True)]

    def shared_dot(pi: float, k: int, n: int) -> list[Shape]:
        height = _chance(k, n, pi)
        side = "right" if pi < 0.25 else "left" if pi > 0.75 else "above"
        return [
            Segments(0, height, pi, height, dashed=True),
            Dots(pi, height),
            Label(_written(height), pi, height, side),
        ]

    def shared_value(pi: float, k: int, n: int) -> str:
        return f"If π = {pi:g}, the probability of {k} in {n} is {_written(_chance(k, n, pi))}."

    def ratio(pi: float, rival: float, k: int, n: int) -> str:
        """The better candidate goes on top."""
        if np.isclose(_chance(k, n, pi) / _chance(k, n, rival), 1):
            return f"L({pi:g}) / L({rival:g}) = 1: the data favour neither."
        worse, better = sorted([pi, rival], key=lambda candidate: _chance(k, n, candidate))
        value = _chance(k, n, better) / _chance(k, n, worse)
        size = f"= {value:.5g}" if value < 1000 else f"= {value:,.0f}"
        size = "is over a million" if value > 1e6 else size
        return f"L({better:g}) / L({worse:g}) {size}: {strength(value)} evidence for {better:g}."

    sizes = sorted({2, 3, 20, sample.n, 2 * sample.n})
    return Explorer(
        controls=[
            Control("pi", "Candidate π", [i / 20 for i in range(1, 20)], first),
            Control("k", "Count k", range(max(sizes) + 1), sample.k, at_most="n"),
            Control("n", "Sample size n", sizes, sample.n),
            Control("rival", "Second candidate", [i / 10 for i in range(1, 10)], second),
        ],
        panels=[[bars, observed_bar], [curve, rival_dot, shared_dot]],
        readout=[shared_value, ratio],
        columns=2,
        height=3.2,
    ).figure()
