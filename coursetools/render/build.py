"""Check and render a copy of the sources, then swap the finished site into place.

Working on a copy means that what was checked is what is rendered, that Quarto never sees drafts,
BOMs or its own old results, and that a failure leaves the last good site as it was.
"""

import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from coursetools.check import Report, check
from coursetools.project import Project
from coursetools.render.files import Files, read_files, write_files
from coursetools.render.inspection import inspect
from coursetools.render.pages import render_pages
from coursetools.render.site import web_files, whole_site
from coursetools.render.sitedata import SiteData
from coursetools.running.jobs import Outcome, code_of
from coursetools.source import Faults
from coursetools.store import Store, digest, file_digest

SITE = "_site"
_WORK = ".course"
_TEXT = (".qmd", ".yml", ".yaml", ".bib")


def cache(root: Path) -> Store:
    return Store(root / _WORK / "cache")


@contextmanager
def only_render(root: Path) -> Iterator[None]:
    """Two renders of one course would write over each other, so the second waits."""
    (root / _WORK).mkdir(exist_ok=True)
    lock = FileLock(root / _WORK / "lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        print("Waiting for another render of this course to finish", file=sys.stderr)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _snapshot(project: Project) -> Iterator[Project]:
    with tempfile.TemporaryDirectory(prefix="course-") as folder:
        for path in project.files:
            text = path.endswith(_TEXT)
            saved = (
                project.source(path).text.encode() if text else (project.root / path).read_bytes()
            )
            write_files(Path(folder), {path: saved})
        yield Project(Path(folder), cache(project.root), project.site_url)


def checked(project: Project, pages: Sequence[str] = ()) -> Report:
    report = check(project, pages, keep_outputs=True)
    if report.faults:
        raise Faults(report.faults)
    return report


def build(project: Project) -> None:
    root = project.root
    with only_render(root), _snapshot(project) as copy:
        if (root / _WORK / "old").exists() and not (root / SITE).exists():
            (root / _WORK / "old").rename(root / SITE)  # the last build was killed in mid-swap
        key = digest("site", copy.digest(copy.files), copy.site_url)
        built, outside = copy.store.get(key) or (None, {})
        if built == _site_digest(root / SITE) and all(
            file_digest(Path(path)) == found for path, found in outside.items()
        ):
            return
        print("Checking", file=sys.stderr)
        report, data = checked(copy), SiteData(copy)
        made = render_pages(copy, data, report)
        print("Making the book, and checking links", file=sys.stderr)
        new = root / _WORK / "new"  # on the same disk as the site, so that renames are instant
        shutil.rmtree(new, ignore_errors=True)
        write_files(new, whole_site(copy, data, report, made))
        inspect(copy, new, made)
        reads = {
            path: found for page in report.pages.values() for path, found in page.reads.items()
        }
        outside = {path: found for path, found in reads.items() if Path(path).is_absolute()}
        copy.store.put(key, (_site_digest(new), outside))
        _swap(new, root)
        copy.store.forget_unused()


def web_pages(project: Project, pages: Sequence[str], last: dict[str, Outcome]) -> Files:
    """Just these pages, checked, for a browser. It leaves the site as it is.

    Most edits change only words. Then Quarto starts at once on the `last` results, while a check
    that draws no figure runs beside it. Otherwise `last` is brought up to date first.
    """
    with _snapshot(project) as copy, ThreadPoolExecutor() as thread:
        data = SiteData(copy)
        only_words = all(
            p in last
            and last[p].code == code_of(copy.page(p).items)
            and last[p].holds_in(copy.root)
            for p in pages
        )
        if not only_words:
            last |= checked(copy, pages).pages
        report = Report(pages={path: last[path] for path in pages})
        made = thread.submit(render_pages, copy, data, report, ["html"])
        now = check(copy, pages, draw=False) if only_words else report
        if now.faults:
            raise Faults(now.faults)
        if any(now.pages[path].keys != last[path].keys for path in pages):  # words can change keys
            last |= {path: replace(last[path], keys=now.pages[path].keys) for path in pages}
            return web_pages(project, pages, last)
        return web_files(copy, made.result())


def _site_digest(site: Path) -> str:
    return digest([(path, digest(content)) for path, content in read_files(site, "**/*").items()])


def _swap(new: Path, root: Path) -> None:
    old = root / _WORK / "old"
    shutil.rmtree(old, ignore_errors=True)
    try:
        if (root / SITE).exists():
            (root / SITE).rename(old)
    finally:
        new.rename(root / SITE)
    shutil.rmtree(old, ignore_errors=True)
