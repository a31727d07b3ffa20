"""The filter and term definitions, in a browser."""

from playwright.sync_api import expect

TERM = "#question .term:has(> a[href$='#kernel'])"


def test_the_filter_narrows_the_reference_and_yields_to_a_link(browser, address):
    page = browser.new_page()
    page.goto(f"{address}reference/index.html")
    box = page.get_by_label("Filter by")
    box.fill("Bernoulli poisson")
    expect(page.locator("#a-limit")).to_be_visible()
    expect(page.locator("#binomial-kernel")).to_be_hidden()
    box.fill("zebra")
    expect(page.locator(".filter output")).to_contain_text("0 of ")
    page.evaluate("location.hash = 'binomial-kernel'")
    expect(page.locator("#binomial-kernel")).to_be_in_viewport()


def test_a_definition_shows_on_hover_and_focus_and_escape_hides_it(browser, address):
    page = browser.new_page()
    page.goto(f"{address}weeks/05-likelihood.html")
    link, tip = page.locator(f"{TERM} > a"), page.locator(f"{TERM} .term-tip")
    expect(tip).to_be_hidden()
    link.hover()
    expect(tip).to_be_visible()
    page.mouse.move(0, 0)
    expect(tip).to_be_hidden()
    link.focus()
    expect(tip).to_be_visible()
    page.keyboard.press("Escape")
    expect(tip).to_be_hidden()


def test_a_first_tap_shows_the_definition_and_a_second_follows_the_link(browser, address):
    phone = browser.new_context(
        has_touch=True, is_mobile=True, viewport={"width": 375, "height": 700}
    )
    page = phone.new_page()
    page.goto(f"{address}weeks/05-likelihood.html")
    page.locator(f"{TERM} > a").tap()
    box = page.locator(f"{TERM} .term-tip").bounding_box()
    assert 0 <= box["x"] <= 375 - box["width"]
    assert "weeks/" in page.url
    page.locator(f"{TERM} > a").tap()
    page.wait_for_url("**/glossary/*#kernel")
