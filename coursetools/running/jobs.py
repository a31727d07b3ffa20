"""The part of a check that runs code. Each job has a process to itself."""

import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from coursetools.catalog import FORMULA, Entry
from coursetools.claims.reader import Known
from coursetools.formulas.calls import call_faults
from coursetools.formulas.permanence import change_faults
from coursetools.formulas.verify import formula_faults
from coursetools.kits.source import in_the_plan
from coursetools.labs.source import cells_of
from coursetools.lint.paper import paper_faults
from coursetools.numbers.answers import Key
from coursetools.numbers.rules import NumberCheck, runs
from coursetools.numbers.tally import Tally
from coursetools.numbers.workspace import Workspace
from coursetools.paths import PACKAGED, is_lesson
from coursetools.problems.model import Drawn
from coursetools.reading import items as it
from coursetools.reading.marks import split_marks
from coursetools.reading.yamlfile import Node
from coursetools.running import shelf
from coursetools.running.folders import Folders
from coursetools.running.inputs import Inputs, Watcher, imported
from coursetools.running.reruns import as_students_run_it, repeat, run_shown_code
from coursetools.running.written import output_faults, texts_shown
from coursetools.source import Fault, Faults, Span, one_line
from coursetools.store import digest

if TYPE_CHECKING:  # only a worker needs IPython and matplotlib, which are slow to import
    from coursetools.running.recorder import Output

_CAPTIONS = ("fig-cap", "fig-alt", "tbl-cap")
_OPTIONS = re.compile(r"\A(# ?\|.*\n)+")
_PLACED = (
    "span",
    "options",
    "typed",
    "mistakes",
)  # the parts of a chunk that hold its captions, or places


@dataclass
class Outcome:
    faults: list[Fault] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    outputs: list[list["Output"]] = field(default_factory=list)
    inline: dict[int, str] = field(default_factory=dict)  # what its inline code prints
    explorers: dict[str, str] = field(default_factory=dict)
    keys: list[Key] = field(default_factory=list)  # of its typed answers
    student_code: list[str] = field(default_factory=list)  # for each chunk that runs
    student_files: set[str] = field(default_factory=set)  # what that code opens
    own_files: dict[str, str] = field(default_factory=dict)  # those outside the package, by name
    shown_files: set[str] = field(default_factory=set)  # those that the code on the page needs
    student_imports: set[str] = field(default_factory=set)
    modules: set[str] = field(default_factory=set)  # all that were loaded in the end
    read: set[str] = field(default_factory=set)  # the course's files that any of its code read
    inputs: Inputs = field(default_factory=Inputs)
    checks: str = ""  # of a lab, packed for its notebooks
    verdicts: dict[int, list[str]] = field(default_factory=dict)  # on each step, and its mistakes
    problems: list[Drawn] = field(default_factory=list)
    notes: list[Fault] = field(default_factory=list)
    answers: list[tuple[str, float]] = field(default_factory=list)  # a lab's, after their code
    solution_files: set[str] = field(default_factory=set)  # those that only its solution opens
    # For a later run of the same code:
    among: str = ""  # a digest of the course's files and data, if the code looked around
    trace: str = ""  # a digest of what the code set and showed
    pictures: bytes = b""
    differs: bool = False  # from the earlier run, so this one is void
    shelved: list[str] = field(default_factory=list)  # the keys of what it took from the shelf


@dataclass
class Report:
    faults: list[Fault] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    notices: list[Fault] = field(default_factory=list)  # no faults, but always printed
    pages: dict[str, Outcome] = field(default_factory=dict)
    inputs: Inputs = field(default_factory=Inputs)  # of all the code that ran
    entry_files: set[str] = field(default_factory=set)  # what the reference's code opens
    problems: list[Drawn] = field(default_factory=list)  # in their files' order


