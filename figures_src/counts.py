"""Figures for the lesson on tables of counts."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator

from coursestats import BinomialSample, relative_risk, relative_risk_interval
from coursestats.distributions import chi_squared_density, chi_squared_quantile
from coursestats.inputs import Array
from coursestats.significance.chi_squared import ChiSquared, independence_error_rate
from figures_src import style
from figures_src.style import label, new_figure, percent

PER = 100_000


def risks_and_ratio(vaccine: BinomialSample, placebo: BinomialSample, level: float) -> Figure:
    """Two groups' rates, above the interval for their ratio on a logarithmic axis."""
    figure, (top, bottom) = new_figure(height=3.7, rows=2, same_y=False)
    rates = [PER * placebo.mle, PER * vaccine.mle]
    top.bar_label(top.barh(["Placebo", "Vaccine"], rates, color=style.DATA_FILL), fmt=" %.1f")
    top.set(xlabel=f"Cases per {PER:,} children", xlim=(0, 1.2 * max(rates)))

    groups = vaccine.k, vaccine.n, placebo.k, placebo.n
    ratio, ends = relative_risk(*groups), relative_risk_interval(*groups, level)
    bottom.plot(ends, [0, 0], "|-", color=style.LIKELIHOOD, markersize=9, mew=2, gid="interval")
    bottom.plot(ratio, 0, "o", color=style.LIKELIHOOD)
    for value in ends.low, ratio, ends.high:
        label(bottom, f"{value:.2f}", value, 0.05)
    bottom.axvline(1, color=style.GUIDE, linestyle="--", linewidth=1.5)
    label(bottom, "no effect", 1, -0.75, "left")
    ticks = 2.0 ** np.arange(np.floor(np.log2(min(ends.low, 1))), np.log2(max(ends.high, 1)) + 1)
    bottom.set(xscale="log", xlabel="Relative risk (logarithmic scale)", ylim=(-0.9, 1), yticks=[])
    bottom.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    bottom.xaxis.set_minor_locator(NullLocator())
    bottom.spines["left"].set_visible(False)
    return figure


def chi_squared_curves(dfs: Sequence[int], alpha: float) -> Figure:
    """A panel for each number of degrees of freedom, with its right tail of area α shaded."""
    figure, panels = new_figure(height=1.2 * len(dfs) + 0.5, rows=len(dfs), same_x=True)
    end = chi_squared_quantile(1 - alpha / 10, df=max(dfs))
    x = np.linspace(end / 400, end, 400)
    for axes, df in zip(panels, dfs, strict=True):
        critical = chi_squared_quantile(1 - alpha, df=df)
        tail = np.linspace(critical, end, 200)
        axes.plot(x, chi_squared_density(x, df=df), color=style.PROBABILITY)
        axes.fill_between(tail, chi_squared_density(tail, df=df), color=style.ALERT, lw=0, zorder=3)
        axes.plot([critical] * 2, [0, 0.12], color=style.ALERT, linewidth=1.2, gid="critical")
        label(axes, f"{critical:.2f}", critical, 0.1)
        axes.text(0.98, 0.9, f"ν = {df}", transform=axes.transAxes, ha="right", va="top")
        axes.set(xlim=(0, end), ylim=(0, 0.35), ylabel="Density")
    panels[-1].set_xlabel("Chi-squared statistic")
    return figure


def observed_and_expected(test: ChiSquared) -> Figure:
    """Corps-years by their number of deaths; the last category has all the higher numbers too."""
    figure, (axes,) = new_figure()
    x = np.arange(len(test.observed))
    seen = axes.bar(x - 0.21, test.observed, 0.4, color=style.DATA_FILL, label="Observed")
    fitted = axes.bar(
        x + 0.21, test.expected, 0.4, color=style.PROBABILITY_FILL, hatch="//", label="Expected"
    )
    for bar in fitted:
        bar.set_edgecolor(style.PROBABILITY)
    axes.bar_label(seen, fmt="%.0f", padding=2)
    axes.bar_label(fitted, fmt="%.1f", padding=2)
    axes.set_xticks(x, [*map(str, x[:-1]), f"{x[-1]} or more"])
    axes.set(xlabel="Deaths in a corps in a year", ylabel="Corps-years")
    axes.margins(y=0.12)
    axes.legend(frameon=False)
    return figure


def admitted_shares(table: Array) -> Figure:
    """The share admitted among men and among women, and the share of everyone."""
    figure, (axes,) = new_figure(height=2.3)
    shares, pooled = table[:, 0] / table.sum(axis=1), table[:, 0].sum() / table.sum()
    bars = axes.barh(["Men", "Women"], shares, 0.65, color=style.DATA_FILL)
    axes.bar_label(bars, [f"{share:.1%}" for share in shares], label_type="center")
    axes.plot([pooled] * 2, [-0.45, 1.5], "--", color=style.INK, linewidth=1.5, gid="pooled")
    label(axes, f"everyone: {pooled:.1%}", pooled, -0.4)
    axes.set(xlabel="Share admitted", xlim=(0, 1.2 * shares.max()), ylim=(1.5, -0.95))
    axes.xaxis.set_major_formatter(percent)
    return figure


def false_alarms(sizes: Sequence[int], alpha: float, marked: Sequence[float]) -> Figure:
    """How often a true null hypothesis is rejected, by the first group's expected successes."""
    figure, (axes,) = new_figure()
    n1, n2 = sizes

    def rate(expected: float) -> float:
        return independence_error_rate(n1, n2, expected / n1, alpha)

    counts = np.unique([*np.geomspace(0.01, n1 / 2, 70), *marked])
    rates = [rate(count) for count in counts]
    axes.plot(counts, rates, color=style.ALERT, gid="rate")
    axes.axhline(alpha, color=style.GUIDE, linestyle="--", linewidth=1.2)
    label(axes, f"α = {alpha:g}", counts[0], alpha, "right")
    for count in marked:
        style.mark(axes, count, rate(count))
        label(axes, f"{rate(count):.1%}", count, rate(count))
    axes.set(xscale="log", xlim=counts[[0, -1]], ylim=(0, 1.2 * max(rates)))
    axes.set(xlabel="Smallest expected count (logarithmic scale)", ylabel="Rejections of a true H₀")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.yaxis.set_major_formatter(percent)
    return figure


def by_department(tables: Mapping[str, Array]) -> Figure:
    """For men and for women: the share admitted by each department, and where they applied."""
    figure, (top, bottom) = new_figure(height=4.8, rows=2, same_x=True, same_y=False)
    counts = np.array(list(tables.values()))
    applied, x = counts.sum(axis=2), np.arange(len(tables))
    panels = [
        (top, counts[:, :, 0] / applied, "Share admitted"),
        (bottom, applied / applied.sum(axis=0), "Share of each sex's applications"),
    ]
    for axes, shares, title in panels:
        axes.bar(x - 0.19, shares[:, 0], 0.36, color=style.DATA_FILL, label="Men")
        axes.bar(x + 0.19, shares[:, 1], 0.36, color=style.INK, label="Women")
        axes.set_title(title)
        axes.set_xticks(x, list(tables))
        axes.tick_params(labelbottom=True)
        axes.yaxis.set_major_formatter(percent)
    top.legend(frameon=False)
    bottom.set_xlabel("Department")
    return figure
