"""Code that readers see is held to values that the page has without it."""

import statistics
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from small import COURSESTATS, FIRST_LINE, PRELUDE, SMALL, hidden

from coursetools.claims.reader import Known
from coursetools.numbers.rules import NumberCheck
from coursetools.reading.page import read_page
from coursetools.source import Source

# The SD of 0, 1 and 2 is 1, and with the divisor n it is √(2/3) = 0.816….
DATA = hidden("import statistics\nx = [0, 1, 2]\nsd = statistics.stdev(x)")
SD = 'import numpy as np\ns = np.std(x, ddof=1)\nprint(f"SD {s:.0f}")'


def shown(code, prints="", more=""):
    options = f"#| prints: {prints}\n" if prints else ""
    return f"```{{python}}\n{options}{more}{code}\n```\n\n"


class Checked:
    def __init__(self, body, known=None):
        self.page = read_page(SMALL, Source("page.qmd", PRELUDE + body))
        self.check = NumberCheck(15, known=known)
        with pytest.MonkeyPatch.context() as patch:
            patch.setitem(sys.modules, "coursestats", COURSESTATS)
            found = list(self.check.faults(self.page.items))
        self.faults = [fault.message for fault in found]
        self.lines = [body.split("\n")[fault.line - FIRST_LINE] for fault in found]

    def claims(self, kind="chunks of shown code"):
        """True for each that is verified in full; otherwise, what is said of it."""
        assert self.faults == []
        return [c.note.message or c.verified for c in self.check.tally.claims if c.kind == kind]


@pytest.mark.parametrize("known", [Known(), Known(marked_only=True)])
@pytest.mark.parametrize("slip", [", ddof=0", ""])
def test_a_slip_is_found_though_the_printed_digits_hide_it(slip, known):
    assert Checked(DATA + shown(SD, "sd"), known).claims() == [True]
    wrong = Checked(DATA + shown(SD.replace(", ddof=1", slip), "sd"), known)
    [message] = wrong.faults
    assert message.startswith("this prints 0.816496580928 (before rounding), but `prints` gives 1;")
    assert wrong.lines == ['print(f"SD {s:.0f}")']


def test_a_name_that_a_hidden_chunk_has_set_must_agree_and_gives_the_one_fault():
    code = "import numpy as np\nsd = np.std(x)\nprint(sd, 2 * sd)"
    wrong = Checked(DATA + shown(code, "sd, 2 * sd") + shown("print(sd)", "statistics.stdev(x)"))
    [message] = wrong.faults
    assert message.startswith("`sd` is 0.816496580928 here, but 1 in the hidden chunk")
    assert wrong.lines == ["sd = np.std(x)"]


def test_arrays_agree_in_every_place_but_for_rounding_error():
    before = hidden("import numpy as np\ngaps = np.array([0, pilot.mle, np.nan, np.inf])")
    code = "gaps = np.array([k / n + 1 / n - (k + 1) / n, k / n, np.nan, np.inf])\nprint(k)"
    assert Checked(before + shown(code, "pilot.k")).claims() == [True]
    [fault] = Checked(before + shown(code.replace(", k / n,", ", 1 / n,"), "pilot.k")).faults
    assert fault.startswith("`gaps` has 0.2 here, but 0.4 in the hidden chunk")


def test_a_value_retyped_wrongly_gives_one_fault():
    assert len(Checked(shown("k = 1\nprint(k / n)", "pilot.mle")).faults) == 1


def test_without_the_option_a_name_may_mean_something_else():
    [note] = Checked(DATA + shown("sd = len(x)\nprint(sd)")).claims()
    assert note.startswith("`sd` is 3 here, but 1")


def test_without_the_option_all_that_is_printed_must_be_a_hidden_value_or_a_mark():
    assert Checked(DATA + shown(SD)).claims() == [True]
    both = DATA + shown(SD + "\nshare = k / n\nprint(share)")
    assert Checked(both + r"\q{0.4}{pilot.mle}").claims() == [True]
    for mark in ("", r"\q{0.4}{share}"):  # the code's own value is no second route
        [note] = Checked(both + mark).claims()
        assert note.startswith("nothing checks the 0.4 that this prints; start the chunk with")
    elsewhere = f"## One\n\n{both}## Other\n\n" + r"\q{0.4}{pilot.mle}"
    assert Checked(elsewhere).claims() != [True]


