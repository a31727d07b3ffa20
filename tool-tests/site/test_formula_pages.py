"""A formula's own page, and the list, in a browser."""

import pytest
from playwright.sync_api import expect
from searching import search

OWN = "reference/binomial-kernel.html"


def test_each_button_copies_its_text_with_the_pages_address(browser, address_of, plain):
    url = address_of(plain) + OWN  # it has no site-url, so the browser supplies the address
    page = browser.new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    page.goto(f"{url}?from=mail#example")
    copied = {}
    for name in ("Link", "TeX", "MathML for Word", "BibTeX", "APA"):
        page.get_by_role("button", name=f"Copy {name}").click()
        expect(page.locator(".formula-copy output")).to_have_text(f"Copied: {name}.")
        copied[name] = page.evaluate("navigator.clipboard.readText()")
    assert (copied["Link"], copied["TeX"]) == (url, r"L(\pi) = \pi^k (1-\pi)^{n-k}")
    assert copied["MathML for Word"].startswith("<math ")
    assert copied["BibTeX"].startswith("@misc{binomial-kernel,")
    assert copied["BibTeX"].endswith(f"url = {{{url}}}\n}}")
    assert "[Formula binomial-kernel]" in copied["APA"]
    assert copied["APA"].endswith(f". {url}")


def test_without_javascript_one_click_selects_a_citation(browser, address):
    page = browser.new_context(java_script_enabled=False).new_page()
    page.goto(address + OWN)
    assert not page.get_by_role("button", name="Copy TeX").is_visible()
    page.locator("#copy-bibtex").click()
    selected = page.evaluate("getSelection().toString()")
    assert selected.strip() == page.locator("#copy-bibtex").text_content()
    page.goto(f"{address}reference/index.html")
    assert not page.locator(".filter").is_visible()


def test_the_menu_opens_and_closes_on_a_phone(visit):
    page = visit(OWN, 375)
    menu, toggle = page.locator("#quarto-sidebar"), page.locator(".quarto-btn-toggle")
    expect(menu).to_be_hidden()
    toggle.click()
    expect(menu.get_by_role("link", name="Week 5")).to_be_in_viewport()
    expect(toggle).to_have_attribute("aria-expanded", "true")
    toggle.click()
    expect(menu).to_be_hidden()


def test_search_works_from_a_formulas_page(visit):
    page = visit(OWN, 1280)
    search(page, "bernoulli poisson limit")
    page.keyboard.press("Enter")
    page.wait_for_url("**/reference/a-limit.html")


@pytest.mark.parametrize("name", ["reference/index.html#a-limit", "glossary/index.html#kernel"])
def test_an_old_address_lands_and_a_link_within_it_loads_nothing(visit, name):
    page = visit(name, 1280)
    expect(page.locator("#" + name.partition("#")[2])).to_be_in_viewport()
    page.evaluate("window.stayed = true")
    link = page.locator("#TOC a").first
    link.click()
    page.wait_for_url("**" + link.get_attribute("data-scroll-target"))
    assert page.evaluate("window.stayed") is True


def test_with_no_address_the_404_page_finds_the_home_page(browser, address_of, plain):
    home, page = address_of(plain), browser.new_page()
    lost = f"{home}weeks/old/gone.html"
    page.route(lost, lambda route: route.fulfill(path=plain.site / "404.html", status=404))
    page.goto(lost)
    expect(page.locator("main a")).to_have_attribute("href", home)
