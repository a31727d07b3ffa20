"""Each plan of plans/, built: every link lands, and every week's label is the plan's."""

import json
import posixpath
import re
import shutil
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup
from support import ROOT, Course, pdf_pages, without_drawn_maths

from coursetools.addresses import formula_pages
from coursetools.lint.order import order_notes
from coursetools.outputs import downloads
from coursetools.paths import output
from coursetools.project import Project
from coursetools.render.build import site_of, some_pages
from coursetools.workfolder import cache

# Each week's lessons, by their files' numbers or names.
PLANS = {
    "fifteen-weeks": "01 02 03 04 05 06 07 08 09 10 11 12 13 14 15",
    "ten-week-quarter": "01 02+03 07 08 09 10+11 05 06 12 13",
    "simulation-first": "01 11 02 03 10 07 08 09 04 05 06 12 13 14 15",
    "applied": "01 working-with-data 02 03 07 10 08 11 09 tables-of-counts several-groups "
    "regression 05 12 14",
}
ON_PAPER = {"ten-week-quarter": ["weeks/10-bootstrap.pdf", "weeks/10-bootstrap.ipynb"]}
LESSON = re.compile(r"(?:weeks|labs)/(\d\d)-[\w-]+\.\w+|(?:topics|labs)/([\w-]+)\.\w+")
WEEK = re.compile(r"(?i)\bweek\s(\d+)")


def lesson_at(address):
    return (found := LESSON.fullmatch(address)) and (found[1] or found[2])


def test_every_plan_is_tested():
    assert {file.stem for file in ROOT.glob("plans/*")} == PLANS.keys()


@pytest.mark.parametrize("plan", PLANS)
def test_a_plan_meets_every_lessons_needs(plan, tmp_path):
    course = Course(tmp_path, ROOT)
    shutil.copyfile(ROOT / f"plans/{plan}.yml", tmp_path / "term.yml")
    project = Project(course.root, cache(ROOT))
    assert list(map(str, order_notes(project, project.published))) == []


@pytest.mark.parametrize("plan", PLANS)
def test_every_link_lands_and_every_label_is_the_plans(plan, checked, built, tmp_path):
    """The pages' code has run once, for `checked`. A term changes none of its results, and
    a page that reads the same as in `built`, or under another plan, is not rendered again."""
    course = Course(tmp_path, ROOT)
    shutil.copyfile(ROOT / f"plans/{plan}.yml", tmp_path / "term.yml")
    project = Project(course.root, cache(built.root))
    wanted = {*map(output, project.published), *ON_PAPER.get(plan, [])}
    wanted |= set(formula_pages(project).values())
    files = some_pages(site_of(project, checked), wanted)
    weeks = {n: w for w, names in enumerate(PLANS[plan].split(), 1) for n in names.split("+")}

    html = {a: without_drawn_maths(files[a].decode()) for a in wanted if a.endswith(".html")}
    pages = {address: BeautifulSoup(text, "html.parser") for address, text in html.items()}
    ids = {address: {tag["id"] for tag in page(id=True)} for address, page in pages.items()}
    offered, wrong, labelled = {*files, *downloads(project), *project.practice.values()}, [], 0
    for address, page in pages.items():
        for link in page("a", href=True):
            if (url := urlsplit(link["href"])).scheme:
                continue
            to = posixpath.join(posixpath.dirname(address), unquote(url.path))
            to = posixpath.normpath(to).lstrip("/") if url.path else address
            to = "index.html" if to == "." else to
            if to not in offered or (url.fragment and unquote(url.fragment) not in ids[to]):
                wrong.append((address, link["href"]))
            for number in WEEK.findall(link.text) if url.path and lesson_at(to) else ():
                labelled += 1
                if int(number) != weeks.get(lesson_at(to)):
                    wrong.append((address, link.text, link["href"]))
        if address.startswith("slides/"):
            week = weeks.get(lesson_at(address.replace("slides/", "labs/")))
            assert WEEK.findall(page.select_one(".place").text) == ([str(week)] if week else [])
        if name := lesson_at(address):
            wrong += [(address, words) for words in unlinked(page, address, weeks)]
        if name and not address.startswith("labs/"):
            for title in (page.title, page.h1):
                assert WEEK.findall(title.text) == ([str(weeks[name])] if name in weeks else [])
    assert wrong == []
    assert labelled > 500

    sidebar = pages["index.html"].select("#quarto-sidebar a[href]")
    listed = [
        lesson_at(a["href"].removeprefix("./")) for a in sidebar if WEEK.match(a.text.strip())
    ]
    assert listed == list(weeks)
    for address in ON_PAPER.get(plan, []):
        (file := tmp_path / "made").write_bytes(files[address])
        if address.endswith(".pdf"):
            assert all("Week 6: The bootstrap" in text for text in pdf_pages(file))
            text = " ".join(pdf_pages(file))
        else:
            text = " ".join(cell["source"] for cell in json.loads(files[address])["cells"])
            assert text.startswith("# Week 6: The bootstrap")
        on_the_web = pages[output(address.rpartition(".")[0])].main.text
        assert set(WEEK.findall(text)) <= set(WEEK.findall(on_the_web))


def unlinked(page, address, weeks):
    """The labels outside links that no "week N" of the source accounts for."""
    source = (ROOT / address).with_suffix(".qmd").read_text(encoding="utf-8")
    typed = WEEK.findall(re.sub(r"\[[^\[\]]*\]\([^)]*\)", "", source))
    due = {weeks.get(f"{int(number):02}") for number in typed} | {weeks.get(lesson_at(address))}
    words = [text for text in page.main.find_all(string=WEEK) if not text.find_parent("a")]
    words += [image.get("alt", "") for image in page.main.select("img")]
    return [text for text in words if not {*map(int, WEEK.findall(text))} <= due]
