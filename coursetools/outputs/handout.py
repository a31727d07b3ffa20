"""A PDF of each week, and of the glossary, the reference, the formula sheet and the tables."""

import glob
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from coursetools.outputs.by_quarto import ByQuarto, Render
from coursetools.outputs.output import Product, Site
from coursetools.paths import LOOK_UP_PAGES, output
from coursetools.project import Project
from coursetools.render.document import Document
from coursetools.render.files import Files, read_files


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

    def collect(
        self, root: Path, site: Path, address: str, explorers: Mapping[str, str]
    ) -> Handout:
        stem = glob.escape(address.removesuffix(".pdf"))
        figures = f"{stem}_files/figure-typst/*"  # in the site, if the web page was rendered too
        chapter = read_files(site, figures) | read_files(root, f"{stem}.typ", figures)
        return Handout({address: (site / address).read_bytes()}, chapter)
