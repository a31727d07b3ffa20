"""What this edition's PDFs promise."""

import itertools
import json
import re
import unicodedata

import pdfplumber
import pypdfium2
import pytest
from bs4 import BeautifulSoup
from lessons import FORMULAS, KITS, LESSONS
from paper_rules import broken_listings, figure_widths, listings_of, sparse_pages, stray_figures
from pdf_layout import NUMBER, chapter_starts, layout_faults
from support import ROOT, UNSEEN, Course, pdf_pages

from coursetools.outputs.handout import Handouts
from coursetools.paths import SHEET_PAGE
from coursetools.project import Project
from coursetools.reading.page import resolve
from coursetools.render.build import checked, site_of
from coursetools.store import Store


def assert_whole_sheet(file, formulas):
    pages = pdf_pages(file)
    assert len(pages) <= 2
    text = "".join("".join(pages).split())
    labels = [f[field] for f in formulas if "retired" not in f for field in ("name", "id")]
    assert [label for label in labels if label.replace(" ", "") not in text] == []
    assert text.lower().count("one-sided") >= 3
    assert "Samplesizepergroup" in text


def test_the_formula_sheet_has_every_name_and_id_on_two_pages(built):
    formulas = json.loads(built.read("_site/reference/formulas.json"))
    assert_whole_sheet(built.site / "reference/sheet.pdf", formulas)


def test_the_formula_sheet_fits_a4_too(tmp_path, course_cache):
    Course(tmp_path, ROOT).edit("_quarto.yml", "papersize: us-letter", "papersize: a4")
    project, file = Project(tmp_path, Store(course_cache)), tmp_path / "sheet.pdf"
    site, address = site_of(project, checked(project, [SHEET_PAGE])), "reference/sheet.pdf"
    file.write_bytes(site.make([Handouts()], address.__eq__)[address])
    assert round(pypdfium2.PdfDocument(file)[0].get_width()) == 595
    assert list(layout_faults(file, 30)) == []
    assert_whole_sheet(file, site.data.formulas)


def test_maths_is_spoken(built):
    def alt_texts(elements):
        for element in elements:
            if element["type"] == "Formula":
                yield element["alt_text"]
            yield from alt_texts(element.get("children", []))

    with pdfplumber.open(built.site / "weeks/05-likelihood.pdf") as pdf:
        spoken = list(alt_texts(pdf.structure_tree))
    assert len(spoken) > 200
    assert not [text for text in spoken if re.search(r"[\\^_{]|formula|divides|matrix", text)]
    for words in ("pi squared times", " given ", "n choose k", "pi hat"):
        assert any(words in text for text in spoken)


@pytest.mark.parametrize("page", [*LESSONS, "glossary/index.qmd"])
def test_a_page_has_numbers_to_compare_with_its_pdf(built, page):
    assert len(set(NUMBER.findall(built.visible_text(page.removesuffix(".qmd"))))) > 30


def test_the_references_pdf_has_every_number_of_each_formulas_example(built):
    text = unicodedata.normalize("NFKC", "\n".join(pdf_pages(built.site / "reference/index.pdf")))
    numbers = set()
    for entry in FORMULAS:
        html = built.read(f"_site/reference/{entry.id}.html")
        part = BeautifulSoup(
            re.findall('(?s)<section [^>]*id="example".*?</section>', html)[0], "html.parser"
        )
        for unseen in part.select(UNSEEN):
            unseen.extract()
        numbers |= set(NUMBER.findall(part.get_text(" ")))
    assert len(numbers) > 30
    assert {number for number in numbers if number not in text} == set()


def test_the_site_has_no_pdf_that_goes_untested(built):
    others = 6  # four to look up, the syllabus and the book
    kits = 2 * len(list(ROOT.glob("slides/*.qmd")))  # the slides and the class sheet of each
    assert len(list(built.site.rglob("*.pdf"))) == len(LESSONS) + kits + others


@pytest.mark.parametrize("lesson", [path.removesuffix(".qmd") for path in LESSONS])
def test_figures_and_listings_stand_well_and_no_page_is_nearly_empty(built, lesson):
    file, web = built.site / f"{lesson}.pdf", built.soup(lesson)
    pages, listings, widths = pdf_pages(file), listings_of(web), figure_widths(file)
    assert listings
    assert [*stray_figures(pages), *broken_listings(pages, listings), *sparse_pages(pages)] == []
    drawn = [int(image["width"]) * 0.75 for image in web.select("main .cell img")]  # in points
    assert len(widths) == len(drawn) > 0
    assert sum(widths) > 0.85 * sum(drawn) and min(widths) > 0.7 * min(drawn)


def test_the_books_lessons_are_set_as_well_as_the_handouts(built):
    file = built.site / "downloads/course.pdf"
    starts = list(chapter_starts(file).values())[1:]
    pages = [re.sub(r"\n(?=Page \d+ of \d+$)", " ", text) for text in pdf_pages(file)]  # one footer
    for start, end in itertools.pairwise(starts[: len(LESSONS) + 1]):
        chapter = pages[start:end]
        assert [*stray_figures(chapter), *sparse_pages(chapter)] == [], chapter[0][:80]
        [last] = re.findall(rf"print pages {start + 1} to (\d+)\.", chapter[0])
        assert pages[int(last)].splitlines()[1] == "Hints"


def test_no_two_downloads_are_saved_under_one_name(built):
    saved = {}
    for page in ("downloads", "index", "schedule", "glossary/index", LESSONS[0][:-4]):
        for link in built.soup(page).select("main a[href$='.pdf'], main a[href$='.ipynb']"):
            if "://" not in link["href"]:
                file = resolve(f"{page}.html", link["href"])
                assert saved.setdefault(file, link["download"]) == link["download"]
    assert len(set(saved.values())) == len(saved) > 2 * len(LESSONS) + 2 * len(KITS)
    assert saved["glossary/index.pdf"] == "statistical-inference-glossary.pdf"
    assert saved["reference/index.pdf"] == "statistical-inference-formula-reference.pdf"
    assert saved["downloads/course.pdf"] == "statistical-inference-book.pdf"
