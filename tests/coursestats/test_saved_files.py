"""A data file, however it was saved, gives the clean file's result or an error at its line."""

import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import ROOT

from coursestats import tables
from coursestats.tables.csv_layout import DataError
from coursestats.tables.numerals import numeral

MISREAD = ROOT / "tests/data/misread"
DECLARATIONS = {
    "visits": """visit = { type = "text", id = true }
        minutes = { type = "number", min = 2, max = 300 }""",
    "pilot": """student = { type = "text", id = true }
        used_mac = { type = "yes or no" }""",
    "workshop": """student = { type = "text", id = true }
        group = { labels = ["workshop", "control"] }
        minutes = { type = "number", min = 2, max = 300 }""",
    "births": """year = { type = "whole number", id = true }
        boys = { type = "whole number", min = 1000, max = 10_000 }
        girls = { type = "whole number", min = 1000, max = 10_000 }""",
}
VISITS = "visit,minutes\n1,32.0\n2,70.7\n3,50.1\n4,56.0\n5,35.7\n6,40.5\n"
MINUTES = [32, 70.7, 50.1, 56, 35.7, 40.5]
both = pytest.mark.parametrize("name", ["visits", "undeclared"])


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Save a file among the declarations, and read it."""
    (tmp_path / "data").mkdir()
    for name, text in DECLARATIONS.items():
        (tmp_path / f"data/{name}.toml").write_text(text, encoding="utf-8")
    monkeypatch.setattr(tables, "files", lambda _: tmp_path)

    def load(name, saved, heading=None, **where):
        saved = saved.encode() if isinstance(saved, str) else saved
        (tmp_path / f"data/{name}.csv").write_bytes(saved)
        table = tables.rows(name, **where)
        return tables.column(table, heading).tolist() if heading else table

    return load


def written(records, **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(records)
    return text.getvalue()


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    name=st.sampled_from(["visits", "undeclared"]),
    tenths=st.lists(st.integers(400, 900), min_size=1, max_size=12),
    delimiter=st.sampled_from(",;\t|"),
    decimal=st.sampled_from(".,"),
    end=st.sampled_from(["\n", "\r\n", "\r"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    heading=st.sampled_from(["minutes", "Minutes", " MINUTES "]),
    top=st.sampled_from([[], [[]], [["MAC Study", ""], ["", ""]], [["Visits in 2026"]]]),
    padding=st.sampled_from([[], [""], ["", ""]]),
    bom=st.sampled_from(["", "\ufeff"]),
)
def test_any_way_of_saving_gives_the_same_numbers(
    load, name, tenths, delimiter, decimal, end, quoting, heading, top, padding, bom
):
    body = [[i, f"{t // 10}{decimal}{t % 10}"] for i, t in enumerate(tenths, 1)]
    records = [row + padding for row in [*top, ["visit", heading], *body, ["", ""]]]
    saved = bom + written(records, delimiter=delimiter, lineterminator=end, quoting=quoting)
    assert load(name, saved, "minutes") == [t / 10 for t in tenths]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["visits", "undeclared"]), st.data())
def test_a_stray_character_loses_no_row_and_raises_no_other_error(load, name, data):
    saved = VISITS
    for character in data.draw(st.lists(st.sampled_from('",;\t\0'), min_size=1, max_size=2)):
        at = data.draw(st.integers(0, len(saved)))
        saved = saved[:at] + character + saved[at:]
    try:
        assert load(name, saved, "minutes") == MINUTES
    except DataError as error:
        assert 1 <= error.lineno <= 8


@given(st.integers(-(10**12), 10**12), st.sampled_from([",.", ".,", " ,", "\xa0,", "’."]))
def test_a_grouped_number_keeps_its_value(cents, signs):
    text = f"{cents / 100:,.2f}".translate(str.maketrans(",.", signs))
    assert float(numeral(text, signs[1])) == cents / 100


@pytest.mark.parametrize(
    ("file", "name", "line", "cause"),
    [
        ("visits-stray-quote", "visits", 5, "quotation mark"),
        ("visits-stray-quote", "undeclared", 5, "quotation mark"),
        ("visits-total-row", "visits", 38, "a total"),
        ("visits-total-row", "undeclared", 38, "a total"),
        ("workshop-label-typos", "workshop", 2, "'contol'.*workshop, control"),
        ("pilot-blank-for-no", "pilot", 2, "0 for no"),
        ("pilot-blank-for-no", "undeclared", 2, "0 for no"),
    ],
)
def test_a_misread_file_stops_at_its_line(load, file, name, line, cause):
    with pytest.raises(DataError, match=f"^coursestats/data/{name}.csv:{line}: .*{cause}"):
        heading = "used_mac" if "pilot" in file else "minutes"
        load(name, (MISREAD / f"{file}.csv").read_bytes(), heading)


def test_capitals_and_spaces_in_declared_labels_are_forgiven(load):
    saved = (MISREAD / "workshop-label-typos.csv").read_text("utf-8").replace("contol", "CONTROL")
    assert [len(load("workshop", saved, group=g)) for g in ("workshop", "control")] == [20, 20]


def test_undeclared_labels_that_may_differ_are_not_merged_or_dropped(load):
    with pytest.raises(DataError, match=":3: type is 'aa' here and 'Aa' above"):
        load("undeclared", "type,x\nAa,1\naa,2\n", type="aa")
    assert load("undeclared", "Group,x\nControl ,3\nDrug,2\n", "x", group="control") == [3]


@both
@pytest.mark.parametrize(
    ("saved", "line", "cause"),
    [
        (VISITS + "Mean,47.5\n", 8, "an average"),
        (VISITS + "Moyenne,47.5\nÉcart type,14.4\n", 8, "an average"),
        (VISITS + ",285\n", 8, "a total"),
        (VISITS + ",47.5\n", 8, "an average"),
        (VISITS + "7,285.0\n", 8, "a total"),
        (VISITS.replace("4,", "Subtotal,152.8\n4,"), 5, "a total"),
        ("visit,minutes\nAl,32\nBo,70\nCy,48\nAverage,50\n", 5, "an average"),
        (VISITS + "Timed by the front desk\n", 8, "1 of the 2 cells"),
        (VISITS + VISITS, 8, "repeats the headings"),
        (VISITS.replace("70.7", "70,7"), 3, "decimal comma"),
        (VISITS.replace("\n", ",\n").replace("70.7,", "70,7"), 3, "decimal comma"),
        (VISITS.replace("2,70", '"2,70').replace("4,56", '4",56'), 3, "quotation mark"),
        (VISITS.replace("70.7", "NaN"), 3, "'NaN'; write a number"),
        (VISITS.replace("70.7", "1e999"), 3, "write a number"),
        (VISITS.replace("70.7", "7_0"), 3, "write a number"),
        (VISITS.replace("70.7", "70 min"), 3, "no unit"),
        (VISITS.replace(",", ";").replace("70.7", "70,7"), 3, "a decimal point"),
        (VISITS.replace("minutes", "hours"), 1, "no column 'minutes'"),
        ("visit,minutes,minutes\n1,32,33\n", 1, "two columns"),
        ("visit,minutes\n", 1, "no rows"),
        ("", 1, "no rows"),
        (VISITS.replace("3,", "é,").encode("cp1252"), 4, "not UTF-8"),
        (VISITS.encode("utf-16"), 1, "not UTF-8"),
    ],
)
def test_a_fault_that_needs_no_declaration(load, name, saved, line, cause):
    with pytest.raises(DataError, match=f"^coursestats/data/{name}.csv:{line}: .*{cause}"):
        load(name, saved, "minutes")


@pytest.mark.parametrize(
    ("name", "saved", "line", "cause"),
    [
        ("visits", VISITS.replace("70.7", ""), 3, "is empty"),
        ("visits", VISITS.replace("70.7", "-999"), 3, "at least 2.*visits.toml"),
        ("visits", "visit,minutes\n1,0.53\n2,1.18\n", 2, "other units"),
        ("visits", "visit,minutes\n1,1920\n2,4242\n", 2, "at most 300"),
        ("visits", VISITS + "2,70.7\n", 8, "visit 2 is on line 3 too"),
        ("visits", "7,44.0\n" + VISITS, 1, "above the headings"),
        ("pilot", "student,used_mac\n1,0\n2,2\n", 3, "1 for yes or 0 for no"),
        ("births", "year,boys,girls\n1629,5218.5,4683\n", 2, "whole number"),
        ("undeclared", "year;minutes\n1;1,250\n2;2,500\n", 2, "could be 1250 or 1.250"),
        ("undeclared", "visit,minutes\n1,\n2,\n", 2, "empty in every row"),
    ],
)
def test_a_value_that_cannot_be_trusted(load, name, saved, line, cause):
    with pytest.raises(DataError, match=f"^coursestats/data/{name}.csv:{line}: .*{cause}"):
        load(name, saved, "minutes")


@pytest.mark.parametrize(
    ("name", "saved", "heading", "expected"),
    [
        ("pilot", "student,used_mac\nAl,Yes\nBo,FALSE\nCy,1.0\n", "used_mac", [1, 0, 1]),
        ("visits", 'minutes,note\n32,"late\nagain"\n41,\n', "minutes", [32, 41]),
        ("births", 'year,boys,girls\n1629,"5,218","4,683"\n', "boys", [5218]),
        ("births", "year;boys;girls\n1629;5.218;4.683\n", "boys", [5218]),
        ("undeclared", ",n,N\n0,3,10\n1,,20\n2,−4,30\n", "n", [3, -4]),
        ("undeclared", "x\n1.250\n2.500\n", "x", [1.25, 2.5]),
        ("undeclared", "family,x\n1,5\n2,6\n3,7\n3A,8\n", "x", [5, 6, 7, 8]),
        ("undeclared", "estimator,bias\nmean,0\nmedian,2\n", "bias", [0, 2]),
        ("undeclared", "x\n1\n1\n1\n0\n3\n", "x", [1, 1, 1, 0, 3]),
    ],
)
def test_an_unusual_but_clear_file_opens(load, name, saved, heading, expected):
    assert load(name, saved, heading) == expected


@pytest.mark.parametrize(
    ("declaration", "cause"),
    [
        ("y = { type = number }", "not valid TOML"),
        ('y = "number"', "declare a column as in"),
        ('y = { type = "integer" }', "whole number"),
        ('y = { type = "number", maximum = 3 }', "'maximum' is not one of"),
        ('y = { type = "number", max = "3" }', "max must be a number"),
        ("y = { max = 3 }", "a range needs"),
        ("y = { labels = [1, 2] }", "labels must be a list"),
    ],
)
def test_a_fault_in_a_declaration_is_placed(load, tmp_path, declaration, cause):
    (tmp_path / "data/own.toml").write_text(f"x = {{}}\n{declaration}\n", encoding="utf-8-sig")
    with pytest.raises(DataError, match=f"^coursestats/data/own.toml:2: .*{cause}"):
        load("own", "x,y\n1,2\n")
