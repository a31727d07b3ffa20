"""Figures for week 8: hypothesis tests."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MultipleLocator

from coursestats import (
    BinomialSample,
    Summary,
    binomial_probability,
    binomial_test,
    difference_of_means,
    estimate_test,
    likelihood_ratio_test,
    normal_density,
    paired_differences,
    proportion_z_test,
    t_interval,
    t_test,
    true_proportion_se,
)
from coursestats.distributions import t_density
from coursestats.inputs import Array
from coursestats.sampling.mean_estimates import mean_estimate
from figures_src import style
from figures_src.style import label, new_figure, percent


def _guide(axes: Axes, x: Sequence[float], y: Sequence[float], gid: str) -> None:
    axes.plot(x, y, color=style.GUIDE, linewidth=1, linestyle="--", zorder=1, gid=gid)


def _dot(axes: Axes, x: float, y: float) -> None:
    axes.plot(x, y, "o", color=style.INK, markersize=6.5, clip_on=False, zorder=5, gid="mark")


def _log_p_axis(axes: Axes, ticks: Sequence[float]) -> None:
    axes.set(ylabel="p-value (log scale)", yscale="log")
    axes.set_yticks(ticks, [f"{tick:g}" for tick in ticks])
    axes.minorticks_off()


def _null_bars(axes: Axes, sample: BinomialSample, pi0: float, counts: range) -> None:
    """The null distribution of the count, dark from the observed count up."""
    chances = [float(binomial_probability(k, sample.n, pi0)) for k in counts]
    colours = [style.ALERT if k >= sample.k else style.PROBABILITY for k in counts]
    axes.bar(counts, chances, width=0.72, color=colours)
    axes.set(xticks=counts, ylabel="Probability")


def counting_tail(sample: BinomialSample, pi0: float) -> Figure:
    """The bars that add up to the exact p-value, against the alternative π > π₀."""
    figure, (axes,) = new_figure()
    _null_bars(axes, sample, pi0, range(sample.n + 1))
    p = binomial_test(sample.k, sample.n, pi0, "greater").p_value
    top = 2 * float(sample.likelihood(pi0))
    left, right = sample.k - 0.4, sample.n + 0.4
    axes.plot([left, left, right, right], [0.8 * top, top, top, 0.8 * top], color=style.INK, lw=1)
    label(axes, f"{sample.k} or more:\np ≈ {p:.3g}", (left + right) / 2, top)
    axes.set(xlabel="Cups named correctly, if she is guessing", xlim=(-0.6, sample.n + 1))
    return figure


def p_value_curve(sample: Summary, mu0: float, alpha: float) -> Figure:
    """The t test's p-value for every null value, and the interval where it is above α."""
    figure, (axes,) = new_figure(height=3.3)
    ends = t_interval(sample, 1 - alpha)
    nulls = sample.mean + np.linspace(-0.9, 0.9, 201) * ends.width
    p_values = [t_test(sample, null).p_value for null in nulls]
    axes.plot(nulls, p_values, color=style.LIKELIHOOD, gid="curve")
    _guide(axes, [nulls[0], nulls[-1]], [alpha, alpha], "level")
    label(axes, f"α = {alpha:g}", nulls[-1], alpha, "left")

    floor, below = alpha / 10, alpha / 7
    axes.plot(ends, [below, below], color=style.LIKELIHOOD, linewidth=4, gid="interval")
    for end in ends:
        axes.plot([end, end], [floor, alpha], color=style.GUIDE, linewidth=1, linestyle=":")
    label(axes, f"{1 - alpha:.0%} interval:\n{ends.low:.1f} to {ends.high:.1f}", sample.mean, below)

    p = t_test(sample, mu0).p_value
    _dot(axes, mu0, p)
    label(axes, f"μ₀ = {mu0:g}\np ≈ {p:.2g}", mu0, p, "left")
    axes.set(xlabel="Null value μ₀ (minutes)", xlim=nulls[[0, -1]])
    _log_p_axis(axes, [0.01, alpha, 0.2, 1])
    axes.set_ylim(floor, 1.15)
    axes.xaxis.set_major_locator(MultipleLocator(5))
    return figure


def two_yardsticks(first: Array, second: Array) -> Figure:
    """One mean difference, against the t curves of the paired test and of Welch's test."""
    figure, panels = new_figure(height=3.9, rows=2, same_x=True)
    analyses = {
        "Paired": mean_estimate(paired_differences(second, first)),
        "Pairing ignored": difference_of_means(second, first),
    }
    for axes, (name, (gap, se, df)) in zip(panels, analyses.items(), strict=True):
        hours = np.linspace(-2, 2, 201) * gap
        axes.plot(hours, t_density(hours / se, df=df) / se, color=style.PROBABILITY, gid="curve")
        for side in -1, 1:
            tail = side * np.linspace(1, 2, 51) * gap
            axes.fill_between(
                tail, t_density(tail / se, df=df) / se, color=style.ALERT, linewidth=0
            )
        _guide(axes, [gap, gap], [0, 0.65], "observed")
        p = estimate_test(gap, se, df).p_value
        label(axes, f"observed {gap:.3g}\np ≈ {p:.2g}", gap, 0.3, "right")
        axes.set(title=f"{name}: estimated SE {se:.2f}", xlim=hours[[0, -1]], yticks=[])
        axes.spines["left"].set_visible(False)
    panels[-1].set_ylim(bottom=0)
    panels[-1].set_xlabel("Mean difference in sleep (hours)")
    return figure


