"""Which term a symbol stands for, and what the glossary derives from its entries."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from small import SmallCourse

from coursetools.catalog import Catalog
from coursetools.notation.lessons import Notation, notation_faults
from coursetools.notation.listing import formulas_by_term, symbol_table
from coursetools.notation.meanings import Meanings
from coursetools.notation.signs import pieces, signs
from coursetools.project import Project

WRITTEN = {
    "size": "n",
    "share": r"\pi",
    "circle": r"\pi",
    "estimate": r"\hat\pi",
    "null": r"\pi_0",
    "p-value": "p",
    "prior": r"p(\theta)",
    "posterior": r"p(\theta \mid \text{data})",
    "quantile": "z_q",
    "miss": r"\beta",
    "power": r"1 - \beta",
    "groups": "k",
}


@pytest.mark.parametrize(
    ("tex", "in_view", "meant"),
    [
        (r"\widehat{\pi}_1 - \pi_{0}", "share estimate null", "estimate null"),
        (r"\pi_0", "share", ""),
        (r"\pi_{\text{low}} n_2", "share size", "size"),
        (r"\pi", "share circle", ""),
        (r"p\left(\mu \mid \text{data}\right)", "p-value prior posterior", "posterior"),
        (r"p(\mu \mid \text{data}) p(\mu)", "p-value", ""),
        (r"p = \text{a pin}", "p-value prior size", "p-value"),
        (r"z_{0.975}", "quantile", "quantile"),
        (r"z_r", "quantile", ""),
        (r"1-\beta", "miss power", "miss power"),
        (r"\beta", "miss power", "miss"),
    ],
)
def test_a_symbol_gets_the_term_that_is_written_like_it_or_none(tex, in_view, meant):
    found = [t for sign in signs(tex) for t in Meanings(WRITTEN).of(sign, tex, [in_view.split()])]
    assert found == meant.split()


PARTS = [*"nx_^'{}()[],*1 ", r"\hat", r"\pi ", r"\text{a}", r"\mathrm{SE}", "\\"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PARTS), max_size=12).map("".join))
def test_any_tex_is_read_and_words_hide_their_letters(tex):
    assert all(sign.base in tex for sign in signs(tex))
    assert all(piece in tex for piece in pieces(tex))
    assert [s.tex for s in signs(r"\text{n x} " + tex)] == [s.tex for s in signs(tex)]


def course_with(folder, front):
    course = SmallCourse(folder)
    rest = dict.fromkeys(("name", "say", "meaning", "example", "elsewhere"), "Words")
    terms = [{"id": name, "tex": tex, "week": 1} | rest for name, tex in WRITTEN.items()]
    course.write("glossary/more.yml", json.dumps({"topic": "More", "entries": terms}))
    course.write("weeks/01-not-yet.qmd", '---\ntitle: "Week 1: A"\n---\n')
    body = "{{< terms size >}}\n\n$$n k \\hat\\pi v_1 \\pi$$\n\n$$\\sqrt{2 \\pi}$$\n"
    course.write("weeks/02-b.qmd", f'---\ntitle: "Week 2: B"\n{front}\n---\n\n{body}')
    project = Project(course.root)
    return project, Catalog(project)


@pytest.mark.parametrize(
    ("front", "meant"),
    [
        ("", ["size"]),
        ("needs: [01-not-yet]", ["size estimate"]),  # but not the bare k, nor either π
        ("notation: {k: groups, v: A spread., n: none}", ["groups A spread."]),
        ("notation:\n  \\pi: share\n  2\\pi: circle", ["size share", "circle"]),
    ],
)
def test_a_lesson_explains_what_it_lists_needs_or_declares(tmp_path, front, meant):
    found = Notation(*course_with(tmp_path, front)).equations("weeks/02-b.qmd")
    assert [" ".join(r.get("id") or r["words"] for r in rows) for rows in found.values()] == meant


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("k: grops", "did you mean `groups`"),
        ("k: About 3 groups.", "no digits"),
        ("k:", "a glossary id"),
        ("+: groups", "has no symbol"),
    ],
)
def test_a_wrong_declaration_is_a_fault_on_its_line(tmp_path, line, message):
    project, catalog = course_with(tmp_path, f"notation:\n  {line}")
    [fault] = notation_faults(project.page("weeks/02-b.qmd"), catalog)
    assert fault.line == 4 and message in fault.message


def test_the_table_is_in_order_of_looks_with_a_row_for_each_letter():
    written = [r"\mathrm{SE}", r"\hat\pi", r"m,\ \tau", r"\pi", r"\binom{n}{k}", r"\ell", r"\Phi"]
    terms = [{"id": "a", "tex": tex, "say": "one, two"} for tex in [*written, r"K,\ k"]]
    table = symbol_table(terms)
    assert [[row["tex"] for row in group["rows"]] for group in table] == [
        [r"\pi", r"\hat\pi", r"\tau", r"\Phi"],
        [r"K,\ k", r"\ell", "m"],
        [r"\mathrm{SE}"],
        [r"\binom{n}{k}"],
    ]
    assert table[0]["rows"][2]["say"] == "two"


def test_a_term_knows_the_formulas_that_give_it_and_those_that_use_it():
    terms = [{"id": "estimate", "tex": r"\hat\pi"}, {"id": "size", "tex": "n"}, {"id": "trial"}]
    formulas = [
        {"id": "share", "tex": r"\hat\pi = k/n", "symbols": ["size", "estimate"]},
        {"id": "count", "tex": r"n \hat\pi = k", "symbols": ["size", "estimate"]},
        {"id": "other", "tex": "1 = 1", "holds": "In a [trial](/glossary/index.qmd#trial)."},
    ]
    assert formulas_by_term(terms, formulas) == {
        "estimate": {"gives": ["share"], "uses": ["count"]},
        "size": {"gives": [], "uses": ["share", "count"]},
        "trial": {"gives": [], "uses": ["other"]},
    }
