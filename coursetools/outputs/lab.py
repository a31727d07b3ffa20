"""Each lab as a notebook: with blanks for students, and solved for the instructor."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from coursetools import toolchain
from coursetools.labs.page import lesson_link
from coursetools.labs.source import MODEL, PROMPT, Cell, cells_of
from coursetools.numbers.rules import runs
from coursetools.outputs.notebook import FOLDED, Lesson, Notebooks, code_cell, text_cell
from coursetools.outputs.output import Output, Product, Site
from coursetools.paths import output, source_of
from coursetools.project import Project
from coursetools.reading.hiding import on_web
from coursetools.reading.items import Chunk
from coursetools.reading.tree import element
from coursetools.render.document import Json, notebook_json
from coursetools.render.notebook_needs import unpacking

_TOKEN = re.compile(rf"(?m)^[> ]*(NOTEBOOKCELL\d+|\*{re.escape(PROMPT)}\*)$|^(?=## )")
_HOW = """\
Run the cells in order, with Shift+Enter. Where you see `...`, put your own code in its place. \
The last line of each step checks it. Change your code and run the cell again as often as you \
like."""
_BY_HAND = """\
First install the course's package, once. Download it from this lab's web page, and put it in this \
notebook's folder (in Colab: the folder icon at the left, then Upload). Then run this line in a \
new cell:

    %pip install {}"""
_CHECKS = '''\
#@title Run this cell first. It sets up the checks.
%matplotlib inline
from coursestats.labchecks import Lab

lab = Lab(globals(), """
{}
""")'''
_YOURS = (
    "**Your answer:** *Double-click here, write in place of this sentence, and press Shift+Enter.*"
)
_END = """\
## Before you finish

Restart the notebook and run all its cells, to see that your work runs from top to bottom. \
The checks cannot read what you have written in words, so read that again yourself."""


@dataclass(frozen=True)
class Lab:
    lesson: Lesson  # with the code of this version
    cells: list[list[Json]]  # what stands in the place of each of its chunks
    checks: str


class LabNotebooks(Output[Lab, Product]):
    called = "Lab notebooks"
    slow = True
    is_solved = False

    def addresses(self, project: Project) -> list[str]:
        return [output(path, ".ipynb") for path in project.labs if path in project.published]

    def inputs(self, site: Site, address: str) -> Lab:
        project, path = site.project, source_of(address)
        items, outcome = project.page(path).items, site.report.pages[path]
        cells, chunks = cells_of(items), [item for item in items if isinstance(item, Chunk)]
        about = dict.fromkeys(("label", "fig-cap", "tbl-cap"), "")
        places = [
            element("Div", "chunk", about | {"count": str(cells.index(chunk))}, [])
            if isinstance(chunk, Cell)
            else element("Div", "unseen", {}, [])
            for chunk in chunks
        ]
        results = zip(filter(runs, chunks), outcome.outputs, strict=True)
        made = [
            _solved(cell, outputs, outcome.verdicts.get(cell.step, []))
            if self.is_solved
            else [code_cell(cell.in_notebook(cell.blank), [])]
            for cell, outputs in results
            if isinstance(cell, Cell)
        ]
        lesson = Notebooks().inputs(site, address)
        link = lesson_link(project, path, "Read the lesson") if project.site_url else ""
        solved = "**Solved, for the instructor.**" * self.is_solved
        return Lab(
            replace(
                lesson,
                document=replace(site.plain_document(path), chunks=places, cells=[]),
                heading=f"{lesson.heading}\n\n{solved} {link}",
            ),
            made,
            outcome.checks,
        )

    def make(self, batch: Mapping[str, Lab]) -> Iterator[Product]:
        def shown(classes: Sequence[str], pairs: Mapping[str, str]) -> bool:
            return (self.is_solved and MODEL in classes) or on_web(classes, pairs)

        for address, lab in batch.items():
            lesson = lab.lesson
            about = {n: getattr(lesson, n) for n in ("heading", "bibliography", "photos")}
            markdown = toolchain.script("notebook.lua", lesson.document.for_filters(shown) | about)
            first, *pieces = _TOKEN.split(markdown)
            cells = [*text_cell(first), *_setting_up(lab)]
            for token, text in zip(pieces[::2], pieces[1::2], strict=True):
                if token and PROMPT not in token:
                    cells += lab.cells[int(token.removeprefix("NOTEBOOKCELL"))]
                elif token and self.is_solved:
                    text = f"**Model answer.** {text}"
                elif token:
                    cells += text_cell(_YOURS)
                cells += text_cell(text)
            cells += [*text_cell(_END), code_cell("lab.summary()", [])]
            yield Product({address: notebook_json(cells)})


class SolvedLabs(LabNotebooks):
    called = "Solved labs"
    is_solved = True


def _setting_up(lab: Lab) -> Iterator[Json]:
    lesson = lab.lesson
    wanted = " ".join([lesson.install, *lesson.packages])
    yield from text_cell(_HOW)
    if "://" in lesson.install:
        note = "# Installs the course's package. It takes a few seconds."
        yield code_cell(f"{note}\n%pip install --quiet {wanted}", [])
    else:
        yield from text_cell(_BY_HAND.format(wanted))
    if lesson.missing:
        yield from text_cell(f"*Ask your instructor for {', '.join(lesson.missing)}.*")
    folded = {"metadata": FOLDED["metadata"] | {"cellView": "form"}}  # for Jupyter, and for Colab
    yield code_cell(_CHECKS.format("\n".join(textwrap.wrap(lab.checks, 4000))), []) | folded
    if lesson.files:
        yield code_cell(unpacking(lesson.document.path, lesson.files), []) | FOLDED


def _solved(cell: Cell, outputs: list[Json], verdicts: list[str]) -> list[Json]:
    said = [{"output_type": "stream", "name": "stdout", "text": f"{v}\n"} for v in verdicts[:1]]
    mistakes = [f"```python\n{m.code.text}\n```\n\n{m.message}" for m in cell.mistakes]
    listed = "\n\n".join(["**Mistakes that the check names**", *mistakes]) if mistakes else ""
    return [code_cell(cell.in_notebook(cell.solved), [*outputs, *said]), *text_cell(listed)]
