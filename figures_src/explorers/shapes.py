"""What an explorer can draw. matplotlib draws these for print, and a script on the web."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any

import matplotlib.axes
import numpy as np
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from figures_src import style

Ticks = Sequence[float] | Mapping[float, str] | None
"""Where the ticks go, with their labels if those are not plain numbers. None chooses them."""


class Shape:
    def draw(self, axes: matplotlib.axes.Axes) -> None:
        raise NotImplementedError

    def data(self) -> dict[str, Any]:
        found: dict[str, Any] = {"kind": type(self).__name__.lower()}
        for field in fields(self):  # type: ignore[arg-type]
            value = getattr(self, field.name)
            found[field.name] = value if isinstance(value, str | bool) else _short(value)
        return found


def _short(values: ArrayLike) -> list[float]:
    """Rounded to well under a pixel, whatever the scale."""
    array = np.array(values, dtype=float, ndmin=1)
    return list(_rounded(array.tobytes(), array.shape))


@lru_cache(maxsize=1024)  # most frames share a grid, or a size
def _rounded(numbers: bytes, shape: tuple[int, ...]) -> list[float]:
    array = np.frombuffer(numbers).reshape(shape)
    low, high = (float(array.min()), float(array.max())) if numbers else (0, 0)
    if not (math.isfinite(low) and math.isfinite(high)):
        raise ValueError("a shape holds NaN or infinity; clip it to the panel's range")
    if not (low or high):
        return array.tolist()  # type: ignore[no-any-return]
    scale = high - low or abs(high) / 100
    return array.round(3 - math.floor(np.log10(scale))).tolist()  # type: ignore[no-any-return]


@dataclass(frozen=True)
class Axes(Shape):
    """The first shape of each panel."""

    x_label: str
    x_range: tuple[float, float]
    y_label: str
    y_range: tuple[float, float]
    title: str = ""
    x_ticks: Ticks = None
    y_ticks: Ticks = None

    def data(self) -> dict[str, Any]:
        return {
            "kind": "axes",
            "title": self.title,
            "x": _axis(self.x_label, self.x_range, self.x_ticks),
            "y": _axis(self.y_label, self.y_range, self.y_ticks),
        }

    def draw(self, axes: matplotlib.axes.Axes) -> None:
        x, y = self.data()["x"], self.data()["y"]
        axes.set_xticks(x["ticks"], x["texts"])
        axes.set_yticks(y["ticks"], y["texts"])
        axes.set(title=self.title, xlabel=self.x_label, ylabel=self.y_label)
        axes.set(xlim=self.x_range, ylim=self.y_range)
        axes.spines["left"].set_visible(bool(y["ticks"]))


def _axis(label: str, limits: tuple[float, float], ticks: Ticks) -> dict[str, Any]:
    low, high = map(float, limits)
    if ticks is None:
        found = MaxNLocator(5, steps=[1, 2, 5, 10]).tick_values(low, high)
        ticks = [tick for tick in np.round(found, 12) + 0.0 if low <= tick <= high]
    if not isinstance(ticks, Mapping):
        ticks = {tick: f"{tick:,.10g}".replace("-", "−") for tick in ticks}
    places = [float(tick) for tick in ticks]
    return {"label": label, "range": [low, high], "ticks": places, "texts": list(ticks.values())}


@dataclass(frozen=True)
class Bars(Shape):
    x: ArrayLike  # the bars' centres
    y: ArrayLike
    width: float
    colour: str = style.PROBABILITY
    outlined: bool = False

    def draw(self, axes: matplotlib.axes.Axes) -> None:
        edge = 1.5 if self.outlined else 0
        axes.bar(self.x, self.y, self.width, color=self.colour, edgecolor=style.INK, linewidth=edge)


@dataclass(frozen=True)
class Curve(Shape):
    x: ArrayLike
    y: ArrayLike
    colour: str = style.PROBABILITY
    dashed: bool = False

    def draw(self, axes: matplotlib.axes.Axes) -> None:
        axes.plot(self.x, self.y, "--" if self.dashed else "-", color=self.colour)


@dataclass(frozen=True)
class Area(Shape):
    """From zero up to a curve."""

    x: ArrayLike
    y: ArrayLike
    colour: str = style.PROBABILITY_FILL

    def draw(self, axes: matplotlib.axes.Axes) -> None:
        axes.fill_between(self.x, self.y, color=self.colour, linewidth=0)


@dataclass(frozen=True)
class Dots(Shape):
    x: ArrayLike
    y: ArrayLike
    colour: str = style.INK
    hollow: bool = False
    size: float = 6.5  # the diameter, in points

    def draw(self, axes: matplotlib.axes.Axes) -> None:
        face = "white" if self.hollow else self.colour
        axes.plot(self.x, self.y, "o", color=self.colour, mfc=face, ms=self.size, clip_on=False)


@dataclass(frozen=True)
class Segments(Shape):
    """Lines from (x, y) to (x_end, y_end). One number stands for the same value in every line."""

    x: ArrayLike
    y: ArrayLike
    x_end: ArrayLike
    y_end: ArrayLike
    colour: str = style.GUIDE
    dashed: bool = False
    thickness: float = 1.2

    def draw(self, axes: matplotlib.axes.Axes) -> None:
        x, y, x_end, y_end = np.broadcast_arrays(self.x, self.y, self.x_end, self.y_end)
        dashes = "--" if self.dashed else "-"
        axes.plot([x, x_end], [y, y_end], dashes, color=self.colour, linewidth=self.thickness)


@dataclass(frozen=True)
class Label(Shape):
    text: str
    x: float
    y: float
    side: str = "above"  # or "below", "left" or "right"

    def draw(self, axes: matplotlib.axes.Axes) -> None:
        style.label(axes, self.text, self.x, self.y, self.side)
