"""A course on disk for a test to edit, build and read."""

import copy
import functools
import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from coursetools.check import check
from coursetools.fix import rewrite_until_right
from coursetools.paths import source_files
from coursetools.project import Project
from coursetools.store import Store

ROOT = Path(__file__).resolve().parent.parent
UNSEEN = (
    ".katex-html, annotation, nav, .cite, .term-tip, .answers, .visually-hidden, div.sourceCode"
)


def needs(found, what):
    """Skip on a reader's machine; in CI, a missing tool is a failure."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
    return found


def pdf_pages(path):
    import pypdfium2

    return [
        page.get_textpage().get_text_range().replace("\r", "").replace("\ufffe", "-")
        for page in pypdfium2.PdfDocument(path)
    ]


def pdf_links(path):
    import pdfplumber

    with pdfplumber.open(path) as pdf:
        return {link["uri"] for link in pdf.hyperlinks}


def without_drawn_maths(html):
    """KaTeX's spans are most of a page, and slow to parse. Each formula keeps its MathML."""
    first, *parts = html.split('<span class="katex-html" aria-hidden="true">')
    kept = [first]
    for part in parts:
        depth = 1
        for tag in re.finditer("<span|</span>", part):
            if not (depth := depth + (1 if tag[0] == "<span" else -1)):
                break
        assert depth == 0
        kept.append(part[tag.end() :])
    return "".join(kept)


class Course:
    cache = None  # a folder in which `check` keeps its work, as a build does
    drawn_maths = True  # whether `soup` has it

    def __init__(self, root, *originals):
        """The course at `root`, with the sources of these others copied into it."""
        self.root, self.site = root, root / "_site"
        for original in originals:
            paths = list(source_files(original))
            ignore_files = {Path(path).with_name(".gitignore") for path in paths}
            for path in [*paths, *ignore_files, ".git/info/exclude"]:
                if (original / path).is_file():
                    (root / path).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(original / path, root / path)

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(textwrap.dedent(text), encoding="utf-8")

    def read(self, path):
        return (self.root / path).read_text(encoding="utf-8")

    @functools.cache  # noqa: B019 - the pages of one build
    def soup(self, page):
        html = self.read(f"_site/{page}.html")
        return BeautifulSoup(html if self.drawn_maths else without_drawn_maths(html), "html.parser")

    @functools.cache  # noqa: B019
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

    def edit_code(self, old, new):
        """In whichever module of coursestats has it."""
        modules = self.root.glob("coursestats/**/*.py")
        [file] = [file for file in modules if old in file.read_text(encoding="utf-8")]
        self.edit(file, old, new)

    def faults(self, *pages):
        return check(Project(self.root, Store(self.cache)), pages).faults

    def check(self, *pages):
        return [str(fault) for fault in self.faults(*pages)]

    def fix(self, *pages):
        """What was rewritten, and a report on what is left."""
        return rewrite_until_right(self.root, lambda: check(Project(self.root), pages))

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


def copy_cache(store, to):
    """Another worker may be writing to it, under a short name that will soon be gone."""
    unfinished = shutil.ignore_patterns("?" * 32)
    shutil.copytree(store.folder, to.folder, ignore=unfinished, dirs_exist_ok=True)
