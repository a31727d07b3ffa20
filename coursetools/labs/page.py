"""A lab for the web: its text, and its code with the blanks. It shows no results."""

import json
from dataclasses import replace
from urllib.parse import quote

from coursetools.labs.source import Cell
from coursetools.paths import output
from coursetools.project import Project
from coursetools.reading.items import Chunk
from coursetools.reading.tree import Element, element
from coursetools.render.document import Document
from coursetools.render.package import Package

_TOP = """\
::: downloads
[Notebook]({notebook}) {lesson}
:::

::: notice
**You do this lab in its notebook,** which checks each step. Download it with the button above.
Then open it in Jupyter, or go to [Colab](https://colab.research.google.com/) and choose
File, then Upload notebook. {package}
:::
"""


def lesson_link(project: Project, path: str, words: str) -> str:
    lesson = project.lesson_of(path)
    return f"[{words}](/{quote(lesson)})" if lesson else ""


def for_the_web(document: Document, project: Project, package: Package) -> Document:
    path, wheel = document.path, "" if project.site_url else package.address
    top = _TOP.format(
        notebook=f"/{quote(output(path, '.ipynb'))}",
        lesson=lesson_link(project, path, "Lesson"),
        package=f"You also need [the course's package](/{wheel}); the notebook says what to do "
        "with it."
        if wheel
        else "Its first cell installs what it needs.",
    )
    blocks = [{"t": "RawBlock", "c": ["markdown", top]}, *json.loads(document.parsed[0])]
    return replace(
        document,
        parsed=[json.dumps(blocks), *document.parsed[1:]],
        chunks=[_listing(item) for item in project.page(path).items if isinstance(item, Chunk)],
        cells=[],
        data=document.data | {"wheel": wheel},
    )


def _listing(chunk: Chunk) -> Element:
    if not isinstance(chunk, Cell):
        return element("Div", "unseen", {}, [])
    looks = ["", ["python", "cell-code"], []]
    code = {"t": "CodeBlock", "c": [looks, chunk.in_notebook(chunk.blank)]}
    return element("Div", "chunk", {"count": ""}, [code])
