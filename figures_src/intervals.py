"""Figures for week 7: confidence intervals."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MultipleLocator

from coursestats import (
    BinomialSample,
    Interval,
    binomial_probability,
    clopper_pearson_interval,
    estimate_interval,
    exact_coverage,
    normal_density,
    paired_differences,
    paired_interval,
    t_critical,
    true_mean_se,
    true_proportion_se,
    wald_interval,
    wilson_interval,
    z_critical,
)
from coursestats.distributions import t_density
from coursestats.inputs import Array
from figures_src import style
from figures_src.style import label, new_figure, percent


def _interval(axes: Axes, ends: Interval, estimate: float, y: float, missed: bool = False) -> None:
    colour = style.ALERT if missed else style.LIKELIHOOD
    axes.plot(ends, [y, y], "|-", color=colour, markersize=9, markeredgewidth=2, gid="interval")
    axes.plot(estimate, y, "o", color=colour, markerfacecolor="white" if missed else colour)


def _no_y_axis(axes: Axes) -> None:
    axes.set_yticks([])
    axes.spines["left"].set_visible(False)


def turning_around(mu: float, sigma: float, n: int, means: Sequence[float], level: float) -> Figure:
    """The middle of the sampling distribution, above the z interval around each of some means."""
    figure, (top, bottom) = new_figure(height=3.9, rows=2, same_x=True, same_y=False)
    se = true_mean_se(sigma, n)
    band = estimate_interval(mu, se, level=level)
    minutes = np.linspace(mu - 4.8 * se, mu + 4.8 * se, 241)
    middle = np.linspace(band.low, band.high, 121)
    peak = float(normal_density(mu, mu, se))

    top.plot(minutes, normal_density(minutes, mu, se), color=style.PROBABILITY, gid="curve")
    top.fill_between(middle, normal_density(middle, mu, se), color=style.PROBABILITY_FILL, lw=0)
    top.vlines(mu, 0, 1.05 * peak, color=style.TRUTH, linestyle="--", linewidth=1.5)
    top.set(xlim=minutes[[0, -1]], ylim=(0, 1.25 * peak))
    label(top, f"true mean μ = {mu:g}", mu, peak)
    top.annotate(
        f"{level:.0%} of\nsample means",
        (mu - se, 0.3 * peak),
        (mu - 4.6 * se, 0.55 * peak),
        arrowprops={"arrowstyle": "-", "color": style.GUIDE},
    )

    bottom.axvspan(*band, color=style.PROBABILITY_FILL, linewidth=0)
    bottom.axvline(mu, color=style.TRUTH, linestyle="--", linewidth=1.5, gid="truth")
    for row, mean in enumerate(means):
        ends = estimate_interval(mean, se, level=level)
        caught = ends.contains(mu)
        _interval(bottom, ends, mean, -row, missed=not caught)
        verdict = f"{mean:g}: {'contains μ' if caught else 'misses μ'}"
        label(bottom, verdict, mean, 0.07 - row, "left" if mean < mu else "right")
    bottom.set(xlabel="Mean visit length (minutes)", ylim=(0.5 - len(means), 0.7))
    for axes in top, bottom:
        _no_y_axis(axes)
    return figure


def heavier_tails(df: int, level: float) -> Figure:
    """A t density and the standard Normal, with the range that holds the middle of each."""
    figure, (curves, ranges) = new_figure(height=3.4, rows=2, same_x=True, same_y=False)
    curves.get_gridspec().set_height_ratios([2.4, 1])  # type: ignore[union-attr]
    x = np.linspace(-5, 5, 301)
    for row, (heights, reach, colour, dashes) in enumerate(
        [
            (normal_density(x, 0, 1), z_critical(level), style.GUIDE, "--"),
            (t_density(x, df=df), t_critical(level, df=df), style.PROBABILITY, "-"),
        ]
    ):
        curves.plot(x, heights, dashes, color=colour, gid="curve")
        ranges.plot([-reach, reach], [-row, -row], "|" + dashes, color=colour, ms=9, mew=2)
        ranges.text(reach + 0.2, -row, f"±{reach:.2f}", va="center")
    label(curves, "Normal", 0.8, float(normal_density(0.8, 0, 1)), "right")
    label(curves, f"t with ν = {df}", 2.5, float(t_density(2.5, df=df)), "right")
    curves.set(ylabel="Density", xlim=(-5, 5), ylim=(0, 0.42), yticks=[0, 0.2, 0.4])
    ranges.set(
        title=f"Middle {level:.0%}", xlabel="Estimated standard errors from μ", ylim=(-1.6, 0.6)
    )
    _no_y_axis(ranges)
    return figure


def paired_sleep(first: Array, second: Array, level: float) -> Figure:
    """Each patient's two results, beside the differences and the interval for their mean."""
    figure, (pairs, gaps) = new_figure(height=3.5, columns=2)
    pairs.plot([0, 1], [first, second], "o-", color=style.INK, linewidth=1, markersize=4)
    pairs.set_xticks([0, 1], ["Drug 1", "Drug 2"])
    pairs.set(title="Each patient", ylabel="Extra sleep (hours)", xlim=(-0.3, 1.3))

    differences = paired_differences(second, first)
    order = np.sort(differences)
    aside = 0.13 * (np.arange(len(order)) % 3 - 1)  # so that near ties do not hide each other
    gaps.plot(aside, order, "o", color=style.INK, markersize=4, gid="differences")
    ends = paired_interval(second, first, level)
    gaps.plot([1, 1], ends, "_-", color=style.LIKELIHOOD, ms=9, mew=2, gid="interval")
    gaps.plot(1, differences.mean(), "o", color=style.LIKELIHOOD)
    for end in ends:
        gaps.text(1.12, end, f"{end:.2f}", va="center")
    gaps.axhline(0, color=style.GUIDE, linewidth=1, linestyle=":", zorder=0)
    gaps.set_xticks([0, 1], ["Patients", f"{level:.0%} CI\nfor mean"])
    gaps.set(title="Drug 2 − drug 1", xlim=(-0.5, 1.7))
    return figure


