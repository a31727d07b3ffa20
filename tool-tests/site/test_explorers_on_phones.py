"""An instructor's own explorer, on small screens and a bad connection."""

import pytest
from phone import REFUSE_STORAGE, explorer_problems, reading_problems
from playwright.sync_api import expect

from figures_src.explorers.explorer import Control, Explorer
from figures_src.explorers.shapes import Axes, Dots, Label

WEEK_5 = "weeks/05-likelihood.html"
FRAMES = "**/fig-explore.json"


def awkward(columns):
    """Too many controls and ticks, long words, and a readout that grows."""

    def panel(a):
        title = "A title that is a good deal wider than a phone" if a else "Short"
        axes = Axes("Across", (0, 1000), "Up", (0, 10), title, range(0, 1001, 100), range(11))
        return [axes, Dots(a, 0), Label("at the very edge", min(a, 1000), 0, "below")]

    def readout(a):
        return f"The chance is {1 / (1 + a) ** 3:.3g}." + " And there is more to say." * (a > 1) * 2

    controls = [Control(name, "A label that wraps", [0, 1, 10**6], 0, "{:,}") for name in "abcdefg"]
    controls.append(Control("h", "Kind", ["The first of two kinds", "The second"], "The second"))
    return Explorer(controls, [[panel], [panel]], [readout], columns, height=6).to_json()


@pytest.mark.parametrize("columns", [1, 2])
def test_an_awkward_explorer_fits_and_holds_still(visit, columns):
    page = visit(WEEK_5, 320)
    page.route(FRAMES, lambda route: route.fulfill(body=awkward(columns)))
    page.locator(".explorer").scroll_into_view_if_needed()
    (figure := page.locator(".live-figure")).wait_for()
    assert explorer_problems(figure) == []
    expect(figure.get_by_role("status")).to_contain_text("The chance is 1 × 10⁻¹⁸.")
    expect(page.locator(".explorer .figure-text")).to_contain_text("figure shows at the start.")
    page.set_viewport_size({"width": 320, "height": 568})  # and the measure can fail
    page.add_style_tag(
        content="[data-words] { display: none } .plot { position: static !important }"
    )
    found = " ".join(figure.evaluate("live => explorerProblems(live)"))
    assert "changes size" in found and "not on screen together" in found


def test_a_failed_load_says_so_and_can_be_tried_again(browser, address):
    with browser.new_page() as page:
        page.goto(address + WEEK_5)
        page.route("**/explorer-figure.js", lambda route: route.abort())
        (explorer := page.locator(".explorer")).scroll_into_view_if_needed()
        expect(explorer.get_by_role("alert")).to_contain_text("did not load")
        expect(explorer.locator("img")).to_be_visible()
        page.route(FRAMES, lambda route: route.fulfill(status=503, json={"error": "busy"}))
        with page.expect_response(FRAMES):
            explorer.get_by_role("button", name="Try again").press("Enter")
        expect(explorer.get_by_role("alert")).to_contain_text("did not load")
        page.unroute_all()
        page.keyboard.press("Enter")
        expect(explorer.get_by_label("Candidate π")).to_be_focused()
        expect(explorer.get_by_role("alert")).to_have_count(0)


def test_a_lesson_is_read_to_the_end_with_storage_refused(visit):
    page = visit(WEEK_5, 375, REFUSE_STORAGE)
    assert reading_problems(page) == []
    page.add_style_tag(content="main p { width: 900px }")
    assert page.evaluate("readToTheEnd()")  # so the measure can fail
