"""The navigation that goes in after a render is what Quarto would have drawn on each page."""

import re

import pytest
from bs4 import BeautifulSoup
from small import SmallCourse

from coursetools.paths import output
from coursetools.project import Project
from coursetools.render.build import cache, checked, site_of, some_pages

pytestmark = pytest.mark.xdist_group("navigation")
PAGES = {
    "weeks/02-café & co.qmd": 'title: "Week 2: Bayes\' *rule* for $\\\\pi$, A & B -- `x`"',
    "more/alone.qmd": 'title: "1. [Alone]{.text-danger}"\npage-navigation: false\nlang: fr',
    "weeks/04-wide.qmd": 'title: "Week 4: Wide"\nbread-crumbs: false\npage-layout: full',
    "more/deep/last.qmd": "title: Last\nsidebar: false",
    "404.qmd": "title: Lost",
}


def pages(folder, sidebar, plain):
    course = SmallCourse(folder).after(plain).without_look_up()
    for path, front in PAGES.items():
        course.write(path, f"---\n{front}\n---\n\nWords.\n")
    course.edit("_quarto.yml", "render: []", "render: [/more/]")
    course.edit("_quarto.yml", "# site-url: ", f"sidebar: {sidebar}\n  site-url: ")
    project = Project(course.root, cache(course.root))
    site, wanted = site_of(project, checked(project)), set(map(output, project.published))
    files = some_pages(site, wanted)
    return site.data.navigation.is_ours, {at: files[at].decode() for at in wanted}, files


@pytest.fixture(scope="module")
def drawn(tmp_path_factory, plain):
    """A course that adds to the sidebar leaves it to Quarto, even if it adds nothing."""
    sidebars = "{collapse-level: 1}", "{collapse-level: 1, contents: []}"
    return [pages(tmp_path_factory.mktemp("navigation"), sidebar, plain) for sidebar in sidebars]


def test_each_page_is_as_quarto_draws_it(drawn):
    (is_ours, ours, _), (is_also_ours, quartos, _) = drawn

    def compared(html):
        """Quarto names a link by its Markdown. Our pages get every title's styles and fonts."""
        html = re.sub(r'aria-label=("[^"]*"|\'[^\']*\') (?=class="pagination-link")', "", html)
        return re.sub(r'bootstrap-\w+\.min\.css|<link as="font".*', "", html).split("\n")

    assert is_ours and not is_also_ours
    assert ours.keys() == quartos.keys() >= set(map(output, PAGES))
    for address in ours:
        assert compared(ours[address]) == compared(quartos[address]), address


def test_a_titles_markup_has_its_styles_and_fonts_on_every_page(drawn):
    (_, ours, files), _ = drawn
    home = BeautifulSoup(ours["index.html"], "html.parser")
    assert home.select("#quarto-sidebar .text-danger") and home.select("#quarto-sidebar .katex")
    assert b".text-danger{" in files[home.select_one("#quarto-bootstrap")["href"]]
    assert home.select("link[href*='KaTeX_Math']") and home.select("link[href*='-italic-']")
    following = home.select_one(".nav-page-next a")["aria-label"]
    assert following == "Week 2: Bayes’ rule for π, A & B – x"
