"""Where a problem's keys come from. This reads its code, and runs none."""

import ast
import re
from collections.abc import Iterator

from coursetools.numbers.lineage import Binding, lineage
from coursetools.numbers.workspace import MODULE, Workspace, parse_code
from coursetools.problems.recipe import Bank, NumberRule, Recipe, Text
from coursetools.reading.items import Quote
from coursetools.source import Fault, Faults, Span, one_line

_OURS = re.compile(rf"(from|import) ({MODULE}|figures_src)\b")


def expression(code: Span) -> ast.Expression:
    try:
        return ast.parse(one_line(code.text), mode="eval")
    except SyntaxError as error:
        message = f"`{one_line(code.text)}` is not a Python expression: {error.msg}"
        raise Faults([code.fault(message)]) from None


class Routes:
    def __init__(self, bank: Bank, recipe: Recipe) -> None:
        self._names = Workspace()
        for chunk in [*bank.setup, *recipe.chunks]:
            for statement in parse_code(chunk.span).body:
                self._names.bind(statement, chunk)
        self._rules = [rule for rule in recipe.rules if isinstance(rule, NumberRule)]
        asked = [
            part.expression
            for slot in recipe.slots
            if isinstance(slot, Text) and slot.zone.asked and not slot.zone.claimed
            for part in slot.parts
            if isinstance(part, Quote)
        ]
        self._stated = {b for code in asked if code.text.isidentifier() for b in self._of(code)}
        behind = lineage(b for rule in self._rules for b in self._of(rule.key.expression))
        # What the question states and a key is computed from, so students need it unrounded.
        self.inputs = {
            code.text
            for code in asked
            if re.fullmatch(r"\w+(\.\w+|\[\d+\])*", code.text) and behind & {*self._of(code)}
        }

    def _of(self, code: Span) -> tuple[Binding, ...]:
        return self._names.inputs_of(expression(code))

    def faults(self) -> Iterator[Fault]:
        """A second route may start from what the question states, and from nothing else of ours."""
        for rule in self._rules:
            key, used, waiting = rule.key.expression, set(), list(self._of(rule.again))
            while waiting:
                if (binding := waiting.pop()) not in used:
                    used.add(binding)
                    waiting += () if binding in self._stated else binding.inputs
            own = self._of(key) if key.text.isidentifier() else ()
            routes = {ast.unparse(expression(key)), *(binding.code for binding in own)}
            if ours := sorted(b.name for b in used if _OURS.match(b.code)):
                yield rule.again.fault(
                    f"this second route rests on `{ours[0]}`; use only what the question states, "
                    "with plain Python, NumPy or SciPy"
                )
            elif used & {*own} or routes & {
                ast.unparse(expression(rule.again)),
                *(b.code for b in self._of(rule.again) if rule.again.text.isidentifier()),
            }:
                yield rule.again.fault("this second route is the key's own; compute it another way")
