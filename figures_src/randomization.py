"""Figures for week 11: randomization tests."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MultipleLocator
from numpy.typing import ArrayLike

from coursestats import (
    as_extreme,
    assignment_probability,
    difference_of_means,
    permutation_test,
    sign_flip_test,
)
from coursestats.distributions import t_density
from coursestats.inputs import Array
from coursestats.resampling.unequal_spreads import Rejections
from figures_src import style
from figures_src.style import label, new_figure, percent


def _no_y_axis(axes: Axes) -> None:
    axes.set_yticks([])
    axes.spines["left"].set_visible(False)


def _observed(axes: Axes, observed: float, height: float, digits: int) -> None:
    """A solid line, on the side of zero where the observed value fell."""
    axes.plot([observed] * 2, [0, height], color=style.INK, linewidth=1.8, gid="observed")
    label(axes, f"observed\n{observed:+.{digits}f}".replace("-", "−"), observed, height)


def _tails(axes: Axes, replicates: Array, observed: float, bins: int) -> float:
    """A density histogram with `bins` bars from the middle one to a cutoff. Returns its height."""
    width = abs(observed) / (bins + 0.5)
    reach = int(np.abs(replicates).max() / width) + 1
    edges = width * np.arange(-reach - 0.5, reach + 1)
    extreme = as_extreme(replicates, observed)
    values = replicates + 1e-6 * width * np.sign(replicates)  # a value on an edge goes outwards
    tallest = 0.0
    for chosen, colour, gid in (
        (~extreme, style.PROBABILITY, "body"),
        (extreme, style.ALERT, "tails"),
    ):
        heights = np.histogram(values[chosen], edges)[0] / (len(values) * width)
        axes.stairs(heights, edges, fill=True, color=colour, linewidth=0, gid=gid)
        tallest = max(tallest, heights.max())
    _no_y_axis(axes)
    return tallest


def _tail_labels(axes: Axes, values: Array, observed: float, height: float, shares: bool) -> None:
    """Beside each tail, the share or the number of the values in it."""
    extreme = values[as_extreme(values, observed)]
    for sign, side in (-1, "left"), (1, "right"):
        count = np.count_nonzero(sign * extreme > 0)
        text = f"{count / len(values):.1%}" if shares else f"{count:,} patterns"
        text = text if sign * observed > 0 else f"mirror image:\n{text}"
        label(axes, text, sign * abs(observed), height, side)


def every_split(x: ArrayLike, y: ArrayLike) -> Figure:
    """A mark for the difference in means in each split, with the ties set apart."""
    figure, (axes,) = new_figure(height=2.7)
    test = permutation_test(x, y)
    values = np.sort(test.distribution.round(9))
    levels = 0.5 + np.arange(len(values)) - np.searchsorted(values, values)
    tied = np.isclose(np.abs(values), abs(test.statistic))
    extreme = as_extreme(test.distribution[test.distribution.argsort()], test.statistic)
    top = levels.max() + 1.6
    _observed(axes, test.statistic, top, digits=2)
    axes.plot([-test.statistic] * 2, [0, top], "--", color=style.GUIDE, linewidth=1.2, gid="mirror")
    label(axes, "mirror\nimage", -test.statistic, top)
    lower = np.count_nonzero(values < round(test.statistic, 9))
    label(axes, f"← {lower} are lower", test.statistic, top - 0.5, "left")
    for chosen, shape, colour, face, gid in [
        (~extreme, "o", style.PROBABILITY, style.PROBABILITY, "closer"),
        (extreme & ~tied, "s", style.ALERT, style.ALERT, "beyond"),
        (tied, "D", style.ALERT, "white", "tied"),
    ]:
        axes.plot(values[chosen], levels[chosen], shape, color=colour, mfc=face, mew=1.6, gid=gid)
    for side in -1, 1:
        beyond = values[extreme & ~tied & (side * values > 0)]
        if beyond.size:
            label(axes, f"{beyond.size} beyond", beyond.mean(), 0.7)
    label(axes, f"{np.count_nonzero(~extreme)} closer to zero", 0, levels[~extreme].max() + 0.2)
    reach = 1.3 * np.abs(values).max()
    axes.set(xlabel="Difference in means (minutes)", xlim=(-reach, reach), ylim=(0, top + 1.4))
    _no_y_axis(axes)
    return figure


def shuffled_differences(
    x: ArrayLike, y: ArrayLike, replicates: Array, t_curve: bool = False
) -> Figure:
    """The shuffled differences in means, and the curve that Welch's test uses in their place."""
    figure, (axes,) = new_figure()
    observed, se, df = difference_of_means(x, y)
    height = _tails(axes, replicates, observed, bins=10)
    _observed(axes, observed, 0.6 * height, digits=1)
    grid = np.linspace(-4.2 * se, 4.2 * se, 201)
    if t_curve:
        curve = t_density(grid / se, df=df) / se
        axes.plot(grid, curve, color=style.INK, linewidth=1.4, gid="curve")
        label(axes, "t curve", 0, height := curve.max())
    else:
        _tail_labels(axes, replicates, observed, 0.12 * height, shares=True)
    axes.set(xlabel="Shuffled difference in means (minutes)", xlim=grid[[0, -1]])
    axes.set_ylim(0, 1.2 * height)
    return figure


