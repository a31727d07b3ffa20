"""The `check` command runs again only what has changed, and never passes what has."""

import pytest
from support import ROOT

from coursetools import check, named
from coursetools.project import Project
from coursetools.workfolder import cache

PAGE = r"""---
title: Page
---

```{python}
#| include: false
from helper import double
four = double(2)
```

It is \q{4}{four}.
"""
WRONG = "double = lambda x: 3 * x\n"


@pytest.fixture
def checked(course, monkeypatch):
    """Runs the command's check, and gives its report and the pages whose code ran."""
    course.write("helper.py", "double = lambda x: 2 * x\n")
    course.write("page.qmd", PAGE)
    ran, outcomes = [], check._outcomes

    def watched(project, tasks):
        ran.extend(task.page for task in tasks)
        return outcomes(project, tasks)

    def run(*names):
        ran.clear()
        report = named.check([course.root / name for name in names], course.root, None, False)[1]
        return report, list(ran)

    monkeypatch.setattr(check, "_outcomes", watched)
    return run


def places(report):
    return [(fault.path.rpartition("/")[2], fault.line) for fault in report.faults]


def test_only_what_has_changed_is_run_again(course, checked):
    first, ran = checked()
    assert (first.faults, "page.qmd" in ran) == ([], True)
    again, ran = checked()
    assert (again.tally, again.notices, ran) == (first.tally, first.notices, [])
    assert checked("page.qmd")[1] == []

    course.write("docs/own.md", f"{'<' * 7} yours\na\n{'=' * 7}\nb\n{'>' * 7} the release's\n")
    assert places(checked()[0]) == [("own.md", 1)]
    (course.root / "docs/own.md").unlink()

    course.write("helper.py", WRONG)
    for _ in range(2):  # a fault is never kept
        report, ran = checked()
        assert (places(report), ran) == ([("page.qmd", 11)], ["page.qmd"])


def test_a_builds_run_serves_a_check_but_not_the_other_way(course, checked):
    def as_a_build():
        project = Project(course.root, cache(course.root))
        report = check.check(project, ["page.qmd"], keep_outputs=True)
        project.store.forget_unused()
        return report.pages["page.qmd"].outputs

    assert checked("page.qmd")[1] == ["page.qmd"]
    assert as_a_build() == [[]]  # one chunk, which shows nothing
    assert checked("page.qmd")[1] == []


def test_a_module_that_is_saved_during_a_run_is_not_taken_as_checked(course, checked):
    saving = f"open({str(course.root / 'helper.py')!r}, 'w').write({WRONG!r})"
    course.write("helper.py", f"double = lambda x: 2 * x\n{saving}\n")
    assert checked("page.qmd")[0].faults == []
    assert course.read("helper.py") == WRONG
    assert ("page.qmd", 11) in places(checked("page.qmd")[0])


def test_a_cache_that_cannot_be_written_stops_no_check(course, checked):
    course.write(".course", "not a folder")
    assert checked("page.qmd")[0].faults == []


LOOKING = {
    "glob": "from pathlib import Path\nfour = 4 + len(list(Path().glob('*.csv')))",
    "iterdir": "from pathlib import Path\nfour = 4 + ('.csv' in str([*Path().iterdir()]))",
    "exists": "from pathlib import Path\nfour = 4 + Path('new.csv').exists()",
    "numpy": "import numpy as np\ntry:\n    four = np.loadtxt('new.csv') + 0\n"
    "except OSError:\n    four = 2 + 2",
    "open": "try:\n    text = open('new.csv').read()\nexcept OSError:\n    text = ''\n"
    "four = 4 + len(text)",
}


@pytest.mark.parametrize("folder", ["", "topics/"])
def test_a_new_file_runs_only_the_pages_that_could_have_seen_it(course, checked, folder):
    course.write("topics/_metadata.yml", (ROOT / "topics/_metadata.yml").read_text())
    pages = [f"{folder}{name}.qmd" for name in LOOKING]
    for page, code in zip(pages, LOOKING.values(), strict=True):
        text = PAGE.replace("from helper import double\nfour = double(2)", code)
        course.write(page, text.replace("title: Page", f"title: {page}"))
    assert checked()[0].faults == []
    course.write(f"{folder}new.csv", "7")
    course.write("other.qmd", "---\ntitle: Other\n---\n")
    report, ran = checked()
    assert sorted(ran) == sorted([*pages, "other.qmd"])
    assert {path for path, _ in places(report)} == {f"{name}.qmd" for name in LOOKING}
