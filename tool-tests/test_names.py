"""A render is told only of the files that it names, so a name must never be missed."""

import html
import json
from datetime import date
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursetools.outputs.handout import Handouts
from coursetools.outputs.page import Pages
from coursetools.project import Project
from coursetools.render.build import checked, site_of
from coursetools.render.names import named, names_in, narrowed
from coursetools.render.shared import Shared
from coursetools.store import Store, digest

STEMS = st.text("aZ09.-_ &'é日%(", min_size=1, max_size=8)


@given(
    STEMS,
    st.sampled_from([".png", ".pdf"]),
    st.sampled_from([str, quote, html.escape, json.dumps, str.swapcase]),
)
def test_a_name_is_found_however_it_is_escaped(stem, suffix, escaped):
    path = f"my photos/x{stem}{suffix}"
    assert named([path], names_in(f"See ![it](../{escaped(path)}).")) == [path]


def test_a_lesson_is_named_by_any_of_its_files_and_not_by_a_word():
    data = {
        "drafts": ["topics/regression.qmd", "weeks/07-later.qmd"],
        "downloads": ["labs/07-later.ipynb", "downloads/notes.pdf"],
        "practice": {"weeks/07-later.qmd": "a", "topics/regression.qmd": "b"},
    }
    assert narrowed(data, names_in("On regression. See [more](07-later.html#top)")) == {
        "drafts": ["weeks/07-later.qmd"],
        "downloads": ["labs/07-later.ipynb"],
        "practice": {"weeks/07-later.qmd": "a"},
    }


@pytest.mark.parametrize(
    ("path", "text", "reaches_all"),
    [
        ("plans/quarter.yml", "weeks: []", False),
        ("downloads/notes.txt", "", False),
        ("photos/1.png", "", False),
        ("photos/other.png", "", False),
        ("photos/logo.png", "new", True),  # the settings name the drawing that names it
        ("_extensions/mine/icon.png", "", True),
        ("mine.scss", "", True),
    ],
)
def test_which_files_reach_every_render(course, path, text, reaches_all):
    def key():
        return Shared(Project(course.root), "html", {}).key

    course.edit("_quarto.yml", "website:", "website:\n  favicon: drawing.svg")
    course.write("drawing.svg", '<svg><image href="photos/logo.png"/></svg>')
    course.write("photos/logo.png", "old")
    before = key()
    course.write(path, text)
    assert (key() != before) == reaches_all


def test_an_authors_filter_is_given_every_file(course):
    course.write("photos/other.png", "")
    course.write("mine.lua", "return {}")
    assert "photos/other.png" in Shared(Project(course.root), "html", {}).files


@pytest.mark.parametrize(
    ("order", "day", "outdated"),
    [
        ("02-a, 03-b, 04-c, 05-d", 23, {"03-b", "05-d"}),  # which is out, and now linked to
        ("02-a, 03-b, 05-d, 04-c", 16, {"03-b", "04-c", "05-d"}),
        ("03-b, 02-a, 04-c, 05-d", 16, {"02-a", "03-b"}),
    ],
)
def test_a_release_or_another_term_outdates_only_the_lessons_that_show_it(
    course, order, day, outdated
):
    def keys(order, day):
        term = f"start: 2090-01-02\nmeets: [Mon]\nrelease: by-date\nweeks: [{order}]"
        course.write("term.yml", term)
        project = Project(course.root, Store(course.cache), today=date(2090, 1, day))
        site = site_of(project, checked(project))
        return {
            address: digest(kind.inputs(site, address))
            for kind in (Pages(), Handouts())
            for address in kind.addresses(project)
            if address.startswith("weeks/")
        }

    for name, text in {"02-a": "A.", "03-b": "[On](05-d.qmd).", "04-c": "C.", "05-d": "D."}.items():
        course.write(f"weeks/{name}.qmd", f'---\ntitle: "Week {name[1]}: Title"\n---\n\n{text}\n')
    before, after = keys("02-a, 03-b, 04-c, 05-d", 16), keys(order, day)
    assert {at for at in {*before, *after} if before.get(at) != after.get(at)} == {
        f"weeks/{name}.{suffix}" for name in outdated for suffix in ("html", "pdf")
    }
