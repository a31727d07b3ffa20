"""One slip, and the order in which a place offers its slips."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, zip_longest

from .page import Page


@dataclass(frozen=True)
class Slip:
    page: Page
    sort: str  # its sub-kind
    start: int
    end: int
    new: str
    place: range  # the lines at which a fault counts as catching it
    void: str = ""  # why it is left out
    note: str = ""

    @property
    def line(self) -> int:
        return self.page.line(self.start)

    @property
    def growth(self) -> int:
        return len(self.new) - (self.end - self.start)

    def __str__(self) -> str:
        text = self.page.text
        if self.sort == "tick":
            return f"{self.page.path}:{self.line}: tick: {self.note}"
        before = text[: self.start].rpartition("\n")[2][-40:]
        after = text[self.end :].partition("\n")[0][:30]
        change = " ".join(f"{before}«{text[self.start : self.end]} → {self.new}»{after}".split())
        return f"{self.page.path}:{self.line}: {self.sort}: {change} {self.note}".rstrip()


Offers = list[Iterator[Slip]]  # one for each equation, paragraph, question or chunk


def shuffled(slips: Iterable[Slip], seed: int) -> list[Slip]:
    """One of each sub-kind, then a second of each. Edits elsewhere leave the order as it is."""
    sorts = defaultdict(list)
    for slip in slips:
        sorts[slip.sort].append(slip)
    groups = list(sorts.values())
    rng = random.Random(f"{seed} {[group[0].page.rows[group[0].line] for group in groups]}")
    for group in groups:
        rng.shuffle(group)
    rng.shuffle(groups)
    return [slip for slip in chain(*zip_longest(*groups)) if slip]


def by_place(slips: Iterable[Slip], seed: int) -> Offers:
    places = defaultdict(list)
    for slip in slips:
        places[slip.place].append(slip)
    return [iter(shuffled(found, seed)) for found in places.values()]


def planted(page: Page, slips: Iterable[Slip]) -> str:
    """Each line keeps its number."""
    text = page.text
    for slip in sorted(slips, key=lambda slip: -slip.start):
        assert slip.new.count("\n") == text.count("\n", slip.start, slip.end), slip
        text = text[: slip.start] + slip.new + text[slip.end :]
    return text
