"""What the Lua filters need to know about the rest of the course, page by page.

A page is given only what it can show, so an edit elsewhere leaves its rendered copy valid.
"""

import html
import json
import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any
from urllib.parse import quote

from coursetools.addresses import formula_at, formula_pages
from coursetools.catalog import (
    FORMULA,
    KINDS,
    MARKDOWN_FIELDS,
    PAIR,
    SHEET,
    SYMBOLS,
    TERM,
    Catalog,
    Entry,
    value_span,
)
from coursetools.formulas.citations import Edition
from coursetools.lint.order import needs
from coursetools.notation.lessons import Notation
from coursetools.notation.listing import formulas_by_term, symbol_table
from coursetools.numbers.rules import runs
from coursetools.paths import (
    LOOK_UP_PAGES,
    MIXED,
    REFERENCE_PAGE,
    SETTINGS,
    is_lesson,
    lesson_name,
    output,
    source_of,
    week_number,
)
from coursetools.project import Project
from coursetools.reading import items as it
from coursetools.reading.marks import printed_text
from coursetools.reading.page import Page
from coursetools.reading.pandoc import DIALECT
from coursetools.reading.yamlfile import Node
from coursetools.render.fitting import Fitting
from coursetools.render.package import WHEEL, Package
from coursetools.render.quarto import machinery
from coursetools.render.schedule import term_data
from coursetools.render.shared import Shared
from coursetools.render.web.navigation import SAMPLE, Navigation
from coursetools.running.jobs import Report

_BEFORE_THE_WEEKS = ("index.qmd", "start.qmd", "schedule.qmd", "syllabus.qmd")
_LISTINGS = {SHEET, SYMBOLS, *(kind.listing for kind in KINDS)}
_IN_BRIEF = ("id", "name", "tex", "meaning", "holds", "terms", "first", "second")
_CHECK = re.compile(r'(?<=[$)\]])[ \t]*\{\s*check="?[\w.-]+"?\s*\}')  # after maths

Record = dict[str, Any]


def _shown(node: Node) -> Any:
    if node.fields:
        return {name: _shown(value) for name, value in node.fields.items()}
    return [_shown(item) for item in node.items] or as_read(node)


def as_read(node: Node) -> str:
    """An entry's field, without what only the checker reads."""
    return _CHECK.sub("", _text(node))


def _text(node: Node) -> str:
    return printed_text(value_span(node))


def _flat(node: Node) -> Iterator[tuple[str, str]]:
    """Each setting, under the name that {{< meta >}} gives it."""
    for name, value in node.fields.items():
        yield name, value.text
        yield from ((f"{name}.{inner}", text) for inner, text in _flat(value))


def data_file(path: str) -> str:
    return f".course/pages/{path}.json"


