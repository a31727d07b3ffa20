"""The filter and term definitions, in a browser."""

from holding import Held
from playwright.sync_api import expect
from searching import search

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


def hold_the_lessons(browser, address):
    page = browser.new_page(viewport={"width": 360, "height": 640})
    held = Held(page, "**/search.json")
    page.goto(f"{address}index.html")
    return page, held


def test_entries_come_before_the_lessons_arrive_and_then_hold_still(browser, address):
    page, held = hold_the_lessons(browser, address)
    results, status = search(page, "kernel"), page.locator("dialog [role=status]")
    results.first.wait_for()
    expect(status).to_contain_text("Loading")
    places = "links => links.map((link) => [link.href, link.getBoundingClientRect().top])"
    early = results.evaluate_all(places)
    assert not [href for href, _ in early if "/weeks/" in href]
    held.wait_for(1)[0].continue_()
    expect(status).to_contain_text("Enter opens")
    late = results.evaluate_all(places)
    assert late[: len(early)] == early
    assert [href for href, _ in late if "/weeks/" in href]
    page.close()


def test_enter_opens_an_entry_by_its_exact_name_without_the_lessons(browser, address):
    page, held = hold_the_lessons(browser, address)
    search(page, "kernel")
    [lessons] = held.wait_for(1)
    page.keyboard.press("Enter")
    page.wait_for_url("**/glossary/*#kernel")
    lessons.abort()
    page.close()


def test_a_filter_ends_with_every_match_in_order_however_its_keys_come(browser, address, built):
    ids = [f"t{number}" for number in range(30)]
    records = [
        {"kind": "term", "id": id, "section": f"{('Okapi', 'Ibex')[n % 2]} herd"}
        | {"about": "", "text": ""}
        for n, id in enumerate(ids)
    ]
    more = "".join(f'<section class="entry" id="{id}"><h3>{id}</h3></section>' for id in ids)
    html = built.read("_site/glossary/index.html").replace("</main>", f"{more}</main>")
    page = browser.new_page()
    page.route("**/search-entries.json", lambda route: route.fulfill(json=records))
    page.route("**/glossary/index.html*", lambda r: r.fulfill(body=html, content_type="text/html"))
    page.goto(f"{address}glossary/index.html?filter=ibex#t29")
    expect(page.locator(".matches #t29")).to_be_in_viewport()
    for words, wanted in ("herd", ids), ("okapi", ids[::2]), ("", ids):
        for typed in "ibex", words:
            page.get_by_label("Filter by").fill(typed)
        expect(page.locator(".entry[id^=t]:visible > h3")).to_have_text(wanted)
    page.close()


def long_lesson(browser, address, built):
    """On a phone, with long sections, far apart."""
    name = "weeks/05-likelihood.html"
    gaps = ".level2, .level2 > h2 + * { margin-top: 4000px !important }"
    html = built.read(f"_site/{name}").replace("</head>", f"<style>{gaps}</style></head>")
    page = browser.new_page(viewport={"width": 360, "height": 640})
    page.route(f"**/{name}", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(address + name)
    return page


def test_a_phone_lays_out_a_section_only_in_view_and_clips_none(browser, address, built):
    page = long_lesson(browser, address, built)
    last = page.locator("main > .level2:has(.katex)").last
    laid_out = "part => part.firstElementChild.checkVisibility({contentVisibilityAuto: true})"
    assert not last.evaluate(laid_out)
    last.evaluate("part => part.insertAdjacentHTML('beforeend', '<hr style=\"width: 500px\">')")
    page.evaluate("id => location.hash = id", last.get_attribute("id"))
    expect(last.locator("h2")).to_be_in_viewport()
    page.wait_for_function("document.documentElement.scrollWidth > 500")
    page.close()


def test_back_returns_to_the_same_line_though_heights_above_are_guesses(browser, address, built):
    page = long_lesson(browser, address, built)
    for section in page.locator("main > .level2").all():  # these now have their true heights
        section.evaluate("part => part.scrollIntoView({behavior: 'instant'})")
        page.wait_for_timeout(100)
    line = page.locator("#self-checks .self-check-title").first
    line.evaluate("part => part.scrollIntoView({behavior: 'instant'})")
    page.wait_for_function("history.state?.place.id === 'self-checks'")
    page.goto(f"{address}index.html")
    page.go_back()
    expect(line).to_be_in_viewport()
    page.close()
