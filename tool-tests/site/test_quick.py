"""What `test --quick` runs is decided by a rule that a test cannot break unnoticed."""

import re

import pytest
from support import ROOT

TESTS = """
import subprocess, sys
import pytest

@pytest.fixture
def rendered():
    command = [sys.executable, "-m", "coursetools", "quarto", "render", "_a.qmd", "--to=plain"]
    return subprocess.run(command).returncode

def test_sum():
    assert 1 + 1 == 2

@pytest.mark.slow
def test_slow():
    assert 2 + 2 == 4

def test_renders(rendered):
    assert rendered == 0
"""


@pytest.fixture
def outcomes(course):
    for helper in [ROOT / "pytest.ini", *ROOT.glob("tests/[!t]*.py"), *ROOT.glob("tests/*.js")]:
        course.write(helper.relative_to(ROOT), helper.read_text(encoding="utf-8"))
    course.write("_a.qmd", "Text")
    course.write("tests/test_a.py", TESTS + "\ndef test_visits(browser):\n    assert browser\n")
    course.write("tests/site/test_b.py", TESTS)

    def run(*arguments):
        done = course.run("test", "-rA", "-n0", *arguments)
        found = re.findall(r"(?m)^(PASSED|FAILED|ERROR) tests/(\S+)", done.stdout)
        return {name: outcome for outcome, name in found}, done.stdout

    return run


def test_a_render_outside_site_fails_and_quick_leaves_out_site_and_slow(outcomes):
    found, printed = outcomes("--quick")
    assert found == {
        "test_a.py::test_sum": "PASSED",
        "test_a.py::test_renders": "ERROR",
        "test_a.py::test_visits": "ERROR",
    }
    assert "starts Quarto or a browser" in printed
    assert "uses `browser`" in printed
    assert outcomes("-k", "test_b or slow")[0] == {
        "test_a.py::test_slow": "PASSED",
        **{f"site/test_b.py::test_{name}": "PASSED" for name in ("sum", "slow", "renders")},
    }
