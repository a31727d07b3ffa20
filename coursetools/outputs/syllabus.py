"""The syllabus as a PDF. It is set like a handout, though no folder's settings say so."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace

from coursetools.lint.paper import missing_pictures
from coursetools.outputs.by_quarto import Render
from coursetools.outputs.handout import Handouts
from coursetools.outputs.output import Output, Product, Site
from coursetools.paths import output
from coursetools.project import Project
from coursetools.render.quarto import COPIED_TO, OUR_SETTINGS
from coursetools.term.model import SYLLABUS

_PARTS = ("typst-template", "typst-show", "page")
_TYPST = {
    "fig-format": "svg",
    "citeproc": True,
    "toc": False,
    "pdf-standard": "ua-1",
    "template-partials": [f"{COPIED_TO}/templates/{part}.typ" for part in _PARTS],
}


class Syllabus(Output[Render, Product]):
    called = "The syllabus"
    slow = True

    def addresses(self, project: Project) -> list[str]:
        """None if the instructor has a syllabus.pdf of their own."""
        address = output(SYLLABUS, ".pdf")
        return [address] if SYLLABUS in project.published and address not in project.files else []

    def inputs(self, site: Site, address: str) -> Render:
        render = Handouts().inputs(site, address)
        settings = json.loads(render.shared[OUR_SETTINGS])
        settings["format"]["typst"] = _TYPST
        page, data = site.project.page(SYLLABUS), render.document.data
        text = json.dumps([[s.text for s in page.sources], data["term"]], ensure_ascii=False)
        return replace(
            render,
            document=replace(render.document, data=data | {"unprinted": missing_pictures(text)}),
            shared=render.shared | {OUR_SETTINGS: json.dumps(settings).encode()},
        )

    def make(self, batch: Mapping[str, Render]) -> Iterator[Product]:
        return (Product(handout.files) for handout in Handouts().make(batch))
