"""What must hold among the files of problems, and between them and their lessons."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from coursetools.catalog import FORMULA
from coursetools.paths import is_lesson, lesson_name
from coursetools.problems.recipe import Bank
from coursetools.problems.source import read_bank, why_lessonless
from coursetools.project import Project
from coursetools.reading.items import Link
from coursetools.source import Fault, Faults, Span

if TYPE_CHECKING:  # it knows the outputs, which know the problems
    from coursetools.lint.links import Links


def read_banks(project: Project, paths: Sequence[str], faults: list[Fault]) -> Iterator[Bank]:
    """Those that can be read. The others' faults are added to `faults`."""
    homes: dict[str, str] = {}
    for path in paths:
        try:
            bank = read_bank(project, path)
        except Faults as error:
            faults += error.faults
            continue
        for recipe in bank.recipes:
            if (home := homes.setdefault(recipe.problem.name, path)) != path:
                faults.append(recipe.place.fault(f"{home} has a problem with this id; rename one"))
        yield bank


def section_notes(bank: Bank, links: "Links") -> Iterator[Fault]:
    """No fault, since an instructor may have cut the lesson or a formula that a problem names."""
    for recipe in bank.recipes:
        problem, place = recipe.problem, recipe.place
        target = Span(place.source, f"/{problem.lesson}#{problem.section}", place.offsets)
        yield from links.faults(bank.path, [Link(target, embedded=False)])
        yield from links.catalog.unknown(FORMULA, problem.formulas, place)


def lessonless_notes(project: Project) -> Iterator[Fault]:
    names = {lesson_name(path) for path in project.files if is_lesson(path)}
    for path in project.banks:
        if project.lesson_named_by(path) not in names:
            why = why_lessonless(project, path)
            yield Fault(path, 1, f"these get no practice, as {why}; or delete the file")
