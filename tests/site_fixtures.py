"""The built site, and a browser to visit it. pytest.ini loads this file."""

import functools
import shutil
import threading
from http.server import ThreadingHTTPServer
from urllib.parse import quote

import pytest
from host import Host
from phone import measure
from support import ROOT, Course, copy_cache, needs

from coursetools.render.build import PREVIEW
from coursetools.workfolder import cache

SHELL = "chromium-headless-shell"  # Chromium with no windows to draw, so it is quicker
BROWSERS = [SHELL, "chromium", "chromium-browser", "google-chrome", "chrome", "msedge"]
MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"


@pytest.fixture(scope="session")
def built(once, shared_folder, checked):
    """A copy of the course, built once for all the workers, from the work already done."""

    def build():
        course = Course(shared_folder / "course", ROOT)
        course.drawn_maths = False
        copy_cache(cache(ROOT), cache(course.root))
        course.build("--for-preview")  # with all that the term has yet to release
        if (course.root / PREVIEW).exists():
            (course.root / PREVIEW).rename(course.site)
        return course

    return once("the build of the course", build)


@pytest.fixture(scope="session")
def address_of(shared_folder):
    """Where a shared course's site is served, which is under a subpath."""
    handler = functools.partial(Host, directory=shared_folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        host = f"http://127.0.0.1:{server.server_port}"
        yield lambda course: f"{host}/{quote(course.site.relative_to(shared_folder).as_posix())}/"
        server.shutdown()


@pytest.fixture
def address(address_of, built):
    return address_of(built)


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    found = next(filter(None, map(shutil.which, [*BROWSERS, MAC_CHROME])), None)
    needs(found, "a browser: install Chromium or Chrome, and put it on PATH")
    expect.set_options(timeout=30_000)  # as Playwright's other waits; no test measures speed
    with sync_playwright() as playwright:
        unhinted = ["--font-render-hinting=none"]  # or the shell's text is wider than a browser's
        chromium = playwright.chromium.launch(executable_path=found, args=unhinted)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, address):
    """Open a page. The test fails on any console error, failed request or other host.

    A blob is in the page's own memory, as the figures of a problem are.
    """
    from playwright.sync_api import expect

    problems, contexts = [], []

    def open_page(path, width=1280, first="", **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 800}, **options))
        page = contexts[-1].new_page()
        if first:  # a script to run before the page's own
            page.add_init_script(first)
        page.on("request", lambda r: r.url.startswith((address, "blob:")) or problems.append(r.url))
        page.on("response", lambda r: r.status < 400 or problems.append(r.url))
        page.on("console", lambda message: message.type != "error" or problems.append(message.text))
        page.on("pageerror", lambda error: problems.append(error))
        page.goto(address + path)
        expect(page.locator("body")).to_have_css("opacity", "1")  # see settle.js
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def on_a_phone(once, visit):
    """What a page shows there without JavaScript. It is opened once for all the tests."""
    return lambda name: once(
        f"{name} on a phone", lambda: measure(visit(f"{name}.html", 375, java_script_enabled=False))
    )
