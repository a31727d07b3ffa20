"""Render the pages whose inputs have changed, with one Quarto for each core."""

import sys
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, as_completed
from dataclasses import dataclass
from pathlib import Path

import yaml

from coursetools.check import Report
from coursetools.project import SETTINGS, Project, has_pdf, output
from coursetools.reading.page import Page
from coursetools.render import quarto
from coursetools.render.collect import FORMATS, Made, collect
from coursetools.render.executed import executed
from coursetools.render.files import Files, read_files, write_files
from coursetools.render.sitedata import SiteData
from coursetools.running import workers
from coursetools.running.jobs import Outcome
from coursetools.store import digest

_MOST_AT_ONCE = 12  # pages for one Quarto, whose memory grows with each
_THEME_NOTES = (
    ".quarto/project-cache/*"  # what Quarto learns by reading a theme, in a second or two
)


@dataclass(frozen=True)
class _Work:
    page: Page
    outcome: Outcome
    format: str
    document: Files  # what Quarto is to render
    data: Files  # what the filters read
    key: str


def render_pages(
    project: Project, data: SiteData, report: Report, formats: Sequence[str] = (*FORMATS,)
) -> dict[str, Made]:
    """Each page that the report covers, in all of its formats."""
    shared = {name: project.render_inputs(name) for name in formats}
    keys = {name: digest(name, project.digest(files)) for name, files in shared.items()}
    shared = {name: shared[name] | (project.store.get(keys[name]) or {}) for name in formats}
    work = []
    for path, outcome in report.pages.items():
        page = project.page(path)
        document, about = executed(page, outcome), data.files([path])
        key = digest(document, about, outcome.explorers, outcome.student_code, outcome.keys)
        wanted = [name for name in formats if name == "html" or has_pdf(path)]
        work += [_Work(page, outcome, name, document, about, key + keys[name]) for name in wanted]
    made = {item.key: project.store.get(item.key) for item in work}
    if waiting := [item for item in work if made[item.key] is None]:
        print(f"Rendering {len({item.page.path for item in waiting})} pages", file=sys.stderr)
        with workers.pool() as pool:
            batches: dict[Future[tuple[list[Made], Files]], list[_Work]] = {
                pool.schedule(_render, (shared[batch[0].format], batch, data.course)): batch
                for batch in _batches(waiting)
            }
            for future in as_completed(batches):
                results, notes = future.result()
                project.store.put(keys[batches[future][0].format], notes)
                for item, result in zip(batches[future], results, strict=True):
                    project.store.put(item.key, result)
                    made[item.key] = result
                    print(f"  {output(item.page.path, FORMATS[item.format])}", file=sys.stderr)
    whole = dict.fromkeys(report.pages, Made())
    for item in work:
        whole[item.page.path] |= made[item.key]
    return whole


def _batches(waiting: list[_Work]) -> Iterator[list[_Work]]:
    """Quarto takes seconds to start, so use as few as will keep the cores busy."""
    for name in FORMATS:
        alike = [item for item in waiting if item.format == name]
        count = min(max(workers.cores(), len(alike) // _MOST_AT_ONCE + 1), (len(alike) + 1) // 2)
        yield from (alike[start::count] for start in range(count))


def _render(
    shared: Files, batch: list[_Work], course: dict[str, object]
) -> tuple[list[Made], Files]:
    with tempfile.TemporaryDirectory(prefix="course-") as folder:
        root = Path(folder)
        settings = yaml.safe_load(shared[SETTINGS])
        settings["project"] = {"type": "website", "render": [p for i in batch for p in i.document]}
        settings["website"] |= {"site-url": course["url"]} if course["url"] else {}
        write_files(root, shared | {SETTINGS: yaml.safe_dump(settings, sort_keys=False).encode()})
        for item in batch:
            write_files(root, item.document | item.data)
        quarto.render(root, batch[0].format)
        site = root / "_site"
        made = [collect(root, site, i.page, i.outcome, i.format, course) for i in batch]
        return made, read_files(root, _THEME_NOTES)
