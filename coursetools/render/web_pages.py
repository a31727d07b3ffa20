"""The pages that an author has just saved, for the preview."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from coursetools.check import check
from coursetools.project import Project, output
from coursetools.render.build import _snapshot, checked, site_of, some_pages
from coursetools.render.files import Files
from coursetools.running.jobs import Outcome, Report, code_of
from coursetools.source import Faults


def web_pages(project: Project, pages: Sequence[str], last: dict[str, Outcome]) -> Files:
    """Just these pages, checked, for a browser. It leaves the site as it is.

    Most edits change only words. Then Quarto starts at once on the `last` results, while a check
    that draws no figure runs beside it. Otherwise `last` is brought up to date first.
    """
    with _snapshot(project) as copy, ThreadPoolExecutor() as thread:
        only_words = all(
            p in last
            and last[p].code == code_of(copy.page(p).items)
            and last[p].inputs.hold_in(copy.root)
            for p in pages
        )
        if not only_words:
            last |= checked(copy, pages).pages
        report = Report(pages={path: last[path] for path in pages})
        made = thread.submit(some_pages, site_of(copy, report), set(map(output, pages)))
        now = check(copy, pages, draw=False) if only_words else report
        if now.faults:
            raise Faults(now.faults)
        if any(now.pages[path].keys != last[path].keys for path in pages):  # words can change keys
            last |= {path: replace(last[path], keys=now.pages[path].keys) for path in pages}
            return web_pages(project, pages, last)
        return made.result()
