"""Find a verdict that a student's rounding could turn: a comparison of two close numbers."""

import ast
import operator
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from coursetools.numbers.arithmetic import as_number

WATCH = "__compare"
_ORDERS = {"Lt": operator.lt, "LtE": operator.le, "Gt": operator.gt, "GtE": operator.ge}
_CLOSE = 0.02  # of the larger of two numbers,
_LARGEST = 5  # or of this, since 500 and 502 may be far apart
_NOT_VERDICTS = (ast.While, ast.FunctionDef, ast.Lambda, ast.comprehension, ast.GeneratorExp)


class Watching(ast.NodeTransformer):
    """Sends each <, ≤, > and ≥ through WATCH, but for those of a search, a count or `require`."""

    def visit(self, node: ast.AST) -> Any:
        requires = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "require"
        return node if requires or isinstance(node, _NOT_VERDICTS) else super().visit(node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        orders = tuple(type(order).__name__ for order in node.ops)
        if not set(orders) <= _ORDERS.keys():
            return node
        arguments = [ast.Constant(" ".join(orders)), node.left, *node.comparators]
        return ast.copy_location(ast.Call(ast.Name(WATCH, ast.Load()), arguments, []), node)


class Comparisons:
    def __init__(self) -> None:
        self.pairs: list[tuple[float, float]] = []

    def __call__(self, orders: str, *values: Any) -> Any:
        result: Any = True
        for order, (first, second) in zip(orders.split(), pairwise(values), strict=True):
            if (a := as_number(first)) is not None and (b := as_number(second)) is not None:
                self.pairs.append((float(a), float(b)))
            result = result & _ORDERS[order](first, second)
        return result

    def on_an_edge(self, doubts: Iterable[tuple[float, float]]) -> tuple[float, float] | None:
        """`doubts` has each value that is rounded or asked for, and how far a student's may be."""
        doubts = list(doubts)
        for pair in self.pairs:
            gap, size = abs(pair[0] - pair[1]), max(map(abs, pair))
            if all(abs(value - round(value, 4)) < 1e-11 for value in pair):
                reach = 1e-11 if gap else -1  # round numbers are what they are, unless floats blur
            else:
                own = [far for value, far in doubts if abs(value) in map(abs, pair)]
                reach = max([_CLOSE * min(size, _LARGEST), *own])
            if gap <= reach:
                return pair
        return None
