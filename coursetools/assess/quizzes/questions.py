"""Problems as questions of a quiz, with their text in HTML. All three formats start from these."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from bs4 import BeautifulSoup

from coursetools import toolchain
from coursetools.assess.quizzes.markup import printable
from coursetools.problems.model import Choice, Figure, Problem, Typed, Variant
from coursetools.reading.tree import Element


@dataclass(frozen=True)
class Pool:
    """A student gets one of these variants."""

    problem: Problem
    variants: list[Variant]
    points: float


@dataclass(frozen=True)
class Number:
    question: str
    label: str  # with the precision
    key: Decimal
    tolerance: Decimal
    mistakes: list[tuple[Decimal, str]]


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


def exact(value: float) -> Decimal:
    """Without the noise in a float's last digits."""
    return Decimal(f"{value:.15g}")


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
            exact(pool.points),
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
    stem, solution = next(html), next(html)
    return Question(stem, [_part(part, html) for part in variant.parts], solution, variant.figures)


def _part(part: Typed | Choice, html: Iterator[str]) -> Number | Options:
    question = next(html)
    if isinstance(part, Choice):
        rights = [option.right for option in part.options]
        options = [(next(html), f"{'Right' if right else 'No'}. {next(html)}") for right in rights]
        return Options(question, options, rights.index(True))
    label = f"{next(html)} ({part.precision})"
    mistakes = [(exact(mistake.value), next(html)) for mistake in part.mistakes]
    return Number(question, label, exact(part.value), exact(part.tolerance), mistakes)


def _as_html(texts: list[list[Element]]) -> list[str]:
    """Each formula is a span of class `math`, which holds its TeX between \\( \\) or \\[ \\]."""
    blocks = [{"t": "Div", "c": [["", [], []], _printable(text)]} for text in texts]
    document = json.dumps({"pandoc-api-version": [1, 23], "meta": {}, "blocks": blocks})
    flags = ["--from=json", "--to=html", "--mathjax", "--wrap=none", "--no-highlight"]
    page = BeautifulSoup(toolchain.call("pandoc", flags, document).stdout, "html.parser")
    return [div.decode_contents().strip("\n") for div in page.find_all("div", recursive=False)]


def _printable(node: Any) -> Any:
    if isinstance(node, dict):
        return {key: _printable(value) for key, value in node.items()}
    if isinstance(node, list):
        return list(map(_printable, node))
    return printable(node) if isinstance(node, str) else node


def one_part_each(groups: Sequence[Group]) -> tuple[list[Group], list[str]]:
    """A group for each part. They are drawn separately, and one part's text or solution may give
    away another's answer, so the variants are dealt out among them."""
    split, notes = [], []
    for group in groups:
        count, questions = len(group.questions[0].parts), group.questions
        if count == 1:
            split.append(group)
            continue
        if len(questions) < count:
            notes.append(
                f"{group.name} ({group.problem}) has more parts than variants, so in Canvas and "
                "Blackboard its parts share their numbers. See that none gives another away."
            )
        ends = [
            (group.points * n / count).quantize(Decimal("0.01"), ROUND_HALF_UP)
            for n in range(count)
        ] + [group.points]
        for n in range(count):
            dealt = [_alone(question, n) for question in questions[n % len(questions) :: count]]
            split.append(
                Group(group.number + chr(97 + n), group.problem, ends[n + 1] - ends[n], dealt)
            )
    return split, notes


def _alone(question: Question, index: int) -> Question:
    """The earlier parts' questions stay, since this one may lean on what they say."""
    stem, earlier = question.stem, "".join(part.question for part in question.parts[:index])
    if earlier:
        stem += "<p><em>An earlier step, which you do not enter here:</em></p>"
        stem += f"<blockquote>{earlier}</blockquote><p><em>Now answer this:</em></p>"
    return replace(question, stem=stem, parts=[question.parts[index]])
