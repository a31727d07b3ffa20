"""A statement about an interval is two statements: one for each end."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from coursetools.numbers.tex_names import leading_symbol
from coursetools.numbers.tex_tokens import Chain, Term, Token, nesting

_SIGNS = {r"\pm": "-+", r"\mp": "+-"}


def ends(chain: Chain, bound: Mapping[str, Any]) -> list[Chain]:
    """The chain itself; or, if it holds a ± or a pair (a, b), its lower and its upper version."""
    if not any(_may_be_two(term, bound) for term in chain.terms):
        return [chain]
    versions = [
        replace(chain, terms=tuple(_end(term, side, bound) for term in chain.terms))
        for side in (0, 1)
    ]
    return [chain] if versions[0] == versions[1] else versions


def _may_be_two(term: Term, bound: Mapping[str, Any]) -> bool:
    has_sign = any(token.text in _SIGNS or token.text == "," for token in term)
    return has_sign or isinstance(bound.get(leading_symbol(term)[0]), tuple)


def _end(term: Term, side: int, bound: Mapping[str, Any]) -> Term:
    name, rest = leading_symbol(term)
    if not rest and isinstance(value := bound.get(name), tuple) and len(value) == 2:
        return tuple(
            Token(kind, text, term[0].span)
            for kind, text in [("name", name), ("other", "_"), ("number", str(side + 1))]
        )
    depths = nesting(term)
    commas = [i for i, token in enumerate(term) if token.text == "," and depths[i] == 1]
    if len(commas) == 1 and term[0].text in "([" and 0 not in depths[:-1]:
        term = term[commas[0] + 1 : -1] if side else term[1 : commas[0]]
    return tuple(replace(t, text=_SIGNS[t.text][side]) if t.text in _SIGNS else t for t in term)
