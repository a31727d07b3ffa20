"""A PDF of each week, and of the glossary, the reference, the formula sheet and the tables."""

import glob
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from coursetools import toolchain
from coursetools.outputs.by_quarto import ByQuarto, Render
from coursetools.outputs.output import Product, Site
from coursetools.paths import LOOK_UP_PAGES, output
from coursetools.project import Project
from coursetools.reading.marks import printed_text
from coursetools.render.document import Document
from coursetools.render.files import Files, read_files
from coursetools.source import Source


@dataclass(frozen=True)
class Handout(Product):
    chapter: Files  # its Typst and figures, for the book


class Handouts(ByQuarto[Handout]):
    called = "Handouts"
    format = "typst"

    def addresses(self, project: Project) -> list[str]:
        look_up = [path for path in LOOK_UP_PAGES if path in project.published]
        return [output(path, ".pdf") for path in [*look_up, *project.lessons]]

    def render_of(self, site: Site, document: Document, explorers: dict[str, str]) -> Render:
        data = document.data | {"practice": {}, "notation": False}
        return super().render_of(site, replace(document, data=data), explorers)

    def prepare(self, batch: Mapping[str, Render]) -> None:
        """Saying maths is slow until Node has warmed up, so one Node says that of all the pages.
        This only fills the cache: the filter still asks for each formula that it meets."""
        typed = {tex for render in batch.values() for tex in render.document.maths}
        if typed and len(batch) > 1 and next(iter(batch.values())).store.folder:
            toolchain.script("speech.js", [printed_text(Source("", t).span()) for t in typed])

    def collect(
        self, root: Path, site: Path, address: str, explorers: Mapping[str, str]
    ) -> Handout:
        stem = glob.escape(address.removesuffix(".pdf"))
        figures = f"{stem}_files/figure-typst/*"  # in the site, if the web page was rendered too
        chapter = read_files(site, figures) | read_files(root, f"{stem}.typ", figures)
        return Handout({address: (site / address).read_bytes()}, chapter)
