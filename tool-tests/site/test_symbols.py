"""The table of symbols, and the meanings of an equation's symbols, in a browser."""

from playwright.sync_api import expect
from support import pdf_pages

WEEK = "weeks/06-wide.html"


def test_an_equation_says_what_its_symbols_mean_by_keyboard_and_by_touch(visit):
    page = visit(WEEK, 320, has_touch=True)
    button, box = page.get_by_role("button", name="Symbols of"), page.get_by_role("dialog")
    expect(button).to_have_count(1)  # the other equation has nothing to explain
    height = page.evaluate("document.documentElement.scrollHeight")
    button.press("Enter")
    expect(box.locator("dd")).to_contain_text(["without its constant", "A <b>critical</b> value."])
    assert box.evaluate("box => box.scrollWidth <= box.clientWidth")
    assert page.evaluate("document.documentElement.scrollHeight") == height
    page.keyboard.press("Escape")
    expect(button).to_be_focused()
    page.locator("#wide .katex-display").first.tap()
    expect(box.get_by_role("link", name="Kernel")).to_be_visible()
    page.touchscreen.tap(5, 5)
    expect(box).to_be_hidden()


def test_the_glossary_opens_with_its_symbols_and_links_to_their_formulas(visit, built):
    page = visit("glossary/index.html", 320)
    page.get_by_role("navigation", name="Symbols by letter").get_by_role("link", name="N").click()
    row = page.locator("tr:target")
    expect(row).to_be_in_viewport()
    expect(row.locator("td")).to_have_text(["ell of pie", "Kernel", "The same."])
    row.get_by_role("link", name="Kernel").click()
    expect(page.locator("#kernel h3")).to_be_in_viewport()
    assert built.soup("glossary/index").select("#kernel a[href$='/binomial-kernel.html']")
    assert "Greek letters" in pdf_pages(built.site / "glossary/index.pdf")[0]
