"""Every answer box of the real course, against what students type."""

import math
import re
from decimal import ROUND_HALF_EVEN, ROUND_HALF_UP, Context, Decimal

import pytest
from lessons import PROJECT

from coursetools.numbers.judging import for_judge

pytestmark = pytest.mark.xdist_group("check")
RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def rounded(value, digits, rule=ROUND_HALF_UP):
    number = Context(digits, rule).create_decimal(f"{value:.13g}")
    return number.quantize(Decimal(1).scaleb(number.adjusted() + 1 - digits))


def unit_of(key):
    found = re.search(r", in (.+):|\((.+)\):", key.label)
    return found and (found[1] or found[2])


def spellings(number, key):
    """The ways to type one number."""
    text, power = f"{number:f}", number.adjusted()
    lead = f"{number.scaleb(-power):f}"
    yield from (text, f" {text} ", f"{text}.", f"≈{text}", f"x = {text}", f"about {text}")
    yield from (text.replace("-", "−"), re.sub(r"^(-?)0\.", r"\1.", text))
    yield from (f"{number:,f}", f"{number:,f}".replace(",", " "))
    yield from (
        f"{lead}e{power}",
        f"{lead} × 10^{power}",
        f"{lead}x10{str(power).translate(RAISED)}",
    )
    if not re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", text):
        yield text.replace(".", ",")
    if unit := unit_of(key):
        yield f"{text} {unit}"
        if "percentage" in unit:
            yield f"{text}%"
    elif 0 < key.value < 1:
        yield f"{number.scaleb(2):f}%"


def honest(key):
    printed = Decimal(key.shown.replace(",", "").replace("−", "-"))
    return [printed, *(rounded(key.value, digits) for digits in range(2, 8) if not key.whole)]


def misses(key):
    """Near misses, slips of sign and scale, and one digit where more are needed."""
    value = key.value
    if key.whole:
        steps = [Decimal(round(value)) + Decimal(step) for step in ("1", "-1", "-0.2", "0.35", "2")]
        return [*steps, rounded(value, 2), rounded(value, 1)]
    shares = (
        (0.999, 1.001, 0.99, 1.01) if key.exact else (0.98, 1.02) if key.normal else (0.99, 1.01)
    )
    near = [rounded(value * share, 4) for share in shares]
    return [*near, *(rounded(value * factor, 3) for factor in (-1, 0.01, 0.1, 10, 100, 0.95, 1.05))]


def others(key):
    """The question's other numbers, as printed. A rounding of the key is not another number."""
    for other in key.others:
        text = re.sub(r"[\\{}]", "", other.shown.replace(r"\times", "×"))
        digits = re.fullmatch(r"(-?[\d.]+)(%?)", text.replace(",", "").replace("−", "-"))
        if digits:
            number = Decimal(digits[1]).scaleb(-2 if digits[2] else 0)
            count = len(number.as_tuple().digits)
            ties = [rounded(key.value, count, rule) for rule in (ROUND_HALF_UP, ROUND_HALF_EVEN)]
            is_rounding = number in ties and count > 1 and not key.whole
            if not (is_rounding or math.isclose(number, key.value)):
                yield text


@pytest.mark.parametrize("page", PROJECT.published)
def test_each_box_takes_its_key_and_nothing_else(page, checked, judge):
    keys = checked.pages[page].keys
    text = "".join(source.text for source in PROJECT.page(page).sources)
    lists = re.findall(r"(?ms)^:::+ \{?\.?answers\}?$(.*?)^:::", text)
    assert len(keys) == len(re.findall(r"(?m)^- ", "".join(lists)))
    misjudged = []
    for key in keys:
        right = [typed for number in honest(key) for typed in spellings(number, key)]
        wrong = [t for n in misses(key) if n not in honest(key) for t in spellings(n, key)]
        wrong += [*others(key), f"{key.shown} furlongs", f"{key.shown} or 7", f"<{key.shown}"]
        wrong += [f"{key.shown} {u}" for u in ("hours", "kg", "minutes") if u not in key.label]
        wrong += [f"{key.shown}%"] if key.value and "percent" not in key.label else []
        if not key.exact and key.value != float(rough := rounded(key.value, 1)):
            wrong += [f"{rough:f}"] if abs(rough) < 10 else []
        for answers, passes in [(right, True), (wrong, False)]:
            verdicts = judge.each(answers, for_judge(key))
            misjudged += [
                (key.label, key.shown, typed, "refused" if passes else "passed")
                for typed, (verdict, _) in zip(answers, verdicts, strict=True)
                if (verdict == "right") != passes
            ]
    assert misjudged == []
