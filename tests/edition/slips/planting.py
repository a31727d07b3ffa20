"""Plant slips in a copy of the course, one at a time, and say which the check catches."""

import re
from collections.abc import Iterable
from pathlib import Path

from support import ROOT, Course

from coursetools.algebra.known import with_entries
from coursetools.catalog import Catalog
from coursetools.claims.reader import Known
from coursetools.level import marked_only
from coursetools.project import Project
from coursetools.running import workers
from coursetools.store import Store

from . import quickly
from .slip import Slip, planted

_TOO_WIDE = re.compile(r"pt wide, and the handout has room")  # which is no catch


class Plot:
    def __init__(self, folder: Path, cache: Path | None = None) -> None:
        self.course = Course(folder / "course", ROOT)
        self.course.cache = cache or folder / "cache"

    def by_the_whole_check(self, slip: Slip) -> bool:
        page, file = slip.page, self.course.root / slip.page.path
        file.write_text(planted(page, [slip]), encoding="utf-8")
        try:
            faults = [fault for fault in self.course.faults(page.path) if fault.path == page.path]
        finally:
            file.write_text(page.text, encoding="utf-8")
        unreadable = [str(fault) for fault in faults if quickly.BAD_TEX.search(fault.message)]
        assert not unreadable, f"a slip is not valid TeX: {unreadable}"
        return any(f.line in slip.place and not _TOO_WIDE.search(f.message) for f in faults)

    def caught(self, pages: Iterable[list[Slip]]) -> dict[Slip, bool]:
        """Given the slips of each page. The pages share the cores."""
        project = Project(ROOT, Store(self.course.cache)).whole
        catalog, coming = Catalog(project), []
        with workers.pool() as pool:
            for slips in filter(None, pages):
                page = project.page(slips[0].page.path)
                known = with_entries(Known(marked_only(page, project)), page.items, catalog)
                work = (ROOT, project.weeks, page, known, slips)
                coming.append((slips, pool.schedule(quickly.verdicts, work)))
            found = {slip: future.result().get(slip) for slips, future in coming for slip in slips}
        return {s: self.by_the_whole_check(s) if v is None else v for s, v in found.items()}
