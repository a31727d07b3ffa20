"""Notebooks and plain renders run a page's code too, and must get what the page shows."""

import sys
from collections.abc import Sequence
from dataclasses import replace

from coursetools.numbers.workspace import Workspace
from coursetools.reading.items import Chunk, Shows
from coursetools.running.inputs import Watcher
from coursetools.running.student_code import student_code
from coursetools.source import Faults, Span

_UNSEEDED = (
    "this chunk gives a different result on each run. Give each simulation its own seeded "
    "generator, rng = np.random.default_rng(SEED); keep none in a module, and do not read the clock"
)
_DEPENDS_ON_HIDDEN = (
    "students could not get this result, since it depends on code in a hidden block, which their "
    "notebook leaves out. Move that code to a chunk with `#| include: false`"
)


def repeat(chunks: Sequence[Chunk], first: Workspace, draw: bool = False) -> None:
    """Run all of it again. Figures take longest, and are drawn only if there is a doubt."""
    again = Workspace(draw)
    for index, chunk in enumerate(chunks):
        again.run(chunk)
        skipped = first.draw != draw and chunk.options.get("label").text.startswith("fig-")
        if again.made[-1] != first.made[index] or (
            not skipped and again.shown[-1] != first.shown[index]
        ):
            if draw == first.draw:
                raise Faults([chunk.span.fault(_UNSEEDED)])
            return repeat(chunks, first, draw=True)


def as_students_run_it(
    chunks: Sequence[Chunk], first: Workspace, watcher: Watcher
) -> tuple[list[str], set[str]]:
    """The least code that gives what the page shows, and the files that it opens."""
    for generous in (False, True):
        for name in watcher.own_modules():
            del sys.modules[name]
        code, mark = student_code(chunks, generous), watcher.mark()
        if (differs := _first_difference(chunks, code, first)) is None:
            return code, watcher.opened(mark)
        fault = differs.span.fault(_DEPENDS_ON_HIDDEN)
    repeat(chunks, first, first.draw)
    raise Faults([fault])


def _first_difference(chunks: Sequence[Chunk], code: list[str], first: Workspace) -> Chunk | None:
    student = Workspace(first.draw)
    for chunk, text, expected in zip(chunks, code, first.shown, strict=True):
        try:
            student.run(replace(chunk, span=Span(chunk.span.source, text, chunk.span.offsets)))
        except Faults:
            return chunk
        if chunk.shows in (Shows.CODE, Shows.OUTPUT) and student.shown[-1] != expected:
            return chunk
    return None
