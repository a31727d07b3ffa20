"""Past a limit, `check` refuses at the right line. Each run is capped, so a hang fails the test."""

import itertools
import subprocess
import sys
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st
from small import FIRST_LINE, PRELUDE, SmallCourse

from coursetools.limits import too_deep

CAPPED = """
import sys
from coursetools import cli

if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_DATA, (2 * 2**30,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (40, 40))
for page in sys.stdin:
    sys.argv[1:] = ["check", page.strip()]
    try:
        cli.main()
    except SystemExit:
        print("end", flush=True)
"""
ANCHORS = "\n".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}]" for i in range(12))
CASES = {
    "brackets": ("Text\n" + "[" * 40 + "a" + "]" * 40, 2, "nested over 7"),
    "open brackets": ("Text.\n\n" + "[a) " * 60, 3, "never closed"),
    "divs": ("::: a\n" * 1000 + ":::\n" * 1000, 31, "nested over 30"),
    "html": ("<div>" * 1000, 1, "nested over 30"),
    "quotations": ("> " * 1000 + "a", 1, "nested over 30"),
    "lists": ("".join(f"{'  ' * i}- a\n" for i in range(500)), 31, "nested over 30"),
    "braces": ("$" + "{" * 500 + "x" + "}" * 500 + "$", 1, "nested over 30"),
    "anchors": (f"Text.\n\n---\na0: &a0 [x]\n{ANCHORS}\n---", 3, "more front matter"),
    "options": ("```{python}\n#| a: " + "[" * 2000 + "\n```", 2, "nested over 30"),
    "aliases": ("```{python}\n#| a: &a x\n#| b: [" + "*a, " * 500 + "]\n```", 3, "100 aliases"),
    "print": ("```{python}\nk\nprint('x' * 100**2 * 100**2)\n```", 3, "1,000,000 characters"),
    "endless print": ("```{python}\nwhile True: print(k)\n```", 2, "1,000,000 characters"),
    "value": ("```{python}\n'x' * 100**2 * 100**2\n```", 2, "1,000,000 characters"),
    "power": ("Text\n$99999^{99999} = 1$", 2, "50,000 digits"),
    "mark": ("Text\nis \\q{1}{n**n**n**n}.", 2, "50,000 digits"),
    "factorial": ("Text\n$99999! > n$", 2, "50,000 digits"),
    "product": ("Text\n$\\prod_{i=1}^{99999} 9^{9999} > n$", 2, "50,000 digits"),
    "sums": ("Text\n$\\sum_{i=1}^{99999} \\sum_{j=1}^{99999} ij > n$", 2, "over 5 seconds"),
    "long maths": ("Text\n$" + "1 + " * 5000 + "1 = n$", 2, "5,000 characters"),
}
TIMED = ("open brackets", "sums")  # each waits for a time limit to pass


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    """Gives the lines that `check` prints for a page. One process serves all the cases."""
    course, pipe = SmallCourse(tmp_path_factory.mktemp("limits")), subprocess.PIPE
    command = [sys.executable, "-c", CAPPED]
    with subprocess.Popen(command, cwd=course.root, stdin=pipe, stdout=pipe, text=True) as tool:

        def printed(text):
            course.write("page.qmd", text)
            (timer := threading.Timer(100, tool.kill)).start()
            print("page.qmd", file=tool.stdin, flush=True)
            lines = list(itertools.takewhile(lambda line: line != "end\n", tool.stdout))
            timer.cancel()
            assert tool.poll() is None
            return lines

        yield printed


@pytest.mark.xdist_group("limits")
@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=pytest.mark.slow) if n in TIMED else n for n in CASES]
)
def test_the_refusal_names_the_line_and_the_limit(capped, name):
    body, line, says = CASES[name]
    [fault] = capped(f"{PRELUDE}{body}\n")
    assert fault.startswith(f"page.qmd:{FIRST_LINE + line - 1}: ")
    assert says in fault


def test_includes_that_multiply_are_refused(course):
    for level in range(9):
        course.write(f"_{level}.qmd", f"{{{{< include _{level + 1}.qmd >}}}}\n\n" * 9)
    course.write("_9.qmd", "Text.")
    [(_, message)] = course.page_faults("{{< include _0.qmd >}}")
    assert "over 100 includes" in message


def test_what_authors_write_is_within_the_limits(course):
    bins = " ".join(["$[a, b)$"] * 50)
    code = "```{python}\nx = " + "[" * 12 + "]" * 12 + "\n```"
    lists = "".join(f"{'  ' * i}- a\n" for i in range(6)) * 20
    assert course.page_faults(f"{bins}\n\n{code}\n\n{lists}") == []


@given(
    st.integers(0, 60), st.sampled_from([("[", "]", 7), ("{", "}", 30), ("::: a\n", ":::\n", 30)])
)
def test_nesting_is_refused_exactly_past_its_limit(depth, kind):
    opener, closer, limit = kind
    text = (opener * depth + "x\n" + closer * depth + "\n") * 3
    assert bool(list(too_deep(text))) == (depth > limit)
