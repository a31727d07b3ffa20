"""Week 3's explorer: as one sample grows, its SD settles and its mean's SE shrinks."""

import numpy as np
from matplotlib.figure import Figure
from numpy.random import Generator

from coursestats import Summary, mean_se, true_mean_se
from coursestats.inputs import Array
from figures_src import style
from figures_src.explorers.explorer import Control, Explorer
from figures_src.explorers.shapes import Axes, Bars, Curve, Dots, Label, Segments, Shape

SIZES = (4, 6, 9, 12, 16, 25, 36, 50, 64, 100, 144, 200, 256, 400, 576, 800, 1024)
RUNS = range(1, 7)
BINS = 32


def growing_sample(mu: float, sigma: float, start: int, rng: Generator) -> Figure:
    """Normal visits, starting at `start` of them. The σ slider goes down from `sigma`."""
    sizes = sorted({*SIZES, start})
    places = np.log(sizes)
    draws = {run: rng.standard_normal(sizes[-1]) for run in RUNS}
    edges = np.linspace(mu - 3.2 * sigma, mu + 3.2 * sigma, BINS + 1)
    highest = sigma * max(1, *(Summary.of(z[:n]).sd for z in draws.values() for n in sizes))

    def visits(n: int, spread: float, run: int) -> Array:
        return mu + spread * draws[run][:n]

    def visit_axes() -> list[Shape]:
        return [Axes("Visit length (minutes)", (edges[0], edges[-1]), "", (0, 1.85), y_ticks=())]

    def histogram(n: int, spread: float, run: int) -> list[Shape]:
        x = visits(n, spread, run)
        sample = Summary.of(x)
        counts, _ = np.histogram(x, edges)
        centres, width = (edges[1:] + edges[:-1]) / 2, edges[1] - edges[0]
        shapes: list[Shape] = [Bars(centres, counts / counts.max(), width, style.DATA_FILL)]
        bars = [("SD", sample.sd, 1.6, style.INK), ("SE", mean_se(x), 1.22, style.LIKELIHOOD)]
        for name, reach, y, colour in bars:
            low, high = sample.mean - reach, sample.mean + reach
            shapes += [
                Segments(low, y, high, y, colour, thickness=2.5),
                Label(f"± {name}", high, y - 0.17, "right"),
            ]
        return shapes

    def size_axes() -> list[Shape]:
        ticks = {float(np.log(n)): f"{n:,}" for n in (4, 16, 64, 256, 1024)}
        limits = (places[0] - 0.1, places[-1] + 0.7)
        return [Axes("Sample size n (log scale)", limits, "Minutes", (0, 1.1 * highest), "", ticks)]

    def paths(spread: float, run: int) -> list[Shape]:
        samples = [Summary.of(visits(n, spread, run)) for n in sizes]
        true = [true_mean_se(spread, n) for n in sizes]
        return [
            Curve(places[[0, -1]], [spread, spread], style.TRUTH, dashed=True),
            Curve(places, true, style.TRUTH, dashed=True),
            Curve(places, [sample.sd for sample in samples], style.INK),
            Curve(places, [mean_se(sample) for sample in samples], style.LIKELIHOOD),
            Label("SD", places[-1], spread, "right"),
            Label("SE", places[-1], 0, "right"),
        ]

    def dots(n: int, spread: float, run: int) -> list[Shape]:
        sample = Summary.of(visits(n, spread, run))
        return [Dots(np.log(n), sample.sd), Dots(np.log(n), mean_se(sample), style.LIKELIHOOD)]

    def numbers(n: int, spread: float, run: int) -> str:
        sample = Summary.of(visits(n, spread, run))
        return (
            f"The {n:,} visits have SD {sample.sd:.1f} minutes (σ = {spread:g}). Their mean has "
            f"estimated SE {mean_se(sample):.2f} (true SE {true_mean_se(spread, n):.2f})."
        )

    return Explorer(
        controls=[
            Control("n", "Sample size n", sizes, start, "{:,}"),
            Control("spread", "Population SD σ", [sigma / 3, 2 * sigma / 3], sigma),
            Control("run", "Simulated study", RUNS, RUNS[0]),
        ],
        panels=[[visit_axes, histogram], [size_axes, paths, dots]],
        readout=[numbers],
        height=4.2,
    ).figure()
