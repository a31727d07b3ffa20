"""Two builds of the small course, which every test that only reads a site shares."""

import json

import pytest
from small import FORMULA_NAME, SMALL, SmallCourse

ERRATA = r"""    errata:
      - date: 2027-01-05
        was: L(\pi) = \pi^k
        note: It lacked the *failures*.
      - date: 2027-01-06
        note: It needs independence.
"""


@pytest.fixture(scope="session")
def built(once, shared_folder, plain):
    """With the lessons of more-pages/, an address, and names that are full of markup."""

    def build():
        course = SmallCourse(shared_folder / "with more pages", SMALL.with_name("more-pages"))
        course.edit("_quarto.yml", "# site-url: ", "site-url: https://example.org/stats/ # ")
        course.edit("CITATION.cff", "\nversion: ", "\nversion: 7.1 # ")
        author = "{family-names: Ñu & Co, given-names: Ana-Mae B.}"
        course.edit("CITATION.cff", "authors:", f"authors:\n  - {author}")
        course.edit("reference/formulas.yml", "Binomial kernel", json.dumps(FORMULA_NAME))
        course.write("reference/formulas.yml", course.read("reference/formulas.yml") + ERRATA)
        course.after(plain).build()
        return course

    return once("the build of the small course with more pages", build)


@pytest.fixture(scope="session")
def plain(once, shared_folder):
    """The small course as it is."""

    def build():
        course = SmallCourse(shared_folder / "plain")
        course.build()
        return course

    return once("the build of the small course", build)


@pytest.fixture
def course(course, plain):
    return course.after(plain)
