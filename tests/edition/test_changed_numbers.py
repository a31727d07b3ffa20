"""Change digits in the real lessons, and see the checker find them."""

import random
import re

import pytest
from lessons import LESSONS
from mutation import changes, faults_from, gives_line_and_value

pytestmark = pytest.mark.slow
WEEK_5 = "weeks/05-likelihood.qmd"
SAMPLE = 1500
# Why a change may get past: a pattern for the text up to «the number», and the reason.
REASONS = {
    r"\\times «10»$": "the base of a power of ten; the fault gives the whole value instead",
    r"(quad\(.*|\* \()«[01]»$": "0, 1 and 2 need no declaring in code",
}


def described(change):
    return f"  {change.path}:{change.line}: {change.context} → {change.new}"


def test_changing_any_last_digit_of_week_5_gives_its_line_and_right_value(record_property):
    found = faults_from(list(changes(WEEK_5)))
    lines, unexplained = [], []
    for change, faults in found.items():
        if not gives_line_and_value(change, faults):
            reason = next((r for p, r in REASONS.items() if re.search(p, change.context)), None)
            lines.append(f"{described(change)}: {reason or [str(fault) for fault in faults]}")
            unexplained += [] if reason else [lines[-1]]
    caught = len(found) - len(lines)
    summary = f"Week 5's changed digits caught, with line and right value: {caught} of {len(found)}"
    record_property("report", "\n".join([summary, *lines]))
    assert len(found) > 400
    assert caught / len(found) >= 0.99
    assert unexplained == []


def test_a_sample_of_changed_digits_across_the_course_is_caught(record_property):
    every = [change for week in LESSONS for change in changes(week)]
    sample = [every[n] for n in sorted(random.Random(0).sample(range(len(every)), SAMPLE))]
    missed = [change for change, faults in faults_from(sample).items() if not faults]
    summary = f"Changed digits caught: {SAMPLE - len(missed)} of {SAMPLE}, drawn from {len(every)}"
    record_property("report", "\n".join([summary, *map(described, missed)]))
    assert len(missed) <= SAMPLE / 100


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        (r"\q{largest}", r"\q{smallest}", 'is "largest"'),
        (r"\q{weak}", r"\q{strong}", 'is "weak"'),
        ("= 0.03456, \\\\", "= 0.03465, \\\\", "says 0.03465, but pilot.kernel(0.4) is 0.03456"),
        ("needs a larger sample.", "needs a sample of 385.", "385 is not checked"),
        (r"\q{five}{n} visits", r"\q{six}{n} visits", "write five"),
    ],
)
def test_a_planted_fault_is_reported_at_its_line(whole_course, old, new, says):
    line = whole_course.edit(WEEK_5, old, new)
    [fault] = whole_course.check(WEEK_5)
    assert fault.startswith(f"{WEEK_5}:{line}: ")
    assert says in fault


def test_swapping_two_results_reports_both(whole_course):
    first = whole_course.edit(WEEK_5, "(0.512) = 0.02048", "(0.512) = 0.02304")
    second = whole_course.edit(WEEK_5, "(0.064) = 0.02304", "(0.064) = 0.02048")
    assert whole_course.check(WEEK_5) == [
        f"{WEEK_5}:{first}: says 0.02304, but pilot.kernel(0.2) is 0.02048",
        f"{WEEK_5}:{second}: says 0.02048, but pilot.kernel(0.6) is 0.02304",
    ]


def test_swapping_the_exponents_in_the_module_fails_the_lesson_and_the_formula(whole_course):
    right, swapped = "pi**k * (1 - pi) ** (n - k)", "pi ** (n - k) * (1 - pi) ** k"
    whole_course.edit_code(right, swapped)
    faults = "\n".join(whole_course.check(WEEK_5))
    assert "but pilot.kernel(0.2) is 0.00512" in faults
    assert re.search(r"(?m)^reference/05-likelihood.yml:\d+: binomial-kernel: ", faults)
