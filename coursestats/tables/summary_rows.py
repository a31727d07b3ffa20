"""Notice a row that is no observation: a total, an average or a note below the data."""

import math
import re
from collections.abc import Collection

from coursestats.tables.columns import MISSING
from coursestats.tables.csv_layout import Layout, Line, normalised
from coursestats.tables.numerals import is_number, numeral

_TOTAL = re.compile(r"((grand|sub)?totals?|sum):?")
_AVERAGE = re.compile(r"(mean|average|avg|median|sd|std?dev|standarddeviation|overall):?")
_FOOT = 8  # rows at the end that may sum up the others


def summary_row(layout: Layout, labels: Collection[str]) -> Line | None:
    r"""The first such row. A declared label is never taken for the name of one.

    >>> from coursestats.tables.csv_layout import read_layout
    >>> from coursestats.tables.summary_rows import summary_row
    >>> summary_row(read_layout("name,minutes\nAl,52\nBo,46\nTotal,98\n", "a.csv", []), labels=[])
    Line(number=4, cells=['Total', '98'])
    """
    body, known = layout.body, set(map(normalised, labels))
    names = [normalised(next(filter(None, line.cells))) for line in body]
    ordinary = next((i for i, name in enumerate(names) if _AVERAGE.fullmatch(name)), len(body))
    numbered = next((i for i, line in enumerate(body) if not is_number(line.cells[0])), len(body))
    for i, (line, name) in enumerate(zip(body, names, strict=True)):
        if name in known:
            continue
        if _TOTAL.fullmatch(name) and (name.startswith("sub") or names.count(name) == 1):
            return line
        if i < max(3, len(body) - _FOOT):
            continue
        if i == ordinary and names.count(name) == 1:
            return line
        if i == numbered and all(_is_wording(below.cells[0]) for below in body[i:]):
            return line
        if (i == len(body) - 1 or not line.cells[0]) and _adds_up(line, body[:i]):
            return line
    return None


def _is_wording(cell: str) -> bool:
    """Words, as against a missing value, or a slip or code such as 136A."""
    return cell.casefold() not in MISSING and bool(re.match(r"[#*(\s]*[^\W\d_]+(\W|$)", cell))


def _adds_up(line: Line, above: list[Line]) -> bool:
    """Whether a cell is the sum of those above it; or, in a row that lacks its id, their mean."""
    unnamed = not line.cells[0] and all(cells[0] for _, cells in above)
    for index, cell in enumerate(line.cells):
        written = [cells[index] for _, cells in above if cells[index]]
        decimal = "." if all(map(numeral, [cell, *written])) else ","
        last, *values = (float(numeral(text, decimal) or "nan") for text in [cell, *written])
        if not all(value >= 0 for value in values) or sum(value > 0 for value in values) < 5:
            continue  # with so few, or with both signs, chance could make it so
        if math.isclose(last, sum(values)):
            return True
        if unnamed and len(set(values)) > 2 and math.isclose(last * len(values), sum(values)):
            return True
    return False
