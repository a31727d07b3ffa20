"""The midterm and the final that we ship can be drawn, and are fit to print."""

import re

import pdfplumber
import pytest
import verapdf
from pdf_layout import overprinted
from support import ROOT, Course, needs, pdf_pages

from coursetools.assess import command
from coursetools.workfolder import cache

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("exams")]
EXAMS = {"midterm": (50, 7), "final": (100, 13)}  # its points, and its last week


@pytest.fixture(scope="module")
def exams(checked, tmp_path_factory):
    """Each one's folder and notes. The check has left the public variants in the course's cache."""
    root = Course(tmp_path_factory.mktemp("exams"), ROOT).root
    options, made = command.Options(forms=1, variants=3), {}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(command, "cache", lambda _: cache(ROOT))
        patch.setattr(command, "read_seed", lambda _: ("the same in each run", False))
        for name in EXAMS:
            _, notes = command.assess(root, [str(root / f"assessments/{name}.yml")], options)
            made[name] = root / "_private/assessments" / name, notes
    return made


@pytest.mark.parametrize("name", EXAMS)
def test_an_exam_covers_its_weeks_and_lists_its_answers_on_one_page(exams, name):
    (folder, notes), (points, last) = exams[name], EXAMS[name]
    form, (listed, *worked) = (pdf_pages(folder / f"{kind}-A.pdf") for kind in ("form", "key"))
    assert notes == []
    assert sum(map(int, re.findall(r"Problem \d+ (\d+) points", "".join(form)))) == points
    assert {int(week) for week in re.findall(r"(\d\d)-[a-z-]+/", "".join(worked))} == {
        *range(1, last + 1)
    }
    assert ("Known mistakes" in listed, worked[0][:3]) == (True, "1. ")
    assert all(re.search(r"Problem \d", page) for page in form)


@pytest.mark.parametrize("name", EXAMS)
def test_nothing_overprints_or_leaves_the_page(exams, name):
    for file in exams[name][0].glob("*.pdf"):
        with pdfplumber.open(file) as pdf:
            for page in pdf.pages:
                letters = [char for char in page.chars if char["text"].strip()]
                outside = [c for c in letters if not 60 < c["x0"] <= c["x1"] < page.width - 60]
                assert [*overprinted(page), *outside] == [], (file.name, page.page_number)


def test_forms_and_keys_pass_verapdf_as_pdf_ua_1(exams):
    needs(verapdf.STAMP.exists(), "veraPDF: run .venv/bin/python tests/verapdf.py")
    assert verapdf.failures([f for folder, _ in exams.values() for f in folder.glob("*.pdf")]) == ""
