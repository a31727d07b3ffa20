"""`check --fix` rewrites numbers at their printed precision, and no other byte."""

import codecs
import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from small import PRELUDE, hidden

from coursetools.numbers.printed import lone_number
from coursetools.numbers.quoted import compare_shown
from coursetools.source import Source

PAGE = r"""---
title: Café
---

```{python}
#| include: false
from coursestats import BinomialSample, compare
sample = BinomialSample(k=K, n=N)  # given
k, n, L, pi_hat = sample.k, sample.n, sample.kernel, sample.mle
guess = 0.39  # given
```

Été:  \q{«Two|Three» of «5|8»}{k, n}, so $n = «5|8»$ and $\hat\pi = k/n \approx «0.400|0.375»$,
or \q{«40|38»\%}{pi_hat}, or \q{«2/5|3/8»}{pi_hat};   
$\hat\pi \pm 1/n \approx («0.20|0.25», «0.60|0.50»)$.
It is \q{larger}{compare(pi_hat, guess)} than 0.39, and $n^{k+2+2} = «15{,}625|2{,}097{,}152»$.

```{python}
k, n = «2|3», «5|8»
```
"""  # noqa: W291


def version(which, k, n):
    text = PAGE.replace("k=K, n=N", f"k={k}, n={n}")
    parts = text.replace("»", "«").split("«")
    return "".join(part.split("|")[which] if i % 2 else part for i, part in enumerate(parts))


@pytest.mark.parametrize(("mark", "newline"), [(b"", "\n"), (codecs.BOM_UTF8, "\r\n")])
def test_numbers_are_rewritten_and_the_conclusion_is_only_reported(course, mark, newline):
    def saved(text):
        return mark + text.replace("\n", newline).encode()

    file = course.root / "page.qmd"
    file.write_bytes(saved(version(0, 2, 5)))
    assert course.check("page.qmd") == []
    file.write_bytes(saved(version(0, 3, 8)))
    assert course.check("page.qmd")
    assert file.read_bytes() == saved(version(0, 3, 8))

    done = course.call("check", "--fix", "page.qmd")
    assert file.read_bytes() == saved(version(1, 3, 8))
    assert done.returncode == 1
    *rewritten, left = done.stdout.splitlines()
    assert "page.qmd:13: rewrote 0.400 as 0.375" in rewritten
    assert done.stderr.endswith("Reread each sentence that changed.\n1 fault left for you.\n")
    assert left.startswith('page.qmd:16: says "larger", but ')


def test_working_that_no_longer_holds_is_left_for_the_author(course):
    body = "$L(0.5) = (0.5)^2(0.5)^2 \\approx 0.063$\n"
    [(line, _)] = course.page_faults(body)
    done = course.call("check", "--fix", "page.qmd")
    assert course.read("page.qmd").endswith(body.replace("0.063", "0.031"))
    assert (done.returncode, line) == (1, 1)
    assert "says (0.5)^2(0.5)^2" in done.stdout


def test_an_entry_is_rewritten_too(course):
    before = course.read("glossary/terms.yml")
    course.edit("glossary/terms.yml", "0.03456", "0.03465")
    assert course.call("check", "--fix").returncode == 0
    assert course.read("glossary/terms.yml") == before


def test_each_rewrite_is_shown_in_its_line_and_the_report_is_not_called_clean(course):
    course.write("page.qmd", PRELUDE + "So \\q{0.35}{pilot.mle} of the \\q{12}{n} came.\n")
    done = course.call("check", "--fix", "page.qmd")
    assert r"    So \q{[0.35 -> 0.40]}{pilot.mle} of the \q{5}{n} came." in done.stdout.splitlines()
    assert r"    So \q{0.40}{pilot.mle} of the \q{[12 -> 5]}{n} came." in done.stdout.splitlines()
    assert "Rewrote 2 numbers in 1 file:\n    page.qmd (2)\n" in done.stdout
    assert done.stdout.endswith("Reread each sentence that changed.\n")
    assert "No faults" not in done.stdout


def faults_of(shown, value):
    return list(compare_shown(Source("page.qmd", shown).span(), "it", value))


