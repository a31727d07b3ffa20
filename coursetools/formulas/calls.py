"""The Python calls shown with a formula must give a number that its example shows."""

import ast
from collections.abc import Iterator

from coursetools.catalog import Entry
from coursetools.numbers.arithmetic import as_number
from coursetools.numbers.printed import Number, distance, numbers_in, show
from coursetools.numbers.workspace import MODULE, Workspace
from coursetools.reading.items import Chunk
from coursetools.reading.marks import printed_text
from coursetools.reading.yamlfile import Node
from coursetools.source import Fault, Faults, Span

_TOLERANCE = 1e-6  # relative; SciPy's own root searches stop at about this


def _results(code: Span) -> list[Number]:
    """With no setup, as a reader who copies it will run it."""
    result = Workspace().run(Chunk(code, Node(code), hidden=False))
    values = list(map(as_number, result if isinstance(result, tuple) else [result]))
    if None in values:
        message = "this code must end with an expression that gives a number or interval"
        raise Faults([code.fault(message)])
    return [value for value in values if value is not None]


def imported(code: str) -> set[str]:
    """The packages that it names."""
    names = []
    for node in ast.walk(ast.parse(code)):
        names += [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        names += [node.module or ""] if isinstance(node, ast.ImportFrom) else []
    return {name.partition(".")[0] for name in names}


def call_faults(entry: Entry) -> Iterator[Fault]:
    code, example = entry.span("python"), entry.span("example")
    text = printed_text(example)
    shown = list(numbers_in(Span(example.source, text, example.offsets)))
    try:
        for value in (values := _results(code)):
            if not any(
                n.matches(value) and distance(n.value, value) <= distance(value) / 20 for n in shown
            ):
                yield code.fault(f"this code gives {show(value)}, which the example does not show")
        if entry.node.get("scipy").text:
            yield from _scipy_faults(entry.span("scipy"), values)
    except Faults as error:
        yield from error.faults


def _scipy_faults(code: Span, wanted: list[Number]) -> Iterator[Fault]:
    values, packages = _results(code), imported(code.text)
    if MODULE in packages or not packages & {"scipy", "numpy"}:
        yield code.fault(f"`scipy` must import SciPy or NumPy, and nothing from {MODULE}")
    elif len(values) != len(wanted) or not all(
        distance(a, b) <= _TOLERANCE * distance(b) for a, b in zip(values, wanted, strict=True)
    ):
        ours, theirs = (", ".join(f"{float(v):.8g}" for v in each) for each in (values, wanted))
        yield code.fault(f"this code gives {ours}, but `python` gives {theirs}")
