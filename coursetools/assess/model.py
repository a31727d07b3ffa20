"""An assessment: what is asked for, and then what each form holds."""

from collections.abc import Sequence
from dataclasses import dataclass

from coursetools.problems.model import Problem, Variant
from coursetools.source import CourseError, Faults, Span

FOLDER = "assessments"  # in _private/
FORMS = 2
VARIANTS = 20  # in a pool
PROBLEMS = 6  # from some lessons
PART_POINTS = 2.0


@dataclass(frozen=True)
class Wish:
    """One problem by its id, or some number of them from some lessons."""

    lessons: tuple[str, ...]  # their paths
    problem: str = ""
    goal: str = ""
    level: str = ""
    count: int = 1
    points: float | None = None  # of each
    place: Span | None = None  # none on the command line, where fewer than `count` will do

    def refused(self, why: str) -> CourseError:
        return Faults([self.place.fault(why)]) if self.place else CourseError(why)


@dataclass(frozen=True)
class Request:
    name: str
    title: str
    wishes: tuple[Wish, ...]
    forms: int = FORMS
    variants: int = VARIANTS
    date: str = ""
    minutes: int | None = None
    instructions: tuple[str, ...] = ()  # paragraphs of plain text


@dataclass(frozen=True)
class Item:
    problem: Problem
    points: float


@dataclass(frozen=True)
class Form:
    letter: str
    items: Sequence[Item]
    variants: Sequence[Variant]  # one of each item


def counted(number: float, noun: str) -> str:
    return f"{number:g} {noun}{'s' * (number != 1)}"
