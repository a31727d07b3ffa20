"""The `course` command. Each subcommand imports what it needs, so that the others start quickly."""

import atexit
import contextlib
import gc
import io
import os
import shutil
import subprocess
import sys
from datetime import date
from operator import itemgetter
from pathlib import Path
from typing import Annotated

import typer

from coursetools import limits
from coursetools.causes import by_cause, last_word
from coursetools.notes import Runner
from coursetools.source import CourseError, Fault, Faults

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
Pages = Annotated[list[Path] | None, typer.Argument(metavar="[PAGE]...", help="Default: all.")]
Today = Annotated[
    str, typer.Option(metavar="DATE", help="Show what the term has released by this day.")
]
PASS_THROUGH = {"allow_extra_args": True, "ignore_unknown_options": True, "help_option_names": []}


@app.callback(invoke_without_command=True)
def options(
    context: typer.Context,
    project: Annotated[Path, typer.Option(help="The course's folder.")] = Path(),
    version: Annotated[bool, typer.Option("--version", help="Print the tool's version.")] = False,
) -> None:
    """Check, build and preview the course."""
    from coursetools.project import Project
    from coursetools.upgrade import pin

    context.obj = project
    if version or not context.invoked_subcommand:
        print(pin.versions(project) if version else context.get_help())
        raise typer.Exit(0 if version else 2)
    if context.invoked_subcommand not in ("check", "filter", "new", "upgrade"):
        pin.honour(project)
        context.obj = Project(project)


@app.command()
def check(
    context: typer.Context,
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FILE]...", help="Any Quarto files. Default: all of the course."),
    ] = None,
    fix: Annotated[bool, typer.Option("--fix", help="Rewrite the numbers that are wrong.")] = False,
    unverified: Annotated[
        bool, typer.Option("--unverified", help="Also list what could not be verified.")
    ] = False,
    python: Annotated[
        str, typer.Option(help="Outside a course: the Python that has the notes' packages.")
    ] = "",
    time_limit: Annotated[
        int, typer.Option(min=1, help="Outside a course: seconds for one file's code.")
    ] = limits.NOTES_SECONDS,
) -> None:
    """Check the sources without rendering. Prints each fault as path:line: message."""
    from coursetools import named
    from coursetools.fix import summary as fix_summary

    if not (program := shutil.which(python or sys.executable)):
        raise CourseError(f"--python: there is no program {python}")
    runner = Runner(str(Path(program).absolute()), time_limit)
    done, report = named.check(files or [], context.obj, runner, fix)
    for rewritten in done:
        print(rewritten)
    _print_notes(report.notices)
    for note in report.tally.left() if unverified else ():
        print(f"{note.path}:{note.line}: unverified: {note.message}")
    if done and report.faults:
        print(*(left := by_cause(report.faults)), sep="\n", flush=True)
        raise CourseError(fix_summary(done, left))
    if report.faults:
        raise Faults(report.faults)
    print(fix_summary(done, []) if done else f"No faults. {report.tally.summary()}")
    if report.tally.left() and not (done or unverified):
        print("To list what is not verified, add --unverified")


@app.command()
def lab(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="Such as labs/07-confidence-intervals.qmd.")],
    seeds: Annotated[int, typer.Option(min=0, help="How many more seeds to try.")] = 30,
) -> None:
    """Check one lab, show what its checks say, and write it, solved, to _private/trial/."""
    from coursetools import toolchain
    from coursetools.labs.command import try_lab

    toolchain.install()
    try_lab(context.obj.root, file, seeds)


@app.command()
def problem(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="Such as problems/07-confidence-intervals.qmd.")],
    ids: Annotated[
        list[str] | None, typer.Argument(metavar="[ID]...", help="Default: all.")
    ] = None,
    seed: Annotated[int, typer.Option(help="If it is refused, the next that is fit.")] = 1,
    answers: Annotated[bool, typer.Option(help="Show keys, hints and solutions.")] = True,
) -> None:
    """Print one variant of each problem in a file."""
    from coursetools import toolchain
    from coursetools.problems.command import show as show_problems

    toolchain.install()
    print(show_problems(context.obj, file, ids or [], seed, answers), end="")


