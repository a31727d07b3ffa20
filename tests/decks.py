"""Measure a deck in a browser, as the back row sees it."""

from pathlib import Path

from coursetools import toolchain

SCREENS = {"16:9": (1280, 720), "4:3": (960, 720)}  # on which a slide is not scaled
SMALLEST = 24  # pixels, which is 18 pt on a slide 7.5 inches high
SMALLEST_INDEX = 16  # a power or subscript in maths
_SCRIPT = Path(__file__).with_suffix(".js")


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
    page.add_script_tag(path=_SCRIPT)
    return page


def layout_problems(page):
    """What overflows or is too small, on each slide with all its steps shown."""
    return page.evaluate("sizes => layoutProblems(sizes)", [SMALLEST, SMALLEST_INDEX])


def violations(page):
    """By axe, on the first slide that has each kind of part."""
    page.add_script_tag(path=toolchain.node_modules() / "axe-core/axe.min.js")
    return page.evaluate("violations()")
