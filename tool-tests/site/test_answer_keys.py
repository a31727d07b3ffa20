"""Each box gets its own unrounded key, however the page is rendered."""

import json

import pytest
from bs4 import BeautifulSoup
from support import PRELUDE, hidden

from coursetools.project import Project
from coursetools.render.build import web_pages


def self_check(code, *answers):
    boxes = "\n".join(f"- {answer}" for answer in answers)
    return (
        f"::: self-check\n{hidden(code)}Find it.\n\n::: answers\n{boxes}\n:::\n\n"
        "::: hint\nThink.\n:::\n\n::: solution\nSo.\n:::\n:::\n\n"
    )


BOX = r"The share: \q{0.4}{x}"
PAGE = (
    PRELUDE
    + f"::: hidden\n{self_check('x = k / (n + 1 / n)', BOX)}:::\n\n"
    + self_check("x = k / n", BOX, r"With \q{5}{n} asked: \q{2}{k}", r"Again: \q{40\%}{x}")
    + f"::: {{.content-hidden when-profile=x}}\n{self_check('x = k / (n - 1 / n)', BOX)}:::\n\n"
    + f"::: content-hidden\n{self_check('x = (k + 1 / n) / n', BOX)}:::\n\n"
    + self_check("x = (k + 1) / (n + 2)", BOX)
)


def keys_in(html):
    keys = [
        json.loads(box["data-key"]) for box in BeautifulSoup(html, "html.parser")(class_="answer")
    ]
    return [(key["shown"], pytest.approx(key["value"]), key["whole"]) for key in keys]


@pytest.mark.parametrize("command", [["build"], ["quarto", "render"]], ids=" ".join)
def test_boxes_with_the_same_digits_keep_their_own_keys(course, command):
    course.write("index.qmd", PAGE)
    done = course.run(*command)
    assert done.returncode == 0, done.stdout + done.stderr
    assert keys_in(course.read("_site/index.html")) == [
        ("0.4", 2 / 5, False),
        ("2", 2, True),
        ("40%", 2 / 5, False),
        ("0.4", 2 / 4.8, False),
        ("0.4", 3 / 7, False),
    ]


def test_a_preview_follows_an_edit_to_a_key(course):
    last = {}
    for name, value in [("x", 2 / 5), ("y", 3 / 7)]:
        code = "x, y = k / n, (k + 1) / (n + 2)"
        course.write("index.qmd", PRELUDE + self_check(code, BOX.replace("{x}", f"{{{name}}}")))
        files = web_pages(Project(course.root), ["index.qmd"], last)
        assert keys_in(files["index.html"]) == [("0.4", value, False)]
