import functools
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright
from support import ROOT, Course, needs

BROWSERS = ["chromium", "chromium-browser", "google-chrome", "chrome", "msedge"]
MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"


@pytest.fixture(scope="session")
def built(shared_folder):
    """A copy of the real course, built once for all the workers, from the work already done."""
    folder = shared_folder / "built"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            course = Course(folder / "course", whole=True)
            for cache in [*ROOT.glob(".course/cache"), *shared_folder.glob("checked-*")]:
                shutil.copytree(cache, course.root / ".course/cache", dirs_exist_ok=True)
            course.build()
    assert (folder / "course/_site").exists(), "the build failed; another test shows why"
    return Course.at(folder / "course")


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def address(built):
    """Where the built site is served, under a subpath."""
    handler = functools.partial(Quiet, directory=built.root.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/course/_site/"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    found = next(filter(None, map(shutil.which, [*BROWSERS, MAC_CHROME])), None)
    needs(found, "a browser: install Chromium or Chrome, and put it on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found)


@pytest.fixture
def visit(browser, address):
    """Open a page. The test fails on any console error, failed request or other host."""
    problems, contexts = [], []

    def open_page(path, width=1280, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 800}, **options))
        page = contexts[-1].new_page()
        page.on("request", lambda r: r.url.startswith(address) or problems.append(r.url))
        page.on("response", lambda r: r.status < 400 or problems.append(r.url))
        page.on("console", lambda message: message.type != "error" or problems.append(message.text))
        page.on("pageerror", lambda error: problems.append(error))
        page.goto(address + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []
