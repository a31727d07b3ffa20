"""What a first view leaves out is there for the page or the reader that needs it."""

import pytest
from holding import HOLD_LONG_TIMERS, Held
from playwright.sync_api import expect
from searching import search
from small import SmallCourse
from weight import first_view

TITLE = "A title that is much too long for the bar at the top of a phone"
RICH = """---
title: Rich
numbers: marked
---

## Parts

Señor Ångström has $a \\oplus b$.[^note] [Go](#parts){.btn .btn-warning} [New]{.badge .bg-danger}

[^note]: A note.

::: {.callout-caution}
Take care.
:::

::: {.grid}
::: {.g-col-6 .card .p-3}
| a | b |
|---|--:|
| c | d |

: Letters {.striped .hover}
:::
:::

::: panel-tabset
### One
```r
first()
```

### Two
The second tab.
:::
"""
OWN_SCRIPT = """
```{=html}
<script>addEventListener("load", () => document.body.classList.add("user-select" + "-all"))</script>
```
"""
STYLES = """() => [...document.querySelectorAll(":is(header, nav, main, footer, dialog) *")]
  .flatMap(e => [null, "::before", "::after"].map(part => {
    const style = getComputedStyle(e, part);
    return [e.tagName, e.classList, part, ...[...style].map(n => style.getPropertyValue(n))].join();
  }))"""
LOADED = "performance.getEntriesByType('resource').map(r => r.name.split('/').at(-1))"


@pytest.fixture(scope="session")
def course(once, shared_folder, plain):
    def build():
        course = SmallCourse(shared_folder / "light pages").without_look_up()
        course.edit("_quarto.yml", "render: []", "render: [/own/]")
        course.write("own/plain.qmd", f"---\ntitle: {TITLE}\n---\n\nWords about aardvarks.\n")
        course.write("own/rich.qmd", RICH)
        course.write("own/script.qmd", RICH.replace("Rich", "Script") + OWN_SCRIPT)
        course.after(plain).build()
        return course

    return once("the build of the course of light pages", build)


@pytest.fixture
def opened(browser, address_of, course):
    errors = []

    def open_page(name, width=1280):
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(f"{address_of(course)}own/{name}.html", wait_until="networkidle")
        page.wait_for_load_state()  # on a busy machine, the network can be idle before that
        return page

    with browser.new_context(reduced_motion="reduce") as context:
        yield open_page
    assert errors == []


def test_the_frame_is_light(browser, address_of, course):
    sizes, shift = first_view(browser, f"{address_of(course)}own/plain.html", 1280)
    assert sum(sizes.values()) <= 130, sizes
    assert shift < 0.05


@pytest.mark.parametrize("fate", ["continue_", "abort", None])
def test_a_page_shows_once_its_fonts_come_or_fail_or_the_wait_is_up(
    browser, address_of, course, fate
):
    with browser.new_page() as page:
        fonts = Held(page, "**/*.woff2")
        page.add_init_script(HOLD_LONG_TIMERS)
        page.goto(f"{address_of(course)}own/plain.html", wait_until="domcontentloaded")
        page.wait_for_timeout(200)
        expect(page.locator("body")).to_have_css("opacity", "0")
        if fate:
            for route in fonts.wait_for(2):
                getattr(route, fate)()
        else:
            page.evaluate("timers.forEach(([call, delay]) => delay <= 3000 && call())")
        expect(page.locator("body")).to_have_css("opacity", "1")


@pytest.mark.parametrize(("anchor", "opacity"), [("", "1"), ("#parts", "0")])
def test_only_a_link_to_an_anchor_waits_for_the_whole_page(
    browser, address_of, course, anchor, opacity
):
    with browser.new_page() as page:
        script = Held(page, "**/page.js")
        page.add_init_script(HOLD_LONG_TIMERS)
        page.goto(f"{address_of(course)}own/rich.html{anchor}", wait_until="commit")
        page.wait_for_selector("#parts")
        page.wait_for_function("document.fonts.check(`1em 'Source Serif 4'`)")
        page.wait_for_timeout(500)
        expect(page.locator("body")).to_have_css("opacity", opacity)
        script.wait_for(1)[0].continue_()
        expect(page.locator("body")).to_have_css("opacity", "1")


def test_a_plain_page_loads_no_search_pop_ups_or_spare_fonts(opened):
    loaded = opened("plain").evaluate(LOADED)
    assert [name for name in loaded if name.startswith(("search-", "search.json", "tippy"))] == []
    assert not {"index.js", "fuse.min.js", "autocomplete.umd.js"} & set(loaded)
    assert sorted(name for name in loaded if name.endswith(".woff2")) == [
        f"source-{family}-latin-wght-normal-common.woff2" for family in ("sans-3", "serif-4")
    ]


