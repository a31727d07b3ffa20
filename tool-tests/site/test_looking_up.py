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


def test_the_filter_ranks_under_its_box_and_survives_back(browser, address):
    page = browser.new_page(viewport={"width": 360, "height": 640})
    page.goto(f"{address}reference/index.html")
    order = "[...document.querySelectorAll('main .entry')].map((entry) => entry.id)"
    before, box = page.evaluate(order), page.get_by_label("Filter by")
    box.fill("Renyi’s")
    for _ in "typed", "after Back":
        expect(page.locator(".entry:visible").first).to_have_id("binomial-kernel")
        expect(page.locator("#binomial-kernel")).to_be_in_viewport()
        expect(page.locator("main section > h2:visible")).to_have_count(0)
        expect(box).to_have_value("Renyi’s")
        assert page.url.endswith("?filter=Renyi%E2%80%99s")
        page.goto(f"{address}index.html")
        page.go_back()
    box.fill("")
    expect(page.locator(".entry:visible")).to_have_count(len(before))
    assert page.evaluate(order) == before and "?" not in page.url


def test_a_filter_that_cannot_load_says_so_and_hides_nothing(browser, address):
    page = browser.new_page()
    page.route("**/search-entries.json", lambda route: route.abort())
    page.goto(f"{address}glossary/index.html?filter=zebra")
    expect(page.locator(".filter output")).to_contain_text("could not be loaded")
    expect(page.locator("#kernel")).to_be_visible()
    page.unroute("**/search-entries.json")
    page.get_by_label("Filter by").press("Enter")
    expect(page.locator(".filter output")).to_contain_text("0 of ")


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
