"""Decide whether each step of a chain holds."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from coursetools.numbers.printed import (
    Number,
    Printed,
    distance,
    in_order,
    is_finite,
    lone_number,
    same,
    show,
)
from coursetools.numbers.tex_names import Unreadable, leading_symbol
from coursetools.numbers.tex_operators import Symbols
from coursetools.numbers.tex_parser import Parsed, parse
from coursetools.numbers.tex_tokens import Chain, Term, as_text
from coursetools.numbers.workspace import describe
from coursetools.source import Span

# Where an identity such as L(π) = π²(1 − π)³ is tried. No two are mirror images about one half.
TRIAL_POINTS = (0.137, 0.58, 0.83, 0.291, 0.446)
_TRIALS = 3
LOOSE = Fraction(5, 100)  # how close a ≈ b must be when neither side shows a precision
NUMERICAL = 1e-6  # and a = b, when a side comes from a search, a derivative or the like
_STARTS_A_NUMBER = re.compile(r"[-−–.\d\s]|$")
_NO_VARIABLE = re.compile(r"_(hat|bar|tilde)|^[A-Z]")


@dataclass(frozen=True)
class Side:
    """A term that could be evaluated: one value, or one for each trial of its variables."""

    index: int
    term: Term
    parsed: Parsed
    values: list[Number]
    trials: list[Symbols]


@dataclass(frozen=True)
class Failure:
    term: int
    message: str


def printed(term: Term) -> Printed | None:
    if not term or len(term) > 9 or not _STARTS_A_NUMBER.match(as_text(term[:1])):
        return None
    text = as_text(term)
    return lone_number(Span(term[0].span.source, text, [term[0].span.offsets[0]] * len(text)))


def close(first: Number, second: Number, tolerance: float = NUMERICAL) -> bool:
    """Relatively; or absolutely, if one is zero."""
    if not (is_finite(first) and is_finite(second)):
        return first == second
    size = max(distance(first), distance(second)) if first and second else 1
    return distance(first, second) <= tolerance * size


def with_trials(parts: Iterable[Parsed], bound: Symbols) -> list[Symbols]:
    """The symbols, with each of several values for any argument that has none: the π of L(π)."""
    arguments = {name for part in parts for name in part.arguments & part.symbols}
    # An estimate such as θ̂ has one value, even where the page does not bind it; X is random.
    variables = sorted(n for n in arguments - bound.keys() if not _NO_VARIABLE.search(n))
    return [
        {**bound}
        | {name: TRIAL_POINTS[(t + i) % len(TRIAL_POINTS)] for i, name in enumerate(variables)}
        for t in range(_TRIALS if variables else 1)
    ]


class Judgement:
    def __init__(
        self,
        chain: Chain,
        bound: Symbols,
        origins: dict[str, str],
        worked: dict[int, Side] | None = None,
    ) -> None:
        """`worked` has the sides of other chains with these symbols, by the id of their term."""
        self._worked = {} if worked is None else worked
        self.chain, self.bound, self.origins = chain, bound, origins
        self.skipped: dict[int, str] = {}  # why each term could not be evaluated
        self.sides: list[Side] = []
        self.failure = self._evaluate() or next(self.failures(), None)

    @property
    def has_no_value(self) -> bool:
        """Whether it fails because a term cannot be worked out."""
        return self.failure is not None and all(s.index != self.failure.term for s in self.sides)

    @property
    def decided(self) -> list[range]:
        """The relations between each two sides that were put to a test, past any unreadable one.

        R(π) ≥ 1/8 is put to none: it only picks out some values of π.
        """
        return [
            range(left.index, right.index)
            for left, right in pairwise(self.sides)
            if len(between := set(self.chain.relations[left.index : right.index]) - {"="}) < 2
            and between <= set("∝" if len(left.values) > 1 else "≈<>≤≥≠")
        ]

    def _evaluate(self) -> Failure | None:
        parsed = {}
        for index, term in enumerate(self.chain.terms):
            try:
                known = self._worked.get(id(term))
                parsed[index] = known.parsed if known else parse(term, self.bound)
            except Unreadable as reason:
                self.skipped[index] = str(reason)
        trials = with_trials(parsed.values(), self.bound)
        for index, part in parsed.items():
            if unbound := part.symbols - trials[0].keys():
                self.skipped[index] = f"{', '.join(sorted(unbound))} has no value here"
                continue
            term = self.chain.terms[index]
            try:
                known = self._worked.get(id(term))
                if known and len(known.trials) == len(trials) == 1:  # so it has no variables
                    values = known.values
                else:
                    values = [part.formula(trial) for trial in trials]
                side = self._worked[id(term)] = Side(index, term, part, values, trials)
                self.sides.append(side)
            except Exception as error:
                if part.symbols <= self.bound.keys() and not part.inexact:
                    return Failure(index, f"cannot evaluate {as_text(term)}: {describe(error)}")
                self.skipped[index] = describe(error)  # the trial points may be out of its range
        return None

    def failures(self) -> Iterator[Failure]:
        origin = None  # the first of the sides that have been equal, exactly or after rounding
        exact = True
        for left, right in pairwise(self.sides):
            between = set(self.chain.relations[left.index : right.index])
            if len(between - {"="}) > 1:
                origin, exact = None, True
                continue
            relation = (between - {"="} or {"="}).pop()
            origin = origin or left
            if relation == "=":
                message = self._equal(origin if exact else left, right)
            elif relation == "≈":
                message = self._rounded(origin, right) or (
                    None if exact else self._follows(left, right)
                )
                exact = False
            else:
                message = self._ordered(relation, left, right)
                origin, exact = None, True
            if message:
                yield Failure(right.index, message)

    def _equal(self, left: Side, right: Side) -> str | None:
        if printed(left.term) and not printed(right.term):
            left, right = right, left
        for trial, (actual, claimed) in enumerate(zip(left.values, right.values, strict=True)):
            inexact = left.parsed.inexact or right.parsed.inexact
            if not (close if inexact else same)(actual, claimed):
                typed = printed(right.term)
                rounded = (
                    r"; use \approx for a rounded value" if typed and typed.matches(actual) else ""
                )
                return self._contrast(left, right, trial) + rounded
        return None

    def _rounded(self, left: Side, right: Side) -> str | None:
        if printed(left.term) and not printed(right.term):
            left, right = right, left
        if len(left.values) > 1:
            return None  # an approximate formula states no precision
        actual = left.values[0]
        if typed := printed(right.term):
            if typed.matches(actual):
                return None
            up = is_finite(actual) and typed.unit == 1 and typed.value == math.ceil(actual) > 10
            hint = r"; to round up, write \lceil … \rceil =" if up else ""
            return (
                f"{self._contrast(left, right, 0)}, which rounds to {typed.restate(actual)}{hint}"
            )
        return self._follows(left, right)

    def _follows(self, left: Side, right: Side) -> str | None:
        """Whether rounding can explain the gap; with no decimals to go by, whether it is small."""
        first, second = left.values[0], right.values[0]
        slack = self.slack(left) + self.slack(right) or LOOSE * distance(first)
        if len(left.values) > 1 or (is_finite(first) and distance(first, second) <= slack):
            return None
        return self._contrast(left, right, 0)

    def slack(self, side: Side) -> Number:
        """How far a side can move if each of its decimals has been rounded."""
        if typed := printed(side.term):
            return typed.unit / 2
        total: Number = Fraction(0)
        if any(callable(self.bound.get(name)) for name in side.parsed.symbols):
            return total  # the decimals in L(0.4) are exact choices
        for i, token in enumerate(side.term):
            if token.kind == "number" and "." in token.text:
                half = Fraction(1, 2 * 10 ** len(token.text.partition(".")[2]))
                term = (*side.term[:i], replace(token, nudge=half), *side.term[i + 1 :])
                try:
                    total += distance(
                        parse(term, self.bound).formula(side.trials[0]), side.values[0]
                    )
                except (ArithmeticError, ValueError):
                    continue  # it cannot be any larger, so it was not rounded down
        return total

    def _ordered(self, relation: str, left: Side, right: Side) -> str | None:
        if relation == "∝":
            (a, *others), (b, *rest) = left.values, right.values
            if all(same(a * y, b * x) for x, y in zip(others, rest, strict=True)):
                return None
            return f"{self._name(left)} is not proportional to {as_text(right.term)}"
        if len(left.values) > 1:
            return None  # R(π) ≥ 1/8 picks out some values of π; it claims nothing
        first, second = left.values[0], right.values[0]
        if in_order(relation, first, second):
            return None
        return (
            f"says {as_text(left.term)} {relation} {as_text(right.term)}, "
            f"but they are {show(first)} and {show(second)}; "
            r"if this is a condition and no claim, start it with \text{if }"
        )

    def _contrast(self, left: Side, right: Side, trial: int) -> str:
        worked = "" if printed(right.term) else f", which is {show(right.values[trial])}"
        point = {n: v for n, v in left.trials[trial].items() if n not in self.bound}
        where = "".join(f" at {name} = {value}" for name, value in point.items())
        return (
            f"says {as_text(right.term)}{worked}{where}, "
            f"but {self._name(left)} is {show(left.values[trial])}"
        )

    def _name(self, side: Side) -> str:
        """L(0.4) as pilot.kernel(0.4), where the side starts with a bound symbol."""
        name, rest = leading_symbol(side.term)
        return self.origins[name] + as_text(rest) if name in self.origins else as_text(side.term)
