"""The glossary and the formula reference: each entry is defined once, in YAML."""

import difflib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from coursetools.project import GLOSSARY_PAGE, REFERENCE_PAGE, Project
from coursetools.reading import items as it
from coursetools.reading.cursor import Cursor
from coursetools.reading.yamlfile import Node
from coursetools.source import Fault, Faults, Span

_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")


@dataclass(frozen=True)
class Kind:
    folder: str
    listing: str  # the shortcode that lists every entry
    shortcode: str  # the shortcode that draws named entries into a page
    page: str
    required: tuple[str, ...]
    optional: tuple[str, ...]


TERM = Kind(
    "glossary",
    "glossary",
    "terms",
    GLOSSARY_PAGE,
    required=("id", "name", "say", "meaning", "example", "elsewhere", "week"),
    optional=("tex", "setup"),
)
PAIR = Kind(
    "glossary/pairs",
    "confusions",
    "pairs",
    GLOSSARY_PAGE,
    required=("id", "name", "terms", "first", "second", "example"),
    optional=("setup",),
)
FORMULA = Kind(
    "reference",
    "reference",
    "formulas",
    REFERENCE_PAGE,
    required=(
        *("id", "name", "week", "tex", "symbols"),
        *("holds", "avoid", "derivation", "example", "python"),
    ),
    optional=("setup", "verify", "unverified", "errata"),
)
KINDS = (TERM, PAIR, FORMULA)
SHEET = "sheet"  # the shortcode that lists every formula in brief
RETIRED_FIELDS = ("id", "name", "retired")
ERRATUM_FIELDS = ("date", "was", "note")
_TERM_LISTS = ("symbols", "terms")
_MARKDOWN_FIELDS = (
    *("meaning", "elsewhere", "first", "second"),
    *("holds", "avoid", "derivation", "example", "unverified"),
)


@dataclass(frozen=True)
class Entry:
    kind: Kind
    topic: str
    node: Node

    @property
    def id(self) -> str:
        return self.node.get("id").text

    @property
    def successor(self) -> str:
        """The id that replaces this one, if it is retired."""
        return self.node.get("retired").text

    def span(self, field: str) -> Span:
        return value_span(self.node.get(field))

    def items(self, fields: Iterable[str] = _MARKDOWN_FIELDS) -> Iterator[it.Item]:
        """The entry as a small page: its setup, then its text."""
        yield it.Open(self.node.place, (it.SECTION,))
        yield it.Chunk(self.span("setup"), Node(self.node.place), hidden=True)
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
    cursor = Cursor(node.place.source, node.place.offsets[0])
    cursor.skip(r"[|>][+-]?[ \t]*\n")
    return cursor.take(node.text.rstrip())


class Catalog:
    def __init__(self, project: Project) -> None:
        self.entries: dict[Kind, dict[str, Entry]] = {kind: {} for kind in KINDS}
        faults: list[Fault] = []
        for kind in KINDS:
            for path in project.entry_files:
                if re.fullmatch(rf"{kind.folder}/[^_/][^/]*\.ya?ml", path):
                    faults += self._load(kind, project.yaml(path), project.weeks)
        if faults:
            raise Faults(faults)

    def __iter__(self) -> Iterator[Entry]:
        return (entry for kind in KINDS for entry in self.entries[kind].values())

    def drawn(self, items: Iterable[it.Item]) -> Iterator[Entry]:
        """The entries that a page shows."""
        for code in (item for item in items if isinstance(item, it.Shortcode)):
            for kind, entries in self.entries.items():
                if code.name == kind.listing or (code.name, kind) == (SHEET, FORMULA):
                    yield from entries.values()
                elif code.name == kind.shortcode:
                    yield from (entries[name] for name in code.arguments if name in entries)

    def reference_faults(self, entry: Entry) -> Iterator[Fault]:
        """Each id that an entry names must exist and be in use."""
        named = [(TERM, node) for field in _TERM_LISTS for node in entry.node.get(field).items]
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

    def _load(self, kind: Kind, file: Node, weeks: int) -> Iterator[Fault]:
        topic, entries = file.get("topic").text, file.get("entries").items
        if not topic or not entries or len(file.fields) != 2:
            yield file.place.fault("this file needs just a `topic` and a list of `entries`")
        for node in entries:
            entry = Entry(kind, topic, node)
            yield from _field_faults(entry, weeks)
            beside = (found for k, found in self.entries.items() if k.page == kind.page)
            first = next((found[entry.id] for found in beside if entry.id in found), entry)
            self.entries[kind].setdefault(entry.id, entry)
            if first is not entry and entry.id:
                where = first.node.place.fault("")
                yield node.get("id").place.fault(
                    f"the id `{entry.id}` is already used at {where.path}:{where.line}; rename one"
                )


def _field_faults(entry: Entry, weeks: int) -> Iterator[Fault]:
    node, required = entry.node, entry.kind.required
    allowed = (*required, *entry.kind.optional, "retired")
    if entry.successor:  # it keeps its formula, so that an old citation still finds what it cited
        required = RETIRED_FIELDS + (("tex",) if entry.kind == FORMULA else ())
        allowed = (*required, "errata")
    elif entry.kind == FORMULA and bool(node.get("verify").text) == bool(
        node.get("unverified").text
    ):
        yield node.place.fault("give this formula either `verify` code or an `unverified` reason")
    for name, value in node.fields.items():
        place = value.key or value.place
        if name not in allowed:
            yield place.fault(f"unknown field `{name}`; the fields are {', '.join(allowed)}")
        elif name in _TERM_LISTS:
            if not value.items or not all(item.text for item in value.items):
                yield place.fault(f"`{name}` must be a list of glossary ids: [parameter, kernel]")
            elif name == "terms" and len(value.items) != 2:
                yield place.fault("`terms` must name the two terms of the pair")
        elif name == "errata":
            yield from _errata_faults(value)
        elif value.items or value.fields:
            yield place.fault(f"`{name}` must be text; put it in 'single quotes' or after >-")
    for name in required:
        if not (node.get(name).text.strip() or node.get(name).items):
            yield node.place.fault(f"this entry has no `{name}`; add it")
    if entry.id and not _ID.fullmatch(entry.id):
        yield node.get("id").place.fault("an id is lower-case words joined by hyphens")
    week = node.get("week")
    if week.text and week.text not in map(str, range(1, weeks + 1)):
        yield week.place.fault(f"`week` must be a whole number from 1 to {weeks}")


def _errata_faults(errata: Node) -> Iterator[Fault]:
    for erratum in errata.items or [errata]:
        filled = {name for name, value in erratum.fields.items() if value.text}
        if filled | {"was"} != set(ERRATUM_FIELDS) or not errata.items:
            yield erratum.place.fault(
                "`errata` is a list; give each a `date`, a `note`, and `was` if the TeX changed"
            )
        elif not re.fullmatch(r"\d{4}-\d\d-\d\d", erratum.get("date").text):
            yield erratum.get("date").place.fault("write the date as YYYY-MM-DD")
