"""A static host, and Chromium slowed to a cheap phone, for browser.py."""

import gzip
import mimetypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Browser, Page

SLOW_4G = {"offline": False, "latency": 150, "downloadThroughput": 2e5, "uploadThroughput": 9e4}
# `timed` runs from an action to the end of the first paint in which its result is there.
_CLOCKS = """
window.painted = () => new Promise((done) => requestAnimationFrame(() => scheduler.postTask(done, { priority: "user-blocking" })));
window.timed = async (act, isDone = () => true) => {
  await painted();
  const began = performance.now();
  await act();
  await new Promise((done, fail) => {
    const look = () => isDone() && (watch.disconnect(), done()), watch = new MutationObserver(look);
    watch.observe(document, { childList: true, subtree: true, attributes: true });
    setTimeout(() => fail(new Error(`Never came true: ${isDone}`)), 300_000);
    look();
  });
  await painted();
  return performance.now() - began;
};
window.one = (selector) => document.querySelector(selector);
window.enter = (input, value) => Object.assign(input, { value }).dispatchEvent(new Event("input", { bubbles: true }));
window.longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask", buffered: true });
"""  # noqa: E501


@cache
def compressed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


def serve(*folders: Path) -> str:
    """With gzip, as a static host does. A file comes from the first folder that has it."""

    class Host(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            name = unquote(urlsplit(self.path).path).lstrip("/")
            file = next((f / name for f in folders if (f / name).is_file()), None)
            if not file:
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(compressed(file))))
            self.end_headers()
            self.wfile.write(compressed(file))

        def log_message(self, *arguments: Any) -> None:
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Host)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/"


class Phone:
    """With `slowed` at 1, only its screen is a phone's."""

    def __init__(self, browser: Browser, slowed: float) -> None:
        self.browser, self.slowed = browser, slowed

    @contextmanager
    def visit(self, url: str, before: str = "", from_start: bool = False) -> Iterator[Page]:
        """A first visit. To save time, it is slowed only once loaded, unless `from_start`."""
        with self.browser.new_context(
            viewport={"width": 360, "height": 740},
            device_scale_factor=2,
            has_touch=True,
            is_mobile=True,
        ) as context:
            page = context.new_page()
            page.set_default_timeout(120_000)
            page.add_init_script(_CLOCKS + before)
            if from_start:
                self._slow(page)
            page.goto(url)
            if not from_start:
                page.evaluate("document.fonts.ready.then(() => new Promise(requestIdleCallback))")
                self._slow(page)
                page.evaluate("longTasks.length = 0")
            yield page

    def _slow(self, page: Page) -> None:
        if self.slowed > 1:
            tools = page.context.new_cdp_session(page)
            tools.send("Network.enable")
            tools.send("Network.emulateNetworkConditions", SLOW_4G)
            tools.send("Emulation.setCPUThrottlingRate", {"rate": self.slowed})
