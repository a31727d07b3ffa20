"""Every PDF of the real course: nothing lost, nothing overprinted, and fit for a screen reader."""

import re
import unicodedata
from collections import Counter

import pytest
import verapdf
from lessons import FORMULAS, LESSONS, PAGES, PROJECT
from pdf_layout import NUMBER, chapter_starts, layout_faults
from support import needs, pdf_pages

from coursetools.outputs.kit_pdfs import Plans, SlidePdfs, Worksheets
from coursetools.outputs.syllabus import Syllabus

HANDOUTS = [path.removesuffix(".qmd") for path in LESSONS]
SHEET = "reference/sheet"
TABLES = "reference/tables"
LOOK_UP = ("glossary/index", "reference/index", TABLES)
CHAPTERS = [*HANDOUTS, *(name for name in LOOK_UP if name in PAGES)]
PDFS = [*CHAPTERS, *({SHEET} & {*PAGES}), *(a[:-4] for a in Syllabus().addresses(PROJECT))]
BOOK = "downloads/course"
KITS = [
    *(f"_site/{a}" for output in (SlidePdfs(), Worksheets()) for a in output.addresses(PROJECT)),
    *(f"_private/{address}" for address in Plans().addresses(PROJECT)),
]


@pytest.mark.parametrize("name", PDFS)
def test_nothing_is_overprinted_or_outside_the_margins(built, name):
    margin = {SHEET: 30, TABLES: 46}.get(name, 74)
    assert list(layout_faults(built.site / f"{name}.pdf", margin)) == []


@pytest.mark.parametrize("path", KITS)
def test_a_kit_prints_cleanly(built, path):
    if path.startswith("_site/"):  # a plan is long, and shrinks what would not fit
        assert list(layout_faults(built.root / path, 30)) == []
    assert not re.search(r"\\[a-z]{2}|\{\{<|# given", " ".join(pdf_pages(built.root / path)))


@pytest.mark.parametrize("week", CHAPTERS)
def test_the_pdf_has_every_number_figure_and_import_of_the_page(built, week):
    text = unicodedata.normalize("NFKC", "\n".join(pdf_pages(built.site / f"{week}.pdf")))
    page = built.soup(week)
    answers = " ".join(answer["data-answer"] for answer in page.select("[data-answer]"))
    numbers = Counter(NUMBER.findall(f"{built.visible_text(week)} {answers}"))
    assert {number for number, times in numbers.items() if text.count(number) < times} == set()
    assert text.count("import ") >= "".join(
        code.text for code in page.select("pre code.python")
    ).count("import ")
    captions = "\n".join(caption.text.strip() for caption in page.select("figcaption"))
    figures = re.findall(r"(?m)^Figure\s(\d+)\W+[A-Z]", captions)
    assert sorted(re.findall(r"(?m)^Figure (\d+)\. [A-Z]", text), key=int) == figures
    assert not re.search(r"\\[a-z]{2}|\{\{<|# given", text)


@pytest.mark.parametrize("week", HANDOUTS)
def test_each_page_is_labelled_and_the_solutions_start_a_new_one(built, week):
    pages, web = pdf_pages(built.site / f"{week}.pdf"), built.soup(week)
    for number, text in enumerate(pages, 1):
        assert f"{PROJECT.title} {web.select_one('h1.title').text}" in text
        assert re.search(rf"Version \d.* Page {number} of {len(pages)}\b", text)
    if not (count := len(web.select(".self-check"))):
        return
    [start] = [i for i, text in enumerate(pages) if re.search(r"(?m)^Hints$", text)]
    assert pages[start].splitlines()[1] == "Hints"
    assert re.search(rf"start on page {start + 1}\. .* print pages? (1 to )?{start}\.", pages[0])
    for part in (pages[:start], pages[start:]):
        numbers = re.findall(r"(?m)^Self-check (\d+) ·", "\n".join(part))
        assert numbers == [str(i + 1) for i in range(count)]
    assert not any("Correct." in text for text in pages[:start])


@pytest.mark.skipif(SHEET not in PAGES, reason="the course has no formula sheet")
def test_the_formula_sheet_has_every_id(built):
    text = "".join("".join(pdf_pages(built.site / f"{SHEET}.pdf")).split())
    assert [entry.id for entry in FORMULAS if entry.id not in text] == []


@pytest.mark.skipif(not LESSONS, reason="with no week, there is no book")
def test_the_book_has_every_chapter(built):
    starts = chapter_starts(built.site / f"{BOOK}.pdf")
    titles = [built.soup(name).select_one("h1.title").text for name in CHAPTERS]
    assert list(starts) == ["Contents", *titles]
    contents = " ".join(pdf_pages(built.site / f"{BOOK}.pdf")[: starts[titles[0]]])
    assert all(title in " ".join(contents.split()) for title in titles[:2])


def test_every_pdf_passes_verapdf_as_pdf_ua_1(built):
    needs(verapdf.STAMP.exists(), "veraPDF: run .venv/bin/python tests/verapdf.py")
    files = [built.site / f"{name}.pdf" for name in [*PDFS, *([BOOK] if LESSONS else [])]]
    files += [built.root / path for path in KITS]
    assert verapdf.failures(files) == ""
