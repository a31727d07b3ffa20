"""Settle which problems an assessment has."""

from collections import Counter
from collections.abc import Collection, Sequence

from coursetools.assess.model import PART_POINTS, Item, Request, Wish, counted
from coursetools.paths import lesson_name
from coursetools.problems.model import LEVELS, Problem
from coursetools.source import Fault, Faults
from coursetools.store import digest
from coursetools.term.spelling import folded, nearest

ALL_PUBLIC = "every variant of {} is on the site"


def choose(
    request: Request, problems: Sequence[Problem], spent: Collection[str], secret: str
) -> list[Item]:
    """`spent` names those with no unpublished variant. Which of the others fill a wish is secret,
    so that a public list does not tell."""
    named: dict[Wish, Problem] = {}
    faults: list[Fault] = []
    for wish in (wish for wish in request.wishes if wish.problem):
        try:
            named[wish] = _named(wish, problems, spent, named.values())
        except Faults as error:
            faults += error.faults
    taken, items = list(named.values()), []
    usable = [p for p in problems if p.name not in spent and not (p.computer and request.forms)]
    usable.sort(key=lambda problem: digest(secret, request.name, problem.name))
    for wish in request.wishes:
        try:
            found = [] if wish.problem else _spread(wish, problems, usable, taken)
        except Faults as error:
            faults += error.faults
            continue
        for problem in [named[wish]] if wish in named else found:
            items.append(Item(problem, wish.points or PART_POINTS * len(problem.shape.parts)))
    if faults:
        raise Faults(faults)
    return items


def _named(
    wish: Wish, problems: Sequence[Problem], spent: Collection[str], earlier: Collection[Problem]
) -> Problem:
    ids = {p.name.partition("/")[2]: p for p in problems if p.lesson in wish.lessons}
    alike = (p for name, p in ids.items() if folded(name) == folded(wish.problem))
    if not (problem := ids.get(wish.problem) or next(alike, None)):
        hint = nearest(wish.problem, ids) or f"; it has {', '.join(ids) or 'none'}"
        raise wish.refused(f"{lesson_name(wish.lessons[0])} has no problem `{wish.problem}`{hint}")
    if problem in earlier:
        raise wish.refused(f"{problem.name} is listed twice; keep one")
    if problem.name in spent:
        raise wish.refused(f"{ALL_PUBLIC.format(problem.name)}; choose another problem")
    return problem


def _spread(
    wish: Wish, problems: Sequence[Problem], usable: Sequence[Problem], taken: list[Problem]
) -> list[Problem]:
    """Evenly over the lessons, then their goals, then sums and meaning, then levels. What it
    takes is added to `taken`."""
    lessons = ", ".join(map(lesson_name, wish.lessons))
    goals = list(dict.fromkeys(p.goal for p in problems if p.lesson in wish.lessons))
    if not goals:
        raise wish.refused(f"there are no problems for {lessons}; see docs/problems.md")
    if wish.goal and folded(wish.goal) not in map(folded, goals):
        hint = nearest(wish.goal, goals) or f"; the goals are {', '.join(goals)}"
        raise wish.refused(f"{lessons} has no goal `{wish.goal}`{hint}")
    left = [
        p
        for p in usable
        if p.lesson in wish.lessons and p not in taken and wish.level in ("", p.level)
        if folded(wish.goal) in ("", folded(p.goal))
    ]
    if len(left) < (wish.count if wish.place else 1):
        raise wish.refused(
            f"this asks for {counted(wish.count, 'problem')} of {lessons}, and there are "
            f"{len(left)} to choose from. Those for a computer, those with no unpublished "
            "variant and those already listed do not count."
        )
    found: list[Problem] = []
    while left and len(found) < wish.count:
        had = Counter(trait for problem in taken for trait in _traits(problem))
        found.append(best := min(left, key=lambda p: [had[trait] for trait in _traits(p)]))
        left.remove(best)
        taken.append(best)
    return sorted(found, key=lambda p: (wish.lessons.index(p.lesson), LEVELS.index(p.level)))


def _traits(problem: Problem) -> list[object]:
    return [problem.lesson, (problem.lesson, problem.goal), problem.is_about_meaning, problem.level]
