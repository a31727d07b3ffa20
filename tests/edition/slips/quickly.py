"""The check's verdict on each slip of a page, without a whole check for each.

Only the block that holds a slip is parsed again, and the page is read on from that block. What is
left out (lint, and the runs that show that code repeats) could only catch more.
"""

import re
from collections.abc import Iterator
from dataclasses import is_dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from coursetools.claims.reader import Known
from coursetools.claims.words import Words
from coursetools.lint.maths import maths_faults
from coursetools.numbers.rules import NumberCheck
from coursetools.reading import items as it
from coursetools.reading import markdown
from coursetools.reading.page import Page as Parsed
from coursetools.reading.page import with_what_shows
from coursetools.reading.pandoc import parse
from coursetools.running.folders import Folders
from coursetools.source import Fault, Faults, Source, Span
from tests.edition.branching import Branch, first_faults

from .page import Page
from .slip import Slip, planted

BAD_TEX = re.compile(r"KaTeX cannot|Typst cannot|raw TeX|one digit of this mark")
_VOTED = "for the same quantity"  # a unit that is held to other mentions, and to no declaration
_Items = list[it.Item]
_Block = tuple[Source, _Items]


def blocks(page: Page) -> list[range]:
    """The offsets of each outermost paragraph, table, chunk, fenced block or heading."""
    whole = [*(lines for _, lines in page.divs), *(chunk.lines for chunk in page.chunks)]
    inside = {line for lines in whole for line in lines[1:]}
    starts = [m.end() for m in re.finditer(r"\n\n(?!\s|: |\Z)", page.text)]
    cuts = [0, *(start for start in starts if page.line(start) not in inside), len(page.text)]
    return [range(*pair) for pair in pairwise(cuts)]


def _read(spans: list[Span], parsed: Parsed) -> list[_Items]:
    trees = zip(spans, parse(spans), strict=True)
    found = markdown.expand([list(markdown.read(*each, markdown.Above())) for each in trees])
    return [list(with_what_shows(items, [parsed.meta])) for items in found]


def _place(part: _Items, items: _Items) -> range | None:
    """None if a block reads otherwise by itself, as one that uses a macro does."""
    start = items.index(part[0]) if part and part[0] in items else 0
    found = range(start, start + len(part))
    return found if part and items[start : found.stop] == part else None


def _moved(value: Any, source: Source, by: int) -> Any:
    """As it would be read from a source in which it stands further on."""
    if isinstance(value, Span):
        if value.source.path != source.path:
            return value
        return Span(source, value.text, [offset + by for offset in value.offsets])
    if isinstance(value, dict):
        return {key: _moved(each, source, by) for key, each in value.items()}
    if isinstance(value, list):
        return [_moved(each, source, by) for each in value]
    if is_dataclass(value):
        return replace(value, **_moved(vars(value), source, by))
    return value


def _planted(parsed: Parsed, slips: list[Slip]) -> Iterator[tuple[Slip, range, _Block]]:
    """Each slip, the items of its block in the page, and that block as the slip leaves it."""
    page, source = slips[0].page, parsed.sources[0]
    every = blocks(page)
    block = {slip: next(b for b in every if slip.start in b) for slip in slips}
    used = list(dict.fromkeys(block.values()))
    clean = _read([source.span(b.start, b.stop) for b in used], parsed)
    places = {b: _place(part, parsed.items) for b, part in zip(used, clean, strict=True)}
    slips = [slip for slip in slips if places[block[slip]] and slip.end <= block[slip].stop]
    spans = [
        Source(page.path, planted(page, [s])).span(block[s].start, block[s].stop + s.growth)
        for s in slips
    ]
    parts = _read(spans, parsed)
    maths = {i.span.text: i for part in parts for i in part if isinstance(i, it.Maths)}
    unreadable = [str(f) for f in maths_faults(maths.values()) if BAD_TEX.search(f.message)]
    assert not unreadable, f"a slip is not valid TeX: {unreadable}"
    for slip, span, part in zip(slips, spans, parts, strict=True):
        yield slip, places[block[slip]], (span.source, part)


def _branch(check: NumberCheck, slip: Slip, start: int, block: _Block, after: _Items) -> Branch:
    (source, part), chunks = block, slip.page.chunks

    def counts(fault: Fault) -> bool:
        return fault.path == source.path and fault.line in slip.place

    def rest() -> Iterator[it.Item]:
        """What follows a block of text can still withdraw a doubt about one of its numbers, or
        outvote its unit. Otherwise its verdict is in, and the page's code need not run on."""
        yield from part
        has_code = any(chunk.lines.start in slip.place for chunk in chunks)
        if not (has_code or any(counts(doubt.fault) for doubt in check.scopes.waiting)):
            [words] = [reader for reader in check.readers if isinstance(reader, Words)]
            faults = list(filter(counts, words.finish()))
            own = [mention for mention in words._units._mentions if counts(mention.place.fault(""))]
            is_open = any(m.flow.divisors for m in own) or all(_VOTED in f.message for f in faults)
            if not (is_open and (faults or "unit" in slip.sort)):
                raise Faults(faults)
        for item in after:
            yield (item := _moved(item, source, slip.growth))
            if isinstance(item, it.Chunk) and item.span.fault("").line >= slip.place.stop:
                check.workspace.draw = False  # a later figure has its faults at its own lines

    draw = any(slip.line in chunk.lines for chunk in chunks)
    return Branch(start, rest(), counts, draw, any_will_do=True)


def verdicts(
    root: Path, weeks: int, parsed: Parsed, known: Known, slips: list[Slip]
) -> dict[Slip, bool]:
    """For those slips whose block can be read by itself. It needs a process of its own."""
    Folders(root, (root / parsed.path).parent)
    check = NumberCheck(weeks, known=known)
    found = {
        slip: _branch(check, slip, place.start, block, parsed.items[place.stop :])
        for slip, place, block in _planted(parsed, slips)
    }
    faults = first_faults(check, parsed.items, list(found.values()))
    return dict(zip(found, map(bool, faults), strict=True))
