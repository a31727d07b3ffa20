"""Find what a narrow screen cuts off."""

from pathlib import Path
from types import SimpleNamespace

WIDTHS = [320, 360, 390, 412]
# The last is a phone on its side.
SCREENS = [(320, 568), (360, 640), (390, 664), (412, 780), (430, 740), (768, 1024), (667, 375)]
REFUSE_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(
  window, name, {configurable: true, get() { throw new DOMException("No", "SecurityError") }})"""
_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_OPEN = """async () => {
  document.querySelectorAll("details").forEach(details => details.open = true);
  for (const part of document.querySelectorAll("section, .entry, .symbol-group"))
    part.style.contentVisibility = "visible"; // or it is laid out only in view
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


def _on_each(page, screens, find):
    page.evaluate(f"() => {{ {_SCRIPT} }}")
    found = []
    for width, height in screens:
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{width} × {height}: {problem}" for problem in find()]
    return found


def reading_problems(page):
    """Scroll to the end at each width, with every solution open."""

    def find():
        wide = page.evaluate("readToTheEnd()")
        return wide + [box for box in page.evaluate(_CUT) if not box["signed"]]

    page.evaluate(_OPEN)
    return _on_each(page, SCREENS[:6], find)


def explorer_problems(figure):
    """Move each control of a `.live-figure` on each screen."""
    others = "main section:not(:has(.live-figure), .live-figure *)"  # slow to lay out again
    figure.page.add_style_tag(content=f"{others} {{ content-visibility: hidden !important }}")
    return _on_each(figure.page, SCREENS, lambda: figure.evaluate("live => explorerProblems(live)"))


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
