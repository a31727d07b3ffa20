"""What the outputs that Quarto renders have in common."""

import json
import tempfile
from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from coursetools.outputs.output import Out, Output, Site
from coursetools.paths import output, source_of
from coursetools.reading.tree import Element
from coursetools.render import quarto
from coursetools.render.document import Document
from coursetools.render.files import Files, read_files, write_files
from coursetools.render.names import LISTS, names_in, narrowed
from coursetools.render.sitedata import data_file
from coursetools.render.web.navigation import Place
from coursetools.store import Store, digest

# What Quarto learns of a theme. It is handed to the next render.
THEME_NOTES = ".quarto/project-cache/*"


@dataclass(frozen=True)
class Render:
    document: Document
    explorers: dict[str, str]
    place: Place  # in the sidebar
    shared_key: str
    own_key: str
    notes_key: str = field(repr=False)  # of THEME_NOTES
    shared: Files = field(repr=False)  # settings, filters and so on
    own: Files = field(repr=False)  # the pictures and other files that it names
    store: Store = field(repr=False)


@dataclass(frozen=True)
class Job:
    """One run of Quarto."""

    format: str
    pages: list[str]
    files: Files  # all that Quarto itself reads
    trees: Files  # what only our filters read


@contextmanager
def done(job: Job) -> Iterator[Path]:
    """A scratch folder in which Quarto has done this."""
    with tempfile.TemporaryDirectory(prefix="course-") as folder:
        write_files(Path(folder), job.files | job.trees)
        quarto.render(Path(folder), job.pages, job.format)
        yield Path(folder)


@dataclass(frozen=True)
class _Fitted:
    """It stands for the whole term, of which a page shows little."""

    tree: str

    def __call__(self, _: list[Element]) -> list[Element]:
        return list(json.loads(self.tree))


def _read(document: Document, store: Store) -> tuple[Document, str]:
    """The document, fitted to the term once and for all; and the names that it has in it."""
    results = [
        [out.get("text"), [v for kind, v in out.get("data", {}).items() if kind[:6] != "image/"]]
        for cell in document.cells
        for out in cell["outputs"]
    ]
    data = {key: value for key, value in document.data.items() if key not in LISTS}
    code = [cell["source"] for cell in document.cells]
    text = repr([replace(document, cells=[], data=data, fit=list), code, results])

    def read() -> tuple[str, str]:
        tree = "" if document.fit is list else document.for_filters()["tree"]
        if tree and tree == replace(document, fit=list).for_filters()["tree"]:
            tree = ""  # the term changes nothing, so the render without one will do
        return tree, names_in(text + tree)

    tree, names = store.remember(digest("names", text.encode(), document.fit), read)
    return replace(document, fit=_Fitted(tree) if tree else list), names


class ByQuarto(Output[Render, Out]):
    slow = True
    most_at_once = 12  # Quarto's memory grows with each page
    format: str

    def inputs(self, site: Site, address: str) -> Render:
        path = source_of(address)
        return self.render_of(site, site.document(path), site.report.pages[path].explorers)

    def render_of(self, site: Site, document: Document, explorers: dict[str, str]) -> Render:
        """It is given only the files that it names, and told only of such pages and downloads."""
        shared, store = site.data.shared(self.format), site.project.store
        document, names = _read(document, store)
        document = replace(document, data=narrowed(document.data, f"{names} {shared.names}"))
        own, is_html = shared.named(names), self.format == "html"
        place = site.data.navigation.place(output(document.path)) if is_html else ""
        keys = shared.key, digest(list(own), *own.values()), shared.notes_key
        return Render(document, explorers, place, *keys, shared.files, own, store.for_workers())

    def given(self, batch: Mapping[str, Render]) -> Files:
        """All that Quarto gets besides the pages."""
        own = {path: content for render in batch.values() for path, content in render.own.items()}
        return next(iter(batch.values())).shared | own

    def prepare(self, batch: Mapping[str, Render]) -> None:
        """Whatever is quicker for the batch than for each of its pages."""

    def job(self, batch: Mapping[str, Render]) -> Job:
        documents = [render.document for render in batch.values()]
        pages = {path: text for d in documents for path, text in d.for_quarto().items()}
        trees = {data_file(d.path): json.dumps(d.for_filters()).encode() for d in documents}
        return Job(self.format, list(pages), self.given(batch) | pages, trees)

    def make(
        self, batch: Mapping[str, Render], run: Callable[[Job], AbstractContextManager[Path]] = done
    ) -> Iterator[Out]:
        first = next(iter(batch.values()))
        self.prepare(batch)
        with run(self.job(batch)) as root:
            for address, render in batch.items():
                yield self.collect(root, root / "_site", address, render.explorers)
            first.store.put(first.notes_key, read_files(root, THEME_NOTES))

    @abstractmethod
    def collect(self, root: Path, site: Path, address: str, explorers: Mapping[str, str]) -> Out:
        """Take from Quarto's folders only what this address uses."""
