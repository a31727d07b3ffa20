"""What a form says, in whichever format."""

from coursetools.assess.model import Form, Request, counted
from coursetools.paths import TABLES_PAGE
from coursetools.problems.model import Choice, Typed, Variant
from coursetools.project import Project
from coursetools.render.document import Json
from coursetools.store import digest

NAME_LINES = ("Name", "Student number")
_ROOM = {"routine": 84, "standard": 112, "stretch": 140}  # points, for each typed answer


def about(project: Project, request: Request, form: Form) -> Json:
    course = project.settings.course
    facts = [request.date, request.minutes and counted(request.minutes, "minute")]
    facts += [counted(len(form.items), "problem"), points(sum(i.points for i in form.items))]
    asked = [(v.stem, [_shown(part) for part in v.parts]) for v in form.variants]
    return {
        "course": " · ".join(filter(None, [project.title, course.term, course.instructor])),
        "title": request.title,
        "form": f"Form {form.letter}",
        "code": digest(asked, [i.points for i in form.items])[:5].upper(),  # ties it to its key
        "facts": " · ".join(str(fact) for fact in facts if fact),
        "names": NAME_LINES,
        "instructions": _instructions(project, request, form),
        "paper": project.settings.papersize,
        "lang": project.settings.lang,
    }


def _shown(part: Typed | Choice) -> object:
    """With the key as it is printed, since a float's last digits differ between computers."""
    if isinstance(part, Typed):
        return part.question, part.label, part.shown
    return part.question, [(option.text, option.right) for option in part.options]


def _instructions(project: Project, request: Request, form: Form) -> list[str]:
    tool = "computer" if any(item.problem.computer for item in form.items) else "calculator"
    tables = " and the course’s statistical tables" * (TABLES_PAGE in project.all_pages)
    rounding = (
        "Show your work. Keep at least four significant digits as you go, and round only your "
        "answer, as its line says."
    )
    return [
        *(request.instructions or [f"You may use a {tool}{tables}."]),
        *[rounding] * any(not item.problem.is_about_meaning for item in form.items),
        *["Where there are options, circle one letter."] * any(map(_has_options, form.variants)),
    ]


def _has_options(variant: Variant) -> bool:
    return any(isinstance(part, Choice) for part in variant.parts)


def points(number: float) -> str:
    return counted(round(number, 6), "point")


def room(level: str) -> int:
    return _ROOM[level]


def part_name(variant: Variant, index: int) -> str:
    return f"({chr(ord('a') + index)})" if len(variant.parts) > 1 else ""


def option_name(index: int) -> str:
    return chr(ord("A") + index)
