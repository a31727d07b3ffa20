"""A kit as its outputs get it.

Its text is Pandoc's JSON, fitted to the term, with no mark, shortcode or chunk left in it. A link
within the site starts with /. An Image names one of `Kit.figures`, and its caption is its alt text.
A Div has one of these classes:

    steps      holds only `step` Divs, which come up one at a time
    formula    an entry of the reference: a Para with its name, then a Para with its display
    beside     two Divs, side by side: `picture`, then `words`
    key-idea, wrong, right, notice, output
"""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Literal

from coursetools.reading.tree import Element, words
from coursetools.store import digest

Blocks = list[Element]
Inlines = list[Element]
Kind = Literal["title", "idea", "vote", "board", "activity"]
MEETINGS = (50, 75)  # in minutes


@dataclass(frozen=True)
class Figure:
    content: bytes  # SVG if code drew it; else the author's own image
    width: float = 0  # in inches, on a slide 7.5 high or on the sheet; 0 for an author's image
    height: float = 0
    frames: str = ""  # of an explorer, as JSON


@dataclass(frozen=True)
class Option:
    text: Inlines
    right: bool  # private
    reason: Blocks  # private; without its "Right." or "No."


@dataclass(frozen=True)
class Slide:
    id: str
    number: int  # from 1, through all the parts
    kind: Kind  # each part opens with a "title"
    headline: Inlines
    blocks: Blocks
    options: list[Option]  # of a vote; they come after the blocks, lettered from A
    minutes: float
    longer: bool  # only the 75-minute meeting has it
    cut: bool  # among the first to drop when late
    notes: Blocks  # private: what to say
    mistakes: list[Blocks]  # private: what students get wrong, and what to say then
    solution: Blocks  # private

    @property
    def steps(self) -> int:
        return sum(n["t"] == "Div" and "step" in n["c"][0][1] for n in elements(self.blocks))


@dataclass(frozen=True)
class Part:
    """One meeting."""

    slides: list[Slide]

    @property
    def title(self) -> Inlines:
        return self.slides[0].headline

    def meeting(self, length: int) -> list[Slide]:
        return [slide for slide in self.slides if length > MEETINGS[0] or not slide.longer]


@dataclass(frozen=True)
class Section:
    """Of the class sheet."""

    heading: Inlines  # none for what comes before the first heading
    number: int  # of a problem, from 1; otherwise 0
    blocks: Blocks  # with `from=`, the slide's come first
    options: list[Option]
    room: float  # to leave under it for working, in centimetres
    slide: int  # the number of the slide that it repeats, or 0
    notes: Blocks  # private, as are the next two; with `from=`, only the solution is the slide's
    mistakes: list[Blocks]
    solution: Blocks


@dataclass(frozen=True)
class Kit:
    path: str  # of its source
    title: Inlines  # its own, which names no week
    week: str  # "Week 5" in this term, or nothing
    course: str
    preparation: Blocks  # private: the notes before the first part
    parts: list[Part]
    sheet: list[Section]  # it may have none
    figures: dict[str, Figure]  # by file name; those that code drew for the sheet are grey

    def __repr__(self) -> str:
        return f"Kit({self.path!r}, {self.digest})"

    @cached_property
    def digest(self) -> str:
        """It is in the key of several outputs, and is cached with the kit."""
        return digest(*(getattr(self, field.name) for field in fields(self)))

    @property
    def slides(self) -> list[Slide]:
        return [slide for part in self.parts for slide in part.slides]

    def place(self, slide: Slide) -> Inlines:
        """What stands above a part's title."""
        part = [part.slides[0].number for part in self.parts].index(slide.number) + 1
        after = words(f" · Part {part}" * (len(self.parts) > 1))
        return [*words(f"{self.week}: " * bool(self.week)), *self.title, *after]

    def foot(self, slide: Slide) -> str:
        """What stands before a slide's number."""
        on_sheet = next((s.number for s in self.sheet if s.slide == slide.number), 0)
        said = [f"Problem {on_sheet} on your sheet"] * bool(on_sheet) + ["Extra"] * slide.longer
        return self.course if slide.kind == "title" else " · ".join(said)

    def public(self) -> "Kit":
        """Without all that is for the instructor. Whatever goes to _site/ is made from this."""
        return self._public

    @cached_property
    def _public(self) -> "Kit":
        def bare(item: Any, **more: Any) -> Any:
            options = [Option(option.text, False, []) for option in item.options]
            return replace(item, options=options, notes=[], mistakes=[], solution=[], **more)

        parts = [Part([bare(s, minutes=0, cut=False) for s in p.slides]) for p in self.parts]
        kit = replace(self, preparation=[], parts=parts, sheet=list(map(bare, self.sheet)))
        shown: list[Slide | Section] = [*kit.slides, *kit.sheet]
        used = images([[item.blocks, [o.text for o in item.options]] for item in shown])
        return replace(kit, figures={name: self.figures[name] for name in used})


def elements(node: Any) -> Iterator[Element]:
    """All of them, at any depth."""
    waiting = [node]
    while waiting:
        if type(node := waiting.pop()) is list:
            waiting += reversed(node)
        elif type(node) is dict:
            if "t" in node:
                yield node
            waiting += reversed(node.values())


def images(node: Any) -> list[str]:
    return list(dict.fromkeys(n["c"][2][0] for n in elements(node) if n["t"] == "Image"))
