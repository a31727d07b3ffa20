"""Run a problem's code for one seed."""

import ast
import contextlib
import importlib
import importlib.util
import io
import traceback
from collections.abc import Iterator
from types import CodeType
from typing import Any

from coursetools.numbers.workspace import MODULE, describe, in_its_file, parse_code
from coursetools.problems.dice import Dice, Refused
from coursetools.problems.edges import WATCH, Comparisons, Watching
from coursetools.problems.recipe import Bank, Recipe
from coursetools.problems.routes import expression
from coursetools.reading.items import Chunk
from coursetools.source import Faults, Span, one_line

_TABLES = f"{MODULE}.printed_tables"


class Runner:
    """`place` is where it last was, for a fault or a refusal."""

    def __init__(self, bank: Bank) -> None:
        self.dice, self.comparisons = Dice(), Comparisons()
        self._compiled: dict[object, Any] = {}
        self.values = self._shared = {"__name__": "__main__", WATCH: self.comparisons}
        self._shared |= self.dice.names
        for chunk in bank.setup:
            self.run(chunk)
        has_tables = importlib.util.find_spec(MODULE) and importlib.util.find_spec(_TABLES)
        self._tables = importlib.import_module(_TABLES) if has_tables else None

    def start(self, recipe: Recipe, seed: int, strict: bool = True) -> None:
        self.dice.seed(recipe.problem.name, seed)
        self.dice.strict = strict
        self.values, self.comparisons.pairs = dict(self._shared), []
        for chunk in recipe.chunks:
            self.run(chunk)

    def readings(self) -> contextlib.AbstractContextManager[Iterator[None]]:
        """At each step, the course's distributions give what its printed tables do."""
        if self._tables is None:
            return contextlib.nullcontext(iter(()))
        return contextlib.closing(self._tables.readings())

    def run(self, chunk: Chunk) -> Any:
        """Returns the value of its last line."""
        name = f"<chunk {id(chunk)}>"
        if name not in self._compiled:
            body = ast.fix_missing_locations(Watching().visit(parse_code(chunk.span))).body
            last = body.pop().value if body and isinstance(body[-1], ast.Expr) else None
            self._compiled[name] = (
                compile(ast.Module(body, []), name, "exec"),
                compile(ast.Expression(last) if last else "None", name, "eval"),
            )
        statements, last = self._compiled[name]
        self.place = chunk.span
        try:
            with contextlib.redirect_stdout(io.StringIO()):
                exec(statements, self.values)
                return eval(last, self.values)
        except (Exception, SystemExit, Refused) as error:
            frames = traceback.walk_tb(error.__traceback__)
            line = next((n for frame, n in frames if frame.f_code.co_filename == name), 1)
            self.place = chunk.span.line(line)
            if isinstance(error, Refused):
                raise
            verb = "warns" if isinstance(error, Warning) else "fails"
            fault = self.place.fault(f"this code {verb} with {describe(error)}")
            raise Faults([in_its_file(error) or fault]) from None

    def value(self, code: Span) -> Any:
        if code.text not in self._compiled:
            tree = ast.fix_missing_locations(Watching().visit(expression(code)))
            self._compiled[code.text] = compile(tree, "<mark>", "eval")
        compiled: CodeType = self._compiled[code.text]
        self.place = code
        try:
            value = eval(compiled, self.values)
            return list(value) if isinstance(value, Iterator) else value
        except Exception as error:
            message = f"cannot evaluate `{one_line(code.text)}`: {describe(error)}"
            raise Faults([code.fault(message)]) from None
