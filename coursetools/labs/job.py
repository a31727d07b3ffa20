"""A lab's part of the check, in the process that has run its page."""

import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from coursetools.labs.proof import given_away, prove, run_blank
from coursetools.labs.source import Cell, cells_of
from coursetools.paths import PACKAGED, lesson_name
from coursetools.reading import items as it
from coursetools.reading.marks import split_marks
from coursetools.reading.page import Page
from coursetools.reading.yamlfile import Node
from coursetools.running.inputs import Watcher, imported
from coursetools.source import Fault, Faults, Span

if TYPE_CHECKING:
    from coursetools.running.jobs import Outcome


def prove_lab(path: str, items: list[it.Item], outcome: "Outcome", watcher: Watcher) -> None:
    """Add the checks to the outcome, and what the notebook needs."""
    cells, home = cells_of(items), Path(watcher.root, path).parent
    shown = _text_for_students(items)
    for name in watcher.own_modules():  # to see which of them the cells open
        del sys.modules[name]
    mark = watcher.mark()
    try:
        blank = run_blank(cells)
        given = watcher.opened(mark)
        proof = prove(lesson_name(path), cells, blank, shown)
    except Faults as error:
        outcome.faults += error.faults
        return
    outcome.checks, outcome.verdicts, outcome.answers = proof
    outcome.student_files = watcher.opened(mark)
    read = watcher.read(home, mark).items()
    outcome.own_files = {name: file for name, file in read if not file.startswith(PACKAGED)}
    outcome.shown_files = set(outcome.own_files.values())
    outcome.solution_files = outcome.shown_files - given
    outcome.faults += _unnamed_files(cells, outcome, shown)
    typed = "\n".join(cell.solved for cell in cells)
    outcome.student_imports = imported(typed) - watcher.own_modules().keys()
    outcome.modules = {name for name in sys.modules if "." not in name}


def text_faults(items: list[it.Item], proven: "Outcome") -> list[Fault]:
    """All that its words can spoil of a lab whose code has been proved."""
    shown = _text_for_students(items)
    return [*given_away(proven.answers, shown)] or [*_unnamed_files(cells_of(items), proven, shown)]


def _unnamed_files(cells: list[Cell], outcome: "Outcome", shown: list[Span]) -> Iterator[Fault]:
    text = "\n".join(span.text for span in shown)
    for file in outcome.solution_files:
        if (name := PurePosixPath(file).name) not in text:
            place = next((cell.span for cell in cells if name in cell.solved), cells[0].span)
            message = f"only the solution uses {file}; name it in the text, and students get it"
            yield place.fault(message)


def _text_for_students(items: list[it.Item]) -> list[Span]:
    cells, found = cells_of(items), []
    for item in Page("", Node(cells[0].span), items, [], []).shown_items():
        if isinstance(item, it.Prose | it.Maths | it.Quote):
            parts = split_marks(item.span) if isinstance(item, it.Maths) else [item]
            found += [
                p.shown if isinstance(p, it.Quote) else p if isinstance(p, Span) else p.span
                for p in parts
            ]
    for cell in cells:
        for place, text in [(cell.span, cell.blank), *((m.code, m.message) for m in cell.mistakes)]:
            found.append(Span(place.source, text, [place.offsets[0]] * (len(text) + 1)))
    return found
