"""Every link, cross-reference and citation must land, and nothing may load from another host."""

import difflib
import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from urllib.parse import unquote, urlsplit

from coursetools.addresses import formula_pages
from coursetools.catalog import KINDS, Catalog
from coursetools.lint.images import image_problem
from coursetools.outputs import downloads
from coursetools.paths import BIBLIOGRAPHY, VERBATIM, is_lesson
from coursetools.project import Project
from coursetools.reading import items as it
from coursetools.reading.page import resolve
from coursetools.render.package import WHEEL
from coursetools.source import Fault, Faults, Span
from coursetools.term.model import SYLLABUS

_CROSS_REFERENCE = re.compile(r"(fig|tbl|eq|sec|lst|thm|lem|cor|prp|def|exm|exr)-")
_HTML_ATTRIBUTE = re.compile(
    r"""\b(href|src|srcset|poster|data|id)\s*=\s*["']?([^"'\s>]+)|(?:url\(|@import\s)["']?([^"')\s]+)"""
)


class Links:
    def __init__(self, project: Project, catalog: Catalog) -> None:
        self.project, self.catalog = project, catalog
        self._anchors = cache(self._find_anchors)
        text = project.source(BIBLIOGRAPHY).text if BIBLIOGRAPHY in project.files else ""
        self.sources = set(re.findall(r"@\w+\s*\{\s*([^,\s]+)\s*,", text))

    @cached_property
    def downloads(self) -> set[str]:
        """Slow to list, since every class kit is read to see whether it has a sheet."""
        return downloads(self.project)

    def faults(self, page: str, items: list[it.Item]) -> Iterator[Fault]:
        seen: set[str] = set()
        for item in _with_html(items):
            if isinstance(item, it.Link):
                yield from self._link(page, item)
            elif isinstance(item, it.Citation):
                yield from self._citation(page, item.span)
            elif isinstance(item, it.Anchor):
                if item.name in seen:
                    yield item.span.fault(f"the id `{item.name}` is used twice; rename one")
                seen.add(item.name)

    def _find_anchors(self, page: str) -> set[str]:
        names: set[str] = set()
        for item in _with_html(self.project.page(page).items):
            if isinstance(item, it.Anchor):
                names.add(item.name)
            elif isinstance(item, it.Shortcode):
                names.update(*(self.catalog.entries[k] for k in KINDS if k.listing == item.name))
        return names

    def _citation(self, page: str, span: Span) -> Iterator[Fault]:
        name = span.text[0].lower() + span.text[1:]
        if not _CROSS_REFERENCE.match(name):
            if span.text not in self.sources:
                yield span.fault(rf"@{span.text} is not in {BIBLIOGRAPHY}; add it, or write \@")
        elif name not in self._anchors(page):
            yield span.fault(
                f"@{span.text} is not on this page{_suggestion(name, self._anchors(page))} "
                f"To point at another page, write a link: [text](page.qmd#{name})"
            )

    def _link(self, page: str, link: it.Link) -> Iterator[Fault]:
        try:
            url = urlsplit(link.span.text)
        except ValueError:
            yield link.span.fault(f"{link.span.text} is not an address; mend it")
            return
        if url.scheme in ("http", "https", "mailto", "tel", "sms", "data") or url.netloc:
            if link.embedded and url.netloc:
                yield link.span.fault(
                    f"this loads from {url.netloc}, and the site asks nothing of other hosts; "
                    "keep a copy in the course, or link to it"
                )
            return
        target = resolve(page, unquote(url.path)) if url.path else page
        source = re.sub(r"\.(html|pdf|ipynb)$", ".qmd", target)
        kit = re.sub(r"^worksheets/(.*)\.pdf$", r"slides/\1.qmd", target)
        if {source, kit} & set(self.project.drafts) and source != page:
            return  # the link becomes plain text until the page is published
        if target in (*self.project.practice.values(), *self.project.absent_practice):
            return
        if target in formula_pages(self.project).values():
            return
        is_page = target.endswith((".qmd", ".html")) and not target.startswith(VERBATIM)
        if (not is_page and target in self.downloads) or WHEEL.fullmatch(target):
            return
        if private := self.project.why_private(source) or self.project.why_private(target):
            yield link.span.fault(private)
            return
        if source == page or source in self.project.published:
            if target.endswith((".pdf", ".ipynb")):
                yield link.span.fault(f"only lessons have handouts and notebooks; link to {source}")
            yield from self._anchor(source, unquote(url.fragment), link.span)
        elif url.scheme or target not in self.project.files or target.endswith((".qmd", ".md")):
            yield link.span.fault(
                f"{link.span.text} is not a page or file of the course"
                f"{_suggestion(target, self.project.published)} Link only to what exists"
            )
        elif link.is_image and (
            problem := image_problem(
                self.project.root / target, is_lesson(page) or page == SYLLABUS
            )
        ):
            yield link.span.fault(f"{link.span.text} {problem}")

    def _anchor(self, page: str, name: str, place: Span) -> Iterator[Fault]:
        try:
            anchors = self._anchors(page) if name else {name}
        except Faults as error:
            yield from error.faults
            return
        if name not in anchors:
            yield place.fault(
                f"{page} has no anchor #{name}{_suggestion(name, anchors)} "
                f"Mend the link, or add {{#{name}}} to a heading there"
            )


def _suggestion(name: str, known: Iterable[str]) -> str:
    near = difflib.get_close_matches(name, list(known), n=1)
    return f"; did you mean {near[0]}?" if near else "."


def _with_html(items: list[it.Item]) -> Iterator[it.Item]:
    """The items, with the links and ids inside raw HTML picked out."""
    for item in items:
        yield item
        if isinstance(item, it.Raw) and item.format == "html" and item.span.text[:4] != "<!--":
            for match in _HTML_ATTRIBUTE.finditer(item.span.text):
                value = item.span.group(match, 2 if match[1] else 3)
                tag = item.span.text[: match.start()].rpartition("<")[2]
                if match[1] == "id":
                    yield it.Anchor(value, value.text)
                else:
                    yield it.Link(value, embedded=not re.match(r"a\s", tag, re.IGNORECASE))
