"""Measure a deck in a browser, as the back row sees it."""

from coursetools import toolchain

SCREENS = {"16:9": (1280, 720), "4:3": (960, 720)}  # on which a slide is not scaled
SMALLEST = 24  # pixels, which is 18 pt on a slide 7.5 inches high
SMALLEST_INDEX = 16  # a power or subscript in maths
_MEASURE = """async ([smallest, smallestIndex]) => {
  const frame = () => new Promise(requestAnimationFrame), problems = [];
  await Promise.all([...document.fonts].map(font => font.load()));
  for (const [index, slide] of Reveal.getSlides().entries()) {
    Reveal.slide(index, 0, slide.querySelectorAll(".fragment").length);
    const name = `slide ${slide.querySelector("footer").lastChild.data.trim()} (${slide.id})`;
    const say = problem => problems.push(`${name}: ${problem}`);
    const body = slide.querySelector(".slide-body");
    for (const explorer of body.querySelectorAll(".explorer")) {
      for (let n = 0; n < 600 && !explorer.querySelector(".plot svg"); n++) await frame();
      if (!explorer.querySelector(".plot svg")) say("its explorer did not start");
      for (let n = 0; n < 3; n++) await frame();
    }
    if (body.style.zoom) {
      const zoom = body.style.zoom;
      body.style.zoom = "";
      const [tall, wide] = [body.scrollHeight - body.clientHeight, body.scrollWidth - body.clientWidth];
      say(wide > 1 ? `${wide} px too wide` : `${tall} px too tall`);
      body.style.zoom = zoom;
      continue;
    }
    const box = slide.getBoundingClientRect(), floor = body.getBoundingClientRect().bottom + 8;
    if (Math.abs(box.width - innerWidth) + Math.abs(box.height - innerHeight) > 2) say("does not fill the screen");
    const texts = document.createTreeWalker(body, NodeFilter.SHOW_TEXT), range = new Range();
    while (texts.nextNode()) {
      const words = texts.currentNode.data.replace(/\\u200b/g, "").trim(), parent = texts.currentNode.parentElement;
      if (!words || parent.closest(".katex-mathml, math, .visually-hidden")) continue;
      const size = parseFloat(getComputedStyle(parent).fontSize) * parent.currentCSSZoom;
      const least = parent.closest(".katex .katex-sizing") ? smallestIndex : smallest;
      if (size < least - 0.01) say(`"${words}" is ${size.toFixed(1)} px`);
      range.selectNodeContents(texts.currentNode);
      const at = range.getBoundingClientRect();
      if (at.left < 0 || at.right > innerWidth || at.top < 0 || (at.bottom > floor && !parent.closest(".katex"))) say(`"${words}" is off the slide`);
    }
    for (const image of body.querySelectorAll("img[width]")) {
      if (!image.offsetWidth) continue;
      // matplotlib draws letters as paths, 100 units high, and scales each run of them.
      const svg = atob(image.src.split(",")[1]), scale = image.offsetWidth / svg.match(/viewBox="0 0 ([\\d.]+)/)[1];
      const sizes = [...svg.matchAll(/-->\\s*<g [^>]*scale\\(([\\d.]+) -/g)].map(found => found[1] * 100 * scale);
      if (Math.min(...sizes) < smallest - 0.5) say(`a figure's type is ${Math.min(...sizes).toFixed(1)} px`);
    }
  }
  return [...new Set(problems)];
}"""
_AXE = """async () => {
  const parts = ".links, .options, .formula, .explorer, .step, table, pre, .wrong, .right, h2 math";
  const slides = parts.split(",").map(part => document.querySelector(`section:has(${part})`));
  const found = [], runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  for (const slide of new Set(slides.filter(Boolean))) {
    Reveal.slide(Reveal.getIndices(slide).h, 0, 99);
    while (slide.querySelector(".explorer:not(.live)")) await new Promise(requestAnimationFrame);
    const {violations} = await axe.run({runOnly, resultTypes: ["violations"]});
    found.push(...violations.map(v => [slide.id, v.id, v.nodes[0].html, v.nodes[0].failureSummary]));
  }
  return found;
}"""


def open_deck(browser, file, screen, problems):
    """From the disk, with no network. Errors and requests are added to `problems`."""
    width, height = SCREENS[screen]
    page = browser.new_page(viewport={"width": width, "height": height}, offline=True)
    own = (file.as_uri(), "data:")
    page.on("request", lambda request: request.url.startswith(own) or problems.append(request.url))
    page.on("console", lambda message: message.type != "error" or problems.append(message.text))
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.goto(file.as_uri())
    page.wait_for_function("Reveal.isReady()")
    return page


def layout_problems(page):
    """What overflows or is too small, on each slide with all its steps shown."""
    return page.evaluate(_MEASURE, [SMALLEST, SMALLEST_INDEX])


def violations(page):
    """By axe, on the first slide that has each kind of part."""
    page.add_script_tag(path=toolchain.node_modules() / "axe-core/axe.min.js")
    return page.evaluate(_AXE)
