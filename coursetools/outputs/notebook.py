"""Each week as a notebook for students."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from coursetools import toolchain
from coursetools.lint.files import why_kept_back
from coursetools.outputs.output import Output, Product, Site
from coursetools.paths import BIBLIOGRAPHY, output, source_of
from coursetools.project import Project
from coursetools.reading.hiding import on_web
from coursetools.reading.pandoc import respelled
from coursetools.render.document import Document, Json, notebook_json, preferring
from coursetools.render.files import Files
from coursetools.render.notebook_needs import packages, photos, unpacking

_TOKEN = re.compile(r"(?m)^[> ]*NOTEBOOK(CELL|OPEN|CLOSE)(\w*)$|^(?=## )")
FOLDED = {"metadata": {"jupyter": {"source_hidden": True}}}


@dataclass(frozen=True)
class Lesson:
    document: Document
    code: list[str]  # what students get of each chunk that runs
    heading: str
    bibliography: str
    install: str  # what to tell pip
    packages: list[str]  # and the others that it needs
    files: Files  # that its code reads
    missing: list[str]  # the names of those that are not published
    photos: dict[str, str]


class Notebooks(Output[Lesson, Product]):
    called = "Notebooks"
    slow = True

    def addresses(self, project: Project) -> list[str]:
        return [output(path, ".ipynb") for path in project.lessons]

    def inputs(self, site: Site, address: str) -> Lesson:
        project, path = site.project, source_of(address)
        title, subtitle = (site.data.fitting.meta(path, key) for key in ("title", "subtitle"))
        heading = respelled(f"# {title}\n\n{subtitle}")
        sources = project.source(BIBLIOGRAPHY).text if BIBLIOGRAPHY in project.files else ""
        outcome = site.report.pages[path]
        files = {
            name: (project.root / file).read_bytes()
            for name, file in sorted(outcome.own_files.items())
            if not why_kept_back(project, path, file, outcome)
        }
        return Lesson(
            site.document(path),
            outcome.student_code,
            heading,
            sources,
            site.data.package.install,
            packages(project, outcome),
            files,
            sorted(outcome.own_files.keys() - files.keys()),
            photos(project, path),
        )

    def make(self, batch: Mapping[str, Lesson]) -> Iterator[Product]:
        for address, lesson in batch.items():
            about = {
                "heading": lesson.heading,
                "bibliography": lesson.bibliography,
                "photos": lesson.photos,
            }
            markdown = toolchain.script("notebook.lua", lesson.document.for_filters(on_web) | about)
            cells = list(_cells(markdown, lesson))
            unpack = code_cell(unpacking(lesson.document.path, lesson.files), []) | FOLDED
            cells[1:1] = [
                *text_cell(_how_to_run(lesson)),
                code_cell("%matplotlib inline", []),
                *([unpack] if lesson.files else []),
            ]
            yield Product({address: notebook_json(cells)})


def _cells(markdown: str, lesson: Lesson) -> Iterator[Json]:
    """A hint or solution that holds code is closed before each cell, and opened again after it."""
    outputs = [cell["outputs"] for cell in lesson.document.cells if cell["execution_count"]]
    done, folded = 0, ""
    text, *pieces = _TOKEN.split(markdown)
    for token, name, following in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        if token in ("OPEN", "CLOSE"):
            folded = f"<details><summary>{name}</summary>\n\n" if token == "OPEN" else ""
            text += (folded or "</details>\n\n") + following.lstrip()
            continue
        yield from text_cell(text + ("</details>" if folded else ""))
        if token:
            if unseen := "\n".join(filter(None, lesson.code[done : int(name) - 1])):
                yield code_cell(f"# Set-up for the cells below\n{unseen}", []) | FOLDED
            done = int(name)
            cell = code_cell(lesson.code[done - 1], [] if folded else outputs[done - 1])
            yield from [cell | (FOLDED if folded else {})] if cell["source"] else []
        text = folded.replace("</summary>", ", continued</summary>") + following.lstrip()
    yield from text_cell(text)


def _how_to_run(lesson: Lesson) -> str:
    fetch = (
        "" if "://" in lesson.install else "Download it from the course website into this folder. "
    )
    missing = ", ".join(f"`{name}`" for name in lesson.missing)
    return (
        f"*This notebook needs the course's Python package. {fetch}Install it by running this "
        "line once in a cell. Then run the cells in order, the folded ones too.*\n\n"
        f"    %pip install {' '.join([lesson.install, *lesson.packages])}"
        + (
            f"\n\n*The cells that read {missing} will not run: that is not published.*"
            * bool(missing)
        )
    )


def text_cell(text: str) -> list[Json]:
    text = re.sub(r"<details><summary>[^<]*</summary>\s*</details>", "", text).strip()
    return [{"cell_type": "markdown", "source": text}] if text else []


def code_cell(code: str, outputs: list[Json]) -> Json:
    outputs = [preferring(result, "image/png") for result in outputs]
    return {"cell_type": "code", "source": code, "execution_count": None, "outputs": outputs}
