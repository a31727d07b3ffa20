"""What the symbols of a lesson's displayed equations stand for."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from coursetools.catalog import FORMULA, TERM, Catalog
from coursetools.entries import Formula, Term
from coursetools.lint.order import needs
from coursetools.notation.meanings import Meanings, is_labelled
from coursetools.notation.signs import Sign, line, signs
from coursetools.paths import GLOSSARY_PAGE, is_lesson, lesson_name, output, week_number
from coursetools.project import Project
from coursetools.reading import items as it
from coursetools.reading.marks import printed_text
from coursetools.reading.page import Page, resolve
from coursetools.source import Fault, one_line

SETTING, NONE = "notation", "none"
_ID = re.compile(r"[a-z0-9-]+")
Row = dict[str, str]  # a term's `id`, or the lesson's own `words`; and `tex`, if not the term's


def notation_faults(page: Page, catalog: Catalog) -> Iterator[Fault]:
    for tex, node in page.meta.get(SETTING).fields.items() if is_lesson(page.path) else ():
        if not signs(tex):
            yield (node.key or node.place).fault(rf"`{tex}` has no symbol; write TeX, like \hat\pi")
        elif not node.text or (re.search(r"[\d$\\]", node.text) and not _ID.fullmatch(node.text)):
            yield node.place.fault(
                f"give `{tex}` a glossary id, `{NONE}`, or plain words with no digits or maths"
            )
        elif node.text != NONE and _ID.fullmatch(node.text):
            yield from catalog.unknown(TERM, [node.text], node.place)


class Notation:
    def __init__(self, project: Project, catalog: Catalog) -> None:
        self.project, self.catalog = project, catalog
        self.terms = {e.id: e.value for e in catalog if isinstance(e.value, Term)}
        self.formulas = {e.id: e.value for e in catalog if isinstance(e.value, Formula)}
        self.meanings = Meanings({name: term.tex for name, term in self.terms.items()})
        self._in_view = cache(self._named_by)

    def _named_by(self, path: str) -> set[str]:
        """The terms that a lesson teaches, lists or links to, and those of its formulas."""
        items = list(self.project.page(path).shown_items())
        week = str(week_number(path) or lesson_name(path))
        found = {name for name, term in self.terms.items() if term.week.lstrip("0") == week}
        for entry in self.catalog.drawn(items):
            found |= {entry.id} if entry.kind == TERM else set()
            found |= {node.text for node in entry.node.get("symbols").items}
        links = [item.span.text.partition("#") for item in items if isinstance(item, it.Link)]
        glossary = (GLOSSARY_PAGE, output(GLOSSARY_PAGE))
        return found | {name for to, _, name in links if resolve(path, to) in glossary}

    def equations(self, path: str) -> dict[str, list[Row]]:
        """By each equation's TeX. One with nothing to explain is left out."""
        page, rested_on = self.project.page(path), [path]
        for lesson in rested_on:  # it grows as it is read
            rested_on += [need for need in needs(self.project, lesson) if need not in rested_on]
        known = set[str]().union(*map(self._in_view, rested_on))
        said = {tex: one_line(node.text) for tex, node in page.meta.get(SETTING).fields.items()}
        found: dict[str, list[Row]] = {}
        for item in page.shown_items():
            if isinstance(item, it.Maths) and item.display:
                tex, restated = printed_text(item.span), self.formulas.get(item.check)
                own = [set(restated.symbols if restated else ()), self._in_view(path)]
                rows = [
                    row for sign in signs(tex) for row in self._rows(sign, tex, said, own, known)
                ]
                found[tex] = [row for index, row in enumerate(rows) if row not in rows[:index]]
        for entry in self.catalog.drawn(page.shown_items()):
            if entry.kind == FORMULA and entry.id in self.formulas:
                listed = self.formulas[entry.id].symbols
                found[printed_text(entry.span("tex"))] = [{"id": name} for name in listed]
        return {tex: rows for tex, rows in found.items() if rows}

    def _rows(
        self, sign: Sign, tex: str, said: dict[str, str], own: list[set[str]], known: set[str]
    ) -> list[Row]:
        if keys := [key for key in said if _is_about(key, sign, tex)]:
            key = max(keys, key=lambda key: len(line(key)))
            term, shown = self.terms.get(said[key]), signs(key)[0]
            if term and self.meanings.of(shown, key, [{term.id}]):
                return [{"id": term.id}]
            row = {"tex": shown.tex} | ({"id": term.id} if term else {"words": said[key]})
            return [] if said[key] == NONE else [row]
        # Any lesson may borrow a bare letter, so what an earlier one meant by it is no guide.
        is_bare = sign.is_letter and not (sign.marks or sign.below or sign.of is not None)
        return [{"id": name} for name in self.meanings.of(sign, tex, own + [known] * (not is_bare))]

    def for_filters(self, path: str, terms: list[dict[str, Any]]) -> dict[str, Any]:
        """See filters/notation.lua."""
        equations = self.equations(path)
        used = {row.get("id") for rows in equations.values() for row in rows}
        fields = ("id", "name", "tex", "say", "meaning")
        return {
            "equations": equations,
            "terms": [{f: t[f] for f in fields if f in t} for t in terms if t["id"] in used],
        }


def _is_about(key: str, sign: Sign, tex: str) -> bool:
    """A key names its first symbol, in the equations that have all of the key."""
    return any(
        (first.base, first.marks) == (sign.base, sign.marks)
        and (first.below == sign.below or is_labelled(first, sign))
        and (line(key) == line(first.tex) or line(key) in line(tex))
        for first in signs(key)[:1]
    )
