"""Whether a kit fits: its parts into their meetings, and its slides on a 4:3 screen.

A slide's size is an estimate, on the low side, from the sizes in styles/deck/slides.css.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from coursetools import toolchain
from coursetools.kits.model import MEETINGS
from coursetools.kits.source import PRIVATE, SHEET, Sized, shown_items
from coursetools.reading import items as it
from coursetools.reading.marks import printed_text
from coursetools.reading.page import Page
from coursetools.source import Fault
from coursetools.store import Store, digest

_HEIGHT, _WIDTH, _LINE, _FORMULA, _EM = 646, 872, 42, 105, 35  # in pixels
_LETTERS = 68  # on a line


@dataclass
class _Slide:
    heading: it.Open
    items: list[tuple[it.Item, bool]]  # what students see, and whether it is beside a figure


def budget_notes(page: Page, store: Store) -> Iterator[Fault]:
    parts: list[list[_Slide]] = []
    for item, around in shown_items(page):
        if isinstance(item, it.Open) and item.heading[0]:
            if SHEET in item.heading[1]:
                break
            parts += [[]] if item.heading[0] == 1 else []
            parts[-1].append(_Slide(item, []))
        elif parts and not any(name in PRIVATE for block in around for name in block.classes):
            parts[-1][-1].items.append((item, any("beside" in block.classes for block in around)))
    for part in parts:
        yield from _minutes([slide.heading for slide in part])
    slides = [slide for part in parts for slide in part]
    for slide in slides:
        if _height(slide) > _HEIGHT:
            yield slide.heading.span.fault(
                "this slide holds too much; split it, or move words to its notes"
            )
    displays = [i for s in slides for i, _ in s.items if isinstance(i, it.Maths) and i.display]
    request = [{"tex": printed_text(maths.span), "display": True} for maths in displays]
    typeset: list[dict[str, str]] = store.remember(
        digest("widths", request), lambda: toolchain.script("katex.js", request) if request else []
    )
    for maths, result in zip(displays, typeset, strict=True):
        if any(float(w) * _EM > _WIDTH for w in re.findall(r"--width:([\d.]+)", result["html"])):
            yield maths.span.fault("this is wider than a slide; break it into rows")


def _minutes(part: list[it.Open]) -> Iterator[Fault]:
    minutes = [float(dict(slide.attributes).get("minutes", 0)) for slide in part]
    core = sum(m for m, s in zip(minutes, part, strict=True) if "longer" not in s.heading[1])
    has_extras = any("longer" in slide.heading[1] for slide in part)
    totals = (round(core, 2), round(sum(minutes), 2))
    if any(minutes) and (totals != MEETINGS if has_extras else totals[0] not in MEETINGS):
        yield part[0].span.fault(
            f"this part takes {totals[0]:g} minutes, or {totals[1]:g} with its `.longer` slides; "
            f"the plan is for meetings of {MEETINGS[0]} and {MEETINGS[1]}"
        )


def _height(slide: _Slide) -> float:
    """Each paragraph, item of a list or row of a table starts a line."""
    height, letters = 0.0, [0]
    source, last, is_reason = slide.heading.span.source, slide.heading.span.offsets[0], False
    is_vote = False
    for item, is_beside in slide.items:
        if isinstance(item, Sized) and item.shows in (it.Shows.CODE, it.Shows.OUTPUT):
            height += item.size[1] * 96 if item.options.get("fig-alt").text else 0
            code = re.sub(r"(?m)^# ?\|.*\n", "", item.span.text)
            height += 31 * len(code.splitlines()) if item.shows is it.Shows.CODE else 0
        elif isinstance(item, it.Shortcode) and item.name == "formulas":
            height += _FORMULA * len(item.arguments)
        elif isinstance(item, it.Maths) and item.display:
            height += _LINE * (item.span.text.count(r"\\") + 1)
        elif isinstance(item, it.Prose | it.Maths | it.Quote) and not is_beside:
            span = item.shown if isinstance(item, it.Quote) else item.span
            at = span.offsets[0]
            if span.source != source or source.text.startswith(
                "#|", source.text.rfind("\n", 0, at) + 1
            ):
                continue
            if starts := re.findall(
                r"\n(\s*\n|[ \t]*(?:[-*|]|\w[.)]) )", source.text[last : at + 1]
            ):
                is_vote |= span.text.startswith(("☐", "☒"))
                is_reason = is_vote and not span.text.startswith(("☐", "☒")) and bool(starts)
                letters += [] if is_reason else [0]
            last = max(last, at)
            words = re.sub(
                r"\\[a-z]+|[\s{}^_]" if isinstance(item, it.Maths) else "$", "", printed_text(span)
            )
            letters[-1] += 0 if is_reason else len(words)
    return height + sum(math.ceil(n / _LETTERS) * _LINE + 7 for n in letters if n)
