"""Every page in Chromium, served under a subpath."""

import pypdfium2
import pytest
from lessons import PROJECT
from playwright.sync_api import expect

from coursetools import toolchain

PAGES = [*(path.removesuffix(".qmd") for path in PROJECT.published), "404"]
DARK, LIGHT = "rgb(20, 23, 27)", "rgb(253, 252, 249)"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# KaTeX's thousands of spans are hidden from screen readers, and take their paragraph's colour.
# axe would spend most of its time on them, so each formula keeps only its size and its text.
FLATTEN_MATHS = """() => {
  const parts = [...document.querySelectorAll(".katex-html > *")];
  const boxes = parts.map(part => part.getBoundingClientRect());
  parts.forEach((part, i) => {
    part.style.cssText = `width: ${boxes[i].width}px; height: ${boxes[i].height}px`;
    part.replaceChildren();
  });
  for (const row of document.querySelectorAll("math mrow")) row.textContent = row.textContent;
}"""
AXE = """tags => axe.run({runOnly: tags, resultTypes: ["violations"]}).then(
    result => result.violations.map(
        v => [v.id, v.nodes.slice(0, 3).map(n => n.target + n.failureSummary)]))"""


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(FLATTEN_MATHS)
        page.add_script_tag(path=toolchain.node_modules() / "axe-core/axe.min.js")
    return page.evaluate(AXE, WCAG)


def use_everything(page):
    page.evaluate("document.querySelectorAll('details:not(.cite)').forEach(d => d.open = true)")
    page.evaluate("document.querySelector('details.cite')?.setAttribute('open', '')")
    page.evaluate("document.querySelectorAll('img').forEach(i => i.loading = 'eager')")
    page.evaluate(
        "document.querySelectorAll('.options input, main form button').forEach(e => e.click())"
    )
    for explorer in page.locator(".explorer").all():
        explorer.scroll_into_view_if_needed()
        expect(explorer.locator(".plot")).to_be_visible()
    page.evaluate("scrollTo({top: 0, behavior: 'instant'})")
    page.wait_for_function("[...document.images].every(image => image.complete)")


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_accessible_self_contained_and_fits_in_both_themes(visit, name):
    page = visit(f"{name}.html", 375, color_scheme="dark")
    use_everything(page)
    for theme, background in [("dark", DARK), ("light", LIGHT)]:
        page.emulate_media(color_scheme=theme)
        expect(page.locator("body")).to_have_css("background-color", background)
        page.wait_for_function("document.documentElement.scrollWidth <= 375", timeout=5000)
    assert violations(page) == []
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 1280, "height": 800})
    expect(page.locator("body")).to_have_css("background-color", DARK)
    assert violations(page) == []


def test_axe_can_fail(visit):
    page = visit("about.html")
    page.add_style_tag(content="p { color: #ccc }")
    assert [rule for rule, _ in violations(page)] == ["color-contrast"]


@pytest.mark.parametrize("name", PAGES)
def test_a_page_reads_without_javascript(visit, name):
    page = visit(f"{name}.html", 375, java_script_enabled=False)
    for shown in (
        page.locator("main h1"),
        page.locator("main .katex-html:visible"),
        page.locator(".explorer img"),
    ):
        assert shown.count() == 0 or shown.first.is_visible()
    assert len(page.inner_text("main")) > 80
    assert page.locator("main .katex").count() == page.locator("main .katex math").count()
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_a_solution_opens_by_keyboard_without_javascript(visit):
    page = visit("weeks/05-likelihood.html", java_script_enabled=False)
    answer = page.locator("#check-coin .solution .katex-html").first
    assert not answer.is_visible()
    page.locator("#check-coin .solution summary").press("Enter")
    assert answer.is_visible()
    assert not page.locator("#check-coin .answers").is_visible()


def test_the_theme_can_be_chosen_and_is_remembered(visit, address):
    page = visit("index.html", color_scheme="light")
    page.get_by_role("button", name="Dark theme").click()
    page.goto(f"{address}weeks/05-likelihood.html")
    expect(page.locator("body")).to_have_css("background-color", DARK)
    expect(page.locator("main img").first).not_to_have_css("filter", "none")


def test_the_first_tab_skips_the_navigation(visit):
    page = visit("about.html")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_in_viewport()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    assert page.evaluate("Boolean(document.activeElement.closest('main'))")


def test_a_phone_has_contents_downloads_and_neighbours(visit):
    page = visit("weeks/05-likelihood.html", 375)
    expect(page.get_by_role("link", name="Handout (PDF)")).to_be_in_viewport()
    page.locator(".phone-contents summary").click()
    page.locator(".phone-contents").get_by_role("link", name="A common mistake").click()
    expect(page.locator("#mistake h2")).to_be_in_viewport()
    expect(page.locator(".nav-page-previous a")).to_contain_text("Week 4")
    expect(page.locator(".nav-page-next a")).to_contain_text("Week 6")


def test_maths_stays_in_the_name_of_a_table_column(visit):
    page = visit("weeks/05-likelihood.html")
    expect(page.get_by_role("columnheader", name="Candidate π")).to_have_count(1)


@pytest.mark.parametrize(
    ("words", "target"),
    [
        ("binomial kernel", "reference/index.html*#binomial-kernel"),
        ("exchangeability", "glossary/index.html*#exchangeability"),
        ("week 10", "weeks/10-bootstrap.html*"),
    ],
)
def test_search_finds_a_formula_a_term_and_a_week(visit, words, target):
    page = visit("about.html")
    page.locator("#quarto-search input").fill(words)
    path, _, anchor = target.partition("*")
    page.locator(f".aa-Panel a[href*='{path}'][href*='{anchor or path}']").first.click()
    page.wait_for_url(f"**/{target}")


def test_printing_gives_solutions_and_figures_without_navigation(visit):
    page = visit("weeks/05-likelihood.html", color_scheme="dark")
    page.locator(".explorer").scroll_into_view_if_needed()
    expect(page.locator(".plot")).to_be_visible()
    text = " ".join(p.get_textpage().get_text_range() for p in pypdfium2.PdfDocument(page.pdf()))
    assert "They do not come close to ruling out" in " ".join(text.split())
    assert not [
        words for words in ("On this page", "Handout (PDF)", "Schedule", "Reset") if words in text
    ]
    page.emulate_media(media="print")
    expect(page.locator(".explorer img")).to_be_visible()
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
