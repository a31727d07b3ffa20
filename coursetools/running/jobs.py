"""The part of a check that runs code. Each job has a process to itself."""

import importlib.util
import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from coursetools.catalog import FORMULA, Entry
from coursetools.formulas.calls import call_faults
from coursetools.formulas.permanence import change_faults
from coursetools.formulas.verify import formula_faults
from coursetools.lint.maths import maths_faults
from coursetools.numbers.answers import Key
from coursetools.numbers.rules import NumberCheck, irreproducible
from coursetools.numbers.worked import Tally
from coursetools.reading import items as it
from coursetools.source import Fault
from coursetools.store import file_digest

if TYPE_CHECKING:  # only a worker needs IPython and matplotlib, which are slow to import
    from coursetools.running.screen import Output, Screen


@dataclass
class Outcome:
    faults: list[Fault] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    code: list[str] = field(default_factory=list)  # the chunks that gave these outputs
    outputs: list[list["Output"]] = field(default_factory=list)
    explorers: dict[str, str] = field(default_factory=dict)
    keys: list[Key] = field(default_factory=list)  # of its typed answers
    reads: dict[str, str] = field(default_factory=dict)  # each file that it opened, and its digest

    def holds_in(self, root: Path) -> bool:
        return all(file_digest(root / path) == found for path, found in self.reads.items())


class _Job:
    def __init__(self, root: Path, weeks: int) -> None:
        self.root, self.weeks, self.outcome = root, weeks, Outcome()
        self._opened: set[str] = set()
        os.chdir(root)
        sys.path.insert(0, str(root))
        sys.dont_write_bytecode = True
        sys.addaudithook(self._heard)

    def _heard(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(arguments[0], int):
            self._opened.add(os.path.abspath(os.fsdecode(arguments[0])))  # noqa: PTH100

    def check(
        self, items: list[it.Item], screen: "Screen | None" = None, draw: bool = True
    ) -> None:
        numbers = NumberCheck(self.weeks, draw, screen)
        self.outcome.faults += numbers.faults(items)
        if numbers.finished:
            self.outcome.faults += irreproducible(items, numbers.workspace)
        self.outcome.tally += numbers.tally
        self.outcome.keys += numbers.answers.keys

    def finish(self, maths: Sequence[it.Item]) -> Outcome:
        for name in list(self._opened):
            if not name.startswith((sys.prefix, sys.base_prefix)):
                cached = Path(name).parent.name == "__pycache__" and name.endswith(".pyc")
                file = Path(importlib.util.source_from_cache(name) if cached else name)
                path = file.relative_to(self.root) if file.is_relative_to(self.root) else file
                self.outcome.reads[path.as_posix()] = file_digest(file)
        self.outcome.faults += maths_faults(maths)
        return self.outcome


def code_of(items: list[it.Item]) -> list[str]:
    return [item.span.text for item in items if isinstance(item, it.Chunk)]


def run_page(
    root: Path, weeks: int, items: list[it.Item], keep_outputs: bool, draw: bool
) -> Outcome:
    from coursetools.running.screen import Screen

    screen = Screen() if keep_outputs else None
    job = _Job(root, weeks)
    job.check(items, screen, draw)
    if screen:
        job.outcome.code = code_of(items)
        job.outcome.outputs, job.outcome.explorers = screen.outputs, screen.explorers
    return job.finish(items)


def run_entries(
    root: Path, weeks: int, entries: list[tuple[Entry, list[it.Item], list[str]]]
) -> Outcome:
    """Each entry comes with its items, and with each TeX under which it has been published."""
    job = _Job(root, weeks)
    maths: list[it.Item] = []
    for entry, items, history in entries:
        job.check(items)
        maths += [*items, *entry.displayed()]
        job.outcome.faults += change_faults(entry, history)
        if entry.kind == FORMULA and not entry.successor:
            job.outcome.faults += [*call_faults(entry), *formula_faults(entry)]
    return job.finish(maths)
