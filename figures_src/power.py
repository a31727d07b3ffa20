"""Figures for week 9: errors and power."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import StrMethodFormatter

from coursestats import (
    estimate_interval,
    exaggeration_ratio,
    normal_density,
    normal_quantile,
    peeking_error_curve,
    true_mean_se,
    two_proportion_power,
    z_critical,
    z_power,
)
from coursestats.inputs import Array
from figures_src import style
from figures_src.style import label, new_figure, percent

MEAN_AXIS = "Sample mean (minutes)"


def _shaded_bell(axes: Axes, centre: float, se: float, edges: Sequence[float]) -> float:
    """A Normal curve between the outer two `edges`, dark beyond the inner two. Gives its peak."""
    x = np.linspace(edges[0], edges[-1], 241)
    axes.plot(x, normal_density(x, centre, se), color=style.PROBABILITY, gid="curve")
    for i, colour in enumerate([style.ALERT, style.PROBABILITY_FILL, style.ALERT]):
        part = np.linspace(edges[i], edges[i + 1], 81)
        axes.fill_between(part, normal_density(part, centre, se), color=colour, linewidth=0)
    axes.set(xlim=(edges[0], edges[-1]), yticks=[])
    axes.spines["left"].set_visible(False)
    return float(normal_density(centre, centre, se))


def _point_at(axes: Axes, text: str, spot: tuple[float, float], at: tuple[float, float]) -> None:
    line = {"arrowstyle": "-", "color": style.GUIDE, "shrinkB": 0}
    axes.annotate(text, spot, at, ha="center", arrowprops=line)


def _dotted(axes: Axes, height: float) -> None:
    axes.axhline(height, color=style.GUIDE, linewidth=1, linestyle=":", gid="level")


def _dot(axes: Axes, x: float, y: float) -> None:
    axes.plot(x, y, "o", color=style.INK, markersize=6, clip_on=False, zorder=5, gid="mark")


def two_errors(mu_0: float, mu: float, sigma: float, n: int, alpha: float) -> Figure:
    """The two-sided test's cutoffs, across the sample mean's distribution at μ₀ and at μ > μ₀."""
    figure, (null, true) = new_figure(height=4.0, rows=2, same_x=True)
    se = true_mean_se(sigma, n)
    low, high = estimate_interval(mu_0, se, level=1 - alpha)
    for axes, centre, verdict in (null, mu_0, "true"), (true, mu, "false"):
        peak = _shaded_bell(axes, centre, se, [mu_0 - 4.6 * se, low, high, mu + 3.8 * se])
        axes.vlines([low, high], 0, 1.1 * peak, color=style.INK, linewidth=1, linestyle="--")
        axes.set(title=f"If μ = {centre:g}, H₀ is {verdict}", ylim=(0, 1.1 * peak))
    for side, end in (-1, low), (1, high):
        spot, at = (end + side * 0.2 * se, 0.05 * peak), (end + side * 1.4 * se, 0.4 * peak)
        _point_at(null, f"Type I error\n{alpha / 2:g}", spot, at)
    label(null, "← reject", low, 0.85 * peak, "left")
    label(null, "reject →", high, 0.85 * peak, "right")
    power = z_power(n, mu - mu_0, sigma, alpha)
    spot, at = (high - 0.8 * se, 0.3 * peak), (mu_0 - 0.55 * se, 0.6 * peak)
    _point_at(true, f"Type II error\n{1 - power:.3f}", spot, at)
    _point_at(true, f"Power\n{power:.3f}", (mu + se, 0.4 * peak), (mu + 2.5 * se, 0.6 * peak))
    true.set_xticks([low, mu_0, high], [f"{low:.1f}", f"{mu_0:g}", f"{high:.1f}"])
    true.set_xlabel(MEAN_AXIS)
    return figure


def power_curves(mu_0: float, mu: float, sigma: float, n: int, alpha: float) -> Figure:
    """The chance that the two-sided and the upper one-sided test reject, with both marked at μ."""
    figure, (axes,) = new_figure(height=3.3)
    se = true_mean_se(sigma, n)
    means = np.linspace(mu_0 - 4.4 * se, mu_0 + 4.4 * se, 89)
    for alternative, dashes, side in ("two-sided", "-", "right"), ("greater", "--", "left"):
        chances = [z_power(n, mean - mu_0, sigma, alpha, alternative) for mean in means]
        axes.plot(means, chances, dashes, color=style.LIKELIHOOD, clip_on=False, gid="curve")
        power = z_power(n, mu - mu_0, sigma, alpha, alternative)
        _dot(axes, mu, power)
        label(axes, f"{power:.3f}", mu, power - 0.06 * (side == "right"), side)
    label(axes, "Two-sided", mu_0 - 2.8 * se, z_power(n, -2.8 * se, sigma, alpha), "right")
    label(axes, "One-sided", mu_0 + 3 * se, z_power(n, 3 * se, sigma, alpha, "greater"), "left")
    _dotted(axes, alpha)
    label(axes, f"α = {alpha:g}", means[-1], alpha, "left")
    axes.set(xlabel="True mean μ (minutes)", ylabel="Probability of rejecting H₀")
    axes.set(xlim=means[[0, -1]], ylim=(0, 1.02))
    axes.set_xticks(mu_0 + 2 * se * np.arange(-2, 3))
    return figure


def room_for_both(mu_0: float, mu: float, alpha: float, power: float) -> Figure:
    """The two distributions when the standard error is just small enough to give this power."""
    figure, (axes,) = new_figure(height=3.1)
    first, second = z_critical(1 - alpha), normal_quantile(power)
    se = (mu - mu_0) / (first + second)
    low, high = estimate_interval(mu_0, se, level=1 - alpha)
    edges = [mu_0 - 2.8 * se, low, high, mu + 3.2 * se]
    peak = _shaded_bell(axes, mu, se, edges)
    x = np.linspace(edges[0], edges[-1], 241)
    axes.plot(x, normal_density(x, mu_0, se), "--", color=style.GUIDE, linewidth=1.5, gid="null")
    top = 1.15 * peak
    axes.vlines([mu_0, high, mu], 0, top, color=style.INK, linewidth=1, linestyle=":")
    axes.plot([mu_0, high, mu], [top] * 3, "|-", color=style.INK, lw=1.5, ms=9, gid="ruler")
    label(axes, f"{first:.2f} SE", (mu_0 + high) / 2, top)
    label(axes, f"{second:.2f} SE", (high + mu) / 2, top)
    label(axes, f"If μ = {mu_0:g}", mu_0 - 0.6 * se, 0.85 * peak, "left")
    label(axes, f"If μ = {mu:g}", mu + 0.6 * se, 0.85 * peak, "right")
    _point_at(axes, f"Power\n{power:.0%}", (mu + se, 0.4 * peak), (mu + 2.3 * se, 0.45 * peak))
    axes.set_xticks([mu_0, high, mu], [f"{mu_0:g}", f"{high:.1f}\ncutoff", f"{mu:g}"])
    axes.set(xlabel=MEAN_AXIS, ylim=(0, 1.35 * peak))
    return figure


def rare_outcome(
    risks: Sequence[float], cut: float, size: int, alpha: float, target: float, per: int
) -> Figure:
    """Power against group size, for a vaccine that removes the share `cut` of each of two risks."""
    figure, (axes,) = new_figure(height=3.3)
    sizes = np.linspace(size / 50, 1.2 * size, 60).round().astype(int)
    for risk, dashes, side in zip(risks, ["-", "--"], ["left", "right"], strict=True):
        powers = [two_proportion_power(n, risk, (1 - cut) * risk, alpha) for n in sizes]
        axes.plot(sizes, powers, dashes, color=style.LIKELIHOOD, gid="curve")
        name = f"{per * risk:g} per\n{per:,}"
        at = (sizes[12], powers[12]) if side == "left" else (sizes[24], powers[24] - 0.2)
        label(axes, name, *at, side)
        _dot(axes, size, two_proportion_power(size, risk, (1 - cut) * risk, alpha))
    _dotted(axes, target)
    label(axes, f"Target {target:g}", 0, target, "right")
    axes.axvline(size, color=style.INK, linewidth=1, linestyle="--", gid="size")
    label(axes, "The trial's size", size, 0.03, "left")
    axes.set(xlabel="Children in each group", ylabel="Power", xlim=(0, sizes[-1]), ylim=(0, 1.02))
    axes.locator_params(axis="x", nbins=3)
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    return figure


def peeking(z: Array, alpha: float, marked: Sequence[int]) -> Figure:
    """`z[study, look]` until each study first rejects, above the chance of having rejected."""
    figure, (paths, rates) = new_figure(height=4.2, rows=2, same_x=True, same_y=False)
    looks, cutoff = np.arange(1, z.shape[1] + 1), z_critical(1 - alpha)
    for study in z:
        (crossings,) = np.nonzero(np.abs(study) >= cutoff)
        if crossings.size:
            end = crossings[0] + 1
            paths.plot(looks[:end], study[:end], color=style.ALERT, lw=1.8, zorder=3, gid="stopped")
            paths.plot(end, study[end - 1], "o", color=style.ALERT, markersize=6, zorder=3)
        else:
            paths.plot(looks, study, color=style.DATA_FILL, linewidth=0.8, gid="finished")
    for side in -cutoff, cutoff:
        paths.axhline(side, color=style.INK, linewidth=1, linestyle="--")
    paths.set_yticks([-cutoff, 0, cutoff], [f"−{cutoff:.2f}", "0", f"{cutoff:.2f}"])
    paths.set(title=f"{len(z)} studies of a true H₀", ylabel="z so far")

    chances = peeking_error_curve(len(looks), alpha)
    rates.plot(looks, chances, color=style.ALERT, gid="curve")
    for look in marked:
        _dot(rates, look, chances[look - 1])
        if look > 1:  # the first is α, which has its own label
            label(rates, f"{chances[look - 1]:.1%}", look, chances[look - 1] + 0.01)
    _dotted(rates, alpha)
    label(rates, f"α = {100 * alpha:g}%", looks[-1], alpha, "left")
    rates.set(title="Chance of a type I error so far", xlabel="Number of looks", xticks=marked)
    rates.set(xlim=(-0.5, looks[-1] + 1.5), ylim=(0, 1.35 * chances[-1]))
    rates.yaxis.set_major_formatter(percent)
    return figure


def winners_curse(delta: float, sigma: float, n: int, alpha: float) -> Figure:
    """Which estimates of a positive δ are significant, above their exaggeration at each power."""
    figure, (bell, curve) = new_figure(height=4.2, rows=2, same_y=False)
    se = true_mean_se(sigma, n)
    low, high = estimate_interval(0, se, level=1 - alpha)
    peak = _shaded_bell(bell, delta, se, [low - 0.5 * se, low, high, delta + 4 * se])
    bell.vlines(delta, 0, 1.1 * peak, color=style.TRUTH, linestyle="--", lw=1.5, gid="truth")
    label(bell, f"true δ = {delta:g}", delta, 1.08 * peak)
    power, ratio = z_power(n, delta, sigma, alpha), exaggeration_ratio(delta, se, alpha)
    average = ratio * delta
    bell.plot([average] * 2, [0, 1.1 * peak], color=style.INK, linewidth=1.5, gid="average")
    label(bell, f"Significant:\naverage\nsize {average:.2f}", average, 0.45 * peak, "right")
    bell.set_xticks([low, 0, high], [f"−{high:.1f}", "0", f"{high:.1f}"])
    bell.set(xlabel="Estimated change (minutes)", ylim=(0, 1.4 * peak))

    effects = se * np.linspace(0.6, 4.5, 79)
    ratios = [exaggeration_ratio(effect, se, alpha) for effect in effects]
    powers = [z_power(n, effect, sigma, alpha) for effect in effects]
    curve.plot(powers, ratios, color=style.ALERT, gid="curve")
    _dot(curve, power, ratio)
    label(curve, f"{ratio:.1f} times, at power {power:.2f}", power, ratio, "right")
    _dotted(curve, 1)
    curve.set(xlabel="Power", ylabel="Exaggeration", xlim=(0, 1), ylim=(0.6, ratios[0]))
    curve.set_yticks(range(1, int(ratios[0]) + 1))
    curve.yaxis.set_major_formatter(StrMethodFormatter("{x:g}×"))
    return figure
