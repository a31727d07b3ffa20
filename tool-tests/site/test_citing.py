"""Citing a formula whose name is full of markup, from the files that a build publishes."""

import json
import subprocess

import pytest
from bs4 import BeautifulSoup
from support import Course, pdf_pages

from coursetools import toolchain

pytestmark = pytest.mark.xdist_group("citing")
NAME = 'Erdős & Rényi\'s "best" % of <b> #x_y {z} $w'
URL = "https://example.org/stats/reference/index.html#binomial-kernel"
MORE = r"""    errata:
      - date: 2027-01-05
        was: L(\pi) = \pi^k
        note: It lacked the *failures*.
      - date: 2027-01-06
        note: It needs independence.
  - id: old-kernel
    name: Old kernel
    tex: L(\pi) = \pi^n
    retired: binomial-kernel
  - id: a-limit
    name: A limit
    week: 2
    tex: k/n \to \pi
    symbols: [kernel]
    holds: Always.
    avoid: Never.
    derivation: None.
    setup: from coursestats import BinomialSample
    example: About \q{0.5}{BinomialSample(1, 2).mle}.
    python: 1 / 2
    unverified: No finite computation reaches a limit.
"""


def straight(text):
    return " ".join(text.translate(str.maketrans("’“”‘", "'\"\"'")).split())


@pytest.fixture(scope="module")
def cited(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("citing") / "course")
    course.edit(
        "_quarto.yml", "  draft-mode:", "  site-url: https://example.org/stats/\n  draft-mode:"
    )
    course.edit("CITATION.cff", "\nversion: ", "\nversion: 7.1 # ")
    course.edit(
        "CITATION.cff", "authors:", "authors:\n  - {family-names: Ñu & Co, given-names: Ana-Mae B.}"
    )
    course.edit("reference/formulas.yml", "name: Binomial kernel", f"name: {json.dumps(NAME)}")
    course.write("reference/formulas.yml", course.read("reference/formulas.yml") + MORE)
    course.write(
        "weeks/03-draws.qmd", "---\ntitle: 'Week 3: Draws'\n---\n{{< formulas binomial-kernel >}}\n"
    )
    course.write(
        "weeks/04-links.qmd",
        "---\ntitle: 'Week 4: Links'\n---\n[x](../reference/index.qmd#binomial-kernel)\n",
    )
    course.build()
    course.page = BeautifulSoup(course.read("_site/reference/index.html"), "html.parser")
    return course


def test_the_name_is_text_in_html_pdf_and_json(cited):
    assert cited.page.select_one("#binomial-kernel h3").text == NAME
    assert NAME in straight(pdf_pages(cited.site / "weeks/03-draws.pdf")[0])
    first, retired, _ = json.loads(cited.read("_site/reference/formulas.json"))
    assert (first["id"], first["name"], first["url"]) == ("binomial-kernel", NAME, URL)
    assert first["tex"] == r"L(\pi) = \pi^k (1-\pi)^{n-k}"
    assert (retired["tex"], retired["retired"]) == (r"L(\pi) = \pi^n", "binomial-kernel")


def test_the_cite_box_is_in_the_html(cited):
    link, tex, bibtex, apa = (pre.text for pre in cited.page.select("#binomial-kernel .cite pre"))
    assert link == URL
    assert tex == r"L(\pi) = \pi^k (1-\pi)^{n-k}"
    assert bibtex.startswith("@misc{binomial-kernel,")
    assert bibtex in cited.read("_site/reference/formulas.bib")
    assert apa.startswith("Ñu & Co, A.-M. B., & ")
    assert apa.endswith(
        f"{NAME} [Formula binomial-kernel]. In Statistical Inference (Version 7.1). {URL}"
    )


@pytest.mark.parametrize("file", ["formulas.bib", "formulas.csl.json"])
def test_a_separate_quarto_document_cites_an_entry(cited, tmp_path, file):
    (tmp_path / file).write_bytes((cited.site / "reference" / file).read_bytes())
    paper = f"---\nbibliography: {file}\n---\n\nAs [@binomial-kernel; @old-kernel] show.\n"
    (tmp_path / "paper.qmd").write_text(paper, encoding="utf-8")
    command = [toolchain.program("quarto"), "render", "paper.qmd", "--fail-if-warnings"]
    subprocess.run(command, cwd=tmp_path, env=toolchain.environment(), check=True)
    page = BeautifulSoup((tmp_path / "paper.html").read_text(encoding="utf-8"), "html.parser")
    text = straight(page.select_one("#ref-binomial-kernel").text).lower().replace('"', "'")
    for part in (NAME.replace('"', "'"), "Ñu & Co", "formula binomial-kernel", "version 7.1", URL):
        assert part.lower() in text
    assert "retired in favour of binomial-kernel" in page.select_one("#ref-old-kernel").text.lower()


def test_errata_retirement_and_reasons_are_shown(cited):
    erratum = cited.page.select_one("#binomial-kernel .erratum")
    assert "Erratum, 2027-01-05. It lacked the failures." in erratum.text
    assert erratum.annotation.text == r"L(\pi) = \pi^k"
    conditions = cited.page.select("#binomial-kernel .erratum")[1]
    assert straight(conditions.text) == "Erratum, 2027-01-06. It needs independence."
    assert cited.page.select_one("#old-kernel .erratum a")["href"] == "#binomial-kernel"
    assert "No finite computation reaches a limit." in cited.page.select_one("#a-limit").text


def test_the_weeks_that_use_a_formula_are_worked_out(cited):
    links = cited.page.select("#binomial-kernel a[href*='weeks/']")
    assert [link.text for link in links] == ["Week 3: Draws", "Week 4: Links"]
    assert not cited.page.select("#a-limit a[href*='weeks/']")