def likelihood_drop(sample: BinomialSample, pi0: float) -> Figure:
    """How far the log-likelihood falls from its peak to the null value."""
    figure, (axes,) = new_figure()
    grid = sample.mle + np.linspace(-1.4, 1.4, 201) * abs(pi0 - sample.mle)
    axes.plot(grid, np.log(sample.relative(grid)), color=style.LIKELIHOOD, gid="curve")
    drop = likelihood_ratio_test(sample.k, sample.n, pi0).statistic / 2
    _guide(axes, [sample.mle, pi0], [0, 0], "peak")
    axes.plot([pi0, pi0], [0, -drop], color=style.ALERT, gid="drop")
    _dot(axes, sample.mle, 0)
    _dot(axes, pi0, -drop)
    label(axes, f"peak at {sample.mle:g}", sample.mle, 0)
    label(axes, f"drop:\n{drop:.2f}", pi0, -0.65 * drop, "right")
    label(axes, f"π₀ = {pi0:g}", pi0, -1.17 * drop, "left")
    axes.set(xlabel="Proportion π", ylabel="ℓ(π) minus its peak")
    axes.set(xlim=(grid[0], grid[-1] + 0.02), ylim=(-1.7 * drop, 0.3 * drop))
    axes.xaxis.set_major_locator(MultipleLocator(0.1))
    return figure


def yearly_shares(years: Mapping[int, BinomialSample], pi0: float) -> Figure:
    """The share of boys in each year, and the null value."""
    figure, (axes,) = new_figure()
    shares = [sample.mle for sample in years.values()]
    axes.plot(list(years), shares, "o", color=style.INK, markersize=4, gid="shares")
    _guide(axes, [min(years), max(years)], [pi0, pi0], "null")
    label(axes, "as many girls as boys", (min(years) + max(years)) / 2, pi0, "below")
    reach = max(shares) - pi0
    axes.set(xlabel="Year", ylabel="Share of boys", ylim=(pi0 - 0.3 * reach, pi0 + 1.15 * reach))
    axes.yaxis.set_major_formatter(percent)
    axes.yaxis.set_major_locator(MultipleLocator(0.01))
    return figure


def size_and_significance(
    studies: Sequence[Summary], mu0: float, matters: float, alpha: float
) -> Figure:
    """Each study's interval for the change from μ₀, beside the smallest rise that matters."""
    figure, (axes,) = new_figure(height=2.9)
    for row, study in enumerate(studies):
        ends = np.array(t_interval(study, 1 - alpha)) - mu0
        axes.plot(ends, [-row, -row], "|-", color=style.LIKELIHOOD, ms=11, mew=1.5, gid="interval")
        axes.plot(study.mean - mu0, -row, "o", color=style.LIKELIHOOD, markersize=4)
        p = np.format_float_positional(t_test(study, mu0).p_value, 2, fractional=False)
        label(axes, f"n = {study.n:,}\np ≈ {p}", 0.2, 0.05 - row, "right")
    bottom = 0.6 - len(studies)
    for x, name in (0, "no change"), (matters, "enough to matter"):
        _guide(axes, [x, x], [bottom, 0.75], "reference")
        label(axes, name, x, 0.75)
    axes.set(xlabel="Change in the mean visit (minutes)", ylim=(bottom, 1.15), yticks=[])
    axes.xaxis.set_major_locator(MultipleLocator(matters))
    axes.margins(x=0.1)
    axes.spines["left"].set_visible(False)
    return figure


def rare_counts(sample: BinomialSample, pi0: float, most: int, alpha: float = 0.05) -> Figure:
    """A skewed null distribution and its Normal stand-in, above the one-sided p-values of each."""
    figure, (shapes, tails) = new_figure(height=4.8, rows=2, same_x=True, same_y=False)
    shapes.get_gridspec().set_height_ratios([2, 3])  # type: ignore[union-attr]
    n, counts = sample.n, range(most + 1)
    _null_bars(shapes, sample, pi0, counts)
    centre, spread = n * pi0, n * true_proportion_se(pi0, n)
    grid = np.linspace(centre - 3 * spread, most + 0.5, 201)
    shapes.plot(grid, normal_density(grid, centre, spread), "--", color=style.INK, lw=1.5)
    beside = centre + spread
    label(shapes, "Normal curve", beside, float(normal_density(beside, centre, spread)), "right")

    for name, test, line, colour, side, lift in [
        ("exact", binomial_test, "o-", style.ALERT, "right", 1),
        ("z test", proportion_z_test, "s--", style.INK, "left", 0.3),
    ]:
        p_values = [test(k, n, pi0, "greater").p_value for k in counts]
        tails.plot(counts, p_values, line, color=colour, lw=1.5, markersize=5, gid=name)
        label(tails, name, most, p_values[-1] / 2, "right")
        label(tails, f"{p_values[sample.k]:.2g}", sample.k, lift * p_values[sample.k], side)
    _guide(tails, [grid[0], most + 1.6], [alpha, alpha], "level")
    label(tails, f"α = {alpha:g}", grid[0], alpha, "right")
    shapes.tick_params(labelbottom=True)
    tails.set(xlabel="Faulty calculators", xlim=(grid[0], most + 1.6))
    _log_p_axis(tails, [1, alpha, 0.001, 0.0001])
    tails.margins(y=0.1)
    return figure
