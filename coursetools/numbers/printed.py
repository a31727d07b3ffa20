"""Numbers as they are printed: a value, and the precision that its digits claim."""

import math
import operator
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from coursetools.source import Span

Number: TypeAlias = Fraction | float

TOLERANCE = 1e-12  # relative: floating-point error, far below any printed digit

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
WORDS = _UNITS.split()
_TENS = ["thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_VALUES = dict(zip(WORDS + _TENS, [*range(21), *range(30, 100, 10)], strict=True))
_MULTIPLES = {"hundred": 100, "thousand": 1000, "million": 10**6}
PERCENT = r"\s?\\?%|\sper\s?cent\b"
_DIGITS = r"(?:\d{1,3}(?:(?:,|\{,\})\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+"
_NUMBER = re.compile(
    rf"(?P<sign>(?<![\w)%-])[-−–])?(?<![A-Za-z_\d])(?<![A-Z]{{2}}-)(?<!Covid-)(?P<digits>{_DIGITS})"
    r"(?:[eE](?P<e>[-+]?\d{1,5})|\s*\\times\s*10\^\{?(?P<power>-?\d{1,5})\}?)?"
    rf"(?P<percent>{PERCENT})?"
)
_WORD = re.compile(
    rf"\b({'|'.join(_VALUES)})(?:-({'|'.join(WORDS[1:10])}))?(?:\s({'|'.join(_MULTIPLES)}))?\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Printed:
    span: Span
    value: Fraction
    places: int  # digits after the point
    scale: Fraction = Fraction(1)  # 1/100 for a percentage, or a power of ten
    suffix: str = ""

    @property
    def unit(self) -> Fraction:
        return self.scale / _power_of_ten(self.places)

    def matches(self, actual: Number) -> bool:
        return is_finite(actual) and self._steps(actual) * self.unit == self.value

    def is_too_coarse_for(self, actual: Number) -> bool:
        """Whether these places would show it as 0, as certainty, or with one digit for several."""
        steps = abs(self._steps(actual))
        if "^" in self.suffix or same(actual, self._steps(actual) * self.unit):
            return False
        certain = steps * self.unit == 1 and self.unit < 1 and 0 < self.value < 1
        return steps == 0 or certain or steps < 10 <= abs(self.value) / self.unit

    def restate(self, actual: Number) -> str:
        """What the author should have printed: the same form, with more places if it needs them."""
        if not is_finite(actual):
            return str(actual)
        if actual and ("^" in self.suffix or distance(actual) < self.unit / 10**4):
            mantissa, _, power = f"{Decimal(show(actual)):e}".partition("e")
            places = self.places if "^" in self.suffix else 1
            leading = Printed(self.span, Fraction(1), places)._written(Fraction(mantissa))
            return rf"{leading} \times 10^{{{int(power)}}}"
        finer = self
        while finer.is_too_coarse_for(actual):
            finer = replace(finer, places=finer.places + 1)
        return finer._written(actual)

    def _written(self, actual: Number) -> str:
        steps = self._steps(actual)
        text = self.span.text
        if text.isalpha() and not self.places and 0 <= steps < len(WORDS):
            return WORDS[steps].capitalize() if text.istitle() else WORDS[steps]
        digits = f"{Decimal(f'{Decimal(steps)}E-{self.places}'):,f}"
        comma = "{,}" if "{,}" in text else "," if "," in text else ""
        return digits.replace(",", comma).replace("-", "−" if "−" in text else "-") + self.suffix

    def _steps(self, actual: Number) -> int:
        """Round half up. A float that is a tie but for its last bits, like 0.675, is a tie."""
        exact = Fraction(f"{actual:.14g}") if isinstance(actual, float) else actual
        top, bottom = (abs(exact) / self.unit).as_integer_ratio()
        steps = (2 * top + bottom) // (2 * bottom)
        return -steps if exact < 0 else steps


@lru_cache(maxsize=64)
def _power_of_ten(exponent: int) -> Fraction:
    return Fraction(10) ** exponent


def is_finite(number: Number) -> bool:
    return not isinstance(number, float) or math.isfinite(number)


def distance(first: Number, second: Number = 0) -> Number:
    return max(first - second, second - first)


def same(first: Number, second: Number) -> bool:
    if isinstance(first, float) or isinstance(second, float):
        if not (is_finite(first) and is_finite(second)):
            return first == second
        return abs(Fraction(first) - Fraction(second)) <= abs(Fraction(first)) * Fraction(TOLERANCE)
    return first == second


ORDER = {"<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge, "≠": operator.ne}


def in_order(relation: str, first: Number, second: Number) -> bool:
    """Values that differ only by floating-point error are tied."""
    return bool(ORDER[relation](*((0, 0) if same(first, second) else (first, second))))


def show(number: Number, digits: int = 12) -> str:
    """A computed value in a message."""
    if not is_finite(number):
        return str(number)
    exact = Fraction(number)
    rounded = Context(prec=digits).divide(exact.numerator, exact.denominator).normalize()
    return f"{rounded:f}" if -7 < rounded.adjusted() < 12 else f"{rounded:e}"


def numbers_in(span: Span, words: bool = False) -> Iterator[Printed]:
    """Each number in some text. Digits that follow a letter, as in BNT162b2, are part of a name."""
    found = [*_NUMBER.finditer(span.text), *(_WORD.finditer(span.text) if words else ())]
    for match in sorted(found, key=lambda match: match.start()):
        if match.re is _WORD:
            tens, units, multiple = (word.lower() for word in match.groups(""))
            whole = (_VALUES[tens] + _VALUES.get(units, 0)) * _MULTIPLES.get(multiple, 1)
            yield Printed(span.group(match), Fraction(whole), 0)
            continue
        parts = match["sign"], match["digits"], match["e"] or match["power"], match["percent"]
        suffix = span.text[match.end("digits") : match.end()]
        yield Printed(span.group(match), *_read(*parts), suffix)


@lru_cache(maxsize=4096)
def _read(sign: str, digits: str, power: str, percent: str) -> tuple[Fraction, int, Fraction]:
    """A number's value, places and scale."""
    digits = re.sub(r"[{,}]", "", digits)
    scale = Fraction(10) ** int(power or 0) / (100 if percent else 1)
    value = Fraction(Decimal(digits)) * scale * (-1 if sign else 1)
    return value, len(digits.partition(".")[2]), scale


def lone_number(span: Span) -> Printed | None:
    """The number, if that is all that the text holds."""
    found = list(numbers_in(span))
    return found[0] if found and found[0].span.text == span.text.strip() else None
