"""A lesson's source, read by plain searches: its blocks, and what of it readers see."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

BRACES = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
MARK = re.compile(rf"\\q({BRACES})({BRACES})")
_ATTRIBUTES = r"""\{(?:[#.]|[\w-]+=)(?:"[^"]*"|[^{}"])*\}"""
_UNSEEN = [
    r"(?s)\A---\n.*?\n---\n|<!--.*?-->",
    r"(?m)^ *:::.*|^#+ .*|\{\{<.*?>\}\}",
    rf"(?:(?<=\])|(?<=\$\$)|(?<=\$\$ )){_ATTRIBUTES}|\{{#[^{{}}]*\}}",
    r"(?<=\])\([^)]*\)|`[^`\n]*`",
]


@dataclass(frozen=True)
class Chunk:
    lines: range
    start: int  # of its code
    code: str

    def has(self, option: str) -> bool:
        return bool(re.search(rf"(?m)^#\| *{option}", self.code))

    @property
    def is_figure(self) -> bool:
        return self.has("label: fig-")

    @property
    def is_shown(self) -> bool:
        return not self.has("(include|echo|eval): false")


@dataclass(frozen=True)
class Page:
    path: str
    text: str

    def line(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def lines(self, start: int, end: int) -> range:
        return range(self.line(start), self.line(end - 1) + 1)

    @cached_property
    def rows(self) -> list[str]:
        """The lines, counted from 1."""
        return ["", *self.text.split("\n")]

    @cached_property
    def chunks(self) -> list[Chunk]:
        found = re.finditer(r"(?ms)^```\{python[^\n]*\n(.*?)^```", self.text)
        return [Chunk(self.lines(*m.span()), m.start(1), m[1]) for m in found]

    @cached_property
    def divs(self) -> list[tuple[str, range]]:
        """Each fenced block's opening line and its extent, inner ones first."""
        opened: list[int] = []
        found = []
        for number, row in enumerate(self.rows):
            if re.fullmatch(r":::+ *", row):
                first = opened.pop()
                found.append((self.rows[first], range(first, number + 1)))
            elif row.startswith(":::"):
                opened.append(number)
        return found

    def blocks(self, name: str) -> list[range]:
        opening = re.compile(rf"""^:::+ *{name}\b|^[^"]*\.{name}\b""")
        return [lines for row, lines in self.divs if opening.search(row)]

    def block(self, name: str, line: int) -> range | None:
        return next((lines for lines in self.blocks(name) if line in lines), None)

    @cached_property
    def prose(self) -> str:
        """The source, with NUL over code, markup that is not shown, and what is false on purpose.

        Captions and alt text stay, and so do marks.
        """
        hidden = [m.span() for m in re.finditer(r"(?ms)^```.*?^```", self.text)]
        text = _blanked(self.text, hidden)
        for caption in re.finditer(r"""(?m)^#\| fig-(?:cap|alt): ['"]?(.*?)['"]?$""", self.text):
            text = text[: caption.start(1)] + caption[1] + text[caption.end(1) :]
        for pattern in _UNSEEN:
            text = _blanked(text, [m.span() for m in re.finditer(pattern, text)])
        false = {line for lines in self.blocks("wrong") for line in lines}
        return "\n".join(
            "\0" * len(row) if number in false or row.startswith("- [ ]") else row
            for number, row in enumerate(text.split("\n"), 1)
        )

    def maths(self, displayed: bool) -> Iterator[re.Match[str]]:
        """Group 2 is the TeX."""
        found = re.finditer(r"(?s)(?<!\\)(\$\$?)(.+?)(?<!\\)\1", self.prose)
        return (match for match in found if (match[1] == "$$") == displayed)

    def paragraph(self, line: int) -> range:
        """For a caption, its chunk."""
        if chunk := next((chunk for chunk in self.chunks if line in chunk.lines), None):
            return chunk.lines
        ends = self._ends
        return range(ends[bisect_left(ends, line) - 1] + 1, ends[bisect_right(ends, line)])

    @cached_property
    def _ends(self) -> list[int]:
        return [n for n, row in enumerate(self.rows) if re.match(r"$|:::|```|#+ ", row)]

    @cached_property
    def _headings(self) -> dict[int, int]:
        code = {line for chunk in self.chunks for line in chunk.lines}
        found = {n: re.match(r"(#+) ", row) for n, row in enumerate(self.rows) if n not in code}
        return {1: 6, **{n: len(m[1]) for n, m in found.items() if m}, len(self.rows): 0}

    def section(self, line: int) -> range:
        """The self-check, or else the smallest section, that holds this line."""
        levels = self._headings
        first = max(n for n in levels if n <= line)
        last = min(n for n in levels if n > first and levels[n] <= levels[first])
        return self.block("self-check", line) or range(first, last)


def _blanked(text: str, spans: list[tuple[int, int]]) -> str:
    letters = list(text)
    for start, end in spans:
        letters[start:end] = re.sub(r".", "\0", text[start:end])
    return "".join(letters)
