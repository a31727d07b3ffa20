"""Read a checked kit into its model."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from itertools import count
from typing import TYPE_CHECKING
from urllib.parse import unquote

from coursetools import toolchain
from coursetools.kits.model import Blocks, Figure, Inlines, Kind, Kit, Option, Part, Section, Slide
from coursetools.kits.model import elements as elements_in
from coursetools.kits.source import CHOICES, MISTAKE, NOTES, SHEET, SOLUTION, TYPE
from coursetools.project import Project
from coursetools.reading import hiding
from coursetools.reading.items import Chunk
from coursetools.reading.page import resolve, turned_off
from coursetools.reading.tree import Element, element
from coursetools.render.document import Document, Json
from coursetools.running.inputs import Inputs
from coursetools.store import digest

if TYPE_CHECKING:  # the outputs import this module
    from coursetools.outputs.output import Site

_VERDICT = ("Right.", "Correct.", "No.", "Wrong.")  # as claims/keys.py reads them


def read_kit(site: "Site", path: str) -> Kit:
    """With all that is private. For _site/, use its `public()`."""
    if path not in site.kits:
        project, fitting, document = site.project, site.data.fitting, site.plain_document(path)
        lesson = fitting.labels.lesson(project.lesson_of(path) or "")
        names = fitting.meta(path, "title"), f"Week {lesson.week}" if lesson and lesson.week else ""
        typed, explorers = project.page(path).sources, site.report.pages[path].explorers
        site.kits[path], _ = project.store.remember(
            digest("kit", document, typed, explorers, names, project.title),
            lambda: _read(project, document, explorers, *names),
            lambda kept: kept[1].hold_in(project.root),
        )
    return site.kits[path]


def _read(
    project: Project, document: Document, explorers: Mapping[str, str], heading: str, week: str
) -> tuple[Kit, Inputs]:
    """The kit, and the author's pictures that are in it."""
    path, pictures = document.path, Inputs()
    chunks = [item for item in project.page(path).items if isinstance(item, Chunk)]
    figures: dict[str, Figure] = {}
    places = [
        element("Div", "chunk", {}, list(_shown(chunk, cell, explorers, figures)))
        for chunk, cell in zip(chunks, document.cells, strict=True)
    ]
    request = replace(document, chunks=places).for_filters(_is_kept)
    title, *blocks = toolchain.script("kit.lua", request | {"heading": heading})
    for image in (node["c"][2] for node in elements_in(blocks) if node["t"] == "Image"):
        if image[0] not in figures:
            file = resolve(path, unquote(image[0]))
            image[0] = digest(file)[:12] + posixpath.splitext(file)[1].lower()
            figures[image[0]] = Figure((project.root / file).read_bytes())
            pictures.files[file] = digest(figures[image[0]].content)
    before, *sections = _sections(blocks)
    start = next((i for i, s in enumerate(sections) if SHEET in s.classes), len(sections))
    parts: list[Part] = []
    for number, section in enumerate(sections[:start], 1):
        parts += [Part([])] if section.level == 1 else []
        parts[-1].slides.append(_slide(section, number))
    kit = Kit(path, title["c"], week, project.title, before.notes, parts, [], figures)
    kit = replace(kit, sheet=list(_sheet(sections[start:], kit)))
    _ = kit.digest, kit.public().digest  # so that they are cached with it
    return kit, pictures


def _is_kept(classes: Sequence[str], pairs: Mapping[str, str]) -> bool:
    return not hiding.hides([name for name in classes if name != NOTES], pairs)


def _shown(
    chunk: Chunk, cell: Json, explorers: Mapping[str, str], figures: dict[str, Figure]
) -> Iterator[Element]:
    """A kit shows a chunk's code only if it asks for that."""
    options, off = chunk.options, turned_off([chunk.options])
    if "include" in off:
        return
    if options.get("echo").is_true:
        code = re.sub(r"(?m)^# ?\|.*\n?", "", cell["source"])
        yield {"t": "CodeBlock", "c": [["", ["python"], []], code]}
    for result in cell["outputs"]:
        data = result.get("data", {})
        text = result.get("text") or data.get("text/plain", "")
        if svg := data.get("image/svg+xml"):
            frames = explorers.get(options.get("label").text, "")
            name = f"{digest(svg, frames)[:12]}.svg"
            size = (float(n) / 72 for n in re.findall(r'(?:width|height)="([\d.]+)pt"', svg)[:2])
            figures[name] = Figure(svg.encode(), next(size, 0), next(size, 0), frames)
            about = ["", [], [["fig-alt", options.get("fig-alt").text]]]
            yield {"t": "Para", "c": [{"t": "Image", "c": [about, [], [name, ""]]}]}
        elif html := data.get("text/html"):
            yield element("Div", "results", {}, [{"t": "RawBlock", "c": ["html", html]}])
        elif "text/markdown" in data or options.get("output").text == "asis":
            yield {"t": "RawBlock", "c": ["markdown", data.get("text/markdown", text)]}
        elif text:
            printed = {"t": "CodeBlock", "c": [["", [], []], text.rstrip()]}
            yield element("Div", "output", {}, [printed])


