"""What a formula's own page says, for programs/formula.lua to set out."""

import re
from collections.abc import Iterator
from functools import cached_property
from urllib.parse import quote

from coursetools.addresses import formula_at, formula_pages
from coursetools.catalog import FORMULA
from coursetools.formulas.calls import imported
from coursetools.formulas.uses import Use, uses
from coursetools.formulas.verify import POINTS
from coursetools.paths import BIBLIOGRAPHY, REFERENCE_PAGE, output
from coursetools.problems.model import Problem
from coursetools.reading.marks import printed_text
from coursetools.reading.page import resolve
from coursetools.render.sitedata import Record, SiteData
from coursetools.source import Source

_LINK = re.compile(r"\]\(([^\s)]+)")
_TEXT = ("holds", "avoid", "derivation", "example")


class Contents:
    def __init__(self, data: SiteData, problems: list[Problem]) -> None:
        self.data, self.project, self.problems = data, data.project, problems
        self.formulas = {record["id"]: record for record in data.formulas}
        self.terms = {record["id"]: record for record in data.entries["terms"]}
        self.uses = uses(self.project)
        self.links = {
            name: _LINK.findall(" ".join(record.get(field, "") for field in _TEXT))
            for name, record in self.formulas.items()
        }

    def of(self, name: str) -> Record:
        entry, record = self.data.catalog.entries[FORMULA][name], self.formulas[name]
        found = {key: value for key, value in record.items() if key != "used_in"}
        if entry.successor:
            found["successor"] = self._named(entry.successor)
        else:
            shown = ("id", "name", "tex", "say", "meaning")
            terms = [self.terms[term] for term in record.get("symbols", [])]
            found |= {
                "symbols": [{key: t[key] for key in shown if key in t} for t in terms],
                "library": _library(record),
                "places": self._places(name),
                "related": list(map(self._named, self._related(name))),
                "checks": list(_checks(record)),
                "verify": entry.node.get("verify").text.rstrip(),
            }
        text, project = repr(found), self.project
        cites = "@" in text and BIBLIOGRAPHY in project.files
        return found | {
            "bibliography": project.source(BIBLIOGRAPHY).text if cites else "",
            "formula_pages": self.data.pages_named_in(text),
        }

    def _named(self, name: str) -> Record:
        return {"text": self.formulas[name]["name"], "to": f"/{formula_pages(self.project)[name]}"}

    @cached_property
    def _named_by(self) -> dict[str, list[str]]:
        return {
            name: record.get("related", [])
            + [formula_at(self.project, REFERENCE_PAGE, link) for link in self.links[name]]
            for name, record in self.formulas.items()
        }

    def _related(self, name: str) -> list[str]:
        """Those that it lists or links to, and then those that list it or link to it."""
        back = [other for other, named in self._named_by.items() if name in named]
        return [
            other
            for other in dict.fromkeys([*self._named_by[name], *back])
            if other not in ("", name) and "retired" not in self.formulas[other]
        ]

    def _places(self, name: str) -> list[Record]:
        """Rows of links. Only a problem's title is not Markdown."""
        project, used = self.project, self.uses[name]
        lesson = self.data.taught_in().get(self.formulas[name]["week"].lstrip("0"), "")
        pointed = [link.partition("#") for link in self.links[name]]
        sections = [at for to, _, at in pointed if resolve(REFERENCE_PAGE, to) == lesson]
        first = {use.page: use for use in reversed(used)}
        pages = list(dict.fromkeys(use.page for use in used))
        taught = Use(lesson, sections[-1]) if sections else first.get(lesson, Use(lesson))
        others = [first[page] for page in pages if page in project.lessons and page != lesson]
        checks = [
            use for use in dict.fromkeys(used) if use.self_check and use.page in project.lessons
        ]
        is_out = lesson in project.published
        rows = {
            "Taught in": [self._link(taught) if is_out else {"text": self._words(name, lesson)}],
            "Also used in": list(map(self._link, others)),
            "Self-checks": [self._link(use, self._title(use)) for use in checks],
            "Labs": [self._link(first[page]) for page in pages if page in project.labs],
            "Slides": [
                self._link(Use(p), self._lessons_title(p)) for p in pages if p in project.kits
            ],
            "Practice": list(self._practice(name, lesson, sections)),
        }
        return [{"label": label, "links": links} for label, links in rows.items() if links]

    def _words(self, name: str, words: str) -> str:
        week = self.formulas[name]["week"]
        return words or (f"Week {int(week)}" if week.isdecimal() else "A further topic")

    def _title(self, use: Use) -> str:
        typed = Source(use.page, use.self_check).span()
        return self.data.fitting.text(printed_text(typed), use.page)

    def _lessons_title(self, path: str) -> str:
        return self.data.meta(self.project.lesson_of(path) or path, "title")

    def _link(self, use: Use, text: str = "") -> Record:
        to = f"/{quote(output(use.page))}" + f"#{use.anchor}" * bool(use.anchor)
        return {"markdown": text or self.data.meta(use.page, "title"), "to": to}

    def _practice(self, name: str, lesson: str, sections: list[str]) -> Iterator[Record]:
        """A problem that names no formulas counts for those that its section teaches."""
        for problem in self.problems:
            beside = problem.lesson == lesson and problem.section in sections
            address = self.project.practice.get(problem.lesson)
            if address and (name in problem.formulas if problem.formulas else beside):
                to = f"/{quote(address)}?problem={quote(problem.name.partition('/')[2])}"
                yield {"text": problem.title, "to": to}


def _library(record: Record) -> str:
    code = record.get("scipy", "")
    return code and ("SciPy" if "scipy" in imported(code) else "NumPy")


def _checks(record: Record) -> Iterator[str]:
    """In Markdown. A build stops if any of them fails."""
    if "unverified" in record:
        yield f"**The formula itself is not verified by code.** {record['unverified']}"
    else:
        yield (
            f"The formula, exactly as displayed, was evaluated at {POINTS} or more test points, "
            "and agrees there with `coursestats` to eight digits."
        )
    also = f" The call in {_library(record)} gives the same to six digits." * ("scipy" in record)
    yield f"The example was recomputed, and the call in Python gives what it shows.{also}"
    yield "No code checks the conditions, which are in words."
