"""A kit's own rules. A name that is not known is refused, as it may have been meant to hide."""

import json
import re
from collections.abc import Iterator

from coursetools.kits.model import Blocks, elements
from coursetools.kits.source import AMOUNT, CHOICES, NOTES, PRIVATE, SHEET, SOLUTION, shown_items
from coursetools.reading import hiding
from coursetools.reading import items as it
from coursetools.reading.page import Page
from coursetools.source import Fault

_SHOWN = ("steps", "beside", "key-idea", "wrong", "right", "notice", "fact", "as-typed")
_SHORTCODES = ("formulas", "terms", "include", "meta")
# What each kind of heading takes: its classes, and its settings.
_HEADINGS = {
    "a part's title": ((), ("minutes",)),
    "a slide": (("longer", "cut", "activity"), ("minutes", "check")),
    "the sheet's title": ((SHEET,), ("room",)),
    "a heading of the sheet": ((), ("room", "from", "check")),
}
_OPTIONS = ("label", "fig-alt", "fig-width", "fig-height", "include", "echo", "eval", "output")
_OPTIONS_OF_THE_CHECK = ("warning", "prints", "within")
_BAD_FENCE = re.compile(rf"(?im)^[ \t]*(::|;;+|:( :)+|\.\.\.)[ \t]*\{{?\.?({'|'.join(PRIVATE)})\b")
_START = "start the first part with a line like `# Its title {minutes=1}`"


def kit_faults(page: Page) -> Iterator[Fault]:
    title = page.meta.get("title")
    if re.match(r"(?i)week \d", title.text):
        yield title.place.fault("leave the week out of a kit's title; the term adds it")
    yield from _outline(page)
    for item, around in shown_items(page):
        blocks = [block for block in around if not block.heading[0] and block.classes != ("fact",)]
        yield from _item(item, blocks)
    for source, parsed in zip(page.sources, page.parsed, strict=True):
        text = re.sub(r"(?s)<!--.*?-->", lambda comment: " " * len(comment[0]), source.text)
        for fence in _BAD_FENCE.finditer(text):
            yield source.fault(fence.start(1), "students would get this; open a block with :::")
        blocks = json.loads(parsed)
        opened = [i for i in page.items if isinstance(i, it.Open) and i.span.source == source]
        yield from _nested(blocks, opened, [item for item, _ in shown_items(page)])
        for typed, problem in _in_the_tree(blocks):
            found = re.search(typed, text)
            yield source.fault(found.start() if found else 0, problem)


def _outline(page: Page) -> Iterator[Fault]:
    slides: set[str] = set()
    kind, parts, votes = "", 0, 0
    items = list(shown_items(page))
    for (item, around), (following, _) in zip(items, [*items[1:], (None, [])], strict=False):
        if isinstance(item, it.Open) and item.heading[0]:
            (level, classes), votes = item.heading, 0
            if level > 2 or not all(block.heading[0] for block in around):
                yield item.span.fault(
                    "a kit has only # and ## headings, outside any block; end the block above "
                    "with :::, or use **bold** words"
                )
            elif level == 1 and "sheet" in kind:
                yield item.span.fault("the class sheet comes last; move this part above it")
            elif not kind and (level == 2 or SHEET in classes):
                yield item.span.fault(f"above this, {_START}")
            if level == 1:
                kind = "the sheet's title" if SHEET in classes else "a part's title"
            else:
                kind = "a heading of the sheet" if "sheet" in kind else "a slide"
            parts += 1
            if kind == "a slide" and isinstance(following, it.Anchor):
                slides.add(following.name)
            yield from _heading(item, kind, slides)
        elif isinstance(item, it.Open) and CHOICES in item.classes and (votes := votes + 1) > 1:
            yield item.span.fault("this is a second vote; give it a ## heading of its own")
        elif isinstance(item, it.Open) and {CHOICES, SOLUTION} & set(item.classes):
            if "title" in kind:
                yield item.span.fault("put a question under a ## heading of its own")
        elif not (kind or any(NOTES in block.classes for block in around)) and _is_content(item):
            place = item.shown if isinstance(item, it.Quote) else getattr(item, "span", None)
            if place and place.offsets[0] >= len(page.front_matter):
                yield place.fault(f"only notes and hidden chunks come before a part; {_START}")
    if not parts:
        yield page.meta.get("title").place.fault(f"this kit has no slides; {_START}")


def _is_content(item: it.Item) -> bool:
    if isinstance(item, it.Chunk):
        return item.shows in (it.Shows.CODE, it.Shows.OUTPUT)
    if isinstance(item, it.Shortcode):
        return item.name != "include"
    return isinstance(item, it.Maths | it.Quote | it.Link) or (
        isinstance(item, it.Prose) and bool(item.span.text.strip())
    )


