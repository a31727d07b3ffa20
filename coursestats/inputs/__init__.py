"""Refuse impossible input, and say what to pass instead."""

import math
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from coursestats.inputs.conversion import Array as Array
from coursestats.inputs.conversion import as_array, as_whole
from coursestats.inputs.conversion import plain_numbers as plain_numbers

Values: TypeAlias = Any
"""One number for one input, an array for many, as in NumPy."""


def count(value: int, name: str, least: int = 0) -> int:
    """A whole number that is at least `least`.

    >>> from coursestats.inputs import count
    >>> count(38.0, "k")
    38
    """
    if (value := as_whole(value, name)) < least:
        raise ValueError(f"{name} must be a whole number, {least} or more; got {value!r}")
    return value


def successes(k: int, n: int, group: str = "") -> None:
    """`group` ends the arguments' names, as in k1 and n1.

    >>> from coursestats.inputs import successes
    >>> successes(6, 5)
    Traceback (most recent call last):
    ValueError: k counts successes among n trials, so pass k <= n; got k=6, n=5
    """
    k_name, n_name = f"k{group}", f"n{group}"
    if count(k, k_name) > count(n, n_name, least=1):
        raise ValueError(
            f"{k_name} counts successes among {n_name} trials, so pass {k_name} <= {n_name}; "
            f"got {k_name}={k}, {n_name}={n}"
        )


def level(value: float, name: str = "level") -> float:
    """A confidence level, a significance level or a power.

    >>> from coursestats.inputs import level
    >>> level(95)
    Traceback (most recent call last):
    ValueError: level must be between 0 and 1 (pass 0.95 for 95%); got 95
    """
    if not 0 < value < 1:
        raise ValueError(f"{name} must be between 0 and 1 (pass 0.95 for 95%); got {value!r}")
    return value


def choice(value: str, name: str, options: Sequence[str]) -> str:
    """One of a few words.

    >>> from coursestats.inputs import choice
    >>> choice("up", "side", ["left", "right"])
    Traceback (most recent call last):
    ValueError: side must be one of 'left', 'right'; got 'up'
    """
    if value not in options:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, options))}; got {value!r}")
    return value


def sample(values: ArrayLike, name: str = "x", least: int = 1) -> Array:
    """Observations. A mask leaves some out on purpose; a blank may be an oversight.

    >>> import numpy as np
    >>> from coursestats.inputs import sample
    >>> print(sample(np.ma.masked_equal([7, 8, -999], -999)))
    [7. 8.]
    """
    if isinstance(values, np.ma.MaskedArray) and values.ndim == 1:
        values = values.compressed()
    return listed(values, name, least)


def kept_sample(values: Any) -> Any:
    """A sample for an object to hold: plain numbers stay in the form in which they came.

    >>> from coursestats.inputs import kept_sample
    >>> kept_sample([7, 8]), kept_sample(range(2))
    ([7, 8], array([0., 1.]))
    """
    array = sample(values)
    is_plain = type(values) in (list, tuple, np.ndarray) and np.asarray(values).dtype in (
        int,
        float,
    )
    return values if is_plain else array


def listed(values: ArrayLike, name: str, least: int = 1) -> Array:
    """Numbers whose places matter, so that none can be left out.

    >>> from coursestats.inputs import listed
    >>> listed([7, None], "losses")
    Traceback (most recent call last):
    ValueError: losses has a blank (NaN) as value 2 of 2; ...
    """
    return _flat(finite(_column(values, name), name), name, least)


