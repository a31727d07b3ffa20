"""How far a typed answer may be from its key. Practice, quizzes and printed keys all use this."""

import math
from collections.abc import Sequence

from coursetools.problems.dice import Refused
from coursetools.problems.filling import Shown

_DRIFT = 0.003  # of the key: what steps rounded to three digits do to an answer
_MOST_DRIFT = 4.5  # in units of the last place, since the end of an interval may be a large number
_LOOSEST = 0.1  # of the key


def tolerance(key: Shown, is_count: bool, by_tables: Sequence[float], within: float) -> float:
    gap = max((abs(value - key.value) for value in by_tables), default=0)
    if is_count:
        if gap > max(within, 1e-9):
            raise Refused("the printed tables give another count")
        return within
    size = abs(key.value)
    if not key.is_exact and size < 9.5 * key.unit:
        raise Refused("the key would show under two digits; give it more places")
    size = min(size, 1 - size) if size < 1 else size
    drift = 0 if key.is_exact else max(key.unit / 2, min(_DRIFT * size, _MOST_DRIFT * key.unit))
    if gap > _LOOSEST * abs(key.value) + key.unit:
        raise Refused("the printed tables give an answer far from the key")
    reach = max(key.unit / 2 + max(drift, gap), within)
    return float(f"{math.ceil(round(reach / key.unit * 10, 6)) * key.unit / 10:.12g}")


def refuse_near_mistakes(key: float, reach: float, mistakes: Sequence[float | None]) -> None:
    """A student who makes one rounds too, so no two values' ranges may meet."""
    made = [value for value in mistakes if value is not None]
    for index, value in enumerate(made):
        if abs(value - key) <= 2 * reach + 1e-9:
            raise Refused("a known mistake gives about the right answer")
        if any(abs(value - other) <= 2 * reach + 1e-9 for other in made[:index]):
            raise Refused("two known mistakes give about the same answer")
