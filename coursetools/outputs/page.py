"""Each page, for the web."""

import glob
import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup, Comment

from coursetools.outputs.by_quarto import ByQuarto, Render
from coursetools.outputs.output import Product, Site
from coursetools.paths import output, source_of
from coursetools.project import Project
from coursetools.reading.page import resolve
from coursetools.render.files import Files, joined, read_files
from coursetools.render.quarto import OUR_SETTINGS
from coursetools.render.web.finishing import finish_page
from coursetools.render.web.lightening import lighten
from coursetools.render.web.navigation import SAMPLE, Gaps, hollow, stand_in
from coursetools.render.web.sections import searchable_sections
from coursetools.render.web.tables import label_wide_tables
from coursetools.render.web.typeset import typeset

_LOADED = "[src], object[data], link[href]:not([rel=canonical], [rel=next], [rel=prev])"


@dataclass(frozen=True)
class WebPage(Product):
    sections: list[dict[str, str]]  # for the search index
    targets: list[str]  # what it links to or loads, in the site
    remote: list[str]  # what it loads from other hosts
    gaps: Gaps | None  # if its navigation was taken out


class Pages(ByQuarto[WebPage]):
    called = "Web pages"
    format = "html"

    def addresses(self, project: Project) -> list[str]:
        return [output(path) for path in project.published if path not in project.kits]

    def given(self, batch: Mapping[str, Render]) -> Files:
        files = super().given(batch)
        if files[SAMPLE]:
            settings = json.loads(files[OUR_SETTINGS])
            places = {address: render.place for address, render in batch.items()}
            settings["website"]["sidebar"]["contents"] = stand_in(places)
            files[OUR_SETTINGS] = json.dumps(settings).encode()
        return files

    def finish(self, site: Site, address: str, product: WebPage) -> WebPage:
        html = site.data.navigation.filled(address, product.files[address], product.gaps)
        return replace(product, files=joined(product.files, {address: html}))

    def collect(
        self, root: Path, site: Path, address: str, explorers: Mapping[str, str]
    ) -> WebPage:
        html = BeautifulSoup((site / address).read_text(encoding="utf-8"), "html.parser")
        for comment in html.find_all(string=lambda text: isinstance(text, Comment)):
            comment.extract()
        sample = (root / SAMPLE).read_text(encoding="utf-8")
        gaps = hollow(html) if sample else None
        urls = [urlsplit(target) for target in _addresses(html, "[src], [href], object[data]")]
        targets = sorted(
            {resolve(address, unquote(u.path)) for u in urls if u.path and not u.netloc}
        )
        # Quarto copies every figure that a chunk drew, even in a hidden block.
        own = [glob.escape(t) for t in targets if t.startswith(f"{address[:-5]}_files/")]
        libraries = {
            "/".join(t.split("/")[:2]) + "/**/*" for t in targets if t[:10] == "site_libs/"
        }
        files = read_files(site, *own, *libraries)
        files |= finish_page(html, address, files, explorers)
        html.append(to_come := BeautifulSoup(f"<div>{sample}</div>", "html.parser").contents[0])
        lighten(html, address, files)
        to_come.extract()
        with_katex = typeset(html, source_of(address))
        label_wide_tables(html)
        files[address] = with_katex(str(html)).encode()
        remote = [target for target in _addresses(html, _LOADED) if urlsplit(target).netloc]
        sections = searchable_sections(address, html.main or html)
        return WebPage(files, sections, targets, remote, gaps)


def _addresses(html: BeautifulSoup, selector: str) -> list[str]:
    return [str(t.get("src") or t.get("data") or t.get("href")) for t in html.select(selector)]
