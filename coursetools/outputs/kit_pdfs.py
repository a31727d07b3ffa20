"""Each class kit on paper: its slides, its class sheet, and the instructor's plan."""

from collections.abc import Iterator, Mapping

from coursetools.kits import paper
from coursetools.kits.model import Kit, images
from coursetools.kits.plan import plan
from coursetools.kits.reading import read_kit
from coursetools.kits.source import SHEET
from coursetools.outputs.deck import WITH_NOTES
from coursetools.outputs.output import Output, Product, Site
from coursetools.project import PRIVATE, SITE, Project, lesson_name, output
from coursetools.reading import items as it
from coursetools.reading.tree import Element
from coursetools.render.typesetting import Printed, typeset
from coursetools.source import Span


def _place(span: Span) -> paper.Place:
    fault = span.fault("")
    return fault.path, fault.line


def _sheet_heading(project: Project, path: str) -> Span | None:
    opens = (item for item in project.page(path).items if isinstance(item, it.Open))
    return next((item.span for item in opens if SHEET in item.heading[1]), None)


class _KitPdfs(Output[Printed, Product]):
    slow = True
    folder: str
    template: str

    def address(self, path: str) -> str:
        return f"{self.folder}/{lesson_name(path)}.pdf"

    def kits(self, project: Project) -> list[str]:
        return [path for path in project.kits if path in project.published]

    def addresses(self, project: Project) -> list[str]:
        return list(map(self.address, self.kits(project)))

    def read(self, site: Site, address: str) -> Kit:
        return read_kit(site, f"slides/{lesson_name(address)}.qmd")

    def printed(self, project: Project, kit: Kit, whole: Element) -> Printed:
        blocks = paper.for_typst([whole], kit)
        files = {name: kit.figures[name].content for name in images(blocks)}
        about, data = project.settings, {"page": kit.path, "url": project.site_url}
        settings = {"paper": about.papersize, "lang": about.lang}
        return Printed(self.template, settings, blocks, project.theme, files, data)

    def make(self, batch: Mapping[str, Printed]) -> Iterator[Product]:
        for address, pdf in zip(batch, typeset(list(batch.values())), strict=True):
            yield Product({address: pdf})


class SlidePdfs(_KitPdfs):
    called = "Slides as PDF"
    folder, template = "slides", "slides.typ"

    def inputs(self, site: Site, address: str) -> Printed:
        kit = self.read(site, address).public()
        anchors = (i for i in site.project.page(kit.path).items if isinstance(i, it.Anchor))
        places = {anchor.name: _place(anchor.span) for anchor in anchors}
        return self.printed(site.project, kit, paper.slides(kit, places))


class Worksheets(_KitPdfs):
    called = "Class sheets"
    folder, template = "worksheets", "class-sheet.typ"

    def kits(self, project: Project) -> list[str]:
        return [path for path in super().kits(project) if _sheet_heading(project, path)]

    def inputs(self, site: Site, address: str) -> Printed:
        kit = self.read(site, address).public()
        heading = _sheet_heading(site.project, kit.path)
        assert heading
        return self.printed(site.project, kit, paper.sheet(kit, _place(heading)))


class Plans(_KitPdfs):
    called = "Class plans"
    folder, template = "plans", "plan.typ"

    def inputs(self, site: Site, address: str) -> Printed:
        project, kit = site.project, self.read(site, address)
        addresses = {
            "deck": f"{PRIVATE}/{output(kit.path, WITH_NOTES)}",
            "pdf": f"{SITE}/{SlidePdfs().address(kit.path)}",
            "sheet": f"{PRIVATE}/{Worksheets().address(kit.path)}",
        }
        whole = plan(kit, project.term, project.lesson_of(kit.path) or "", addresses)
        return self.printed(project, kit, whole)
