"""Every cell of the statistical tables, as their page makes them, by routes that use no SciPy."""

import math

import pytest
from bs4 import BeautifulSoup
from lessons import PROJECT
from pytest import approx

from coursestats import distributions
from coursetools.numbers.workspace import Workspace
from coursetools.paths import TABLES_PAGE
from coursetools.reading.items import Chunk
from figures_src import tails

# From the NIST/SEMATECH e-Handbook of Statistical Methods, section 1.3.6.7.
NIST_T = {  # left areas 0.90, 0.95, 0.975, 0.99 and 0.995
    1: "3.078 6.314 12.706 31.821 63.657",
    9: "1.383 1.833 2.262 2.821 3.250",
    21: "1.323 1.721 2.080 2.518 2.831",
}
NIST_CHI_SQUARED = {  # 0.90, 0.95, 0.975, 0.99 and 0.999
    1: "2.706 3.841 5.024 6.635 10.828",
    10: "15.987 18.307 20.483 23.209 29.588",
    26: "35.563 38.885 41.923 45.642 54.052",
}
NIST_F = {  # 0.95, with 1 to 10 in the numerator
    3: "10.128 9.552 9.277 9.117 9.013 8.941 8.887 8.845 8.812 8.786",
    11: "4.844 3.982 3.587 3.357 3.204 3.095 3.012 2.948 2.896 2.854",
}


@pytest.fixture(scope="module")
def tables():
    """Each table's caption, its rows of heads, and its cells by the names of row and column."""
    workspace, found = Workspace(), []
    for chunk in (item for item in PROJECT.page(TABLES_PAGE).items if isinstance(item, Chunk)):
        if chunk.options.get("label").text:
            continue
        if hasattr(shown := workspace.run(chunk), "caption"):
            table = BeautifulSoup(shown._repr_html_(), "html.parser")
            heads = [[h.text for h in r.select("[scope=col]")] for r in table.select("thead tr")]
            cells = {
                (number(row.select_one("th[scope=row]").text), number(column)): cell.text
                for row in table.select("tbody tr")
                for column, cell in zip(heads[0], row.select("td"), strict=True)
            }
            found.append((table.caption.text, heads, cells))
    return found


def number(text):
    return float(text.split()[-1].replace("−", "-").replace("∞", "inf").rstrip("%"))


def chi_squared_cdf(x, df):
    """From 1 or 2 degrees of freedom, two at a time, by parts."""
    start, x = 1 - df % 2 / 2, x / 2
    area = math.erf(math.sqrt(x)) if df % 2 else 1 - math.exp(-x)
    steps = (start + i for i in range(int(df / 2 - start)))
    return area - sum(math.exp(a * math.log(x) - x - math.lgamma(a + 1)) for a in steps)


def f_cdf(f, df1, df2):
    """The incomplete Beta function, in the same way."""
    if df2 == math.inf:
        return chi_squared_cdf(f * df1, df1)
    x, a, b = df1 * f / (df1 * f + df2), 1 - df1 % 2 / 2, 1 - df2 % 2 / 2
    area = x**a if b == 1 else 1 - (1 - x) ** b if a == 1 else math.asin(x**0.5) * 2 / math.pi
    while a < df1 / 2 or b < df2 / 2:
        step = x**a * (1 - x) ** b * math.gamma(a + b) / math.gamma(a) / math.gamma(b)
        area, a, b = (area - step / a, a + 1, b) if a < df1 / 2 else (area + step / b, a, b + 1)
    return area


def rounds_the_quantile(cell, q, cdf, *df):
    half = 0.5 * 10 ** -len(cell.partition(".")[2])
    return cdf(float(cell) - half, *df) < q < cdf(float(cell) + half, *df)


def test_every_z(tables):
    for _, _, cells in tables[:2]:
        assert len(cells) == 350
        for (row, column), cell in cells.items():
            z = row + math.copysign(column, row)
            assert cell == f"{math.erfc(-z / math.sqrt(2)) / 2:.4f}"
    assert (tables[0][2][-1.9, 0.06], tables[1][2][1.9, 0.06]) == ("0.0250", "0.9750")


def test_every_t(tables):
    _, heads, cells = tables[2]
    assert {df for df, _ in cells} == {*range(1, 31), 35, 40, 50, 60, 80, 100, 120, math.inf}
    for (df, q), cell in cells.items():
        assert rounds_the_quantile(cell, q, lambda t, df: (1 + f_cdf(t * t, 1, df)) / 2, df)
    for left, right, both, level in zip(*(map(number, row) for row in heads), strict=True):
        assert (left + right, both, level / 100 + both) == approx((1, 2 * right, 1))
    for df, row in NIST_T.items():
        assert [cells[df, q] for q in (0.9, 0.95, 0.975, 0.99, 0.995)] == row.split()


def test_every_chi_squared(tables):
    _, heads, cells = tables[3]
    for (df, q), cell in cells.items():
        assert rounds_the_quantile(cell, q, chi_squared_cdf, df)
    assert [1 - number(q) for q in heads[0]] == approx(list(map(number, heads[1])))
    for df, row in NIST_CHI_SQUARED.items():
        assert [cells[df, q] for q in (0.9, 0.95, 0.975, 0.99, 0.999)] == row.split()


def test_every_f(tables):
    for (caption, _, cells), q in zip(tables[4:], (0.95, 0.9, 0.975, 0.99), strict=True):
        areas = [float(word) for word in caption.split() if word[0] == "0"]
        assert areas == approx([q, 1 - q])
        for (df2, df1), cell in cells.items():
            assert rounds_the_quantile(cell, q, f_cdf, df1, df2)
    for df2, row in NIST_F.items():
        ours = [float(tables[4][2][df2, df1]) for df1 in range(1, 11)]
        assert ours == approx(list(map(float, row.split())), abs=0.0055)


def test_a_cell_that_is_one_out_is_noticed():
    verdicts = [rounds_the_quantile(c, 0.95, chi_squared_cdf, 4) for c in ("9.488", "9.487")]
    assert verdicts == [True, False]


@pytest.mark.parametrize(
    ("draw", "arguments", "area"),
    [
        (tails.normal, (-1.25,), 0.1056),
        (tails.t, (0.975, 9), 0.975),
        (tails.chi_squared, (0.95, 4), 0.95),
        (tails.f, (0.95, 3, 20), 0.95),
    ],
)
def test_a_picture_shades_the_area_that_it_names(draw, arguments, area):
    [axes] = draw(*arguments).axes
    x, y = axes.collections[0].get_paths()[0].vertices.T
    assert abs(x[:-1] @ y[1:] - x[1:] @ y[:-1]) / 2 == approx(area, abs=0.004)
    assert axes.texts[0].get_text() == f"Left area {area}"


def test_far_tails_keep_their_digits():
    assert distributions.chi_squared_tail(400, df=2) / math.exp(-200) == approx(1)
    assert distributions.f_tail(1e30, df1=2, df2=4) / (1 + 1e30 / 2) ** -2 == approx(1)
