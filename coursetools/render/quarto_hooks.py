"""What plain Quarto calls before and after a render, so that it gives the same site."""

import contextlib
import json
import os
import shutil
from pathlib import Path

from coursetools.addresses import formula_pages
from coursetools.outputs import OUTPUTS
from coursetools.outputs.by_quarto import ByQuarto
from coursetools.outputs.page import Pages
from coursetools.outputs.search import EntryIndex
from coursetools.paths import REFERENCE_PAGE, SITE, output, source_of
from coursetools.project import Project
from coursetools.render.build import checked, for_the_instructor, site_of, some_pages
from coursetools.render.files import write_files
from coursetools.render.inspection import inspect
from coursetools.render.private import write_private
from coursetools.render.publish import publish
from coursetools.render.quarto import machinery
from coursetools.render.sitedata import data_file
from coursetools.render.web.navigation import SAMPLE
from coursetools.source import CourseError, Fault, Faults
from coursetools.workfolder import cache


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
    site = site_of(project, checked(project))
    navigation = site.data.navigation
    write_files(root, machinery(project, navigation.sidebar) | {SAMPLE: navigation.sample.encode()})
    for path in project.listed_pages:  # Quarto renders drafts too, so they get an empty tree
        empty = site.data.course | {"page": path, "tree": "[]", "wheel": ""}
        is_page = path in project.published and path not in project.kits
        data = site.document(path).for_filters() if is_page else empty
        write_files(project.root, {data_file(path): json.dumps(data).encode()})


def after_render(root: Path) -> None:
    """Quarto's folder is left as its preview and `publish` need it, and the site is updated."""
    project = Project(root, cache(root))
    folder = project.root / os.environ["QUARTO_PROJECT_OUTPUT_DIR"]
    written = {
        project.root / line for line in os.environ["QUARTO_PROJECT_OUTPUT_FILES"].split("\n")
    }
    site = site_of(project, report := checked(project))
    due = {a: o for o in OUTPUTS if isinstance(o, ByQuarto) for a in o.addresses(project)}
    rendered = {address for address in due if folder / address in written}
    # Quarto has read titles and captions as they are typed, so under a term we make them again.
    ready = {
        address: due[address].collect(
            root, folder, address, site.report.pages[source_of(address)].explorers
        )
        for address in (() if project.term.is_set else rendered)
    }
    # Quarto's own word for this says that it took all files, in whatever formats.
    whole = rendered == due.keys()
    notebooks = {output(source_of(address), ".ipynb") for address in rendered}
    wanted = {*rendered, *notebooks, *project.practice.values()}  # Quarto knows of no practice
    wanted |= set(EntryIndex().addresses(project))  # for the filters
    wanted |= set(formula_pages(project).values() if output(REFERENCE_PAGE) in rendered else ())
    files = site.make(OUTPUTS, ready=ready) if whole else some_pages(site, wanted, ready)
    printed = [p for p in project.listed_pages if folder / output(p, ".pdf") in written]
    for path in {*printed, *map(source_of, rendered)}:  # Quarto has kept these for the book
        if path in printed:
            (project.root / output(path, ".typ")).unlink(missing_ok=True)
        for figures in (project.root / output(path, "_files")).glob("figure-*"):
            shutil.rmtree(figures)
        with contextlib.suppress(OSError):
            (project.root / output(path, "_files")).rmdir()
    if whole:
        inspect(project, files, site.made(Pages))
        shutil.rmtree(folder)  # it may hold the figures and files of hidden blocks and drafts
    unshown = {*project.listed_pages} - {*project.published} | {*project.kits}
    for held in unshown if not whole else ():
        shutil.rmtree(folder / output(held, "_files"), ignore_errors=True)
        for file in {folder / output(held, suffix) for suffix in (".html", ".pdf")} & written:
            file.write_bytes(b"")  # Quarto's preview reads each file that it made
    for path in project.solutions_due.keys() & map(source_of, rendered):  # their figures
        shutil.rmtree(folder / output(path, "_files"), ignore_errors=True)
    write_files(folder, files)
    publish(project.root / SITE, files, whole)
    if whole:
        write_private(project.root, for_the_instructor(site, report))
