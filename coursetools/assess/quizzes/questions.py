"""Problems as questions of a quiz, with their text in HTML. All three formats start from these."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from coursetools import toolchain
from coursetools.assess.quizzes.markup import parsed, printable
from coursetools.problems.model import Choice, Figure, Problem, Typed, Variant
from coursetools.reading.tree import Element
from coursetools.source import CourseError


@dataclass(frozen=True)
class Pool:
    """A student gets one of these variants."""

    problem: Problem
    variants: list[Variant]
    points: float


@dataclass(frozen=True)
class Number:
    question: str
    label: str
    precision: str
    places: int
    key: Decimal
    tolerance: Decimal
    mistakes: list[tuple[Decimal, str]]

    @property
    def prompt(self) -> str:
        return f"{self.label} ({self.precision}):"


@dataclass(frozen=True)
class Options:
    question: str
    options: list[tuple[str, str]]  # each with its verdict and reason
    right: int


@dataclass(frozen=True)
class Question:
    stem: str
    parts: list[Number | Options]
    solution: str
    figures: Mapping[str, Figure]


@dataclass(frozen=True)
class Group:
    number: str  # such as 03 or 03b. Students may see it, and the problem's name tells the method.
    problem: str
    points: Decimal
    questions: list[Question]

    @property
    def name(self) -> str:
        return f"Question {self.number}"

    def named(self) -> Iterator[tuple[str, Question]]:
        return ((f"{self.name}, version {n}", q) for n, q in enumerate(self.questions, 1))


def _exact(value: float, places: int) -> Decimal:
    """To eight places more than are asked for, which leaves out a float's noise."""
    return Decimal(f"{round(value, places + 8):.15g}")


def digits(value: Decimal) -> str:
    """With no exponent, and no minus sign on a zero."""
    return f"{value.normalize() + 0:f}"


def groups_of(pools: Sequence[Pool]) -> list[Group]:
    variants = [variant for pool in pools for variant in pool.variants]
    html = iter(_as_html([text for variant in variants for text in _texts(variant)]))
    width = max(2, len(str(len(pools))))
    return [
        Group(
            f"{number:0{width}}",
            pool.problem.name,
            _exact(pool.points, 0),
            [_question(variant, html) for variant in pool.variants],
        )
        for number, pool in enumerate(pools, 1)
    ]


def _texts(variant: Variant) -> Iterator[list[Element]]:
    """In the order in which `_question` takes them."""
    yield from (variant.stem, variant.solution)
    for part in variant.parts:
        yield part.question
        if isinstance(part, Typed):
            lines = [part.label, *(mistake.reason for mistake in part.mistakes)]
        else:
            lines = [line for option in part.options for line in (option.text, option.reason)]
        yield from ([{"t": "Plain", "c": line}] for line in lines)


def _question(variant: Variant, html: Iterator[str]) -> Question:
    # Canvas takes feedback with no markup in it for plain text, and would show &lt; for <.
    stem, solution = next(html), f"<p><strong>Solution</strong></p>{next(html)}"
    return Question(stem, [_part(part, html) for part in variant.parts], solution, variant.figures)


def _part(part: Typed | Choice, html: Iterator[str]) -> Number | Options:
    question = next(html)
    if isinstance(part, Choice):
        rights = [option.right for option in part.options]
        verdicts = ("Right" if right else "No" for right in rights)
        options = [(next(html), f"<strong>{word}.</strong> {next(html)}") for word in verdicts]
        return Options(question, options, rights.index(True))
    label, places = next(html), part.places or 0
    mistakes = [(_exact(mistake.value, places), next(html)) for mistake in part.mistakes]
    key, tolerance = _exact(part.value, places), _exact(part.tolerance, places)
    return Number(question, label, part.precision, places, key, tolerance, mistakes)


def _as_html(texts: list[list[Element]]) -> list[str]:
    """Each formula is a span of class `math`, which holds its TeX between \\( \\) or \\[ \\]."""
    blocks = [{"t": "Div", "c": [["", [], []], _printable(text)]} for text in texts]
    document = json.dumps({"pandoc-api-version": [1, 23], "meta": {}, "blocks": blocks})
    flags = ["--from=json", "--to=html", "--mathjax", "--wrap=none", "--no-highlight"]
    done = toolchain.call("pandoc", flags, document)
    if done.returncode:
        raise CourseError(f"pandoc failed:\n{done.stderr}")
    return [
        div.decode_contents().strip("\n")
        for div in parsed(done.stdout).find_all("div", recursive=False)
    ]


def _printable(node: Any) -> Any:
    if isinstance(node, dict):
        return {key: _printable(value) for key, value in node.items()}
    if isinstance(node, list):
        return list(map(_printable, node))
    return printable(node) if isinstance(node, str) else node
