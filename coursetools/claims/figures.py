"""A figure must be drawn from the data that its caption describes.

A caption may state numbers that a right figure does not show, so a missing one proves nothing. It
is a fault only if the same code, given another of the page's values, shows what the caption says.
"""

import ast
import itertools
import math
import os
import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from coursetools import limits
from coursetools.claims.captions import Caption, Stated
from coursetools.claims.drawing_code import NUMBER, SERIES, Change, Datum, Drawing, data_in
from coursetools.claims.drawn import Drawn, Seen
from coursetools.claims.reader import Progress, Reader
from coursetools.numbers.lineage import Binding, lineage
from coursetools.reading import items as it
from coursetools.source import Fault, Span

KIND = "figures"


def _among(value: float, numbers: list[float]) -> bool:
    return any(math.isclose(value, number) for number in numbers)


def _spent() -> float:
    """The processor time of the redrawings so far."""
    return os.times().children_user + os.times().children_system


def _summaries(datum: Datum) -> list[float]:
    values = np.asarray(datum.value if datum.kind == SERIES and datum.is_flat else [], dtype=float)
    if len(values) < 2:
        return []
    return [values.mean(), values.std(ddof=1), values.min(), values.max(), np.median(values)]


def _listed(numbers: list[Stated]) -> str:
    return ", ".join(dict.fromkeys(number.printed.span.text for number in numbers))