def _heading(heading: it.Open, kind: str, slides: set[str]) -> Iterator[Fault]:
    (classes, settings), place = _HEADINGS[kind], heading.span
    known = ", ".join([*(f".{name}" for name in classes), *(f"{key}=" for key in settings)])
    unknown = [f".{name}" for name in heading.heading[1] if name not in classes]
    for name in unknown + [f"{key}=" for key, _ in heading.attributes if key not in settings]:
        yield place.fault(f"`{name}` means nothing here; {kind} takes {known}")
    for key, value in heading.attributes:
        if key in ("minutes", "room") and not AMOUNT.fullmatch(value):
            unit = "minutes" if key == "minutes" else "centimetres"
            yield place.fault(f"`{key}` is a number of {unit}, as in {{{key}=2.5}}")
        if key == "from" and value.removeprefix("#") not in slides:
            yield place.fault(f"no slide has the id {value}; add {{#{value}}} to its heading")


def _item(item: it.Item, blocks: list[it.Open]) -> Iterator[Fault]:
    match item:
        case it.Open(span, classes, heading=(0, _)) if span.text.strip():
            name = " ".join(classes) or span.text.strip(": ")
            if name not in (*PRIVATE, CHOICES, *_SHOWN):
                yield span.fault(
                    f"students would get this `{name}` block. A kit keeps back "
                    f"{', '.join(PRIVATE)}; and it shows {CHOICES}, {', '.join(_SHOWN)}"
                )
        case it.Prose(span) if span.text.startswith(("☐", "☒")):
            if not any(CHOICES in block.classes for block in blocks):
                box = span.source.text.find("[", span.offsets[0])
                problem = f"students would see this tick; put the list in ::: {CHOICES}"
                yield span.source.fault(max(box, 0), problem)
        case it.Prose(span) if re.search(r"\{[^{}]*\b(minutes|room)\b[^{}]*\}", span.text):
            yield span.fault("this is printed as text; end a heading with {.longer minutes=2}")
        case it.Raw(span, kind) if kind not in ("tex", "latex") and span.text.strip()[:4] != "<!--":
            yield span.fault(f"a kit goes to the screen and to paper, so it takes no raw {kind}")
        case it.Shortcode(span, name) if name not in _SHORTCODES:
            yield span.fault(f"a kit takes only these shortcodes: {', '.join(_SHORTCODES)}")
        case it.Citation(span):
            yield span.fault("a kit has no numbered figures or references; say it in words")
        case it.Anchor(span, name) if name.startswith(("eq-", "tbl-")) and "{#" in span.text:
            yield span.fault("a kit numbers no equations or tables; remove this label")
        case it.Chunk(span, options):
            for key, node in options.fields.items():
                if key not in (*_OPTIONS, *_OPTIONS_OF_THE_CHECK):
                    problem = f"`{key}` has no use in a kit; a chunk takes {', '.join(_OPTIONS)}"
                    yield (node.key or span).fault(problem)
                elif key in ("fig-width", "fig-height") and not (
                    AMOUNT.fullmatch(node.text) and 1 <= float(node.text) <= 10
                ):
                    yield node.place.fault(f"`{key}` is a number of inches, from 1 to 10")
            if options.get("label").text[:4] == "fig-" and not options.get("fig-alt").text:
                yield span.fault("this figure has no fig-alt; add `#| fig-alt: …`")


def _nested(blocks: Blocks, opened: list[it.Open], shown: list[it.Item]) -> Iterator[Fault]:
    """Only a block that stands directly under its heading is taken off the slide. Lists and
    quotations have no items, so the tree says which those are."""
    apart = {*PRIVATE, CHOICES}
    divs = [n for n in elements(blocks) if n["t"] == "Div" and apart & {*n["c"][0][1]}]
    fences = [item for item in opened if apart & {*item.classes}]
    for div, fence in zip(divs, fences, strict=False):
        if not any(div is block for block in blocks) and any(fence is item for item in shown):
            yield fence.span.fault(
                f"a `{fence.classes[0]}` block goes in no other, and in no list; end the block "
                "above with :::, and do not indent this one"
            )


def _in_the_tree(blocks: object) -> Iterator[tuple[str, str]]:
    """What no item shows: a pattern that finds it in the source, and the problem."""
    for node in elements(blocks):
        match node["t"], node.get("c"):
            case "Note", _:
                yield r"\^\[|\[\^", "a slide has no footnotes; say it in the ::: notes"
            case "Div", [[_, classes, _], content] if CHOICES in classes:
                if len(content) != 1:
                    yield CHOICES, f"a {CHOICES} block holds only its list; move the rest above it"
                elif sum(n.get("c") == "☒" for n in elements(content)) != 1:
                    ticks = r"(?m)^:::.*choices.*\n((?:(?!:::|- \[[xX]).*\n)*:::|"
                    ticks += r"(?:(?!:::).*\n)*?- \[[xX].*\n(?:(?!:::).*\n)*?- \[[xX])"
                    yield ticks, "mark one option `- [x]`, and the others `- [ ]`"
            case (("Span" | "Code" | "CodeBlock" | "Link" | "Image"), [[_, classes, pairs], *_]):
                if not hiding.hides([c for c in classes if c != NOTES], dict(pairs)):
                    allowed = ("fact", "as-typed", "inline-code", "uri", "email")
                    names = PRIVATE if node["t"] == "CodeBlock" else classes
                    for name in (c for c in classes if c in names and c not in allowed):
                        yield (
                            rf"(?m)^(?!:::).*\.{re.escape(name)}\b",
                            f"`.{name}` hides nothing here; in a kit, use a ::: {NOTES} block",
                        )
