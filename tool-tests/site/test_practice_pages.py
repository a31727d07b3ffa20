"""The practice pages of a small course, as files and in Chromium under a subpath."""

import json
import re
from datetime import date

import pytest
from playwright.sync_api import expect
from small import SmallCourse
from small_bank import HOME, course_with_problems

from coursetools import toolchain
from coursetools.outputs import PracticeData
from coursetools.project import Project
from coursetools.render.build import checked, site_of, some_pages
from coursetools.render.files import write_files
from coursetools.workfolder import cache

pytestmark = pytest.mark.xdist_group("practice")
SUMS = "practice/05-sums.html"
HAS_A_FIGURE = "performance.getEntriesByType('resource').some(r => /data.*svg$/.test(r.name))"


def site_on(course, day):
    project = Project(course.root, cache(course.root), today=day)
    return site_of(project, checked(project))


@pytest.fixture(scope="module")
def built(once, shared_folder, plain):
    def build():
        course = course_with_problems(shared_folder / "with problems").after(plain)
        wanted = {"index.html", "weeks/05-sums.html", SUMS}
        write_files(course.site, some_pages(site_on(course, date(2090, 1, 9)), wanted))
        return course

    return once("the practice of the small course", build)


@pytest.fixture
def tab(browser, address):
    """Opens a page. All share one browser's storage, and our scripts may not fail."""
    errors = []
    with browser.new_context(viewport={"width": 320, "height": 700}) as context:

        def open_page(path, before=lambda page: None):
            page = context.new_page()
            page.on("pageerror", lambda error: errors.append(error))
            before(page)
            page.goto(address + path)
            expect(page.locator(".practice-card h2")).to_be_visible()
            return page

        yield open_page
    assert [e for e in errors if "/site_libs/" not in e.stack] == []  # Quarto's own needs storage


def test_the_lesson_the_schedule_and_the_navigation_link_to_practice(built):
    assert built.soup("weeks/05-sums").select(f".downloads a[href='../{SUMS}']")
    home = built.soup("index")
    assert home.select("#quarto-sidebar a[href$='practice/index.html']")
    links = [a["href"].rpartition("/")[2] for a in home.select("main a[href*='practice/']")]
    assert links == ["index.html", "05-sums.html", "07-halves.html", "05-sums.html"]
    page = built.soup("practice/05-sums")
    assert page.h1.text == "Practice · Week 2: Sums & <more>"
    assert "needs JavaScript" in page.main.noscript.text


def test_held_and_private_problems_are_in_no_file_and_a_release_remakes_no_data(built, capsys):
    everything = b"".join(file.read_bytes() for file in built.site.glob("practice/**/*.*"))
    assert b"ZZsum" in everything
    assert b"ZZown" not in everything
    capsys.readouterr()
    early = b"".join(site_on(built, date(2090, 1, 2)).make([PracticeData()]).values())
    assert b"Read from the left" in early
    assert b"Add first" not in early
    assert "Making" not in capsys.readouterr().err


def test_a_course_with_no_problems_has_no_trace_of_practice(tmp_path):
    course = SmallCourse(tmp_path).without_look_up()
    course.write("index.qmd", HOME.replace("/practice/05-sums", "/practice/index"))
    files = some_pages(site_on(course, None), {"index.html"})
    assert [name for name in files if "practice" in name or "fsrs" in name] == []
    assert b"Try the sums." in files["index.html"]
    assert not re.search(rb"[Pp]ractice|a review", files["index.html"])


def numbers_of(page):
    return [int(n) for n in page.locator(".practice-card > p math mn").all_text_contents()]


def answer(page, value):
    page.get_by_label("The result (to 2 decimal places)").fill(f"{value:.2f}")
    page.keyboard.press("Enter")
    return page.locator(".answer .feedback")


def test_a_mistake_is_named_and_is_a_miss_until_another_variant_is_right(tab):
    page, other = tab(SUMS), tab("practice/index.html")
    a, b = numbers_of(page)
    expect(answer(page, (b - a) / 7)).to_contain_text("You subtracted")
    expect(answer(page, (a + b) / 7)).to_contain_text("Correct")
    expect(page.locator(".practice-outcome a")).to_have_attribute(
        "href", "../weeks/05-sums.html#idea"
    )
    expect(other.locator(".practice-goals")).to_contain_text("0 of 1 right, 1 missed")
    page.get_by_text("Solution", exact=True).click()
    page.add_script_tag(path=toolchain.node_modules() / "axe-core/axe.min.js")
    assert page.evaluate("axe.run('main').then((result) => result.violations)") == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    page.get_by_text("Another like this").press("Enter")
    expect(page.locator(".practice-card h2")).to_be_focused()
    assert numbers_of(page) != [a, b]
    answer(page, sum(numbers_of(page)) / 7)
    page.locator(".options label", has=page.locator("mi", has_text="b")).click()
    page.keyboard.press("Enter")
    expect(page.locator(".practice-outcome")).to_have_text("Right at the first try.")
    page.reload()
    expect(page.locator(".practice-goals h3")).to_contain_text(re.compile("π 1 of 1 right"))


def test_the_review_hides_titles_and_has_the_next_problem_ready(tab):
    page = tab("practice/index.html")
    card = page.locator(".practice-card")
    expect(card).not_to_contain_text("ZZsum")
    card.get_by_text("Solution", exact=True).click()
    expect(card).to_contain_text(re.compile("counts as a miss.*This was ZZsum of two"))
    page.wait_for_function(HAS_A_FIGURE)
    page.context.set_offline(True)
    card.get_by_text("Next problem").click()
    expect(card).to_contain_text("Needs a computer")
    page.wait_for_function("document.querySelector('.practice-card img').naturalWidth > 0")
    card.get_by_text("Not studied yet").click()
    expect(card).to_contain_text("divided by seven")
    expect(page.locator(".practice-lessons summary")).to_contain_text("1 of 2")


def test_a_failed_fetch_can_be_tried_again_and_refused_storage_still_exports(tab, tmp_path):
    def hinder(page):
        page.route(re.compile(r"/data/"), lambda route: route.abort())
        refuse = "{ get() { throw new Error('refused') } }"
        page.add_init_script(f"Object.defineProperty(window, 'localStorage', {refuse})")

    page = tab(SUMS, hinder)
    expect(page.get_by_role("alert")).to_contain_text("Check your connection")
    page.unroute_all()
    page.get_by_text("Try again").click()
    expect(answer(page, 999)).to_contain_text("Not yet")
    expect(page.locator("#practice")).to_contain_text("will not store your progress")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    text = download.value.path().read_text(encoding="utf-8")
    assert list(json.loads(text)["problems"]) == ["05-sums/sum"]

    (saved := tmp_path / "saved.json").write_text(text, encoding="utf-8-sig")
    page = tab(SUMS)
    page.locator("input[type=file]").set_input_files(saved)
    expect(page.locator(".practice-state")).to_have_text("Missed")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Erase").click()
    expect(page.locator(".practice-state")).to_have_text("Not tried")
