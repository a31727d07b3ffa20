"""Chapters of the book may use the same labels."""

import itertools
import re

import pdfplumber
from pdf_layout import chapter_starts
from support import pdf_pages


def test_the_books_links_land_in_the_right_chapter(built):
    file = built.site / "downloads/course.pdf"
    starts, pages = chapter_starts(file), pdf_pages(file)
    with pdfplumber.open(file) as pdf:
        index = {page.page_obj.pageid: i for i, page in enumerate(pdf.pages)}

        def landings(page):
            for link in pdf.pages[page].annots:
                box = (link["x0"], link["top"], link["x1"], link["bottom"])
                words = pdf.pages[page].crop(box, strict=False).extract_text()
                if target := link["data"].get("Dest"):
                    target = pdf.doc.get_dest(target) if isinstance(target, bytes) else target
                    yield words, target

        week_5 = range(starts["Week 5: Likelihood"], starts["Week 6: Wide things"])
        found = [(words, index[page_of(target)]) for i in week_5 for words, target in landings(i)]
    figures = [(words, page) for words, page in found if re.fullmatch(r"Figure\s\d", words)]
    assert figures
    assert all(page in week_5 and f"Figure {words[-1]}." in pages[page] for words, page in figures)
    [kernel, *_] = [page for words, page in found if words.startswith("Kernel")]
    assert starts["Glossary"] <= kernel < starts["Reference"]
    assert "\nKernel\n" in pages[kernel]


def test_a_chapter_tells_only_of_its_own_solutions(built):
    file = built.site / "downloads/course.pdf"
    pages = pdf_pages(file)
    for start, end in itertools.pairwise([*chapter_starts(file).values(), len(pages)]):
        hints = [str(i + 1) for i in range(start, end) if "Hints" in pages[i].splitlines()]
        assert re.findall(r"solutions start on page (\d+)", pages[start]) == hints


def page_of(destination):
    destination = pdfplumber.utils.resolve(destination)
    return (destination["D"] if isinstance(destination, dict) else destination)[0].objid
