"""Start a new course, or a new week in one."""

import importlib.metadata
import re
import shutil
import unicodedata
from pathlib import Path
from string import Template

from coursetools.manifest import DISTRIBUTION, PACKAGES, TEMPLATE, StrayFile, listed
from coursetools.project import Project, week_number
from coursetools.source import CourseError, one_line

_HERE = Path(__file__).parent
_WEEK = _HERE / "templates/week.qmd"


def new_course(folder: Path) -> None:
    """A copy of the project, tool and tests included, which can be published by itself."""
    if folder.exists() and (not folder.is_dir() or any(p.name != ".git" for p in folder.iterdir())):
        raise CourseError(f"{folder} already holds something; name a new or empty folder")
    if folder.resolve().is_relative_to(_HERE.parent.resolve()):
        raise CourseError(f"{folder} is inside the course that would be copied; name another")
    for path, file in _project_files().items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, folder / path)


def _project_files() -> dict[str, Path]:
    root = _HERE.parent
    if not (root / TEMPLATE).exists():
        try:
            return {path: root / path for path in listed(root)}
        except StrayFile as error:
            raise CourseError(str(error)) from None
    [wheel] = importlib.metadata.distributions(name=DISTRIBUTION, path=[str(root)])
    return {  # the wheel was filled from the same list
        file.as_posix().removeprefix(TEMPLATE): root / file
        for file in wheel.files or ()
        if file.parts[0] in PACKAGES and file.suffix != ".pyc"
    }


def new_week(project: Project, title: str, number: int | None) -> str:
    taken = {week_number(path): path for path in project.all_pages}
    number = number or next(n for n in range(1, len(taken) + 2) if n not in taken)
    if number in taken:
        raise CourseError(f"week {number} is {taken[number]}; choose another --number")
    letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    path = f"weeks/{number:02}-{'-'.join(re.findall(r'[a-z0-9]+', letters)) or 'topic'}.qmd"
    text = re.sub(r"([\\`*_{}\[\]<>$@~^#&])", r"\\\1", one_line(title)).replace("'", "''")
    page = Template(_WEEK.read_text(encoding="utf-8")).safe_substitute(number=number, title=text)
    (project.root / "weeks").mkdir(exist_ok=True)
    (project.root / path).write_text(page, encoding="utf-8", newline="\n")
    return path
