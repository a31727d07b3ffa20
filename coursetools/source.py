"""Authors' text with its place in a file, and the faults that point at such places."""

import re
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from coursetools import limits


@dataclass(frozen=True, order=True)
class Rewrite:
    """A number in a file, and what `check --fix` would put in its place."""

    path: str
    line: int
    column: int
    old: str
    new: str

    def overlaps(self, other: "Rewrite") -> bool:
        first, second = sorted((self, other))
        return first.line == second.line and second.column < first.column + len(first.old)


@dataclass(frozen=True)
class Cause:
    """What several faults may share. From `least` of them on, they are listed as one."""

    text: str
    least: int = 2
    by_fix: bool = False  # they are listed as one only while `check --fix` can mend some
    key: str = ""  # tells apart causes with the same text


@dataclass(frozen=True, order=True)
class Fault:
    path: str
    line: int
    message: str
    rewrites: tuple[Rewrite, ...] = field(default=(), compare=False)
    causes: tuple[Cause, ...] = field(default=(), compare=False)  # the nearest first
    unchecked: bool = field(default=False, compare=False)  # and so not shown to be wrong

    def mended_by(self, rewrites: Iterable[Rewrite]) -> "Fault":
        return replace(self, rewrites=tuple(r for r in rewrites if r.old != r.new))

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}"


class CourseError(Exception):
    """A failure that the user can mend. It is shown without a traceback."""


class Faults(CourseError):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))

    def __reduce__(self) -> tuple[type, tuple[list[Fault]]]:  # to come back from a worker
        return Faults, (self.faults,)


@dataclass(frozen=True)
class Source:
    path: str  # relative to the project, with forward slashes
    text: str

    @classmethod
    def read(cls, root: Path, path: str) -> "Source":
        if (root / path).stat().st_size > limits.PAGE_BYTES:
            raise Faults([Fault(path, 1, f"is over {limits.PAGE_BYTES:,} bytes; split it")])
        try:
            return cls(path, (root / path).read_text(encoding="utf-8-sig"))
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise Faults([Fault(path, line, "is not UTF-8 text; save it as UTF-8")]) from None

    def span(self, start: int = 0, end: int | None = None) -> "Span":
        return Span(self, self.text[start:end], range(len(self.text))[start:end] or [start])

    def fault(self, offset: int, message: str) -> Fault:
        return Fault(self.path, self.text.count("\n", 0, offset) + 1, message)


@dataclass(frozen=True)
class Span:
    """Some text, and where each of its characters stands in the source. Empty text has a place."""

    source: Source
    text: str
    offsets: Sequence[int]

    def __post_init__(self) -> None:
        if type(self.offsets) is list:  # such lists would be most of a parsed page's memory
            object.__setattr__(self, "offsets", array("i", self.offsets))

    def __getitem__(self, part: slice) -> "Span":
        return Span(self.source, self.text[part], self.offsets[part] or self.offsets[-1:])

    def group(self, match: re.Match[str], group: int | str = 0) -> "Span":
        return self[match.start(group) : match.end(group)]

    def line(self, number: int) -> "Span":
        """From the start of this text's line `number`, counting from 1."""
        return self[sum(len(line) + 1 for line in self.text.split("\n")[: number - 1]) :]

    def fault(self, message: str) -> Fault:
        return self.source.fault(self.offsets[0], message)

    def rewrite(self, new: str) -> Rewrite:
        start, place = self.offsets[0], self.fault("")
        column = start - self.source.text.rfind("\n", 0, start) - 1
        return Rewrite(place.path, place.line, column, self.text, new)


def one_line(text: str) -> str:
    return " ".join(text.split())
