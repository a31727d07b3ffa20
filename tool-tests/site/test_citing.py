"""Citing a formula whose name is full of markup, from the files that a build publishes."""

import json
import subprocess

import pytest
from bs4 import BeautifulSoup
from small import FORMULA_NAME
from support import pdf_pages

from coursetools import toolchain

PAGE = "reference/index"
URL = "https://example.org/stats/reference/index.html#binomial-kernel"


def straight(text):
    return " ".join(text.translate(str.maketrans("’“”‘", "'\"\"'")).split())


def test_the_name_is_text_in_html_pdf_and_json(built):
    assert built.soup(PAGE).select_one("#binomial-kernel h3").text == FORMULA_NAME
    assert FORMULA_NAME in straight(pdf_pages(built.site / "weeks/03-draws.pdf")[0])
    first, retired, _ = json.loads(built.read("_site/reference/formulas.json"))
    assert (first["id"], first["name"], first["url"]) == ("binomial-kernel", FORMULA_NAME, URL)
    assert first["tex"] == r"L(\pi) = \pi^k (1-\pi)^{n-k}"
    assert (retired["tex"], retired["retired"]) == (r"L(\pi) = \pi^n", "binomial-kernel")


def test_the_cite_box_is_in_the_html(built):
    link, tex, bibtex, apa = (
        pre.text for pre in built.soup(PAGE).select("#binomial-kernel .cite pre")
    )
    assert link == URL
    assert tex == r"L(\pi) = \pi^k (1-\pi)^{n-k}"
    assert bibtex.startswith("@misc{binomial-kernel,")
    assert bibtex in built.read("_site/reference/formulas.bib")
    assert apa.startswith("Ñu & Co, A.-M. B., & ")
    assert apa.endswith(
        f"{FORMULA_NAME} [Formula binomial-kernel]. In A Small Course (Version 7.1). {URL}"
    )


@pytest.mark.parametrize("file", ["formulas.bib", "formulas.csl.json"])
def test_a_separate_quarto_document_cites_an_entry(built, tmp_path, file):
    (tmp_path / file).write_bytes((built.site / "reference" / file).read_bytes())
    paper = f"---\nbibliography: {file}\n---\n\nAs [@binomial-kernel; @old-kernel] show.\n"
    (tmp_path / "paper.qmd").write_text(paper, encoding="utf-8")
    command = [toolchain.program("quarto"), "render", "paper.qmd", "--fail-if-warnings"]
    subprocess.run(command, cwd=tmp_path, env=toolchain.environment(), check=True)
    page = BeautifulSoup((tmp_path / "paper.html").read_text(encoding="utf-8"), "html.parser")
    text = straight(page.select_one("#ref-binomial-kernel").text).lower().replace('"', "'")
    for part in (
        FORMULA_NAME.replace('"', "'"),
        "Ñu & Co",
        "formula binomial-kernel",
        "version 7.1",
        URL,
    ):
        assert part.lower() in text
    assert "retired in favour of binomial-kernel" in page.select_one("#ref-old-kernel").text.lower()


def test_errata_retirement_and_reasons_are_shown(built):
    erratum = built.soup(PAGE).select_one("#binomial-kernel .erratum")
    assert "Erratum, 2027-01-05. It lacked the failures." in erratum.text
    assert erratum.annotation.text == r"L(\pi) = \pi^k"
    conditions = built.soup(PAGE).select("#binomial-kernel .erratum")[1]
    assert straight(conditions.text) == "Erratum, 2027-01-06. It needs independence."
    assert built.soup(PAGE).select_one("#old-kernel .erratum a")["href"] == "#binomial-kernel"
    assert "No finite computation reaches a limit." in built.soup(PAGE).select_one("#a-limit").text


def test_the_weeks_that_use_a_formula_are_worked_out(built):
    links = built.soup(PAGE).select("#binomial-kernel a[href*='weeks/']")
    assert [link.text for link in links] == ["Week 3: Draws", "Week 6: Wide things"]
    assert not built.soup(PAGE).select("#a-limit a[href*='weeks/']")
