"""Make the README's picture: a lesson's explorer on a desktop, and on a phone.

Run, after a build: .venv/bin/python .ci/picture.py [SITE]
"""

import io
import shutil
import sys
from pathlib import Path
from urllib.parse import unquote, urlsplit

from PIL import Image, ImageOps
from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
LESSON = "weeks/07-confidence-intervals.html"
HEIGHT, DESKTOP, PHONE, GAP = 940, 1200, 390, 30
SHOW = "e => scrollBy({top: e.getBoundingClientRect().top - %d, behavior: 'instant'})"


def screen(browser: Browser, site: Path, width: int, top: str, margin: int) -> Image.Image:
    """The lesson, scrolled until `top` is `margin` pixels down, in a frame."""
    page = browser.new_page(viewport={"width": width, "height": HEIGHT})
    page.route("**", lambda r: r.fulfill(path=site / unquote(urlsplit(r.request.url).path)[1:]))
    page.goto(f"http://localhost/{LESSON}")
    page.eval_on_selector(".explorer", SHOW % 0)
    page.wait_for_selector(".plot")
    page.eval_on_selector(top, SHOW % margin)
    page.wait_for_timeout(1000)  # for the contents list to follow
    return ImageOps.expand(Image.open(io.BytesIO(page.screenshot())), 6, "#59636e")


if __name__ == "__main__":
    site = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "_site"
    with sync_playwright() as playwright:
        found = shutil.which("chromium") or shutil.which("google-chrome")
        chromium = playwright.chromium.launch(executable_path=found)
        desktop = screen(chromium, site, DESKTOP, ".explorer", 20)
        phone = screen(chromium, site, PHONE, ".live-figure", 12)
    picture = Image.new("RGB", (desktop.width + GAP + phone.width, desktop.height), "white")
    picture.paste(desktop)
    picture.paste(phone, (desktop.width + GAP, 0))
    picture.quantize(dither=Image.Dither.NONE).save(ROOT / "docs/site.png", optimize=True)
