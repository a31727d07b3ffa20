"""Find the lessons that an instructor names, and their files of problems."""

import re
from collections.abc import Iterator

from coursetools.paths import week_number
from coursetools.project import Project
from coursetools.reading.page import split
from coursetools.term.spelling import Unclear, folded


def lessons_named(project: Project, text: str) -> Iterator[str]:
    """Each as term.yml would name it, or as a range of weeks; with commas between several."""
    for part in filter(None, map(str.strip, re.split(r"[,;+&]", text))):
        ends = re.fullmatch(r"(?:weeks?-?)?(\d{1,3})(?:-|-to-|\.\.)(\d{1,3})", folded(part))
        if not ends:
            yield _lesson(project, part)
            continue
        first, last = (week_number(_lesson(project, end)) or 0 for end in ends.groups())
        if last < first:
            raise Unclear(f"`{part}` ends before it begins")
        weeks = {path: week_number(path) or -1 for path in project.all_pages}
        yield from (path for path, number in weeks.items() if first <= number <= last)


def _lesson(project: Project, name: str) -> str:
    typed = name.replace("\\", "/").removeprefix(f"{project.root.as_posix()}/").removeprefix("./")
    return project.lesson_of(typed) or project.page_names.lesson(typed)  # its lab stands for it


def banks_of(project: Project, lessons: set[str]) -> list[str]:
    """With any private file that names no lesson, so that its fault is seen."""
    return [
        path
        for path in dict.fromkeys([*project.banks, *project.private_banks])
        if (lesson := project.lesson_of(path)) in lessons
        or (lesson is None and path in project.private_banks)
        if not split(project.source(path))[0].get("draft").is_true
    ]
