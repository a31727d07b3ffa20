"""Merge two edited versions of a text. An upgrade's journal carries this file, so it needs only
the standard library.
"""

import codecs
import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

# The middle line has words too, since Markdown would read a bare ======= as a heading's underline.
MARKER = re.compile(r"^(<{7} |>{7} |={7} above: )", re.MULTILINE)
_NUMBER = r"\d+(?:(?:[.,]|\{,\})\d+)*"
_WORD = re.compile(rf"{_NUMBER}|[^\W\d]+|}}{{[^{{}}]*}}|\s+|.")  # a mark's expression is one word


def text_of(content: bytes | None) -> str | None:
    """Without what an editor adds unasked: a BOM, CRLF or a last newline. None if not UTF-8."""
    try:
        text = None if content is None or b"\0" in content else content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return None
    return text and re.sub(r"\r\n?", "\n", text).removesuffix("\n") + "\n"


def saved_like(model: bytes | None, text: str) -> bytes:
    """The text, with the BOM and the line endings of another file."""
    model = model or b""
    if text_of(model) == text:
        return model
    crlf = 2 * model.count(b"\r\n") > model.count(b"\n")
    bom = codecs.BOM_UTF8 if model.startswith(codecs.BOM_UTF8) else b""
    return bom + text.replace("\n", "\r\n" if crlf else "\n").encode()


def same(first: bytes | None, second: bytes | None) -> bool:
    return first == second or (text_of(first) is not None and text_of(first) == text_of(second))


class _Edit(NamedTuple):
    """The base's items from `start` to `end` become `new`."""

    start: int
    end: int
    new: tuple[str, ...]

    def clashes(self, other: "_Edit") -> bool:
        """Edits of neighbouring lines do not, unless that leaves an insertion's place in doubt."""
        if self.start < other.end and other.start < self.end:
            return True
        touch = self.start <= other.end and other.start <= self.end
        inserts = self.start == self.end or other.start == other.end
        return touch and inserts and all(len(e.new) != e.end - e.start for e in (self, other))


def _edits(base: Sequence[str], edited: Sequence[str]) -> list[_Edit]:
    steps = SequenceMatcher(None, base, edited, autojunk=False).get_opcodes()
    return [_Edit(a, b, tuple(edited[c:d])) for kind, a, b, c, d in steps if kind != "equal"]


def _regions(
    base: Sequence[str], yours: Sequence[str], other: Sequence[str]
) -> Iterator[tuple[str, str, str]]:
    """The three versions, cut at the same places into pieces that can be merged one by one."""
    sides = _edits(base, yours), _edits(base, other)
    groups: list[set[_Edit]] = []
    for edit in sorted({*sides[0], *sides[1]}):
        if groups and any(map(edit.clashes, groups[-1])):
            groups[-1].add(edit)
        else:
            groups.append({edit})
    done = 0
    for group in groups:
        start, end = min(e.start for e in group), max(e.end for e in group)
        yield (kept := "".join(base[done:start])), kept, kept
        versions = [list(base[start:end]) for _ in sides]
        for version, edits in zip(versions, sides, strict=True):
            for edit in sorted(group.intersection(edits), reverse=True):
                version[edit.start - start : edit.end - start] = edit.new
        yield "".join(base[start:end]), "".join(versions[0]), "".join(versions[1])
        done = end
    yield (kept := "".join(base[done:])), kept, kept


def _settled(base: str, yours: str, other: str) -> str | None:
    return other if yours in (base, other) else yours if other == base else None


def _with_your_numbers(base: str, yours: str, other: str) -> str | None:
    """If you changed only numbers, as `check --fix` does, they move into the other wording.

    Only a number whose neighbours on both sides are as they were is taken to be the same one.
    """
    was, mine, merged = (_WORD.findall(text) for text in (base, yours, other))
    if re.split(_NUMBER, base) != re.split(_NUMBER, yours) or len(was) != len(mine):
        return None
    blocks = SequenceMatcher(None, was, merged, autojunk=False).get_matching_blocks()
    moved = {a + n: b + n for a, b, size in blocks for n in range(size)}
    words = [place for place, word in enumerate(was) if not word.isspace()]
    for count, place in enumerate(words):
        if was[place] != mine[place]:
            near = words[max(count - 2, 0) : count + 3]
            shifts = {moved[n] - n if n in moved else None for n in near}
            if None in shifts or len(shifts) > 1:
                return None
            merged[moved[place]] = mine[place]
    return "".join(merged)


def merge(base: str, yours: str, other: str, name: str, numbers: bool = False) -> str:
    """A conflict is marked, and `name` says where `other` is from. Texts end with a newline.

    `numbers` is for a file whose numbers `check` recomputes.
    """
    if (whole := _settled(base, yours, other)) is not None:
        return whole
    merged = []
    for region in _regions(*(re.findall(r".*\n", text) for text in (base, yours, other))):
        piece = _settled(*region)
        if piece is None and numbers:
            piece = _with_your_numbers(*region)
        if piece is None:
            middle = f"======= above: yours; below: {name}\n"
            piece = f"<<<<<<< yours\n{region[1]}{middle}{region[2]}>>>>>>> {name}\n"
        merged.append(piece)
    return "".join(merged)


def marked_lines(text: str) -> list[int]:
    """The line of each conflict's first marker that is still there."""
    lines, last = [], ">"
    for found in MARKER.finditer(text):
        if found[0][0] <= last:  # the three markers are in the order of their characters
            lines.append(text.count("\n", 0, found.start()) + 1)
        last = found[0][0]
    return lines
