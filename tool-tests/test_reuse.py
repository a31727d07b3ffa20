"""A page's results are reused only when all that it read is known to be unchanged."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from coursetools import store
from coursetools.check import check
from coursetools.paths import TOOL
from coursetools.project import Project

READERS = {
    "a file": "from pathlib import Path\nprint(len(Path(OUT, 'a').read_text()))",
    "a glob": "from pathlib import Path\nprint(len(list(Path(OUT).glob('*.csv'))))",
    "a listing": "from pathlib import Path\nprint(len(list(Path(OUT).iterdir())))",
    "a test for a file": "from pathlib import Path\nprint(Path(OUT, 'b.csv').exists())",
    "a database": "import sqlite3\nc = sqlite3.connect(OUT + '/db')\n"
    "print(c.execute('select * from t').fetchall())\nc.close()",
    "a program": "import subprocess as s\nprint(s.check_output(['git', 'hash-object', OUT+'/a']))",
    "a module of the course": "from helper import listed\nprint(listed(OUT))",
}


def printed(course):
    project = Project(course.root, store.Store(course.root / ".course/cache"))
    report = check(project, ["page.qmd"], keep_outputs=True)
    assert report.faults == []
    return report.pages["page.qmd"].outputs[-1], report.inputs.complete


def with_code(course, code):
    course.write("page.qmd", f"---\ntitle: Page\n---\n```{{python}}\n{code}\n```\n")


@pytest.mark.parametrize("reader", READERS)
def test_a_change_outside_the_course_reaches_the_page(course, tmp_path, reader):
    (outside := tmp_path / "outside").mkdir()
    course.write("helper.py", "import os\nlisted = lambda at: os.path.exists(at + '/b.csv')")
    with_code(course, f"OUT = {str(outside)!r}\n{READERS[reader]}")
    with closing(sqlite3.connect(outside / "db", isolation_level=None)) as database:
        database.execute("create table t (x)")
        (outside / "a").write_text("x")
        before, _ = printed(course)
        database.execute("insert into t values (1)")
    (outside / "a").write_text("xx")
    (outside / "b.csv").touch()
    assert printed(course)[0] != before


@pytest.mark.parametrize(
    "code", ["import os\nos.environ.get('TERM')", "import numpy\nnumpy.datetime64('today', 'Y')"]
)
def test_a_page_that_reads_the_environment_or_the_date_is_never_reused(course, code):
    with_code(course, code)
    assert printed(course)[1] is False


def test_an_ordinary_page_can_be_reused(course):
    code = "import html, numpy as np, scipy.stats\nfrom coursestats import BinomialSample\n"
    code += "pilot = BinomialSample(1, 2)\n"
    with_code(
        course,
        code + "from figures_src.likelihood import kernel_curve\nkernel_curve(pilot, [pilot.mle])",
    )
    assert printed(course)[1] is True


def test_a_relative_path_out_of_the_course_is_stopped(course):
    body = "```{python}\nfrom pathlib import Path\nprint(list(Path('..').glob('*')))\n```\n"
    [(line, message)] = course.page_faults(body)
    assert (line, "give its full path" in message) == (3, True)


@pytest.mark.parametrize("setting", ["date: today", f"bibliography: '{__file__}'"])
def test_a_setting_that_a_render_could_not_follow_is_stopped(course, setting):
    line = course.edit("index.qmd", "title:", f"{setting}\ntitle:")
    assert [fault.split(": ")[0] for fault in course.check("index.qmd")] == [f"index.qmd:{line}"]


def test_a_new_version_of_any_tool_empties_the_cache(tmp_path, monkeypatch):
    cache = store.Store(tmp_path)
    cache.put("key", "value")
    assert cache.get("key") == "value"
    monkeypatch.setattr(store.importlib.metadata, "distributions", list)
    monkeypatch.setattr(store, "tools", store.tools.__wrapped__)
    assert cache.get("key") is None


def test_each_of_the_tools_own_files_is_in_every_key(tmp_path, monkeypatch):
    tool = shutil.copytree(TOOL, tmp_path / "tool", ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.setattr(store, "__file__", str(tool / "store.py"))
    monkeypatch.setattr(store.importlib.metadata, "distributions", list)
    monkeypatch.setattr(store, "tools", store.tools.__wrapped__)
    cache = store.Store(tmp_path / "cache")
    unread = ("week.qmd", "kit.qmd", "README.md", "base.json.gz")  # for new-week, new and upgrade
    files = [file for file in tool.rglob("*.*") if file.name not in unread]
    for file in {(file.parent, file.suffix): file for file in files}.values():  # one of each kind
        cache.put("key", "value")
        assert cache.get("key") == "value"
        file.write_bytes(file.read_bytes() + b"\n")
        assert cache.get("key") is None, file
