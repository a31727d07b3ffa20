"""Gather what Quarto made of one page, and only what that page uses."""

import glob
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup, Comment

from coursetools.project import output, week_number
from coursetools.reading.page import Page, resolve
from coursetools.render import search, webpage
from coursetools.render.files import Files, read_files
from coursetools.render.keys import add_keys
from coursetools.render.notebook import notebook
from coursetools.render.tables import label_wide_tables
from coursetools.render.typeset import typeset
from coursetools.running.jobs import Outcome
from coursetools.source import Fault, Faults

FORMATS = {"html": ".html", "typst": ".pdf"}
_LOADED = "[src], object[data], link[href]:not([rel=canonical], [rel=next], [rel=prev])"


@dataclass(frozen=True)
class Made:
    files: Files = field(default_factory=dict)  # to publish
    chapter: Files = field(default_factory=dict)  # its Typst and figures, for the book
    search: list[dict[str, str]] = field(default_factory=list)
    targets: list[str] = field(default_factory=list)  # what it links to or loads, in the site
    remote: list[str] = field(default_factory=list)  # what it loads from other hosts

    def __or__(self, other: "Made") -> "Made":
        return Made(
            self.files | other.files,
            self.chapter | other.chapter,
            self.search + other.search,
            self.targets + other.targets,
            self.remote + other.remote,
        )


def collect(
    root: Path, site: Path, page: Page, outcome: Outcome, format: str, course: Mapping[str, Any]
) -> Made:
    address = output(page.path, FORMATS[format])
    if not (site / address).exists():
        message = f"Quarto made no {address} for this page; restore the `format` settings"
        raise Faults([Fault(page.path, 1, message)])
    if format == "html":
        return _web(site, page, outcome, course)
    stem = glob.escape(output(page.path, ""))
    figures = f"{stem}_files/figure-typst/*"  # in the site, if the web page was rendered too
    chapter = read_files(site, figures) | read_files(root, f"{stem}.typ", figures)
    return Made({address: (site / address).read_bytes()}, chapter)


def _addresses(html: BeautifulSoup, selector: str) -> list[str]:
    return [str(t.get("src") or t.get("data") or t.get("href")) for t in html.select(selector)]


def _web(site: Path, page: Page, outcome: Outcome, course: Mapping[str, Any]) -> Made:
    address = output(page.path)
    html = BeautifulSoup((site / address).read_text(encoding="utf-8"), "html.parser")
    for comment in html.find_all(string=lambda text: isinstance(text, Comment)):
        comment.extract()  # Pandoc leaves those in raw HTML
    urls = [urlsplit(target) for target in _addresses(html, "[src], [href], object[data]")]
    targets = sorted({resolve(address, unquote(u.path)) for u in urls if u.path and not u.netloc})
    # Quarto copies every figure that a chunk drew, even in a hidden block.
    own = [glob.escape(t) for t in targets if t.startswith(output(page.path, "_files/"))]
    libraries = {"/".join(t.split("/")[:2]) + "/**/*" for t in targets if t[:10] == "site_libs/"}
    files = read_files(site, *own, *libraries)
    files |= webpage.improve(html, address, files, outcome.explorers)
    add_keys(html, outcome.keys)
    with_katex = typeset(html, page.path)
    label_wide_tables(html)
    files[address] = with_katex(str(html)).encode()
    remote = [target for target in _addresses(html, _LOADED) if urlsplit(target).netloc]
    main = html.main or html
    if week_number(page.path) is not None:
        files[output(page.path, ".ipynb")] = notebook(main, page, outcome, course)
    return Made(files, search=search.entries(address, main), targets=targets, remote=remote)
