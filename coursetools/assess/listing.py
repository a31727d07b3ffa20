"""Read the file that fixes an assessment, and write one for an instructor to start from."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from coursetools import limits
from coursetools.assess.lessons import lessons_named
from coursetools.assess.model import FORMS, VARIANTS, Item, Request, Wish
from coursetools.lint.paper import without_glyphs
from coursetools.models import Model, read_model
from coursetools.paths import lesson_name
from coursetools.problems.model import Problem
from coursetools.project import Project
from coursetools.reading.yamlfile import Node, read_yaml
from coursetools.source import Source, one_line
from coursetools.term.spelling import Unclear, nearest, read_date, written
from coursetools.term.values import Values, is_empty

_EXAMPLE = "like `- 07-confidence-intervals/z-margin`"
_LOWER = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


def _whole(least: int, most: int) -> object:
    return Field(ge=least, le=most, description=f"a whole number from {least} to {most}")


class _Entry(Model):
    problem: str = ""
    lessons: Annotated[str | list[str], Field(description="lessons, like `1-7` or `[3, 5]`")] = ""
    goal: str = ""
    level: Annotated[
        Literal["", "routine", "standard", "stretch"],
        _LOWER,
        Field(description="routine, standard or stretch"),
    ] = ""
    count: Annotated[int, _whole(1, limits.ASSESSED_PROBLEMS)] = 1
    points: Annotated[
        float | None, Field(ge=0.01, le=1000, description="a number, like 4 or 2.5, up to 1000")
    ] = None


class _File(Model):
    whole = "file"
    title: str
    date: str = ""
    minutes: Annotated[int | None, _whole(1, 1440)] = None
    forms: Annotated[int, _whole(0, limits.FORMS)] = FORMS
    variants: Annotated[int, _whole(0, limits.POOL_VARIANTS)] = VARIANTS
    instructions: str = ""
    problems: Annotated[list[_Entry], Field(description=f"a list, with lines {_EXAMPLE}")]


def read_request(project: Project, source: Source, name: str) -> Request:
    values, top = Values(), read_yaml(source.span())
    top = replace(top, fields=values.fields(top, list(_File.model_fields)))
    entries = list(_entries(values, top.get("problems")))
    if entries:
        top.fields["problems"] = Node(top.get("problems").place, items=entries)
    values.stop_at_faults()
    file = read_model(_File, top)
    wishes = [_wish(project, values, *pair) for pair in zip(entries, file.problems, strict=True)]
    title = values.read(top.get("title"), _printable) or ""
    day = values.read(top.get("date"), read_date)
    lines = tuple(filter(None, map(one_line, file.instructions.splitlines())))
    try:
        if len(file.instructions) > limits.INSTRUCTIONS:
            raise Unclear(f"this is over {limits.INSTRUCTIONS:,} characters; shorten it")
        _printable(" ".join(lines))
    except Unclear as error:
        values.refuse(top.get("instructions").place, str(error))
    if (count := sum(wish.count for wish in wishes)) > limits.ASSESSED_PROBLEMS:
        limit = f"an assessment has at most {limits.ASSESSED_PROBLEMS}; split it"
        values.refuse(entries[-1].place, f"this makes {count} problems, and {limit}")
    values.stop_at_faults()
    date = written(day) if day else ""
    return Request(name, title, tuple(wishes), file.forms, file.variants, date, file.minutes, lines)


def _printable(text: str) -> str:
    if re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", text):
        raise Unclear("this holds a control character; use 'single quotes'")
    for character in without_glyphs(sorted(set(re.findall("[^ -\u017f]", text)))):
        raise Unclear(f"the forms' fonts have no {character} (U+{ord(character):04X}); remove it")
    return text


def _entries(values: Values, node: Node) -> Iterator[Node]:
    """Each in its long form. `LESSON/ID` is short for a problem, and its points may follow it."""
    for item in node.items:
        yield from _entries(values, item)
    if node.text.strip():
        yield Node(node.place, fields={"problem": node})
    named = {key: value for key, value in node.fields.items() if "/" in key}
    rest = replace(node, fields={k: v for k, v in node.fields.items() if k not in named})
    fields = values.fields(rest, list(_Entry.model_fields))
    if len(named) > 1 and fields:
        values.refuse(node.place, f"give each problem a line of its own, {_EXAMPLE}")
    for key, value in named.items():
        under = values.fields(value, ["points"]) or ({} if is_empty(value) else {"points": value})
        place = value.key or value.place
        yield Node(place, fields=fields | under | {"problem": Node(place, key)})
    if fields and not named:
        yield Node(node.place, fields=fields)


def _wish(project: Project, values: Values, node: Node, entry: _Entry) -> Wish:
    def lessons(text: str) -> list[str]:
        return list(lessons_named(project, text))

    def problem(text: str) -> Wish:
        lesson, _, name = text.rpartition("/")
        if len(found := lessons(lesson)) != 1 or not name.strip():
            raise Unclear(_how_to_name(project, text))
        return replace(wish, lessons=tuple(found), problem=name.strip())

    wish = Wish((), "", entry.goal.strip(), entry.level, entry.count, entry.points, node.place)
    if entry.problem:
        for extra in node.fields.keys() - {"problem", "points"}:
            why = f"`{extra}` is for choosing from lessons; give that a `- ` line of its own"
            values.refuse(node.get(extra).place, why)
        return values.read(node.get("problem"), problem) or wish
    listed = node.get("lessons")
    if not re.search(r"\w", "".join(entry.lessons)):
        values.refuse(node.place, "say `problem:` or `lessons:` here, in line with its settings")
    found = [path for n in listed.items or [listed] for path in values.read(n, lessons) or ()]
    return replace(wish, lessons=tuple(dict.fromkeys(found)))


def _how_to_name(project: Project, text: str) -> str:
    names = [
        f"{lesson_name(project.lesson_of(path) or path)}/{name}"
        for path in [*project.banks, *project.private_banks]
        for name in re.findall(r"(?m)^## .*\{#([\w-]+)", project.source(path).text)
    ]
    if same := [f"`{name}`" for name in names if name.endswith(f"/{text}")]:
        return f"name a problem with its lesson; did you mean {' or '.join(same)}?"
    how = f"name a problem {_EXAMPLE}, or a lesson like `- lessons: 7`"
    return how + nearest(text, names)


def as_file(request: Request, items: Sequence[Item], others: Sequence[Problem]) -> bytes:
    """It gives the same assessment again."""

    def line(problem: Problem, points: str) -> str:
        about = (
            f"{problem.title} ({problem.goal}, {problem.level}{', computer' * problem.computer})"
        )
        return f"- {problem.name}{points}  # {about}"

    lines = [
        "# Edit this, and give it to `assess` in place of the lessons. See docs/assessments.md.",
        f"title: {json.dumps(request.title, ensure_ascii=False)}",
        *(f"forms: {request.forms}", f"variants: {request.variants}"),
        "problems:  # with their points",
        *(f"  {line(item.problem, f': {item.points:g}')}" for item in items),
        *(f"  # {line(problem, '')}" for problem in others),
    ]
    return "".join(f"{text}\n" for text in lines).encode()