def wilson_band(sample: BinomialSample, level: float) -> Figure:
    """Sample proportions within reach of each π, and the π that have this one within reach."""
    figure, (axes,) = new_figure(height=3.6)
    pi = (1 - np.cos(np.linspace(0, np.pi, 121))) / 2  # dense at the ends, where the band turns
    low, high = np.array(
        [estimate_interval(p, true_proportion_se(p, sample.n), level=level) for p in pi]
    ).T
    axes.fill_between(pi, low, high, color=style.PROBABILITY_FILL, linewidth=0)
    for edge in low, high:
        axes.plot(pi, edge, color=style.PROBABILITY, linewidth=1.5, gid="edge")

    ends = wilson_interval(sample.k, sample.n, level)
    axes.axhline(sample.mle, color=style.INK, linewidth=1, linestyle="--")
    axes.plot(ends, [sample.mle] * 2, "o-", color=style.LIKELIHOOD, linewidth=3, gid="interval")
    axes.vlines(ends, 0, sample.mle, color=style.GUIDE, linewidth=1, linestyle=":")
    label(axes, "Wilson interval", sum(ends) / 2, sample.mle)
    label(axes, f"π ± {z_critical(level):.2f} SE", 0.7, 0.75)
    axes.set_xticks([0, *ends, 1], ["0", *(f"{end:.3f}" for end in ends), "1"])
    axes.set_yticks([0, sample.mle, 1], ["0", f"{sample.mle:g}", "1"])
    axes.set(xlabel="Candidate proportion π", ylabel="Sample proportion", xlim=(0, 1), ylim=(0, 1))
    return figure


def clopper_pearson_tails(sample: BinomialSample, level: float) -> Figure:
    """The distribution of the count at each end of the interval, and the tail that sets the end."""
    figure, panels = new_figure(columns=2)
    counts = np.arange(sample.n + 1)
    low, high = clopper_pearson_interval(sample.k, sample.n, level)
    cases = [
        ("Lower", low, counts >= sample.k, "more"),
        ("Upper", high, counts <= sample.k, "fewer"),
    ]
    for axes, (end, pi, tail, words) in zip(panels, cases, strict=True):
        chances = np.array([binomial_probability(int(k), sample.n, pi) for k in counts])
        axes.bar(counts, chances, 0.72, color=np.where(tail, style.ALERT, style.PROBABILITY))
        left, right, top = counts[tail][0] - 0.36, counts[tail][-1] + 0.36, 0.09
        axes.plot([left, left, right, right], [top - 0.03, top, top, top - 0.03], style.ALERT, lw=1)
        label(axes, f"{sample.k} or {words}:\n{chances[tail].sum():.3f}", (left + right) / 2, 0.14)
        axes.set(title=f"{end} end\nπ = {pi:.3f}", xlabel="Count k", xticks=counts)
    panels[0].set_ylabel("P(K = k | π)")
    return figure


def coverage_curves(n: int, level: float, marked: Sequence[float]) -> Figure:
    """Exact coverage of two intervals for π up to one half, with some Wald values marked."""
    figure, panels = new_figure(height=4.8, rows=2, same_x=True, same_y=False)
    methods = [("Wald", wald_interval, 0.6), ("Wilson", wilson_interval, 0.8)]
    ratios = [1 - floor for *_, floor in methods]  # one vertical scale for both
    panels[0].get_gridspec().set_height_ratios(ratios)  # type: ignore[union-attr]
    for axes, (name, method, floor) in zip(panels, methods, strict=True):
        jumps = np.ravel([method(k, n, level) for k in range(n + 1)])
        pi = np.sort(np.concatenate([jumps - 1e-9, jumps + 1e-9, np.linspace(0, 0.5, 126)]))
        pi = pi[(pi > 0) & (pi <= 0.5)]
        coverage = exact_coverage(method, n, pi, level)
        axes.plot(pi, coverage, color=style.LIKELIHOOD, linewidth=1.2, gid="curve")
        axes.axhline(level, color=style.ALERT, linewidth=1.4, linestyle="--", gid="level")
        axes.text(0.99, 0.05, name, ha="right", va="bottom", transform=axes.transAxes)
        axes.set(xlim=(-0.005, 0.5), ylim=(floor, 1.005))
        axes.yaxis.set_major_locator(MultipleLocator(0.05))
        axes.yaxis.set_major_formatter(percent)
    for truth in marked:
        height = float(exact_coverage(wald_interval, n, truth, level))
        panels[0].plot(truth, height, "o", color=style.INK, markersize=5.5, gid="mark")
        text = f"{height:.1%} at {truth:g}"
        if height < 0.8:
            label(panels[0], text, truth, height, "right")
        else:
            label(panels[0], text, truth, height - 0.015, "below")
    panels[-1].set_xlabel("True proportion π")
    figure.supylabel("Coverage", size=style.TEXT_SIZE)
    return figure