class _Figure:
    def __init__(self, page: Progress, chunk: it.Chunk, before: dict[str, Any]) -> None:
        self.page, self.workspace = page, page.workspace
        self.drawing = Drawing(chunk, before, page.workspace)
        self.caption = Caption(page)
        self.stated = self.caption.stated

    def _shown(self, figures: list[Any]) -> list[Seen]:
        read = self.workspace.pictures.read if self.workspace.pictures else Drawn
        found = read(figures).shows(
            [number.value for number in self.stated], [n.printed for n in self.stated]
        )
        return [
            how & n.placed if n.placed else how for n, how in zip(self.stated, found, strict=True)
        ]

    def judge(self, deadline: float) -> Iterator[Fault]:
        place, inputs = self.drawing.chunk.span, self.drawing.inputs
        shown = self._shown(self.workspace.figures)
        seen = {number: how for number, how in zip(self.stated, shown, strict=True) if how}
        unseen = [number for number in self.stated if number not in seen]
        facts = self._facts(inputs)
        missing = [n for n in unseen if n.placed or (n.in_alt and not _among(n.value, facts))]
        loose = [d for d in inputs if not any(self._holds(n, seen[n], d) for n in seen)]
        changes = [*self._by_name(unseen), *(self._changes(missing, loose) if missing else ())]
        best: tuple[int, Change, list[Stated]] = (-1, [], [])
        for change in changes[: limits.REDRAWINGS]:
            if best[0] < len(missing) and _spent() < deadline:
                gained = self._gains(change, shown)
                if gained and (found := len({*gained} & {*missing})) > best[0]:
                    best = found, change, gained
        # A change that explains a few of the missing numbers is a coincidence.
        if best[0] == len(missing) or best[0] > max(1, len(missing) / 2):
            yield self._fault(*best[1:])
            return
        if missing:
            remedy = (
                f"could not find {_listed(missing)} in this figure; mark or label it there, or "
                "say it in the figure-text and not in fig-alt"
            )
        elif loose:
            names = ", ".join(dict.fromkeys(f"`{datum.code}`" for datum in loose))
            remedy = (
                f"nothing would notice a change of {names}; in fig-alt, give a peak, height or "
                r"marked place that depends on it, as \q{…}{…}"
            )
        elif not inputs and self.drawing.data:
            remedy = "this chunk makes its own data; make them in an earlier one, and quote them"
        else:
            self.page.tally.verified(KIND, place)
            return
        self.page.tally.unverified(KIND, place, remedy)

    def _value(self, binding: Binding) -> Datum | None:
        """The data that a binding still names."""
        if self.workspace.bindings.get(binding.name) is not binding:
            return None
        name = ast.parse(binding.name, mode="eval").body
        return next(data_in(name, self.workspace.values), None)

    def _rests_on(self, number: Stated, datum: Datum) -> bool:
        own = self.workspace.inputs_of(datum.node)
        if datum.kind == NUMBER:  # under any of its names
            others = [*number.named, *filter(None, map(self._value, number.sources))]
            return not number.sources.isdisjoint(own) or any(
                other.kind == NUMBER and other.numbers == datum.numbers for other in others
            )
        shared = filter(None, map(self._value, lineage(own) & number.sources))
        return (
            any(other.kind != NUMBER for other in shared)
            or bool(lineage(own) & number.sources and datum.numbers)
            or _among(number.value, _summaries(datum))
        )

    def _facts(self, inputs: list[Datum]) -> list[float]:
        """What may be said of some data though no picture shows it: its size, and its sources."""
        sources = lineage(b for datum in inputs for b in self.workspace.inputs_of(datum.node))
        found = [n for datum in filter(None, map(self._value, sources)) for n in datum.numbers]
        for datum in inputs:
            parts = getattr(datum.value, "__dict__", {}).values() if datum.kind == "object" else []
            found += [*datum.numbers, *(part for part in parts if type(part) is int)]
            found += [len(datum.value)] if datum.kind == SERIES else []
        return found

    def _is_telling(self, number: Stated, how: Seen, datum: Datum) -> bool:
        """A figure that marks whatever it is given could be made to show any number."""
        echo = not (Seen.IN_SHAPE in how or number.placed) and _among(number.value, datum.numbers)
        return number.promised and not echo

    def _holds(self, number: Stated, how: Seen, datum: Datum) -> bool:
        """Whether a number that the figure shows would go missing with a change of this data."""
        namesake = self.drawing.namesake(datum)
        telling = self._is_telling(number, how, datum) or bool(namesake and namesake.is_same(datum))
        return telling and number.value not in (0, 1) and self._rests_on(number, datum)

    def _comes_from(self, datum: Datum, source: Datum) -> bool:
        inputs_of = self.workspace.inputs_of
        return not lineage(inputs_of(datum.node)).isdisjoint(inputs_of(source.node))

    def _by_name(self, unseen: list[Stated]) -> list[Change]:
        """Where a function asks for `level`, the caption rests on `level`, and it gets another."""
        found: list[tuple[Datum, Datum]] = [
            (old, new)
            for old in self.drawing.inputs
            if (new := self.drawing.namesake(old)) and new.kind == old.kind and not new.is_same(old)
            if any(self._rests_on(number, new) for number in unseen)
            if not self._comes_from(old, new)
        ]
        return [*([pair] for pair in found), *([found] if len(found) > 1 else [])]

    def _changes(self, missing: list[Stated], loose: list[Datum]) -> Iterator[Change]:
        """Slips that would explain the missing numbers, the likeliest first."""
        data = [datum for datum in self.drawing.data if not hasattr(datum.node, "elts")]
        page = filter(None, map(self._value, self.workspace.bindings.values()))
        found = [*(datum for number in missing for datum in number.named), *page]
        places = dict.fromkeys(n.named[0].code for n in missing if n.placed and n.named)
        found += data_in(ast.parse(f"[{', '.join(places)}]"), self.workspace.values)
        others = {
            repr(datum.numbers) + datum.kind if datum.numbers else id(datum.value): datum
            for datum in reversed(found)
            if not any(
                datum.value is used.value and datum.kind != NUMBER for used in self.drawing.inputs
            )
            if datum.kind != NUMBER or any(self._rests_on(number, datum) for number in missing)
        }

        def doubt(datum: Datum) -> int:
            twice = sum(other.is_same(datum) for other in data) > 1
            unsaid = not any(self._rests_on(number, datum) for number in self.stated)
            return 2 * (twice or unsaid) + (datum in loose)

        def promise(datum: Datum) -> float:
            share = sum(self._rests_on(number, datum) for number in missing) / len(missing)
            return share + bool(share) - 2 * any(datum.is_same(other) for other in data)

        doubts = {datum: doubt(datum) for datum in data}
        promises = {datum: promise(datum) for datum in reversed(others.values())}
        ranked: list[tuple[float, Change]] = []
        for old, new in itertools.product(data, promises):
            if old.kind == new.kind and not old.is_same(new) and not self._is_named(old, new):
                score = doubts[old] + promises[new] + (type(old.value) is type(new.value)) / 2
                everywhere = [(datum, new) for datum in data if datum.code == old.code]
                ranked += [(score, everywhere)] if everywhere[0][0] is old else []
                ranked += [(score - 0.25, [(old, new)])] if len(everywhere) > 1 else []
        for one, other in itertools.combinations(self.drawing.inputs, 2):
            if one.kind == other.kind and not one.is_same(other):
                ranked.append((3, [(one, other), (other, one)]))
        return (change for _, change in sorted(ranked, key=lambda pair: -pair[0]))

    def _is_named(self, datum: Datum, other: Datum) -> bool:
        """A caption that says "the coin" over a figure of `coin` may compare it with other data."""
        once = sum(each.code == datum.code for each in self.drawing.data) == 1
        words = re.escape(datum.code.replace("_", " "))
        said = re.search(rf"\bthe {words}\b", self.caption.title, re.IGNORECASE)
        return datum.kind != NUMBER and once and bool(said) and not self._comes_from(other, datum)

    def _gains(self, change: Change, shown: list[Seen]) -> list[Stated]:
        """The stated numbers that a change brings into the figure, if it takes none out."""
        if (after := self.drawing.redrawn(change, self._shown)) is None:
            return []
        moves = list(zip(self.stated, shown, after, strict=True))
        gained = {number: now for number, was, now in moves if now and not was}
        lost = [number for number, was, now in moves if was and not now]
        old, new = change[0]
        namesake = self.drawing.namesake(old)
        if namesake and namesake.is_same(new):
            telling = len(gained) > len(lost) or any(number.promised for number in gained)
        elif sum(old.is_same(other) for other in self.drawing.inputs) > 1 and len(change) == 1:
            telling = any(number.promised for number in gained)
        else:
            telling = any(
                all(self._is_telling(*found, d) for _, d in change) for found in gained.items()
            )
        if len({number.value for number in gained}) == 1:  # too little, unless it is of this data
            telling &= any(self._rests_on(number, d) for number in gained for _, d in change)
        facts = self._facts([*self.drawing.inputs, new])
        if not telling or any(n.placed or (n.in_alt and not _among(n.value, facts)) for n in lost):
            return []
        return (
            list(gained) if self.drawing.redrawn([], self._shown) == shown else []
        )  # or by chance

    def _fault(self, change: Change, gained: list[Stated]) -> Fault:
        old, new = change[0]
        swapped = len(change) == 2 and change[1][0].is_same(new) and change[1][1].is_same(old)
        other = "and `{}` swapped" if swapped else "changed to `{}`"
        place: Span = self.drawing.chunk.span.line(old.node.lineno)
        return place.fault(
            f"this figure does not show {_listed(gained)}, as its description says; it would with "
            f"`{old.code}` {other.format(new.code)}. Draw it from the data that the description "
            "is about, or describe what is drawn"
        )


