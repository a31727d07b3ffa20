"""Check the files that a user has named, each by the rules of the place where it lies."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from coursetools import progress, toolchain
from coursetools.fix import rewrite_until_right
from coursetools.notes import Runner
from coursetools.notes.places import course_of
from coursetools.project import Project
from coursetools.running.jobs import Report
from coursetools.source import CourseError, Fault, Faults
from coursetools.store import digest
from coursetools.upgrade import pin
from coursetools.upgrade.conflicts import refuse_conflicts
from coursetools.workfolder import cache

Result = tuple[list[Fault], Report]  # what was rewritten, and what is left


def check(names: Sequence[Path], here: Path, runner: Runner, fix: bool) -> Result:
    """`here` is where the command is run, or the folder that `--project` gives."""
    given = course_of(here)
    if not names and given is None:
        raise CourseError(
            f"{here.resolve()} is not a course's folder. Name a file: course check FILE.qmd"
        )
    files = {name: _found(name, given) for name in names}
    homes = {name: course_of(file.parent) for name, file in files.items()}
    courses = {home for home in (homes.values() if names else [given]) if home}
    if len(courses) > 1:
        raise CourseError("These files are in different courses; check one course at a time")
    notes = [_quarto_file(name, file) for name, file in files.items() if not homes[name]]
    done: list[Fault] = []
    report = Report()
    for course in courses:
        pin.honour(course)
        project, inside = Project(course), [files[name] for name in files if homes[name]]
        others = [file for file in inside if _is_no_page(file, project)]
        notes += others
        if (pages := [file for file in inside if file not in others]) or not names:
            start = Path() if course == here.resolve() else _way_to(course, pages)
            done, report = _pages(course, project.named(pages), start, fix)
        report.notices += (_as_notes(file, project) for file in others)
    if not notes:
        return done, report
    from coursetools.notes.check import check_notes

    more, rest = _run(Path(), partial(check_notes, notes, runner), fix)
    return done + more, Report(
        report.faults + rest.faults, report.tally + rest.tally, report.notices + rest.notices
    )


def _found(name: Path, course: Path | None) -> Path:
    """A name may also start from the given course's folder, wherever the command is run."""
    if course is None or name.is_absolute():
        return name
    is_elsewhere = (course / name).exists() and not Path.cwd().resolve().is_relative_to(course)
    return course / name if is_elsewhere or not name.exists() else name


def _run(root: Path, find: Callable[[], Report], fix: bool) -> Result:
    return rewrite_until_right(root, find) if fix else ([], find())


def _pages(course: Path, pages: list[str], start: Path, fix: bool) -> Result:
    def shown(fault: Fault) -> Fault:
        path = os.path.normpath(start / fault.path)
        if ".." in start.parts and not start.is_absolute():
            path = os.path.relpath(path)
        return replace(fault, path=Path(path).as_posix())

    toolchain.install()
    done, report = _run(course, partial(_check_with_cache, course, pages), fix)
    report.faults = list(map(shown, report.faults))
    report.notices = list(map(shown, report.notices))
    report.tally.claims = [replace(claim, note=shown(claim.note)) for claim in report.tally.claims]
    return list(map(shown, done)), report


def _check_with_cache(course: Path, pages: list[str]) -> Report:
    """It needs no lock, since each entry is written whole, and one that goes is made again."""
    project = Project(course, cache(course))
    if pages:
        return _checked(project, pages)
    key = _state(project)
    report: Report | None = project.store.get(key)
    if report and report.inputs.hold_in(course):
        try:
            refuse_conflicts(course)  # which also reads files that are no sources
        except Faults as error:
            return Report(error.faults)
        return report
    report = _checked(project, [])
    if not report.faults and key == _state(Project(course)):
        project.store.put(key, Report([], report.tally, report.notices, inputs=report.inputs))
    return report


def _checked(project: Project, pages: list[str]) -> Report:
    with progress.stage("Checking"):
        from coursetools.check import check  # slow to import, and an unchanged course needs none

        return check(project, pages)


def _state(project: Project) -> str:
    sources = project.digest(project.files), project.public_files, project.symbolic_links
    return digest("check", *sources)


def _way_to(course: Path, pages: list[Path]) -> Path:
    """The course's folder, as the user spelled the way to its first page."""
    folder = pages[0].parent if pages else Path()
    return folder / os.path.relpath(course, folder.resolve())


def _quarto_file(name: Path, file: Path) -> Path:
    if not file.exists():
        raise CourseError(f"There is no file {name}")
    if file.is_dir() or file.suffix != ".qmd":
        example = name / "*.qmd" if file.is_dir() else "FILE.qmd"
        raise CourseError(f"{name} is not a Quarto file. Try: course check {example}")
    return file


def _is_no_page(file: Path, project: Project) -> bool:
    pages = {
        project.root / path for path in [*project.all_pages, *project.banks, *project.private_banks]
    }
    return file.suffix == ".qmd" and file.is_file() and file.resolve() not in pages


def _as_notes(file: Path, project: Project) -> Fault:
    path = (file.parent.resolve() / file.name).relative_to(project.root).as_posix()
    why = f" ({why})" if (why := project.why_private(path)) else ""
    message = f"this is not a page of the course{why}, so only its maths and marks are checked"
    return Fault(file.as_posix(), 1, message)
