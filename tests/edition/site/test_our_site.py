"""What this edition's site promises: its parts, its wording and its targets."""

import json
import re
import subprocess

import pytest
from colab import packages_in
from lessons import LESSONS, PAGES, WEEKS
from playwright.sync_api import expect
from searching import search

from coursetools import toolchain

WEEK_5 = "weeks/05-likelihood.html"


@pytest.mark.parametrize(
    ("words", "target"),
    [
        ("binomial kernel", "reference/binomial-kernel.html"),
        ("exchangeability", "glossary/index.html*#exchangeability"),
        ("week 10", "weeks/10-bootstrap.html*"),
    ],
)
def test_search_finds_a_formula_a_term_and_a_week(visit, words, target):
    page = visit("about.html")
    search(page, words)
    page.keyboard.press("Enter")
    page.wait_for_url(f"**/{target}")


def test_week_5s_explorer_against_a_hand_calculation(visit):
    page = visit(WEEK_5)
    page.locator(".explorer").scroll_into_view_if_needed()
    figure = page.locator(".live-figure")
    expect(figure.get_by_role("status")).to_contain_text("is 0.3456. L(0.4) / L(0.2) = 1.6875")
    bars, curve = (figure.locator(".plot > svg").nth(i) for i in (0, 1))

    def paths(panel):
        return [path.get_attribute("d") for path in panel.locator("svg path").all()]

    before = paths(bars), paths(curve)
    figure.get_by_label("Candidate π").fill("9")  # one half
    expect(figure.get_by_role("status")).to_contain_text("is 0.3125.")  # 10/32
    assert (paths(bars)[0] != before[0][0], paths(curve)[0] == before[1][0]) == (True, True)
    top = bars.locator("svg path").last.evaluate("bar => bar.getBBox().y")
    assert top == pytest.approx(float(curve.locator("circle").last.get_attribute("cy")))
    figure.get_by_role("button", name="Reset").click()
    assert (paths(bars), paths(curve)) == before


@pytest.mark.parametrize("week", LESSONS)
def test_the_page_has_its_parts(built, week):
    page, teaches = built.soup(week.removesuffix(".qmd")), week not in WEEKS[13:]
    images = page.select("main img")
    assert images == page.select("main .cell img")
    assert len(images) >= (5 if teaches else 3)
    assert all(image["src"].endswith(".svg") and len(image["alt"]) > 40 for image in images)
    captions = [caption.text.strip() for caption in page.select("figure:has(img) > figcaption")]
    assert sum(bool(re.match(r"Figure\s\d+\W+[A-Z]", text)) for text in captions) == len(images)
    explorers = [explorer.text for explorer in page.select(".explorer[data-frames]")]
    assert len(explorers) == teaches
    assert all(f"{word}." in text for text in explorers for word in ("Predict", "Try", "Notice"))
    checks = page.select(".self-check")
    assert len(checks) >= (20 if week == WEEKS[14] else 10 if teaches else 8)
    assert all(len(check.select("details.hint, details.solution")) == 2 for check in checks)
    assert len(page.select(".self-check .choices")) >= 3
    assert "ungraded" in page.select_one(".notice").get_text()
    sections = ["question", "summary", "self-checks", "reading", "ahead"]
    sections += ["vocabulary", "failure", "mistake", "formulas"] if teaches else []
    assert [name for name in sections if not page.select(f"section#{name}")] == []


def test_the_schedule_comes_from_the_weeks(built):
    rows = [
        [cell.text.partition("Handout")[0].strip() for cell in row.select("td")]
        for row in built.soup("schedule").table.select("tbody tr")
    ]
    assert [title.partition(":")[0] for title, _ in rows] == [f"Week {i}" for i in range(1, 16)]
    assert all(question.endswith("?") for _, question in rows)


def test_the_formula_sheets_contents_lead_to_its_topics(built):
    page = built.soup("reference/sheet")
    topics = [page.find(id=link["href"][1:]).text.strip() for link in page.select("#TOC li a")]
    assert len(topics) == len(page.select("main h2")) > 5


def test_every_formula_is_used_in_a_week(built):
    formulas = json.loads(built.read("_site/reference/formulas.json"))
    assert [formula["id"] for formula in formulas if not formula["used_in"]] == []


def test_search_snippets_hold_no_tex(built):
    files = (json.loads(built.read(f"_site/{name}.json")) for name in ("search-entries", "search"))
    index = {entry["href"]: entry["text"] for file in files for entry in file}
    assert "L(π) = π^k (1 − π)^(n − k)" in index["reference/binomial-kernel.html"]
    assert not [href for href, text in index.items() if "\\" in text or "{check=" in text]


@pytest.mark.parametrize("name", [*PAGES, "404"])
def test_a_phone_shows_the_text_without_javascript_and_scrolls_only_code(on_a_phone, name):
    found = on_a_phone(name)
    assert len(found.text) > 80
    scrolls = {"code", "number table"} if name == "reference/tables" else {"code"}
    assert [box for box in found.cut_off[360] if box["kind"] not in scrolls] == []


def test_the_start_page_links_to_the_wheel_of_both_packages(built):
    [wheel] = built.site.glob("downloads/*.whl")
    assert built.soup("start").select_one(f"a[href$='downloads/{wheel.name}']")
    assert packages_in(wheel) == {"coursestats", "figures_src"}


def test_the_report_starter_renders_in_a_students_folder(built, installed, tmp_path):
    link = built.soup("weeks/14-project-workshop").select_one("a[href$='.qmd']")
    starter = built.site / "weeks" / link["href"]
    (tmp_path / starter.name).write_bytes(starter.read_bytes())
    command = [toolchain.program("quarto"), "render", starter.name, "--no-execute-daemon"]
    subprocess.run(command, cwd=tmp_path, env=installed, check=True)
    report = (tmp_path / starter.name).with_suffix(".html").read_text(encoding="utf-8")
    assert "<img" in report
    assert "{python}" not in report


def test_the_sidebar_lists_topics_in_the_order_in_which_they_can_be_read(built):
    links = built.soup("index").select("#quarto-sidebar a[href*='topics/']")
    assert [link["href"].rpartition("/")[2].removesuffix(".html") for link in links] == [
        *("working-with-data", "regression", "tables-of-counts", "several-groups")
    ]


def test_the_start_pages_example_of_a_definition_has_one(built):
    assert built.soup("start").select(".term > a[href$='#parameter'] + .term-tip")
