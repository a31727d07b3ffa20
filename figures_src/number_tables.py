"""The statistical tables. Every cell comes from `coursestats`."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from coursestats.distributions import (
    chi_squared_quantile,
    f_quantile,
    normal_cdf,
    normal_quantile,
    t_quantile,
)
from coursestats.printed_tables import CHI_SQUARED_DF, DF, NUMERATOR_DF

T_AREAS = (0.8, 0.9, 0.95, 0.975, 0.99, 0.995, 0.999, 0.9995)
CHI_SQUARED_AREAS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.9, 0.95, 0.975, 0.99, 0.995, 0.999)


@dataclass(frozen=True)
class NumberTable:
    """The first cell of each row names it. The class `number-table` keeps the names in sight."""

    caption: str
    heads: Sequence[Sequence[str]]
    rows: Sequence[Sequence[str]]

    def _repr_html_(self) -> str:
        def line(cells: Sequence[str], start: str, end: str) -> str:
            name, *rest = map(escape, cells)
            return f'<tr><th scope="row">{name}</th>{"".join(start + c + end for c in rest)}</tr>'

        head = "".join(line(cells, '<th scope="col">', "</th>") for cells in self.heads)
        body = "".join(line(cells, "<td>", "</td>") for cells in self.rows)
        return (
            f'<table class="number-table"><caption>{escape(self.caption)}</caption>'
            f"<thead>{head}</thead><tbody>{body}</tbody></table>"
        )


def _area(share: float) -> str:
    return f"{share:.4f}".rstrip("0").ljust(4, "0")


def _df(df: float, name: str = "df") -> str:
    return f"{name} = {'∞' if df == math.inf else df}"


def z_table(negative: bool) -> NumberTable:
    sign, minus = (-1, "−") if negative else (1, "")
    rows = [
        [f"{minus}{tenths / 10:.1f}"]
        + [f"{normal_cdf(sign * (10 * tenths + last) / 100):.4f}" for last in range(10)]
        for tenths in range(35)[::sign]
    ]
    caption = f"Area to the left of z, for {'negative' if negative else 'positive'} z"
    return NumberTable(caption, [["z", *(f"0.0{last}" for last in range(10))]], rows)


def t_table() -> NumberTable:
    def cell(q: float, df: float) -> str:
        return f"{normal_quantile(q) if df == math.inf else t_quantile(q, df=df):.3f}"

    heads = [
        ["Left area", *map(_area, T_AREAS)],
        ["Right tail", *(_area(1 - q) for q in T_AREAS)],
        ["Both tails", *(_area(2 * (1 - q)) for q in T_AREAS)],
        ["Confidence", *(f"{100 * (2 * q - 1):g}%" for q in T_AREAS)],
    ]
    rows = [[_df(df), *(cell(q, df) for q in T_AREAS)] for df in DF]
    return NumberTable("Values of t with a given area to the left", heads, rows)


def chi_squared_table() -> NumberTable:
    def cell(q: float, df: float) -> str:
        value = chi_squared_quantile(q, df=df)
        return f"{value:.5f}" if value < 0.001 else f"{value:.3f}"  # never a bare 0.000

    heads = [
        ["Left area", *map(_area, CHI_SQUARED_AREAS)],
        ["Right tail", *(_area(1 - q) for q in CHI_SQUARED_AREAS)],
    ]
    rows = [[_df(df), *(cell(q, df) for q in CHI_SQUARED_AREAS)] for df in CHI_SQUARED_DF]
    return NumberTable("Values of chi-squared with a given area to the left", heads, rows)


def f_table(q: float) -> NumberTable:
    def cell(df1: float, df2: float) -> str:
        if df2 == math.inf:
            return f"{chi_squared_quantile(q, df=df1) / df1:.2f}"
        value = f_quantile(q, df1=df1, df2=df2)
        return f"{value:.2f}" if value < 100 else f"{value:.1f}"

    rows = [[_df(df2, "df₂"), *(cell(df1, df2) for df1 in NUMERATOR_DF)] for df2 in DF]
    caption = f"Values of F with area {_area(q)} to the left, and {_area(1 - q)} to the right"
    return NumberTable(caption, [["df₁ =", *map(str, NUMERATOR_DF)]], rows)
