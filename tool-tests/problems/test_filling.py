"""Printing values, and the tolerance of a key."""

import math
import re
from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from coursetools.problems.dice import Dice, Refused
from coursetools.problems.filling import Filling, Unprintable, rounded
from coursetools.problems.model import WORDS, as_text, filled
from coursetools.problems.tolerance import tolerance
from coursetools.reading.tree import words


def printed(picture, value, maths=False, before="", after=""):
    filling = Filling(maths, before)
    filling.mark(picture, value, after)
    return filling.text + after


@pytest.mark.parametrize(
    ("picture", "value", "text"),
    [
        ("?", 0.1 + 0.2, "0.3"),
        ("?", 1200, "1200"),
        ("?", 12000.0, "12,000"),
        ("?", 0, "0"),
        ("?.??", 2.675, "2.68"),
        ("?.", -2.5, "−3"),
        ("?.?", -0.01, "0.0"),
        (r"?\%", 0.07, "7%"),
        (r"?.?\% to ?.?\%", (0.1234, 0.5), "12.3% to 50.0%"),
        ("?", [4, -7, 9], "4, −7 and 9"),
        ("?", ["red", "blue"], "red and blue"),
        ("?", "a firm's staff", "a firm’s staff"),
        ("?.? + ...", [1, 2], "1.0 + 2.0"),
    ],
)
def test_a_mark_in_a_sentence(picture, value, text):
    assert printed(picture, value) == text


@pytest.mark.parametrize(
    ("before", "value", "after", "text"),
    [
        ("5 - ", -3, "", "5 - (-3)"),
        (r"5 \times ", -3, "", r"5 \times (-3)"),
        ("", -3, "^2", "(-3)^2"),
        ("x = ", -3, " + 1", "x = -3 + 1"),
        ("2^", 10, "", "2^{10}"),
        ("", 12000, "", "12{,}000"),
        ("a ", r"\ne", "b", r"a \ne b"),
    ],
)
def test_a_mark_in_maths(before, value, after, text):
    assert printed("?", value, True, before, after) == text


@pytest.mark.parametrize(
    ("picture", "value"),
    [("?", 1 / 3), ("?.?", math.nan), ("?", None), ("?", True), ("? to ?", 1), ("?", [])],
)
def test_what_cannot_be_printed(picture, value):
    with pytest.raises(Unprintable):
        printed(picture, value)


@given(st.fractions(-(10**5), 10**5, max_denominator=10**4), st.integers(0, 5), st.booleans())
def test_a_number_reads_back_as_its_rounding(value, places, maths):
    text = printed("?." + "?" * places, float(value), maths)
    steps = math.floor(abs(value) * 10**places + Fraction(1, 2))
    read = Fraction(re.sub(r"[{,}]", "", text).replace("−", "-"))
    assert read == Fraction(steps if value > 0 else -steps, 10**places)


@given(st.floats(-1e4, 1e4), st.integers(0, 4), st.floats(-0.05, 0.05))
def test_a_range_holds_the_rounded_key_and_the_rounded_answer_from_tables(value, places, gap):
    by_tables = value * (1 + gap)
    try:
        reach = tolerance(rounded(value, places), False, [by_tables], 0)
    except Refused:
        assume(False)
    for answer in (value, by_tables):
        assert abs(round(answer, places) - value) <= reach * (1 + 1e-5)
    assert reach <= abs(by_tables - value) + 5.1 * 10.0**-places


@pytest.mark.parametrize(
    ("value", "places", "reach"), [(2.5, 1, 0.05), (2.3121, 2, 0.012), (502.0612, 2, 0.05)]
)
def test_the_ranges_of_the_manual(value, places, reach):
    assert tolerance(rounded(value, places), False, [], 0) == reach


def test_a_count_that_the_tables_change_is_refused():
    with pytest.raises(Refused):
        tolerance(rounded(166, 0), True, [166, 167], 0)


@pytest.mark.parametrize(("number", "article"), [("80%", "an"), ("18", "an"), ("180", "a")])
def test_the_article_follows_the_number(number, article):
    inlines = filled([*words("is a "), {"t": WORDS, "c": 0}], {0: number})
    assert as_text(inlines) == f"is {article} {number}"


def test_between_gives_each_step_and_no_other():
    dice = Dice()
    assert {dice.between(0.1, 0.5, 0.1) for _ in range(200)} == {0.1, 0.2, 0.3, 0.4, 0.5}
    assert {repr(dice.between(-5, 6, 5)) for _ in range(200)} == {"-5", "0", "5"}