@pytest.mark.parametrize(
    "code",
    [
        "print(k / n, n)",
        "k / n, n",
        "display(k / n)\ndisplay(n)",
        'print(f"{k / n = :.0%} of {n:>{k}}")',
        "print(*(each for each in (k / n, n)), sep=' and ')",
        'print("%.2f of %d" % (k / n, n))',
        'print("{:.0%} of {}".format(k / n, n))',
        "import numpy as np\nprint(np.array([[k / n], [n]]), np.__version__)",
        "import numpy as np\nprint(np.round([k / n, n]))",
        "import numpy as np\nprint(np.array([k / n, n]).round())",
        "print(round(k / n), n)",
        'print({"share": k / n, "size": n})',
        'import pandas as pd\npd.DataFrame({"share": [k / n], "size": [n]})',
        "import sys\nsys.stdout.write(str(k / n) + ' ')\nprint(n)",
        "import pprint\nprint(k / n)\npprint.pprint(n)",
        "import io\nprint(k, file=io.StringIO())\nprint(k / n, n)\nk;",
        "class Report:\n    def say(self):\n        print(k / n, n)\nReport().say()",
    ],
)
def test_each_way_to_print_is_heard(code):
    assert Checked(shown(code, "pilot.mle, pilot.n")).claims() == [True]
    assert len(Checked(shown(code.replace("k / n", "n / k"), "pilot.mle, pilot.n")).faults) == 1


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.lists(st.integers(-99, 99), min_size=2, max_size=6, unique=True), st.integers(0, 3))
def test_listening_changes_no_output(x, places):
    data = hidden(f"import statistics\nx = {x}  # given")
    code = f'import numpy as np\nprint(f"{{np.var(x, ddof=1):.{places}f}}", *x, sep="|")'
    checked = Checked(data + shown(code, "statistics.variance(x), x"))
    first, *rest = checked.check.workspace.shown[-1][0].split("|")
    assert checked.claims() == [True] and list(map(int, rest)) == x
    assert float(first) == pytest.approx(statistics.variance(x), abs=0.51 * 10**-places)


@pytest.mark.parametrize(
    ("prints", "message"),
    [
        ("pilot.mle", "this code prints 2 numbers (0.4, 5), but `prints` lists 1 number (0.4);"),
        ("pilot.n, pilot.mle", "this prints 0.4 (before rounding), but `prints` gives 5;"),
        ("""'"size", pilot.mle, "share", n'""", '`prints` lists "share", but this code does not'),
        ("""pilot.mle, n, "size\"""", '`prints` lists "size", but this code does not'),
        ("""'"size", pilot.mle, n'""", '`prints` lists "size", but this code does not'),
        ("""'"are", pilot.mle, n'""", '`prints` lists "are", but this code does not'),
        ("share, n", "cannot evaluate `prints: share, n`: NameError"),
        ("pilot.mle n", "cannot evaluate `prints: pilot.mle n`: SyntaxError"),
        ("pilot.mle, n\n#| within: a bit", "`within` is the largest difference to allow"),
        ("pilot.mle, n\n#| echo: false", "`prints` is for code that is run and shown"),
    ],
)
def test_a_wrong_option_gives_one_fault(prints, message):
    [fault] = Checked(shown('share = k / n\nprint("share", share, "size", n)', prints)).faults
    assert fault.startswith(message)


@pytest.mark.parametrize(
    "prints",
    ["[pilot.mle, max(k, n)]", "\n#|   - pilot.mle\n#|   - n", "|\n#|   pilot.mle,\n#|   n"],
)
def test_the_option_is_read_in_any_form(prints):
    checked = Checked(shown("print(k / n, n)", prints))
    assert checked.claims() == [True]


def test_words_may_be_listed_among_the_numbers():
    code = 'print(f"share {k / n:.1%}", "of", n)'
    assert Checked(shown(code, """'"share", pilot.mle, "of", n'""")).claims() == [True]


def test_an_estimate_is_held_roughly():
    code = "print(k / n + 1 / 100)"
    assert Checked(shown(code, "pilot.mle", "#| within: 0.02\n")).claims() == [
        "within a stated margin"
    ]
    assert len(Checked(shown(code, "pilot.mle", "#| within: 0.005\n")).faults) == 1


