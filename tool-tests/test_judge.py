"""The judge of typed answers, on keys of the tests' own."""

from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st


def key(shown, label="", **more):
    return {"shown": shown, "label": f"{label}:"} | more


CASES = [
    (
        key("0.385", "The chance", value=0.3849, drift=0.0012),
        {
            "right": [
                *("0.38", ".38", "0,38", "0,385", "38%", " 38.5 % ", "38 per cent", "0.3849"),
                *("3.8e-1", "3.85E-01", "3.85*10**-1", "3.85·10^(-1)", "385 x 10⁻³", "+0.385"),
                *("p=0.385.", "P(K = 2) ≈ 0.385", "~0.385", "approx. 0.385", "０．３８５", "5/13"),
                *("0.386", "0.39"),
            ],
            "near": ["0.4", "0.380", "0.388", "38.5", "19/50"],
            "wrong": ["0.37", "-0.385", "0", "0.385%", "2/5", "3.85 × 10^-2"],
            "unread": [
                *("", "abc", "1/0", "0.3.85", ".", "<b>", "0.385 0.2", "0.385, 0.2", "0.385-0.4"),
                *("p < 0.385", "p <= 0.385", "p != 0.385", "p ≠ 0.385", "not 0.385", "--0.385"),
                *("±0.385", "0.385²", "0.385 minutes", "$0.385", "0.385%%", "1e999", "0. 385"),
            ],
        },
    ),
    (
        key("1,250", "People", whole=True),
        {
            "right": ["1250", "1,250", "1 250", "1'250", "1\u202f250", "1.250,0", "1.25k people"],
            "near": ["1249.3", "1249"],
            "wrong": ["1.25", "1.250", "1251", "1300", "1250.2"],
            "unread": ["12 50", "1,2,50", "125000%"],
        },
    ),
    (
        key("1.25"),
        {"right": ["1,25", "5/4", "1 1/4", "1¼"], "wrong": ["125", "11/4"], "unread": ["1,250"]},
    ),
    (key("0.001"), {"right": ["10⁻³", "10^-3", "1/1,000", "0.1%"], "wrong": ["0.0011", "0"]}),
    (key("52", whole=True), {"unread": ["5²", "5 2"]}),
    (key("−3.37"), {"right": ["-3.37", "−3.4", "– 3.37", "z = -3,37"], "wrong": ["3.37"]}),
    (key("5.2%"), {"right": ["5.2%", "0.052", "5.2"], "wrong": ["0.52", "0.052%"]}),
    (key("5.2%", "The percentage"), {"right": ["5.2%", "5.2"], "near": ["0.052"]}),
    (key("1/3"), {"right": ["1/3", "2/6", "⅓", "0.33", "33.3%"], "near": ["0.3", "0.334"]}),
    (key("2.5", "The gap, in points"), {"right": ["2.5%", "2.5 pts"], "wrong": ["250%"]}),
    (key("0.5", "The gap, in hours"), {"right": ["½ h"], "unread": ["50%", "0.5 min"]}),
    (key("0.4", "The 95% interval's end"), {"right": ["40%"], "wrong": ["0.4%"]}),
    (key("2.06", "The margin, in grams"), {"right": ["±2.06 g"], "unread": ["2.06 mg"]}),
    (
        key("6.25", "The mean squared error (square minutes)"),
        {"right": ["6.25 min²", "6.25 minutes squared"], "unread": ["6.25 minutes"]},
    ),
    (key("2.5", "Root mean squared error, in minutes"), {"unread": ["2.5 square minutes"]}),
    (
        key("4", "The rate, in arrivals per hour", whole=True),
        {"right": ["4/h", "4 an hour"], "unread": ["4 hours", "4 per day", "4 hours per arrival"]},
    ),
    (
        key("2.76", "The loss, in thousands of dollars"),
        {
            "right": ["2.76 thousand", "$2.76k", "$2,760", "2760 dollars"],
            "near": ["2760", "2.76 million"],
            "wrong": ["$2.76", "3.76 thousand"],
            "unread": ["€2,760"],
        },
    ),
    (
        key("0.599", value=0.59926, drift=0.0018, rivals=[0.6]),
        {"right": ["0.598", "0.60"], "near": ["0.6", "0.600", "3/5", "0.601"]},
    ),
]


@pytest.mark.parametrize(("box", "verdicts"), CASES, ids=[box["shown"] for box, _ in CASES])
def test_what_people_type(judge, box, verdicts):
    expected = {typed: verdict for verdict, group in verdicts.items() for typed in group}
    assert {typed: judge(typed, box)[0] for typed in expected} == expected


def to_digits(value, digits):
    return Context(digits, ROUND_HALF_UP).create_decimal(value)


def rounded_key(value):
    return key(f"{to_digits(value, 3):f}", value=float(value), drift=0.003 * abs(float(value)))


