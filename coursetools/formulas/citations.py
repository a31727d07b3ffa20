"""Citations of single formulas, and the files that publish them all."""

import json
import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from coursetools.catalog import FORMULA, Catalog, Entry
from coursetools.project import Project
from coursetools.reading.yamlfile import Node
from coursetools.source import Fault, Faults, one_line

CITATION = "CITATION.cff"
CITATION_FILES = (
    "reference/formulas.json",
    "reference/formulas.bib",
    "reference/formulas.csl.json",
)

_BIBTEX = {character: "\\" + character for character in "&%$#_"} | {
    "\\": r"\textbackslash{}",
    "{": r"\{",
    "}": r"\}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    '"': '{"}',
    "–": "--",
}


def _escaped(text: str) -> str:
    return "".join(_BIBTEX.get(character, character) for character in one_line(text))


@dataclass(frozen=True)
class Author:
    family: str  # or the whole name of a group, or of a person who has only one
    given: str = ""
    particle: str = ""  # van der
    suffix: str = ""  # Jr.

    @property
    def surname(self) -> str:
        space = "" if self.particle.endswith(("'", "’", "-")) else " "  # d'Alembert, al-Kindi
        return f"{self.particle}{space}{self.family}".strip()

    @property
    def bibtex(self) -> str:
        """The particle is inside the braces, or author-year styles would cite the bare name."""
        given = re.sub(r"(?i),|\band\b", r"{\g<0>}", _escaped(self.given))  # both split names
        braced = [f"{{{_escaped(part)}}}" for part in (self.surname, self.suffix) if part]
        return ", ".join(filter(None, [*braced, given]))

    @property
    def apa(self) -> str:
        initials = re.sub(r"(\w)[\w'’]*\.?", r"\1.", self.given)
        return ", ".join(filter(None, [self.surname, initials, self.suffix]))

    @property
    def csl(self) -> dict[str, str]:
        parts = {
            "family": self.family,
            "given": self.given,
            "non-dropping-particle": self.particle,
            "suffix": self.suffix,
        }
        return {k: v for k, v in parts.items() if v} if self.given else {"literal": self.family}


def _author(node: Node) -> Author:
    family, given, particle, suffix, group, alias = (
        unicodedata.normalize("NFC", one_line(node.get(key).text))
        for key in ("family-names", "given-names", "name-particle", "name-suffix", "name", "alias")
    )
    person = Author(family or group or given or alias, given, particle, suffix)
    if not person.family:
        raise Faults([node.place.fault("give this author a `name`, or `family-names`")])
    return person if family and given else Author(f"{person.surname} {suffix}".strip())


class Edition:
    """The course as it is cited: its title and address, with the rest from CITATION.cff."""

    def __init__(self, project: Project) -> None:
        if CITATION not in project.files:
            raise Faults([Fault(CITATION, 1, "this file is missing; citations need it")])
        file = project.yaml(CITATION)
        self.title, self.site_url = project.title, project.site_url
        self.version, self.date = file.get("version").text, file.get("date-released").text
        self.authors = [_author(node) for node in file.get("authors").items]
        needs = {
            "version": (re.fullmatch(r"\d+(\.\d+)*", self.version), "digits and dots, like 1.2"),
            "date-released": (re.fullmatch(r"\d{4}-\d\d-\d\d", self.date), "a date, YYYY-MM-DD"),
            "authors": (self.authors, "a list of authors"),
        }
        if faults := [
            file.get(key).place.fault(f"set `{key}` to {what}")
            for key, (found, what) in needs.items()
            if not found
        ]:
            raise Faults(faults)

    def link(self, entry: Entry) -> str:
        """Relative to the site's root, unless its address is known."""
        return f"{self.site_url}/reference/index.html#{entry.id}".lstrip("/")

    def _note(self, entry: Entry) -> str:
        retired = f", retired in favour of {entry.successor}" if entry.successor else ""
        return f"formula {entry.id}{retired}, version {self.version}"

    def bibtex(self, entry: Entry) -> str:
        fields = {
            "author": " and ".join(author.bibtex for author in self.authors),
            # In the title, because many styles print nothing else of a @misc.
            "title": "{" + _escaped(f"{_name(entry)} ({self.title}, {self._note(entry)})") + "}",
            "year": self.date[:4],
        } | ({"url": self.link(entry)} if self.site_url else {})
        body = ",\n".join(f"  {key} = {{{value}}}" for key, value in fields.items())
        return f"@misc{{{entry.id},\n{body}\n}}"

    def apa(self, entry: Entry) -> str:
        *others, last = [author.apa for author in self.authors]
        names = ", ".join([*others, f"& {last}"]) if others else last
        text = (
            f"{names.rstrip('.')}. ({self.date[:4]}). {_name(entry)} [Formula {entry.id}]. "
            f"In {self.title} (Version {self.version})."
        )
        return f"{text} {self.link(entry)}" if self.site_url else text

    def csl(self, entry: Entry) -> dict[str, Any]:
        return {
            "id": entry.id,
            "type": "entry-encyclopedia",
            "title": f"{_name(entry)} ({self._note(entry)})",
            "container-title": self.title,
            "author": [author.csl for author in self.authors],
            "issued": {"date-parts": [[int(part) for part in self.date.split("-")]]},
        } | ({"URL": self.link(entry)} if self.site_url else {})


def _name(entry: Entry) -> str:
    return one_line(entry.node.get("name").text)


def citation_files(project: Project, records: list[dict[str, Any]]) -> dict[str, bytes]:
    """`records` describe the formulas as the reference page shows them."""
    edition, entries = Edition(project), Catalog(project).entries[FORMULA].values()
    listed = [
        {key: value for key, value in record.items() if key != "cite"}
        | {"url": record["cite"]["link"], "version": edition.version}
        for record in records
    ]
    texts = [
        json.dumps(listed, indent=1, ensure_ascii=False),
        "\n\n".join(map(edition.bibtex, entries)),
        json.dumps([edition.csl(entry) for entry in entries], indent=1, ensure_ascii=False),
    ]
    return {path: f"{text}\n".encode() for path, text in zip(CITATION_FILES, texts, strict=True)}
