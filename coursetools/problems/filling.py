r"""Print values in marks such as \q{?.??}{SE}, whose question marks stand for digits."""

import re
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from coursetools.numbers.arithmetic import as_number, is_sequence
from coursetools.numbers.printed import is_finite

_PICTURE = re.compile(r"\?(?:\.(?P<places>\?*)(?!\.))?(?P<percent>\\%)?")
_MORE = re.compile(rf"({_PICTURE.pattern})(?P<between>.+?)(?:\.\.\.|…)")
_OPERATOR = re.compile(r"(?:[-+/]|\\(?:times|cdot|pm|div))\s*$")
_ONE_TOKEN = re.compile(r"(?:[_^]|\\sqrt|\\[td]?(?:frac|binom))\s*$")
_MOST_PLACES = 8  # of a number that is printed as it is


class Unprintable(Exception):
    """A mark and its value do not go together."""


@dataclass(frozen=True)
class Shown:
    """A number as a variant prints it."""

    value: float
    digits: str  # with no sign or commas
    unit: float  # of its last digit
    start: int = 0  # of its digits, in the filled text
    scale: int = 1  # 100, for a percentage

    @property
    def is_exact(self) -> bool:
        return abs(
            float(self.digits) - abs(self.value) * self.scale
        ) <= 1e-9 * self.unit * self.scale + 1e-13 * float(self.digits)

    @property
    def is_halfway(self) -> bool:
        return abs(abs(self.value) / self.unit % 1 - 0.5) < 1e-9

    @property
    def is_negative(self) -> bool:
        return self.value < 0 and float(self.digits) > 0


def rounded(value: Any, places: int | None, scale: int = 1, start: int = 0) -> Shown:
    """Half up, as by hand. With no `places`, the value must need no rounding."""
    if (number := as_number(value)) is None or not is_finite(number) or not -1e14 < number < 1e14:
        raise Unprintable(f"is {str(value)[:60]}, which is no number that can be printed")
    exact = abs(Decimal(f"{float(number) * scale:.14g}"))
    kept = _MOST_PLACES if places is None else places
    digits = f"{exact.quantize(Decimal(10) ** -kept, ROUND_HALF_UP):f}"
    digits = digits.rstrip("0").removesuffix(".") if places is None else digits
    unit = 10.0 ** -len(digits.partition(".")[2]) / scale
    shown = Shown(float(number), digits, unit, start, scale)
    if places is None and not shown.is_exact:
        raise Unprintable(rf"is {float(number):.10g}; say how to round it, like \q{{?.??}}{{…}}")
    return shown


def is_filled(picture: str) -> bool:
    return "?" in picture


@dataclass
class Filling:
    maths: bool
    text: str = ""
    numbers: list[Shown] = field(default_factory=list)

    def mark(self, picture: str, value: Any, after: str = "") -> None:
        """`after` is the text that follows the mark."""
        braced = self.maths and _ONE_TOKEN.search(self.text)
        self.text += "{" if braced else ""
        pictures = list(_PICTURE.finditer(picture))
        values = list(value) if is_sequence(value) or isinstance(value, range) else [value]
        if (more := _MORE.fullmatch(picture)) or (
            len(pictures) == 1 and len(values) > 1 and pictures[0][0] == picture
        ):
            self._listed(pictures[0], values, more["between"] if more else "")
        elif len(pictures) == len(values):
            done = 0
            for match, part in zip(pictures, values, strict=True):
                self.text += picture[done : match.start()]
                self._one(match, part, picture[(done := match.end()) :] + after)
            self.text += picture[done:]
        else:
            raise Unprintable(
                f"has {len(values)} values, and its mark has room for {len(pictures)}"
            )
        self.text += "}" if braced else ""

    def _listed(self, picture: re.Match[str], values: list[Any], between: str) -> None:
        for index, value in enumerate(values):
            is_last = index == len(values) - 1 and not self.maths
            self.text += (between or (" and " if is_last else ", ")) if index else ""
            self._one(picture, value, between)

    def _one(self, picture: re.Match[str], value: Any, after: str) -> None:
        if isinstance(value, str):
            value = value if self.maths else re.sub(r"(?<=[^\W\d])'(?=s?\b|\s)", "’", value)
            self.text += value + " " * bool(self.maths and re.search(r"\\[A-Za-z]+$", value))
            return
        places = None if picture["places"] is None else len(picture["places"])
        shown = rounded(value, places, 100 if picture["percent"] else 1)
        touches = _OPERATOR.search(self.text) or after.lstrip().startswith("^")
        bracketed = shown.is_negative and self.maths and touches
        self.text += "(" * bool(bracketed) + ("-" if self.maths else "−") * shown.is_negative
        self.numbers.append(
            Shown(shown.value, shown.digits, shown.unit, len(self.text), shown.scale)
        )
        grouped = f"{Decimal(shown.digits):,f}" if float(shown.digits) >= 10_000 else shown.digits
        self.text += grouped.replace(",", "{,}") if self.maths else grouped
        self.text += (r"\%" if self.maths else "%") * bool(picture["percent"])
        self.text += ")" * bool(bracketed)
