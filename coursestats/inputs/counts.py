"""Lists and tables of counts, as typed or as pandas makes them, with or without their totals."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import numpy as np

from coursestats import inputs
from coursestats.inputs import Array
from coursestats.inputs.conversion import as_array

_TOTALS = {"total", "totals", "grand total", "row total", "column total", "sum"}
_BEYOND_CHANCE = 20  # smaller counts often add up to the last one by luck


def two_way(table: Any, check_totals: bool = True) -> Array:
    """The counts of a two-way table. A row or column that is labelled as a total is left out.

    >>> import pandas as pd
    >>> from coursestats.inputs.counts import two_way
    >>> two_way(pd.DataFrame({"yes": [3, 1], "no": [2, 4], "Total": [5, 5]})).tolist()
    [[3.0, 2.0], [1.0, 4.0]]
    """
    if np.isnan(as_array(table, "table")).any():
        raise ValueError(
            "table has a blank (NaN) cell; if nobody is in it, write 0, as table.fillna(0) does"
        )
    cells = _whole(table, "table")
    if cells.ndim != 2:
        raise ValueError(
            "table must be rows of counts, such as [[3, 1], [1, 3]] or pd.crosstab(a, b); "
            "for one list of counts, use goodness_of_fit"
        )
    rows, columns = (table.index, table.columns) if hasattr(table, "columns") else ((), ())
    for labels, line in (rows, "row"), (columns, "column"):
        is_total = _labelled_totals(cells, labels, "table")
        cells = cells[~is_total]
        if check_totals and not is_total.any():
            _refuse_total(cells, f"the last {line} of table")
        cells = cells.T
    return cells


def with_probabilities(
    observed: Any, probabilities: Any, check_totals: bool = True
) -> tuple[Array, Array]:
    """Counts, and the probability of each. They are matched by label if both have labels.

    >>> from coursestats.inputs.counts import with_probabilities
    >>> with_probabilities({"red": 7}, {"blue": 0.25, "red": 0.75})
    (array([0., 7.]), array([0.25, 0.75]))
    """
    observed, probabilities = map(_one_column, (observed, probabilities))
    labels, values = _labelled(observed)
    counts = _whole(inputs.listed(values, "observed"), "observed")
    is_total = _labelled_totals(counts, labels, "observed")
    counts, labels = counts[~is_total], [x for i, x in enumerate(labels) if not is_total[i]]
    if probabilities is None:
        if check_totals and not is_total.any():
            _refuse_total(counts, "the last count in observed")
        return counts, np.ones_like(counts) / len(counts)
    names, values = _labelled(probabilities)
    chances = inputs.proportion(inputs.listed(values, "probabilities"), "probabilities")
    if abs(chances.sum() - 1) > 1e-6:
        raise ValueError(
            f"probabilities must add up to 1; got {chances.sum():.7g}. Include every category, "
            "and if they are rounded, divide them by their sum"
        )
    if labels and names:
        counts = _in_order(counts, labels, names)
    elif len(counts) != len(chances):
        raise ValueError(
            f"observed has {len(counts)} counts and probabilities has {len(chances)}; pass one "
            "count for each category, with 0 for an empty one, and no total"
        )
    elif np.ptp(chances) and _is_in_tallied_order(observed):
        raise ValueError(
            "observed is in order of frequency or of first appearance, as value_counts() and "
            "Counter leave it, which may not be the order of probabilities; pass those as a dict, "
            "such as {'red': 0.3, 'blue': 0.7}"
        )
    return counts, chances / chances.sum()


def _whole(values: Any, name: str) -> Array:
    cells = inputs.finite(values, name)
    whole = cells.round()
    if (wrong := cells[(cells < 0) | (abs(cells - whole) > 1e-14 * whole)]).size:
        raise ValueError(
            f"{name} must hold counts (whole numbers, 0 or more), not proportions or "
            f"percentages; got {wrong[0]:g}"
        )
    return whole


def _one_column(values: Any) -> Any:
    """A pandas table of one column is that column, with its labels."""
    return values.iloc[:, 0] if hasattr(values, "iloc") and values.shape[1:] == (1,) else values


def _labelled(values: Any) -> tuple[list[Any], Any]:
    """The labels of a dict or a pandas column, if it has any, and its values."""
    if isinstance(values, Mapping):
        return list(values), list(values.values())
    index = getattr(values, "index", None)
    if not hasattr(index, "equals") or (type(index).__name__ == "RangeIndex" and not index.name):  # type: ignore[union-attr]
        return [], values
    return list(values.index), values


def _in_order(counts: Array, labels: list[Any], names: list[Any]) -> Array:
    if len(set(labels)) < len(labels) or len(set(names)) < len(names):
        raise ValueError("observed and probabilities must each name a category only once")
    known = set(names)
    if unknown := [label for label in labels if label not in known]:
        raise ValueError(f"observed counts {unknown[0]!r}, but probabilities has only {names}")
    found = dict(zip(labels, counts, strict=True))
    return np.array([found.get(name, 0.0) for name in names])


def _is_in_tallied_order(observed: Any) -> bool:
    """Whether the data, and not the user, put the categories in this order."""
    if isinstance(observed, Counter):
        try:
            return list(observed) != sorted(observed)
        except TypeError:  # words among numbers have no order of their own
            return True
    return bool(
        getattr(observed, "name", None) == "count"
        and (observed.is_monotonic_decreasing or observed.is_monotonic_increasing)
        and not observed.index.is_monotonic_increasing
    )


def _labelled_totals(cells: Array, labels: Any, name: str) -> Any:
    """Which rows are totals. pandas calls its total "All", which could also be a category."""
    is_total = np.zeros(len(cells), bool)
    for i, label in enumerate(labels):
        word = str(label[0] if isinstance(label, tuple) else label).strip(" :").casefold()
        if word not in _TOTALS and word != "all":
            continue
        adds_up = np.array_equal(2 * cells[i], cells.sum(axis=0))
        if word in _TOTALS and not adds_up:
            raise ValueError(f"in {name}, {label!r} is not the sum of the other counts; check them")
        is_total[i] = adds_up
    return is_total


def _refuse_total(cells: Array, which: str) -> None:
    is_telling = len(cells) > 2 and cells[-1].sum() >= _BEYOND_CHANCE
    if is_telling and np.array_equal(cells[-1], cells[:-1].sum(axis=0)):
        raise ValueError(
            f"{which} is the sum of the others, so it looks like a total; leave it out. "
            "If it is a category, pass check_totals=False"
        )
