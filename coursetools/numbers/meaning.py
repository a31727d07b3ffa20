"""Whether a number can be replaced by its computed value and leave its sentence meaning the same.

The words around a number hold its unit, its direction and its size: "in a hundred", "minutes",
"fewer". `check --fix` cannot read them, so it rewrites only a number that has merely moved.
"""

from fractions import Fraction

from coursetools.numbers.printed import Number, Printed, is_finite, show

LARGEST_MOVE = 5  # times as large or as small
_CONVERSIONS = (60, 3600, 24, 1440, 12, 7, *(10**power for power in range(1, 13)))
# Near 1, so a match is believed only to three digits: inches, feet, miles, pounds.
_CLOSE_CONVERSIONS = tuple(map(Fraction, ("2.54", "0.3048", "1.609344", "0.45359237")))


def obstacle(typed: Printed, actual: Number, steep: bool = False) -> str | None:
    """Why the author must make this change. A `steep` result, such as a power, may move far."""
    if not is_finite(actual):
        return "the result is not finite"
    actual = Fraction(f"{actual:.14g}") if isinstance(actual, float) else actual
    if typed.value * actual < 0:
        return "the sign differs; check the direction of the words and of the calculation"
    if factor := _conversion(typed, actual):
        return (
            f"they differ by a factor of {show(factor)}; if the words around it give another "
            "unit, convert to that unit in the calculation instead"
        )
    if typed.value == 0 or actual == 0:
        return "it moves to or from zero; check the data and the sentence"
    if _digits(typed) > 1 and 0 < actual < 1 and typed.matches(1 - actual):
        return "it shows one minus the result; check which outcome is counted"
    if _digits(typed) > 2 and typed.matches(1 / actual):
        return "it shows one over the result; check which way up the ratio is"
    if typed.is_too_coarse_for(actual):
        return "the result needs more decimal places than it has; check the units and the sentence"
    move = max(actual / typed.value, typed.value / actual)
    if move >= LARGEST_MOVE and not steep:
        size = "large" if abs(actual) > abs(typed.value) else "small"
        return f"the result is {show(round(move))} times as {size}; check the data and the units"
    return None


def left_because(reason: str | None) -> str:
    """The end of a fault's message."""
    return f". --fix leaves this, since {reason}" if reason else ""


def _conversion(typed: Printed, actual: Fraction) -> Number | None:
    """The change of unit that turns the result into the number shown, or the other way."""
    factors = _CONVERSIONS + (_CLOSE_CONVERSIONS if _digits(typed) > 2 else ())
    for factor in map(Fraction, factors if typed.value else ()):
        if typed.matches(actual * factor) or typed.matches(actual / factor):
            return factor
    return None


def _digits(typed: Printed) -> int:
    """Not counting the zeros at either end."""
    return len(show(abs(typed.value)).partition("e")[0].replace(".", "").strip("0"))
