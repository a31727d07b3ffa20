"""The two scripts that _quarto.yml has plain Quarto call, so that it gives the same site."""

import contextlib
import os
import shutil
from pathlib import Path

from coursetools.project import SITE, Project, has_pdf, output
from coursetools.render.build import cache, checked
from coursetools.render.collect import FORMATS, Made, collect
from coursetools.render.files import write_files
from coursetools.render.inspection import inspect
from coursetools.render.publish import publish
from coursetools.render.site import some_pages, whole_site
from coursetools.render.sitedata import SiteData
from coursetools.source import CourseError, Fault, Faults


def before_render(root: Path) -> None:
    project = Project(root, cache(root))
    if faults := [
        Fault(path, 1, "plain Quarto misreads a file with a BOM; save it without, or use `build`")
        for path in project.files
        if path.endswith(".qmd") and (project.root / path).read_bytes().startswith(b"\xef\xbb\xbf")
    ]:
        raise Faults(faults)
    if os.environ.get("QUARTO_PROFILE"):
        raise CourseError("a profile would change what readers get; render without one")
    write_files(project.root, SiteData(project, checked(project)).files(project.listed_pages))


def after_render(root: Path) -> None:
    """Quarto's folder is left as its preview and `publish` need it, and the site is updated."""
    project = Project(root, cache(root))
    folder = project.root / os.environ["QUARTO_PROJECT_OUTPUT_DIR"]
    written = {
        project.root / line for line in os.environ["QUARTO_PROJECT_OUTPUT_FILES"].split("\n")
    }
    report = checked(project)
    data = SiteData(project, report)
    made: dict[str, Made] = {}
    whole = True  # Quarto's own word for this says that it took all files, in whatever formats
    for path, outcome in report.pages.items():
        for name in FORMATS if has_pdf(path) else ["html"]:
            if folder / output(path, FORMATS[name]) in written:
                found = collect(
                    project.root, folder, project.page(path), outcome, name, data.course
                )
                made[path] = made.get(path, Made()) | found
            else:
                whole = False
    files = whole_site(project, data, made) if whole else some_pages(project, data, made)
    for path in filter(has_pdf, project.listed_pages):  # Quarto has kept these for the book
        (project.root / output(path, ".typ")).unlink(missing_ok=True)
        for figures in (project.root / output(path, "_files")).glob("figure-*"):
            shutil.rmtree(figures)
        with contextlib.suppress(OSError):
            (project.root / output(path, "_files")).rmdir()
    if whole:
        inspect(project, files, made)
        shutil.rmtree(folder)  # it may hold the figures and files of hidden blocks and drafts
    for held in set(project.listed_pages) - set(project.published) if not whole else ():
        shutil.rmtree(folder / output(held, "_files"), ignore_errors=True)
        for file in {folder / output(held, suffix) for suffix in FORMATS.values()} & written:
            file.write_bytes(b"")  # Quarto's preview reads each file that it made
    write_files(folder, files)
    publish(project.root / SITE, files, whole)
