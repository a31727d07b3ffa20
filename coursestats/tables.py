"""Read the CSV files in `data/`."""

import csv
from importlib.resources import files

import numpy as np

from coursestats.inputs import Array


class Row(dict[str, str]):
    """One line of a file, which says where it is when it lacks what is asked of it."""

    place: str
    position: int  # 1 for the first row of data

    def __missing__(self, heading: str) -> str:
        raise ValueError(
            f"{self.place} has no column {heading!r}. The first line must name the columns, with "
            f"commas between; it has: {', '.join(map(str, self))}"
        )

    def number(self, heading: str) -> float:
        text = self[heading]
        try:
            return float(text)
        except ValueError:
            raise ValueError(f"{self.place} has {text!r} as {heading}; write a number") from None


def rows(name: str, **where: object) -> list[Row]:
    """The rows of data/NAME.csv that have the given value in each column named; None means any."""
    text = (files("coursestats") / f"data/{name}.csv").read_text("utf-8-sig")
    reader, found = csv.DictReader(text.splitlines(), restval="", skipinitialspace=True), []
    for row in map(Row, reader):
        row.place = f"coursestats/data/{name}.csv:{reader.line_num}"
        row.position = len(found) + 1
        if None in row:
            raise ValueError(f"{row.place} has more cells than the first line has column names")
        found += [row] if any(row.values()) else []
    if not found:
        raise ValueError(f"coursestats/data/{name}.csv has no rows of data")
    for heading, value in where.items():
        if value is None:
            continue
        known = list(dict.fromkeys(row[heading] for row in found))
        if str(value) not in known:
            options = ", ".join(known) if len(known) < 9 else f"{known[0]} to {known[-1]}"
            raise ValueError(f"pass one of these as {heading}: {options}; got {value!r}")
        found = [row for row in found if row[heading] == str(value)]
    return found


def column(table: list[Row], heading: str) -> Array:
    """The numbers in one column. An empty cell is a missing value, and is left out."""
    return np.array([row.number(heading) for row in table if row[heading]])
