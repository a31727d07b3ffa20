"""Faults that show only in the finished site."""

import json
import re
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from urllib.parse import unquote, urlsplit

from coursetools import toolchain
from coursetools.addresses import formula_pages
from coursetools.outputs.page import WebPage
from coursetools.paths import REFERENCE_PAGE, SETTINGS, output, source_of
from coursetools.project import Project
from coursetools.render.files import write_files
from coursetools.source import CourseError, Fault, Faults
from coursetools.store import digest

_ANCHORED = (".html", ".htm", ".md")
_ANCHOR = re.compile(rb'\s((?:id|name)="[^"<>]*")(?=[^<>]*>)')
_READ = (*_ANCHORED, ".css")  # of any other file, it matters only that it is there
_REMOTE_STYLE = re.compile(r"""(?:url\(|@import)\s*["']?((?:https?:)?//[^"')\s]+)""")
# Of the last site that passed: each page's digest, and each file's anchors.
_Seen = dict[str, tuple[str, frozenset[bytes]]]


def inspect(project: Project, files: Mapping[str, bytes], made: Mapping[str, WebPage]) -> None:
    """If no file or anchor has gone since a site last passed, only changed pages need a look."""
    pages = files.keys() & {*map(output, project.published), *formula_pages(project).values()}
    key = digest("inspected", project.unreleased)
    before: _Seen = project.store.get(key) or {}
    with tempfile.TemporaryDirectory(prefix="course-") as folder:
        site, now = Path(folder), {}
        for name in files:
            text = files[name] if name.endswith(_READ) else b""
            now[name] = _seen(name, text, name in pages, before)
            write_files(site, {name: text})
        if all(name in now and anchors <= now[name][1] for name, (_, anchors) in before.items()):
            pages = {page for page in pages if before.get(page) != now[page]}
        if faults := [*_other_hosts(project, site, made), *_broken_links(project, site, pages)]:
            raise Faults(faults)
    project.store.put(key, now)


def _seen(name: str, text: bytes, is_page: bool, before: _Seen) -> tuple[str, frozenset[bytes]]:
    """An author's own HTML may spell its anchors in any way, so all of it stands for them."""
    if not is_page:
        return "", frozenset([digest(text).encode()] if name.endswith(_ANCHORED) else [])
    content = digest(text)
    if name in before and before[name][0] == content:
        return before[name]
    return content, frozenset(_ANCHOR.findall(text))


def _blame(project: Project, page: str, text: str, message: str) -> Fault:
    """The line that mentions `text`, on the page or else in the settings."""
    sources = [project.source(path) for path in (page, SETTINGS) if path in project.files]
    source = next((source for source in sources if text in source.text), sources[0])
    return source.fault(max(source.text.find(text), 0), message)


def _other_hosts(project: Project, site: Path, made: Mapping[str, WebPage]) -> Iterator[Fault]:
    remedy = "and the site asks nothing of other hosts; remove it, or keep a copy in the course"
    for address, page in made.items():
        for target in page.remote:
            message = f"{address} loads from {urlsplit(target).netloc}, {remedy}"
            yield _blame(project, source_of(address), target, message)
    for sheet in site.rglob("*.css"):
        for target in _REMOTE_STYLE.findall(sheet.read_text(encoding="utf-8")):
            message = f"the theme or a style sheet loads from {urlsplit(target).netloc}, {remedy}"
            yield _blame(project, "", "theme:", message)


def _broken_links(project: Project, site: Path, pages: set[str]) -> Iterator[Fault]:
    """`check` has seen the sources. This sees generated links, and anchors that were hidden."""
    flags = ["--offline", "--include-fragments", "--no-progress", "--format", "json"]
    formulas = formula_pages(project).values()
    listing = "\n".join(str(site / page) for page in pages)
    if not listing:
        return
    done = toolchain.call("lychee", [*flags, "--root-dir", site, "--files-from", "-"], listing)
    if not done.stdout:
        raise CourseError(f"the link checker failed:\n{done.stderr}")
    for file, links in json.loads(done.stdout)["error_map"].items():
        for link in links:
            url = urlsplit(link["url"])
            name = unquote(f"#{url.fragment}" if url.fragment else url.path.rpartition("/")[2])
            page = Path(file).relative_to(site).with_suffix(".qmd").as_posix()
            if output(page) in formulas:
                entries = (p for p in project.entry_files if name in project.source(p).text)
                page = next(entries, REFERENCE_PAGE)
            message = f"the link to {name} lands nowhere in the built site; mend or remove it"
            yield _blame(project, page, name, message)
