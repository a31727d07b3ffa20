"""Each problem's variants as one file for the browser, with their figures.

Variants differ in little but their numbers. So a file has `words` and `maths`, each with:

    pieces     of HTML
    templates  the indexes of pieces; between each two, a string or the index of a value
    texts      the index of a template, and its values: strings, or indexes of the maths' texts

A variant has indexes of the words' texts. browser/practice-problem.js reads this.
"""

import json
import re
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from coursetools import toolchain
from coursetools.outputs.output import Output, Product, Site
from coursetools.paths import PRACTICE
from coursetools.problems.model import Choice, Drawn, Figure, Typed, Variant, as_text
from coursetools.project import Project
from coursetools.reading.tree import Element
from coursetools.render.files import Files
from coursetools.store import digest

_DATA = "data/"
_NUMBER = re.compile(r"\d(?:[\d.,]*\d)?")
_PUNCTUATION = re.compile(r"[.,;:?)]*")
_HOLE = re.compile("\ue000(\\d+)\ue001")
_BETWEEN = "<!--next-->"
_SHORT = 24  # letters of TeX that stay on one line, as in filters/maths.lua
Json = dict[str, Any]
T = TypeVar("T", bound=Hashable)


@dataclass(frozen=True)
class Packed(Product):
    links: dict[str, str]  # from a practice page, by the problem's name


class PracticeData(Output[list[Drawn], Packed]):
    """What the page at each address fetches. It owes nothing to the term, or to the lesson."""

    called = "Practice problems"
    slow = True

    def addresses(self, project: Project) -> list[str]:
        return list(project.practice.values())[1:]

    def inputs(self, site: Site, address: str) -> list[Drawn]:
        pages = site.project.practice
        return [d for d in site.report.problems if pages.get(d.problem.lesson) == address]

    def make(self, batch: Mapping[str, list[Drawn]]) -> Iterator[Packed]:
        lessons = [list(map(_Packer, problems)) for problems in batch.values()]
        packers = [packer for lesson in lessons for packer in lesson]
        formulas = [[{"tex": tex, "display": d} for tex, d in p.formulas] for p in packers]
        maths = iter(toolchain.script("katex_packed.js", formulas))
        written = _as_html([skeleton for p in packers for skeleton in p.skeletons])
        for lesson in lessons:
            files, links = Files(), {}
            for p in lesson:
                words = _cut([next(written) for _ in p.skeletons]) | {"texts": list(p.texts)}
                data = {"words": words, "maths": next(maths), "variants": p.variants}
                content = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
                # The name lasts, for a page that stays open through a rebuild.
                name = f"{_DATA}{digest(p.name)[:12]}.json"
                files |= p.figures | {name: content}
                links[p.name] = f"{name}?{digest(content)[:8]}"
            yield Packed({PRACTICE + name: content for name, content in files.items()}, links)


def judges_key(part: Typed) -> Json:
    """As browser/judge.js takes it."""
    return {
        "shown": part.shown.replace("-", "−"),
        "value": part.value,
        "tolerance": part.tolerance,
        "label": as_text(part.label),
        "mistakes": [float(f"{mistake.value:.10g}") for mistake in part.mistakes],
    } | ({"whole": True} if part.places is None else {"places": part.places})


def _index(table: dict[T, int], item: T) -> int:
    return table.setdefault(item, len(table))


def _as_html(skeletons: list[str]) -> Iterator[str]:
    between = json.dumps({"t": "RawBlock", "c": ["html", _BETWEEN]})
    blocks = ",".join(filter(None, (part for s in skeletons for part in (s[1:-1], between))))
    document = f'{{"pandoc-api-version":[1,23,1],"meta":{{}},"blocks":[{blocks}]}}'
    flags = ["--from=json", "--to=html", "--wrap=none", "--syntax-highlighting=none"]
    done = toolchain.call("pandoc", flags, document)
    done.check_returncode()
    return map(str.strip, done.stdout.split(_BETWEEN))


def _cut(skeletons: list[str]) -> Json:
    pieces: dict[str, int] = {}
    templates = [
        [int(part) if i % 2 else _index(pieces, part) for i, part in enumerate(_HOLE.split(html))]
        for html in skeletons
    ]
    return {"pieces": list(pieces), "templates": templates}


