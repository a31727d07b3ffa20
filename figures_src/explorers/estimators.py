"""Week 4's explorer: shrinking the sample mean trades variance for bias."""

from functools import cache

import numpy as np
from matplotlib.figure import Figure

from coursestats import Accuracy, compare, normal_quantile, shrinkage_accuracy
from coursestats.inputs import Array
from figures_src import style
from figures_src.estimators import SQUARED_BIAS, VARIANCE
from figures_src.explorers.explorer import Control, Explorer
from figures_src.explorers.shapes import Area, Axes, Curve, Dots, Label, Segments, Shape

# The middles of nine equally probable slices of a Normal distribution.
TYPICAL: Array = np.array([normal_quantile((i + 0.5) / 9) for i in range(9)])
GRID = np.linspace(0, 1, 101)
REACH = 8  # minutes from the true mean to the furthest target
SIZES = (16, 25, 36, 64, 100)


def trade_off(mu: float, sigma: float, size: int, weight: float, guess: float) -> Figure:
    """Starts with a sample of this size, shrunk by this weight towards this guess."""

    @cache
    def rule(w: float, target: float, n: int) -> Accuracy:
        return shrinkage_accuracy(mu, sigma, n, w, target)

    def estimates(w: float, target: float, n: int) -> Array:
        return mu + rule(w, target, n).bias + rule(w, target, n).se * TYPICAL

    weights = Control("w", "Weight w", [i / 20 for i in range(21)], weight)
    top = 1.1 * rule(1, mu, min(*SIZES, size)).mse

    def number_line() -> list[Shape]:
        limits = (mu - REACH - 1.5, mu + REACH + 1.5)
        rows = {0.0: "Shrunk", 1.0: "Mean"}
        return [
            Axes("Estimate (minutes)", limits, "", (-1.5, 2.1), y_ticks=rows),
            Segments(mu, -0.25, mu, 1.25, style.TRUTH, dashed=True, thickness=1.5),
            Label("true μ", mu, 1.1),
        ]

    def target_line(target: float) -> list[Shape]:
        return [
            Segments(target, -0.35, target, 0, style.INK),
            Label("target", target, -0.3, "below"),
        ]

    def pulled(w: float, target: float, n: int) -> list[Shape]:
        means, shrunk = estimates(1, target, n), estimates(w, target, n)
        return [
            Segments(means, 1, shrunk, 0, thickness=0.8),
            Dots(means, np.ones_like(means), hollow=True, size=5),
            Dots(shrunk, np.zeros_like(shrunk), size=5),
        ]

    def parts(target: float, n: int) -> list[Shape]:
        errors, variances = np.array(
            [(rule(w, target, n).mse, rule(w, target, n).variance) for w in GRID]
        ).T
        plain, shown = rule(1, target, n).mse, errors <= top
        return [
            Axes("Weight w", (0, 1), "MSE (min²)", (0, top), "Variance (bold) + bias² (faint)"),
            Area(GRID, np.minimum(errors, top), SQUARED_BIAS),
            Area(GRID, variances, VARIANCE),
            Segments(0, plain, 1, plain, dashed=True),
            Curve(GRID[shown], errors[shown], style.INK),
        ]

    def chosen(w: float, target: float, n: int) -> list[Shape]:
        mse = rule(w, target, n).mse
        if mse <= top:
            return [Dots(w, mse, size=8)]
        return [Label("↑ off the scale", w, 0.8 * top, "right")]

    def total(w: float, target: float, n: int) -> str:
        found, plain = rule(w, target, n), rule(1, target, n).mse
        verdict = compare(found.mse, plain, "above", "below").replace("equal", "equal to")
        return (
            f"Variance {found.variance:.2f} + bias² {found.bias**2:.2f} ≈ MSE {found.mse:.2f}, "
            f"{verdict} the sample mean's {plain:.2f}."
        )

    def best(w: float, target: float, n: int) -> str:
        """Finding the best weight is the reader's task, so this only says when it is done."""
        least = min(rule(other, target, n).mse for other in weights.options)
        if np.isclose(rule(w, target, n).mse, least):
            return "No weight on the slider does better."
        return "Another weight does better."

    return Explorer(
        controls=[
            weights,
            Control(
                "target", "Target (minutes)", [mu + i for i in range(-REACH, REACH + 1)], guess
            ),
            Control("n", "Sample size n", SIZES, size),
        ],
        panels=[[number_line, target_line, pulled], [parts, chosen]],
        readout=[total, best],
        height=4.2,
    ).figure()
