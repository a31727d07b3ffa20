"""Hold each step of a variant's maths to the values that its code has."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

from coursetools.numbers.pairs import ends
from coursetools.numbers.printed import distance
from coursetools.numbers.relations import Judgement, printed
from coursetools.numbers.tex_names import leading_symbol
from coursetools.numbers.tex_tokens import Chain, Term, Token, as_text, chains, tokenize
from coursetools.numbers.worked import is_part_of_a_formula
from coursetools.problems.dice import Refused
from coursetools.problems.filling import Filling, Shown
from coursetools.source import Source, Span

_TYPED = r"is typed, and no step checks it; name it in the code, and write \q{?}{name}"
_ROW = re.compile(r"(?:\\\\(?:\[[^]]*\])?|\\begin\{(?:aligned|gathered|split)\})\s*")
_ROUNDED = r"this holds only before rounding (use \approx, or show more places)"


class FalseStep(Exception):
    def __init__(self, message: str, term: Term) -> None:
        super().__init__(message)
        self._offset = term[0].span.offsets[0]

    def row(self, filled: str, typed: Span) -> Span:
        """From the start of its row in the maths as typed, if that has several."""
        rows = list(_ROW.finditer(typed.text))
        before = len(_ROW.findall(filled[: self._offset]))
        return typed[rows[:before][-1].end() :] if rows[:before] else typed


@lru_cache(maxsize=2048)
def _chains(tex: str) -> list[Chain]:
    return list(chains(tokenize(Source("", tex).span())))


def judge(
    maths: Filling, marked: set[int], bound: dict[str, Any], claimed: bool
) -> tuple[int, str]:
    """How many relations were put to a test, and any equation of symbols that was not.
    `marked` has the offsets of what marks printed.

    A step that is false raises FalseStep, and so does one with numbers that cannot be tested. One
    that is true, but that a student could not follow from the rounded numbers, is Refused.
    """
    shown = {number.start: number for number in maths.numbers}
    tested, left = 0, ""
    for whole in _chains(maths.text):
        if not (whole.relations or any(whole.numbers())):
            continue
        for chain in ends(whole, bound):
            judgement = Judgement(chain, {} if claimed else bound, {})
            if not claimed:
                _hold(judgement, shown)
                tested += len(judgement.decided)
                left = left or _untested(judgement)
            if problem := next(_unchecked(judgement, marked, claimed), None):
                raise problem
    return tested, left


def _untested(judgement: Judgement) -> str:
    """A value that is merely stated is no step, and a hypothesis claims nothing."""
    chain = judgement.chain
    worked = [t for t in chain.terms if not printed(t) and leading_symbol(t)[1]]
    if len(judgement.sides) > 1 or not worked or not set(chain.relations) & set("=≈∝"):
        return ""
    is_value = len(chain.terms) == 2 and printed(chain.terms[1])
    is_supposed = leading_symbol(chain.terms[0])[0].startswith("H_")
    return "" if is_value or is_supposed else next(iter(judgement.skipped.values()), "")


def _hold(judgement: Judgement, shown: dict[int, Shown]) -> None:
    if not (failure := judgement.failure):
        return
    chain = judgement.chain
    terms = (
        t if printed(t) else tuple(_unrounded(token, shown) for token in t) for t in chain.terms
    )
    exact = Judgement(replace(chain, terms=tuple(terms)), judgement.bound, {})
    halfway = any(number.is_halfway for number in shown.values())  # a float could go either way
    if not exact.failure or halfway or _is_a_near_tie(judgement, failure.term):
        raise Refused(f"{_ROUNDED}: {failure.message}")
    raise FalseStep(failure.message, chain.terms[failure.term])


def _unrounded(token: Token, shown: dict[int, Shown]) -> Token:
    if token.kind != "number" or not (number := shown.get(token.span.offsets[0])):
        return token
    return replace(token, nudge=Fraction(abs(number.value)) * number.scale - token.value)


def _is_a_near_tie(judgement: Judgement, term: int) -> bool:
    """As in 0.050 < 0.05."""
    sides = [side for side in judgement.sides if side.index in (term - 1, term)]
    if len(sides) < 2 or judgement.chain.relations[term - 1] not in "<>≠":
        return False
    return not distance(sides[0].values[0], sides[1].values[0])


def _unchecked(judgement: Judgement, marked: set[int], claimed: bool) -> Iterator[FalseStep]:
    """The first term of a chain that is tested may be a mere name, such as P(Z > 1.2)."""
    chain = judgement.chain
    tested = {t for span in judgement.decided for t in (span.start, span.stop) if not claimed}
    tested |= {s.index for s in judgement.sides if len(s.values) > 1 and len(judgement.sides) > 1}
    equates = bool(set(chain.relations) & set("=≈∝"))
    for t, i in chain.numbers():
        term, token = chain.terms[t], chain.terms[t][i]
        if t in tested:
            continue
        if token.span.offsets[0] not in marked:
            if not is_part_of_a_formula(chain, judgement, t, i):
                yield FalseStep(f"{token.text} {_TYPED}", (token,))
        elif equates and not (claimed or printed(term) or (tested and not t)):
            why = judgement.skipped.get(t) or next(iter(judgement.skipped.values()), "")
            yield FalseStep(
                f"nothing checks the step {as_text(term)}{why and f' ({why})'}; set it equal to a "
                "name of the problem's code, or to its result",
                term,
            )
