"""A PDF taken apart, with holes for whatever depends on the rest of the book."""

import pickle
import zlib
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from coursetools.render.document import Json

LINK = "course-book:"  # as in templates/typst-template.typ


class Hole(NamedTuple):
    kind: str  # see Joining._filled
    value: Any = None


class Piece(NamedTuple):
    """One object of a PDF. A hole that is a number refers to that piece of the same part."""

    text: bytes  # with a %s for each hole
    holes: tuple[int | Hole, ...]
    stream: bytes | None = None


class Spot(NamedTuple):
    page: int  # of its part, from 1
    x: float
    y: float  # from the foot


@dataclass
class Part:
    """Its pieces stay packed until they are written, so a long book needs little memory."""

    packed: bytes = field(default=b"", repr=False)
    roots: dict[str, int] = field(default_factory=dict)  # the pieces that the book's trees start on
    pages: list[int] = field(default_factory=list)
    tags: list[int] = field(default_factory=list)  # those at the top
    count: int = 0  # of pieces
    keys: int = 0  # in its parent tree
    bookmarks: int = 0  # that show at first
    roles: dict[str, str] = field(default_factory=dict)
    names: list[str] = field(default_factory=list)  # of headings, for course.pdf#NAME
    anchors: dict[str, Spot] = field(default_factory=dict)
    headings: list[Json] = field(default_factory=list)
    gaps: list[tuple[int, Json]] = field(default_factory=list)  # each with its page
    metadata: bytes = b""

    def pack(self, pieces: list[Piece]) -> None:
        self.count, self.packed = len(pieces), zlib.compress(pickle.dumps(pieces), 1)

    def pieces(self) -> list[Piece]:
        pieces: list[Piece] = pickle.loads(zlib.decompress(self.packed))
        return pieces
