"""On a phone, in search and in the handout, a formula is whole, or says that there is more."""

import unicodedata

import pytest
from phone import WIDTHS, cut_off
from playwright.sync_api import expect
from searching import search
from support import pdf_pages

WEEK = "weeks/06-wide.html"


def test_bayes_rule_with_plain_bars_prints_in_the_handout(built):
    text = unicodedata.normalize("NFKC", "".join(pdf_pages(built.site / "weeks/06-wide.pdf")))
    assert "P(A|B)=P(B|A)P(A)P(B)" in "".join(text.split())


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_only_what_cannot_fit_scrolls_and_it_says_so_without_javascript(visit, theme):
    page = visit(WEEK, java_script_enabled=False, color_scheme=theme, reduced_motion="reduce")
    for width in WIDTHS:
        assert [(box["kind"], box["signed"]) for box in cut_off(page, width)] == [
            ("maths", True)
        ] * 2
    fits, scrolls = page.locator(".katex-display").all()
    expect(fits).to_have_css("background-image", "none")
    assert "at 100% 50%" in scrolls.evaluate("box => getComputedStyle(box).backgroundImage")
    scrolls.evaluate("box => box.scrollTo({left: 1000, behavior: 'instant'})")
    cut_off(page, 412)
    assert "at 100% 50%" not in scrolls.evaluate("box => getComputedStyle(box).backgroundImage")
    assert page.locator("td").last.get_attribute("data-label") == "Interpretation of a/(b + c)"


def test_a_search_result_never_cuts_a_formula(visit):
    page = visit(WEEK)
    whole = "z = (x̄ − μ)/(σ/√(n)), p = Φ(a, b) + c + d + e + f + g + h + i + j + k + l + m + n + o"
    for words, shown in [("σ/√(n)", whole), ("and then", whole), ("as text", "<b> as text")]:
        search(page, words)
        result = page.locator(".search-result-text", has=page.locator("mark", has_text=words))
        expect(result).to_contain_text(shown)
        expect(result).not_to_contain_text("Enough words")
        assert (
            result.evaluate("text => text.scrollHeight - text.clientHeight") < 5
        )  # no hidden line
