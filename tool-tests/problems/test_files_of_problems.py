"""Which files hold problems, and which of those are published."""

import pytest
from small_problems import BANK, PATH, with_bank

from coursetools.assess.lessons import lessons_named
from coursetools.check import check
from coursetools.problems.listing import lessonless_notes
from coursetools.project import Project

OWN = BANK.replace("goals:", "lesson: 02-shares\ngoals:").replace("#share ", "#mine ")


def test_only_what_is_meant_for_readers_is_published(course):
    with_bank(course)
    course.write("problems/mine.qmd", OWN)
    course.write("problems/ignored.qmd", OWN)
    course.write("problems/draft.qmd", OWN.replace("goals:", "draft: true\ngoals:"))
    course.write("problems/01-not-yet.qmd", BANK)
    course.write("problems/old-sheet.qmd", "---\ntitle: Problems\n---\n")
    course.write("_private/problems/exam.qmd", OWN)
    course.write(".gitignore", "ignored.qmd\n")
    course.edit("_quarto.yml", "render: [", "render: ['**/*.qmd', ")
    project = Project(course.root)
    assert project.published_banks == [PATH, "problems/mine.qmd"]
    assert project.private_banks == ["problems/ignored.qmd", "_private/problems/exam.qmd"]
    assert [p for p in project.published if "problems/" in p] == ["problems/old-sheet.qmd"]


@pytest.mark.parametrize(
    "name", ["2", "02", "Week 2", "shares", "2-Shares", "02-shares.qmd", "weeks/02-shares.html"]
)
def test_a_lesson_is_named_as_it_is_for_assess(course, name):
    with_bank(course)
    course.write("problems/mine.qmd", OWN.replace("lesson: 02-shares", f"lesson: {name}"))
    project = Project(course.root)
    found = [project.lesson_of("problems/mine.qmd"), *lessons_named(project, name)]
    assert found == ["weeks/02-shares.qmd"] * 2
    assert list(lessonless_notes(project)) == []


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("shares", "ambiguous; write weeks/02-shares.qmd or weeks/03-shares.qmd"),
        ("9", "there is no lesson 9; name one, like `lesson: 0"),
        ("problems/mine.qmd", "there is no lesson mine"),
    ],
)
def test_a_name_that_fits_no_one_lesson_is_explained(course, name, says):
    with_bank(course)
    course.write("weeks/03-shares.qmd", "---\ntitle: More\n---\n")
    course.write("problems/mine.qmd", OWN.replace("lesson: 02-shares", f"lesson: {name}"))
    [note] = lessonless_notes(Project(course.root))
    [fault] = course.faults("problems/mine.qmd")
    assert says in note.message
    assert says in fault.message


def test_a_private_file_is_checked_when_it_is_named(course):
    with_bank(course)
    course.write("_private/problems/exam.qmd", OWN.replace("1 - (n - k) / n", "k / n / 2"))
    done = course.call("check", "_private/problems/exam.qmd")
    assert "_private/problems/exam.qmd:26: with seed 1: the key is" in done.stdout


def test_an_id_is_used_once_in_a_lesson(course):
    with_bank(course)
    course.write("problems/mine.qmd", OWN.replace("#mine ", "#share "))
    [fault] = course.check(PATH, "problems/mine.qmd")
    assert fault == f"problems/mine.qmd:12: {PATH} has a problem with this id; rename one"


def test_a_lesson_that_was_cut_or_removed_stops_nothing(course):
    with_bank(course)
    course.edit("weeks/02-shares.qmd", "{#estimating}", "{#other}")
    course.write("problems/13-removed.qmd", BANK)
    report = check(Project(course.root))
    assert report.faults == []
    assert [(note.path, note.line) for note in report.notices] == [
        (PATH, 11),
        ("problems/13-removed.qmd", 1),
    ]
    assert [drawn.problem.name for drawn in report.problems] == ["02-shares/share"]


def test_a_change_in_the_computation_is_seen_through_the_cache(course):
    with_bank(course)
    assert course.check(PATH) == []
    course.edit_code("return self.k / self.n", "return self.k / (self.n + 1)")
    assert "second route gives" in course.check(PATH)[0]


def test_maths_that_paper_cannot_set_is_a_fault(course):
    line = with_bank(course, ("Divide.", r"Use ${k \over n}$."))
    assert [(fault.line, "raw TeX" in fault.message) for fault in course.faults(PATH)] == [
        (line, True)
    ]
