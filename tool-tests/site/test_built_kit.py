"""A kit's decks, in the site and in a browser."""

import re
from base64 import b64decode

import pytest
from decks import layout_problems, open_deck, violations
from playwright.sync_api import expect
from small import SmallCourse
from small_kit import put_before, with_kit
from support import pdf_pages

from coursetools.render.files import read_files

DECK, PRIVATE = "_site/slides/02-waits.html", "_private/slides/02-waits-with-notes.html"


@pytest.fixture(scope="module")
def taught(once, shared_folder, plain):
    def build():
        course = with_kit(SmallCourse(shared_folder / "kit's café").without_look_up())
        lines = f"- {'Words ' * 10}Words\n" * 8  # they wrap at 4:3, and fit the PDF's 16:9
        put_before(course, "# Class sheet", "## Too full {#full}\n\n" + lines)
        course.write("downloads.qmd", "---\ntitle: Downloads\n---\n\n{{< downloads >}}\n")
        course.write("schedule.qmd", "---\ntitle: Schedule\n---\n\n{{< schedule >}}\n")
        course.write("term.yml", "weeks:\n  - 02-waits\n")
        course.after(plain).build()
        return course

    return once("the build of a kit", build)


@pytest.fixture
def deck(taught, browser):
    problems = []
    with open_deck(browser, taught.root / DECK, "4:3", problems) as page:
        yield page
    assert problems == []


def secrets(content):
    figures = re.findall(rb"data:image/svg\+xml;base64,([\w+/=]+)", content)
    return set(re.findall(rb"secret[a-z]+", b" ".join([content, *map(b64decode, figures)])))


def test_what_is_the_instructors_stays_out_of_the_site(taught):
    files = read_files(taught.site, "**/*")
    files |= {n: " ".join(pdf_pages(taught.site / n)).encode() for n in files if n[-4:] == ".pdf"}
    assert [name for name, content in files.items() if secrets(content)] == []
    assert {b"secretwords", b"secretaxis", b"secretreason", b"secretpeak"} <= secrets(
        (taught.root / PRIVATE).read_bytes()
    )


@pytest.mark.parametrize("page", ["downloads", "schedule", "weeks/02-waits", "slides/02-waits"])
def test_a_lessons_files_are_saved_under_names_that_tell_them_apart(taught, page):
    links = taught.soup(page).select("a[href$='02-waits.pdf']")
    kinds = ["slides", "class-sheet", *["handout"] * (page != "slides/02-waits")]
    assert {link["download"] for link in links} == {f"02-waits-{kind}.pdf" for kind in kinds}


def test_the_instructor_has_the_plan_and_a_sheet_to_copy(taught):
    private, sheet = read_files(taught.root / "_private", "**/*.pdf"), "worksheets/02-waits.pdf"
    assert "secretanswer" in " ".join(pdf_pages(private["plans/02-waits.pdf"]))
    assert private[sheet] == (taught.site / sheet).read_bytes()


@pytest.mark.parametrize("page", ["weeks/02-waits", "downloads", "schedule"])
def test_the_site_links_to_the_kit(taught, page):
    for address in ("slides/02-waits.html", "slides/02-waits.pdf", "worksheets/02-waits.pdf"):
        assert taught.soup(page).select_one(f"main a[href$='{address}']")
    assert not taught.soup(page).select(".sidebar a[href*='slides/']")


def test_a_clicker_works_the_deck_and_arrows_work_a_slider(deck):
    def press(*keys):
        for key in keys:
            deck.keyboard.press(key)
        return deck.evaluate("Reveal.getCurrentSlide().id")

    assert press("PageDown", "PageDown") == "steps"
    expect(deck.locator(".step.visible")).to_have_count(1)
    assert press("ArrowRight", "Space", "PageDown") == "explore"
    expect(deck.locator("output.readout")).to_have_text("At 0.6.")
    deck.get_by_role("slider").focus()
    assert press("ArrowLeft") == "explore"
    expect(deck.locator("output.readout")).to_have_text("At 0.2.")
    assert press("PageDown") == "vote"
    assert press("PageUp") == "explore"
    expect(deck.locator("output.readout")).to_have_text("At 0.2.")
    for key in ("b", "."):
        deck.get_by_role("slider").focus()
        press(key)
        assert deck.evaluate("Reveal.isPaused()")
        press(key)
        assert not deck.evaluate("Reveal.isPaused()")


def test_a_short_meeting_skips_the_extras_and_keeps_the_numbers(deck):
    deck.get_by_role("link", name="Skip the extra slides").click()
    expect(deck.locator("#more")).to_have_count(0)
    expect(deck.locator("#full footer")).to_have_text("7")


def test_only_the_slide_that_is_too_full_is_reported(deck):
    [problem] = layout_problems(deck)
    assert re.fullmatch(r"slide 7 \(full\): \d+ px too tall", problem)
    deck.add_style_tag(content="#vote li { font-size: 20px } #peak img { width: 300px }")
    assert [p.partition(":")[0] for p in layout_problems(deck)] == [
        *["slide 4 (vote)"] * 2,
        "slide 5 (peak)",
        "slide 7 (full)",
    ]


def test_the_deck_is_accessible(deck):
    assert violations(deck) == []


def test_the_private_deck_ticks_the_answer_and_shows_the_notes(taught, browser):
    with open_deck(browser, taught.root / PRIVATE, "16:9", []) as page:
        page.evaluate("Reveal.slide(3)")
        expect(page.locator(".options .visible")).to_have_count(0)
        page.keyboard.press("PageDown")
        expect(page.locator(".options .visible")).to_have_text("The data")
        with page.expect_popup() as opened:
            page.keyboard.press("s")
        expect(opened.value.locator(".speaker-controls-notes")).to_contain_text("secretreason")
