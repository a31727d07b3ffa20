"""What the outputs that Quarto renders have in common."""

import json
import tempfile
from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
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
THEME_NOTES = ".quarto/project-cache/*", f"{PARSED_THEMES}/*"


@dataclass(frozen=True)
class Render:
    document: Document
    explorers: dict[str, str]
    shared_key: str
    shared: Files = field(repr=False)  # settings, filters, images and so on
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


class ByQuarto(Output[Render, Out]):
    slow = True
    format: str

    def inputs(self, site: Site, address: str) -> Render:
        path, (key, shared) = source_of(address), site.data.shared(self.format)
        store = Store(site.project.store.folder)
        return Render(site.document(path), site.report.pages[path].explorers, key, shared, store)

    def job(self, batch: Mapping[str, Render]) -> Job:
        documents = [render.document for render in batch.values()]
        pages = {path: text for d in documents for path, text in d.for_quarto().items()}
        trees = {data_file(d.path): json.dumps(d.for_filters()).encode() for d in documents}
        return Job(self.format, list(pages), next(iter(batch.values())).shared | pages, trees)

    def make(
        self, batch: Mapping[str, Render], run: Callable[[Job], AbstractContextManager[Path]] = done
    ) -> Iterator[Out]:
        first = next(iter(batch.values()))
        with run(self.job(batch)) as root:
            for address, render in batch.items():
                yield self.collect(root, root / "_site", address, render.explorers)
            first.store.put(first.shared_key, read_files(root, *THEME_NOTES))

    @abstractmethod
    def collect(self, root: Path, site: Path, address: str, explorers: Mapping[str, str]) -> Out:
        """Take from Quarto's folders only what this address uses."""
