"""The pages that an author has just saved, for the preview."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from coursetools.outputs.by_quarto import Render
from coursetools.outputs.output import Site, key_of
from coursetools.outputs.page import Pages, WebPage
from coursetools.paths import output
from coursetools.project import Project
from coursetools.reading.page import Page
from coursetools.reading.yamlfile import Node
from coursetools.render.ahead import Ahead
from coursetools.render.build import checked, site_of, snapshot, some_pages
from coursetools.render.files import Files
from coursetools.running import workers
from coursetools.running.jobs import Outcome, Report, code_key
from coursetools.store import Store

T = TypeVar("T")


class _InMemory(Store):
    """The cache, with the parsed sources at hand. Nothing alters those, so saves can share them."""

    def __init__(self, folder: Path | None, earlier: dict[str, Any]) -> None:
        super().__init__(folder)
        self._earlier = earlier
        self.parsed: dict[str, Page | Node] = {}

    def remember(
        self, key: str, make: Callable[[], T], valid: Callable[[T], bool] = lambda _: True
    ) -> T:
        value: T | None = self._earlier.get(key)
        if value is None or not valid(value):
            value = super().remember(key, make, valid)
        if isinstance(value, Page | Node):
            self.parsed[key] = value
        return value


class WebPages:
    """It keeps what one save leaves for the next."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[str, Outcome]] = {}  # the key of each page's code, and its run
        self._parsed: dict[str, Page | Node] = {}
        self._ahead = Ahead()
        self._latest: dict[str, Render] = {}  # the page that was made last, by its address

    def make(self, project: Project, pages: Sequence[str]) -> Files:
        """Just these pages, checked, for a browser. It leaves the site as it is.

        Most edits change only words. Then the pages are made from their last results while the
        check runs. That is a guess, which only fills the cache: the check's results decide.
        """
        addresses = list(map(output, pages))
        with snapshot(project) as copy, ThreadPoolExecutor(workers.cores()) as threads:
            copy.store = store = _InMemory(copy.store.folder, self._parsed)
            codes = {path: code_key(path, copy.page(path).items) for path in pages}
            if last := self._last_results(codes, copy.root):
                guess, reading = threads.submit(self._files, site_of(copy, last), addresses), []
            else:  # the site needs the other pages too, which can be read while the code runs
                guess, reading = None, [threads.submit(copy.page, p) for p in copy.published]
            try:
                outcomes = checked(copy, pages).pages
            finally:
                for page in reading:
                    page.cancel()
            self._last |= {path: (codes[path], outcomes[path]) for path in pages}
            files = self._files(site_of(copy, Report(pages=outcomes)), addresses, guess)
        self._parsed = store.parsed
        return files

    def _last_results(self, codes: dict[str, str], root: Path) -> Report | None:
        found = {p: was for p, (code, was) in self._last.items() if codes.get(p) == code}
        hold = found.keys() == codes.keys() and all(o.inputs.hold_in(root) for o in found.values())
        return Report(pages=found) if hold else None

    def _files(self, site: Site, addresses: list[str], guess: Future[Files] | None = None) -> Files:
        """As a build makes them; but the first in this process, for which a Quarto may wait."""
        first, web = addresses[0], Pages()
        batch = {first: web.inputs(site, first)} if first in web.addresses(site.project) else {}
        keys = {address: key_of(address, render) for address, render in batch.items()}
        wait([guess] if guess else [])
        ready = {
            address: site.project.store.remember(key, partial(self._render, batch))
            for address, key in keys.items()
        }
        self._latest = batch or self._latest
        return dict(some_pages(site, set(addresses), ready))

    def _render(self, batch: dict[str, Render]) -> WebPage:
        [page] = Pages().make(batch, self._ahead.done)
        return page

    def get_ready(self) -> None:
        """For the next save, which is likely to be of the same page."""
        for address, render in self._latest.items():
            notes = render.store.get(render.notes_key) or {}  # which it may just have taken
            self._ahead.expect(
                Pages().job({address: replace(render, shared=render.shared | notes)})
            )

    def close(self) -> None:
        self._ahead.close()
