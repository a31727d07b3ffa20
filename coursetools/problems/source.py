"""Read a file of problems. Each is a section of it."""

import difflib
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from coursetools.models import Model, read_model
from coursetools.numbers.labels import labels_in
from coursetools.numbers.printed import numbers_in
from coursetools.numbers.rules import FACT, is_code
from coursetools.numbers.workspace import words_in_code
from coursetools.paths import lesson_name
from coursetools.problems.model import LEVELS, Problem, as_text
from coursetools.problems.recipe import Bank, Recipe
from coursetools.problems.shaping import CHUNK, Shaper
from coursetools.project import Project
from coursetools.reading import hiding
from coursetools.reading import items as it
from coursetools.reading.marks import split_marks
from coursetools.reading.page import Page
from coursetools.reading.tree import Element, Pruner
from coursetools.source import Fault, Faults, Span
from coursetools.term.spelling import Ambiguous, Unclear

TYPED = (
    r"is typed, but each variant has its own numbers; name it in the code, and write \q{?}{name}"
)
_HEADING = "## A title {#its-id goal=… level=… section=…}"


class _FrontMatter(Model):
    noun = "setting"
    whole = "file"
    problems: str
    title: str = ""
    lesson: str = ""
    draft: Annotated[bool, Field(description="true or false")] = False
    goals: Annotated[dict[str, str], Field(description="lines like `plan: Plan a sample size`")]


def why_lessonless(project: Project, path: str) -> str:
    name = project.lesson_named_by(path)
    try:
        near = [lesson_name(project.page_names.lesson(name))]
    except Ambiguous as error:
        return f"lesson {error}"
    except Unclear:
        near = difflib.get_close_matches(
            name, list(map(lesson_name, project.page_names.lessons)), 1, 0
        )
    return f"there is no lesson {name}; name one, like `lesson: {''.join(near)}`"


def read_bank(project: Project, path: str) -> Bank:
    """Raises the faults of its front matter and of each problem's form."""
    page = project.page(path)
    front = read_model(_FrontMatter, page.meta)
    if not (lesson := project.lesson_of(path)):
        raise Faults([page.meta.get("lesson").place.fault(why_lessonless(project, path))])
    if faults := list(_unfit(page)):
        raise Faults(faults)
    chunks = [item for item in page.items if isinstance(item, it.Chunk)]
    places = [{"t": CHUNK, "c": chunk} for chunk in chunks]
    blocks = Pruner(page.parsed, places, [], lambda *a: not hiding.hides(*a), {}).blocks()
    starts = [i for i, block in enumerate(blocks) if block["t"] == "Header"]
    setup = [block["c"] for block in blocks[: min(starts, default=None)] if block["t"] == CHUNK]
    bank, sections = Bank(path, setup), _sections(page)
    for start, end in pairwise([*starts, len(blocks)]):
        items = sections[blocks[start]["c"][1][0]]
        try:
            bank.recipes.append(_recipe(page, lesson, front, blocks[start:end], items))
        except Faults as error:
            faults += error.faults
    if faults or not starts:
        raise Faults(faults or [Fault(path, 1, f"has no problem; open each with {_HEADING}")])
    return bank


def _sections(page: Page) -> dict[str, list[it.Item]]:
    """Each heading's items, from its own Open to the next heading's."""
    items = page.items
    starts = [i for i, item in enumerate(items) if _opens_section(item)]
    return {
        anchor.name: items[start:end]
        for start, end in pairwise([*starts, len(items)])
        if isinstance(anchor := items[start + 1], it.Anchor)
    }


def _opens_section(item: it.Item) -> bool:
    return isinstance(item, it.Open) and it.SECTION in item.classes


def _recipe(
    page: Page, lesson: str, front: _FrontMatter, blocks: list[Element], items: list[it.Item]
) -> Recipe:
    depth, (name, classes, pairs), title = blocks[0]["c"]
    shaper, given = Shaper(items), dict(pairs)
    goal, level, section = (given.pop(key, "") for key in ("goal", "level", "section"))
    formulas = tuple(given.pop("formulas", "").replace(",", " ").split())
    unknown = [*given, *(f".{name}" for name in classes if name != "computer")]
    wrong = {
        f"a problem has no headings of its own; open each with {_HEADING}": depth != 2,
        f"give this problem `goal=`, one of {', '.join(front.goals)}": goal not in front.goals,
        f"give this problem `level=`, one of {', '.join(LEVELS)}": level.lower() not in LEVELS,
        f"give this problem `section=`, the id of a heading of {lesson}": not section,
        f"a problem has no `{''.join(unknown[:1])}`; write {_HEADING}": unknown,
        "give this problem an id of plain letters, digits and hyphens, like {#its-id}": (
            not re.fullmatch(r"[A-Za-z][\w-]*", name, re.ASCII)
        ),
        "write a problem's title in plain words": re.search(r"'t': '(Math|Raw)", str(title)),
    }
    if message := next((message for message, is_so in wrong.items() if is_so), ""):
        raise Faults([shaper.heading.fault(message)])
    problem = Problem(
        *(f"{lesson_name(lesson)}/{name}", as_text(title), page.path, lesson),
        *(section.removeprefix("#"), goal, front.goals[goal], level.lower()),
        computer="computer" in classes,
        shape=shaper.shape(blocks[1:]),
        formulas=formulas,
    )
    return Recipe(problem, shaper.heading, shaper.chunks, shaper.slots, shaper.rules)


def _unfit(page: Page) -> Iterator[Fault]:
    """What could not follow the variants, or stand in every format."""
    seen: set[str] = set()
    in_problems = False
    for item, is_fact in page.within([FACT]):
        in_problems |= _opens_section(item)
        match item:
            case Fault():
                yield item
            case it.Anchor(span, name):
                yield from [span.fault(f"the id `{name}` is used twice")] if name in seen else ()
                seen.add(name)
            case it.Prose(span) if in_problems and not (is_fact or item.code or is_code(item)):
                for part in split_marks(span):
                    yield from _typed(part) if isinstance(part, Span) else ()
            case it.Chunk(span):
                for text in words_in_code(span):
                    yield from () if text.text.startswith("#") else _typed(text)
            case it.Inline(span):
                yield span.fault(rf"in a problem, write \q{{?}}{{{span.text}}}")
            case it.Link(span) if item.embedded or not re.match(r"https?://", span.text):
                yield span.fault(
                    "a problem also goes on paper and into quizzes, so it links only to other "
                    "sites, and its figures are drawn by its code"
                )
            case it.Shortcode(span, name) if name != "include":
                yield span.fault("a problem takes no shortcode but include; write it out")
            case it.Citation(span):
                yield span.fault(r"a problem takes no citation or cross-reference; for @, write \@")
            case it.Raw(span, kind) if kind not in ("tex", "latex") and span.text[:4] != "<!--":
                yield span.fault(r"a problem takes no HTML; write Markdown, and \< for <")


def _typed(text: Span) -> Iterator[Fault]:
    labels = labels_in(text)
    for number in numbers_in(text):
        if number.span.text not in ("0", "1") and number.span.offsets[-1] not in labels:
            yield number.span.fault(f"{number.span.text} {TYPED}")
