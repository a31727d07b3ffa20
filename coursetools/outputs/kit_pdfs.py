"""Each class kit on paper: its slides, its class sheet, and the instructor's plan."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from coursetools.kits import paper
from coursetools.kits.model import Kit, images
from coursetools.kits.plan import plan
from coursetools.kits.reading import read_kit
from coursetools.kits.source import SHEET
from coursetools.outputs.deck import WITH_NOTES
from coursetools.outputs.output import Output, Product, Site
from coursetools.paths import PRIVATE, SITE, lesson_name, output
from coursetools.project import Project
from coursetools.reading import items as it
from coursetools.reading.tree import Element
from coursetools.render.document import Json
from coursetools.render.typesetting import Printed, typeset
from coursetools.settings import Theme
from coursetools.source import Span


def _place(span: Span) -> paper.Place:
    fault = span.fault("")
    return fault.path, fault.line


def _sheet_heading(project: Project, path: str) -> Span | None:
    opens = (item for item in project.page(path).items if isinstance(item, it.Open))
    return next((item.span for item in opens if SHEET in item.heading[1]), None)


@dataclass(frozen=True)
class _OnPaper:
    kit: Kit
    more: tuple[Any, ...]  # that `lay_out` takes
    settings: Json
    theme: Theme
    url: str


class _KitPdfs(Output[_OnPaper, Product]):
    slow = True
    folder: str
    template: str
    lay_out: Callable[..., Element]

    def address(self, path: str) -> str:
        return f"{self.folder}/{lesson_name(path)}.pdf"

    def kits(self, project: Project) -> list[str]:
        return [path for path in project.kits if path in project.published]

    def addresses(self, project: Project) -> list[str]:
        return list(map(self.address, self.kits(project)))

    def read(self, site: Site, address: str) -> Kit:
        return read_kit(site, f"slides/{lesson_name(address)}.qmd")

    def on_paper(self, project: Project, kit: Kit, *more: object) -> _OnPaper:
        settings = {"paper": project.settings.papersize, "lang": project.settings.lang}
        return _OnPaper(kit, more, settings, project.theme, project.site_url)

    def printed(self, given: _OnPaper) -> Printed:
        kit = given.kit
        blocks = paper.for_typst([self.lay_out(kit, *given.more)], kit)
        files = {name: kit.figures[name].content for name in images(blocks)}
        data = {"page": kit.path, "url": given.url}
        return Printed(self.template, given.settings, blocks, given.theme, files, data)

    def make(self, batch: Mapping[str, _OnPaper]) -> Iterator[Product]:
        documents = list(map(self.printed, batch.values()))
        for address, pdf in zip(batch, typeset(documents), strict=True):
            yield Product({address: pdf})


class SlidePdfs(_KitPdfs):
    called = "Slides as PDF"
    folder, template = "slides", "slides.typ"
    lay_out = staticmethod(paper.slides)

    def inputs(self, site: Site, address: str) -> _OnPaper:
        kit = self.read(site, address).public()
        anchors = (i for i in site.project.page(kit.path).items if isinstance(i, it.Anchor))
        places = {anchor.name: _place(anchor.span) for anchor in anchors}
        return self.on_paper(site.project, kit, places)


class Worksheets(_KitPdfs):
    called = "Class sheets"
    folder, template = "worksheets", "class-sheet.typ"
    lay_out = staticmethod(paper.sheet)

    def kits(self, project: Project) -> list[str]:
        return [path for path in super().kits(project) if _sheet_heading(project, path)]

    def inputs(self, site: Site, address: str) -> _OnPaper:
        kit = self.read(site, address).public()
        heading = _sheet_heading(site.project, kit.path)
        assert heading
        return self.on_paper(site.project, kit, _place(heading))


class Plans(_KitPdfs):
    called = "Class plans"
    folder, template = "plans", "plan.typ"
    lay_out = staticmethod(plan)

    def inputs(self, site: Site, address: str) -> _OnPaper:
        project, kit = site.project, self.read(site, address)
        addresses = {
            "deck": f"{PRIVATE}/{output(kit.path, WITH_NOTES)}",
            "pdf": f"{SITE}/{SlidePdfs().address(kit.path)}",
            "sheet": f"{PRIVATE}/{Worksheets().address(kit.path)}",
        }
        term, lesson = project.term, project.lesson_of(kit.path) or ""
        days = term.pages[lesson].days if lesson in term.pages else ()
        return self.on_paper(project, kit, days, term.hours[0] if term.hours else None, addresses)
