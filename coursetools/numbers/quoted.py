r"""Rule 2: \q{shown}{expression} must show what the expression yields."""

import ast
import re
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from coursetools import limits
from coursetools.numbers import wording
from coursetools.numbers.arithmetic import as_number, is_sequence, python_power
from coursetools.numbers.givens import PLAIN_IN_CODE, Scopes, literals
from coursetools.numbers.meaning import left_because, obstacle
from coursetools.numbers.printed import Number, Printed, is_finite, numbers_in, same, show
from coursetools.numbers.workspace import (
    Workspace,
    describe,
    in_its_file,
    is_calculation,
    loaded,
    warnings_as_errors,
)
from coursetools.reading.items import Quote
from coursetools.source import Fault, Faults, Span, one_line

_FRACTION = re.compile(r"[-−–]?(?:(\d+)/(\d+)|\\[td]?frac\{(\d+)\}\{(\d+)\})")


def check_quote(quote: Quote, workspace: Workspace, scopes: Scopes) -> Generator[Fault, None, Any]:
    """Yield the mark's faults, and return its value."""
    found = yield from value_of(quote.expression, workspace, scopes)
    if not found:
        return None
    code = one_line(quote.expression.text)
    tree = ast.parse(code, mode="eval")
    if isinstance(tree.body, ast.Tuple) and is_worded(quote.shown, found[0]):
        scopes.use(loaded(tree))
    yield from compare_mark(quote, found[0], workspace.origins.get(code, ""))
    return found[0]


def compare_mark(quote: Quote, value: Any, origin: str = "") -> Iterator[Fault]:
    """Whether what a mark shows, in numbers or in words, is true of its value."""
    code = one_line(quote.expression.text)
    if not is_worded(quote.shown, value):
        return compare_shown(quote.shown, origin or code, value)
    are_several = isinstance(ast.parse(code, mode="eval").body, ast.Tuple)
    return _compare_words(quote, origin or code, value if are_several else [value])


def value_of(
    expression: Span, workspace: Workspace, scopes: Scopes
) -> Generator[Fault, None, list[Any]]:
    """Yield an expression's faults. Return its value in a list, which is empty if it has none."""
    code = one_line(expression.text)
    try:
        tree = ast.parse(code, mode="eval")
        safe = _with_safe_powers(code) if "**" in code else tree
        workspace.values["__power"] = python_power
        with warnings_as_errors(workspace.strict):
            value = eval(compile(safe, "<mark>", "eval"), workspace.values)
            value = list(value) if isinstance(value, Iterator) else value  # to be read again
    except limits.Exceeded as error:
        raise Faults([expression.fault(str(error))]) from None
    except Exception as error:
        message = f"cannot evaluate `{code}`: {describe(error)}"
        yield in_its_file(error) or expression.fault(message)
        return []
    if not loaded(tree) & (workspace.computed | scopes.names):
        yield expression.fault(
            f"`{code}` uses nothing from coursestats or this page's computed values, so it checks "
            "nothing; name the computation that gives the result"
        )
        return []
    yield from _stray_literals(expression, tree, workspace, scopes)
    if is_calculation(tree):
        scopes.use(loaded(tree))
    return [value]


def is_worded(shown: Span, value: Any) -> bool:
    r"""Whether a mark says something of its values, as \q{wider}{a, b} does, and shows none."""
    if isinstance(value, str) or re.search(r"\d", shown.text):
        return False
    typed = [number.value for number in numbers_in(shown, words=True)]
    actual = [as_number(part) for part in (value if is_sequence(value) else [value])]
    if not (ratio := wording.RATIO.search(one_line(shown.text))):
        return not typed and wording.understands(one_line(shown.text))
    return len(typed) != len(actual) if ratio["times"] else typed != actual


def negation_before(quote: Quote) -> str:
    start = quote.shown.offsets[0] - len(r"\q{")
    return wording.negation_before(quote.shown.source.text[max(start - 80, 0) : start])


def _compare_words(quote: Quote, label: str, parts: Sequence[Any]) -> Iterator[Fault]:
    shown, negation = one_line(quote.shown.text), negation_before(quote)
    try:
        if not wording.holds(shown, parts, bool(negation)):
            said, verb = f"{negation} {shown}".strip(), "are" if len(parts) > 1 else "is"
            yield quote.shown.fault(
                f'says "{said}", but {label} {verb} {wording.listed(parts)}; reword the sentence'
            )
    except wording.Unfit as remedy:
        yield quote.shown.fault(f'cannot tell "{shown}" from {label}; {remedy}')


class _Powers(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        safe = ast.Call(ast.Name("__power", ast.Load()), [node.left, node.right], [])
        return safe if isinstance(node.op, ast.Pow) else node


def _with_safe_powers(code: str) -> ast.Expression:
    tree: ast.Expression = _Powers().visit(ast.parse(code, mode="eval"))
    return ast.fix_missing_locations(tree)


def _stray_literals(
    expression: Span, tree: ast.Expression, workspace: Workspace, scopes: Scopes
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
            fault = scopes.refusal(expression, f"{show(value)} in this expression", remedy)
            yield replace(fault, unchecked=True)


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
        yield from _compare_fraction(span, fraction, label, numbers[0])
        return
    printed = list(numbers_in(span, words=True))
    if len(printed) != len(numbers):
        unknown = f'; the checker does not know these words, so use compare(…, "{shown}", "…")'
        yield span.fault(f'says "{shown}", but {label} is {listed}{"" if printed else unknown}')
        return
    wrong = [
        (t, number) for t, number in zip(printed, numbers, strict=True) if not t.matches(number)
    ]
    reasons = [obstacle(typed, number) for typed, number in wrong]
    if len(wrong) > 1 and all(any(typed.matches(n) for _, n in wrong) for typed, _ in wrong):
        reasons = ["the same numbers come in another order"] * len(wrong)
    for (typed, number), reason in zip(wrong, reasons, strict=True):
        right = typed.restate(number)
        remedy = "" if right == listed else f"; write {right}"
        if any(reasons):  # half a mark rewritten would hide what it used to say
            remedy += left_because(reason or "it leaves another number of this mark")
        fault = typed.span.fault(f"says {typed.span.text}, but {label} is {listed}{remedy}")
        yield fault.mended_by([] if any(reasons) else [typed.span.rewrite(right)])


def _compare_fraction(
    span: Span, match: re.Match[str], label: str, actual: Number
) -> Iterator[Fault]:
    top, bottom = (int(part) for part in match.groups() if part)
    top *= -1 if match[0][0] in "-−–" else 1
    if bottom and same(actual, Fraction(top, bottom)):
        return
    message = f"says {match[0]}, but {label} is {show(actual)}"
    nearest = Fraction(actual if is_finite(actual) else 0).limit_denominator(10**5)
    if not (bottom and same(actual, nearest)):
        yield span.fault(message)
        return
    step = Fraction(1, bottom * nearest.denominator * 10**12)  # a fraction is exact
    reason = obstacle(Printed(span, Fraction(top, bottom), 0, step), nearest)
    parts = iter((abs(nearest.numerator), nearest.denominator))
    right = re.sub(r"\d+", lambda _: str(next(parts)), match[0])
    fault = span.fault(f"{message}, which is {nearest}{left_because(reason)}")
    yield fault.mended_by([] if reason else [span.rewrite(right)])
