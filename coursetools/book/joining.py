"""Join the parts into one tagged PDF, filling their holes."""

import itertools
import re
from collections.abc import Iterable, Mapping, Sequence

from coursetools.book.parts import Hole, Part, Spot
from coursetools.book.writing import Writer

_TREES = ("pages", "outlines", "structtreeroot", "document", "names", "metadata")
_OWN_IDS = re.compile(rb"<xmpMM:(InstanceID|DocumentID)>.*?</xmpMM:\1>")


class Pagination:
    """Where each part stands in the book. Parts are named by their sources, in order."""

    def __init__(self, parts: Mapping[str, Part]) -> None:
        self.parts = parts
        *before, self.total = _running(len(part.pages) for part in parts.values())
        self.before = dict(zip(parts, before, strict=True))

    def spot(self, path: str, name: str) -> Spot:
        """A link to something that is not printed leads to the start of its chapter."""
        anchors = self.parts[path].anchors
        return anchors.get(name, anchors[""])

    def page(self, path: str, name: str, further: int = 0) -> int:
        return self.before[path] + self.spot(path, name).page + further

    def words(self, path: str) -> list[str]:
        """For each gap of a part; see `gap` in templates/typst-template.typ."""
        found = []
        for page, gap in self.parts[path].gaps:
            known = {"here": self.before[path] + page, "last": self.total}
            numbers = [known[n] if isinstance(n, str) else self.page(*n) for n in gap["numbers"]]
            found.append(gap["words"].format(*numbers))
        return found


def _running(counts: Iterable[int]) -> list[int]:
    return list(itertools.accumulate(counts, initial=0))


def _reference(number: int) -> bytes:
    return b"%d 0 R" % number


def _string(text: bytes) -> bytes:
    return b"<%s>" % text.hex().encode()


class Joining:
    """The first part gives the book's title and language. Each gap takes the stamp at its index."""

    def __init__(self, book: Pagination, stamps: Part, used: Mapping[str, Sequence[int]]) -> None:
        self._book, self._stamps, self._used, self._writer = book, stamps, used, Writer()
        self._paths, parts = list(book.parts), book.parts.values()
        self._trees = {name: self._writer.reserve() for name in _TREES}
        self._first = {path: self._writer.reserve(book.parts[path].count) for path in self._paths}
        self._first_stamp = self._writer.reserve(stamps.count)
        *keys, self._next_key = _running(part.keys for part in parts)
        self._keys = dict(zip(self._paths, keys, strict=True))

    def pdf(self) -> bytes:
        for index, (path, part) in enumerate(self._book.parts.items()):
            self._write(part, self._first[path], index)
        self._write(self._stamps, self._first_stamp, 0)
        self._write_trees()
        self._write_metadata()
        catalog, info = (self._roots(name)[0] for name in ("catalog", "info"))
        return self._writer.finished(b"/Root %s/Info %s" % (catalog, info))

    def _write(self, part: Part, first: int, index: int) -> None:
        for number, (text, holes, stream) in enumerate(part.pieces(), first):
            filled = (
                _reference(first + hole) if isinstance(hole, int) else self._filled(hole, index)
                for hole in holes
            )
            self._writer.put(number, text % tuple(filled), stream)

    def _filled(self, hole: Hole, index: int) -> bytes:
        path = self._paths[index]
        match hole:
            case "key", key:
                return b"%d" % (self._keys[path] + key)
            case "id", name:  # the tree of ids must stay in order
                return _string(b"%05d-%s" % (index, name))
            case "stamp", gap:
                return _reference(self._first_stamp + self._stamps.pages[self._used[path][gap]])
            case "to", (target, name, _):
                return self._destination(target, name)
            case "said", (target, name, words):
                page = self._book.page(target, name)
                said = f"{words}, page {page}" if words else f"Page {page}"
                return _string(f"\ufeff{said}".encode("utf-16-be"))
            case "bookmark before", _:
                return [b"null", *self._roots("last bookmark")][index]
            case "bookmark after", _:
                return [*self._roots("first bookmark"), b"null"][index + 1]
        return _reference(self._trees[hole.kind])

    def _destination(self, path: str, name: str) -> bytes:
        page, x, y = self._book.spot(path, name)
        piece = self._first[path] + self._book.parts[path].pages[page - 1]
        return b"[%s/XYZ %.2f %.2f 0]" % (_reference(piece), x, y)

    def _roots(self, name: str) -> list[bytes]:
        parts = self._book.parts.items()
        return [
            _reference(self._first[p] + part.roots[name]) for p, part in parts if name in part.roots
        ]

    def _write_trees(self) -> None:
        parts, trees = self._book.parts, {n: _reference(at) for n, at in self._trees.items()}
        pages, parents, ids = (b" ".join(self._roots(n)) for n in ("pages", "parents", "ids"))
        tags = (_reference(self._first[p] + tag) for p, part in parts.items() for tag in part.tags)
        roles = {name: role for part in parts.values() for name, role in part.roles.items()}
        names = {  # where chapters share a name, the first has it
            name.encode(): self._destination(path, name)
            for path in reversed(self._paths)
            for name in parts[path].names
        }
        first, last = self._roots("first bookmark")[0], self._roots("last bookmark")[-1]
        texts = {
            "pages": b"/Type/Pages/Kids[%s]/Count %d" % (pages, self._book.total),
            "outlines": b"/Type/Outlines/First %s/Last %s/Count %d"
            % (first, last, sum(part.bookmarks for part in parts.values())),
            "structtreeroot": b"/Type/StructTreeRoot/K[%s]" % trees["document"]
            + b"/RoleMap<<%s>>" % "".join(itertools.chain(*roles.items())).encode()
            + b"/ParentTree<</Kids[%s]>>/ParentTreeNextKey %d" % (parents, self._next_key)
            + (b"/IDTree<</Kids[%s]>>" % ids if ids else b""),
            "document": b"/Type/StructElem/S/Document/P %s/K[%s]"
            % (trees["structtreeroot"], b" ".join(tags)),
            "names": b"/Dests<</Names[%s]>>"
            % b"".join(_string(n) + names[n] for n in sorted(names)),
        }
        for name, text in texts.items():
            self._writer.put(self._trees[name], b"<<%s>>" % text)

    def _write_metadata(self) -> None:
        """The first part's, less what holds only for that part."""
        xmp = _OWN_IDS.sub(b"", self._book.parts[self._paths[0]].metadata)
        xmp = re.sub(rb"(?<=<xmpTPg:NPages>)\d+", b"%d" % self._book.total, xmp)
        entries = b"<</Type/Metadata/Subtype/XML/Length %d>>" % len(xmp)
        self._writer.put(self._trees["metadata"], entries, xmp)
