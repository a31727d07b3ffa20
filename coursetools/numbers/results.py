"""The numbers that a page's code has shown or computed, each with a label."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass
from functools import cached_property
from typing import Any

from coursetools.numbers.arithmetic import as_number
from coursetools.numbers.labels import labels_in
from coursetools.numbers.printed import Number, distance, is_finite, numbers_in, show
from coursetools.source import Source, Span, one_line

_FEW = 40  # a longer array or table is data, of which only the size is a result
_MOST_LINES = 200
_CLOCK = re.compile(r"\b(Date|Time):\s.*?(?=\s{3}|$)|^(Name|Length|dtype):.*|\bat 0x\w+")
_CELL = re.compile(r"\S+(?: \S+)*")


def roughly(size: Number) -> float:
    """It keeps their order, and floats are far quicker to compare than fractions."""
    return float(min(size, 10**300))


@dataclass(frozen=True)
class Result:
    value: Number
    label: str
    text: str = ""  # as an output shows it, if one does
    datum: bool = False  # in a numbered row of a table

    @cached_property
    def size(self) -> float:
        return roughly(distance(self.value))

    def __str__(self) -> str:
        if self.text:
            return one_line(f"the code's output shows {self.label} {self.text}")
        return f"{self.label} is {show(self.value)}"


def computed(name: str, value: Any, depth: int = 0) -> Iterator[Result]:
    if (number := as_number(value)) is not None:
        yield from [Result(number, name)] if is_finite(number) else []
        return
    shape = getattr(value, "shape", None)
    if isinstance(value, list) or (isinstance(shape, tuple) and shape):
        if not depth:
            yield Result(as_number(len(value)) or 0, f"the size of {name}")
        if math.prod(shape or [len(value)]) > _FEW:
            return
    for label, part in _parts(value) if depth < 2 else ():
        yield from computed(f"{name} {label}".strip(), part, depth + 1)


def _parts(value: Any) -> list[tuple[Any, Any]]:
    if isinstance(value, type):
        return []
    if isinstance(value, Mapping) or (hasattr(value, "to_dict") and hasattr(value, "items")):
        return list(value.items())[:_FEW]
    if is_dataclass(value):
        return [(field.name, getattr(value, field.name)) for field in fields(value)]
    if isinstance(value, list | tuple) or getattr(value, "ndim", None):
        return list(zip(getattr(value, "_fields", [""] * _FEW), value, strict=False))
    return []


def shown(output: str) -> Iterator[Result]:
    """A number's label is the words before it, and in a table the head of its column."""
    heads: list[re.Match[str]] = []
    for line in output.splitlines()[:_MOST_LINES]:
        line = _CLOCK.sub(lambda match: " " * len(match[0]), line)
        if not re.search(r"\w", line):
            heads = heads if "--" in line else []
            continue
        cells = list(_CELL.finditer(line))
        if len(cells) > 1 and re.match(r"\s+[A-Za-z]", line) and not re.search(r":\s", line):
            heads = cells
        span = Source("", line).span()
        named, row, done = labels_in(span), re.match(r"\d+(?=\s\s+\S)", line), 0
        for number in numbers_in(span):
            start, end = number.span.offsets[0], number.span.offsets[-1] + 1
            if start in named or (not start and len(cells) > 1):
                continue
            head = next((h[0] for h in heads if h.start() < end and start < h.end()), "")
            words = cells[0][0] if head and cells is not heads else line[done:start]
            words = re.sub(r"np\.\w+|array", "", re.split(r"\s{3,}", words.strip())[-1])
            words = re.sub(r"^[\s:=,()\[\]{}]+|[\s:=,(\[{]+$", "", words)
            label = f"{words} {head if cells is not heads else ''}".strip()
            yield Result(number.value, label[-50:], number.span.text, bool(row and len(heads) > 2))
            done = end


def digits(number: Span) -> int:
    """How many significant digits are printed."""
    mantissa = re.split(r"[eE\\]", number.text)[0]
    return len(re.sub(r"\D", "", mantissa).lstrip("0")) or 1
