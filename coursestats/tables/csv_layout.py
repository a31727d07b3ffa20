"""Find the headings and the rows in a CSV file, as a spreadsheet saves it."""

import csv
import functools
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from importlib.resources.abc import Traversable
from typing import NamedTuple

from coursestats.tables.numerals import is_number

_DELIMITERS = "\t;,|"  # in order of preference: a comma may be a decimal sign
_TOP = 50  # lines in which to look for the headings
_STRAY_QUOTE = 'a quotation mark (") here has no partner in its cell; remove it'


class DataError(ValueError):
    """A fault at one line of a file. `check` reports it there, by these three attributes.

    >>> from coursestats.tables.csv_layout import DataError
    >>> print(DataError("a.csv", 3, "minutes is empty"))
    a.csv:3: minutes is empty
    """

    def __init__(self, filename: str, lineno: int, msg: str) -> None:
        super().__init__(filename, lineno, msg)
        self.filename, self.lineno, self.msg = filename, lineno, msg

    def __str__(self) -> str:
        return f"{self.filename}:{self.lineno}: {self.msg}"


class Line(NamedTuple):
    """The cells of a row, and the line of the file on which it starts.

    >>> from coursestats.tables.csv_layout import Line
    >>> Line(2, ["Al", "52"]).cells
    ['Al', '52']
    """

    number: int
    cells: list[str]


class Layout(NamedTuple):
    r"""A file's headings and rows, as text.

    >>> from coursestats.tables.csv_layout import read_layout
    >>> layout = read_layout("name;minutes\nAl;52\n", "a.csv", [])
    >>> layout.delimiter, layout.body
    (';', [Line(number=2, cells=['Al', '52'])])
    """

    path: str
    delimiter: str
    headings: Line
    body: list[Line]  # each has one cell for each heading


@functools.lru_cache(maxsize=4096)
def normalised(name: str) -> str:
    """A heading or label without what is forgiven: capitals, accents and the spacing of words.

    >>> from coursestats.tables.csv_layout import normalised
    >>> normalised("Durée_Totale"), normalised(" duree totale")
    ('dureetotale', 'dureetotale')
    """
    letters = unicodedata.normalize("NFKD", name).casefold()
    seen = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return re.sub(r"[\s_]+|(?<=[a-z])-(?=\w)", "", seen)


def text_of(file: Traversable, path: str) -> str:
    """A file's text, which must be UTF-8. `path` names it in an error.

    >>> from importlib.resources import files
    >>> from coursestats.tables.csv_layout import text_of
    >>> text_of(files("coursestats") / "data/arbuthnot_christenings.csv", "a.csv").split()[:2]
    ['year,boys,girls', '1629,5218,4683']
    """
    try:
        return file.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        message = 'this is not UTF-8 text; save it as UTF-8 ("CSV UTF-8" in a spreadsheet)'
        raise DataError(path, line, message) from None


def read_layout(text: str, path: str, expected: Collection[str]) -> Layout:
    r"""Empty rows are left out, and so is a title above the headings.

    >>> from coursestats.tables.csv_layout import read_layout
    >>> read_layout("Our study\n\nname,minutes\nAl,52\n", "a.csv", expected=["minutes"]).headings
    Line(number=3, cells=['name', 'minutes'])
    """
    lines = io.StringIO(text).readlines()
    expected = set(map(normalised, expected))
    delimiter, start = _headings_line(lines[:_TOP], expected)
    found = [line for line in _records(lines, start, delimiter, path) if any(line.cells)]
    if len(found) < 2:
        message = "there are no rows of data under a line of headings"
        raise DataError(path, start + 1, message)
    (number, headings), *body = found
    while not headings[-1]:
        headings.pop()
    for above, title in enumerate(lines[:start], 1):
        kinds = [is_number(cell) for cell in _cells(title, delimiter) if cell]
        if any(kinds) and kinds == [is_number(cell) for cell in body[0].cells if cell]:
            message = f"this row is above the headings; move line {number} to the top"
            raise DataError(path, above, message)
    names = [normalised(name) if normalised(name) in expected else name for name in headings]
    for heading, times in Counter(names).items():
        if heading and times > 1:
            raise DataError(path, number, f"two columns are headed {heading!r}; rename one")
    for line in body:
        if problem := _misfit(line.cells, headings):
            raise DataError(path, line.number, problem)
        del line.cells[len(headings) :]
    return Layout(path, delimiter, Line(number, headings), body)


def _cells(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([line[:100_000]], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def _headings_line(lines: list[str], expected: set[str]) -> tuple[str, int]:
    """The delimiter, and how many lines come before the headings."""
    split = {delimiter: [_cells(line, delimiter) for line in lines] for delimiter in _DELIMITERS}
    named = {
        (delimiter, i): len(expected.intersection(map(normalised, cells)))
        for delimiter in _DELIMITERS
        for i, cells in enumerate(split[delimiter] if expected else ())
    }
    if any(named.values()):
        delimiter, start = max(named, key=named.__getitem__)
    else:  # a title fills one cell, and headings are words
        delimiter = max(
            split, key=lambda delimiter: sum(len(cells) > 1 for cells in split[delimiter])
        )
        filled = {i: list(filter(None, row)) for i, row in enumerate(split[delimiter]) if any(row)}
        first = min(filled, default=0)
        start = next((i for i, cells in filled.items() if len(cells) > 1), first)
        start = first if any(map(is_number, filled.get(start, []))) else start
    return (delimiter if lines and delimiter in lines[start] else ","), start


def _records(lines: list[str], start: int, delimiter: str, path: str) -> Iterator[Line]:
    reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True, strict=True)
    done = start
    try:
        for cells in reader:
            spanned = lines[done : start + reader.line_num]
            # A note may run over several lines; two stray quotes swallow lines that are rows.
            rows = [line for line in spanned if line.count(delimiter) >= len(cells) - 1]
            if len(rows) > 1:
                raise DataError(path, done + 1, _STRAY_QUOTE)
            yield Line(done + 1, [cell.strip() for cell in cells])
            done += len(spanned)
    except csv.Error:
        raise DataError(path, done + 1, _STRAY_QUOTE) from None


def _misfit(cells: list[str], headings: list[str]) -> str | None:
    if len(cells) < len(headings):
        return (
            f"this row has {len(cells)} of the {len(headings)} cells ({', '.join(headings)}); "
            "complete it, or delete it if it is a note"
        )
    # pandas and R leave the first column, of row numbers, without a heading.
    unnamed = [cell for cell, name in zip(cells[1:], headings[1:], strict=False) if not name]
    if stray := next(filter(None, unnamed + cells[len(headings) :]), None):
        return (
            f"this row has more cells than there are headings, so {stray!r} is in no column; "
            "look for a decimal comma, or a comma in text that has no quotation marks"
        )
    if list(map(str.casefold, cells[: len(headings)])) == list(map(str.casefold, headings)):
        return "this row repeats the headings; delete it"
    return None
