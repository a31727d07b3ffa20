"""Write a PDF's objects as they come. pypdf's writer and qpdf would hold them all until the end."""

import hashlib
import io
import struct
import zlib

_IN_A_BUNDLE = 200
_ROW = struct.Struct(">BIH")  # of the cross-reference stream


class Writer:
    """Objects that are not streams go in compressed bundles; see ISO 32000-1, 7.5.7 and 7.5.8."""

    def __init__(self) -> None:
        self._file, self._rows = io.BytesIO(), bytearray(_ROW.pack(0, 0, 0xFFFF))
        self._waiting: dict[int, bytes] = {}
        self._file.write(b"%PDF-1.7\n%\x80\x80\x80\x80\n")

    def reserve(self, count: int = 1) -> int:
        """The first of so many new numbers for objects."""
        self._rows += bytes(_ROW.size * count)
        return len(self._rows) // _ROW.size - count

    def put(self, number: int, text: bytes, stream: bytes | None = None) -> None:
        if stream is not None:
            _ROW.pack_into(self._rows, _ROW.size * number, 1, self._file.tell(), 0)
            self._file.write(
                b"%d 0 obj\n%s\nstream\n%s\nendstream\nendobj\n" % (number, text, stream)
            )
            return
        self._waiting[number] = text
        if len(self._waiting) == _IN_A_BUNDLE:
            self._bundle()

    def _bundle(self) -> None:
        bundle, head, offset = self.reserve(), b"", 0
        for index, (number, text) in enumerate(self._waiting.items()):
            _ROW.pack_into(self._rows, _ROW.size * number, 2, bundle, index)
            head += b"%d %d " % (number, offset)
            offset += len(text) + 1
        entries = b"/Type/ObjStm/N %d/First %d" % (len(self._waiting), len(head))
        self._compressed(bundle, entries, head + b"\n".join(self._waiting.values()))
        self._waiting = {}

    def _compressed(self, number: int, entries: bytes, content: bytes) -> None:
        stream = zlib.compress(content)
        self.put(number, b"<<%s/Filter/FlateDecode/Length %d>>" % (entries, len(stream)), stream)

    def finished(self, trailer: bytes) -> bytes:
        if self._waiting:
            self._bundle()
        table, start = self.reserve(), self._file.tell()
        _ROW.pack_into(self._rows, _ROW.size * table, 1, start, 0)
        name = hashlib.sha256(self._file.getbuffer()).hexdigest()[:32].encode()
        entries = b"/Type/XRef/W[1 4 2]/Size %d/ID[<%s><%s>]" % (table + 1, name, name)
        self._compressed(table, entries + trailer, bytes(self._rows))
        self._file.write(b"startxref\n%d\n%%%%EOF\n" % start)
        return self._file.getvalue()