def sign_flips(differences: Array) -> Figure:
    """Each pair's difference and its opposite, above the mean for every pattern of signs."""
    figure, (pairs, means) = new_figure(height=4.7, rows=2, same_y=False)
    places = np.arange(1, len(differences) + 1)
    pairs.axhline(0, color=style.GUIDE, linewidth=1)
    pairs.vlines(places, -differences, differences, color=style.GUIDE, linewidth=1, linestyle=":")
    pairs.plot(places, -differences, "o", color=style.GUIDE, mfc="white", gid="flipped")
    pairs.plot(places, differences, "o", color=style.INK, gid="data")
    reach = 1.2 * np.abs(differences).max()
    pairs.set(title="Each pair: observed (solid) or flipped (hollow)", xticks=places[::2])
    pairs.set(xlabel="Pair of plants", ylabel="Difference\n(inches)", ylim=(-reach, reach))

    test = sign_flip_test(differences)
    height = _tails(means, test.distribution, test.statistic, bins=10)
    _observed(means, test.statistic, 0.68 * height, digits=2)
    _tail_labels(means, test.distribution, test.statistic, 0.15 * height, shares=False)
    means.set_xlim(-2.3 * abs(test.statistic), 2.3 * abs(test.statistic))
    means.set(title=f"All {test.arrangements:,} patterns of signs", ylim=(0, 1.08 * height))
    means.set_xlabel("Mean difference (inches)")
    return figure


def yes_counts(k_1: int, k_2: int, size: int) -> Figure:
    """The null distribution of the first group's count, for two groups of the same size."""
    figure, (axes,) = new_figure()
    k = k_1 + k_2
    counts = np.arange(max(0, k - size), min(size, k) + 1)
    chances = [
        assignment_probability(int(i), size, successes=k, population_size=2 * size) for i in counts
    ]
    extreme = as_extreme(counts - k / 2, k_1 - k / 2)
    colours = [style.ALERT if counted else style.PROBABILITY for counted in extreme]
    bars = axes.bar(counts, chances, 0.72, color=colours)
    bars[k_1 - counts[0]].set(edgecolor=style.INK, linewidth=2)
    gap = f"{100 * (k_1 - k_2) / size:+.0f}".replace("-", "−")
    axes.set_title(f"Observed difference: {gap} percentage points")
    for count, name in (k_1, "observed"), (k_2, "mirror"):
        outwards = np.sign(count - k / 2)
        tail = np.sum(chances, where=outwards * (counts - count) >= 0)
        edge, side = count - 0.5 * outwards, "right" if outwards > 0 else "left"
        dashes = "-" if count == k_1 else "--"
        axes.plot([edge] * 2, [0, 0.7 * max(chances)], dashes, color=style.INK, linewidth=1.2)
        label(axes, f"{name}\nand beyond:\n{tail:.4f}", edge, 0.35 * max(chances), side)
    axes.set(xlabel="Number who come in the reminder group", ylabel="Probability", xticks=counts)
    return figure


def unequal_spreads(
    ratios: Sequence[float], rates: Mapping[tuple[int, int], Sequence[Rejections]], alpha: float
) -> Figure:
    """For each pair of group sizes, how often shuffling rejects at each ratio of the SDs."""
    figure, (axes,) = new_figure(height=3.3)
    places = np.log(ratios)
    axes.axhline(alpha, color=style.GUIDE, linewidth=1.2, linestyle=":", gid="level")
    for (n_1, n_2), found in rates.items():
        shares = [each.shuffling for each in found]
        marks, colour = ("s--", style.INK) if n_1 == n_2 else ("o-", style.ALERT)
        axes.plot(places, shares, marks, color=colour, lw=1.6, ms=5, clip_on=False, gid="shuffling")
        label(axes, f"sizes {n_1} and {n_2}", places[-1], shares[-1], "left")
    label(axes, f"should be {alpha:.0%}", places[-2], alpha, "below")
    axes.set_xticks(places, [str(Fraction(ratio).limit_denominator(10)) for ratio in ratios])
    axes.yaxis.set_major_formatter(percent)
    axes.yaxis.set_major_locator(MultipleLocator(0.05))
    axes.set(ylabel="Studies that reject", ylim=(0, 1.18 * axes.dataLim.y1))
    axes.set_xlabel("SD of first population ÷ SD of second")
    return figure
