"""Errors that published textbooks have shipped, each planted in the real course."""

import os
import re
import subprocess
import sys

import pytest
from support import ROOT

pytestmark = pytest.mark.slow
TESTS, POWER = "weeks/08-hypothesis-tests.qmd", "weeks/09-errors-and-power.qmd"
INTERVALS = "weeks/07-confidence-intervals.qmd"


@pytest.mark.parametrize(
    ("path", "old", "new", "says"),
    [
        pytest.param(TESTS, r"\approx 0.0549.", r"\approx 0.00549.", "0.0548", id="an extra zero"),
        pytest.param(INTERVALS, r"\approx 216.1$", r"\approx 16.1$", "216.1", id="a lost digit"),
        pytest.param(
            POWER,
            r"from \q{0.516}{before} to \q{0.210}{after}",
            r"from \q{0.210}{before} to \q{0.516}{after}",
            "write 0.516",
            id="two results swapped",
        ),
        pytest.param(
            INTERVALS,
            r"#| fig-cap: 'The \q{95\%}{level} Wilson",
            r"#| fig-cap: 'The \q{90\%}{level} Wilson",
            "write 95",
            id="a caption that differs from the text",
        ),
        pytest.param(
            INTERVALS,
            "CI = z_interval(visits, sigma, level)",
            "CI = z_interval(visits, sigma, 0.90)",
            "0.9 in this code is not checked",
            id="the text says 95% and the code uses 90%",
        ),
        pytest.param(
            "reference/12-bayesian-inference.yml",
            r"\pi^{a-1} (1-\pi)^{b-1}}",
            r"\pi^{b-1} (1-\pi)^{a-1}}",
            "but coursestats gives",
            id="a density's parameters swapped",
        ),
        pytest.param(
            "reference/11-randomization-tests.yml",
            r"\rvert \ge \lvert",
            r"\rvert \le \lvert",
            "but coursestats gives",
            id="an inequality reversed",
        ),
        pytest.param(
            POWER,
            r"Lowering $\alpha$ \q{lowers}",
            r"Lowering $\alpha$ \q{raises}",
            'is "lowers"',
            id="an answer key says that lowering alpha raises power",
        ),
    ],
)
def test_an_error_in_a_page_is_reported_at_its_line(whole_course, path, old, new, says):
    line = whole_course.edit(path, old, new)
    assert any(f.startswith(f"{path}:{line}: ") and says in f for f in whole_course.check(path))


def test_a_library_update_moves_p_past_the_threshold_and_the_conclusion_stays(whole_course):
    whole_course.edit_code("2 * min(below, above)", "1.8 * min(below, above)")
    faults = whole_course.check(TESTS)
    assert any(re.search(r'says "do not reject", but .* is "reject"', fault) for fault in faults)


def our_test_in(course, code):
    """Run one of our tests against the course's own copy of the modules."""
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT / "tests"), str(ROOT)])}
    command = [sys.executable, "-B", "-c", code]
    return subprocess.run(command, cwd=course.root, env=env, capture_output=True, text=True)


def test_a_figure_draws_its_line_somewhere_else(whole_course):
    file = ROOT / "tests/figures_src/test_likelihood_figures.py"
    test = "test_the_bars_and_the_curve_share_one_value"
    code = f"import runpy; runpy.run_path({str(file)!r})[{test!r}]()"
    assert our_test_in(whole_course, code).returncode == 0
    whole_course.edit("figures_src/likelihood.py", "mark(curve, pi,", "mark(curve, 0.375,")
    assert "AssertionError" in our_test_in(whole_course, code).stderr


def test_a_rounded_threshold_drops_the_observed_value(whole_course):
    case = "next(case for case in CASES if case['id'] == 'perm-darwin')"
    code = f"from test_reference_values import CASES, run; run({case})"
    assert our_test_in(whole_course, code).returncode == 0
    whole_course.edit_code(
        "orient(observed) - rounding",
        "np.ceil(orient(observed) * 1000) / 1000",
    )
    assert "AssertionError" in our_test_in(whole_course, code).stderr
    assert whole_course.check("weeks/11-randomization-tests.qmd")