class _Packer:
    def __init__(self, drawn: Drawn) -> None:
        self.name = drawn.problem.name
        self.skeletons: dict[str, int] = {}  # blocks in JSON, with a hole for each value
        self.texts: dict[tuple[str | int, ...], int] = {}
        self.formulas: dict[tuple[str, bool], int] = {}
        self.figures: Files = {}
        self._values: list[str | int] = []
        self._drawn: Mapping[str, Figure] = {}
        self.variants = list(map(self._variant, drawn.variants()))

    def _variant(self, variant: Variant) -> Json:
        self._drawn = variant.figures
        blocks = {"stem": variant.stem, "hint": variant.hint, "solution": variant.solution}
        texts = {name: self._blocks(content) for name, content in blocks.items()}
        return {"seed": variant.seed, "parts": list(map(self._part, variant.parts))} | texts

    def _part(self, part: Typed | Choice) -> Json:
        question = {"question": self._blocks(part.question)}
        if isinstance(part, Choice):
            return question | {
                "options": [self._inlines(option.text) for option in part.options],
                "reasons": [self._inlines(option.reason) for option in part.options],
                "right": [option.right for option in part.options].index(True),
            }
        precision = [{"t": "Str", "c": f"({part.precision})"}]
        return question | {
            "label": self._inlines(part.label),
            "precision": self._inlines(precision),
            "reasons": [self._inlines(mistake.reason) for mistake in part.mistakes],
            "key": judges_key(part),
        }

    def _inlines(self, inlines: list[Element]) -> int:
        return self._blocks([{"t": "Plain", "c": inlines}])

    def _blocks(self, blocks: list[Element]) -> int:
        self._values = []
        skeleton = _index(self.skeletons, json.dumps(self._holed(blocks)))
        return _index(self.texts, (skeleton, *self._values))

    def _hole(self, value: str | int) -> str:
        self._values.append(value)
        return f"\ue000{len(self._values) - 1}\ue001"

    def _words(self, text: str) -> str:
        return text if text.isalpha() else _NUMBER.sub(lambda number: self._hole(number[0]), text)

    def _holed(self, nodes: list[Any]) -> list[Any]:
        made: list[Any] = []
        taken = 0  # letters of this word that went with the maths before it
        for place, node in enumerate(nodes, 1):
            if not isinstance(node, dict):
                made.append(self._holed(node) if isinstance(node, list) else node)
            elif node["t"] == "Str":
                made.append({"t": "Str", "c": self._words(node["c"][taken:])})
                taken = 0
            elif node["t"] == "Math":
                maths, taken = self._maths(node, nodes[place : place + 1])
                made.append(maths)
            else:
                made.append(self._element(node) if isinstance(node.get("c"), list) else node)
        return made

    def _element(self, node: Element) -> Element:
        content = self._holed(node["c"])
        if node["t"] == "Image":
            figure = self._drawn[content[2][0]]
            name = f"{_DATA}{digest(figure.svg)[:16]}.svg"
            self.figures[name] = figure.svg
            width, height = (str(round(points * 4 / 3)) for points in figure.size)
            content[0] = ["", [], [["width", width], ["height", height]]]
            content[2] = [self._hole(name), ""]
        elif node["t"] in ("Code", "CodeBlock"):
            content[1] = self._words(content[1])
        elif node["t"] == "Table":  # marks make long lines, by which Pandoc would size the columns
            content[0] = ["", ["table"], []]
            content[2] = [[align, {"t": "ColWidthDefault"}] for align, _ in content[2]]
        return {"t": node["t"], "c": content}

    def _maths(self, node: Element, following: list[Element]) -> tuple[Element, int]:
        """No line may break inside "n = 5", or before the comma after it."""
        display, tex = node["c"][0]["t"] == "DisplayMath", node["c"][1]
        word = "".join(n["c"] for n in following if n["t"] == "Str" and not display)
        mark = "".join(_PUNCTUATION.findall(word)[:1])
        if display or len(tex) >= _SHORT:
            tex += rf"\text{{{mark}}}" if mark else ""
            return {"t": "Str", "c": self._hole(_index(self.formulas, (tex, display)))}, len(mark)
        both = {"t": "Str", "c": self._hole(_index(self.formulas, (tex, display))) + mark}
        return {"t": "Span", "c": [["", ["short-maths"], []], [both]]}, len(mark)
