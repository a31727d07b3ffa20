"""How a problem's variants are made: its code, and the places in its text that the code fills."""

from dataclasses import dataclass, field

from coursetools.problems.model import Problem
from coursetools.reading.items import Chunk, Quote
from coursetools.source import Span

RIGHT, WRONG = "__right", "__wrong"  # for each part: its right option; its mistakes' values


@dataclass(frozen=True)
class Zone:
    asked: bool = False  # students see it before they answer
    claimed: bool = False  # it is an option or a quotation, so it may be false
    guards: tuple[int, ...] = ()  # the conditions under which it is shown


@dataclass(frozen=True)
class Text:
    """Words or TeX, with marks in them. All maths is one, since all of it is judged."""

    zone: Zone
    place: Span
    parts: tuple[str | Quote, ...]
    maths: bool = False
    display: bool = False


@dataclass(frozen=True)
class Condition:
    zone: Zone
    code: Span


@dataclass(frozen=True)
class Picture:
    zone: Zone
    chunk: Chunk


Slot = Text | Condition | Picture


@dataclass(frozen=True)
class NumberRule:
    key: Quote
    places: int | None
    again: Span  # the second route
    within: Span | None
    mistakes: tuple[Span, ...]


@dataclass(frozen=True)
class ChoiceRule:
    place: Span
    key: Span | None
    ticked: int | None
    verdicts: tuple[frozenset[bool], ...]  # that each option has a reason for
    shuffled: bool


@dataclass(frozen=True)
class Recipe:
    problem: Problem
    place: Span
    chunks: list[Chunk]
    slots: list[Slot]
    rules: list[NumberRule | ChoiceRule]


@dataclass(frozen=True)
class Bank:
    """A file of problems."""

    path: str
    setup: list[Chunk] = field(default_factory=list)  # the code above its first problem
    recipes: list[Recipe] = field(default_factory=list)
