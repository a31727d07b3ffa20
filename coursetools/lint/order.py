"""What each lesson needs, and what the term's order makes of that. An order is never a fault."""

import json
from collections.abc import Iterator, Sequence

from coursetools.labels import phrases
from coursetools.labels.blocks import AHEAD, mentioned, text_of
from coursetools.labels.naming import Labels, Lesson
from coursetools.labels.strings import as_read
from coursetools.paths import is_lesson, lesson_name, week_number
from coursetools.project import Project
from coursetools.reading.page import Page, split
from coursetools.source import Fault, Span, one_line
from coursetools.term.names import Pages
from coursetools.term.spelling import Unclear


def _declared(project: Project, path: str) -> Iterator[tuple[str, Span] | Fault]:
    listed = split(project.source(path))[0].get("needs")
    lessons = Pages({p: week_number(p) for p in project.all_pages if is_lesson(p)}, [], {})
    for node in listed.items or [listed] * bool(listed.text or listed.fields):
        if not node.text or "," in node.text:
            yield node.place.fault("write `needs` as a list, like [03-standard-errors, regression]")
            continue
        try:
            yield lessons.find(node.text), node.place
        except Unclear as error:
            yield node.place.fault(f"`needs`: {error}")


def needs(project: Project, path: str) -> dict[str, Span]:
    """The lessons that this one rests on directly, and where it says so."""
    return dict(need for need in _declared(project, path) if not isinstance(need, Fault))


def needs_faults(project: Project, paths: Sequence[str]) -> Iterator[Fault]:
    graph = {path: needs(project, path) for path in project.all_pages if is_lesson(path)}
    reported: set[str] = set()
    for path in filter(is_lesson, paths):
        yield from (need for need in _declared(project, path) if isinstance(need, Fault))
        ways, seen = [[path]], set[str]()
        for way in ways:  # it grows, so the shortest way round comes first
            if path in graph[way[-1]] and path not in reported:
                reported |= set(way)
                circle = [*way, path]
                yield graph[path][circle[1]].fault(
                    f"these lessons need each other: {' needs '.join(map(lesson_name, circle))}; "
                    "take one out of `needs`"
                )
            ways += [[*way, need] for need in graph[way[-1]] if need not in seen]
            seen |= graph[way[-1]].keys()


def order_notes(project: Project, paths: Sequence[str]) -> Iterator[Fault]:
    term, labels = project.term, Labels.of(project)
    for path in paths if term.is_set else ():
        page, here = project.page(path), labels.on(path, project)
        yield from _relative(page, here)
        if path not in term.order:
            continue
        before = term.order[: term.order.index(path)]
        unmet = [labels.lesson(need) for need in needs(project, path) if need not in before]
        if lacks := "; and ".join(_lack(page, here, lesson) for lesson in unmet if lesson):
            place = term.place(path) or page.meta.get("needs").place
            yield place.fault(f"{lesson_name(path)} needs {lacks}")


def _lack(page: Page, labels: Labels, needed: Lesson) -> str:
    when = f"comes later, in week {needed.week}" if needed.week else "the term leaves out"
    sections, heading, is_ahead = {}, "the opening", False
    for block in json.loads(page.parsed[0]):
        if block["t"] == "Header" and block["c"][0] <= 2:
            words = text_of(block["c"][2]).letters.replace(phrases.OPAQUE, "…")
            heading, is_ahead = f'"{words}"', block["c"][1][0] == AHEAD
        if not is_ahead and needed in mentioned([block], labels):
            sections[heading] = True
    where = f" (it is used in {', '.join(sections)})" if sections else ""
    return f"{lesson_name(needed.path)}, which {when}{where}"


def _relative(page: Page, labels: Labels) -> Iterator[Fault]:
    """A bare "last week" meant the lesson with the number before."""
    if not (labels.here and labels.here.number):
        return
    for source in page.sources:
        text, places = as_read(source.text)
        for match, step in phrases.relative(text):
            meant = labels.by_number(labels.here.number + step)
            if not (step and meant and phrases.is_about_lessons(match)):
                continue
            is_true = labels.week and meant.week == labels.week + step
            if not (is_true or labels.linked(text.links[match.start()])):
                typed = one_line(match[0])
                yield source.fault(
                    places[match.start()][0],
                    f'"{typed}" is not {lesson_name(meant.path)} in this term; write '
                    f"[{typed}](/{meant.path}), which follows the term, or [{typed}]{{.as-typed}}",
                )
