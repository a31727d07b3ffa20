"""What a first visit to a page costs, on the slow line of host.py."""

import gzip

from host import SLOW_LINE

WATCH_SHIFTS = """window.shifted = 0; new PerformanceObserver((list) => {
  for (const shift of list.getEntries()) shifted += shift.value;
}).observe({ type: "layout-shift", buffered: true });"""


def first_view(browser, url, width, shows="body"):
    """The kilobytes, with gzip, of each address that it loads; and its layout shift."""
    with browser.new_page(viewport={"width": width, "height": 800}) as page:
        page.set_extra_http_headers({SLOW_LINE: "yes"})
        replies = []
        page.on("response", lambda reply: reply.url.startswith("blob:") or replies.append(reply))
        page.add_init_script(WATCH_SHIFTS)
        page.goto(url, wait_until="networkidle")
        page.wait_for_function("getComputedStyle(document.body).opacity === '1'")
        page.wait_for_selector(shows)  # on a busy machine, the network can be idle before that
        sizes = {reply.url: len(gzip.compress(reply.body(), 6)) / 1000 for reply in replies}
        return sizes, page.evaluate("shifted")
