"""An explorer: controls, and functions of them that give shapes and a readout.

Each function names the controls that it needs as its parameters, and is computed for just the
combinations of those. So what depends on fewer controls should have a function of its own.
"""

import inspect
import itertools
import json
import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from matplotlib.figure import Figure

from figures_src.explorers.shapes import Shape
from figures_src.style import new_figure

MOST_FRAMES = 30_000  # for one function
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")

Layer = Callable[..., Sequence[Shape]]


@dataclass(frozen=True)
class Control:
    """A slider over numbers, or a set of radio buttons if the values are words."""

    name: str
    label: str
    values: Sequence[Any]
    start: Any  # what the printed figure shows; a number that is not among the values joins them
    format: str = "{:g}"
    at_most: str = ""  # the name of a control that this one cannot exceed

    @property
    def options(self) -> list[Any]:
        if isinstance(self.start, str):
            return list(self.values)
        return sorted({round(value, 10) for value in [*self.values, self.start]})

    def data(self) -> dict[str, Any]:
        words = isinstance(self.start, str)
        return {
            "name": self.name,
            "label": self.label,
            "values": [value if words else float(value) for value in self.options],
            "texts": [value if words else self.format.format(value) for value in self.options],
            "start": self.options.index(self.start if words else round(self.start, 10)),
            "atMost": self.at_most,
        }


@dataclass(frozen=True)
class Explorer:
    controls: Sequence[Control]
    panels: Sequence[Sequence[Layer]]  # each panel's layers, back to front, starting with its Axes
    readout: Sequence[Callable[..., str]]  # each gives a sentence
    columns: int = 1
    height: float = 3.0  # of all the panels, for a width of style.WIDTH

    def at(self, function: Callable[..., Any], **moved: Any) -> Any:
        """What one function gives with these controls moved, and the rest at their start."""
        setting = {c.name: c.options[c.data()["start"]] for c in self.controls} | moved
        return function(**{name: setting[name] for name in inspect.signature(function).parameters})

    def figure(self) -> Figure:
        """The starting frame. The build finds the other frames through its `explorer`."""
        rows = len(self.panels) // self.columns
        figure, panels = new_figure(self.height, rows, self.columns, same_y=False)
        for axes, layers in zip(panels, self.panels, strict=True):
            for shape in (shape for layer in layers for shape in self.at(layer)):
                shape.draw(axes)
        figure.explorer = self  # type: ignore[attr-defined]
        return figure

    def to_json(self) -> str:
        shapes: dict[str, int] = {}

        def numbered(found: Sequence[Shape]) -> list[int]:
            return [shapes.setdefault(_json(_packed(shape)), len(shapes)) for shape in found]

        data = {
            "controls": [control.data() for control in self.controls],
            "columns": self.columns,
            "height": self.height,
            "panels": [[self._table(layer, numbered) for layer in panel] for panel in self.panels],
            "readout": [self._table(sentence, readable) for sentence in self.readout],
        }
        return _json(data).removesuffix("}") + f',"shapes":[{",".join(shapes)}]}}'

    def _table(self, function: Callable[..., Any], pack: Callable[[Any], Any]) -> dict[str, Any]:
        """One cell for each combination of the function's controls, the last changing fastest."""
        controls = {control.name: control for control in self.controls}
        names = list(inspect.signature(function).parameters)
        options = [controls[name].options for name in names]
        if math.prod(map(len, options)) > MOST_FRAMES:
            raise ValueError(
                f"{function.__name__} has over {MOST_FRAMES:,} frames; use fewer steps"
            )

        def possible(setting: Mapping[str, Any]) -> bool:
            limits = {name: controls[name].at_most for name in names}
            return all(setting[n] <= setting[top] for n, top in limits.items() if top in setting)

        settings = (dict(zip(names, values, strict=True)) for values in itertools.product(*options))
        cells = [pack(function(**setting)) if possible(setting) else None for setting in settings]
        return {"by": names, "cells": cells}


def readable(words: object) -> str:
    """With Python's way of writing a very small or large number changed to a textbook's.

    >>> readable(f"The chance is {0.5**20:.3g}.")
    'The chance is 9.54 × 10⁻⁷.'
    """
    return re.sub(
        r"(?<=\d)e([-+]\d{2,3})\b",
        lambda m: f" × 10{str(int(m[1])).translate(_RAISED)}",
        str(words),
    )


def _packed(shape: Shape) -> dict[str, Any]:
    data = shape.data()
    return data | {key: readable(data[key]) for key in ("text", "title") if key in data}


def _json(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)