@pytest.mark.parametrize(
    ("shown", "value", "why"),
    [
        ("38", 0.38, "factor of 100"),
        ("0.38", 38, "factor of 100"),
        (r"38\%", 38, "factor of 100"),
        ("49.8", 2988, "factor of 60"),
        ("3.7", 3733.1, "factor of 1000"),
        ("20.2", 51.3, "factor of 2.54"),
        ("36", 3, "factor of 12"),
        ("1/2", 30, "factor of 60"),
        ("38", 0.2375, "more decimal places"),  # another scale, and other data too
        ("49.8", 3140, "63 times as large"),
        ("37", 4, "9 times as small"),
        ("4.5", -4.5, "sign"),
        ("-0.2", 0.3, "sign"),
        ("1/3", -0.25, "sign"),
        ("two", 0, "zero"),
        ("0", 0.8, "zero"),
        ("0.0028", 0.0000312, "write 0.000031.*more decimal places"),
        ("0.0028", 3.12e-19, r"write 3.1 \\times 10\^\{-19\}"),
        ("0.1", 0.04, "more decimal places"),
        ("0.012", 0.0064, "more decimal places"),
        (r"97\%", 0.9987, r"write 99.9\\%"),
        ("1.2e-5", 4.4e-7, "more decimal places"),
        (r"62\%", 0.38, "one minus"),
        ("1.56", 0.641, "one over"),
        ("2 of 5", (5, 2), "another order"),
        ("44.9 to 54.7", (43.1, 3282), "another number of this mark"),
    ],
)
def test_a_number_whose_meaning_would_change_is_left_with_the_reason(shown, value, why):
    faults = faults_of(shown, value)
    assert re.search(why, faults[0].message)
    assert all("--fix leaves this" in fault.message and not fault.rewrites for fault in faults)


@pytest.mark.parametrize(
    ("shown", "value", "right"),
    [
        ("12", 9, "9"),
        ("0.12", 0.09, "0.09"),
        ("10.2", 9.84, "9.8"),
        ("0.4", 0.6, "0.6"),
        ("-1.5", -2.26, "-2.3"),
        ("1/3", 0.375, "3/8"),
        (r"1.2 \times 10^{-5}", 8.44e-6, r"8.4 \times 10^{-6}"),
    ],
)
def test_a_number_that_has_only_moved_is_rewritten(shown, value, right):
    [fault] = faults_of(shown, value)
    assert [rewrite.new for rewrite in fault.rewrites] == [right]


@given(
    st.decimals(-999, 999, places=3) | st.decimals(0, 1, places=4) | st.integers(-99, 99),
    st.sampled_from(["", r"\%"]),
    st.floats(-1000, 1000) | st.floats(0, 1),
)
def test_no_rewrite_or_advice_loses_a_numbers_sign_or_size(shown, suffix, value):
    typed = lone_number(Source("", f"{shown}{suffix}").span())
    advised = lone_number(Source("", typed.restate(value)).span())
    assert abs(advised.value - Fraction(value)) <= abs(Fraction(value))
    assert (advised.value == 0) == (value == 0)
    for fault in faults_of(typed.span.text, value):
        for rewrite in fault.rewrites:
            assert rewrite.new == advised.span.text
            assert (advised.places, 0.2 < value / typed.value < 5) == (typed.places, True)


def test_worked_maths_is_never_rewritten_to_zero_or_into_other_units(course):
    body = hidden("p, t = L(1 / 100) / n, 100 * pilot.mle") + "$p \\approx 0.0028$\n\n$t = 0.4$\n"
    course.write("page.qmd", PRELUDE + body)
    done, report = course.fix("page.qmd")
    assert (done, course.read("page.qmd")) == ([], PRELUDE + body)
    tiny, scaled = (fault.message for fault in report.faults)
    assert "rounds to 0.000019. --fix leaves this" in tiny
    assert "factor of 100" in scaled


def test_a_misread_file_is_one_fault_at_its_own_line_and_nothing_is_rewritten(course):
    course.write("visits.csv", 'minutes\n12\n"15\n')
    course.write(
        "coursestats/tables.py",
        """\
        def rows():
            raise SyntaxError("a quotation mark is open", ("visits.csv", 3, 1, ""))
        """,
    )
    course.write("coursestats/examples.py", "from coursestats.tables import rows\nvisits = rows()")
    pages = {
        "a.qmd": hidden("from coursestats.examples import visits") + "\\q{36}{visits.n} visits\n",
        "b.qmd": hidden("from coursestats.tables import rows") + "\\q{36}{len(rows())}\n",
    }
    for name, body in pages.items():
        course.write(name, PRELUDE.replace("A page", name) + body)
    done, report = course.fix(*pages)
    assert done == []
    assert list(map(str, report.faults)) == ["visits.csv:3: a quotation mark is open"]
