"""Figures for the lesson on several groups."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from coursestats import Interval
from coursestats.distributions import f_density, f_quantile
from coursestats.inputs import Array
from coursestats.intervals.tukey import any_pair_error_rate
from coursestats.resampling.randomization import Randomization
from figures_src import style
from figures_src.style import label, new_figure, percent


def dot_rows(groups: Mapping[str, Array], x_label: str) -> Figure:
    """A row of dots for each group, with a bar at its mean and a line at the grand mean."""
    figure, (axes,) = new_figure(height=3.6)
    for row, x in enumerate(groups.values()):
        lift = 0.1 * (-1) ** np.arange(len(x))  # so that close values stay apart
        axes.plot(np.sort(x), row + lift, "o", color=style.INK, ms=4.5, alpha=0.75, gid="values")
        ends = [row - 0.33, row + 0.33]
        axes.plot([x.mean()] * 2, ends, color=style.LIKELIHOOD, linewidth=3.5, gid="mean")
    grand, top = np.concatenate(list(groups.values())).mean(), len(groups) - 0.5
    axes.plot([grand] * 2, [-0.5, top], "--", color=style.GUIDE, linewidth=1.3, gid="grand")
    label(axes, f"grand mean {grand:.0f}", grand, top)
    axes.set_yticks(range(len(groups)), list(groups))
    axes.set(xlabel=x_label, ylim=(-0.5, top + 0.6))
    return figure


def between_and_within(groups: Mapping[str, ArrayLike]) -> Figure:
    """Each value's distance from the grand mean, in its two parts."""
    figure, (between, within) = new_figure(height=4.6, rows=2, same_x=True)
    samples = [np.asarray(x, dtype=float) for x in groups.values()]
    grand, start, middles = np.concatenate(samples).mean(), 0, []
    for x in samples:
        places, mean = start + np.arange(len(x)), x.mean()
        ends = [places[0] - 0.4, places[-1] + 0.4]
        between.vlines(places, grand, mean, style.ALERT, linewidth=2, gid="gaps")
        within.vlines(places, mean, x, style.ALERT, linewidth=2, gid="gaps")
        for axes, face in (between, "white"), (within, style.INK):
            axes.plot(ends, [mean] * 2, color=style.LIKELIHOOD, linewidth=3, gid="mean")
            axes.plot(places, x, "o", color=style.INK, mfc=face, ms=5.5, gid="values")
        middles.append(places.mean())
        start += len(x) + 1
    between.axhline(grand, linestyle="--", color=style.GUIDE, linewidth=1.3)
    label(between, "grand mean", middles[-1], grand, "below")
    between.set(title="Between: group mean to grand mean", ylabel="Minutes")
    within.set(title="Within: value to group mean", ylabel="Minutes")
    within.set_xticks(middles, list(groups))
    return figure


def shuffled_f(test: Randomization, df1: int, df2: float, level: float) -> Figure:
    """F over the shuffles, with the F curve. The observed value is a bar's edge."""
    figure, (axes,) = new_figure(height=2.9)
    values, observed = test.distribution, test.statistic
    end = 1.2 * max(observed, f_quantile(0.99, df1=df1, df2=df2))
    width = observed / max(1, round(40 * observed / end))
    edges = width * np.arange(end // width + 1)
    heights = np.histogram(values * (1 + 1e-9), edges)[0] / (len(values) * width)  # ties go right
    tail = edges[:-1] > observed - width / 2
    for chosen, colour, gid in (~tail, style.PROBABILITY, "body"), (tail, style.ALERT, "tail"):
        axes.stairs(heights * chosen, edges, fill=True, color=colour, linewidth=0, gid=gid)
    grid = np.linspace(end / 1000, end, 300)
    curve = f_density(grid, df1=df1, df2=df2)
    axes.plot(grid, curve, color=style.INK, linewidth=1.4, gid="curve")
    high = int(np.flatnonzero(curve > 0.75 * curve.max())[-1])
    label(axes, f"F curve, df {df1} and {df2:g}", grid[high], curve[high], "right")
    reach = 0.22 * curve.max()
    axes.plot([observed] * 2, [0, reach], "--", color=style.INK, linewidth=1.2, gid="observed")
    label(axes, f"observed\n{observed:.2f}", observed, reach)
    critical = f_quantile(level, df1=df1, df2=df2)
    axes.plot([critical] * 2, [0, 2.7 * reach], ":", color=style.INK, lw=1.2, gid="critical")
    label(axes, f"critical value {critical:.2f}", critical, 2.45 * reach, "right")
    axes.set(xlabel="F statistic after shuffling", ylabel="Density", xlim=(0, end))
    return figure


def pair_intervals(intervals: Mapping[tuple[str, str], Interval], x_label: str) -> Figure:
    """An interval to a row, the largest difference at the top. Those that miss zero are bold."""
    figure, (axes,) = new_figure(height=1 + 0.26 * len(intervals))
    pairs = sorted(intervals, key=lambda pair: sum(intervals[pair]))
    for row, pair in enumerate(pairs):
        ends, colour = intervals[pair], style.LIKELIHOOD
        face, thickness = ("white", 1.2) if ends.contains(0) else (colour, 3)
        axes.plot(ends, [row] * 2, color=colour, linewidth=thickness, gid="interval")
        axes.plot(sum(ends) / 2, row, "o", color=colour, mfc=face, ms=6.5)
    axes.axvline(0, linestyle="--", color=style.GUIDE, linewidth=1.3)
    axes.set_yticks(range(len(pairs)), [" − ".join(pair) for pair in pairs])
    axes.set(xlabel=x_label)
    return figure


def every_pair(most: int, size: int, alpha: float, marked: int) -> Figure:
    """The chance that some pair's t test rejects, for up to `most` groups of this size."""
    figure, (axes,) = new_figure(height=3.0)
    counts = range(2, most + 1)
    rates = {k: any_pair_error_rate(k, k * (size - 1), alpha) for k in counts}
    axes.plot(counts, list(rates.values()), "o-", color=style.ALERT, gid="pairs")
    axes.plot([2, most], [alpha] * 2, "--", color=style.INK, linewidth=1.3, gid="level")
    label(axes, f"{marked} groups: {rates[marked]:.0%}", marked, rates[marked], "left")
    label(axes, f"F test: {alpha:.0%}", most - 1.5, alpha)
    axes.set(title="A t test for every pair", xlabel="Number of groups", xticks=counts)
    axes.set(ylabel="Chance of a\nfalse rejection", ylim=(0, None))
    axes.yaxis.set_major_formatter(percent)
    return figure


def error_rates(rates: Mapping[str, Sequence[float]], alpha: float) -> Figure:
    """For each design, how often the ordinary F test and Welch's reject a true null hypothesis."""
    figure, panels = new_figure(1.2 * len(rates) + 0.4, rows=len(rates), same_x=True)
    for axes, (design, pair) in zip(panels, rates.items(), strict=True):
        axes.barh([1, 0], pair, 0.7, color=[style.ALERT, style.PROBABILITY])
        axes.axvline(alpha, linestyle="--", color=style.INK, linewidth=1.3)
        for row, rate in zip([1, 0], pair, strict=True):
            place = max(rate, alpha), row
            axes.annotate(f"{rate:.0%}", place, (7, 0), textcoords="offset points", va="center")
        axes.set_yticks([1, 0], ["ordinary F", "Welch's F"])
        axes.set(title=design)
    panels[-1].set(xlabel="Studies that wrongly reject", xlim=(0, 1.2 * np.max([*rates.values()])))
    panels[-1].xaxis.set_major_formatter(percent)
    return figure