class Figures(Reader):
    def __init__(self, page: Progress) -> None:
        super().__init__(page)
        self._before: dict[str, Any] = {}
        self._figure: _Figure | None = None
        self._deadline = _spent() + limits.PAGE_REDRAWING_SECONDS

    def before(self, item: it.Item) -> Iterator[Fault]:
        if isinstance(item, it.Chunk) or not (self._part(item) or isinstance(item, Fault)):
            yield from self.finish()
        if isinstance(item, it.Chunk):
            self._before, self.page.workspace.figures = dict(self.page.workspace.values), []

    def after(self, item: it.Item, value: Any) -> Iterator[Fault]:
        if isinstance(item, it.Chunk):
            seen = item.shows in (it.Shows.CODE, it.Shows.OUTPUT) and not self.page.inside("wrong")
            if self.page.workspace.figures and seen:
                self._figure = _Figure(self.page, item, self._before)
        elif self._figure and isinstance(item, it.Prose | it.Maths | it.Quote):
            self._figure.caption.read(item, value, self._part(item))
        yield from ()

    def _part(self, item: it.Item) -> str:
        """The part of the latest figure's description in which an item stands, if any."""
        span = item.shown if isinstance(item, it.Quote) else getattr(item, "span", None)
        if self.page.inside("figure-text"):
            return "figure-text"
        if self._figure is None or span is None:
            return ""
        chunk = self._figure.drawing.chunk
        alt = chunk.options.get("fig-alt")
        for name, place in [("fig-alt", alt.place)] * bool(alt.text) + [("fig-cap", chunk.span)]:
            first, last = place.offsets[0], place.offsets[-1]
            if span.source.path == place.source.path and first <= span.offsets[0] <= last:
                return name
        return ""

    def finish(self) -> Iterator[Fault]:
        figure, self._figure = self._figure, None
        if figure:
            yield from figure.judge(self._deadline)
