"""The real course's web pages, as files."""

import re

import pytest
from lessons import KITS, LABS, LESSONS, PAGES, PROJECT

from coursetools.paths import output


@pytest.mark.xdist_group("check")  # so the build starts as soon as the check is done
def test_each_published_page_is_built_and_no_draft(built):
    pages = [*PROJECT.published, *PROJECT.drafts]
    assert [page for page in pages if (built.site / output(page)).exists()] == PROJECT.published


@pytest.mark.parametrize("page", PAGES)
def test_no_source_syntax_or_local_path_is_published(built, page):
    html = built.read(f"_site/{page}.html")
    assert not re.search(
        r"\\q\{|\{\{<|:::|# given|data-prints|\?@|quarto-unresolved|/tmp/|site-packages", html
    )
    assert not re.search(r"\\[a-z]{2,}|\$[A-Za-z]", built.visible_text(page))


@pytest.mark.parametrize("week", LESSONS)
def test_a_week_offers_its_handout_and_notebook(built, week):
    page = built.soup(week.removesuffix(".qmd"))
    stem = week.partition("/")[2].removesuffix(".qmd")
    files = [link["href"].rpartition("/")[2] for link in page.select(".downloads a")]
    lab = [f"{stem}.html"] if f"labs/{stem}.qmd" in LABS else []
    kit = [f"{stem}.html", f"{stem}.pdf"] if f"slides/{stem}.qmd" in KITS else []
    kit += [f"{stem}.pdf"] if kit and (built.site / f"worksheets/{stem}.pdf").exists() else []
    practice = [f"{stem}.html"] if week in map(PROJECT.lesson_of, PROJECT.published_banks) else []
    assert files == [f"{stem}.pdf", f"{stem}.ipynb", *lab, *kit, *practice]
