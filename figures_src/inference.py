"""Figures for week 1: what inference is."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from coursestats import (
    BinomialSample,
    assignment_probability,
    average_miss,
    normal_density,
    sample_mean,
)
from figures_src import style
from figures_src.style import label, new_figure, percent

ROW = 10  # students in each row of the small campus


def campus_samples(uses: ArrayLike, samples: Sequence[ArrayLike]) -> Figure:
    """One population of ones and zeros, drawn once for each sample of its positions."""
    figure, panels = new_figure(height=3.9, columns=len(samples))
    users = np.asarray(uses, dtype=bool)
    y, x = np.divmod(np.arange(len(users)), ROW)
    for number, (axes, sample) in enumerate(zip(panels, samples, strict=True), start=1):
        picked = np.asarray(sample, dtype=int)
        axes.plot(x[users], y[users], "o", color=style.INK, ms=5, gid="users")
        axes.plot(x[~users], y[~users], "o", color=style.GUIDE, mfc="white", ms=5, mew=0.7)
        axes.plot(x[picked], y[picked], "s", color=style.PROBABILITY, ms=9.5, zorder=1, gid="asked")
        k, n = users[picked].sum(), len(picked)
        axes.set_title(f"Sample {number}\n{k}/{n} = {k / n:.2f}", loc="center")
        axes.set(xlim=(-1, ROW), ylim=(y.max() + 0.7, -0.7))
        axes.set_axis_off()
    truth = f"Population: π = {users.sum()}/{len(users)} = {users.mean():.2f}"
    figure.suptitle("● user    ○ non-user    square: asked", size=style.TEXT_SIZE)
    figure.supxlabel(truth, color=style.TRUTH, size=style.TEXT_SIZE)
    return figure


def model_and_sample(minutes: ArrayLike, mu: float, sigma: float) -> Figure:
    """The true Normal density, above a histogram of the sample."""
    figure, (model, data) = new_figure(height=3.9, rows=2, same_x=True, same_y=False)
    x_bar = sample_mean(minutes)
    grid = np.linspace(0, 100, 201)
    top = float(normal_density(mu, mu, sigma))
    model.plot(grid, normal_density(grid, mu, sigma), color=style.TRUTH, gid="density")
    model.plot([mu, mu], [0, top], "--", color=style.TRUTH, linewidth=1.4, gid="mean")
    label(model, f"parameter μ = {mu:g}", mu, top)
    model.set(title="Population: hidden from the director", ylabel="Density")
    model.set(ylim=(0, 1.35 * top), yticks=[])

    counts, _, _ = data.hist(minutes, range(0, 101, 10), color=style.DATA_FILL, edgecolor="white")
    top = 1.05 * float(np.max(counts))
    data.plot([x_bar, x_bar], [0, top], color=style.INK, linewidth=1.4, gid="mean")
    label(data, rf"statistic $\bar x$ = {x_bar:.1f}", x_bar, top)
    data.set(title="Sample: what the director sees", xlabel="Visit length (minutes)")
    data.set(ylabel="Visits", xlim=(0, 100), ylim=(0, 1.35 * top))
    return figure


def assignment_gaps(n: int, keen_minutes: float, other_minutes: float, chosen: int) -> Figure:
    """The gap between two groups of n, when half of all the students are keen.

    The bars are for random assignment. The marker is for a first group with `chosen` keen students.
    """
    figure, (axes,) = new_figure()
    keen = np.arange(n + 1)
    gaps = (keen_minutes - other_minutes) * (2 * keen - n) / n
    chances = [
        assignment_probability(k, n, successes=n, population_size=2 * n) for k in range(n + 1)
    ]
    axes.bar(gaps, chances, 0.75 * (gaps[1] - gaps[0]), color=style.PROBABILITY)
    label(axes, "Assigned at random", 0, max(chances))
    height = 0.45 * max(chances)
    axes.plot([gaps[chosen]] * 2, [0, height], "--", color=style.ALERT, linewidth=1.6, gid="chosen")
    label(axes, f"Students\nchoose:\n{gaps[chosen]:g}", gaps[chosen], height)
    axes.set(xlabel="Workshop mean minus control mean (minutes)", ylabel="Probability")
    axes.set(xlim=0.85 * gaps[[0, -1]], ylim=(0, 1.2 * max(chances)))
    return figure


def polio_rates(groups: Mapping[str, BinomialSample], per: int) -> Figure:
    """Cases per so many children. The last group was outside the trial, and its bar is hollow."""
    figure, (axes,) = new_figure(height=2.7)
    rates = [per * group.k / group.n for group in groups.values()]
    bars = axes.barh(list(groups), rates, 0.62, color=style.DATA_FILL, edgecolor=style.INK)
    bars[-1].set(facecolor="white", linestyle="--")
    axes.bar_label(bars, [f"{rate:.1f}" for rate in rates], padding=5)
    axes.set(xlabel=f"Cases per {per:,} children", xlim=(0, 1.2 * max(rates)))
    axes.invert_yaxis()
    axes.tick_params(axis="y", length=0)
    return figure


def miss_by_size(pi: float, share: float, n: int, replies: int) -> Figure:
    """The mean absolute error of a random sample, and of a poll with a `share` of yeses."""
    figure, (axes,) = new_figure(height=3.3)
    sizes = np.unique(np.geomspace(5, 10_000, 40).round().astype(int))
    random = [average_miss(size, pi) for size in sizes]
    poll = [average_miss(size, pi, share) for size in sizes]
    axes.plot(sizes, random, color=style.PROBABILITY, gid="random")
    axes.plot(sizes, poll, "--", color=style.ALERT, gid="poll")
    small, large = average_miss(n, pi), average_miss(replies, pi, share)
    axes.plot([n, replies], [small, large], "o", color=style.INK, gid="mark")
    label(axes, f"Random sample\nof {n:,}", n, small, "right")
    label(axes, f"Voluntary poll\nof {replies:,}", replies, large)
    axes.set(xscale="log", xlim=sizes[[0, -1]], ylim=(0, 1.05 * max(*poll, *random)))
    axes.set_xlabel("Number of answers (logarithmic scale)")
    axes.set_ylabel("Mean absolute error\n(percentage points)")
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.yaxis.set_major_formatter(lambda share, _: percent(share)[:-1])
    axes.locator_params(axis="y", steps=[1, 5, 10])
    return figure
