"""The statistical tables, on a phone and on paper."""

import json

import pdfplumber
import pytest
from pdf_layout import layout_faults
from support import ROOT, Course, pdf_pages

from coursetools.outputs.handout import Handouts
from coursetools.paths import TABLES_PAGE
from coursetools.project import Project
from coursetools.render.build import checked, site_of
from coursetools.store import Store

NAME = "reference/tables"
# Go to a table's last cell, and say whether it and its two heads are what is seen at their places.
IN_SIGHT = """table => {
  const row = table.tBodies[0].lastElementChild, cell = row.lastElementChild;
  table.parentNode.scrollIntoView({block: "center", behavior: "instant"});
  cell.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
  return [cell, row.firstElementChild, table.tHead.rows[0].lastElementChild].every(part => {
    const box = part.getBoundingClientRect();
    return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === part;
  });
}"""


@pytest.mark.parametrize("width", [360, 1280])
def test_the_heads_stay_in_sight(visit, width):
    tables = visit(f"{NAME}.html", width).locator("main table").all()
    fits = "table => table.offsetWidth <= table.parentNode.offsetWidth"
    assert [table.evaluate(fits) for table in tables] == [width > 360] * 8
    assert [table.evaluate(IN_SIGHT) for table in tables] == [True] * 8


def test_each_head_has_its_scope_and_search_has_only_the_words(built):
    page = built.soup(NAME)
    assert page.select("main th") == page.select("main th[scope]") != []
    assert (built.site / f"{NAME}.html").stat().st_size < 150_000
    index = json.loads(built.read("_site/search.json"))
    text = " ".join(entry["text"] for entry in index if entry["href"].startswith(NAME))
    assert "degrees of freedom" in text and sum(map(str.isdigit, text)) < 400


def assert_one_table_to_a_page(file, web):
    pages = ["".join(text.split()) for text in pdf_pages(file)]
    for text, table in zip(pages[1:], web.select("main table"), strict=True):
        assert "".join(table.text.split()) in text
        assert "Whatthefigureshows" in text


def test_each_table_is_whole_on_its_page_and_in_black(built):
    assert_one_table_to_a_page(built.site / f"{NAME}.pdf", built.soup(NAME))
    with pdfplumber.open(built.site / f"{NAME}.pdf") as pdf:
        assert {ink for p in pdf.pages[:4] for c in p.chars for ink in c["non_stroking_color"]} == {
            0
        }


def test_the_tables_fit_a4_too(built, tmp_path, course_cache):
    Course(tmp_path, ROOT).edit("_quarto.yml", "papersize: us-letter", "papersize: a4")
    project = Project(tmp_path, Store(course_cache))
    file, address = tmp_path / "tables.pdf", f"{NAME}.pdf"
    site = site_of(project, checked(project, [TABLES_PAGE]))
    file.write_bytes(site.make([Handouts()], address.__eq__)[address])
    assert list(layout_faults(file, 46)) == []
    assert_one_table_to_a_page(file, built.soup(NAME))
