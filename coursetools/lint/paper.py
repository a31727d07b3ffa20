"""What a web page can hold, and Typst would refuse to put in an accessible PDF."""

import re
import tempfile
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from coursetools import toolchain
from coursetools.reading import items as it
from coursetools.source import Fault, Span

_UNUSUAL = re.compile(r"[^\t\n -~\xa0-\u017fΑ-Ρα-ωΣ-Ω–—‘’“”…−≈≤≥≠☐☒]")


def paper_faults(
    items: Iterable[it.Item],
    printed: Iterable[tuple[Span, str]],
    left_off: Callable[[str], bool] = lambda _: False,
) -> Iterator[Fault]:
    """`printed` has what each chunk shows as text."""
    places: dict[str, Span] = {}
    blocks: list[it.Open] = []
    for item in items:
        match item:
            case it.Open():
                blocks.append(item)
            case it.Close():
                blocks.pop()
            case _ if not all(block.on_web for block in blocks) or any(map(_web_only, blocks)):
                continue
            case it.Prose(span) | it.Quote(span) | it.Chunk(span, shows=it.Shows.CODE):
                places = {m[0]: span.group(m) for m in _UNUSUAL.finditer(span.text)} | places
            case it.Shortcode(span, "pagebreak") if any(map(_is_box, blocks)):
                yield span.fault("a page cannot break inside a block; move this outside its :::")
    for place, text in printed:
        places = dict.fromkeys(_UNUSUAL.findall(text), place) | places
    for character in without_glyphs([c for c in places if not left_off(c)]):
        yield places[character].fault(
            f"the handout's fonts have no {character} (U+{ord(character):04X}); remove it, or put "
            'it in [ ]{.content-visible when-format="html"}'
        )


def is_picture(character: str) -> bool:
    """An emoji, or a part of one."""
    return unicodedata.category(character) in ("So", "Sk", "Me") or character in "\u200d\ufe0f"


def missing_pictures(text: str) -> list[str]:
    return without_glyphs(sorted(set(filter(is_picture, _UNUSUAL.findall(text)))))


def _web_only(block: it.Open) -> bool:
    return any(key.endswith("-format") for key, _ in block.attributes)


def _is_box(block: it.Open) -> bool:
    return it.SECTION not in block.classes


def without_glyphs(characters: list[str]) -> list[str]:
    if not characters:
        return []
    lines = [f'#par("a\\u{{{ord(character):x}}}")' for character in characters]
    flags = ["--pdf-standard", "ua-1", "--diagnostic-format", "short", "--format", "pdf"]
    with tempfile.TemporaryDirectory(prefix="course-") as folder:
        text = "\n".join(['#set document(title: "Fonts")', *lines])
        done = toolchain.call("typst", ["compile", *flags, "-", Path(folder, "a.pdf")], text)
    return [c for c in characters if c in done.stderr or f"\\u{{{ord(c):x}}}" in done.stderr]
