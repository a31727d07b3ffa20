"""Search, accessible names and spoken alt text give the same formula as the page does."""

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from plain_reader import Reader
from random_maths import VALUES, formulas, seeded
from small import PRELUDE

from coursetools import toolchain
from coursetools.outputs.handout import Handouts
from coursetools.project import Project
from coursetools.render.build import checked, site_of
from coursetools.render.web.maths_as_text import maths_as_text
from coursetools.render.web.sections import searchable_sections
from coursetools.render.web.typeset import typeset
from coursetools.store import Store

EXAMPLES = {
    r"z = \frac{\bar x - \mu_0}{\sigma/\sqrt{n}}": "z = (x̄ − μ_0)/(σ/√(n))",
    r"\frac{1}{\sigma\sqrt{2\pi}} e^{-x}": "(1/(σ√(2π)))e^(−x)",
    r"\frac{1}{n} \sum_{i=1}^{n} x_i y_i": "(1/n) ∑_(i = 1)^n x_i y_i",
    r"a / \frac{b}{c} - a \div \frac{b}{c}": "a/(b/c) − a ÷ (b/c)",
    r"x^{2n} + x^2 n + x_{i+1} + x^2 3": "x^(2n) + x^2 n + x_(i + 1) + x^2 3",
    r"\overline{x + y} + \bar x^2 + \overline{x^2}": "bar(x + y) + x̄^2 + bar(x^2)",
    r"\binom{n-1}{k} \pi": "((n − 1) choose k)π",
    r"\frac{\text{yes+no}}{2{,}773}": "(yes+no)/2,773",
    r"P(A|B) \ne P(B \mid A)": "P(A|B) ≠ P(B ∣ A)",
    r"a = 1 \quad b = 2 \qquad(3)": "a = 1; b = 2; (3)",
    r"\underbrace{a + b}_{n} c": "(a + b)_n c",
    r"\begin{aligned} a &= 1 \\ &\quad - b \\ -c &= 2 \end{aligned}": "a = 1 − b; −c = 2",
    r"\begin{cases} 1 & x > 0 \\ -1 & \text{if not} \end{cases}": "{1, x > 0; −1, if not}",
    r"\begin{pmatrix} 1 & -2 \\ -3 & 4 \end{pmatrix}": "(1, −2; −3, 4)",
}


def plain(texs):
    results = toolchain.script("katex.js", [{"tex": tex, "display": True} for tex in texs])
    return [maths_as_text(result["html"]) for result in results]


def test_layouts_that_a_line_could_confuse():
    assert dict(zip(EXAMPLES, plain(EXAMPLES), strict=True)) == EXAMPLES


@seeded
@given(formulas)
def test_a_random_formula_keeps_its_value(drawn):
    for maths, text in zip(drawn, plain(maths.tex for maths in drawn), strict=True):
        assert Reader(text, VALUES).statements() == [[pytest.approx(maths.value)]], maths.tex


def test_the_reader_notices_lost_brackets():
    assert Reader("a/b/2", VALUES).statements() != Reader("a/(b/2)", VALUES).statements()
    with pytest.raises(AssertionError, match="two ways"):
        Reader("1/2a", VALUES).statements()


def test_search_marks_where_each_formula_starts_and_ends():
    maths = r"<course-maths>\frac{a}{b/c}</course-maths>"
    page = BeautifulSoup(f"<main><h1>On {maths}</h1><p>See {maths}.</p></main>", "html.parser")
    typeset(page, "page.qmd")
    [entry] = searchable_sections("page.html", page.main)
    assert (entry["title"], entry["text"]) == ("On a/(b/c)", "See \u2066a/(b/c)\u2069.")


def test_formulas_that_differ_only_in_grouping_are_spoken_differently():
    layouts = [r"\sqrt{%s}", r"\frac{c}{%s}", "c^{%s}", "c_{%s}", r"\binom{c}{%s}", "|%s|", "(%s)"]
    texs = [tex for form in layouts for tex in (form % "a + b", form % "a" + " + b")]
    texs += [tex for form in layouts for tex in (form % "a b", form % "a" + " b")]
    layouts = [r"\frac{%s}{c}", r"\binom{%s}{c}", r"\bar{%s}", r"\widehat{%s}", "(%s)^2"]
    texs += [tex for form in layouts for tex in (form % "a + b", "a + " + form % "b")]
    texs += [r"\mathrm{SE}", r"\widehat{\mathrm{SE}}"]
    spoken = toolchain.script("speech.js", texs)
    assert [tex for tex, words in zip(texs, spoken, strict=True) if spoken.count(words) > 1] == []


def test_speech_has_the_right_words():
    said = {
        r"\bar x - \mu_0": "x bar minus mu sub 0",
        r"\widehat{\mathrm{SE}}": "SE hat",
        r"2{,}773\text{,}": "2773 comma",
        "P(A|B)": "P of open paren A given B close paren",
        r"\sum_{\substack{a \\ b}} x": "the sum over 2 lines Line 1: a Line 2: b of x",
    }
    assert toolchain.script("speech.js", list(said)) == list(said.values())


def test_what_was_said_before_is_kept_and_a_damaged_line_is_said_again(tmp_path, monkeypatch):
    kept = tmp_path / "spoken"
    environment = toolchain.environment() | {"COURSE_SPOKEN": str(kept)}
    monkeypatch.setattr(toolchain, "_installed_environment", lambda: environment)
    said = {r"\bar x": "x bar", r"\hat p": "p hat"}
    assert toolchain.script("speech.js", list(said)) == list(said.values())
    kept.write_text(kept.read_text().replace("x bar", "y bar"))
    assert toolchain.script("speech.js", list(said)) == list(said.values())
    environment["NODE_PATH"] = ""  # so the engine cannot be loaded
    assert toolchain.script("speech.js", list(said)) == list(said.values())


def test_the_maths_of_a_batch_of_handouts_is_said_as_it_is_printed(course, tmp_path, monkeypatch):
    course.write("weeks/01-a.qmd", PRELUDE.replace("A page", "'Week 1: A'") + r"$k = \q{2}{k}$")
    course.write("weeks/02-b.qmd", "---\ntitle: 'Week 2: B'\n---\n\n$\\bar x$\n")
    project = Project(course.root, Store(tmp_path / ".cache"))
    site = site_of(project, checked(project))
    batch = {a: Handouts().inputs(site, a) for a in ("weeks/01-a.pdf", "weeks/02-b.pdf")}
    environment = toolchain.environment() | project.store.variables()
    monkeypatch.setattr(toolchain, "_installed_environment", lambda: environment)
    Handouts().prepare(batch)
    environment["NODE_PATH"] = ""  # so the engine cannot be loaded
    assert toolchain.script("speech.js", ["k = 2", r"\bar x"]) == ["k equals 2", "x bar"]
