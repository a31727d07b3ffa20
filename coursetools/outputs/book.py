"""The whole course as one PDF, from the Typst that Quarto wrote for each handout."""

import json
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from coursetools.book.parts import Part
from coursetools.outputs.handout import Handouts
from coursetools.outputs.output import Output, Product, Site
from coursetools.paths import GLOSSARY_PAGE, REFERENCE_PAGE, TABLES_PAGE, output
from coursetools.project import Project
from coursetools.render.document import Json
from coursetools.render.files import Files, write_files
from coursetools.render.names import names_in
from coursetools.render.quarto import COPIED_TO
from coursetools.store import digest


def _sources(project: Project) -> dict[str, str]:
    """Each chapter's page, by its address. That ends in a slash, since nothing is published."""
    look_up = [p for p in (GLOSSARY_PAGE, REFERENCE_PAGE, TABLES_PAGE) if p in project.published]
    pages = [*project.lessons, *look_up] if project.whole.lessons else []
    return {output(path, "") + "/": path for path in pages}


@dataclass(frozen=True)
class Manuscript:
    source: str
    linked: list[str]  # only these chapters, so that few releases outdate it
    key: str
    own: Files = field(repr=False)
    shared: Files = field(repr=False)


@dataclass(frozen=True)
class Chapter(Product):
    key: str
    part: Part = field(repr=False)


class Chapters(Output[Manuscript, Chapter]):
    """A chapter holds no page number, so it stays valid when another one grows."""

    called = "The book's chapters"
    slow = True

    def addresses(self, project: Project) -> list[str]:
        return list(_sources(project))

    def inputs(self, site: Site, address: str) -> Manuscript:
        sources, shared = _sources(site.project), site.data.shared("typst")
        own = site.made(Handouts)[output(sources[address], ".pdf")].chapter
        source = output(sources[address], ".typ")
        text = own[source].decode()
        own = shared.named(names_in(text)) | own
        linked = sorted(p for p in sources.values() if json.dumps(p, ensure_ascii=False) in text)
        key = digest(shared.key, list(own), *own.values())
        return Manuscript(source, linked, key, own, shared.files)

    def make(self, batch: Mapping[str, Manuscript]) -> Iterator[Chapter]:
        from coursetools.book import setting  # pypdf is slow to import

        with tempfile.TemporaryDirectory(prefix="course-") as folder:
            write_files(root := Path(folder), next(iter(batch.values())).shared)
            for each in batch.values():
                write_files(root, each.own)
                yield Chapter({}, digest(each), setting.chapter(root, each.source, each.linked))


@dataclass(frozen=True)
class Binding:
    course: Json
    chapters: dict[str, Chapter]
    templates: Files


class Book(Output[Binding, Product]):
    called = "The book"
    slow = True

    def addresses(self, project: Project) -> list[str]:
        """Pages link to it before the first lesson is out."""
        return ["downloads/course.pdf"] if project.whole.lessons else []

    def inputs(self, site: Site, address: str) -> Binding:
        settings, shared = site.project.settings, site.data.shared("typst").files
        course = {key: site.data.course[key] for key in ("title", "byline", "version", "url")}
        templates = [f"{COPIED_TO}/templates/{name}.typ" for name in ("book", "stamps")]
        return Binding(
            course | {"paper": settings.papersize, "lang": settings.lang},
            {path: site.made(Chapters)[at] for at, path in _sources(site.project).items()},
            {name: shared[name] for name in templates},
        )

    def make(self, batch: Mapping[str, Binding]) -> Iterator[Product]:
        from coursetools.book import setting

        [(address, binding)] = batch.items()
        parts = {path: chapter.part for path, chapter in binding.chapters.items()}
        with tempfile.TemporaryDirectory(prefix="course-") as folder:
            write_files(root := Path(folder), binding.templates)
            yield Product({address: setting.book(root, binding.course, parts)})
