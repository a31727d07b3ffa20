"""A checked page with its results: all that its outputs are made from."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from coursetools.numbers.judging import for_judge
from coursetools.numbers.rules import runs
from coursetools.paths import output
from coursetools.reading import hiding
from coursetools.reading.items import Chunk, Maths, Shows
from coursetools.reading.marks import printed_text
from coursetools.reading.page import Page
from coursetools.reading.tree import Element, Pruner, Shown, element, words
from coursetools.render.files import Files
from coursetools.running.jobs import Outcome
from coursetools.source import Span

_KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
Json = dict[str, Any]


@dataclass(frozen=True)
class Document:
    path: str
    front_matter: str
    parsed: list[str]
    chunks: list[Element]  # each one's place in the tree
    cells: list[Json]  # and its code and results, as Jupyter keeps them
    boxes: list[dict[str, str]]  # the attributes of each typed answer
    values: dict[int, list[Element]]  # of its inline code
    data: Json  # what the filters need to know about the rest of the course
    fit: Callable[[list[Element]], list[Element]] = list  # its tree to the term
    maths: Sequence[str] = field(default=(), repr=False)  # the TeX that is in all the above

    @classmethod
    def of(cls, page: Page, outcome: Outcome, data: Json) -> "Document":
        chunks = [item for item in page.items if isinstance(item, Chunk)]
        results = enumerate(outcome.outputs, 1)
        cells = [
            {"cell_type": "code", "source": chunk.typed, "execution_count": count}
            | {"outputs": [] if chunk.options.get("output").is_false else outputs}
            for chunk in chunks
            for count, outputs in [next(results) if runs(chunk) else (None, [])]
        ]
        places = [_place(chunk, cell) for chunk, cell in zip(chunks, cells, strict=True)]
        boxes = [
            {"data-answer": key.shown, "data-key": json.dumps(for_judge(key), ensure_ascii=False)}
            for key in outcome.keys
        ]
        values = {number: words(text) for number, text in outcome.inline.items()}
        maths = [item for item in page.items if isinstance(item, Maths)]
        expanded = {
            printed_text(Span(m.span.source, m.typed, m.span.offsets)): printed_text(m.span)
            for m in maths
            if m.typed
        }
        data = data | {"expanded": expanded}
        parts = page.front_matter, page.parsed, places, cells, boxes, values, data
        return cls(page.path, *parts, maths=[m.span.text for m in maths])

    def for_filters(self, shown: Shown = lambda *attributes: not hiding.hides(*attributes)) -> Json:
        blocks = Pruner(self.parsed, self.chunks, self.boxes, shown, self.values).blocks()
        return self.data | {"tree": json.dumps(self.fit(blocks))}

    def for_quarto(self) -> Files:
        """Quarto gets the front matter and the results. filters/tree.lua brings in the rest."""
        if not self.cells:
            return {self.path: self.front_matter.encode()}
        cells = [{"cell_type": "raw", "source": self.front_matter.strip()}, *self.cells]
        return {output(self.path, ".ipynb"): notebook_json(list(map(_in_lines, cells)))}


def _place(chunk: Chunk, cell: Json) -> Element:
    """It holds what Quarto puts in no cell: code that is not run, and printed Markdown."""
    options = {k: node.text for k, node in chunk.options.fields.items()}
    attributes = {key: options.get(key, "") for key in ("label", "fig-cap", "tbl-cap")}
    attributes |= {"count": str(cell["execution_count"] or "")}
    content: list[Element] = []
    if chunk.shows is Shows.CODE:
        looks = [(key, options[key]) for key in options if key.startswith(("code-", "filename"))]
        code = "\n".join(line for line in cell["source"].split("\n") if line[:2] != "#|")
        content.append({"t": "CodeBlock", "c": [["", ["python", "cell-code"], looks], code]})
    if chunk.shows in (Shows.CODE, Shows.OUTPUT) and options.get("output") == "asis":
        content.append({"t": "RawBlock", "c": ["markdown", "".join(_printed(cell["outputs"]))]})
    return element(
        "Div", "chunk" if chunk.shows is not Shows.NOTHING else "unseen", attributes, content
    )


def _printed(outputs: list[Json]) -> Iterator[str]:
    return (out.get("text") or out["data"].get("text/markdown", "") for out in outputs)


def notebook_json(cells: list[Json]) -> bytes:
    numbered = [{"id": f"cell{i}", "metadata": {}} | cell for i, cell in enumerate(cells)]
    notebook = {"cells": numbered, "metadata": _KERNEL, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode()


def preferring(result: Json, kind: str) -> Json:
    """A figure is drawn as both SVG and PNG. This keeps the one that is wanted."""
    data = result.get("data", {})
    return result | {"data": {kind: data[kind]}} if kind in data else result


def _as_markdown(result: Json) -> Json:
    """Given HTML, Quarto loads scripts from another host, or leaves it out of a PDF."""
    if (html := result.get("data", {}).get("text/html")) is None:
        return result
    fence = "`" * max(map(len, ["``", *re.findall("`+", html)])) + "`"
    return result | {"data": {"text/markdown": f"{fence}{{=html}}\n{html}\n{fence}\n"}}


def _in_lines(node: Any, key: str = "") -> Any:
    """Quarto expects text as Jupyter saves it, in a list of lines."""
    if isinstance(node, dict):
        result = _as_markdown(preferring(node, "image/svg+xml"))
        return {k: _in_lines(v, k) for k, v in result.items()}
    if isinstance(node, str) and key.startswith(("source", "text", "image/svg")):
        return node.splitlines(keepends=True)
    return list(map(_in_lines, node)) if isinstance(node, list) else node
