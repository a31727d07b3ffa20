"""Each part of a name in CITATION.cff reaches each kind of citation."""

import json

import pytest
from small import SmallCourse

from coursetools import toolchain
from coursetools.catalog import FORMULA, Catalog
from coursetools.formulas.citations import Edition
from coursetools.project import Project

# The author; as APA lists them; as an author-year style cites them; a part that must be listed.
NAMES = [
    (
        "given-names: Aad W., name-particle: van der, family-names: Vaart",
        "van der Vaart, A. W.",
        "van der Vaart",
        "Aad W.",
    ),
    ("given-names: Sammy, family-names: Davis, name-suffix: Jr.", "Davis, S., Jr.", "Davis", "Jr."),
    (
        'given-names: Jean, name-particle: "d’", family-names: Alembert, name-suffix: III',
        "d’Alembert, J., III.",
        "d’Alembert",
        "III",
    ),
    ("name-particle: von, family-names: Mises", "von Mises.", "von Mises", "von Mises"),
    ("given-names: Sukarno", "Sukarno.", "Sukarno", "Sukarno"),
    ("alias: Student", "Student.", "Student", "Student"),
    ("name: Smith and Sons", "Smith and Sons.", "Smith and Sons", "Smith and Sons"),
    ("given-names: E\u0301mile, family-names: Borel", "Borel, É.", "Borel", "Émile"),
    ('given-names: "Ann, B.", family-names: Lee', "Lee, A., B.", "Lee", "Ann, B."),
]


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return SmallCourse(tmp_path_factory.mktemp("authors"))


@pytest.mark.parametrize(("author", "apa", "in_text", "kept"), NAMES)
def test_a_name_is_cited_whole(small, author, apa, in_text, kept):
    small.write("CITATION.cff", f"version: 1\ndate-released: 2027-01-01\nauthors: [{{{author}}}]")
    project = Project(small.root)
    edition, [entry] = Edition(project), Catalog(project).entries[FORMULA].values()
    assert edition.apa(entry).startswith(f"{apa} (2027).")
    small.write("refs.bib", edition.bibtex(entry))
    small.write("refs.json", json.dumps([edition.csl(entry)]))
    for file in ("refs.bib", "refs.json"):
        flags = ["--citeproc", "--bibliography", small.root / file, "--to=plain", "--wrap=none"]
        cited, listed = toolchain.call("pandoc", flags, f"[@{entry.id}]").stdout.split("\n\n")
        assert cited == f"({in_text} 2027)"
        assert kept in listed
