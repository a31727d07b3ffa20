"""A PDF of each week, and of the glossary, the reference, the formula sheet and the tables."""

import glob
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from coursetools.outputs.by_quarto import ByQuarto, Render
from coursetools.outputs.output import Product, Site
from coursetools.project import LOOK_UP_PAGES, Project, lesson_name, output, source_of
from coursetools.render.files import Files, read_files

_PLAIN = re.compile(r"[A-Za-z0-9-]+")


@dataclass(frozen=True)
class Handout(Product):
    chapter: Files  # its Typst and figures, for the book


class Handouts(ByQuarto[Handout]):
    called = "Handouts"
    format = "typst"

    def addresses(self, project: Project) -> list[str]:
        look_up = [path for path in LOOK_UP_PAGES if path in project.published]
        return [output(path, ".pdf") for path in [*look_up, *project.lessons]]

    def inputs(self, site: Site, address: str) -> Render:
        """It is told only of the lessons that it may link to, so that few releases outdate it."""
        render = super().inputs(site, address)
        document = replace(
            render.document, data=render.document.data | {"practice": {}, "notation": False}
        )
        lists = ("drafts", "downloads")
        rest = document.for_filters() | dict.fromkeys(lists)
        text = repr([rest, document.front_matter, document.cells])

        def is_needed(path: str) -> bool:
            """A name is sought by the parts that look the same however a link is escaped."""
            page = source_of(re.sub(r"^worksheets/", "slides/", path))
            can_wait = site.project.lesson_of(page) or page in site.project.term.pages
            return not can_wait or all(part in text for part in _PLAIN.findall(lesson_name(path)))

        named = {key: list(filter(is_needed, document.data[key])) for key in lists}
        return replace(render, document=replace(document, data=document.data | named))

    def collect(
        self, root: Path, site: Path, address: str, explorers: Mapping[str, str]
    ) -> Handout:
        stem = glob.escape(address.removesuffix(".pdf"))
        figures = f"{stem}_files/figure-typst/*"  # in the site, if the web page was rendered too
        chapter = read_files(site, figures) | read_files(root, f"{stem}.typ", figures)
        return Handout({address: (site / address).read_bytes()}, chapter)
