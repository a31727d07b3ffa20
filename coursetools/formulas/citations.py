"""Citations of single formulas."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any, Self

from pydantic import Field, model_validator

from coursetools.addresses import formula_pages
from coursetools.catalog import Entry
from coursetools.models import Date, OpenModel, read_model
from coursetools.project import Project
from coursetools.source import Fault, Faults, one_line

CITATION = "CITATION.cff"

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
    def highwire(self) -> str:
        """Zotero splits a name at a comma, or else at its last space; so a group ends in one."""
        parts = self.surname, f"{self.given} {self.suffix}"
        return ", ".join(one_line(re.sub("[,;]", " ", part)) for part in parts).rstrip()

    @property
    def csl(self) -> dict[str, str]:
        parts = {
            "family": self.family,
            "given": self.given,
            "non-dropping-particle": self.particle,
            "suffix": self.suffix,
        }
        return {k: v for k, v in parts.items() if v} if self.given else {"literal": self.family}


class _Credit(OpenModel):
    family_names: str = ""
    given_names: str = ""
    name_particle: str = ""
    name_suffix: str = ""
    name: str = ""
    alias: str = ""

    @model_validator(mode="after")
    def _is_named(self) -> Self:
        if not self.author.family:
            raise ValueError("give this author a `name`, or `family-names`")
        return self

    @property
    def author(self) -> Author:
        family, given, particle, suffix, group, alias = (
            unicodedata.normalize("NFC", one_line(text)) for _, text in self
        )
        person = Author(family or group or given or alias, given, particle, suffix)
        return person if family and given else Author(f"{person.surname} {suffix}".strip())


class _Citation(OpenModel):
    version: str = Field(pattern=r"^\d+(\.\d+)*$", description="digits and dots, like 1.2")
    date_released: Date
    authors: list[_Credit] = Field(description="a list of authors")


class Edition:
    """The course as it is cited: its title and address, with the rest from CITATION.cff."""

    def __init__(self, project: Project) -> None:
        if CITATION not in project.files:
            raise Faults([Fault(CITATION, 1, "this file is missing; citations need it")])
        file = read_model(_Citation, project.yaml(CITATION))
        self.title, self.site_url = project.title, project.site_url
        self._project = project
        self.version, self.date = file.version, file.date_released
        self.authors = [credit.author for credit in file.authors]

    def link(self, entry: Entry) -> str:
        """Relative to the site's root, unless its address is known."""
        return f"{self.site_url}/{formula_pages(self._project)[entry.id]}".lstrip("/")

    def _url(self, entry: Entry) -> str:
        return self.link(entry) if self.site_url else ""

    def texts(self, entry: Entry, url: str = "") -> dict[str, str]:
        """What a reader can copy. `url` stands in for an address that is not known."""
        link = url or self.link(entry)
        return {"link": link, "bibtex": self.bibtex(entry, url), "apa": self.apa(entry, url)}

    def tags(self, entry: Entry) -> list[tuple[str, str]]:
        """For Zotero's Embedded Metadata translator, which makes a book's section of them."""
        authors = [author.highwire for author in self.authors]
        if len(authors) == 1 and all(" " in part for part in authors[0].split(", ")):
            authors[0] += ";" * (", " in authors[0])  # or it takes the two halves for two people
        tags = [
            ("title", self._cited_name(entry)),
            *(("author", author) for author in authors),
            ("book_title", self.title),
            ("publication_date", self.date.replace("-", "/")),
            ("language", self._project.settings.lang),
            ("public_url", self._url(entry)),
        ]
        return [(f"citation_{name}", text) for name, text in tags if text]

    def _cited_name(self, entry: Entry) -> str:
        return f"{one_line(entry.value.name)} ({self._note(entry)})"

    def _note(self, entry: Entry) -> str:
        retired = f", retired in favour of {entry.successor}" if entry.successor else ""
        return f"formula {entry.id}{retired}, version {self.version}"

    def bibtex(self, entry: Entry, url: str = "") -> str:
        url = url or self._url(entry)
        fields = {
            "author": " and ".join(author.bibtex for author in self.authors),
            # In the title, because many styles print nothing else of a @misc.
            "title": "{"
            + _escaped(f"{one_line(entry.value.name)} ({self.title}, {self._note(entry)})")
            + "}",
            "year": self.date[:4],
        } | ({"url": url} if url else {})
        body = ",\n".join(f"  {key} = {{{value}}}" for key, value in fields.items())
        return f"@misc{{{entry.id},\n{body}\n}}"

    def apa(self, entry: Entry, url: str = "") -> str:
        *others, last = [author.apa for author in self.authors]
        names = ", ".join([*others, f"& {last}"]) if others else last
        name = one_line(entry.value.name)
        text = (
            f"{names.rstrip('.')}. ({self.date[:4]}). {name} [Formula {entry.id}]. "
            f"In {self.title} (Version {self.version})."
        )
        return f"{text} {url or self._url(entry)}".rstrip()

    def csl(self, entry: Entry) -> dict[str, Any]:
        return {
            "id": entry.id,
            "type": "entry-encyclopedia",
            "title": self._cited_name(entry),
            "container-title": self.title,
            "author": [author.csl for author in self.authors],
            "issued": {"date-parts": [[int(part) for part in self.date.split("-")]]},
        } | ({"URL": self.link(entry)} if self.site_url else {})
