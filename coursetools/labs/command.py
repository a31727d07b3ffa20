"""`course lab`: check one lab, and show what its checks say to students."""

import base64
import sys
import textwrap
from pathlib import Path

from coursetools.labs.source import Cell, cells_of
from coursetools.outputs.lab import SolvedLabs
from coursetools.paths import lesson_name, output
from coursetools.project import Project
from coursetools.render.build import checked, site_of
from coursetools.render.private import write_private
from coursetools.running import workers
from coursetools.running.folders import Folders
from coursetools.source import CourseError, Fault, Faults
from coursetools.workfolder import cache


def try_lab(root: Path, name: Path, seeds: int) -> None:
    """It works on a draft too, and on a lab whose day has not come."""
    project = Project(root, cache(root), unreleased=True)
    [path] = project.named([name])
    if path not in project.labs:
        raise CourseError(f"{path} is no lab; a lab is in labs/, with `lab: true` at its top")
    report = checked(project, [path])
    cells, outcome = cells_of(project.page(path).items), report.pages[path]
    for cell in (cell for cell in cells if cell.step):
        right, *wrong = outcome.verdicts[cell.step]
        print(cell.in_notebook(cell.blank), _said("The solution", right), sep="\n")
        for mistake, verdict in zip(cell.mistakes, wrong, strict=True):
            print(_said(f"The mistake at line {mistake.code.fault('').line}", verdict))
        print()
    with workers.pool() as pool:
        arguments = (project.root, path, cells, outcome.checks, seeds)
        if faults := pool.schedule(_other_seeds, arguments).result():
            raise Faults(faults)
    site, address, kind = site_of(project, report), output(path, ".ipynb"), SolvedLabs()
    [solved] = kind.make({address: kind.inputs(site, address)})
    drawn = (r.get("data", {}).get("image/png") for results in outcome.outputs for r in results)
    plots = {
        f"labs/{lesson_name(path)}-{number}.png": base64.b64decode(png)
        for number, png in enumerate(filter(None, drawn), 1)
    }
    files = {f"trial/{n}": content for n, content in {**solved.files, **plots}.items()}
    for note in report.tally.left():
        print(f"{note.path}:{note.line}: unverified: {note.message}")
    print("No faults. Wrote", ", ".join(write_private(project.root, files, "trial", whole=False)))


def _said(what: str, verdict: str) -> str:
    return textwrap.indent(f"{what}:\n{textwrap.indent(verdict, '  ')}", "  | ")


def _other_seeds(root: Path, path: str, cells: list[Cell], checks: str, count: int) -> list[Fault]:
    from coursetools.labs.proof import refused_seeds  # only a worker needs NumPy

    sys.path.insert(0, str(root))
    sys.dont_write_bytecode = True
    Folders(root, (root / path).parent)
    return refused_seeds(cells, checks, count)
