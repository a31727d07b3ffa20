"""What makes a page a kit, and the size at which each of its figures is shown."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from coursetools.reading import hiding
from coursetools.reading import items as it
from coursetools.reading.page import Page

NOTES, MISTAKE, SOLUTION, CHOICES, SHEET = "notes", "mistake", "solution", "choices", "sheet"
PRIVATE = (NOTES, MISTAKE, SOLUTION)
SIZES = {"slide": (9.0, 4.4), "beside": (5.2, 4.6), "paper": (5.0, 2.0)}  # in inches
TYPE = {"slide": 18.5, "paper": 9.5}  # a figure's smallest, in points as shown
AMOUNT = re.compile(r"\d{1,3}(\.\d+)?|\.\d+")


@dataclass(frozen=True)
class Sized(it.Chunk):
    """A chunk of a kit, whose figures are drawn to fit their place."""

    size: tuple[float, float] = SIZES["slide"]
    on_paper: bool = False  # on the sheet, or in the plan


def as_kit(page: Page) -> Page:
    items: list[it.Item] = []
    around: list[it.Open] = []
    for item in page.items:
        if isinstance(item, it.Open):
            is_private = not set(PRIVATE).isdisjoint(item.classes)
            around.append(item := replace(item, on_web=False) if is_private else item)
        elif isinstance(item, it.Close):
            around.pop()
        elif isinstance(item, it.Chunk):
            item = _sized(item, {name for b in around for name in (*b.classes, *b.heading[1])})
        items.append(item)
    return replace(page, items=items)


def in_the_plan(items: list[it.Item]) -> list[it.Item]:
    """The plan prints what readers do not get."""
    return [
        replace(item, on_web=True)
        if isinstance(item, it.Open) and {*PRIVATE} & {*item.classes}
        else item
        for item in items
    ]


def shown_items(page: Page) -> Iterator[tuple[it.Item, list[it.Open]]]:
    """Those that students or the instructor get, each with the blocks and sections around it."""
    around: list[it.Open] = []
    for item in page.items:
        inside = [*around, item] if isinstance(item, it.Open) else around
        if not any(map(_is_left_out, inside)):
            yield item, around
        around = around[:-1] if isinstance(item, it.Close) else inside


def _is_left_out(block: it.Open) -> bool:
    is_span = not (block.classes or block.span.text)
    classes = [name for name in (*block.classes, *block.heading[1]) if name != NOTES]
    return hiding.hides(classes, dict(block.attributes)) or (is_span and not block.on_web)


def _sized(chunk: it.Chunk, classes: set[str]) -> Sized:
    on_paper = not classes.isdisjoint({SHEET, *PRIVATE})
    usual = SIZES["paper" if on_paper else "beside" if "beside" in classes else "slide"]
    typed = [chunk.options.get(name).text for name in ("fig-width", "fig-height")]
    width, height = (
        (AMOUNT.fullmatch(t) and float(t)) or size for t, size in zip(typed, usual, strict=True)
    )
    return Sized(**vars(chunk), size=(width, height), on_paper=on_paper)
