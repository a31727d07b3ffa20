"""The quick sifting of a page's results drops none that the exact arithmetic would keep."""

from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from coursetools.numbers.matching import Typed
from coursetools.numbers.printed import numbers_in
from coursetools.numbers.results import Result
from coursetools.source import Source


def typed(text):
    [number] = numbers_in(Source("", text).span())
    return Typed(number)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.sampled_from(["", "-", "it fell by ", "about "]),
    st.sampled_from(["0", "7", "0.04", "4,200", "99.5", "0.12345678901234567891", "2e-9"]),
    st.sampled_from(["", "%"]),
    st.fractions(-11, 11, max_denominator=2),
    st.sampled_from([1, -1, 100, -100]),
    st.sampled_from([float, Fraction]),
)
def test_what_is_within_ten_units_is_kept(before, digits, suffix, steps, scale, kind):
    number = typed(before + digits + suffix)
    result = Result(kind((number.rounded.value + steps * number.rounded.unit) * scale), "x")
    matters = number.gap(result) <= 10 * number.rounded.unit or number.agrees(result)
    assert number.close([result]) == [result] or not matters


def test_what_is_far_is_dropped_however_large():
    near, *far = (Result(value, "x") for value in (0.47, 0.7, Fraction(10) ** 400, 1e-320))
    assert typed("0.42").close([near, *far]) == [near]
    assert typed("1.00e400").close([near, *far]) == [far[1]]
