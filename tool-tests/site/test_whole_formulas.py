"""On a phone, in search and in the handout, a formula is whole, or says that there is more."""

import unicodedata
from urllib.parse import urlsplit

import pytest
from lessons import PROJECT
from phone import WIDTHS, cut_off
from playwright.sync_api import expect
from support import Course, pdf_pages

LONG = r"\sqrt{(a+b+c+d+e+f+g+h)(a+b+c+d+e+f+g+h)(a+b+c)}"
WEEK = rf"""---
title: "Week 2: Wide things"
subtitle: For a narrow screen
question: Does it fit?
---

## Bars

The rule is $P(A|B) = \frac{{P(B|A)P(A)}}{{P(B)}}$.

## Statistic

Enough words come first here that a result must leave out the opening of this section, and then
$z = \frac{{\bar x - \mu}}{{\sigma/\sqrt{{n}}}}, \quad
p = \Phi(a, b) + c + d + e + f + g + h + i + j + k + l + m + n + o$
follows, with `<b>` as text, and then some more words that a result has no room for.

## Wide

$$\mathrm{{CI}} = \frac{{k + z^a/b \pm z \sqrt{{k(n-k)/n + z^a/b + c + d + e}}}}{{n + z^a}}
= a + b + c + d + e$$

| Framework | Holds fixed | Assumptions | Interpretation of $\frac{{a}}{{b + c}}$ |
|---|---|---|---|
| Frequentist | The true value | Independent observations | Probabilities in the long run |

::: {{#too-wide .key-idea}}
Inline, ${LONG}$, and displayed: $${LONG}$$
:::
"""


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("wide"))
    course.write("weeks/02-wide.qmd", WEEK)
    course.build()
    return course


@pytest.fixture
def open_week(browser, small):
    def serve(route):
        route.fulfill(path=small.site / urlsplit(route.request.url).path[1:])

    def open_page(**options):
        page = browser.new_page(**options)
        page.route("**/*", serve)
        page.goto("http://course.test/weeks/02-wide.html")
        return page

    yield open_page
    for context in browser.contexts:
        context.close()


def test_bayes_rule_with_plain_bars_prints_in_the_handout(small):
    text = unicodedata.normalize("NFKC", "".join(pdf_pages(small.site / "weeks/02-wide.pdf")))
    assert "P(A|B)=P(B|A)P(A)P(B)" in "".join(text.split())


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_only_what_cannot_fit_scrolls_and_it_says_so_without_javascript(open_week, theme):
    page = open_week(java_script_enabled=False, color_scheme=theme, reduced_motion="reduce")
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


def test_a_search_result_never_cuts_a_formula(open_week):
    page = open_week()
    whole = "z = (x̄ − μ)/(σ/√(n)), p = Φ(a, b) + c + d + e + f + g + h + i + j + k + l + m + n + o"
    for words, shown in [("σ/√(n)", whole), ("and then", whole), ("as text", "<b> as text")]:
        page.locator("#quarto-search input").fill(words)
        result = page.locator(".search-result-text", has=page.locator("mark", has_text=words))
        expect(result).to_contain_text(shown)
        expect(result).not_to_contain_text("Enough words")
        assert (
            result.evaluate("text => text.scrollHeight - text.clientHeight") < 5
        )  # no hidden line


@pytest.mark.parametrize("name", [path.removesuffix(".qmd") for path in PROJECT.published])
def test_a_phone_loses_nothing_of_the_course_without_a_sign(visit, name):
    page = visit(f"{name}.html", WIDTHS[0], java_script_enabled=False)
    narrowest, usual = cut_off(page, 320), cut_off(page, 360)
    assert [box for box in narrowest + usual if not box["signed"]] == []
    assert [box for box in usual if box["kind"] != "code"] == []
