"""The home page, the schedule and the syllabus of a dated term."""

from datetime import UTC, date, datetime

import pypdfium2
import pytest
from pdf_layout import layout_faults
from small import SmallCourse
from support import ROOT, pdf_pages

from coursetools.project import Project
from coursetools.render.build import build

MARKUP = '<b>A</b> *b* @fig-c #d $e {{< meta f >}} // "g" \\ week 2'
TERM = f"""\
start: 2027-01-11
meets: [Mon, Wed]
release: by-date
due:
  Jan 15: '{MARKUP}'
exams:
  Feb 17: Final exam 🎉
weeks:
  - [3, not-yet]
  - break: Reading week
  - 2
"""


@pytest.fixture(scope="module")
def dated(once, shared_folder, plain):
    def make():
        course = SmallCourse(shared_folder / "dated").after(plain).without_look_up()
        course.write("term.yml", TERM)
        for path, title in [("02-later", "Week 2: Later"), ("03-sooner", "Week 3: Sooner")]:
            front = f"title: '{title}'\nquestion: Why {path[3:]}?"
            course.write(f"weeks/{path}.qmd", f"---\n{front}\n---\n\nWords.\n")
        for page in ("schedule.qmd", "syllabus.qmd"):
            course.write(page, (ROOT / page).read_text(encoding="utf-8"))
        course.edit("syllabus.qmd", "[start page](start.qmd)", "start page")
        course.edit("syllabus.qmd", "how much. -->", "how much. -->\nHomework is 30%.")
        course.edit("_quarto.yml", "# site-url", "site-url")
        course.edit("_quarto.yml", "us-letter", "a4")
        build(Project(course.root, today=date(2027, 1, 12)))
        return course

    return once("the build of a dated term", make)


def test_the_schedule(dated):
    page = dated.soup("schedule")
    [table] = page.select("main table")
    rows = [[" ".join(c.get_text(" ").split()) for c in r("td")] for r in table.select("tbody tr")]
    assert rows == [
        ["1", "Mon 11 Jan", "Sooner Why sooner? Handout Notebook"],
        ["Wed 13 Jan", "To be announced"],
        ["Fri 15 Jan", f"Due: {MARKUP}"],
        ["", "18–24 Jan", "Reading week"],
        ["2", "Mon 25 Jan Wed 27 Jan", "Later Opens Mon 25 Jan"],
        ["", "Wed 17 Feb", "Final exam 🎉"],
    ]
    links = [link["href"].removeprefix("./") for link in table("a")]
    assert links == [f"weeks/03-sooner.{kind}" for kind in ("html", "pdf", "ipynb")]
    assert page.select_one("a[href='webcal://example.org/small/schedule.ics']")
    assert (dated.site / "schedule.ics").read_bytes().count(b"BEGIN:VEVENT\r\n") == 6


def test_the_syllabus_shows_only_the_policies_that_are_written(dated):
    headings = ["Goals", "Prerequisites", "Materials", "Grading", "Schedule"]
    assert [h.text for h in dated.soup("syllabus").select("main h2")] == headings
    file = dated.site / "syllabus.pdf"
    pdf = pypdfium2.PdfDocument(file)
    assert [mark.get_title() for mark in pdf.get_toc()] == ["Syllabus", *headings]
    assert round(pdf[0].get_width()) == 595 and pdf.is_tagged()
    text = " ".join(" ".join(pdf_pages(file)).split())
    assert all(words in text for words in ("Homework is 30%.", MARKUP, "Wed 17 Feb Final exam"))
    assert list(layout_faults(file)) == []


def test_a_site_builds_before_its_first_lesson_is_out(course):
    course.without_look_up().write("term.yml", "start: 2027-01-11\nrelease: by-date")
    course.write("weeks/02-later.qmd", "---\ntitle: 'Week 2: Later'\n---\n\nWords.\n")
    course.edit("index.qmd", "{{< weeks >}}", "[Book](downloads/course.pdf)\n\n{{< weeks >}}")
    build(Project(course.root, today=date(2027, 1, 4)))
    assert "No lesson of the term is out yet." in course.visible_text("index")
    assert "Later" not in "".join(pdf_pages(course.site / "downloads/course.pdf"))


def test_a_letter_that_the_syllabus_cannot_print_is_named_at_its_line(course):
    course.write("syllabus.qmd", "---\ntitle: Syllabus\n---\n\n📧 Ask.\n\n{{< schedule >}}\n")
    course.write("term.yml", "weeks:\n  - note: 春 🌸\n")
    [fault] = course.check("syllabus.qmd")
    assert fault.startswith("term.yml:2: the handout's fonts have no 春")


@pytest.fixture
def address(address_of, dated):
    return address_of(dated)


@pytest.mark.parametrize(
    ("day", "begins", "holds"),
    [
        ("2026-12-01", "This week Week 1", "Next 18–24 Jan Reading week"),  # as built
        ("2027-01-17", "This week Week 1", "Sooner"),
        ("2027-01-18", "This week 18–24 Jan Reading week", "Next Week 2 · 25–31 Jan Later"),
        ("2027-02-03", "Nothing is planned", "Final exam"),
        ("2027-06-01", "The term has ended.", ""),
    ],
)
def test_the_home_page_follows_the_readers_date(dated, visit, day, begins, holds):
    page = visit("schedule.html", 360, timezone_id="Pacific/Honolulu")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    late = datetime.fromisoformat(f"{day}T23:00-10:00")  # the next day, in UTC
    page.clock.set_fixed_time(late.astimezone(UTC))
    page.goto(page.url.replace("schedule", "index"))
    text = " ".join(page.locator(".panel-of-week:visible").inner_text().split())
    assert text.startswith(begins) and holds in text


def test_without_a_script_the_home_page_says_how_old_it_is(visit):
    text = visit("index.html", java_script_enabled=False).inner_text(".this-week")
    assert "Week 1 · 11–17 Jan" in text and "when this page was made" in text
    assert "ended" not in text
