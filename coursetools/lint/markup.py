"""Markup that Quarto would drop, garble or leak, and blocks that lack a part."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from coursetools.catalog import KINDS, SHEET, SYMBOLS, Catalog
from coursetools.numbers.printed import PERCENT
from coursetools.paths import SETTINGS, week_number
from coursetools.project import Project
from coursetools.reading import items as it
from coursetools.reading.marks import MALFORMED, MARK
from coursetools.reading.page import Page
from coursetools.source import Fault

_STRAY = {
    r"\{\{(<|$)|>\}\}": "this shortcode is malformed; write {{< name arguments >}} with the spaces",
    r"(?<!\S):::+(?!\S)": "this ::: is printed as text; put a blank line before it and pair it up",
    r"<!(--|–|—)": "this comment is never closed, so it is printed; end it with -->",
    r"\$\$|\$[A-Za-z\\]": "this $ opens no maths; close it, and leave no space just inside it",
}
_NO_ALT = r"(?is)\A(?:(?!<!--).)*?<img\b(?![^>]*\balt\s*=)"
_PARTS = ("hint", "solution", "choices", "answers")
_OTHER_SHORTCODES = (
    SHEET,
    SYMBOLS,
    "include",
    "install",
    "downloads",
    "meta",
    "pagebreak",
    "schedule",
    "video",
    "weeks",
)


def markup_faults(
    items: list[it.Item], project: Project, catalog: Catalog, is_kit: bool = False
) -> Iterator[Fault]:
    """A kit's blocks and figures have rules of their own."""
    yield from text_faults(items)
    for code in (item for item in items if isinstance(item, it.Shortcode)):
        yield from _shortcode(code, project, catalog)
    yield from () if is_kit else (*_figures(items), *_self_checks(items))


def text_faults(items: list[it.Item]) -> Iterator[Fault]:
    for item in items:
        match item:
            case Fault():
                yield item
            case it.Prose(span, markdown=True):
                for pattern, message in _STRAY.items():
                    if found := re.search(pattern, span.text):
                        yield span.group(found).fault(message)
            case it.Raw(span, "tex" | "latex") if MARK.match(span.text):
                yield span.fault(MALFORMED)
            case it.Raw(span, "tex" | "latex"):
                command = span.text.split()[0][:30]
                yield span.fault(
                    f"{command} is TeX outside maths, and would be dropped; put it inside $…$, "
                    "or write it in Markdown"
                )
            case it.Raw(span, "html") if re.match(r"<(su[bp]|br)\b", span.text):
                yield span.fault(
                    f"the handout drops {span.text}; write maths, or end the line with a backslash"
                )
            case it.Raw(span, "html") if tag := re.search(_NO_ALT, span.text):
                yield span.group(tag).fault('this image has no alt text; add alt="…"')
    yield from _neighbours(items)


def title_faults(page: Page) -> Iterator[Fault]:
    title, week = page.meta.get("title"), week_number(page.path)
    if not title.text:
        yield title.place.fault("this page has no title; start it with ---, `title: …` and ---")
    elif week is not None and not title.text.startswith(f"Week {week}:"):
        yield title.place.fault(f'the file is week {week}, so start its title with "Week {week}:"')


def _shortcode(code: it.Shortcode, project: Project, catalog: Catalog) -> Iterator[Fault]:
    kinds = {kind.shortcode: kind for kind in KINDS}
    known = sorted([*kinds, *(k.listing for k in KINDS), *_OTHER_SHORTCODES])
    if code.name not in known:
        yield code.span.fault(f"unknown shortcode `{code.name}`; use one of {', '.join(known)}")
    elif code.name in kinds:
        yield from catalog.unknown(kinds[code.name], code.arguments or [""], code.span)
    elif code.name == "video" and not re.match(r"[^=]+($|\?)", "".join(code.arguments[:1])):
        yield code.span.fault('start with its address: {{< video https://… title="…" >}}')
    elif code.name == "meta":
        path = "".join(code.arguments).split(".")
        if path[0] != "course" or not project.yaml(SETTINGS).get(*path).text:
            yield code.span.fault(
                f"{'.'.join(path)} is not set; set it under `course` in _quarto.yml"
            )


def _neighbours(items: list[it.Item]) -> Iterator[Fault]:
    solid = [item for item in items if not isinstance(item, it.Prose) or item.span.text.strip()]
    for before, after in pairwise(solid):
        match before, after:
            case it.Quote() | it.Maths(), it.Prose(span) if re.match(PERCENT, span.text):
                yield span.fault(
                    r"put the percent sign with its number, as in \q{38\%}{…} or $38\%$"
                )
            case it.Prose(span), it.Quote(shown) if re.search(r"\s[-−]$", span.text):
                yield shown.fault("put the minus sign inside the mark")
            case it.Maths(span, display=False), it.Anchor(name=name) if name.startswith("eq-"):
                yield span.fault("only maths between $$ and $$ can have a label")


def _figures(items: list[it.Item]) -> Iterator[Fault]:
    for chunk in items:
        if not (isinstance(chunk, it.Chunk) and chunk.options.get("label").text[:4] == "fig-"):
            continue
        if renderings := chunk.options.get("renderings").key:
            yield renderings.fault(
                "with a fig- label every rendering shows at once; move the label to a div around "
                "the chunk: ::: {#fig-name}"
            )
        for option in ("fig-cap", "fig-alt"):
            if not (chunk.options.get(option).text or chunk.options.get(option).items):
                yield chunk.span.fault(f"this figure has no {option}; add `#| {option}: …`")


@dataclass
class _Block:
    start: it.Open
    parts: list[str] = field(default_factory=list)
    text: str = ""


def _self_checks(items: list[it.Item]) -> Iterator[Fault]:
    stack: list[_Block] = []
    for item in items:
        if isinstance(item, it.Open):
            parent = stack[-1] if stack and "self-check" in stack[-1].start.classes else None
            for part in set(_PARTS).intersection(item.classes):
                if parent:
                    parent.parts.append(part)
                else:
                    yield item.span.fault(f"a {part} block belongs directly inside a self-check")
            if "self-check" in item.classes and any(
                re.search(r"-(format|meta)=", block.start.span.text) for block in stack
            ):
                yield item.span.fault("a self-check has one number in every format; move it out")
            stack.append(_Block(item))
        elif isinstance(item, it.Prose) and stack:
            stack[-1].text += item.span.text
        elif isinstance(item, it.Close):
            block = stack.pop()
            if "self-check" in block.start.classes:
                for part in ("hint", "solution"):
                    if block.parts.count(part) != 1:
                        yield block.start.span.fault(f"give this self-check one ::: {part} block")
            if "choices" in block.start.classes and block.text.count("☒") != 1:
                yield block.start.span.fault("mark one option `- [x]`, and the others `- [ ]`")
