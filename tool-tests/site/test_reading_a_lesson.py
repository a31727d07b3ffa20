"""What a reader can do on a lesson's page, in Chromium."""

import pypdfium2
import pytest
from playwright.sync_api import expect
from searching import search

WEEK_5 = "weeks/05-likelihood.html"
DARK = "rgb(20, 23, 27)"


def test_a_solution_opens_by_keyboard_without_javascript(visit):
    page = visit(WEEK_5, java_script_enabled=False)
    answer = page.locator("#check-combine .solution .katex-html").first
    assert not answer.is_visible()
    page.locator("#check-combine .solution summary").press("Enter")
    assert answer.is_visible()
    assert not page.locator("#check-combine .answers").is_visible()


def test_the_theme_can_be_chosen_and_is_remembered(visit, address):
    page = visit("index.html", color_scheme="light")
    page.get_by_role("button", name="Dark theme").click()
    page.goto(f"{address}weeks/05-likelihood.html")
    expect(page.locator("body")).to_have_css("background-color", DARK)
    expect(page.locator("main img").first).not_to_have_css("filter", "none")


def test_the_first_tab_skips_the_navigation(visit):
    page = visit("index.html")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_in_viewport()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    assert page.evaluate("Boolean(document.activeElement.closest('main'))")


def test_a_phone_has_contents_downloads_and_neighbours(visit):
    page = visit(WEEK_5, 375)
    expect(page.get_by_role("link", name="Handout (PDF)")).to_be_in_viewport()
    page.locator(".phone-contents summary").click()
    page.locator(".phone-contents").get_by_role("link", name="A common mistake").click()
    expect(page.locator("#mistake h2")).to_be_in_viewport()
    expect(page.locator(".nav-page-previous a")).to_contain_text("Week 3")
    expect(page.locator(".nav-page-next a")).to_contain_text("Week 6")


def test_maths_stays_in_the_name_of_a_table_column(visit):
    page = visit(WEEK_5)
    expect(page.get_by_role("columnheader", name="Candidate π")).to_have_count(1)


@pytest.mark.parametrize(
    ("words", "target"),
    [
        ("Rényi", "reference/binomial-kernel.html"),
        ("without its constant", "glossary/index.html*#kernel"),
        ("week 6", "weeks/06-wide.html*"),
    ],
)
def test_search_finds_a_formula_a_term_and_a_week(visit, words, target):
    page = visit("index.html")
    search(page, words)
    page.keyboard.press("Enter")
    page.wait_for_url(f"**/{target}")


def test_printing_gives_solutions_and_figures_without_navigation(visit):
    page = visit(WEEK_5, color_scheme="dark")
    page.locator(".explorer").scroll_into_view_if_needed()
    expect(page.locator(".plot")).to_be_visible()
    text = " ".join(p.get_textpage().get_text_range() for p in pypdfium2.PdfDocument(page.pdf()))
    assert "does not rule out either" in " ".join(text.split())
    assert not [
        words for words in ("On this page", "Handout (PDF)", "Glossary", "Reset") if words in text
    ]
    page.emulate_media(media="print")
    expect(page.locator(".explorer img")).to_be_visible()
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_frames_load_when_near_and_a_tap_moves_a_slider(visit):
    page = visit(WEEK_5, 375, has_touch=True, is_mobile=True)
    assert not page.evaluate(
        "performance.getEntriesByType('resource').some(r => /fig-.*json/.test(r.name))"
    )
    page.locator(".explorer").scroll_into_view_if_needed()
    figure = page.locator(".live-figure")
    figure.get_by_label("Candidate π").tap(position={"x": 2, "y": 12})
    expect(figure.get_by_role("status")).to_contain_text("At 0.2.")


def test_a_choice_is_judged_only_when_asked(visit):
    check = visit(WEEK_5).locator("#check-fixed")
    status, keyboard = check.get_by_role("status"), check.page.keyboard
    check.get_by_role("button", name="Check").click()
    expect(status).to_have_text("Choose an option first.")
    check.get_by_role("radio").first.focus()
    reasons = check.locator(".reason-right, .reason-wrong")
    verdicts = []
    for index in [*range(1, reasons.count()), 0]:
        keyboard.press("ArrowDown")
        expect(check.get_by_role("radio").nth(index)).to_be_checked()
        assert (status.text_content(), status.get_attribute("data-verdict")) == ("", None)
        keyboard.press("Enter")
        assert status.text_content() == reasons.nth(index).text_content()
        verdicts.append((status.get_attribute("data-verdict"), status.inner_text().split()[1]))
    assert sorted(verdicts) == [("right", "Correct."), *[("wrong", "No.")] * (len(verdicts) - 1)]


def test_typed_answers_are_judged_and_go_nowhere(visit):
    page = visit(WEEK_5)
    answer = page.locator("#check-combine .answer")  # (0.4/0.5)^40 × (0.6/0.5)^65 = 18.637…
    page.locator(".explorer").scroll_into_view_if_needed()
    expect(page.locator(".plot")).to_be_visible()  # so its requests are over
    sent = []
    page.on(
        "request",
        lambda request: request.resource_type in ("image", "font") or sent.append(request.url),
    )
    verdicts = {"≈ 18,637": "unread", "1.8637 × 10^1": "right", "18.5": "near", "<b>": "unread"}
    for typed, verdict in verdicts.items():
        answer.get_by_label("The likelihood ratio").fill(typed)
        expect(answer.get_by_role("status")).to_be_empty()
        page.keyboard.press("Enter")
        expect(answer.get_by_role("status")).to_have_attribute("data-verdict", verdict)
    assert sent == []
