"""Week 2's explorer: sample means piling up into a sampling distribution."""

from functools import cache

import numpy as np
from matplotlib.figure import Figure
from numpy.random import Generator

from coursestats import normal_density, true_mean_se
from coursestats.inputs import Array
from figures_src import style
from figures_src.explorers.explorer import Control, Explorer
from figures_src.explorers.shapes import Area, Axes, Bars, Curve, Dots, Segments, Shape

SIZES = (1, 2, 4, 9, 16, 36, 64)
COUNTS = (1, 2, 3, 4, 5, 10, 30, 100, 300, 1000, 3000, 10_000)
REACH = 4  # the panels span this many standard deviations on each side of μ
EDGES = np.linspace(-REACH, REACH, 25)  # of the bins, in standard errors
GRID = np.linspace(-REACH, REACH, 241)
HUMP, HUMP_SD = 0.96, 0.28  # their squares add up to one


def _shapes(rng: Generator) -> dict[str, tuple[Array, Array]]:
    """Populations with mean 0 and SD 1: the density on GRID, and a row of draws for each sample."""
    size, half = (max(COUNTS), max(SIZES)), np.sqrt(3)
    humps = (normal_density(GRID, -HUMP, HUMP_SD) + normal_density(GRID, HUMP, HUMP_SD)) / 2
    return {
        "Skewed": (np.exp(-(GRID + 1)) * (GRID >= -1), rng.exponential(size=size) - 1),
        "Two humps": (humps, rng.normal(rng.choice([-HUMP, HUMP], size), HUMP_SD)),
        "Flat": ((abs(GRID) <= half) / (2 * half), rng.uniform(-half, half, size)),
        "Normal": (normal_density(GRID, 0, 1), rng.normal(size=size)),
    }


def piling_up(mu: float, sigma: float, size: int, count: int, rng: Generator) -> Figure:
    """Starts with `count` samples of `size` from a skewed population with this mean and SD."""
    if size > max(SIZES) or count > max(COUNTS):
        raise ValueError(f"pass size <= {max(SIZES)} and count <= {max(COUNTS)}")
    shapes = _shapes(rng)
    minutes = mu + sigma * GRID

    @cache
    def means(shape: str, n: int) -> Array:
        return np.asarray(mu + sigma * shapes[shape][1][:, :n].mean(axis=1))

    def bins(n: int) -> Array:
        return mu + true_mean_se(sigma, n) * EDGES

    @cache
    def heights(shape: str, n: int, samples: int) -> Array:
        return np.histogram(means(shape, n)[:samples], bins(n))[0].astype(float)

    def scale(sd: float) -> tuple[tuple[float, float], list[float]]:
        """The range and ticks of a horizontal axis."""
        ticks = [round(mu + steps * sd, 1) for steps in (-2, 0, 2)]
        return (mu - REACH * sd, mu + REACH * sd), ticks

    def population(shape: str) -> list[Shape]:
        limits, ticks = scale(sigma)
        title = "Population, and the latest sample"
        return [
            Axes("Visit length (minutes)", limits, "", (0, 1.05), title, ticks, y_ticks=()),
            Area(minutes, shapes[shape][0], style.DATA_FILL),
        ]

    def latest_sample(shape: str, n: int, samples: int) -> list[Shape]:
        draws = shapes[shape][1][samples - 1, :n]
        shown = mu + sigma * draws[np.abs(draws) <= REACH]
        x_bar = means(shape, n)[samples - 1]
        return [
            Dots(shown, np.full(len(shown), 0.1), size=4.5),
            Segments(x_bar, 0, x_bar, 1, style.INK, thickness=2),
        ]

    def frame(shape: str, n: int, samples: int, view: str) -> list[Shape]:
        limits, ticks = scale(sigma if view == "Fixed" else true_mean_se(sigma, n))
        top = max(6, samples / 5, 1.05 * heights(shape, n, samples).max())
        title = "Sample means so far"
        return [Axes("Sample mean (minutes)", limits, "Samples", (0, top), title, ticks)]

    def pile(shape: str, n: int, samples: int) -> list[Shape]:
        edges = bins(n)
        width = edges[1] - edges[0]
        return [Bars(edges[:-1] + width / 2, heights(shape, n, samples), width)]

    def normal_curve(n: int, samples: int) -> list[Shape]:
        z = GRID[::4]
        expected = samples * (EDGES[1] - EDGES[0]) * normal_density(z, 0, 1)
        return [Curve(mu + true_mean_se(sigma, n) * z, expected, style.INK, dashed=True)]

    def simulated(shape: str, n: int, samples: int) -> str:
        found = means(shape, n)[:samples]
        latest = f"The latest mean is {found[-1]:.1f}"
        if samples == 1:
            return f"{latest}."
        return f"{latest}; all {samples:,} average {found.mean():.1f}, SD {found.std(ddof=1):.2f}."

    def theory(n: int) -> str:
        return f"Theory gives μ = {mu:g} and σ/√n = {true_mean_se(sigma, n):.2f} minutes."

    return Explorer(
        controls=[
            Control("samples", "Number of samples B", COUNTS, count, format="{:,}"),
            Control("n", "Sample size n", SIZES, size),
            Control("shape", "Population", list(shapes), "Skewed"),
            Control("view", "Lower axis", ["Fixed", "Magnified"], "Fixed"),
        ],
        panels=[[population, latest_sample], [frame, pile, normal_curve]],
        readout=[simulated, theory],
        height=4.2,
    ).figure()
