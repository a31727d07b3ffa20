"""Where things are in a course, and what a path says of its file."""

import os
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from coursetools.manifest import PINNED

TOOL = Path(__file__).parent
SETTINGS = "_quarto.yml"
THEME = "theme.yml"
BIBLIOGRAPHY = "references.bib"
GLOSSARY_PAGE = "glossary/index.qmd"
REFERENCE_PAGE = "reference/index.qmd"
LEDGER = "reference/published.json"
VERBATIM = "downloads/"  # a .qmd here is a file for students, not a page
SHEET_PAGE = "reference/sheet.qmd"
TABLES_PAGE = "reference/tables.qmd"
LOOK_UP_PAGES = (GLOSSARY_PAGE, REFERENCE_PAGE, SHEET_PAGE, TABLES_PAGE)
PACKAGED = ("coursestats/", "figures_src/")  # what the students' wheel is drawn from
PRACTICE = "practice/"
MIXED = "index"  # the practice page that is no one lesson's
SITE = "_site"
PRIVATE = "_private"
# Besides those that `project: render` adds.
PAGES = ["/*.qmd", "/weeks/*.qmd", "/topics/*.qmd", "/glossary/*.qmd", "/reference/*.qmd"]

_NOT_SOURCES = {
    SITE,
    PRIVATE,
    PINNED,
    "_freeze",
    "site_libs",
    "docs",
    "tests",
    "tool-tests",
    "benchmarks",
    "dist",
    "coursetools",
}
_WEEK = re.compile(r"weeks/(\d+)-[^/]+\.qmd")


def week_number(path: str) -> int | None:
    match = _WEEK.fullmatch(path)
    return int(match[1]) if match else None


def is_topic(path: str) -> bool:
    return bool(re.fullmatch(r"topics/[^/]+\.qmd", path))


def is_lesson(path: str) -> bool:
    """A week or a further topic. It gets a handout, a notebook and a chapter of the book."""
    return week_number(path) is not None or is_topic(path)


def lesson_name(path: str) -> str:
    """Such as 05-likelihood or regression."""
    return PurePosixPath(path).stem


def could_be_page(path: str) -> bool:
    return path.endswith(".qmd") and not (path.startswith(VERBATIM) or "/_" in f"/{path}")


def output(path: str, suffix: str = ".html") -> str:
    """The address of what a page is made into."""
    return path.removesuffix(".qmd") + suffix


def source_of(address: str) -> str:
    return address.rpartition(".")[0] + ".qmd"


def source_files(root: Path) -> Iterator[str]:
    """Every file that a render can depend on."""
    site = (root / SITE).resolve()  # it may be a link to another folder of the course
    for parent, folders, files in os.walk(root):
        here = Path(parent)
        folders[:] = sorted(
            name
            for name in folders
            if not (name.startswith(".") or name.endswith("_files") or name == "__pycache__")
            and not (here == root and name in _NOT_SOURCES)
            and not (here / name / "pyvenv.cfg").exists()
            and (here / name).resolve() != site
        )
        names = set(files)
        for name in sorted(files):
            editors = name.startswith((".", "#")) or name.endswith("~")
            page = re.sub(r"\.(typ|quarto_ipynb\w*)$", ".qmd", name)
            quartos = page != name and page in names
            if not (editors or quartos):
                yield (here / name).relative_to(root).as_posix()
