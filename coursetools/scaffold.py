"""Start a new course, or a new week in one."""

import re
import unicodedata
from pathlib import Path
from string import Template

from coursetools.paths import TOOL, week_number
from coursetools.project import Project
from coursetools.render.files import write_files
from coursetools.source import CourseError, one_line
from coursetools.upgrade.release import Release


def new_course(folder: Path) -> None:
    """The course as this release ships it, with the wheel that builds it."""
    if folder.exists() and (not folder.is_dir() or any(p.name != ".git" for p in folder.iterdir())):
        raise CourseError(f"{folder} already holds something; name a new or empty folder")
    if folder.resolve().is_relative_to(TOOL.parent.resolve()):
        raise CourseError(f"{folder} is inside the course that would be copied; name another")
    release = Release.running()
    write_files(folder, release.course | release.pin())


def new_week(project: Project, title: str, number: int | None) -> list[str]:
    """The files that it wrote: a kit, unless slides of that name exist, and the lesson."""
    taken = {week_number(path): path for path in project.all_pages}
    number = number or next(n for n in range(1, len(taken) + 2) if n not in taken)
    if number in taken:
        raise CourseError(f"week {number} is {taken[number]}; choose another --number")
    letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    path = f"weeks/{number:02}-{'-'.join(re.findall(r'[a-z0-9]+', letters)) or 'topic'}.qmd"
    text = re.sub(r"([\\`*_{}\[\]<>$@~^#&])", r"\\\1", one_line(title)).replace("'", "''")
    kit = path.replace("weeks/", "slides/")
    templates = ({} if (project.root / kit).exists() else {kit: "kit"}) | {path: "week"}
    for file, name in templates.items():
        template = Template((TOOL / f"templates/{name}.qmd").read_text(encoding="utf-8"))
        page = template.safe_substitute(number=number, title=text)
        write_files(project.root, {file: page.encode()})
    return list(templates)
