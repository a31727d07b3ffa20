"""Notebooks and plain renders run a page's code too, and must get what the page shows."""

import ast
import sys
from collections.abc import Sequence
from dataclasses import replace

from coursetools.numbers.workspace import Workspace
from coursetools.paths import PACKAGED
from coursetools.reading.items import Chunk, Inline, Shows
from coursetools.running.inputs import Watcher
from coursetools.running.student_code import student_code
from coursetools.source import Faults, Span

_Statement = tuple[int, str]  # which chunk it is in, and its code
_UNSEEDED = (
    "this code gives a different result on each run. Give each simulation its own seeded "
    "generator, rng = np.random.default_rng(SEED); keep none in a module, and do not read the clock"
)
_DEPENDS_ON_HIDDEN = (
    "students could not get this result, since it depends on inline code or a hidden block, which "
    "their notebook leaves out. Move that code to a chunk with `#| include: false`"
)


def repeat(steps: Sequence[Chunk | Inline], first: Workspace, draw: bool = False) -> None:
    """Run all of it again. Figures take longest, and are drawn only if there is a doubt."""
    again = Workspace(draw)
    for step in steps:
        if isinstance(step, Inline):
            again.evaluate(step)
            same = again.inline[step.number] == first.inline[step.number]
        else:
            index = len(again.made)
            again.run(step)
            skipped = first.draw != draw and step.options.get("label").text.startswith("fig-")
            same = again.made[index] == first.made[index]
            same &= skipped or again.shown[index] == first.shown[index]
        if not same:
            if draw == first.draw:
                raise Faults([step.span.fault(_UNSEEDED)])
            return repeat(steps, first, draw=True)


def as_students_run_it(
    steps: Sequence[Chunk | Inline], first: Workspace, watcher: Watcher
) -> tuple[list[str], int]:
    """The least code that gives what the page shows, and the watcher's mark before it ran."""
    chunks = [step for step in steps if isinstance(step, Chunk)]
    for generous in (False, True):
        code, mark = student_code(chunks, generous), _afresh(watcher)
        if (differs := _first_difference(chunks, code, first)) is None:
            return _with_fewest_files(chunks, code, mark, first, watcher)
        fault = differs.span.fault(_DEPENDS_ON_HIDDEN)
    repeat(steps, first, first.draw)
    raise Faults([fault])


def run_shown_code(
    chunks: Sequence[Chunk], code: list[str], mark: int, first: Workspace, watcher: Watcher
) -> int:
    """Run the students' code again, but read only the files that the code on the page needs.
    Returns the mark before that run."""
    chunks = [replace(c, shows=Shows.NOTHING) if c.shows is Shows.OUTPUT else c for c in chunks]
    return _with_fewest_files(chunks, code, mark, first, watcher)[1]


def _with_fewest_files(
    chunks: Sequence[Chunk], code: list[str], mark: int, first: Workspace, watcher: Watcher
) -> tuple[list[str], int]:
    """A name that is used twice can make a hidden statement seem needed, and a notebook carries
    the files that it reads. So one that reads any stays only if the page differs without it."""
    if not _reads_own_files(watcher, mark):
        return code, mark
    less, tried = code, set()
    reading = found[1] if (found := _without(None, chunks, code, first, watcher)) else []
    while statement := next((s for s in reading if s not in tried), None):
        tried.add(statement)
        less, reading = _without(statement, chunks, less, first, watcher) or (less, reading)
    if less is not code:
        mark = _afresh(watcher)
        _first_difference(chunks, less, first)
    return less, mark


def _without(
    left_out: _Statement | None,
    chunks: Sequence[Chunk],
    code: list[str],
    first: Workspace,
    watcher: Watcher,
) -> tuple[list[str], list[_Statement]] | None:
    """The code without a hidden statement and any that then fail, and the hidden statements that
    still read files; or None, if the page differs."""
    student, less, reading = Workspace(first.draw), list(code), []
    _afresh(watcher)
    for index, (chunk, text) in enumerate(zip(chunks, code, strict=True)):
        if chunk.shows in (Shows.CODE, Shows.OUTPUT):
            if not (_runs(student, chunk, text) and student.shown[-1] == first.shown[index]):
                return None
            continue
        kept = []
        for statement in map(ast.unparse, ast.parse(text).body):
            mark = watcher.mark()
            if (index, statement) != left_out and _runs(student, chunk, f"{statement}\npass"):
                kept.append(statement)
                reading += [(index, statement)] if _reads_own_files(watcher, mark) else []
        less[index] = "\n".join(kept)
    return less, reading


def _reads_own_files(watcher: Watcher, mark: int) -> bool:
    return not all(path.startswith(PACKAGED) for path in watcher.read(watcher.root, mark).values())


def _runs(student: Workspace, chunk: Chunk, text: str) -> bool:
    try:
        student.run(replace(chunk, span=Span(chunk.span.source, text, chunk.span.offsets)))
    except Faults:
        return False
    return True


def _afresh(watcher: Watcher) -> int:
    for name in watcher.own_modules():
        del sys.modules[name]
    return watcher.mark()


def _first_difference(chunks: Sequence[Chunk], code: list[str], first: Workspace) -> Chunk | None:
    student = Workspace(first.draw)
    for chunk, text, expected in zip(chunks, code, first.shown, strict=True):
        if not _runs(student, chunk, text):
            return chunk
        if chunk.shows in (Shows.CODE, Shows.OUTPUT) and student.shown[-1] != expected:
            return chunk
    return None
