"""Hold back a page's requests or timers, so that a test decides what comes first."""

import pytest

# A script to run before the page's own. Each long timer is then in `timers`, with its delay.
HOLD_LONG_TIMERS = """window.timers = []; const soon = setTimeout;
window.setTimeout = (call, delay) => delay > 500 ? timers.push([call, delay]) : soon(call, delay)"""


class Held:
    """The requests that match a pattern, none of which is answered until the test says how."""

    def __init__(self, page, pattern):
        self._page, self._pattern, self._routes = page, pattern, []
        page.route(pattern, lambda route: self._routes.append(route))

    def wait_for(self, count):
        """All of them so far. What a page shows is no sign that they have reached the test."""
        for _ in range(600):
            if len(self._routes) >= count:
                return list(self._routes)
            self._page.wait_for_timeout(50)
        pytest.fail(f"the page asked for {self._pattern} {len(self._routes)} times, not {count}")
