"""Figures for week 13: comparing frameworks."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MultipleLocator

from coursestats import (
    Beta,
    BinomialSample,
    Interval,
    action_threshold,
    binomial_probability,
    binomial_test,
    break_even_loss,
    exact_coverage,
    expected_loss,
    four_intervals,
    interval_methods,
    likelihood_cutoff,
    negative_binomial_test,
    normal_density,
    true_proportion_se,
)
from coursestats.significance.stopping_rules import negative_binomial_probability
from figures_src import style
from figures_src.style import label, new_figure, percent


def interval_colour(name: str) -> str:
    """An interval that rests on a prior takes the colour of beliefs."""
    return style.BELIEF if name.startswith("Credible") else style.LIKELIHOOD


def prior_name(name: str, prior: Beta) -> str:
    return f"{name} Beta({prior.a:g}, {prior.b:g})"


def _rows(axes: Axes, names: list[str]) -> None:
    """Name the rows at heights 0, −1, −2 and so on, in place of a vertical scale."""
    axes.set_yticks(-np.arange(len(names)), names)
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)


def four_pictures(sample: BinomialSample, prior: Beta, level: float) -> Figure:
    """The picture from which each framework reads its interval, with that interval beneath it."""
    figure, panels = new_figure(height=4.2, rows=2, columns=2, same_x=True)
    wilson, likelihood, bootstrap, bayes = panels
    k, n = sample.k, sample.n
    found = four_intervals(k, n, prior, level)
    left, right = max(0.0, sample.mle - 0.28), min(1.0, sample.mle + 0.28)
    x = np.linspace(left, right, 141)

    hills = [normal_density(x, end, true_proportion_se(end, n)) for end in found["Wilson"]]
    for hill in hills:
        wilson.plot(x, hill / np.max(hills), color=style.PROBABILITY, gid="curve")
    wilson.vlines(sample.mle, 0, 1, color=style.INK, linewidth=1, linestyle=":")
    label(wilson, "observed", sample.mle, 0.97)
    wilson.set_title("Frequentist")

    cutoff = likelihood_cutoff(level)
    likelihood.plot(x, sample.relative(x), color=style.LIKELIHOOD, gid="curve")
    likelihood.axhline(cutoff, color=style.INK, linewidth=1, linestyle=":", gid="cutoff")
    likelihood.text(right, cutoff + 0.04, "cutoff", ha="right", va="bottom")
    likelihood.set_title("Likelihood")

    shares = np.arange(n + 1) / n
    counts = np.flatnonzero((left <= shares) & (shares <= right))
    chances = np.array([binomial_probability(int(i), n, sample.mle) for i in counts])
    bootstrap.bar(counts / n, chances / chances.max(), 0.75 / n, color=style.PROBABILITY)
    bootstrap.set(title="Simulation", xlabel="Sample proportion")

    posterior = prior.update(k, n)
    top = posterior.density(x).max()
    bayes.plot(x, posterior.density(x) / top, color=style.BELIEF, gid="curve")
    bayes.plot(x, prior.density(x) / top, "--", color=style.BELIEF, linewidth=1.5, gid="prior")
    label(bayes, "prior", left + 0.08, float(prior.density(left + 0.08) / top))
    label(bayes, "posterior", posterior.mean + 0.5 * posterior.sd, 0.8, "right")
    bayes.set(title="Bayesian", xlabel="Proportion π")

    for axes, (name, ends) in zip(panels, found.items(), strict=True):
        axes.plot(ends, [-0.17] * 2, "|-", color=interval_colour(name), ms=8, mew=2, gid="interval")
        for end, side, gap in (ends.low, "right", -0.015), (ends.high, "left", 0.015):
            axes.text(end + gap, -0.18, f"{end:.3f}", ha=side, va="center")
        axes.axhline(0, color=style.GUIDE, linewidth=0.8, zorder=0)
        axes.set(xlim=(left, right), ylim=(-0.36, 1.25), yticks=[])
        axes.spines["left"].set_visible(False)
        axes.xaxis.set_major_locator(MultipleLocator(0.2))
    return figure


def side_by_side(intervals: Mapping[str, Interval], estimate: float, quantity: str) -> Figure:
    """Intervals for one fraction, on a scale of percentages, with a line at the estimate."""
    figure, (axes,) = new_figure(height=0.9 + 0.47 * len(intervals))
    low, high = np.min(list(intervals.values())), np.max(list(intervals.values()))
    span = high - low
    for row, (name, ends) in enumerate(intervals.items()):
        axes.plot(ends, [-row] * 2, "|-", color=interval_colour(name), ms=9, mew=2, gid="interval")
        text = f"{ends.low:.1%} to {ends.high:.1%}" if ends.width else f"{ends.low:.0%} only"
        axes.text(ends.high + 0.04 * span, -row, text, va="center")
    bottom = 0.5 - len(intervals)
    axes.plot([estimate] * 2, [bottom, 0.4], ":", color=style.INK, lw=1, zorder=0, gid="estimate")
    label(axes, "estimate", estimate, 0.3)
    _rows(axes, list(intervals))
    axes.set(xlabel=quantity, xlim=(low - 0.1 * span, high + 0.85 * span), ylim=(bottom, 1))
    axes.xaxis.set_major_formatter(percent)
    step = 0.05 if span < 0.15 else 0.1
    ticks = [t for t in np.arange(0, 1.001, step) if axes.get_xlim()[0] <= t < high + step]
    axes.set_xticks(ticks)
    axes.spines["bottom"].set_bounds(min(low, ticks[0]), ticks[-1])  # the rest is room for labels
    return figure


def stopping_tails(sample: BinomialSample, pi0: float) -> Figure:
    """The null distribution and the tail for π < π₀, with n fixed and with k fixed."""
    figure, (fixed_n, fixed_k) = new_figure(height=4.0, rows=2)
    k, n = sample.k, sample.n
    counts, waits = np.arange(n + 1), np.arange(k, n + 7)
    plans = [
        (
            fixed_n,
            counts,
            [float(binomial_probability(int(i), n, pi0)) for i in counts],
            counts <= k,
            f"{k} or fewer:\np = {binomial_test(k, n, pi0, 'less').p_value:.3f}",
        ),
        (
            fixed_k,
            waits,
            [negative_binomial_probability(k, int(i), pi0) for i in waits],
            waits >= n,
            f"{n} or more:\np = {negative_binomial_test(k, n, pi0, 'less').p_value:.3f}",
        ),
    ]
    for axes, results, chances, tail, text in plans:
        axes.bar(results, chances, 0.72, color=np.where(tail, style.ALERT, style.PROBABILITY))
        left, right = results[tail][0] - 0.36, results[tail][-1] + 0.36
        top = np.max(chances, where=tail, initial=0) + 0.035
        axes.plot([left, left, right, right], [top - 0.02, top, top, top - 0.02], style.ALERT, lw=1)
        label(axes, text, (left + right) / 2, top)
        axes.set_xticks(results[::3])
    fixed_n.set(title=f"Plan A: ask {n} students", xlabel="Users found")
    fixed_k.set(title=f"Plan B: ask until {k} are users", xlabel="Students asked")
    figure.supylabel(f"Probability if π = {pi0:g}", size=style.TEXT_SIZE)
    return figure


def four_coverages(n: int, prior: Beta, level: float) -> Figure:
    """The exact coverage of each method, at every true proportion, from 60% up."""
    figure, panels = new_figure(height=5.6, rows=4, same_x=True)
    for axes, (name, method) in zip(panels, interval_methods(prior).items(), strict=True):
        jumps = np.ravel([method(k, n, level) for k in range(n + 1)])
        pi = np.sort(np.concatenate([jumps - 1e-9, jumps + 1e-9, np.linspace(0, 1, 51)]))
        pi = pi[(pi > 0) & (pi < 1)]
        coverage = exact_coverage(method, n, pi, level)
        axes.plot(pi, coverage, color=interval_colour(name), linewidth=1.4, gid="curve")
        axes.axhline(level, color=style.INK, linewidth=1, linestyle="--", gid="level")
        axes.set(title=name, xlim=(-0.02, 1.02), ylim=(0.6, 1.02), yticks=[0.6, 0.8, level])
        axes.yaxis.set_major_formatter(percent)
    figure.supxlabel("True proportion π", size=style.TEXT_SIZE)
    figure.supylabel("Coverage", size=style.TEXT_SIZE)
    return figure


def crossing_losses(need: float, false_alarm: float, miss: float) -> Figure:
    """The expected loss of hiring and of waiting, against the probability that a hire is needed."""
    figure, (axes,) = new_figure(height=3.3)
    cutoff, right = action_threshold(false_alarm, miss), 0.5
    for name, losses, dashes in ("Hire", [false_alarm, 0], "-"), ("Wait", [0, miss], "--"):
        start, now, end = (expected_loss(losses, [1 - p, p]) for p in (0, need, right))
        axes.plot([0, right], [start, end], dashes, color=style.ALERT, gid="loss")
        axes.plot(need, now, "o", color=style.INK, markersize=5.5, zorder=5, gid="mark")
        axes.text(right + 0.01, end, name, va="center")
    crossing = expected_loss([0, miss], [1 - cutoff, cutoff])
    axes.plot([cutoff] * 2, [0, crossing], ":", color=style.INK, linewidth=1, gid="threshold")
    axes.plot([need] * 2, [0, 1.6 * crossing], color=style.BELIEF, linewidth=1.2, gid="need")
    label(axes, f"threshold\n{cutoff:g}", cutoff, 0, "left")
    label(axes, f"posterior: {need:.3f}", need, 1.6 * crossing)
    axes.set(xlabel="Probability that a tutor is needed", ylabel="Expected loss ($1,000s)")
    axes.set(xlim=(0, 1.14 * right), ylim=(0, None))
    axes.yaxis.set_major_locator(MultipleLocator(1))
    return figure


def decision_map(
    sample: BinomialSample, priors: Mapping[str, Beta], busy: float, false_alarm: float, miss: float
) -> Figure:
    """For each prior, the losses C₂ at which to wait and to hire, if π > `busy` needs a hire."""
    figure, (axes,) = new_figure(height=3.5)
    needs = [float(prior.update(sample.k, sample.n).above(busy)) for prior in priors.values()]
    turns = np.array([break_even_loss(false_alarm, need) for need in needs])
    rows, right = -np.arange(len(priors)), 1.35 * max(*turns, miss)
    axes.barh(rows, turns, 0.62, color="white", edgecolor=style.GUIDE, linewidth=1)
    axes.barh(rows, right - turns, 0.62, turns, color=style.BELIEF_FILL, edgecolor=style.GUIDE)
    for row, turn in zip(rows.tolist(), turns, strict=True):
        if turn > 0.6 * right:
            axes.text(turn - 0.3, row, f"wait below {turn:.1f}", ha="right", va="center")
            axes.text(right - 0.3, row, "hire", ha="right", va="center")
        else:
            axes.text(right - 0.3, row, f"hire above {turn:.1f}", ha="right", va="center")
    bottom = 0.5 - len(priors)
    axes.plot([miss] * 2, [bottom, 0.5], "--", color=style.INK, linewidth=1.2, gid="stated")
    label(axes, f"stated loss: {miss:g}", miss, 0.45)
    _rows(axes, [prior_name(name, p).replace(" Beta", "\nBeta") for name, p in priors.items()])
    axes.set(xlabel="Loss from a missing tutor ($1,000s)", xlim=(0, right), ylim=(bottom, 1))
    axes.xaxis.set_major_locator(MultipleLocator(5))
    return figure
