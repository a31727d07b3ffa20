"""What the outputs that Quarto renders have in common."""

import json
import tempfile
from abc import abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from coursetools.outputs.output import Out, Output, Site
from coursetools.project import source_of
from coursetools.render import quarto
from coursetools.render.document import Document
from coursetools.render.files import Files, read_files, write_files
from coursetools.render.sitedata import data_file
from coursetools.store import Store

PARSED_THEMES = ".course/themes"
# What Quarto and we learn of a theme, in a second or two. It is handed to the next render.
_THEME_NOTES = ".quarto/project-cache/*", f"{PARSED_THEMES}/*"


@dataclass(frozen=True)
class Render:
    document: Document
    explorers: dict[str, str]
    shared_key: str
    shared: Files = field(repr=False)  # settings, filters, images and so on
    store: Store = field(repr=False)


class ByQuarto(Output[Render, Out]):
    slow = True
    format: str

    def inputs(self, site: Site, address: str) -> Render:
        path, (key, shared) = source_of(address), site.data.shared(self.format)
        store = Store(site.project.store.folder)
        return Render(site.document(path), site.report.pages[path].explorers, key, shared, store)

    def make(self, batch: Mapping[str, Render]) -> Iterator[Out]:
        first = next(iter(batch.values()))
        pages: Files = {}
        with tempfile.TemporaryDirectory(prefix="course-") as folder:
            root = Path(folder)
            for document in (render.document for render in batch.values()):
                pages |= document.for_quarto()
                data = json.dumps(document.for_filters()).encode()
                write_files(root, {data_file(document.path): data})
            write_files(root, first.shared | pages)
            quarto.render(root, list(pages), self.format)
            for address, render in batch.items():
                yield self.collect(root, root / "_site", address, render.explorers)
            first.store.put(first.shared_key, read_files(root, *_THEME_NOTES))

    @abstractmethod
    def collect(self, root: Path, site: Path, address: str, explorers: Mapping[str, str]) -> Out:
        """Take from Quarto's folders only what this address uses."""
