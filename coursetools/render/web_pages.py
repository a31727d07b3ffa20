"""The pages that an author has just saved, for the preview."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from coursetools.check import check
from coursetools.outputs.by_quarto import Render
from coursetools.outputs.output import Site, key_of
from coursetools.outputs.page import Pages, WebPage
from coursetools.project import Project, output
from coursetools.reading.page import Page
from coursetools.reading.yamlfile import Node
from coursetools.render.ahead import Ahead
from coursetools.render.build import _snapshot, checked, site_of, some_pages
from coursetools.render.files import Files
from coursetools.running import workers
from coursetools.running.jobs import Outcome, Report, code_of
from coursetools.source import Faults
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
        self._last: dict[str, Outcome] = {}  # of each page's last full check
        self._parsed: dict[str, Page | Node] = {}
        self._ahead = Ahead()
        self._latest: dict[str, Render] = {}  # the page that was made last, by its address

    def make(self, project: Project, pages: Sequence[str]) -> Files:
        """Just these pages, checked, for a browser. It leaves the site as it is."""
        with _snapshot(project) as copy:
            copy.store = store = _InMemory(copy.store.folder, self._parsed)
            while (files := self._attempt(copy, pages)) is None:
                pass
        self._parsed = store.parsed
        return files

    def _attempt(self, copy: Project, pages: Sequence[str]) -> Files | None:
        """Most edits change only words. Then Quarto goes on at once with the last results, while
        a check that draws no figure runs beside it. None if the words changed an answer's key."""
        last = self._last
        with ThreadPoolExecutor(workers.cores()) as threads:
            only_words = all(
                p in last
                and last[p].code == code_of(copy.page(p).items)
                and last[p].inputs.hold_in(copy.root)
                for p in pages
            )
            if not only_words:
                others = [threads.submit(copy.page, p) for p in copy.published if p not in pages]
                try:  # the site needs those too, and they can be read while the code runs
                    last |= checked(copy, pages).pages
                finally:
                    for other in others:
                        other.cancel()
            report = Report(pages={path: last[path] for path in pages})
            made = threads.submit(self._files, site_of(copy, report), list(map(output, pages)))
            now = check(copy, pages, draw=False) if only_words else report
            if now.faults:
                raise Faults(now.faults)
            if all(now.pages[path].keys == last[path].keys for path in pages):
                return made.result()
            last |= {path: replace(last[path], keys=now.pages[path].keys) for path in pages}
            return None

    def _files(self, site: Site, addresses: list[str]) -> Files:
        first = addresses[0]
        ready = {first: self._page(site, first)} if first in Pages().addresses(site.project) else {}
        return some_pages(site, set(addresses), ready)

    def _page(self, site: Site, address: str) -> WebPage:
        """As a build makes it, but in this process, for which a Quarto may be waiting."""
        batch = {address: Pages().inputs(site, address)}

        def make() -> WebPage:
            [page] = Pages().make(batch, self._ahead.done)
            return page

        page = site.project.store.remember(key_of(address, batch[address]), make)
        self._latest = batch
        return page

    def get_ready(self) -> None:
        """For the next save, which is likely to be of the same page."""
        for address, render in self._latest.items():
            notes = render.store.get(render.shared_key) or {}  # which it may just have taken
            self._ahead.expect(
                Pages().job({address: replace(render, shared=render.shared | notes)})
            )

    def close(self) -> None:
        self._ahead.close()
