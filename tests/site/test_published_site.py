"""The real course's web pages, as files."""

import re

import pytest
from lessons import PAGES, WEEKS


@pytest.mark.parametrize("page", PAGES)
def test_no_source_syntax_or_local_path_is_published(built, page):
    html = built.read(f"_site/{page}.html")
    assert not re.search(r"\\q\{|\{\{<|:::|# given|\?@|quarto-unresolved|/tmp/|site-packages", html)
    assert not re.search(r"\\[a-z]{2,}|\$[A-Za-z]", built.visible_text(page))


@pytest.mark.parametrize("week", WEEKS)
def test_a_week_offers_its_handout_and_notebook(built, week):
    page = built.soup(week.removesuffix(".qmd"))
    stem = week.partition("/")[2].removesuffix(".qmd")
    files = [link["href"].rpartition("/")[2] for link in page.select(".downloads a")]
    assert files == [f"{stem}.pdf", f"{stem}.ipynb"]