@dataclass
class _Section:
    """A heading, and its blocks sorted by whom they are for."""

    level: int = 0
    id: str = ""
    classes: Sequence[str] = ()
    pairs: dict[str, str] = field(default_factory=dict)
    heading: Inlines = field(default_factory=list)
    blocks: Blocks = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    notes: Blocks = field(default_factory=list)
    mistakes: list[Blocks] = field(default_factory=list)
    solution: Blocks = field(default_factory=list)


def _sections(blocks: Blocks) -> list[_Section]:
    found = [_Section()]
    for block in blocks:
        match block["t"], block.get("c"):
            case "Header", [level, [name, classes, pairs], heading]:
                found.append(_Section(level, name, classes, dict(pairs), heading))
            case "Div", [[_, classes, _], content] if NOTES in classes:
                found[-1].notes += content
            case "Div", [[_, classes, _], content] if MISTAKE in classes:
                found[-1].mistakes.append(content)
            case "Div", [[_, classes, _], content] if SOLUTION in classes:
                found[-1].solution += content
            case "Div", [[_, classes, _], [{"c": items}]] if CHOICES in classes:
                found[-1].options += map(_option, items)
            case _:
                found[-1].blocks.append(block)
    return found


def _option(item: Blocks) -> Option:
    tick, _, *text = item[0]["c"]
    reason = [
        inner
        for block in item[1:]
        for part in (block["c"] if block["t"] == "BulletList" else [[block]])
        for inner in part
    ]
    if reason[0]["t"] in ("Plain", "Para"):
        first = "".join(n["c"] for n in elements_in(reason[0]["c"][:1]) if n["t"] == "Str")
        reason[0] = {"t": "Para", "c": reason[0]["c"][2 * (first in _VERDICT) :]}
    return Option(text, tick["c"] == "☒", reason)


def _slide(section: _Section, number: int) -> Slide:
    kind: Kind = "board" if section.solution else "idea"
    kind = "activity" if "activity" in section.classes else "vote" if section.options else kind
    return Slide(
        section.id,
        number,
        "title" if section.level == 1 else kind,
        section.heading,
        section.blocks,
        section.options,
        float(section.pairs.get("minutes", 0)),
        "longer" in section.classes,
        "cut" in section.classes,
        section.notes,
        section.mistakes,
        section.solution,
    )


def _sheet(sections: list[_Section], kit: Kit) -> Iterator[Section]:
    slides, numbers = {slide.id: slide for slide in kit.slides}, count(1)
    for own in sections:
        slide = slides.get(own.pairs.get("from", "").removeprefix("#"))
        blocks = _for_paper(slide.blocks if slide else [], kit.figures, shrunk=True)
        blocks += _for_paper(own.blocks, kit.figures)
        options = own.options or (slide.options if slide else [])
        solution = (slide.solution if slide else []) + own.solution
        if own.level > 1 or blocks or own.notes:
            yield Section(
                own.heading if own.level > 1 else [],
                next(numbers) if solution or options else 0,
                blocks,
                options,
                float(own.pairs.get("room", 0)),
                slide.number if slide else 0,
                own.notes,
                own.mistakes,
                solution,
            )


def _for_paper(blocks: Blocks, figures: dict[str, Figure], shrunk: bool = False) -> Blocks:
    """A copy whose figures are grey; a slide's are also `shrunk`, to the sheet's size of type."""
    copy = deepcopy(blocks)
    scale = TYPE["paper"] / TYPE["slide"] if shrunk else 1
    for image in (node["c"][2] for node in elements_in(copy) if node["t"] == "Image"):
        if (figure := figures[image[0]]).width:
            image[0] = f"grey-{scale:.2f}-{image[0]}"
            grey = re.sub(rb"(stroke|fill): #([0-9a-f]{6})", _grey, figure.content)
            figures[image[0]] = Figure(grey, figure.width * scale, figure.height * scale)
    return copy


def _grey(colour: re.Match[bytes]) -> bytes:
    """A line is darkened, since a photocopier loses a pale one. White stays white."""
    red, green, blue = bytes.fromhex(colour[2].decode())
    light = 0.299 * red + 0.587 * green + 0.114 * blue
    level = round(light * 0.5 if colour[1] == b"stroke" and light < 250 else light)
    return b"%s: #%s" % (colour[1], b"%02x" % level * 3)