def test_a_rare_character_is_drawn_in_the_same_font(opened):
    page = opened("rich")
    tools = page.context.new_cdp_session(page)
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    tools.send("CSS.enable")
    for selector, family in [("#parts > p", "Source Serif 4"), ("main .mbin", "KaTeX_Main")]:
        node = tools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        fonts = tools.send("CSS.getPlatformFontsForNode", node)["fonts"]
        assert {(f["isCustomFont"], f["familyName"][: len(family)]) for f in fonts} == {
            (True, family)
        }


@pytest.mark.parametrize("width", [360, 1280])
def test_the_trimmed_theme_styles_everything_as_the_whole_one_does(opened, course, width):
    trimmed, whole = (
        course.site / "own" / course.soup(name).select_one("#quarto-bootstrap")["href"]
        for name in ("own/rich", "own/script")
    )
    assert trimmed.stat().st_size < whole.stat().st_size / 2
    page = opened("rich", width)
    if width == 360:
        page.get_by_role("button", name="Toggle sidebar navigation").click()
        page.wait_for_selector("#quarto-sidebar.show")
    else:
        search(page, "aardvarks").first.wait_for()
    before = page.evaluate(STYLES)
    page.locator("#quarto-bootstrap").evaluate(
        "(link, name) => new Promise((onload) =>"
        " Object.assign(link, {onload, href: new URL(name, link.href)}))",
        whole.name,
    )
    page.wait_for_timeout(300)  # Quarto's script measures the page again
    assert page.evaluate(STYLES) == before


def test_an_authors_script_may_use_any_class(opened):
    expect(opened("script").locator("body")).to_have_css("user-select", "all")


def test_tabs_notes_and_copying_work(opened):
    page = opened("rich")
    page.locator("[role=doc-noteref]").hover()
    expect(page.locator(".tippy-box")).to_contain_text("A note.")
    page.evaluate(f"() => {{ {HOLD_LONG_TIMERS} }}")  # or the tooltip goes after a second
    page.locator(".code-copy-button").click()
    expect(page.locator(".tooltip")).to_have_text("Copied!")
    page.get_by_role("tab", name="Two").click()
    expect(page.get_by_text("The second tab.")).to_be_visible()


@pytest.mark.parametrize("width", [360, 1280])
def test_search_opens_at_first_asking_and_marks_the_page_that_it_finds(opened, width):
    page = opened("rich", width)
    page.locator(".quarto-search-button").click() if width == 360 else page.keyboard.press("/")
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("aardvarks")
    page.keyboard.press("Enter")
    expect(page.locator("main mark")).to_have_text("aardvarks")
    assert page.url.endswith("own/plain.html")


@pytest.mark.parametrize("lost", ["search.json", "search-rank.js"])
def test_search_says_when_it_cannot_load_and_keeps_what_was_typed(opened, lost):
    page = opened("rich")
    held = Held(page, f"**/{lost}")
    results = search(page, "aardvark")
    held.wait_for(1)[0].abort()
    expect(page.get_by_role("status")).to_contain_text("Search could not be loaded")
    page.unroute(f"**/{lost}")
    page.keyboard.press("s")
    expect(results.locator("mark").first).to_have_text("aardvarks")


def test_the_index_loads_once_and_says_so_and_an_early_enter_waits_for_it(opened):
    page = opened("rich")
    index = Held(page, "**/search.json")
    search(page, "aard")
    page.keyboard.type("varks\n")
    expect(page.get_by_role("status")).to_contain_text("Loading")
    index.wait_for(1)[0].continue_()
    page.wait_for_url("**/own/plain.html*")
    assert len(index.wait_for(1)) == 1


def test_arrows_reach_the_results_and_escape_gives_the_focus_back(opened):
    page = opened("rich")
    results = search(page, "second tab")
    expect(page.get_by_role("status")).to_contain_text("2 results. Enter opens")
    for key, place in ("ArrowDown", 0), ("ArrowDown", 1), ("ArrowUp", 0):
        page.keyboard.press(key)
        expect(results.nth(place)).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#quarto-search button")).to_be_focused()


def test_the_top_bar_keeps_to_one_line(opened):
    short, long = (opened(name, 360) for name in ("rich", "plain"))
    for part in ("#quarto-header", ".quarto-search-button"):
        assert long.locator(part).bounding_box() == short.locator(part).bounding_box()
    title = long.locator("#quarto-header .breadcrumb-item:last-child a").bounding_box()
    assert title["x"] + title["width"] <= long.locator(".quarto-search-button").bounding_box()["x"]
