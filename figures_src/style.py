"""One look for all figures.

A colour has one meaning, and never carries it alone: shape, dashes or a direct label say the same
thing in greyscale. The hues follow Okabe and Ito's, which stay apart under colour blindness.
"""

from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

PROBABILITY = "#E69F00"  # what the data or a statistic could be: sampling and null distributions
PROBABILITY_FILL = "#FAE3B0"
LIKELIHOOD = "#0072B2"  # functions of the parameter, and intervals for it
LIKELIHOOD_FILL = "#C4DFF0"
BELIEF = "#A8527F"  # priors (dashed) and posteriors (solid)
BELIEF_FILL = "#EFD3E3"
TRUTH = "#007F5C"  # the true value, which only a simulation knows
ALERT = "#A23B13"  # misses, errors and the tails that count against a hypothesis
DATA_FILL = "#B9C0C9"  # histograms of observed data
INK = "#1C2430"  # text, observed data and marked values
GUIDE = "#66707D"  # axes and reference lines

# A 375 px phone shows a figure at about 0.7 of this size, where 11.5 pt is still over 10 px.
WIDTH = 5.0
TEXT_SIZE = 11.5

STYLE: dict[Any, Any] = {
    "font.family": "DejaVu Sans",
    "font.size": TEXT_SIZE,
    "text.color": INK,
    "axes.titlesize": TEXT_SIZE,
    "axes.titlelocation": "left",
    "axes.labelcolor": INK,
    "axes.edgecolor": GUIDE,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "xtick.color": GUIDE,
    "ytick.color": GUIDE,
    "xtick.labelcolor": INK,
    "ytick.labelcolor": INK,
    "lines.linewidth": 2.2,
    "figure.constrained_layout.wspace": 0.07,
    "figure.constrained_layout.hspace": 0.06,
    "svg.hashsalt": "course",  # the same figure gives the same ids in every build
}


def new_figure(
    height: float = 3.0, rows: int = 1, columns: int = 1, same_x: bool = False, same_y: bool = True
) -> tuple[Figure, list[Axes]]:
    """A figure of the course's width, and its panels in reading order."""
    matplotlib.rcParams.update(STYLE)  # not a context: ticks read these when they are drawn
    figure = Figure(figsize=(WIDTH, height), layout="constrained")
    return figure, list(
        figure.subplots(rows, columns, sharex=same_x, sharey=same_y, squeeze=False).flat
    )


def percent(share: float, _position: float | None = None) -> str:
    """A tick's label. It is not rounded: at another size, a tick may fall at 2.5%."""
    return f"{round(100 * share, 6) + 0.0:g}%".replace("-", "−")


def label(axes: Axes, text: str, x: float, y: float, side: str = "above") -> None:
    """Write `text` just "above", "below", "left" or "right" of a point."""
    offset, horizontal, vertical = {
        "above": ((0, 6), "center", "bottom"),
        "below": ((0, -6), "center", "top"),
        "left": ((-7, 3), "right", "bottom"),
        "right": ((7, 3), "left", "bottom"),
    }[side]
    axes.annotate(text, (x, y), offset, textcoords="offset points", ha=horizontal, va=vertical)


def mark(axes: Axes, x: float, y: float) -> None:
    """A dot on a curve, with a line down to the axis."""
    axes.plot([x, x], [0, y], color=GUIDE, linewidth=1, linestyle=":")
    axes.plot(x, y, "o", color=INK, markersize=6.5, clip_on=False, zorder=5, gid="mark")
