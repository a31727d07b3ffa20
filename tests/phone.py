"""Find what a narrow screen cuts off."""

from types import SimpleNamespace

WIDTHS = [320, 360, 390, 412]
_OPEN = """async () => {
  document.querySelectorAll("details").forEach(details => details.open = true);
  document.body.offsetWidth;
  await document.fonts.ready;
}"""
_CUT = """() => [...document.querySelectorAll("main :is(div,pre,table,.katex-display,.wide-maths)")]
  .filter(box => box.checkVisibility() && box.scrollWidth > box.clientWidth + 1)
  .map(box => [box, getComputedStyle(box)])
  .filter(([box, style]) => style.overflowX !== "visible")
  .map(([box, style]) => ({
    kind: box.matches(".number-table > *") ? "number table"
      : box.matches("table") ? "table" : box.querySelector(".mord") ? "maths" : "code",
    text: box.textContent.slice(0, 80),
    signed: style.backgroundImage.includes("conic-gradient"),
  }))"""


def cut_off(page, width):
    """The boxes that hide a part of what they hold, with every solution open."""
    page.set_viewport_size({"width": width, "height": 800})
    page.evaluate(_OPEN)
    page.screenshot(clip={"x": 0, "y": 0, "width": 1, "height": 1})  # waits for a frame
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    return page.evaluate(_CUT)


def measure(page):
    """Of a page that has just been opened."""
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    parts = ("main h1", "main .katex-html:visible", ".explorer img", "main p:not(details p)")
    return SimpleNamespace(
        unseen=[p for p in parts if page.locator(p).count() and page.locator(p).first.is_hidden()],
        text=page.inner_text("main"),
        formulas=page.locator("main .katex").count(),
        spoken_formulas=page.locator("main .katex math").count(),
        cut_off={width: cut_off(page, width) for width in (320, 360)},
    )
