"""Several samples at once: groups that stand apart, or columns whose rows belong together."""

from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from coursestats import inputs
from coursestats.inputs.conversion import as_array

Samples: TypeAlias = tuple[NDArray[Any], ...]


def by_name(x: Any) -> dict[str, Any]:
    """The samples in a list, a dictionary or a table's columns. Plain numbers are one sample.

    >>> from coursestats.inputs.samples import by_name
    >>> by_name([7, 8]), by_name(([7, 8], [5]))
    ({'x': [7, 8]}, {'sample 1': [7, 8], 'sample 2': [5]})
    """
    if hasattr(x, "ngroups"):  # as from data.groupby("feed")["weight"]
        x = dict(iter(x))
    if isinstance(x, Mapping) or len(getattr(x, "columns", ())) > 1:
        parts = [(f"sample {name!r}", values) for name, values in x.items()]
    elif isinstance(x, list | tuple) and x and np.iterable(x[0]):
        parts = [(f"sample {place}", values) for place, values in enumerate(x, 1)]
    elif getattr(x, "ndim", 1) == 2 and not hasattr(x, "columns"):
        raise ValueError("x must be a flat list, or a list of samples such as (x[:, 0], x[:, 1])")
    else:
        parts = []
    if not parts or not all(np.iterable(v) and not isinstance(v, str) for _, v in parts):
        return {"x": x}
    if len(dict(parts)) < len(parts):
        raise ValueError("two columns have the same name; pass each column once")
    return dict(parts)


def columns(x: Any, y: Any) -> Samples:
    """Two columns, row by row. Either may hold words, such as "yes" and "no".

    >>> from coursestats.inputs.samples import columns
    >>> print(*columns(["no", "yes"], [5, 6]))
    ['no' 'yes'] [5. 6.]
    """
    inputs.same_rows(x, y, "x and y")
    (x, x_words), (y, y_words) = _coded(x), _coded(y)
    coded = zip(inputs.pairs(x, y), (x_words, y_words), strict=True)
    return tuple(np.array(words)[codes.astype(int)] if words else codes for codes, words in coded)


def _coded(values: Any) -> tuple[Any, list[str]]:
    """A column of words, as places in the list of those words. Blanks stay blank."""
    if isinstance(values, str | Mapping) or not hasattr(values, "__len__"):
        return values, []
    array = np.asarray(values)
    cells = list(values) if array.ndim == 1 and array.dtype.kind not in "biuf" else []
    words = sorted({cell for cell in cells if isinstance(cell, str) and cell.strip()})
    if not words or any(map(_is_number, set(cells))):  # a word among numbers is a slip
        return values, []
    places = {word: place for place, word in enumerate(words)}
    return [places.get(cell) if isinstance(cell, str) else None for cell in cells], words


def _is_number(cell: Any) -> bool:
    try:
        return bool(np.isfinite(as_array([cell], "x")).all())
    except ValueError:
        return False