def pairs(x: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    """Paired observations. A mask on either member leaves out the pair.

    >>> import numpy as np
    >>> from coursestats.inputs import pairs
    >>> pairs(np.ma.masked_equal([7, -999], -999), [5, 6])
    (array([7.]), array([5.]))
    """
    same_rows(x, y, "x and y")
    first, second = _flat(_column(x, "x"), "x", 1), _flat(_column(y, "y"), "y", 1)
    if len(first) != len(second):
        got = f"got {len(first)} and {len(second)}"
        raise ValueError(f"pass one x and one y for each pair; {got}. {_WHOLE_PAIRS}")
    masks = [np.ma.getmaskarray(v) for v in (x, y) if isinstance(v, np.ma.MaskedArray)]
    if not masks and np.isfinite(first).all() and np.isfinite(second).all():
        return first.copy(), second.copy()
    kept = np.ones(len(first), bool) & ~np.any(masks, axis=0)
    for name, values in ("x", first), ("y", second):
        if (blanks := np.flatnonzero(np.isnan(values) & kept)).size:
            raise ValueError(f"{name} has a blank (NaN) in pair {blanks[0] + 1}. {_WHOLE_PAIRS}")
    return finite(first[kept], "x"), finite(second[kept], "y")


_WHOLE_PAIRS = (
    'Drop whole pairs, as data.dropna(subset=["before", "after"]) does; dropping each '
    "column's own blanks puts the pairs out of step"
)


def same_rows(first: object, second: object, names: str) -> None:
    """Values are matched by position, which is wrong for pandas columns with different rows.

    >>> import pandas as pd
    >>> from coursestats.inputs import same_rows
    >>> same_rows(pd.Series({"Al": 7}), pd.Series({"Bo": 5}), "x and y")
    Traceback (most recent call last):
    ValueError: x and y have different indexes, ...
    """
    one: Any = getattr(first, "index", None)
    other: Any = getattr(second, "index", None)
    both = hasattr(one, "equals") and hasattr(other, "equals")
    if both and not one.equals(other) and list(one) != list(other):
        raise ValueError(
            f"{names} have different indexes, so their rows may not belong together. Take both "
            "from one table, and drop whole pairs where either is blank. If they are in matching "
            "order already, pass each with .to_numpy()"
        )


def _column(values: ArrayLike, name: str) -> Array:
    """A table of one column, such as data[["minutes"]], is that column."""
    array = as_array(values, name)
    return array[:, 0] if hasattr(values, "columns") and array.shape[1:] == (1,) else array


def _flat(array: Array, name: str, least: int) -> Array:
    if array.ndim != 1 or len(array) < least:
        raise ValueError(f"{name} must be a flat list of at least {least} numbers")
    return array


def finite(values: ArrayLike, name: str) -> Array:
    """One number or many, with no blank, NaN or infinity.

    >>> from coursestats.inputs import finite
    >>> print(finite([7, 8], "x"))
    [7. 8.]
    """
    if isinstance(values, int | float) and math.isfinite(values):  # the usual case, made quick
        return np.array(float(values))
    array = as_array(values, name)
    if array.size == 0:
        raise ValueError(
            f"{name} is empty; pass at least one number. If you chose rows by a label, check its "
            "spelling, capitals and spaces"
        )
    if not np.isfinite(array).all():
        if array.ndim == 1 and (blanks := np.flatnonzero(np.isnan(array))).size:
            raise ValueError(
                f"{name} has a blank (NaN) as value {blanks[0] + 1} of {array.size}; pass finite "
                "numbers only. An empty row of a spreadsheet counts as one. To leave out missing "
                'observations in pandas, end the column with .dropna(), as in data["age"].dropna()'
            )
        raise ValueError(f"{name} holds a blank, NaN or infinity; pass finite numbers only")
    return array


def positive(values: ArrayLike, name: str) -> Array:
    """Numbers above 0.

    >>> from coursestats.inputs import positive
    >>> positive(0, "sigma")
    Traceback (most recent call last):
    ValueError: sigma must be greater than 0; got 0
    """
    array = finite(values, name)
    if _ends(array)[0] <= 0:
        raise ValueError(f"{name} must be greater than 0; got {array.min():g}")
    return array


def proportion(values: ArrayLike, name: str = "pi") -> Array:
    """Numbers from 0 to 1.

    >>> from coursestats.inputs import proportion
    >>> proportion(40)
    Traceback (most recent call last):
    ValueError: pi must be from 0 to 1 (pass 0.4 for 40%); got 40
    """
    array = finite(values, name)
    least, most = _ends(array)
    if least < 0 or most > 1:
        outside = array[(array < 0) | (array > 1)]
        raise ValueError(f"{name} must be from 0 to 1 (pass 0.4 for 40%); got {outside[0]:g}")
    return array


def _ends(array: Array) -> tuple[float, float]:
    """The least and the greatest. For one number, Python is ten times as quick as NumPy."""
    return (array.min(), array.max()) if array.ndim else (float(array), float(array))


ALTERNATIVES = ("two-sided", "greater", "less")
