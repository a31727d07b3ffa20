# ruff: noqa: E501 - lines of Typst
"""The book's chapters are set apart and joined. pdfium and pdfminer read the result."""

import json
import re

import pdfplumber
import pypdfium2
import pytest
import verapdf
from pdfplumber.utils import resolve
from support import needs, pdf_pages

from coursetools.book import setting
from coursetools.paths import TOOL
from coursetools.render.files import read_files, write_files
from coursetools.render.quarto import COPIED_TO, themed
from coursetools.settings import Theme

pytestmark = pytest.mark.xdist_group("joining")
MARKUP = r'50% {} %s #panic() $x$ <b> (a\ "é'
COURSE = {"title": MARKUP, "byline": "", "version": "7", "url": "", "paper": "a4", "lang": "en"}
SHARED = """
= Same <same>
#figure(rect(), caption: [A box], alt: "100% (of it", kind: "quarto-float-fig", supplement: "Figure")<fig-a>
See #ref(<fig-a>, supplement: [Figure]), #link(<same>)[mine] and #std.link(<same>)[raw].#footnote[A note.]
#table(columns: 2, table.header[Name][Where], [It], site-link("b é.qmd", "deep", "")[Far])
"""
CHAPTERS = {  # of 4, 3 and 1 pages
    "a.qmd": SHARED
    + """
#site-link("b é.qmd", "unprinted", "")[Start] #site-link("c.qmd", "", "https://example.org/c")[Web]
#page(flipped: true)[Wide]
Third
#pagebreak()
= Hints <handout-hints>
""",
    "b é.qmd": f"""{SHARED}
= The #metadata((maths: "$t^2$", alt: "t squared"))#spoken("t squared", true)[$t^2$] _test_ of `x_1`, #link(<same>)[Jo's] #ref(<fig-a>, supplement: [Figure])
= #{json.dumps(MARKUP, ensure_ascii=False)}
#pagebreak()
Second
#pagebreak()
#v(200pt)
#block[Target] <deep>
""",
    "many.qmd": """#set text(size: 4pt)
#table(columns: 10, inset: 1pt, ..(site-link("a.qmd", "", "")[a],) * 299, site-link("many.qmd", "", "")[z])
""",
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root, templates = tmp_path_factory.mktemp("book"), read_files(TOOL, "templates/*.typ")
    write_files(root / COPIED_TO, {name: themed(t, Theme()) for name, t in templates.items()})
    return root


def chapter(root, path, body):
    template = (root / COPIED_TO / "templates/typst-template.typ").read_text("utf-8")
    start = template.replace("$course-page$", json.dumps(path, ensure_ascii=False))
    start += f'#set page(paper: "a4")\n#show: handout.with(title: [Of {path[0]}], version: [7])\n'
    (root / f"{path}.typ").write_text(start + body, "utf-8")
    return setting.chapter(root, f"{path}.typ", list(CHAPTERS))


def joined(root, name, parts):
    (root / name).write_bytes(setting.book(root, COURSE, parts))
    return root / name


@pytest.fixture(scope="module")
def parts(root):
    return {path: chapter(root, path, body) for path, body in CHAPTERS.items()}


@pytest.fixture(scope="module")
def book(root, parts):
    """A cover and a page of contents; then a from page 3, b from page 7, and many on page 10."""
    return joined(root, "whole.pdf", parts)


def texts(file):
    return [" ".join(text.split()) for text in pdf_pages(file)]


def test_pages_are_numbered_through_the_book(book):
    pages = texts(book)
    assert len(pages) == 10
    assert all(pages[n - 1].endswith(f"Page {n} of 10") for n in range(3, 11))
    assert "start on page 6. To leave them off, print pages 3 to 5." in pages[2]
    assert "Far p. 9" in pages[2] and "Far p. 9" in pages[6]
    assert re.findall(r"p\. (\d+)", pages[9]) == ["3"] * 299 + ["10"]


def test_a_page_number_stands_upright_at_the_end_of_the_footer(book):
    with pdfplumber.open(book) as pdf:
        assert pdf.pages[3].width > pdf.pages[3].height
        for page in pdf.pages[2:4]:
            foot = [char for char in page.chars if char["top"] > page.height - 60]
            assert "".join(char["text"] for char in foot).startswith("Version 7")
            assert foot[-1]["matrix"][:4] == foot[0]["matrix"][:4]
            assert foot[-1]["bottom"] == pytest.approx(foot[0]["bottom"], abs=0.01)
            assert page.width - foot[-1]["x1"] == pytest.approx(foot[0]["x0"], abs=0.1)


def test_a_chapter_that_grows_moves_the_numbers_in_those_not_set_again(root, parts):
    longer = chapter(root, "a.qmd", CHAPTERS["a.qmd"] + "#pagebreak()\nMore")
    pages = texts(joined(root, "longer.pdf", parts | {"a.qmd": longer}))
    assert "Far p. 10" in pages[7] and pages[7].endswith("Page 8 of 11")
    assert re.search(r"Of b[. ]+8 ", pages[1].replace("\u2060", ""))


def links(pdf, number):
    """Where the words of each link on a page lead: an address, or a page and a height."""
    numbers, page = {p.page_obj.pageid: p.page_number for p in pdf.pages}, pdf.pages[number - 1]
    found = {}
    for link in page.annots:
        box = link["x0"] + 1, link["top"] + 3, link["x1"] - 1, link["bottom"] - 3
        to = resolve(link["data"].get("Dest"))
        where = link["uri"] or (numbers[to[0].objid], page.height - to[3])
        found[page.crop(box).extract_text()] = where
    return found


def test_links_land_in_their_own_chapter_or_the_one_that_they_name(book):
    with pdfplumber.open(book) as pdf:
        first, second = links(pdf, 3), links(pdf, 7)
        [target] = pdf.pages[8].search("Target")
    for own in ("Figure 1", "mine", "raw"):
        assert (first[own][0], second[own][0]) == (3, 7)
    assert first["Far"] == second["Far"] == (9, pytest.approx(target["top"] - 10, abs=4))
    assert first["Start"][0] == 7
    assert first["Web"] == "https://example.org/c"


def test_the_contents_and_bookmarks_give_each_heading_and_its_page(book):
    marks = list(pypdfium2.PdfDocument(book).get_toc())
    assert [(mark.level, mark.get_dest().get_index() + 1) for mark in marks] == [
        *((0, 2), (0, 3), (1, 3), (1, 6)),
        *((0, 7), (1, 7), (1, 7), (1, 7), (0, 10)),
    ]
    assert marks[-2].get_title() == MARKUP
    contents = re.sub(r"( ?\.){2,}|\u2060", "", texts(book)[1])
    assert "".join(contents.split()) == "".join(
        f"Contents Of a 3 Same 3 Hints 6 Of b 7 Same 7 The 𝑡2 test of x_1, Jo’s Figure 1 7 "
        f"{MARKUP} 7 Of m 10".split()
    )
    with pdfplumber.open(book) as pdf:
        assert pdf.metadata["Title"] == MARKUP
        assert {to[0] for to in links(pdf, 2).values()} == {3, 6, 7, 10}
        assert pdf.doc.get_dest(b"handout-hints")[0].objid == pdf.pages[5].page_obj.pageid


def leaves(node, kind):
    items = [item for kid in resolve(node)["Kids"] for item in resolve(kid)[kind]]
    assert items[::2] == sorted(set(items[::2]))
    return dict(zip(items[::2], items[1::2], strict=True))


def test_every_tag_is_found_from_its_parent_its_page_and_its_id(book):
    with pdfplumber.open(book) as pdf:
        tree = resolve(pdf.doc.catalog["StructTreeRoot"])
        parents, ids = leaves(tree["ParentTree"], "Nums"), leaves(tree["IDTree"], "Names")
        tags, headed = list(tree["K"]), 0
        for reference in tags:  # which grows
            tag = resolve(reference)
            assert "ID" not in tag or ids[tag["ID"]].objid == reference.objid
            for attributes in tag.get("A", []):
                for name in attributes.get("Headers", []):
                    headed += 1
                    assert resolve(ids[name])["S"].name == "TH"
                    assert row_group(resolve(ids[name]))["P"].objid == row_group(tag)["P"].objid
            for kid in tag["K"]:
                if isinstance(kid, int):
                    on_page = resolve(parents[resolve(tag["Pg"])["StructParents"]])
                    assert on_page[kid].objid == reference.objid
                elif "Obj" in resolve(kid):
                    assert parents[resolve(kid["Obj"])["StructParent"]].objid == reference.objid
                elif "S" in resolve(kid):
                    assert resolve(kid)["P"].objid == reference.objid
                    tags.append(kid)
        said = [resolve(tag).get("Alt") for tag in tags]
    assert headed == 4
    assert (said.count(b"100% (of it"), said.count(b"t squared")) == (2, 2)


def row_group(cell):
    return resolve(resolve(cell["P"])["P"])


def test_a_book_is_accessible_with_chapters_or_with_none(root, book):
    empty = joined(root, "empty.pdf", {})
    assert texts(empty)[1:] == ["Contents"]
    needs(verapdf.STAMP.exists(), "veraPDF: run .venv/bin/python tests/verapdf.py")
    assert verapdf.failures([book, empty]) == ""
