"""Figures for week 10: the bootstrap."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from coursestats import (
    ideal_bootstrap_se_mean,
    normal_density,
    resampled_maximum_distribution,
    true_mean_se,
)
from coursestats.inputs import Array
from coursestats.resampling.bootstrap import Bootstrap, running_se
from figures_src import style
from figures_src.style import label, new_figure, percent

FEWEST = 20  # resamples, where the curves of `two_errors` start
METHODS = {
    "t": (style.GUIDE, "s:"),
    "BCa": (style.LIKELIHOOD, "o-"),
    "percentile": (style.INK, "^--"),
}


def _no_y_axis(axes: Axes) -> None:
    axes.set_yticks([])
    axes.spines["left"].set_visible(False)


def _histogram(axes: Axes, values: Array, edges: Array, colour: str) -> None:
    """On the scale of a density, with any values beyond the edges counted in the total."""
    heights = np.histogram(values, edges)[0] / (len(values) * np.diff(edges))
    axes.stairs(heights, edges, fill=True, color=colour)
    _no_y_axis(axes)


def two_worlds(means: Bootstrap, mu: float, sigma: float) -> Figure:
    """A Normal population over its sampling distribution, beside a sample over its replicates."""
    figure, panels = new_figure(height=4.0, rows=2, columns=2, same_y=False)
    population, sample, sampling, resampling = panels
    se = true_mean_se(sigma, len(means.x))
    wide, narrow = np.linspace(-3.2, 3.2, 129) * sigma + mu, np.linspace(-4.4, 4.4, 133) * se + mu

    population.fill_between(wide, normal_density(wide, mu, sigma), color=style.DATA_FILL, lw=0)
    _histogram(sample, means.x, wide[::8], style.DATA_FILL)
    sampling.plot(narrow, normal_density(narrow, mu, se), color=style.PROBABILITY, gid="curve")
    _histogram(resampling, means.replicates, narrow[::4], style.PROBABILITY)

    titles = ["Population", "Sample", "Means of samples", "Means of resamples"]
    for place, (axes, title) in enumerate(zip(panels, titles, strict=True)):
        lower, known = divmod(place, 2)
        grid, top = (narrow, 0.56 / se) if lower else (wide, 0.84 / sigma)
        name, centre = ("x̄", means.estimate) if known else ("μ", mu)
        colour, dashes = (style.INK, "-") if known else (style.TRUTH, "--")
        height = (0.8 if lower else 0.84) * top
        axes.plot([centre] * 2, [0, height], dashes, color=colour, linewidth=1.5, gid="centre")
        spread = f"SD {means.se if known else se:.1f}"
        label(axes, spread if lower else f"{name} = {centre:.3g}", centre, height - 0.03 * top)
        axes.set(title=title, xlim=grid[[0, -1]], ylim=(0, top))
        axes.set_xlabel("Mean (minutes)" if lower else "One visit (minutes)")
        axes.locator_params("x", nbins=5, steps=[1, 2, 2.5, 5, 10])
        _no_y_axis(axes)
    return figure


def middle_share(means: Bootstrap, level: float) -> Figure:
    """The replicates, with the tails that the percentile interval cuts off."""
    figure, (axes,) = new_figure(height=2.8)
    low, high = means.percentile_interval(level)
    edges = low + (high - low) / 20 * np.arange(-10, 31)  # a bar ends at each end of the interval
    _histogram(axes, means.replicates, edges, style.PROBABILITY_FILL)
    _histogram(axes, means.replicates, edges[10:31], style.PROBABILITY)
    peak = axes.dataLim.y1
    for end, side in (low, "left"), (high, "right"):
        axes.plot([end] * 2, [0, 0.8 * peak], "--", color=style.INK, linewidth=1.2, gid="end")
        label(axes, f"{end:.1f}", end, 0.8 * peak)
        label(axes, f"{(1 - level) / 2:.1%}", end, 0.15 * peak, side)
    label(axes, f"middle {level:.0%}", (low + high) / 2, peak)
    axes.set(xlabel="Mean of a resample (minutes)", xlim=edges[[0, -1]], ylim=(0, 1.2 * peak))
    return figure


def two_errors(reruns: Sequence[Bootstrap], studies: Sequence[Bootstrap], truth: float) -> Figure:
    """The bootstrap SE of a mean as resamples accumulate: in runs on one sample, and on another."""
    figure, (axes,) = new_figure(height=3.4)
    most = len(reruns[0].replicates)
    counts = np.unique(np.geomspace(FEWEST, most, 40).round().astype(int))
    for name, runs in enumerate([reruns, studies], 1):
        for run in runs:
            heights = running_se(run.replicates)[counts - 2]
            axes.plot(counts, heights, color=style.PROBABILITY, linewidth=1.1, gid="run")
        ideal = ideal_bootstrap_se_mean(runs[0].x)
        axes.plot(most, ideal, "o", color=style.INK, markersize=5, clip_on=False, gid="ideal")
        label(axes, f"sample {name} gives {ideal:.1f}", most, ideal + 0.02 * truth, "left")
    axes.axhline(truth, color=style.TRUTH, linestyle="--", linewidth=1.5, gid="truth")
    label(axes, f"true SE: {truth:.1f}", most, truth, "left")
    axes.set(xlabel="Resamples B", ylabel="Bootstrap SE (minutes)", xscale="log")
    axes.set_xlim(FEWEST, most)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.minorticks_off()
    return figure


def two_corrections(means: Bootstrap, level: float) -> Figure:
    """Skewed replicates, over the percentile interval and what each correction makes of it."""
    figure, (top, bottom) = new_figure(height=4.0, rows=2, same_x=True, same_y=False)
    edges = np.linspace(0, means.estimate + 4.5 * means.se, 46)
    _histogram(top, means.replicates, edges, style.PROBABILITY)
    peak = top.dataLim.y1
    top.plot([means.estimate] * 2, [0, 1.05 * peak], color=style.INK, linewidth=1.5, gid="centre")
    label(top, f"estimate {means.estimate:.0f}", means.estimate, peak)
    label(top, "replicates", means.estimate + 1.5 * means.se, 0.3 * peak, "right")
    top.set(xlim=edges[[0, -1]], ylim=(0, 1.3 * peak))

    steps = {
        "Percentile": means.percentile_interval(level),
        "Corrected for bias": means.bias_corrected_interval(level),
        "And accelerated: BCa": means.bca_interval(level),
    }
    for row, (name, ends) in enumerate(steps.items()):
        bottom.plot(ends, [-row] * 2, "|-", color=style.LIKELIHOOD, ms=9, mew=2, gid="interval")
        bottom.plot(means.estimate, -row, "o", color=style.LIKELIHOOD)
        label(bottom, name, ends.low, 0.05 - row, "right")
        bottom.text(ends.low - 0.1 * means.se, -row, f"{ends.low:.0f}", ha="right", va="center")
        bottom.text(ends.high + 0.1 * means.se, -row, f"{ends.high:.0f}", va="center")
    bottom.set(xlabel="Mean wait (hours)", ylim=(-2.5, 0.8))
    _no_y_axis(bottom)
    return figure


def geyser_waits(waits: Array) -> Figure:
    """A histogram of waits in whole minutes, beside each wait against the next."""
    figure, (shape, order) = new_figure(height=2.9, columns=2, same_x=True, same_y=False)
    edges = np.arange(waits.min() - 0.5, waits.max() + 3, 3)
    shape.hist(waits, edges.tolist(), color=style.DATA_FILL)
    median, height = float(np.median(waits)), 1.05 * shape.dataLim.y1
    shape.plot([median] * 2, [0, height], color=style.INK, linewidth=1.5, gid="centre")
    label(shape, f"median {median:g}", median, 0.97 * height)
    shape.set(xlabel="Wait (minutes)", ylabel="Eruptions", ylim=(0, 1.15 * height))
    order.plot(waits[:-1], waits[1:], "o", color=style.INK, markersize=2.2, gid="pairs")
    order.set(xlabel="Wait (minutes)", ylabel="Next wait (minutes)")
    return figure


def small_samples(
    coverages: Mapping[str, Mapping[int, Mapping[str, float]]], level: float
) -> Figure:
    """`coverages[population][n][method]`, with a panel for each population."""
    figure, panels = new_figure(height=3.4, columns=len(coverages))
    for axes, (population, found) in zip(panels, coverages.items(), strict=True):
        sizes = list(found)
        axes.axhline(level, color=style.GUIDE, linewidth=1, gid="level")
        for method, (colour, marks) in METHODS.items():
            shares = [found[n][method] for n in sizes]
            axes.plot(sizes, shares, marks, color=colour, linewidth=1.5, markersize=5, gid=method)
        axes.set(title=population, xlabel="Sample size n", xscale="log", ylim=(0.75, 1))
        axes.set_xlim(0.48 * sizes[0], 1.15 * sizes[-1])  # room for a label on the left
        axes.set_xticks(sizes, map(str, sizes))
        axes.minorticks_off()
        first, second = found[sizes[0]], found[sizes[1]]
        label(axes, "t", sizes[0], first["t"], "left")
        label(axes, "BCa", sizes[0], first["BCa"], "left")
        label(axes, "percentile", sizes[1] / 1.2, second["percentile"] - 0.045, "right")
    panels[0].set_ylabel("Coverage")
    panels[0].yaxis.set_major_formatter(percent)
    return figure


def stuck_maximum(waits: Array, theta: float) -> Figure:
    """The density of the largest of n uniform waits, over one sample's resampled maximum."""
    figure, (real, resampled) = new_figure(height=3.9, rows=2, same_x=True, same_y=False)
    n = len(waits)
    x = np.linspace(0.6 * theta, theta, 121)
    density = n * x ** (n - 1) / theta**n
    real.fill_between(x, density, color=style.PROBABILITY_FILL, linewidth=0)
    real.plot(x, density, color=style.PROBABILITY, gid="curve")
    real.set(title="Maximum of a new sample", ylabel="Density", ylim=(0, 1.1 * density[-1]))

    values, chances = resampled_maximum_distribution(waits)
    resampled.vlines(values, 0, chances, color=style.PROBABILITY, linewidth=3.5)
    resampled.plot(waits, np.zeros(n), "o", color=style.INK, ms=4, zorder=3, gid="data")
    label(resampled, f"{chances[-1]:.0%}", values[-1], chances[-1] - 0.12, "left")
    resampled.set(title="Maximum of a resample", ylabel="Probability", xlabel="Minutes")
    resampled.set(xlim=(x[0], 1.07 * theta), ylim=(-0.04, 0.75))
    for axes in real, resampled:
        axes.axvline(theta, color=style.TRUTH, linestyle="--", linewidth=1.5, gid="truth")
    label(real, f"θ = {theta:g}", theta, 0.8 * density[-1], "right")
    return figure