def test_an_option_that_repeats_shown_code_or_a_typed_number_verifies_nothing():
    again = hidden("same = share") + shown("print(share)", "same")
    assert "rests on `share`" in Checked(shown("share = k / n") + again).claims()[1]
    assert "uses nothing computed" in Checked(shown("print(k / n)", "0.4")).claims()[0]


def test_a_loop_in_the_option_has_its_own_names():
    first = shown("for pi in (0, 1):\n    print(pi)", "[pi * n / n for pi in (0, 1)]")
    assert Checked(first + first).claims() == [True, True]


def test_a_chunk_that_prints_nothing_is_held_through_its_use():
    setup = shown("import math\nshare = k / n")
    assert Checked(setup).claims()[0].startswith("nothing checks `share`")
    assert Checked(setup + shown("print(share)", "pilot.mle")).claims() == [True, True]


def test_a_drawing_and_code_that_is_not_run_are_not_verified():
    draws = shown("from matplotlib.figure import Figure\nprint(k)\nFigure()", "pilot.k")
    assert "what this draws" in Checked(draws).claims()[0]
    assert "is not run" in Checked(shown("print(k)", more="#| eval: false\n")).claims()[0]


@pytest.mark.parametrize(("plotted", "verified"), [("x", True), ("[v / n for v in x]", False)])
def test_code_that_draws_is_verified_with_its_figure(plotted, verified):
    data = "```{python}\n#| include: false\nx = [n * 7.3, n * 2.9, n * 4.1]\n```\n\n"
    alt = "#| fig-alt: 'The highest dot is at \\q{36.5}{max(x)}.'\n"
    code = f"import matplotlib.pyplot as plt\nfig, ax = plt.subplots()\nax.plot({plotted}, 'o')"
    assert (Checked(data + shown(code, more=alt)).claims()[0] is True) == verified


SOLUTION = "import numpy as np\ns = np.std(x, ddof=1)\nprint(s, np.max(x) > k)"
CALLS = "calls in the text"


def self_check(hint, prints="sd, 0", block="hint"):
    solution = shown(SOLUTION, prints)
    return f"{DATA}::: self-check\n::: {block}\nUse `{hint}`.\n:::\n\n{solution}:::\n"


@pytest.mark.parametrize("hint", ["np.std(x, ddof=1)", "np.std(data, ddof=1)", "ddof=1"])
def test_a_hint_agrees_with_its_solution(hint):
    assert Checked(self_check(hint)).claims(CALLS) == [True]


@pytest.mark.parametrize(
    ("hint", "message"),
    [
        ("np.std(x, ddof=0)", "differs from `np.std(x, ddof=1)` in the solution's code"),
        ("np.std(x)", "differs from `np.std(x, ddof=1)`"),
        ("np.std(s, ddof=1)", "differs from `np.std(x, ddof=1)`"),
        ("np.std(k, ddof=1)", "differs from `np.std(x, ddof=1)`"),
        ("ddof=0", "differs from `ddof=1`"),
        ("np.max(x) < k", "differs from `np.max(x) > k`"),
        ("np.sd(x)", "names `sd`, which `np` does not have"),
        ("np.var(x, df=k)", "does not suit `np.var`: got an unexpected keyword argument 'df'"),
        ("np.var(x", "is not valid Python"),
    ],
)
def test_a_wrong_hint_is_a_fault_only_where_the_solution_is_held(hint, message):
    [fault] = Checked(self_check(hint)).faults
    assert message in fault
    assert True not in Checked(self_check(hint, prints="")).claims(CALLS)
    assert Checked(self_check(hint, block="wrong")).claims(CALLS) == []


@pytest.mark.parametrize(
    ("text", "claims"),
    [
        ("np.median", ["only as to their names"]),
        ("numpy.linalg.norm(x, axis=None)", ["only as to their names"]),
        (
            "t.test(x, mu = k)",
            ["if `t.test(x, mu = k)` is Python, use it in a chunk of this section"],
        ),
        ("quarto render page.qmd", []),
        ("visits.csv", []),
        ("x.csv", []),
        ("np.csv", ["`np.csv` names `csv`, which `np` does not have"]),
        ("np._pyinstaller", ["only as to their names"]),
    ],
)
def test_other_text_between_backticks_is_no_fault(text, claims):
    assert Checked(self_check(text)).claims(CALLS) == claims
