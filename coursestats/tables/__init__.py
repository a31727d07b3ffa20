"""Read the CSV files in `data/`. What cannot be read for certain is an error at its line."""

from dataclasses import dataclass, field
from importlib.resources import files

import numpy as np

from coursestats.inputs import Array
from coursestats.tables.columns import Column, read_declaration
from coursestats.tables.csv_layout import DataError, Layout, normalised, read_layout, text_of
from coursestats.tables.numerals import numeral
from coursestats.tables.summary_rows import summary_row


@dataclass
class _File:
    layout: Layout
    declared: dict[str, Column]
    _numbers: dict[str, list[str]] = field(default_factory=dict)

    def heading(self, name: str) -> str:
        """The heading that a name stands for."""
        line, headings = self.layout.headings
        alike = (
            [name]
            if name in headings
            else [h for h in headings if normalised(h) == normalised(name)]
        )
        if len(alike) != 1:
            message = f"there is no column {name!r}; the headings are {headings}"
            raise DataError(self.layout.path, line, message)
        return alike[0]

    def numbers(self, heading: str) -> list[str]:
        """A column that is not declared to hold numbers, read as if it were."""
        if heading not in self._numbers:
            index = self.layout.headings.cells.index(heading)
            cells = Column("number", blank=True).read(self.layout, index)
            if "" in cells and set(cells) <= {"", "1"}:
                message = (
                    f"{heading} is empty, and is 1 wherever it is filled in; write 0 for no, or "
                    "delete the row if nothing was recorded"
                    if any(cells)
                    else f"{heading} is empty in every row"
                )
                raise DataError(self.layout.path, self.layout.body[cells.index("")].number, message)
            self._numbers[heading] = cells
        return self._numbers[heading]


class Row(dict[str, str]):
    """One row of a file: the text of each cell, under its heading.

    >>> from coursestats.tables import rows
    >>> rows("student_sleep")[0]["drug_1_extra_hours"]
    '0.7'
    """

    file: _File
    position: int  # 1 for the first row of data

    def __missing__(self, heading: str) -> str:
        return self[self.file.heading(heading)]

    def number(self, heading: str) -> float:
        """The number in one cell.

        >>> from coursestats.tables import rows
        >>> rows("student_sleep")[0].number("drug_1_extra_hours")
        0.7
        """
        heading = self.file.heading(heading)
        is_read = self.file.declared.get(heading, Column()).type != "text"
        text = self[heading] if is_read else self.file.numbers(heading)[self.position - 1]
        if not text:
            raise self.error(f"{heading} is empty; write a number")
        return float(text)

    def error(self, message: str) -> DataError:
        """An error that names this row's file and line.

        >>> from coursestats.tables import rows
        >>> print(rows("student_sleep")[0].error("is this right?"))
        coursestats/data/student_sleep.csv:2: is this right?
        """
        layout = self.file.layout
        return DataError(layout.path, layout.body[self.position - 1].number, message)


def rows(name: str, **where: object) -> list[Row]:
    """The rows of data/NAME.csv that have the given value in each column named; None means any.

    Each cell must be what data/NAME.toml declares, if there is such a file.

    >>> from coursestats.tables import rows
    >>> rows("arbuthnot_christenings", year=1629)
    [{'year': '1629', 'boys': '5218', 'girls': '4683'}]
    """
    found = _read(name)
    for heading, value in where.items():
        if value is not None:
            found = _having(found, heading, str(value))
    return found


def column(table: list[Row], heading: str) -> Array:
    """The numbers in one column. An empty cell is a missing value, and is left out.

    >>> from coursestats.tables import column, rows
    >>> print(column(rows("student_sleep"), "drug_1_extra_hours")[:3])
    [ 0.7 -1.6 -0.2]
    """
    if table and heading not in table[0].file.declared:
        table[0].file.numbers(table[0].file.heading(heading))  # even if these rows are all empty
    return np.array([row.number(heading) for row in table if row[heading]])


def _read(name: str) -> list[Row]:
    folder, stem = files("coursestats") / "data", f"coursestats/data/{name}"
    declared = {}
    if (declaration := folder / f"{name}.toml").is_file():
        declared = read_declaration(text_of(declaration, f"{stem}.toml"), f"{stem}.toml")
    layout = read_layout(text_of(folder / f"{name}.csv", f"{stem}.csv"), f"{stem}.csv", declared)
    file, headings = _File(layout, declared), layout.headings.cells
    if line := summary_row(layout, [label for c in declared.values() for label in c.labels]):
        message = (
            f"this row ({', '.join(filter(None, line.cells))}) looks like a total, an average or "
            f"a note; delete it. If it is data, move it up or list its label in {stem}.toml"
        )
        raise DataError(layout.path, line.number, message)
    cells = [[line.cells[index] for line in layout.body] for index in range(len(headings))]
    for heading, declared_column in declared.items():
        if not declared_column.id or normalised(heading) in map(normalised, headings):
            index = headings.index(file.heading(heading))
            cells[index], headings[index] = declared_column.read(layout, index), heading
    table = [Row(zip(headings, values, strict=True)) for values in zip(*cells, strict=True)]
    for position, row in enumerate(table, 1):
        row.file, row.position = file, position
    _refuse_repeats(table, [heading for heading in declared if declared[heading].id])
    return table


def _refuse_repeats(table: list[Row], ids: list[str]) -> None:
    seen: dict[tuple[str, ...], int] = {}
    for row in table if ids and set(ids) <= table[0].keys() else ():
        line = row.file.layout.body[row.position - 1].number
        if (first := seen.setdefault(tuple(row[i].casefold() for i in ids), line)) != line:
            which = " and ".join(f"{i} {row[i]}" for i in ids)
            raise row.error(f"{which} is on line {first} too; delete one row, or correct it")


def _having(table: list[Row], name: str, value: str) -> list[Row]:
    file = table[0].file
    heading = file.heading(name)
    known = list(dict.fromkeys(row[heading] for row in table))
    alike = [label for label in known if _key(label) == _key(value)]
    if value in known and heading in file.declared and file.declared[heading].labels:
        alike = [value]
    if not alike:
        options = ", ".join(known) if len(known) < 9 else f"{known[0]} to {known[-1]}"
        raise ValueError(f"pass one of these as {name}: {options}; got {value!r}")
    if len(alike) > 1:  # Aa and aa may be different things
        raise next(row for row in table if row[heading] == alike[1]).error(
            f"{heading} is {alike[1]!r} here and {alike[0]!r} above; spell them alike, or declare "
            "both as labels if they differ"
        )
    return [row for row in table if row[heading] == alike[0]]


def _key(label: str) -> float | str:
    return float(text) if (text := numeral(label)) else normalised(label)
