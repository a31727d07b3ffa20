"""A kit's slides and its class sheet, as calls of their Typst templates."""

from itertools import groupby
from typing import Any

from coursetools.kits.model import Blocks, Inlines, Kit, Option, Section, Slide
from coursetools.reading.tree import Element, words
from coursetools.render.typesetting import call

Place = tuple[str, int]  # a source file, and a line of it
_BOXES = ("key-idea", "wrong", "right", "notice")
_LEAST_ROOM = 1.5  # centimetres, under a problem whose author gave it none


def plain(inlines: Inlines) -> Blocks:
    return [{"t": "Plain", "c": inlines}]


def heading(level: int, inlines: Inlines, name: str = "") -> Blocks:
    return [{"t": "Header", "c": [level, [name, [], []], inlines]}]


def letter(index: int) -> str:
    return chr(ord("A") + index)


def with_options(blocks: Blocks, options: list[Option]) -> Blocks:
    return [*blocks, call("options", *(plain(o.text) for o in options))] if options else blocks


def _class(node: Any) -> str:
    is_div = isinstance(node, dict) and node.get("t") == "Div"
    return next(iter(node["c"][0][1]), "") if is_div else ""


def for_typst(node: Any, kit: Kit) -> Any:
    """Each of the model's Divs becomes a call of templates/kit.typ; figures get their sizes."""
    if isinstance(node, list):
        found = []
        for is_formula, run in groupby(node, lambda inner: _class(inner) == "formula"):
            if is_formula:
                found.append(call("formulas", *([part] for div in run for part in div["c"][1])))
            else:
                found += [for_typst(inner, kit) for inner in run]
        return found
    match node:
        case {"t": "Image", "c": [_, alt, [name, _]]} if width := kit.figures[name].width:
            return {"t": "Image", "c": [["", [], [["width", f"{width:.3f}in"]]], alt, [name, ""]]}
        case {"t": "Para", "c": [{"t": "Image"}] as alone}:
            return call("centred", plain(for_typst(alone, kit)))
        case {"t": "Div", "c": [_, content]} if name := _class(node):
            if name == "beside":
                return call(name, *(for_typst(side["c"][1], kit) for side in content))
            if name in (*_BOXES, "steps", "step", "output", "results"):
                return call(f"lesson-{name}" if name in _BOXES else name, for_typst(content, kit))
        case {"t": "Header", "c": [_, _, inlines]}:
            if node["c"][0] > 3:  # an accessible PDF skips no level
                return heading(3, inlines)[0]
    return {k: for_typst(v, kit) for k, v in node.items()} if isinstance(node, dict) else node


def slides(kit: Kit, places: dict[str, Place]) -> Element:
    """`places` has each slide's, by its id."""

    def page(slide: Slide) -> Element:
        headline = heading(1 if slide.kind == "title" else 2, slide.headline, slide.id)
        body = with_options(slide.blocks, slide.options)
        place = plain(kit.place(slide)) if slide.kind == "title" else []
        about = {"kind": slide.kind, "foot": kit.foot(slide), "at": places[slide.id]}
        return call("slide", place, headline, body, **about)

    return call("deck", plain(kit.title), list(map(page, kit.slides)), week=kit.week)


def section_title(section: Section) -> Inlines:
    return [*words(f"{section.number}. " if section.number else ""), *section.heading]


def _room(section: Section) -> float:
    return section.room or (_LEAST_ROOM if section.number and not section.options else 0)


def sheet(kit: Kit, place: Place) -> Element:
    sections = [
        (heading(2, title) if (title := section_title(section)) else [])
        + with_options(section.blocks, section.options)
        for section in kit.sheet
    ]
    rooms = list(map(_room, kit.sheet))
    about = {"week": kit.week, "course": kit.course, "rooms": rooms, "at": place}
    return call("class-sheet", plain(kit.title), *sections, **about)
