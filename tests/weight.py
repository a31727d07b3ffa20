"""What a first visit to a page costs, measured as benchmarks/browser.py does."""

import gzip

WATCH_SHIFTS = """window.shifted = 0; new PerformanceObserver((list) => {
  for (const shift of list.getEntries()) shifted += shift.value;
}).observe({ type: "layout-shift", buffered: true });"""
LINE = {"offline": False, "latency": 40, "downloadThroughput": 1.25e6, "uploadThroughput": 1e6}


def first_view(browser, url, width):
    """The kilobytes, with gzip, of each address that it loads; and its layout shift."""
    with browser.new_page(viewport={"width": width, "height": 800}) as page:
        page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", LINE)
        replies = []
        page.on("response", lambda reply: reply.url.startswith("blob:") or replies.append(reply))
        page.add_init_script(WATCH_SHIFTS)
        page.goto(url, wait_until="networkidle")
        sizes = {reply.url: len(gzip.compress(reply.body(), 6)) / 1000 for reply in replies}
        return sizes, page.evaluate("shifted")
