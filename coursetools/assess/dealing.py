"""Deal the variants out. Each form looks only at those before it, so more forms change none."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from coursetools.problems.model import ChoiceKey, Draw, NumberKey
from coursetools.store import digest


def candidates(forms: int) -> int:
    """How many of a problem's variants the last of so many forms chooses from."""
    return forms and 4 + 3 * forms


def deal(draws: Sequence[Draw], forms: int) -> list[Draw]:
    """One for each form: a new one while there is one, whose answers would not help a neighbour."""
    dealt: list[Draw] = []

    def likeness(draw: Draw) -> tuple[int, int, int]:
        shared = [sum(map(_same_answer, draw.keys, other.keys)) for other in dealt]
        return dealt.count(draw), sum(shared), sum(shared[-1:])

    for number in range(1, forms + 1):
        dealt.append(min(draws[: candidates(number)], key=likeness))
    return dealt


def _same_answer(one: NumberKey | ChoiceKey, other: NumberKey | ChoiceKey) -> bool:
    if isinstance(one, NumberKey) and isinstance(other, NumberKey):
        return math.isclose(one.value, other.value, abs_tol=one.tolerance + other.tolerance)
    return isinstance(one, ChoiceKey) and isinstance(other, ChoiceKey) and one.right == other.right


def spread(forms: Sequence[Sequence[Draw]], shuffled: Sequence[Sequence[bool]]) -> list[list[Draw]]:
    """Move each right option to where the earlier forms have had it least, and then so that no
    letter is much commoner than another. An even share would itself be a clue."""
    across = Counter[tuple[int, int, int]]()
    made = []
    for form in forms:
        letters, draws = Counter[int](), []
        for item, draw in enumerate(form):
            keys = list(draw.keys)
            for part, key in enumerate(keys):
                if not isinstance(key, ChoiceKey):
                    continue
                order = list(key.order)
                place = order.index(key.right)
                if shuffled[item][part]:
                    *_, place = min(
                        (across[item, part, i], letters[i] // 2, digest(draw.seed, part, i), i)
                        for i in range(len(order))
                    )
                    order.remove(key.right)
                    order.insert(place, key.right)
                across[item, part, place] += 1
                letters[place] += 1
                keys[part] = replace(key, order=tuple(order))
            draws.append(replace(draw, keys=tuple(keys)))
        made.append(draws)
    return made
