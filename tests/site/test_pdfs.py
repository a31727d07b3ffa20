"""Every PDF of the real course: nothing lost, nothing overprinted, and fit for a screen reader."""

import json
import os
import re
import subprocess
import unicodedata
from collections import Counter

import pdfplumber
import pypdfium2
import pytest
import verapdf
from coursetools.render.pages import render_pages
from lessons import WEEKS
from pdf_layout import layout_faults
from support import Course, needs, pdf_pages

from coursetools import toolchain
from coursetools.check import check
from coursetools.project import SHEET_PAGE, Project
from coursetools.render.sitedata import SiteData

HANDOUTS = [path.removesuffix(".qmd") for path in WEEKS]
LOOK_UP = ["glossary/index", "reference/index", "reference/sheet"]
BOOK = "downloads/course"
NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")


@pytest.mark.parametrize("name", [*HANDOUTS, *LOOK_UP])
def test_nothing_is_overprinted_or_outside_the_margins(built, name):
    margin = 30 if name == "reference/sheet" else 74
    assert list(layout_faults(built.site / f"{name}.pdf", margin)) == []


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("#place[Some words]\nSome words", " on "),
        ("#box(width: 900pt)[#h(1fr) far]", "margin"),
        ("Table 1. Alone\n#v(1fr)\nA figure \\\nat the foot", "parted from its table"),
    ],
)
def test_the_layout_check_can_fail(tmp_path, source, says):
    toolchain.call(
        "typst",
        ["compile", "-", tmp_path / "a.pdf"],
        f"#set page(width: 1000pt, margin: 90pt)\n{source}",
    )
    assert says in next(layout_faults(tmp_path / "a.pdf"))


@pytest.mark.parametrize("week", [*HANDOUTS, *LOOK_UP[:2]])
def test_the_pdf_has_every_number_figure_and_import_of_the_page(built, week):
    text = unicodedata.normalize("NFKC", "\n".join(pdf_pages(built.site / f"{week}.pdf")))
    page = built.soup(week)
    answers = " ".join(answer["data-answer"] for answer in page.select("[data-answer]"))
    numbers = Counter(NUMBER.findall(f"{built.visible_text(week)} {answers}"))
    assert len(numbers) > 30
    assert {number for number, times in numbers.items() if text.count(number) < times} == set()
    assert text.count("import ") >= "".join(
        code.text for code in page.select("pre code.python")
    ).count("import ")
    figures = [str(i + 1) for i in range(len(page.select("main img")))]
    assert sorted(re.findall(r"(?m)^Figure (\d+)\. [A-Z]", text), key=int) == figures
    assert not re.search(r"\\[a-z]{2}|\{\{<|# given", text)


@pytest.mark.parametrize("week", HANDOUTS)
def test_each_page_is_labelled_and_the_solutions_start_a_new_one(built, week):
    pages, web = pdf_pages(built.site / f"{week}.pdf"), built.soup(week)
    for number, text in enumerate(pages, 1):
        assert f"Statistical Inference {web.select_one('h1.title').text}" in text
        assert re.search(rf"Version \d.* Page {number} of {len(pages)}\b", text)
    [start] = [i for i, text in enumerate(pages) if re.search(r"(?m)^Hints$", text)]
    assert pages[start].splitlines()[1] == "Hints"
    count = len(web.select(".self-check"))
    for part in (pages[:start], pages[start:]):
        numbers = re.findall(r"(?m)^Self-check (\d+) ·", "\n".join(part))
        assert numbers == [str(i + 1) for i in range(count)]
    assert not any("Correct." in text for text in pages[:start])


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


def test_the_formula_sheet_fits_a4_too(tmp_path):
    Course(tmp_path, whole=True).edit("_quarto.yml", "papersize: us-letter", "papersize: a4")
    project, file = Project(tmp_path), tmp_path / "sheet.pdf"
    data, report = SiteData(project), check(project, [SHEET_PAGE], keep_outputs=True)
    made = render_pages(project, data, report, ["typst"])[SHEET_PAGE]
    file.write_bytes(made.files["reference/sheet.pdf"])
    assert round(pypdfium2.PdfDocument(file)[0].get_width()) == 595
    assert list(layout_faults(file, 30)) == []
    assert_whole_sheet(file, data.formulas)


def test_the_book_has_every_chapter_and_its_links_land_in_the_right_one(built):
    file = built.site / f"{BOOK}.pdf"
    marks = [mark for mark in pypdfium2.PdfDocument(file).get_toc() if mark.level == 0]
    starts = {mark.get_title(): mark.get_dest().get_index() for mark in marks}
    titles = [built.soup(name).select_one("h1.title").text for name in [*HANDOUTS, *LOOK_UP[:2]]]
    assert list(starts) == ["Contents", *titles]
    pages = pdf_pages(file)
    assert all(
        title in " ".join(" ".join(pages[: starts[titles[0]]]).split()) for title in titles[:2]
    )

    with pdfplumber.open(file) as pdf:
        index = {page.page_obj.pageid: i for i, page in enumerate(pdf.pages)}

        def landings(page):
            for link in pdf.pages[page].annots:
                box = (link["x0"], link["top"], link["x1"], link["bottom"])
                words = pdf.pages[page].crop(box, strict=False).extract_text()
                if target := link["data"].get("Dest"):
                    target = pdf.doc.get_dest(target) if isinstance(target, bytes) else target
                    yield words, target

        week_5 = range(starts[titles[4]], starts[titles[5]])
        found = [(words, index[page_of(target)]) for i in week_5 for words, target in landings(i)]
    figures = [(words, page) for words, page in found if re.fullmatch(r"Figure\s\d", words)]
    assert figures
    assert all(page in week_5 and f"Figure {words[-1]}." in pages[page] for words, page in figures)
    [kernel, *_] = [page for words, page in found if words.startswith("Kernel")]
    assert starts["Notation glossary"] <= kernel < starts["Formula reference"]
    assert "\nKernel\n" in pages[kernel]


def page_of(destination):
    destination = pdfplumber.utils.resolve(destination)
    return (destination["D"] if isinstance(destination, dict) else destination)[0].objid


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


def test_every_pdf_passes_verapdf_as_pdf_ua_1(built):
    needs(verapdf.STAMP.exists(), "veraPDF: run .venv/bin/python tests/verapdf.py")
    files = sorted(built.site.rglob("*.pdf"))
    assert len(files) == len([*HANDOUTS, *LOOK_UP, BOOK])
    env = os.environ | {"PATH": f"{verapdf.PREFIX / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    env.pop("JAVA_HOME", None)
    command = [verapdf.PREFIX / "bin/verapdf", "--flavour", "ua1", "--format", "text", "-v", *files]
    report = subprocess.run(command, env=env, capture_output=True, text=True).stdout
    assert re.findall(r"(?m)^(PASS|FAIL) ", report) == ["PASS"] * len(files), report
