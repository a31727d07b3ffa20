"""Small courses for tests to write pages in."""

import copy
import functools
import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest
from bs4 import BeautifulSoup

from coursetools.check import check
from coursetools.numbers.rules import NumberCheck
from coursetools.project import Project, source_files
from coursetools.reading.page import read_page
from coursetools.source import Source

ROOT = Path(__file__).resolve().parent.parent
UNSEEN = (
    ".katex-html, annotation, nav, .cite, .term-tip, .answers, .visually-hidden, div.sourceCode"
)
WEEK_5 = "weeks/05-likelihood.qmd"

# The tests' own data, so that they hold when an instructor changes the course's examples.
PRELUDE = """\
---
title: A page
---

```{python}
#| include: false
from coursestats import BinomialSample, binomial_probability, compare, rank
pilot = BinomialSample(k=2, n=1 + 2 + 2)
k, n, L = pilot.k, pilot.n, pilot.kernel
```

"""
FIRST_LINE = PRELUDE.count("\n") + 1


def hidden(code):
    return f"```{{python}}\n#| include: false\n{code}\n```\n\n"


def number_faults(body):
    """(line within the body, message) for each fault that the three rules find."""
    page = read_page(ROOT, Source("page.qmd", PRELUDE + body))
    faults = NumberCheck(weeks=15).faults(page.items)
    return [(fault.line - FIRST_LINE + 1, fault.message) for fault in faults]


def needs(found, what):
    """Skip on a reader's machine; in CI, a missing tool is a failure."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
    return found


def pdf_pages(path):
    pages = pypdfium2.PdfDocument(path)
    return [
        page.get_textpage().get_text_range().replace("\r", "").replace("\ufffe", "-")
        for page in pages
    ]


def pdf_links(path):
    with pdfplumber.open(path) as pdf:
        return {link["uri"] for link in pdf.hyperlinks}


class Course:
    """A copy of the course; unless `whole`, with just the machinery and two tiny catalogues."""

    def __init__(self, root, whole=False):
        self.root, self.site = root, root / "_site"
        machinery = (
            "coursestats/",
            "figures_src/",
            "weeks/_",
            "glossary/_",
            "reference/_",
            "_",
            "references",
            "CITATION",
        )
        for path in source_files(ROOT):
            if whole or path.startswith(machinery):
                (root / path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(ROOT / path, root / path)
        if not whole:
            shutil.copytree(ROOT / "tool-tests/small-course", root, dirs_exist_ok=True)

    @classmethod
    def at(cls, root):
        """A course that is already there."""
        course = cls.__new__(cls)
        course.root, course.site = root, root / "_site"
        return course

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(textwrap.dedent(text), encoding="utf-8")

    def read(self, path):
        return (self.root / path).read_text(encoding="utf-8")

    @functools.cache  # noqa: B019 - the pages of one build
    def soup(self, page):
        return BeautifulSoup(self.read(f"_site/{page}.html"), "html.parser")

    def visible_text(self, page):
        main = copy.copy(self.soup(page).main)
        for unseen in main.select(UNSEEN):
            unseen.extract()
        return main.get_text(" ")

    def edit(self, path, old, new):
        """Replace the first `old`, and return its line."""
        text = self.read(path)
        assert old in text
        (self.root / path).write_text(text.replace(old, new, 1), encoding="utf-8")
        return text[: text.index(old)].count("\n") + 1

    def check(self, *pages):
        return [str(fault) for fault in check(Project(self.root), pages).faults]

    def page_faults(self, body):
        """(line within the body, message) for each fault that `check` finds on a page."""
        self.write("page.qmd", PRELUDE + body)
        faults = check(Project(self.root), ["page.qmd"]).faults
        return [(fault.line - FIRST_LINE + 1, fault.message) for fault in faults]

    def command(self, *arguments):
        return [sys.executable, "-m", "coursetools", "--project", str(self.root), *arguments]

    def run(self, *arguments):
        return subprocess.run(
            self.command(*arguments), cwd=self.root, capture_output=True, encoding="utf-8"
        )

    def build(self, *pages):
        done = self.run("build", *pages)
        assert done.returncode == 0, done.stdout + done.stderr
        return done
