"""The glossary and the formula reference: each entry is defined once, in YAML."""

import difflib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from coursetools.entries import Formula, Named, Pair, Retired, RetiredFormula, Term
from coursetools.models import read_model
from coursetools.paths import GLOSSARY_PAGE, REFERENCE_PAGE
from coursetools.project import Project
from coursetools.reading import items as it
from coursetools.reading.cursor import Cursor
from coursetools.reading.yamlfile import Node
from coursetools.source import Fault, Faults, Source, Span


@dataclass(frozen=True)
class Kind:
    folder: str
    listing: str  # the shortcode that lists every entry
    shortcode: str  # the shortcode that draws named entries into a page
    page: str
    model: type[Named]
    retired: type[Retired] = Retired


TERM = Kind("glossary", "glossary", "terms", GLOSSARY_PAGE, Term)
PAIR = Kind("glossary/pairs", "confusions", "pairs", GLOSSARY_PAGE, Pair)
FORMULA = Kind("reference", "reference", "formulas", REFERENCE_PAGE, Formula, RetiredFormula)
KINDS = (TERM, PAIR, FORMULA)
SHEET = "sheet"  # the shortcode that lists every formula in brief
SYMBOLS = "symbols"  # and the one that draws the table of symbols
_TERM_LISTS = ("symbols", "terms")
MARKDOWN_FIELDS = (
    *("meaning", "elsewhere", "first", "second"),
    *("holds", "avoid", "derivation", "example", "unverified"),
)


@dataclass(frozen=True)
class Entry:
    kind: Kind
    topic: str
    value: Named
    node: Node  # where each of its fields is written

    @property
    def id(self) -> str:
        return self.value.id

    @property
    def tex(self) -> str:
        return self.value.tex if isinstance(self.value, Term | Formula | RetiredFormula) else ""

    @property
    def successor(self) -> str:
        """The id that replaces this one, if it is retired."""
        return self.value.retired if isinstance(self.value, Retired) else ""

    def span(self, field: str) -> Span:
        return value_span(self.node.get(field))

    def items(self, fields: Iterable[str] = MARKDOWN_FIELDS) -> Iterator[it.Item]:
        """The entry as a small page: its setup, then its text."""
        yield it.Open(self.node.place, (it.SECTION,))
        yield it.Chunk(
            self.span("setup"), Node(self.node.place), hidden=True, shows=it.Shows.NOTHING
        )
        yield it.Prose(self.span("name"), markdown=False)
        yield from (it.Fragment(self.node.get(field)) for field in fields)
        yield from (it.Fragment(erratum.get("note")) for erratum in self.node.get("errata").items)
        yield it.Close()

    def displayed(self) -> Iterator[it.Maths]:
        """The symbol or formula itself, which is verified apart from the text around it."""
        for node in self.node.get("tex"), *(e.get("was") for e in self.node.get("errata").items):
            if node.text:
                yield it.Maths(value_span(node), display=self.kind == FORMULA)


def value_span(node: Node) -> Span:
    return _placed(node.text, node.place.source, node.place.offsets[0])


@lru_cache(maxsize=16_384)  # the check and the outputs each ask for every field
def _placed(text: str, source: Source, start: int) -> Span:
    cursor = Cursor(source, start)
    cursor.skip(r"[|>][+-]?[ \t]*\n")
    return cursor.take(text.rstrip())


def _is_taught(week: str, project: Project) -> bool:
    if week.isdecimal():
        return int(week) <= project.weeks
    return f"topics/{week}.qmd" in project.listed_pages


class Catalog:
    def __init__(self, project: Project) -> None:
        self.entries: dict[Kind, dict[str, Entry]] = {kind: {} for kind in KINDS}
        faults: list[Fault] = []
        for kind in KINDS:
            for path in project.entry_files:
                if re.fullmatch(rf"{kind.folder}/[^_/][^/]*\.ya?ml", path):
                    faults += self._load(kind, project.yaml(path), project)
        if faults:
            raise Faults(faults)

    def __iter__(self) -> Iterator[Entry]:
        return (entry for kind in KINDS for entry in self.entries[kind].values())

    def drawn(self, items: Iterable[it.Item]) -> Iterator[Entry]:
        """The entries that a page shows."""
        for code in (item for item in items if isinstance(item, it.Shortcode)):
            for kind, entries in self.entries.items():
                if code.name == kind.listing or (code.name, kind) in (
                    (SHEET, FORMULA),
                    (SYMBOLS, TERM),
                ):
                    yield from entries.values()
                elif code.name == kind.shortcode:
                    yield from (entries[name] for name in code.arguments if name in entries)

    def reference_faults(self, entry: Entry) -> Iterator[Fault]:
        """Each id that an entry names must exist and be in use."""
        named = [(TERM, node) for field in _TERM_LISTS for node in entry.node.get(field).items]
        named += [(FORMULA, node) for node in entry.node.get("related").items]
        for kind, node in [*named, (entry.kind, entry.node.get("retired"))]:
            if node.text:
                yield from self.unknown(kind, [node.text], node.place)

    def unknown(self, kind: Kind, ids: Iterable[str], place: Span) -> Iterator[Fault]:
        for name in ids:
            if name in self.entries[kind]:
                if successor := self.entries[kind][name].successor:
                    yield place.fault(f"`{name}` is retired; use `{successor}`")
            else:
                near = difflib.get_close_matches(name, self.entries[kind], n=1)
                remedy = f"did you mean `{near[0]}`?" if near else f"add it in {kind.folder}/"
                yield place.fault(f"the {kind.folder} has no entry `{name}`; {remedy}")

    def _load(self, kind: Kind, file: Node, project: Project) -> Iterator[Fault]:
        topic, entries = file.get("topic").text, file.get("entries").items
        if not topic or not entries or len(file.fields) != 2:
            yield file.place.fault("this file needs just a `topic` and a list of `entries`")
        for node in entries:
            try:
                value = read_model(kind.retired if node.get("retired").text else kind.model, node)
            except Faults as error:
                yield from error.faults
                continue
            if isinstance(value, Term | Formula) and not _is_taught(value.week, project):
                yield node.get("week").place.fault(
                    f"`week` must be from 1 to {project.weeks}, or the name of a lesson in topics/"
                )
            entry = Entry(kind, topic, value, node)
            beside = (found for k, found in self.entries.items() if k.page == kind.page)
            first = next((found[entry.id] for found in beside if entry.id in found), entry)
            self.entries[kind].setdefault(entry.id, entry)
            if first is not entry:
                where = first.node.place.fault("")
                yield node.get("id").place.fault(
                    f"the id `{entry.id}` is already used at {where.path}:{where.line}; rename one"
                )
