"""Recognise an answer without holding it.

The number line is cut into cells, and a seal keeps only a digest of the cell where a number lies.
A student's number matches if that cell is within reach of its own, so no edge of a cell matters.
"""

import hashlib
import math
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from .values import MANY, NUMBER, NUMBERS, PLOT, WORDS, Answer

Slack = Callable[[float], tuple[float, float]]  # how far below a number, and how far above
_MOST_CELLS = 20_000


@lru_cache(maxsize=4096, typed=True)
def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def exactly(_: float) -> tuple[float, float]:
    return 0, 0


class Seal(NamedTuple):
    salt: str
    kind: str
    words: str  # a digest; for a plot, the axes that need labels
    cells: list[tuple[float, int, str]]  # width, reach and digest; no width for "anything"
    columns: Sequence[tuple[str, Any]] = ()  # of a table: the name and the Seal of each

    @classmethod
    def of(cls, salt: str, answer: Answer, tolerances: Sequence[float]) -> "Seal":
        """It matches within each tolerance, and never beyond an eighth more."""
        cells = []
        for number, tolerance in zip(answer.numbers, tolerances, strict=True):
            if not math.isfinite(number):
                cells.append((1.0, 0, _digest(salt, str(number))))
            elif math.isinf(tolerance):
                cells.append((0.0, 0, ""))
            else:
                width = 2.0 ** math.floor(math.log2(tolerance / 16))  # too coarse to give it away
                cell = math.floor(number / width)
                cells.append((width, math.ceil(tolerance / width), _digest(salt, cell)))
        words = answer.words if answer.kind == PLOT else _digest(salt, answer.words)
        return cls(salt, answer.kind, words, cells)

    def matches(self, answer: Answer, slack: Slack = exactly) -> bool:
        if answer.kind != self.kind or len(answer.numbers) != len(self.cells):
            return False
        if self.kind != PLOT and _digest(self.salt, answer.words) != self.words:
            return False
        if self.wrong_column(answer) is not None:
            return False
        typed = self.kind in (NUMBER, NUMBERS)
        return all(
            self.holds(index, number, slack if typed else exactly)
            for index, number in enumerate(answer.numbers)
        )

    def wrong_column(self, answer: Answer) -> str | None:
        """A student may add columns, leave some out, or turn text into numbers."""
        theirs = dict(answer.columns)
        shared = [
            (name, seal)
            for name, seal in ((name, Seal(*parts)) for name, parts in self.columns)
            if name in theirs and (seal.kind, theirs[name].kind) != (WORDS, MANY)
        ]
        if self.columns and not shared:
            return self.columns[0][0]
        return next((name for name, seal in shared if not seal.matches(theirs[name])), None)

    def holds(self, index: int, number: float, slack: Slack = exactly) -> bool:
        width, reach, digest = self.cells[index]
        if not width or not math.isfinite(number / width):
            return not width or _digest(self.salt, str(number)) == digest
        own = math.floor(number / width)
        below, above = (reach + math.ceil(min(s / width, _MOST_CELLS)) for s in slack(number))
        return any(_digest(self.salt, own + step) == digest for step in range(-below, above + 1))


def rounded(number: float) -> tuple[float, float]:
    """How far a sensible rounding may have moved it: one to two digits or more, and to units."""
    typed = Decimal(repr(float(number))).normalize()
    _, digits, last = typed.as_tuple()
    inward, outward = (  # to two digits, 1.04 is 1, but 0.96 is not
        10.0 ** min(int(last), typed.adjusted() - more, 0) / 2 * bool(number)
        for more in (2 if digits == (1,) else 1, 1)
    )
    return (inward, outward) if number > 0 else (outward, inward)


def roughly(number: float) -> tuple[float, float]:
    """How far any rounding may have moved it, at the end or on the way."""
    last = 10.0 ** int(Decimal(repr(float(number))).normalize().as_tuple().exponent)
    most = max(last / 2 * bool(number), abs(number) / 100 * bool(number % 1))
    return most, most
