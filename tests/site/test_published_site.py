"""The real course's web pages, as files."""

import json
import re

import pytest
from lessons import PROJECT, WEEKS

PAGES = [path.removesuffix(".qmd") for path in PROJECT.published]


@pytest.mark.parametrize("page", PAGES)
def test_no_source_syntax_or_local_path_is_published(built, page):
    html = built.read(f"_site/{page}.html")
    assert not re.search(r"\\q\{|\{\{<|:::|# given|\?@|quarto-unresolved|/tmp/|site-packages", html)
    assert not re.search(r"\\[a-z]{2,}|\$[A-Za-z]", built.visible_text(page))


@pytest.mark.parametrize("week", WEEKS)
def test_the_page_has_its_parts(built, week):
    page, teaches = built.soup(week.removesuffix(".qmd")), week in WEEKS[:13]
    stem = week.partition("/")[2].removesuffix(".qmd")
    files = [link["href"].rpartition("/")[2] for link in page.select(".downloads a")]
    assert files == [f"{stem}.pdf", f"{stem}.ipynb"]
    images = page.select("main img")
    assert len(images) >= (5 if teaches else 3)
    assert all(image["src"].endswith(".svg") and len(image["alt"]) > 40 for image in images)
    checks = page.select(".self-check")
    assert len(checks) >= (20 if week == WEEKS[14] else 10 if teaches else 8)
    assert all(len(check.select("details.hint, details.solution")) == 2 for check in checks)
    assert len(page.select(".self-check .choices")) >= 3
    assert "ungraded" in page.select_one(".notice").get_text()
    sections = ["question", "self-checks", "reading", "ahead"]
    sections += ["vocabulary", "failure", "mistake", "formulas"] if teaches else []
    assert [name for name in sections if not page.select(f"section#{name}")] == []


def test_the_schedule_comes_from_the_weeks(built):
    rows = [
        [cell.text for cell in row.select("td")]
        for row in built.soup("schedule").select("tbody tr")
    ]
    assert [title.partition(":")[0] for title, _ in rows] == [f"Week {i}" for i in range(1, 16)]
    assert all(question.endswith("?") for _, question in rows)


def test_every_formula_is_used_in_a_week(built):
    formulas = json.loads(built.read("_site/reference/formulas.json"))
    assert [formula["id"] for formula in formulas if not formula["used_in"]] == []


def test_search_snippets_hold_no_tex(built):
    index = {entry["href"]: entry["text"] for entry in json.loads(built.read("_site/search.json"))}
    assert "L(π) = π^k (1 − π)^(n − k)" in index["reference/index.html#binomial-kernel"]
    assert not [href for href, text in index.items() if "\\" in text]
