"""Citing a formula whose name is full of markup, from the files that a build publishes."""

import json
import subprocess
from xml.etree import ElementTree

import pdfplumber
import pytest
from bs4 import BeautifulSoup
from small import FORMULA_NAME
from support import pdf_pages

from coursetools import toolchain

PAGE = "reference/index"
URL = "https://example.org/stats/reference/binomial-kernel.html"
OWN = "reference/binomial-kernel"


def straight(text):
    return " ".join(text.translate(str.maketrans("’“”‘", "'\"\"'")).split())


def test_the_name_is_text_in_html_pdf_and_json(built):
    assert built.soup(PAGE).select_one("#binomial-kernel h3").text == FORMULA_NAME
    assert built.soup(OWN).main.h1.text == FORMULA_NAME
    assert built.soup(OWN).title.text == f"{FORMULA_NAME} – A Small Course"
    assert FORMULA_NAME in straight(pdf_pages(built.site / "weeks/03-draws.pdf")[0])
    first, retired, _ = json.loads(built.read("_site/reference/formulas.json"))
    assert (first["id"], first["name"], first["url"]) == ("binomial-kernel", FORMULA_NAME, URL)
    assert first["tex"] == r"L(\pi) = \pi^k (1-\pi)^{n-k}"
    assert (retired["tex"], retired["retired"]) == (r"L(\pi) = \pi^n", "binomial-kernel")


def test_what_can_be_copied_is_in_the_html(built):
    link, tex, mathml, bibtex, apa = (pre.text for pre in built.soup(OWN).select(".cite pre"))
    assert mathml.startswith('<math xmlns="http://www.w3.org/1998/Math/MathML" display="block">')
    assert "".join(ElementTree.fromstring(mathml).itertext()) == "L(π)=πk(1−π)n−k"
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


def test_the_page_has_the_tags_that_zotero_reads(built):
    head = built.soup(OWN).head
    tags = [(tag["name"], tag["content"]) for tag in head.select("meta[name^=citation_]")]
    assert tags[:2] == [
        ("citation_title", f"{FORMULA_NAME} (formula binomial-kernel, version 7.1)"),
        ("citation_author", "Ñu & Co, Ana-Mae B."),
    ]
    assert {("citation_book_title", "A Small Course"), ("citation_public_url", URL)} < set(tags)
    assert [link["href"] for link in head.select("link[rel=canonical]")] == [URL]
    assert f"<loc>{URL}</loc>" in built.read("_site/sitemap.xml")


def test_errata_retirement_and_reasons_are_shown(built):
    erratum, conditions = built.soup(OWN).select("#errata .erratum")
    assert "Erratum, 2027-01-05. It lacked the failures." in erratum.text
    assert erratum.annotation.text == r"L(\pi) = \pi^k"
    assert straight(conditions.text) == "Erratum, 2027-01-06. It needs independence."
    notice = built.soup(PAGE).select_one("#binomial-kernel .erratum")
    assert "Corrected on 2027-01-06" in notice.text
    assert notice.a["href"].endswith("reference/binomial-kernel.html#errata")
    old = built.soup("reference/old-kernel").main
    assert old.annotation.text == r"L(\pi) = \pi^n"
    for pointer in (
        old.select_one(".erratum a"),
        built.soup(PAGE).select_one("#old-kernel .erratum a"),
    ):
        assert pointer["href"].endswith("reference/binomial-kernel.html")
    limit = built.soup("reference/a-limit").main.text
    assert "not verified by code. No finite computation reaches a limit." in limit
    assert "test points" not in limit
    assert "test points" in built.soup(OWN).main.text


def test_the_weeks_that_use_a_formula_are_worked_out(built):
    rows = built.soup(OWN).select("#taught dt")
    links = {row.text: [a.text for a in row.find_next("dd").select("a")] for row in rows}
    assert links["Also used in"] == ["Week 3: Draws", "Week 6: Wide things"]
    assert not built.soup("reference/a-limit").select("main a[href*='weeks/']")


def test_lessons_and_their_pdfs_link_to_the_formulas_own_page(built):
    for week in ("03-draws", "06-wide"):
        links = [a["href"] for a in built.soup(f"weeks/{week}").select("main a[href*=reference]")]
        assert set(links) == {"../reference/binomial-kernel.html"}
    with pdfplumber.open(built.site / "weeks/03-draws.pdf") as pdf:
        assert URL in [link["uri"] for link in pdf.hyperlinks]


def test_the_references_pdf_keeps_the_whole_entry(built):
    text = straight(" ".join(pdf_pages(built.site / "reference/index.pdf")))
    for words in ("Trials are clustered.", "Multiply.", "It needs independence.", "kernel(0.2)"):
        assert words in text
