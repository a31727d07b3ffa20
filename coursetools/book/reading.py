"""Take apart the PDFs that Typst sets for the book."""

import io
import json
import re
import zlib
from functools import cache
from typing import Any

from pypdf import PdfReader
from pypdf.generic import IndirectObject, NameObject, NumberObject, PdfObject, StreamObject

from coursetools.book.parts import LINK, Hole, Part, Piece, Spot

# The one letter that stands in a gap. Its colour is 1, 2 and the gap's index, in 255ths.
_GAP = re.compile(rb"0\.003921\d* 0\.007843\d* (\S+) (\S+) k\s+BT\s.*?\sET\s", re.S)
_ABOVE = 10  # points; where Typst's own links land
_STAMP = {"/Subtype": b"/Form", "/BBox": b"[0 0 600 40]", "/Matrix": b"[1 0 0 1 0 -20]"}


class _Taker:
    """Copies what the given objects lead to, each once."""

    def __init__(self, pdf: bytes) -> None:
        self.reader, self.part = PdfReader(io.BytesIO(pdf), strict=True), Part()
        self.shared: dict[int, Hole] = {}  # what the book has only one of, by its number here
        self.changed: dict[int, dict[str, Any]] = {}  # None takes an entry out
        self._objects: list[Any] = []
        self._places: dict[int, int] = {}

    def add(self, value: Any) -> int:
        """Its place among the pieces. A new stream is a pair of its entries and its content."""
        if isinstance(value, IndirectObject):
            if value.idnum in self._places:
                return self._places[value.idnum]
            self._places[value.idnum] = len(self._objects)
        self._objects.append(value)
        return len(self._objects) - 1

    def new(self, value: Any) -> Hole:
        return Hole("piece", self.add(value))

    def change(self, reference: Any, entries: dict[str, Any]) -> None:
        self.changed.setdefault(reference.idnum, {}).update(entries)

    def finished(self) -> Part:
        self.part.pack([self._piece(value) for value in self._objects])  # which grows as it is read
        return self.part

    def _piece(self, value: Any) -> Piece:
        stream = None
        if isinstance(value, IndirectObject):
            changes, value = self.changed.get(value.idnum), value.get_object()
            stream = StreamObject.get_data(value) if isinstance(value, StreamObject) else None
            value = dict(value.items()) | changes if changes else value
        elif isinstance(value, tuple):
            value, stream = value[0] | {"/Filter": b"/FlateDecode"}, zlib.compress(value[1], 3)
        if stream is not None:
            value = dict(value.items()) | {"/Length": b"%d" % len(stream)}
        holes: list[int | Hole] = []
        return Piece(self._text(value, holes), tuple(holes), stream)

    def _text(self, value: Any, holes: list[int | Hole]) -> bytes:
        if type(value) in (NameObject, NumberObject):  # most are, and the same few recur
            return _written_once(value)
        if isinstance(value, Hole):
            holes.append(value.value if value.kind == "piece" else value)
            return b"%s"
        if type(value) is IndirectObject:
            holes.append(self.shared.get(value.idnum) or self.add(value))
            return b"%s"
        if isinstance(value, dict):
            entries = ((k, _own(k, v)) for k, v in value.items() if v is not None)
            return b"<<%s>>" % b"".join(
                k.encode() + b" " + self._text(v, holes) for k, v in entries
            )
        if isinstance(value, list):
            return b"[%s]" % b" ".join(self._text(item, holes) for item in value)
        return value if type(value) is bytes else _written(value)


def _written(value: PdfObject) -> bytes:
    value.write_to_stream(written := io.BytesIO())
    return written.getvalue().replace(b"%", b"%%")


_written_once = cache(_written)


def _own(key: str, value: Any) -> Any:
    """Keys of the parent tree, and the ids of tags, must differ from those of other parts."""
    if key in ("/StructParent", "/StructParents"):
        return Hole("key", int(value))
    if key == "/ID":
        return Hole("id", bytes(value.original_bytes))
    return [_own("/ID", name) for name in value] if key == "/Headers" else value


def _pairs(items: list[Any]) -> list[tuple[Any, Any]]:
    return list(zip(items[::2], items[1::2], strict=True))


