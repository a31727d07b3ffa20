"""Figures for week 5: likelihood."""

from collections.abc import Callable, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MultipleLocator

from coursestats import (
    MODERATE_RATIO,
    BinomialSample,
    NormalSample,
    binomial_probability,
    misleading_probability,
    normal_density,
)
from coursestats.inputs import Array
from figures_src import style
from figures_src.style import label, mark, new_figure, percent

GRID = np.linspace(0, 1, 601)


def _curve(axes: Axes, function: Callable[[Array], Array], step: float, room: float = 1.2) -> None:
    """A function of π over its whole range, with room above the peak for a label."""
    heights = function(GRID)
    axes.plot(GRID, heights, color=style.LIKELIHOOD, clip_on=False, gid="curve")
    axes.set(xlim=(0, 1), ylim=(0, room * heights.max()))
    axes.xaxis.set_major_locator(MultipleLocator(step))
    axes.xaxis.set_major_formatter("{x:g}")


def two_directions(sample: BinomialSample, pi: float) -> Figure:
    """Probabilities of every count at one π, beside the likelihood of one count at every π."""
    figure, (bars, curve) = new_figure(height=3.2, columns=2)
    counts = range(sample.n + 1)
    chances = [float(binomial_probability(k, sample.n, pi)) for k in counts]
    shared = float(sample.likelihood(pi))

    drawn = bars.bar(counts, chances, color=style.PROBABILITY, width=0.72)
    drawn[sample.k].set(edgecolor=style.INK, linewidth=1.5)
    bars.set(title=f"Probability\nπ = {pi:g} is fixed", xlabel="Count k", ylabel="P(K = k | π)")
    bars.set_xticks(counts)

    _curve(curve, sample.likelihood, step=0.5)
    curve.set(title=f"Full likelihood\nk = {sample.k} is fixed", xlabel="Proportion π")
    curve.set_xticks([0, pi, 1])
    curve.set_ylim(0, 1.2 * max(*chances, sample.likelihood(sample.mle)))
    mark(curve, pi, shared)
    for axes, x in (bars, sample.k), (curve, pi):
        axes.axhline(shared, color=style.GUIDE, linewidth=1, linestyle="--", zorder=0)
        label(axes, f"{shared:.4g}", x, shared)
    return figure


def kernel_curve(
    sample: BinomialSample, candidates: Sequence[float], meaning: str = "Proportion"
) -> Figure:
    """The kernel, with its height at each candidate."""
    figure, (axes,) = new_figure()
    quarters = all(float(4 * pi).is_integer() for pi in candidates)
    _curve(axes, sample.kernel, step=0.25 if quarters else 0.2, room=1.3)
    axes.set(xlabel=f"{meaning} π", ylabel="Kernel L(π)")
    for pi in candidates:
        height = float(sample.kernel(pi))
        mark(axes, pi, height)
        if np.isclose(pi, sample.mle):
            label(axes, f"peak, at π = k/n\n{height:.4g}", pi, height)
        else:
            label(axes, f"{height:.4g}", pi, height, "left" if pi < sample.mle else "right")
    axes.set_xlim(-0.03, 1)
    return figure


def shaded_area(sample: BinomialSample) -> Figure:
    """The area under the kernel, beside the area under the full likelihood."""
    figure, panels = new_figure(columns=2)
    versions = [
        ("Kernel", sample.kernel, sample.area),
        ("Full likelihood", sample.likelihood, sample.full_area),
    ]
    for axes, (name, function, area) in zip(panels, versions, strict=True):
        _curve(axes, function, step=0.5, room=1.1)
        axes.fill_between(GRID, function(GRID), color=style.LIKELIHOOD_FILL, linewidth=0)
        axes.set(title=f"{name}\narea ≈ {area:.3g}", xlabel="Proportion π")
    panels[0].set_ylabel("Height")
    return figure


def data_arriving(samples: Sequence[BinomialSample], rival: float = 0.5) -> Figure:
    """The relative likelihood at four stages of one run of flips, with a hollow dot at a rival."""
    figure, panels = new_figure(height=3.9, rows=2, columns=2)
    for axes, sample in zip(panels, samples, strict=True):
        _curve(axes, sample.relative, step=0.5, room=1.12)
        mark(axes, sample.mle, 1)
        height = float(sample.relative(rival))
        axes.plot(rival, height, "o", color=style.INK, mfc="white", clip_on=False, gid="rival")
        label(axes, f"{height:.2f}" if height >= 0.005 else "near 0", rival, height, "left")
        axes.set(title=f"{sample.k} heads in {sample.n}", yticks=[0, 0.5, 1])
    figure.supxlabel("Probability of heads π", size=style.TEXT_SIZE)
    figure.supylabel("Relative likelihood R(π)", size=style.TEXT_SIZE)
    return figure


def density_heights(sample: NormalSample, means: Sequence[float]) -> Figure:
    """For each candidate mean, the Normal density and its height above each observation."""
    figure, panels = new_figure(height=3.9, rows=len(means))
    minutes = np.linspace(min(means) - 2 * sample.sigma, max(means) + 2 * sample.sigma, 301)
    for axes, mu in zip(panels, means, strict=True):
        density = normal_density(minutes, mu, sample.sigma)
        axes.plot(minutes, density, color=style.PROBABILITY, gid="curve")
        for x in sample.x:
            mark(axes, x, float(normal_density(x, mu, sample.sigma)))
        axes.set(title=f"Candidate μ = {mu:g}", xlim=minutes[[0, -1]])
        axes.set_ylim(0, 1.12 * density.max())
    panels[-1].set_xlabel("Visit length (minutes)")
    figure.supylabel("Density (per minute)", size=style.TEXT_SIZE)
    return figure


def misleading_evidence(n: int, truth: float, rival: float, group_sizes: Sequence[int]) -> Figure:
    """How often the likelihood ratio misleads when answers come in groups."""
    figure, (axes,) = new_figure()
    chances = [misleading_probability(n, truth, rival, cluster_size=size) for size in group_sizes]
    bars = axes.bar([str(size) for size in group_sizes], chances, 0.62, color=style.PROBABILITY)
    axes.bar_label(bars, [f"{chance:.1%}" for chance in chances], padding=5)
    limit = 1 / MODERATE_RATIO
    axes.axhline(limit, color=style.INK, linewidth=1, linestyle="--", gid="limit")
    label(axes, "Limit if the\nmodel is right", -0.5, limit, "right")
    axes.set(xlabel="Students in each group who answer alike", ylabel="Chance of being misled")
    axes.set(xlim=(-0.5, len(chances) - 0.5), ylim=(0, 1.18 * max(*chances, limit)))
    axes.yaxis.set_major_formatter(percent)
    axes.yaxis.set_major_locator(MultipleLocator(0.05))
    return figure