values = st.builds(
    lambda digits, power, sign: Decimal(sign * (digits * 10 + 3)).scaleb(power),
    st.integers(10**7, 10**8 - 1),
    st.integers(-16, -2),
    st.sampled_from([1, -1]),
)
spellings = st.sampled_from(["{:f}", "{:e}", "{:,f}", "≈ {:f}.", "t = {:E}", " {:+f} "])


@given(values, st.integers(2, 9), spellings)
def test_an_honest_rounding_is_right(judge, value, digits, spelling):
    assert judge(spelling.format(to_digits(value, digits)), rounded_key(value))[0] == "right"


@given(values, st.decimals(-100, 100, places=3), spellings)
def test_nothing_a_hundredth_away_is_right_at_four_digits(judge, value, factor, spelling):
    typed = to_digits(value * factor, 4)
    assume(abs(factor - 1) >= Decimal("0.01") and len(typed.normalize().as_tuple().digits) > 2)
    assert judge(spelling.format(typed), rounded_key(value))[0] != "right"


@given(st.integers(0, 10**6), st.decimals(-60, 60, places=1), spellings)
def test_a_count_takes_itself_alone(judge, count, error, spelling):
    box = key(f"{count:,}", whole=True)
    assert judge(spelling.format(Decimal(count)), box)[0] == "right"
    assert (judge(spelling.format(count + error), box)[0] == "right") == (error == 0)


@given(st.fractions(-50, 50, max_denominator=99), st.fractions(-50, 50, max_denominator=99))
def test_a_fraction_is_right_only_for_its_value(judge, first, second):
    box = key(f"{first.numerator}/{first.denominator}")
    for typed in (first, second, first + Fraction(1, 10**4)):
        verdict, _ = judge(f"{3 * typed.numerator}/{3 * typed.denominator}", box)
        assert (verdict == "right") == (typed == first)


@given(st.text(max_size=60) | st.text("0123456., /%^-ex×=$k⁻²½'", max_size=60))
def test_text_without_the_keys_digits_is_never_right(judge, typed):
    verdict, message = judge(typed, key("987.789", "The mean, in minutes"))
    assert verdict in ("near", "wrong", "unread")
    assert "987" not in message


def ranged(value, tolerance, **more):
    return key(f"{value:.2f}", value=float(value), tolerance=float(tolerance), places=2) | more


centres = st.decimals(-5000, 5000, places=4)
reaches = st.decimals("0.005", "0.05", places=3)


@given(centres, reaches, st.integers(-1200, 1200))
def test_a_problems_answer_is_right_just_within_its_tolerance(judge, value, reach, thousandths):
    offsets = [reach * thousandths / 1000, reach, -reach, reach + Decimal("1e-6")]
    results = judge.each([f"{value + offset:.7f}" for offset in offsets], ranged(value, reach))
    assert [verdict == "right" for verdict, _ in results] == [abs(o) <= reach for o in offsets]


@given(centres, reaches, st.sampled_from(["1", "0.1"]))
def test_a_correct_value_to_too_few_places_is_never_wrong(judge, value, reach, unit):
    typed = value.quantize(Decimal(unit), ROUND_HALF_UP)
    assume(typed and abs(typed - value) > reach)
    said = judge(f"{typed:f}", ranged(value, reach, mistakes=[float(typed)]))
    assert said == ("near", "That is too rough to tell. Give 2 decimal places.")


@given(centres, reaches, st.integers(-1000, 1000), st.decimals("0.11", 900, places=2))
def test_a_value_near_a_known_mistake_is_told_it(judge, value, reach, thousandths, apart):
    box = ranged(value, reach, mistakes=[float(value + apart)])
    assert judge(f"{value + apart + reach * thousandths / 1000:.7f}", box) == ("wrong", "Not yet.")


@pytest.mark.parametrize(
    ("typed", "verdict", "words"),
    [
        *(("38.46", "right", "Correct"), ("38,46 %", "right", ""), ("500/13", "right", "")),
        *(
            ("38.5", "near", "2 decimal places"),
            ("38.50", "wrong", "Close"),
            ("0", "wrong", "hint"),
        ),
        *(("0.3846", "near", "in percent"), ("-38.46", "wrong", "sign"), ("37", "wrong", "hint")),
        ("38.46 grams", "unread", "in percent"),
    ],
)
def test_only_another_form_of_the_right_value_is_near(judge, typed, verdict, words):
    said = judge(typed, ranged(38.4615, 0.02, label="The share, in percent"))
    assert said[0] == verdict
    assert words in said[1]


def test_a_count_rounded_down_is_wrong_in_a_problem(judge):
    results = judge.each(["97", "96", "96.04", "98"], key("97", whole=True, tolerance=0))
    assert [verdict for verdict, _ in results] == ["right", "wrong", "near", "wrong"]