def document(pdf: bytes) -> Part:
    """A chapter, or the cover and contents."""
    taker = _Taker(pdf)
    part, reader = taker.part, taker.reader
    root: Any = reader.root_object
    notes = json.loads(reader.attachments.get("notes.json", [b"{}"])[0])

    def spot(page: int, x: float, y: float) -> Spot:
        return Spot(page, x, float(reader.pages[page - 1].mediabox.height) - y + _ABOVE)

    part.anchors = {name: spot(*at) for name, at in notes.get("anchors", {}).items()}
    for index, heading in enumerate(notes.get("headings", [])):
        part.anchors[name := f"heading {index}"] = spot(*heading.pop("spot"))
        part.headings.append(heading | {"name": name})
    part.names = notes.get("names", [])
    named = _pairs(root.get("/Names", {}).get("/Dests", {}).get("/Names", []))
    destinations = {name.original_bytes: to for name, to in named}
    for number, page in enumerate(reader.pages, 1):
        part.pages.append(taker.add(page.indirect_reference))
        _open_gaps(taker, page, number, notes.get("gaps", []))
        for link in page.get("/Annots", []):
            _open_link(taker, link, destinations)
    taker.change(root.raw_get("/Pages"), {"/Parent": Hole("pages")})
    part.roots["pages"] = taker.add(root.raw_get("/Pages"))
    _take_bookmarks(taker, root)
    _take_tags(taker, root["/StructTreeRoot"])
    part.metadata = root["/Metadata"].get_data()
    trees = ("/Pages", "/Outlines", "/StructTreeRoot", "/Names", "/Metadata")
    part.roots["catalog"] = taker.add(
        dict(root.items()) | {key: Hole(key[1:].lower()) for key in trees}
    )
    part.roots["info"] = taker.add(reader.trailer.raw_get("/Info"))
    return taker.finished()


def _open_gaps(taker: _Taker, page: Any, number: int, gaps: list[Any]) -> None:
    """A form is drawn in the letter's place, so its words have the letter's tag and order."""
    forms: dict[str, Hole] = {}

    def form(letter: re.Match[bytes]) -> bytes:
        high, low = (round(float(share) * 255) for share in letter.groups())
        forms[name := f"/gap{len(forms)}"] = Hole("stamp", len(taker.part.gaps))
        taker.part.gaps.append((number, gaps[256 * high + low]))
        return b"0 g 1 0 0 -1 0 0 cm %s Do\n" % name.encode()  # letters are drawn upside down

    content = _GAP.sub(form, page["/Contents"].get_data())
    resources = dict(page["/Resources"].items())
    resources["/XObject"] = dict(resources.get("/XObject", {}).items()) | forms
    changes = {"/Contents": taker.new(({}, content)), "/Resources": resources}
    taker.change(page.indirect_reference, changes)


def _open_link(taker: _Taker, reference: IndirectObject, named: dict[bytes, Any]) -> None:
    link: Any = reference.get_object()
    address = link["/A"]["/URI"].original_bytes if "/A" in link else b""
    if address.startswith(LINK.encode()):
        to = tuple(json.loads(address[len(LINK) :]))
        taker.change(
            reference, {"/A": None, "/Dest": Hole("to", to), "/Contents": Hole("said", to)}
        )
    elif isinstance(link.get("/Dest"), (str, bytes)):  # another chapter may use the same name
        taker.change(reference, {"/Dest": named[link["/Dest"].original_bytes]})


def _take_bookmarks(taker: _Taker, root: Any) -> None:
    outline, part = root["/Outlines"], taker.part
    taker.shared[root.raw_get("/Outlines").idnum] = Hole("outlines")
    first, last = outline.raw_get("/First"), outline.raw_get("/Last")
    taker.change(first, {"/Prev": Hole("bookmark before")})
    taker.change(last, {"/Next": Hole("bookmark after")})
    part.roots |= {"first bookmark": taker.add(first), "last bookmark": taker.add(last)}
    part.bookmarks = int(outline["/Count"])


def _take_tags(taker: _Taker, tree: Any) -> None:
    """Its parent tree and its tree of ids each become a leaf of the book's."""
    part, [top] = taker.part, tree["/K"]
    taker.shared[top.idnum] = Hole("document")
    part.tags = [taker.add(tag) for tag in top["/K"]]
    part.roles = {str(name): str(role) for name, role in tree["/RoleMap"].items()}
    part.keys = int(tree["/ParentTreeNextKey"])
    leaves = {
        "parents": ("/Nums", "/StructParent", tree["/ParentTree"]),
        "ids": ("/Names", "/ID", tree.get("/IDTree", {})),
    }
    for name, (entry, kind, leaf) in leaves.items():
        if pairs := [(_own(kind, key), tag) for key, tag in _pairs(leaf.get(entry, []))]:
            limits, items = [pairs[0][0], pairs[-1][0]], [item for pair in pairs for item in pair]
            part.roots[name] = taker.add({"/Limits": limits, entry: items})


def stamps(pdf: bytes) -> Part:
    """Each page of templates/stamps.typ as a form, with its origin on the baseline."""
    taker = _Taker(pdf)
    for page in taker.reader.pages:
        content: Any = page["/Contents"]
        form = _STAMP | {"/Resources": page["/Resources"]}
        taker.part.pages.append(taker.add((form, content.get_data())))
    return taker.finished()
