"""A problem and its variants, as every output gets them. Text is in Pandoc's JSON, and holds only
words, maths, lists, tables, quotations, listings, links to other sites and figures."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from coursetools.reading.tree import Element, words

LEVELS = ("routine", "standard", "stretch")
# In a problem's shape, these stand for what a draw fills in. Each holds the number of its slot.
TEXT = "Text"  # a string, such as a formula's TeX
WORDS = "Words"  # some inlines
IF = "If"  # with some content, which is there if the draw has that slot
_SPACES = ("Space", "SoftBreak")
_EMPTY: list[Element] = [{"t": kind, "c": []} for kind in ("Para", "Plain")]


@dataclass(frozen=True)
class Figure:
    svg: bytes
    png: bytes  # empty in a published variant
    size: tuple[float, float]  # in points


@dataclass(frozen=True)
class Mistake:
    reason: list[Element]  # inlines
    value: float = 0


@dataclass(frozen=True)
class Typed:
    """A part that is answered with a number. An answer is right if it is within the tolerance of
    the value, and every mistake is further away than twice that."""

    question: list[Element]  # blocks
    label: list[Element]  # inlines, with no colon: "The margin of error, in grams"
    mistakes: tuple[Mistake, ...]
    places: int | None  # after the point; None for a count, whose tolerance is zero
    value: float = 0
    shown: str = ""  # with a plain hyphen for a minus sign, and no commas
    tolerance: float = 0

    @property
    def precision(self) -> str:
        """What to tell the student, whose answer is held to it."""
        if not self.places:
            return "a whole number" if self.places is None else "to the nearest whole number"
        return f"to {self.places} decimal place{'s' * (self.places > 1)}"


@dataclass(frozen=True)
class Option:
    text: list[Element]  # inlines
    reason: list[Element]  # inlines, with no "Right." or "No." before them
    right: bool = False


@dataclass(frozen=True)
class Choice:
    """A part with exactly one right option. They come in the order in which to show them."""

    question: list[Element]  # blocks
    options: tuple[Option, ...]


@dataclass(frozen=True)
class Variant:
    stem: list[Element]  # blocks, before the first part's question
    parts: tuple[Typed | Choice, ...]
    hint: list[Element]
    solution: list[Element]
    figures: Mapping[str, Figure]  # by the target of an image, which no other figure has
    seed: int = 0


@dataclass(frozen=True)
class NumberKey:
    value: float
    shown: str
    tolerance: float
    mistakes: tuple[float | None, ...]  # None, where one cannot be made in this variant


@dataclass(frozen=True)
class ChoiceKey:
    right: int
    order: tuple[int, ...]


@dataclass(frozen=True)
class Draw:
    """What one seed puts into a problem's shape. It is far smaller than the variant."""

    seed: int
    texts: dict[int, str]
    keys: tuple[NumberKey | ChoiceKey, ...]
    wording: str  # a digest of the question
    numbers: str  # and of its numbers alone
    figures: dict[str, Figure]


@dataclass(frozen=True)
class Problem:
    name: str  # such as 07-confidence-intervals/z-margin; unique in the course
    title: str
    path: str
    lesson: str  # its path
    section: str  # the anchor there of what teaches it
    goal: str  # an id, within the lesson
    goal_text: str
    level: str
    computer: bool  # a calculator and the printed tables are not enough
    shape: Variant
    formulas: tuple[str, ...] = ()  # the ids of those that it practises

    @property
    def is_about_meaning(self) -> bool:
        return all(isinstance(part, Choice) for part in self.shape.parts)

    def variant(self, draw: Draw) -> Variant:
        shape, texts = self.shape, draw.texts
        parts = (_part(part, key, texts) for part, key in zip(shape.parts, draw.keys, strict=True))
        stem, hint, solution = (filled(b, texts) for b in (shape.stem, shape.hint, shape.solution))
        return Variant(stem, tuple(parts), hint, solution, draw.figures, draw.seed)


@dataclass(frozen=True)
class Drawn:
    problem: Problem
    draws: list[Draw]

    @property
    def numbers_vary(self) -> bool:
        return len({draw.numbers for draw in self.draws}) > 1

    def variants(self) -> Iterator[Variant]:
        return map(self.problem.variant, self.draws)


def _part(
    part: Typed | Choice, key: NumberKey | ChoiceKey, texts: Mapping[int, str]
) -> Typed | Choice:
    question = filled(part.question, texts)
    match part, key:
        case Choice(_, options), ChoiceKey(right, order):
            listed = (
                Option(filled(options[i].text, texts), filled(options[i].reason, texts), i == right)
                for i in order
            )
            return Choice(question, tuple(listed))
        case Typed() as typed, NumberKey(value, shown, tolerance, values):
            mistakes = tuple(
                Mistake(filled(mistake.reason, texts), wrong)
                for mistake, wrong in zip(typed.mistakes, values, strict=True)
                if wrong is not None
            )
            typed = replace(typed, question=question, label=filled(typed.label, texts))
            return replace(typed, mistakes=mistakes, value=value, shown=shown, tolerance=tolerance)
    raise TypeError("this draw is of another problem")


def filled(node: Any, texts: Mapping[int, str]) -> Any:
    if isinstance(node, dict):
        if node.get("t") == TEXT:
            return texts[node["c"]]
        return node | {"c": filled(node["c"], texts)} if isinstance(node.get("c"), list) else node
    if not isinstance(node, list):
        return node
    found: list[Any] = []
    for inner in node:
        if (kind := _kind(inner)) == WORDS:
            found[-2:] = [*_with_article(found[-2:], texts[inner["c"]]), *words(texts[inner["c"]])]
        elif kind == IF:
            found += filled(inner["c"][1], texts) if inner["c"][0] in texts else []
        elif (made := filled(inner, texts)) not in _EMPTY:
            found.append(made)
    return _tidied(found) if any(_kind(inner) == IF for inner in node) else found


def _kind(node: Any) -> str | None:
    return node.get("t") if isinstance(node, dict) else None


def _tidied(inlines: list[Element]) -> list[Element]:
    """Without the spaces that stood between what a variant leaves out."""
    kept: list[Element] = []
    for inline in inlines:
        if inline["t"] not in _SPACES or (kept and kept[-1]["t"] not in _SPACES):
            kept.append(inline)
    return kept[:-1] if kept and kept[-1]["t"] in _SPACES else kept


def _with_article(before: list[Any], text: str) -> list[Any]:
    """It is "a 90% interval", but "an 80% interval"."""
    match before:
        case [{"t": "Str", "c": "a" | "an" | "A" | "An" as word}, space] if text[:1].isdigit():
            vowel = re.match(r"8|1[18](?!\d)", text)
            return [{"t": "Str", "c": word[0] + "n" * bool(vowel)}, space]
    return before


def as_text(node: Any) -> str:
    """The words of some inlines, with their maths as TeX."""
    match node:
        case list():
            return "".join(map(as_text, node))
        case {"t": "Space" | "SoftBreak" | "LineBreak"}:
            return " "
        case {"t": "Str", "c": str(text)} | {"t": "Math" | "Code", "c": [_, str(text)]}:
            return text
        case {"c": content}:
            return as_text(content)
    return ""
