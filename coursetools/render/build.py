"""Check and render a copy of the sources, then publish the finished site.

Working on a copy means that what was checked is what is rendered, that Quarto never sees drafts,
BOMs or its own old results, and that a failure leaves the last good site as it was.
"""

import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import date
from pathlib import Path

from coursetools import progress
from coursetools.check import check
from coursetools.outputs import OUTPUTS, PRIVATE_OUTPUTS, downloads
from coursetools.outputs.output import CopiedFiles, Product, Site
from coursetools.outputs.page import Pages
from coursetools.paths import SITE, output
from coursetools.project import Project
from coursetools.render.files import Parked, joined, write_files
from coursetools.render.inspection import inspect
from coursetools.render.private import private_digest, write_private
from coursetools.render.publish import publish, site_digest, written
from coursetools.render.sitedata import SiteData
from coursetools.render.solutions import released
from coursetools.running import workers
from coursetools.running.inputs import Inputs
from coursetools.running.jobs import Report
from coursetools.source import Fault, Faults
from coursetools.store import digest
from coursetools.workfolder import WORK, cache, only_render

PREVIEW = f"{WORK}/preview"  # a site that is not today's, and so must not be deployed
_TEXT = (".qmd", ".yml", ".yaml", ".bib")


def previewed(root: Path, today: date | None) -> Project:
    """An author sees all that is written, unless they name a day."""
    return Project(root, today=today) if today else Project(root).whole


def folder_of(project: Project, today: date | None) -> str:
    return PREVIEW if today or project.unreleased else SITE


@contextmanager
def snapshot(project: Project) -> Iterator[Project]:
    with tempfile.TemporaryDirectory(prefix="course-") as folder:
        for path in project.files:
            text = path.endswith(_TEXT)
            saved = (
                project.source(path).text.encode() if text else (project.root / path).read_bytes()
            )
            write_files(Path(folder), {path: saved})
        yield project.copied_to(Path(folder), cache(project.root))


def checked(project: Project, pages: Sequence[str] = ()) -> Report:
    report = check(project, pages, keep_outputs=True)
    if report.faults:
        raise Faults(report.faults)
    return report


def site_of(project: Project, report: Report, scratch: Path | None = None) -> Site:
    report = released(project, report)
    return Site(project, report, SiteData(project, report, downloads(project)), scratch)


def for_the_instructor(site: Site, report: Report) -> Parked:
    """The private outputs, which are needed before their lessons are released."""
    if site.project.whole is not site.project:
        site, package = site_of(site.project.whole, report, site.scratch), site.data.package
        site.data.package = package  # the one that can be installed
    return site.make(PRIVATE_OUTPUTS)


def some_pages(site: Site, wanted: set[str], ready: Mapping[str, Product] = {}) -> Parked:
    """These addresses, with the quick outputs that a browser may need for them."""
    if wanted & (practice := set(site.project.practice.values())):
        wanted = wanted | practice  # they are made together
    outputs = [o for o in OUTPUTS if o.slow or isinstance(o, CopiedFiles)]
    slow = {address for o in outputs if o.slow for address in o.addresses(site.project)}
    return site.make(outputs, lambda address: address in wanted or address not in slow, ready)


def _inspected(site: Site) -> Parked:
    files = site.make(OUTPUTS)
    inspect(site.project, files, site.made(Pages))
    return files


def _addresses_of(project: Project, path: str) -> set[str]:
    """Where readers find what is in this source."""
    if path in project.entry_files:
        return {f"{path.partition('/')[0]}/index.html"}
    if path in project.banks:
        return {project.practice.get(project.lesson_of(path) or "", "")}
    return {output(path, suffix) for suffix in (".html", ".pdf", ".ipynb")}


def _publish_first(made: Site, site: Path, paths: Sequence[str]) -> None:
    """If the site would have a broken link meanwhile, they wait for the rest."""
    wanted = {address for path in paths for address in _addresses_of(made.project, path)}
    files = some_pages(made, wanted)
    old = Parked({name: site / name for name in written(site) if (site / name).is_file()})
    if ready := sorted(wanted & files.keys()):
        with suppress(Faults):
            inspect(made.project, joined(old, files), made.made(Pages))
            publish(site, files, whole=False)
            print(f"Up to date: {', '.join(ready)}. Now the rest.", flush=True)


def build(project: Project, folder: str = SITE, first: Sequence[str] = ()) -> list[Fault]:
    """What is made of the `first` sources is published as soon as it is ready.
    Returns the check's notes."""
    site = project.root / folder
    with only_render(project.root), snapshot(project) as copy, ExitStack() as stack:
        sources = copy.digest(copy.files), copy.public_files, copy.symbolic_links
        key = digest("site", *sources, copy.site_url, copy.release_state)
        built, inputs, notes = copy.store.get(key) or (None, Inputs(), [])
        if built == (site_digest(site), private_digest(project.root)) and inputs.hold_in(copy.root):
            return list(notes)
        stack.enter_context(progress.stage("Building the site"))
        progress.log("Checking")
        workers.start()
        report = checked(copy)
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="course-")))
        made = site_of(copy, report, scratch)
        if first:
            _publish_first(made, site, first)
        files = _inspected(made)
        if folder == SITE and copy.whole is not copy:  # so that no fault waits for release day
            print("Trying the site as it will be once all is released", file=sys.stderr)
            _inspected(site_of(copy.whole, report, scratch))
        private = for_the_instructor(made, report)
        publish(site, files)
        write_private(project.root, private)
        built = site_digest(site), private_digest(project.root)
        copy.store.put(key, (built, report.inputs, report.notices))
        if folder == SITE:
            copy.store.forget_unused()
        return report.notices
