"""Week 6's explorer: the log-likelihood's slope at a candidate, and its bend at the peak."""

import numpy as np
from matplotlib.figure import Figure

from coursestats import BinomialSample
from figures_src import style
from figures_src.explorers.explorer import Control, Explorer
from figures_src.explorers.shapes import Axes, Curve, Dots, Label, Segments, Shape

FLOOR, CEILING = -10, 2
RUN = 0.12  # how far a tangent reaches to each side, if the panel has room


def _height(sample: BinomialSample, pi: float) -> float:
    return float(sample.log_kernel(pi) - sample.log_kernel(sample.mle))


def climb(sample: BinomialSample, candidate: float) -> Figure:
    """Starts at this sample. Each larger one doubles the last, so every count stays whole."""

    def observed(share: float, n: int) -> BinomialSample:
        return BinomialSample(round(share * n), n)

    def frame() -> list[Shape]:
        key, ticks = "Solid: log-likelihood. Dashed: parabola.", range(FLOOR, 1, 2)
        return [Axes("Proportion π", (0, 1), "ℓ(π) − ℓ(k/n)", (FLOOR, CEILING), key, y_ticks=ticks)]

    def hill(share: float, n: int) -> list[Shape]:
        data = observed(share, n)
        grid = np.linspace(*data.likelihood_interval(cutoff=np.exp(FLOOR)), 161)
        reach = data.se * np.sqrt(-2 * FLOOR)
        near = np.linspace(max(data.mle - reach, 0), min(data.mle + reach, 1), 81)
        parabola = -data.information(data.mle) * (near - data.mle) ** 2 / 2
        return [
            Curve(near, parabola, style.GUIDE, dashed=True),
            Curve(grid, np.log(data.relative(grid)), style.LIKELIHOOD),
        ]

    def tangent(pi: float, share: float, n: int) -> list[Shape]:
        data = observed(share, n)
        height, slope = _height(data, pi), float(data.score(pi))
        if height < FLOOR:
            side = "right" if pi < 0.5 else "left"
            return [Dots(pi, FLOOR, hollow=True), Label("off the scale", pi, FLOOR, side)]
        x = np.clip([pi - RUN, pi + RUN], 0, 1)
        if not np.isclose(pi, data.mle):
            left, right = sorted(pi + (edge - height) / slope for edge in (FLOOR, CEILING))
            x = np.clip(x, left, right)
        y = height + slope * (x - pi)
        return [Segments(x[0], y[0], x[1], y[1], style.INK, thickness=1.6), Dots(pi, height)]

    def score(pi: float, share: float, n: int) -> str:
        data = observed(share, n)
        if np.isclose(pi, data.mle):
            return f"At π = {pi:g} the score is 0: this is the peak."
        slope = float(data.score(pi))
        text, side = f"{slope:.4g}".replace("-", "−"), "right" if slope > 0 else "left"
        return f"At π = {pi:g} the score is {text}, so the peak lies to the {side}."

    def bend(share: float, n: int) -> str:
        data = observed(share, n)
        return (
            f"With {data.k} of {n}, the information at the peak is "
            f"{data.information(data.mle):.1f} and the estimated standard error is {data.se:.3f}."
        )

    shares = [k / sample.n for k in range(1, sample.n)]
    return Explorer(
        controls=[
            Control("pi", "Candidate π", [i / 40 for i in range(2, 39)], candidate),
            Control("n", "Sample size n", [sample.n * 2**i for i in range(6)], sample.n),
            Control("share", "Sample proportion k/n", shares, sample.mle),
        ],
        panels=[[frame, hill, tangent]],
        readout=[score, bend],
        height=3.3,
    ).figure()
