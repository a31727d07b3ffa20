"""What an output declares, and how a site is made from a list of them."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from coursetools import progress
from coursetools.kits.model import Kit
from coursetools.labs.page import for_the_web
from coursetools.project import Project
from coursetools.render.document import Document
from coursetools.render.files import Files, Parked, joined
from coursetools.render.sitedata import SiteData
from coursetools.running import workers
from coursetools.running.jobs import Report
from coursetools.store import Store, digest


@dataclass(frozen=True)
class Product:
    files: Mapping[str, bytes]  # to publish: the address, and whatever only it needs


In = TypeVar("In")
Out = TypeVar("Out", bound=Product)


class Output(ABC, Generic[In, Out]):
    slow = False  # if so, it is made on all cores, and kept until the repr of its inputs changes
    most_at_once = 60  # in one batch
    called = "Other files"  # beside the progress bar of a slow one

    @abstractmethod
    def addresses(self, project: Project) -> Iterable[str]:
        """Under _site/. They are known before any code runs, so that links can be checked."""

    @abstractmethod
    def inputs(self, site: "Site", address: str) -> In:
        """All that this address is made from. `make` sees nothing else, so it cannot go stale."""

    @abstractmethod
    def make(self, batch: Mapping[str, In]) -> Iterable[Out]:
        """A product for each address. They come in batches, as a program may be slow to start."""

    def finish(self, site: "Site", address: str, product: Out) -> Out:
        """Quick last touches, in every build, from what would outdate a kept product too often."""
        return product


class TextFiles(Output[str, Product]):
    """For a quick output whose input is the file's text."""

    def make(self, batch: Mapping[str, str]) -> Iterable[Product]:
        return [Product({address: text.encode()}) for address, text in batch.items()]


class CopiedFiles(Output[Files, Product]):
    """For a quick output whose inputs are its files."""

    def make(self, batch: Mapping[str, Files]) -> Iterable[Product]:
        return map(Product, batch.values())


class Site:
    def __init__(
        self, project: Project, report: Report, data: SiteData, scratch: Path | None = None
    ) -> None:
        """Large files wait in `scratch`, so that a long course needs little memory."""
        self.project, self.report, self.data, self.scratch = project, report, data, scratch
        self.kits: dict[str, Kit] = {}  # those that have been read
        self.plain_document = cache(self._plain_document)
        self._made: dict[type, dict[str, Any]] = {}
        self._coming: dict[type, list[Future[dict[str, Any]]]] = {}
        self._unfinished: dict[type, Output[Any, Any]] = {}

    def document(self, path: str) -> Document:
        document, is_lab = self.plain_document(path), path in self.project.labs
        return for_the_web(document, self.project, self.data.package) if is_lab else document

    def _plain_document(self, path: str) -> Document:
        typed = Document.of(self.project.page(path), self.report.pages[path], self.data.page(path))
        return self.data.fitting.document(typed)

    def made(self, kind: type[Output[Any, Out]]) -> dict[str, Out]:
        """An earlier output's products, by address. This waits for them."""
        for future in self._coming.pop(kind, []):
            self._made[kind] |= future.result()
        if output := self._unfinished.pop(kind, None):
            self._made[kind] = {
                address: _parked(output.finish(self, address, product), self.scratch)
                for address, product in self._made[kind].items()
            }
        return self._made[kind]

    def make(
        self,
        outputs: Sequence[Output[Any, Any]],
        wanted: Callable[[str], bool] = lambda _: True,
        ready: Mapping[str, Product] = {},
    ) -> Parked:
        with ExitStack() as bars, workers.pool() as pool:
            for output in outputs:
                made = self._made[type(output)] = {}
                self._unfinished[type(output)] = output
                work: dict[str, tuple[str, Any]] = {}
                for address in filter(wanted, output.addresses(self.project)):
                    made[address] = ready.get(address)
                    if made[address] is None:
                        inputs = output.inputs(self, address)
                        key = key_of(address, inputs) if output.slow else ""
                        kept = self.project.store.get(key) if key else None
                        made[address] = kept and _parked(kept, self.scratch)
                        work |= {} if kept else {address: (key, inputs)}
                if not output.slow:
                    made |= _make(output, work, Store())
                elif work:
                    progress.log(f"Making {output.called[0].lower()}{output.called[1:]}", work)
                    advance = bars.enter_context(progress.stage(output.called, len(work)))
                    store, names = self.project.store.for_workers(), list(work)
                    count = max(workers.cores(), len(work) // output.most_at_once + 1)
                    count = min(count, (len(work) + 1) // 2)
                    batches = ({a: work[a] for a in names[i::count]} for i in range(count))
                    self._coming[type(output)] = [
                        pool.schedule(_make, (output, batch, store, self.scratch))
                        for batch in batches
                    ]
                    for i, future in enumerate(self._coming[type(output)]):
                        future.add_done_callback(partial(_count, advance, len(names[i::count])))
            products = [p for output in outputs for p in self.made(type(output)).values()]
        return joined(*(product.files for product in products))


def key_of(address: str, inputs: object) -> str:
    """Under which a slow output's product is cached."""
    return digest(address, inputs)


def _count(advance: Callable[[int], None], size: int, _: object) -> None:
    advance(size)


def _parked(product: Out, scratch: Path | None) -> Out:
    if scratch is None:
        return product
    (files := joined(product.files)).park(scratch)
    return replace(product, files=files)


def _make(
    output: Output[In, Out],
    work: Mapping[str, tuple[str, In]],
    store: Store,
    scratch: Path | None = None,
) -> dict[str, Out]:
    """Each product is kept at once, so a build that is stopped loses little."""
    os.environ |= store.variables()  # of a slow output's own process
    products = output.make({address: inputs for address, (_, inputs) in work.items()})
    made = {}
    for address, product in zip(work, products, strict=True):
        store.put(work[address][0], product)
        made[address] = _parked(product, scratch)
    return made
