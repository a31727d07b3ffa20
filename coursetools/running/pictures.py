"""Spare a run the call that draws a figure, if an earlier run made it from the very same values.

What the caption's check reads off the figure is kept, so the caption is still held to it.
"""

import ast
import hashlib
import io
import pickle
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import ModuleType
from typing import Any

import matplotlib
from matplotlib.artist import Artist

from coursetools.claims.drawn import Drawn
from coursetools.numbers.workspace import StandIn, is_figure, loaded, record


@dataclass
class Picture(StandIn):
    inputs: str
    style: dict[Any, Any]  # the settings of matplotlib that the call changed
    drawn: Drawn | None = None


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, Artist):
            raise pickle.PicklingError("the call draws on a figure that is there already")
        return (str, (value.__name__,)) if isinstance(value, ModuleType) else NotImplemented


def _fingerprint(call: ast.expr, values: dict[str, Any]) -> str:
    """Of all that it takes from the page; nothing if that has a part which cannot be read, such as
    a function of the page's own."""
    file = io.BytesIO()
    try:
        _Pickler(file).dump([values.get(name) for name in sorted(loaded(call))])
    except Exception:
        return ""
    return hashlib.sha256(file.getvalue()).hexdigest()


class Pictures:
    def __init__(self, kept: bytes = b"") -> None:
        self._kept: Mapping[int, Picture] = pickle.loads(kept) if kept else {}
        self._new: list[tuple[int, Any, Picture]] = []  # with each one's chunk and figure
        self.inputs: list[str] = []

    def call(
        self, chunk: int, call: ast.expr, values: dict[str, Any], draw: Callable[[], Any]
    ) -> Any:
        """The value of the call that ends a chunk, or a stand-in for its figure."""
        self.inputs.append(inputs := _fingerprint(call, values))
        if (kept := self._kept.get(chunk)) and kept.inputs == inputs:
            matplotlib.rcParams.update(kept.style)
            return kept
        before = dict.copy(matplotlib.rcParams)
        value = draw()
        if inputs and is_figure(value) and _fingerprint(call, values) == inputs:  # no side effect
            style = {k: v for k, v in dict.items(matplotlib.rcParams) if v is not before[k]}
            self._new.append((chunk, value, Picture(record(value), inputs, style)))
        return value

    def read(self, figures: list[Any]) -> Drawn:
        if figures and isinstance(figures[0], Picture) and figures[0].drawn:
            return figures[0].drawn
        drawn = Drawn(figures)
        for _, figure, picture in self._new:
            picture.drawn = drawn if figures == [figure] else picture.drawn
        return drawn

    def packed(self, shown: list[list[str]]) -> bytes:
        """Those that were read, and were all that their chunks showed."""
        return pickle.dumps(
            {n: p for n, _, p in self._new if p.drawn and shown[n] == ["", p.record]}
        )
