"""Every page in Chromium, served under a subpath."""

import pytest
from lessons import LABS, LESSONS, PAGES, PROJECT, WEEKS
from phone import REFUSE_STORAGE, reading_problems
from playwright.sync_api import expect

from coursetools import toolchain
from coursetools.addresses import formula_pages

DARK = "rgb(20, 23, 27)"
LIGHT = "rgb({}, {}, {})".format(*bytes.fromhex(PROJECT.theme.background[1:]))
A_FORMULA = [address[:-5] for address in formula_pages(PROJECT).values()][-1:]
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# One week, one topic and one lab are read at every width, and stand for the others.
TOPICS = [path for path in LESSONS if path not in WEEKS]
ALIKE = {path.removesuffix(".qmd") for kind in (WEEKS, TOPICS, LABS) for path in kind[1:]}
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
    page.add_style_tag(content="main * { content-visibility: visible !important }")
    page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    page.evaluate("document.querySelectorAll('img').forEach(i => i.loading = 'eager')")
    page.evaluate(
        "document.querySelectorAll('.options input, main form button').forEach(e => e.click())"
    )
    for explorer in page.locator(".explorer").all():
        explorer.scroll_into_view_if_needed()
        expect(explorer.locator(".plot")).to_be_visible()
    page.evaluate("scrollTo({top: 0, behavior: 'instant'})")
    page.wait_for_function("[...document.images].every(image => image.complete)")


# This is slow, and labs are all made of the same few parts, so two stand for them.
@pytest.mark.parametrize(
    "name", sorted({*PAGES, *A_FORMULA, "404"} - {lab[:-4] for lab in LABS[2:]})
)
def test_a_page_is_accessible_self_contained_and_fits_in_both_themes(visit, name):
    page = visit(f"{name}.html", 375, "" if name in ALIKE else REFUSE_STORAGE, color_scheme="dark")
    use_everything(page)
    if name not in ALIKE:
        assert reading_problems(page) == []
        page.set_viewport_size({"width": 375, "height": 800})
        page.evaluate("scrollTo({top: 0, behavior: 'instant'})")
    for theme, background in [("dark", DARK), ("light", LIGHT)]:
        page.emulate_media(color_scheme=theme)
        expect(page.locator("body")).to_have_css("background-color", background)
        page.wait_for_function("document.documentElement.scrollWidth <= 375")
    assert violations(page) == []
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 1280, "height": 800})
    expect(page.locator("body")).to_have_css("background-color", DARK)
    assert violations(page) == []


@pytest.mark.parametrize("path", list(PROJECT.practice.values())[:2])  # the review, and a lesson's
def test_a_practice_page_fits_every_phone(visit, path):
    page = visit(path, 375, REFUSE_STORAGE)
    page.wait_for_selector(".practice-card h2")
    assert reading_problems(page) == []


def test_axe_can_fail(visit):
    page = visit("404.html")
    page.add_style_tag(content="p { color: #ccc }")
    assert [rule for rule, _ in violations(page)] == ["color-contrast"]


@pytest.mark.parametrize("name", sorted({*PAGES, *A_FORMULA, "404"}))
def test_without_javascript_a_phone_shows_the_page_and_hides_nothing_unsigned(on_a_phone, name):
    found = on_a_phone(name)
    assert found.unseen == []
    assert found.formulas == found.spoken_formulas
    assert [box for boxes in found.cut_off.values() for box in boxes if not box["signed"]] == []