@app.command()
def assess(
    context: typer.Context,
    what: Annotated[
        list[str],
        typer.Argument(metavar="LESSON... | FILE.yml", help="Such as 7, 1-7 or regression."),
    ],
    forms: Annotated[int | None, typer.Option(help="Printed forms. Default: 2.")] = None,
    problems: Annotated[
        int | None, typer.Option(help="Default: 6, or one from each lesson if that is more.")
    ] = None,
    variants: Annotated[
        int | None, typer.Option(help="Of each problem, in the quiz. Default: 20.")
    ] = None,
    name: Annotated[str, typer.Option(help="Its folder. Another name gives other numbers.")] = "",
) -> None:
    """Write printed forms, their keys and quiz pools to _private/assessments/."""
    from coursetools import toolchain
    from coursetools.assess import command as assessing

    toolchain.install()
    options = assessing.Options(forms, problems, variants, name)
    lines, notes = assessing.assess(context.obj.root, what, options)
    _print_notes(notes)
    print(*lines, sep="\n")


@app.command("filter")
def write_filter(
    folder: Annotated[Path, typer.Argument(help="Where the notes are.")] = Path(),
) -> None:
    r"""Write the filter with which plain Quarto renders \q marks, outside a course."""
    from coursetools.paths import TOOL

    file = folder / "course-marks.lua"
    shutil.copyfile(TOOL / "filters/marks.lua", file)
    print(f"Wrote {file}\nIn the front matter, or in _quarto.yml, add:\n")
    print(f"filters:\n  - {{ at: pre-ast, path: {file.name} }}")


@app.command()
def build(
    context: typer.Context,
    pages: Pages = None,
    site_url: Annotated[str, typer.Option(help="The site's address, if not the setting's.")] = "",
    today: Today = "",
    for_preview: Annotated[bool, typer.Option(hidden=True)] = False,
) -> None:
    """Check, then bring _site/ up to date, any PAGE first. Only what has changed is done again."""
    from coursetools import toolchain
    from coursetools.paths import SITE
    from coursetools.project import Project
    from coursetools.render.build import build as build_site
    from coursetools.render.build import folder_of, previewed
    from coursetools.term.spelling import written

    first = context.obj.named(pages or [])
    root, day = context.obj.root, _day(today)
    toolchain.install()
    project = previewed(root, day) if for_preview else Project(root, site_url=site_url, today=day)
    folder = folder_of(project, day) if for_preview else SITE
    _print_notes(build_site(project, folder, first))
    print(f"Built {root / folder}{f' as on {written(day)}' if day else ''}")
    held = [(project.term.release_date(p), p) for p in project.term.pages if p in project.held]
    if held and (first := min(held, key=itemgetter(0)))[0]:
        print(f"Not released yet: {len(held)}. The next is {first[1]}, on {written(first[0])}")
    same_day = f" --today {project.today}" if held or day else ""
    print(f"To view it: {_program()} preview{same_day}")


def _day(typed: str) -> date | None:
    from coursetools.term.spelling import Unclear, read_date

    try:
        return read_date(typed) if typed else None
    except Unclear as error:
        raise CourseError(f"--today: {error}") from None


def _print_notes(notes: list[Fault]) -> None:
    for note in notes:
        print(f"{note.path}:{note.line}: note: {note.message}")


@app.command()
def new(folder: Annotated[Path, typer.Argument(help="A new or empty folder.")]) -> None:
    """Write an editable copy of the course, pinned to this release."""
    from coursetools import scaffold

    scaffold.new_course(folder)
    print(f"Wrote the course to {folder}\nThere, follow docs/guide.md")
    print("To see it now: python3 run.py preview")


@app.command()
def upgrade(
    context: typer.Context,
    folder: Annotated[Path | None, typer.Argument(help="Default: this course.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what it would do.")] = False,
    undo: Annotated[bool, typer.Option("--undo", help="Take back the last upgrade.")] = False,
) -> None:
    """Bring a copy of the course up to this release, and keep its edits."""
    from coursetools.upgrade import command as upgrading
    from coursetools.upgrade.release import Release

    root = (folder or context.obj).resolve()
    if undo:
        upgrading.undo(root, dry_run)
    else:
        upgrading.upgrade(root, Release.running(), dry_run)


