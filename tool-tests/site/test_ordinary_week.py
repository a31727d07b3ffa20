"""A week that is written as for plain Quarto, in each output. It is tool-tests/ordinary/."""

import json
import subprocess
import sys

import pdfplumber
import pytest
from ordinary_course import PLANTS, ordinary_course
from support import pdf_links, pdf_pages

WEEK = "weeks/02-ordinary"
VIDEO = "https://www.youtube.com/watch?v=wo9vZccmqwc"
SENTENCE = "The 4 plants average 12.5 cm, at *Kew* <b>."


@pytest.fixture(scope="session")
def built(once, shared_folder, plain):
    def build():
        course = ordinary_course(shared_folder / "ordinary")
        course.after(plain).build()
        return course

    return once("the build of the ordinary course", build)


def notebook(built):
    return json.loads(built.read(f"_site/{WEEK}.ipynb"))["cells"]


def on_paper(built, name):
    return " ".join(" ".join(pdf_pages(built.site / name)).split())


def test_the_web_page_has_the_values_and_the_expanded_maths(built):
    text = " ".join(built.visible_text(WEEK).split())
    for words in (SENTENCE, "One of 4 plants", "Room B and ask for Ben", "April 19, 2027"):
        assert words in text
    assert [word for word in ("Line2D", "Axes", "Time:", "Silent") if word in text] == []
    page = built.soup(WEEK)
    tex = [node.text for node in page.select("main annotation")]
    assert any(r"\operatorname{Cov}(X, Y)" in t and r"\begin{aligned}" in t for t in tex)
    assert len(page.select("figcaption .katex")) == 3
    assert page.select("a[href='tel:+12025550142']")
    assert len(page.select("img[alt='A histogram.']")) == 2
    first = [[cell.text for cell in row.select("th, td")] for row in page.select(".results tr")]
    assert first[:2] == [["", "bed", "kind", "height"], ["0", "north", "pea", "12"]]


@pytest.mark.parametrize("name", [f"{WEEK}.pdf", "downloads/course.pdf"])
def test_paper_has_all_of_it(built, name):
    text = on_paper(built, name)
    for words in (SENTENCE, "Ana Ruiz · 2027-04-19", "Estimate: 12.500", "Beside the text."):
        assert words in text
    assert all(f"measurement_{letter}" in text for letter in "abcdefghijkl")
    assert [word for word in ("\\", "Time:", "Figure 3", "Theorem 2") if word in text] == []
    assert text.count("Figure 1.") == 1
    assert VIDEO in pdf_links(built.site / name)


def test_on_paper_a_width_is_a_share_of_the_text_and_nothing_is_in_the_margin(built):
    with pdfplumber.open(built.site / f"{WEEK}.pdf") as pdf:
        room = pdf.pages[0].width - 2 * 77
        assert [round(image["width"] / room, 2) for image in pdf.images][1:] == [0.4, 1]
        assert max(letter["x1"] for letter in pdf.chars) < 77 + room + 3


def test_a_top_heading_does_not_take_the_titles_place(built):
    assert "Week 3: Headings from the top First part" in on_paper(built, "weeks/03-top.pdf")


def test_a_table_without_a_label_keeps_its_caption_on_paper(built):
    assert "A table with no label a b c d" in on_paper(built, "weeks/03-top.pdf")


def test_a_cell_that_starts_with_a_sign_stays_text_on_paper(built):
    assert "Sign Rule - = mean + - less" in on_paper(built, "weeks/03-top.pdf")


def test_the_notebook_reads_as_the_page_does(built):
    text = "\n".join(cell["source"] for cell in notebook(built) if cell["cell_type"] == "markdown")
    for words in ("average 12.5 cm", "1 (A line)**", r"Mind $\hat{\beta}$", VIDEO):
        assert words in text
    assert '.whl "pandas>=2"\n' in text
    assert "`marks.csv` will not run" in text
    assert "![The same field.](data:image/jpeg" in text
    assert [w for w in (r"\bhat", "secret", "Silent") if w in str(notebook(built))] == []


def test_the_notebook_runs_in_an_empty_folder_and_brings_no_private_file(built, tmp_path):
    code = [cell["source"] for cell in notebook(built)[3:] if cell["cell_type"] == "code"]
    script = "\n".join(text for text in code if "marks.csv" not in text)
    command = [sys.executable, "-B", "-c", script]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert "12.500" in done.stdout, done.stderr
    assert {f.name for f in tmp_path.rglob("*.*")} == {"plants.csv", "sites.csv", "summaries.py"}
    assert (tmp_path / "plants.csv").read_text() == PLANTS
    assert list(built.site.rglob("*.csv")) == []


def test_the_sites_settings_are_followed(built):
    assert built.read("_site/_redirects") == built.read("_redirects")
    assert built.read("_site/weeks/extra.txt") == "More."
    assert "Aardvark" in built.visible_text("unlisted")
    assert "Aardvark" not in built.read("_site/search.json")


@pytest.mark.parametrize("old", ["old/lines.html", "weeks/second/"])
def test_an_alias_leads_to_the_page(visit, old):
    visit(f"{old}#data").wait_for_url(f"**/{WEEK}.html#data")


def test_on_a_dark_phone_it_fits_and_only_drawn_figures_are_inverted(visit):
    page = visit(f"{WEEK}.html", 360, color_scheme="dark")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    look = "image => getComputedStyle(image).filter"
    assert page.locator("#fig-photo img").evaluate(look) == "none"
    assert "invert" in page.locator("#fig-heights img").evaluate(look)
    share = page.locator("#fig-photo img").bounding_box()["width"]
    assert share / page.locator("#fig-photo").bounding_box()["width"] == pytest.approx(0.4, 0.02)
    page.get_by_text("A folded tip").locator("xpath=ancestor::summary").press("Enter")
    assert page.get_by_text("Draw it first.").is_visible()


def test_a_video_asks_nothing_of_its_host_until_it_is_pressed(browser, address):
    page, asked = browser.new_page(), []

    def answer(route):
        asked.append(route.request.url)
        route.fulfill(body="A player")

    page.route(lambda url: not url.startswith(address), answer)
    page.goto(f"{address}{WEEK}.html")
    assert asked == []
    page.get_by_text("Video: Lines & <slopes>").click()
    page.frame_locator(".video iframe").get_by_text("A player").wait_for()
    assert asked == ["https://www.youtube-nocookie.com/embed/wo9vZccmqwc?autoplay=1&start=116"]
    page.close()
