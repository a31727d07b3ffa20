"""The Data page and the package's README describe every file that the course ships."""

import re
import shutil

import pandas as pd
import pytest
from support import ROOT

from coursestats import datasets, examples

DATA = ROOT / "coursestats/data"
FILES = sorted(path.name for path in DATA.glob("*.csv"))
PAGE = (ROOT / "data.qmd").read_text(encoding="utf-8")
SECTIONS = re.split(r"(?m)^#{2,3} ", PAGE)


def link(file):
    return f"[{file}](/coursestats/data/{file})"


def code_under(label, file):
    """The pieces of inline code in one item of the definition list that links to the file."""
    (section,) = (section for section in SECTIONS if link(file) in section)
    return re.findall(r"`([^`]+)`", re.search(rf"(?m)^{label}\n: +(.*)", section)[1])


@pytest.mark.parametrize("file", FILES)
def test_the_page_links_to_the_file_once(file):
    assert PAGE.count(link(file)) == 1


@pytest.mark.parametrize("file", FILES)
def test_the_files_section_names_every_column(file):
    assert set(pd.read_csv(DATA / file)) <= set(code_under("Columns", file))


@pytest.mark.parametrize("file", FILES)
def test_the_python_that_loads_the_file_runs(file):
    names = {"datasets": datasets, "examples": examples}
    loaded = [eval(code, names) for code in code_under("Python", file)]
    assert loaded
    assert not any(map(callable, loaded))


def test_the_readme_has_a_full_row_for_each_real_file_and_no_other():
    readme = (DATA / "README.md").read_text(encoding="utf-8")
    listed = re.findall(r"(?m)^\| `(\S+)` \|(?: [^|]+ \|){3}$", readme)
    assert sorted(listed) == [file for file in FILES if not file.startswith(("mac_", "pulses"))]


def test_a_misread_file_is_one_fault_at_its_own_line_and_nothing_is_rewritten(whole_course):
    data = "coursestats/data/mac_visits.csv"
    shutil.copyfile(ROOT / "tests/data/misread/visits-stray-quote.csv", whole_course.root / data)
    done, report = whole_course.fix("data.qmd")
    [fault] = report.faults
    assert (done, fault.path, fault.line) == ([], data, 5)
    assert "quotation mark" in fault.message
