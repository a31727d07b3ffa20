"""Figures for week 14: a model report."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from coursestats import Interval, t_interval
from coursestats.inputs import Array
from coursestats.resampling.bootstrap import Bootstrap
from figures_src import style
from figures_src.style import label, new_figure

Estimates = Mapping[str, tuple[float, Interval]]
"""For each named analysis, its estimate and its interval."""

DIFFERENCE = "Mean of male − female (mm)"


def _interval_rows(axes: Axes, estimates: Estimates) -> None:
    """One named row for each interval, at heights 0, −1, −2 and so on, with its ends written."""
    for row, (estimate, ends) in enumerate(estimates.values()):
        axes.plot(ends, [-row] * 2, "|-", color=style.LIKELIHOOD, ms=9, mew=2, gid="interval")
        axes.plot(estimate, -row, "o", color=style.LIKELIHOOD, gid="estimate")
        for end, gap, side in (ends.low, -5, "right"), (ends.high, 5, "left"):
            axes.annotate(
                f"{end:.1f}",
                (end, -row),
                (gap, 0),
                textcoords="offset points",
                ha=side,
                va="center",
            )
    axes.set_yticks(-np.arange(len(estimates)), list(estimates))
    axes.set(xlabel=DIFFERENCE, ylim=(0.4 - len(estimates), 0.6))
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)


def mates(male: Array, female: Array) -> Figure:
    """Each male's bill against his mate's, with the nest of the lowest difference named."""
    figure, (axes,) = new_figure(height=3.9)
    ends = (min(*male, *female) - 1, max(*male, *female) + 1)
    axes.plot(ends, ends, "--", color=style.GUIDE, linewidth=1, gid="equal")
    longer = male > female
    for chosen, fill, gid in (longer, style.INK, "longer"), (~longer, "white", "shorter"):
        axes.plot(female[chosen], male[chosen], "o", color=style.INK, mfc=fill, ms=5, gid=gid)
    odd = np.argmin(male - female)
    axes.annotate(
        "unusual\nnest",
        (female[odd], male[odd]),
        (6, -7),
        textcoords="offset points",
        ha="right",
        va="top",
    )
    axes.text(0.03, 0.94, "male's is longer", transform=axes.transAxes)
    axes.text(0.97, 0.05, "female's is longer", ha="right", transform=axes.transAxes)
    axes.set(xlabel="Female's bill (mm)", ylabel="Male's bill (mm)", xlim=ends, ylim=ends)
    axes.set_aspect("equal")
    for axis in "x", "y":
        axes.locator_params(axis, nbins=5, steps=[1, 5, 10])
    return figure


def two_methods(means: Bootstrap, level: float) -> Figure:
    """The differences, their resampled means and both intervals, on one scale."""
    figure, (nests, resampled, both) = new_figure(height=4.2, rows=3, same_x=True, same_y=False)
    centres = np.sort(np.round(means.x))
    heights = np.arange(len(centres)) - np.searchsorted(centres, centres)
    nests.plot(centres, heights, "o", color=style.INK, markersize=4.5, gid="data")
    nests.set(title="Nests", ylim=(-0.9, heights.max() + 0.9))

    resampled.hist(means.replicates, 25, color=style.PROBABILITY, histtype="stepfilled")
    resampled.set_title("Means of resamples")
    for axes in nests, resampled:
        axes.set_yticks([])
        axes.spines["left"].set_visible(False)

    found = {"t": t_interval(means.x, level), "Bootstrap": means.percentile_interval(level)}
    _interval_rows(both, {name: (means.estimate, ends) for name, ends in found.items()})
    both.set(title=f"{level:.0%} intervals for the mean", xlabel="Male − female (mm)")
    for axes in figure.axes:
        axes.axvline(0, color=style.GUIDE, linewidth=1, linestyle=":", zorder=0)
    return figure


def sensitivity(estimates: Estimates) -> Figure:
    """The main analysis, which comes first, above each variation on it."""
    figure, (axes,) = new_figure(height=3.3)
    _interval_rows(axes, estimates)
    main, _ = next(iter(estimates.values()))
    axes.axvline(main, color=style.INK, linewidth=1, linestyle="--", zorder=0, gid="main")
    axes.axvline(0, color=style.GUIDE, linewidth=1, linestyle=":")
    axes.set_xlim(-0.2, 1.2 * max(ends.high for _, ends in estimates.values()))
    return figure


def missing_together(studies: Sequence[Bootstrap], truth: float, level: float) -> Figure:
    """Each study's t interval, with its percentile interval just to the right."""
    figure, (axes,) = new_figure(height=3.3)
    for place, study in enumerate(studies, 1):
        methods = [
            ("t", -0.14, "-", t_interval(study.x, level)),
            ("bootstrap", 0.14, ":", study.percentile_interval(level)),
        ]
        for name, aside, dashes, ends in methods:
            colour = style.LIKELIHOOD if ends.contains(truth) else style.ALERT
            axes.plot([place + aside] * 2, ends, dashes, color=colour, gid=name)
    axes.axhline(truth, color=style.TRUTH, linestyle="--", linewidth=1.5, gid="truth")
    right = len(studies) + 0.6
    label(axes, "true\nmean", right, truth, "right")
    axes.set(title="t (solid) and bootstrap (dotted)", xticks=range(1, len(studies) + 1))
    axes.set(xlabel="Simulated study", ylabel="Mean difference (mm)", xlim=(0.4, 1.15 * right))
    axes.set_ylim(bottom=0)
    return figure