@app.command()
def new_week(
    context: typer.Context,
    title: Annotated[str, typer.Argument(help="Such as 'Linear regression'.")] = "A new topic",
    number: Annotated[int | None, typer.Option(min=1, help="Default: the first free.")] = None,
) -> None:
    """Add a week's page and its class kit, with one of each part to start from."""
    from coursetools import scaffold
    from coursetools.term.model import TERM_FILE

    for path in scaffold.new_week(context.obj, title, number):
        print(f"Wrote {path}")
    if TERM_FILE in context.obj.files:
        print(f"A lesson that has no week in {TERM_FILE} is published at once, as further reading")


@app.command()
def preview(
    context: typer.Context,
    page: Annotated[Path, typer.Argument(help="The page to open.")] = Path("index.qmd"),
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 4200,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    today: Today = "",
) -> None:
    """Serve the site on localhost, and refresh it on each save. It shows what is unreleased too."""
    from coursetools import toolchain
    from coursetools.preview import preview as serve

    toolchain.install()
    with contextlib.suppress(KeyboardInterrupt):
        serve(context.obj, context.obj.named([page])[0], port, browser, _day(today))


@app.command()
def record(context: typer.Context) -> None:
    """Make the current glossary and formula ids permanent. Run it before you publish."""
    from coursetools.check import check as check_pages
    from coursetools.formulas import permanence
    from coursetools.paths import LEDGER

    if faults := check_pages(context.obj).faults:
        raise Faults(faults)
    print(f"Recorded {permanence.record(context.obj)} ids in {LEDGER}")


@app.command(context_settings=PASS_THROUGH)
def test(context: typer.Context) -> None:
    """Run the tests on all cores. It takes pytest's arguments, and --quick for no renders."""
    from coursetools import toolchain

    toolchain.install()
    command = [sys.executable, "-m", "pytest", "-n", "auto", "--dist=loadgroup", *context.args]
    raise typer.Exit(subprocess.call(command, cwd=context.obj.root))


@app.command(context_settings=PASS_THROUGH)
def quarto(context: typer.Context) -> None:
    """Run plain Quarto with these arguments, in the course's environment."""
    from coursetools.render.quarto import run_in_place
    from coursetools.workfolder import only_render

    root = context.obj.root
    with contextlib.ExitStack() as stack:
        if context.args[:1] in (["render"], ["preview"], ["publish"]):
            stack.enter_context(only_render(root))
        raise typer.Exit(run_in_place(context.obj, context.args))


@app.command(hidden=True)
def before_render(context: typer.Context) -> None:
    from coursetools.render import quarto_hooks

    quarto_hooks.before_render(context.obj.root)


@app.command(hidden=True)
def after_render(context: typer.Context) -> None:
    from coursetools.render import quarto_hooks

    quarto_hooks.after_render(context.obj.root)


def _program() -> str:
    return "course" if Path(sys.argv[0]).stem == "course" else "python3 run.py"


def main() -> None:
    gc.set_threshold(50_000)  # a parsed course is a million small objects, none of them garbage
    atexit.register(gc.freeze)  # or Python would search them all as it leaves
    os.environ |= {"PYTHONUTF8": "1", "PYTHONIOENCODING": "utf-8"}  # for the programs that we start
    if isinstance(sys.stdout, io.TextIOWrapper):  # as Python does for stderr: cp1252 has no ⅓
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="course")
    except Faults as error:
        faults = by_cause(error.faults)
        print(*faults, sep="\n", flush=True)
        sys.exit(last_word(faults))
    except CourseError as error:
        sys.exit(str(error))
    except OSError as error:  # a full disk, or a folder that may not be written to
        where = f"{error.filename}: " if error.filename else ""
        sys.exit(f"{where}{error.strerror or error}. Mend that, and run the command again.")
