"""What a reader pays for the built site: its times on a cheap phone, and each lesson's weight.

Run, after a build: .venv/bin/python benchmarks/browser.py [SITE] [--only PART…] [--slowed N]
"""

import argparse
import shutil
from pathlib import Path
from urllib.parse import unquote, urlsplit

from cheap_phone import Phone, compressed, serve
from phone_tasks import TASKS, plain_page
from playwright.sync_api import Browser, sync_playwright

FRAME = 1000 / 60  # milliseconds
WATCH_SHIFTS = """window.shifted = 0; new PerformanceObserver((list) => {
  for (const shift of list.getEntries()) shifted += shift.value;
}).observe({ type: "layout-shift", buffered: true });"""


def times(browser: Browser, site: Path, parts: list[str], slowed: float) -> None:
    quick, slow = Phone(browser, 1), Phone(browser, slowed)
    plain_page(quick)  # the browser's first page is slow
    plain = plain_page(slow)
    print(f"At 360 px, with the CPU slowed {slowed:g} times, on 1.6 Mbit/s with 150 ms of delay.")
    print(f"A plain page is readable in {plain:.0f} ms. Each time ends with a paint.")
    print(f"{'':56}{'ms':>7}{'unslowed':>10}{'× that':>8}")
    for part in parts:
        unslowed = dict(TASKS[part](quick, site))
        for name, time in TASKS[part](slow, site):
            base = unslowed[name]
            ratio = f"{time / base:.1f}" if base else "-"
            unit, units = (plain, "plain pages") if "until" in name else (FRAME, "frames")
            row = f"{name:56}{time:7.0f}{base:10.0f}{ratio:>8}{time / unit:7.1f} {units}"
            print(row, flush=True)


def first_view(browser: Browser, url: str, width: int) -> tuple[set[str], float]:
    """What it loads, and its layout shift, over a 10 Mbit/s line with 40 ms of delay."""
    with browser.new_page(viewport={"width": width, "height": 800}) as page:
        line = {"latency": 40, "downloadThroughput": 1.25e6, "uploadThroughput": 1e6}
        tools, urls = page.context.new_cdp_session(page), set()
        tools.send("Network.emulateNetworkConditions", line | {"offline": False})
        page.on("request", lambda request: urls.add(unquote(urlsplit(request.url).path)))
        page.add_init_script(WATCH_SHIFTS)
        page.goto(url, wait_until="networkidle")
        return urls, page.evaluate("shifted")


def weights(browser: Browser, site: Path) -> None:
    print("The worse of 375 and 1280 px: first view, layout shift, explorer data.")
    host = serve(site)
    for lesson in sorted([*site.glob("weeks/*.html"), *site.glob("topics/*.html")]):
        url = host + lesson.relative_to(site).as_posix()
        views = [first_view(browser, url, width) for width in (375, 1280)]
        size = max(sum(len(compressed(site / path[1:])) for path in urls) for urls, _ in views)
        data = sum(map(len, map(compressed, lesson.parent.glob(f"{lesson.stem}_files/fig-*.json"))))
        shift = max(shift for _, shift in views)
        print(f"{lesson.stem:28}{size / 1000:5.0f} kB{shift:7.3f}{data / 1000:5.0f} kB", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", nargs="?", type=Path, default=Path(__file__).parents[1] / "_site")
    parser.add_argument("--only", nargs="+", choices=(every := [*TASKS, "weights"]), default=every)
    parser.add_argument("--slowed", type=float, default=5, help="how many times slower the CPU is")
    asked = parser.parse_args()
    if not (asked.site / "search.json").is_file():
        parser.error(f"{asked.site} is not a built site; run `course build` first")
    with sync_playwright() as playwright:
        found = shutil.which("chromium") or shutil.which("google-chrome")
        chromium = playwright.chromium.launch(executable_path=found)
        if timed := [part for part in asked.only if part in TASKS]:
            times(chromium, asked.site, timed, asked.slowed)
        if "weights" in asked.only:
            weights(chromium, asked.site)
