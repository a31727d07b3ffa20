"""What a formula's page says and where it stands, with no render."""

import json
from xml.etree import ElementTree

import pytest

from coursetools import toolchain
from coursetools.addresses import formula_pages
from coursetools.catalog import FORMULA, Catalog
from coursetools.formulas.citations import Edition
from coursetools.formulas.mathml import for_word
from coursetools.formulas.uses import Use, uses
from coursetools.outputs.citations import CitationFiles
from coursetools.outputs.formula import Formulas
from coursetools.problems.model import Drawn, Problem, Variant
from coursetools.project import Project
from coursetools.render.build import site_of
from coursetools.running.jobs import Report

FORMULAS, OWN = "reference/formulas.yml", "reference/binomial-kernel.html"
LESSON = "---\ntitle: Likelihood\n---\n\n{{< formulas binomial-kernel >}}\n"
LINK = "[it](/reference/index.qmd#binomial-kernel)"


@pytest.mark.parametrize(
    ("name", "path", "text"),
    [
        ("index", "notes.txt", ""),
        ("sheet", "notes.txt", ""),
        ("tables", "notes.txt", ""),
        ("mine", "reference/mine.qmd", "---\ntitle: Mine\ndraft: true\n---\n"),
        ("mine", "reference/Mine.html", "<p>Mine</p>"),
        ("mine", "moved.qmd", "---\ntitle: Moved\naliases: [reference/mine.html]\n---\n"),
    ],
)
def test_another_page_keeps_its_address(course, name, path, text):
    course.edit(FORMULAS, "id: binomial-kernel", f"id: {name}")
    course.write(path, text)
    assert formula_pages(Project(course.root)) == {name: f"reference/{name}_formula.html"}


def test_there_are_none_while_the_reference_is_a_draft(course):
    course.edit("reference/index.qmd", "title:", "draft: true\ntitle:")
    assert formula_pages(Project(course.root)) == {}


def test_a_use_is_placed_in_its_section_or_self_check_unless_it_is_hidden(course):
    course.write(
        "weeks/02-uses.qmd",
        "---\ntitle: Uses\n---\n\n## One {#one}\n\n[it](../reference/binomial-kernel.html)\n\n"
        f'::: {{.self-check #mine title="Mine"}}\n{LINK}\n:::\n\n'
        f"## Two {{#two}}\n\n::: content-hidden\n{LINK}\n:::\n",
    )
    course.write("weeks/03-draft.qmd", f"---\ntitle: Draft\ndraft: true\n---\n\n{LINK}\n")
    found = uses(Project(course.root))["binomial-kernel"]
    assert found == [
        Use("weeks/02-uses.qmd", "one"),
        Use("weeks/02-uses.qmd", "mine", "Mine"),
    ]


def test_a_problem_is_listed_by_its_formulas_or_else_by_its_section(course):
    course.write(lesson := "weeks/05-likelihood.qmd", LESSON)
    course.edit(FORMULAS, "Multiply.", f"See [it](/{lesson}#question).")
    course.write("problems/05-likelihood.qmd", "---\nproblems: true\n---\n")
    cases = [("a", "other", ("binomial-kernel",)), ("b", "question", ())]
    cases += [("c", "question", ("another",)), ("d", "other", ())]
    shape = Variant([], (), [], [], {})
    problems = [
        Drawn(Problem(f"05-likelihood/{n}", n, "", lesson, at, "", "", "", False, shape, ids), [])
        for n, at, ids in cases
    ]
    record = Formulas().inputs(site_of(Project(course.root), Report(problems=problems)), OWN)
    rows = {row["label"]: [link["to"] for link in row["links"]] for row in record["places"]}
    assert rows["Taught in"] == ["/weeks/05-likelihood.html#question"]
    assert rows["Practice"] == [f"/practice/05-likelihood.html?problem={n}" for n in "ab"]


def test_an_entrys_markdown_is_set_out_with_its_links_and_sources(course):
    course.write("references.bib", "@book{a, author={Ann Lee}, title={Sums}, year={1990}}")
    course.write("weeks/03-draft.qmd", "---\ntitle: Draft\ndraft: true\n---\n")
    text = f"As @a says, see [a draft](/weeks/03-draft.qmd), {LINK} and [this](#binomial-kernel)."
    course.edit(FORMULAS, "Multiply.", f"{text}\n    scipy: import numpy; 0.02048")
    site = site_of(Project(course.root), Report())
    [page] = Formulas().make({OWN: Formulas().inputs(site, OWN)})
    link = f'<a href="../{OWN}">'
    assert f" says, see a draft, {link}it</a> and {link}this</a>." in page.main
    assert "Lee (1990)" in page.main
    assert "In plain NumPy" in page.main


@pytest.mark.parametrize(("url", "root"), [("", ".."), ("https://a.org/b", "https://a.org/b")])
def test_formulas_json_links_to_web_pages(course, url, root):
    course.write("weeks/05-likelihood.qmd", LESSON)
    course.edit(FORMULAS, "Multiply.", f"See [$a[1]$](/weeks/05-likelihood.qmd#question), {LINK}.")
    site = site_of(Project(course.root, site_url=url), Report())
    text = CitationFiles().inputs(site, "reference/formulas.json")
    expected = f"See [$a[1]$]({root}/weeks/05-likelihood.html#question), [it]({root}/{OWN})."
    assert json.loads(text)[0]["derivation"] == expected
    assert ".qmd" not in text


@pytest.mark.parametrize(
    ("author", "tag"),
    [
        ("name: Smith, Jones and friends", "Smith Jones and friends,"),
        ("{family-names: Lee, given-names: Ann Mae}", "Lee, Ann Mae"),
        ("{family-names: Berg, name-particle: van, given-names: Ann Mae}", "van Berg, Ann Mae;"),
    ],
)
def test_zotero_takes_a_sole_author_for_one(course, author, tag):
    course.write("CITATION.cff", f"version: 1\ndate-released: 2027-01-02\nauthors:\n  - {author}\n")
    project = Project(course.root)
    [entry] = Catalog(project).entries[FORMULA].values()
    tags = dict(Edition(project).tags(entry))
    assert (tags["citation_author"], tags["citation_publication_date"]) == (tag, "2027/01/02")


def test_mathml_gives_each_sum_its_term_and_holds_no_tex():
    tex = r"\sum_{i=1}^n (x_i - \bar x)^2 + 1 < \prod_j y_j"
    [result] = toolchain.script("katex.js", [{"tex": tex, "display": True}])
    mathml = for_word(result["html"])
    [row] = ElementTree.fromstring(mathml)
    parts = ["".join(part.itertext()) for part in row]
    assert parts == ["∑i=1n", "(xi−x¯)2", "+", "1", "<", "∏j", "yj"]
    assert mathml.isascii()
