"""Our kits meet the manual's standard, and follow the data."""

import re
from dataclasses import replace

import pytest
from kit_standard import shortfalls
from lessons import KITS, PROJECT
from support import ROOT

from coursetools.check import check
from coursetools.kits.model import Part
from coursetools.kits.reading import read_kit
from coursetools.project import Project
from coursetools.render.build import site_of
from coursetools.scaffold import new_week

MODEL = "slides/05-likelihood.qmd"


@pytest.fixture(scope="module")
def site(checked):
    return site_of(PROJECT, checked)


@pytest.mark.xdist_group("check")
@pytest.mark.parametrize("path", KITS)
def test_a_kit_meets_the_standard(path, site, checked):
    kit = read_kit(site, path)
    assert shortfalls(kit) == []
    assert [str(note) for note in checked.notices if note.path == path] == []
    has_explorer = any(figure.frames for figure in kit.public().figures.values())
    assert has_explorer or not checked.pages[PROJECT.lesson_of(path)].explorers


@pytest.mark.xdist_group("check")
def test_every_lesson_has_a_kit_with_nothing_unverified(checked):
    assert sorted(map(PROJECT.lesson_of, KITS)) == sorted(PROJECT.lessons)
    assert [str(note) for note in checked.tally.left() if note.path in KITS] == []


@pytest.mark.xdist_group("check")
def test_a_part_without_its_votes_falls_short(site):
    kit = read_kit(site, MODEL)
    first = Part([slide for slide in kit.parts[0].slides if slide.kind != "vote"])
    found = shortfalls(replace(kit, parts=[first, kit.parts[1]]))
    assert "needs two votes in the 50 minutes of part 1" in found
    assert "needs 50 and 75 minutes in part 1" in found


@pytest.mark.slow
def test_a_change_in_the_pilot_lists_the_slides_that_are_now_wrong(whole_course):
    whole_course.edit("coursestats/data/mac_pilot.csv", "1,0", "1,1")
    lines = whole_course.read(MODEL).split("\n")
    faults = [fault for fault in whole_course.faults(MODEL) if fault.path == MODEL]
    headlines = {
        next(line for line in reversed(lines[: fault.line]) if re.match("##? ", line))
        .partition(" {")[0]
        .strip("# ")
        for fault in faults
    }
    assert headlines >= {
        "A tiny pilot leaves the proportion unknown",
        "Each answer gives the kernel one factor",
        "The kernel peaks at the sample proportion",
        "Read the curve",
    }
    assert headlines.isdisjoint({"Which bag is it?", "Are boys and girls equally common?"})


@pytest.mark.slow
def test_the_manuals_kit_passes_the_checks(whole_course):
    manual = (ROOT / "docs/kits.md").read_text(encoding="utf-8")
    whole_course.write("slides/mine.qmd", re.search(r"(?s)````markdown\n(.*?)````", manual)[1])
    assert whole_course.check("slides/mine.qmd") == []


@pytest.mark.slow
def test_a_new_weeks_kit_passes_the_checks(whole_course):
    kit, _ = new_week(Project(whole_course.root), "Mine", None)
    whole_course.edit(kit, "draft: true", "draft: false")
    report = check(Project(whole_course.root), [kit])
    assert report.faults + report.notices == []
