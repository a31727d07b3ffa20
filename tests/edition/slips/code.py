"""An argument or constant changed in the code that readers see."""

import ast
import random
import re
from collections.abc import Iterator
from dataclasses import is_dataclass, replace
from numbers import Real
from typing import Any

import numpy as np

from .page import Chunk, Page
from .running import Run, alike, briefly, kind_of, run_of, spans, with_change
from .slip import Offers, Slip, shuffled

# What one might type for a string that picks data, or an option.
_STRINGS = [
    ["Adelie", "Chinstrap", "Gentoo"],
    ["male", "female"],
    ["body_mass_g", "bill_length_mm", "flipper_length_mm"],
    ["land_area_km2", "population_2021"],
    ["two-sided", "greater", "less"],
]


def offers(page: Page, seed: int) -> Offers:
    return [_tried(page, chunk, seed) for chunk in page.chunks if chunk.is_shown]


def _names(tree: ast.AST, context: type) -> set[str]:
    found = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    functions = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    plain = {node.id for node in found if isinstance(node.ctx, context)}
    return plain | functions if context is ast.Store else plain


def _hash(value: Any) -> int:
    if isinstance(value, np.ndarray):
        return hash((value.shape, value.tobytes()))
    if is_dataclass(value):
        value = vars(value)
    if isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, list | tuple):
        return hash(tuple(map(_hash, value)))
    return hash(repr(value) if isinstance(value, Real | str) else None)


def _result(run: Run, chunk: Chunk, code: str) -> tuple[str, dict[str, int]]:
    """What the code shows, and a hash of each value that it sets."""
    run.rewind(chunk)
    printed, last = run.run(code)
    values = {name: run.names.get(name) for name in _names(ast.parse(code), ast.Store)}
    hashes = {name: _hash(value) for name, value in values.items() if kind_of(value)}
    return f"{printed}{last}", hashes


def _tried(page: Page, chunk: Chunk, seed: int) -> Iterator[Slip]:
    run, section = run_of(page), page.section(chunk.lines.start)
    right = _result(run, chunk, chunk.code)
    rest = [c for c in page.chunks if c.start > chunk.start and c.lines.start in section]
    for slip in shuffled(_slips(page, chunk, run, seed), seed):
        try:
            with briefly():
                shown, values = _result(
                    run, chunk, with_change(chunk, slip.start, slip.end, slip.new)
                )
                for later in rest:
                    run.run(later.code)
        except Exception:
            yield replace(slip, void="crash")
            continue
        yield replace(
            slip,
            void="change nothing" if (shown, values) == right else "",
            note="(prints the same)" if shown == right[0] else "",
        )


def _number(old: float, rng: random.Random) -> str:
    if isinstance(old, float):
        return f"{0.9 if old == 0.95 else old * rng.choice([0.5, 2] if old < 0.5 else [0.5]):g}"
    if old >= 1000 and old % 100 == 0:
        return f"{old // rng.choice([2, 10]):_}"
    return str(1 - old if old in (0, 1) else old + rng.choice([-1, 1]))


def _slips(page: Page, chunk: Chunk, run: Run, seed: int) -> Iterator[Slip]:
    tree, place = ast.parse(chunk.code), page.section(chunk.lines.start)
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    own = (_names(tree, ast.Store) | _names(tree, ast.Load)) - {"seed"}  # which is no quantity
    data = {name: run.names[name] for name in sorted(own) if kind_of(run.names.get(name))}
    rng = random.Random(f"{seed} {chunk.code}")
    for node, start, end in spans(chunk, tree):
        old, parent = page.text[start:end], parents[node]
        sort, others = "", []
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and old in data:
            sort = "variable"
            others = [name for name, new in data.items() if name != old and alike(data[old], new)]
        elif (
            isinstance(node, ast.Attribute)
            and old == "np.mean"
            and node in getattr(parent, "args", [])
        ):
            sort, others = "variable", ["np.median"]
        elif not isinstance(node, ast.Constant) or isinstance(parent, ast.JoinedStr):
            continue
        elif isinstance(node.value, str):
            family = next((family for family in _STRINGS if node.value in family), [])
            sort, others = "string", [old.replace(node.value, s) for s in family if s != node.value]
        elif isinstance(node.value, int | float) and re.fullmatch(r"[\d_.e-]+|True|False", old):
            sort = "keyword" if isinstance(parent, ast.keyword) else "number"
            flag = isinstance(node.value, bool)
            others = [str(not node.value) if flag else _number(node.value, rng)]
        if others:
            yield Slip(page, sort, start, end, rng.choice(others), place)
