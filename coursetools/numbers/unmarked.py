"""The last word on numbers with no mark, and on facts. It waits for the end of the page, since
text may come before the code that it speaks of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from coursetools.numbers.givens import Scope, Scopes, Unchecked
from coursetools.numbers.matching import Typed
from coursetools.numbers.printed import Printed, numbers_in, show
from coursetools.numbers.results import Result, computed, digits, shown
from coursetools.numbers.tally import Tally
from coursetools.numbers.workspace import Workspace
from coursetools.reading.items import Chunk
from coursetools.source import Fault, Source, Span

_FACT_DIGITS = 3
_UNMARKED = "unmarked numbers that differ from the code's"


@dataclass
class _Made:
    """By a chunk or a mark. It is read only if some number needs it."""

    scopes: tuple[Scope, ...]
    values: dict[str, Any]
    outputs: list[str]
    waiting: int  # how many unchecked numbers come before it
    code: Span | None  # if readers see it or its output; the others serve only their own section

    @cached_property
    def results(self) -> list[Result]:
        code = re.sub(r"(?m)^#.*|:[^{}\s]*\}", "", self.code.text if self.code else "")
        typed = {n.span.text for n in numbers_in(Source("", code).span())} - {"0", "1", "2"}
        values = [r for name, value in self.values.items() for r in computed(name, value)]
        return [
            *(r for output in self.outputs for r in shown(output) if r.text not in typed),
            *(r for r in values if show(r.value) not in typed),
        ]


@dataclass
class Unmarked:
    scopes: Scopes
    tally: Tally
    marked_only: bool
    _made: list[_Made] = field(default_factory=list)
    _facts: list[Printed] = field(default_factory=list)

    def chunk(self, chunk: Chunk, workspace: Workspace) -> None:
        """Take the results of the chunk that has just run."""
        names = [name for name, binding in workspace.bindings.items() if binding.chunk is chunk]
        values = {name: workspace.values.get(name) for name in names if name in workspace.computed}
        outputs, code = ([], None) if chunk.hidden else (workspace.texts, chunk.span)
        self._made.append(_Made(self.scopes.stack, values, outputs, len(self.scopes.waiting), code))

    def mark(self, expression: str, value: Any) -> None:
        self._made.append(
            _Made(self.scopes.stack, {expression: value}, [], len(self.scopes.waiting), None)
        )

    def fact(self, number: Printed) -> None:
        self.tally.facts += 1
        if digits(number.span) >= _FACT_DIGITS and not self.scopes.allows(number.value):
            self._facts.append(number)

    def results_passed_as_facts(self) -> Iterator[Fault]:
        results = [r for made in self._made if self._facts for r in made.results if not r.datum]
        for number in self._facts:
            if result := next((r for r in results if number.matches(r.value)), None):
                yield number.span.fault(
                    f"{number.span.text} is marked as a fact, but {result}. If it is that result, "
                    r"take off .fact and quote it with \q{…}{…}"
                )

    def verdict(self, waiting: Unchecked) -> Fault | None:
        """Its fault, reworded if a result bears on it; or none, if the page accounts for it."""
        if self.scopes.accounts_for(waiting):
            self.tally.givens += waiting.number is not None and not waiting.is_algebra
            return None
        if waiting.number is None or waiting.is_algebra:
            return waiting.fault
        typed, place = Typed(waiting.number), waiting.number.span
        if typed.rivals(Result(given.value, "") for given in waiting.givens if given.declared):
            return waiting.fault  # most likely one of the givens that it lists, mistyped
        made = [m for m in self._made if m.code or m.scopes[-1] in waiting.scopes]
        results = [result for m in made for result in m.results]
        own = [m for m in made if waiting.scopes[-1] in m.scopes]
        last = [m for m in own if m.waiting <= waiting.index and any(m.outputs)][-1:]
        circles = [[result for m in some for result in m.results] for some in (last, own, made)]
        if wrong := typed.contradiction(results):
            message = (
                f"says {place.text}, but {wrong}; write {waiting.number.restate(wrong.value)}, "
                f"or [{place.text}]{{.fact}} if it comes from elsewhere"
            )
            if self.marked_only:
                self.tally.unverified(_UNMARKED, place, message)
            return place.fault(message)
        if typed.is_matched(circles):
            self.tally.matched += 1
            return None
        if typed.is_level and not self.marked_only and self.scopes.leaves_level_open(waiting):
            remedy = f"no code here names the level {place.text}; pass it to the code that uses it"
            self.tally.unverified("levels of confidence or significance", place, remedy)
            return None
        if digits(place) > 1 and any(map(typed.agrees, typed.close(results))):
            why = "it agrees with a result of the code, but could do so by chance"
        elif meant := typed.meant(results):
            why = f"it agrees with none of the code's results; nearest, {meant}"
        else:
            return waiting.fault
        return replace(
            waiting.fault, message=f"{place.text} is not checked: {why}. {waiting.remedy}"
        )
