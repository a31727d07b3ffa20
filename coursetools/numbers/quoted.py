r"""Rule 2: \q{shown}{expression} must show what the expression yields."""

import ast
import re
from collections.abc import Generator, Iterable, Iterator
from fractions import Fraction
from typing import Any

from coursetools.numbers.arithmetic import as_number
from coursetools.numbers.givens import PLAIN_IN_CODE, Scopes, literals
from coursetools.numbers.printed import is_finite, numbers_in, same, show
from coursetools.numbers.workspace import (
    Workspace,
    describe,
    in_its_file,
    is_calculation,
    loaded,
    warnings_as_errors,
)
from coursetools.reading.items import Quote
from coursetools.source import Fault, Span, one_line

_FRACTION = re.compile(r"[-−–]?(?:(\d+)/(\d+)|\\[td]?frac\{(\d+)\}\{(\d+)\})")


def check_quote(quote: Quote, workspace: Workspace, scopes: Scopes) -> Generator[Fault, None, Any]:
    """Yield the mark's faults, and return its value."""
    code = one_line(quote.expression.text)
    try:
        tree = ast.parse(code, mode="eval")
        with warnings_as_errors():
            value = eval(compile(tree, "<mark>", "eval"), workspace.values)
    except Exception as error:
        message = f"cannot evaluate `{code}`: {describe(error)}"
        yield in_its_file(error) or quote.expression.fault(message)
        return None
    if not loaded(tree) & (workspace.computed | scopes.names):
        yield quote.expression.fault(
            f"`{code}` uses nothing from coursestats or this page's computed values, so it checks "
            "nothing; name the computation that gives the result"
        )
        return None
    yield from _stray_literals(quote, tree, workspace, scopes)
    if is_calculation(tree):
        scopes.use(loaded(tree))
    label = workspace.origins.get(code, code)
    yield from compare_shown(quote.shown, label, value)
    return value


def _stray_literals(
    quote: Quote, tree: ast.Expression, workspace: Workspace, scopes: Scopes
) -> Iterator[Fault]:
    """A number may be an argument of the computation. Elsewhere it could simply be the answer."""
    inputs = {
        id(inner)
        for node in ast.walk(tree)
        if (isinstance(node, ast.Call) and loaded(node.func) & workspace.computed)
        or isinstance(node, ast.Subscript)
        for inner in ast.walk(node)
    }
    for node, value in literals(tree):
        is_input = id(node) in inputs
        if not (scopes.allows(value, is_input) or is_input or abs(value) in PLAIN_IN_CODE):
            remedy = "Compute it, or declare it with `# given` and use its name"
            yield scopes.refusal(quote.expression, f"{show(value)} in this expression", remedy)


def compare_shown(span: Span, label: str, value: Any) -> Iterator[Fault]:
    shown = one_line(span.text)
    if isinstance(value, str):
        if shown.casefold() != one_line(value).casefold():
            yield span.fault(f'says "{shown}", but {label} is "{value}"')
        return
    several = as_number(value) is None and isinstance(value, Iterable)
    actual = [as_number(part) for part in (value if several else [value])]
    numbers = [number for number in actual if number is not None]
    if not numbers or len(numbers) != len(actual):
        yield span.fault(
            f"{label} is {one_line(repr(value))[:60]}; it must yield numbers, or the words shown"
        )
        return
    listed = ", ".join(map(show, numbers))
    if (fraction := _FRACTION.fullmatch(shown)) and len(numbers) == 1:
        top, bottom = (int(part) for part in fraction.groups() if part)
        top *= -1 if shown[0] in "-−–" else 1
        if not (bottom and same(numbers[0], Fraction(top, bottom))):
            nearest = Fraction(numbers[0] if is_finite(numbers[0]) else 0).limit_denominator(10**5)
            exactly = f", which is {nearest}" if same(numbers[0], nearest) else ""
            fault = span.fault(f"says {shown}, but {label} is {listed}{exactly}")
            parts = iter((abs(nearest.numerator), nearest.denominator))
            right = re.sub(r"\d+", lambda _: str(next(parts)), shown)
            rewritable = exactly and (nearest < 0) == (top < 0)
            yield fault.mended_by([span.rewrite(right)] if rewritable else [])
        return
    printed = list(numbers_in(span, words=True))
    if len(printed) != len(numbers):
        yield span.fault(f'says "{shown}", but {label} is {listed}')
        return
    for typed, number in zip(printed, numbers, strict=True):
        if not typed.matches(number):
            right = typed.restate(number)
            remedy = "" if right == listed else f"; write {right}"
            fault = typed.span.fault(f"says {typed.span.text}, but {label} is {listed}{remedy}")
            yield fault.mended_by([typed.span.rewrite(right)] if is_finite(number) else [])
