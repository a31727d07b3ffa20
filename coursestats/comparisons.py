"""Comparisons in words, so that a lesson's conclusions can be recomputed like its numbers."""

import math
from collections.abc import Callable, Iterable
from typing import TypeVar

from coursestats import inputs

_Any = TypeVar("_Any")


@inputs.plain_numbers
def compare(first: float, second: float, more: str = "larger", less: str = "smaller") -> str:
    """The word for `first` beside `second`; "equal" if they agree to 12 significant digits.

    >>> from coursestats import compare
    >>> compare(0.3, 0.2), compare(0.1 + 0.2, 0.3), compare(1, 2, "above", "below")
    ('larger', 'equal', 'below')
    """
    inputs.finite([first, second], "the pair to compare")
    if math.isclose(first, second, rel_tol=1e-12):
        return "equal"
    return more if first > second else less


def rank(function: Callable[[_Any], float], candidate: _Any, among: Iterable[_Any]) -> str:
    """Whether `candidate` gives the "largest" or "smallest" value of those `among`, or neither.

    >>> from coursestats import rank
    >>> rank(abs, -3, among=[-3, 1, 2]), rank(abs, 2, among=[-3, 1, 2])
    ('largest', 'neither largest nor smallest')
    """
    rivals = [rival for rival in among if rival != candidate]
    if not rivals:
        raise ValueError("pass at least one other candidate in `among`")
    words = {compare(function(candidate), function(r), "largest", "smallest") for r in rivals}
    return words.pop() if len(words) == 1 else "neither largest nor smallest"