class SiteData:
    def __init__(self, project: Project, report: Report, downloads: set[str]) -> None:
        self.project, self.catalog, self.edition = project, Catalog(project), Edition(project)
        self.package = Package(project, report, self.edition.version)
        self.shared, self.fitting = cache(self._shared), Fitting(project)
        self._weeks = [project.page(path) for path in project.lessons]
        self._uses = {page.path: self._formulas_used(page) for page in self._weeks}
        self.formulas = list(map(self._formula, self.catalog.entries[FORMULA].values()))
        self.entries = {
            "formulas": self.formulas,
            "pairs": list(map(self._record, self.catalog.entries[PAIR].values())),
            "terms": list(map(self._record, self.catalog.entries[TERM].values())),
        }
        self._notation = Notation(project, self.catalog)
        details = project.settings.course
        byline = filter(None, [details.instructor, details.institution, details.term])
        self.course = {
            "title": project.title,
            "byline": " · ".join(byline),
            "url": project.site_url,
            "version": self.edition.version,
            "drafts": [*project.drafts, *project.held, *map(source_of, project.absent_practice)],
            "practice": {page: quote(address) for page, address in project.practice.items()},
            "downloads": sorted(downloads),
            "settings": dict(_flat(project.yaml(SETTINGS).get("course"))),
            "dialect": DIALECT,
        }

    def _record(self, entry: Entry) -> Record:
        typed = entry.node.fields.items()
        fields = {name: _shown(value) for name, value in typed if name not in ("setup", "verify")}
        fields |= {
            name: self.fitting.text(fields[name]) for name in fields.keys() & MARKDOWN_FIELDS
        }
        for erratum in fields.get("errata") or ():
            erratum["note"] = self.fitting.text(erratum["note"])
        return {name: value for name, value in fields.items() if value} | {"topic": entry.topic}

    def meta(self, path: str, key: str) -> str:
        return self.fitting.field(path, key, _text(self.project.page(path).meta.get(key)))

    def taught_in(self) -> dict[str, str]:
        """For each `week` that an entry may have: its lesson's path, or words until it is out."""
        found = {}
        for lesson in self.fitting.labels.lessons:
            words = f"Week {lesson.week}" if lesson.week else "A further topic"
            is_out = lesson.path in self.project.published
            found[str(lesson.number or lesson_name(lesson.path))] = lesson.path if is_out else words
        return found

    def _formulas_used(self, page: Page) -> set[str]:
        """Those that the page draws in, and those that it links to."""
        items = list(page.shown_items())
        links = [i.span.text for i in items if isinstance(i, it.Link)]
        return {e.id for e in self.catalog.drawn(items) if e.kind == FORMULA} | {
            formula_at(self.project, page.path, link) for link in links
        }

    def _formula(self, entry: Entry) -> Record:
        used_in = [path for path, ids in self._uses.items() if entry.id in ids]
        return self._record(entry) | {"used_in": used_in}

    def pages_named_in(self, text: str) -> dict[str, str]:
        """The addresses of the formulas whose ids this text may link to, or hold as data."""
        named = set(re.findall(r"""[#"']([\w-]+)""", text))
        return {name: at for name, at in formula_pages(self.project).items() if name in named}

    def page(self, path: str) -> Record:
        page = self.project.page(path)
        shortcodes = {item.name for item in page.items if isinstance(item, it.Shortcode)}
        chunks = [item for item in page.items if isinstance(item, it.Chunk) and runs(item)]
        lists_weeks = shortcodes & {*_LISTINGS, "weeks", "schedule", "downloads"}
        names_wheel = "install" in shortcodes or any(WHEEL.search(s.text) for s in page.sources)
        data = {
            **self.course,
            **(self.entries if shortcodes & _LISTINGS else self._mentioned(page)),
            "glossary": self._glossary() if shortcodes & {SYMBOLS, TERM.listing} else {},
            "notation": is_lesson(path) and self._notation.for_filters(path, self.entries["terms"]),
            "wheel": self.package.address if names_wheel else "",
            "install": self.package.install if names_wheel else "",
            "page": path,
            "is_lesson": is_lesson(path),
            "weeks": self._listed_weeks() if lists_weeks else [],
            "term": term_data(self.project, path, shortcodes),
            "taught_in": self.taught_in() if shortcodes & _LISTINGS else {},
            "chunks": [str(chunk.span.fault("")) for chunk in chunks],
        }
        text = json.dumps(data) + "".join(source.text for source in page.sources)
        return data | {"formula_pages": self.pages_named_in(text)}

    def _listed_weeks(self) -> list[Record]:
        return [
            {"path": path, "number": str(self.project.term.week_of(path) or lesson_name(path))}
            | {key: self.meta(path, key) for key in ("title", "subtitle", "question")}
            for path in self.project.lessons
        ]

    def _glossary(self) -> Record:
        terms = self.entries["terms"]
        formulas = self.formulas if REFERENCE_PAGE in self.project.published else []
        return {"symbols": symbol_table(terms), "formulas": formulas_by_term(terms, formulas)}

    def _mentioned(self, page: Page) -> dict[str, list[Record]]:
        """The entries that a page draws in or links to, and the terms that those name."""
        ids = {entry.id for entry in self.catalog.drawn(page.items)}
        ids |= {i.span.text.partition("#")[2] for i in page.items if isinstance(i, it.Link)}
        found = {}
        for kind, records in self.entries.items():
            fields = (*_IN_BRIEF, *(["example"] if kind == "pairs" else []))
            found[kind] = [{f: r[f] for f in fields if f in r} for r in records if r["id"] in ids]
            ids |= set(re.findall(r"#([\w-]+)\)", json.dumps(found[kind])))
            ids |= {term for record in found[kind] for term in record.get("terms", [])}
        return found

    def _readable_after(self, path: str) -> tuple[int, int]:
        """The last numbered lesson that this one is or rests on, and how many it rests on."""
        rested_on = [path]
        for lesson in rested_on:  # it grows as it is read
            rested_on += [need for need in needs(self.project, lesson) if need not in rested_on]
        return max(week_number(lesson) or 0 for lesson in rested_on), len(rested_on)

    def sidebar(self) -> list[Any]:
        """By address and title, so that a page can be rendered with no other page present."""
        project = self.project
        first = [path for path in _BEFORE_THE_WEEKS if path in project.published]
        look_up = [path for path in LOOK_UP_PAGES if path in project.published]
        placed = {*first, *project.lessons, *look_up, "404.qmd"}
        placed |= {
            path for path in project.companions if project.lesson_of(path)
        }  # it links to them
        own = set(project.published) - placed
        weeks = [path for path in project.term.pages if path in {*project.lessons, *own}]
        others = sorted(own - set(weeks), key=lambda p: (p == "about.qmd", p))

        def entry(path: str) -> dict[str, str]:
            title = "Home" if path == "index.qmd" else self.meta(path, "title")
            # Quarto takes this text as HTML first, and as Markdown only if that changes nothing.
            title = html.escape(re.sub(r"\\([&<>])", r"\1", title), quote=False)
            return {"text": title, "href": output(path)}

        further = [path for path in project.lessons if path not in project.term.order]
        further.sort(key=self._readable_after)
        sections = {
            "Weeks": weeks,
            "Further reading" if project.term.is_set else "Further topics": further,
            "Look up": look_up,
            "More": others,
        }
        return [
            *map(entry, first),
            *([{"text": "Practice", "href": project.practice[MIXED]}] if project.practice else []),
            *({"section": s, "contents": list(map(entry, p))} for s, p in sections.items() if p),
        ]

    @cached_property
    def navigation(self) -> Navigation:
        return Navigation(self.project, self.sidebar())

    def _shared(self, format: str) -> Shared:
        navigation = self.navigation if format == "html" else None
        sidebar = navigation.sidebar if navigation and not navigation.is_ours else ()
        ours = machinery(self.project, sidebar, in_place=False)
        ours |= {SAMPLE: navigation.sample.encode()} if navigation else {}
        return Shared(self.project, format, ours)