class Job:
    def __init__(
        self, root: Path, weeks: int, progress: Path, page: str = "", earlier: Outcome | None = None
    ) -> None:
        self.weeks, self._was_repeated = weeks, bool(earlier)
        self.outcome = replace(earlier or Outcome(), tally=Tally(), keys=[], trace="", pictures=b"")
        self._home, self._is_lesson = (root / page).parent if page else root, is_lesson(page)
        self._progress = progress.open("wb", buffering=0)
        self._code: list[str] = []
        # A checkout of the tool has a course too, which must not stand in for this one's modules.
        sys.path[:] = [str(root), *(p for p in sys.path if not Path(p, "hatch_build.py").exists())]
        sys.dont_write_bytecode = True
        shelf.keep_bytecode(root)
        Folders(root, self._home)
        self.watcher = Watcher(root)

    def at(self, place: Span) -> None:
        """Leave word of the place, in case the code there hangs or crashes."""
        self._progress.write(f"{place.offsets[0]} {place.source.path}\n".encode())

    def _followed(self, items: Iterable[it.Item]) -> Iterator[it.Item]:
        for item in items:
            if isinstance(item, it.Chunk | it.Inline | it.Quote | it.Maths):
                self.at(item.expression if isinstance(item, it.Quote) else item.span)
            if isinstance(item, it.Chunk | it.Inline):
                self._code.append(item.span.text)
            for mark in split_marks(item.span) if isinstance(item, it.Maths) else [item]:
                self._code += [one_line(mark.expression.text)] if isinstance(mark, it.Quote) else []
            yield item

    def check(
        self, items: list[it.Item], numbers: NumberCheck, for_students: bool, is_kit: bool = False
    ) -> None:
        outcome = self.outcome
        outcome.faults += numbers.report(self._followed(items))
        outcome.tally += numbers.tally
        self._code += numbers.page.other_code
        outcome.keys += numbers.answers.keys
        outcome.inline = numbers.workspace.inline
        steps = [
            i for i in items if isinstance(i, it.Inline) or (isinstance(i, it.Chunk) and runs(i))
        ]
        chunks = [step for step in steps if isinstance(step, it.Chunk)]
        try:
            if numbers.finished and steps and not self._was_repeated:
                self.at(steps[0].span)
                repeat(steps, numbers.workspace)
                if for_students:
                    outcome.student_code, mark = as_students_run_it(
                        steps, numbers.workspace, self.watcher
                    )
                    outcome.student_files = self.watcher.opened(mark)
                    if self._is_lesson:
                        self._for_the_notebook(chunks, numbers.workspace, mark)
        except Faults as error:
            outcome.faults += error.faults
        outcome.faults += output_faults(chunks, numbers.workspace, self._is_lesson or is_kit)
        if self._is_lesson or is_kit:
            values = [
                (i.span, outcome.inline.get(i.number, ""))
                for i in steps
                if isinstance(i, it.Inline)
            ]
            outcome.faults += paper_faults(
                in_the_plan(items) if is_kit else items,
                [*texts_shown(chunks, numbers.workspace), *values],
            )

    def _for_the_notebook(self, chunks: list[it.Chunk], first: Workspace, mark: int) -> None:
        outcome, watcher = self.outcome, self.watcher
        typed = "\n".join(outcome.student_code)
        outcome.own_files = {
            name: path
            for name, path in watcher.read(self._home, mark).items()
            if not path.startswith(PACKAGED) or (path[-3:] != ".py" and name in typed)
        }
        paths = set(outcome.own_files.values())
        modules = [(watcher.root / path).read_bytes() for path in paths if path.endswith(".py")]
        names = imported(typed).union(*map(imported, modules))
        outcome.student_imports = names - watcher.own_modules().keys()
        outcome.modules = {name for name in sys.modules if "." not in name}
        outcome.shown_files = paths
        if paths and any(chunk.shows is it.Shows.OUTPUT for chunk in chunks):
            mark = run_shown_code(chunks, outcome.student_code, mark, first, watcher)
            outcome.shown_files = paths & watcher.opened(mark)

    def finish(self, more_code: Iterable[str] = ()) -> Outcome:
        self.outcome.read |= set(self.watcher.read(self._home).values())
        self.outcome.inputs |= self.watcher.inputs([*self._code, *more_code])
        self._progress.close()
        return self.outcome


def code_key(path: str, items: list[it.Item]) -> str:
    """Of all that a page's code does. Its words and captions are left out."""
    parts: list[object] = [path, any(isinstance(item, Fault) for item in items)]
    for item in items:
        if isinstance(item, it.Inline):
            parts.append((item.number, item.span.text))
        elif isinstance(item, it.Chunk):
            options = {n: _plain(v) for n, v in item.options.fields.items() if n not in _CAPTIONS}
            mistakes = [
                (m.code.text, m.message) for cell in cells_of([item]) for m in cell.mistakes
            ]
            rest = {n: v for n, v in vars(item).items() if n not in _PLACED}
            parts.append((type(item), _OPTIONS.sub("", item.span.text), options, mistakes, rest))
    return digest(*parts)


def _plain(node: Node) -> object:
    return node.text, [*map(_plain, node.items)], {n: _plain(v) for n, v in node.fields.items()}


def run_page(
    root: Path,
    weeks: int,
    path: str,
    items: list[it.Item],
    known: Known,
    keep_outputs: bool,
    is_kit: bool,
    progress: Path,
    earlier: Outcome | None = None,
) -> Outcome:
    """`earlier` is of a run of the same code, with other words around it. Then the code runs once,
    for the numbers' check, and if it does just what it did then, the rest is taken from there."""
    from coursetools.labs.job import prove_lab, text_faults
    from coursetools.running.pictures import Pictures
    from coursetools.running.recorder import Recorder

    recorder = Recorder() if keep_outputs and not earlier else None
    job = Job(root, weeks, progress, path, earlier)
    numbers, is_lab = NumberCheck(weeks, recorder=recorder, known=known), bool(cells_of(items))
    run, outcome = numbers.workspace, job.outcome
    pictures = run.pictures = Pictures(earlier.pictures if earlier else b"")
    job.check(items, numbers, for_students=not (is_lab or is_kit), is_kit=is_kit)
    trace = digest(run.made, run.shown, run.inline, pictures.inputs)
    if earlier:
        outcome.differs = numbers.finished and trace != earlier.trace
    else:
        outcome.trace = trace
        outcome.pictures = pictures.packed(run.shown) if numbers.finished else b""
    if is_lab and numbers.finished and not any(isinstance(item, Fault) for item in items):
        if earlier:
            outcome.faults += text_faults(items, earlier)
        else:
            prove_lab(path, items, outcome, job.watcher)
    if recorder:
        outcome.outputs, outcome.explorers = recorder.outputs, recorder.explorers
    return job.finish()


def run_entries(
    root: Path, weeks: int, entries: list[tuple[Entry, list[it.Item], list[str]]], progress: Path
) -> Outcome:
    """Each entry comes with its items, and with each TeX under which it has been published."""
    job = Job(root, weeks, progress)
    formulas = [entry for entry, _, _ in entries if entry.kind == FORMULA and not entry.successor]
    for entry in formulas:  # first, to see what the code that readers get opens by itself
        job.at(entry.span("python"))
        job.outcome.faults += call_faults(entry)
    job.outcome.student_files = job.watcher.opened()
    for entry, items, history in entries:
        job.check(items, NumberCheck(weeks), for_students=False)
        job.at(entry.span("verify"))
        job.outcome.faults += change_faults(entry, history)
        job.outcome.faults += formula_faults(entry) if not entry.successor else ()
    code = ("python", "scipy", "verify")
    return job.finish(e.span(f).text for e in formulas for f in code)
