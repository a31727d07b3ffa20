"""The fields of a glossary term, a confused pair and a formula."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from coursetools.models import Date, Model

Id = Annotated[
    str,
    Field(
        pattern=r"^[a-z][a-z0-9]*(-[a-z0-9]+)*$", description="lower-case words joined by hyphens"
    ),
]
Taught = Annotated[
    str,
    Field(
        pattern=r"^(0*[1-9]\d*|[^\W\d][\w-]*)$",
        description="a week's number, or the name of a lesson in topics/",
    ),
]


class Erratum(Model):
    whole = "erratum"
    date: Date
    was: str = ""  # left out if the TeX did not change
    note: str


Errata = Annotated[tuple[Erratum, ...], Field(description="a list, each with `date` and `note`")]


class Named(Model):
    id: Id
    name: str


class Findable(Named):
    also: tuple[str, ...] = Field((), description="a list of other names: [SD, spread]")


class Term(Findable):
    say: str
    meaning: str
    example: str
    elsewhere: str
    week: Taught
    tex: str = ""
    domain: str = Field(
        "",
        pattern=r"^-?\d{1,6}(\.\d+)? to -?\d{1,6}(\.\d+)?$",
        description="the values to try for its symbol: `0.1 to 0.9`, or `5 to 9` for whole numbers",
    )
    setup: str = ""


class Pair(Findable):
    terms: list[str] = Field(min_length=2, max_length=2, description="the pair's two glossary ids")
    first: str
    second: str
    example: str
    setup: str = ""


class Formula(Findable):
    week: Taught
    tex: str
    symbols: list[str] = Field(description="a list of glossary ids: [parameter, kernel]")
    holds: str
    avoid: str
    derivation: str
    example: str
    python: str
    scipy: str = ""
    related: list[str] = Field([], description="a list of formula ids: [z-interval, t-interval]")
    setup: str = ""
    verify: str = ""
    unverified: str = ""
    errata: Errata = ()

    @model_validator(mode="after")
    def _verified_or_not(self) -> Self:
        if bool(self.verify) == bool(self.unverified):
            raise ValueError("give this formula either `verify` code or an `unverified` reason")
        return self


class Retired(Named):
    retired: str  # the id that replaces it
    errata: Errata = ()


class RetiredFormula(Retired):
    tex: str  # so that an old citation still finds what it cited
