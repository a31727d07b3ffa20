"""The values that a figure's chunk draws from, and what it would draw from others."""

import ast
import contextlib
import copy
import inspect
import io
import json
import os
import re
import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from types import ModuleType
from typing import Any

import numpy as np

from coursetools import limits
from coursetools.claims.drawn import Seen
from coursetools.numbers.arithmetic import as_number
from coursetools.numbers.workspace import Workspace, loaded, parse_code
from coursetools.reading.items import Chunk
from coursetools.source import Span

NUMBER, SERIES = "number", "series"


@dataclass(frozen=True, eq=False)
class Datum:
    """A piece of code that only names some data, such as `pilot.n` or `birds["mass"]`."""

    node: ast.expr
    value: Any

    @property
    def code(self) -> str:
        return ast.unparse(self.node)

    @property
    def kind(self) -> str:
        if as_number(self.value) is not None:
            return NUMBER
        if isinstance(self.value, Mapping):
            return "mapping"
        array = getattr(self.value, "ndim", 0) > 0
        return SERIES if type(self.value) in (list, tuple, range) or array else "object"

    @property
    def is_flat(self) -> bool:
        """Whether it is a series of numbers."""
        if self.kind != SERIES or getattr(self.value, "ndim", 1) != 1:
            return False
        return all(as_number(value) is not None for value in self.value)

    def is_same(self, other: "Datum") -> bool:
        numbers = bool(self.numbers) and self.numbers == other.numbers
        return self.value is other.value or (numbers and self.kind == other.kind)

    @property
    def numbers(self) -> list[float]:
        """Those that it is, if it is one or a few."""
        few = self.kind == SERIES and len(self.value) <= 12
        found = map(as_number, self.value if few else [self.value])
        return [float(number) for number in found if number is not None and -1e300 < number < 1e300]


def _is_data(value: Any) -> bool:
    return not (
        value is None
        or callable(value)
        or isinstance(value, str | bool | ModuleType | np.random.Generator)
        or type(value).__module__.startswith("matplotlib")
        or (isinstance(value, np.ndarray) and value.dtype == object)  # panels
        or (isinstance(value, dict) and all(map(callable, value.values())))
    )


def _only_names(node: ast.AST) -> bool:
    named = isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.Tuple | ast.List)
    return named and not any(isinstance(n, ast.Call | ast.Store) for n in ast.walk(node))


def data_in(node: ast.AST, values: dict[str, Any]) -> Iterator[Datum]:
    """Each piece of some code that names data, with the outer ones first. A seed is not data."""
    if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(("default_rng", "seed")):
        return
    if isinstance(node, ast.expr) and _only_names(node) and loaded(node):
        with contextlib.suppress(Exception):  # as for the variable of a comprehension
            value = eval(compile(ast.Expression(node), "<figure>", "eval"), values)
            yield from [Datum(node, value)] if _is_data(value) else []
    for child in ast.iter_child_nodes(node):
        yield from data_in(child, values)


Change = Sequence[tuple[Datum, Datum]]  # each piece of the code, and what takes its place


class Drawing:
    """A chunk that has just drawn, and the page's values from before it ran."""

    def __init__(self, chunk: Chunk, before: dict[str, Any], workspace: Workspace) -> None:
        self.chunk, self._before, self._workspace = chunk, before, workspace
        self._tree = parse_code(chunk.span)
        self.data = list(data_in(self._tree, workspace.values))
        names = [node for node in ast.walk(self._tree) if isinstance(node, ast.Name)]
        own = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        self.inputs: list[Datum] = []  # what it takes from the page
        labels = [node for node in ast.walk(self._tree) if isinstance(node, ast.JoinedStr)]
        for datum in self.data:
            around = [*labels, *(outer.node for outer in self.inputs)]
            within = any(datum.node in ast.walk(node) for node in around)
            if not (within or loaded(datum.node) & own or hasattr(datum.node, "elts")):
                self.inputs.append(datum)

    def namesake(self, datum: Datum) -> Datum | None:
        """The page's data of the same name as the parameter that this is passed for."""
        values = self._workspace.values
        for call in (node for node in ast.walk(self._tree) if isinstance(node, ast.Call)):
            names = [word.arg for word in call.keywords if word.value is datum.node]
            if datum.node in call.args and _only_names(call.func):
                with contextlib.suppress(Exception):  # a local function, or one written in C
                    function = eval(ast.unparse(call.func), values)
                    names = [[*inspect.signature(function).parameters][call.args.index(datum.node)]]
            for name in (n for each in names for n in (each, re.sub(r"(?=\d$)", "_", each or ""))):
                if name in self._workspace.bindings:
                    return next(data_in(ast.parse(name), values), None)
        return None

    def _changed(self, change: Change) -> str:
        tree = copy.deepcopy(self._tree, {id(old.node): new.node for old, new in change})
        return "\n".join(
            "pass" if isinstance(line, ast.Expr) and "savefig" in code else code
            for line in tree.body
            for code in [ast.unparse(line)]
        )

    def redrawn(self, change: Change, read: Callable[[list[Any]], list[Seen]]) -> list[Seen] | None:
        """What `read` makes of the figures after a change, or None if they cannot be drawn.

        Values that the author never meant may take for ever, or disturb the page's own. So a copy
        of the process draws them, which Windows cannot make.
        """
        if not hasattr(os, "fork"):
            return None
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            try:
                os.write(writing, json.dumps(read(self._draw(change))).encode())
            finally:
                os._exit(0)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            answer = pipe.read()
        os.waitpid(child, 0)
        return list(map(Seen, json.loads(answer))) if answer else None

    def _draw(self, change: Change) -> list[Any]:
        for timer, alarm, seconds in (
            (signal.ITIMER_PROF, signal.SIGPROF, limits.REDRAWING_SECONDS),
            (signal.ITIMER_REAL, signal.SIGALRM, 10 * limits.REDRAWING_SECONDS),
        ):
            signal.signal(alarm, signal.SIG_DFL)
            signal.setitimer(timer, seconds)
        workspace, span = self._workspace, self.chunk.span
        workspace.recorder = workspace.pictures = None
        workspace.values.update(self._before)
        with contextlib.redirect_stdout(io.StringIO()):
            code = Span(span.source, self._changed(change), span.offsets)
            workspace.run(replace(self.chunk, span=code))
        return workspace.figures
